//! Admitting a service key on a route whose commit, if it has one, does not do so itself.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    ids::ServiceKeyId,
    money::Cents,
    need::{Need, Stop},
    row::Rows,
    service_key::{Scope, ServiceKey},
};

use crate::{
    Error, Store,
    row::{StoredRow, Write},
    until_uncontended,
};

impl Store {
    /// The key, if it is in use, has the scope and is within its rate.
    pub async fn admit_key(&self, id: ServiceKeyId, scope: Scope) -> Result<ServiceKey, Error> {
        until_uncontended(|| async {
            let (spread, mut rows, mut versions) =
                (rand::random(), Rows::default(), BTreeMap::new());
            let mut needs = BTreeSet::from(ServiceKey::needs(id, spread));
            loop {
                let keys = Vec::from_iter(needs.into_iter().filter_map(|need| match need {
                    Need::Row(key) => Some(key),
                    _ => None,
                }));
                let found = self.table.get_many(&keys).await?;
                for key in keys {
                    let row = found.get(&key);
                    versions.insert(key.clone(), row.map(StoredRow::version).transpose()?);
                    rows.0.insert(key, row.map(|row| self.declared(row)).transpose()?);
                }
                let (key, mut after) = (ServiceKey::admit(&rows, id, scope)?, rows.clone());
                match key.count_request(&mut after, spread, Cents::ZERO, self.now()) {
                    Err(Stop::Needs(more)) => needs = more,
                    outcome => {
                        outcome?;
                        let changed =
                            after.present().filter(|(at, row)| rows.0[*at].as_ref() != Some(*row));
                        let writes = changed
                            .map(|(at, row)| Write::put(at.clone(), &row.body, versions[at]));
                        return match self.table.save(&Vec::from_iter(writes)).await {
                            // The request itself has not begun.
                            Err(Error::OutcomeUnknown(cause)) => Err(Error::Unavailable(cause)),
                            saved => saved.map(|()| key),
                        };
                    }
                }
            }
        })
        .await
    }
}
