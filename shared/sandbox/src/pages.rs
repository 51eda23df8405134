//! Pages for consenting and paying by hand.

use axum::{
    body::Bytes,
    extract::{Path, State},
    response::{Html, Redirect},
};
use html_escape::encode_safe;

use crate::{Shared, controls, payments::Payment, reply::Refused};

const PAYMENTS_LISTED: usize = 50;

fn page(body: &str) -> Html<String> {
    let style = "body { font: 1.1rem/1.5 system-ui, sans-serif; max-width: 36rem; margin: 3rem auto; padding: 0 1rem; } \
                 code { overflow-wrap: anywhere; } img { max-width: 100%; } button { font: inherit; padding: .5rem 2rem; }";
    Html(format!(
        "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
         <title>Mercado Pago sandbox</title><style>{style}</style><h1>Mercado Pago sandbox</h1><p>No money moves here.</p>{body}</html>"
    ))
}

fn summary(payment: &Payment) -> String {
    let description = encode_safe(payment.request["description"].as_str().unwrap_or_default());
    format!(
        "{description}, R${}.{:02}: {}",
        payment.amount / 100,
        payment.amount % 100,
        payment.status
    )
}

pub(crate) fn consent(user: u64, query: &str) -> Html<String> {
    let query = encode_safe(query);
    page(&format!(
        "<p>Let Forja take payments into account {user}?</p>\
         <p><a href=\"?{query}&amp;approve=1\">Allow</a> or <a href=\"?{query}&amp;approve=0\">decline</a></p>"
    ))
}

pub(crate) async fn home(State(sandbox): Shared) -> Html<String> {
    let item = |payment: &Payment| {
        format!("<li><a href=\"/payments/{}/ticket\">{}</a></li>", payment.id, summary(payment))
    };
    let items: String = sandbox.with_books(|books, _| {
        books.payments.values().rev().take(PAYMENTS_LISTED).map(item).collect()
    });
    page(&if items.is_empty() {
        "<p>There are no payments yet.</p>".to_owned()
    } else {
        format!("<ul>{items}</ul>")
    })
}

pub(crate) async fn ticket(
    State(sandbox): Shared,
    Path(id): Path<u64>,
) -> Result<Html<String>, Refused> {
    let payment = sandbox.with_books(|books, now| books.payment(id, None, now).cloned())?;
    let Payment { qr_code, qr_png, status, .. } = &payment;
    let how_to_pay = format!(
        "<img alt=\"QR code\" src=\"data:image/png;base64,{qr_png}\"><p><code>{qr_code}</code></p>\
         <form method=\"post\"><button>Pay</button></form>"
    );
    Ok(page(&format!(
        "<h2>{}</h2>{}",
        summary(&payment),
        if status == "pending" { &how_to_pay } else { "" }
    )))
}

pub(crate) async fn pay(sandbox: Shared, Path(id): Path<u64>) -> Result<Redirect, Refused> {
    controls::pay(sandbox, Path(id), Bytes::new()).await.map(|_| Redirect::to("ticket"))
}
