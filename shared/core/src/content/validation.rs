//! What content has to satisfy before it is published. The rules rely on all of it.

use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive};

use super::{CERTAIN, Edition, Rules};
use crate::{
    catalog::{Catalog, CatalogItem, Chunk, MAX_NAME_CHARS},
    gift::Gift,
    item::{ItemId, Quality},
    need::Stop,
    refusal::{Refusal, particulars::FieldRule, within},
    slug::Slug,
    text,
    warning::Warning,
};

// These bounds keep every row far below DynamoDB's 400 KB, and a stash within one transaction.
const MAX_ITEMS: usize = 250_000;
const MAX_SLOTS: usize = 200;
const MAX_POUCH_KINDS: usize = 1000;
const MAX_TABS: u8 = 20;
const MAX_SOCKETS: usize = 11;
const MAX_AFFIXES_ON_A_COPY: usize = 10;
const MAX_MODIFIERS: usize = 200;
const MAX_LANGUAGES: usize = 20;
const MAX_TRANSLATED_BYTES: usize = 100_000;
pub const MAX_WEIGHT: u32 = 1_000_000;
const MAX_AFFIX_VALUE: u32 = 1_000_000;

#[derive(Default)]
pub struct Problems(Vec<Refusal>);

impl Problems {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, path: &str, problem: impl Display) {
        self.0.push(Refusal::invalid(path, problem));
    }

    pub fn add_by(&mut self, rule: FieldRule, path: &str, problem: impl Display) {
        self.0.push(Refusal::invalid(path, problem).by_rule(rule));
    }

    pub fn within<T: PartialOrd + Display + Copy + TryInto<u64>>(
        &mut self,
        path: &str,
        value: T,
        range: RangeInclusive<T>,
    ) {
        self.0.extend(within(path, value, range).err());
    }

    pub fn is_id(&mut self, path: &str, id: &str) -> bool {
        let problem = id.parse::<Slug>().err();
        problem.iter().for_each(|problem| {
            self.add_by(FieldRule::Format, path, format!("{}: {problem}", text::quoted(id)))
        });
        problem.is_none()
    }

    pub fn note(&mut self, check: Result<(), Refusal>) {
        self.0.extend(check.err());
    }

    pub fn colour(&mut self, path: &str, colour: &str) {
        let digits = colour.strip_prefix('#').filter(|digits| digits.len() == 6);
        if digits.is_none_or(|digits| hex::decode(digits).is_err()) {
            self.add_by(FieldRule::Format, path, "must be like #1a2b3c");
        }
    }

    /// Goods that the rules name, to be given or taken.
    pub fn goods(&mut self, path: &str, goods: &Gift, edition: &Edition) {
        let named =
            goods.items.iter().filter_map(|line| edition.items.get_key_value(&line.item_id));
        let catalog =
            Catalog::whole(Chunk::split(BTreeMap::from_iter(named).into_values().cloned()));
        if let Err(Stop::Refused(refusal)) = goods.check(&edition.rules, &catalog) {
            self.add(path, refusal.detail);
        }
    }

    /// An item that the rules name.
    pub fn in_use<'a>(
        &mut self,
        path: &str,
        id: &ItemId,
        edition: &'a Edition,
    ) -> Option<&'a CatalogItem> {
        match edition.items.get(id) {
            None => self.add_by(FieldRule::Reference, path, format!("there is no item {id}")),
            Some(item) if item.retired => self.add_by(
                FieldRule::Reference,
                path,
                format!("{id} is in use here, so it cannot be retired"),
            ),
            sound => return sound,
        }
        None
    }

    pub fn line(&mut self, path: &str, line: &str) {
        self.0.extend(text::line_in(path, line, MAX_NAME_CHARS).err());
    }
}

/// What is wrong with it, or else the warnings that only its events cause.
pub(super) fn check(edition: &Edition, current: &Edition) -> Result<Vec<Warning>, Vec<Refusal>> {
    let mut found = Problems(problems_without_events(edition, current));
    let warnings =
        if found.is_empty() { super::events::check(edition, &mut found) } else { Vec::new() };
    if found.is_empty() { Ok(warnings) } else { Err(found.0) }
}

pub(super) fn problems_without_events(edition: &Edition, current: &Edition) -> Vec<Refusal> {
    let mut found = Problems::default();
    // First and alone, because some of the other checks take long on a list that is far too long.
    check_counts(edition, &mut found);
    for dropped in current.rules.mechanics_in_use().filter(|name| !edition.rules.uses(name)) {
        found.add("mechanics", format!("players may have goods in {dropped}, so it cannot be left out now; pause it instead"));
    }
    if !found.0.is_empty() {
        return found.0;
    }

    check_inventory(&edition.rules, &current.rules, &mut found);
    if !(edition.rules.qualities.is_empty() && current.rules.qualities.is_empty()) {
        check_qualities(&edition.rules, &mut found);
    }
    super::terms::check(edition, &mut found);
    check_affixes(&edition.rules, &mut found);

    check_translations(&edition.rules, &mut found);
    edition.rules.sections().for_each(|section| section.check(edition, &mut found));
    found.goods("starterKit", &edition.rules.starter_kit, edition);
    found.0
}

fn check_counts(Edition { rules, items, .. }: &Edition, found: &mut Problems) {
    let counts = [
        ("items", items.len(), 0..=MAX_ITEMS),
        ("affixes", rules.affixes.len(), 0..=MAX_MODIFIERS),
        ("languages", rules.translations.0.len(), 0..=MAX_LANGUAGES),
        (
            "translated bytes",
            rules
                .translations
                .pairs()
                .map(|(name, translated)| name.len() + translated.len())
                .sum(),
            0..=MAX_TRANSLATED_BYTES,
        ),
    ];
    for (section, count, allowed) in counts {
        found.within(&format!("the number of {section}"), count, allowed);
    }
    rules.sections().for_each(|section| section.check_counts(found));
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
            found.add_by(FieldRule::Required, &path, "is missing");
            continue;
        };
        found.line(&format!("{path}.name"), &row.name);
        found.colour(&format!("{path}.colour"), &row.colour);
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
    for (id, modifier) in &rules.affixes {
        if !found.is_id("affixes", id) {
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

fn check_translations(rules: &Rules, found: &mut Problems) {
    for (language, names) in &rules.translations.0 {
        if !found.is_id("translations", language) {
            continue;
        }
        for (name, translated) in names {
            let path = format!("translations.{language}.{}", text::quoted(name));
            found.line(&path, name);
            found.line(&path, translated);
        }
    }
}
