//! One player at a table: their holdings, their ledger, and the content in force.

pub mod proofs;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use forja_core::{
    account,
    audit::Auditor,
    catalog::Catalog,
    content::{Content, Edition, Rules},
    decision::decide,
    draft::{Circumstances, Draft, Request, SeedPair},
    gate::Policy,
    grant,
    holdings::Holdings,
    ids::{CopyId, EntryId, Fingerprint, PlayerId, Sha256Hash},
    inventory::Place,
    item::{ItemCopy, ItemId},
    ledger::{Actor, Asset, Entry, Facts},
    money::Currency,
    need::Stop,
    parts::Board,
    player::{Player, Role, SealedSeed},
    refusal::{Code, Refusal},
    roll::{SeedChoice, ServerSeed},
    staff::act::Mandate,
    stash,
    stash::Destination,
    switches::Switches,
    time::Timestamp,
};
use forja_game::GAME;
use mechanic_upgrade::{
    UPGRADES, play,
    play::{Bet, Stake},
};
use proptest::test_runner::{Config, RngSeed};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn parse<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

pub fn id(text: &str) -> ItemId {
    text.parse().unwrap()
}

pub fn at(text: &str) -> Timestamp {
    parse(json!(text))
}

pub fn starter() -> Edition {
    Edition::first(GAME.starter_content().unwrap()).unwrap()
}

pub fn content_of(edition: &Edition) -> Content {
    Content {
        version: Sha256Hash::of(json!(edition.rules).to_string()),
        rules: Arc::new(edition.rules.clone()),
        catalog: Catalog::whole(edition.chunks()),
    }
}

fn seed(number: u64) -> ServerSeed {
    ServerSeed(Sha256Hash::of(number.to_be_bytes()).0)
}

pub fn sealed(number: u64) -> SealedSeed {
    SealedSeed { hash: seed(number).hash(), epoch: 1, ciphertext: Vec::new() }
}

pub struct Table {
    pub holdings: Holdings,
    pub entries: Vec<Entry>,
    pub content: Content,
    pub policy: Policy,
    pub now: Timestamp,
    /// Set while a member of staff acts on the player.
    pub mandate: Option<Mandate>,
    /// Those of the other player of a trade.
    pub counter_entries: Vec<Entry>,
    versions: BTreeMap<Sha256Hash, Arc<Rules>>,
}

impl Table {
    /// The starter content, plus upgradable collectibles `r10` to `r500` worth that many reais.
    #[expect(clippy::new_without_default, reason = "it registers a player")]
    pub fn new() -> Self {
        Self::of(PlayerId([7; 16]))
    }

    pub fn of(player: PlayerId) -> Self {
        let mut edition = starter();
        let priced = |reais| json!({ "id": format!("r{reais}"), "name": format!("R${reais}"), "valueCents": reais * 100, "isUpgradable": true });
        edition
            .put_items(&[10, 11, 15, 50, 100, 200, 500].map(|reais: u32| parse(priced(reais))))
            .unwrap();
        let mut holdings = Holdings::of(Player::new(player, Role::Player, sealed(0)));
        holdings
            .containers
            .extend([(Place::Bag, Default::default()), (Place::Tab(1), Default::default())]);
        holdings.pouch = Some(Default::default());
        let switches = Switches::default().with(UPGRADES, true);
        let mut table = Self {
            holdings,
            entries: Vec::new(),
            content: content_of(&edition),
            policy: Policy { switches, require_limits: false },
            now: at("2027-03-10T15:00:00Z"),
            mandate: None,
            counter_entries: Vec::new(),
            versions: BTreeMap::new(),
        };
        table.act(|draft| account::register(draft, &GAME)).unwrap();
        table
    }

    pub fn publish(&mut self, edit: impl FnOnce(&mut Edition)) {
        let before = Edition::of(&self.content).unwrap();
        let mut after = before.clone();
        edit(&mut after);
        after.review(&before).unwrap();
        self.content = content_of(&after);
    }

    pub fn attempt<T>(
        &mut self,
        rule: impl Fn(&mut Draft<'_>) -> Result<Facts<T>, Stop>,
    ) -> Result<Entry, Stop> {
        let player = &self.holdings.player;
        let entry_id =
            EntryId::from(&Sha256Hash::of(format!("entry {} of {}", player.sequence, player.id)));
        let request = Request {
            entry_id,
            fingerprint: Fingerprint([0; 16]),
            actor: self
                .mandate
                .as_ref()
                .map_or(Actor::Player(player.id), |act| Actor::Staff(act.member)),
            player: player.id,
        };
        let seeds =
            SeedPair { current: seed(player.seeds.nonce), next: sealed(player.seeds.nonce + 1) };
        let circumstances = Circumstances {
            history: Default::default(),
            mandate: self.mandate.as_ref(),
            request,
            now: self.now,
            content: &self.content,
            content_revision: 1,
            policy: self.policy,
            board: &Board::default(),
            seeds: Some(&seeds),
        };
        let decision = loop {
            match decide(&GAME, &self.holdings, circumstances, |draft| {
                rule(draft).map(Facts::untyped)
            }) {
                // Everything that exists is in memory, so what a rule still needs has no row.
                Err(Stop::Needs(needs)) => needs.into_iter().for_each(|need| {
                    assert!(need.key(request.player).is_some(), "{need:?} is loaded");
                    GAME.load(&mut self.holdings, &need, None).unwrap();
                }),
                outcome => break outcome?,
            }
        };
        self.holdings = decision.holdings;
        self.entries.push(decision.entry.clone());
        self.counter_entries.extend(decision.counter_entry);
        self.versions.insert(self.content.version, self.content.rules.clone());
        Ok(decision.entry)
    }

    pub fn act<T>(
        &mut self,
        rule: impl Fn(&mut Draft<'_>) -> Result<Facts<T>, Stop>,
    ) -> Result<Entry, Refusal> {
        self.attempt(rule).map_err(|stop| match stop {
            Stop::Refused(refusal) => refusal,
            other => panic!("{other:?}"),
        })
    }

    pub fn grant(&mut self, gift: Value) -> Result<Entry, Refusal> {
        self.act(|draft| grant::grant(draft, &parse(gift.clone())))
    }

    pub fn give_at(&mut self, item: &str, quantity: u32, quality_index: u32) -> Vec<CopyId> {
        let gift = json!({ "items": [{ "itemId": item, "quantity": quantity, "qualityIndex": quality_index }] });
        self.grant(gift)
            .unwrap()
            .received()
            .filter_map(Asset::as_copy)
            .map(|copy| copy.id)
            .collect()
    }

    pub fn give(&mut self, item: &str, quantity: u32) -> Vec<CopyId> {
        self.give_at(item, quantity, 0)
    }

    pub fn bag(&self) -> &[ItemCopy] {
        &self.holdings.containers[&Place::Bag].copies
    }

    pub fn lock(&mut self, copy: CopyId) {
        self.act(|draft| stash::set_locks(draft, &[copy], true)).unwrap();
    }

    pub fn stash(&mut self, copies: &[CopyId]) -> Result<Entry, Refusal> {
        self.act(|draft| stash::move_copies(draft, copies, Destination::Stash(None)))
    }

    pub fn copy(&self, id: CopyId) -> Option<&ItemCopy> {
        self.holdings.copies().find(|copy| copy.id == id)
    }

    pub fn balance(&self, currency: Currency) -> u64 {
        self.holdings.player.wallet.balance(currency)
    }

    pub fn bet(&mut self, stake: Stake, target: &str, seeds: SeedChoice) -> Result<Entry, Refusal> {
        let bet = Bet { stake, target: id(target), expected_threshold: None, seeds };
        self.act(|draft| play::play(draft, &bet))
    }

    /// Gives the player a stake and upgrades it, with a client seed found to win or to lose.
    pub fn upgrade(&mut self, from: &str, to: &str, win: bool) -> Result<Entry, Code> {
        self.give(from, 1);
        let threshold = play::quote(&self.content, &id(from), None, &id(to)).unwrap().threshold;
        let seeds = self.seeds_where(|dice| (play::draw(dice) < threshold) == win);
        self.bet(Stake::Plain(id(from)), to, seeds).map_err(|refusal| refusal.code)
    }

    pub fn seeds_where(&self, wanted: impl Fn(&mut forja_core::roll::Dice) -> bool) -> SeedChoice {
        let nonce = self.holdings.player.seeds.nonce;
        let mut candidates = (0..100_000).map(|n| parse(json!(format!("try {n}"))));
        let client_seed = candidates.find(|candidate| {
            wanted(&mut forja_core::roll::Dice::new(&seed(nonce), candidate, nonce))
        });
        SeedChoice {
            client_seed: Some(client_seed.expect("some seed gives the result")),
            expected_hash: None,
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now = self.now.plus(Duration::from_secs(seconds));
    }

    pub fn audit(&self) -> Vec<String> {
        Auditor::new(&GAME, self.versions.clone(), self.content.rules.inventory)
            .check(&self.holdings, &self.entries)
    }
}

pub fn code(outcome: Result<Entry, Refusal>) -> Code {
    outcome.expect_err("a refusal").code
}
