//! What the operator publishes: the rules' numbers and the catalog. A version never changes, so
//! an entry that names one can be explained and verified for ever.

mod conflicts;
mod diff;
mod edition;
mod file;
mod history;
mod profitable_crafts;
mod raises;
mod rules;
pub mod translations;
mod validation;
mod warning;

use std::sync::Arc;

pub use self::{
    edition::{Edition, Publication, Review},
    file::ContentFile,
    history::{Era, History},
    raises::Raises,
    rules::{
        AffixModifier, CERTAIN, CraftingRules, InventoryRules, QualityRules, Rules, SynthesisBase,
    },
    warning::{Warning, WarningKind},
};
use crate::{catalog::Catalog, ids::Sha256Hash};

#[derive(Debug)]
pub struct Content {
    pub version: Sha256Hash,
    pub rules: Arc<Rules>,
    pub catalog: Catalog,
}
