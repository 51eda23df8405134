//! Exchanges: a cost, weighted outcomes, a limit and dates. That one thing is a shop, a recipe, a daily
//! reward and a gacha.

#![warn(unreachable_pub)]

mod audit;

pub mod content;
pub mod limit;
mod loops;
pub mod play;
mod proof;
pub mod refusals;
pub mod sources;

use forja_core::{
    booking::{Booking, CREDITS_GRANTED, Line},
    content::{Rules, SectionKind},
    ledger::{Entry, Facts, Kind},
    mechanic::{Declaration, Mechanic},
    need::Stop,
    own_row::OwnRowKind,
    proof::{Outcome, ProofKind},
    row::Rows,
    switches::{Feature, Flag, Switch},
};

use crate::{
    content::{Exchange, ExchangeContent},
    limit::Uses,
    play::Exchanged,
    proof::ExchangeProof,
};

/// An exchange with one outcome.
pub const EXCHANGE: Kind<Exchanged> = Kind::new(72, "exchange");
/// One with several, whose cost cannot be had for money.
pub const EXCHANGE_DRAW: Kind<Exchanged> = Kind::new(73, "exchangeDraw").rolled();
/// One that is left to chance, and whose cost can be had for money.
pub const EXCHANGE_BET: Kind<Exchanged> = Kind::new(74, "exchangeBet").rolled();

pub const EXCHANGES: Feature = Feature(11, "exchanges");
pub const PAID_DRAWS: Flag = Flag(
    10,
    "paidDraws",
    "Whether a random exchange can be played if its cost can be had for money.",
);

/// Credits that players paid for exchanges.
const SPENDING: Line = Line(18, "exchangeSpending");

/// What `rules.mechanics` calls it.
pub const EXCHANGE_MECHANIC: &str = "exchanges";

pub struct Exchanges;

const DECLARATION: Declaration = Declaration {
    name: EXCHANGE_MECHANIC,
    kinds: &[&EXCHANGE, &EXCHANGE_DRAW, &EXCHANGE_BET],
    own_rows: &[OwnRowKind::of::<Uses>()],
    content: &[SectionKind::of::<ExchangeContent>()],
    warnings: &[loops::GAINING_LOOP],
    refusals: refusals::ALL,
    features: &[EXCHANGES],
    flags: &[PAID_DRAWS],
    proofs: &[ProofKind::of::<ExchangeProof>()],
    rare_report_lines: &[SPENDING],
    ..Declaration::EMPTY
};

/// What an entry exchanged, and the terms that it was on.
fn terms_of<'a>(entry: &Entry, rules: &'a Rules) -> Option<(Exchanged, &'a Exchange)> {
    let facts =
        [EXCHANGE, EXCHANGE_DRAW, EXCHANGE_BET].iter().find_map(|kind| kind.read(&entry.facts))?;
    let exchange = rules.find_section::<ExchangeContent>()?.get(facts.id)?;
    Some((facts, exchange))
}

impl Mechanic for Exchanges {
    fn declaration(&self) -> &'static Declaration {
        &DECLARATION
    }

    fn switch(&self, facts: &Facts) -> Switch {
        if EXCHANGE_BET.is(facts) { Switch::Bet(PAID_DRAWS) } else { Switch::Play(&[EXCHANGES]) }
    }

    fn prove(&self, entry: &Entry, rules: &Rules, _: &Rows) -> Result<Option<Outcome>, Stop> {
        Ok(terms_of(entry, rules).map(|(Exchanged { id, outcomes }, exchange)| {
            Outcome::of(&ExchangeProof {
                exchange_id: id,
                odds: exchange.outcomes.clone(),
                outcomes,
            })
        }))
    }

    fn audit(&self, entry: &Entry, rules: &Rules) -> bool {
        terms_of(entry, rules)
            .is_some_and(|(facts, exchange)| audit::paid_right(entry, &facts, exchange))
    }

    fn report(&self, entry: &Entry) -> Booking {
        Booking::of_credits(entry, CREDITS_GRANTED, SPENDING)
    }
}
