//! Every roll used the seed that was promised, and its public proof verifies.

use std::collections::BTreeMap;

use forja_core::{
    kinds::{IMPORT, REGISTRATION},
    ledger::Entry,
    roll::RollRecord,
};
use forja_game::GAME;
use hmac::{Hmac, KeyInit, Mac};
use mechanic_crafting::FUSION;
use mechanic_slot::SPIN;
use mechanic_upgrade::UPGRADE;
use sha2::{Digest, Sha256};

use super::Rows;
use crate::world::World;

/// The first draw, as `docs/fairness.md` gives it. A word is rejected once in 10^14, so never here.
pub fn first_draw(roll: &RollRecord, bound: u32) -> u32 {
    let mac = Hmac::<Sha256>::new_from_slice(hex::encode(roll.server_seed.0).as_bytes()).unwrap();
    let block = mac
        .chain_update(format!("{}:{}:0", roll.client_seed.as_str(), roll.nonce))
        .finalize()
        .into_bytes();
    ((u128::from(u64::from_be_bytes(block[..8].try_into().unwrap())) * u128::from(bound)) >> 64)
        as u32
}

fn follows_its_draw(entry: &Entry, roll: &RollRecord) -> bool {
    let won = entry.received().next().is_some();
    UPGRADE
        .read(&entry.facts)
        .is_none_or(|upgrade| won == (first_draw(roll, 100_000) < upgrade.quote.threshold))
        && FUSION
            .read(&entry.facts)
            .is_none_or(|fusion| won == (first_draw(roll, 10_000) < fusion.threshold))
}

pub async fn problems(world: &World, rows: &Rows) -> Vec<String> {
    let (mut problems, mut serials) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for ledger in rows.ledgers() {
        let opening = [REGISTRATION, IMPORT].iter().find_map(|kind| kind.read(&ledger[0].facts));
        let mut promised = opening.expect("a ledger opens with a registration or an import");
        for (nonce, (entry, roll)) in
            ledger.iter().filter_map(|entry| Some((entry, entry.roll.as_ref()?))).enumerate()
        {
            let proof = world
                .client(entry.player)
                .get(&format!("/api/rolls/{}/verify", entry.id))
                .await
                .unwrap_or_default();
            let faults = [
                (
                    Sha256::digest(hex::encode(roll.server_seed.0))[..] != promised.0,
                    "did not use the seed that was promised",
                ),
                (roll.nonce != nonce as u64, "has a nonce out of turn"),
                (!follows_its_draw(entry, roll), "did not pay what it drew"),
                (GAME.verify(&proof).is_err(), "has no proof that verifies"),
            ];
            problems.extend(
                faults
                    .iter()
                    .filter(|(is_so, _)| *is_so)
                    .map(|(_, problem)| format!("roll {} {problem}", entry.id)),
            );
            promised = roll.next_server_seed_hash;
            if let Some(spin) = SPIN.read(&entry.facts) {
                serials.entry(spin.book).or_default().push(spin.serial as usize);
            }
        }
    }
    for (book, mut sold) in serials {
        sold.sort_unstable();
        if !sold.iter().copied().eq(1..=sold.len()) {
            problems.push(format!("{book:?} sold a serial twice, or skipped one"));
        }
    }
    problems
}
