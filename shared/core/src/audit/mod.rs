//! Checking what players hold against the ledger, and the ledger against itself.

mod rows;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub use self::rows::check_rows;
use crate::{
    content::{InventoryRules, Rules},
    game::Game,
    holdings::Holdings,
    ids::{CopyId, EntryId, Sha256Hash},
    inventory::Place,
    kinds::{IMPORT, REGISTRATION, SEED_RENEWAL},
    ledger::{Account, Entry},
    need::Stop,
    row::Rows,
    tally::Tally,
};

pub struct Auditor {
    game: &'static Game,
    /// The rules of every content version that an entry names.
    rules: BTreeMap<Sha256Hash, Arc<Rules>>,
    sizes: InventoryRules,
    minted: BTreeMap<CopyId, EntryId>,
    revealed: BTreeMap<Sha256Hash, EntryId>,
}

impl Auditor {
    pub fn new(
        game: &'static Game,
        rules: BTreeMap<Sha256Hash, Arc<Rules>>,
        sizes: InventoryRules,
    ) -> Self {
        Self { game, rules, sizes, minted: BTreeMap::new(), revealed: BTreeMap::new() }
    }

    /// Everything wrong with one player, given all their rows and their entries in order.
    pub fn check(&mut self, holdings: &Holdings, entries: &[Entry]) -> Vec<String> {
        let mut problems = check_sequence(holdings, entries);
        let mut due = Tally::default();
        for entry in entries {
            entry.movements.iter().for_each(|movement| due.apply(Account::Player, movement));

            let found = self.check_entry(entry).into_iter();
            problems.extend(found.map(|problem| format!("entry {}: {problem}", entry.id)));
        }
        problems.extend(due.differences(Tally::of(holdings)));
        problems.extend(check_seed_chain(holdings, entries));
        problems.extend(self.check_containers(holdings));
        problems.extend(
            self.game
                .mechanics()
                .iter()
                .flat_map(|mechanic| mechanic.audit_player(holdings, entries)),
        );
        problems.iter().map(|problem| format!("player {}: {problem}", holdings.player.id)).collect()
    }

    fn check_entry(&mut self, entry: &Entry) -> Vec<String> {
        let mut problems = Vec::new();
        for copy in entry.copies_moved(Account::Mint, Account::Player) {
            if let Some(other) = self.minted.insert(copy.id, entry.id) {
                problems.push(format!("mints copy {}, as entry {other} does", copy.id));
            }
        }
        let ids =
            |from, to| entry.copies_moved(from, to).map(|copy| copy.id).collect::<BTreeSet<_>>();
        if ids(Account::Player, Account::Bench) != ids(Account::Bench, Account::Player) {
            problems.push("the bench does not give back the copies that it takes".to_owned());
        }
        if let Some(roll) = &entry.roll
            && let Some(other) = self.revealed.insert(roll.server_seed.hash(), entry.id)
        {
            problems.push(format!("uses the server seed that entry {other} revealed"));
        }
        match self.rules.get(&entry.content_version) {
            Some(rules) => problems.extend(self.check_outcome(entry, rules)),
            None => problems
                .push(format!("its content version {} is unreadable", entry.content_version)),
        }

        problems
    }

    fn check_outcome(&self, entry: &Entry, rules: &Rules) -> Vec<String> {
        let Ok(mechanic) = self.game.mechanic_of(&entry.facts) else {
            return vec!["no mechanic of this game can read its facts".to_owned()];
        };
        let is_rolled = self.game.kind_of(&entry.facts).is_rolled;
        let mut problems = match self.game.prove(entry, rules, &Rows::default()) {
            Ok(Some(proof)) => self.game.recompute(&proof).1.0,
            // Its mechanic checks it together with the rows that it needs.
            Err(Stop::Needs(_)) => Vec::new(),
            _ => Vec::from_iter(is_rolled.then(|| "its roll has no proof".to_owned())),
        };
        if is_rolled != entry.roll.is_some() || !mechanic.audit(entry, rules) {
            problems.push("its movements are not what its roll decided".to_owned());
        }
        problems
    }

    fn check_containers(&self, holdings: &Holdings) -> Vec<String> {
        let mut problems = Vec::new();
        for (place, container) in &holdings.containers {
            if container.copies.len() > self.sizes.slots(*place) {
                problems.push(format!("{place} is overfull"));
            }
            if matches!(place, Place::Tab(tab) if *tab > holdings.player.stash_tabs) {
                problems.push(format!("{place} was never bought"));
            }
        }
        if holdings.pouch.as_ref().is_some_and(|pouch| pouch.stacks.len() > self.sizes.pouch_kinds)
        {
            problems.push("the pouch is overfull".to_owned());
        }

        if holdings.deliveries().count() as u64 != holdings.player.mailbox_count {
            problems.push("the mailbox count differs from the deliveries".to_owned());
        }
        problems
    }
}

fn check_sequence(holdings: &Holdings, entries: &[Entry]) -> Vec<String> {
    let last = holdings.player.sequence;
    let numbers = entries.iter().map(|entry| entry.sequence);
    if numbers.clone().eq(1..=last) {
        return Vec::new();
    }
    let unbroken = numbers.zip(1..).take_while(|(found, due)| found == due).count();
    vec![format!("the entries should number 1 to {last}, and break off after {unbroken}")]
}

/// Each revealed seed must be the one that the entry before it committed to.
fn check_seed_chain(holdings: &Holdings, entries: &[Entry]) -> Vec<String> {
    let (mut problems, mut committed, mut nonce) = (Vec::new(), None, 0);
    for entry in entries {
        committed = [REGISTRATION, IMPORT, SEED_RENEWAL]
            .iter()
            .find_map(|kind| kind.read(&entry.facts))
            .or(committed);
        if let Some(roll) = &entry.roll {
            if (Some(roll.server_seed.hash()), roll.nonce) != (committed, nonce) {
                problems.push(format!("entry {} uses a seed or nonce out of turn", entry.id));
            }
            (committed, nonce) = (Some(roll.next_server_seed_hash), roll.nonce + 1);
        }
    }
    let seeds = &holdings.player.seeds;
    if (Some(seeds.unused.hash), seeds.nonce) != (committed, nonce) {
        problems.push("the unused seed is not the one last committed to".to_owned());
    }
    problems
}
