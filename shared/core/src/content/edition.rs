//! Editing content: a working copy of all of it, and the review that lets it be published.

use std::collections::{BTreeMap, BTreeSet};

use minicbor::{Decode, Encode};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::{Content, ContentFile, Rules, diff, validation};
use crate::{
    catalog::{
        CatalogItem, Chunk,
        price_list::{KnownIds, PriceList},
    },
    content::diff::Change,
    ids::Sha256Hash,
    item::{ItemId, ItemKind},
    need::Stop,
    refusal::{Code, Refusal, particulars::FieldRule},
    staff::changes::FieldChange,
    warning::{MORE, STAY_RETIRED, Warning},
};

/// A review is kept in its ledger entry, which has to stay small.
const MAX_LISTED_CHANGES: usize = 200;
const MAX_LISTED_WARNINGS: usize = 50;

/// What publishing changes, and what the operator should know about it.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// Items that are new.
    #[n(0)]
    pub created: usize,
    /// Items that differ.
    #[n(1)]
    pub updated: usize,
    /// Items that were sent and are as they were.
    #[n(2)]
    pub unchanged: usize,
    /// Items in the whole catalog.
    #[n(3)]
    pub total: usize,
    #[n(4)]
    pub change_count: usize,
    /// The first 200 changes, one line each.
    #[n(5)]
    pub changes: Vec<String>,
    /// Crafts that are worth more on average than they cost, and columns that were ignored.
    #[n(6)]
    pub warnings: Vec<String>,
    /// `changes` as data, with each value as JSON. Version 0.1.0 recorded none.
    #[cbor(n(7), default)]
    pub change_details: Vec<FieldChange>,
    /// `warnings` as data. Version 0.1.0 recorded none.
    #[cbor(n(8), default)]
    pub warning_details: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Publication {
    #[n(0)]
    pub version: Sha256Hash,
    #[n(1)]
    #[serde(flatten)]
    pub review: Review,
    /// The revision that the changes are measured from. To publish no more than a dry run showed, send
    /// it back as `baseRevision`.
    #[n(2)]
    pub base_revision: Option<u64>,
    /// The revision that is current afterwards.
    #[n(3)]
    pub revision: Option<u64>,
}

impl Review {
    pub fn warn(&mut self, warning: Warning) {
        self.warnings.push(warning.text.clone());
        self.warning_details.push(warning);
    }

    pub fn changes_nothing(&self) -> bool {
        self.change_count == 0 && self.updated == 0
    }
}

#[derive(Clone, Debug)]
pub struct Edition {
    pub rules: Rules,
    pub items: BTreeMap<ItemId, CatalogItem>,
    sent: BTreeSet<ItemId>,
    /// What has been found out while editing.
    pub notes: Vec<Warning>,
}

impl Edition {
    pub fn of(content: &Content) -> Result<Self, Stop> {
        let items = content.catalog.items()?.map(|item| (item.id.clone(), item.clone()));
        // Refused if it has a section that this game lacks, which an edit would otherwise drop.
        let rules = content.rules.read_alike(Rules::clone(&content.rules))?;
        Ok(Self { items: items.collect(), ..Self::without_items(rules) })
    }

    /// The first content of a new table.
    pub fn first(file: ContentFile) -> Result<Self, Refusal> {
        let mut edition = Self::without_items(file.rules);
        edition.put_items(&file.items)?;
        edition.sent.clear();
        edition.review(&edition)?;
        Ok(edition)
    }

    fn without_items(rules: Rules) -> Self {
        Self {
            rules: rules.tidied(),
            items: BTreeMap::new(),
            sent: BTreeSet::new(),
            notes: Vec::new(),
        }
    }

    pub fn chunks(&self) -> Vec<Chunk> {
        Chunk::split(self.items.values().cloned())
    }

    pub fn at_hand(&self) -> Chunk {
        Chunk::at_hand(self.items.values())
    }

    /// Adds items, or replaces them whole.
    pub fn put_items(&mut self, items: &[CatalogItem]) -> Result<(), Refusal> {
        let mut problems = Vec::new();
        for (index, item) in items.iter().enumerate() {
            if let Err((field, problem)) = item.clone().checked().and_then(|item| self.put(item)) {
                problems.push(Refusal::invalid(&format!("items[{index}].{field}"), problem));
            }
        }
        if problems.is_empty() {
            Ok(())
        } else {
            Err(Refusal::of_all(Code::InvalidField, problems))
        }
    }

    pub fn apply_price_list(
        &mut self,
        list: &PriceList,
        all_upgradable: bool,
    ) -> Result<(), Refusal> {
        let mut problems = Vec::new();
        let (known, mut stay_retired) = (KnownIds::of(self.items.values(), list), 0);
        for row in &list.rows {
            let outcome = known
                .id_for(row)
                .and_then(|id| row.item(&id, self.items.get(&id), all_upgradable))
                .and_then(|item| {
                    stay_retired += usize::from(item.retired && row.retired.is_none());
                    let name_cell = |(field, why)| Refusal::in_column(field, FieldRule::Other, why);
                    self.put(item).map_err(name_cell)
                });
            problems.extend(outcome.err().map(|problem| problem.on_row(row.number)));
        }
        self.notes.extend(list.notes.iter().cloned());
        if stay_retired > 0 {
            self.notes.push(STAY_RETIRED.counting(stay_retired));
        }
        if problems.is_empty() {
            Ok(())
        } else {
            Err(Refusal::of_all(Code::InvalidPriceList, problems))
        }
    }

    fn put(&mut self, mut item: CatalogItem) -> Result<(), (&'static str, String)> {
        if !self.sent.insert(item.id.clone()) {
            return Err(("id", format!("{} is there twice", item.id)));
        }
        self.rules.spell_terms_of(&mut item)?;
        // Players hold the item as copies or as a stack, and neither can become the other.
        if let Some(old) =
            self.items.get(&item.id).filter(|old| old.kind.stacks() != item.kind.stacks())
        {
            return Err((
                "kind",
                format!("{} is {} and cannot become {}", item.id, old.kind, item.kind),
            ));
        }
        item.left_out = item.retired && self.items.get(&item.id).is_some_and(|old| old.left_out);
        self.items.insert(item.id.clone(), item);
        Ok(())
    }

    pub fn retire_item(&mut self, id: &ItemId) -> Result<(), Refusal> {
        let missing =
            || Code::ItemNotFound.because(format!("there is no item {id} in the catalog"));
        let item = self.items.get_mut(id).ok_or_else(missing)?;
        (item.retired, item.left_out) = (true, false);
        Ok(())
    }

    /// Makes the rules and the game's items those of `file`. Collectibles belong to price lists,
    /// so those that the file leaves out stay as they are.
    pub fn replace_with(&mut self, file: &ContentFile) -> Result<(), Refusal> {
        self.replace_rules(self.rules.read_alike(file.rules.clone())?);
        self.put_items(&file.items)?;
        let own = self.items.values_mut().filter(|item| item.kind != ItemKind::Collectible);
        own.filter(|item| !self.sent.contains(&item.id)).for_each(CatalogItem::leave_out);
        Ok(())
    }

    /// Goes back to `earlier`, except in what players may have come to own since: newer items and
    /// modifiers are retired rather than removed, containers keep their size, and each section keeps
    /// what it must.
    pub fn roll_back_to(&mut self, earlier: Self) {
        let inventory = earlier.rules.inventory.at_least(self.rules.inventory);
        self.replace_rules(Rules { inventory, ..earlier.rules });
        self.items.values_mut().for_each(CatalogItem::leave_out);
        self.items.extend(earlier.items);
    }

    fn replace_rules(&mut self, rules: Rules) {
        let old = std::mem::replace(&mut self.rules, rules);
        self.rules.keep_terms_of(&old);
        // Otherwise the review refuses it.
        if old.mechanics_in_use().all(|name| self.rules.uses(name)) {
            old.sections().for_each(|section| section.outlive(self));
        }
        for (id, mut modifier) in old.affixes {
            modifier.retired = true;
            self.rules.affixes.entry(id).or_insert(modifier);
        }
    }

    /// Call it after an edit, so that text which only looks different is no change.
    pub fn tidy(&mut self) {
        self.rules = self.rules.tidied();
    }

    /// Whether the passing of time earns the same under both editions.
    pub fn accrues_like(&self, other: &Self) -> bool {
        self.rules.mechanics_in_use().eq(other.rules.mechanics_in_use())
            && self.rules.sections().all(|section| section.accrues_alike(self, other))
    }

    /// Validates this edition and compares it with the one that it would replace.
    pub fn review(&self, current: &Self) -> Result<Review, Refusal> {
        // No mechanic has read rules that come straight from JSON, so none would check them.
        if self.rules.sections.offered.is_empty() && !current.rules.sections.offered.is_empty() {
            let rules = current.rules.read_alike(self.rules.clone())?;
            return Self { rules, ..self.clone() }.review(current);
        }
        let during_events = validation::check(self, current)
            .map_err(|problems| Refusal::of_all(Code::InvalidContent, problems))?;
        let both_ways = |change: &Change| (change.to_string(), change.as_data());
        let mut changes =
            Vec::from_iter(diff::changes(&[], &current.rules, &self.rules).iter().map(both_ways));
        let (mut created, mut updated, mut unchanged) = (0, 0, 0);
        for (id, item) in &self.items {
            match current.items.get(id) {
                Some(old) if old == item => unchanged += usize::from(self.sent.contains(id)),
                Some(old) => {
                    updated += 1;
                    changes.extend(
                        diff::changes(&["items", id.as_str()], old, item).iter().map(both_ways),
                    );
                }
                None => {
                    created += 1;
                    let to = Some(
                        json!({ "name": item.name, "valueCents": item.value_cents }).to_string(),
                    );
                    changes.push((
                        format!("+ items.{id}: {}, {}", item.name, item.value_cents),
                        FieldChange { field: format!("items.{id}"), from: None, to },
                    ));
                }
            }
        }
        let change_count = changes.len();
        let (changes, change_details) = changes.into_iter().take(MAX_LISTED_CHANGES).unzip();
        let mut warnings = self.notes.clone();
        warnings.extend(self.rules.sections().flat_map(|section| section.warnings(self)));
        for warning in during_events {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        if warnings.len() > MAX_LISTED_WARNINGS {
            let more = warnings.drain(MAX_LISTED_WARNINGS..).count();
            warnings.push(MORE.counting(more));
        }
        Ok(Review {
            created,
            updated,
            unchanged,
            total: self.items.len(),
            change_count,
            changes,
            warnings: warnings.iter().map(|warning| warning.text.clone()).collect(),
            change_details,
            warning_details: warnings,
        })
    }
}
