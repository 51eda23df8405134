//! What the idle game's content has to satisfy. The bounds keep a camp's row small, a claim within
//! one transaction, and combat's arithmetic in range.

use std::collections::{BTreeMap, BTreeSet};

use super::{MAX_WEIGHT, Problems};
use crate::{
    content::{CERTAIN, Edition, Rules},
    idle::{
        content::{Reward, Stage},
        stats::{Attribute, MAX_STAT, Stats},
    },
    item::{ItemId, ItemKind, Vocation},
    money::Money,
};

const MAX_SCALE_BP: u32 = 1000 * CERTAIN;
const MAX_DROPPED_KINDS: usize = 60;
const MAX_REWARD: u64 = 1_000_000_000;

impl Problems {
    fn each<T>(
        &mut self,
        section: &str,
        all: &BTreeMap<String, T>,

        check: impl Fn(&mut Self, &str, &T),
    ) {
        for (id, value) in all {
            if self.is_id(section, id) {
                check(self, &format!("{section}.{id}"), value);
            }
        }
    }

    fn names<T>(&mut self, path: &str, id: &String, among: &BTreeMap<String, T>) {
        if !among.contains_key(id) {
            self.add(path, format!("there is no {}", crate::text::quoted(id)));
        }
    }

    /// Runes alone reach the market, and no attribute is out of range.
    fn effect(&mut self, path: &str, attribute: Attribute, amount: u32, of_a_rune: bool) {
        self.within(path, amount, 0..=MAX_STAT);
        if !of_a_rune && matches!(attribute, Attribute::TaxCutBp | Attribute::ListingSlots) {
            self.add(path, "only a rune can have this attribute");
        }
    }

    fn stats(&mut self, path: &str, stats: &Stats) {
        stats
            .0
            .iter()
            .for_each(|(attribute, amount)| self.effect(path, *attribute, *amount, false));
    }

    fn can_be_won(&mut self, path: &str, id: &ItemId, edition: &Edition, must_stack: bool) {
        if self.in_use(path, id, edition).is_some_and(|item| must_stack && !item.kind.stacks()) {
            self.add(path, format!("{id} does not stack; put it in a loot box"));
        }
        self.can_be_opened(path, id, edition);
    }

    fn can_be_opened(&mut self, path: &str, id: &ItemId, edition: &Edition) {
        let is_a_box = edition.items.get(id).is_some_and(|item| item.kind == ItemKind::LootBox);
        if is_a_box && !edition.rules.loot_boxes.contains_key(id) {
            self.add(path, format!("{id} has no odds in lootBoxes, so it could not be opened"));
        }
    }

    /// Following `requires` from any entry has to come to an end.
    fn tree<T>(
        &mut self,
        section: &str,
        all: &BTreeMap<String, T>,
        requires: impl Fn(&T) -> Option<&String>,
    ) {
        for (id, value) in all {
            let path = format!("{section}.{id}.requires");
            requires(value).inspect(|required| self.names(&path, required, all));
            let chain = std::iter::successors(Some(value), |value| all.get(requires(value)?));
            if chain.take(all.len() + 1).count() > all.len() {
                self.add(&path, "goes round in a circle");
            }
        }
    }
}

pub(super) fn check(edition: &Edition, found: &mut Problems) {
    check_heroes(&edition.rules, found);
    check_world(&edition.rules, found);
    check_loot(edition, found);
    check_training(&edition.rules, found);
}

fn check_heroes(rules: &Rules, found: &mut Problems) {
    let idle = &rules.idle;
    found.within("idle.maxAwayHours", idle.max_away_hours, 1..=7 * 24);
    found.within("idle.walkSeconds", idle.walk_seconds, 1..=600);
    found.within("idle.restSeconds", idle.rest_seconds, 1..=3600);
    found.within("idle.maxHeroes", idle.max_heroes, 1..=30);
    found.within("idle.maxLevel", idle.max_level, 1..=1000);
    found.within("idle.levelXp", idle.level_xp, 1..=1_000_000);
    found.within("idle.powerPerIndexBp", idle.power_per_index_bp, 0..=CERTAIN);
    found.within("the number of pet slots", idle.pet_slot_gold.len(), 0..=10);
    for vocation in Vocation::ALL {
        let path = format!("idle.vocations.{vocation}");
        let Some(rules) = idle.vocations.get(vocation) else {
            found.add(&path, "is missing");
            continue;
        };
        found.within(&format!("the number of {path}.names"), rules.names.len(), 1..=100);
        rules.names.iter().for_each(|name| found.line(&format!("{path}.names"), name));
        found.stats(&format!("{path}.base"), &rules.base);
        found.stats(&format!("{path}.perLevel"), &rules.per_level);
    }
}

fn check_world(rules: &Rules, found: &mut Problems) {
    found.each("difficulties", &rules.difficulties, |found, path, difficulty| {
        found.line(&format!("{path}.name"), &difficulty.name);
        found.within(&format!("{path}.powerBp"), difficulty.power_bp, 1..=MAX_SCALE_BP);
        found.within(&format!("{path}.rewardBp"), difficulty.reward_bp, 0..=MAX_SCALE_BP);
        found.within(&format!("{path}.dropBp"), difficulty.drop_bp, 0..=10 * CERTAIN);
    });
    found.each("monsters", &rules.monsters, |found, path, monster| {
        found.line(&format!("{path}.name"), &monster.name);
        found.within(&format!("{path}.health"), monster.health, 1..=u32::MAX);
        found.within(&format!("{path}.gold"), monster.gold, 0..=MAX_STAT);
        found.within(&format!("{path}.xp"), monster.xp, 0..=MAX_STAT);
    });
    found
        .each("stages", &rules.stages, |found, path, stage| check_stage(path, stage, rules, found));
}

fn check_stage(path: &str, stage: &Stage, rules: &Rules, found: &mut Problems) {
    found.line(&format!("{path}.name"), &stage.name);
    found.names(&format!("{path}.boss"), &stage.boss, &rules.monsters);
    found.within(&format!("the number of {path}.waves"), stage.waves.len(), 1..=10);
    for (index, wave) in stage.waves.iter().enumerate() {
        let path = format!("{path}.waves[{index}]");
        found.within(&format!("the number in {path}.front"), wave.front.len(), 1..=4);
        found.within(&format!("the number in {path}.back"), wave.back.len(), 0..=4);
        wave.front.iter().chain(&wave.back).for_each(|id| found.names(&path, id, &rules.monsters));
    }
    for (field, rates) in [("drops", &stage.drops), ("bossDrops", &stage.boss_drops)] {
        for (table, rate) in rates {
            found.names(&format!("{path}.{field}"), table, &rules.drop_tables);
            found.within(&format!("{path}.{field}"), *rate, 0..=CERTAIN);
        }
    }
}

fn check_loot(edition: &Edition, found: &mut Problems) {
    let rules = &edition.rules;
    found.each("dropTables", &rules.drop_tables, |found, path, table| {
        found.within(
            &format!("the number of {path}.items"),
            table.items.len(),
            1..=MAX_DROPPED_KINDS,
        );
        for (index, odds) in table.items.iter().enumerate() {
            found.within(&format!("{path}.items[{index}].weight"), odds.weight, 1..=MAX_WEIGHT);
            found.can_be_won(
                &format!("{path}.items[{index}].itemId"),
                &odds.item_id,
                edition,
                true,
            );
        }
    });
    let dropped: BTreeSet<_> = rules
        .drop_tables
        .values()
        .flat_map(|table| &table.items)
        .map(|odds| &odds.item_id)
        .collect();
    found.within(
        "the number of different items in dropTables",
        dropped.len(),
        0..=MAX_DROPPED_KINDS,
    );

    for (id, loot_box) in &rules.loot_boxes {
        let path = format!("lootBoxes.{id}");
        if edition.items.get(id).is_none_or(|item| item.kind != ItemKind::LootBox) {
            found.add(&path, format!("the catalog has no loot box {id}"));
        }
        found.within(&format!("the number of {path}.rewards"), loot_box.rewards.len(), 1..=100);
        for (index, odds) in loot_box.rewards.iter().enumerate() {
            let path = format!("{path}.rewards[{index}]");
            found.within(&format!("{path}.weight"), odds.weight, 1..=MAX_WEIGHT);
            match &odds.reward {
                Reward::Equipment(_) => {}
                // A retired box still opens, and gives what it promised.
                Reward::Item(prize)
                    if edition.items.get(id).is_some_and(|item| item.retired)
                        && edition.items.contains_key(prize) =>
                {
                    found.can_be_opened(&path, prize, edition)
                }
                Reward::Item(id) => found.can_be_won(&path, id, edition, false),
                Reward::Gold(gold) => found.within(&path, gold.units(), 1..=MAX_REWARD),
                Reward::Diamonds(diamonds) => found.within(&path, diamonds.units(), 1..=MAX_REWARD),
            }
        }
    }
}

fn check_training(rules: &Rules, found: &mut Problems) {
    found.each("skills", &rules.skills, |found, path, skill| {
        found.line(&format!("{path}.name"), &skill.name);
        found.effect(&format!("{path}.perRank"), skill.attribute, skill.per_rank, false);
        found.within(&format!("{path}.maxRank"), skill.max_rank, 1..=100);
        found.within(
            &format!("{path}.cooldownSeconds"),
            skill.cooldown_seconds.unwrap_or(1),
            1..=600,
        );
    });
    found.each("runes", &rules.runes, |found, path, rune| {
        found.line(&format!("{path}.name"), &rune.name);
        found.effect(&format!("{path}.perRank"), rune.attribute, rune.per_rank, true);
        found.within(&format!("{path}.maxRank"), rune.max_rank, 1..=100);
    });
    found.each("pets", &rules.pets, |found, path, pet| {
        found.line(&format!("{path}.name"), &pet.name);
        found.stats(&format!("{path}.bonus"), &pet.bonus);
    });
    found.tree("skills", &rules.skills, |skill| skill.requires.as_ref());
    found.tree("runes", &rules.runes, |rune| rune.requires.as_ref());
}
