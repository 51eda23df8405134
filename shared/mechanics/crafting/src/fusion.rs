//! Feeding one copy to its twin, for the chance of the next sub-level.

use std::collections::BTreeMap;

use forja_core::{
    catalog::CatalogItem,
    content::{CERTAIN, Content, Rules},
    draft::Draft,
    holdings::Holdings,
    ids::CopyId,
    inventory::Place,
    item::{ItemCopy, ItemKind, ItemType, Quality, QualityIndex, Vocation},
    ledger::Facts,
    need::Stop,
    refusal::{Code, Refusal},
    roll::{Draws, SeedChoice, check_threshold},
};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    FUSION,
    content::CraftingContent,
    input::Input,
    refusals::{MIXED_QUALITIES, NOT_ALIKE, TOP_QUALITY},
};

/// In basis points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FusionOdds {
    /// For each quality, from common to rainbow.
    pub chances: [u32; 11],
    pub god_stone_bonus: u32,
}

impl FusionOdds {
    pub fn of(rules: &Rules) -> Self {
        let chance = |rank: usize| rules.quality(Quality::ALL[rank]).fusion_chance;
        Self {
            chances: std::array::from_fn(chance),
            god_stone_bonus: rules.section::<CraftingContent>().crafting.god_stone_bonus,
        }
    }

    /// A fusion succeeds when its roll is below this.
    pub fn threshold(&self, index: QualityIndex, with_god_stone: bool) -> u32 {
        let bonus = if with_god_stone { self.god_stone_bonus } else { 0 };
        self.chances[index.quality().rank()].saturating_add(bonus).min(CERTAIN)
    }
}

pub fn draw(dice: &mut impl Draws) -> u32 {
    dice.below(CERTAIN.into()) as u32
}

pub fn result_index(index: QualityIndex) -> Result<QualityIndex, Refusal> {
    index.next().ok_or_else(|| TOP_QUALITY.because(format!("there is nothing above {index}")))
}

#[derive(Clone, Debug)]
pub struct Fusion {
    /// The copy to keep, then the one to feed it.
    pub copies: Vec<CopyId>,
    pub use_god_stone: bool,
    pub expected_threshold: Option<u32>,
    pub seeds: SeedChoice,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct FusionFacts {
    /// Of both copies, before.
    #[n(0)]
    pub quality_index: QualityIndex,
    #[n(1)]
    pub used_god_stone: bool,
    #[n(2)]
    pub threshold: u32,
    #[n(3)]
    pub roll: u32,
    /// The first copy, after.
    #[n(4)]
    pub kept: ItemCopy,
}

impl FusionFacts {
    pub fn success(&self) -> bool {
        self.roll < self.threshold
    }

    pub fn consumes_second(&self) -> bool {
        self.success() || !self.used_god_stone
    }
}

/// What two copies must share.
fn likeness<'a>(input: &Input<'a>) -> (&'a str, Option<ItemType>, Option<Vocation>, QualityIndex) {
    (&input.item.name, input.item.item_type, input.item.vocation, input.copy.quality_index)
}

fn check_pair(first: &Input<'_>, second: &Input<'_>) -> Result<(), Refusal> {
    if let Some(input) = [first, second].into_iter().find(|input| !is_fusable(input.item)) {
        return Err(input.refuse(Code::WrongKindOfItem, "is of a kind that cannot be fused"));
    }
    let [own, other] = [second, first].map(|input| input.copy.quality_index);
    if own != other {
        let problem =
            format!("is {own} and the first is {other}; both must be of one quality and sub-level");
        return Err(second.refuse(MIXED_QUALITIES, &problem));
    }
    if likeness(first) != likeness(second) {
        return Err(second.refuse(NOT_ALIKE, "differs from the first in name, type or vocation"));
    }
    second.check_no_gems()
}

/// The least refined unlocked God Stone in the bag or, failing that, in the stash. A bound one
/// comes last, since it would bind the result.
fn god_stone(draft: &Draft<'_>) -> Result<CopyId, Stop> {
    let find_in = |places: &[Place]| {
        let containers =
            places.iter().map(|place| draft.copies_in(*place)).collect::<Result<Vec<_>, _>>()?;
        let inputs = Input::all(
            containers.into_iter().flatten().filter(|copy| !copy.locked).cloned(),
            draft.content(),
        )?;
        let stones = inputs.into_iter().filter(|input| input.item.is_god_stone());
        Ok::<_, Stop>(
            stones
                .min_by_key(|stone| (stone.is_bound(), stone.copy.quality_index))
                .map(|stone| stone.copy.id),
        )
    };
    match find_in(&[Place::Bag])? {
        Some(stone) => Ok(stone),
        None => find_in(&draft.stash()?)?
            .ok_or_else(|| Code::ItemNotOwned.because("you have no unlocked God Stone").into()),
    }
}

pub fn fuse(draft: &mut Draft<'_>, fusion: &Fusion) -> Result<Facts<FusionFacts>, Stop> {
    let inputs = Input::named(draft, &fusion.copies, 2..=2)?;
    let (first, second) = (&inputs[0], &inputs[1]);
    check_pair(first, second)?;
    let quality_index = first.copy.quality_index;
    let mut improved = ItemCopy {
        bound: first.copy.bound || second.is_bound(),
        quality_index: result_index(quality_index)?,
        ..first.copy.clone()
    };
    let threshold =
        FusionOdds::of(&draft.content().rules).threshold(quality_index, fusion.use_god_stone);
    check_threshold(fusion.expected_threshold, threshold)?;
    if fusion.use_god_stone {
        let stone = god_stone(draft)?;
        improved.bound |= Input::named(draft, &[stone], 1..=1)?.iter().any(Input::is_bound);
        draft.burn_copy(stone)?;
    }

    let roll = draw(&mut draft.roll(&fusion.seeds)?);
    let mut facts = FusionFacts {
        quality_index,
        used_god_stone: fusion.use_god_stone,
        threshold,
        roll,
        kept: first.copy.clone(),
    };
    if facts.consumes_second() {
        draft.burn_copy(second.copy.id)?;
    }
    if facts.success() {
        draft.rework(&improved)?;
        facts.kept = improved;
    }
    Ok(FUSION.of(&facts))
}

/// What a player could fuse now.
pub struct Candidates<'a> {
    /// In each set any copy can be kept, and any other without gems fed to it.
    pub sets: Vec<Vec<(Place, Input<'a>)>>,
    pub god_stones: usize,
}

pub fn candidates<'a>(holdings: &Holdings, content: &'a Content) -> Result<Candidates<'a>, Stop> {
    content.catalog.require(holdings.copies().map(|copy| &copy.item_id))?;
    let (mut alike, mut god_stones) = (BTreeMap::<_, Vec<_>>::new(), 0);
    for (place, container) in &holdings.containers {
        for input in
            Input::all(container.copies.iter().filter(|copy| !copy.locked).cloned(), content)?
        {
            god_stones += usize::from(input.item.is_god_stone());
            if is_fusable(input.item) && input.copy.quality_index.next().is_some() {
                alike.entry(likeness(&input)).or_default().push((*place, input));
            }
        }
    }
    let has_a_pair = |set: &Vec<(Place, Input<'_>)>| {
        set.len() >= 2 && set.iter().any(|(_, input)| input.copy.gems.is_empty())
    };
    Ok(Candidates { sets: alike.into_values().filter(has_a_pair).collect(), god_stones })
}

pub(crate) fn is_fusable(item: &CatalogItem) -> bool {
    item.kind == ItemKind::Collectible || item.is_ordinary_equipment()
}
