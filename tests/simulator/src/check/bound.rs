//! Nothing bound was offered, staked or turned into something that is not.

use forja_core::ledger::{Account, Asset, Entry, Movement};
use forja_game::GAME;

use super::Rows;

fn is_bound(movement: &Movement) -> bool {
    movement.bound > 0
        || movement.asset.copies().iter().any(|copy| {
            copy.bound || !copy.bound_gems.is_empty() || copy.item_id.as_str() == "promocao"
        })
}

fn verdict(entry: &Entry) -> Option<&'static str> {
    let (given, got) = (
        || entry.movements.iter().filter(|movement| movement.from == Account::Player),
        || entry.movements.iter().filter(|movement| movement.to == Account::Player),
    );
    let got_unbound_goods =
        got().any(|movement| !matches!(movement.asset, Asset::Currency(..)) && !is_bound(movement));
    match GAME.kind_of(&entry.facts).name {
        // A hero in bound gear may be rented out, since it comes back.
        "rental" => None,
        "upgrade" => given().any(is_bound).then_some("staked bound goods"),
        "exchange" | "synthesis" | "fusion" | "gemAddition" => (given().any(is_bound)
            && got_unbound_goods)
            .then_some("made free goods from bound ones"),
        "boxOpening" => {
            let were_all_bound = given()
                .all(|boxes| matches!(boxes.asset, Asset::Stack(_, count) if count == boxes.bound));
            (were_all_bound && got_unbound_goods).then_some("got free goods from a bound box")
        }
        _ => given()
            .any(|movement| movement.to == Account::Escrow && is_bound(movement))
            .then_some("offered bound goods"),
    }
}

pub fn problems(rows: &Rows) -> Vec<String> {
    rows.entries
        .iter()
        .filter_map(|entry| Some(format!("entry {} {}", entry.id, verdict(entry)?)))
        .collect()
}
