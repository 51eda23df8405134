//! Every entry is in the log exactly once, and every checkpoint that was ever signed is of one history.

use std::collections::BTreeMap;

use forja_log::{Head, Leaf, audit::scheduled::Audited};
use forja_store::table::Call;
use forja_tlog::{Checkpoint, Hash};
use sha2::{Digest, Sha256};

use super::{Rows, differences};
use crate::world::World;

pub fn checkpoints_in(call: &Call) -> impl Iterator<Item = String> {
    let heads = call.writes().iter().filter(|write| write.key.partition == "LOG#HEAD");
    heads.map(|write| write.row.as_ref().unwrap().value::<Head>().unwrap().checkpoint)
}

/// The root after each leaf, from a stack of the perfect subtrees so far.
fn roots_over(leaves: &[Leaf]) -> Vec<Hash> {
    let join =
        |left: Hash, right: Hash| Hash::from(Sha256::digest([&[1], &left[..], &right].concat()));
    let (mut roots, mut subtrees) = (vec![Sha256::digest([]).into()], Vec::<Hash>::new());
    for (index, leaf) in leaves.iter().enumerate() {
        let hash = Sha256::digest([&[0], &leaf.data.0[..]].concat()).into();
        let merged =
            (0..index.trailing_ones()).fold(hash, |right, _| join(subtrees.pop().unwrap(), right));
        subtrees.push(merged);
        roots.extend(subtrees.iter().copied().rev().reduce(|right, left| join(left, right)));
    }
    roots
}

pub async fn problems(world: &World, rows: &Rows) -> Vec<String> {
    let tiles =
        rows.of::<Vec<Leaf>>("LOG#TILE#0#", "").map(|(key, leaves)| (key.id::<u64>(), leaves));
    let leaves = Vec::from_iter(BTreeMap::from_iter(tiles).into_values().flatten());
    let mut times_logged = BTreeMap::new();
    leaves
        .iter()
        .for_each(|leaf| *times_logged.entry(("times in the log", leaf.entry)).or_default() += 1);
    let once = rows.entries.iter().map(|entry| (("times in the log", entry.id), 1)).collect();
    let mut problems = differences(&times_logged, &once);

    let (app, roots) = (world.functions.app(), roots_over(&leaves));
    let (head, audited) = (Head::read(&app).await.unwrap(), Audited::read(&app).await.unwrap());
    let state = &mut *world.network.state();
    for note in &state.checkpoints {
        let Checkpoint { tree, .. } = Checkpoint::open(note, &head.verifier().unwrap()).unwrap();
        if roots.get(tree.size as usize) != Some(&tree.root) {
            problems.push(format!(
                "a checkpoint of {} entries was signed for another history",
                tree.size
            ));
        }
    }
    if [head.signed().unwrap().tree.size, audited.entries] != [leaves.len() as u64; 2] {
        problems.push("the log has entries that were never signed, or never audited".to_owned());
    }
    problems.extend(
        audited.findings.iter().map(|found| format!("the scheduled audit says: {}", found.problem)),
    );
    state.tally.add("Checked", "signed checkpoints", state.checkpoints.len());
    problems
}
