//! A write request: who sent it, what it says, and the key that makes it safe to repeat.

use axum::{
    extract::{FromRequest, FromRequestParts, Request as HttpRequest},
    http::HeaderMap,
};
use forja_core::{
    account,
    draft::{Need, Request},
    ids::{EntryId, Fingerprint, PlayerId, Sha256Hash},
    ledger::{Actor, Entry, Facts},
    refusal::{Code, Refusal},
    roll::{ClientSeed, SeedChoice},
    text,
};
use forja_store::{Action, Error, Rule};

use crate::{
    App, Problem,
    auth::{Caller, Staff},
    extract::{FromBody, read_body},
};

const MAX_REASON_CHARS: usize = 500;

pub struct Command<T, Sender = Caller> {
    pub app: App,
    pub sender: Sender,
    pub body: T,
    /// It has the form of a client seed, and stands in for one when a roll brings none.
    idempotency_key: Option<ClientSeed>,
    fingerprint: Fingerprint,
}

fn idempotency_key(headers: &HeaderMap) -> Result<Option<ClientSeed>, Refusal> {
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
    fn action_by(&self, actor: Actor, player: PlayerId) -> Result<Action, Error> {
        let entry_id = self
            .app
            .keys()
            .entry_id(actor, self.idempotency_key.as_ref().map(ClientSeed::as_str))?;
        Ok(Action::new(Request { entry_id, fingerprint: self.fingerprint, actor, player }))
    }
}

impl<T> Command<T, Caller> {
    /// An action on the caller's own holdings.
    pub fn action(&self) -> Result<Action, Error> {
        let Caller { id, session_epoch } = self.sender;
        Ok(Action { session_epoch: Some(session_epoch), ..self.action_by(Actor::Player(id), id)? })
    }

    /// Runs `rule` on the caller's own holdings, of which it will probably read `needs`.
    pub async fn commit(&self, needs: &[Need], rule: Rule<'_>) -> Result<Entry, Error> {
        match self.app.commit(self.action()?.reading(needs.iter().copied()), rule).await {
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

impl<T> Command<T, Staff> {
    /// An action on `player`, which the staff log will record with who and why.
    pub fn action_on(&self, player: PlayerId, reason: Option<&str>) -> Result<Action, Error> {
        let reason = reason.map(|reason| text::line(reason, MAX_REASON_CHARS)).transpose();
        let reason = reason.map_err(|problem| Refusal::invalid("reason", problem))?;
        Ok(Action { reason, ..self.action_by(Actor::Staff(self.sender.id), player)? })
    }
}

/// An action that has no idempotency key, so that no later request can be a repeat of it.
pub fn unrepeatable_action(actor: Actor, player: PlayerId) -> Action {
    Action::new(Request {
        entry_id: EntryId(rand::random()),
        fingerprint: Fingerprint([0; 16]),
        actor,
        player,
    })
}

/// Replaces a player's seed of an earlier epoch, and returns the hash of the new one.
pub async fn renew_seed(app: &App, player: PlayerId) -> Result<Sha256Hash, Error> {
    let fresh = app.keys().new_seed(player)?;
    let action = unrepeatable_action(Actor::System, player);
    match app.commit(action, &|draft| account::renew_seed(draft, &fresh)).await?.facts {
        Facts::SeedRenewal { seed_hash } => Ok(seed_hash),
        other => Err(Error::wrong_facts(&other)),
    }
}
