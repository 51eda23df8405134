use std::io::Write;

use forja_core::{
    refusal::Code,
    roll::{Dice, Draws, SeedChoice, ServerSeed},
};
use forja_tabletop::{Table, code, id, parse};
use mechanic_upgrade::play::Stake;
use serde_json::{Value, json};

/// Worked out with Python's `hmac`, from the description in `docs/fairness.md`.
#[test]
fn the_worked_example_holds_across_two_blocks() {
    let seed = ServerSeed([0xab; 32]);
    assert_eq!(
        seed.hash().to_string(),
        "271a413bd339c5709fdceaec41f14f11e9fbfb5042d72d331c65f32b284cd09a"
    );
    let mut dice = Dice::new(&seed, &parse(json!("forja")), 3);
    assert_eq!([(); 6].map(|()| dice.below(100_000)), [48420, 6604, 63741, 50361, 73174, 35974]);
}

#[test]
fn the_reference_vectors_hold() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/vectors/rolls.json");
    let Ok(text) = std::fs::read_to_string(path) else {
        // Written directly, because the test runner hides what `eprintln!` prints.
        return writeln!(std::io::stderr(), "SKIPPED: no reference vectors beside the checkout")
            .unwrap();
    };
    let vectors: Vec<Value> = serde_json::from_str(&text).unwrap();
    assert!(!vectors.is_empty());
    for vector in vectors {
        let seed: ServerSeed = parse(vector["serverSeed"].clone());
        assert_eq!(json!(seed.hash()), vector["serverSeedHash"]);
        let mut dice = Dice::new(
            &seed,
            &parse(vector["clientSeed"].clone()),
            vector["nonce"].as_u64().unwrap(),
        );
        assert_eq!(hex::encode(dice.stream_key()), vector["streamKey"]);
        for draw in vector["draws"].as_array().unwrap() {
            let bound = draw["below"].as_str().unwrap().parse().unwrap();
            assert_eq!(dice.below(bound).to_string(), draw["result"]);
        }
    }
}

#[test]
fn a_seed_does_not_show_in_debug_output() {
    assert!(!format!("{:?}", ServerSeed([0xab; 32])).contains("abab"));
}

#[test]
fn a_client_seed_is_fresh_only_when_it_is_new_and_the_hash_was_named() {
    let mut table = Table::new();
    table.give("r10", 6);
    let stored = table.holdings.player.seeds.stored_client_seed.as_str().to_owned();
    let mut is_fresh = |seed: Option<&str>, name_hash: bool| {
        let expected_hash = name_hash.then_some(table.holdings.player.seeds.unused.hash);
        let seeds = SeedChoice { client_seed: seed.map(|seed| parse(json!(seed))), expected_hash };
        table.bet(Stake::Plain(id("r10")), "r50", seeds).unwrap().roll.unwrap().fresh_client_seed
    };
    assert!(is_fresh(Some("one"), true));
    assert!(!is_fresh(Some("one"), true), "the same as the last");
    assert!(!is_fresh(Some("two"), false), "no hash named");
    assert!(!is_fresh(Some(&stored), true), "the server knew it");
    assert!(is_fresh(Some("three"), true));
    assert!(!is_fresh(None, true), "no seed brought");
}

#[test]
fn a_bet_that_expects_another_seed_is_refused() {
    let mut table = Table::new();
    table.give("r10", 1);
    let seeds = SeedChoice { client_seed: None, expected_hash: Some(ServerSeed([1; 32]).hash()) };
    assert_eq!(code(table.bet(Stake::Plain(id("r10")), "r50", seeds)), Code::ServerSeedChanged);
}
