//! Driving orders through Mercado Pago. The rules say what news means; this crate gets the news.

#![warn(unreachable_pub)]

pub mod reconcile;
mod settle;
mod tokens;
pub mod view;

use std::sync::Arc;

use forja_api::App;
use forja_keys::Purpose;
use forja_mercadopago::{Client, Settings};
use forja_store::Error;

pub use self::settle::Settled;

#[derive(Clone)]
pub struct Payments {
    app: App,
    pub mercado_pago: Arc<Client>,
}

impl Payments {
    pub fn of(app: &App) -> Result<Self, Error> {
        let http = app.http()?;
        let mercado_pago = app.part(|| {
            let settings =
                Settings::parse(app.keys().text(Purpose::MercadoPago)?).map_err(Error::Broken)?;
            Ok(Arc::new(Client::new(settings, http)))
        })?;
        Ok(Self { app: app.clone(), mercado_pago })
    }
}
