//! The refusals that only this mechanic makes. `docs/api.md` explains each.

use forja_core::refusal::{Class, Code};

pub const WRONG_CASH_OUT_STATUS: Code = Code::Own(Class::WrongState, "WRONG_CASH_OUT_STATUS");

pub(crate) const ALL: &[Code] = &[WRONG_CASH_OUT_STATUS];
