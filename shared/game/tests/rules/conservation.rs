//! No sequence of actions makes or loses anything outside the ledger, or overfills a container.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

use forja_core::{
    ids::CopyId,
    inventory::Place,
    item::Quality,
    ledger::{Account, Asset},
    money::Currency,
    roll::SeedChoice,
    stash,
    stash::Destination,
};
use forja_game::GAME;
use forja_tabletop::{Table, id, seeded};
use mechanic_crafting::{alchemy, fusion, fusion::Fusion, gems, promotion, synthesis};
use mechanic_upgrade::play::Stake;
use proptest::prelude::*;
use serde_json::json;

const ITEMS: [&str; 6] =
    ["espada-ferro", "espada-ferro", "anel-runico", "pedra-deuses", "rubi", "r10"];

/// One action, aimed by two arbitrary numbers. Many are refused, which is part of the test.
fn play(table: &mut Table, action: u8, a: usize, b: usize) {
    let mut known: Vec<_> = table.holdings.copies().map(|copy| copy.id).collect();
    known.push(CopyId([0; 16]));
    let run = |count: usize| {
        known.iter().copied().cycle().skip(a % known.len()).take(count).collect::<Vec<_>>()
    };
    let socketed =
        table.holdings.copies().find(|copy| !copy.gems.is_empty()).map_or(known[0], |copy| copy.id);
    let (copy, quality, flag, seeds) =
        (run(1)[0], Quality::ALL[b % 2], b.is_multiple_of(2), SeedChoice::default());
    let tab = Some((b % 4) as u8).filter(|tab| *tab > 0);
    let mail: Vec<_> = table.holdings.mailbox.keys().copied().take(50).collect();
    let _refused_or_not = match action {
        0..=3 => table.grant(json!({ "diamonds": a, "items": [{ "itemId": ITEMS[a % ITEMS.len()], "quantity": 1 + b % 30 }] })),
        4 => table.bet(Stake::Named(copy, None), "lamina-capitao", seeds),
        5 | 6 => table.act(|draft| fusion::fuse(draft, &Fusion { copies: run(2), use_god_stone: flag, expected_threshold: None, seeds: seeds.clone() })),
        7 => table.act(|draft| synthesis::synthesise(draft, &synthesis::Selection::Named(run(9)), &seeds)),
        8 => table.act(|draft| synthesis::synthesise(draft, &synthesis::Selection::Cheapest(quality), &seeds)),
        9 => table.act(|draft| alchemy::break_down(draft, &alchemy::Selection::Named(run(b % 4)))),
        10 => table.act(|draft| alchemy::break_down(draft, &alchemy::Selection::Quality(quality))),
        11 => table.act(|draft| gems::add(draft, copy, &id("rubi"))),
        12 => table.act(|draft| gems::remove(draft, socketed, 0, flag)),
        13 => table.act(promotion::buy),
        14 => table.act(|draft| stash::set_locks(draft, &run(2), flag)),
        15 => table.act(stash::buy_tab),
        16 => table.act(|draft| stash::move_copies(draft, &run(3), if a.is_multiple_of(2) { Destination::Bag } else { Destination::Stash(tab) })),
        17 | 18 => table.act(|draft| stash::deposit_all(draft, tab)),
        19 => table.act(|draft| stash::take_all(draft, tab)),
        _ => table.act(|draft| stash::claim_listed(draft, &mail)),
    };
}

/// Counts by its own means, rather than with the tally that commits and the audit share.
fn assert_conserved(table: &Table) {
    let mut net: BTreeMap<String, i128> = BTreeMap::new();
    let mut count = |asset: &Asset, sign: i128| {
        let (name, amount) = match asset {
            Asset::Currency(currency, amount) => (currency.to_string(), *amount),
            Asset::Stack(item, quantity) => (item.to_string(), *quantity),
            Asset::Character(_) => return,
            Asset::Copy(copy) => (format!("{} {} {:?}", copy.id, copy.quality_index, copy.gems), 1),
        };
        *net.entry(name).or_default() += sign * i128::from(amount);
    };
    for movement in table.entries.iter().flat_map(|entry| &entry.movements) {
        count(&movement.asset, if movement.to == Account::Player { 1 } else { -1 });
    }
    let holdings = &table.holdings;
    [Currency::Gold, Currency::Diamonds, Currency::CreditsCents]
        .into_iter()
        .for_each(|currency| count(&Asset::Currency(currency, table.balance(currency)), -1));
    holdings.copies().for_each(|copy| count(&Asset::Copy(copy.clone()), -1));
    holdings.deliveries().for_each(|delivery| count(&delivery.goods, -1));
    holdings
        .pouch
        .iter()
        .flat_map(|pouch| &pouch.stacks)
        .for_each(|(item, quantity)| count(&Asset::Stack(item.clone(), *quantity), -1));
    net.retain(|_, difference| *difference != 0);
    assert_eq!(net, BTreeMap::new());
}

#[test]
fn any_sequence_of_actions_conserves_everything() {
    let (kinds, fullest_tab) = (RefCell::new(BTreeSet::new()), RefCell::new(0));
    proptest!(seeded(48), |(steps in prop::collection::vec((0..21_u8, 0..1000_usize, 0..1000_usize), 1..120))| {
        let mut table = Table::new();
        for (action, a, b) in steps {
            play(&mut table, action, a, b);
            for (place, container) in &table.holdings.containers {
                let slots = if *place == Place::Bag { 24 } else { 48 };
                prop_assert!(container.copies.len() <= slots);
                fullest_tab.replace_with(|fullest| container.copies.len().max(*fullest));
            }
        }
        assert_conserved(&table);
        prop_assert_eq!(table.audit(), [""; 0]);
        kinds.borrow_mut().extend(table.entries.iter().map(|entry| GAME.kind_of(&entry.facts).name));
    });
    assert_eq!(
        (kinds.borrow().len(), fullest_tab.take()),
        (13, 48),
        "every action and a full tab were reached: {kinds:?}"
    );
}
