//! Making a restored table safe to serve.

use forja_core::{
    slot::pool::{Manifest, Pool, PoolStatus},
    switches::Switches,
    time::days,
};

use crate::{Error, Store, row::Write, slot::pool_write};

impl Store {
    /// Begins maintenance, and replaces each open pool by a fresh one on the same terms: a book
    /// that is open again may have had its log published. Returns how many that was.
    pub async fn shut_after_restore(&self) -> Result<usize, Error> {
        self.migrate().await?;
        let current = self.reread_head().await?;
        self.save_with_head(&[
            current.with_switches(Switches { maintenance: true, ..current.switches() })
        ])
        .await?;
        for Pool { id, manifest, .. } in current.open_pools() {
            let before = self.pool(*id).await?;
            let closing =
                before.value.closing(Some("The table was restored from a backup".to_owned()))?;
            self.save_with_head(&before.writes_to_reach(&closing, &self.reread_head().await?))
                .await?;
            self.close_pool_if_due(*id).await?;
            // Later than the pool that it replaces, whatever this machine's clock says.
            let created_at =
                self.now().max(manifest.created_at.plus(std::time::Duration::from_millis(1)));
            let fresh = Pool::new(
                Manifest {
                    created_at,
                    closes_at: manifest.closes_at.max(created_at.plus(days(30))),
                    ..manifest.clone()
                },
                PoolStatus::Open,
            );
            self.save_with_head(&[
                pool_write(&fresh, None),
                self.reread_head().await?.with_pools([&fresh]),
            ])
            .await?;
        }
        Ok(current.open_pools().len())
    }

    pub(crate) async fn save_with_head(&self, writes: &[Write]) -> Result<(), Error> {
        self.content.note_writes(writes);
        self.table.save(writes).await
    }
}
