//! A decision in the making. Rules change value only through a [`Draft`], whose methods alter the
//! holdings and write the matching ledger movement together.

mod bound;
mod counterparty;
mod goods;
mod heroes;
mod slot;
mod stacks;
mod trade;
mod wallet;

use std::collections::BTreeSet;

pub(crate) use self::stacks::First;
use crate::{
    content::{Content, History},
    event::Event,
    gate::{Gate, Policy},
    ids::{
        BuyOrderId, CashOutId, EntryId, Fingerprint, HeroId, ListingId, OrderId, PlayerId, PoolId,
        RentalId, Sha256Hash,
    },
    inventory::{DeliveryId, Holdings, Place},
    ledger::{Account, Actor, Asset, Entry, Facts, Movement, Tally},
    market::{link, order::Order},
    money::Cents,
    player::{Player, Role, SealedSeed, WRITES_PER_MINUTE},
    refusal::{Code, Refusal},
    roll::{Dice, RollRecord, SeedChoice, ServerSeed},
    slot::pool::Pool,
    staff::act::{Mandate, Stakes},
    switches,
    time::Timestamp,
};

/// Something that a rule reads and that has to be fetched first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Container(Place),
    Pouch,
    Delivery(DeliveryId),
    Seeds,
    CatalogChunk(usize),
    Listing(ListingId),
    Order(OrderId),
    Counterparty(PlayerId),
    Lane(PoolId, u16),
    CashOut(CashOutId),
    CounterpartysPouch(PlayerId),
    Camp,
    Gear(HeroId),
    BuyOrder(BuyOrderId),
    Rental(RentalId),
    Account(PlayerId),
    /// The content that was in force from this time on, which is no older than this revision.
    ContentSince(u64, Timestamp),
    /// A catalog chunk of this earlier revision.
    PastChunk(u64, usize),
}

impl Need {
    pub const BAG: Self = Self::Container(Place::Bag);

    /// All that a change to an order can read.
    pub fn for_order(order: &Order) -> impl Iterator<Item = Self> + use<> {
        let of_sale = order
            .listing()
            .map(Self::Listing)
            .into_iter()
            .chain(order.seller().map(Self::Counterparty))
            .chain(order.fills.map(Self::BuyOrder));
        [Self::Order(order.id), Self::BAG, Self::Pouch].into_iter().chain(of_sale)
    }
}

/// Why a rule reached no decision.
#[derive(Debug, PartialEq, Eq)]
pub enum Stop {
    Refused(Refusal),
    /// Fetch these and run the rule again. This keeps rules free of I/O without loading a whole
    /// stash or catalog for every action.
    Needs(BTreeSet<Need>),
    /// An invariant does not hold, so nothing may be written.
    Broken(String),
}

impl Stop {
    /// Asks for all that is missing at once, rather than in a round trip each.
    pub(crate) fn unless_none(missing: impl Iterator<Item = Need>) -> Result<(), Self> {
        let missing: BTreeSet<_> = missing.collect();
        if missing.is_empty() { Ok(()) } else { Err(Self::Needs(missing)) }
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Need> for Stop {
    fn from(need: Need) -> Self {
        Self::Needs([need].into())
    }
}

/// Who is asking, and for which player.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub entry_id: EntryId,
    pub fingerprint: Fingerprint,
    pub actor: Actor,
    pub player: PlayerId,
}

/// The player's unused seed, opened, and the one that will follow it.
#[derive(Clone, Debug)]
pub struct SeedPair {
    pub current: ServerSeed,
    pub next: SealedSeed,
}

/// All that a rule may depend on besides the player's holdings.
#[derive(Clone, Copy)]
pub struct Circumstances<'a> {
    pub request: Request,
    pub now: Timestamp,
    pub content: &'a Content,
    pub content_revision: u64,
    pub history: History<'a>,
    /// Set for a staff act.
    pub mandate: Option<&'a Mandate>,
    pub policy: Policy,
    pub open_pools: &'a [Pool],
    pub seeds: Option<&'a SeedPair>,
}

/// What to commit: the holdings as they will be, and the entry that explains the difference.
#[derive(Debug)]
pub struct Decision {
    pub holdings: Holdings,
    pub entry: Entry,
    /// The counterparty's, if their row changed.
    pub counter_entry: Option<Entry>,
    /// What a staff act declared that it is worth.
    pub worth: Cents,
}

/// Runs `rule` on a copy of `before`, and checks that its movements explain all it changed.
pub fn decide(
    before: &Holdings,
    circumstances: Circumstances<'_>,
    rule: impl FnOnce(&mut Draft<'_>) -> Result<Facts, Stop>,
) -> Result<Decision, Stop> {
    let Circumstances { request, now, content, .. } = circumstances;
    if let Some(mandate) = circumstances.mandate {
        mandate.check_entitled(before)?;
    } else if matches!(request.actor, Actor::Staff(_)) {
        return Err(Stop::Broken("a staff act came without a mandate".to_owned()));
    }
    let mut holdings = before.clone();
    let player = &mut holdings.player;
    player.sequence += 1;
    player.content_revision = circumstances.content_revision;
    player.gate = player.gate.at(now);
    if request.actor.id() == Some(player.id) {
        player.write_rate.count(now, WRITES_PER_MINUTE, "writes")?;
    }

    let mut draft = Draft::of(holdings, circumstances);
    let facts = rule(&mut draft).map_err(|stop| match stop {
        // Such a refusal could depend on the result, and so tell it without using the seed.
        Stop::Refused(refusal) if draft.roll.is_some() => {
            Stop::Broken(format!("a rule refused with {} after its roll", refusal.code.as_str()))
        }
        stop => stop,
    })?;
    if matches!(request.actor, Actor::Player(_)) {
        if before.player.role == Role::Player && !before.player.id.is_for_a_trial() {
            circumstances.policy.switches.check(&facts)?;
        }
        if before.player.gate.banned && switches::is_play(&facts) {
            return Err(Code::Banned.because("this account is banned").into());
        }
    }
    let Draft { mut holdings, movements, counter_movements, roll, mut events, stakes, .. } = draft;
    if let Some(mandate) = circumstances.mandate {
        mandate.count(&stakes, &mut holdings, circumstances.policy.switches, now)?;
    }
    events.extend(link::shop_event(&before.player, &holdings.player));
    check_balanced(before, &holdings, &movements, &counter_movements)?;
    let entry = Entry {
        id: request.entry_id,
        transaction: request.entry_id,
        player: holdings.player.id,
        sequence: holdings.player.sequence,
        at: now,
        actor: request.actor,
        request: request.fingerprint,
        content_version: content.version,
        movements,
        facts,
        roll,
        events,
    };
    let changed = holdings.trade.counterparty.as_mut().filter(|after| {
        Some(&**after) != before.trade.counterparty.as_ref() || !counter_movements.is_empty()
    });
    let counter_entry = changed.map(|other| &mut other.player).map(|counterparty| {
        counterparty.sequence += 1;
        let id = EntryId::from(&Sha256Hash::of(format!("counterparty:{}", entry.id)));
        let (player, sequence) = (counterparty.id, counterparty.sequence);
        Entry {
            id,
            player,
            sequence,
            movements: counter_movements,
            roll: None,
            events: Vec::new(),
            ..entry.clone()
        }
    });
    Ok(Decision { holdings, entry, counter_entry, worth: stakes.worth })
}

/// Runs `rule` on a copy of `holdings` only for its answer.
pub fn foresee<T>(
    holdings: &Holdings,
    circumstances: Circumstances<'_>,
    rule: impl FnOnce(&mut Draft<'_>) -> Result<T, Stop>,
) -> Result<T, Stop> {
    rule(&mut Draft::of(holdings.clone(), circumstances))
}

fn check_balanced(
    before: &Holdings,
    after: &Holdings,
    own: &[Movement],
    others: &[Movement],
) -> Result<(), Stop> {
    let differences =
        |account, tally: fn(&Holdings) -> Tally, movements: &mut dyn Iterator<Item = &Movement>| {
            let mut due = tally(before);
            movements.for_each(|movement| due.apply(account, movement));
            due.differences(tally(after))
        };
    let of_counterparty = |holdings: &Holdings| {
        holdings.trade.counterparty.as_deref().map(Tally::of).unwrap_or_default()
    };
    let problems = [
        differences(Account::Player, Tally::of, &mut own.iter()),
        differences(Account::Player, of_counterparty, &mut others.iter()),
        differences(Account::Escrow, Tally::of_escrow, &mut own.iter().chain(others)),
    ]
    .concat();
    if problems.is_empty() {
        return Ok(());
    }
    Err(Stop::Broken(format!("a rule left the ledger: {}", problems.join("; "))))
}

pub struct Draft<'a> {
    circumstances: Circumstances<'a>,
    holdings: Holdings,
    movements: Vec<Movement>,
    counter_movements: Vec<Movement>,
    roll: Option<RollRecord>,
    events: Vec<Event>,
    stakes: Stakes,
}

impl<'a> Draft<'a> {
    fn of(holdings: Holdings, circumstances: Circumstances<'a>) -> Self {
        Self {
            circumstances,
            holdings,
            movements: Vec::new(),
            counter_movements: Vec::new(),
            roll: None,
            events: Vec::new(),
            stakes: Stakes::default(),
        }
    }
    pub fn now(&self) -> Timestamp {
        self.circumstances.now
    }

    pub fn content(&self) -> &'a Content {
        self.circumstances.content
    }

    pub fn entry_id(&self) -> EntryId {
        self.circumstances.request.entry_id
    }

    pub fn actor(&self) -> Actor {
        self.circumstances.request.actor
    }

    pub fn policy(&self) -> Policy {
        self.circumstances.policy
    }

    pub fn player(&self) -> &Player {
        &self.holdings.player
    }

    pub(crate) fn player_mut(&mut self) -> &mut Player {
        &mut self.holdings.player
    }

    fn record(&mut self, from: Account, to: Account, asset: Asset) {
        self.movements.push(Movement { from, to, asset, bound: 0 });
    }

    /// For a staff act that moves value. Past the day's limits it needs a second person.
    pub fn declare_worth(&mut self, worth: Cents) {
        self.stakes.worth = self.stakes.worth.saturating_add(worth);
    }

    /// For a staff act that needs a second person whatever it is worth.
    pub fn demand_second_person(&mut self, why: impl Into<String>) {
        self.stakes.never_alone = Some(why.into());
    }

    pub(crate) fn content_revision(&self) -> u64 {
        self.circumstances.content_revision
    }

    pub(crate) fn history(&self) -> History<'a> {
        self.circumstances.history
    }

    /// Passes a bet through the gate, counting its whole stake against the loss limit.
    pub fn admit_bet(&mut self, stake: Cents) -> Result<(), Refusal> {
        self.player().standing.check_clear()?;
        self.player_mut().gate = self.gate_after(stake)?;
        Ok(())
    }

    /// For a roll whose odds are whole tables, which the player was quoted from `expected`.
    pub fn check_content_is(&self, expected: Option<Sha256Hash>) -> Result<(), Refusal> {
        let version = self.content().version;
        if expected.is_some_and(|expected| expected != version) {
            return Err(
                Code::OddsChanged.because(format!("expectedContentVersion: it is now {version}"))
            );
        }
        Ok(())
    }

    pub(crate) fn check_email_confirmed(&self) -> Result<(), Refusal> {
        if self.policy().switches.require_confirmed_email && !self.player().email_confirmed {
            return Err(Code::EmailNotConfirmed.because("confirm your e-mail address first"));
        }
        Ok(())
    }

    /// Credits are sold only to someone who could bet a centavo of them.
    pub fn check_may_buy_credits(&self) -> Result<(), Refusal> {
        if !self.policy().switches.credit_sales {
            return Err(
                Code::GameOff.because("the operator has not switched the sale of credits on")
            );
        }
        self.gate_after(Cents::new(1)).map(drop)
    }

    fn gate_after(&self, stake: Cents) -> Result<Gate, Refusal> {
        if self.player().role != Role::Player {
            return Err(Code::StaffCannotPlay.because("staff accounts cannot bet"));
        }
        let mut gate = self.player().gate.clone();
        gate.admit(stake, self.policy(), self.now())?;
        Ok(gate)
    }

    /// Uses up the player's seed. Make every check first: a rule may not refuse after this.
    pub fn roll(&mut self, choice: &SeedChoice) -> Result<Dice, Stop> {
        let (record, next) = self.next_roll(choice)?;
        let seeds = &mut self.holdings.player.seeds;
        seeds.unused = next.clone();
        seeds.nonce += 1;
        seeds.last_client_seed = Some(Fingerprint::of(record.client_seed.as_str()));
        Ok(self.roll.insert(record).dice())
    }

    /// The dice that [`Draft::roll`] will give, for finding which row to read. No refusal may
    /// depend on them.
    pub(crate) fn foresee_roll(&self, choice: &SeedChoice) -> Result<Dice, Stop> {
        Ok(self.next_roll(choice)?.0.dice())
    }

    pub(crate) fn roll_made(&self) -> Result<&RollRecord, Stop> {
        self.roll.as_ref().ok_or_else(|| Stop::Broken("no roll has been made".to_owned()))
    }

    fn next_roll(&self, choice: &SeedChoice) -> Result<(RollRecord, &'a SealedSeed), Stop> {
        let (pair, seeds) = (self.circumstances.seeds.ok_or(Need::Seeds)?, &self.player().seeds);
        if pair.current.hash() != seeds.unused.hash {
            return Err(Stop::Broken("the opened seed is not the one committed to".to_owned()));
        }
        if choice.expected_hash.is_some_and(|expected| expected != seeds.unused.hash) {
            let detail = format!("expectedServerSeedHash: the next is {}", seeds.unused.hash);
            return Err(Code::ServerSeedChanged.because(detail).into());
        }
        let client_seed = choice.client_seed.as_ref().unwrap_or(&seeds.stored_client_seed);
        let record = RollRecord {
            server_seed: pair.current.clone(),
            client_seed: client_seed.clone(),
            nonce: seeds.nonce,
            fresh_client_seed: choice.expected_hash.is_some()
                && *client_seed != seeds.stored_client_seed
                && Some(Fingerprint::of(client_seed.as_str())) != seeds.last_client_seed,
            next_server_seed_hash: pair.next.hash,
        };
        Ok((record, &pair.next))
    }
}
