//! The refusals that only this mechanic makes. `docs/api.md` explains each.

use forja_core::refusal::{Class, Code};

pub const EXCHANGE_CLOSED: Code = Code::Own(Class::WrongState, "EXCHANGE_CLOSED");

pub const EXCHANGE_LIMIT_REACHED: Code = Code::Own(Class::WrongState, "EXCHANGE_LIMIT_REACHED");

pub(crate) const ALL: &[Code] = &[EXCHANGE_CLOSED, EXCHANGE_LIMIT_REACHED];
