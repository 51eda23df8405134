//! Checking lanes against the rounds that they have sold.

use std::collections::BTreeMap;

use forja_core::{
    key::Key,
    ledger::Entry,
    roll::RollRecord,
    row::{Row, Rows},
    time::Timestamp,
};

use crate::{
    SPIN,
    lane::{Lane, LaneId},
    play::SpinFacts,
    pool::Pool,
};

pub(crate) fn check_lanes(rows: &Rows, entries: &[&Entry]) -> Vec<(Key, String)> {
    let mut sold = BTreeMap::from_iter(rows.all::<Lane>().map(|lane| (lane.id(), Vec::new())));
    for entry in entries {
        let Some((spin, roll)) = SPIN.read(&entry.facts).zip(entry.roll.as_ref()) else { continue };
        let lane = LaneId(spin.book.pool_id, spin.book.lane);
        sold.entry(lane).or_default().push((spin, roll, entry.at));
    }
    let check = |(id @ LaneId(pool_id, number), spins)| {
        let Ok(pool) = rows.get(pool_id) else {
            return Some((Key::of::<Pool>(pool_id), format!("there is no pool {pool_id}")));
        };
        let problem = replay(&pool, number, spins, rows.get(id).ok()).err()?;
        Some((Key::of::<Lane>(id), format!("lane {number} of pool {pool_id}: {problem}")))
    };
    sold.into_iter().filter_map(check).collect()
}

/// Sells every round of the lane again, which has to leave it as its row is.
fn replay(
    pool: &Pool,
    number: u16,
    mut spins: Vec<(SpinFacts, &RollRecord, Timestamp)>,
    row: Option<Lane>,
) -> Result<(), String> {
    spins.sort_by_key(|(spin, ..)| (spin.book, spin.serial));
    let mut lane = Lane::fresh(pool, number);
    for (spin, roll, at) in spins {
        if (spin.book, &spin.remaining, spin.bet)
            != (lane.book, &lane.remaining, pool.manifest.bet_cents)
        {
            return Err(format!("round {} of book {} is out of turn", spin.serial, spin.book.book));
        }
        if !pool.was_as_wide_as(spin.widened_to.unwrap_or(pool.manifest.lanes), at) {
            return Err(format!(
                "round {} was drawn at a width that the pool had not",
                spin.serial
            ));
        }
        spin.logged(roll).replay(&pool.manifest, &mut lane)?;
        lane.start_next_book_if_sold_out(&pool.manifest);
    }
    let agrees = row.is_some_and(|row| row == Lane { closed: row.closed, pace: row.pace, ..lane });
    if agrees { Ok(()) } else { Err("its row is not what its rounds leave".to_owned()) }
}
