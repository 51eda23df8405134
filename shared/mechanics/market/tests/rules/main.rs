//! The rules, run as the store runs them but with every row in memory.

mod bazaar;
mod buy_orders;
mod market;
mod orders;
mod rentals;
