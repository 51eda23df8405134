use axum::{Json, extract::State};
use forja_api::{
    App, Command, Problem, Reply,
    auth::Staff,
    extract::{Nothing, Params, PathId},
    page::Page,
};
use forja_core::{
    ids::{EntryId, PlayerId},
    need::Need,
    player::Role,
    refusal::Code,
    text,
    text::normal_receipt,
};
use forja_store::{Error, receipts::use_receipt};
use mechanic_cash_out::{
    ALL_CASH_OUTS, CASH_OUT_QUEUE, CASH_OUTS_OF, handling,
    handling::Handling,
    row::{CashOut, CashOutId},
};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::{CashOutPage, page_of};

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// All of one player's.
    player_id: Option<PlayerId>,
    /// The closed ones too.
    all: Option<bool>,
}

/// List cash-outs
///
/// Without a filter, the open ones, oldest first.
#[utoipa::path(get, path = "/api/admin/cash-outs", tag = "Cash-outs", params(Which, Page),
    responses((status = OK, body = CashOutPage)))]
pub(crate) async fn list_cash_outs(
    State(app): State<App>,
    Params(which): Params<Which>,
    Params(page): Params<Page>,
) -> Reply<CashOutPage> {
    let list = match (which.player_id, which.all) {
        (Some(player), _) => CASH_OUTS_OF.of(player).descending(),
        (None, Some(true)) => ALL_CASH_OUTS.only().descending(),
        (None, _) => CASH_OUT_QUEUE.only().ascending(),
    };
    page_of(&app, list, &page).await
}

async fn handle<T: Sync>(
    command: &Command<T, Staff>,
    id: CashOutId,
    reason: Option<&str>,
    handling: Handling,
) -> Reply<CashOut> {
    let app = &command.app;
    let mut action = command
        .action_on(app.get::<CashOut>(id).await?.player_id, reason)?
        .reading([Need::row::<CashOut>(id)]);
    if let Handling::Pay { receipt_id } = &handling {
        action = action.with([use_receipt(receipt_id, EntryId(id.0))]);
    }
    match app.commit(action, &|draft| handling::handle(draft, id, &handling)).await {
        Err(Error::Contended) => {
            Err(Code::ReceiptUsed.because("receiptId: it has paid another cash-out").into())
        }
        Err(error) => Err(error.into()),
        Ok(_) => app.get::<CashOut>(id).await.map(Json).map_err(Problem::after_commit),
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CashOutPayment {
    /// The Pix's end-to-end id. Letter case, spaces and punctuation are ignored.
    receipt_id: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CashOutRejection {
    /// The player can read it.
    reason: String,
}

/// Claim a cash-out, before sending its Pix
#[utoipa::path(post, path = "/api/admin/cash-outs/{id}/claim", tag = "Cash-outs",
    params(("id" = String, Path)), responses((status = OK, body = CashOut)))]
pub(crate) async fn claim_cash_out(
    PathId(id): PathId<CashOutId>,
    command: Command<Nothing, Staff>,
) -> Reply<CashOut> {
    handle(&command, id, None, Handling::Claim).await
}

/// Give up my claim or, as an owner, anyone's
#[utoipa::path(post, path = "/api/admin/cash-outs/{id}/release", tag = "Cash-outs",
    params(("id" = String, Path)), responses((status = OK, body = CashOut)))]
pub(crate) async fn release_cash_out(
    PathId(id): PathId<CashOutId>,
    command: Command<Nothing, Staff>,
) -> Reply<CashOut> {
    handle(&command, id, None, Handling::Release { by_owner: command.sender.role == Role::Owner })
        .await
}

/// Record that I sent the Pix
#[utoipa::path(post, path = "/api/admin/cash-outs/{id}/pay", tag = "Cash-outs",
    params(("id" = String, Path)), request_body = CashOutPayment,
    responses((status = OK, body = CashOut)))]
pub(crate) async fn pay_cash_out(
    PathId(id): PathId<CashOutId>,
    command: Command<CashOutPayment, Staff>,
) -> Reply<CashOut> {
    handle(
        &command,
        id,
        None,
        Handling::Pay { receipt_id: normal_receipt(&command.body.receipt_id)? },
    )
    .await
}

/// Reject a cash-out, returning its credits
#[utoipa::path(post, path = "/api/admin/cash-outs/{id}/reject", tag = "Cash-outs",
    params(("id" = String, Path)), request_body = CashOutRejection,
    responses((status = OK, body = CashOut)))]
pub(crate) async fn reject_cash_out(
    PathId(id): PathId<CashOutId>,
    command: Command<CashOutRejection, Staff>,
) -> Reply<CashOut> {
    handle(
        &command,
        id,
        Some(&command.body.reason),
        Handling::Reject { reason: text::tidy(&command.body.reason) },
    )
    .await
}

/// Approve a large cash-out, for another to pay
#[utoipa::path(post, path = "/api/admin/cash-outs/{id}/approve", tag = "Cash-outs",
    params(("id" = String, Path)), responses((status = OK, body = CashOut)))]
pub(crate) async fn approve_cash_out(
    PathId(id): PathId<CashOutId>,
    command: Command<Nothing, Staff>,
) -> Reply<CashOut> {
    handle(&command, id, None, Handling::Approve).await
}
