//! Starting and stopping a hunt, and claiming its drops.

use std::{collections::BTreeMap, time::Duration};

use forja_core::{
    content::Era,
    draft::Draft,
    item::ItemId,
    ledger::Facts,
    need::{Need, Stop},
    refusal::Code,
    roll::{Draws, SeedChoice},
    text::quoted,
    time::Timestamp,
};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    camp::Camp,
    combat::{Earnings, Run},
    content::DropOdds,
    earning::{refit, settle},
};
use crate::{
    CAMP_CHANGE, HUNT_CLAIM, HUNT_START, HUNT_STOP,
    content::IdleContent,
    hero::HeroId,
    refusals::{NO_HUNT, NO_PARTY, STAGE_LOCKED},
    stats::Stats,
};

pub const ONE_DROP: u64 = 1_000_000;
/// From one table in one claim. Any more wait for the next.
pub const MAX_DROPS_ROLLED: u64 = 10_000;

/// A party's run, and for how long it has that party.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Leg {
    #[n(0)]
    pub run: Run,
    /// How far into a run it was when last settled.
    #[n(1)]
    pub position_millis: u64,
    #[n(2)]
    pub until: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Hunt {
    #[n(0)]
    pub stage: String,
    #[n(1)]
    pub difficulty: String,
    #[n(2)]
    pub settled_at: Timestamp,
    /// Only the first counts.
    #[n(3)]
    pub legs: Vec<Leg>,
    /// The revision of the content that the run was worked out from.
    #[cbor(n(4), skip_if = "forja_core::is_default")]
    pub(crate) revision: u64,
    /// Nothing is earned before this, after a run that was given up half-way.
    #[cbor(n(5), skip_if = "forja_core::is_default")]
    pub rests_until: Timestamp,
    /// A hero has gained a level in this run, so the next is worked out afresh.
    #[cbor(n(6), skip_if = "forja_core::is_default")]
    pub(crate) outgrown: bool,
    /// What each hero's gear adds, so that a claim which gains a level reads no gear.
    #[cbor(n(7), skip_if = "forja_core::is_default")]
    pub(crate) gear: BTreeMap<HeroId, Stats>,
    /// With `revision`, the [`Era`] that the run was worked out in.
    #[cbor(n(8), skip_if = "forja_core::is_default")]
    pub(crate) turned_at: Timestamp,
}

impl Hunt {
    pub fn earns_until(&self, rules: &IdleContent) -> Timestamp {
        self.settled_at.plus(Duration::from_hours(rules.idle.max_away_hours.into()))
    }
}

/// What one claim rolled from one table.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
pub struct Dropped {
    #[n(0)]
    pub table: String,
    #[n(1)]
    pub items: BTreeMap<ItemId, u64>,
}

pub fn roll_drops(odds: &[DropOdds], count: u64, stream: &mut impl Draws) -> BTreeMap<ItemId, u64> {
    let mut hits = vec![0; odds.len()];
    (0..count)
        .filter_map(|_| stream.pick(odds.iter().map(|item| item.weight.into())))
        .for_each(|index| hits[index] += 1);
    let mut items = BTreeMap::new();
    for (item, hits) in odds.iter().zip(hits).filter(|(_, hits)| *hits > 0) {
        *items.entry(item.item_id.clone()).or_default() += hits;
    }
    items
}

/// A claim, or a start or a stop, which roll nothing.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct HuntFacts {
    #[n(0)]
    pub earned: Earnings,
    #[n(1)]
    pub drops: Vec<Dropped>,
    /// As the action left it.
    #[n(2)]
    pub hunt: Option<Hunt>,
}

/// A change to heroes, party, skills, runes or pets.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CampChange {
    /// What the hunt paid first. Its drops wait for a claim.
    #[n(0)]
    pub settled: Earnings,
    /// The hero that it made or changed.
    #[n(1)]
    pub hero_id: Option<HeroId>,
    /// Version 0.1.0 recorded none.
    #[n(2)]
    pub act: Option<CampAct>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum CampAct {
    #[n(0)]
    Recruit,
    #[n(1)]
    Equip,
    #[n(2)]
    Unequip,
    #[n(3)]
    SetParty,
    #[n(4)]
    LearnSkill,
    #[n(5)]
    ResetSkills,
    #[n(6)]
    BuyRune,
    #[n(7)]
    BuyPetSlot,
    #[n(8)]
    BuyPet,
}

impl HuntFacts {
    fn of(draft: &Draft<'_>, earned: Earnings, drops: Vec<Dropped>) -> Result<Self, Need> {
        let hunt = Camp::of(draft)?.hunt.clone().map(|hunt| Hunt { gear: BTreeMap::new(), ..hunt });
        Ok(Self { earned, drops, hunt })
    }
}

/// What a claim would pay now, and the camp as it would be before the drops are rolled.
pub fn preview(draft: &mut Draft<'_>) -> Result<(Earnings, Camp), Stop> {
    Ok((settle(draft)?, Camp::of(draft)?.clone()))
}

/// Goes on with a hunt that has just been settled, at the party's rates as they are now.
fn resume(draft: &mut Draft<'_>, mut hunt: Hunt) -> Result<(), Stop> {
    let current = Era {
        revision: draft.content_revision(),
        from: draft.now(),
        turned_at: draft.history().turned_at,
        content: draft.content(),
    };
    refit(draft, &mut hunt, &current)?;
    Camp::of_mut(draft)?.keep(hunt);
    Ok(())
}

/// Makes a change that bears on the hunt: what is due is paid at the old rates, and the hunt goes
/// on at the new.
pub fn settle_and_change<T>(
    draft: &mut Draft<'_>,
    change: impl FnOnce(&mut Draft<'_>) -> Result<T, Stop>,
) -> Result<(Earnings, T), Stop> {
    let settled = settle(draft)?;
    let outcome = change(draft)?;
    if let Some(hunt) = Camp::of_mut(draft)?.hunt.take() {
        resume(draft, hunt)?;
    }
    Ok((settled, outcome))
}

pub(crate) fn change_camp(
    draft: &mut Draft<'_>,
    act: CampAct,
    change: impl FnOnce(&mut Draft<'_>) -> Result<Option<HeroId>, Stop>,
) -> Result<Facts<CampChange>, Stop> {
    let (settled, hero_id) = settle_and_change(draft, change)?;
    Ok(CAMP_CHANGE.of(&CampChange { settled, hero_id, act: Some(act) }))
}

fn position_of<T>(field: &str, id: &str, all: &[(&String, &T)]) -> Result<usize, Stop> {
    let missing = || Code::NotFound.because(format!("{field}: there is no {}", quoted(id)));
    Ok(all.iter().position(|(known, _)| *known == id).ok_or_else(missing)?)
}

/// At the easiest difficulty, unless one is named.
pub fn start(
    draft: &mut Draft<'_>,
    stage: &str,
    difficulty: Option<&str>,
) -> Result<Facts<HuntFacts>, Stop> {
    let earned = settle(draft)?;
    let rules = IdleContent::of(draft.content());
    let difficulties = rules.difficulties_in_order();
    let level = difficulty.map_or(Ok(0), |id| position_of("difficulty", id, &difficulties))?;
    let camp = Camp::of(draft)?;
    if !camp.has_opened(position_of("stageId", stage, &rules.stages_in_order())?, level, rules) {
        return Err(STAGE_LOCKED.because("clear what comes before this stage first").into());
    }
    let (stage, difficulty) = (stage.to_owned(), difficulties[level].0.clone());
    let fresh = Hunt {
        stage,
        difficulty,
        settled_at: draft.now(),
        legs: Vec::new(),
        revision: 0,
        turned_at: Timestamp::default(),
        rests_until: camp.rests_until,
        outgrown: false,
        gear: BTreeMap::new(),
    };
    let hunt = match Camp::of_mut(draft)?.hunt.take() {
        Some(before) => Hunt { stage: fresh.stage, difficulty: fresh.difficulty, ..before },
        None => fresh,
    };
    resume(draft, hunt)?;
    if Camp::of(draft)?.hunt.is_none() {
        return Err(NO_PARTY.because("put a hero in your party first").into());
    }
    Ok(HUNT_START.of(&HuntFacts::of(draft, earned, Vec::new())?))
}

pub fn stop(draft: &mut Draft<'_>) -> Result<Facts<HuntFacts>, Stop> {
    let earned = settle(draft)?;
    let camp = Camp::of_mut(draft)?;
    if let Some(mut hunt) = camp.hunt.take() {
        hunt.leave_run();
        camp.keep(hunt);
    }
    Ok(HUNT_STOP.of(&HuntFacts { earned, drops: Vec::new(), hunt: None }))
}

pub fn claim(draft: &mut Draft<'_>, seeds: &SeedChoice) -> Result<Facts<HuntFacts>, Stop> {
    let content = draft.content();
    let was_hunting = Camp::of(draft)?.hunt.is_some();
    let earned = settle(draft)?;
    let mut due = Vec::new();
    for (id, millionths) in &mut Camp::of_mut(draft)?.drops_due {
        let count = (*millionths / ONE_DROP).min(MAX_DROPS_ROLLED);
        if let Some(table) = IdleContent::of(content).drop_tables.get(id).filter(|_| count > 0) {
            *millionths -= count * ONE_DROP;
            due.push((id.clone(), &table.items, count));
        }
    }
    let tradable_tables = due.len();
    Camp::of_mut(draft)?.first_drops_due.retain(|id, count| {
        let table = IdleContent::of(content).drop_tables.get(id);
        due.extend(table.map(|table| (id.clone(), &table.items, *count)));
        table.is_none()
    });
    if !was_hunting && due.is_empty() {
        return Err(NO_HUNT.because("start a hunt first").into());
    }
    let mut stream = draft.roll(seeds)?.stream();
    let drops: Vec<_> = due
        .into_iter()
        .map(|(table, odds, count)| Dropped { table, items: roll_drops(odds, count, &mut stream) })
        .collect();
    let bound = totals(&drops[tradable_tables..]);
    let totals = totals(&drops);
    content.catalog.require(totals.keys())?;
    for (id, quantity) in &totals {
        draft.mint_stack_with_bound(
            content.catalog.item(id)?,
            *quantity,
            bound.get(id).copied().unwrap_or(0),
        )?;
    }
    Ok(HUNT_CLAIM.of(&HuntFacts::of(draft, earned, drops)?))
}

pub fn totals(drops: &[Dropped]) -> BTreeMap<ItemId, u64> {
    let mut totals = BTreeMap::new();
    for (id, quantity) in drops.iter().flat_map(|dropped| &dropped.items) {
        *totals.entry(id.clone()).or_default() += quantity;
    }
    totals
}
