//! Browsing the market without a scan. Each listing on offer has a **card**, a copy of which is kept on every
//! **shelf** that it belongs on, in order of age and of price. Cards only suggest listings: a page reads those too.

mod card;
mod finding;
mod lane;
mod shelving;

use forja_core::key::Family;

pub use self::{
    card::{Card, Facet, Order},
    finding::{Browsing, Shown, find_listings},
    shelving::{point_to, point_to_shop},
};

pub const BROWSE: Family = Family("SHELF#");
