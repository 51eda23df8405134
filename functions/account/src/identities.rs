//! Completing an account that was opened with little: more ways to sign in, and a birth date. These take no
//! idempotency key, since an entry would keep a hash of what was typed. Each is safe to repeat as it is.

use axum::{Json, extract::State};
use forja_api::{App, Origin, Problem, Reply, auth::Caller, extract::Body};
use forja_core::{
    account,
    gate::Gate,
    ids::PlayerId,
    ledger::Actor,
    player::Player,
    refusal::{Code, Refusal, particulars::FieldRule, within},
};
use forja_passwords::{password, queue::Place, reauthenticate, reauthenticate_if_possible};
use forja_store::{
    Action, Error,
    accounts::{Credentials, Profile},
    identities::Identity,
    row::Write,
    until_uncontended,
};
use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    links,
    oidc::Providers,
    registration::{checked_birth_date, checked_email, email_taken},
    registration_limit,
};

const MAX_IDENTITIES: usize = 10;

/// Either `provider` and `idToken`, or `email` and `password`.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewIdentity {
    provider: Option<String>,
    #[schema(value_type = Option<String>, format = Password)]
    id_token: Option<SecretString>,
    email: Option<String>,
    #[schema(value_type = Option<String>, format = Password)]
    password: Option<SecretString>,
    /// With `idToken`, for an account that has a password.
    #[schema(value_type = Option<String>, format = Password)]
    current_password: Option<SecretString>,
}

#[derive(Serialize, ToSchema)]
pub struct Identities {
    /// `guest`, `studio`, or the names of OpenID providers.
    identities: Vec<String>,
    /// Empty if the account has none.
    email: String,
}

/// Link another way to sign in to my account
///
/// I keep everything that I have. An address is sent a link to confirm it.
#[utoipa::path(post, path = "/api/me/identities", tag = "Account", request_body = NewIdentity, responses((status = OK, body = Identities)))]
pub async fn link_identity(
    State(app): State<App>,
    origin: Origin,
    caller: Caller,
    Body(new): Body<NewIdentity>,
) -> Reply<Identities> {
    let linker = Linker { app: &app, origin: &origin, player: caller.player(&app).await? };
    let profile = match &new {
        NewIdentity {
            provider: Some(provider),
            id_token: Some(token),
            email: None,
            password: None,
            current_password,
        } => {
            let identity = Providers::of(&app)?.identify(&app, provider, token).await?;
            reauthenticate_if_possible(
                &app,
                &origin.address,
                &linker.player,
                "currentPassword",
                current_password.as_ref(),
            )
            .await?;
            until_uncontended(|| linker.link_issuer(&identity)).await?
        }
        NewIdentity {
            provider: None,
            id_token: None,
            email: Some(email),
            password: Some(password),
            ..
        } => {
            let email = checked_email(email)?;
            password::check_length("password", password)?;
            until_uncontended(|| linker.link_email(&email, password)).await?
        }
        _ => {
            return Err(Refusal::invalid(
                "provider",
                "give either it and idToken, or email and password",
            )
            .by_rule(FieldRule::Choice)
            .into());
        }
    };
    Ok(Json(Identities { identities: profile.providers(), email: profile.email }))
}

struct Linker<'a> {
    app: &'a App,
    origin: &'a Origin,
    player: Player,
}

impl Linker<'_> {
    async fn link_issuer(&self, identity: &Identity) -> Result<Profile, Error> {
        let (app, id) = (self.app, self.player.id);
        let before = app.profile(id).await?;
        match app.owner_of(identity).await? {
            Some(owner) if owner == id => {
                // Its owner has shown the password, so it is theirs again if a reset shut it out.
                app.change_credentials(id, |credentials| {
                    Ok(credentials.shut_identities.remove(&identity.hash))
                })
                .await?;
                return Ok(app.profile(id).await?.value);
            }
            Some(_) => {
                return Err(Code::IdentityTaken
                    .because("idToken: this identity has another account")
                    .into());
            }
            None => within(
                "the number of identities",
                before.value.identities.len() + 1,
                1..=MAX_IDENTITIES,
            )?,
        };
        let added = Profile {
            email: String::new(),
            identities: vec![identity.clone()],
            ..before.value.clone()
        };
        let mut after = before.value.clone();
        after.identities.push(identity.clone());
        self.commit(&added, after.writes(Some(&before))).await?;
        Ok(after)
    }

    async fn link_email(&self, email: &str, password: &SecretString) -> Result<Profile, Error> {
        let (app, id) = (self.app, self.player.id);
        let before = app.profile(id).await?;
        match before.value.email() {
            Some(own) if own == email => {
                return reauthenticate(app, &self.origin.address, &self.player, password)
                    .await
                    .map(|_| before.value);
            }
            Some(_) => {
                return Err(Code::IdentityTaken
                    .because("email: this account has an address already")
                    .into());
            }
            None => {}
        }
        if app.settings().is_strict {
            registration_limit::count(app, self.origin).await?;
        }
        match app.profile_by_email(email).await? {
            // A twin of this request has just linked it.
            Some(owner) if owner.value.player == id => return Err(Error::Contended),
            Some(_) => return Err(email_taken().into()),
            None => {}
        }
        let mut credentials = app.credentials(id).await?;
        credentials.value.password_hash = password::hash(&Place::take(app)?, password).await?;
        let after = Profile { email: email.to_owned(), ..before.value.clone() };
        let added = Profile { identities: Vec::new(), ..after.clone() };
        self.commit(&added, [after.writes(Some(&before)), vec![credentials.write()]].concat())
            .await?;
        // The link stands without it, and the player can ask for another.
        if let Err(error) = links::send_confirmation(app, &after).await {
            tracing::warn!(cause = %error, "a confirmation was not sent");
        }
        Ok(after)
    }

    /// `added` has only the new address or identity.
    async fn commit(&self, added: &Profile, writes: Vec<Write>) -> Result<(), Error> {
        let (id, kept) = (self.player.id, self.app.kept_gate(added).await?);
        let action = Action {
            session_epoch: Some(self.player.session_epoch),
            ..Action::unrepeatable(Actor::Player(id), id)
        };
        self.app
            .commit(action.with(writes), &|draft| account::link_identity(draft, &kept))
            .await
            .map(drop)
    }
}

/// Shuts out the identities that `is_shut` picks. The caller commits the credentials.
pub(crate) async fn shut(
    app: &App,
    credentials: &mut Credentials,
    is_shut: impl Fn(&Identity) -> bool,
) -> Result<(), Error> {
    let identities = app.profile(credentials.player).await?.value.identities;
    credentials.shut_identities.extend(
        identities.iter().filter(|identity| is_shut(identity)).map(|identity| identity.hash),
    );
    Ok(())
}

pub(crate) async fn keep_birth_date(
    app: &App,
    by: Actor,
    id: PlayerId,
    written: &str,
) -> Result<(), Error> {
    let (birth_date, minor_until) = checked_birth_date(written, app.now())?;
    until_uncontended(|| async {
        let before = app.profile(id).await?;
        if before.value.birth_date == birth_date {
            return Ok(());
        }
        let minor_until =
            minor_until.max(app.kept_gate(&before.value).await?.at(app.now()).minor_until);
        let writes = Profile { birth_date: birth_date.clone(), ..before.value.clone() }
            .writes(Some(&before));
        match app
            .commit(Action::unrepeatable(by, id).with(writes), &|draft| {
                account::enter_birth_date(draft, minor_until)
            })
            .await
        {
            // A twin of this request got there first.
            Err(Error::Refused(_)) if app.profile(id).await?.version != before.version => {
                Err(Error::Contended)
            }
            outcome => outcome.map(drop),
        }
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BirthDate {
    #[schema(format = Date, example = "1990-05-17")]
    birth_date: String,
}

/// Give my birth date
///
/// It is for an account that was opened without one, and cannot be changed afterwards.
#[utoipa::path(put, path = "/api/me/birth-date", tag = "Account", request_body = BirthDate, responses((status = OK, body = Gate)))]
pub async fn enter_birth_date(
    State(app): State<App>,
    caller: Caller,
    Body(body): Body<BirthDate>,
) -> Reply<Gate> {
    caller.player(&app).await?;
    keep_birth_date(&app, Actor::Player(caller.id), caller.id, &body.birth_date).await?;
    Ok(Json(app.player(caller.id).await.map_err(Problem::after_commit)?.gate.at(app.now())))
}
