use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use forja_passwords::queue::Place;
use forja_tests::{Answer, Api, PASSWORD, World};
use futures::future::join_all;
use serde_json::{Value, json};

use crate::{SWORD, sword_for_blade, text, with};

fn registration() -> Value {
    json!({ "email": "Ana@Example.com", "password": PASSWORD, "displayName": "<b>Ana</b>", "birthDate": "1990-05-17" })
}

async fn refresh(api: &Api, session: &Value) -> Answer {
    api.post("/api/auth/refresh", json!({ "refreshToken": session["refreshToken"] })).await
}

#[test]
fn a_new_account_owns_nothing_and_is_told_its_seed_hash() {
    World::run(async |world| {
        let session = world.post("/api/auth/register", registration()).await.ok();
        let ana = world.log_in(" ana@example.COM ", PASSWORD).await;
        let me = ana.get("/api/me").await.ok();
        assert_eq!(
            (&me["playerId"], &me["displayName"]),
            (&session["playerId"], &json!("<b>Ana</b>"))
        );
        assert_eq!(
            me["wallet"],
            json!({ "gold": 0, "diamonds": 0, "creditsCents": 0, "currencies": {} })
        );
        assert_eq!(
            [&me["nextServerSeedHash"], &ana.session["nextServerSeedHash"]],
            [&session["nextServerSeedHash"]; 2]
        );
        assert!(ana.bag().await.is_empty());
    });
}

#[test]
fn an_address_gets_one_account_even_in_a_race() {
    World::run(async |world| {
        let answers =
            join_all((0..6).map(|_| world.post("/api/auth/register", registration()))).await;
        let (won, lost): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 200);
        assert_eq!(won.len(), 1);
        lost.iter()
            .for_each(|answer| assert!(answer.refused(409, "EMAIL_TAKEN").starts_with("email")));
    });
}

#[test]
fn a_bad_registration_names_its_field_and_never_repeats_the_password() {
    World::run(async |world| {
        for (field, value) in [
            ("email", json!("no-at-sign")),
            ("email", json!("Ana <ana@example.com>")),
            ("password", json!("1234567")),
            ("password", json!(1_234_567_890)),
            ("displayName", json!("  ")),
            ("displayName", json!("two\nlines")),
            ("birthDate", json!("17/05/1990")),
            ("birthDate", json!("1990-02-30")),
            ("birthDate", json!("2999-01-01")),
            ("role", json!("admin")),
        ] {
            let answer = world
                .post("/api/auth/register", with(registration(), json!({ field: value })))
                .await;
            let detail = answer.refused(422, "INVALID_FIELD");
            assert!(detail.starts_with(field) && !detail.contains("1234567"), "{detail}");
        }
        world.post("/api/auth/register", registration()).await.ok();
    });
}

#[test]
fn guesses_are_throttled_alike_for_known_and_unknown_addresses() {
    World::run(async |world| {
        let player = world.register().await;
        for email in [player.email.as_str(), "nobody@example.com"] {
            let answers = join_all((0..14).map(|_| world.try_log_in(email, "a wrong guess"))).await;
            let (wrong, throttled): (Vec<_>, Vec<_>) =
                answers.iter().partition(|answer| answer.status == 401);
            assert_eq!(wrong.len(), 10);
            assert_eq!(
                wrong[0].refused(401, "INVALID_CREDENTIALS"),
                "the e-mail address or the password is wrong"
            );
            throttled
                .iter()
                .for_each(|answer| drop(answer.refused(429, "LOGIN_THROTTLED").to_owned()));
        }
        let answer = world.try_log_in(&player.email, PASSWORD).await;
        answer.refused(429, "LOGIN_THROTTLED");
        world.advance(answer.headers["retry-after"].to_str().unwrap().parse().unwrap()).await;
        for _ in 0..12 {
            world.log_in(&player.email, PASSWORD).await;
        }
    });
}

#[test]
fn a_token_lasts_fifteen_minutes_and_a_refresh_token_works_once() {
    World::run(async |world| {
        let player = world.register().await;
        world.advance(15 * 60).await;
        player.get("/api/me").await.refused(401, "TOKEN_EXPIRED");
        let second = refresh(world, &player.session).await.ok();
        world.with_token(text(&second["token"])).get("/api/me").await.ok();

        refresh(world, &player.session).await.refused(401, "UNAUTHENTICATED");
        let third = refresh(world, &second).await.ok();
        world.advance(61).await;
        refresh(world, &second).await.refused(401, "UNAUTHENTICATED");
        assert_eq!(refresh(world, &third).await.status, 401, "a late reuse ends the session");

        let idle = world.log_in(&player.email, PASSWORD).await;
        world.advance(30 * 24 * 3600).await;
        refresh(world, &idle.session).await.refused(401, "UNAUTHENTICATED");
    });
}

#[test]
fn logging_out_ends_that_session_only() {
    World::run(async |world| {
        let phone = world.register().await;
        let laptop = world.log_in(&phone.email, PASSWORD).await;
        for _ in 0..2 {
            world
                .post("/api/auth/logout", json!({ "refreshToken": phone.session["refreshToken"] }))
                .await
                .ok();
        }
        refresh(world, &phone.session).await.refused(401, "UNAUTHENTICATED");
        refresh(world, &laptop.session).await.ok();
    });
}

#[test]
fn a_new_password_ends_every_session_at_once() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 1).await;
        let change = |current: &str| {
            player.post(
                "/api/auth/password",
                json!({ "currentPassword": current, "newPassword": "another password" }),
            )
        };
        change("not the password").await.refused(401, "INVALID_CREDENTIALS");
        let session = change(PASSWORD).await.ok();

        for path in ["/api/me", "/api/inventory", "/api/ledger", "/api/upgrades/history"] {
            player.get(path).await.refused(401, "UNAUTHENTICATED");
        }
        player.post("/api/upgrades", sword_for_blade()).await.refused(401, "UNAUTHENTICATED");
        refresh(world, &player.session).await.refused(401, "UNAUTHENTICATED");
        world.try_log_in(&player.email, PASSWORD).await.refused(401, "INVALID_CREDENTIALS");
        world.with_token(text(&session["token"])).get("/api/me").await.ok();
        world.log_in(&player.email, "another password").await;
    });
}

#[test]
fn an_altered_or_unsigned_token_is_refused() {
    World::run(async |world| {
        let player = world.register().await;
        let own: Vec<_> = player.token.split('.').collect();
        let admin_claims = world.admin.token.split('.').nth(1).unwrap();
        let unsigned = BASE64_URL_SAFE_NO_PAD.encode(r#"{"alg":"none","kid":"1"}"#);
        for token in [
            format!("{}.{admin_claims}.{}", own[0], own[2]),
            format!("{unsigned}.{admin_claims}."),
            text(&player.session["refreshToken"]).to_owned(),
        ] {
            world.with_token(&token).get("/api/me").await.refused(401, "UNAUTHENTICATED");
        }
    });
}

#[test]
fn limits_pauses_and_exclusion_stop_bets() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 3).await;
        player
            .put("/api/me/limits", json!({ "dailyLossCents": 99, "dailyMinutes": 60 }))
            .await
            .ok();
        let gate = player.put("/api/me/limits", json!({ "dailyLossCents": null })).await.ok();
        assert_eq!(gate["limits"], json!({ "dailyLossCents": 99, "dailyMinutes": 60 }));
        assert_eq!(
            gate["pendingLimits"]["limits"],
            json!({ "dailyLossCents": null, "dailyMinutes": 60 })
        );
        player.post("/api/upgrades", sword_for_blade()).await.refused(403, "LOSS_LIMIT_REACHED");

        let minor = world.register_born("2020-01-01").await;
        world.admin.give(&minor, SWORD, 1).await;
        minor.post("/api/upgrades", sword_for_blade()).await.refused(403, "UNDERAGE");

        world.advance(24 * 3600).await;
        let player = world.log_in(&player.email, PASSWORD).await;
        player.post("/api/upgrades", sword_for_blade()).await.ok();
        player.post("/api/me/pause", json!({ "hours": 24 })).await.ok();
        player.post("/api/upgrades", sword_for_blade()).await.refused(403, "PAUSED");
        player.post("/api/me/self-exclusion", json!({})).await.refused(422, "INVALID_FIELD");
        let gate = player.post("/api/me/self-exclusion", json!({ "permanent": true })).await.ok();
        assert_eq!(gate["selfExcludedUntil"], "9999-01-01T00:00:00.000Z");
        player.post("/api/upgrades", sword_for_blade()).await.refused(403, "SELF_EXCLUDED");
    });
}

#[test]
fn a_player_past_the_write_limit_is_told_when_to_return() {
    World::run(async |world| {
        let player = world.register().await;
        // The rules' own test counts to the limit; this one starts there.
        let now = serde_json::from_value(
            world.post("/_dev/clock", json!({ "advanceSeconds": 0 })).await.ok()["now"].clone(),
        )
        .unwrap();
        let key = forja_core::key::Key::player(player.id.parse().unwrap());
        world
            .tamper(
                &key,
                |row: &mut forja_core::player::Player| {
                    while row.write_rate.count(now, 1200, "writes").is_ok() {}
                },
            )
            .await;
        let write = || player.put("/api/me/client-seed", json!({ "clientSeed": "x" }));
        let answer = write().await;
        answer.refused(429, "RATE_LIMITED");
        world.advance(answer.headers["retry-after"].to_str().unwrap().parse().unwrap()).await;
        write().await.ok();
    });
}

#[test]
fn a_full_queue_of_passwords_turns_logins_away_and_holds_it_against_nobody() {
    World::run(async |world| {
        let player = world.register().await;
        let queue = Vec::from_iter(std::iter::from_fn(|| Place::take(world.app()).ok()).take(100));
        assert_eq!(queue.len(), 32);
        for _ in 0..12 {
            let answer = world.try_log_in(&player.email, PASSWORD).await;
            answer.refused(429, "RATE_LIMITED");
            assert_eq!(answer.headers["retry-after"], "1");
        }
        player.post("/api/hunt/start", json!({ "stageId": "floresta" })).await.ok();
        drop(queue);
        world.try_log_in(&player.email, PASSWORD).await.ok();
    });
}
