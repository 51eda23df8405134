//! A decision in the making. Rules change value only through a [`Draft`], whose methods alter the
//! holdings and write the matching ledger movement together.

mod goods;

use std::collections::BTreeSet;

use crate::{
    content::Content,
    gate::Policy,
    ids::{EntryId, Fingerprint, PlayerId},
    inventory::{DeliveryId, Holdings, Place},
    ledger::{Account, Actor, Asset, Entry, Facts, Movement, Tally},
    money::{Cents, MAX_AMOUNT, Money},
    player::{Player, Role, SealedSeed},
    refusal::{Code, Refusal},
    roll::{Dice, RollRecord, SeedChoice, ServerSeed},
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
}

impl Need {
    pub const BAG: Self = Self::Container(Place::Bag);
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
    pub policy: Policy,
    pub seeds: Option<&'a SeedPair>,
}

/// What to commit: the holdings as they will be, and the entry that explains the difference.
#[derive(Debug)]
pub struct Decision {
    pub holdings: Holdings,
    pub entry: Entry,
}

/// Runs `rule` on a copy of `before`, and checks that its movements explain all it changed.
pub fn decide(
    before: &Holdings,
    circumstances: Circumstances<'_>,
    rule: impl FnOnce(&mut Draft<'_>) -> Result<Facts, Stop>,
) -> Result<Decision, Stop> {
    let Circumstances { request, now, content, .. } = circumstances;
    let mut holdings = before.clone();
    let player = &mut holdings.player;
    player.sequence += 1;
    player.gate = player.gate.at(now);
    if request.actor.id() == Some(player.id) {
        player.write_rate.count(now)?;
    }

    let mut draft = Draft { circumstances, holdings, movements: Vec::new(), roll: None };
    let facts = rule(&mut draft).map_err(|stop| match stop {
        // Such a refusal could depend on the result, and so tell it without using the seed.
        Stop::Refused(refusal) if draft.roll.is_some() => {
            Stop::Broken(format!("a rule refused with {} after its roll", refusal.code.as_str()))
        }
        stop => stop,
    })?;
    let Draft { holdings, movements, roll, .. } = draft;

    let mut due = Tally::of(before);
    movements.iter().for_each(|movement| due.apply(movement));
    let problems = due.differences(Tally::of(&holdings));
    if !problems.is_empty() {
        return Err(Stop::Broken(format!("a rule left the ledger: {}", problems.join("; "))));
    }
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
    };
    Ok(Decision { holdings, entry })
}

pub struct Draft<'a> {
    circumstances: Circumstances<'a>,
    holdings: Holdings,
    movements: Vec<Movement>,
    roll: Option<RollRecord>,
}

impl<'a> Draft<'a> {
    pub fn now(&self) -> Timestamp {
        self.circumstances.now
    }

    pub fn content(&self) -> &'a Content {
        self.circumstances.content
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

    pub fn credit<M: Money>(&mut self, amount: M) -> Result<(), Refusal> {
        self.move_money(Account::Mint, Account::Player, amount).ok_or_else(|| {
            Code::BalanceTooLarge.because(format!("{} would pass {MAX_AMOUNT}", M::CURRENCY))
        })
    }

    pub fn debit<M: Money>(&mut self, amount: M) -> Result<(), Refusal> {
        self.move_money(Account::Player, Account::Sink, amount).ok_or_else(|| {
            let (cost, balance) = (amount.units(), self.player().wallet.balance(M::CURRENCY));
            Code::InsufficientFunds
                .because(format!("this costs {cost} {}, and you have {balance}", M::CURRENCY))
        })
    }

    fn move_money<M: Money>(&mut self, from: Account, to: Account, amount: M) -> Option<()> {
        let units = i64::try_from(amount.units()).ok()?;
        if units != 0 {
            let wallet = &mut self.holdings.player.wallet;
            let change = if to == Account::Player { units } else { -units };
            *wallet = wallet.changed_by(M::CURRENCY, change)?;
            self.record(from, to, Asset::Currency(M::CURRENCY, amount.units()));
        }
        Some(())
    }

    fn record(&mut self, from: Account, to: Account, asset: Asset) {
        self.movements.push(Movement { from, to, asset });
    }

    /// Passes a bet through the gate, counting its whole stake against the loss limit.
    pub fn admit_bet(&mut self, stake: Cents) -> Result<(), Refusal> {
        let (policy, now) = (self.policy(), self.now());
        if self.player().role != Role::Player {
            return Err(Code::StaffCannotPlay.because("staff accounts cannot bet"));
        }
        self.player_mut().gate.admit(stake, policy, now)
    }

    /// Uses up the player's seed. Make every check first: a rule may not refuse after this.
    pub fn roll(&mut self, choice: &SeedChoice) -> Result<Dice, Stop> {
        let pair = self.circumstances.seeds.ok_or(Need::Seeds)?;
        let seeds = &mut self.holdings.player.seeds;
        if pair.current.hash() != seeds.unused.hash {
            return Err(Stop::Broken("the opened seed is not the one committed to".to_owned()));
        }
        if choice.expected_hash.is_some_and(|expected| expected != seeds.unused.hash) {
            let detail = format!("expectedServerSeedHash: the next is {}", seeds.unused.hash);
            return Err(Code::ServerSeedChanged.because(detail).into());
        }

        let client_seed = choice.client_seed.as_ref().unwrap_or(&seeds.stored_client_seed);
        let fingerprint = Some(Fingerprint::of(client_seed.as_str()));
        let record = RollRecord {
            server_seed: pair.current.clone(),
            client_seed: client_seed.clone(),
            nonce: seeds.nonce,
            fresh_client_seed: choice.expected_hash.is_some()
                && *client_seed != seeds.stored_client_seed
                && fingerprint != seeds.last_client_seed,
            next_server_seed_hash: pair.next.hash,
        };
        seeds.unused = pair.next.clone();
        seeds.nonce += 1;
        seeds.last_client_seed = fingerprint;

        let dice = Dice::new(&record.server_seed, &record.client_seed, record.nonce);
        self.roll = Some(record);
        Ok(dice)
    }
}
