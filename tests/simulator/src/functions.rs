//! The running instances of Forja. Each has its own caches and its own idea of the time.

use std::{
    cell::RefCell,
    sync::{Arc, LazyLock},
    time::Duration,
};

use axum::{
    Router,
    body::Body,
    http::{Request, Response},
};
use forja::{dev, dev::identity};
use forja_api::{App, Routes, Worker};
use forja_context::{Context, QueueSettings};
use forja_core::time::Timestamp;
use forja_game::GAME;
use forja_keys::{Key, Purpose};
use forja_store::{Error, Settings, Store};
use forja_tests::PROGRAM;
use serde_json::Value;

use crate::{
    network::{FORJA_URL, Network, OUTSIDE_URL, answer_of},
    weather::Fault,
};

const INSTANCES: usize = 3;
const MOST_SKEW_MILLIS: i64 = 90_000;

static ROUTES: LazyLock<Routes> = LazyLock::new(|| identity::routes(PROGRAM));

pub struct Functions {
    network: Network,
    keys: Vec<(Purpose, String)>,
    instances: RefCell<Vec<(App, Router)>>,
}

impl Functions {
    pub fn start(network: &Network) -> Self {
        let supplied = [
            (Purpose::MercadoPago, dev::sandbox_settings(FORJA_URL, OUTSIDE_URL)),
            (Purpose::Webhooks, forja_sandbox::WEBHOOK_SECRET.to_owned()),
        ];
        let keys = Purpose::GENERATED
            .iter()
            .map(|purpose| (*purpose, Key::generate()))
            .chain(supplied)
            .collect();
        let functions = Self { network: network.clone(), keys, instances: RefCell::default() };
        functions.restart_all();
        functions
    }

    pub fn restart_all(&self) {
        self.instances.replace((0..INSTANCES).map(|_| self.new_instance()).collect());
    }

    fn new_instance(&self) -> (App, Router) {
        let network = self.network.clone();
        let skew = if network.strikes(Fault::ClockSkew) {
            rand::random_range(-MOST_SKEW_MILLIS..MOST_SKEW_MILLIS)
        } else {
            0
        };
        let keys: forja_keys::Keys = self
            .keys
            .iter()
            .map(|(purpose, text)| (*purpose, Key::parse(*purpose, text).unwrap()))
            .collect();
        let on_aws = Settings::on_aws(&GAME, dev::table_name(), FORJA_URL.to_owned());
        let store = Store::on(
            Arc::new(self.network.clone()),
            // So that staff need no second factor, and a book can be small enough to sell out.
            Settings { is_strict: false, ..on_aws },
            keys.guarded_by(identity::may_use),
            Arc::new(move || Timestamp::from_millis(network.now().millis() + skew)),
        );
        let app = Context::new(
            store,
            Some(QueueSettings {
                aws: self.network.aws(),
                url_prefix: format!("{OUTSIDE_URL}/forja-"),
            }),
        );
        app.part(|| Ok(self.network.http())).unwrap();
        app.part(|| Ok(dev::ads::admob(OUTSIDE_URL))).unwrap();
        app.part(|| Ok(forja_ads::web::Publisher::new("ca-pub-0"))).unwrap();
        (app.clone(), forja_api::service(ROUTES.clone(), app))
    }

    fn any(&self) -> (App, Router) {
        self.instances.borrow()[rand::random_range(0..INSTANCES)].clone()
    }

    pub fn app(&self) -> App {
        self.any().0
    }

    /// `None` if it crashed.
    async fn invoke<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        if !self.network.strikes(Fault::Crash) {
            return Some(work.await);
        }
        // Most functions are done in 30 ms, and one that calls Mercado Pago in 500.
        let lifetime = rand::random_range(0..if rand::random() { 30 } else { 500 });
        let outcome = tokio::time::timeout(Duration::from_millis(lifetime), work).await.ok();
        if outcome.is_none() && rand::random_ratio(1, 10) {
            self.instances.borrow_mut()[rand::random_range(0..INSTANCES)] = self.new_instance();
        }
        outcome
    }

    pub async fn answer(&self, request: Request<Body>) -> Option<Response<Vec<u8>>> {
        self.invoke(answer_of(&self.any().1, request)).await
    }

    /// `None` if it failed or crashed.
    pub async fn work(&self, worker: &Worker, event: Value) -> Option<Value> {
        let outcome = self.invoke(identity::run(worker, &self.app(), event)).await?;
        if let Err(Error::Broken(cause)) = &outcome {
            self.network.report(format!("{} broke: {cause}", worker.name));
        }
        outcome.ok()
    }
}
