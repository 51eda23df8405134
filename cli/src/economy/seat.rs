//! One simulated player, whose rows are in memory and whose rules are the real ones.

use std::{collections::BTreeSet, time::Duration};

use anyhow::bail;
use forja_core::{
    account,
    content::{Content, History},
    decision::{Decision, decide},
    draft::{Circumstances, Draft, Request, SeedPair},
    game::Game,
    gate::Policy,
    holdings::Holdings,
    ids::{EntryId, Fingerprint, PlayerId, Sha256Hash},
    ledger::{Actor, Asset, Entry, Facts},
    money::Money,
    need::Stop,
    parts::Board,
    player::{Player, PlayerRecord, Role, SealedSeed},
    roll::ServerSeed,
    time::Timestamp,
};
use mechanic_idle::{camp::Camp, content::IdleContent};

pub struct Seat<'a> {
    game: &'static Game,
    pub content: &'a Content,
    pub holdings: Holdings,
    pub entries: Vec<Entry>,
    now: Timestamp,
}

fn seed(player: PlayerId, nonce: u64) -> (ServerSeed, SealedSeed) {
    let seed = ServerSeed(Sha256Hash::of(format!("{player}:{nonce}")).0);
    let sealed = SealedSeed { hash: seed.hash(), epoch: 1, ciphertext: Vec::new() };
    (seed, sealed)
}

impl<'a> Seat<'a> {
    pub fn new(
        game: &'static Game,
        content: &'a Content,
        name: &str,
        now: Timestamp,
    ) -> anyhow::Result<Self> {
        let id = PlayerId::from(&Sha256Hash::of(name));
        let holdings = Holdings::of(Player::new(id, Role::Player, seed(id, 0).1));
        let mut seat = Self { game, content, holdings, entries: Vec::new(), now };
        seat.act(|draft| account::register(draft, game))?;
        Ok(seat)
    }

    pub fn wait(&mut self, time: Duration) {
        self.now = self.now.plus(time);
    }

    /// What a rule would do. `None` is a refusal.
    pub fn consider<T>(
        &mut self,
        rule: impl Fn(&mut Draft<'_>) -> Result<Facts<T>, Stop>,
    ) -> anyhow::Result<Option<Decision>> {
        let PlayerRecord { id, sequence, .. } = *self.holdings.player;
        let nonce = self.holdings.player.seeds.nonce;
        let seeds = SeedPair { current: seed(id, nonce).0, next: seed(id, nonce + 1).1 };
        let entry_id = EntryId::from(&Sha256Hash::of(format!("entry {id}:{sequence}")));
        let circumstances = Circumstances {
            // Not the player, whose writes a minute are limited.
            request: Request {
                entry_id,
                fingerprint: Fingerprint([0; 16]),
                actor: Actor::System,
                player: id,
            },
            now: self.now,
            content: self.content,
            content_revision: 1,
            history: History::default(),
            mandate: None,
            policy: Policy { switches: self.game.first_switches(false), require_limits: false },
            board: &Board::default(),
            seeds: Some(&seeds),
        };
        loop {
            match decide(self.game, &self.holdings, circumstances, |draft| {
                rule(draft).map(Facts::untyped)
            }) {
                Ok(decision) => return Ok(Some(decision)),
                Err(Stop::Refused(_)) => return Ok(None),
                // Everything that exists is in memory, so what a rule still needs has no row.
                Err(Stop::Needs(needs)) if needs.iter().all(|need| need.key(id).is_some()) => needs
                    .iter()
                    .try_for_each(|need| self.game.load(&mut self.holdings, need, None))?,
                Err(stop) => bail!("a rule broke: {stop:?}"),
            }
        }
    }

    pub fn accept(&mut self, decision: Decision) {
        self.holdings = decision.holdings;
        self.holdings.mailbox.retain(|_, delivery| delivery.is_some());
        self.entries.push(decision.entry);
    }

    /// Says whether the rule allowed it.
    pub fn act<T>(
        &mut self,
        rule: impl Fn(&mut Draft<'_>) -> Result<Facts<T>, Stop>,
    ) -> anyhow::Result<bool> {
        Ok(self.consider(rule)?.map(|decision| self.accept(decision)).is_some())
    }

    pub fn camp(&self) -> Camp {
        Camp::held(&self.holdings).cloned().unwrap_or_default()
    }

    pub fn stages_cleared(&self) -> u64 {
        self.camp().cleared.values().map(BTreeSet::len).sum::<usize>() as u64
    }

    pub fn top_level(&self) -> u64 {
        self.camp()
            .heroes
            .iter()
            .map(|hero| hero.level(IdleContent::of(self.content)).into())
            .max()
            .unwrap_or(0)
    }

    pub fn cents_held(&self) -> u64 {
        let (rules, item) = (&self.content.rules, |id| self.content.catalog.item(id).ok());
        let worn = Vec::from_iter(self.holdings.own.goods());
        let copies =
            self.holdings.copies().chain(worn.iter().filter_map(Asset::as_copy)).filter_map(
                |copy| Some(rules.value_cents(item(&copy.item_id)?, copy.quality_index)),
            );
        let stacks = self
            .holdings
            .pouch
            .iter()
            .flat_map(|pouch| &pouch.stacks)
            .filter_map(|(id, quantity)| Some(item(id)?.value_cents.times(*quantity)));
        copies.chain(stacks).map(Money::units).sum()
    }
}
