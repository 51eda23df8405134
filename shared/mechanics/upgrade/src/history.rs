//! Finding a player's upgrades by their numbers.
//!
//! A place in an index costs a write unit, so upgrades share one. Only the last of each **group** is listed,
//! and it names the others. The player's own row names those of the latest group.

use std::{collections::BTreeMap, ops::RangeInclusive};

use forja_core::{ids::EntryId, ledger::Entry};

use crate::play::{UpgradeFacts, UpgradeStats};

/// Each takes 17 bytes of the player's row, which has to stay under 1 KB.
pub(crate) const GROUP_SIZE: usize = 5;

/// The numbers under which the groups of these upgrades are listed.
pub fn listed_under(numbers: &RangeInclusive<u64>) -> RangeInclusive<u64> {
    if numbers.is_empty() {
        return numbers.clone();
    }
    *numbers.start()..=numbers.end() + GROUP_SIZE as u64 - 1
}

/// The entries of the upgrades with these numbers. `listed` is what [`listed_under`] found.
pub fn entries_of(
    numbers: &RangeInclusive<u64>,
    listed: &[(Entry, UpgradeFacts)],
    stats: &UpgradeStats,
) -> Vec<EntryId> {
    let mut ids = BTreeMap::new();
    let mut add = |last: u64, group: &[EntryId]| {
        ids.extend((1..=last).rev().zip(group.iter().rev().copied()));
    };
    for (entry, upgrade) in listed {
        add(upgrade.number, &[&upgrade.rest_of_group[..], &[entry.id]].concat());
    }
    add(stats.total, &stats.latest_group);
    let wanted = ids.into_iter().filter(|(number, _)| numbers.contains(number));
    wanted.map(|(_, id)| id).collect()
}
