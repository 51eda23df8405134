//! The refusals that only this mechanic makes. `docs/api.md` explains each.

use forja_core::refusal::{Class, Code};

pub const HERO_NOT_OWNED: Code = Code::Own(Class::WrongState, "HERO_NOT_OWNED");
pub const HERO_RENTED: Code = Code::Own(Class::WrongState, "HERO_RENTED");
pub const LAST_HERO: Code = Code::Own(Class::WrongState, "LAST_HERO");
pub const STAGE_LOCKED: Code = Code::Own(Class::WrongState, "STAGE_LOCKED");
pub const NO_PARTY: Code = Code::Own(Class::WrongState, "NO_PARTY");
pub const NO_HUNT: Code = Code::Own(Class::WrongState, "NO_HUNT");
pub const NOT_UNLOCKED: Code = Code::Own(Class::WrongState, "NOT_UNLOCKED");
pub const TOP_RANK: Code = Code::Own(Class::WrongState, "TOP_RANK");
pub const NO_SKILL_POINTS: Code = Code::Own(Class::WrongState, "NO_SKILL_POINTS");
pub const AD_CAP_REACHED: Code = Code::Own(Class::WrongState, "AD_CAP_REACHED");
pub const WRONG_VOCATION: Code = Code::Own(Class::AgainstTheRules, "WRONG_VOCATION");

pub(crate) const ALL: &[Code] = &[
    HERO_NOT_OWNED,
    HERO_RENTED,
    LAST_HERO,
    STAGE_LOCKED,
    NO_PARTY,
    NO_HUNT,
    NOT_UNLOCKED,
    TOP_RANK,
    NO_SKILL_POINTS,
    AD_CAP_REACHED,
    WRONG_VOCATION,
];
