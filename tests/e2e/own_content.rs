//! A game that is not the starter one.

use std::fs;

use forja_tests::{World, each, forja, repository};
use serde_json::{Value, json};

use crate::{SWORD, contract::operations, text, with};

async fn edit(world: &World, change: impl FnOnce(&mut Value)) -> forja_tests::Answer {
    let mut content = world.admin.get("/api/admin/content").await.ok();
    change(&mut content);
    world.admin.put("/api/admin/content", content).await
}

#[test]
fn the_routes_of_a_mechanic_that_is_left_out_are_gone_and_all_others_work() {
    World::run_mining(async |world| {
        let (player, _) = world.player_with("drill", 1).await;
        let served = world.get("/openapi.json").await.ok();
        let whole: Value = serde_json::from_str(&forja_tests::PROGRAM.openapi()).unwrap();
        let mut gone = 0;
        for (method, path, _) in operations(&whole) {
            let caller = if path.starts_with("/api/admin/") { &world.admin } else { &player };
            let answer = caller.send(method.clone(), &path.replace("{id}", &player.id), "").await;
            let is_gone = answer.body["detail"].to_string().contains("does not use the mechanic");
            assert!(answer.status < 500, "{method} {path}");
            assert_eq!(
                is_gone,
                served["paths"][&path][method.as_str().to_lowercase()].is_null(),
                "{method} {path}"
            );
            gone += usize::from(is_gone);
        }
        assert!(gone > 60 && served["paths"]["/api/hunt"].is_null());
        assert_eq!(
            world.get("/api/status").await.ok()["mechanics"],
            json!(["market", "exchanges"])
        );
        assert_eq!(player.get("/api/me/export").await.ok()["heroes"], json!([]));
        player.link("").await.ok();
        player
            .post("/api/market/listings", json!({ "heroId": player.id, "priceCents": 100 }))
            .await
            .refused(404, "NOT_FOUND");

        let order = json!({ "itemId": "ice", "quantity": 1, "unitPriceGold": 100 });
        let buyer = world.register().await;
        world.admin.grant(&buyer, json!({ "gold": 100 })).await.ok();
        world.admin.give(&player, "ice", 1).await;
        let order = buyer.post("/api/market/buy-orders", order).await.ok();
        player
            .post(
                &format!("/api/market/buy-orders/{}/fill", text(&order["id"])),
                json!({ "quantity": 1 }),
            )
            .await
            .ok();
        assert_eq!(player.wallet("gold").await, 95);
    });
}

#[test]
fn a_live_game_adds_a_mechanic_and_keeps_its_currencies_and_drops_neither() {
    World::run_mining(async |world| {
        let choose = async |mechanics: Value| {
            edit(world, |content| content["rules"]["mechanics"] = mechanics).await
        };
        assert!(
            choose(json!(["market", "exchanges", "idle"]))
                .await
                .refused(422, "INVALID_FIELD")
                .contains("needs crafting")
        );
        assert!(
            choose(json!(["market", "fishing"]))
                .await
                .refused(422, "INVALID_FIELD")
                .contains("fishing")
        );
        assert!(
            choose(json!(["market"]))
                .await
                .refused(422, "INVALID_FIELD")
                .contains("rules.exchanges")
        );
        choose(json!(["market", "exchanges", "cashOut"])).await.ok();
        world.register().await.get("/api/cash-outs").await.ok();
        assert!(
            choose(json!(["market", "exchanges"]))
                .await
                .refused(422, "INVALID_CONTENT")
                .contains("pause it")
        );
        assert_eq!(
            edit(world, |content| content["rules"]["currencies"] = json!({})).await.ok()["changeCount"],
            0
        );
        world
            .admin
            .put("/api/admin/content/currencies/gold", json!({ "name": "Gold" }))
            .await
            .refused(422, "INVALID_CONTENT");
    });
}

#[test]
fn items_carry_the_studios_own_words_and_a_price_list_keeps_them() {
    World::run_mining(async |world| {
        let rig = json!({ "id": "rig", "name": "=Rig", "valueCents": 1050, "type": "Drill", "vocation": "PROSPECTOR", "rarity": "alien", "names": { "pt": "Sonda" }, "image": "/rig.png", "tags": ["big"], "metadata": { "size": [2, 0.5] } });
        for (field, wrong) in [
            ("type", json!("drll")),
            ("vocation", json!("pilot")),
            ("rarity", json!("epic")),
            ("image", json!("javascript:alert(1)")),
            ("metadata", json!({ "a": null })),
            ("metadata", json!({ "a": "x".repeat(4000) })),
        ] {
            let answer = world
                .admin
                .put(
                    "/api/admin/catalog/items",
                    json!({ "items": [with(rig.clone(), json!({ field: wrong }))] }),
                )
                .await;
            assert!(answer.refused(422, "INVALID_FIELD").contains(&format!("items[0].{field}")));
        }
        world.put_items(json!([rig])).await;
        for query in ["q=sonda", "tag=big", "rarity=alien&maxValueCents=2000"] {
            let found = world.get(&format!("/api/catalog/items?{query}")).await.ok();
            assert_eq!(
                (&found["total"], &found["items"][0]["type"], &found["items"][0]["metadata"]),
                (&json!(1), &json!("drill"), &rig["metadata"])
            );
        }
        let (seller, rigs) = world.seller(json!({ "items": [{ "itemId": "rig" }] })).await;
        seller.offer(&rigs[0], 900).await.ok();
        world.drain().await;
        assert_eq!(
            each(
                &world.get("/api/market/listings?type=drill&vocation=prospector").await.ok()["listings"],
                "priceCents"
            ),
            [900]
        );
        world.get("/api/market/listings?type=drll").await.refused(422, "INVALID_FIELD");

        for (noun, file) in [("catalog", "prices.csv"), ("content", "content.toml")] {
            let file = world.folder().join(file).display().to_string();
            assert_eq!(world.forja(&[noun, "export", &file]).await.0, 0);
            let (code, output) = world.forja(&[noun, "import", &file]).await;
            assert!(
                code == 0
                    && output.contains("0 updated, 6 unchanged")
                    && output.contains("Nothing differs"),
                "{output}"
            );
        }
        assert!(
            fs::read_to_string(world.folder().join("prices.csv"))
                .unwrap()
                .contains("rig,\t=Rig,10.50")
        );
    });
}

#[test]
fn a_catalog_with_much_metadata_still_fits_its_rows() {
    World::run_mining(async |world| {
        let noise = || hex::encode(Vec::from_iter((0..1900).map(|_| rand::random::<u8>())));
        let item = |number| json!({ "id": format!("part-{number}"), "name": "Part", "kind": "material", "valueCents": 1, "metadata": { "mesh": noise() } });
        world.put_items((0..300).map(item).collect()).await;
        assert!(world.rows().await.iter().all(|(_, body)| body.len() < 200_000));
    });
}

#[test]
fn a_products_goods_arrive_bound_even_if_retired_meanwhile_and_a_refund_takes_them_back() {
    World::run_mining(async |world| {
        let buyer = world.register().await;
        let order = buyer.buy_product("expedition-pack").await.ok();
        edit(world, |content| content["rules"]["market"]["products"] = json!({})).await.ok();
        world.admin.delete("/api/admin/catalog/items/plasma-drill").await.ok();
        world.pay(&order).await;
        assert_eq!(
            (buyer.own_currency("fuel").await, each(&buyer.bag().await.into(), "tradable")),
            (220, vec![json!(false)])
        );

        world
            .admin
            .transact("admin", &buyer, json!({ "take": { "currencies": { "fuel": 50 } } }))
            .await
            .ok();
        world.admin.act(&format!("orders/{}/refund", text(&order["orderId"]))).await.ok();
        world.drain().await;
        assert_eq!(
            (
                buyer.bag().await.len(),
                &buyer.get("/api/me").await.ok()["market"]["debt"]["currencies"]
            ),
            (0, &json!({ "fuel": 30 }))
        );
        buyer.post("/api/exchanges/daily-fuel", json!({})).await.ok();
        assert_eq!(
            (
                buyer.own_currency("fuel").await,
                &buyer.get("/api/me").await.ok()["market"]["debt"]["currencies"]
            ),
            (0, &json!({ "fuel": 20 }))
        );
    });
}

#[test]
fn a_box_gives_stacks_and_currencies_a_hero_has_a_class_and_the_store_sells_no_box() {
    World::run(async |world| {
        edit(world, |content| {
            let rules = &mut content["rules"];
            (rules["currencies"], rules["classes"]) =
                (json!({ "ore": { "name": "Ore" } }), json!({ "pilot": { "name": "Pilot" } }));
            rules["idle"]["vocations"]["pilot"] = rules["idle"]["vocations"]["mage"].clone();
            rules["lootBoxes"]["bau-madeira"]["rewards"] = json!([
                { "weight": 1, "reward": { "stack": { "itemId": "rubi", "quantity": 7 } } },
                { "weight": 1, "reward": { "currency": { "id": "ore", "amount": 7 } } },
            ]);
        })
        .await
        .ok();
        let (player, _) = world.player_with("bau-madeira", 10).await;
        player
            .post("/api/loot-boxes/open", json!({ "itemId": "bau-madeira", "count": 10 }))
            .await
            .ok();
        assert_eq!(player.stack("rubi").await + player.own_currency("ore").await, 70);
        world.admin.grant(&player, json!({ "gold": 100_000 })).await.ok();
        player.post("/api/heroes", json!({ "vocation": "pilot" })).await.ok();
        world.admin.post("/api/admin/content/rollback", json!({ "revision": 1 })).await.ok();
        assert_eq!(player.camp().await["heroes"][1]["vocation"], "pilot");

        let boxed = edit(world, |content| {
            content["rules"]["market"]["products"]["premium-30"]["items"] =
                json!([{ "itemId": "bau-madeira" }])
        })
        .await;
        assert!(boxed.refused(422, "INVALID_CONTENT").contains("no loot box"));
    });
}

#[test]
fn a_file_is_checked_and_played_with_no_backend() {
    let (folder, mining) =
        (tempfile::TempDir::new().unwrap(), repository("examples/mining/content.toml"));
    let (code, output) = forja(&["content", "check", mining.to_str().unwrap()], &[]);
    assert!(code == 0 && output.contains("5 items") && !output.contains("warning"), "{output}");

    let broken = folder.path().join("broken.toml");
    fs::write(
        &broken,
        fs::read_to_string(&mining).unwrap().replace("{ ore = 100 }", "{ oar = 100 }"),
    )
    .unwrap();
    let (code, output) = forja(&["content", "check", broken.to_str().unwrap()], &[]);
    assert!(code == 1 && output.contains("exchanges.build-drill.cost"), "{output}");

    let (code, output) = forja(
        &["economy", "simulate", mining.to_str().unwrap(), "--days", "3", "--give", "ore=100"],
        &[],
    );
    let line = |start| output.lines().find(|line| line.starts_with(start)).unwrap_or_default();
    assert!(
        code == 0
            && line("build-drill").contains(" drill, -")
            && line("buy-fuel").contains(" fuel, -"),
        "{output}"
    );
    assert!(line("daily-fuel").ends_with("+30.0 fuel"), "{output}");
}

#[test]
fn each_mechanic_works_without_the_others() {
    let starter = json!(forja_game::GAME.starter_content().unwrap());
    let idle = "crafting synthesis ads idle difficulties stages monsters dropTables lootBoxes skills runes pets";
    let runes = starter["rules"]["runes"].as_object().unwrap().keys();
    let mut actions = Vec::from_iter(runes.map(|id| ("/api/camp/runes", json!({ "runeId": id }))));
    actions.extend([
        ("/api/upgrades", crate::sword_for_blade()),
        ("/api/slots/25/spin", json!({ "betCents": 100 })),
        ("/api/hunt/start", json!({ "stageId": "floresta" })),
    ]);
    for (mechanics, sections) in [
        (json!([]), ""),
        (json!(["crafting", "idle"]), idle),
        (json!(["upgrade", "slot", "cashOut"]), "upgrade"),
    ] {
        let kept =
            ["inventory", "qualities", "affixes"].into_iter().chain(sections.split_whitespace());
        let rules = Value::from_iter(kept.map(|name| (name, starter["rules"][name].clone())));
        let content = json!({ "rules": with(rules, json!({ "mechanics": mechanics })), "items": starter["items"] });
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(
            &file,
            serde_json::from_value::<forja_core::content::ContentFile>(content)
                .unwrap()
                .to_toml()
                .unwrap(),
        )
        .unwrap();
        let choices =
            forja::dev::Choices { content: Some(file.path().to_owned()), ..Default::default() };
        World::run_choosing(choices, async |world| {
            let (player, _) = world.player_with(SWORD, 2).await;
            world
                .admin
                .grant(&player, json!({ "gold": 1_000_000, "creditsCents": 100 }))
                .await
                .ok();
            let mut any_worked = false;
            for (path, body) in &actions {
                let answer = player.post(path, body.clone()).await;
                assert!(
                    answer.status < 500 && answer.body["code"] != "INVALID_FIELD",
                    "{mechanics}: {path}"
                );
                any_worked |= answer.status == 200;
            }
            assert_eq!(any_worked, mechanics != json!([]));
            for (_, path, _) in operations(&world.get("/openapi.json").await.ok())
                .iter()
                .filter(|(method, ..)| method == "GET")
            {
                let caller = if path.starts_with("/api/admin/") { &world.admin } else { &player };
                assert!(
                    caller.get(&path.replace("{id}", &player.id)).await.status < 500,
                    "{mechanics}: {path}"
                );
            }
            world.advance(600).await;
        });
    }
}
