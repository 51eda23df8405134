//! What many free accounts can do, under production's defaults where those differ.

use forja_tests::{PASSWORD, World};
use futures::future::join_all;
use serde_json::json;

use crate::{SWORD, idle::hunter, sword_for_blade};

#[test]
fn one_network_opens_twenty_accounts_an_hour() {
    World::run_strict(async |world| {
        let register = async |number: u32| {
            let email = format!("farm{number}@example.com");
            world.post("/api/auth/register", json!({ "email": email, "password": PASSWORD, "displayName": "Farm", "birthDate": "1990-01-01" })).await.status
        };
        let mut statuses = join_all((0..15).map(register)).await;
        for number in 15..30 {
            statuses.push(register(number).await);
        }
        assert!(
            (15..=20).contains(&statuses.iter().filter(|status| **status == 200).count())
                && statuses.ends_with(&[429]),
            "{statuses:?}"
        );
        assert!(world.get("/_dev/mail").await.ok()["messages"].as_array().unwrap().len() <= 20);
    });
}

#[test]
fn production_asks_for_a_confirmed_address_and_age_and_starts_with_the_market_paused() {
    World::run_strict(async |world| {
        let (player, other) = (world.register().await, world.register().await);
        world.switch(json!({ "upgrades": true })).await;
        let copies = world.admin.give(&player, SWORD, 2).await;
        world.admin.grant(&player, json!({ "diamonds": 50 })).await.ok();
        let connect = async || player.post("/api/mercadopago/connect", json!({})).await;
        for answer in [
            player.buy_product("diamonds-1000").await,
            player.write_to(&other, "Hello").await,
            connect().await,
        ] {
            answer.refused(403, "EMAIL_NOT_CONFIRMED");
        }

        world
            .post(
                "/api/auth/email/confirm",
                json!({ "token": world.mailed_token(&player.email).await }),
            )
            .await
            .ok();
        player.write_to(&other, "Hello").await.ok();
        connect().await.refused(403, "AGE_NOT_CONFIRMED");
        player.post("/api/upgrades", sword_for_blade()).await.refused(403, "AGE_NOT_CONFIRMED");

        world.admin.act(&format!("players/{}/confirm-age", player.id)).await.ok();
        player.link("").await.ok();
        player.offer(&copies[0], 100).await.refused(403, "FEATURE_PAUSED");
    });
}

#[test]
fn a_mercado_pago_account_serves_one_player() {
    World::run(async |world| {
        let players = join_all((0..3).map(|_| world.register())).await;
        let pages = join_all(players.iter().map(|player| player.link("&user_id=777"))).await;
        assert_eq!(pages.iter().filter(|page| page.status == 200).count(), 1);
    });
}

#[test]
fn a_banned_player_earns_nothing_more() {
    World::run(async |world| {
        let player = hunter(world).await;
        world.admin.act(&format!("players/{}/ban", player.id)).await.ok();
        world.advance(300).await;
        for path in ["/api/hunt/claim", "/api/ads"] {
            player.post(path, json!({})).await.refused(403, "BANNED");
        }
    });
}
