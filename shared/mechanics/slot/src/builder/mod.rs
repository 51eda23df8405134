//! Turns a ticket into grids that pay it exactly: the wins are planned backwards from the amount,
//! and the grids laid forwards. Rounds are stored as symbols, so all of this is free to change.

mod lay;
mod plan;
mod wins;

use forja_core::roll::Stream;

use self::{lay::Layout, wins::Wins};
use super::{MAX_MULTIPLIER_FROM_TENTHS, grid::Round, paytable::Paytable};
use crate::ticket::Ticket;

/// Plans are made by trial, and these are plenty for any prize of the usual table.
const TRIES: usize = 200;
const TRIES_FOR_THE_FIXED_PLAN: usize = 20_000;

pub struct Builder {
    wins: Wins,
    allow_max_multiplier: bool,
}

impl Builder {
    /// For tickets of up to `most_tenths`, which is what making one costs in proportion to.
    pub fn new(paytable: &Paytable, allow_max_multiplier: bool, most_tenths: u32) -> Self {
        Self { wins: Wins::new(paytable, most_tenths), allow_max_multiplier }
    }

    /// Whether [`Builder::build`] succeeds for this ticket whatever its stream.
    pub fn can_build(&self, ticket: Ticket) -> bool {
        self.fixed_plan(ticket).is_some()
    }

    pub fn build(&self, ticket: Ticket, stream: &mut Stream) -> Option<Round> {
        let mut round = Round(Vec::with_capacity(4));
        if ticket == Ticket::default() {
            Layout::AT_REST.lay_alone(stream, &mut round);
            return Some(round);
        }
        let plan = self.plan(ticket, stream, TRIES).or_else(|| self.fixed_plan(ticket))?;
        lay::lay(&plan, stream, &mut round);
        Some(round)
    }

    /// The same on every call, so that a prize that was once buildable cannot fail.
    fn fixed_plan(&self, ticket: Ticket) -> Option<Vec<Layout>> {
        self.plan(ticket, &mut Stream::new([0; 32]), TRIES_FOR_THE_FIXED_PLAN)
    }

    fn plan(&self, ticket: Ticket, stream: &mut Stream, tries: usize) -> Option<Vec<Layout>> {
        let with_max = self.allow_max_multiplier && ticket.win_tenths >= MAX_MULTIPLIER_FROM_TENTHS;
        // Settled once, or a shape that fails more often would come up less than it should.
        let mut style = plan::Style::draw(with_max, stream);
        (1..=tries).find_map(|attempt| {
            if attempt % 20 == 0 {
                style = plan::Style::draw(with_max, stream);
            }
            plan::attempt(&self.wins, ticket, style, stream)
        })
    }
}
