//! Checking that a proof fails once it is altered.

use forja_core::{ledger::Entry, proof::checksum};
use forja_game::GAME;
use serde_json::{Value, json};

use crate::Table;

pub fn proof_of(table: &Table, entry: &Entry) -> Value {
    let proof =
        json!(GAME.prove(entry, &table.content.rules, &table.holdings.rows).unwrap().unwrap());
    assert_eq!(GAME.verify(&proof).map(|(proof, _)| proof.is_valid), Ok(true));
    proof
}

fn leaves(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(name, field)| leaves(field, &format!("{path}/{name}")))
            .collect(),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .flat_map(|(index, item)| leaves(item, &format!("{path}/{index}")))
            .collect(),
        _ => vec![path.to_owned()],
    }
}

pub fn altered(proof: &Value, path: &str, by: u64) -> Value {
    let mut proof = proof.clone();
    let field = proof.pointer_mut(path).unwrap();
    *field = match &*field {
        Value::Bool(flag) => json!(!flag),
        Value::Number(number) => number.as_u64().map_or(json!(0.5), |number| json!(number + by)),
        Value::String(text) if text.starts_with('0') => json!(format!("1{}", &text[1..])),
        Value::String(text) => json!(format!("0{}", text.chars().skip(1).collect::<String>())),
        _ => json!(1),
    };
    proof
}

/// Any edit fails, and an edit to one of `deciding` fails even under a checksum made to fit it.
pub fn assert_tamper_evident(proof: &Value, deciding: &[&str]) {
    for path in leaves(proof, "") {
        assert!(GAME.verify(&altered(proof, &path, 1)).is_err(), "{path} was altered unnoticed");
    }
    for path in ["/serverSeed", "/serverSeedHash", "/clientSeed", "/nonce"].iter().chain(deciding) {
        let mut forged = altered(proof, path, 100);
        forged["checksum"] = json!(checksum(forged.clone()));
        assert!(GAME.verify(&forged).is_err(), "{path} was forged unnoticed");
    }
}
