//! The opening entry of a player who comes from another system.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{
    content::Content,
    draft::Draft,
    game::Game,
    gift::Gift,
    ids::{CopyId, ServiceKeyId},
    item::{Affix, ItemCopy, ItemId, ItemKind, QualityIndex},
    kinds::IMPORT,
    ledger::Facts,
    money::{Cents, Diamonds, Gold, MAX_AMOUNT},
    need::Stop,
    refusal::{Code, Refusal, within},
    service_key,
    slug::Slug,
    time::{Timestamp, days},
};

/// Past a full stash, copies go to the mailbox, a row each, and a transaction holds 100 rows.
const MAX_MAILED: usize = 40;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct ImportedWallet {
    gold: Gold,
    diamonds: Diamonds,
    credits_cents: Cents,
    currencies: BTreeMap<Slug, u64>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ImportedItem {
    pub item_id: ItemId,
    pub quantity: Option<u64>,
    quality_index: Option<QualityIndex>,
    #[serde(default)]
    affixes: Vec<Affix>,
    #[serde(default)]
    gems: Vec<ItemId>,
    #[serde(default)]
    locked: bool,
    tradable: Option<bool>,
}

pub struct Opening<'a> {
    pub wallet: &'a ImportedWallet,
    pub items: &'a [ImportedItem],

    pub premium_until: Option<Timestamp>,
    pub merchant_pass_until: Option<Timestamp>,
    pub self_excluded_until: Option<Timestamp>,
    pub banned: bool,
    pub email_confirmed: bool,
    /// Set when a key imports. What it brings counts as what the key gives.
    pub by_key: Option<ServiceKeyId>,
}

impl ImportedItem {
    pub fn require_all<'a>(
        items: impl Iterator<Item = &'a Self>,
        content: &Content,
    ) -> Result<(), Stop> {
        content.catalog.require(items.flat_map(|item| item.gems.iter().chain([&item.item_id])))
    }

    pub fn copy(&self, id: CopyId, field: &str, content: &Content) -> Result<ItemCopy, Stop> {
        let item = content.catalog.item(&self.item_id)?;
        let quality_index = self.quality_index.unwrap_or(item.quality.into());
        let invalid =
            |part: &str, problem: String| Refusal::invalid(&format!("{field}.{part}"), problem);
        if item.kind != ItemKind::Equipment && self.affixes.len() + self.gems.len() > 0 {
            return Err(invalid("itemId", "only equipment has affixes or gems".to_owned()).into());
        }
        content
            .rules
            .check_affixes(&self.affixes, quality_index.quality())
            .map_err(|problem| invalid("affixes", problem))?;
        within(
            &format!("the number of {field}.gems"),
            self.gems.len(),
            0..=content.rules.quality(quality_index.quality()).sockets,
        )?;
        for gem in &self.gems {
            if content.catalog.item(gem)?.kind != ItemKind::Gemstone {
                return Err(invalid("gems", format!("{gem} is not a gemstone")).into());
            }
        }
        Ok(ItemCopy {
            id,
            item_id: item.id.clone(),
            quality_index,
            affixes: self.affixes.clone(),
            gems: self.gems.clone(),
            locked: self.locked,
            bound: self.tradable == Some(false),
            bound_gems: Vec::new(),
        })
    }
}

/// On the holdings of a player who does not exist yet. They get no starter kit. `bring_more` adds
/// what is a mechanic's own.
pub fn open(
    draft: &mut Draft<'_>,
    game: &Game,
    opening: &Opening<'_>,
    bring_more: impl FnOnce(&mut Draft<'_>) -> Result<(), Stop>,
) -> Result<Facts, Stop> {
    let ImportedWallet { gold, diamonds, credits_cents, currencies } = opening.wallet.clone();
    ImportedItem::require_all(opening.items.iter(), draft.content())?;
    if draft.policy().switches.needs_a_second_person(credits_cents) {
        return Err(Code::ApprovalRequired.because("wallet.creditsCents: it is above what one person may grant; raise approvalAboveCents for the import").into());
    }
    let (now, player) = (draft.now(), draft.player_mut());
    player.registered_at = now;
    player.email_confirmed = opening.email_confirmed;
    player.premium_until = opening.premium_until;
    player.merchant_pass_until = opening.merchant_pass_until;
    player.gate.self_excluded_until =
        player.gate.self_excluded_until.max(opening.self_excluded_until);
    player.gate.banned |= opening.banned;
    Gift { gold, diamonds, credits_cents, currencies, ..Gift::default() }.hand_over(draft)?;
    bring_items(draft, opening.items)?;
    bring_more(draft)?;
    opening.by_key.iter().try_for_each(|key| charge_key(draft, *key, opening))?;
    game.mechanics_used_by(&draft.content().rules)
        .iter()
        .try_for_each(|mechanic| mechanic.welcome(draft))?;
    Ok(IMPORT.of(&draft.player().seeds.unused.hash).untyped())
}

fn charge_key(draft: &mut Draft<'_>, key: ServiceKeyId, opening: &Opening<'_>) -> Result<(), Stop> {
    let days_until = |until: Option<Timestamp>| {
        until.map_or(0, |until| {
            until.since(draft.now()).as_secs().div_ceil(days(1).as_secs()) as u32
        })
    };
    let mut brought = Gift {
        premium_days: days_until(opening.premium_until),
        merchant_pass_days: days_until(opening.merchant_pass_until),
        ..Gift::default()
    };
    if draft.movements.is_empty() && brought == Gift::default() {
        return Ok(());
    }
    draft.movements.iter().for_each(|movement| brought.add_asset(&movement.asset));
    service_key::charge_for(draft, key, &brought)
}

fn bring_items(draft: &mut Draft<'_>, items: &[ImportedItem]) -> Result<(), Stop> {
    let (content, sizes) = (draft.content(), draft.content().rules.inventory);
    let room =
        (sizes.bag_slots + usize::from(sizes.max_tabs) * sizes.tab_slots + MAX_MAILED) as u64;
    let (mut copies, mut stacks) = (0, BTreeMap::new());
    for (index, line) in items.iter().enumerate() {
        let (field, item) = (format!("items[{index}]"), content.catalog.item(&line.item_id)?);
        let quantity =
            within(&format!("{field}.quantity"), line.quantity.unwrap_or(1), 1..=MAX_AMOUNT)?;
        if item.kind.stacks() {
            if line.quality_index.is_some()
                || line.tradable.is_some()
                || line.affixes.len() + line.gems.len() > 0
            {
                return Err(Refusal::invalid(
                    &field,
                    format!("{} stacks, so it has only a quantity", item.name),
                )
                .into());
            }
            let (_, total) = stacks.entry(&item.id).or_insert((item, 0));
            *total = within(&format!("{field}.quantity"), *total + quantity, 1..=MAX_AMOUNT)?;
            continue;
        }
        copies = within("the number of copies", copies + quantity, 1..=room)?;
        for _ in 0..quantity {
            let copy = line.copy(draft.next_copy_id(), &field, content)?;
            draft.mint_with_room(copy)?;
        }
    }
    within("the number of kinds of stack", stacks.len(), 0..=sizes.pouch_kinds)?;
    stacks.into_values().try_for_each(|(item, quantity)| draft.mint_stack(item, quantity))
}
