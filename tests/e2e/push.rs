//! Push, against receivers on loopback.

use std::sync::{Arc, Mutex};

use aws_lc_rs::{
    encoding::AsDer,
    rsa::{KeyPair, KeySize},
    signature::{
        ECDSA_P256_SHA256_FIXED, KeyPair as _, RSA_PKCS1_2048_8192_SHA256, UnparsedPublicKey,
        VerificationAlgorithm,
    },
};
use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::{HeaderMap, StatusCode, Uri},
};
use base64::{
    Engine,
    prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD},
};
use forja_core::notice::Notice;
use forja_game::GAME;
use forja_tests::{Answer, User, World, spawn_server};
use serde_json::{Value, json};
use web_push_native::p256::{SecretKey, elliptic_curve::sec1::ToEncodedPoint};

use crate::{SWORD, text};

const PUSH: &str = "/api/notifications/push";
const AUTH: [u8; 16] = [9; 16];

type Calls = Arc<Mutex<Vec<(String, HeaderMap, Bytes)>>>;

async fn receive(
    State(calls): State<Calls>,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> (StatusCode, String) {
    let status = match uri.path() {
        "/gone" => StatusCode::GONE,
        "/broken" => StatusCode::INTERNAL_SERVER_ERROR,
        "/silent" => std::future::pending().await,
        _ if String::from_utf8_lossy(&body).contains("uninstalled") => StatusCode::NOT_FOUND,
        _ => StatusCode::OK,
    };
    calls.lock().unwrap().push((uri.path().to_owned(), headers, body));
    (status, json!({ "access_token": "granted", "expires_in": 3600 }).to_string())
}

async fn receiver() -> (String, Calls) {
    let calls = Calls::default();
    (spawn_server(Router::new().fallback(receive).with_state(calls.clone())).await, calls)
}

fn device_key() -> SecretKey {
    SecretKey::from_slice(&[7; 32]).unwrap()
}

async fn subscribe(player: &User, endpoint: &str) -> Answer {
    let keys = json!({ "p256dh": BASE64_URL_SAFE_NO_PAD.encode(device_key().public_key().to_encoded_point(false)), "auth": BASE64_URL_SAFE_NO_PAD.encode(AUTH) });
    player
        .post(
            PUSH,
            json!({ "webPush": { "endpoint": endpoint, "expirationTime": null, "keys": keys } }),
        )
        .await
}

fn signed_claims(token: &str, algorithm: &'static dyn VerificationAlgorithm, key: &[u8]) -> Value {
    let (signed, signature) = token.rsplit_once('.').unwrap();
    UnparsedPublicKey::new(algorithm, key)
        .verify(signed.as_bytes(), &BASE64_URL_SAFE_NO_PAD.decode(signature).unwrap())
        .unwrap();
    serde_json::from_slice(
        &BASE64_URL_SAFE_NO_PAD.decode(signed.split_once('.').unwrap().1).unwrap(),
    )
    .unwrap()
}

#[test]
fn a_sale_is_pushed_encrypted_and_signed_whatever_other_devices_do() {
    World::run(async |world| {
        let (url, calls) = receiver().await;
        let (seller, copies) =
            world.seller(json!({ "diamonds": 50, "items": [{ "itemId": SWORD }] })).await;
        for path in ["phone", "phone", "gone", "broken", "silent"] {
            subscribe(&seller, &format!("{url}/{path}")).await.ok();
        }
        let buyer = world.register().await;
        world.pay(&buyer.buy(&seller.offer(&copies[0], 1234).await.ok()).await.ok()).await;
        assert_eq!((buyer.bag().await.len(), seller.notices().await), (1, vec![json!("itemSold")]));
        assert_eq!(world.admin.get("/api/admin/queues/dead-letters").await.ok()["events"], 0);

        let status = seller.get(PUSH).await.ok();
        assert_eq!(
            status["subscriptionIds"].as_array().unwrap().len(),
            3,
            "the dead one is dropped"
        );
        let calls = calls.lock().unwrap().clone();
        let [(_, headers, body)] =
            &Vec::from_iter(calls.iter().filter(|(path, ..)| path == "/phone"))[..]
        else {
            panic!("{calls:?}")
        };
        let message: Value = serde_json::from_slice(
            &web_push_native::decrypt(body.to_vec(), &device_key(), &AUTH.into()).unwrap(),
        )
        .unwrap();
        assert_eq!(
            (&message["kind"], &message["amountCents"], &headers["content-encoding"]),
            (&json!("itemSold"), &json!(1234), &"aes128gcm".parse().unwrap())
        );
        let (token, key) = headers["authorization"]
            .to_str()
            .unwrap()
            .strip_prefix("vapid t=")
            .unwrap()
            .split_once(", k=")
            .unwrap();
        assert_eq!(key, text(&status["applicationServerKey"]));
        assert_eq!(
            signed_claims(
                token,
                &ECDSA_P256_SHA256_FIXED,
                &BASE64_URL_SAFE_NO_PAD.decode(key).unwrap()
            )["aud"],
            url
        );
    });
}

#[test]
fn only_a_push_service_can_be_subscribed() {
    World::run(async |world| {
        let player = world.register().await;
        for endpoint in [
            "https://example.invalid/x",
            "https://fcm.googleapis.com.example.invalid/",
            "https://notpush.apple.com/",
            "http://fcm.googleapis.com/",
            "file:///x",
            "",
        ] {
            subscribe(&player, endpoint).await.refused(422, "INVALID_FIELD");
        }
        let id = subscribe(&player, "https://updates.push.services.mozilla.com/wpush/v2/x")
            .await
            .ok()["id"]
            .clone();
        player.delete(&format!("{PUSH}/{}", text(&id))).await.ok();
        assert_eq!(player.get(PUSH).await.ok()["subscriptionIds"], json!([]));
    });
}

#[test]
fn fcm_gets_one_access_token_and_drops_an_uninstalled_app() {
    World::run(async |world| {
        let ((url, calls), key) = (receiver().await, KeyPair::generate(KeySize::Rsa2048).unwrap());
        let pem = ["BEGIN", "END"]
            .map(|edge| format!("-----{edge} PRIVATE KEY-----"))
            .join(&format!("\n{}\n", BASE64_STANDARD.encode(key.as_der().unwrap().as_ref())));
        let account = json!({ "project_id": "game", "client_email": "push@example.com", "private_key": pem, "token_uri": format!("{url}/token"), "api_url": url });
        std::fs::write(world.folder().join("fcm.key"), account.to_string()).unwrap();
        let player = world.register().await;
        for token in ["installed", "uninstalled"] {
            player.post(PUSH, json!({ "fcmToken": token })).await.ok();
        }
        let notice = Notice {
            item_name: Some("Espada".to_owned()),
            ..Notice::of(
                *GAME
                    .all(|declared| declared.notices)
                    .find(|kind| kind.name == "itemSold")
                    .unwrap(),
            )
        }
        .into();
        forja_push::push(&world.another_app(), player.id.parse().unwrap(), &notice).await;

        let calls = calls.lock().unwrap().clone();
        assert!(calls.iter().map(|(path, ..)| path).eq([
            "/token",
            "/v1/projects/game/messages:send",
            "/v1/projects/game/messages:send"
        ]));
        let form = String::from_utf8(calls[0].2.to_vec()).unwrap();
        assert_eq!(
            signed_claims(
                form.split_once("&assertion=").unwrap().1,
                &RSA_PKCS1_2048_8192_SHA256,
                key.public_key().as_ref()
            )["iss"],
            "push@example.com"
        );
        assert_eq!(calls[1].1["authorization"], "Bearer granted");
        assert!(String::from_utf8_lossy(&calls[1].2).contains("Espada was sold"));
        assert_eq!(player.get(PUSH).await.ok()["subscriptionIds"].as_array().unwrap().len(), 1);
    });
}

#[test]
fn chromes_other_host_can_be_subscribed() {
    World::run(async |world| {
        let player = world.register().await;
        subscribe(&player, "https://jmt17.google.com/other/x").await.refused(422, "INVALID_FIELD");
        let id = subscribe(&player, "https://jmt17.google.com/fcm/send/x").await.ok()["id"].take();
        assert_eq!(player.get(PUSH).await.ok()["subscriptionIds"], json!([id]));
        player.delete(&format!("{PUSH}/{}", text(&id))).await.ok();
    });
}
