//! Tables from before the log.

use std::{fs, path::Path};

use forja::dev::{DataDir, Engine, Stream};
use forja_core::{key::Family, parts::Opaque};
use forja_log::backfill;
use forja_store::row::row_of;
use forja_tests::{LocalAws, PASSWORD, World, block_on, forja, proxy::Fault, repository, wire};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{checkpoint_of, key_of, receipt, upgrade, verify};
use crate::{SWORD, releases, text, with};

/// With its stream read to the end, as the release left it, so that only the backfill can find its entries.
fn folder_of(release: &Path) -> TempDir {
    let folder = releases::data_folder(release);
    block_on(async {
        let (engine, mut position) =
            (Engine::start(&DataDir::table_in(folder.path())).await.unwrap(), None);
        while let Some(last) = engine.records_after(position.as_deref()).unwrap().pop() {
            position = Some(text(&last["dynamodb"]["SequenceNumber"]).to_owned());
        }
        fs::write(folder.path().join("indexer-position"), position.unwrap()).unwrap();
    });
    folder
}

#[test]
fn every_roll_of_the_first_release_gets_a_receipt_that_verifies() {
    let release = repository("tests/releases/0.1.0");
    World::run_in(folder_of(&release), async |world| {
        let (key, mut rolls) = (key_of(world).await, 0);
        let entries = world
            .rows()
            .await
            .iter()
            .filter(|(row, _)| text(&row["pk"]["S"]).starts_with("ENTRY#"))
            .count();
        assert_eq!(checkpoint_of(world).await.1.tree.size, entries as u64);
        for account in world.admin.list("/api/admin/players?limit=100", "players").await {
            let file = world
                .admin
                .get(&format!("/api/admin/players/{}", text(&account["playerId"])))
                .await
                .ok();
            let login = world.try_log_in(text(&file["email"]), PASSWORD).await;
            if login.status != 200 {
                continue;
            }
            let player = world.user(text(&file["email"]), login.ok());
            for id in player
                .list("/api/ledger?limit=100", "entries")
                .await
                .iter()
                .filter_map(|entry| entry["rollId"].as_str())
            {
                let proof = world.get(&format!("/api/rolls/{id}/verify")).await.ok();
                let (code, said) = verify(
                    &with(receipt(&player, id).await, json!({ "proof": proof })),
                    &["--key", &key],
                );
                assert!(code == 0 && said.contains("It is at index"), "{said}");
                rolls += 1;
            }
        }
        let is_a_roll = |row: &&Value| {
            text(&row["pk"]["S"]).starts_with("ENTRY#")
                && forja_store::row::decode_body::<forja_core::ledger::Entry>(&wire::body_of(row))
                    .unwrap()
                    .roll
                    .is_some()
        };
        assert_eq!(
            rolls,
            releases::documents(release.join("table.jsonl")).iter().filter(is_a_roll).count()
        );
    });
}

#[test]
fn the_first_releases_folder_is_audited_and_reported_on_before_a_backend_has_opened_it() {
    let folder = folder_of(&repository("tests/releases/0.1.0"));
    let run = |words: &[&str]| {
        forja(&[words, &["--data-dir", folder.path().to_str().unwrap()]].concat(), &[])
    };
    assert_eq!(run(&["audit"]).0, 0);
    let (code, report) = run(&["report", "2090-01"]);
    assert!(
        code == 0 && report.contains("storeSales") && !report.contains("creditsOwedAtClose,,0"),
        "{report}"
    );
    assert_eq!(run(&["audit"]).0, 0);
}

#[test]
fn an_interrupted_backfill_goes_on_from_where_it_was() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 1).await;
        let before = checkpoint_of(world).await.1.tree.size;
        upgrade(&player).await;
        let filler =
            (0..1200).map(|number| row_of(&Family::SWEEP.row(number), &Opaque::of(&0).0, 1));
        world.app().table().put_many(filler).await.unwrap();
        let scans = || {
            Vec::from_iter(
                world.proxy.take_calls().into_iter().filter(|call| call.operation == "Scan"),
            )
        };

        let mut found = 0;
        world.proxy.inject("Scan", [Fault::None].into_iter().chain([Fault::Dropped; 10]));
        assert!(backfill::run(world.app(), |more| found += more).await.is_err());
        scans();
        backfill::run(world.app(), |more| found += more).await.unwrap();
        assert!(matches!(&scans()[..], [rest] if rest.rows_read < 1000));
        assert_eq!((found, checkpoint_of(world).await.1.tree.size), (1, before + 1));
    });
}

#[test]
fn setup_gives_a_stack_from_before_the_log_its_key_and_never_replaces_one() {
    block_on(async {
        let aws = LocalAws::start().await;
        aws.set_up().await;
        let app = aws.app(&aws.dynamodb_url).await;
        let key = aws.parameters.lock().unwrap().remove("/forja/forja-local/log");
        assert!(key.is_some() && aws.forja(&["setup"]).1.contains("the log key is missing"));

        let mut rows = Vec::new();
        let of_the_log = [Family::LOG, Family::LEAF, Family::SALT, Family::SUMS];
        app.table().scan(|row| rows.push(row.key)).await.unwrap();
        app.table()
            .delete_many(
                rows.iter().filter(|key| of_the_log.iter().any(|family| key.is_in(*family))),
            )
            .await
            .unwrap();
        let (code, said) = aws.forja(&["setup"]);
        assert!(code == 0 && said.contains("Created the key /forja/forja-local/log"), "{said}");
        assert_eq!(forja_log::Head::read(&app).await.unwrap().signed().unwrap().tree.size, 1);
        assert_eq!(aws.forja(&["report", "2027-01"]).0, 0);
    });
}
