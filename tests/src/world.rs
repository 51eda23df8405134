use std::{
    ops::Deref,
    panic::{AssertUnwindSafe, resume_unwind},
    path::Path,
    sync::Arc,
};

use axum::{extract::Request, http::StatusCode, middleware, middleware::Next, response::Response};
use base64::{Engine as _, prelude::BASE64_STANDARD};
use forja::{
    dev,
    dev::{Addresses, Backend, Choices, DataDir, Stream, Workers},
};
use forja_api::App;
use forja_core::key::Key;
use forja_store::{
    row::{decode_body, encode_body, unpack},
    table::DynamoDb,
};
use futures::FutureExt;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    ADMIN_PASSWORD, Api, PROGRAM, User, block_on,
    engines::Engines,
    error_codes::UnlistedCodes,
    iam,
    proxy::Proxy,
    spawn_server,
    wire::{body_of, key_attributes, operation_and_signer},
};

/// A local backend of its own, with a [`Proxy`] in front of its table.
pub struct World {
    api: Api,
    pub admin: User,
    pub proxy: Proxy,
    pub queues: Proxy,
    pub sandbox: Api,
    backend: Backend,
    data: DataDir,
    folder: TempDir,
    unlisted: UnlistedCodes,
}

impl Deref for World {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}

impl World {
    /// Runs a test, and then fails it unless both audits are clean, IAM would have allowed it all, and every error
    /// code was one that its operation lists.
    pub fn run(test: impl AsyncFnOnce(&World)) {
        Self::run_in(TempDir::new().unwrap(), test);
    }

    /// The same, on what is in a data folder already.
    pub fn run_in(folder: TempDir, test: impl AsyncFnOnce(&World)) {
        Self::run_with(folder, Choices::default(), test);
    }

    /// As `forja dev --strict`. The admin has a second factor, and cannot log in again.
    pub fn run_strict(test: impl AsyncFnOnce(&World)) {
        Self::run_choosing(Choices { is_strict: true, ..Choices::default() }, test);
    }

    /// On the second game, `examples/mining`.
    pub fn run_mining(test: impl AsyncFnOnce(&World)) {
        Self::run_choosing(
            Choices {
                content: Some(crate::repository("examples/mining/content.toml")),
                ..Choices::default()
            },
            test,
        );
    }

    pub fn run_choosing(choices: Choices, test: impl AsyncFnOnce(&World)) {
        Self::run_with(TempDir::new().unwrap(), choices, test);
    }

    fn run_with(folder: TempDir, choices: Choices, test: impl AsyncFnOnce(&World)) {
        block_on(async {
            let mut engines = Engines::start(folder.path()).await;
            let checked = async {
                let world = Self::start(folder, &mut engines, choices).await;
                test(&world).await;
                world.proxy.heal();
                world.drain().await;
                assert_eq!(world.audit().await, [""; 0]);
                assert_eq!(world.scheduled_audit().await, 0, "{:?}", world.findings().await);
                assert_eq!(world.unlisted.seen(), [].into(), "add them to cli/src/refusals.toml");
                assert_eq!([world.proxy.denials(), world.queues.denials()], [[].into(), [].into()]);
            };
            let outcome = AssertUnwindSafe(checked).catch_unwind().await;
            engines.clean_up().await;
            outcome.unwrap_or_else(|panic| resume_unwind(panic));
        });
    }

    async fn start(folder: TempDir, engines: &mut Engines, choices: Choices) -> Self {
        let is_strict = choices.is_strict;
        let data = DataDir::claim(folder.path()).unwrap();
        let [proxy, queues] =
            [&engines.dynamodb, &engines.sqs].map(|engine| Proxy::before(engine.clone()));
        let [(for_api, api), (for_sandbox, sandbox)] =
            [dev::listen(0).await.unwrap(), dev::listen(0).await.unwrap()];
        let addresses = Addresses {
            api: api.clone(),
            sandbox: sandbox.clone(),
            database: Arc::new(DynamoDb::new(
                &dev::local_aws(&proxy.serve().await),
                forja::stack::table_name(&engines.stack),
            )),
            sqs: queues.serve().await,
            stack: engines.stack.clone(),
        };
        let stream: Box<dyn Stream> = match engines.embedded.take() {
            Some(engine) => Box::new(engine),
            None => Box::new(proxy.clone()),
        };
        let backend =
            Backend::start(PROGRAM, stream, addresses, &data, &ADMIN_PASSWORD.into(), choices)
                .await
                .unwrap();
        let unlisted = UnlistedCodes::default();
        let router = unlisted.watch(backend.router()).layer(middleware::from_fn(guard_mail));
        tokio::spawn(dev::serve(for_api, router));
        tokio::spawn(dev::serve(for_sandbox, backend.sandbox(&data).unwrap()));
        let (api, sandbox) = (Api::at(api), Api::at(sandbox));
        let admin = if is_strict { api.enrolled_admin().await } else { api.admin().await };
        Self { admin, api, proxy, queues, sandbox, backend, data, folder, unlisted }
    }

    /// A client with a new service key.
    pub async fn server(&self, mut key: Value) -> Api {
        (key["name"], key["reason"]) = (json!("match server"), json!("a test"));
        self.with_token(self.admin.post("/api/admin/keys", key).await.ok()["key"].as_str().unwrap())
    }

    /// A second backend on the same table, with caches of its own and the keys as they are now.
    pub async fn another_instance(&self) -> Api {
        Api::at(spawn_server(self.backend.another_instance(&self.data).unwrap()).await)
    }

    pub fn another_app(&self) -> App {
        self.backend.another_app(&self.data).unwrap()
    }

    pub fn app(&self) -> &App {
        &self.backend.app
    }

    pub fn workers(&self) -> &Workers {
        &self.backend.workers
    }

    /// Waits for the queues, without running the sweep as moving the clock does.
    pub async fn drain(&self) {
        self.workers().drain().await.unwrap();
    }

    pub fn sandbox_settings(&self) -> String {
        dev::sandbox_settings(&self.url, &self.sandbox.url)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub async fn audit(&self) -> Vec<String> {
        let report = self.get("/_dev/audit").await.ok();
        let problems: Vec<String> = serde_json::from_value(report["problems"].clone()).unwrap();
        assert_eq!(report["ok"], problems.is_empty());
        problems
    }

    /// Logs all that has been written, and returns how many problems the scheduled audit then finds.
    pub async fn scheduled_audit(&self) -> u64 {
        self.workers().log().await;
        let outcome = dev::identity::run(&forja_auditor::WORKER, self.app(), Value::Null).await;
        outcome.unwrap()["problems"].as_u64().unwrap()
    }

    /// The scheduled audit's latest, newest first.
    pub async fn findings(&self) -> Vec<String> {
        let audited = forja_log::audit::scheduled::Audited::read(self.app()).await.unwrap();
        audited.findings.into_iter().map(|finding| finding.problem).collect()
    }

    pub async fn advance(&self, seconds: u64) {
        self.post("/_dev/clock", json!({ "advanceSeconds": seconds })).await.ok();
    }

    pub async fn player_with(&self, item: &str, quantity: usize) -> (User, Vec<Value>) {
        let player = self.register().await;
        let copies = self.admin.give(&player, item, quantity).await;
        self.drain().await;
        (player, copies)
    }

    pub async fn staff(&self, role: &str) -> User {
        let member = self.register().await;
        self.admin
            .put(
                &format!("/api/admin/staff/{}", member.id),
                json!({ "role": role, "reason": "hired" }),
            )
            .await
            .ok();
        member
    }

    /// The texts of the e-mails that an address has been sent, oldest first.
    pub async fn mail_to(&self, address: &str) -> Vec<String> {
        let inbox = self.get("/_dev/mail").await.ok();
        let sent =
            inbox["messages"].as_array().unwrap().iter().filter(|message| message["to"] == address);
        sent.map(|message| message["text"].as_str().unwrap().to_owned()).collect()
    }

    /// The token in the latest link that an address has been sent.
    pub async fn mailed_token(&self, address: &str) -> String {
        self.mail_to(address).await.pop().unwrap().split_once("token=").unwrap().1.trim().to_owned()
    }

    pub async fn switch(&self, mut switches: Value) {
        switches["reason"] = json!("a test");
        self.admin.put("/api/admin/switches", switches).await.ok();
    }

    /// Every row, with its body decoded.
    pub async fn rows(&self) -> Vec<(Value, Vec<u8>)> {
        let (mut rows, mut request) = (Vec::new(), json!({}));
        loop {
            let page = self.on_table("Scan", request).await;
            let decoded = |row: &Value| (row.clone(), unpack(&body_of(row)).unwrap());
            rows.extend(page["Items"].as_array().unwrap().iter().map(decoded));
            let Some(last) = page.get("LastEvaluatedKey") else { return rows };
            request = json!({ "ExclusiveStartKey": last });
        }
    }

    /// Runs `forja` against this backend, as its admin.
    pub async fn forja(&self, arguments: &[&str]) -> (i32, String) {
        let (arguments, url, token) = (
            Vec::from_iter(arguments.iter().map(|word| word.to_string())),
            self.url.clone(),
            self.admin().await.token,
        );
        let run = move || {
            crate::forja(
                &Vec::from_iter(arguments.iter().map(String::as_str)),
                &[("FORJA_URL", &url), ("FORJA_TOKEN", &token)],
            )
        };
        tokio::task::spawn_blocking(run).await.unwrap()
    }

    pub async fn put_items(&self, items: Value) -> Value {
        self.admin.put("/api/admin/catalog/items", json!({ "items": items })).await.ok()
    }

    async fn on_table(&self, operation: &str, mut request: Value) -> Value {
        request["TableName"] = json!(self.app().settings().table);
        self.proxy.engine.ok(operation, &request).await
    }

    pub async fn row(&self, key: &Key) -> Value {
        self.on_table("GetItem", json!({ "Key": key_attributes(key) })).await["Item"].clone()
    }

    pub async fn put_row(&self, row: &Value) {
        self.on_table("PutItem", json!({ "Item": row })).await;
    }

    pub async fn delete_row(&self, key: &Key) {
        self.on_table("DeleteItem", json!({ "Key": key_attributes(key) })).await;
    }

    /// Rewrites a row behind the commit path's back.
    pub async fn tamper<T>(&self, key: &Key, change: impl FnOnce(&mut T))
    where
        T: minicbor::Encode<()> + for<'b> minicbor::Decode<'b, ()>,
    {
        let mut row = self.row(key).await;
        let mut value = decode_body(&body_of(&row)).unwrap();
        change(&mut value);
        row["body"]["B"] = json!(BASE64_STANDARD.encode(encode_body(&value)));
        self.put_row(&row).await;
    }
}

/// Refuses an e-mail as SES would, if the template does not let its function send one.
async fn guard_mail(request: Request, next: Next) -> Result<Response, StatusCode> {
    if request.uri().path().starts_with("/_dev/ses/") {
        let (_, signer) =
            operation_and_signer("", request.headers()["authorization"].to_str().unwrap());
        iam::may_send_mail(signer).then_some(()).ok_or(StatusCode::FORBIDDEN)?;
    }
    Ok(next.run(request).await)
}
