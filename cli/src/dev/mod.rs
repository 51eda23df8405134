//! `forja dev`: every function in one process, with an embedded DynamoDB and SQS, beside a sandbox for Mercado Pago.

mod accounts;
pub mod ads;
mod backend;
mod clock;
mod content;
mod data_dir;
mod engine;
mod gateway;
pub mod identity;
mod mail;
mod queues;
mod web;
mod workers;

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::Context;
use axum::{Router, serve::ListenerExt};
use clap::Args;
use forja_core::game::Game;
use forja_store::Settings;
use secrecy::ExposeSecret;
use tokio::net::TcpListener;

pub use self::{
    accounts::{ADMIN_EMAIL, DEMO_EMAIL, DEMO_PASSWORD},
    backend::{Addresses, Backend, Choices, sandbox_settings},
    data_dir::DataDir,
    engine::{Engine, embedded, local_aws, table_definition},
    queues::{LocalQueues, embedded_sqs},
    workers::{Stream, Workers},
};
pub(crate) use self::{data_dir::write_whole, workers::unindexed_entries};
use crate::{Program, setup, stack};

pub const DEFAULT_DATA_DIR: &str = ".forja";
/// The stack that the local table is named after.
pub const STACK: &str = "forja-local";

#[derive(Args)]
pub struct Options {
    /// On 127.0.0.1; 0 picks a free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// For the Mercado Pago sandbox. The one after --port when left out
    #[arg(long)]
    sandbox_port: Option<u16>,
    /// Where the table and keys are kept. Each running backend needs its own
    #[arg(long, default_value = DEFAULT_DATA_DIR)]
    data_dir: PathBuf,
    /// Run with a production stack's defaults and safeguards
    #[arg(long)]
    strict: bool,
    /// A content file to play in place of the starter game. It is published again whenever it has changed
    #[arg(long)]
    content: Option<PathBuf>,
    /// Whose OpenID tokens sign players in, as in google:CLIENT_ID,name:AUDIENCE@https://issuer
    #[arg(long, env = forja_account::oidc::SETTING, default_value = "", hide_default_value = true)]
    oidc_providers: String,
    /// Your AdSense publisher id, which switches rewarded ads on the web on
    #[arg(long, env = forja_ads::web::SETTING, default_value = "", hide_default_value = true)]
    web_ads_publisher_id: String,
}

pub fn table_name() -> String {
    stack::table_name(STACK)
}

pub fn settings(game: &'static Game) -> Settings {
    // Only this process publishes, and it sees its own publications at once.
    Settings {
        game,
        table: table_name(),
        content_max_age: Duration::MAX,
        is_strict: false,
        is_local: true,
        web_url: String::new(),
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
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    // Given the router itself, axum would build all its routes again for each connection.
    axum::serve(listener, router.into_make_service()).await
}

pub async fn run(program: Program, options: Options) -> anyhow::Result<()> {
    forja_api::logging::start();
    let (listener, url) = listen(options.port).await.context("choose another port with --port")?;
    let data = DataDir::claim(&options.data_dir)?;
    let next_port = if options.port == 0 { 0 } else { options.port.wrapping_add(1) };
    let (sandbox_listener, sandbox_url) = listen(options.sandbox_port.unwrap_or(next_port))
        .await
        .context("choose another port with --sandbox-port")?;
    let (admin_password, shown_password) = match setup::given_admin_password() {
        Some(given) => (given, "the one in FORJA_ADMIN_PASSWORD".to_owned()),
        None => {
            let generated = data.secret("admin-password", setup::generate_password)?;
            (generated.clone(), generated.expose_secret().to_owned())
        }
    };
    let (database, stream) = engine::in_process(&DataDir::table_in(&options.data_dir))?;
    let addresses = Addresses {
        api: url.clone(),
        sandbox: sandbox_url.clone(),
        database: Arc::new(database),
        sqs: embedded_sqs().await?,
        stack: STACK.to_owned(),
    };
    let backend = Backend::start(
        program,
        Box::new(stream),
        addresses,
        &data,
        &admin_password,
        Choices {
            is_strict: options.strict,
            content: options.content.clone(),
            oidc_providers: options.oidc_providers,
            web_ads_publisher_id: options.web_ads_publisher_id,
        },
    )
    .await?;
    let sandbox = backend.sandbox(&data).context("reading the sandbox's file")?;
    tokio::spawn(backend.workers.clone().keep_schedule());

    let folder = options.data_dir.display();
    let has_the_starter_game = accounts::has_the_starter_game(&backend.app).await?;
    let suggestion = if has_the_starter_game {
        format!(
            r#"
Try it: log in, then stake a sword for a better one.

  TOKEN=$(curl -s {url}/api/auth/login -d '{{"email":"{DEMO_EMAIL}","password":"{DEMO_PASSWORD}"}}' | jq -r .token)
  curl -s {url}/api/upgrades -H "Authorization: Bearer $TOKEN" -d '{{"fromItemId":"espada-ferro","toItemId":"lamina-capitao"}}'
"#
        )
    } else {
        String::new()
    };
    println!(
        r#"Forja is running at {url}

  API docs  {url}/docs/
  Pix       {sandbox_url} (a Mercado Pago sandbox, where you pay by hand)
  Player    {DEMO_EMAIL}, password {DEMO_PASSWORD}
  Admin     {ADMIN_EMAIL}, password {shown_password}
  Data      {folder} (delete it to start afresh)
{suggestion}
Ctrl-C stops it. Requests are logged below.
"#
    );
    if options.strict {
        println!(
            "Strict: as on AWS, betting is off, the market is paused, and staff need a second factor."
        );
        println!("E-mails, with their confirmation links, are at {url}/_dev/mail\n");
    }
    // No shutdown step is needed: an acknowledged write is already on disk.
    tokio::try_join!(serve(listener, backend.router()), serve(sandbox_listener, sandbox))?;
    Ok(())
}
