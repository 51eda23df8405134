//! Breaking copies into gold.

use std::collections::BTreeMap;

use forja_core::{
    content::Content,
    draft::Draft,
    ids::CopyId,
    inventory::{MAX_NAMED, Place},
    item::{ItemCopy, ItemType, Quality},
    ledger::Facts,
    money::Gold,
    need::Stop,
    refusal::{Code, Refusal},
};
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{ALCHEMY, input::Input};

#[derive(Clone, Debug)]
pub enum Selection {
    Named(Vec<CopyId>),
    /// Every copy of this quality in the bag that can be broken.
    Quality(Quality),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AlchemyYield {
    #[n(0)]
    pub gold: Gold,
    /// The gold from each type of equipment, and from `collectible`.
    #[n(1)]
    pub by_type: BTreeMap<String, Gold>,
    /// The copies that are broken.
    #[n(2)]
    pub inventory_item_ids: Vec<CopyId>,
}

fn check_breakable(input: &Input<'_>) -> Result<(), Refusal> {
    if input.item.is_god_stone() {
        return Err(input.refuse(Code::WrongKindOfItem, "is a God Stone, which cannot be broken"));
    }
    input.check_no_gems()
}

fn yield_of(inputs: &[Input<'_>], content: &Content) -> Result<AlchemyYield, Refusal> {
    let mut total = AlchemyYield::default();
    for Input { copy, item } in inputs {
        let gold = content.rules.value_gold(item, copy.quality_index);
        let too_much = || {
            Code::BalanceTooLarge.because("these copies are worth more gold than a wallet holds")
        };
        total.gold = total.gold.checked_add(gold).ok_or_else(too_much)?;
        let group =
            item.item_type.map_or_else(|| item.kind.to_string(), |item_type| item_type.to_string());
        let of_group = total.by_type.entry(group).or_default();
        *of_group = of_group.saturating_add(gold);
        total.inventory_item_ids.push(copy.id);
    }
    Ok(total)
}

/// What breaking a whole quality would give.
pub fn quote(bag: &[ItemCopy], quality: Quality, content: &Content) -> Result<AlchemyYield, Stop> {
    let unlocked = bag.iter().filter(|copy| copy.quality() == quality && !copy.locked);
    let mut inputs = Input::all(unlocked.cloned(), content)?;
    // A Promotion was paid for, so it is broken only when it is named.
    inputs.retain(|input| {
        check_breakable(input).is_ok() && input.item.item_type != Some(ItemType::Promotion)
    });
    Ok(yield_of(&inputs, content)?)
}

pub fn break_down(
    draft: &mut Draft<'_>,
    selection: &Selection,
) -> Result<Facts<AlchemyYield>, Stop> {
    let outcome = match selection {
        Selection::Named(ids) => {
            let inputs = Input::named(draft, ids, 1..=MAX_NAMED)?;
            inputs.iter().try_for_each(check_breakable)?;
            yield_of(&inputs, draft.content())?
        }
        Selection::Quality(quality) => {
            let outcome = quote(draft.copies_in(Place::Bag)?, *quality, draft.content())?;
            if outcome.inventory_item_ids.is_empty() {
                let detail =
                    format!("your bag has no {quality} copy that is unlocked and without gems");
                return Err(Code::ItemNotOwned.because(detail).into());
            }
            outcome
        }
    };
    outcome.inventory_item_ids.iter().try_for_each(|id| draft.burn_copy(*id))?;
    draft.credit(outcome.gold)?;
    Ok(ALCHEMY.of(&outcome))
}
