//! What staff look up: figures, players and copies. It changes nothing.

mod copies;
mod dashboard;
mod players;

use forja_api::{Function, Routes, for_staff};
use forja_core::staff::Duty;
use forja_keys::Purpose;
use utoipa_axum::routes;

pub const FUNCTION: Function = Function { name: "back-office", keys: &[Purpose::Tokens], routes };

fn routes() -> Routes {
    let figures = Routes::new().routes(routes!(dashboard::read_dashboard));
    let look_ups = Routes::new()
        .routes(routes!(players::find_players))
        .routes(routes!(players::read_player))
        .routes(routes!(players::read_players_ledger))
        .routes(routes!(copies::trace_copy));
    for_staff(Duty::ReadFigures, figures).merge(for_staff(Duty::HelpPlayers, look_ups))
}
