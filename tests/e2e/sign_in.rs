//! Guests, the studio's own ids, and completing such an account.

use forja_tests::{PASSWORD, User, World};
use futures::future::join_all;
use serde_json::{Value, json};

use crate::SWORD;

fn device(secret: &str) -> Value {
    json!({ "deviceSecret": format!("{secret:>32}") })
}

#[test]
fn one_secret_is_one_player_who_links_an_address_and_keeps_everything() {
    World::run_mining(async |world| {
        world
            .post("/api/auth/guest", json!({ "deviceSecret": "x".repeat(31) }))
            .await
            .refused(422, "INVALID_FIELD");
        let guests = join_all([(); 4].map(|()| world.guest("phone"))).await;
        let guest = &guests[0];
        assert!(
            guests.iter().all(|other| other.id == guest.id)
                && world.guest("tablet").await.id != guest.id
        );
        assert_eq!(guest.own_currency("fuel").await, 20, "one starter kit");
        guest
            .post("/api/auth/totp", json!({ "password": PASSWORD }))
            .await
            .refused(403, "PASSWORD_REQUIRED");

        let link = async |email: &str, password: &str| {
            guest.post("/api/me/identities", json!({ "email": email, "password": password })).await
        };
        link(&world.register().await.email, PASSWORD).await.refused(409, "EMAIL_TAKEN");
        for answer in join_all([(); 2].map(|()| link("Ana@Example.com", PASSWORD))).await {
            answer.ok();
        }
        link("ana@example.com", "another password").await.refused(401, "INVALID_CREDENTIALS");
        link("other@example.com", PASSWORD).await.refused(409, "IDENTITY_TAKEN");
        world
            .post(
                "/api/auth/email/confirm",
                json!({ "token": world.mailed_token("ana@example.com").await }),
            )
            .await
            .ok();
        let ana = world.log_in("ana@example.com", PASSWORD).await;
        assert_eq!(
            (&ana.id, &world.guest("phone").await.id, ana.own_currency("fuel").await),
            (&guest.id, &guest.id, 20)
        );
        world
            .admin
            .put(
                &format!("/api/admin/staff/{}", ana.id),
                json!({ "role": "support", "reason": "hired" }),
            )
            .await
            .refused(422, "INVALID_FIELD");

        let (ana, _) = ana.enrol(PASSWORD, world.app().now().seconds().cast_unsigned()).await;
        world.post("/api/auth/guest", device("phone")).await.refused(401, "TOTP_REQUIRED");
        ana.post(
            "/api/auth/password",
            json!({ "currentPassword": PASSWORD, "newPassword": "the phone was stolen" }),
        )
        .await
        .ok();
        world.post("/api/auth/guest", device("phone")).await.refused(401, "INVALID_CREDENTIALS");
    });
}

#[test]
fn an_unknown_birth_date_is_a_minors_until_it_is_given_once() {
    World::run(async |world| {
        let guest = world.guest("phone").await;
        world.admin.give(&guest, SWORD, 1).await;
        guest.post("/api/upgrades", crate::sword_for_blade()).await.refused(403, "UNDERAGE");
        guest.buy_product("diamonds-1000").await.refused(403, "GUARDIAN_CONSENT_REQUIRED");
        let born = async |player: &User, date: &str| {
            player.put("/api/me/birth-date", json!({ "birthDate": date })).await
        };
        for _ in 0..2 {
            assert_eq!(born(&guest, "1990-05-17").await.ok()["minorUntil"], Value::Null);
        }
        guest.post("/api/upgrades", crate::sword_for_blade()).await.ok();

        let child = world.guest("tablet").await;
        let until = born(&child, "2020-01-01").await.ok()["minorUntil"].clone();
        born(&child, "1990-05-17").await.refused(422, "INVALID_FIELD");
        child.post("/api/me/erase", json!({})).await.ok();
        let again = world.guest("tablet").await;
        assert_ne!(again.id, child.id);
        assert_eq!(
            born(&again, "1990-05-17").await.ok()["minorUntil"],
            until,
            "erasing lifts nothing"
        );
        world.register().await.post("/api/me/erase", json!({})).await.refused(422, "INVALID_FIELD");
    });
}

#[test]
fn guests_need_what_a_registration_needs() {
    World::run_strict(async |world| {
        for number in 0..20 {
            world.guest(&number.to_string()).await;
        }
        world.post("/api/auth/guest", device("one more")).await.refused(429, "RATE_LIMITED");
        world.switch(json!({ "invitationsOnly": true })).await;
        world.post("/api/auth/guest", device("one more")).await.refused(403, "INVITATION_REQUIRED");
        world.guest("7").await;
    });
}

#[test]
fn the_studios_id_opens_an_account_or_finds_an_imported_one() {
    World::run_mining(async |world| {
        let server = world.server(json!({ "scopes": ["players"] })).await;
        let session = async |body: Value| {
            world.user("", server.post("/api/server/sessions", body).await.ok())
        };
        let lines = json!({ "players": [
            { "externalId": "Steam:1", "email": "ana@example.com", "wallet": { "currencies": { "ore": 40 } } },
            { "externalId": "Steam:1" },
            { "email": "bia@example.com" },
        ] });
        let import = async |line: &Value| {
            world.admin.post("/api/admin/imports/players", json!({ "players": [line] })).await.ok()
                ["results"][0]["outcome"]
                .clone()
        };
        for (line, outcome) in [(0, "created"), (0, "unchanged"), (1, "refused"), (2, "refused")] {
            assert_eq!(import(&lines["players"][line]).await, outcome);
        }
        let ana = session(json!({ "externalId": "Steam:1", "birthDate": "1990-05-17" })).await;
        let me = ana.get("/api/me").await.ok();
        assert_eq!(
            (&me["wallet"]["currencies"]["ore"], &me["gate"]["minorUntil"], &me["hasPassword"]),
            (&json!(40), &Value::Null, &json!(false))
        );
        world.try_log_in("ana@example.com", "").await.refused(401, "INVALID_CREDENTIALS");
        assert_eq!(
            world.admin.get("/api/admin/players?q=Steam:1").await.ok()["players"][0]["playerId"],
            ana.id
        );

        let newcomer = session(json!({ "externalId": "steam:1", "displayName": "Bia" })).await;
        assert_ne!(newcomer.id, ana.id);
        world.admin.act(&format!("players/{}/ban", newcomer.id)).await.ok();
        newcomer.post("/api/me/erase", json!({})).await.ok();
        assert!(
            world
                .rows()
                .await
                .iter()
                .all(|(_, body)| !String::from_utf8_lossy(body).contains("steam:1"))
        );
        assert_eq!(
            session(json!({ "externalId": "steam:1" })).await.get("/api/me").await.ok()["gate"]["banned"],
            true
        );
    });
}
