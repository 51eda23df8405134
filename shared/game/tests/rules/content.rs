use std::collections::BTreeSet;

use forja_core::{
    catalog::Catalog,
    content::{ContentFile, Edition, Review},
    item::{ItemType, Quality, QualityIndex, Vocation},
    money::Money,
    need::Need,
};
use forja_game::GAME;
use forja_tabletop::{content_of, id, parse, starter};
use serde_json::{Value, json};

fn review(edit: impl FnOnce(&mut Edition)) -> Result<Review, String> {
    let mut edition = Edition::of(&content_of(&starter())).unwrap();
    edit(&mut edition);
    edition.review(&starter()).map_err(|refusal| refusal.detail)
}

fn with_rule(path: &str, value: Value) -> Result<Review, String> {
    review(|edition| {
        let mut rules = json!(edition.rules);
        *rules.pointer_mut(path).unwrap() = value;
        edition.rules = parse(rules);
    })
}

fn with_item(item: Value) -> Result<Review, String> {
    review(|edition| edition.put_items(&[parse(item)]).unwrap())
}

#[test]
fn the_starter_content_is_complete_and_prints_no_money() {
    let ContentFile { rules, items, .. } = GAME.starter_content().unwrap();
    let types: BTreeSet<_> = items.iter().filter_map(|item| item.item_type).collect();
    let vocations: BTreeSet<_> = items.iter().filter_map(|item| item.vocation).collect();
    assert!(types.iter().eq(ItemType::BUILT_IN) && vocations.iter().eq(Vocation::BUILT_IN));
    assert_eq!(
        (
            rules.qualities.len(),
            rules.affixes.len(),
            ItemType::BUILT_IN.len(),
            Vocation::BUILT_IN.len()
        ),
        (11, 18, 15, 6)
    );
    assert_eq!(review(|_| ()).unwrap().warnings, [""; 0]);
}

#[test]
fn content_survives_export_and_import_unchanged() {
    let text = ContentFile::of(&content_of(&starter())).unwrap().to_toml().unwrap();
    let review =
        review(|edition| edition.replace_with(&GAME.read_content(&text).unwrap()).unwrap());
    assert_eq!(review.unwrap().changes, [""; 0]);
}

#[test]
fn a_copy_is_worth_its_catalog_value_scaled_by_the_quality_table() {
    let content = content_of(&starter());
    let value = |item, index: u64| {
        content
            .rules
            .value_cents(content.catalog.item(&id(item)).unwrap(), index.try_into().unwrap())
            .units()
    };
    assert_eq!(
        [0, 1, 9, 10, 100, 109].map(|index| value("espada-ferro", index)),
        [100, 115, 235, 250, 1_000_000, 1_900_000]
    );
    assert_eq!(
        [0, 10, 20].map(|index| value("lamina-capitao", index)),
        [160, 400, 1000],
        "it is uncommon in the catalog"
    );
}

#[test]
fn the_quality_index_is_quality_times_ten_plus_sub_level() {
    let names = [
        "common",
        "uncommon",
        "rare",
        "legendary",
        "immortal",
        "arcane",
        "beyond",
        "celestial",
        "divine",
        "cosmic",
        "rainbow",
    ];
    assert_eq!(json!(Quality::ALL), json!(names));
    assert_eq!(QualityIndex::try_from(37).unwrap().to_string(), "legendary +7");
    assert_eq!(QualityIndex::all().last().unwrap().to_string(), "rainbow +9");
    assert!(QualityIndex::try_from(110).is_err());
}

#[test]
fn content_that_the_rules_could_not_run_on_is_refused_by_path() {
    for (path, value, problem) in [
        ("/upgrade/houseEdge", json!(100_000), "upgrade.houseEdge"),
        ("/upgrade/maxThreshold", json!(999), "upgrade.maxThreshold"),
        ("/upgrade/maxMultiplier", json!(101), "upgrade.maxMultiplier"),
        ("/inventory/bagSlots", json!(23), "inventory.bagSlots: must be from 24"),
        ("/qualities", json!({}), "qualities.common: is missing"),
        ("/qualities/rare/colour", json!("blue"), "qualities.rare.colour"),
        ("/qualities/rare/valueScale", json!(249), "qualities.rare.valueScale"),
        ("/qualities/common/valueScale", json!(0), "qualities.common.valueScale"),
        ("/qualities/rare/fusionChance", json!(10_001), "qualities.rare.fusionChance"),
        ("/affixes", json!({}), "qualities.uncommon.affixCount"),
        ("/affixes/vital/max", json!(9), "affixes.vital.max"),
        ("/affixes/vital/weight", json!(0), "affixes.vital.weight"),
        ("/synthesis/ring", json!([]), "the number of bases in synthesis.ring"),
        (
            "/synthesis/ring/0/itemId",
            json!("espada-ferro"),
            "synthesis.ring[0].itemId: espada-ferro is not of type ring",
        ),
        (
            "/crafting/promotionItemId",
            json!("nothing"),
            "crafting.promotionItemId: there is no item",
        ),
        ("/starterKit/items", json!([{ "itemId": "nothing" }]), "starterKit: there is no item"),
    ] {
        let found = with_rule(path, value).unwrap_err();
        assert!(found.starts_with(problem), "{path} gave {found}");
    }
    assert!(
        review(|edition| edition.retire_item(&id("anel-runico")).unwrap())
            .unwrap_err()
            .contains("cannot be retired")
    );
}

#[test]
fn boxes_god_stones_and_promotions_are_never_upgrade_targets() {
    for (field, value) in [("kind", "lootBox"), ("type", "godStone"), ("type", "promotion")] {
        let item = parse(
            json!({ "id": 1, "name": "X", "valueCents": 5, "isUpgradable": true, field: value }),
        );
        assert!(
            starter().put_items(&[item]).unwrap_err().detail.starts_with("items[0].isUpgradable")
        );
    }
}

#[test]
fn a_review_shows_each_changed_value() {
    let changes = with_rule("/qualities/rare/fusionChance", json!(5500)).unwrap().changes;
    assert_eq!(changes, ["~ qualities.rare.fusionChance: 6000 -> 5500"]);
}

#[test]
fn a_craft_worth_more_than_its_inputs_is_warned_of_by_name() {
    let warnings =
        with_item(json!({ "id": "junk", "name": "Anel de Lata", "type": "ring", "valueCents": 1 }))
            .unwrap()
            .warnings;
    assert_eq!(warnings.len(), 10, "one for each quality that can be synthesised");
    assert!(
        warnings[0]
            .starts_with("synthesis of nine common Anel de Lata costs R$0.09 and gives R$2."),
        "{}",
        warnings[0]
    );

    let namesake = json!({ "id": "dear", "name": "Espada de Ferro", "type": "mainHand", "vocation": "warrior", "valueCents": 1000 });
    assert_eq!(
        json!(with_item(namesake.clone()).unwrap().warning_details),
        json!([{ "kind": "profitableFusion", "subject": "Espada de Ferro", "qualityIndex": 0, "costCents": 1100, "averageCents": 1142 }])
    );
    assert_eq!(
        with_item(namesake).unwrap().warnings,
        ["fusion of two Espada de Ferro at common +0 costs R$11.00 and gives R$11.42 on average"]
    );

    let warnings = with_rule("/qualities/rainbow/valueScale", json!(40_000_000)).unwrap().warnings;
    assert!(warnings.iter().any(|warning| {
        warning.starts_with("fusion of two Adaga Curva at cosmic +0 with a God Stone")
    }));
}

#[test]
fn a_rollback_or_a_shorter_file_retires_what_it_leaves_out() {
    let mut later = Edition::of(&content_of(&starter())).unwrap();
    later
        .put_items(&[
            parse(json!({ "id": "ore", "name": "Ore", "kind": "material", "valueCents": 1 })),
            parse(json!({ "id": "skin", "name": "Skin", "valueCents": 1 })),
        ])
        .unwrap();
    later.rules.affixes.insert("new".into(), later.rules.affixes["vital"].clone());
    let later = || Edition::of(&content_of(&later)).unwrap();
    let retired = |edition: &Edition| {
        let content = content_of(edition);
        (
            ["ore", "skin", "rubi"].map(|item| content.catalog.item(&id(item)).unwrap().retired),
            edition.rules.affixes["new"].retired,
        )
    };

    let mut rolled_back = later();
    rolled_back.rules.inventory.bag_slots = 30;
    rolled_back.roll_back_to(starter());
    assert_eq!(
        (retired(&rolled_back), rolled_back.rules.inventory.bag_slots),
        (([true, true, false], true), 30)
    );

    let mut replaced = later();
    replaced.replace_with(&GAME.starter_content().unwrap()).unwrap();
    assert_eq!(
        retired(&replaced),
        ([true, false, false], true),
        "a file does not speak for collectibles"
    );
}

#[test]
fn the_games_items_are_at_hand_up_to_a_limit_and_the_rest_are_fetched() {
    let mut edition = starter();
    let ring = |n| {
        parse(
            json!({ "id": format!("zz-{n:03}"), "name": "Ring", "type": "ring", "valueCents": 5 }),
        )
    };
    edition.put_items(&Vec::from_iter((0..300).map(ring))).unwrap();
    edition
        .put_items(&[parse(json!({ "id": "a-skin", "name": "Skin", "valueCents": 5 }))])
        .unwrap();
    let (whole, unfetched) =
        (content_of(&edition).catalog, Catalog::unfetched(edition.at_hand(), 1));

    for near in [id("espada-ferro"), id("rubi"), id("zz-000")] {
        assert_eq!(unfetched.require([&near]), Ok(()));
        assert_eq!(unfetched.item(&near).unwrap(), whole.item(&near).unwrap());
    }
    for far in [id("a-skin"), id("zz-299"), id("nothing")] {
        assert_eq!(unfetched.item(&far), Err(Need::CatalogChunk(0).into()));
        assert_eq!(unfetched.require([&far]), Err(Need::CatalogChunk(0).into()));
    }
}
