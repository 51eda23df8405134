//! A write request: who sent it, what it says, and the key that makes it safe to repeat.

use axum::{
    extract::{FromRequest, FromRequestParts, Request as HttpRequest},
    http::{HeaderMap, StatusCode},
};
use forja_core::{
    account,
    draft::Request,
    ids::{EntryId, Fingerprint, PlayerId, Sha256Hash},
    ledger::{Actor, Entry, Facts, Kind},
    money::Cents,
    need::Need,
    parts::Stored,
    refusal::{Code, Refusal, particulars::FieldRule},
    roll::{ClientSeed, SeedChoice},
    staff::{act::Mandate, changes::FieldChange},
    text,
};
use forja_store::{
    Action, Committed, Error, Rule,
    approvals::{Approval, Asked},
};

use crate::{
    App, Problem,
    auth::{Caller, KeyHolder, Staff},
    extract::{FromBody, read_body},
};

const MAX_REASON_CHARS: usize = 500;

pub fn checked_reason(reason: &str) -> Result<String, Refusal> {
    text::line_in("reason", reason, MAX_REASON_CHARS)
}

pub struct Command<T, Sender = Caller> {
    pub app: App,
    pub sender: Sender,
    pub body: T,
    /// It has the form of a client seed, and stands in for one when a roll brings none.
    idempotency_key: Option<ClientSeed>,
    fingerprint: Fingerprint,
}

pub fn idempotency_key(headers: &HeaderMap) -> Result<Option<ClientSeed>, Refusal> {
    let parse = |value: &axum::http::HeaderValue| {
        let key = String::from_utf8(value.as_bytes().to_vec()).map_err(|_| "must be UTF-8");
        key.and_then(ClientSeed::try_from)
            .map_err(|problem| Refusal::invalid("Idempotency-Key", problem))
    };
    headers.get("idempotency-key").map(parse).transpose()
}

impl<T, Sender> FromRequest<App> for Command<T, Sender>
where
    T: FromBody,
    Sender: FromRequestParts<App, Rejection = Problem> + Send,
{
    type Rejection = Problem;

    async fn from_request(request: HttpRequest, app: &App) -> Result<Self, Problem> {
        let (mut parts, body) = request.into_parts();
        let sender = Sender::from_request_parts(&mut parts, app).await?;
        let idempotency_key = idempotency_key(&parts.headers)?;
        let target = format!(
            "{} {}?{}\n",
            parts.method,
            parts.uri.path(),
            parts.uri.query().unwrap_or_default()
        );
        let (body, canonical) =
            T::from_body(read_body(HttpRequest::from_parts(parts, body)).await?)?;
        let fingerprint = Fingerprint::of([target.as_bytes(), &canonical].concat());
        Ok(Self { app: app.clone(), sender, body, idempotency_key, fingerprint })
    }
}

impl<T, Sender> Command<T, Sender> {
    /// For a write whose sender has no other way to tell a repeat from a second request.
    pub fn require_idempotency_key(&self) -> Result<(), Refusal> {
        let missing = || {
            Refusal::invalid("Idempotency-Key", "this route needs the header")
                .by_rule(FieldRule::Required)
        };
        self.idempotency_key.as_ref().map(drop).ok_or_else(missing)
    }

    /// `sender` is whose idempotency keys it is among.
    fn action_by(&self, sender: Actor, actor: Actor, player: PlayerId) -> Result<Action, Error> {
        let entry_id = self
            .app
            .keys()
            .entry_id(sender, self.idempotency_key.as_ref().map(ClientSeed::as_str))?;
        Ok(Action::new(Request { entry_id, fingerprint: self.fingerprint, actor, player }))
    }
}

impl<T> Command<T, KeyHolder> {
    /// Its rule has to admit the key.
    pub fn action_on(&self, player: PlayerId) -> Result<Action, Error> {
        self.action_by(Actor::Service(self.sender.0), Actor::Service(self.sender.0), player)
    }
}

impl<T> Command<T, Caller> {
    /// An action on the caller's own holdings.
    pub fn action(&self) -> Result<Action, Error> {
        let Caller { id, session_epoch } = self.sender;
        Ok(Action {
            session_epoch: Some(session_epoch),
            ..self.action_by(Actor::Player(id), Actor::Player(id), id)?
        })
    }

    /// Runs `rule` on the caller's own holdings, of which it will probably read `needs`.
    pub async fn commit<F: 'static>(
        &self,
        needs: &[Need],
        rule: Rule<'_, F>,
    ) -> Result<Committed<F>, Error> {
        match self.app.commit(self.action()?.reading(needs.iter().cloned()), rule).await {
            // The new seed is not used at once: the player has yet to see its hash.
            Err(Error::StaleSeed) => {
                let detail = format!(
                    "your server seed was replaced; its hash is now {}",
                    renew_seed(&self.app, self.sender.id).await?
                );
                Err(Code::ServerSeedChanged.because(detail).into())
            }
            outcome => outcome,
        }
    }

    pub fn seeds(
        &self,
        client_seed: Option<&ClientSeed>,
        expected_hash: Option<Sha256Hash>,
    ) -> SeedChoice {
        SeedChoice {
            client_seed: client_seed.or(self.idempotency_key.as_ref()).cloned(),
            expected_hash,
        }
    }
}

/// The request for a second person that takes the place of an act.
pub struct Asking {
    pub asked: Asked,
    pub worth: Cents,
    /// Of the request's own entry.
    pub facts: Facts,
    /// What the staff log shows of it.
    pub changes: Vec<FieldChange>,
}

impl<T> Command<T, Staff> {
    /// An act on the game as a whole. It goes in the member's own ledger.
    pub fn action_on_the_game(&self, reason: Option<&str>) -> Result<Action, Error> {
        self.act(self.sender.id, Vec::new(), reason)
    }

    pub fn action_on(&self, player: PlayerId, reason: Option<&str>) -> Result<Action, Error> {
        self.act(player, vec![player], reason)
    }

    /// Commits `rule`. If that takes a second person, it commits the request for one instead.
    pub async fn commit_or_ask(
        &self,
        action: Action,
        rule: Rule<'_>,
        Asking { asked, worth, facts, changes }: Asking,
    ) -> Result<Entry, Error> {
        Ok(match self.app.commit(action.clone(), rule).await {
            Err(Error::Refused(refusal)) if refusal.code == Code::ApprovalRequired => {
                let request = Approval::of(&action, self.sender.id, asked, worth, self.app.now());
                let action = Action { side_writes: request.create().into(), changes, ..action };
                self.app.commit(action, &|_| Ok(facts.clone())).await?.entry
            }
            outcome => outcome?.entry,
        })
    }

    /// The staff log will record it, with who and why. `touches` is everyone who gains or loses by it.
    pub fn act(
        &self,
        player: PlayerId,
        touches: Vec<PlayerId>,
        reason: Option<&str>,
    ) -> Result<Action, Error> {
        let mandate = Some(Mandate {
            member: self.sender.id,
            duty: self.sender.duty,
            touches,
            asked_by: None,
            key_name: self.sender.key.as_ref().map(|key| key.name.clone()),
        });
        let reason = reason.map(checked_reason).transpose()?;
        let actor = Actor::Staff(self.sender.id);
        let sender = self.sender.key.as_ref().map_or(actor, |key| Actor::Service(key.id));
        Ok(Action { reason, mandate, ..self.action_by(sender, actor, player)? })
    }
}

/// 202 and the request's id, for an entry of the kind that only asks for a second person.
pub fn status_of<T: Stored>(entry: &Entry, request: &Kind<T>) -> (StatusCode, Option<EntryId>) {
    if request.is(&entry.facts) {
        (StatusCode::ACCEPTED, Some(entry.id))
    } else {
        (StatusCode::OK, None)
    }
}

/// Replaces a player's seed of an earlier epoch, and returns the hash of the new one.
pub async fn renew_seed(app: &App, player: PlayerId) -> Result<Sha256Hash, Error> {
    let fresh = app.keys().new_seed(player)?;
    let action = Action::unrepeatable(Actor::System, player);
    Ok(app.commit(action, &|draft| account::renew_seed(draft, &fresh)).await?.facts)
}
