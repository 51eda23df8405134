//! What content has to satisfy before it is published. The rules rely on all of it.

use std::{fmt::Display, ops::RangeInclusive};

use super::{CERTAIN, Edition, Rules};
use crate::{
    catalog::{Catalog, MAX_NAME_CHARS},
    draft::Stop,
    item::{ItemId, ItemType, Quality},
    refusal::within,
    text,
    upgrade::ROLL_RANGE,
};

// These bounds keep every row far below DynamoDB's 400 KB, and a stash within one transaction.
const MAX_ITEMS: usize = 250_000;
const MAX_SLOTS: usize = 200;
const MAX_POUCH_KINDS: usize = 1000;
const MAX_TABS: u8 = 20;
const MAX_SOCKETS: usize = 11;
const MAX_AFFIXES_ON_A_COPY: usize = 10;
const MAX_MODIFIERS: usize = 200;
const MAX_BASES_OF_A_TYPE: usize = 100;
const MAX_WEIGHT: u32 = 1_000_000;
const MAX_AFFIX_VALUE: u32 = 1_000_000;

#[derive(Default)]
struct Problems(Vec<String>);

impl Problems {
    fn add(&mut self, path: &str, problem: impl Display) {
        self.0.push(format!("{path}: {problem}"));
    }

    fn within<T: PartialOrd + Display>(&mut self, path: &str, value: T, range: RangeInclusive<T>) {
        self.0.extend(within(path, value, range).err().map(|refusal| refusal.detail));
    }

    fn line(&mut self, path: &str, line: &str) {
        if let Err(problem) = text::line(line, MAX_NAME_CHARS) {
            self.add(path, problem);
        }
    }
}

pub fn problems(edition: &Edition, current: &Edition) -> Vec<String> {
    let mut found = Problems::default();
    found.within("the number of items", edition.items.len(), 0..=MAX_ITEMS);
    check_upgrade(&edition.rules, &mut found);
    check_inventory(&edition.rules, &current.rules, &mut found);
    check_qualities(&edition.rules, &mut found);
    check_affixes(&edition.rules, &mut found);
    check_crafting(edition, &mut found);
    // Checking the kit reads the quality table, so that has to be sound first.
    if found.0.is_empty() && edition.rules.starter_kit != Default::default() {
        let catalog = Catalog::whole(edition.chunks());
        if let Err(Stop::Refused(refusal)) =
            edition.rules.starter_kit.check(&edition.rules, &catalog)
        {
            found.add("starterKit", refusal.detail);
        }
    }
    found.0
}

fn check_upgrade(rules: &Rules, found: &mut Problems) {
    let odds = rules.upgrade;
    found.within("upgrade.houseEdge", odds.house_edge, 0..=ROLL_RANGE - 1);
    found.within("upgrade.minThreshold", odds.min_threshold, 1..=ROLL_RANGE);
    found.within("upgrade.maxThreshold", odds.max_threshold, odds.min_threshold..=ROLL_RANGE);
    // Beyond this the minimum threshold would pay back more than the stake, on average.
    let break_even = ROLL_RANGE / odds.min_threshold.max(1);
    found.within("upgrade.maxMultiplier", odds.max_multiplier, 2..=break_even.max(2));
}

fn check_inventory(rules: &Rules, current: &Rules, found: &mut Problems) {
    let (sizes, now) = (rules.inventory, current.inventory);
    found.within("inventory.bagSlots", sizes.bag_slots, now.bag_slots.max(1)..=MAX_SLOTS);
    found.within("inventory.tabSlots", sizes.tab_slots, now.tab_slots.max(1)..=MAX_SLOTS);
    found.within(
        "inventory.pouchKinds",
        sizes.pouch_kinds,
        now.pouch_kinds.max(1)..=MAX_POUCH_KINDS,
    );
    found.within("inventory.maxTabs", sizes.max_tabs, now.max_tabs.max(1)..=MAX_TABS);
}

fn check_qualities(rules: &Rules, found: &mut Problems) {
    let most_affixes = rules.affixes_in_use().count().min(MAX_AFFIXES_ON_A_COPY);
    let mut scale_below = 1;
    for quality in Quality::ALL {
        let path = format!("qualities.{quality}");
        let Some(row) = rules.qualities.get(quality) else {
            found.add(&path, "is missing");
            continue;
        };
        found.line(&format!("{path}.name"), &row.name);
        let digits = row.colour.strip_prefix('#').filter(|digits| digits.len() == 6);
        if digits.is_none_or(|digits| hex::decode(digits).is_err()) {
            found.add(&format!("{path}.colour"), "must be like #1a2b3c");
        }
        found.within(&format!("{path}.sockets"), row.sockets, 0..=MAX_SOCKETS);
        found.within(&format!("{path}.affixCount"), row.affix_count, 0..=most_affixes);
        found.within(&format!("{path}.fusionChance"), row.fusion_chance, 0..=CERTAIN);
        if row.value_scale < scale_below {
            let problem = format!(
                "must be at least {scale_below}, so that value never falls as quality rises"
            );
            found.add(&format!("{path}.valueScale"), problem);
        }
        scale_below = row.value_scale.max(1);
    }
}

fn check_affixes(rules: &Rules, found: &mut Problems) {
    found.within("the number of affixes", rules.affixes.len(), 0..=MAX_MODIFIERS);
    for (id, modifier) in &rules.affixes {
        let plain = id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        if !plain || !(1..=32).contains(&id.len()) {
            found.add(
                "affixes",
                format!("{} must be 1 to 32 letters, digits, - or _", text::quoted(id)),
            );
            continue;
        }
        found.line(&format!("affixes.{id}.name"), &modifier.name);
        found.line(&format!("affixes.{id}.attribute"), &modifier.attribute);
        found.within(&format!("affixes.{id}.max"), modifier.max, modifier.min..=MAX_AFFIX_VALUE);
        found.within(
            &format!("affixes.{id}.perQuality"),
            modifier.per_quality,
            0..=MAX_AFFIX_VALUE,
        );
        found.within(&format!("affixes.{id}.weight"), modifier.weight, 1..=MAX_WEIGHT);
    }
}

fn check_crafting(edition: &Edition, found: &mut Problems) {
    let Rules { crafting, synthesis, .. } = &edition.rules;
    found.within("crafting.godStoneBonus", crafting.god_stone_bonus, 0..=CERTAIN);
    check_item(
        edition,
        "crafting.promotionItemId",
        &crafting.promotion_item_id,
        ItemType::Promotion,
        found,
    );
    for item_type in ItemType::ALL {
        let path = format!("synthesis.{item_type}");
        let bases = synthesis.get(item_type).map_or(&[][..], Vec::as_slice);
        let allowed = if item_type.is_ordinary() { 1..=MAX_BASES_OF_A_TYPE } else { 0..=0 };
        found.within(&format!("the number of bases in {path}"), bases.len(), allowed);
        for (index, base) in bases.iter().enumerate() {
            found.within(&format!("{path}[{index}].weight"), base.weight, 1..=MAX_WEIGHT);
            check_item(
                edition,
                &format!("{path}[{index}].itemId"),
                &base.item_id,
                *item_type,
                found,
            );
        }
    }
}

fn check_item(edition: &Edition, path: &str, id: &ItemId, wanted: ItemType, found: &mut Problems) {
    match edition.items.get(id) {
        None => found.add(path, format!("there is no item {id}")),
        Some(item) if item.retired => {
            found.add(path, format!("{id} is in use here, so it cannot be retired"))
        }
        Some(item) if item.item_type != Some(wanted) => {
            found.add(path, format!("{id} is not of type {wanted}"))
        }
        Some(_) => {}
    }
}
