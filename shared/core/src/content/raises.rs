//! Whether a publication could raise what anything pays or is worth. Almost any number can, by some
//! route, so a change counts as a raise unless it is known to be none.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{
    Edition,
    diff::{self, Change},
};
use crate::{catalog::CatalogItem, money::Cents};

const ONLY_SHOWN: [&str; 3] = ["name", "names", "colour"];
/// By section and field. `*` is any field of the section.
const PAYS: [(&str, &str); 22] = [
    ("ads", "*"),
    ("affixes", "max"),
    ("affixes", "min"),
    ("affixes", "perQuality"),
    ("crafting", "godStoneBonus"),
    ("difficulties", "dropBp"),
    ("difficulties", "rewardBp"),
    ("idle", "maxAwayHours"),
    ("items", "attributes"),
    ("items", "valueCents"),
    ("items", "valueGold"),
    ("lootBoxes", "diamonds"),
    ("lootBoxes", "gold"),
    ("monsters", "gold"),
    ("monsters", "xp"),
    ("pets", "bonus"),
    ("qualities", "fusionChance"),
    ("runes", "perRank"),
    ("skills", "perRank"),
    ("stages", "bossDrops"),
    ("stages", "drops"),
    ("upgrade", "maxThreshold"),
];
const COSTS: [(&str, &str); 16] = [
    ("crafting", "gemRecoveryDiamonds"),
    ("crafting", "promotionDiamonds"),
    ("difficulties", "powerBp"),
    ("idle", "levelXp"),
    ("idle", "recruitGold"),
    ("idle", "restSeconds"),
    ("idle", "skillResetGold"),
    ("idle", "walkSeconds"),
    ("inventory", "tabDiamonds"),
    ("monsters", "attack"),
    ("monsters", "defence"),
    ("monsters", "health"),
    ("pets", "gold"),
    ("runes", "gold"),
    ("trading", "goldTax"),
    ("upgrade", "houseEdge"),
];

#[derive(Clone, Debug, Default)]
pub struct Raises {
    /// The first change that could be a raise.
    pub first: Option<String>,
    /// The value of new items, and what is cut from the prices of upgrade targets.
    pub worth: Cents,
}

impl Raises {
    /// `unaided` is the content before this author's unbroken run of publications, so that a large
    /// cut cannot be made in small steps.
    pub fn between(unaided: &Edition, before: &Edition, after: &Edition) -> Self {
        let mut raises = Self::default();
        raises.weigh(diff::changes(&[], &before.rules, &after.rules));
        let names: BTreeSet<_> = before.items.values().map(|item| item.name.as_str()).collect();
        for (id, item) in &after.items {
            match before.items.get(id) {
                Some(old) if old == item => continue,
                Some(old) => {
                    raises.weigh_changed_item(unaided.items.get(id).unwrap_or(old), old, item)
                }
                None => raises.weigh_new_item(item),
            }
            // Copies fuse by name, so a cheap item under a dear one's name can stand in for it.
            if before.items.get(id).is_none_or(|old| old.name != item.name)
                && names.contains(item.name.as_str())
            {
                raises.note(format!("items.{id} takes another item's name"));
            }
        }
        raises
    }

    fn note(&mut self, raise: String) {
        self.first.get_or_insert(raise);
    }

    fn weigh(&mut self, changes: Vec<Change>) {
        if let Some(raise) = changes.iter().find(|change| !is_harmless(change)) {
            self.note(format!("{} could raise what something pays or is worth", raise.place()));
        }
    }

    fn weigh_new_item(&mut self, item: &CatalogItem) {
        if item.is_upgradable {
            self.note(format!("items.{} is a new upgrade target", item.id));
        }
        self.worth =
            self.worth.saturating_add(item.value_cents.max(Cents::saturating(item.gold().wide())));
    }

    /// A cheaper target is won more often, for the same stake.
    fn weigh_changed_item(&mut self, first: &CatalogItem, old: &CatalogItem, new: &CatalogItem) {
        self.weigh(diff::changes(&["items", new.id.as_str()], old, new));
        if new.is_upgradable && !new.retired {
            let cut =
                Cents::saturating(old.value_cents.wide().saturating_sub(new.value_cents.wide()));
            if cut > Cents::ZERO
                && first.value_cents.max(old.value_cents) > new.value_cents.times(2)
            {
                self.note(format!("items.{} becomes over twice as easy to win", new.id));
            }
            self.worth = self.worth.saturating_add(cut);
        }
    }
}

fn is_harmless(change: &Change) -> bool {
    let Some((section, below)) = change.path.split_first() else { return false };
    if section == "translations" {
        return true;
    }
    // In most sections the second step is an id, which an editor could name after any field.
    let has_ids =
        !["ads", "crafting", "idle", "inventory", "trading", "upgrade"].contains(&section.as_str());
    let fields = below.get(usize::from(has_ids)..).unwrap_or_default();
    let is = |field: &str| fields.iter().any(|step| step == field);
    let is_among = |known: &[(&str, &str)]| {
        known.iter().any(|(among, field)| among == section && (*field == "*" || is(field)))
    };
    match (&change.old, &change.new) {
        (Some(Value::Number(old)), Some(Value::Number(new))) => {
            if new.as_u64() < old.as_u64() {
                is_among(&PAYS)
            } else {
                is_among(&COSTS)
            }
        }
        (Some(Value::String(_)), Some(Value::String(_))) => ONLY_SHOWN.into_iter().any(is),
        (_, Some(Value::Bool(true))) => is("retired"),
        (_, Some(Value::Bool(false))) => is("isUpgradable") || is("tradable"),
        _ => false,
    }
}
