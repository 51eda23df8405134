//! What Lambda and Mercado Pago do for Forja: they deliver everything at least once, in any order,
//! except that a webhook, or a record for the indexer, may not come at all.

use axum::{body::Body, http::Request};
use forja_api::Worker;
use serde_json::{Value, json};

use crate::{
    weather::{Fault, wait},
    world::World,
};

/// After which a message is a dead letter.
const TRIES: u32 = 5;
const MOST_TURNS_TO_DRAIN: usize = 2000;

#[derive(Clone)]
pub struct Message {
    worker: &'static str,
    pub body: Value,
    pub tries: u32,
}

impl Message {
    pub fn new(queue_url: &str, body: Value) -> Self {
        Self {
            worker: if queue_url.ends_with("payments") { "settlement" } else { "fanout" },
            body,
            tries: 0,
        }
    }
}

pub fn worker(name: &str) -> &'static Worker {
    forja::WORKERS.iter().find(|worker| worker.name == name).unwrap()
}

/// Takes up to `most` of those that are `wanted`, from anywhere in the list.
pub fn take_some<T>(list: &mut Vec<T>, most: usize, wanted: impl Fn(&T) -> bool) -> Vec<T> {
    rand::seq::SliceRandom::shuffle(&mut list[..], &mut rand::rng());
    list.extract_if(.., |item| wanted(item)).take(most).collect()
}

impl World {
    pub async fn sweep(&self) {
        self.functions.work(worker("expiry"), Value::Null).await;
    }

    /// Two sequencers at once, as when one run outlasts its minute.
    pub async fn sequence(&self) {
        let run = async || {
            wait(0..60).await;
            self.functions.work(worker("sequencer"), Value::Null).await;
        };
        futures::join!(run(), run());
    }

    pub async fn audit(&self) {
        self.functions.work(worker("auditor"), Value::Null).await;
    }

    /// One turn of each kind of delivery, all at once.
    pub async fn deliver(&self) {
        futures::join!(
            self.stream_to("relay"),
            self.stream_to("indexer"),
            self.feed("settlement"),
            self.feed("fanout"),
            self.send_webhooks()
        );
    }

    pub async fn drain(&self) {
        let is_waiting = || {
            let state = self.network.state();
            state.table.streams.values().any(|stream| !stream.is_empty())
                || !state.webhooks.is_empty()
                || state.messages.iter().any(|message| message.tries < TRIES)
        };
        for _ in 0..MOST_TURNS_TO_DRAIN {
            if !is_waiting() {
                return;
            }
            self.deliver().await;
        }
        self.network.report("the queues never empty".to_owned());
    }

    fn comes_again(&self, succeeded: bool) -> bool {
        !succeeded || self.network.strikes(Fault::RepeatedMessage)
    }

    async fn stream_to(&self, name: &str) {
        let records =
            take_some(self.network.state().table.streams.get_mut(name).unwrap(), 30, |_| true);
        if records.is_empty() || (name == "indexer" && self.network.strikes(Fault::LostRecords)) {
            return;
        }
        let outcome = self.functions.work(worker(name), json!({ "Records": records })).await;
        if self.comes_again(outcome.is_some()) {
            self.network.state().table.streams.get_mut(name).unwrap().extend(records);
        }
    }

    pub async fn feed(&self, name: &str) {
        let batch = take_some(&mut self.network.state().messages, 10, |message| {
            message.worker == name && message.tries < TRIES
        });
        if batch.is_empty() {
            return;
        }
        let records = batch
            .iter()
            .enumerate()
            .map(|(id, message)| json!({ "messageId": id.to_string(), "body": message.body }));
        let report =
            self.functions.work(worker(name), json!({ "Records": Vec::from_iter(records) })).await;
        for (id, message) in batch.into_iter().enumerate() {
            let failure = json!({ "itemIdentifier": id.to_string() });
            let succeeded = report.as_ref().is_some_and(|report| {
                !report["batchItemFailures"].as_array().unwrap().contains(&failure)
            });
            if self.comes_again(succeeded) {
                self.network.state().messages.push(Message { tries: message.tries + 1, ..message });
            }
        }
    }

    pub async fn send_webhooks(&self) {
        let payments = take_some(&mut self.network.state().webhooks, 5, |_| true);
        for payment in payments.into_iter().filter(|_| !self.network.strikes(Fault::LostWebhook)) {
            let url = self.network.payment(payment).await["notification_url"].take();
            let request =
                Request::post(format!("{}&type=payment&data.id={payment}", url.as_str().unwrap()))
                    .header("x-signature", forja_tests::webhook_signature(&payment.to_string()));
            let answer = self.functions.answer(request.body(Body::empty()).unwrap()).await;
            if self.comes_again(answer.is_some_and(|answer| answer.status() == 200)) {
                self.network.state().webhooks.push(payment);
            }
        }
    }
}
