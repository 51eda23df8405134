//! Links that are e-mailed: to reset a password, and to confirm an address. A token is
//! `<player id>.<secret>`; only the newest of each kind works, and only once.

use std::time::Duration;

use axum::{Json, extract::State};
use forja_api::{App, Origin, Reply, auth::Caller, extract::Body};
use forja_core::{
    account,
    ids::{Fingerprint, Sha256Hash},
    ledger::Actor,
    refusal::Code,
};
use forja_mail::Mailer;
use forja_passwords::{password, throttle};
use forja_store::{
    Action, Error,
    accounts::{Credentials, MailedLink, Profile},
    identities::Identity,
    row::Versioned,
    until_uncontended,
};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep_until};
use utoipa::ToSchema;

use crate::{identities, registration::normal_email};

/// Longer than sending takes, so that the time does not tell whether an address is registered.
const TIME_TO_ANSWER: Duration = Duration::from_millis(700);

struct Kind {
    field: fn(&mut Credentials) -> &mut Option<MailedLink>,
    lifetime: Duration,
    page: &'static str,
    subject: &'static str,
    /// It holds nothing that a user typed.
    text: &'static str,
}

const RESET: Kind = Kind {
    field: |credentials| &mut credentials.reset,
    lifetime: Duration::from_hours(1),
    page: "reset-password",
    subject: "Redefinir sua senha / Reset your password",
    text: "Para escolher uma nova senha, abra este link em até uma hora. Se não foi você, ignore.\nTo choose a new password, open this link within an hour. If you did not ask, ignore it.",
};

const CONFIRMATION: Kind = Kind {
    field: |credentials| &mut credentials.confirmation,
    lifetime: Duration::from_hours(24),
    page: "confirm-email",
    subject: "Confirme seu e-mail / Confirm your e-mail address",
    text: "Para confirmar este endereço, abra este link em até 24 horas.\nTo confirm this address, open this link within 24 hours.",
};

impl Kind {
    async fn send(&self, app: &App, profile: &Profile) -> Result<(), Error> {
        let (mailer, secret) = (Mailer::of(app)?, hex::encode(rand::random::<[u8; 32]>()));
        let link = (Sha256Hash::of(&secret), app.now().plus(self.lifetime));
        app.change_credentials(profile.player, |credentials| {
            *(self.field)(credentials) = Some(link);
            Ok(())
        })
        .await?;
        let url = format!(
            "{}/{}?token={}.{secret}",
            app.settings().web_url.trim_end_matches('/'),
            self.page,
            profile.player
        );
        mailer.send(&profile.email, self.subject, &format!("{}\n\n{url}\n", self.text)).await
    }

    /// The credentials that the token opens, without the link, for the caller to commit.
    async fn redeem(
        &self,
        app: &App,
        token: &SecretString,
    ) -> Result<Versioned<Credentials>, Error> {
        let invalid = || {
            Code::InvalidLink.because("token: this link is used, expired or wrong; ask for another")
        };
        let (id, secret) = token.expose_secret().trim().split_once('.').ok_or_else(invalid)?;
        let mut credentials = match app.credentials(id.parse().map_err(|_| invalid())?).await {
            Err(Error::Refused(_)) => return Err(invalid().into()),
            found => found?,
        };
        (self.field)(&mut credentials.value)
            .take()
            .filter(|(hash, until)| *hash == Sha256Hash::of(secret) && app.now() < *until)
            .ok_or_else(invalid)?;
        Ok(credentials)
    }
}

pub async fn send_confirmation(app: &App, profile: &Profile) -> Result<(), Error> {
    CONFIRMATION.send(app, profile).await
}

/// So that nobody can fill a stranger's inbox.
async fn count_mail(app: &App, origin: Origin, email: &str) -> Result<(), Error> {
    let source = Fingerprint::of(format!("{email} {}", origin.address));
    throttle::count(app, &format!("mail to {email}"), source).await
}

#[derive(Serialize, ToSchema)]
pub struct Done {
    ok: bool,
}

const DONE: Reply<Done> = Ok(Json(Done { ok: true }));

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ResetRequest {
    email: String,
}

/// Ask for a link to reset my password
///
/// The answer is the same whether or not the address has an account.
#[utoipa::path(post, path = "/api/auth/password-reset", tag = "Account", security(()),
    request_body = ResetRequest, responses((status = OK, body = Done)))]
pub async fn ask_for_reset(
    State(app): State<App>,
    origin: Origin,
    Body(request): Body<ResetRequest>,
) -> Reply<Done> {
    let (email, answer_at) = (normal_email(&request.email), Instant::now() + TIME_TO_ANSWER);
    Mailer::of(&app)?;
    count_mail(&app, origin, &email).await?;
    if let Some(profile) = app.profile_by_email(&email).await?
        && let Err(error) = RESET.send(&app, &profile.value).await
    {
        tracing::error!(cause = %error, "a reset link was not sent");
    }
    sleep_until(answer_at).await;
    DONE
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PasswordReset {
    #[schema(value_type = String)]
    token: SecretString,
    #[schema(value_type = String, format = Password)]
    password: SecretString,
}

/// Choose a new password, by the link
///
/// Every session ends. A second factor stays.
#[utoipa::path(post, path = "/api/auth/password-reset/confirm", tag = "Account", security(()),
    request_body = PasswordReset, responses((status = OK, body = Done)))]
pub async fn reset_password(
    State(app): State<App>,
    Body(reset): Body<PasswordReset>,
) -> Reply<Done> {
    password::check_length("password", &reset.password)?;
    let replace = || async {
        let mut credentials = RESET.redeem(&app, &reset.token).await?;
        // An address that was never confirmed may have been linked by a stranger, who must not stay in.
        let is_confirmed = app.player(credentials.value.player).await?.email_confirmed;
        identities::shut(&app, &mut credentials.value, |identity| {
            match &*identity.provider {
                Identity::GUEST => true,
                // Nothing could let the studio's server in again.
                Identity::STUDIO => false,
                _ => !is_confirmed,
            }
        })
        .await?;
        password::replace(
            &app,
            Actor::Player(credentials.value.player),
            credentials,
            &reset.password,
            &account::reset_password,
        )
        .await
    };
    let id = until_uncontended(replace).await?.player;
    // Whoever forgot a password has probably been locked out trying.
    let unlock = async { throttle::clear(&app, &app.profile(id).await?.value.email).await };
    if let Err(error) = unlock.await {
        tracing::warn!(cause = %error, "login attempts were not cleared");
    }
    DONE
}

/// Send my confirmation link again
#[utoipa::path(post, path = "/api/auth/email/resend", tag = "Account",
    responses((status = OK, body = Done)))]
pub async fn resend_confirmation(
    State(app): State<App>,
    origin: Origin,
    caller: Caller,
) -> Reply<Done> {
    if !caller.player(&app).await?.email_confirmed {
        let profile = app.profile(caller.id).await?.value;
        let email = profile.email().ok_or_else(|| {
            Code::PasswordRequired.because("link an e-mail address and a password first")
        })?;
        count_mail(&app, origin, email).await?;
        send_confirmation(&app, &profile).await?;
    }
    DONE
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct EmailConfirmation {
    #[schema(value_type = String)]
    token: SecretString,
}

/// Confirm my e-mail address, by the link
#[utoipa::path(post, path = "/api/auth/email/confirm", tag = "Account", security(()),
    request_body = EmailConfirmation, responses((status = OK, body = Done)))]
pub async fn confirm_email(
    State(app): State<App>,
    Body(confirmation): Body<EmailConfirmation>,
) -> Reply<Done> {
    until_uncontended(|| async {
        let credentials = CONFIRMATION.redeem(&app, &confirmation.token).await?;
        let id = credentials.value.player;
        app.commit(
            Action::unrepeatable(Actor::Player(id), id).with([credentials.write()]),
            &account::confirm_email,
        )
        .await
    })
    .await?;
    DONE
}
