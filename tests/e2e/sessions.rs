//! Staying logged in over a poor connection, and getting back in without the authenticator.

use forja_tests::{Answer, PASSWORD, World};
use futures::future::join_all;
use serde_json::{Value, json};

async fn refresh(world: &World, session: &Value, key: &str) -> Answer {
    world
        .with_key(key)
        .post("/api/auth/refresh", json!({ "refreshToken": session["refreshToken"] }))
        .await
}

#[test]
fn a_refresh_repeated_under_its_key_gives_the_same_successor_until_that_is_used() {
    World::run(async |world| {
        let first = world.register().await.session;
        let tabs = Vec::from_iter(
            join_all((0..3).map(|_| refresh(world, &first, "a"))).await.into_iter().map(Answer::ok),
        );
        refresh(world, &first, "a thief's").await.refused(401, "UNAUTHENTICATED");
        world.advance(crate::HOUR).await;
        let late = refresh(world, &first, "a").await.ok();
        assert!(tabs.iter().all(|tab| tab["refreshToken"] == late["refreshToken"]));
        world.with_token(crate::text(&late["token"])).get("/api/me").await.ok();
        refresh(world, &late, "b").await.ok();
        refresh(world, &first, "a").await.refused(401, "UNAUTHENTICATED");
    });
}

#[test]
fn a_recovery_code_works_once_and_lets_its_owner_replace_the_authenticator() {
    World::run(async |world| {
        let (member, _) = world
            .staff("finance")
            .await
            .enrol(PASSWORD, world.app().now().seconds().cast_unsigned())
            .await;
        let codes: Vec<String> =
            serde_json::from_value(member.session["recoveryCodes"].clone()).unwrap();
        let log_in = async |code: &str| {
            world
                .post(
                    "/api/auth/login",
                    json!({ "email": member.email, "password": PASSWORD, "totpCode": code }),
                )
                .await
        };
        let prove = async |route: &str, password: &str, code: &str| {
            member
                .post(
                    &format!("/api/auth/totp/{route}"),
                    json!({ "password": password, "totpCode": code }),
                )
                .await
        };
        log_in(&codes[0].to_uppercase().replace('-', " ")).await.ok();
        log_in(&codes[0]).await.refused(401, "TOTP_REQUIRED");
        assert_eq!(member.get("/api/auth/totp/recovery-codes").await.ok()["codesLeft"], 9);
        assert!(
            world
                .rows()
                .await
                .iter()
                .all(|(_, body)| !String::from_utf8_lossy(body).contains(&codes[1][..9]))
        );

        prove("remove", "not the password", &codes[1]).await.refused(401, "INVALID_CREDENTIALS");
        let renewed = prove("recovery-codes", PASSWORD, &codes[1]).await.ok();
        prove("remove", PASSWORD, &codes[2]).await.refused(401, "TOTP_REQUIRED");
        prove("remove", PASSWORD, crate::text(&renewed["recoveryCodes"][0])).await.ok();
        world
            .again(&member)
            .await
            .enrol(PASSWORD, world.app().now().seconds().cast_unsigned())
            .await;
        log_in(crate::text(&renewed["recoveryCodes"][1])).await.refused(401, "TOTP_REQUIRED");
    });
}
