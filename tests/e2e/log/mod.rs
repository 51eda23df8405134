//! Signed receipts, the public log, and its readers.

mod formats;
mod go;
mod old_tables;
mod readers;
mod receipts;
mod tampering;
mod watching;

use std::fs;

use forja_tests::{Api, User, forja};
use forja_tlog::{Checkpoint, Tiles, Verifier, leaf_hash};
use serde_json::Value;

use crate::{sword_for_blade, text};

async fn key_of(api: &Api) -> String {
    text(&api.get("/api/log/key").await.ok()).to_owned()
}

async fn checkpoint_of(api: &Api) -> (String, Checkpoint) {
    let note = text(&api.get("/api/log/checkpoint").await.ok()).to_owned();
    let key: Verifier = key_of(api).await.parse().unwrap();
    (note.clone(), Checkpoint::open(&note, &key).unwrap())
}

/// Returns the roll's id.
async fn upgrade(player: &User) -> String {
    text(&player.post("/api/upgrades", sword_for_blade()).await.ok()["upgradeId"]).to_owned()
}

async fn receipt(player: &User, id: &str) -> Value {
    player.get(&format!("/api/ledger/{id}/receipt")).await.ok()
}

/// What `forja verify` says of a saved document.
fn verify(document: &Value, options: &[&str]) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, document.to_string()).unwrap();
    forja(&[&["verify", file.path().to_str().unwrap()], options].concat(), &[])
}

/// Every tile of a tree whose leaves are the numbers from 0, in decimal.
fn tree_of_numbers(size: u64) -> Tiles {
    let mut tiles = Tiles::of_size(0);
    (0..size).for_each(|number| tiles.push(leaf_hash(number.to_string().as_bytes())));
    tiles
}
