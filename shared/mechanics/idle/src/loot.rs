//! Opening loot boxes.

use std::collections::BTreeMap;

use forja_core::{
    content::Rules,
    draft::Draft,
    item::{ItemId, Quality},
    ledger::Facts,
    money::Currency,
    need::Stop,
    refusal::{Code, within},
    roll::{Draws, SeedChoice},
};
use mechanic_crafting::forge::{ForgeOdds, Forged};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::content::{Reward, RewardOdds};
use crate::{BOX_OPENING, content::IdleContent};

pub const MAX_OPENED: u32 = 10;

/// All that opening a box depends on. The draw uses it and the proof repeats it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BoxOdds {
    pub rewards: Vec<RewardOdds>,
    /// For each quality of equipment among them.
    pub forging: BTreeMap<Quality, ForgeOdds>,
}

/// What came out of one box.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
pub struct Loot {
    /// Its position among the box's rewards.
    #[n(0)]
    pub reward: usize,
    #[n(1)]
    pub forged: Option<Forged>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct OpeningFacts {
    #[n(0)]
    pub box_id: ItemId,
    #[n(1)]
    pub loot: Vec<Loot>,
}

impl BoxOdds {
    pub fn of(box_id: &ItemId, rules: &Rules) -> Option<Self> {
        let rewards = rules.section::<IdleContent>().loot_boxes.get(box_id)?.rewards.clone();
        let forging = rewards.iter().filter_map(|odds| match odds.reward {
            Reward::Equipment(quality) => Some((quality, ForgeOdds::at(quality, rules))),
            _ => None,
        });
        Some(Self { forging: forging.collect(), rewards })
    }

    /// `None` for odds that validation would refuse, which an edited proof can hold.
    pub fn draw(&self, count: usize, dice: &mut impl Draws) -> Option<Vec<Loot>> {
        let draw_one = |_| {
            let reward = dice.pick(self.rewards.iter().map(|odds| odds.weight.into()))?;
            let forged = match self.rewards[reward].reward {
                Reward::Equipment(quality) => Some(self.forging.get(&quality)?.draw(dice)?),
                _ => None,
            };
            Some(Loot { reward, forged })
        };
        (0..count).map(draw_one).collect()
    }
}

pub fn open(
    draft: &mut Draft<'_>,
    box_id: &ItemId,
    count: u32,
    seeds: &SeedChoice,
) -> Result<Facts<OpeningFacts>, Stop> {
    let (content, count) = (draft.content(), within("count", count, 1..=MAX_OPENED)?);
    let item = content.catalog.item(box_id)?;
    let odds = BoxOdds::of(box_id, &content.rules).ok_or_else(|| {
        Code::WrongKindOfItem.because(format!("{} is not a box with published odds", item.name))
    })?;
    let bound_boxes = draft.burn_stack(item, count.into())?;
    for (currency, units) in odds.rewards.iter().filter_map(|odds| odds.reward.currency()) {
        draft.check_could_credit(currency, units * u64::from(count))?;
    }
    let loot = odds
        .draw(count as usize, &mut draft.roll(seeds)?)
        .ok_or_else(|| Stop::Broken(format!("the odds of {box_id} are empty")))?;
    for (opened, Loot { reward, forged }) in (0..).zip(&loot) {
        let bound = opened < bound_boxes;
        match (&odds.rewards[*reward].reward, forged) {
            (Reward::Equipment(quality), Some(forged)) => draft.mint_copy_bound_if(
                bound,
                content.catalog.item(&forged.item_id)?,
                (*quality).into(),
                forged.affixes.clone(),
            )?,
            (Reward::Equipment(_), None) => {
                return Err(Stop::Broken("equipment was not forged".to_owned()));
            }
            (Reward::Item(id), _) => draft.mint_plain_bound_if(bound, content.catalog.item(id)?)?,
            (Reward::Stack { item_id, quantity }, _) => draft.mint_stack_with_bound(
                content.catalog.item(item_id)?,
                *quantity,
                if bound { *quantity } else { 0 },
            )?,
            (Reward::Currency { id, amount }, _) => draft.credit_in(Currency::Own(*id), *amount)?,
            (Reward::Gold(gold), _) => draft.credit(*gold)?,
            (Reward::Diamonds(diamonds), _) => draft.credit(*diamonds)?,
        }
    }
    Ok(BOX_OPENING.of(&OpeningFacts { box_id: box_id.clone(), loot }))
}
