//! Behaviour, through the real handlers and the real engine. Every `World` ends with an audit.

mod accounts;
mod admin;
mod ads;
mod alarms;
mod audit;
mod back_office;
mod bound;
mod budgets;
mod cash_outs;
mod catalog;
mod command;
mod content;
mod contract;
mod crafting;
mod crates;
mod deployment;
mod erasure;
mod events;
mod exchanges;
mod farms;
mod faults;
mod holds;
mod hunt_rates;
mod idle;
mod import;
mod inbox;
mod intents;
mod inventory;
mod keys;
mod log;
mod market;
mod mercadopago;
mod minors;
mod news;
mod oidc;
mod own_content;
mod particulars;
mod price_lists;
mod privacy;
mod provider;
mod push;
mod races;
mod releases;
mod reports;
mod restore;
mod reversals;
mod revisions;
mod sale;
mod service_keys;
mod sessions;
mod settlement;
mod sign_in;
mod simulator;
mod slot;
mod staff;
mod staff_acts;
mod switches;
mod traders;
mod trading;
mod transactions;
mod translations;
mod upgrades;

use forja_tests::each;
use serde_json::{Value, json};

/// R$1.00 in the starter content.
const SWORD: &str = "espada-ferro";
/// R$4.00, so the threshold from a sword is 22,500.
const BLADE: &str = "lamina-capitao";
/// In seconds.
const HOUR: u64 = 3600;

fn sword_for_blade() -> Value {
    json!({ "fromItemId": SWORD, "toItemId": BLADE })
}

fn with(mut body: Value, more: Value) -> Value {
    body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    body
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}
