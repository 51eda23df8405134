//! Checking the rows that players share against the entries that name them.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    game::Game,
    key::Key,
    ledger::{Account, Entry, Movement},
    row::Rows,
    tally::Tally,
};

/// What is wrong, and with which row. `entries` has each player's in order.
pub fn check_rows(game: &Game, rows: &Rows, entries: &[&Entry]) -> Vec<(Key, String)> {
    let mut problems = check_escrow(game, rows, entries);
    problems
        .extend(game.mechanics().iter().flat_map(|mechanic| mechanic.audit_rows(rows, entries)));
    problems
}

/// What has gone into a row's escrow is what has come out and what it holds.
fn check_escrow(game: &Game, rows: &Rows, entries: &[&Entry]) -> Vec<(Key, String)> {
    let (mut problems, mut flows) = (Vec::new(), BTreeMap::<Key, (Tally, Tally)>::new());
    for entry in entries {
        let mechanic = game.mechanic_of(&entry.facts).ok();
        if let Some(key) = mechanic.and_then(|mechanic| mechanic.escrow_row(entry)) {
            flows.entry(key).or_default();
        }
        for Movement { to, asset, .. } in entry
            .movements
            .iter()
            .filter(|movement| [movement.from, movement.to].contains(&Account::Escrow))
        {
            match mechanic.and_then(|mechanic| mechanic.escrow_row_for(entry, asset)) {
                Some(key) => {
                    let (inward, outward) = flows.entry(key).or_default();
                    if *to == Account::Escrow { inward } else { outward }.add(asset);
                }
                None => problems.push((
                    Key::entry(entry.id),
                    format!("entry {} uses escrow, and names no row", entry.id),
                )),
            }
        }
    }
    let holding = rows.present().filter(|(_, row)| row.escrow.is_some()).map(|(key, _)| key);
    for key in BTreeSet::from_iter(holding.chain(flows.keys()).cloned()) {
        let problem = match (rows.0.get(&key).and_then(Option::as_ref), flows.remove(&key)) {
            (Some(row), Some((inward, mut accounted))) => {
                row.escrow.iter().for_each(|held| accounted.add(held));
                if inward.differences(accounted).is_empty() {
                    continue;
                }
                "holds other goods than the ledger says"
            }
            (Some(_), None) => "has goods that the ledger does not account for",
            (None, _) => "is in the ledger, and has no row",
        };
        let name = game.row_kind(&key).map_or("row", |kind| kind.name);
        problems.push((
            key.clone(),
            format!("{name} {} {problem}", key.id::<String>().unwrap_or_default()),
        ));
    }
    problems
}
