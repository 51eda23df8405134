//! Two people's edits of one earlier revision. Lists count as single values.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Edition;
use crate::{
    item::ItemId,
    refusal::{Code, Refusal},
};

impl Edition {
    /// Refuses this edition if it alters anything that was published between `base` and `current`.
    pub fn check_keeps_work_since(&self, base: &Self, current: &Self) -> Result<(), Refusal> {
        let ids = current.items_unlike(base);
        let [base, current, mine] = [base, current, self].map(|edition| edition.outline(&ids));
        let mut paths = Vec::new();
        find_overwritten("", &base, &current, &mine, &mut paths);
        if paths.is_empty() {
            return Ok(());
        }
        let advice = "these were published after the revision that you began from, and this would alter them; begin again from the current content:";
        Err(Refusal::listing(Code::ContentChanged, &[vec![advice.to_owned()], paths].concat()))
    }

    /// Makes here the changes that lead from `base` to `proposed`.
    pub fn take_changes(&mut self, base: &Self, proposed: &Self) -> Result<(), Refusal> {
        let current = self.clone();
        let rules = merge(&json!(base.rules), &json!(current.rules), &json!(proposed.rules));
        let rules = serde_json::from_value(rules)
            .ok()
            .and_then(|rules| current.rules.read_alike(rules).ok());
        self.rules = rules.ok_or_else(|| {
            Code::ContentChanged.because("what this changes has been removed since")
        })?;
        for id in proposed.items_unlike(base) {
            self.items.insert(id.clone(), proposed.items[id].clone());
        }
        self.check_keeps_work_since(base, &current)
    }

    fn items_unlike<'a>(&'a self, other: &Self) -> Vec<&'a ItemId> {
        self.items
            .iter()
            .filter(|(id, item)| other.items.get(*id) != Some(item))
            .map(|(id, _)| id)
            .collect()
    }

    /// The rules and these items, as one document.
    fn outline(&self, ids: &[&ItemId]) -> Value {
        let mut outline = json!(self.rules);
        outline["items"] =
            Value::from_iter(ids.iter().map(|id| (id.to_string(), json!(self.items.get(*id)))));
        outline
    }
}

/// The keys of three objects, or `None` unless all are objects.
fn keys_of(values: [&Value; 3]) -> Option<BTreeSet<&String>> {
    let objects: Option<Vec<_>> = values.into_iter().map(Value::as_object).collect();
    Some(objects?.into_iter().flat_map(|object| object.keys()).collect())
}

fn find_overwritten(
    path: &str,
    base: &Value,
    current: &Value,
    mine: &Value,
    paths: &mut Vec<String>,
) {
    if base == current || mine == current {
        return;
    }
    let Some(keys) = keys_of([base, current, mine]) else { return paths.push(path.to_owned()) };
    for key in keys {
        let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
        find_overwritten(&path, &base[key], &current[key], &mine[key], paths);
    }
}

fn merge(base: &Value, current: &Value, proposed: &Value) -> Value {
    if base == proposed {
        return current.clone();
    }
    let Some(keys) = keys_of([base, current, proposed]) else { return proposed.clone() };
    let merged =
        keys.into_iter().map(|key| (key.clone(), merge(&base[key], &current[key], &proposed[key])));
    merged.filter(|(_, value)| !value.is_null()).collect()
}
