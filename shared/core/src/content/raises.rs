//! Whether a publication could raise what anything pays or is worth. Almost any number can, by some
//! route, so a change counts as a raise unless it is known to be none.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Edition, Numbers, diff, diff::Change};
use crate::{catalog::CatalogItem, money::Cents};

const ONLY_SHOWN: [&str; 3] = ["name", "names", "colour"];
const PRESENTATION: [&str; 5] = ["rarity", "names", "image", "tags", "metadata"];

/// The kernel's own.
const NUMBERS: Numbers = Numbers {
    pays: &[
        ("affixes", "max"),
        ("affixes", "min"),
        ("affixes", "perQuality"),
        ("items", "attributes"),
        ("items", "valueCents"),
        ("items", "valueGold"),
    ],
    costs: &[("inventory", "tabDiamonds")],
    without_ids: &["inventory"],
    owners_only: &[],
};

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
        let numbers = after.rules.sections().map(|section| section.numbers()).chain([NUMBERS]);
        raises.weigh(diff::changes(&[], &before.rules, &after.rules), &Vec::from_iter(numbers));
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

    fn weigh(&mut self, changes: Vec<Change>, numbers: &[Numbers]) {
        if let Some(raise) = changes.iter().find(|change| !is_harmless(change, numbers)) {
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
        self.weigh(diff::changes(&["items", new.id.as_str()], old, new), &[NUMBERS]);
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

fn is_harmless(change: &Change, numbers: &[Numbers]) -> bool {
    let Some((section, below)) = change.path.split_first() else { return false };
    let field = below.get(1).map(String::as_str);
    match section.as_str() {
        "translations" | "rarities" | "itemTypes" | "classes" => return true,
        "items" if field.is_some_and(|field| PRESENTATION.contains(&field)) => return true,
        // What an event changes is under ids of its author's choosing, which could pass for any field.
        "events" => return field == Some("name"),
        _ => {}
    }
    // In most sections the second step is an id, which an editor could name after any field.
    let has_ids = !numbers.iter().any(|numbers| numbers.without_ids.contains(&section.as_str()));
    let fields = below.get(usize::from(has_ids)..).unwrap_or_default();
    let is = |field: &str| fields.iter().any(|step| step == field);
    let is_among = |known: &[(&str, &str)]| {
        known.iter().any(|(among, field)| among == section && (*field == "*" || is(field)))
    };
    match (&change.old, &change.new) {
        (Some(Value::Number(old)), Some(Value::Number(new))) => {
            let is_lower = new.as_u64() < old.as_u64();
            numbers
                .iter()
                .any(|numbers| is_among(if is_lower { numbers.pays } else { numbers.costs }))
        }
        (Some(Value::String(_)), Some(Value::String(_))) => ONLY_SHOWN.into_iter().any(is),
        (_, Some(Value::Bool(true))) => is("retired"),
        (_, Some(Value::Bool(false))) => is("isUpgradable") || is("tradable"),
        _ => false,
    }
}
