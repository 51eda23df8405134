//! Calling the API as a user's program would.

use std::{ops::Deref, sync::LazyLock};

use forja::dev::ADMIN_EMAIL;
use reqwest::{Method, RequestBuilder, header::HeaderMap};
use serde_json::{Value, json};
use totp_rs::Totp;

use crate::ADMIN_PASSWORD;

pub const PASSWORD: &str = "correct horse battery";

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Value,
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> reqwest::Result<Self> {
        let response = request.send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await?;
        Ok(Self { status, headers, body: serde_json::from_str(&text).unwrap_or(json!(text)) })
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert!((200..300).contains(&self.status), "{} {}", self.status, self.body);
        self.body
    }

    /// Asserts the status and code of a problem, and returns its detail.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> &str {
        assert_eq!(
            (self.status, self.body["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.body
        );
        assert_eq!(self.headers["content-type"], "application/problem+json");
        self.body["detail"].as_str().unwrap()
    }
}

#[derive(Clone)]
pub struct Api {
    pub url: String,
    http: reqwest::Client,
    token: Option<String>,
    idempotency_key: Option<String>,
}

impl Api {
    pub fn at(url: String) -> Self {
        static HTTP: LazyLock<reqwest::Client> =
            // Without a pool, since each test has its own runtime and a connection dies with it.
            LazyLock::new(|| {
                reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap()
            });
        Self { url, http: HTTP.clone(), token: None, idempotency_key: None }
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self.clone() }
    }

    pub fn with_key(&self, key: &str) -> Self {
        Self { idempotency_key: Some(key.to_owned()), ..self.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let mut request = self.http.request(method, format!("{}{path}", self.url));
        if let Some(token) = &self.token {
            request = request.bearer_auth(token);
        }
        if let Some(key) = &self.idempotency_key {
            request = request.header("idempotency-key", key);
        }
        request
    }

    pub async fn send(&self, method: Method, path: &str, body: impl Into<reqwest::Body>) -> Answer {
        Answer::to(self.request(method, path).body(body)).await.unwrap()
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.send(Method::GET, path, "").await
    }

    pub async fn delete(&self, path: &str) -> Answer {
        self.send(Method::DELETE, path, "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.send(Method::POST, path, body.to_string()).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Answer {
        self.send(Method::PUT, path, body.to_string()).await
    }

    /// Every element of `field`, over all the pages of a list.
    pub async fn list(&self, path_and_query: &str, field: &str) -> Vec<Value> {
        let (mut all, mut cursor) = (Vec::new(), String::new());
        loop {
            let page = self.get(&format!("{path_and_query}&cursor={cursor}")).await.ok();
            all.extend(page[field].as_array().unwrap().clone());
            let Some(next) = page["nextCursor"].as_str() else { return all };
            cursor = next.to_owned();
        }
    }

    /// Under a new idempotency key, unless this client has one. `side` is `server` or `admin`.
    pub async fn transact(&self, side: &str, player: &User, mut body: Value) -> Answer {
        body["reason"] = json!("a match");
        let key = self.idempotency_key.clone().unwrap_or_else(|| rand::random::<u64>().to_string());
        self.with_key(&key)
            .post(&format!("/api/{side}/players/{}/transactions", player.id), body)
            .await
    }

    pub async fn try_log_in(&self, email: &str, password: &str) -> Answer {
        self.post("/api/auth/login", json!({ "email": email, "password": password })).await
    }

    pub async fn log_in(&self, email: &str, password: &str) -> User {
        self.user(email, self.try_log_in(email, password).await.ok())
    }

    pub async fn admin(&self) -> User {
        self.log_in(ADMIN_EMAIL, ADMIN_PASSWORD).await
    }

    /// The owner of a stack, who has to enrol before doing anything. It works once.
    pub async fn enrolled_admin(&self) -> User {
        self.admin()
            .await
            .enrol(ADMIN_PASSWORD, jiff::Timestamp::now().as_second().cast_unsigned())
            .await
            .0
    }

    pub async fn register(&self) -> User {
        self.register_born("1990-05-17").await
    }

    pub async fn register_born(&self, birth_date: &str) -> User {
        let email = format!("{}@example.com", rand::random::<u64>());
        let body = json!({ "email": email, "password": PASSWORD, "displayName": "Player", "birthDate": birth_date });
        self.user(&email, self.post("/api/auth/register", body).await.ok())
    }

    pub async fn guest(&self, secret: &str) -> User {
        self.user(
            "",
            self.post("/api/auth/guest", json!({ "deviceSecret": format!("{secret:>32}") }))
                .await
                .ok(),
        )
    }

    pub fn user(&self, email: &str, session: Value) -> User {
        let [id, token] =
            ["playerId", "token"].map(|field| session[field].as_str().unwrap().to_owned());
        User { api: self.with_token(&token), id, token, email: email.to_owned(), session }
    }
}

pub struct User {
    api: Api,
    pub id: String,
    pub token: String,
    pub email: String,
    pub session: Value,
}

impl Deref for User {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}

impl User {
    pub async fn grant(&self, to: &User, mut gift: Value) -> Answer {
        gift["reason"] = json!("a test");
        self.post(&format!("/api/admin/players/{}/grant", to.id), gift).await
    }

    /// A staff act that takes only a reason. `route` is under `/api/admin`.
    pub async fn act(&self, route: &str) -> Answer {
        self.post(&format!("/api/admin/{route}"), json!({ "reason": "looked into it" })).await
    }

    pub async fn write_to(&self, other: &User, text: &str) -> Answer {
        self.post("/api/messages", json!({ "toPlayerId": other.id, "text": text })).await
    }

    /// Grants copies, and returns their ids.
    pub async fn give(&self, to: &User, item: &str, quantity: usize) -> Vec<Value> {
        let granted = self
            .grant(to, json!({ "items": [{ "itemId": item, "quantity": quantity }] }))
            .await
            .ok();
        granted["items"].as_array().unwrap().iter().map(|copy| copy["id"].clone()).collect()
    }

    /// The same account with a second factor, as staff need on AWS, and what makes its codes.
    pub async fn enrol(&self, password: &str, now: u64) -> (Self, Totp) {
        let secret = self.post("/api/auth/totp", json!({ "password": password })).await.ok();
        let totp = Totp::from_url(secret["otpauthUrl"].as_str().unwrap()).unwrap();
        let session = self
            .post("/api/auth/totp/confirm", json!({ "code": totp.generate(now).to_string() }))
            .await
            .ok();
        (self.user(&self.email, session), totp)
    }

    pub async fn own_currency(&self, id: &str) -> u64 {
        self.get("/api/me").await.ok()["wallet"]["currencies"][id].as_u64().unwrap()
    }

    pub async fn wallet(&self, currency: &str) -> u64 {
        self.get("/api/me").await.ok()["wallet"][currency].as_u64().unwrap()
    }

    /// How many of a stacking item are in the pouch.
    pub async fn stack(&self, item: &str) -> u64 {
        let inventory = self.get("/api/inventory").await.ok();
        let stack =
            inventory["pouch"].as_array().unwrap().iter().find(|stack| stack["itemId"] == item);
        stack.map_or(0, |stack| stack["quantity"].as_u64().unwrap())
    }

    pub async fn camp(&self) -> Value {
        self.get("/api/camp").await.ok()
    }

    pub async fn bag(&self) -> Vec<Value> {
        self.get("/api/inventory").await.ok()["bag"].as_array().unwrap().clone()
    }

    /// All that a refused request must leave as it was.
    pub async fn state(&self) -> [Value; 3] {
        [
            self.get("/api/me").await.ok(),
            self.get("/api/inventory").await.ok(),
            self.get("/api/ledger").await.ok(),
        ]
    }
}
