//! Moving players in from another system. A player's id and opening entry follow from their
//! address or else their `externalId`, so sending a line again finds what it made before.

use std::str::FromStr;

use axum::Json;
use forja_api::{App, Command, Problem, Reply, auth::Staff};
use forja_core::{
    draft::Request,
    ids::{Fingerprint, PlayerId, ServiceKeyId},
    import,
    import::{ImportedItem, ImportedWallet, Opening},
    item::text_or_integer,
    kinds::IMPORT_BATCH,
    ledger::Actor,
    player::Role,
    refusal::{Code, Refusal, parse, particulars::FieldRule, within},
    time::Timestamp,
};
use forja_passwords::password;
use forja_store::{Action, Error, accounts::Profile, identities::Identity, until_uncontended};
use futures::{StreamExt, TryStreamExt, stream};
use mechanic_idle::import::{ImportedHero, bring_heroes};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    registration::{NewAccount, email_taken, normal_email},
    sign_in::{studios_identity, usual_name},
};

pub const MAX_PLAYERS: usize = 100;
const AT_ONCE: usize = 8;

/// Text, or a number read as its digits.
struct ExternalId(String);

impl FromStr for ExternalId {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        Ok(Self(id.to_owned()))
    }
}

impl<'de> Deserialize<'de> for ExternalId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text_or_integer(deserializer)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Line {
    external_id: Option<ExternalId>,
    email: Option<String>,
    display_name: Option<String>,
    birth_date: Option<String>,
    password_hash: Option<String>,
    #[serde(default)]
    wallet: ImportedWallet,
    #[serde(default)]
    items: Vec<ImportedItem>,
    #[serde(default)]
    heroes: Vec<ImportedHero>,
    premium_until: Option<Timestamp>,
    merchant_pass_until: Option<Timestamp>,
    self_excluded_until: Option<Timestamp>,
    #[serde(default)]
    banned: bool,
    #[serde(default)]
    email_confirmed: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PlayerImport {
    /// Up to 100, each as a line of the file in `docs/operating.md`. Anything else is refused
    /// in its own result, and does not stop the rest.
    #[schema(value_type = Vec<Value>)]
    players: Vec<Value>,
    /// Check them, and write nothing.
    #[serde(default)]
    dry_run: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "outcome", rename_all = "camelCase")]
pub enum Imported {
    Created,
    Unchanged,
    Refused { problem: String },
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ImportResults {
    /// One for each player, in order.
    pub results: Vec<Imported>,
}

/// Exports from databases and data frames write `null` for what is missing, and `12.0` for 12.
fn tidy(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(tidy);
        }
        Value::Array(elements) => elements.iter_mut().for_each(tidy),
        Value::Number(number) => {
            if let Some(whole) =
                number.to_string().strip_suffix(".0").and_then(|digits| digits.parse::<u64>().ok())
            {
                *value = whole.into();
            }
        }
        _ => {}
    }
}

impl Line {
    /// With what its player's id follows from.
    pub fn read(written: &mut Value) -> Result<(Self, String), Refusal> {
        tidy(written);
        let line: Self = parse(&*written)?;
        line.name().map(|name| (line, name))
    }

    fn identity(&self) -> Result<Option<Identity>, Refusal> {
        self.external_id.as_ref().map(|id| studios_identity(&id.0)).transpose()
    }

    /// What its player's id follows from, once it is known to have a way to sign in.
    fn name(&self) -> Result<String, Refusal> {
        let missing = |field, why| Err(Refusal::invalid(field, why).by_rule(FieldRule::Required));
        self.password_hash.iter().try_for_each(|hash| password::check_foreign_hash(hash))?;
        match (&self.email, &self.password_hash, self.identity()?) {
            (Some(_), None, None) => missing("passwordHash", "give it, or externalId"),
            (Some(email), ..) => Ok(normal_email(email)),
            (None, None, Some(identity)) => Ok(identity.hash.to_string()),
            (None, ..) => missing("email", "give it, or an externalId without a passwordHash"),
        }
    }
}

async fn check_is_new(app: &App, profile: &Profile) -> Result<(), Error> {
    if let Some(email) = profile.email()
        && app.profile_by_email(email).await?.is_some()
    {
        return Err(email_taken().into());
    }
    if let Some(identity) = profile.identities.first()
        && app.owner_of(identity).await?.is_some()
    {
        return Err(Code::IdentityTaken.because("externalId: it already has an account").into());
    }
    Ok(())
}

async fn import_one(
    app: &App,
    by_key: Option<ServiceKeyId>,
    mut written: Value,
    dry_run: bool,
) -> Result<Imported, Error> {
    let (line, name) = Line::read(&mut written)?;
    let id_for =
        |what| app.keys().entry_id(Actor::System, Some(&format!("imported {what}:{name}")));
    // The player's id is public, so it must not be the entry's.
    let (entry_id, player) = (id_for("entry")?, PlayerId(id_for("player")?.0));
    let display_name = line.display_name.clone().unwrap_or_else(|| usual_name(player));
    let mut new = NewAccount::checked(
        player,
        line.email.as_deref(),
        &display_name,
        line.birth_date.as_deref(),
        app.now(),
    )?;
    new.profile.identities.extend(line.identity()?);
    written.sort_all_objects();
    let fingerprint = Fingerprint::of(written.to_string());
    match app.entry(entry_id).await? {
        Some(entry) if entry.request == fingerprint => return Ok(Imported::Unchanged),
        Some(_) => {
            return Err(Code::EmailTaken
                .because(format!(
                    "{}: this player was imported before, from a line that differs",
                    if line.email.is_some() { "email" } else { "externalId" }
                ))
                .into());
        }
        None => check_is_new(app, &new.profile).await?,
    }
    let Line {
        premium_until,
        merchant_pass_until,
        self_excluded_until,
        banned,
        email_confirmed,
        ..
    } = line;
    let opening = Opening {
        by_key,
        wallet: &line.wallet,
        items: &line.items,

        premium_until,
        merchant_pass_until,
        self_excluded_until,
        banned,
        email_confirmed: email_confirmed && line.email.is_some(),
    };
    let action = Action {
        dry_run,
        ..Action::new(Request { entry_id, fingerprint, actor: Actor::System, player })
    };
    new.commit(
        app,
        action,
        Role::Player,
        line.password_hash.clone().unwrap_or_default(),
        &|draft| {
            import::open(draft, app.game(), &opening, |draft| bring_heroes(draft, &line.heroes))
        },
    )
    .await?;
    Ok(Imported::Created)
}

/// Import players from another system
///
/// `forja players import` sends a file here. Each player is imported whole or refused, and sending
/// one again changes nothing.
#[utoipa::path(post, path = "/api/admin/imports/players", tag = "Admin",
    request_body = PlayerImport, responses((status = OK, body = ImportResults)))]
pub(crate) async fn import_players(command: Command<PlayerImport, Staff>) -> Reply<ImportResults> {
    let (app, PlayerImport { players, dry_run }) = (&command.app, &command.body);
    within("the number of players", players.len(), 1..=MAX_PLAYERS)?;
    let by_key = command.sender.key.as_ref().map(|key| key.id);
    let each = stream::iter(players.clone()).map(|player| async move {
        match until_uncontended(|| import_one(app, by_key, player.clone(), *dry_run)).await {
            Err(Error::Refused(refusal)) => Ok(Imported::Refused { problem: refusal.detail }),
            outcome => outcome,
        }
    });
    let results: Vec<_> =
        each.buffered(AT_ONCE).try_collect().await.map_err(Problem::after_commit)?;
    let created = results.iter().filter(|result| **result == Imported::Created).count();
    if created > 0 && !dry_run {
        app.commit(command.action_on_the_game(None)?, &|_| Ok(IMPORT_BATCH.of(&created)))
            .await
            .map_err(Problem::after_commit)?;
    }
    Ok(Json(ImportResults { results }))
}
