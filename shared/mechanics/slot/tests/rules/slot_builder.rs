//! The builder and the pool. Rounds are judged on their JSON, by checks that share nothing with
//! the evaluator.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    ids::{EntryId, Sha256Hash},
    money::Cents,
    refusal::Code,
    roll::Stream,
    time::Timestamp,
};
use forja_tabletop::seeded;
use mechanic_slot::{
    TOP_PRIZE_TENTHS,
    evaluator::evaluate,
    grid::{Round, Symbol},
    lane::Remaining,
    payload::{Heading, RoundPayload},
    pool::{Manifest, Prize},
    refusals::{UNPAYABLE_TICKET, WRONG_RTP},
    simulation::Simulation,
    ticket::Ticket,
};
use proptest::prelude::*;
use serde_json::{Value, json};

fn manifest(bet: u32, allow_max_multiplier: bool) -> Manifest {
    Manifest { allow_max_multiplier, ..Manifest::usual(Cents::new(bet), Timestamp::default()) }
}

fn stream(seed: u64) -> Stream {
    Stream::new(Sha256Hash::of(seed.to_be_bytes()).0)
}

fn payload(round: &Round, manifest: &Manifest) -> Value {
    let heading =
        Heading { round_id: EntryId([0; 16]), hash: Sha256Hash([0; 32]), at: Timestamp::default() };
    json!(RoundPayload::of(round, manifest, heading).unwrap())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn cents(reais: &Value) -> u64 {
    (reais.as_f64().unwrap() * 100.0).round() as u64
}

/// Each column, from the top.
fn columns(step: &Value) -> Vec<Vec<&str>> {
    assert!(list(&step["grid"]).iter().map(|row| list(row).len()).eq([6; 5]));
    (0..6)
        .map(|column| (0..5).map(|row| step["grid"][row][column].as_str().unwrap()).collect())
        .collect()
}

fn tenths_for(symbol: &str, count: usize) -> Option<u64> {
    let pays = match symbol {
        "Princesa" => [60, 90, 400, 450, 500, 750, 1000],
        "Flor" => [40, 75, 300, 350, 400, 500, 750],
        "Cristal" => [10, 20, 30, 50, 100, 150, 200],
        "Moeda" => [2, 3, 4, 5, 8, 15, 25],
        _ => return None,
    };
    [8, 9, 10, 11, 12, 15, 20].iter().rposition(|least| count >= *least).map(|band| pays[band])
}

/// Checks one spin, and returns its win and the multipliers that landed.
fn check_spin(
    spin: &Value,
    bet: u64,
    accumulator: &mut Vec<u64>,
    highest: &mut u64,
) -> (u64, Vec<u64>) {
    let (steps, mut win, mut landed) = (list(&spin["tumble_steps"]), 0, Vec::new());
    for (number, step) in steps.iter().enumerate() {
        let cells = columns(step).concat();
        let count = |symbol: &str| cells.iter().filter(|cell| **cell == symbol).count();
        let wins: BTreeMap<_, _> = cells
            .iter()
            .filter_map(|cell| {
                Some((*cell, (count(cell), tenths_for(cell, count(cell))? * bet / 10)))
            })
            .collect();
        let stated = list(&step["win_groups"]).iter().map(|group| {
            (
                group["symbol"].as_str().unwrap(),
                (group["count"].as_u64().unwrap() as usize, cents(&group["payout_total"])),
            )
        });
        assert_eq!(wins, stated.collect());
        assert_eq!(wins.is_empty(), number + 1 == steps.len(), "only the last grid is at rest");

        let value =
            |cell: &str| cell.strip_prefix("Mult")?.trim_end_matches('x').parse::<u64>().ok();
        let shown: Vec<_> = cells
            .iter()
            .enumerate()
            .filter_map(|(pos, cell)| Some(json!({ "pos": pos, "val": value(cell)? })))
            .collect();
        assert_eq!(shown, list(&step["active_multipliers"]));
        assert!(shown.is_empty() || !wins.is_empty());
        let values: Vec<_> = cells.iter().filter_map(|cell| value(cell)).collect();
        landed.extend(&values);
        let multiplier: u64 = if spin["round_type"] == "BASE" {
            values.iter().product()
        } else {
            assert!(values.iter().all(|value| !accumulator.contains(value)) && count("Gata") < 4);
            accumulator.extend(values);
            assert_eq!(step["global_accumulator"], json!(accumulator));
            accumulator.iter().product()
        };
        *highest = multiplier.max(*highest);
        let plain: u64 = wins.values().map(|(_, cents)| cents).sum();
        assert_eq!(
            (cents(&step["cascata_win"]), &step["accumulated_multiplier"]),
            (plain, &json!(multiplier))
        );
        win += plain * multiplier;

        if let Some(next) = steps.get(number + 1) {
            let mut dropped = Vec::new();
            for (mut before, after) in columns(step).into_iter().zip(columns(next)) {
                before.retain(|cell| !wins.contains_key(cell) && value(cell).is_none());
                assert!(after.ends_with(&before), "what stays falls, in order");
                dropped.extend_from_slice(&after[..5 - before.len()]);
            }
            assert_eq!(next["dropped_symbols"], json!(dropped));
        }
    }
    assert_eq!([cents(&spin["actual_win"]), cents(&spin["expected_win"])], [win; 2]);
    (win, landed)
}

fn check_round(round: &Value, ticket: Ticket, bet: u64, flag: bool) {
    let (mut accumulator, mut highest) = (Vec::new(), 1);
    let (mut win, landed) = check_spin(round, bet, &mut accumulator, &mut highest);
    let gatas = columns(list(&round["tumble_steps"]).last().unwrap())
        .concat()
        .iter()
        .filter(|cell| **cell == "Gata")
        .count();
    assert_eq!(
        (gatas >= 4, list(&round["free_spins"]).len()),
        (ticket.free_spins, if ticket.free_spins { 15 } else { 0 })
    );
    for (index, spin) in list(&round["free_spins"]).iter().enumerate() {
        assert_eq!(
            (&spin["round_type"], &spin["spins_remaining"]),
            (&json!("FREE_SPIN"), &json!(14 - index))
        );
        win += check_spin(spin, bet, &mut accumulator, &mut highest).0;
    }
    assert_eq!([win, cents(&round["round_win"])], [u64::from(ticket.win_tenths) * bet / 10; 2]);
    let expected = match ticket.win_tenths {
        _ if ticket.free_spins => 0..=9,
        ..=500 => 0..=0,
        501..=5000 => 1..=2,
        _ => 3..=9,
    };
    assert!(expected.contains(&landed.len()), "{ticket:?} shows {landed:?}");
    assert!(highest < 1000 || (flag && ticket.win_tenths >= 8000));
}

#[test]
fn a_whole_book_pays_exactly_94000_bets_and_a_third_of_its_base_wins_cascade() {
    let manifest = manifest(100, true);
    let mut book = Simulation::new(manifest.clone(), "a book");
    (0..100_000).for_each(|_| book.play().unwrap());
    assert_eq!(book.paid_tenths(), 940_000);
    assert_eq!(book.paid.remove(&Ticket::default()), Some(72_776));
    assert_eq!(
        book.paid,
        manifest.prizes.iter().map(|prize| (prize.ticket(), prize.count.into())).collect()
    );
    assert!((30..=37).contains(&(100 * book.cascades / 26_824)), "{}", book.cascades);
}

#[test]
fn every_prize_is_built_exactly_at_every_starter_bet_with_the_flag_on_and_off() {
    let mut showed_max = BTreeSet::new();
    for flag in [false, true] {
        let builder = manifest(100, flag).builder(TOP_PRIZE_TENTHS);
        for starter in Manifest::starters(Timestamp::default()) {
            let (manifest, bet) = (
                Manifest { allow_max_multiplier: flag, ..starter },
                starter.bet_cents.signed() as u64,
            );
            for ticket in manifest.prizes.iter().map(Prize::ticket) {
                let round = payload(
                    &builder
                        .build(ticket, &mut stream(bet + u64::from(ticket.win_tenths)))
                        .unwrap(),
                    &manifest,
                );
                check_round(&round, ticket, bet, flag);
                showed_max.extend(
                    round.to_string().contains("Mult1000x").then_some((flag, ticket.win_tenths)),
                );
            }
        }
    }
    assert_eq!(showed_max, [(true, 8000), (true, 10_000)].into());
}

#[test]
fn every_amount_that_grids_can_pay_is_built() {
    let manifest = manifest(100, false);
    let (builder, mut stream) = (manifest.builder(TOP_PRIZE_TENTHS), stream(1));
    for (win_tenths, free_spins) in
        (0..=TOP_PRIZE_TENTHS).flat_map(|tenths| [(tenths, false), (tenths, true)])
    {
        let ticket = Ticket { win_tenths, free_spins };
        let paid = builder
            .build(ticket, &mut stream)
            .map(|round| evaluate(&round, &manifest.paytable, false, |_| ()));
        assert_eq!(paid, (win_tenths != 1).then_some(Ok(ticket)), "{ticket:?}");
    }
}

#[test]
fn any_round_holds_together_as_json() {
    let manifests = [manifest(30, false), manifest(1000, true)];
    let builders = manifests.each_ref().map(|manifest| manifest.builder(TOP_PRIZE_TENTHS));
    let amounts = prop_oneof![Just(0), 2..=100_u32, 2..=TOP_PRIZE_TENTHS, 8000..=TOP_PRIZE_TENTHS];
    proptest!(seeded(600), |(win_tenths in amounts, free_spins: bool, flag: bool, seed: u64)| {
        let (ticket, manifest) = (Ticket { win_tenths, free_spins }, &manifests[usize::from(flag)]);
        let round = builders[usize::from(flag)].build(ticket, &mut stream(seed)).unwrap();
        check_round(&payload(&round, manifest), ticket, manifest.bet_cents.signed() as u64, flag);
    });
}

#[test]
fn one_prize_comes_in_many_shapes() {
    let manifest = manifest(100, false);
    let (builder, mut stream) = (manifest.builder(2500), stream(2));
    // Gravity allows only 11 for a win of one bet.
    for (win_tenths, fewest) in [(10, 11), (50, 40), (500, 40), (2500, 100)] {
        let shape = |_| {
            let (round, mut steps) = (
                builder.build(Ticket { win_tenths, free_spins: false }, &mut stream).unwrap(),
                String::new(),
            );
            evaluate(&round, &manifest.paytable, false, |step| {
                steps += &format!("{:?}x{}", step.groups, step.multiplier)
            })
            .unwrap();
            steps
        };
        let shapes: BTreeSet<_> = (0..500).map(shape).collect();
        assert!(shapes.len() >= fewest, "{win_tenths} tenths has {} shapes", shapes.len());
    }
}

#[test]
fn losing_grids_follow_the_filler_weights_without_piling_up_under_a_win() {
    const GRIDS: usize = 40_000;
    let (builder, mut stream) = (manifest(100, false).builder(0), stream(3));
    let grids: Vec<_> =
        (0..GRIDS).map(|_| builder.build(Ticket::default(), &mut stream).unwrap().0[0]).collect();

    // The exact law of 30 independent cells, given that they lose.
    let factorial = |n: usize| (1..=n).map(|k| k as f64).product::<f64>();
    let term = |chance: f64, n: usize| chance.powi(n as i32) / factorial(n);
    let (mut flor, mut gata) = ([0.0; 8], [0.0; 4]);
    for code in 0..8_usize.pow(4) * 4 {
        let (paying, gatas) = ([0, 3, 6, 9].map(|shift| code >> shift & 7), code >> 12);
        if let Some(blanks) = 30_usize.checked_sub(paying.iter().sum::<usize>() + gatas) {
            let chance = paying.iter().map(|n| term(44.0 / 45.0 * 3.0 / 28.0, *n)).product::<f64>()
                * term(1.0 / 45.0, gatas)
                * term(44.0 / 45.0 * 16.0 / 28.0, blanks);
            flor[paying[0]] += chance;
            gata[gatas] += chance;
        }
    }
    for (symbol, law) in [Symbol::Princesa, Symbol::Flor, Symbol::Cristal, Symbol::Moeda]
        .map(|symbol| (symbol, &flor[..]))
        .into_iter()
        .chain([(Symbol::Gata, &gata[..])])
    {
        for (count, chance) in law.iter().enumerate() {
            let seen = grids
                .iter()
                .filter(|grid| grid.0.iter().filter(|cell| **cell == symbol).count() == count)
                .count() as f64;
            let expected = GRIDS as f64 * chance / law.iter().sum::<f64>();
            assert!(
                (seen - expected).abs() < 4.0 * expected.sqrt(),
                "{count} {symbol:?}: {seen}, not {expected}"
            );
        }
    }
}

#[test]
fn the_draw_walks_the_best_prize_first_and_free_spins_before_base() {
    let manifest = manifest(100, true);
    let at = |index| {
        let Ticket { win_tenths, free_spins } = Remaining::whole(&manifest).take(&manifest, index);
        (win_tenths, free_spins)
    };
    assert_eq!(
        [0, 1, 15, 16, 17, 18, 27_223, 27_224].map(at),
        [
            (10_000, true),
            (8000, true),
            (2500, true),
            (2500, false),
            (2500, false),
            (1500, true),
            (10, false),
            (0, false)
        ]
    );
}

#[test]
fn a_manifest_that_misses_the_rtp_or_cannot_be_built_is_refused() {
    let with = |tickets, prizes: &[(u32, u32)], small| {
        let prizes = prizes
            .iter()
            .map(|&(win_tenths, count)| Prize { win_tenths, free_spins: false, count })
            .collect();
        Manifest { tickets, prizes, ..manifest(100, true) }
            .checked(small)
            .map(drop)
            .map_err(|refusal| refusal.code)
    };
    assert!(manifest(100, false).checked(false).is_ok());
    assert_eq!(with(100, &[(20, 47)], true), Ok(()));
    assert_eq!(with(100, &[(20, 47)], false), Err(Code::InvalidField));
    assert_eq!(with(100, &[(20, 46)], true), Err(WRONG_RTP));
    assert_eq!(with(100, &[(20, 46), (1, 20)], true), Err(UNPAYABLE_TICKET));
    assert_eq!(with(100, &[(5, 100), (44, 10)], true), Err(Code::InvalidField));
    assert_eq!(with(10_000, &[(47_000, 2)], true), Err(Code::InvalidField));
}
