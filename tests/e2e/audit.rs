use forja_core::{
    inventory::{Container, Place},
    key::Key,
    ledger::Entry,
    player::Player,
};
use forja_tests::{World, forja};
use mechanic_upgrade::UPGRADE;
use serde_json::json;

use crate::{SWORD, sword_for_blade, text};

#[test]
fn a_corrupted_row_fails_the_audit() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 26).await;
        world.admin.grant(&player, json!({ "gold": 5 })).await.ok();
        let upgrade = player.post("/api/upgrades", sword_for_blade()).await.ok();
        let id = player.id.parse().unwrap();
        let delivery = text(&player.get("/api/inventory").await.ok()["mailbox"][0]["deliveryId"])
            .parse()
            .unwrap();
        let version = text(&world.get("/api/catalog/rules").await.ok()["version"]).parse().unwrap();
        let (state, bag) = (Key::player(id), Key::container(id, Place::Bag));
        let entry = Key::entry(text(&upgrade["upgradeId"]).parse().unwrap());

        let command = || forja(&["audit", "--data-dir", world.folder().to_str().unwrap()], &[]);
        assert_eq!(command(), (0, "Clean: 3 players and 7 ledger entries\n".to_owned()));
        let finds =
            async |key: &Key, finding: &str, damage: futures::future::LocalBoxFuture<'_, ()>| {
                let sound = world.row(key).await;
                damage.await;
                let (code, output) = command();
                assert!(code == 1 && output.contains(finding), "{finding} is not in: {output}");
                assert!(!world.audit().await.is_empty());
                world.put_row(&sound).await;
            };

        finds(
            &bag,
            "is there twice",
            Box::pin(
                world.tamper(&bag, |bag: &mut Container| bag.copies[0] = bag.copies[1].clone()),
            ),
        )
        .await;
        finds(
            &state,
            "holds 0 of gold",
            Box::pin(
                world.tamper(&state, |player: &mut Player| player.wallet = Default::default()),
            ),
        )
        .await;
        let reroll = |entry: &mut Entry| {
            let mut upgrade = UPGRADE.read(&entry.facts).unwrap();
            upgrade.roll ^= 1;
            entry.facts = UPGRADE.of(&upgrade).untyped();
        };
        finds(&entry, "roll: the proof says", Box::pin(world.tamper(&entry, reroll))).await;
        finds(&entry, "break off after 3", Box::pin(world.delete_row(&entry))).await;
        finds(&state, "is missing", Box::pin(world.delete_row(&state))).await;
        let mail = Key::delivery(id, delivery);
        finds(&mail, "is held nowhere", Box::pin(world.delete_row(&mail))).await;
        for key in [bag.clone(), entry.clone(), Key::blob(version)] {
            let mut row = world.row(&key).await;
            row["body"]["B"] = json!("AQID");
            finds(&key, "is damaged", Box::pin(world.put_row(&row))).await;
        }
    });
}
