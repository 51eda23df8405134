//! Shops, recipes, daily rewards and draws.

use forja_game::GAME;
use forja_tests::{Answer, Api, World};
use futures::future::join_all;
use serde_json::{Value, json};

use crate::{HOUR, SWORD, budgets::cost, text, with};

pub fn paying(currency: &str, amount: u64) -> Value {
    json!({ "currencies": { currency: amount } })
}

fn item(id: &str) -> Value {
    json!({ "items": [{ "itemId": id }] })
}

/// Its outcomes have the weights 1, 2, 3...
pub fn terms(cost: Value, prizes: &[Value]) -> Value {
    let outcomes = Value::from_iter(
        (1..).zip(prizes).map(|(weight, give)| json!({ "weight": weight, "give": give })),
    );
    json!({ "name": "An exchange", "cost": cost, "outcomes": outcomes })
}

async fn publish(world: &World, id: &str, exchange: Value) -> Answer {
    world.admin.put(&format!("/api/admin/content/exchanges/{id}"), exchange).await
}

async fn make(player: &Api, id: &str, times: u32) -> Answer {
    player.post(&format!("/api/exchanges/{id}"), json!({ "times": times })).await
}

async fn listed(client: &Api, id: &str) -> Value {
    let list = client.get("/api/exchanges").await.ok();
    list["exchanges"]
        .as_array()
        .unwrap()
        .iter()
        .find(|exchange| exchange["id"] == id)
        .cloned()
        .unwrap_or_default()
}

#[test]
fn a_daily_reward_pays_once_a_day_however_it_is_raced() {
    World::run_mining(async |world| {
        let now = world.app().now();
        world.advance(now.next_midnight_in_sao_paulo().since(now).as_secs() + HOUR).await;
        let guest = world.guest("miner").await;
        assert_eq!(
            (
                &listed(&guest, "daily-fuel").await["left"],
                &listed(world, "daily-fuel").await["left"]
            ),
            (&json!(1), &Value::Null)
        );
        make(&guest, "daily-fuel", 2).await.refused(409, "EXCHANGE_LIMIT_REACHED");
        let answers = join_all([(); 8].map(|()| make(&guest, "daily-fuel", 1))).await;
        assert_eq!(
            (
                answers.iter().filter(|answer| answer.status == 200).count(),
                guest.own_currency("fuel").await
            ),
            (1, 30)
        );

        world.advance(22 * HOUR).await;
        make(&*world.guest("miner").await, "daily-fuel", 1)
            .await
            .refused(409, "EXCHANGE_LIMIT_REACHED");
        world.advance(HOUR).await;
        let guest = world.guest("miner").await;
        cost(world);
        assert_eq!(make(&guest, "daily-fuel", 1).await.ok()["currencies"], json!({ "fuel": 10 }));
        assert_eq!(cost(world).0, ["TransactGetItems", "TransactWriteItems"]);
    });
}

#[test]
fn a_week_ends_on_monday_ever_never_and_dates_open_and_close_an_exchange() {
    World::run_mining(async |world| {
        let free = terms(json!({}), &[paying("ore", 1)]);
        for per in ["week", "ever"] {
            publish(world, per, with(free.clone(), json!({ "limit": { "count": 2, "per": per } })))
                .await
                .ok();
        }
        let monday: jiff::Timestamp =
            text(&listed(world, "week").await["resetsAt"]).parse().unwrap();
        assert_eq!(
            forja_core::time::Timestamp::from(monday).date_in_sao_paulo().weekday(),
            jiff::civil::Weekday::Monday
        );
        let hour = std::time::Duration::from_secs(HOUR);
        publish(world, "sale", with(free, json!({ "startsAt": monday, "endsAt": monday + hour })))
            .await
            .ok();
        let statuses = async || {
            let guest = world.guest("miner").await;
            [
                make(&guest, "week", 2).await.status,
                make(&guest, "ever", 2).await.status,
                make(&guest, "sale", 1).await.status,
            ]
        };
        assert_eq!((statuses().await, listed(world, "sale").await), ([200, 200, 409], Value::Null));
        world.advance((monday.as_second() - world.app().now().seconds() + 1).cast_unsigned()).await;
        assert_eq!(statuses().await, [200, 409, 200]);
        world.advance(HOUR).await;
        assert_eq!(statuses().await, [409; 3]);
    });
}

#[test]
fn a_draw_follows_its_seeds_and_its_proof_outlives_its_exchange() {
    World::run_mining(async |world| {
        let guest = world.guest("miner").await;
        publish(
            world,
            "draw",
            terms(json!({}), &[paying("gold", 1), paying("gold", 100), json!({})]),
        )
        .await
        .ok();
        let stale = json!({ "expectedContentVersion": "0".repeat(64) });
        guest.post("/api/exchanges/draw", stale).await.refused(409, "ODDS_CHANGED");
        let result = make(&guest.with_key("one click"), "draw", 100).await.ok();
        world.admin.delete("/api/admin/content/exchanges/draw").await.ok();
        assert_eq!(make(&guest.with_key("one click"), "draw", 100).await.ok(), result);

        let fairness: forja_core::proof::Fairness =
            serde_json::from_value(result["fairness"].clone()).unwrap();
        let mut dice = fairness.dice();
        let drawn =
            Vec::from_iter((0..100).map(|_| {
                [0, 1, 1, 2, 2, 2][forja_core::roll::Draws::below(&mut dice, 6) as usize]
            }));
        assert_eq!(result["outcomes"], json!(drawn));
        assert_eq!(
            guest.wallet("gold").await,
            drawn.iter().map(|outcome: &usize| [1, 100, 0][*outcome]).sum::<u64>()
        );

        let mut proof = world.get(&format!("/api/rolls/{}/verify", fairness.roll_id)).await.ok();
        assert!(GAME.verify(&proof).is_ok());
        proof["outcomes"][0] = json!((drawn[0] + 1) % 3);
        proof["checksum"] = json!(forja_core::proof::checksum(proof.clone()));
        assert!(GAME.verify(&proof).unwrap_err()[0].starts_with("outcomes"));
    });
}

#[test]
fn chance_that_money_can_buy_is_behind_the_gate_by_whatever_route() {
    World::run(async |world| {
        let prizes = [paying("gold", 1), paying("gold", 2)];
        for (id, purchasable) in [("token", false), ("stars", false), ("gems", true)] {
            world
                .admin
                .put(
                    &format!("/api/admin/content/currencies/{id}"),
                    json!({ "name": id, "purchasable": purchasable }),
                )
                .await
                .ok();
        }
        publish(world, "tokens", terms(paying("diamonds", 1), &[paying("token", 1)])).await.ok();
        let kit = json!({ "diamonds": 500, "creditsCents": 500, "currencies": { "token": 5, "stars": 5, "gems": 5 }, "items": [{ "itemId": SWORD }] });
        let (guest, adult) = (world.guest("child").await, world.register().await);
        for player in [&guest, &adult] {
            world.admin.grant(player, kit.clone()).await.ok();
        }
        let bets = ["diamonds", "credits", "token", "gems"]
            .map(|currency| terms(paying(currency, 1), &prizes));
        for bet in bets.into_iter().chain([
            terms(item(SWORD), &prizes),
            terms(paying("diamonds", 1), &[item("bau-madeira")]),
        ]) {
            publish(world, "bet", bet).await.ok();
            assert_eq!(listed(world, "bet").await["isBet"], true);
            make(&guest, "bet", 1).await.refused(403, "UNDERAGE");
            make(&adult, "bet", 1).await.ok();
        }
        publish(world, "earned", terms(paying("stars", 1), &prizes)).await.ok();
        make(&guest, "earned", 1).await.ok();
        make(&guest, "tokens", 1).await.ok();

        adult.put("/api/me/limits", json!({ "dailyLossCents": 1 })).await.ok();
        make(&adult, "bet", 1).await.refused(403, "LOSS_LIMIT_REACHED");
        world.switch(json!({ "pause": ["exchanges"] })).await;
        for id in ["bet", "earned", "tokens"] {
            make(&adult, id, 1).await.refused(403, "FEATURE_PAUSED");
        }
        world.switch(json!({ "resume": ["exchanges"], "paidDraws": false })).await;
        make(&adult, "bet", 1).await.refused(403, "GAME_OFF");
    });
}

#[test]
fn what_is_free_or_made_of_bound_goods_or_ad_rewards_cannot_be_sold() {
    World::run(async |world| {
        let player = world.register().await;
        world
            .admin
            .put("/api/admin/content/currencies/token", json!({ "name": "Token" }))
            .await
            .ok();
        publish(world, "tokens", terms(paying("diamonds", 1), &[paying("token", 1)])).await.ok();
        let items = json!([{ "itemId": "rubi", "tradable": false }, { "itemId": "rubi" }]);
        world
            .admin
            .grant(&player, json!({ "gold": 100, "currencies": { "token": 1 }, "items": items }))
            .await
            .ok();
        let meant_for_sale = json!({ "items": [{ "itemId": SWORD, "tradable": true }] });
        for (cost, prize, is_tradable) in [
            (json!({}), item(SWORD), false),
            (json!({}), meant_for_sale.clone(), true),
            (paying("gold", 1), item(SWORD), true),
            (paying("token", 1), meant_for_sale, false),
            (item("rubi"), item(SWORD), false),
            (item("rubi"), item(SWORD), true),
        ] {
            publish(world, "sword", terms(cost.clone(), &[prize])).await.ok();
            assert_eq!(
                make(&player, "sword", 1).await.ok()["items"][0]["tradable"],
                is_tradable,
                "{cost}"
            );
        }
        publish(world, "sword", terms(paying("gold", 1), &[item(SWORD)])).await.ok();
        make(&player, "sword", 41).await.refused(422, "INVALID_FIELD");
        assert_eq!(make(&player, "sword", 40).await.ok()["items"].as_array().unwrap().len(), 40);
    });
}

#[test]
fn publishing_refuses_an_unsound_exchange_and_warns_of_a_loop_that_gains() {
    World::run_mining(async |world| {
        for (exchange, problem) in [
            (terms(paying("ore", 1), &[paying("credits", 1)]), "real money"),
            (terms(paying("oar", 1), &[paying("fuel", 1)]), "no currency oar"),
            (terms(paying("ore", 0), &[paying("fuel", 1)]), "cost.currencies.ore"),
            (terms(paying("ore", 1), &[item("nothing")]), "no item"),
            (terms(paying("ore", 1), &[]), "outcomes"),
        ] {
            let answer = publish(world, "unsound", exchange).await;
            assert!(answer.refused(422, "INVALID_CONTENT").contains(problem), "{}", answer.body);
        }
        world.admin.delete("/api/admin/catalog/items/drill").await.refused(422, "INVALID_CONTENT");

        // A drill costs 100 ore, and 5 fuel cost 30. Scrapping both pays this, two times in three.
        let scrap =
            |ore| terms(with(item("drill"), paying("fuel", 5)), &[json!({}), paying("ore", ore)]);
        assert_eq!(publish(world, "scrap", scrap(195)).await.ok()["warnings"], json!([]));
        let warnings = &publish(world, "scrap", scrap(196)).await.ok()["warningDetails"];
        assert_eq!(
            *warnings,
            json!([{ "kind": "gainingLoop", "subject": "build-drill, buy-fuel, scrap" }])
        );
    });
}
