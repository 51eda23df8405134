//! Driving orders through Mercado Pago. The rules say what news means; this crate gets the news.

#![warn(unreachable_pub)]

mod pacing;
pub mod reconcile;
mod settle;
mod tokens;
pub mod view;

use std::sync::Arc;

use forja_context::Context;
use forja_keys::Purpose;
use forja_mercadopago::{Client, PixProvider, Settings};
use forja_store::Error;

pub use self::settle::Settled;

#[derive(Clone)]
pub struct Payments {
    app: Arc<Context>,
    /// For its settings and for OAuth. Payments go through `provider`.
    pub mercado_pago: Arc<Client>,
    provider: Arc<dyn PixProvider>,
    pauses: Arc<pacing::Pauses>,
}

impl Payments {
    pub fn of(app: &Arc<Context>) -> Result<Self, Error> {
        let http = app.http()?;
        let mercado_pago = app.part(|| {
            let settings =
                Settings::parse(app.keys().text(Purpose::MercadoPago)?).map_err(Error::Broken)?;
            Ok(Arc::new(Client::new(settings, http)))
        })?;
        Ok(Self {
            app: app.clone(),
            provider: mercado_pago.clone(),
            mercado_pago,
            pauses: app.part(|| Ok(Arc::default()))?,
        })
    }
}
