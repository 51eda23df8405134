//! A player's or a member of staff's program: it retries under one idempotency key, sometimes gives
//! up, and remembers what it was told.

use axum::{body::Body, http::Request};
use forja_core::{
    ids::{PlayerId, ServiceKeyId},
    key::Key,
    ledger::Actor,
};
use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::{
    weather::{Fault, wait},
    world::World,
};

/// These answer with a row as it now stands, and not as the request left it.
const MOVING_REPLIES: [&str; 6] = [
    "/api/orders",
    "/api/payments/pix",
    "/api/cash-outs",
    "/api/admin/cash-outs",
    "/api/admin/orders",
    "/api/admin/slots",
];

/// What a client can be sure of, about one request.
pub struct Receipt {
    pub path: String,
    /// Usually the request's entry.
    pub row: Key,
    pub is_there: bool,
}

/// The reply, or why there is none.
pub type Outcome = Result<Value, &'static str>;

/// An action that got no further than looking round, and so is not counted as one.
pub const NOT_BEGUN: &str = "was not begun";
pub const REFUSED: &str = "was refused";
const IN_DOUBT: &str = "gave up, not knowing the outcome";

/// Any element of a list in a reply that is `wanted`.
pub fn any_of(list: &Value, wanted: impl Fn(&Value) -> bool) -> Outcome {
    let fitting: Vec<_> =
        list.as_array().into_iter().flatten().filter(|element| wanted(element)).collect();
    fitting.choose(&mut rand::rng()).map(|element| (*element).clone()).ok_or(NOT_BEGUN)
}

pub fn one_of<T: Copy>(choices: &[T]) -> T {
    *choices.choose(&mut rand::rng()).unwrap()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn is_the_same_reply(path: &str, first: &Value, repeat: &Value) -> bool {
    // A request for a second person shows the wallet as it now stands.
    let is_a_request = path.ends_with("/transactions") && repeat["approvalId"].is_string();
    let mut first = first.clone();
    // A buyout is closed by a commit of its own, which the first try may not have made.
    if path.ends_with("/bids") && repeat["highestBid"] == repeat["buyout"] {
        first["status"] = repeat["status"].clone();
    }
    first == *repeat || is_a_request || MOVING_REPLIES.iter().any(|prefix| path.starts_with(prefix))
}

fn new_key() -> String {
    format!("{:032x}", rand::random::<u128>())
}

#[derive(Clone, Copy)]
pub struct Client<'a> {
    pub world: &'a World,
    pub id: PlayerId,
    /// Which of the world's service keys it shows, in place of a token.
    pub key: Option<usize>,
}

impl Client<'_> {
    /// The status and body, if an answer arrives.
    async fn send(self, method: &str, path: &str, key: &str, body: &Value) -> Option<(u16, Value)> {
        let World { functions, network, .. } = self.world;

        let token = match self.key {
            Some(number) => self.world.keys.borrow()[number].clone(),
            None => forja_api::auth::issue_token(&functions.app(), self.id, 0).unwrap(),
        };
        let request = Request::builder()
            .method(method)
            .uri(path)
            .header("authorization", format!("Bearer {token}"))
            .header("idempotency-key", key);
        let answer = functions.answer(request.body(Body::from(body.to_string())).unwrap()).await?;
        let (status, body) = (
            answer.status().as_u16(),
            serde_json::from_slice(answer.body()).unwrap_or(Value::Null),
        );
        if status == 500 {
            network.report(format!("{method} {path} answered {body}"));
        }
        (!network.strikes(Fault::LostAnswer)).then_some((status, body))
    }

    pub async fn get(self, path: &str) -> Outcome {
        match self.send("GET", path, "-", &Value::Null).await {
            Some((200, body)) => Ok(body),
            _ => Err(NOT_BEGUN),
        }
    }

    /// For a route whose repeat is safe, but need not get the first reply.
    pub async fn insist(self, path: &str, body: &Value) -> Outcome {
        for _ in 0..rand::random_range(1..5) {
            match self.send("POST", path, &new_key(), body).await {
                Some((200, reply)) => return Ok(reply),
                Some((400..500, _)) => return Err(REFUSED),
                _ => wait(0..1500).await,
            }
        }
        Err(IN_DOUBT)
    }

    pub async fn post(self, path: &str, body: Value) -> Outcome {
        self.write("POST", path, body).await
    }

    pub async fn write(self, method: &str, path: &str, body: Value) -> Outcome {
        let (network, key) = (&self.world.network, new_key());
        let actor = if let Some(number) = self.key {
            Actor::Service(ServiceKeyId::of_secret(&self.world.keys.borrow()[number]))
        } else if path.starts_with("/api/admin/") {
            Actor::Staff(self.id)
        } else {
            Actor::Player(self.id)
        };
        let entry = self.world.functions.app().keys().entry_id(actor, Some(&key)).unwrap();
        let is_staff = matches!(actor, Actor::Staff(_));
        let (mut reply, mut is_in_doubt, mut was_refused) = (None::<Value>, false, false);

        for _ in 0..rand::random_range(1..5) {
            let had_happened = network.state().table.has(&Key::entry(entry));
            let copies = 0..1 + u8::from(network.strikes(Fault::DoubledRequest));
            for answer in
                futures::future::join_all(copies.map(|_| self.send(method, path, &key, &body)))
                    .await
            {
                match answer {
                    Some((200 | 202, body)) => {
                        let first = reply.get_or_insert_with(|| body.clone());
                        if !is_the_same_reply(path, first, &body) {
                            network.report(format!("{path} gave two replies under one key"));
                        }
                    }
                    // A key that has been revoked since is told nothing.
                    Some((401, _)) if self.key.is_some() => is_in_doubt = true,
                    // Nor is a member of staff who has been banned since.
                    Some((403, body)) if had_happened && is_staff && body["code"] == "BANNED" => {
                        is_in_doubt = true
                    }
                    Some((400..500, body)) if had_happened => network
                        .report(format!("{path} refused the repeat of what it had done: {body}")),
                    Some((400..500, _)) => was_refused = true,
                    Some((503, _)) => {}
                    _ => is_in_doubt = true,
                }
            }
            if (reply.is_some() || was_refused) && !network.strikes(Fault::RepeatedRequest) {
                break;
            }
            wait(0..1500).await;
        }

        if reply.is_some() || !is_in_doubt {
            self.world.receipts.borrow_mut().push(Receipt {
                path: path.to_owned(),
                row: Key::entry(entry),
                is_there: reply.is_some(),
            });
        }
        reply.ok_or(if was_refused {
            REFUSED
        } else if is_in_doubt {
            IN_DOUBT
        } else {
            "gave up after a 503"
        })
    }
}
