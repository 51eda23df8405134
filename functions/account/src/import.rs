//! Moving players in from another system. A player's id and opening entry follow from their
//! address, so sending a line again finds what it made before.

use axum::Json;
use forja_api::{App, Command, Problem, Reply, auth::Staff};
use forja_core::{
    draft::Request,
    ids::{Fingerprint, PlayerId},
    import,
    import::{ImportedItem, ImportedWallet, Opening},
    kinds::IMPORT_BATCH,
    ledger::Actor,
    player::Role,
    refusal::{Code, parse, within},
    time::Timestamp,
};
use forja_passwords::password;
use forja_store::{Action, Error};
use futures::{StreamExt, TryStreamExt, stream};
use mechanic_idle::import::{ImportedHero, bring_heroes};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::registration::{NewAccount, email_taken, normal_email};

pub const MAX_PLAYERS: usize = 100;
const AT_ONCE: usize = 8;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Line {
    email: String,
    display_name: String,
    birth_date: String,
    password_hash: String,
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

async fn import_one(app: &App, mut written: Value, dry_run: bool) -> Result<Imported, Error> {
    tidy(&mut written);
    let line: Line = parse(&written)?;
    password::check_foreign_hash(&line.password_hash)?;
    let id_for = |what| {
        app.keys().entry_id(
            Actor::System,
            Some(&format!("imported {what}:{}", normal_email(&line.email))),
        )
    };
    // The player's id is public, so it must not be the entry's.
    let (entry_id, player) = (id_for("entry")?, PlayerId(id_for("player")?.0));
    let new =
        NewAccount::checked(player, &line.email, &line.display_name, &line.birth_date, app.now())?;
    written.sort_all_objects();
    let fingerprint = Fingerprint::of(written.to_string());
    match app.entry(entry_id).await? {
        Some(entry) if entry.request == fingerprint => return Ok(Imported::Unchanged),
        Some(_) => {
            return Err(Code::EmailTaken
                .because("email: this player was imported before, from a line that differs")
                .into());
        }
        None if app.profile_by_email(&new.profile.email).await?.is_some() => {
            return Err(email_taken().into());
        }
        None => {}
    }
    let Line {
        wallet,
        premium_until,
        merchant_pass_until,
        self_excluded_until,
        banned,
        email_confirmed,
        ..
    } = line;
    let opening = Opening {
        wallet,
        items: &line.items,

        premium_until,
        merchant_pass_until,
        self_excluded_until,
        banned,
        email_confirmed,
    };
    let action = Action {
        dry_run,
        ..Action::new(Request { entry_id, fingerprint, actor: Actor::System, player })
    };
    new.commit(app, action, Role::Player, line.password_hash.clone(), &|draft| {
        import::open(draft, app.game(), &opening, |draft| bring_heroes(draft, &line.heroes))
    })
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
    let each = stream::iter(players.clone()).map(|player| async {
        match import_one(app, player, *dry_run).await {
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
