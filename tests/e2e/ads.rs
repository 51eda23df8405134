use axum::{Json, Router};
use forja::dev::Choices;
use forja_ads::admob::AdMob;
use forja_tests::{Api, LocalAws, User, World, all_routes, block_on, reference_file, spawn_server};
use serde_json::{Value, json};

use crate::{text, with};

pub async fn watch(world: &World, player: &User, more: Value) -> Value {
    let ticket = player.post("/api/ads", json!({})).await.ok();
    world.post("/_dev/ads/watch", with(ticket, more)).await.ok()
}

/// To just after midnight in São Paulo, so that the day cannot turn during the test.
async fn advance_to_the_next_day(world: &World) {
    world.advance((86_400 - (world.app().now().seconds() as u64 - 3 * 3600) % 86_400) + 60).await;
}

#[test]
fn an_ad_is_rewarded_once_and_only_if_it_is_ours_and_unaltered() {
    World::run(async |world| {
        let (player, other) = (world.register().await, world.register().await);
        let ticket = player.post("/api/ads", json!({})).await.ok();
        let watched = world.post("/_dev/ads/watch", ticket.clone()).await.ok();
        let callback = text(&watched["callback"]);
        assert_eq!(player.wallet("diamonds").await, 10);

        world.get(callback).await.ok();
        assert_eq!(
            world.post("/_dev/ads/watch", ticket).await.ok()["rewarded"],
            false,
            "a used ticket, in a new transaction"
        );
        for (from, to) in [
            ("transaction_id=", "transaction_id=1"),
            (player.id.as_str(), other.id.as_str()),
            ("key_id=1", "key_id=2"),
        ] {
            world.get(&callback.replace(from, to)).await.refused(401, "BAD_SIGNATURE");
        }
        for unit in ["1234567890", "999", "999&ad_unit=2500000001"] {
            assert_eq!(
                watch(world, &player, json!({ "adUnit": unit })).await["rewarded"],
                false,
                "{unit}"
            );
        }
        let made_up = json!({ "customData": format!("{}-{}", player.id, other.id) });
        assert_eq!(world.post("/_dev/ads/watch", made_up).await.ok()["rewarded"], false);
        assert_eq!([player.wallet("diamonds").await, other.wallet("diamonds").await], [10, 0]);
    });
}

#[test]
fn the_daily_cap_holds_even_for_ads_begun_before_it_was_reached() {
    World::run(async |world| {
        advance_to_the_next_day(world).await;
        let player = world.register().await;
        let spare = async || player.post("/api/ads", json!({})).await;
        for _ in 0..9 {
            watch(world, &player, json!({})).await;
        }
        for ticket in [spare().await.ok(), spare().await.ok()] {
            world.post("/_dev/ads/watch", ticket).await.ok();
        }
        spare().await.refused(409, "AD_CAP_REACHED");
        assert_eq!(player.wallet("diamonds").await, 100);
        world.advance(86_400).await;
        assert_eq!(world.again(&player).await.get("/api/ads").await.ok()["leftToday"], 10);
    });
}

#[test]
fn callbacks_that_google_signed_verify() {
    let Some(file) = reference_file("vectors/mercadopago/admob-ssv.json") else { return };
    let vectors: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    block_on(async {
        let (aws, keys) = (LocalAws::start().await, json!({ "keys": vectors["keys"] }));
        aws.set_up().await;
        let (app, keys_url) = (
            aws.app(&aws.dynamodb_url).await,
            spawn_server(Router::new().fallback(async || Json(keys))).await,
        );
        app.part(|| Ok(AdMob::new(&keys_url, "ca-app-pub-1/5224354917"))).unwrap();
        let api = Api::at(spawn_server(forja_api::service(all_routes(), app)).await);
        for case in vectors["cases"].as_array().unwrap() {
            let answer = api.get(&format!("/api/webhooks/admob?{}", text(&case["query"]))).await;
            if case["verifies"]["plus_and_percent_decoded"] == true {
                assert_eq!(answer.ok(), json!({ "rewarded": false }), "{}", case["name"]);
            } else {
                answer.refused(401, "BAD_SIGNATURE");
            }
        }
    });
}

const PUBLISHER: &str = "ca-pub-0000000000000000";
const CLAIM: &str = "/api/ads/web";

fn with_web_ads(test: impl AsyncFnOnce(&World)) {
    let choices = Choices { web_ads_publisher_id: PUBLISHER.to_owned(), ..Choices::default() };
    World::run_choosing(choices, test);
}

#[test]
fn ads_on_the_web_are_off_without_a_publisher() {
    World::run(async |world| {
        let player = world.register().await;
        assert_eq!(player.get("/api/ads").await.ok()["web"], Value::Null);
        player.with_key("view").post(CLAIM, json!({})).await.refused(403, "GAME_OFF");
    });
}

#[test]
fn a_view_on_the_web_pays_once_up_to_the_cap_and_only_an_adult_player() {
    with_web_ads(async |world| {
        let (minor, staff) =
            (world.register_born("2020-01-01").await, world.staff("support").await);
        for (user, code) in [(minor, "UNDERAGE"), (staff, "STAFF_CANNOT_PLAY")] {
            assert_eq!(user.get("/api/ads").await.ok()["web"], Value::Null);
            user.with_key("view").post(CLAIM, json!({})).await.refused(403, code);
        }

        advance_to_the_next_day(world).await;
        let player = world.register().await;
        assert_eq!(
            player.get("/api/ads").await.ok()["web"],
            json!({ "publisherId": PUBLISHER, "diamonds": 2, "leftToday": 5 })
        );
        player.post(CLAIM, json!({})).await.refused(422, "INVALID_FIELD");
        for _ in 0..2 {
            let paid = player.with_key("view").post(CLAIM, json!({})).await.ok();
            assert_eq!(paid, json!({ "diamonds": 2, "leftToday": 4 }));
        }
        for view in ["b", "c", "d", "e"] {
            player.with_key(view).post(CLAIM, json!({})).await.ok();
        }
        player.with_key("f").post(CLAIM, json!({})).await.refused(409, "AD_CAP_REACHED");
        assert_eq!(player.wallet("diamonds").await, 10);
        assert_eq!(player.get("/api/ads").await.ok()["leftToday"], 10, "AdMob's are apart");

        world.advance(86_400).await;
        world.again(&player).await.with_key("f").post(CLAIM, json!({})).await.ok();
    });
}

#[test]
fn what_diamonds_buy_is_bound_while_only_the_web_gives_them_away() {
    with_web_ads(async |world| {
        let mut content = world.admin.get("/api/admin/content").await.ok();
        content["rules"]["ads"]["dailyCap"] = json!(0);
        world.admin.put("/api/admin/content", content).await.ok();
        let player = world.register().await;
        assert_eq!(player.get("/api/ads").await.ok()["web"], Value::Null, "off with the others");

        let mut content = world.admin.get("/api/admin/content").await.ok();
        content["rules"]["ads"]["web"] = json!({ "diamonds": 1, "dailyCap": 1 });
        world.admin.put("/api/admin/content", content).await.ok();
        player.with_key("view").post(CLAIM, json!({})).await.ok();
        assert_eq!(player.wallet("diamonds").await, 1);
        world.admin.grant(&player, json!({ "diamonds": 999 })).await.ok();
        player.post("/api/crafting/promotion", json!({})).await.ok();
        assert_eq!(player.bag().await[0]["tradable"], false);
    });
}
