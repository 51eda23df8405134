//! What a player is given, and what the public is.

use forja_core::ids::Sha256Hash;
use forja_keys::Purpose;
use forja_tests::{World, every_function};
use forja_tlog::{Signer, Verifier};
use reqwest::Method;
use serde_json::{Value, json};

use super::{checkpoint_of, key_of, receipt, upgrade, verify};
use crate::{SWORD, sword_for_blade, text, with};

#[test]
fn a_saved_receipt_verifies_offline_with_the_key_and_no_altered_one_does() {
    World::run(async |world| {
        let ((player, _), key) = (world.player_with(SWORD, 2).await, key_of(world).await);
        let commitment = player.get("/api/ledger/commitment").await.ok();
        assert!(
            verify(&commitment, &["--key", &key])
                .1
                .contains(text(&player.session["nextServerSeedHash"]))
        );
        let seed = "two words\nmove mint player currency gold 9\n\n\u{2014} é%";
        let roll = player
            .post("/api/upgrades", with(sword_for_blade(), json!({ "clientSeed": seed })))
            .await
            .ok();
        let (id, other) = (text(&roll["upgradeId"]), upgrade(&player).await);
        let proof = async |id: &str| world.get(&format!("/api/rolls/{id}/verify")).await.ok();
        let saved =
            with(with(receipt(&player, id).await, commitment), json!({ "proof": proof(id).await }));

        let (code, said) = verify(&saved, &["--key", &key, "--client-seed", seed]);
        assert!(
            code == 0
                && said.contains("(upgrade)")
                && said.contains("It is at index")
                && said.contains("had committed to"),
            "{said}"
        );
        assert!(
            said.contains("move player sink copy espada-ferro") && !said.contains("gold 9"),
            "{said}"
        );

        let refuses = |change: Value, cause: &str| {
            let (code, said) = verify(&with(saved.clone(), change), &["--key", &key]);
            assert!(code == 1 && said.contains(cause), "{cause} is not in: {said}");
        };
        let altered =
            |field: &str, from, to| json!({ field: text(&saved[field]).replacen(from, to, 1) });
        refuses(altered("receipt", "espada", "lamina"), "receipt: its text is not what was signed");
        refuses(altered("checkpoint", "\n", "\n1"), "checkpoint: its text is not what was signed");
        refuses(json!({ "index": 0 }), "path: it does not lead");
        refuses(json!({ "path": [] }), "path: it does not lead");
        refuses(json!({ "path": null }), "only some");
        refuses(json!({ "receipt": saved["checkpoint"] }), "is not one that this forja can read");
        refuses(
            json!({ "receipt": receipt(&player, &other).await["receipt"] }),
            "path: it does not lead",
        );
        refuses(json!({ "proof": proof(&other).await }), "proof: it is not of the roll");
        refuses(player.get("/api/ledger/commitment").await.ok(), "it is for another roll");

        let stranger = Signer::new("forja/other", &[3; 32]).unwrap().verifier().to_string();
        assert!(verify(&saved, &["--key", &stranger]).1.contains("not signed with this key"));
        assert!(
            verify(&with(saved.clone(), json!({ "key": key })), &[])
                .1
                .contains("give the log's key")
        );
        assert!(verify(&saved["proof"], &["--key", &key]).1.contains("has no signature"));
    });
}

#[test]
fn a_receipt_is_signed_at_once_is_the_same_once_logged_and_is_only_its_players() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 1).await;
        let id = upgrade(&player).await;
        let early =
            forja_log::receipt_for(world.app(), player.id.parse().unwrap(), id.parse().unwrap());
        let early = early.await.unwrap().unwrap();
        assert!(early.inclusion.is_none());
        let (code, said) = verify(
            &json!({ "receipt": early.note, "index": null }),
            &["--key", &key_of(world).await],
        );
        assert!(code == 0 && said.contains("NOT YET"), "{said}");
        assert_eq!(receipt(&player, &id).await["receipt"], early.note);

        let path = format!("/api/ledger/{id}/receipt");
        world.get(&path).await.refused(401, "UNAUTHENTICATED");
        world.admin.get(&path).await.refused(404, "NOT_FOUND");
        player.get(&format!("/api/ledger/{}/receipt", player.id)).await.refused(404, "NOT_FOUND");
    });
}

#[test]
fn the_public_gets_cacheable_tiles_that_hold_only_the_hashes_of_receipts() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 1).await;
        let saved = receipt(&player, &upgrade(&player).await).await;
        let size = checkpoint_of(world).await.1.tree.size as usize;
        let get = async |path: &str| {
            world.request(Method::GET, &format!("/api/log/{path}")).send().await.unwrap()
        };

        let bundle = get(&format!("tile/entries/000.p/{size}")).await;
        assert!(bundle.headers()["cache-control"].to_str().unwrap().contains("immutable"));
        let bundle = bundle.bytes().await.unwrap();
        let key: Verifier = key_of(world).await.parse().unwrap();
        let leaf = Sha256Hash::of(key.open(text(&saved["receipt"])).unwrap());
        assert_eq!((bundle.len(), &saved["index"]), (size * 34, &json!(size - 1)));
        assert!(bundle.ends_with(&[&[0, 32], &leaf.0[..]].concat()));
        assert_eq!(get("tile/entries/000.p/2").await.bytes().await.unwrap(), bundle[..68]);
        assert_eq!(get("checkpoint").await.headers()["cache-control"], "public, max-age=2");

        for lacking in [
            &format!("0/000.p/{}", size + 1),
            "0/000",
            "1/000.p/1",
            "0/0",
            "7/x999/x999/x999/x999/x999/999",
        ] {
            let reply = get(&format!("tile/{lacking}")).await;
            assert_eq!(
                (reply.status().as_u16(), reply.headers()["cache-control"].to_str().unwrap()),
                (404, "no-store")
            );
        }
    });
}

#[test]
fn two_functions_hold_the_signing_key() {
    let holders = every_function().filter(|(_, keys)| keys.contains(&Purpose::Log));
    assert_eq!(Vec::from_iter(holders.map(|(name, _)| name)), ["receipts", "sequencer"]);
}
