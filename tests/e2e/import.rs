//! `forja players import`.

use std::{fs, sync::LazyLock};

use argon2::{Algorithm, Argon2, Params, PasswordHasher, Version};
use forja_tests::{PASSWORD, World};
use futures::StreamExt;
use serde_json::{Value, json};

use crate::{SWORD, each, with};

/// bcrypt as PHP marks it, and an Argon2 of another kind and cost than ours.
static HASHES: LazyLock<[String; 2]> = LazyLock::new(|| {
    let argon2 =
        Argon2::new(Algorithm::Argon2i, Version::V0x13, Params::new(64, 1, 1, None).unwrap());
    [
        bcrypt::hash(PASSWORD, 4).unwrap().replace("$2b$", "$2y$"),
        argon2.hash_password(PASSWORD.as_bytes()).unwrap().to_string(),
    ]
});

fn email(number: usize) -> String {
    format!("old{number}@example.com")
}

fn player(number: usize) -> Value {
    json!({
        "email": email(number), "displayName": format!("Old {number}"), "birthDate": "1985-03-02", "passwordHash": HASHES[number % 2],
        "wallet": { "gold": number, "creditsCents": 250 },
        "items": [{ "itemId": SWORD, "qualityIndex": 12, "gems": ["rubi"], "affixes": [{ "id": "afiado", "value": 7 }] }, { "itemId": "barra-ferro", "quantity": number + 1 }],
        "heroes": [{ "vocation": "mage", "name": "Velha", "level": 1 + number % 50, "gear": [{ "itemId": "cajado-carvalho" }] }],
    })
}

fn lines(players: impl IntoIterator<Item = Value>) -> String {
    players.into_iter().map(|player| format!("{player}\n")).collect()
}

async fn import(world: &World, text: &str, flags: &[&str]) -> (i32, String) {
    let file = world.folder().join("players.jsonl");
    fs::write(&file, text).unwrap();
    world.forja(&[&["players", "import", file.to_str().unwrap()], flags].concat()).await
}

async fn entries(world: &World) -> Value {
    world.get("/_dev/audit").await.ok()["entries"].clone()
}

/// `FORJA_IMPORTED_PLAYERS=10000` runs it at full size.
#[test]
fn imported_players_log_in_and_own_what_the_file_said_however_often_it_is_sent() {
    let count = std::env::var("FORJA_IMPORTED_PLAYERS").map_or(102, |count| count.parse().unwrap());
    World::run(async |world| {
        let (file, before) = (lines((0..count).map(player)), entries(world).await);
        assert!(
            import(world, &file, &["--dry-run"])
                .await
                .1
                .contains(&format!("{count} players imported"))
        );
        assert_eq!(entries(world).await, before);

        // An import that was cut short has sent some first lines.
        assert_eq!(import(world, &lines((0..37).map(player)), &[]).await.0, 0);
        assert_eq!(
            import(world, &file, &[]).await,
            (0, format!("{} players imported, 37 there already, 0 refused\n", count - 37))
        );
        let after = entries(world).await;
        let resaved = format!("\u{feff}\r\n\n{}", file.replace('\n', "\r"))
            .replace(r#""creditsCents":250"#, r#""creditsCents":250.0,"diamonds":null"#);
        assert_eq!(
            import(world, &resaved, &[]).await,
            (0, format!("0 players imported, {count} there already, 0 refused\n"))
        );
        assert_eq!(entries(world).await, after);

        let check = async |number| {
            let old = world.log_in(&email(number), PASSWORD).await;
            let (inventory, hero) =
                (old.get("/api/inventory").await.ok(), old.camp().await["heroes"].take());
            assert_eq!(
                old.get("/api/me").await.ok()["wallet"],
                json!({ "gold": number, "diamonds": 0, "creditsCents": 250, "currencies": {} })
            );
            assert_eq!(
                (each(&inventory["bag"], "gems"), each(&inventory["pouch"], "quantity")),
                (vec![json!(["rubi"])], vec![json!(number + 1)])
            );
            assert_eq!(
                (each(&hero, "level"), &hero[0]["gear"]["mainHand"]["itemId"]),
                (vec![json!(1 + number % 50)], &json!("cajado-carvalho"))
            );
        };
        futures::stream::iter(0..count).for_each_concurrent(4, check).await;
        for number in 0..2 {
            let id = world.log_in(&email(number), PASSWORD).await.id.parse().unwrap();
            assert!(
                world
                    .app()
                    .credentials(id)
                    .await
                    .unwrap()
                    .value
                    .password_hash
                    .starts_with("$argon2id$v=19$m=19456")
            );
            world
                .try_log_in(&email(number), "another password")
                .await
                .refused(401, "INVALID_CREDENTIALS");
        }
    });
}

#[test]
fn bad_lines_are_named_and_the_rest_are_imported() {
    World::run(async |world| {
        let taken = world.register().await.email;
        let bad = [
            (
                json!({ "passwordHash": "5f4dcc3b5aa765d61d8327deb882cf99" }),
                "passwordHash: must be bcrypt",
            ),
            (
                json!({ "passwordHash": HASHES[0].replace("$04$", "$31$") }),
                "passwordHash: must be bcrypt",
            ),
            (json!({ "birthDate": "02/03/1985" }), "birthDate: must be a date"),
            (json!({ "wallet": { "gold": -1 } }), "wallet.gold"),
            (json!({ "items": [{ "itemId": "excalibur" }] }), "there is no item"),
            (json!({ "items": [{ "itemId": SWORD, "quantity": 545 }] }), "the number of copies"),
            (
                json!({ "heroes": [{ "vocation": "mage", "gear": [{ "itemId": SWORD }] }] }),
                "heroes[0].gear[0]",
            ),
            (json!({ "ouro": 5 }), "ouro: unknown field"),
            (json!({ "email": taken }), "email: this address already"),
            (json!({ "email": "OLD0@example.com" }), "email: it is on line 1 too"),
        ];
        let hoarder = with(
            player(0),
            json!({ "items": [{ "itemId": SWORD, "quantity": 510 }], "heroes": [], "selfExcludedUntil": "2099-01-01T00:00:00Z" }),
        );
        let file = lines([hoarder].into_iter().chain(
            (1..).zip(&bad).map(|(number, (fields, _))| with(player(number), fields.clone())),
        )) + "{\"email\":";
        for flags in [&["--dry-run"][..], &[]] {
            let (code, output) = import(world, &file, flags).await;
            assert!(
                code == 1
                    && output.contains("1 player imported, 0 there already, 11 refused")
                    && output.contains("line 12: it is not one whole JSON"),
                "{output}"
            );
            for (number, (_, problem)) in (2..).zip(&bad) {
                assert!(
                    output.contains(&format!("line {number}: {problem}")),
                    "{problem}: {output}"
                );
            }
        }
        let old = world.log_in(&email(0), PASSWORD).await;
        let inventory = old.get("/api/inventory").await.ok();
        assert_eq!(
            ["bag", "stash", "mailbox"].map(|place| inventory[place].as_array().unwrap().len()),
            [24, 10, 6]
        );
        old.post("/api/slots/25/spin", json!({ "betCents": 20 }))
            .await
            .refused(403, "SELF_EXCLUDED");
        assert!(
            import(world, &lines([player(0)]), &[]).await.1.contains("from a line that differs")
        );
        assert!(
            import(world, &json!([player(1)]).to_string(), &[]).await.1.contains("is a JSON array")
        );
    });
}

#[test]
fn a_typo_past_what_bcrypt_reads_does_not_become_the_password() {
    World::run(async |world| {
        let password = format!("{}right", "x".repeat(72));
        let line = with(player(0), json!({ "passwordHash": bcrypt::hash(&password, 4).unwrap() }));
        assert_eq!(import(world, &lines([line]), &[]).await.0, 0);
        world.try_log_in(&email(0), &password.replace("right", "wrong")).await;
        world.log_in(&email(0), &password).await;
    });
}
