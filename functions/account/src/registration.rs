use axum::{Json, extract::State};
use email_address::{EmailAddress, Options};
use forja_api::{App, Origin, Problem, Reply, extract::Body};
use forja_core::{
    account,
    gate::{Gate, UNKNOWN_AGE},
    ids::PlayerId,
    ledger::Actor,
    need::Need,
    player::{Player, Role},
    refusal::{Code, Refusal, particulars::FieldRule},
    switches::INVITATIONS_ONLY,
    text,
    time::Timestamp,
};
use forja_passwords::{password, queue::Place};
use forja_store::{
    Action, Error, Rule,
    accounts::{Credentials, Profile},
    row::Write,
    staff::membership,
};
use jiff::civil::Date;
use mechanic_idle::camp::Camp;
use secrecy::SecretString;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{links, registration_limit, session, session::Tokens};

const MAX_EMAIL_CHARS: usize = 254;
const MAX_DISPLAY_NAME_CHARS: usize = 64;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Registration {
    pub email: String,
    /// 8 to 256 characters.
    #[schema(value_type = String, format = Password)]
    pub password: SecretString,
    /// 1 to 64 characters.
    pub display_name: String,
    #[schema(format = Date, example = "1990-05-17")]
    pub birth_date: String,
    /// Needed while the game takes invitations only.
    pub invitation_code: Option<String>,
}

/// The one spelling of an address that accounts are kept under.
pub fn normal_email(typed: &str) -> String {
    typed.trim().to_lowercase()
}

pub(crate) fn checked_email(typed: &str) -> Result<String, Refusal> {
    let email = text::line_in("email", typed, MAX_EMAIL_CHARS)?;
    EmailAddress::parse_with_options(
        &email,
        Options::default().without_display_text().with_required_tld(),
    )
    .map_err(|_| {
        Refusal::invalid("email", "is not an e-mail address").by_rule(FieldRule::Format)
    })?;
    Ok(normal_email(typed))
}

/// The date as it is kept, and the 18th birthday if that is still ahead.
pub(crate) fn checked_birth_date(
    written: &str,
    now: Timestamp,
) -> Result<(String, Option<Timestamp>), Refusal> {
    let date = Date::strptime("%Y-%m-%d", written).map_err(|_| {
        Refusal::invalid("birthDate", "must be a date, as YYYY-MM-DD").by_rule(FieldRule::Format)
    })?;
    Ok((date.to_string(), account::minor_until(date, now)?))
}

/// An account that has been checked, and has yet to be committed.
pub(crate) struct NewAccount {
    pub profile: Profile,
    minor_until: Option<Timestamp>,
}

impl NewAccount {
    pub fn checked(
        player: PlayerId,
        email: Option<&str>,
        display_name: &str,
        birth_date: Option<&str>,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        let email = email.map(checked_email).transpose()?.unwrap_or_default();
        let display_name = text::line_in("displayName", display_name, MAX_DISPLAY_NAME_CHARS)?;
        let born = birth_date.map(|written| checked_birth_date(written, now)).transpose()?;
        let (birth_date, minor_until) = born.unwrap_or((String::new(), Some(UNKNOWN_AGE)));
        Ok(Self {
            minor_until,
            profile: Profile { player, email, display_name, birth_date, identities: Vec::new() },
        })
    }

    /// Commits `rule` as the account's first entry. If it has an identity, [`Error::Contended`] is for the caller to
    /// explain.
    pub async fn commit(
        &self,
        app: &App,
        action: Action,
        role: Role,
        password_hash: String,
        rule: Rule<'_>,
    ) -> Result<(), Error> {
        let id = self.profile.player;
        let mut player = Player::new(id, role, app.keys().new_seed(id)?);
        let kept = app.kept_gate(&self.profile).await?;
        player.gate = Gate { minor_until: self.minor_until.max(kept.minor_until), ..kept };
        let rows = self
            .profile
            .writes(None)
            .into_iter()
            .chain([Credentials::create(id, password_hash)])
            .chain((role != Role::Player).then(|| membership(id, role)));
        match app
            .commit(
                Action { new_player: Some(player), ..action }
                    .reading([Need::BAG, Need::Pouch, Camp::need()])
                    .with(rows),
                rule,
            )
            .await
        {
            Err(Error::Contended) if self.profile.identities.is_empty() => {
                Err(email_taken().into())
            }
            outcome => outcome.map(drop),
        }
    }
}

pub(crate) fn email_taken() -> Refusal {
    Code::EmailTaken.because("email: this address already has an account")
}

/// Opens an account, with the starter kit if it is a player's.
pub async fn open(
    app: &App,
    registration: &Registration,
    role: Role,
    invitation: Option<Write>,
) -> Result<Profile, Error> {
    open_as(app, PlayerId(rand::random()), registration, role, invitation).await
}

pub async fn open_as(
    app: &App,
    id: PlayerId,
    registration: &Registration,
    role: Role,
    invitation: Option<Write>,
) -> Result<Profile, Error> {
    let Registration { email, password, display_name, birth_date, .. } = registration;
    let new = NewAccount::checked(id, Some(email), display_name, Some(birth_date), app.now())?;
    let action = Action::unrepeatable(Actor::Player(id), id).with(invitation);
    let hash = password::hash(&Place::take(app)?, password).await?;
    new.commit(app, action, role, hash, &|draft| account::register(draft, app.game())).await?;
    Ok(new.profile)
}

/// Lets a newcomer in, and returns the write that uses up their invitation.
pub(crate) async fn admit(
    app: &App,
    origin: &Origin,
    invitation_code: Option<&str>,
) -> Result<Option<Write>, Error> {
    let invitation = invitation(app, invitation_code).await?;
    if app.settings().is_strict && invitation.is_none() {
        registration_limit::count(app, origin).await?;
    }
    Ok(invitation)
}

async fn invitation(app: &App, code: Option<&str>) -> Result<Option<Write>, Error> {
    let invitation = match code {
        Some(code) => app.use_invitation(code).await?,
        None => None,
    };
    if invitation.is_none() && app.current().await?.switches().is_on(INVITATIONS_ONLY) {
        return Err(Code::InvitationRequired
            .because("invitationCode: an account takes an unused invitation at present")
            .into());
    }
    Ok(invitation)
}

/// Open an account
///
/// In production one network opens 20 an hour and 40 a day, besides those with an invitation.
#[utoipa::path(post, path = "/api/auth/register", tag = "Account", security(()),
    request_body = Registration, responses((status = OK, body = Tokens)))]
pub(crate) async fn register(
    State(app): State<App>,
    origin: Origin,
    Body(registration): Body<Registration>,
) -> Reply<Tokens> {
    password::check_length("password", &registration.password)?;
    let invitation = admit(&app, &origin, registration.invitation_code.as_deref()).await?;
    let profile = open(&app, &registration, Role::Player, invitation).await?;
    // The account stands without it, and the player can ask for another.
    if let Err(error) = links::send_confirmation(&app, &profile).await {
        tracing::warn!(cause = %error, "a confirmation was not sent");
    }
    session::start(&app, profile.player, 0).await.map(Json).map_err(Problem::after_commit)
}
