//! The builder alone, for an operator whose tickets come from a lottery's own system.

use axum::Json;
use forja_api::{Command, Reply, auth::Staff};
use forja_core::{ids::Sha256Hash, money::Cents, roll::Stream};
use forja_store::Error;
use mechanic_slot::{
    payload::{Heading, RoundPayload},
    play::build_checked,
    pool::Manifest,
    refusals::UNPAYABLE_TICKET,
    ticket::Ticket,
};
use serde::Deserialize;
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct OutsideTicket {
    bet_cents: Cents,
    ticket_win_cents: Cents,
    /// Pay it through free spins.
    #[serde(default)]
    free_spins: bool,
    #[serde(default)]
    allow_max_multiplier: bool,
}

/// Build the round for a ticket from outside
///
/// It moves no money and stores nothing. The same key and request gives the same grids, until a
/// release changes the builder.
#[utoipa::path(post, path = "/api/admin/slots/25/build", tag = "Slot admin",
    request_body = OutsideTicket, responses((status = OK, body = RoundPayload)))]
pub async fn build_round(command: Command<OutsideTicket, Staff>) -> Reply<RoundPayload> {
    let OutsideTicket { bet_cents: bet, ticket_win_cents: win, free_spins, allow_max_multiplier } =
        command.body;
    let (ticket, at) = (Ticket::paying(win, bet, free_spins)?, command.app.now());
    let manifest = Manifest { allow_max_multiplier, ..Manifest::usual(bet, at) };
    let round_id = command.action_on_the_game(None)?.request.entry_id;
    let round = build_checked(&manifest, ticket, &mut Stream::new(Sha256Hash::of(round_id.0).0))
        .map_err(Error::from)?
        .ok_or_else(|| UNPAYABLE_TICKET.because(format!("no grids pay {win} on a bet of {bet}")))?;
    let heading = Heading { round_id, hash: Sha256Hash::of(round.to_string()), at };
    Ok(Json(RoundPayload::of(&round, &manifest, heading).map_err(Error::from)?))
}
