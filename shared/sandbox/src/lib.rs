//! A local stand-in for Mercado Pago, as strict as its documentation. It shares no code with
//! Forja's client, so that the two cannot agree on a mistake by construction.

#![warn(unreachable_pub)]

mod brcode;
mod controls;
mod faults;
mod oauth;
mod pages;
mod payments;
mod refunds;
mod reply;
mod search;
mod state;
mod webhooks;

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::{
    Router, middleware,
    routing::{get, post},
};
use jiff::Timestamp;

pub use self::brcode::crc;
use self::{faults::Traffic, state::Books};

pub const CLIENT_ID: &str = "1000000000000001";
pub const CLIENT_SECRET: &str = "sandbox-client-secret";
pub const WEBHOOK_SECRET: &str = "sandbox-webhook-secret";
/// The operator's account, which owns the application.
pub const OPERATOR_ID: u64 = 100_000_001;
pub const OPERATOR_TOKEN: &str = "APP_USR-sandbox-operator-100000001";

pub struct Settings {
    /// Its own address.
    pub url: String,
    /// The one that the application has registered.
    pub redirect_uri: String,
    /// Where it keeps accounts and payments between runs, if it does.
    pub file: Option<PathBuf>,
    pub clock: Arc<dyn Fn() -> Timestamp + Send + Sync>,
}

struct Sandbox {
    settings: Settings,
    books: Mutex<Books>,
    traffic: Mutex<Traffic>,
    http: reqwest::Client,
}

type Shared = axum::extract::State<Arc<Sandbox>>;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn router(settings: Settings) -> std::io::Result<Router> {
    let books =
        Mutex::new(settings.file.as_deref().map(Books::read).transpose()?.unwrap_or_default());
    let http = reqwest::Client::builder()
        .no_proxy()
        .redirect(reqwest::redirect::Policy::none())
        .build()
        .map_err(std::io::Error::other)?;
    let sandbox = Arc::new(Sandbox { settings, books, traffic: Mutex::default(), http });
    let api = Router::new()
        .route("/oauth/token", post(oauth::token))
        .route("/v1/payments", post(payments::create))
        .route("/v1/payments/search", get(search::search))
        .route("/v1/payments/{id}", get(payments::read).put(payments::cancel))
        .route("/v1/payments/{id}/refunds", post(refunds::create).get(refunds::list))
        .route("/v1/payments/{id}/refunds/{refund}", get(refunds::read))
        .layer(middleware::from_fn_with_state(sandbox.clone(), faults::intercept));
    let for_people = Router::new()
        .route("/", get(pages::home))
        .route("/authorization", get(oauth::authorize))
        .route("/payments/{id}/ticket", get(pages::ticket).post(pages::pay));
    let controls = Router::new()
        .route("/faults", post(faults::add).delete(faults::clear))
        .route("/calls", get(faults::take_calls))
        .route("/payments/{id}", get(controls::read))
        .route("/payments/{id}/pay", post(controls::pay))
        .route("/payments/{id}/notify", post(controls::notify))
        .route("/payments/{id}/reject", post(controls::reject))
        .route("/payments/{id}/repeat", post(controls::repeat_in_the_past))
        .route("/payments/{id}/reverse", post(controls::reverse))
        .route("/payments/{id}/refund-outcome", post(controls::set_refund_outcome))
        .route("/users/{id}/revoke", post(controls::revoke));
    Ok(api.merge(for_people).nest("/_sandbox", controls).with_state(sandbox))
}
