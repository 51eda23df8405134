//! Putting the local backend together.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use axum::Router;
use forja_account::oidc::Providers;
use forja_ads::web::Publisher;
use forja_api::App;
use forja_context::{Context, MailSettings};
use forja_keys::{Key, Keys, Purpose};
use forja_market_store::migration::migrate;
use forja_sandbox as sandbox;
use forja_store::{Settings, Store, table::Database};
use secrecy::{ExposeSecret, SecretString};
use serde_json::json;

use super::{
    DataDir, LocalQueues, Stream, accounts, clock::MovableClock, gateway, local_aws, settings,
    workers::Workers,
};
use crate::{Program, content::first_edition, log, setup};

pub struct Addresses {
    pub api: String,
    pub sandbox: String,
    /// The engines' own, unless something stands in front of them.
    pub database: Arc<dyn Database>,
    pub sqs: String,
    /// What the table and the queues are named after.
    pub stack: String,
}

/// The Mercado Pago settings that point at the sandbox.
pub fn sandbox_settings(api_url: &str, sandbox_url: &str) -> String {
    let settings = json!({
        "clientId": sandbox::CLIENT_ID,
        "clientSecret": sandbox::CLIENT_SECRET,
        "store": { "userId": sandbox::OPERATOR_ID, "accessToken": sandbox::OPERATOR_TOKEN },
        "publicUrl": api_url,
        "webUrl": api_url,
        "apiUrl": sandbox_url,
        "authUrl": sandbox_url,
    });
    settings.to_string()
}

impl Addresses {
    /// The data folder's keys. The Mercado Pago ones are the sandbox's unless it has its own.
    fn keys(&self, data: &DataDir) -> anyhow::Result<Keys> {
        let mut texts = Vec::new();
        for purpose in Purpose::GENERATED {
            texts.push((*purpose, data.secret(&DataDir::key_file(*purpose), Key::generate)?));
        }
        for (purpose, usual) in [
            (Purpose::MercadoPago, sandbox_settings(&self.api, &self.sandbox)),
            (Purpose::Webhooks, sandbox::WEBHOOK_SECRET.to_owned()),
        ] {
            texts.push((
                purpose,
                data.read_secret(&DataDir::key_file(purpose))?.unwrap_or(usual.into()),
            ));
        }
        texts.extend(
            data.read_secret(&DataDir::key_file(Purpose::Fcm))?
                .map(|account| (Purpose::Fcm, account)),
        );
        texts
            .iter()
            .map(|(purpose, text)| Ok((*purpose, Key::parse(*purpose, text.expose_secret())?)))
            .collect()
    }
}

/// How a local backend differs from the usual one.
#[derive(Clone, Default)]
pub struct Choices {
    /// With a production stack's defaults and safeguards.
    pub is_strict: bool,
    /// In place of the starter game.
    pub content: Option<PathBuf>,
    /// As the stack's parameter `OidcProviders`.
    pub oidc_providers: String,
    /// As the stack's parameter `WebAdsPublisherId`.
    pub web_ads_publisher_id: String,
}

pub struct Backend {
    choices: Choices,
    program: Program,
    pub addresses: Addresses,
    pub app: App,
    pub workers: Arc<Workers>,
    clock: Arc<MovableClock>,
    sqs: LocalQueues,
}

fn new_app(
    program: Program,
    addresses: &Addresses,
    data: &DataDir,
    clock: &Arc<MovableClock>,
    sqs: &LocalQueues,
    choices: &Choices,
) -> anyhow::Result<App> {
    let store = Store::on(
        addresses.database.clone(),
        Settings {
            table: crate::stack::table_name(&addresses.stack),
            web_url: addresses.api.clone(),
            is_strict: choices.is_strict,
            ..settings(program.game)
        },
        addresses.keys(data)?.guarded_by(super::identity::may_use),
        clock.clone().into_clock(),
    );
    let app = Context::new(store, Some(sqs.settings()));
    app.part(|| {
        Ok(MailSettings {
            aws: local_aws(&format!("{}/_dev/ses", addresses.api)),
            from: "forja@forja.local".to_owned(),
        })
    })?;
    program.equip(&app)?;
    let providers = Providers::parse(&choices.oidc_providers, true).map_err(anyhow::Error::msg)?;
    app.part(|| Ok(providers))?;
    app.part(|| Ok(super::ads::admob(&addresses.api)))?;
    app.part(|| Ok(Publisher::new(&choices.web_ads_publisher_id)))?;
    Ok(app)
}

/// A folder that was last run in the other mode takes the switches that this mode begins with.
async fn prepare_table(app: &App, data: &DataDir, content: Option<&Path>) -> anyhow::Result<()> {
    let (is_strict, marker) = (app.settings().is_strict, data.file("strict"));
    let switches = app.game().first_switches(is_strict);
    if !setup::has_content(app).await? {
        app.publish_first(&first_edition(app.game(), content)?, switches).await?;
    } else if marker.exists() != is_strict {
        app.change_switches(|_| switches).await?;
    }
    if is_strict {
        std::fs::write(marker, "")?;
    } else if marker.exists() {
        std::fs::remove_file(marker)?;
    }
    migrate(app).await?;
    Ok(log::set_up(app).await?)
}

impl Backend {
    /// Gives the table whatever it still lacks, and starts the queues and their workers.
    pub async fn start(
        program: Program,
        stream: Box<dyn Stream>,
        addresses: Addresses,
        data: &DataDir,
        admin_password: &SecretString,
        choices: Choices,
    ) -> anyhow::Result<Self> {
        let (clock, sqs) = (
            Arc::new(MovableClock::kept_in(data.file("clock"))?),
            LocalQueues::create(&addresses.sqs, &addresses.stack).await?,
        );
        let app = new_app(program, &addresses, data, &clock, &sqs, &choices)?;
        prepare_table(&app, data, choices.content.as_deref()).await?;
        tokio::try_join!(
            accounts::ensure_admin(&app, admin_password),
            accounts::ensure_demo_player(&app)
        )?;
        if let Some(file) = &choices.content {
            super::content::follow(&app, data, file).await?;
        }
        let workers = Workers::start(app.clone(), stream, &sqs, data);
        Ok(Self { choices, program, addresses, app, workers, clock, sqs })
    }

    pub fn router(&self) -> Router {
        self.router_of(self.app.clone())
    }

    /// The routes as another Lambda instance has them: with its own caches, and today's keys.
    pub fn another_instance(&self, data: &DataDir) -> anyhow::Result<Router> {
        Ok(self.router_of(self.another_app(data)?))
    }

    fn router_of(&self, app: App) -> Router {
        gateway::router(
            self.program,
            app,
            self.clock.clone(),
            self.workers.clone(),
            &self.addresses.sandbox,
        )
    }

    pub fn another_app(&self, data: &DataDir) -> anyhow::Result<App> {
        new_app(self.program, &self.addresses, data, &self.clock, &self.sqs, &self.choices)
    }

    pub fn sandbox(&self, data: &DataDir) -> std::io::Result<Router> {
        let clock = self.clock.clone().into_clock();
        sandbox::router(sandbox::Settings {
            url: self.addresses.sandbox.clone(),
            redirect_uri: format!("{}/api/mercadopago/callback", self.addresses.api),
            file: Some(data.file("sandbox.json")),
            clock: Arc::new(move || clock().instant()),
        })
    }
}
