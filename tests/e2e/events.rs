//! Changes to the rules that begin and end by themselves.

use forja::dev::{DataDir, Engine, Stream};
use forja_game::GAME;
use forja_tests::{Answer, Api, User, World, each};
use serde_json::{Value, json};

use crate::{
    HOUR,
    exchanges::{paying, terms},
    idle::{claim, hunter},
    text,
};

/// From and until so many seconds from now.
async fn schedule(
    world: &World,
    by: &Api,
    id: &str,
    [from, until]: [u64; 2],
    changes: Value,
) -> Answer {
    let at = |seconds| world.app().now().plus(std::time::Duration::from_secs(seconds));
    let event = json!({ "name": "A festival", "startsAt": at(from), "endsAt": at(until), "changes": changes });
    by.put(&format!("/api/admin/content/events/{id}"), event).await
}

fn wolves_pay(gold: u64) -> Value {
    json!({ "monsters": { "lobo": { "gold": gold } } })
}

#[test]
fn an_event_begins_and_ends_by_itself_and_its_rolls_verify_afterwards() {
    World::run_mining(async |world| {
        let changes = json!({ "exchanges": { "comet": terms(json!({}), &[paying("ore", 1), paying("ore", 2)]), "daily-fuel": { "limit": { "count": 5 } } } });
        schedule(world, &world.admin, "comet", [100, 200], changes).await.ok();
        let (guest, other) = (world.guest("miner").await, world.another_instance().await);
        let comet =
            async || other.with_token(&guest.token).post("/api/exchanges/comet", json!({})).await;
        comet().await.refused(404, "NOT_FOUND");

        world.advance(100).await;
        let roll = comet().await.ok()["entryId"].clone();
        assert_eq!(each(&world.get("/api/status").await.ok()["events"], "id"), ["comet"]);
        assert_eq!(
            world.get("/api/catalog/rules").await.ok()["rules"]["exchanges"]["daily-fuel"]["limit"]
                ["count"],
            5
        );
        let content = world.admin.get("/api/admin/content").await.ok();
        assert_eq!(world.admin.put("/api/admin/content", content).await.ok()["changeCount"], 0);
        world
            .admin
            .put("/api/admin/content/currencies/ore", json!({ "name": "Raw ore" }))
            .await
            .ok();

        world.advance(100).await;
        comet().await.refused(404, "NOT_FOUND");
        let rules = &world.get("/api/catalog/rules").await.ok()["rules"];
        assert_eq!(
            (
                &rules["exchanges"]["daily-fuel"]["limit"]["count"],
                &rules["currencies"]["ore"]["name"]
            ),
            (&json!(1), &json!("Raw ore"))
        );
        assert!(
            GAME.verify(&world.get(&format!("/api/rolls/{}/verify", text(&roll))).await.ok())
                .is_ok()
        );
    });
}

#[test]
fn a_player_who_was_away_is_paid_for_just_the_time_of_each_event() {
    World::run(async |world| {
        let (away, present) = (hunter(world).await, hunter(world).await);
        let gold = async |player: &User| {
            let player = world.again(player).await;
            claim(&player).await;
            player.wallet("gold").await
        };
        schedule(world, &world.admin, "first", [HOUR, 2 * HOUR], wolves_pay(10_000)).await.ok();
        schedule(world, &world.admin, "second", [3 * HOUR, 5 * HOUR], wolves_pay(10_000))
            .await
            .ok();
        let mut hourly = vec![0];
        for hour in 1..=6 {
            world.advance(HOUR - 60).await;
            hourly.push(gold(&present).await);
            world.advance(60).await;
            if hour == 4 {
                world.admin().await.delete("/api/admin/content/events/second").await.ok();
            }
        }
        // The last minute of each hour is paid with the next.
        let is_rich = Vec::from_iter(hourly.windows(2).map(|pair| pair[1] - pair[0] > 2_000_000));
        assert_eq!(is_rich, [false, true, false, true, false, false], "{hourly:?}");

        // They began a moment apart, so each edge of an event can fall on another side of one kill.
        let (at_once, in_parts) = (gold(&away).await, gold(&present).await);
        assert!(at_once.abs_diff(in_parts) <= 60_000, "{at_once} against {in_parts}");
    });
}

#[test]
fn an_event_is_checked_as_any_publication_is() {
    World::run(async |world| {
        for (changes, problem) in [
            (wolves_pay(u32::MAX.into()), "monsters.lobo.gold"),
            (json!({ "monsters": { "lobo": { "gould": 1 } } }), "gould"),
            (json!({ "monsters": { "lobo": null } }), "null"),
            (json!({ "inventory": { "bagSlots": 99 } }), "inventory"),
        ] {
            let answer = schedule(world, &world.admin, "unsound", [10, 20], changes).await;
            assert!(answer.refused(422, "INVALID_CONTENT").contains(problem), "{}", answer.body);
        }
        schedule(world, &world.admin, "backwards", [20, 10], wolves_pay(1))
            .await
            .refused(422, "INVALID_CONTENT");
        world
            .put_items(
                json!([{ "id": "gift", "name": "Gift", "kind": "lootBox", "valueCents": 1 }]),
            )
            .await;
        let odds = json!({ "lootBoxes": { "gift": { "rewards": [{ "weight": 1, "reward": { "gold": 1 } }] } } });
        assert!(
            schedule(world, &world.admin, "gifts", [10, 20], odds)
                .await
                .refused(422, "INVALID_CONTENT")
                .contains("after it ends")
        );

        world.switch(json!({ "approvalAboveCents": 50_000 })).await;
        let editor = world.staff("content").await;
        schedule(world, &editor, "name", [10, 20], json!({ "starterKit": { "creditsCents": 9 } }))
            .await
            .refused(403, "WRONG_ROLE");
        assert_eq!(schedule(world, &editor, "name", [10, 20], wolves_pay(99)).await.status, 202);
    });
}

#[test]
fn the_local_stream_forgets_only_what_every_worker_has_read() {
    World::run(async |world| {
        let engine = Engine::start(&DataDir::table_in(world.folder())).await.unwrap();
        let kept = || engine.records_after(None).unwrap().len();
        world.player_with("espada-ferro", 1).await;
        world.workers().index().await;
        world.drain().await;
        world.workers().shorten_stream().await;
        assert_eq!(kept(), 1, "the last one numbers the next");

        world.player_with("espada-ferro", 1).await;
        world.drain().await;
        let unindexed = kept();
        world.workers().shorten_stream().await;
        assert!(unindexed > 1 && kept() == unindexed);
    });
}
