//! The market's use of the table beyond what its rules write: browsing, price history, finding orders,
//! and sellers' tokens.

#![warn(unreachable_pub)]

pub mod alerts;
pub mod browse;
pub mod migration;
pub mod orders;
pub mod pairs;
pub mod prices;
pub mod sellers;
pub mod shops;
