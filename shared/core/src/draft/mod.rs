//! A decision in the making. Rules change value only through a [`Draft`], whose methods alter the
//! holdings and write the matching ledger movement together.

mod counterparty;
mod escrow;
mod goods;
mod rows;
mod stacks;
mod taking;
mod wallet;

pub use self::{stacks::First, taking::Reach};
use crate::{
    content::{Content, History},
    gate::{Gate, Policy},
    holdings::Holdings,
    ids::{EntryId, Fingerprint, PlayerId, Sha256Hash},
    ledger::{Account, Actor, Asset, Facts, Movement},
    money::Cents,
    need::{Need, Stop},
    notice::{NOTIFY, Notice},
    parts::{Board, Extended},
    player::{Player, Role, SealedSeed},
    refusal::{Code, Refusal},
    roll::{Dice, RollRecord, SeedChoice, ServerSeed},
    staff::act::{Mandate, Stakes},
    switches::REQUIRE_CONFIRMED_EMAIL,
    time::Timestamp,
};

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
    pub board: &'a Board,
    pub seeds: Option<&'a SeedPair>,
}

pub struct Draft<'a> {
    circumstances: Circumstances<'a>,
    pub(crate) holdings: Holdings,
    pub(crate) movements: Vec<Movement>,
    pub(crate) counter_movements: Vec<Movement>,
    pub(crate) roll: Option<RollRecord>,
    pub(crate) events: Vec<Facts>,
    pub(crate) stakes: Stakes,
    /// The two players have exchanged places.
    is_for_the_counterparty: bool,
}

impl<'a> Draft<'a> {
    pub(crate) fn of(holdings: Holdings, circumstances: Circumstances<'a>) -> Self {
        Self {
            circumstances,
            holdings,
            movements: Vec::new(),
            counter_movements: Vec::new(),
            roll: None,
            events: Vec::new(),
            stakes: Stakes::default(),
            is_for_the_counterparty: false,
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

    pub fn board(&self) -> &'a Board {
        self.circumstances.board
    }

    pub fn player(&self) -> &Player {
        &self.holdings.player
    }

    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.holdings.player
    }

    /// For goods that the caller has itself put into a row or taken out of one. The commit fails unless
    /// the two agree.
    pub fn record(&mut self, from: Account, to: Account, asset: Asset) {
        self.movements.push(Movement { from, to, asset, bound: 0 });
    }

    /// Has something done after the commit.
    pub fn emit<T>(&mut self, event: Facts<T>) {
        self.events.push(event.untyped());
    }

    pub fn notify(&mut self, player: PlayerId, notice: impl Into<Extended<Notice>>) {
        self.emit(NOTIFY.of(&(player, notice.into())));
    }

    /// For a staff act that moves value. Past the day's limits it needs a second person.
    pub fn declare_worth(&mut self, worth: Cents) {
        self.stakes.worth = self.stakes.worth.saturating_add(worth);
    }

    /// For a staff act that needs a second person whatever it is worth.
    pub fn demand_second_person(&mut self, why: impl Into<String>) {
        self.stakes.never_alone = Some(why.into());
    }

    pub fn content_revision(&self) -> u64 {
        self.circumstances.content_revision
    }

    pub fn history(&self) -> History<'a> {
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

    pub fn check_email_confirmed(&self) -> Result<(), Refusal> {
        if self.policy().switches.is_on(REQUIRE_CONFIRMED_EMAIL) && !self.player().email_confirmed {
            return Err(Code::EmailNotConfirmed.because("confirm your e-mail address first"));
        }
        Ok(())
    }

    /// Whether the gate would let a centavo through.
    pub fn check_could_bet(&self) -> Result<(), Refusal> {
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
    pub fn foresee_roll(&self, choice: &SeedChoice) -> Result<Dice, Stop> {
        Ok(self.next_roll(choice)?.0.dice())
    }

    pub fn roll_made(&self) -> Result<&RollRecord, Stop> {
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
