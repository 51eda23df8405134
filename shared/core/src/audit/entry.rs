//! Checking one entry against itself, and against the rules that it was decided on.

use std::collections::BTreeSet;

use crate::{
    content::Rules,
    game::Game,
    ledger::{Account, Entry},
    need::Stop,
    row::Rows,
};

/// `rules` are those of its content version, if that can be read.
pub fn check_entry(game: &Game, entry: &Entry, rules: Option<&Rules>) -> Vec<String> {
    let mut problems = match rules {
        Some(rules) => check_outcome(game, entry, rules),
        None => vec![format!("its content version {} is unreadable", entry.content_version)],
    };
    let ids = |from, to| BTreeSet::from_iter(entry.copies_moved(from, to).map(|copy| copy.id));
    if ids(Account::Player, Account::Bench) != ids(Account::Bench, Account::Player) {
        problems.push("the bench does not give back the copies that it takes".to_owned());
    }
    problems
}

fn check_outcome(game: &Game, entry: &Entry, rules: &Rules) -> Vec<String> {
    let Ok(mechanic) = game.mechanic_of(&entry.facts) else {
        return vec!["no mechanic of this game can read its facts".to_owned()];
    };
    let is_rolled = game.kind_of(&entry.facts).is_rolled;
    let mut problems = match game.prove(entry, rules, &Rows::default()) {
        Ok(Some(proof)) => game.recompute(&proof).1.0,
        // Its mechanic checks it together with the rows that it needs.
        Err(Stop::Needs(_)) => Vec::new(),
        _ => Vec::from_iter(is_rolled.then(|| "its roll has no proof".to_owned())),
    };
    if is_rolled != entry.roll.is_some() || !mechanic.audit(entry, rules) {
        problems.push("its movements are not what its roll decided".to_owned());
    }
    problems
}
