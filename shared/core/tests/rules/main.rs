//! The rules, run as the store runs them but with every row in memory.

mod content;
mod gate;
mod ledger;
mod price_list;
mod proof;
mod roll;
mod table;
mod upgrade;
