//! The idle game: heroes who hunt while their player is away, and what makes them stronger.

#![warn(unreachable_pub)]

pub mod ads;
mod audit;
pub mod camp;
pub mod combat;
pub mod content;
mod earning;
pub mod hero;
pub mod hunt;
pub mod import;
pub mod loot;
pub mod progress;
mod proof;
pub mod quarters;
pub mod refusals;
pub mod roster;
mod section;
pub mod stats;
pub mod training;
mod validation;
pub mod web_ads;

use forja_core::{
    booking::Booking,
    content::{Rules, SectionKind},
    draft::Draft,
    holdings::Holdings,
    ledger::{Entry, Facts, Kind},
    mechanic::{Declaration, Mechanic},
    need::Stop,
    own_row::OwnRowKind,
    parts::Board,
    proof::{Outcome, ProofKind},
    row::Rows,
    switches::{Feature, Switch},
    time::Timestamp,
};

use crate::{
    camp::Camp,
    content::IdleContent,
    hero::Gear,
    hunt::{CampChange, HuntFacts},
    loot::OpeningFacts,
    progress::COUNTED_STAGES,
    proof::{HuntProof, LootBoxProof},
    section::BOX_KEEPS_ODDS,
    web_ads::WebAdReward,
};

pub const HUNT_START: Kind<HuntFacts> = Kind::new(39, "huntStart");
pub const HUNT_STOP: Kind<HuntFacts> = Kind::new(40, "huntStop");
pub const HUNT_CLAIM: Kind<HuntFacts> = Kind::new(41, "huntClaim").rolled();
pub const CAMP_CHANGE: Kind<CampChange> = Kind::new(42, "campChange");
pub const BOX_OPENING: Kind<OpeningFacts> = Kind::new(43, "boxOpening").rolled();
pub const AD_START: Kind = Kind::bare(44, "adStart");
pub const AD_REWARD: Kind = Kind::bare(45, "adReward");
pub const WEB_AD_REWARD: Kind<WebAdReward> = Kind::new(83, "webAdReward");

pub const HUNTS: Feature = Feature(2, "hunts");
pub const LOOT_BOXES: Feature = Feature(3, "lootBoxes");
pub const ADS: Feature = Feature(10, "ads");

pub struct Idle;

/// What `rules.mechanics` calls it.
pub const IDLE_MECHANIC: &str = "idle";

const DECLARATION: Declaration = Declaration {
    name: IDLE_MECHANIC,
    needs: &[mechanic_crafting::CRAFTING_MECHANIC],
    kinds: &[
        &HUNT_START,
        &HUNT_STOP,
        &HUNT_CLAIM,
        &CAMP_CHANGE,
        &BOX_OPENING,
        &AD_START,
        &AD_REWARD,
        &WEB_AD_REWARD,
    ],
    own_rows: &[OwnRowKind::of::<Camp>(), OwnRowKind::of::<Gear>()],
    content: &[SectionKind::of::<IdleContent>()],
    warnings: &[BOX_KEEPS_ODDS],
    refusals: refusals::ALL,
    features: &[HUNTS, LOOT_BOXES, ADS],
    proofs: &[ProofKind::of::<LootBoxProof>(), ProofKind::of::<HuntProof>()],
    ..Declaration::EMPTY
};

impl Mechanic for Idle {
    fn declaration(&self) -> &'static Declaration {
        &DECLARATION
    }

    fn switch(&self, facts: &Facts) -> Switch {
        if BOX_OPENING.is(facts) {
            Switch::Play(&[LOOT_BOXES])
        } else if AD_START.is(facts) || AD_REWARD.is(facts) || WEB_AD_REWARD.is(facts) {
            Switch::Play(&[ADS])
        } else {
            Switch::Play(&[HUNTS])
        }
    }

    fn prove(&self, entry: &Entry, rules: &Rules, _: &Rows) -> Result<Option<Outcome>, Stop> {
        if let Some(opening) = BOX_OPENING.read(&entry.facts) {
            return Ok(LootBoxProof::new(&opening, rules).as_ref().map(Outcome::of));
        }
        let claim = HUNT_CLAIM.read(&entry.facts);
        Ok(claim.and_then(|claim| HuntProof::new(&claim, rules)).as_ref().map(Outcome::of))
    }

    fn audit(&self, entry: &Entry, rules: &Rules) -> bool {
        HUNT_CLAIM.read(&entry.facts).is_none_or(|claim| audit::claim_paid_right(entry, &claim))
            && BOX_OPENING
                .read(&entry.facts)
                .is_none_or(|opening| audit::boxes_paid_right(entry, &opening, rules))
    }

    fn report(&self, entry: &Entry) -> Booking {
        Booking::of_no_money(entry)
    }

    fn audit_player(&self, holdings: &Holdings, _: &[Entry]) -> Vec<String> {
        audit::gear_without_a_hero(holdings)
    }

    /// A player who brings no hero is given one.
    fn welcome(&self, draft: &mut Draft<'_>) -> Result<(), Stop> {
        if Camp::of(draft)?.heroes.is_empty() {
            roster::enlist(draft, IdleContent::of(draft.content()).idle.starter_vocation)?;
        }
        Ok(())
    }

    fn open_table(&self, _: Timestamp, board: &mut Board, _: &mut Rows) {
        board.set(COUNTED_STAGES, Some(Vec::new()));
    }

    fn publishing(&self, replaced: &Rules, board: &mut Board) {
        let stages = replaced.section::<IdleContent>().stages_in_order();
        let order = stages.into_iter().map(|(id, _)| id.clone()).collect();
        board.set(COUNTED_STAGES, board.get(COUNTED_STAGES).or(Some(order)));
    }
}
