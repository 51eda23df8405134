//! Playing a pool without players, through the same draw, builder and evaluator as a spin.

use std::collections::BTreeMap;

use forja_core::{
    ids::Sha256Hash,
    roll::{ClientSeed, Dice, Draws, ServerSeed},
};

use super::{
    TOP_PRIZE_TENTHS, builder::Builder, evaluator::evaluate, lane::Remaining, pool::Manifest,
};
use crate::ticket::Ticket;

pub struct Simulation {
    manifest: Manifest,
    builder: Builder,
    remaining: Remaining,
    seeds: (ServerSeed, ClientSeed),
    pub rounds: u64,
    /// How often the evaluator found each ticket.
    pub paid: BTreeMap<Ticket, u64>,
    /// Base wins with more than one paying step.
    pub cascades: u64,
}

impl Simulation {
    pub fn new(manifest: Manifest, seed: &str) -> Self {
        let hash = Sha256Hash::of(seed);
        Self {
            builder: manifest.builder(TOP_PRIZE_TENTHS),
            remaining: Remaining::whole(&manifest),
            manifest,
            seeds: (ServerSeed(hash.0), hash.into()),
            rounds: 0,
            paid: BTreeMap::new(),
            cascades: 0,
        }
    }

    pub fn play(&mut self) -> Result<(), String> {
        let manifest = &self.manifest;
        if self.remaining.unsold == 0 {
            self.remaining = Remaining::whole(manifest);
        }
        let mut dice = Dice::new(&self.seeds.0, &self.seeds.1, self.rounds);
        dice.below(manifest.lanes.into());
        let (_, ticket) = self.remaining.draw(manifest, &mut dice);
        let round = self
            .builder
            .build(ticket, &mut dice.stream())
            .ok_or_else(|| format!("{ticket:?} could not be built"))?;
        let paid = evaluate(&round, &manifest.paytable, manifest.allow_max_multiplier, |_| ())?;
        if paid != ticket {
            return Err(format!("the grids for {ticket:?} pay {paid:?}"));
        }
        self.rounds += 1;
        *self.paid.entry(paid).or_default() += 1;
        self.cascades += u64::from(!paid.free_spins && round.0.len() > 2);
        Ok(())
    }

    pub fn paid_tenths(&self) -> u64 {
        self.paid.iter().map(|(ticket, count)| u64::from(ticket.win_tenths) * count).sum()
    }
}
