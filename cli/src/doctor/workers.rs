//! Each of these checks waits for a mark that only one chain of workers can leave in the table.

use forja_api::App;
use forja_context::Queue;
use forja_core::time::Timestamp;
use forja_market_store::orders::had_webhook_for;
use forja_queue::ProviderNews;
use forja_store::paging::Paging;
use mechanic_market::ids::OrderId;

use super::{Finding, Patient, fault, player::Throwaway};
use crate::stack::happens_within;

impl Patient {
    async fn expect(
        &self,
        what: &str,
        cure: String,
        has_happened: impl AsyncFn() -> anyhow::Result<bool>,
    ) -> Finding {
        if happens_within(self.patience, has_happened).await? {
            return Ok(what.to_owned());
        }
        Err(fault(
            format!("after {} seconds it is still not so that {what}", self.patience.as_secs()),
            cure,
        ))
    }

    fn check_trigger(&self, function: &str) -> String {
        format!(
            "See that the trigger of {function} is enabled in Lambda's console, and read {}.",
            self.log_of(function)
        )
    }
}

pub(super) async fn stream(patient: &Patient, app: &App, player: &Throwaway) -> Finding {
    let Some(&copy) = player.copies.first() else {
        return Ok("this game has no item with a trail, so the indexer was not tried".to_owned());
    };
    let has_a_trail =
        async || Ok(app.trail(copy, &Paging::first(1)).await?.items().next().is_some());
    patient
        .expect("the indexer has read a new entry", patient.check_trigger("indexer"), has_a_trail)
        .await
}

pub(super) async fn events_queue(patient: &Patient, app: &App, player: &Throwaway) -> Finding {
    let state = app.player(player.id).await?;
    let was_told = async || Ok(app.inbox(&state).await?.unread_count() > 0);
    let cure = format!("{} Then do the same for fanout.", patient.check_trigger("relay"));
    patient.expect("relay and fanout have turned a grant into a notice", cure, was_told).await
}

pub(super) async fn payments_queue(patient: &Patient, app: &App) -> Finding {
    let (sqs, trial) = (aws_sdk_sqs::Client::new(&patient.stack.aws), OrderId(rand::random()));
    let queue = sqs
        .get_queue_url()
        .queue_name(format!("{}-{}", patient.stack.name, Queue::Payments))
        .send()
        .await?;
    let message = serde_json::to_string(&ProviderNews::Trial { trial })?;
    sqs.send_message().set_queue_url(queue.queue_url).message_body(message).send().await?;
    let was_taken = async || Ok(had_webhook_for(app, trial).await?);
    patient
        .expect(
            "settlement has taken a message that names no payment",
            patient.check_trigger("settlement"),
            was_taken,
        )
        .await
}

pub(super) async fn schedule(
    patient: &Patient,
    app: &App,
    last_sweep: Option<Timestamp>,
) -> Finding {
    let cure = format!(
        "See that the stack's schedule is enabled in EventBridge Scheduler, and read {}.",
        patient.log_of("expiry")
    );
    patient
        .expect("the sweep has run", cure, async || Ok(app.last_sweep().await? != last_sweep))
        .await
}

pub(super) async fn log(patient: &Patient, app: &App, player: &Throwaway) -> Finding {
    let is_logged = async || {
        let Some(first) = app.ledger(player.id, 1..=1).await?.pop() else { return Ok(false) };
        Ok(forja_log::receipt_for(app, player.id, first.id)
            .await?
            .is_some_and(|receipt| receipt.inclusion.is_some()))
    };
    let cure = format!(
        "If the stream works, see that the sequencer's schedule is enabled in EventBridge Scheduler, and read {}.",
        patient.log_of("sequencer")
    );
    patient.expect("the sequencer has put a new entry in the log", cure, is_logged).await
}
