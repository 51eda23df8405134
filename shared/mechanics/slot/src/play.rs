//! A spin: bet, ticket, grids and win, in one decision.

use forja_core::{
    draft::Draft,
    ids::Sha256Hash,
    ledger::Facts,
    money::{Cents, Currency, Money},
    need::Stop,
    refusal::{Code, Refusal},
    roll::{Draws, RollRecord, SeedChoice, Stream},
};
use minicbor::{Decode, Encode};

use super::{
    TOP_PRIZE_TENTHS,
    book::LoggedRound,
    evaluator::evaluate,
    grid::Round,
    lane::{BookId, Lane, Remaining},
    pool::{Manifest, Pool},
};
use crate::{
    OPEN_POOLS, SLOT, SPIN, SPINS_PLAYED,
    lane::LaneId,
    refusals::{BET_NOT_OFFERED, POOL_SOLD_OUT},
    ticket::{Ticket, check_bet, tenths_of},
};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct SpinFacts {
    /// 1, 2, 3... for each player.
    #[n(0)]
    pub number: u64,
    #[n(1)]
    pub bet: Cents,
    #[n(2)]
    pub book: BookId,
    /// 1, 2, 3... in each book.
    #[n(3)]
    pub serial: u32,
    /// Before this round. Nothing may show it until the book has closed.
    #[n(4)]
    pub remaining: Remaining,
    #[n(5)]
    pub index: u32,
    #[n(6)]
    pub ticket: Ticket,
    #[n(7)]
    pub round: Round,
    #[n(8)]
    pub previous_chain: Sha256Hash,
    /// How many lanes the pool sold from, when that was more than its manifest's.
    #[n(9)]
    pub widened_to: Option<u16>,
}

impl SpinFacts {
    pub fn win(&self) -> Cents {
        self.ticket.win(self.bet)
    }

    /// The round as its book's log has it, which is without its player.
    pub fn logged(&self, roll: &RollRecord) -> LoggedRound {
        let mut logged = LoggedRound {
            serial: self.serial,
            server_seed: roll.server_seed.clone(),
            client_seed: roll.client_seed.clone(),
            nonce: roll.nonce,
            index: self.index,
            ticket: self.ticket,
            grids: self.round.clone(),
            chain: self.previous_chain,
            widened_to: self.widened_to,
        };
        logged.chain = logged.link_to(self.previous_chain);
        logged
    }
}

pub fn spin(
    draft: &mut Draft<'_>,
    bet: Cents,
    seeds: &SeedChoice,
) -> Result<Facts<SpinFacts>, Stop> {
    let pool = pool_for(draft, bet)?;
    let manifest = &pool.manifest;
    draft.admit_bet(bet)?;
    draft.debit(bet)?;
    draft.check_could_credit(
        Currency::CreditsCents,
        tenths_of(bet, TOP_PRIZE_TENTHS.into()).units(),
    )?;
    let mut lane = lane_to_sell_from(draft, &pool, seeds)?;

    let mut dice = draft.roll(seeds)?;
    dice.below(manifest.lanes.into());
    let remaining = lane.remaining.clone();
    let (index, ticket) = lane.remaining.draw(manifest, &mut dice);
    let round = build_checked(manifest, ticket, &mut dice.stream())?
        .ok_or_else(|| Stop::Broken("a prize could not be built".to_owned()))?;

    let player = draft.player_mut();
    player.change(SPINS_PLAYED, |spins| *spins += 1);
    player.gate.count_prize(ticket.win(bet));
    let facts = SpinFacts {
        number: player.get(SPINS_PLAYED),
        bet,
        book: lane.book,
        serial: lane.sold(manifest),
        remaining,
        index,
        ticket,
        round,
        previous_chain: lane.chain,
        widened_to: Some(pool.width()).filter(|width| *width != manifest.lanes),
    };
    draft.credit(facts.win())?;
    lane.chain = facts.logged(draft.roll_made()?).chain;
    lane.pace.count_sale(draft.now());
    lane.start_next_book_if_sold_out(manifest);
    draft.put(&lane);
    Ok(SPIN.of(&facts))
}

/// Grids that the evaluator agrees pay `ticket`. `None` if no grids can.
pub fn build_checked(
    manifest: &Manifest,
    ticket: Ticket,
    stream: &mut Stream,
) -> Result<Option<Round>, Stop> {
    let Some(round) = manifest.builder(ticket.win_tenths).build(ticket, stream) else {
        return Ok(None);
    };
    match evaluate(&round, &manifest.paytable, manifest.allow_max_multiplier, |_| ()) {
        Ok(paid) if paid == ticket => Ok(Some(round)),
        // The ticket stays out of the log: its seed is still unused.
        _ => Err(Stop::Broken("the evaluator disagrees with the builder".to_owned())),
    }
}

fn pool_for(draft: &Draft<'_>, bet: Cents) -> Result<Pool, Refusal> {
    if !draft.policy().switches.is_on(SLOT) {
        return Err(Code::GameOff.because("the operator has not switched the slot on"));
    }
    check_bet(bet)?;
    let open = draft.board().get(OPEN_POOLS);
    let on_sale = open.iter().filter(|pool| pool.manifest.closes_at > draft.now());
    on_sale.clone().find(|pool| pool.manifest.bet_cents == bet).cloned().ok_or_else(|| {
        let bets: Vec<_> = on_sale.map(|pool| pool.manifest.bet_cents.to_string()).collect();
        let others = if bets.is_empty() { "none".to_owned() } else { bets.join(", ") };
        BET_NOT_OFFERED
            .because(format!("betCents: no open pool sells {bet}; the bets on sale are {others}"))
    })
}

/// The first draw, among as many lanes as the pool now has. If that lane is finished, the spin goes
/// where it would have gone had the pool not widened.
fn lane_to_sell_from(draft: &Draft<'_>, pool: &Pool, seeds: &SeedChoice) -> Result<Lane, Stop> {
    let among = |lanes: u16| Ok::<_, Stop>(draft.foresee_roll(seeds)?.below(lanes.into()) as u16);
    let drawn = among(pool.width())?;
    let lane = draft.find(LaneId(pool.id, drawn))?.unwrap_or_else(|| Lane::fresh(pool, drawn));
    if lane.is_finished(&pool.manifest) {
        return first_unfinished_lane(draft, pool, among(pool.manifest.lanes)?);
    }
    Ok(lane)
}

/// Among the manifest's own lanes. Refuses only when all of them are finished, whichever was drawn.
fn first_unfinished_lane(draft: &Draft<'_>, pool: &Pool, drawn: u16) -> Result<Lane, Stop> {
    let manifest = &pool.manifest;
    let (numbers, id) = ((drawn..manifest.lanes).chain(0..drawn), |number| LaneId(pool.id, number));
    for number in numbers.clone() {
        let lane = draft.find(id(number))?.unwrap_or_else(|| Lane::fresh(pool, number));
        if !lane.is_finished(manifest) {
            return Ok(lane);
        }
        draft.require::<Lane>(numbers.clone().map(id))?;
    }
    let detail = format!("the pool for bets of {} has no tickets left", manifest.bet_cents);
    Err(POOL_SOLD_OUT.because(detail).into())
}
