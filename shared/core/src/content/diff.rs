//! The difference between two pieces of content, value by value.

use std::{collections::BTreeSet, fmt};

use serde::Serialize;
use serde_json::{Value, json};

use crate::staff::changes::FieldChange;

pub(super) struct Change {
    /// Keys, and positions in lists as `[3]`.
    pub path: Vec<String>,
    pub old: Option<Value>,
    pub new: Option<Value>,
}

impl Change {
    pub(super) fn as_data(&self) -> FieldChange {
        FieldChange {
            field: self.place(),
            from: self.old.as_ref().map(Value::to_string),
            to: self.new.as_ref().map(Value::to_string),
        }
    }

    pub(super) fn place(&self) -> String {
        self.path.join(".").replace(".[", "[")
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.old, &self.new) {
            (Some(old), Some(new)) => write!(f, "~ {}: {old} -> {new}", self.place()),
            (Some(old), None) => write!(f, "- {}: {old}", self.place()),
            (None, new) => write!(f, "+ {}: {}", self.place(), json!(new)),
        }
    }
}

pub(super) fn changes<T: Serialize>(path: &[&str], old: &T, new: &T) -> Vec<Change> {
    let mut changes = Vec::new();
    let path = Vec::from_iter(path.iter().map(|step| (*step).to_owned()));
    compare(&path, Some(&json!(old)), Some(&json!(new)), &mut changes);
    changes
}

fn compare(path: &[String], old: Option<&Value>, new: Option<&Value>, changes: &mut Vec<Change>) {
    let below = |step: String| [path, &[step]].concat();
    match (old, new) {
        _ if old == new => {}
        (Some(Value::Object(old)), Some(Value::Object(new))) => {
            for key in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
                compare(&below(key.clone()), old.get(key), new.get(key), changes);
            }
        }
        (Some(Value::Array(old)), Some(Value::Array(new))) => {
            for index in 0..old.len().max(new.len()) {
                compare(&below(format!("[{index}]")), old.get(index), new.get(index), changes);
            }
        }
        _ => changes.push(Change { path: path.to_vec(), old: old.cloned(), new: new.cloned() }),
    }
}
