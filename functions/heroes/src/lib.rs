//! The camp: heroes, their gear and skills, the party, runes, pets and rentals.

mod camp;
mod changes;
mod rentals;

use forja_api::{Function, Routes, Use, of_mechanics};
use forja_core::{key::Family, row::Row};
use forja_keys::Purpose;
use mechanic_idle::IDLE_MECHANIC;
use mechanic_market::{
    MARKET_MECHANIC,
    rental::Rental,
    rows::{FOR_HIRE, RENTALS_OF},
};
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "heroes",
    keys: &[Purpose::Tokens, Purpose::EntryIds],
    uses: &[
        Use::Commit,
        Use::Change(&[Rental::FAMILY]),
        Use::Delete(&[Family::PLAYER]),
        Use::Lists(&[RENTALS_OF, FOR_HIRE]),
    ],
    routes: || of_mechanics(&[IDLE_MECHANIC], routes()),
};

fn routes() -> Routes {
    let rentals = Routes::new()
        .routes(routes!(rentals::browse_rentals, rentals::offer_rental))
        .routes(routes!(rentals::read_my_rentals))
        .routes(routes!(rentals::rent_hero))
        .routes(routes!(rentals::withdraw_rental));
    Routes::new()
        .routes(routes!(camp::read_camp))
        .routes(routes!(changes::recruit_hero))
        .routes(routes!(changes::equip_hero))
        .routes(routes!(changes::unequip_hero))
        .routes(routes!(changes::learn_skill))
        .routes(routes!(changes::reset_skills))
        .routes(routes!(changes::set_party))
        .routes(routes!(changes::buy_rune))
        .routes(routes!(changes::buy_pet))
        .routes(routes!(changes::buy_pet_slot))
        .merge(of_mechanics(&[MARKET_MECHANIC], rentals))
}
