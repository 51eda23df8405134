//! What the idle game's content has to satisfy. The bounds keep a camp's row small, a claim within
//! one transaction, and combat's arithmetic in range.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    content::{CERTAIN, Edition, MAX_WEIGHT, Problems},
    item::{ItemId, ItemKind},
    money::Money,
    text::quoted,
};

use crate::{
    content::{IdleContent, Reward, Stage},
    stats::{Attribute, MAX_STAT, Stats},
};

const MAX_SCALE_BP: u32 = 1000 * CERTAIN;
const MAX_DROPPED_KINDS: usize = 60;
const MAX_REWARD: u64 = 1_000_000_000;

fn each<T>(
    found: &mut Problems,
    section: &str,
    all: &BTreeMap<String, T>,

    check: impl Fn(&mut Problems, &str, &T),
) {
    for (id, value) in all {
        if found.is_id(section, id) {
            check(found, &format!("{section}.{id}"), value);
        }
    }
}

fn names<T>(found: &mut Problems, path: &str, id: &String, among: &BTreeMap<String, T>) {
    if !among.contains_key(id) {
        found.add(path, format!("there is no {}", quoted(id)));
    }
}

/// Runes alone reach the market, and no attribute is out of range.
fn effect(found: &mut Problems, path: &str, attribute: Attribute, amount: u32, of_a_rune: bool) {
    found.within(path, amount, 0..=MAX_STAT);
    if !of_a_rune && matches!(attribute, Attribute::TaxCutBp | Attribute::ListingSlots) {
        found.add(path, "only a rune can have this attribute");
    }
}

fn stats(found: &mut Problems, path: &str, stats: &Stats) {
    stats.0.iter().for_each(|(attribute, amount)| effect(found, path, *attribute, *amount, false));
}

fn can_be_won(found: &mut Problems, path: &str, id: &ItemId, edition: &Edition, must_stack: bool) {
    if found.in_use(path, id, edition).is_some_and(|item| must_stack && !item.kind.stacks()) {
        found.add(path, format!("{id} does not stack; put it in a loot box"));
    }
    can_be_opened(found, path, id, edition);
}

fn can_be_opened(found: &mut Problems, path: &str, id: &ItemId, edition: &Edition) {
    let is_a_box = edition.items.get(id).is_some_and(|item| item.kind == ItemKind::LootBox);
    if is_a_box && !edition.rules.section::<IdleContent>().loot_boxes.contains_key(id) {
        found.add(path, format!("{id} has no odds in lootBoxes, so it could not be opened"));
    }
}

/// Following `requires` from any entry has to come to an end.
fn tree<T>(
    found: &mut Problems,
    section: &str,
    all: &BTreeMap<String, T>,
    requires: impl Fn(&T) -> Option<&String>,
) {
    for (id, value) in all {
        let path = format!("{section}.{id}.requires");
        requires(value).inspect(|required| names(found, &path, required, all));
        let chain = std::iter::successors(Some(value), |value| all.get(requires(value)?));
        if chain.take(all.len() + 1).count() > all.len() {
            found.add(&path, "goes round in a circle");
        }
    }
}

pub(crate) fn check(rules: &IdleContent, edition: &Edition, found: &mut Problems) {
    found.within("ads.diamonds", rules.ads.diamonds.units(), 1..=1_000_000);
    found.within("ads.dailyCap", rules.ads.daily_cap, 0..=1000);
    // A script can claim these, so they stay small.
    found.within("ads.web.diamonds", rules.ads.on_the_web().diamonds.units(), 1..=100);
    found.within("ads.web.dailyCap", rules.ads.on_the_web().daily_cap, 0..=20);
    check_vocations(rules, edition, found);
    check_heroes(rules, found);
    check_world(rules, found);
    check_loot(rules, edition, found);
    check_training(rules, found);
}

fn check_vocations(rules: &IdleContent, edition: &Edition, found: &mut Problems) {
    for vocation in rules.idle.vocations.keys() {
        if edition.rules.known_class(*vocation) != Ok(*vocation) {
            found.add(
                &format!("idle.vocations.{vocation}"),
                "is neither built in nor among the classes",
            );
        }
    }
    let of_skills = rules
        .skills
        .iter()
        .filter_map(|(id, skill)| Some((format!("skills.{id}.vocation"), skill.vocation?)));
    for (path, vocation) in
        of_skills.chain([("idle.starterVocation".to_owned(), rules.idle.starter_vocation)])
    {
        if !rules.idle.vocations.contains_key(&vocation) {
            found.add(&path, format!("{vocation} is not in idle.vocations"));
        }
    }
}

fn check_heroes(rules: &IdleContent, found: &mut Problems) {
    let idle = &rules.idle;
    found.within("idle.maxAwayHours", idle.max_away_hours, 1..=7 * 24);
    found.within("idle.walkSeconds", idle.walk_seconds, 1..=600);
    found.within("idle.restSeconds", idle.rest_seconds, 1..=3600);
    found.within("idle.maxHeroes", idle.max_heroes, 1..=30);
    found.within("idle.maxLevel", idle.max_level, 1..=1000);
    found.within("idle.levelXp", idle.level_xp, 1..=1_000_000);
    found.within("idle.powerPerIndexBp", idle.power_per_index_bp, 0..=CERTAIN);
    found.within("the number of pet slots", idle.pet_slot_gold.len(), 0..=10);
    for (vocation, rules) in &idle.vocations {
        let path = format!("idle.vocations.{vocation}");
        found.within(&format!("the number of {path}.names"), rules.names.len(), 1..=100);
        rules.names.iter().for_each(|name| found.line(&format!("{path}.names"), name));
        stats(found, &format!("{path}.base"), &rules.base);
        stats(found, &format!("{path}.perLevel"), &rules.per_level);
    }
}

fn check_world(rules: &IdleContent, found: &mut Problems) {
    each(found, "difficulties", &rules.difficulties, |found, path, difficulty| {
        found.line(&format!("{path}.name"), &difficulty.name);
        found.within(&format!("{path}.powerBp"), difficulty.power_bp, 1..=MAX_SCALE_BP);
        found.within(&format!("{path}.rewardBp"), difficulty.reward_bp, 0..=MAX_SCALE_BP);
        found.within(&format!("{path}.dropBp"), difficulty.drop_bp, 0..=10 * CERTAIN);
    });
    each(found, "monsters", &rules.monsters, |found, path, monster| {
        found.line(&format!("{path}.name"), &monster.name);
        found.within(&format!("{path}.health"), monster.health, 1..=u32::MAX);
        found.within(&format!("{path}.gold"), monster.gold, 0..=MAX_STAT);
        found.within(&format!("{path}.xp"), monster.xp, 0..=MAX_STAT);
    });
    each(found, "stages", &rules.stages, |found, path, stage| {
        check_stage(path, stage, rules, found)
    });
}

fn check_stage(path: &str, stage: &Stage, rules: &IdleContent, found: &mut Problems) {
    found.line(&format!("{path}.name"), &stage.name);
    names(found, &format!("{path}.boss"), &stage.boss, &rules.monsters);
    found.within(&format!("the number of {path}.waves"), stage.waves.len(), 1..=10);
    for (index, wave) in stage.waves.iter().enumerate() {
        let path = format!("{path}.waves[{index}]");
        found.within(&format!("the number in {path}.front"), wave.front.len(), 1..=4);
        found.within(&format!("the number in {path}.back"), wave.back.len(), 0..=4);
        wave.front.iter().chain(&wave.back).for_each(|id| names(found, &path, id, &rules.monsters));
    }
    for (field, rates) in [("drops", &stage.drops), ("bossDrops", &stage.boss_drops)] {
        for (table, rate) in rates {
            names(found, &format!("{path}.{field}"), table, &rules.drop_tables);
            found.within(&format!("{path}.{field}"), *rate, 0..=CERTAIN);
        }
    }
}

fn check_loot(rules: &IdleContent, edition: &Edition, found: &mut Problems) {
    each(found, "dropTables", &rules.drop_tables, |found, path, table| {
        found.within(
            &format!("the number of {path}.items"),
            table.items.len(),
            1..=MAX_DROPPED_KINDS,
        );
        for (index, odds) in table.items.iter().enumerate() {
            found.within(&format!("{path}.items[{index}].weight"), odds.weight, 1..=MAX_WEIGHT);
            can_be_won(
                found,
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
                Reward::Item(prize) | Reward::Stack { item_id: prize, .. }
                    if edition.items.get(id).is_some_and(|item| item.retired)
                        && edition.items.contains_key(prize) =>
                {
                    can_be_opened(found, &path, prize, edition)
                }
                Reward::Item(id) => can_be_won(found, &path, id, edition, false),
                Reward::Stack { item_id, quantity } => {
                    can_be_won(found, &path, item_id, edition, false);
                    if edition.items.get(item_id).is_some_and(|item| !item.kind.stacks()) {
                        found.add(&path, format!("{item_id} does not stack"));
                    }
                    found.within(&path, *quantity, 1..=MAX_REWARD)
                }
                Reward::Currency { id, amount } => {
                    if !edition.rules.currencies.contains_key(id) {
                        found.add(&path, format!("there is no currency {id}"));
                    }
                    found.within(&path, *amount, 1..=MAX_REWARD)
                }
                Reward::Gold(gold) => found.within(&path, gold.units(), 1..=MAX_REWARD),
                Reward::Diamonds(diamonds) => found.within(&path, diamonds.units(), 1..=MAX_REWARD),
            }
        }
    }
}

fn check_training(rules: &IdleContent, found: &mut Problems) {
    each(found, "skills", &rules.skills, |found, path, skill| {
        found.line(&format!("{path}.name"), &skill.name);
        effect(found, &format!("{path}.perRank"), skill.attribute, skill.per_rank, false);
        found.within(&format!("{path}.maxRank"), skill.max_rank, 1..=100);
        found.within(
            &format!("{path}.cooldownSeconds"),
            skill.cooldown_seconds.unwrap_or(1),
            1..=600,
        );
    });
    each(found, "runes", &rules.runes, |found, path, rune| {
        found.line(&format!("{path}.name"), &rune.name);
        effect(found, &format!("{path}.perRank"), rune.attribute, rune.per_rank, true);
        found.within(&format!("{path}.maxRank"), rune.max_rank, 1..=100);
    });
    each(found, "pets", &rules.pets, |found, path, pet| {
        found.line(&format!("{path}.name"), &pet.name);
        stats(found, &format!("{path}.bonus"), &pet.bonus);
    });
    tree(found, "skills", &rules.skills, |skill| skill.requires.as_ref());
    tree(found, "runes", &rules.runes, |rune| rune.requires.as_ref());
}
