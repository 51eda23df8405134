//! Holds this code to each release in `tests/releases`: what it stored still opens, its proofs still
//! verify, and a program written against it still works.

mod openapi;
mod record;
mod surface;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use forja::dev::{DataDir, Engine, table_name};
use forja_core::{ledger::Entry, parts::Opaque};
use forja_game::GAME;
use forja_store::row::{decode_body, unpack};
use forja_tests::{
    ADMIN_PASSWORD, PROGRAM, World, block_on,
    engines::{Endpoint, Service},
    forja, repository, wire,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{HOUR, sword_for_blade, text};

/// Releases are recorded and opened at this time, so that nothing in them runs out as they age.
const RECORDED_AT: i64 = 3_786_955_200;
const DEVICE: &str = "a recorded phone";
const EXTERNAL_ID: &str = "a-recorded-player";

pub fn releases() -> Vec<PathBuf> {
    let releases: Vec<_> = fs::read_dir(repository("tests/releases"))
        .unwrap()
        .map(|folder| folder.unwrap().path())
        .collect();
    assert!(!releases.is_empty());
    releases
}

pub fn documents(file: PathBuf) -> Vec<Value> {
    fs::read_to_string(file)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn folder_at(seconds: i64) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(
        folder.path().join("clock"),
        (seconds - jiff::Timestamp::now().as_second()).to_string(),
    )
    .unwrap();
    folder
}

/// A data folder as the release left it, half an hour after its recording began.
pub fn data_folder(release: &Path) -> TempDir {
    let folder = folder_at(RECORDED_AT + 30 * 60);
    for (name, content) in documents(release.join("files.json"))[0].as_object().unwrap() {
        fs::write(folder.path().join(name), text(content)).unwrap();
    }
    block_on(async {
        let engine = Engine::start(&DataDir::table_in(folder.path())).await.unwrap();
        let table = Endpoint::embedded(Service::DynamoDb, &engine.url);
        for row in documents(release.join("table.jsonl")) {
            table.ok("PutItem", &json!({ "TableName": table_name(), "Item": row })).await;
        }
    });
    folder
}

/// Whether `now` says all that `then` said. It may say more.
fn still_says(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(name, then)| now.get(name).is_some_and(|now| still_says(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| still_says(now, then))
        }
        _ => now == then,
    }
}

async fn sign_in_as_before(world: &World, studio: &Value) {
    let server = world.with_token(text(&studio["key"]));
    let session = server.post("/api/server/sessions", json!({ "externalId": EXTERNAL_ID })).await;
    assert_eq!(session.ok()["playerId"], studio["external"]);
    assert_eq!(world.guest(DEVICE).await.id, text(&studio["guest"]));
}

#[test]
fn a_released_table_answers_as_it_did_and_play_goes_on() {
    for release in releases() {
        World::run_in(data_folder(&release), async |world| {
            assert_eq!(world.audit().await, [""; 0]);
            let mut users = BTreeMap::new();
            for exchange in documents(release.join("exchanges.jsonl")) {
                let [email, method, path, key] =
                    ["by", "method", "path", "key"].map(|field| text(&exchange[field]));
                if !users.contains_key(email) {
                    let password = if email == world.admin.email {
                        ADMIN_PASSWORD
                    } else {
                        forja_tests::PASSWORD
                    };
                    users.insert(email.to_owned(), world.log_in(email, password).await);
                }
                let reply = users[email]
                    .with_key(key)
                    .send(method.parse().unwrap(), path, exchange["body"].to_string())
                    .await
                    .ok();
                assert!(
                    still_says(&reply, &exchange["reply"]),
                    "{method} {path} was\n{}\nand is\n{reply}",
                    exchange["reply"]
                );
            }

            let left = &documents(release.join("unfinished.json"))[0];
            let session = world
                .post("/api/auth/refresh", json!({ "refreshToken": left["refreshToken"] }))
                .await
                .ok();
            let player = world.with_token(text(&session["token"]));
            let history = async || player.list("/api/upgrades/history?limit=2", "upgrades").await;
            let earlier = history().await;
            let roll = player.post("/api/upgrades", sword_for_blade()).await.ok();
            let later = history().await;
            assert!(later[0]["id"] == roll["upgradeId"] && later[1..] == earlier, "{later:?}");
            assert_eq!(roll["serverSeedHash"], left["nextServerSeedHash"]);
            assert!(
                player.post("/api/hunt/claim", json!({})).await.ok()["kills"].as_u64() > Some(0)
            );
            world.at_the_bank(&left["order"], "pay", json!({ "notifications": 0 })).await;
            assert_eq!(
                player.get(&format!("/api/orders/{}", text(&left["order"]["orderId"]))).await.ok()
                    ["status"],
                "delivered"
            );
            let (code, output) = world
                .forja(&[
                    "content",
                    "import",
                    release.join("content.toml").to_str().unwrap(),
                    "--dry-run",
                ])
                .await;
            assert!(code == 0 && output.contains("0 items created, 0 updated"), "{output}");
            // The first release had neither.
            if !release.ends_with("0.1.0") {
                sign_in_as_before(world, &left["studio"]).await;
                world.advance(HOUR).await;
                let auction = format!("/api/market/auctions/{}", text(&left["auction"]));
                assert_eq!(world.get(&auction).await.ok()["status"], "sold");
            }
        });
    }
}

/// The kernel keeps the mechanics' part of an entry without understanding it.
#[test]
fn every_released_entry_is_read_by_its_mechanic_and_written_back_unchanged() {
    for row in releases().iter().flat_map(|release| documents(release.join("table.jsonl"))) {
        if text(&row["pk"]["S"]).starts_with("ENTRY#") {
            let body = wire::body_of(&row);
            let entry: Entry = decode_body(&body).unwrap();
            assert!(GAME.mechanic_of(&entry.facts).is_ok(), "{entry:?}");
            assert_eq!(Opaque::of(&entry).0, unpack(&body).unwrap(), "{entry:?}");
        }
    }
}

#[test]
fn every_released_proof_still_verifies() {
    for release in releases() {
        let proofs: Vec<_> = fs::read_dir(release.join("proofs"))
            .unwrap()
            .map(|file| file.unwrap().path())
            .collect();
        assert!(proofs.len() >= 7, "six kinds of roll, and a book");
        for proof in proofs {
            let (code, output) = forja(&["verify", proof.to_str().unwrap()], &[]);
            assert_eq!(code, 0, "{output}");
        }
    }
}

#[test]
fn every_released_operation_takes_and_gives_what_it_did() {
    let current = serde_json::from_str(&PROGRAM.openapi()).unwrap();
    for release in releases() {
        let mut breaks = openapi::breaks(&documents(release.join("openapi.json"))[0], &current);
        // A game may leave a mechanic's fields out of its rules. One that a release began has them all.
        breaks.retain(|found| !found.ends_with("200.rules requires other fields"));
        assert_eq!(breaks, [""; 0]);
    }
}

#[test]
fn every_released_flag_setting_and_code_is_still_there() {
    let current = surface::lines();
    for release in releases() {
        let released = fs::read_to_string(release.join("surface.txt")).unwrap();
        // The first release also lists its Rust functions, which are not part of the promise.
        let promised = released.lines().filter(|line| !line.starts_with("Function: "));
        assert_eq!(Vec::from_iter(promised.filter(|line| !current.contains(*line))), [""; 0]);
        let newly_required = current
            .iter()
            .filter(|line| line.ends_with(surface::REQUIRED) && !released.contains(*line));
        assert_eq!(Vec::from_iter(newly_required), [""; 0]);
    }
}
