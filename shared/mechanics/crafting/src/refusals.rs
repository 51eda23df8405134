//! The refusals that only this mechanic makes. `docs/api.md` explains each.

use forja_core::refusal::{Class, Code};

pub const ITEM_SOCKETED: Code = Code::Own(Class::WrongState, "ITEM_SOCKETED");
pub const NO_FREE_SOCKET: Code = Code::Own(Class::WrongState, "NO_FREE_SOCKET");
pub const MIXED_QUALITIES: Code = Code::Own(Class::AgainstTheRules, "MIXED_QUALITIES");
pub const NOT_ALIKE: Code = Code::Own(Class::AgainstTheRules, "NOT_ALIKE");
pub const TOP_QUALITY: Code = Code::Own(Class::AgainstTheRules, "TOP_QUALITY");

pub(crate) const ALL: &[Code] =
    &[ITEM_SOCKETED, NO_FREE_SOCKET, MIXED_QUALITIES, NOT_ALIKE, TOP_QUALITY];
