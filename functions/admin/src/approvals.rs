//! The second person: grants, transactions, rulings on orders and publications that one member could not make alone.

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Staff,
    extract::{Params, PathId},
    page::{Page, next_cursor},
    views::Received,
};
use forja_context::Queue;
use forja_core::{
    content::Publication,
    draft::Draft,
    gift::Gift,
    grant,
    ids::{EntryId, PlayerId},
    kinds::{GRANT_REJECTION, PUBLICATION, REQUEST_REJECTION},
    ledger::Entry,
    money::Cents,
    need::Stop,
    parts::Opaque,
    refusal::Code,
    time::Timestamp,
    transaction::Transaction,
};
use forja_queue::{PaymentChanged, Queues};
use forja_store::{
    Action, Error, Rule,
    approvals::{Approval, Asked},
    row::Versioned,
    until_uncontended,
};
use mechanic_market::{ids::OrderId, order::Order, review, review::Ruling};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::publish::{Proposal, edition_at};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum RequestKind {
    Grant,
    Transaction,
    Ruling,
    Publication,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct WaitingAct {
    id: EntryId,
    kind: RequestKind,
    asked_by: PlayerId,
    asked_by_name: Option<String>,
    /// Who gets a grant, an order's buyer, or a publication's author.
    player_id: PlayerId,
    player_name: Option<String>,
    /// Empty unless it is a grant.
    gift: Gift,
    transaction: Option<Transaction>,
    order_id: Option<OrderId>,
    /// `deliver`, `refund` or `repaid-outside`.
    ruling: Option<&'static str>,
    receipt_id: Option<String>,
    publication: Option<Publication>,
    worth_cents: Cents,
    reason: Option<String>,
    created_at: Timestamp,
}

fn ruling_in(act: &Opaque) -> Result<(OrderId, Ruling), Error> {
    act.read().map_err(|error| Error::Broken(format!("a request is no ruling: {error}")))
}

impl WaitingAct {
    fn of(request: &Approval, name_of: impl Fn(PlayerId) -> Option<String>) -> Result<Self, Error> {
        let blank = Self {
            id: request.id,
            kind: RequestKind::Grant,
            asked_by: request.asked_by,
            asked_by_name: name_of(request.asked_by),
            player_id: request.player,
            player_name: name_of(request.player),
            gift: Gift::default(),
            transaction: None,
            order_id: None,
            ruling: None,
            receipt_id: None,
            publication: None,
            worth_cents: request.worth,
            reason: request.reason.clone(),
            created_at: request.asked_at,
        };
        Ok(match request.asked()? {
            Asked::Grant(gift) => Self { gift, ..blank },
            Asked::Transaction(transaction) => {
                Self { kind: RequestKind::Transaction, transaction: Some(transaction), ..blank }
            }
            Asked::Other(act) => {
                let (order, ruling) = ruling_in(&act)?;
                Self {
                    kind: RequestKind::Ruling,
                    order_id: Some(order),
                    ruling: Some(ruling.name()),
                    receipt_id: ruling.receipt_id().map(str::to_owned),
                    ..blank
                }
            }
            Asked::Publication(publication) => {
                Self { kind: RequestKind::Publication, publication: Some(publication), ..blank }
            }
        })
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Approvals {
    approvals: Vec<WaitingAct>,
    next_cursor: Option<String>,
}

/// List the acts that wait for a second person, oldest first
#[utoipa::path(get, path = "/api/admin/approvals", tag = "Admin", params(Page), responses((status = OK, body = Approvals)))]
pub async fn list_approvals(
    State(app): State<App>,
    Params(page): Params<Page>,
) -> Reply<Approvals> {
    let found = app.waiting_approvals(&page.paging()?).await?;
    let names = app
        .names(Vec::from_iter(found.items().flat_map(|request| [request.asked_by, request.player])))
        .await?;
    let waiting = found.items().filter(|request| request.decided_by.is_none());
    let approvals = waiting
        .map(|request| WaitingAct::of(request, |id| names.get(&id).cloned()))
        .collect::<Result<_, _>>()?;
    Ok(Json(Approvals { approvals, next_cursor: next_cursor(&found) }))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Verdict {
    /// The request's own when left out.
    reason: Option<String>,
}

/// One try at deciding a request.
struct Decider<'a> {
    command: &'a Command<Verdict, Staff>,
    request: Versioned<Approval>,
}

impl Decider<'_> {
    fn reason(&self) -> Option<&str> {
        self.command.body.reason.as_deref().or(self.request.value.reason.as_deref())
    }

    async fn commit(&self, action: Action, rule: Rule<'_>) -> Result<Entry, Error> {
        // In the rule, so that a repeated request finds its first result.
        let unless_decided = |draft: &mut Draft<'_>| match self.request.value.decided_by {
            Some(_) => {
                Err(Stop::from(Code::ApprovalClosed.because("this request has been decided")))
            }
            None => rule(draft),
        };
        self.command
            .app
            .commit(action.with([self.request.decided_by(self.command.sender.id)]), &unless_decided)
            .await
            .map(|committed| committed.entry)
    }

    /// A rejection moves nothing, so it touches nobody.
    async fn reject(&self) -> Result<Entry, Error> {
        let facts = match self.request.value.asked()? {
            Asked::Grant(_) => GRANT_REJECTION.alone(),
            _ => REQUEST_REJECTION.alone(),
        };
        self.commit(
            self.command.act(self.request.value.player, Vec::new(), self.reason())?,
            &|_| Ok(facts.clone()),
        )
        .await
    }

    async fn approve(&self) -> Result<Entry, Error> {
        let Approval { player, asked_by, .. } = self.request.value;
        match self.request.value.asked()? {
            Asked::Grant(gift) => {
                self.commit(
                    self.command.action_on(player, self.reason())?.seconding(asked_by),
                    &|draft| grant::grant(draft, &gift),
                )
                .await
            }
            Asked::Transaction(transaction) => {
                let action = self.command.action_on(player, self.reason())?.seconding(asked_by);
                self.commit(action.reading(transaction.needs()), &|draft| {
                    transaction.by_staff(draft)
                })
                .await
            }
            Asked::Other(act) => self.approve_ruling(ruling_in(&act)?).await,
            Asked::Publication(publication) => self.approve_publication(&publication).await,
        }
    }

    async fn approve_ruling(&self, (id, ruling): (OrderId, Ruling)) -> Result<Entry, Error> {
        let app = &self.command.app;
        let order = app.get::<Order>(id).await?;
        let action = self
            .command
            .act(order.buyer, order.parties(), self.reason())?
            .reading(order.needs())
            .seconding(self.request.value.asked_by);
        let receipt = app.receipt_for(ruling.receipt_id(), action.request.entry_id).await?;
        let rule = |draft: &mut Draft<'_>| {
            receipt.clone()?;
            review::rule(draft, id, &ruling)
        };
        let entry = self.commit(action.with(receipt.clone().ok().flatten()), &rule).await?;
        // This function has no key to Mercado Pago. If the queue fails, the sweep settles it.
        if let Err(error) = Queues::of(app)?
            .send(Queue::Payments, &[PaymentChanged { payment_id: None, order_id: Some(id) }])
            .await
        {
            tracing::warn!(order = %id, cause = %error, "a ruling was not queued");
        }
        Ok(entry)
    }

    /// Publishes the changes that were asked for, and leaves what others have published since.
    async fn approve_publication(&self, asked: &Publication) -> Result<Entry, Error> {
        let (app, author) = (&self.command.app, self.request.value.asked_by);
        let base = edition_at(app, asked.base_revision.unwrap_or_default()).await?;
        let base = base.ok_or_else(|| Error::Broken("a request names no revision".to_owned()))?;
        let (proposed, current) = (app.edition(asked.version).await?, app.reread_head().await?);
        let mut proposal =
            Proposal::of(app, &current, None, |_, after| after.take_changes(&base, &proposed))
                .await?;
        let writes = match &mut proposal {
            Ok(proposal) => proposal.upload(app, &current, author).await?,
            Err(_) => Vec::new(),
        };
        let outcome = proposal.map(|proposal| PUBLICATION.of(&proposal.publication).untyped());
        self.commit(
            self.command.action_on_the_game(self.reason())?.seconding(author).with(writes),
            &|_| Ok(outcome.clone()?),
        )
        .await
    }
}

/// Approve another's request, and so carry it out
#[utoipa::path(post, path = "/api/admin/approvals/{id}/approve", tag = "Admin", params(("id" = String, Path)), request_body = Verdict, responses((status = OK, body = Received)))]
pub async fn approve_request(
    PathId(id): PathId<EntryId>,
    command: Command<Verdict, Staff>,
) -> Reply<Received> {
    let attempt = || async {
        Decider { command: &command, request: command.app.approval(id).await? }.approve().await
    };
    Ok(Json(Received::in_entry(&command.app, &until_uncontended(attempt).await?).await?))
}

/// Reject a request
#[utoipa::path(post, path = "/api/admin/approvals/{id}/reject", tag = "Admin", params(("id" = String, Path)), request_body = Verdict, responses((status = OK, body = Received)))]
pub async fn reject_request(
    PathId(id): PathId<EntryId>,
    command: Command<Verdict, Staff>,
) -> Reply<Received> {
    let attempt = || async {
        Decider { command: &command, request: command.app.approval(id).await? }.reject().await
    };
    until_uncontended(attempt).await?;
    Ok(Json(Received::default()))
}
