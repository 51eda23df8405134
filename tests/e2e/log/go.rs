//! Go's `sumdb/note` and `sumdb/tlog` judge our checkpoints, tiles and proofs.

use std::{collections::BTreeMap, env, fs, io::Write, path::Path};

use base64::prelude::*;
use forja_tests::{World, isolated, repository};
use forja_tlog::{Checkpoint, Hash, Signer, Tile, TilePath, Tiles, encode_hash};
use reqwest::Method;
use serde_json::{Value, json};

use super::{checkpoint_of, key_of, receipt, tree_of_numbers, upgrade};
use crate::{SWORD, text};

/// Where Debian's `golang-golang-x-mod-dev` puts the two packages.
const GOPATH: &str = "/usr/share/gocode";

fn has_go() -> bool {
    let has_it = Path::new(GOPATH).join("src/golang.org/x/mod/sumdb").exists()
        && isolated("go").arg("version").output().is_ok();
    if !has_it {
        #[expect(clippy::explicit_write, reason = "the test runner hides what `eprintln!` prints")]
        writeln!(
            std::io::stderr(),
            "SKIPPED: golang-go and golang-golang-x-mod-dev are not installed"
        )
        .unwrap();
    }
    has_it
}

fn verdict_of_go(claims: &Value) -> String {
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, claims.to_string()).unwrap();
    let mut go = isolated("go");
    go.envs([("GOPATH", GOPATH), ("GO111MODULE", "off"), ("GOPROXY", "off"), ("CGO_ENABLED", "0")]);
    go.env("GOCACHE", env::temp_dir().join("forja-go-cache"))
        .arg("run")
        .arg(repository("tests/go/check.go"));
    let output = go.stdin(input.reopen().unwrap()).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn encoded(hashes: Vec<Hash>) -> Vec<String> {
    hashes.iter().map(encode_hash).collect()
}

#[test]
fn go_accepts_trees_of_three_levels_of_tiles() {
    if !has_go() {
        return;
    }
    let sizes = [1, 2, 7, 255, 256, 257, 512, 65_535, 65_536, 65_537, 65_792, 70_001];
    let (whole, signer) =
        (tree_of_numbers(70_001), Signer::new("example.com/log", &[9; 32]).unwrap());
    let all_tiles = BTreeMap::from_iter(whole.iter());
    let signed = |size| {
        signer.sign(
            &Checkpoint {
                origin: "example.com/log".to_owned(),
                tree: whole.tree_at(size).unwrap(),
            }
            .to_string(),
        )
    };
    let (mut inclusions, mut consistencies, mut served) = (Vec::new(), Vec::new(), BTreeMap::new());
    for (size, older) in sizes
        .into_iter()
        .flat_map(|size| sizes.map(|older| (size, older)))
        .filter(|(size, older)| older <= size)
    {
        // With no more tiles than the log reads for one proof.
        let mut tiles = Tiles::of_size(size);
        for tile in Tile::around([older - 1], size) {
            tiles.load(tile, all_tiles[&tile]).unwrap();
            served.insert(
                TilePath::of(tile, size).to_string(),
                BASE64_STANDARD.encode(all_tiles[&tile][..tile.width_in(size)].concat()),
            );
        }
        let (path, proof) =
            (tiles.prove_inclusion(older - 1).unwrap(), tiles.prove_growth_from(older).unwrap());
        assert!(tiles.tree().unwrap().extends(&tiles.tree_at(older).unwrap(), &proof));
        inclusions.push(json!({ "leaf": (older - 1).to_string(), "index": older - 1, "path": encoded(path), "checkpoint": signed(size) }));
        consistencies.push(
            json!({ "older": signed(older), "newer": signed(size), "proof": encoded(proof) }),
        );
    }
    let mut claims = json!({ "key": signer.verifier().to_string(), "inclusions": inclusions, "consistencies": consistencies, "tiles": served });
    assert_eq!(verdict_of_go(&claims), "accepted 78 and 78\n");
    claims["consistencies"][70]["proof"][0] = json!(encode_hash(&[0; 32]));
    assert!(verdict_of_go(&claims).contains("invalid transparency proof"));
}

#[test]
fn go_accepts_what_a_backend_serves() {
    if !has_go() {
        return;
    }
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 2).await;
        let (first, (older, old)) = (upgrade(&player).await, checkpoint_of(world).await);
        let newcomers = (0..260).map(|number| json!({ "externalId": format!("old-{number}"), "email": format!("{number}@example.com"), "displayName": "Old", "birthDate": "1990-01-01" }));
        for some in Vec::from_iter(newcomers).chunks(65) {
            world.admin.post("/api/admin/imports/players", json!({  "players": some })).await.ok();
        }
        let (last, (newer, new)) = (upgrade(&player).await, checkpoint_of(world).await);
        assert!(old.tree.size < 256 && new.tree.size > 256);

        let (mut tiles, mut served) = (Tiles::of_size(new.tree.size), BTreeMap::new());
        for tile in Tile::around([0], new.tree.size) {
            let path = TilePath::of(tile, new.tree.size).to_string();
            let body = world
                .request(Method::GET, &format!("/api/log/tile/{path}"))
                .send()
                .await
                .unwrap()
                .bytes()
                .await
                .unwrap();
            tiles.load(tile, body.as_chunks().0).unwrap();
            served.insert(path, BASE64_STANDARD.encode(body));
        }
        let proof = encoded(tiles.prove_growth_from(old.tree.size).unwrap());
        let mut claims = json!({
            "key": key_of(world).await,
            "inclusions": [receipt(&player, &first).await, receipt(&player, &last).await],
            "consistencies": [{ "older": older, "newer": newer, "proof": proof }],
            "tiles": served,
        });
        assert_eq!(verdict_of_go(&claims), "accepted 2 and 1\n");
        claims["inclusions"][0]["receipt"] =
            json!(text(&claims["inclusions"][0]["receipt"]).replace("kind ", "kind 1"));
        assert!(verdict_of_go(&claims).contains("invalid signature"));
    });
}
