//! The rules, run as the store runs them but with every row in memory.

mod conservation;
mod content;
mod declarations;
mod gate;
mod ledger;
mod price_list;
mod roll;
mod stash;
