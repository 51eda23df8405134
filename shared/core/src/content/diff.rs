//! The difference between two pieces of content, one line for each changed value.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::{Value, json};

pub(super) fn lines<T: Serialize>(path: &str, old: &T, new: &T) -> Vec<String> {
    let mut lines = Vec::new();
    compare(path, Some(&json!(old)), Some(&json!(new)), &mut lines);
    lines
}

fn compare(path: &str, old: Option<&Value>, new: Option<&Value>, lines: &mut Vec<String>) {
    match (old, new) {
        (Some(Value::Object(old)), Some(Value::Object(new))) => {
            for key in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
                let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
                compare(&path, old.get(key), new.get(key), lines);
            }
        }
        (Some(Value::Array(old)), Some(Value::Array(new))) => {
            for index in 0..old.len().max(new.len()) {
                compare(&format!("{path}[{index}]"), old.get(index), new.get(index), lines);
            }
        }
        (Some(old), Some(new)) if old != new => lines.push(format!("~ {path}: {old} -> {new}")),
        (Some(old), None) => lines.push(format!("- {path}: {old}")),
        (None, Some(new)) => lines.push(format!("+ {path}: {new}")),
        _ => {}
    }
}
