use forja_core::{inventory::Place, money::Cents, refusal::Code, roll::SeedChoice};
use forja_tabletop::{Table, code, id, parse, seeded, starter};
use mechanic_upgrade::{
    UPGRADE_STATS,
    content::{UpgradeContent, UpgradeOdds},
    play,
    play::{Stake, UpgradeFacts, UpgradeStats},
    refusals::{MULTIPLIER_TOO_HIGH, TARGET_NOT_DEARER, TARGET_NOT_UPGRADABLE},
};
use proptest::prelude::*;
use serde_json::json;

fn threshold(odds: UpgradeOdds, from: u32, to: u32) -> Result<u32, Code> {
    odds.threshold(Cents::new(from), Cents::new(to)).map_err(|refusal| refusal.code)
}

#[test]
fn the_published_examples_hold() {
    let odds = starter().rules.section::<UpgradeContent>().upgrade;
    let examples = [
        (10, 50, 18_000),
        (10, 100, 9_000),
        (50, 100, 45_000),
        (50, 200, 22_500),
        (100, 500, 18_000),
    ];
    for (from, to, expected) in examples {
        assert_eq!(threshold(odds, from * 100, to * 100), Ok(expected));
    }
    assert_eq!(threshold(odds, 1100, 1500), Ok(66_000), "floating point gives 65,999");
    assert_eq!(threshold(odds, 4210, 16_676), Ok(22_721));
}

#[test]
fn the_target_is_worth_more_and_at_most_ten_times_more() {
    let odds = starter().rules.section::<UpgradeContent>().upgrade;
    assert_eq!(threshold(odds, 100, 100), Err(TARGET_NOT_DEARER));
    assert_eq!(threshold(odds, 100, 101), Ok(89_108));
    assert_eq!(threshold(odds, 100, 1000), Ok(9_000));
    assert_eq!(threshold(odds, 100, 1001), Err(MULTIPLIER_TOO_HIGH));
    assert_eq!(threshold(odds, 0, 1), Err(MULTIPLIER_TOO_HIGH));
}

#[test]
fn the_threshold_is_held_to_its_bounds() {
    let odds = starter().rules.section::<UpgradeContent>().upgrade;
    assert_eq!(threshold(UpgradeOdds { max_multiplier: 100, ..odds }, 1, 100), Ok(1_000));
    assert_eq!(threshold(UpgradeOdds { house_edge: 0, ..odds }, 99, 100), Ok(90_000));
}

#[test]
fn the_threshold_is_the_floor_of_the_exact_fraction() {
    let odds = starter().rules.section::<UpgradeContent>().upgrade;
    proptest!(seeded(2000), |(from in 1..100_000_000_u32, more in 1..=900_u64)| {
        let to = u64::from(from) + (u64::from(from) * more / 100).max(1);
        let found = u64::from(threshold(odds, from, to as u32).unwrap());
        prop_assert!(found * to <= 90_000 * u64::from(from) && 90_000 * u64::from(from) < (found + 1) * to);
    });
}

#[test]
fn a_roll_one_below_the_threshold_wins_and_one_at_it_loses() {
    let quote = play::quote(&Table::new().content, &id("r50"), None, &id("r200")).unwrap();
    let first = |roll| UpgradeFacts {
        quote: quote.clone(),
        roll,
        number: 1,
        is_unlisted: true,
        rest_of_group: vec![],
    };
    let wins = (0..100_000).filter(|roll| first(*roll).success());
    assert!(wins.eq(0..22_500));
}

#[test]
fn the_stake_is_consumed_either_way_and_counts_as_lost() {
    let mut table = Table::new();
    table.upgrade("r50", "r200", true).unwrap();
    table.upgrade("r10", "r100", false).unwrap();
    table.upgrade("r11", "r15", true).unwrap();
    let owned: Vec<_> = table.bag().iter().map(|copy| copy.item_id.as_str()).collect();
    assert_eq!(owned, ["r200", "r15"]);
    let stats = table.holdings.player.get(UPGRADE_STATS);
    assert_eq!(
        (stats.total, stats.successes, stats.won, stats.lost),
        (3, 2, Cents::new(21_500), Cents::new(7_100))
    );
    assert_eq!(stats.success_per_mille(), 667);
    assert_eq!(UpgradeStats { total: 45, successes: 12, ..stats }.success_per_mille(), 267);
}

#[test]
fn an_item_id_stakes_only_a_plain_unlocked_copy() {
    let mut table = Table::new();
    let plain = || Stake::Plain(id("r10"));
    assert_eq!(code(table.bet(plain(), "r50", SeedChoice::default())), Code::ItemNotOwned);
    let locked = table.give("r10", 1)[0];
    table.holdings.containers.get_mut(&Place::Bag).unwrap().copies[0].locked = true;
    assert_eq!(code(table.bet(plain(), "r50", SeedChoice::default())), Code::ItemLocked);
    assert_eq!(
        code(table.bet(Stake::Named(locked, None), "r50", SeedChoice::default())),
        Code::ItemLocked
    );
    let improved = table.give_at("r10", 1, 3)[0];
    assert!(
        table
            .bet(plain(), "r50", SeedChoice::default())
            .unwrap_err()
            .detail
            .contains("inventoryItemId")
    );

    let expendable = table.give("r10", 1)[0];
    table.bet(plain(), "r50", SeedChoice::default()).unwrap();
    let owns = |copy| table.bag().iter().any(|owned| owned.id == copy);
    assert_eq!([locked, improved, expendable].map(owns), [true, true, false]);
}

#[test]
fn a_named_copy_is_staked_at_its_scaled_value() {
    let mut table = Table::new();
    let uncommon = table.give_at("r10", 1, 10)[0];
    assert_eq!(
        code(table.bet(Stake::Named(uncommon, Some(id("r11"))), "r50", SeedChoice::default())),
        Code::InvalidField
    );
    table.bet(Stake::Named(uncommon, Some(id("r10"))), "r50", SeedChoice::default()).unwrap();
    assert_eq!(table.holdings.player.get(UPGRADE_STATS).lost, Cents::new(2500));
}

#[test]
fn only_a_live_upgradable_item_is_a_target_and_only_a_copy_is_a_stake() {
    let mut table = Table::new();
    table.give("r10", 1);
    table.give("rubi", 1);
    table.publish(|edition| edition.retire_item(&id("r50")).unwrap());
    let mut refusal = |from, to| code(table.bet(Stake::Plain(id(from)), to, SeedChoice::default()));
    assert_eq!(refusal("r10", "r50"), TARGET_NOT_UPGRADABLE);
    assert_eq!(refusal("r10", "pedra-deuses"), TARGET_NOT_UPGRADABLE);
    assert_eq!(refusal("r10", "nothing"), Code::ItemNotFound);
    assert_eq!(refusal("rubi", "espada-ferro"), Code::WrongKindOfItem);
}

#[test]
fn a_prize_that_stacks_goes_to_the_pouch() {
    let mut table = Table::new();
    let gem = json!({ "id": "opal", "name": "Opal", "kind": "gemstone", "valueCents": 2000, "isUpgradable": true });
    table.publish(|edition| edition.put_items(&[parse(gem)]).unwrap());
    table.upgrade("r10", "opal", true).unwrap();
    assert_eq!(table.holdings.pouch.as_ref().unwrap().stacks[&id("opal")], 1);
    assert_eq!(table.audit(), [""; 0]);
}
