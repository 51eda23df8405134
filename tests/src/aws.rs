//! A stack as a deployment leaves it, on loopback: the table, a stand-in for Parameter Store, and
//! `forja setup` run against both.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, Mutex},
};

use axum::{Router, body::Bytes, extract::State, http::StatusCode};
use forja::{
    dev::{
        ADMIN_EMAIL, DataDir, Engine, LocalQueues, STACK, embedded_sqs, listen, local_aws,
        sandbox_settings, serve,
    },
    stack::Stack,
};
use forja_api::App;
use forja_context::Context;
use forja_game::GAME;
use forja_keys::{Purpose, ssm};
use forja_sandbox::WEBHOOK_SECRET;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    ADMIN_PASSWORD, Api, User, all_routes,
    engines::{Endpoint, Service},
    forja, isolated,
    proxy::Proxy,
    spawn_server,
};

type Parameters = Arc<Mutex<BTreeMap<String, Value>>>;

pub struct LocalAws {
    pub dynamodb_url: String,
    pub parameters: Parameters,
    ssm_url: String,
    sqs: LocalQueues,
    folder: TempDir,
}

impl LocalAws {
    pub async fn start() -> Self {
        let (folder, parameters) = (TempDir::new().unwrap(), Parameters::default());
        let dynamodb_url = Engine::start(&DataDir::table_in(folder.path())).await.unwrap().url;
        let ssm_url =
            spawn_server(Router::new().fallback(parameter_store).with_state(parameters.clone()))
                .await;
        Self {
            dynamodb_url,
            parameters,
            ssm_url,
            sqs: LocalQueues::create(&embedded_sqs().await.unwrap(), STACK).await.unwrap(),
            folder,
        }
    }

    pub fn table_file(&self) -> PathBuf {
        DataDir::table_in(self.folder.path())
    }

    /// The URL of a new engine on the same table.
    pub async fn reopen_table(&self) -> String {
        Engine::start(&self.table_file()).await.unwrap().url
    }

    fn endpoints(&self) -> [(&str, &str); 4] {
        // The general one too, so that no service can fall back on its real address.
        [
            ("AWS_ENDPOINT_URL", &self.ssm_url),
            ("AWS_ENDPOINT_URL_SQS", &self.sqs.url),
            ("AWS_ENDPOINT_URL_SSM", &self.ssm_url),
            ("AWS_ENDPOINT_URL_DYNAMODB", &self.dynamodb_url),
        ]
    }

    pub fn table_proxy(&self) -> Proxy {
        Proxy::before(Endpoint::embedded(Service::DynamoDb, &self.dynamodb_url))
    }

    pub fn queue_proxy(&self) -> Proxy {
        Proxy::before(Endpoint::embedded(Service::Sqs, &self.sqs.url))
    }

    pub fn forja(&self, arguments: &[&str]) -> (i32, String) {
        self.forja_with(arguments, &[("FORJA_ADMIN_PASSWORD", ADMIN_PASSWORD)])
    }

    pub fn forja_with(&self, arguments: &[&str], environment: &[(&str, &str)]) -> (i32, String) {
        let environment = [&self.endpoints()[..], environment].concat();
        forja(&[arguments, &["--stack", STACK]].concat(), &environment)
    }

    /// Runs `forja setup`, and serves every route with the settings of a deployment.
    pub async fn set_up(&self) -> Api {
        let (code, output) = self.forja(&["setup", "--admin-email", ADMIN_EMAIL]);
        assert_eq!(code, 0, "{output}");
        self.serve(&self.dynamodb_url).await
    }

    pub async fn app(&self, dynamodb_url: &str) -> App {
        let stack = Stack { name: STACK.to_owned(), aws: local_aws(dynamodb_url) };
        let purposes = [Purpose::GENERATED, &[Purpose::MercadoPago, Purpose::Webhooks]].concat();
        let keys =
            ssm::read(&local_aws(&self.ssm_url), &stack.keys_path(), &purposes).await.unwrap();
        Context::new(stack.store(&GAME, keys), Some(self.sqs.settings()))
    }

    pub async fn routes(&self, dynamodb_url: &str) -> Router {
        forja_api::service(all_routes(), self.app(dynamodb_url).await)
    }

    pub async fn serve(&self, dynamodb_url: &str) -> Api {
        Api::at(spawn_server(self.routes(dynamodb_url).await).await)
    }

    /// Supplies the Mercado Pago secrets as an operator would, and returns the API and the sandbox.
    pub async fn go_live(&self) -> (Api, Api) {
        let [(for_api, api), (for_sandbox, sandbox)] =
            [listen(0).await.unwrap(), listen(0).await.unwrap()];
        for (purpose, value) in [
            (Purpose::MercadoPago, sandbox_settings(&api, &sandbox)),
            (Purpose::Webhooks, format!("another, {WEBHOOK_SECRET}")),
        ] {
            let name = format!("/forja/{STACK}/{}", purpose.name());
            self.parameters
                .lock()
                .unwrap()
                .insert(name.clone(), json!({ "Name": name, "Value": value }));
        }
        let settings = forja_sandbox::Settings {
            url: sandbox.clone(),
            redirect_uri: format!("{api}/api/mercadopago/callback"),
            file: None,
            clock: Arc::new(|| forja_store::system_clock()().instant()),
        };
        tokio::spawn(serve(for_sandbox, forja_sandbox::router(settings).unwrap()));
        tokio::spawn(serve(for_api, self.routes(&self.dynamodb_url).await));
        (Api::at(api), Api::at(sandbox))
    }

    /// Also opens the market, and stops asking for confirmed ages and addresses.
    pub async fn switch_games_on(admin: &User) {
        admin
            .put(
                "/api/admin/switches",
                json!({ "reason": "a trial", "upgrades": true, "slot": true, "paused": [],
                    "requireConfirmedAge": false, "requireConfirmedEmail": false }),
            )
            .await
            .ok();
    }

    /// Switches the games on, and registers a player who may bet.
    pub async fn bettor(api: &Api, admin: &User) -> User {
        Self::switch_games_on(admin).await;
        let player = api.register().await;
        player
            .put("/api/me/limits", json!({ "dailyLossCents": 1_000_000, "dailyMinutes": 600 }))
            .await
            .ok();
        player
    }

    /// A command with the environment that Lambda and the template give a function.
    pub fn lambda(&self, program: &Path, name: &str, runtime_api: &str) -> Command {
        let mut command = isolated(program);
        command.envs(self.endpoints()).envs([
            ("AWS_LAMBDA_RUNTIME_API", runtime_api),
            ("AWS_LAMBDA_FUNCTION_NAME", name),
            ("AWS_LAMBDA_FUNCTION_MEMORY_SIZE", "256"),
            ("AWS_LAMBDA_FUNCTION_VERSION", "$LATEST"),
            ("FORJA_TABLE", &forja::stack::table_name(STACK)),
            ("FORJA_QUEUE_PREFIX", &self.sqs.url_prefix),
            ("FORJA_KEYS_PATH", &format!("/forja/{STACK}")),
        ]);
        command
    }
}

/// `GetParameters` and `PutParameter`, told apart by what they carry.
async fn parameter_store(
    State(parameters): State<Parameters>,
    body: Bytes,
) -> (StatusCode, String) {
    let request: Value = serde_json::from_slice(&body).unwrap();
    let mut parameters = parameters.lock().unwrap();
    if let Some(names) = request["Names"].as_array() {
        assert_eq!(request["WithDecryption"], true);
        let found: Vec<_> =
            names.iter().filter_map(|name| parameters.get(name.as_str()?)).collect();
        return (StatusCode::OK, json!({ "Parameters": found }).to_string());
    }
    let name = request["Name"].as_str().unwrap().to_owned();
    if parameters.contains_key(&name) && request["Overwrite"] != true {
        return (
            StatusCode::BAD_REQUEST,
            json!({ "__type": "ParameterAlreadyExists" }).to_string(),
        );
    }
    parameters.insert(
        name,
        json!({ "Name": request["Name"], "Type": request["Type"], "Value": request["Value"] }),
    );
    (StatusCode::OK, json!({ "Version": 1 }).to_string())
}
