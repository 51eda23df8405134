//! Checking what players hold against the ledger, and the ledger against itself.

mod course;
mod entry;
mod rows;

use std::{collections::BTreeMap, sync::Arc};

use self::course::SeedChain;
pub use self::{course::Course, entry::check_entry, rows::check_rows};
use crate::{
    content::{InventoryRules, Rules},
    game::Game,
    holdings::Holdings,
    ids::{CopyId, EntryId, Sha256Hash},
    inventory::Place,
    ledger::{Account, Entry},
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

            let found = self.check_among_others(entry).into_iter();
            problems.extend(found.map(|problem| format!("entry {}: {problem}", entry.id)));
        }
        problems.extend(due.differences(Tally::of(holdings)));
        let mut seeds = SeedChain::default();
        problems.extend(entries.iter().filter_map(|entry| seeds.follow(entry)));
        problems.extend(seeds.compare(&holdings.player));
        problems.extend(self.check_containers(holdings));
        problems.extend(
            self.game
                .mechanics()
                .iter()
                .flat_map(|mechanic| mechanic.audit_player(holdings, entries)),
        );
        problems.iter().map(|problem| format!("player {}: {problem}", holdings.player.id)).collect()
    }

    fn check_among_others(&mut self, entry: &Entry) -> Vec<String> {
        let mut problems = Vec::new();
        for copy in entry.copies_moved(Account::Mint, Account::Player) {
            if let Some(other) = self.minted.insert(copy.id, entry.id) {
                problems.push(format!("mints copy {}, as entry {other} does", copy.id));
            }
        }

        if let Some(roll) = &entry.roll
            && let Some(other) = self.revealed.insert(roll.server_seed.hash(), entry.id)
        {
            problems.push(format!("uses the server seed that entry {other} revealed"));
        }
        let rules = self.rules.get(&entry.content_version);
        problems.extend(check_entry(self.game, entry, rules.map(Arc::as_ref)));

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
