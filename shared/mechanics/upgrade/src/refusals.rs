//! The refusals that only this mechanic makes. `docs/api.md` explains each.

use forja_core::refusal::{Class, Code};

pub const TARGET_NOT_UPGRADABLE: Code = Code::Own(Class::AgainstTheRules, "TARGET_NOT_UPGRADABLE");
pub const TARGET_NOT_DEARER: Code = Code::Own(Class::AgainstTheRules, "TARGET_NOT_DEARER");
pub const MULTIPLIER_TOO_HIGH: Code = Code::Own(Class::AgainstTheRules, "MULTIPLIER_TOO_HIGH");

pub(crate) const ALL: &[Code] = &[TARGET_NOT_UPGRADABLE, TARGET_NOT_DEARER, MULTIPLIER_TOO_HIGH];
