//! The game that Forja ships. Only a `main` names it: every library takes its game as a value.

use forja_core::game::Game;

pub static GAME: Game = Game::new(
    &[
        &mechanic_upgrade::Upgrades,
        &mechanic_crafting::Crafting,
        &mechanic_idle::Idle,
        &mechanic_market::Market,
        &mechanic_slot::Slots,
        &mechanic_cash_out::CashOuts,
        &mechanic_exchange::Exchanges,
        &mechanic_auction::Auctions,
    ],
    include_str!("../../../content/starter.toml"),
);
