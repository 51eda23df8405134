//! Staking a copy for the chance of a dearer item.

use forja_core::{
    catalog::CatalogItem,
    content::Content,
    draft::Draft,
    ids::{CopyId, EntryId},
    inventory::Place,
    item::{ItemCopy, ItemId, QualityIndex},
    ledger::{Asset, Facts},
    money::Cents,
    need::Stop,
    refusal::{Code, Refusal},
    roll::{Draws, SeedChoice, check_threshold},
};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    UPGRADE, UPGRADE_STATS, UPGRADES,
    content::{ROLL_RANGE, UpgradeContent},
    history::GROUP_SIZE,
    refusals::TARGET_NOT_UPGRADABLE,
};

/// For display only: every decision is made on the integer threshold.
pub fn probability(threshold: u32) -> f64 {
    f64::from(threshold) / f64::from(ROLL_RANGE)
}

pub fn draw(dice: &mut impl Draws) -> u32 {
    dice.below(ROLL_RANGE.into()) as u32
}

/// An item as it was named and priced at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PricedItem {
    #[n(0)]
    pub id: ItemId,
    #[n(1)]
    pub name: String,
    #[n(2)]
    pub value_cents: Cents,
    #[n(3)]
    pub quality_index: QualityIndex,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Quote {
    #[n(0)]
    pub from: PricedItem,
    #[n(1)]
    pub to: PricedItem,
    #[n(2)]
    pub threshold: u32,
}

impl Quote {
    /// The average prize, in parts of 100,000 of the stake.
    pub fn return_to_player(&self) -> u32 {
        let average_prize = u128::from(self.threshold) * self.to.value_cents.wide();
        let parts = average_prize.checked_div(self.from.value_cents.wide()).unwrap_or(0);
        parts.try_into().unwrap_or(u32::MAX)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct UpgradeFacts {
    #[n(0)]
    pub quote: Quote,
    #[n(1)]
    pub roll: u32,
    /// Which of the player's upgrades this is, from 1. History pages are ranges of it.
    #[n(2)]
    pub number: u64,
    /// The last of its [group](crate::history) leads to it. Release 0.1.0 listed every upgrade.
    #[n(3)]
    #[cbor(default)]
    pub is_unlisted: bool,
    /// Of a listed upgrade, oldest first.
    #[n(4)]
    #[cbor(default)]
    pub rest_of_group: Vec<EntryId>,
}

impl UpgradeFacts {
    pub fn success(&self) -> bool {
        self.roll < self.quote.threshold
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct UpgradeStats {
    #[n(0)]
    pub total: u64,
    #[n(1)]
    pub successes: u64,
    /// The value of the targets won.
    #[n(2)]
    pub won: Cents,
    /// The value of every stake, since a win gives its stake up too.
    #[n(3)]
    pub lost: Cents,
    /// Oldest first. A full one stays until the next upgrade, since the index lags.
    #[n(4)]
    #[cbor(default)]
    pub latest_group: Vec<EntryId>,
}

impl UpgradeStats {
    /// The upgrades that the next one joins.
    fn open_group(&self) -> &[EntryId] {
        if self.latest_group.len() < GROUP_SIZE { &self.latest_group } else { &[] }
    }

    fn next(&self, quote: Quote, roll: u32) -> UpgradeFacts {
        let is_unlisted = self.open_group().len() + 1 < GROUP_SIZE;
        let rest_of_group = if is_unlisted { Vec::new() } else { self.open_group().to_vec() };
        UpgradeFacts { quote, roll, number: self.total + 1, is_unlisted, rest_of_group }
    }

    pub(crate) fn count(&mut self, id: EntryId, upgrade: &UpgradeFacts) {
        if upgrade.is_unlisted || !upgrade.rest_of_group.is_empty() {
            self.latest_group = [self.open_group(), &[id]].concat();
        }
        self.total += 1;
        self.lost = self.lost.saturating_add(upgrade.quote.from.value_cents);
        if upgrade.success() {
            self.successes += 1;
            self.won = self.won.saturating_add(upgrade.quote.to.value_cents);
        }
    }

    /// Successes per thousand upgrades, rounded to the nearest.
    pub fn success_per_mille(&self) -> u64 {
        (self.successes * 1000 + self.total / 2).checked_div(self.total).unwrap_or(0)
    }
}

/// The odds for a stake of item `from`, at `quality_index` if that is not the catalog's.
pub fn quote(
    content: &Content,
    from: &ItemId,
    quality_index: Option<QualityIndex>,
    to: &ItemId,
) -> Result<Quote, Stop> {
    content.catalog.require([from, to])?;
    let (stake, target) = (content.catalog.item(from)?, content.catalog.item(to)?);
    if stake.kind.stacks() {
        let detail = format!("{} is a {}, and only a copy can be staked", stake.name, stake.kind);
        return Err(Code::WrongKindOfItem.because(detail).into());
    }
    if !target.is_upgradable || target.retired {
        let detail = format!("{} is not offered as an upgrade target", target.name);
        return Err(TARGET_NOT_UPGRADABLE.because(detail).into());
    }
    stake.check_tradable()?;
    let priced = |item: &CatalogItem, quality_index: QualityIndex| PricedItem {
        id: item.id.clone(),
        name: item.name.clone(),
        value_cents: content.rules.value_cents(item, quality_index),
        quality_index,
    };
    let from = priced(stake, quality_index.unwrap_or(stake.quality.into()));
    let to = priced(target, target.quality.into());
    let threshold = content
        .rules
        .section::<UpgradeContent>()
        .upgrade
        .threshold(from.value_cents, to.value_cents)?;
    Ok(Quote { from, to, threshold })
}

#[derive(Clone, Debug)]
pub enum Stake {
    /// Any copy of this item in the bag that is unlocked and as the catalog describes it.
    Plain(ItemId),
    /// This very copy, which must be of the given item if one is given.
    Named(CopyId, Option<ItemId>),
}

#[derive(Clone, Debug)]
pub struct Bet {
    pub stake: Stake,
    pub target: ItemId,
    pub expected_threshold: Option<u32>,
    pub seeds: SeedChoice,
}

pub fn play(draft: &mut Draft<'_>, bet: &Bet) -> Result<Facts<UpgradeFacts>, Stop> {
    if !draft.policy().switches.is_on(UPGRADES) {
        return Err(Code::GameOff.because("the operator has not switched upgrades on").into());
    }
    let content = draft.content();
    let (stake, quote) = match &bet.stake {
        Stake::Plain(item) => {
            let quote = quote(content, item, None, &bet.target)?;
            (plain_copy(draft, content.catalog.item(item)?)?, quote)
        }
        Stake::Named(id, item) => {
            let copy = named_copy(draft, *id, item.as_ref())?;
            (copy.id, quote(content, &copy.item_id, Some(copy.quality_index), &bet.target)?)
        }
    };
    check_threshold(bet.expected_threshold, quote.threshold)?;
    let target = content.catalog.item(&bet.target)?;
    // Loaded before the roll, so that a win has no extra read that could fail.
    draft.require_room_for(target)?;
    draft.admit_bet(quote.from.value_cents)?;
    draft.burn_copy(stake)?;

    let roll = draw(&mut draft.roll(&bet.seeds)?);
    let upgrade = draft.player().get(UPGRADE_STATS).next(quote, roll);
    if upgrade.success() {
        draft.mint_plain(target)?;
        draft.player_mut().gate.count_prize(upgrade.quote.to.value_cents);
    }
    let id = draft.entry_id();
    draft.player_mut().change(UPGRADE_STATS, |stats| stats.count(id, &upgrade));
    Ok(UPGRADE.of(&upgrade))
}

fn named_copy(draft: &Draft<'_>, id: CopyId, item: Option<&ItemId>) -> Result<ItemCopy, Stop> {
    let copy = draft.unlocked(id)?;
    if item.is_some_and(|item| *item != copy.item_id) {
        let problem = format!("copy {id} is of item {}", copy.item_id);
        return Err(Refusal::invalid("fromItemId", problem).into());
    }
    Asset::Copy(copy.clone()).check_tradable(&draft.content().catalog)?;
    Ok(copy)
}

/// Never picks a copy that the player has improved: losing that has to be asked for by its id.
fn plain_copy(draft: &Draft<'_>, item: &CatalogItem) -> Result<CopyId, Stop> {
    let bag = draft.copies_in(Place::Bag)?;
    let owned: Vec<_> = bag.iter().filter(|copy| copy.item_id == item.id).collect();
    let is_plain = |copy: &ItemCopy| {
        copy.quality_index == item.quality.into() && copy.gems.is_empty() && copy.affixes.is_empty()
    };
    if let Some(copy) = owned.iter().find(|copy| !copy.locked && !copy.bound && is_plain(copy)) {
        return Ok(copy.id);
    }
    let name = &item.name;
    let refusal = if owned.is_empty() {
        Code::ItemNotOwned.because(format!("there is no {name} in your bag"))
    } else if owned.iter().all(|copy| item.binds(copy)) {
        item.refusal_as_bound()
    } else if owned.iter().all(|copy| copy.locked) {
        Code::ItemLocked.because(format!("every {name} in your bag is locked"))
    } else {
        Code::ItemNotOwned.because(format!(
            "every unlocked {name} in your bag is modified; name one in inventoryItemId to stake it"
        ))
    };
    Err(refusal.into())
}
