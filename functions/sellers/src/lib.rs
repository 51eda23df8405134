//! Linking a seller's Mercado Pago account, by OAuth with PKCE.
//!
//! The state and the verifier are derived from a key, so the table holds neither: only a
//! fingerprint of the one state that may still be used.

mod callback;

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Function, Reply, Routes, Use,
    auth::Caller,
    extract::{Nothing, PathId},
    of_mechanics,
};
use forja_core::{ids::Fingerprint, row::Row};
use forja_keys::Purpose;
use forja_market_store::{
    orders::{CHECKS, had_webhook_for},
    sellers::{SELLERS, leave_account},
};
use forja_payments::Payments;
use forja_store::{Error, until_uncontended};
use mechanic_market::{
    MARKET_MECHANIC,
    ids::OrderId,
    link,
    order::Order,
    rows::SALES,
    standing::{COLLECTOR, LINK_REVOKED},
};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "sellers",
    keys: &[Purpose::Tokens, Purpose::EntryIds, Purpose::SellerTokens, Purpose::MercadoPago],
    uses: &[
        Use::Commit,
        Use::Setting { variable: "FORJA_LINK_SCHEME", parameter: "LinkScheme" },
        Use::Change(&[SELLERS]),
        Use::Read(&[CHECKS, Order::FAMILY]),
        Use::Delete(&[SELLERS]),
        Use::Lists(&[SALES]),
    ],
    routes: || of_mechanics(&[MARKET_MECHANIC], routes()),
};

fn routes() -> Routes {
    Routes::new()
        .routes(routes!(connect))
        .routes(routes!(callback::finish_linking))
        .routes(routes!(read_link, unlink))
        .routes(routes!(read_check))
}

fn verifier_of(app: &App, state: &str) -> Result<String, Error> {
    Ok(app.keys().derive(Purpose::SellerTokens, &format!("verifier:{state}"))?.to_string())
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Authorization {
    /// Open it in the seller's browser. It works once, for ten minutes, until a newer one is made.
    authorization_url: String,
}

/// Start linking my Mercado Pago account
#[utoipa::path(post, path = "/api/mercadopago/connect", tag = "Market",
    responses((status = OK, body = Authorization)))]
async fn connect(command: Command<Nothing>) -> Reply<Authorization> {
    let (app, action) = (&command.app, command.action()?);
    let payments = Payments::of(app)?;
    let secret =
        app.keys().derive(Purpose::SellerTokens, &format!("state:{}", action.request.entry_id))?;
    let state = format!("{}.{secret}", command.sender.id);
    app.commit(action, &|draft| link::begin(draft, Fingerprint::of(&state))).await?;
    Ok(Json(Authorization {
        authorization_url: payments
            .mercado_pago
            .authorization_url(&state, &verifier_of(app, &state)?),
    }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum LinkStatus {
    Unlinked,
    Linked,
    /// Mercado Pago no longer honours the link. Connect again.
    Revoked,
}

#[derive(Serialize, ToSchema)]
struct Link {
    status: LinkStatus,
}

/// Whether my Mercado Pago account is linked
#[utoipa::path(get, path = "/api/mercadopago/link", tag = "Market",
    responses((status = OK, body = Link)))]
async fn read_link(State(app): State<App>, caller: Caller) -> Reply<Link> {
    let standing = caller.player(&app).await?.own.standing;
    let status = match (standing.get(COLLECTOR), standing.get(LINK_REVOKED)) {
        (None, _) => LinkStatus::Unlinked,
        (Some(_), false) => LinkStatus::Linked,
        (Some(_), true) => LinkStatus::Revoked,
    };
    Ok(Json(Link { status }))
}

/// Unlink my Mercado Pago account
///
/// It is refused while an order is unpaid or owes a refund. The tokens are kept, for reading and
/// refunds only, for as long as a payment to me can be reversed.
#[utoipa::path(delete, path = "/api/mercadopago/link", tag = "Market",
    responses((status = OK, body = Link)))]
async fn unlink(command: Command<Nothing>) -> Reply<Link> {
    let (app, action) = (&command.app, command.action()?);
    until_uncontended(|| async {
        let leaving = leave_account(app, &command.sender.player(app).await?).await?;
        app.commit(action.clone().with(leaving), &link::unlink).await
    })
    .await?;
    Ok(Json(Link { status: LinkStatus::Unlinked }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PaymentCheck {
    webhook_arrived: bool,
}

/// Whether a signed webhook has named a check's reference
///
/// `forja mercadopago check` waits for this.
#[utoipa::path(get, path = "/api/mercadopago/checks/{id}", tag = "Payments", security(()), params(("id" = String, Path)), responses((status = OK, body = PaymentCheck)))]
async fn read_check(
    State(app): State<App>,
    PathId(reference): PathId<OrderId>,
) -> Reply<PaymentCheck> {
    Ok(Json(PaymentCheck { webhook_arrived: had_webhook_for(&app, reference).await? }))
}
