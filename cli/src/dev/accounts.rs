//! The two accounts that a local backend always has.

use forja_account::registration;
use forja_api::App;
use forja_core::{
    account, draft::Request, gift::Gift, grant, ids::Fingerprint, ledger::Actor, need::Stop,
    player::Role,
};
use forja_passwords::{password, queue::Place};
use forja_store::Action;
use secrecy::SecretString;
use serde_json::json;

use crate::setup::made_up_account;

pub const ADMIN_EMAIL: &str = "admin@forja.local";
pub const DEMO_EMAIL: &str = "demo@forja.local";
pub const DEMO_PASSWORD: &str = "forja-demo";

pub async fn ensure_admin(app: &App, wanted: &SecretString) -> anyhow::Result<()> {
    let Some(profile) = app.profile_by_email(ADMIN_EMAIL).await? else {
        registration::open(
            app,
            &made_up_account(ADMIN_EMAIL, "Admin", wanted.clone()),
            Role::Owner,
            None,
        )
        .await?;
        return Ok(());
    };
    let credentials = app.credentials(profile.value.player).await?;
    if !password::matches(&Place::take(app)?, wanted, &credentials.value).await? {
        password::replace(app, Actor::System, credentials, wanted, &account::change_password)
            .await?;
    }
    Ok(())
}

/// Whether the demo's goods are in the catalog. They are the starter game's.
pub async fn has_the_starter_game(app: &App) -> anyhow::Result<bool> {
    let kit = demo_kit()?;
    Ok(app
        .read_current(|content| match kit.check(&content.rules, &content.catalog) {
            Err(Stop::Refused(_)) => Ok(false),
            checked => checked.map(|()| true),
        })
        .await?)
}

pub async fn ensure_demo_player(app: &App) -> anyhow::Result<()> {
    let player = match app.profile_by_email(DEMO_EMAIL).await? {
        Some(profile) => profile.value.player,
        // Erased, and not wanted back.
        None if app
            .entry(app.keys().entry_id(Actor::System, Some("demo kit"))?)
            .await?
            .is_some() =>
        {
            return Ok(());
        }
        None => {
            registration::open(
                app,
                &made_up_account(DEMO_EMAIL, "Demo", DEMO_PASSWORD.into()),
                Role::Player,
                None,
            )
            .await?
            .player
        }
    };
    if !has_the_starter_game(app).await? {
        return Ok(());
    }
    let kit = demo_kit()?;
    // Under an idempotency key, so that the kit arrives once however often the backend starts.
    let entry_id = app.keys().entry_id(Actor::System, Some("demo kit"))?;
    let request = Request {
        entry_id,
        fingerprint: Fingerprint::of("demo kit"),
        actor: Actor::System,
        player,
    };
    app.commit(Action::new(request), &|draft| grant::grant(draft, &kit)).await?;
    Ok(())
}

fn demo_kit() -> serde_json::Result<Gift> {
    serde_json::from_value(json!({
        "gold": 5000,
        "diamonds": 1500,
        "creditsCents": 10000,
        "items": [
            { "itemId": "espada-ferro", "quantity": 10 },
            { "itemId": "botas-silenciosas", "quantity": 9 },
            { "itemId": "pedra-deuses" },
            { "itemId": "bau-madeira", "quantity": 3 },
            { "itemId": "barra-ferro", "quantity": 40 },
            { "itemId": "rubi", "quantity": 3 },
            { "itemId": "safira", "quantity": 3 },
        ],
    }))
}
