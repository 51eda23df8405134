//! The benches. A copy named by its id may be in the bag or the stash; a bench that picks copies
//! itself picks from the bag, so that nothing put away is used by accident.

#![warn(unreachable_pub)]

pub mod alchemy;
pub mod content;
pub mod forge;
pub mod fusion;
mod fusion_proof;
pub mod gems;
pub mod input;
mod profitable;
pub mod promotion;
pub mod refusals;
pub mod synthesis;
mod synthesis_proof;

use forja_core::{
    booking::Booking,
    content::{CERTAIN, Rules, SectionKind},
    figures::{CHANCE_PARTS, Figure, Figures},
    ledger::{Entry, Facts, Kind},
    mechanic::{Declaration, Mechanic},
    need::Stop,
    proof::{Outcome, ProofKind},
    row::Rows,
    switches::{Feature, STORE, Switch},
};

use crate::{
    alchemy::AlchemyYield,
    content::CraftingContent,
    fusion::FusionFacts,
    fusion_proof::FusionProof,
    profitable::{PROFITABLE_FUSION, PROFITABLE_FUSION_WITH_STONE, PROFITABLE_SYNTHESIS},
    synthesis::SynthesisFacts,
    synthesis_proof::SynthesisProof,
};

pub const FUSION: Kind<FusionFacts> = Kind::new(13, "fusion").rolled();
pub const SYNTHESIS: Kind<SynthesisFacts> = Kind::new(14, "synthesis").rolled();
pub const ALCHEMY: Kind<AlchemyYield> = Kind::new(15, "alchemy");
pub const GEM_ADDITION: Kind = Kind::bare(16, "gemAddition");
pub const GEM_REMOVAL: Kind = Kind::bare(17, "gemRemoval");
pub const PROMOTION_PURCHASE: Kind = Kind::bare(18, "promotionPurchase");

pub const CRAFTING: Feature = Feature(1, "crafting");

pub const FUSIONS: Figure = Figure(19, "fusions");
pub const FUSIONS_WON: Figure = Figure(20, "fusionsWon");
/// The sum of their stated chances.
pub const FUSION_CHANCES: Figure = Figure(21, "fusionChances");

pub struct Crafting;

/// What `rules.mechanics` calls it.
pub const CRAFTING_MECHANIC: &str = "crafting";

const DECLARATION: Declaration = Declaration {
    name: CRAFTING_MECHANIC,
    kinds: &[&FUSION, &SYNTHESIS, &ALCHEMY, &GEM_ADDITION, &GEM_REMOVAL, &PROMOTION_PURCHASE],
    content: &[SectionKind::of::<CraftingContent>()],
    warnings: &[PROFITABLE_SYNTHESIS, PROFITABLE_FUSION, PROFITABLE_FUSION_WITH_STONE],
    refusals: refusals::ALL,
    features: &[CRAFTING],
    proofs: &[ProofKind::of::<FusionProof>(), ProofKind::of::<SynthesisProof>()],
    figures: &[FUSIONS, FUSIONS_WON, FUSION_CHANCES],
    ..Declaration::EMPTY
};

impl Mechanic for Crafting {
    fn declaration(&self) -> &'static Declaration {
        &DECLARATION
    }

    fn switch(&self, facts: &Facts) -> Switch {
        Switch::Play(if PROMOTION_PURCHASE.is(facts) { &[STORE] } else { &[CRAFTING] })
    }

    fn prove(&self, entry: &Entry, rules: &Rules, _: &Rows) -> Result<Option<Outcome>, Stop> {
        if let Some(fusion) = FUSION.read(&entry.facts) {
            return Ok(Some(Outcome::of(&FusionProof::new(&fusion, rules))));
        }
        Ok(SYNTHESIS
            .read(&entry.facts)
            .map(|synthesis| Outcome::of(&SynthesisProof::new(&synthesis, rules))))
    }

    fn audit(&self, entry: &Entry, _: &Rules) -> bool {
        FUSION.read(&entry.facts).is_none_or(|fusion| fusion_proof::paid_right(entry, &fusion))
            && SYNTHESIS
                .read(&entry.facts)
                .is_none_or(|synthesis| synthesis_proof::paid_right(entry, &synthesis))
    }

    fn report(&self, entry: &Entry) -> Booking {
        Booking::of_no_money(entry)
    }

    fn count(&self, entry: &Entry) -> Figures {
        let figures = Figures::of_movements(entry);
        let Some(fusion) = FUSION.read(&entry.facts) else { return figures };
        figures
            .and(FUSIONS, true)
            .and(FUSIONS_WON, fusion.success())
            .and(FUSION_CHANCES, fusion.threshold * (CHANCE_PARTS / CERTAIN))
    }
}
