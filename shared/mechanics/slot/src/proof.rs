use forja_core::{
    ids::Sha256Hash,
    money::Cents,
    proof::{Fairness, Findings, Provable},
    roll::RollRecord,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    book::LoggedRound,
    evaluator::evaluate,
    grid::Round,
    lane::{BookId, Remaining},
    play::SpinFacts,
    pool::Manifest,
    ticket::Ticket,
};

/// Whether the proof shows that this ticket lay at the drawn index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum TicketCheck {
    /// The book is open, and its counts are sealed.
    Pending,
    Passed,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SpinProof {
    #[serde(flatten)]
    pub book: BookId,
    pub manifest: Manifest,
    /// The first draw, below the manifest's `lanes`. Unless the pool had widened, `lane` is another
    /// only if this one, and any between, was finished.
    pub drawn_lane: u16,
    /// How many lanes the pool sold from, when that was more than its manifest's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub widened_to: Option<u16>,
    /// The same draw, below `widenedTo`. `lane` is another only if this one was finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub widened_lane: Option<u16>,
    pub serial: u32,
    pub index: u32,
    #[serde(flatten)]
    pub ticket: Ticket,
    pub win_cents: Cents,
    pub grids: Round,
    pub previous_chain: Sha256Hash,
    pub chain: Sha256Hash,
    pub ticket_check: TicketCheck,
    /// What the book held before this round, once it has closed.
    pub remaining: Option<Remaining>,
}

impl SpinProof {
    pub(crate) fn new(
        facts: &SpinFacts,
        roll: &RollRecord,
        manifest: &Manifest,
        has_closed: bool,
    ) -> Self {
        let logged = facts.logged(roll);
        Self {
            book: facts.book,
            manifest: manifest.clone(),
            drawn_lane: logged.draws(manifest, 1).0,
            widened_to: facts.widened_to,
            widened_lane: facts.widened_to.map(|_| logged.lane_drawn(manifest)),
            serial: facts.serial,
            index: facts.index,
            ticket: facts.ticket,
            win_cents: facts.win(),
            previous_chain: facts.previous_chain,
            chain: logged.chain,
            grids: logged.grids,
            ticket_check: if has_closed { TicketCheck::Passed } else { TicketCheck::Pending },
            remaining: has_closed.then(|| facts.remaining.clone()),
        }
    }
}

impl Provable for SpinProof {
    const KIND: &str = "spin";

    fn check(&self, fairness: &Fairness, findings: &mut Findings) -> String {
        let manifest = &self.manifest;
        let logged = LoggedRound {
            serial: self.serial,
            server_seed: fairness.server_seed.clone(),
            client_seed: fairness.client_seed.clone(),
            nonce: fairness.nonce,
            index: self.index,
            ticket: self.ticket,
            grids: self.grids.clone(),
            chain: self.chain,
            widened_to: self.widened_to,
        };
        let unsold = manifest.tickets.saturating_sub(self.serial.saturating_sub(1));
        let (lane, index) = logged.draws(manifest, unsold);
        let paid = evaluate(&self.grids, &manifest.paytable, manifest.allow_max_multiplier, |_| ());
        findings.compare("poolId", &self.book.pool_id, &manifest.id());
        findings.compare("drawnLane", &self.drawn_lane, &lane);
        let widened_lane = self.widened_to.map(|_| logged.lane_drawn(manifest));
        findings.compare("widenedLane", &self.widened_lane, &widened_lane);
        let may_be_of_its_lane = logged.may_be_of_lane(self.book.lane, manifest);
        findings.compare("lane", &true, &may_be_of_its_lane);
        findings.compare("index", &self.index, &index);
        findings.compare("grids", &Ok(self.ticket), &paid);
        findings.compare("winCents", &self.win_cents, &self.ticket.win(manifest.bet_cents));
        findings.compare("chain", &self.chain, &logged.link_to(self.previous_chain));
        findings.compare(
            "ticketCheck",
            &(self.ticket_check == TicketCheck::Passed),
            &self.remaining.is_some(),
        );
        if let Some(mut remaining) = self.remaining.clone() {
            findings.compare("remaining.unsold", &remaining.unsold, &unsold);
            findings.compare("the ticket", &self.ticket, &remaining.take(manifest, self.index));
        }
        let Self { serial, index, win_cents, book: BookId { lane, book, .. }, .. } = self;
        let drawn_lane = &logged.lane_drawn(manifest);
        let mut story = format!(
            "round {serial} of book {book} in lane {lane} drew index {index}, and its grids pay {win_cents}"
        );
        if let Some(lanes) = self.widened_to {
            story +=
                &format!("; the pool had widened to {lanes} lanes, which its `widths` has to show");
        }
        if drawn_lane != lane {
            story +=
                &format!("; it was passed on from lane {drawn_lane}, which had to be finished");
        }
        if self.ticket_check == TicketCheck::Pending {
            story += "; which ticket lay there can be checked once the book has closed";
        }
        story
    }
}
