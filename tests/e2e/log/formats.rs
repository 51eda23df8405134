//! The log's formats, against others' known answers and against what must never change.

use std::fs;

use forja_core::{ids::Sha256Hash, ledger::Entry, receipt::receipt_text};
use forja_store::row::decode_body;
use forja_tests::{reference_file, wire};
use forja_tlog::{
    Checkpoint, Hash, Signer, Tile, TilePath, Tiles, Tree, Verifier, decode_hash, leaf_hash,
};
use serde_json::Value;

use crate::{releases::documents, text};

fn vectors(name: &str) -> Vec<Value> {
    let file = reference_file(&format!("vectors/transparency/{name}.json"));
    file.map(|file| serde_json::from_slice(&fs::read(file).unwrap()).unwrap()).unwrap_or_default()
}

fn hashes(proof: &Value) -> Option<Vec<Hash>> {
    proof.as_array().into_iter().flatten().map(|hash| decode_hash(text(hash))).collect()
}

fn tree(case: &Value, size: &str, root: &str) -> Option<Tree> {
    Some(Tree { size: case[size].as_u64().unwrap(), root: decode_hash(case[root].as_str()?)? })
}

#[test]
fn inclusion_proofs_are_judged_as_the_vectors_say() {
    for case in vectors("inclusion") {
        let holds = || {
            let (index, leaf) =
                (case["leafIdx"].as_u64().unwrap(), decode_hash(case["leafHash"].as_str()?)?);
            Some(tree(&case, "treeSize", "root")?.includes(index, &leaf, &hashes(&case["proof"])?))
        };
        assert_eq!(holds() == Some(true), case["wantErr"] == false, "{case}");
    }
}

#[test]
fn consistency_proofs_are_judged_as_the_vectors_say() {
    for mut case in vectors("consistency") {
        // Some cases have short words for roots. Their hashes are as equal, or as different.
        for root in ["root1", "root2"]
            .into_iter()
            .filter(|_| case["size1"] == case["size2"])
            .collect::<Vec<_>>()
        {
            if decode_hash(text(&case[root])).is_none() {
                case[root] =
                    forja_tlog::encode_hash(&leaf_hash(text(&case[root]).as_bytes())).into();
            }
        }
        let holds = || {
            Some(
                tree(&case, "size2", "root2")?
                    .extends(&tree(&case, "size1", "root1")?, &hashes(&case["proof"])?),
            )
        };
        // The vectors refuse to start from the empty tree, and a watcher of a new log has to.
        let starts_empty = tree(&case, "size1", "root1") == Some(Tree::empty())
            && hashes(&case["proof"]) == Some(vec![]);
        assert!(starts_empty || (holds() == Some(true)) == (case["wantErr"] == false), "{case}");
    }
}

#[test]
fn another_logs_checkpoints_and_tiles_are_read_and_made_again() {
    let Some(folder) = reference_file("vectors/transparency/tiled-log") else { return };
    let key: Verifier = fs::read_to_string(folder.with_extension("vkey")).unwrap().parse().unwrap();
    let read = |path: String| fs::read(folder.join(path)).unwrap();
    let (mut bundle, mut ours) = (&read("tile/entries/000.p/15".to_owned())[..], Tiles::of_size(0));
    for size in 0..=15 {
        let note = String::from_utf8(read(format!("checkpoint.{size}"))).unwrap();
        let checkpoint = Checkpoint::open(&note, &key).unwrap();
        assert_eq!(checkpoint.tree, ours.tree().unwrap());
        assert_eq!(checkpoint.to_string(), key.open(&note).unwrap());
        assert!(
            Checkpoint::open(&note.replacen(&format!("\n{size}\n"), "\n99\n", 1), &key).is_err()
        );
        for (tile, hashes) in ours.iter() {
            assert_eq!(hashes.concat(), read(format!("tile/{}", TilePath::of(tile, size))));
        }
        if let Some((length, rest)) = bundle.split_first_chunk() {
            let leaf;
            (leaf, bundle) = rest.split_at(u16::from_be_bytes(*length).into());
            ours.push(leaf_hash(leaf));
        }
    }
}

#[test]
fn a_tile_has_one_path() {
    let path = |level, number, size| TilePath::of(Tile { level, number }, size).to_string();
    assert_eq!(path(0, 1_234_067, u64::MAX), "0/x001/x234/067");
    assert_eq!(path(1, 0, 256 * 7 + 9), "1/000.p/7");
    assert_eq!(
        "entries/x001/000.p/255".parse::<TilePath>().unwrap().tile,
        Tile { level: 0, number: 1000 }
    );
    for wrong in [
        "0/1",
        "0/x000/001",
        "00/001",
        "0/001.p/0",
        "0/001.p/256",
        "0/001/002",
        "8/000",
        "0/+01",
        "",
    ] {
        assert!(wrong.parse::<TilePath>().is_err(), "{wrong}");
    }
}

#[test]
fn a_note_opens_only_with_its_key_and_under_any_of_its_names() {
    let [signer, renamed, other] = [("a", 1), ("b", 1), ("a", 2)]
        .map(|(name, secret)| Signer::new(name, &[secret; 32]).unwrap());
    let note = signer.sign("one\n\ntwo\n");
    assert_eq!(renamed.verifier().open(&note).unwrap(), "one\n\ntwo\n");
    assert!(other.verifier().open(&note).is_err());
    assert!(signer.verifier().open(&note.replace("two", "too")).is_err());
    assert!(signer.verifier().to_string().replace("a+", "b+").parse::<Verifier>().is_err());
}

/// Every log holds the hashes of these texts, so a change here would make each of them fail its audit.
#[test]
fn the_receipts_of_the_first_releases_entries_never_change() {
    let rows = documents(forja_tests::repository("tests/releases/0.1.0/table.jsonl"));
    let entries = rows.iter().filter(|row| text(&row["pk"]["S"]).starts_with("ENTRY#"));
    let texts = entries.map(|row| {
        receipt_text(&decode_body::<Entry>(&wire::body_of(row)).unwrap(), Sha256Hash([7; 32]))
    });
    let all = String::from_iter(texts);
    assert!(
        [" currency ", " stack ", " copy ", " character ", "\nroll "]
            .iter()
            .all(|part| all.contains(part))
    );
    assert_eq!(
        Sha256Hash::of(&all).to_string(),
        "5c60a5d03aed83ad2811dc18a5313a13bddf9ab69c6adcdfe4b5393d9b523fad",
        "{all}"
    );
}
