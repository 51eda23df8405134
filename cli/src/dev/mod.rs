//! `forja dev`: every function in one process, talking through the real AWS SDK to an embedded
//! DynamoDB.

mod accounts;
mod clock;
mod data_dir;
mod engine;
mod gateway;

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::Context;
use axum::{Router, serve::ListenerExt};
use clap::Args;
use forja_api::App;
use forja_core::gate::Switches;
use forja_store::{Settings, Store};
use secrecy::{ExposeSecret, SecretString};
use tokio::net::TcpListener;

use self::clock::MovableClock;
pub use self::{
    accounts::{ADMIN_EMAIL, DEMO_EMAIL, DEMO_PASSWORD},
    data_dir::DataDir,
    engine::{Engine, local_aws},
};
use crate::{setup, stack};

pub const DEFAULT_DATA_DIR: &str = ".forja";
/// The stack that the local table is named after.
pub const STACK: &str = "forja-local";

#[derive(Args)]
pub struct Options {
    /// On 127.0.0.1; 0 picks a free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Reserved for the Mercado Pago sandbox; nothing listens there yet
    #[arg(long, default_value_t = 8081)]
    sandbox_port: u16,
    /// Where the table and keys are kept. Each running backend needs its own
    #[arg(long, default_value = DEFAULT_DATA_DIR)]
    data_dir: PathBuf,
}

pub fn settings() -> Settings {
    // Only this process publishes, and it sees its own publications at once.
    Settings {
        table: stack::table_name(STACK),
        content_max_age: Duration::MAX,
        require_limits: false,
    }
}

pub struct Backend {
    pub app: App,
    pub router: Router,
}

impl Backend {
    /// Gives the table behind `dynamodb_url` whatever it still lacks, and builds the routes on it.
    pub async fn start(
        dynamodb_url: &str,
        data: &DataDir,
        admin_password: &SecretString,
    ) -> anyhow::Result<Self> {
        let clock = Arc::new(MovableClock::kept_in(data.file("clock"))?);
        let app = Arc::new(Store::new(
            &local_aws(dynamodb_url),
            settings(),
            data.keys()?,
            clock.clone().into_clock(),
        ));
        if !setup::has_content(&app).await? {
            setup::publish_starter_content(
                &app,
                Switches { upgrades: true, ..Switches::default() },
            )
            .await?;
        }
        tokio::try_join!(
            accounts::ensure_admin(&app, admin_password),
            accounts::ensure_demo_player(&app)
        )?;
        Ok(Self { router: gateway::router(app.clone(), clock), app })
    }
}

pub async fn listen(port: u16) -> anyhow::Result<(TcpListener, String)> {
    let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    let listener = TcpListener::bind(address)
        .await
        .with_context(|| format!("could not listen on {address}"))?;
    let url = format!("http://{}", listener.local_addr()?);
    Ok((listener, url))
}

pub async fn serve(listener: TcpListener, router: Router) -> std::io::Result<()> {
    axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), router).await
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    forja_api::logging::start();
    let (listener, url) = listen(options.port).await.context("choose another port with --port")?;
    let data = DataDir::claim(&options.data_dir)?;
    let (admin_password, shown_password) = match setup::given_admin_password() {
        Some(given) => (given, "the one in FORJA_ADMIN_PASSWORD".to_owned()),
        None => {
            let generated = data.secret("admin-password", setup::generate_password)?;
            (generated.clone(), generated.expose_secret().to_owned())
        }
    };
    let engine = Engine::start(&DataDir::table_in(&options.data_dir)).await?;
    let backend = Backend::start(&engine.url, &data, &admin_password).await?;

    let folder = options.data_dir.display();
    println!(
        r#"Forja is running at {url}

  API docs  {url}/docs/
  Player    {DEMO_EMAIL}, password {DEMO_PASSWORD}
  Admin     {ADMIN_EMAIL}, password {shown_password}
  Data      {folder} (delete it to start afresh)

Try it: log in, then stake a sword for a better one.

  TOKEN=$(curl -s {url}/api/auth/login -d '{{"email":"{DEMO_EMAIL}","password":"{DEMO_PASSWORD}"}}' | jq -r .token)
  curl -s {url}/api/upgrades -H "Authorization: Bearer $TOKEN" -d '{{"fromItemId":"espada-ferro","toItemId":"lamina-capitao"}}'

Ctrl-C stops it. Requests are logged below.
"#
    );
    // No shutdown step is needed: an acknowledged write is already on disk.
    Ok(serve(listener, backend.router).await?)
}
