//! Signing in without a password: as a guest, by OpenID Connect, or on the word of the studio's server. The first
//! time opens the account.

use std::ops::RangeInclusive;

use axum::{Json, extract::State};
use forja_api::{App, Origin, Reply, auth::KeyHolder, extract::Body};
use forja_core::{
    account,
    gate::UNKNOWN_AGE,
    ids::{Fingerprint, PlayerId},
    ledger::Actor,
    player::Role,
    refusal::{Code, Refusal, particulars::FieldRule},
    service_key::Scope,
    text,
};
use forja_passwords::throttle;
use forja_store::{Action, Error, identities::Identity, until_uncontended};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    identities, oidc::Providers, registration, registration::NewAccount, session, session::Tokens,
    totp,
};

const DEVICE_SECRET_CHARS: RangeInclusive<usize> = 32..=256;
const MAX_EXTERNAL_ID_CHARS: usize = 128;

pub(crate) fn studios_identity(external_id: &str) -> Result<Identity, Refusal> {
    text::line_in("externalId", external_id, MAX_EXTERNAL_ID_CHARS)
        .map(|id| Identity::of_studio(&id))
}

/// What a player is called who has given no name.
pub(crate) fn usual_name(player: PlayerId) -> String {
    format!("Player {}", &player.to_string()[..6])
}

struct SignIn<'a> {
    identity: Identity,
    display_name: Option<&'a str>,
    birth_date: Option<&'a str>,
    totp_code: Option<&'a str>,
    /// Where a newcomer is, and their invitation. The studio's server admits its own.
    stranger: Option<(&'a Origin, Option<&'a str>)>,
}

impl SignIn<'_> {
    async fn find_or_open(&self, app: &App) -> Result<PlayerId, Error> {
        if let Some(id) = app.owner_of(&self.identity).await? {
            return Ok(id);
        }
        let id = PlayerId(rand::random());
        let name = self.display_name.map_or_else(|| usual_name(id), str::to_owned);
        let mut new = NewAccount::checked(id, None, &name, self.birth_date, app.now())?;
        new.profile.identities.push(self.identity.clone());
        let invitation = match self.stranger {
            Some((origin, code)) => registration::admit(app, origin, code).await?,
            None => None,
        };
        let action = Action::unrepeatable(Actor::Player(id), id).with(invitation);
        new.commit(app, action, Role::Player, String::new(), &|draft| {
            account::register(draft, app.game())
        })
        .await?;
        Ok(id)
    }

    async fn run(&self, app: &App) -> Reply<Tokens> {
        let id = until_uncontended(|| self.find_or_open(app)).await?;
        let (player, credentials) = tokio::try_join!(app.player(id), app.credentials(id))?;
        if credentials.value.shut_identities.contains(&self.identity.hash) {
            return Err(Code::InvalidCredentials
                .because("this account's password has changed since; log in with that")
                .into());
        }

        if player.second_factor {
            let (name, source) =
                (format!("second factor of {id}"), Fingerprint::from(&self.identity.hash));
            throttle::count(app, &name, source).await?;
            totp::demand(app, id, self.totp_code).await?;
            throttle::forgive(app, &name, source).await?;
        }
        if let Some(birth_date) =
            self.birth_date.filter(|_| player.gate.minor_until == Some(UNKNOWN_AGE))
        {
            identities::keep_birth_date(app, Actor::System, id, birth_date).await?;
        }
        Ok(Json(session::start(app, id, credentials.value.session_epoch).await?))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GuestSignIn {
    /// 32 to 256 random characters, which the device keeps. Whoever has them has the account.
    #[schema(value_type = String, format = Password)]
    device_secret: SecretString,
    display_name: Option<String>,
    /// Without one the player counts as a minor.
    #[schema(format = Date)]
    birth_date: Option<String>,
    invitation_code: Option<String>,
    totp_code: Option<String>,
}

/// Sign in as a guest
///
/// The same secret gives the same player.
#[utoipa::path(post, path = "/api/auth/guest", tag = "Account", security(()), request_body = GuestSignIn, responses((status = OK, body = Tokens)))]
pub async fn sign_in_as_guest(
    State(app): State<App>,
    origin: Origin,
    Body(guest): Body<GuestSignIn>,
) -> Reply<Tokens> {
    let secret = guest.device_secret.expose_secret();
    if !DEVICE_SECRET_CHARS.contains(&secret.chars().count()) {
        let (least, most) = DEVICE_SECRET_CHARS.into_inner();
        let refusal =
            Refusal::invalid("deviceSecret", format!("must have {least} to {most} characters"));
        return Err(refusal.by_rule(FieldRule::Length).at_least(least).at_most(most).into());
    }
    SignIn {
        identity: Identity::of_device(secret),
        display_name: guest.display_name.as_deref(),
        birth_date: guest.birth_date.as_deref(),
        totp_code: guest.totp_code.as_deref(),
        stranger: Some((&origin, guest.invitation_code.as_deref())),
    }
    .run(&app)
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct OidcSignIn {
    /// Its name in the settings, such as `google`.
    provider: String,
    #[schema(value_type = String, format = Password)]
    id_token: SecretString,
    display_name: Option<String>,
    /// Without one the player counts as a minor.
    #[schema(format = Date)]
    birth_date: Option<String>,
    invitation_code: Option<String>,
    totp_code: Option<String>,
}

/// Sign in by OpenID Connect
///
/// The token's subject names the player. Its e-mail address is never used to find an account.
#[utoipa::path(post, path = "/api/auth/oidc", tag = "Account", security(()), request_body = OidcSignIn, responses((status = OK, body = Tokens)))]
pub async fn sign_in_by_oidc(
    State(app): State<App>,
    origin: Origin,
    Body(body): Body<OidcSignIn>,
) -> Reply<Tokens> {
    SignIn {
        identity: Providers::of(&app)?.identify(&app, &body.provider, &body.id_token).await?,
        display_name: body.display_name.as_deref(),
        birth_date: body.birth_date.as_deref(),
        totp_code: body.totp_code.as_deref(),
        stranger: Some((&origin, body.invitation_code.as_deref())),
    }
    .run(&app)
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SessionRequest {
    /// The studio's own id for the player: up to 128 characters, in which letter case counts.
    external_id: String,
    display_name: Option<String>,
    /// It is kept if the account has none. Without one the player counts as a minor.
    #[schema(format = Date)]
    birth_date: Option<String>,
    /// For a player who has enrolled a second factor.
    totp_code: Option<String>,
}

/// Start a session for a player whom the studio has signed in
///
/// The first call opens the account. Pass the tokens on to the player's client.
#[utoipa::path(post, path = "/api/server/sessions", tag = "Server", request_body = SessionRequest, responses((status = OK, body = Tokens)))]
pub async fn start_session(
    State(app): State<App>,
    holder: KeyHolder,
    Body(body): Body<SessionRequest>,
) -> Reply<Tokens> {
    holder.admit(&app, Scope::Players).await?;
    SignIn {
        identity: studios_identity(&body.external_id)?,
        display_name: body.display_name.as_deref(),
        birth_date: body.birth_date.as_deref(),
        totp_code: body.totp_code.as_deref(),
        stranger: None,
    }
    .run(&app)
    .await
}
