//! Someone who can write to the table, and holds no key.

use forja_core::{
    ids::Sha256Hash,
    key::{Family, Key},
    ledger::Entry,
    player::Player,
    sums::{SINCE_THE_START, SumsBy},
};
use forja_log::{Head, Leaf};
use forja_tests::{World, forja};
use forja_tlog::{Checkpoint, Signer};
use serde_json::{Value, json};

use super::{checkpoint_of, upgrade};
use crate::{HOUR, SWORD};

async fn assert_audit_finds(world: &World, finding: &str) {
    let (code, output) = forja(&["audit", "--data-dir", world.folder().to_str().unwrap()], &[]);
    assert!(code == 1 && output.contains(finding), "{finding} is not in: {output}");
}

/// A change that no other check can see: every balance, roll and seed still holds.
fn backdate(entry: &mut Entry) {
    entry.at = entry.at.minus(forja_core::time::days(40));
}

#[test]
fn both_audits_find_an_entry_that_was_rewritten_or_deleted_and_it_gets_no_receipt() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 2).await;
        for fate in ["rewritten", "deleted"] {
            let id = upgrade(&player).await;
            let key = Key::entry(id.parse().unwrap());
            let (sound, size) = (world.row(&key).await, checkpoint_of(world).await.1.tree.size);
            match fate {
                "deleted" => world.delete_row(&key).await,
                _ => world.tamper(&key, backdate).await,
            }
            let finding = format!("entry {id}, at index {} of the log, has been {fate}", size - 1);
            assert_audit_finds(world, &finding).await;
            assert!(world.scheduled_audit().await > 0);
            let shown =
                world.admin.get("/api/admin/dashboard").await.ok()["log"]["findings"].take();
            assert!(shown.to_string().contains(&finding), "{shown}");
            assert_eq!(
                player.get(&format!("/api/ledger/{id}/receipt")).await.status,
                if fate == "deleted" { 404 } else { 500 }
            );
            world.put_row(&sound).await;
        }
    });
}

#[test]
fn the_scheduled_audit_finds_goods_that_no_entry_explains_until_they_are_mended() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 3).await;
        world.admin.grant(&player, json!({ "gold": 5 })).await.ok();
        assert_eq!(world.scheduled_audit().await, 0);
        let state = Key::player(player.id.parse().unwrap());
        let wallet = world.app().player(player.id.parse().unwrap()).await.unwrap().wallet.clone();
        world.tamper(&state, |player: &mut Player| player.wallet = Default::default()).await;
        assert_eq!(world.scheduled_audit().await, 0, "it reads only players with new entries");

        for _ in 0..2 {
            upgrade(&player).await;
            assert_eq!(world.scheduled_audit().await, 1);
        }
        assert_eq!(
            world.findings().await,
            [format!("player {}: holds other goods than the ledger says", player.id)]
        );
        world.tamper(&state, |player: &mut Player| player.wallet = wallet).await;
        upgrade(&player).await;
    });
}

#[test]
fn the_audit_finds_an_entry_that_the_stream_lost_and_the_backfill_logs_it() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 1).await;
        let before = checkpoint_of(world).await.1.tree.size;
        let id = upgrade(&player).await;
        world.workers().index().await;
        for (row, _) in world
            .rows()
            .await
            .iter()
            .filter(|(row, _)| row["pk"]["S"].to_string().contains("INTAKE#"))
        {
            world.delete_row(&forja_tests::wire::key_of(row)).await;
        }
        assert_eq!(world.audit().await, [""; 0], "it could still be on its way");
        world.advance(HOUR).await;
        assert_eq!(world.audit().await, [format!("entry {id} is not in the log")]);

        let backfill =
            forja(&["log", "backfill", "--data-dir", world.folder().to_str().unwrap()], &[]);
        assert_eq!(
            backfill,
            (0, format!("Found 1 entry that the log lacked. It now has {}\n", before + 1))
        );
    });
}

#[test]
fn the_sequencer_signs_nothing_over_an_altered_tile_or_for_another_key() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 2).await;
        let (signed, checkpoint) = checkpoint_of(world).await;
        let (tile, head) = (Family::LOG.row("TILE#0#0"), Family::LOG.row("HEAD"));
        let sound = [world.row(&tile).await, world.row(&head).await];
        let sequence = async || {
            world.workers().index().await;
            (forja_sequencer::WORKER.handle)(world.app().clone(), Value::Null)
                .await
                .unwrap_err()
                .to_string()
        };

        world.tamper(&tile, |leaves: &mut Vec<Leaf>| leaves[0].data = Sha256Hash([1; 32])).await;
        upgrade(&player).await;
        assert!(sequence().await.contains("not those that were signed"));
        assert_eq!(checkpoint_of(world).await.0, signed);
        assert_audit_finds(world, "are not those that were signed").await;
        assert_eq!(world.scheduled_audit().await, 1);
        world.put_row(&sound[0]).await;

        let forger = Signer::new(&checkpoint.origin, &[5; 32]).unwrap();
        let forge = |head: &mut Head| {
            (head.key, head.checkpoint) =
                (forger.verifier().to_string(), forger.sign(&Checkpoint::to_string(&checkpoint)));
        };
        world.tamper(&head, forge).await;
        assert!(sequence().await.contains("a key that is not this stack's"));
        world.put_row(&sound[1]).await;
        assert_eq!(checkpoint_of(world).await.1.tree.size, checkpoint.tree.size + 1);
    });
}

#[test]
fn sums_that_lack_an_entry_or_were_altered_are_never_passed_off_as_exact_and_a_recount_mends_them()
{
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 1).await;
        let dashboard = async || world.admin.get("/api/admin/dashboard").await.ok();
        let recount = || {
            assert_eq!(
                forja(&["log", "recount", "--data-dir", world.folder().to_str().unwrap()], &[]).0,
                0
            )
        };
        let key = Key::entry(upgrade(&player).await.parse().unwrap());
        let sound = world.row(&key).await;
        world.tamper(&key, backdate).await;
        assert_eq!(dashboard().await["approximate"], true);
        let refusal = world.admin.get("/api/admin/reports/monthly.csv?month=2027-01").await;
        assert!(refusal.refused(503, "NOT_SET_UP").contains("forja log recount"));
        world.put_row(&sound).await;
        recount();
        let exact = dashboard().await;
        assert_eq!(
            (&exact["approximate"], &exact["total"]["upgrades"]),
            (&json!(false), &json!(1))
        );

        world.delete_row(&Key::new(SumsBy::Day.partition(), SINCE_THE_START)).await;
        assert_audit_finds(world, "SUMS#DAYS/TOTAL is not the sum of the log").await;
        recount();
        assert_eq!(dashboard().await["currencies"], exact["currencies"]);
    });
}
