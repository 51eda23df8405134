//! Cash-outs: a player's request, and what staff do with it.

mod new_key;
mod staff;

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Function, Problem, Reply, Routes, Use,
    auth::Caller,
    extract::{Nothing, Params, PathId},
    for_staff, of_mechanics,
    page::{Page, next_cursor},
};
use forja_core::{
    draft::Draft,
    key::{Family, Range},
    money::Cents,
    need::Need,
    row::Row,
    staff::Duty,
};
use forja_keys::Purpose;
use mechanic_cash_out::{
    ALL_CASH_OUTS, CASH_OUT_MECHANIC, CASH_OUT_QUEUE, CASH_OUTS_OF, handling,
    row::{CashOut, CashOutId},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "cash-out",
    keys: &[Purpose::Tokens, Purpose::EntryIds],
    uses: &[
        Use::Commit,
        Use::Change(&[CashOut::FAMILY]),
        Use::Read(&[Family::PROFILE]),
        Use::Write(&[Family::STAFF, Family::RECEIPT]),
        Use::Lists(&[CASH_OUTS_OF, ALL_CASH_OUTS, CASH_OUT_QUEUE]),
        Use::Mail,
    ],
    routes: || of_mechanics(&[CASH_OUT_MECHANIC], routes()),
};

fn routes() -> Routes {
    let handling = Routes::new()
        .routes(routes!(staff::list_cash_outs))
        .routes(routes!(staff::approve_cash_out))
        .routes(routes!(staff::claim_cash_out))
        .routes(routes!(staff::release_cash_out))
        .routes(routes!(staff::pay_cash_out))
        .routes(routes!(staff::reject_cash_out));
    Routes::new()
        .routes(routes!(request_cash_out, list_my_cash_outs))
        .routes(routes!(cancel_cash_out))
        .merge(for_staff(Duty::HandleMoney, handling))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct CashOutRequest {
    /// At least R$1.00, or the whole balance.
    amount_cents: Cents,
    /// A CPF, a CNPJ, a mobile number with +55, an e-mail address, or a random key.
    pix_key: String,
}

/// Ask for credits to be paid out by Pix
///
/// They are debited at once, and come back if the request is rejected or cancelled. A key that I have
/// not used before is announced to my e-mail address.
#[utoipa::path(post, path = "/api/cash-outs", tag = "Cash-outs", request_body = CashOutRequest,
    responses((status = OK, body = CashOut)))]
async fn request_cash_out(command: Command<CashOutRequest>) -> Reply<CashOut> {
    let body = &command.body;
    let rule = |draft: &mut Draft<'_>| handling::request(draft, body.amount_cents, &body.pix_key);
    let action = command.action()?;
    new_key::announce(&command.app, &action, &rule, &body.pix_key).await?;
    let entry = command.app.commit(action, &rule).await?;
    command.app.get::<CashOut>(CashOutId(entry.id.0)).await.map(Json).map_err(Problem::after_commit)
}

/// Cancel a cash-out of mine that nobody has claimed
#[utoipa::path(post, path = "/api/cash-outs/{id}/cancel", tag = "Cash-outs", params(("id" = String, Path)), responses((status = OK, body = CashOut)))]
async fn cancel_cash_out(
    PathId(id): PathId<CashOutId>,
    command: Command<Nothing>,
) -> Reply<CashOut> {
    command.commit(&[Need::row::<CashOut>(id)], &|draft| handling::withdraw(draft, id)).await?;
    command.app.get::<CashOut>(id).await.map(Json).map_err(Problem::after_commit)
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct CashOutPage {
    cash_outs: Vec<CashOut>,
    next_cursor: Option<String>,
}

async fn page_of(app: &App, list: Range, page: &Page) -> Reply<CashOutPage> {
    let found = app.read_page::<CashOut>(list, &page.paging()?).await?;
    Ok(Json(CashOutPage {
        cash_outs: found.items().cloned().collect(),
        next_cursor: next_cursor(&found),
    }))
}

/// Read my cash-outs, newest first
#[utoipa::path(get, path = "/api/cash-outs", tag = "Cash-outs", params(Page),
    responses((status = OK, body = CashOutPage)))]
async fn list_my_cash_outs(
    State(app): State<App>,
    caller: Caller,
    Params(page): Params<Page>,
) -> Reply<CashOutPage> {
    page_of(&app, CASH_OUTS_OF.of(caller.player(&app).await?.id).descending(), &page).await
}
