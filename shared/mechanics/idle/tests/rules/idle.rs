//! Hunts, and what changes them.

use forja_core::{item::Vocation, refusal::Code, roll::SeedChoice};
use forja_tabletop::{Table, code, id, parse, seeded, starter};
use mechanic_idle::{
    BOX_OPENING, CAMP_CHANGE, HUNT_CLAIM,
    camp::Camp,
    combat::{Earnings, Run},
    content::IdleContent,
    hero::{Gear, HeroId, Slot},
    hunt, loot,
    refusals::{NO_HUNT, NO_SKILL_POINTS, NOT_UNLOCKED, STAGE_LOCKED, TOP_RANK, WRONG_VOCATION},
    roster,
    stats::Attribute,
    training,
};
use mechanic_market::{perks, terms::MarketContent};
use proptest::prelude::*;
use serde_json::json;

const HOUR: u64 = 3600;

trait Hunter {
    fn camp(&self) -> &Camp;
    fn hero(&self) -> HeroId;
    fn hunting(self) -> Self;
    fn run(&self) -> Run;
    fn claim(&mut self) -> (Earnings, u64);
    fn claims(&mut self, waits: &[u64]) -> (Earnings, u64);
    fn with_monsters_times(self, power_bp: u32) -> Self;
}

impl Hunter for Table {
    fn camp(&self) -> &Camp {
        Camp::held(&self.holdings).unwrap()
    }

    fn hero(&self) -> HeroId {
        self.camp().heroes[0].id
    }

    fn hunting(mut self) -> Self {
        self.act(|draft| hunt::start(draft, "floresta", None)).unwrap();
        self
    }

    fn run(&self) -> Run {
        self.camp().hunt.as_ref().unwrap().legs[0].run.clone()
    }

    /// What it paid, and how many drops it rolled.
    fn claim(&mut self) -> (Earnings, u64) {
        let claim = HUNT_CLAIM
            .read(&self.act(|draft| hunt::claim(draft, &SeedChoice::default())).unwrap().facts)
            .unwrap();
        (claim.earned, hunt::totals(&claim.drops).values().sum())
    }

    fn claims(&mut self, waits: &[u64]) -> (Earnings, u64) {
        waits.iter().fold(Default::default(), |(earned, drops): (Earnings, u64), seconds| {
            self.wait(*seconds);
            let (more, more_drops) = self.claim();
            (earned.plus(more), drops + more_drops)
        })
    }

    fn with_monsters_times(mut self, power_bp: u32) -> Self {
        self.publish(|edition| {
            edition.rules.change(|rules: &mut IdleContent| {
                rules.difficulties.get_mut("normal").unwrap().power_bp = power_bp
            })
        });
        self
    }
}

#[test]
fn claiming_often_earns_what_claiming_once_does() {
    let winning = || Table::new().hunting();
    let losing = || Table::new().with_monsters_times(22_000).hunting();
    let full = || {
        let mut table = winning();
        table.give("espada-ferro", 24);
        table
    };
    assert!(winning().run().beats_boss && !losing().run().beats_boss);
    for party in [&winning as &dyn Fn() -> Table, &losing, &full] {
        let once = party().claims(&[32]);
        assert!(once.0.kills > 0);
        assert_eq!(party().claims(&[30, 2]), once);
        proptest!(seeded(8), |(waits in prop::collection::vec(0..HOUR, 1..12))| {
            let mut table = party();
            prop_assert_eq!(table.claims(&waits), party().claims(&[waits.iter().sum()]));
            prop_assert_eq!(table.audit(), [""; 0]);
        });
    }
}

#[test]
fn a_hunt_earns_for_twelve_hours_and_nothing_from_a_clock_that_steps_back() {
    assert_eq!(
        Table::new().hunting().claims(&[500 * HOUR]),
        Table::new().hunting().claims(&[12 * HOUR])
    );
    assert!(
        Table::new().hunting().claims(&[12 * HOUR]).0.kills
            > Table::new().hunting().claims(&[12 * HOUR - 60]).0.kills
    );

    let mut table = Table::new().hunting();
    table.claims(&[HOUR]);
    table.now = table.now.minus(std::time::Duration::from_hours(1));
    assert_eq!(table.claims(&[0, HOUR]).0, Earnings::default());
    table.now = table.now.minus(std::time::Duration::from_hours(1));
    assert_eq!(table.hunting().claims(&[HOUR]).0, Earnings::default(), "nor by starting again");
}

#[test]
fn a_change_pays_what_is_due_at_the_old_rates_and_keeps_its_drops_for_the_claim() {
    let (expected, drops) = Table::new().hunting().claims(&[HOUR]);
    let mut table = Table::new().hunting();
    let (hero, sword, before) = (table.hero(), table.give("espada-ferro", 1)[0], table.run());
    table.wait(HOUR);
    let change = CAMP_CHANGE
        .read(&table.act(|draft| roster::equip(draft, hero, sword, None)).unwrap().facts)
        .unwrap();
    assert_eq!(change.settled, expected);
    assert_eq!(table.claim(), (Earnings::default(), drops));
    assert!(drops > 0 && table.run().millis < before.millis);
    assert_eq!(table.audit(), [""; 0]);
}

#[test]
fn stages_and_difficulties_open_in_order_and_a_boss_first_fall_gives_its_box() {
    let mut table = Table::new().with_monsters_times(1);
    let rules = starter().rules.section::<IdleContent>().clone();
    assert!(rules.stages.len() >= 10 && rules.difficulties.len() == 3);
    assert_eq!(code(table.act(|draft| hunt::claim(draft, &SeedChoice::default()))), NO_HUNT);
    assert_eq!(code(table.act(|draft| hunt::start(draft, "pantano", None))), STAGE_LOCKED);
    assert_eq!(code(table.act(|draft| hunt::start(draft, "lua", None))), Code::NotFound);
    for (stage, _) in rules.stages_in_order() {
        assert_eq!(
            code(table.act(|draft| hunt::start(draft, "floresta", Some("dificil")))),
            STAGE_LOCKED
        );
        table.act(|draft| hunt::start(draft, stage, None)).unwrap();
        table.claims(&[120]);
    }
    table.act(|draft| hunt::start(draft, "floresta", Some("dificil"))).unwrap();
    assert_eq!(table.holdings.pouch.unwrap().stacks[&id("bau-chefe")], 10);
}

#[test]
fn every_vocation_clears_the_first_stage_alone() {
    for vocation in Vocation::BUILT_IN {
        let mut table = Table::new();
        table.grant(json!({ "gold": 2500 })).unwrap();
        table.act(|draft| roster::recruit(draft, *vocation)).unwrap();
        let recruit = table.camp().heroes[1].id;
        table.act(|draft| roster::set_party(draft, Some(&[recruit]), None)).unwrap();
        assert!(table.hunting().run().beats_boss, "{vocation}");
    }
}

#[test]
fn gear_goes_in_its_slot_and_a_weapon_only_in_its_vocations_hand() {
    let mut table = Table::new();
    let hero = table.hero();
    let mut wear = |item, slot| {
        let copy = table.give(item, 1)[0];
        table
            .act(|draft| roster::equip(draft, hero, copy, slot))
            .map(drop)
            .map_err(|refusal| refusal.code)
    };
    assert_eq!(wear("arco-teixo", None), Err(WRONG_VOCATION));
    assert_eq!(wear("pedra-deuses", None), Err(Code::WrongKindOfItem));
    assert_eq!(wear("elmo-bronze", Some(Slot::Boots)), Err(Code::WrongKindOfItem));
    for item in [
        "espada-ferro",
        "escudo-tabuas",
        "capuz-sombrio",
        "cota-malha",
        "manoplas-aco",
        "botas-silenciosas",
        "brincos-pena",
        "anel-runico",
        "anel-gatuno",
        "grevas-ferro",
        "asas-corvo",
        "promocao",
        "capa-nevoa",
    ] {
        assert_eq!(wear(item, None), Ok(()), "{item}");
    }
    assert_eq!(table.holdings.own.get::<Gear>(hero).unwrap().worn.len(), 12);
    assert_eq!(table.bag().last().unwrap().item_id, id("asas-corvo"), "the cape took its place");
    table.give("espada-ferro", 20);
    assert_eq!(code(table.act(|draft| roster::unequip(draft, hero, Slot::Back))), Code::NoRoom);
    assert_eq!(table.audit(), [""; 0]);
}

#[test]
fn stats_add_up_from_base_quality_affixes_and_gems() {
    let mut table = Table::new();
    let sword = json!({ "itemId": "espada-ferro", "qualityIndex": 15, "affixes": [{ "id": "afiado", "value": 7 }] });
    table.grant(json!({ "items": [sword] })).unwrap();
    let copy = forja_core::item::ItemCopy { gems: vec![id("rubi")], ..table.bag()[0].clone() };
    // The gem makes it rare +5: 25 steps of 6% on a base of 12.
    assert_eq!(
        mechanic_idle::hero::stats_of(&copy, &table.content).unwrap().get(Attribute::Attack),
        30 + 7 + 5
    );
}

#[test]
fn skills_need_points_levels_and_their_parents_and_a_reset_returns_them() {
    let mut table = Table::new().hunting();
    let hero = table.hero();
    let learn = |table: &mut Table, skill, ranks| {
        table
            .act(|draft| training::learn(draft, hero, skill, ranks))
            .map(drop)
            .map_err(|refusal| refusal.code)
    };
    assert_eq!(learn(&mut table, "treino", 1), Err(NO_SKILL_POINTS));
    table.claims(&[6 * HOUR]);
    let points = table.camp().heroes[0].skill_points(IdleContent::of(&table.content));
    assert_eq!(learn(&mut table, "golpe-pesado", 1), Err(NOT_UNLOCKED));
    assert_eq!(learn(&mut table, "treino", 1), Ok(()));
    assert_eq!(learn(&mut table, "bola-fogo", 1), Err(WRONG_VOCATION));
    let before = table.run().millis;
    assert_eq!(learn(&mut table, "golpe-pesado", 2), Ok(()));
    assert!(table.run().millis < before);
    assert_eq!(learn(&mut table, "muralha", 1), Err(NOT_UNLOCKED));
    assert_eq!(learn(&mut table, "treino", 15), Err(TOP_RANK));
    table.act(|draft| training::reset_skills(draft, hero)).unwrap();
    assert_eq!(table.camp().heroes[0].skill_points(IdleContent::of(&table.content)), points);
}

#[test]
fn each_rune_and_pet_has_its_stated_effect() {
    let rich = || {
        let mut table = Table::new();
        table.publish(|edition| {
            edition.rules.change(|rules: &mut IdleContent| {
                rules.difficulties.get_mut("normal").unwrap().reward_bp = 1_000_000
            })
        });
        table.grant(json!({ "gold": 100_000_000 })).unwrap();
        table.hunting()
    };
    let health = |run: &Run| run.kills.last().unwrap().party_health_bp;
    for (rune_id, rune) in &starter().rules.section::<IdleContent>().runes {
        let mut table = rich();
        if let Some(required) = &rune.requires {
            assert_eq!(code(table.act(|draft| perks::buy_rune(draft, rune_id))), NOT_UNLOCKED);
            table.act(|draft| perks::buy_rune(draft, required)).unwrap();
        }
        let before = table.run();
        (0..3).for_each(|_| drop(table.act(|draft| perks::buy_rune(draft, rune_id)).unwrap()));
        let (after, raised) =
            (table.run(), |amount: u64| amount * u64::from(10_000 + 3 * rune.per_rank) / 10_000);
        let slots = |days| {
            MarketContent::of(&table.content)
                .market
                .tiers
                .of(&table.holdings.player, table.now.plus(forja_core::time::days(days)))
                .max_listings
        };
        let holds = match rune.attribute {
            Attribute::AttackBp => {
                raised(after.kills[0].at_millis).abs_diff(before.kills[0].at_millis) <= 2
            }
            Attribute::HuntSpeedBp => raised(after.millis).abs_diff(before.millis) <= 2,
            Attribute::DefenceBp | Attribute::HealthBp => health(&after) > health(&before),
            Attribute::ExperienceBp => after.kills[0].xp == raised(before.kills[0].xp),
            Attribute::GoldFindBp => after.kills[0].gold == raised(before.kills[0].gold),
            Attribute::TaxCutBp => perks::gold_tax(table.camp(), &table.content) == 350,
            Attribute::ListingSlots => [slots(20), slots(21)] == [5, 2],
            other => panic!("no check for {other:?}"),
        };
        assert!(holds, "{rune_id}");
    }
    let mut table = rich();
    table.act(|draft| training::buy_pet(draft, "coruja")).unwrap();
    let pets = ["coruja".to_owned()];
    assert_eq!(
        code(table.act(|draft| roster::set_party(draft, None, Some(&pets)))),
        Code::WrongCount
    );
    table.act(training::buy_pet_slot).unwrap();
    table.act(|draft| roster::set_party(draft, None, Some(&pets))).unwrap();
    assert_eq!(table.run().kills[0].xp, 345);
}

#[test]
fn boxes_give_each_reward_by_its_weight_and_every_opening_audits() {
    let mut table = Table::new();
    let rewards = json!([{ "weight": 1, "reward": { "equipment": "rare" } }, { "weight": 2, "reward": { "item": "rubi" } }, { "weight": 3, "reward": { "gold": 7 } }, { "weight": 4, "reward": { "diamonds": 1 } }]);
    table.publish(|edition| {
        edition.rules.change(|rules: &mut IdleContent| {
            drop(rules.loot_boxes.insert(id("bau-madeira"), parse(json!({ "rewards": rewards }))))
        })
    });
    table.give("bau-madeira", 1000);
    let mut open = |item, count| {
        table.act(|draft| loot::open(draft, &id(item), count, &SeedChoice::default()))
    };
    assert_eq!(
        [
            code(open("bau-madeira", 0)),
            code(open("bau-madeira", 11)),
            code(open("rubi", 1)),
            code(open("bau-ferro", 1))
        ],
        [Code::InvalidField, Code::InvalidField, Code::WrongKindOfItem, Code::ItemNotOwned]
    );
    let mut counts = [0_u32; 4];
    for _ in 0..100 {
        let opening = BOX_OPENING.read(&open("bau-madeira", 10).unwrap().facts).unwrap();
        opening.loot.iter().for_each(|loot| counts[loot.reward] += 1);
    }
    assert!(
        counts
            .iter()
            .zip([100, 200, 300, 400])
            .all(|(count, expected)| count.abs_diff(expected) < 50),
        "{counts:?}"
    );
    assert_eq!(table.audit(), [""; 0]);
}

#[test]
fn content_that_names_what_is_not_there_is_refused() {
    let before = starter();
    let mut after = before.clone();
    after.rules.change(|rules: &mut IdleContent| {
        rules.monsters.remove("urso");
        rules.drop_tables.get_mut("gemas").unwrap().items[0].item_id = id("espada-ferro");
        rules.skills.get_mut("treino").unwrap().requires = Some("golpe-pesado".to_owned());
        rules.pets.get_mut("coruja").unwrap().bonus = parse(json!({ "taxCutBp": 1 }));
    });
    let detail = after.review(&before).unwrap_err().detail;
    for problem in [
        "stages.floresta.boss: there is no",
        "espada-ferro does not stack",
        "only a rune can",
        "goes round in a circle",
    ] {
        assert!(detail.contains(problem), "{problem}: {detail}");
    }
}
