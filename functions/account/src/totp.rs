//! A second factor: six digits every 30 seconds (RFC 6238). Staff on AWS must have one.

use axum::{Json, extract::State, http::StatusCode};
use forja_api::{App, Origin, Problem, Reply, auth::Caller, extract::Body};
use forja_core::{
    account,
    ids::PlayerId,
    ledger::Actor,
    refusal::{Code, Refusal},
};
use forja_keys::Purpose;
use forja_passwords::{authenticate, reauthenticate};
use forja_store::{
    Action, Error,
    accounts::{Credentials, Totp},
    row::Versioned,
};
use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use totp_rs::Builder;
use utoipa::ToSchema;

use crate::{recovery_codes, recovery_codes::RecoveryCodes, session, session::Tokens};

fn generator(secret: Vec<u8>, account: &str) -> Result<totp_rs::Totp, Error> {
    let builder = Builder::new()
        .with_secret(secret)
        .with_issuer(Some("Forja"))
        .with_account_name(account.replace(':', " "));
    builder.build().map_err(|_| Error::Broken("a TOTP secret is damaged".to_owned()))
}

/// Accepts a recovery code, or the code of this step or one beside it if that is later than the last
/// that was accepted.
fn accept(app: &App, credentials: &mut Credentials, code: &str) -> Result<bool, Error> {
    let Some(totp) = &mut credentials.totp else { return Ok(false) };
    if recovery_codes::use_up(totp, code) {
        return Ok(true);
    }
    let secret = app.keys().open(
        Purpose::Totp,
        credentials.player,
        totp.key_version,
        &totp.sealed_secret,
    )?;
    let step = generator(secret, "account")?
        .check(&code.replace(' ', ""), app.now().seconds().cast_unsigned());
    Ok(step.filter(|step| *step > totp.last_step).map(|step| totp.last_step = step).is_some())
}

/// Passes an account that has no second factor.
pub async fn demand(app: &App, id: PlayerId, code: Option<&str>) -> Result<(), Error> {
    if !app.player(id).await?.second_factor {
        return Ok(());
    }
    let code = code.ok_or_else(|| {
        Code::TotpRequired.because("totpCode: give the code from your authenticator")
    })?;
    let wrong = || Code::TotpRequired.because("totpCode: it is wrong, or has been used");
    app.change_credentials(id, |credentials| {
        Ok(accept(app, credentials, code)?.then_some(()).ok_or_else(wrong)?)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TotpEnrolment {
    #[schema(value_type = String, format = Password)]
    password: SecretString,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TotpSecret {
    /// In base32, to type in.
    secret: String,
    /// To show as a QR code.
    otpauth_url: String,
}

/// Begin to enrol a second factor
///
/// The secret is shown this once, and counts only when a code has confirmed it.
#[utoipa::path(post, path = "/api/auth/totp", tag = "Account", request_body = TotpEnrolment,
    responses((status = OK, body = TotpSecret)))]
pub async fn begin_enrolment(
    State(app): State<App>,
    origin: Origin,
    caller: Caller,
    Body(enrolment): Body<TotpEnrolment>,
) -> Reply<TotpSecret> {
    let epoch =
        reauthenticate(&app, &origin.address, &caller.player(&app).await?, &enrolment.password)
            .await?
            .value
            .session_epoch;
    if caller.player(&app).await?.second_factor {
        return Err(Code::OwnRequest
            .because("you have a second factor; an owner can remove it")
            .into());
    }
    let secret = rand::random::<[u8; 20]>();
    let (key_version, sealed_secret) = app.keys().seal(Purpose::Totp, caller.id, &secret)?;
    app.change_credentials(caller.id, |credentials| {
        if credentials.session_epoch != epoch {
            return Err(Code::Unauthenticated
                .because("this session has ended; log in again")
                .into());
        }
        credentials.totp = Some(Totp {
            key_version,
            sealed_secret: sealed_secret.clone(),
            last_step: 0,
            recovery_codes: Vec::new(),
        });
        Ok(())
    })
    .await?;
    let totp = generator(secret.into(), &app.profile(caller.id).await?.value.email)?;
    Ok(Json(TotpSecret {
        secret: totp.secret().to_base32(),
        otpauth_url: totp
            .to_url()
            .map_err(|_| Problem::internal("an otpauth URL could not be made"))?,
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TotpConfirmation {
    code: String,
}

#[derive(Serialize, ToSchema)]
pub struct Enrolled {
    #[serde(flatten)]
    tokens: Tokens,
    #[serde(flatten)]
    codes: RecoveryCodes,
}

/// Confirm my second factor
///
/// Every session ends at once, and the reply starts a new one.
#[utoipa::path(post, path = "/api/auth/totp/confirm", tag = "Account",
    request_body = TotpConfirmation, responses((status = OK, body = Enrolled)))]
pub async fn confirm_enrolment(
    State(app): State<App>,
    caller: Caller,
    Body(confirmation): Body<TotpConfirmation>,
) -> Reply<Enrolled> {
    let (player, mut credentials) = (caller.player(&app).await?, app.credentials(caller.id).await?);
    // Only a secret that has never been used: one that an owner removed is on a lost device.
    let is_new = !player.second_factor
        && credentials.value.totp.as_ref().is_some_and(|totp| totp.last_step == 0);
    if !is_new || !accept(&app, &mut credentials.value, &confirmation.code)? {
        return Err(
            Refusal::invalid("code", "is not that of a secret which is being enrolled").into()
        );
    }
    credentials.value.session_epoch += 1;
    let codes = RecoveryCodes {
        recovery_codes: credentials
            .value
            .totp
            .as_mut()
            .map(recovery_codes::renew)
            .unwrap_or_default(),
    };
    app.commit(
        Action::unrepeatable(Actor::Player(player.id), player.id).with([credentials.write()]),
        &account::enrol_second_factor,
    )
    .await?;
    session::start(&app, player.id, credentials.value.session_epoch)
        .await
        .map(|tokens| Json(Enrolled { tokens, codes }))
        .map_err(Problem::after_commit)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BothFactors {
    #[schema(value_type = String, format = Password)]
    password: SecretString,
    /// From the authenticator, or a recovery code.
    totp_code: String,
}

impl BothFactors {
    /// Wrong tries count as those of a login do.
    pub async fn check(&self, app: &App, origin: Origin, caller: Caller) -> Result<(), Error> {
        if !caller.player(app).await?.second_factor {
            return Err(Code::TotpEnrolmentRequired
                .because("this account has no second factor")
                .into());
        }
        let second_factor =
            async |_: Versioned<Credentials>| demand(app, caller.id, Some(&self.totp_code)).await;
        authenticate(
            app,
            &origin.address,
            &app.profile(caller.id).await?.value.email,
            &self.password,
            second_factor,
        )
        .await
    }
}

/// Remove my second factor
///
/// Its recovery codes go with it. Staff then have to enrol another.
#[utoipa::path(post, path = "/api/auth/totp/remove", tag = "Account", request_body = BothFactors,
    responses((status = NO_CONTENT, description = "It is removed")))]
pub async fn remove_own_second_factor(
    State(app): State<App>,
    origin: Origin,
    caller: Caller,
    Body(proof): Body<BothFactors>,
) -> Result<StatusCode, Problem> {
    proof.check(&app, origin, caller).await?;
    app.commit(
        Action::unrepeatable(Actor::Player(caller.id), caller.id),
        &account::remove_second_factor,
    )
    .await?;
    Ok(StatusCode::NO_CONTENT)
}
