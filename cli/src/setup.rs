//! `forja setup`, and the steps of it that `forja dev` takes too. Each step is skipped when it
//! has been done, so it is safe to run after every deployment.

use std::{env, path::PathBuf};

use anyhow::{Context, ensure};
use clap::Args;
use forja_account::{
    registration,
    registration::{Registration, normal_email},
};
use forja_api::App;
use forja_core::{account, game::Game, ledger::Actor, player::Role};
use forja_keys::{Key, Keys, Purpose, ssm};
use forja_log::Head;
use forja_market_store::migration::migrate;
use forja_passwords::password;
use forja_store::{Action, Error, Store};
use secrecy::{ExposeSecret, SecretString};

use crate::{content, keys, log, stack::StackName};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    stack: StackName,
    /// Make an owner with this address. The password is FORJA_ADMIN_PASSWORD, else generated
    #[arg(long)]
    admin_email: Option<String>,
    /// Remove the second factor of that owner, who has lost it
    #[arg(long, requires = "admin_email")]
    remove_totp: bool,
    /// The content that a new stack begins with, in place of the starter game
    #[arg(long)]
    content: Option<PathBuf>,
}

pub async fn run(game: &'static Game, options: Options) -> anyhow::Result<()> {
    let first = content::first_edition(game, options.content.as_deref())?;
    let stack = options.stack.open().await;
    let path = stack.keys_path();
    let has_content =
        has_content(&stack.store(game, Keys::from_iter([]))).await.context("reading the table")?;
    // New keys for a table in use would orphan its seeds and let old requests run again.
    let has_a_log = Head::find(&stack.store(game, Keys::from_iter([]))).await?.is_some();
    for purpose in Purpose::GENERATED {
        let is_in_use = if *purpose == Purpose::Log { has_a_log } else { has_content };
        if !is_in_use && ssm::create(&stack.aws, &path, *purpose, &Key::generate()).await? {
            println!("Created the key {path}/{}", purpose.name());
        }
    }
    let keys = ssm::read(&stack.aws, &path, Purpose::GENERATED)
        .await
        .with_context(|| format!("reading the keys under {path}"))?;
    let app = forja_context::Context::new(stack.store(game, keys), None);
    if !has_content {
        app.publish_first(&first, game.first_switches(true)).await?;
        let name = options
            .content
            .as_ref()
            .map_or("the starter content".to_owned(), |file| file.display().to_string());
        println!("Published {name}, with betting switched off");
        println!("The market is paused until `forja mercadopago check` has passed");
    } else if options.content.is_some() {
        println!("The stack has content already; `forja content import` publishes a file over it");
    }
    migrate(&app).await.context("bringing the table up to date")?;
    log::set_up(&app).await.context("beginning the log")?;
    if let Some(email) = options.admin_email {
        make_admin(&app, &email, options.remove_totp).await?;
    }
    keys::ask_for_a_copy(&stack).await?;
    println!("The stack {} is set up", stack.name);
    Ok(())
}

async fn make_admin(app: &App, email: &str, remove_totp: bool) -> anyhow::Result<()> {
    if let Some(profile) = app.profile_by_email(&normal_email(email)).await? {
        let role = app.player(profile.value.player).await?.role;
        ensure!(role == Role::Owner, "{email} is not an owner's address; give the owner another");
        if remove_totp {
            app.commit(
                Action::unrepeatable(Actor::System, profile.value.player),
                &account::remove_second_factor,
            )
            .await?;
            println!("Removed the second factor of {email}");
        }
        return Ok(());
    }
    let given = given_admin_password();
    let password = given.clone().unwrap_or_else(|| generate_password().into());
    password::check_length("FORJA_ADMIN_PASSWORD", &password)?;
    registration::open(app, &made_up_account(email, "Admin", password.clone()), Role::Owner, None)
        .await?;
    match given {
        Some(_) => println!("Created the admin {email}"),
        None => {
            println!("Created the admin {email} with the password {}", password.expose_secret())
        }
    }
    Ok(())
}

pub(crate) async fn has_content(store: &Store) -> Result<bool, Error> {
    match store.reread_head().await {
        Err(Error::NotSetUp(_)) => Ok(false),
        head => head.map(|_| true),
    }
}

pub(crate) fn given_admin_password() -> Option<SecretString> {
    env::var("FORJA_ADMIN_PASSWORD").ok().filter(|password| !password.is_empty()).map(Into::into)
}

pub(crate) fn generate_password() -> String {
    hex::encode(rand::random::<[u8; 12]>())
}

/// For an account that belongs to a role rather than to a person with a birthday.
pub fn made_up_account(email: &str, name: &str, password: SecretString) -> Registration {
    Registration {
        email: email.to_owned(),
        password,
        display_name: name.to_owned(),
        birth_date: "1990-01-01".to_owned(),
        invitation_code: None,
    }
}
