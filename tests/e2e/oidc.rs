//! Signing in by OpenID Connect, against an issuer on loopback.

use std::sync::{Arc, Mutex};

use aws_lc_rs::{
    rand::SystemRandom,
    rsa::{KeyPair, KeySize, PublicKeyComponents},
    signature::{KeyPair as _, RSA_PKCS1_SHA256},
};
use axum::{Json, Router, routing::get};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use forja::dev::Choices;
use forja_tests::{Answer, PASSWORD, World};
use serde_json::{Value, json};

use crate::with;

fn encoded(bytes: impl AsRef<[u8]>) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

struct Issuer {
    url: String,
    key: KeyPair,
    /// The id that its key is published under, and how often it has been fetched.
    published: Arc<Mutex<(&'static str, usize)>>,
}

impl Issuer {
    fn run(test: impl AsyncFnOnce(&World, &Self)) {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let issuer = Self {
            url,
            key: KeyPair::generate(KeySize::Rsa2048).unwrap(),
            published: Arc::new(Mutex::new(("first", 0))),
        };
        let oidc_providers = format!("corp:web@{0},corp:android@{0}", issuer.url);
        World::run_choosing(Choices { oidc_providers, ..Choices::default() }, async |world| {
            tokio::spawn(forja::dev::serve(
                tokio::net::TcpListener::from_std(listener).unwrap(),
                issuer.router(),
            ));
            test(world, &issuer).await;
        });
    }

    fn router(&self) -> Router {
        let configuration = json!({ "issuer": self.url, "jwks_uri": format!("{}/keys", self.url) });
        let (public, published) =
            (PublicKeyComponents::<Vec<u8>>::from(self.key.public_key()), self.published.clone());
        let key = json!({ "kty": "RSA", "n": encoded(public.n), "e": encoded(public.e) });
        let keys = move || {
            let (id, fetches) = &mut *published.lock().unwrap();
            *fetches += 1;
            std::future::ready(Json(
                json!({ "keys": [{ "kty": "unheard of" }, with(key.clone(), json!({ "kid": id }))] }),
            ))
        };
        Router::new()
            .route("/.well-known/openid-configuration", get(Json(configuration)))
            .route("/keys", get(keys))
    }

    fn token(&self, world: &World, header: Value, claims: Value) -> String {
        let usual = json!({ "iss": self.url, "aud": "android", "sub": "ana", "exp": world.app().now().seconds() + 600 });
        let parts = [with(json!({ "alg": "RS256", "kid": "first" }), header), with(usual, claims)];
        let (signed, mut signature) = (
            parts.map(|part| encoded(part.to_string())).join("."),
            vec![0; self.key.public_modulus_len()],
        );
        self.key
            .sign(&RSA_PKCS1_SHA256, &SystemRandom::new(), signed.as_bytes(), &mut signature)
            .unwrap();
        format!("{signed}.{}", encoded(signature))
    }

    fn token_of(&self, world: &World, subject: &str) -> String {
        self.token(world, json!({}), json!({ "sub": subject }))
    }
}

fn showing(token: &str) -> Value {
    json!({ "provider": "corp", "idToken": token })
}

async fn sign_in(world: &World, token: &str) -> Answer {
    world.post("/api/auth/oidc", showing(token)).await
}

#[test]
fn only_a_current_token_of_the_issuer_for_this_game_signs_in() {
    Issuer::run(async |world, issuer| {
        let good = issuer.token_of(world, "ana");
        let stranger = Issuer {
            url: issuer.url.clone(),
            key: KeyPair::generate(KeySize::Rsa2048).unwrap(),
            published: Arc::default(),
        };
        let unsigned = issuer.token(world, json!({ "alg": "none" }), json!({}));
        let (rows, now) = (world.rows().await.len(), world.app().now().seconds());
        let wrong_claims = [
            json!({ "iss": "https://accounts.google.com" }),
            json!({ "iss": null }),
            json!({ "aud": "another game" }),
            json!({ "aud": null }),
            json!({ "exp": now - 1 }),
            json!({ "exp": null }),
            json!({ "nbf": now + 500 }),
            json!({ "sub": "" }),
        ];
        let forged = [
            unsigned[..=unsigned.rfind('.').unwrap()].to_owned(),
            unsigned,
            issuer.token(world, json!({ "alg": "HS256" }), json!({})),
            issuer.token(world, json!({ "kid": "made up" }), json!({})),
            stranger.token_of(world, "ana"),
            String::new(),
        ];
        for token in
            wrong_claims.map(|claims| issuer.token(world, json!({}), claims)).iter().chain(&forged)
        {
            sign_in(world, token).await.refused(401, "INVALID_CREDENTIALS");
        }
        world
            .post("/api/auth/oidc", json!({ "provider": "apple", "idToken": good }))
            .await
            .refused(422, "INVALID_FIELD");
        assert_eq!(world.rows().await.len(), rows);

        let ana = sign_in(world, &good).await.ok()["playerId"].clone();
        assert_eq!(
            sign_in(world, &issuer.token(world, json!({}), json!({ "aud": ["web"] }))).await.ok()["playerId"],
            ana
        );
        assert_eq!(issuer.published.lock().unwrap().1, 1, "its keys are cached");

        issuer.published.lock().unwrap().0 = "second";
        world.advance(61).await;
        assert_eq!(
            sign_in(world, &issuer.token(world, json!({ "kid": "second" }), json!({}))).await.ok()
                ["playerId"],
            ana
        );
        sign_in(world, &good).await.refused(401, "INVALID_CREDENTIALS");
    });
}

#[test]
fn an_identity_links_to_one_account_and_a_stranger_who_linked_an_address_does_not_stay_in() {
    Issuer::run(async |world, issuer| {
        let (guest, member, token) =
            (world.guest("phone").await, world.register().await, issuer.token_of(world, "ana"));
        for _ in 0..2 {
            assert_eq!(
                guest.post("/api/me/identities", showing(&token)).await.ok()["identities"],
                json!(["guest", "corp"])
            );
        }
        assert_eq!(sign_in(world, &token).await.ok()["playerId"], guest.id);
        world
            .guest("tablet")
            .await
            .post("/api/me/identities", showing(&token))
            .await
            .refused(409, "IDENTITY_TAKEN");

        let own = showing(&issuer.token_of(world, "bia"));
        member.post("/api/me/identities", own.clone()).await.refused(422, "INVALID_FIELD");
        member
            .post("/api/me/identities", with(own, json!({ "currentPassword": PASSWORD })))
            .await
            .ok();

        guest
            .post(
                "/api/me/identities",
                json!({ "email": "victim@example.com", "password": PASSWORD }),
            )
            .await
            .ok();
        world.post("/api/auth/password-reset", json!({ "email": "victim@example.com" })).await.ok();
        let reset = json!({ "token": world.mailed_token("victim@example.com").await, "password": "the victim's own" });
        world.post("/api/auth/password-reset/confirm", reset).await.ok();
        sign_in(world, &token).await.refused(401, "INVALID_CREDENTIALS");
    });
}
