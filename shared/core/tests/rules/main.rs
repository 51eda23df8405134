//! The rules, run as the store runs them but with every row in memory.

mod bazaar;
mod benches;
mod buy_orders;
mod cash_outs;
mod conservation;
mod content;
mod gate;
mod idle;
mod ledger;
mod market;
mod odds;
mod orders;
mod price_list;
mod proof;
mod rentals;
mod roll;
mod slot_builder;
mod slot_evaluator;
mod stash;
mod table;
mod upgrade;
