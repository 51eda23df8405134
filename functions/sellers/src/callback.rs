//! Where Mercado Pago sends the seller's browser back to.

use std::env;

use axum::{
    extract::State,
    http::{StatusCode, header},
    response::{Html, IntoResponse},
};
use forja_api::{App, Problem, extract::Params};
use forja_core::{
    ids::{Fingerprint, PlayerId},
    ledger::Actor,
    refusal::{Code, Refusal},
};
use forja_market_store::sellers::{leave_account, seller_tokens};
use forja_payments::Payments;
use forja_store::{Action, Error, until_uncontended};
use mechanic_market::{link, refusals::ACCOUNT_TAKEN, standing::COLLECTOR};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::verifier_of;

const PAGE: &str = include_str!("callback.html");

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Consent {
    code: Option<String>,
    state: Option<String>,
}

async fn link_account(app: &App, payments: &Payments, consent: Consent) -> Result<(), Error> {
    let state = consent.state.unwrap_or_default();
    let seller = state.split('.').next().and_then(|id| id.parse::<PlayerId>().ok());
    let seller = seller.ok_or_else(|| Refusal::invalid("state", "names no player"))?;
    let action = || Action::unrepeatable(Actor::Player(seller), seller);
    app.commit(action(), &|draft| link::redeem(draft, Fingerprint::of(&state))).await?;

    let code = consent.code.ok_or_else(|| Refusal::invalid("code", "consent was not given"))?;
    let credentials =
        match payments.mercado_pago.exchange_code(&code, &verifier_of(app, &state)?).await {
            Err(failure) if failure.is_invalid_grant() => {
                return Err(Refusal::invalid("code", failure).into());
            }
            outcome => outcome.map_err(|failure| Error::Unavailable(failure.to_string()))?,
        };
    let tokens = payments.seal(seller, &credentials)?;
    until_uncontended(|| async {
        let (account, player) = (credentials.user_id, app.player(seller).await?);
        let held = seller_tokens(app, account).await?;
        if held.as_ref().is_some_and(|held| held.value.seller != seller) {
            return Err(ACCOUNT_TAKEN
                .because("this Mercado Pago account serves another player")
                .into());
        }
        let leaving = if player.standing.get(COLLECTOR) == Some(account) {
            None
        } else {
            leave_account(app, &player).await?
        };
        app.commit(action().with([tokens.write(held.as_ref())]).with(leaving), &|draft| {
            link::finish(draft, account)
        })
        .await
        .map(drop)
    })
    .await
}

/// It goes into a page, so anything but a scheme's characters is dropped.
fn link_scheme() -> String {
    let mut scheme = env::var("FORJA_LINK_SCHEME").unwrap_or_default();
    scheme.retain(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    if scheme.is_empty() { "mwidle".to_owned() } else { scheme }
}

/// Finish linking
///
/// A page for the seller, with links to the web client and to the game's app.
#[utoipa::path(get, path = "/api/mercadopago/callback", tag = "Market", security(()),
    params(Consent),
    responses((status = OK, body = String, content_type = "text/html"),
        (status = BAD_REQUEST, body = String, content_type = "text/html"),
        (status = CONFLICT, body = String, content_type = "text/html")))]
pub async fn finish_linking(
    State(app): State<App>,
    Params(consent): Params<Consent>,
) -> Result<impl IntoResponse, Problem> {
    let payments = Payments::of(&app)?;
    // Only these fixed words reach the page, and nothing from the query.
    let (status, advice) = match link_account(&app, &payments, consent).await {
        Ok(()) => {
            (StatusCode::OK, "Você já pode vender no mercado. / You can now sell in the market.")
        }
        Err(Error::Refused(refusal)) if refusal.code == Code::OrdersOpen => (
            StatusCode::CONFLICT,
            "Há pedidos abertos na conta anterior; vincule a mesma ou aguarde. / Orders are open on your previous account; link that one, or wait.",
        ),
        Err(Error::Refused(refusal)) if refusal.code == ACCOUNT_TAKEN => (
            StatusCode::CONFLICT,
            "Esta conta do Mercado Pago já serve a outro jogador. / This Mercado Pago account already serves another player.",
        ),
        Err(Error::Refused(_)) => (
            StatusCode::BAD_REQUEST,
            "Este link foi recusado, já foi usado ou expirou. Recomece no jogo. / This link was declined, used or too old. Start again from the game.",
        ),
        Err(error) => {
            tracing::error!(cause = %error, "an account was not linked");
            (
                StatusCode::SERVICE_UNAVAILABLE,
                "Algo falhou. Recomece no jogo. / Something failed. Start again from the game.",
            )
        }
    };
    let (title, result) = if status.is_success() {
        ("Conta vinculada / Account linked", "linked")
    } else {
        ("Conta não vinculada / Account not linked", "failed")
    };
    let scheme = link_scheme();
    let blanks = [
        ("{title}", title),
        ("{advice}", advice),
        ("{result}", result),
        ("{scheme}", &scheme),
        ("{web_url}", &payments.mercado_pago.settings.web_url),
    ];
    let page = blanks.iter().fold(PAGE.to_owned(), |page, (blank, text)| page.replace(blank, text));
    let headers = [
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    Ok((status, headers, Html(page)))
}
