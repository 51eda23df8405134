//! Checking a saved receipt, and all that was saved with it.

use forja_core::{
    game::Game,
    ids::Sha256Hash,
    proof::Proof,
    receipt::{Commitment, Receipt, ReceiptRoll},
};
use forja_tlog::{Checkpoint, Verifier, decode_hash, leaf_hash};
use serde::Deserialize;
use serde_json::Value;

use super::Seeds;

#[derive(Deserialize)]
struct Saved {
    receipt: Option<String>,
    index: Option<u64>,
    path: Option<Vec<String>>,
    checkpoint: Option<String>,
    proof: Option<Value>,
    commitment: Option<String>,
}

/// What it shows, in words, and the seeds of its roll. The error lists why it fails.
pub(super) fn check(
    game: &Game,
    document: &Value,
    key: &Verifier,
) -> Result<(String, Option<Seeds>), Vec<String>> {
    let saved =
        Saved::deserialize(document).map_err(|error| vec![format!("not a receipt: {error}")])?;
    let proof = saved.proof.as_ref().map(|proof| game.verify(proof)).transpose()?;
    check_notes(game, &saved, proof, key).map_err(|problem| vec![problem])
}

fn open<'a, T>(
    what: &str,
    note: &'a str,
    key: &Verifier,
    read: fn(&str) -> Option<T>,
) -> Result<(&'a str, T), String> {
    let text = key.open(note).map_err(|why| format!("{what}: {why}"))?;
    Ok((
        text,
        read(text).ok_or_else(|| {
            format!("{what}: it is signed, but is not one that this forja can read")
        })?,
    ))
}

fn check_notes(
    game: &Game,
    saved: &Saved,
    proof: Option<(Proof, String)>,
    key: &Verifier,
) -> Result<(String, Option<Seeds>), String> {
    let commitment = saved
        .commitment
        .as_ref()
        .map(|note| open("commitment", note, key, Commitment::read))
        .transpose()?;
    let (note, commitment) = match (&saved.receipt, commitment) {
        (Some(note), commitment) => (note, commitment),
        (None, Some((_, Commitment { player, nonce, seed_hash, .. }))) if proof.is_none() => {
            return Ok((
                format!(
                    "the server committed to the seed hash {seed_hash} for roll {nonce} of player {player}"
                ),
                None,
            ));
        }
        (None, _) => return Err("receipt: it is missing".to_owned()),
    };
    let (text, receipt) = open("receipt", note, key, Receipt::read)?;
    let Receipt { entry, player, sequence, at, .. } = &receipt;
    let kind = game.kind_numbered(receipt.kind).name;
    let mut lines = vec![format!(
        "the server signed entry {entry} ({kind}), number {sequence} of player {player}, made at {at}"
    )];
    lines.extend(receipt.moves.iter().map(|movement| format!("  move {movement}")));
    lines.push(check_inclusion(saved, text, key)?);
    if let Some((_, commitment)) = commitment {
        lines.push(check_commitment(&receipt, &commitment)?);
    }
    if let Some((proof, story)) = proof {
        check_proof(&receipt, &proof)?;
        lines.push(format!("Its proof is of the same roll, and holds: {story}"));
    }
    let seeds = |roll: ReceiptRoll| Seeds {
        server_seed_hash: roll.server_seed.hash(),
        client_seed: roll.client_seed,
        nonce: roll.nonce,
    };
    Ok((lines.join("\n"), receipt.roll.map(seeds)))
}

fn check_inclusion(saved: &Saved, text: &str, key: &Verifier) -> Result<String, String> {
    let (index, path, note) = match (saved.index, &saved.path, &saved.checkpoint) {
        (None, None, None) => return Ok(
            "It was NOT YET in the log when it was saved. Fetch it again for the proof that it is."
                .to_owned(),
        ),
        (Some(index), Some(path), Some(note)) => (index, path, note),
        _ => return Err("it has only some of index, path and checkpoint".to_owned()),
    };
    let Checkpoint { origin, tree } =
        Checkpoint::open(note, key).map_err(|why| format!("checkpoint: {why}"))?;
    let path: Option<Vec<_>> = path.iter().map(|hash| decode_hash(hash)).collect();
    if !path.is_some_and(|path| tree.includes(index, &leaf_hash(&Sha256Hash::of(text).0), &path)) {
        return Err(format!(
            "path: it does not lead from the receipt, at index {index}, to the checkpoint"
        ));
    }
    Ok(format!("It is at index {index} of the log {origin}, which then had {} entries.", tree.size))
}

fn check_commitment(receipt: &Receipt, commitment: &Commitment) -> Result<String, String> {
    let is_promised =
        |roll: &&ReceiptRoll| (receipt.player, roll.nonce) == (commitment.player, commitment.nonce);
    let roll =
        receipt.roll.as_ref().filter(is_promised).ok_or("commitment: it is for another roll")?;
    if roll.server_seed.hash() == commitment.seed_hash {
        return Ok("Its seed is the one that the server had committed to.".to_owned());
    }
    Err(format!(
        "the server signed a commitment to the seed hash {}, and then a roll with another seed. Only a seedRenewal \
         between the player's entries {} and {}, or a restore, would excuse that",
        commitment.seed_hash, commitment.sequence, receipt.sequence
    ))
}

fn check_proof(
    receipt: &Receipt,
    Proof { fairness, content_version, .. }: &Proof,
) -> Result<(), String> {
    let roll = ReceiptRoll {
        server_seed: fairness.server_seed.clone(),
        client_seed: fairness.client_seed.clone(),
        nonce: fairness.nonce,
        next_server_seed_hash: fairness.next_server_seed_hash,
    };
    let is_the_same = (fairness.roll_id, *content_version, Some(&roll))
        == (receipt.entry, receipt.content_version, receipt.roll.as_ref());
    is_the_same
        .then_some(())
        .ok_or_else(|| "proof: it is not of the roll that the receipt records".to_owned())
}
