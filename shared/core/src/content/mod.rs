//! What the operator publishes: the rules' numbers and the catalog. A version never changes, so
//! an entry that names one can be explained and verified for ever.

mod choice;
mod conflicts;
mod diff;
mod edition;
mod events;
mod file;
mod gifts;
mod history;
mod raises;
mod rules;
pub mod search;
mod section;
mod terms;
pub mod translations;
mod validation;

use std::sync::Arc;

pub use self::{
    choice::Offered,
    edition::{Edition, Publication, Review},
    events::{Event, Stretch},
    file::ContentFile,
    history::{Era, History},
    raises::Raises,
    rules::{AffixModifier, CERTAIN, InventoryRules, QualityRules, Rules},
    section::{Numbers, Section, SectionKind},
    terms::{CurrencyRules, Rarity, Term},
    validation::{MAX_WEIGHT, Problems},
};
use crate::{catalog::Catalog, ids::Sha256Hash};

#[derive(Debug)]
pub struct Content {
    pub version: Sha256Hash,
    pub rules: Arc<Rules>,
    pub catalog: Catalog,
}
