//! E-mailed links, export and erasure.

use forja_tests::{Answer, PASSWORD, World};
use futures::future::join_all;
use serde_json::{Value, json};

use crate::{SWORD, cash_outs::handle, each, text};

const NEW_PASSWORD: &str = "a brand new password";

async fn ask(world: &World, email: &str) -> Value {
    world.post("/api/auth/password-reset", json!({ "email": email })).await.ok()
}

async fn reset(world: &World, token: &str) -> Answer {
    world
        .post(
            "/api/auth/password-reset/confirm",
            json!({ "token": token, "password": NEW_PASSWORD }),
        )
        .await
}

#[test]
fn a_reset_link_works_once_expires_and_ends_every_session() {
    World::run(async |world| {
        let player = world.register().await;
        let confirmation = world.mailed_token(&player.email).await;
        assert_eq!(
            ask(world, &player.email.to_uppercase()).await,
            ask(world, "nobody@example.com").await
        );
        assert_eq!(
            each(&world.get("/_dev/mail").await.ok()["messages"], "to"),
            [player.email.as_str(); 2]
        );
        let expired = world.mailed_token(&player.email).await;
        world.advance(3601).await;
        for token in [
            expired.as_str(),
            &confirmation,
            "",
            &format!("{}.0", player.id),
            &format!("{}.0", "0".repeat(32)),
        ] {
            reset(world, token).await.refused(422, "INVALID_LINK");
        }

        let player = world.again(&player).await;
        ask(world, &player.email).await;
        let token = world.mailed_token(&player.email).await;
        let answers = join_all((0..3).map(|_| reset(world, &token))).await;
        assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 1);
        reset(world, &token).await.refused(422, "INVALID_LINK");
        player.get("/api/me").await.refused(401, "UNAUTHENTICATED");
        world
            .post("/api/auth/refresh", json!({ "refreshToken": player.session["refreshToken"] }))
            .await
            .refused(401, "UNAUTHENTICATED");
        world.try_log_in(&player.email, PASSWORD).await.refused(401, "INVALID_CREDENTIALS");
        world.log_in(&player.email, NEW_PASSWORD).await;
    });
}

#[test]
fn an_address_is_confirmed_by_its_newest_link() {
    World::run(async |world| {
        let player = world.register().await;
        let confirm = async |token: &str| {
            world.post("/api/auth/email/confirm", json!({ "token": token })).await
        };
        let first = world.mailed_token(&player.email).await;
        player.post("/api/auth/email/resend", json!({})).await.ok();
        confirm(&first).await.refused(422, "INVALID_LINK");
        world.switch(json!({ "requireConfirmedEmail": true })).await;
        player
            .post("/api/mercadopago/connect", json!({}))
            .await
            .refused(403, "EMAIL_NOT_CONFIRMED");

        let token = world.mailed_token(&player.email).await;
        confirm(&token).await.ok();
        confirm(&token).await.refused(422, "INVALID_LINK");
        assert_eq!(player.get("/api/me").await.ok()["emailConfirmed"], true);
        player.link("").await.ok();
    });
}

#[test]
fn erasure_leaves_no_address_or_name_in_the_table_and_keeps_the_exclusion() {
    const EMAIL: &str = "zuleika.q@example.com";
    const NAME: &str = "Zuleika Quaresma";
    World::run(async |world| {
        let register = async || {
            let body = json!({ "email": EMAIL, "password": PASSWORD, "displayName": NAME, "birthDate": "1977-07-17" });
            world.post("/api/auth/register", body).await.ok();
            world.log_in(EMAIL, PASSWORD).await
        };
        let (player, friend, admin) = (register().await, world.register().await, &world.admin);
        let gift = json!({ "reason": format!("{NAME} wrote from {EMAIL}"), "creditsCents": 500, "premiumDays": 9, "items": [{ "itemId": SWORD, "quantity": 2 }] });
        let copies = each(
            &admin
                .post(&format!("/api/admin/players/{}/grant", player.id), gift.clone())
                .await
                .ok()["items"],
            "id",
        );
        world.switch(json!({ "approvalAboveCents": 600 })).await;
        assert_eq!(
            admin.post(&format!("/api/admin/players/{}/grant", player.id), gift).await.status,
            202
        );
        player.link("").await.ok();
        player.put("/api/market/shop", json!({ "name": NAME })).await.ok();
        player.put("/api/me/client-seed", json!({ "clientSeed": "lucky" })).await.ok();
        let (sold, unsold) =
            (player.offer(&copies[0], 300).await.ok(), player.offer(&copies[1], 300).await.ok());
        world.pay(&friend.buy(&sold).await.ok()).await;
        player
            .post("/api/messages", json!({ "toPlayerId": friend.id, "text": "Hello" }))
            .await
            .ok();
        friend
            .post("/api/messages", json!({ "toPlayerId": player.id, "text": "Hello to you" }))
            .await
            .ok();
        let cash_out = player
            .post("/api/cash-outs", json!({ "amountCents": 500, "pixKey": EMAIL }))
            .await
            .ok();
        let order = player.buy_product("diamonds-1000").await.ok();
        player.post("/api/me/self-exclusion", json!({ "days": 90 })).await.ok();

        let erase =
            async |password| player.post("/api/me/erase", json!({ "password": password })).await;
        erase("not the password").await.refused(401, "INVALID_CREDENTIALS");
        erase(PASSWORD).await.refused(409, "ORDERS_OPEN");
        world.switch(json!({ "approvalAboveCents": null })).await;
        world.pay(&order).await;
        handle(admin, &cash_out, "claim", json!({})).await.ok();
        handle(admin, &cash_out, "pay", json!({ "receiptId": "E1" })).await.ok();

        let export = player.get("/api/me/export").await.ok();
        assert_eq!(
            (&export["email"], &export["shopName"], &export["birthDate"]),
            (&json!(EMAIL), &json!(NAME), &json!("1977-07-17"))
        );
        assert_eq!(
            ["orders", "cashOuts", "messages", "heroes"]
                .map(|list| export[list].as_array().unwrap().len()),
            [2, 1, 2, 1]
        );
        assert!(!export.to_string().contains("argon2"));

        let rows_naming_them = async || {
            let holds = |(row, body): &(Value, Vec<u8>)| {
                ["zuleika", "quaresma", "1977-07-17"].iter().any(|word| {
                    format!("{row}{}", String::from_utf8_lossy(body)).to_lowercase().contains(word)
                })
            };
            Vec::from_iter(
                world.rows().await.into_iter().filter(holds).map(|(row, _)| row["pk"]["S"].clone()),
            )
        };
        assert!(rows_naming_them().await.len() > 4);
        erase(PASSWORD).await.ok();
        // A worker takes the shop's name off the market, with the listings.
        world.drain().await;
        assert_eq!(rows_naming_them().await, [""; 0]);

        player.get("/api/me").await.refused(401, "UNAUTHENTICATED");
        world.try_log_in(EMAIL, PASSWORD).await.refused(401, "INVALID_CREDENTIALS");
        friend.buy(&unsold).await.refused(409, "LISTING_CLOSED");
        assert_eq!(
            admin.get(&format!("/api/admin/orders/{}", text(&order["orderId"]))).await.status,
            200
        );
        assert_eq!(
            admin.get("/api/admin/cash-outs?all=true").await.ok()["cashOuts"][0]["receiptId"],
            "E1"
        );
        register()
            .await
            .post("/api/slots/25/spin", json!({ "betCents": 20 }))
            .await
            .refused(403, "SELF_EXCLUDED");
    });
}

#[test]
fn a_cash_out_that_opens_during_an_erasure_keeps_its_pix_key() {
    World::run(async |world| {
        let player = world.register().await;
        world.admin.grant(&player, json!({ "creditsCents": 500 })).await.ok();
        player
            .post("/api/cash-outs", json!({ "amountCents": 500, "pixKey": player.email }))
            .await
            .ok();

        // The step that follows the route's own look for open cash-outs.
        let refusal = world
            .app()
            .erase_traces(player.id.parse().unwrap(), forja_store::erasure::IfOpen::Refuse)
            .await
            .unwrap_err();
        assert!(refusal.to_string().contains("is still open"), "{refusal}");
        let waiting = world.admin.get("/api/admin/cash-outs").await.ok();
        assert_eq!(waiting["cashOuts"][0]["pixKey"], player.email);
    });
}
