//! Minors paid nobody and wrote to no stranger, and nobody left with credits in their wallet.

use forja_core::{
    kinds::GUARDIAN_CONSENT,
    ledger::{Account, Asset, Entry},
    money::Currency,
    player::Role,
};
use forja_game::GAME;
use forja_store::inbox::Message;
use mechanic_market::order::Order;

use super::Rows;
use crate::world::World;

fn credits_gained(entry: &Entry) -> i128 {
    let changes = entry.movements.iter().map(|movement| match movement.asset {
        Asset::Currency(Currency::CreditsCents, cents) if movement.to == Account::Player => {
            i128::from(cents)
        }
        Asset::Currency(Currency::CreditsCents, cents) if movement.from == Account::Player => {
            -i128::from(cents)
        }
        _ => 0,
    });
    changes.sum()
}

pub fn problems(world: &World, rows: &Rows) -> Vec<String> {
    let (mut problems, is_minor) = (Vec::new(), |id| world.minors.contains(&id));
    for ledger in rows.ledgers() {
        let (mut credits, mut has_consent) = (0, false);
        for entry in ledger {
            credits += credits_gained(entry);
            has_consent = GUARDIAN_CONSENT
                .read(&entry.facts)
                .map_or(has_consent, |gate| gate.guardian_consent);
            let problem = match GAME.kind_of(&entry.facts).name {
                "erasure" if credits != 0 => "was erased with credits",
                "upgrade" | "spin" | "exchangeBet" if is_minor(entry.player) => {
                    "is a minor, and bet"
                }
                "order" if is_minor(entry.player) && !has_consent => {
                    "is a minor, and bought without consent"
                }
                _ => continue,
            };
            problems.push(format!("{} {problem}", entry.player));
        }
    }
    for (_, order) in rows.of::<Order>("ORDER#", "") {
        if order.seller().is_some_and(|seller| is_minor(seller) || is_minor(order.buyer)) {
            problems.push(format!("order {} is between a minor and another player", order.id));
        }
    }
    let is_support =
        |id| [Role::Support, Role::Owner].iter().any(|role| world.staff.contains(&(id, *role)));
    for (_, Message { id, from, to, .. }) in rows.of("MESSAGES#", "") {
        if (is_minor(from) && !is_support(to)) || (is_minor(to) && !is_support(from)) {
            problems.push(format!("message {id} is between a minor and another player"));
        }
    }
    problems
}
