//! Nine pieces of equipment of one quality make one of the next.

use forja_core::{
    draft::Draft,
    ids::CopyId,
    inventory::Place,
    item::Quality,
    ledger::Facts,
    need::Stop,
    refusal::{Code, Refusal},
    roll::SeedChoice,
};
use minicbor::{Decode, Encode};

use super::forge::{ForgeOdds, Forged};
use crate::{
    SYNTHESIS,
    input::Input,
    refusals::{MIXED_QUALITIES, TOP_QUALITY},
};

pub const INPUTS: usize = 9;

#[derive(Clone, Debug)]
pub enum Selection {
    Named(Vec<CopyId>),
    /// The nine cheapest in the bag that could be named.
    Cheapest(Quality),
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct SynthesisFacts {
    #[n(0)]
    pub input_quality: Quality,
    #[n(1)]
    pub quality: Quality,
    #[n(2)]
    pub forged: Forged,
}

pub fn result_quality(input: Quality) -> Result<Quality, Refusal> {
    input.next().ok_or_else(|| TOP_QUALITY.because(format!("there is no quality above {input}")))
}

fn check_usable(input: &Input<'_>) -> Result<(), Refusal> {
    if !input.item.is_ordinary_equipment() {
        return Err(input.refuse(Code::WrongKindOfItem, "is not ordinary equipment"));
    }
    input.check_no_gems()
}

fn cheapest(draft: &Draft<'_>, quality: Quality) -> Result<Vec<CopyId>, Stop> {
    result_quality(quality)?;
    let content = draft.content();
    let unlocked = draft
        .copies_in(Place::Bag)?
        .iter()
        .filter(|copy| copy.quality() == quality && !copy.locked);
    let mut usable = Input::all(unlocked.cloned(), content)?;
    usable.retain(|input| check_usable(input).is_ok());
    if usable.len() < INPUTS {
        let found = usable.len();
        let detail = format!(
            "synthesis takes {INPUTS} unlocked {quality} pieces without gems, and your bag has {found}"
        );
        return Err(Code::ItemNotOwned.because(detail).into());
    }
    // Between copies of one price, the one with affixes is the better to keep.
    usable.sort_by_key(|Input { copy, item }| {
        (content.rules.value_cents(item, copy.quality_index), copy.affixes.len())
    });
    Ok(usable.iter().take(INPUTS).map(|input| input.copy.id).collect())
}

pub fn synthesise(
    draft: &mut Draft<'_>,
    selection: &Selection,
    seeds: &SeedChoice,
) -> Result<Facts<SynthesisFacts>, Stop> {
    let ids = match selection {
        Selection::Named(ids) => ids.clone(),
        Selection::Cheapest(quality) => cheapest(draft, *quality)?,
    };
    let inputs = Input::named(draft, &ids, INPUTS..=INPUTS)?;
    inputs.iter().try_for_each(check_usable)?;
    let input_quality = inputs[0].copy.quality();
    if let Some(odd) = inputs.iter().find(|input| input.copy.quality() != input_quality) {
        let problem = format!(
            "is {} and the first is {input_quality}; all must be of one quality",
            odd.copy.quality()
        );
        return Err(odd.refuse(MIXED_QUALITIES, &problem).into());
    }
    let (content, quality) = (draft.content(), result_quality(input_quality)?);
    let odds = ForgeOdds::at(quality, &content.rules);
    // Every base is fetched before the roll, so that no result has a read of its own that could fail.
    content.catalog.require(odds.base_chances().map(|(id, ..)| id))?;
    ids.iter().try_for_each(|id| draft.burn_copy(*id))?;

    let forged = odds.draw(&mut draft.roll(seeds)?);
    let forged = forged
        .ok_or_else(|| Stop::Broken("the synthesis table cannot be drawn from".to_owned()))?;
    draft.mint_copy_bound_if(
        inputs.iter().any(Input::is_bound),
        content.catalog.item(&forged.item_id)?,
        quality.into(),
        forged.affixes.clone(),
    )?;
    Ok(SYNTHESIS.of(&SynthesisFacts { input_quality, quality, forged }))
}
