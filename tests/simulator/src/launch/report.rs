//! The figures of a launch, scaled to ten times its players.

use std::{collections::BTreeMap, time::Duration};

use super::{
    PLAYERS,
    gauge::{Readings, Units},
};
use crate::tally::{DONE, NOT_DONE, Tally};

const SCALE: f64 = 10.0;
/// Half of what DynamoDB gives one partition in a second.
const MOST: Units = Units { read: 1500.0, written: 500.0 };
const FAMILIES_SHOWN: usize = 12;

fn verdict(holds: bool) -> &'static str {
    if holds { "" } else { "  MISSED" }
}

/// Says how many tickets were sold.
fn print_lanes(readings: &Readings, seconds: f64) -> u64 {
    let lanes = || readings.lanes.values();
    let (sold, collided) =
        lanes().fold((0, 0), |sum, lane| (sum.0 + lane.sold, sum.1 + lane.collided));
    println!(
        "  {:.0} spins a second on {} lanes, with {:.1} collisions in 100; the worst lane had {:.1} a second",
        sold as f64 / seconds,
        lanes().len(),
        100.0 * collided as f64 / sold as f64,
        lanes().map(|lane| lane.collided).max().unwrap_or(0) as f64 / seconds,
    );
    sold
}

/// Every partition is scaled as if the players to come would all share it.
fn print_partitions(readings: &Readings, each_second: f64) -> bool {
    let mut hottest = BTreeMap::<&str, Units>::new();
    for (partition, units) in &readings.partitions {
        let most = hottest.entry(partition.split('#').next().unwrap()).or_default();
        most.read = most.read.max(units.read * each_second);
        most.written = most.written.max(units.written * each_second);
    }
    let load = |units: &Units| (units.read / MOST.read).max(units.written / MOST.written);
    let mut hottest = Vec::from_iter(hottest);
    hottest.sort_by(|a, b| load(&b.1).total_cmp(&load(&a.1)));
    println!(
        "  The hottest partition of each family, in units a second (at most {} read, {} written)",
        MOST.read, MOST.written
    );
    for (family, units) in hottest.iter().take(FAMILIES_SHOWN) {
        println!(
            "    {family:<12} {:>7.0} {:>7.0}{}",
            units.read,
            units.written,
            verdict(load(units) <= 1.0)
        );
    }
    hottest.iter().all(|(_, units)| load(units) <= 1.0)
}

pub fn mixed_load(readings: &Readings, tally: &Tally, time: Duration, lanes: u16) -> bool {
    let each_second = SCALE / time.as_secs_f64();
    println!("A minute of {PLAYERS} players. The pool had widened itself to {lanes} lanes");
    print_lanes(readings, time.as_secs_f64());
    println!("Scaled to {} players", PLAYERS as f64 * SCALE);
    for heading in [DONE, NOT_DONE] {
        println!("  {heading}, a second");
        for (name, count) in tally.under(heading) {
            println!("    {name:<20} {:>7.0}", count as f64 * each_second);
        }
    }
    println!("  By function, a second: calls to the table, read units and write units");
    let mut all = Units::default();
    for (function, units) in &readings.functions {
        let [calls, read, written] = [readings.calls[function] as f64, units.read, units.written]
            .map(|sum| sum * each_second);
        println!("    {function:<12} {calls:>7.0} {read:>7.0} {written:>7.0}");
        all = Units { read: all.read + read, written: all.written + written };
    }
    println!("    {:<20} {:>7.0} {:>7.0}", "all", all.read, all.written);
    tally.problems.iter().take(5).for_each(|problem| println!("  {problem}"));
    let lost_a_bet = tally.under(NOT_DONE).any(|(name, _)| name == "spin" || name == "upgrade");
    println!("  Every spin and upgrade went through{}", verdict(!lost_a_bet));
    print_partitions(readings, each_second) && tally.problems.is_empty() && !lost_a_bet
}

pub fn rush(readings: &Readings, seconds: u64) -> bool {
    println!("All {PLAYERS} spin once a second at one bet, for {seconds} seconds");
    let all_sold = print_lanes(readings, seconds as f64) == PLAYERS as u64 * seconds;
    println!("  Every spin went through{}", verdict(all_sold));
    print_partitions(readings, 1.0 / seconds as f64) && all_sold
}
