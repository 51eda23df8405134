//! The refusals that only this mechanic makes. `docs/api.md` explains each.

use forja_core::refusal::{Class, Code};

pub const BID_TOO_LOW: Code = Code::Own(Class::WrongState, "BID_TOO_LOW");
pub const AUCTION_CLOSED: Code = Code::Own(Class::WrongState, "AUCTION_CLOSED");
pub const AUCTION_HAS_BIDS: Code = Code::Own(Class::WrongState, "AUCTION_HAS_BIDS");

pub(crate) const ALL: &[Code] = &[BID_TOO_LOW, AUCTION_CLOSED, AUCTION_HAS_BIDS];
