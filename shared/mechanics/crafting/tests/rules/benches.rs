use forja_core::{
    ids::CopyId,
    item::Quality,
    ledger::Entry,
    money::Currency,
    refusal::{Code, Refusal},
    roll::SeedChoice,
};
use forja_tabletop::{
    Table, code, id, parse,
    proofs::{assert_tamper_evident, proof_of},
};
use mechanic_crafting::{
    ALCHEMY, alchemy, fusion,
    fusion::Fusion,
    gems, promotion,
    refusals::{ITEM_SOCKETED, MIXED_QUALITIES, NO_FREE_SOCKET, NOT_ALIKE, TOP_QUALITY},
    synthesis,
};
use serde_json::json;

const SWORD: &str = "espada-ferro";
const STONE: &str = "pedra-deuses";

trait Benches {
    fn socket(&mut self, copy: CopyId, gem: &str) -> Result<Entry, Refusal>;
    fn fuse(
        &mut self,
        copies: &[CopyId],
        use_god_stone: bool,
        lucky: bool,
    ) -> Result<Entry, Refusal>;
    fn synthesise(&mut self, selection: synthesis::Selection) -> Result<Entry, Refusal>;
    fn melt(&mut self, selection: alchemy::Selection) -> Result<Entry, Refusal>;
    fn ids(&self) -> Vec<CopyId>;
}

impl Benches for Table {
    fn socket(&mut self, copy: CopyId, gem: &str) -> Result<Entry, Refusal> {
        self.give(gem, 1);
        self.act(|draft| gems::add(draft, copy, &id(gem)))
    }

    /// Fuses with a client seed found to make the lowest or the highest hundredth of rolls.
    fn fuse(
        &mut self,
        copies: &[CopyId],
        use_god_stone: bool,
        lucky: bool,
    ) -> Result<Entry, Refusal> {
        let seeds = self.seeds_where(|dice| fusion::draw(dice) / 100 == if lucky { 0 } else { 99 });
        let request =
            Fusion { copies: copies.to_vec(), use_god_stone, expected_threshold: None, seeds };
        self.act(|draft| fusion::fuse(draft, &request))
    }

    fn synthesise(&mut self, selection: synthesis::Selection) -> Result<Entry, Refusal> {
        self.act(|draft| synthesis::synthesise(draft, &selection, &SeedChoice::default()))
    }

    fn melt(&mut self, selection: alchemy::Selection) -> Result<Entry, Refusal> {
        self.act(|draft| alchemy::break_down(draft, &selection))
    }

    fn ids(&self) -> Vec<CopyId> {
        self.bag().iter().map(|copy| copy.id).collect()
    }
}

#[test]
fn alchemy_pays_scaled_gold_and_breaks_it_down_by_type() {
    let mut table = Table::new();
    let copies =
        [table.give(SWORD, 2), table.give_at("anel-runico", 1, 10), table.give("r10", 1)].concat();
    let outcome =
        ALCHEMY.read(&table.melt(alchemy::Selection::Named(copies)).unwrap().facts).unwrap();
    assert_eq!(
        json!(outcome.by_type),
        json!({ "mainHand": 200, "ring": 250, "collectible": 1000 })
    );
    assert_eq!(
        (json!(outcome.gold), table.balance(Currency::Gold), table.bag().len()),
        (json!(1450), 1450, 0)
    );
}

#[test]
fn alchemy_spares_locked_and_socketed_copies_god_stones_and_the_stash() {
    let mut table = Table::new();
    let [locked, socketed, stashed, _] = table.give_at(SWORD, 4, 9)[..] else { panic!() };
    let (stone, uncommon) = (table.give(STONE, 1)[0], table.give_at(SWORD, 1, 10)[0]);
    table.lock(locked);
    table.socket(socketed, "rubi").unwrap();
    table.stash(&[stashed]).unwrap();
    for (copy, refusal) in
        [(locked, Code::ItemLocked), (socketed, ITEM_SOCKETED), (stone, Code::WrongKindOfItem)]
    {
        assert_eq!(code(table.melt(alchemy::Selection::Named(vec![copy]))), refusal);
    }
    table.melt(alchemy::Selection::Quality(Quality::Common)).unwrap();
    assert_eq!(
        (table.ids(), table.balance(Currency::Gold)),
        (vec![locked, socketed, stone, uncommon], 235)
    );
    assert_eq!(code(table.melt(alchemy::Selection::Quality(Quality::Common))), Code::ItemNotOwned);
    assert!(table.copy(stashed).is_some());
}

#[test]
fn synthesis_makes_the_next_quality_at_sub_level_zero_with_its_affixes() {
    let mut table = Table::new();
    for quality in &Quality::ALL[..10] {
        let index = 10 * quality.rank() as u32;
        let copies =
            [table.give_at(SWORD, 5, index + 9), table.give_at("anel-runico", 4, index)].concat();
        table.synthesise(synthesis::Selection::Named(copies)).unwrap();
        let (forged, next) = (table.bag().last().unwrap(), quality.next().unwrap());
        assert_eq!((table.bag().len(), forged.quality_index), (quality.rank() + 1, next.into()));
        assert_eq!(forged.affixes.len(), table.content.rules.quality(next).affix_count);
        assert_eq!(table.content.rules.check_affixes(&forged.affixes, next), Ok(()));
    }
    let rainbow = table.give_at(SWORD, 9, 100);
    assert_eq!(code(table.synthesise(synthesis::Selection::Named(rainbow))), TOP_QUALITY);
    assert_eq!(table.audit(), [""; 0]);
}

#[test]
fn auto_synthesis_picks_the_nine_cheapest_that_may_be_used() {
    let mut table = Table::new();
    let dear = [table.give("asas-corvo", 1), table.give_at("capuz-sombrio", 1, 9)].concat();
    let cheap = table.give("capuz-sombrio", 2);
    let others = [table.give("r10", 1), table.give("promocao", 1)].concat();
    table.lock(cheap[0]);
    table.socket(cheap[1], "rubi").unwrap();
    table.give(SWORD, 6);
    assert_eq!(
        code(table.synthesise(synthesis::Selection::Cheapest(Quality::Common))),
        Code::ItemNotOwned
    );
    table.give(SWORD, 3);
    table.synthesise(synthesis::Selection::Cheapest(Quality::Common)).unwrap();
    assert_eq!(table.ids()[..6], [dear, cheap, others].concat());
    assert_eq!(table.bag().len(), 7);
}

#[test]
fn synthesis_from_the_stash_into_a_full_bag_goes_to_the_mailbox() {
    let mut table = Table::new();
    let copies = table.give(SWORD, 9);
    table.stash(&copies).unwrap();
    table.give("r10", 24);
    table.synthesise(synthesis::Selection::Named(copies)).unwrap();
    assert_eq!((table.holdings.player.mailbox_count, table.audit()), (1, vec![]));
}

#[test]
fn fusion_keeps_the_first_with_all_it_has_and_common_nine_becomes_uncommon_zero() {
    let mut table = Table::new();
    let pair = table.give_at(SWORD, 2, 9);
    table.socket(pair[0], "rubi").unwrap();
    table.stash(&pair[..1]).unwrap();
    table.fuse(&pair, false, true).unwrap();
    let kept = table.copy(pair[0]).unwrap();
    assert_eq!(
        (kept.quality_index.to_string(), &kept.gems[..]),
        ("uncommon +0".to_owned(), &[id("rubi")][..])
    );
    assert_eq!(kept.display_name("Espada"), "Espada");
    assert!(table.bag().is_empty(), "the first stays in the stash, and the second is gone");
    assert_eq!(table.audit(), [""; 0]);
}

#[test]
fn a_failed_fusion_loses_the_second_unless_a_god_stone_is_spent() {
    for (use_stone, lucky, first_index, second_stays) in
        [(false, false, 22, false), (true, false, 22, true), (true, true, 23, false)]
    {
        let mut table = Table::new();
        let (pair, stones) = (table.give_at(SWORD, 2, 22), table.give(STONE, 2));
        table.lock(stones[0]);
        table.stash(&stones[1..]).unwrap();
        table.fuse(&pair, use_stone, lucky).unwrap();
        assert_eq!(json!(table.copy(pair[0]).unwrap().quality_index), first_index);
        assert_eq!(
            [pair[1], stones[0], stones[1]].map(|copy| table.copy(copy).is_some()),
            [second_stays, true, !use_stone]
        );
        assert_eq!(table.audit(), [""; 0]);
    }
}

#[test]
fn fusion_needs_two_copies_alike_in_name_type_vocation_and_index() {
    let mut table = Table::new();
    let twin = |id: &str, change| {
        let mut item = json!({ "id": id, "name": "Espada de Ferro", "type": "mainHand", "vocation": "warrior", "valueCents": 100 });
        item.as_object_mut().unwrap().extend(parse::<serde_json::Map<_, _>>(change));
        parse(item)
    };
    let twins = [
        twin("same", json!({})),
        twin("name", json!({ "name": "X" })),
        twin("type", json!({ "type": "ring" })),
        twin("vocation", json!({ "vocation": "mage" })),
    ];
    table.publish(|edition| edition.put_items(&twins).unwrap());
    let first = table.give(SWORD, 1)[0];
    for (item, index, refusal) in [
        ("name", 0, NOT_ALIKE),
        ("type", 0, NOT_ALIKE),
        ("vocation", 0, NOT_ALIKE),
        (SWORD, 1, MIXED_QUALITIES),
    ] {
        let second = table.give_at(item, 1, index)[0];
        assert_eq!(code(table.fuse(&[first, second], false, true)), refusal);
    }
    let (top, stones) = (table.give_at(SWORD, 2, 109), table.give(STONE, 2));
    assert_eq!(code(table.fuse(&top, false, true)), TOP_QUALITY);
    assert_eq!(code(table.fuse(&stones, true, true)), Code::WrongKindOfItem);
    let second = table.give("same", 1)[0];
    table.fuse(&[first, second], false, true).unwrap();
    assert_eq!(table.copy(first).unwrap().display_name("Espada"), "Espada [1]");
}

#[test]
fn a_copy_takes_one_gem_more_than_its_quality_and_counts_higher_up_to_legendary() {
    let mut table = Table::new();
    let effective = [1, 3, 3, 3, 4, 5, 6, 7, 8, 9, 10];
    for (quality, effective) in Quality::ALL.iter().zip(effective) {
        let copy = table.give_at(SWORD, 1, 10 * quality.rank() as u32 + 9)[0];
        (0..=quality.rank()).for_each(|_| drop(table.socket(copy, "topazio").unwrap()));
        assert_eq!(
            code(table.socket(copy, "topazio")),
            NO_FREE_SOCKET,
            "sockets follow the real quality"
        );
        assert_eq!(
            (
                table.copy(copy).unwrap().effective_quality().rank(),
                table.copy(copy).unwrap().quality()
            ),
            (effective, *quality)
        );
    }
    assert_eq!(table.audit(), [""; 0]);
}

#[test]
fn three_gems_add_attack_and_two_add_defence() {
    let table = Table::new();
    let adds = |gem| {
        Vec::from_iter(table.content.catalog.item(&id(gem)).unwrap().attributes.keys().cloned())
            .concat()
    };
    assert_eq!(
        ["topazio", "rubi", "ametista", "esmeralda", "safira"].map(adds),
        ["attack", "attack", "attack", "defence", "defence"]
    );
}

#[test]
fn only_a_gemstone_that_is_owned_goes_into_unlocked_equipment() {
    let mut table = Table::new();
    let [sword, stone, skin] = [SWORD, STONE, "r10"].map(|item| table.give(item, 1)[0]);
    assert_eq!(code(table.act(|draft| gems::add(draft, sword, &id("rubi")))), Code::ItemNotOwned);
    assert_eq!(code(table.socket(sword, "barra-ferro")), Code::WrongKindOfItem);
    assert_eq!(
        [stone, skin].map(|copy| code(table.socket(copy, "rubi"))),
        [Code::WrongKindOfItem; 2]
    );
    table.lock(sword);
    assert_eq!(code(table.socket(sword, "rubi")), Code::ItemLocked);
}

#[test]
fn a_gem_is_recovered_for_100_diamonds_or_destroyed_free() {
    let mut table = Table::new();
    let sword = table.give_at(SWORD, 1, 20)[0];
    ["rubi", "safira", "topazio"]
        .into_iter()
        .for_each(|gem| drop(table.socket(sword, gem).unwrap()));
    table.grant(json!({ "diamonds": 199 })).unwrap();
    let mut remove =
        |socket, recover| table.act(|draft| gems::remove(draft, sword, socket, recover));
    assert_eq!(code(remove(3, false)), Code::InvalidField);
    remove(1, true).unwrap();
    assert_eq!(code(remove(0, true)), Code::InsufficientFunds);
    remove(0, false).unwrap();
    assert_eq!(json!(table.holdings.pouch.as_ref().unwrap().stacks), json!({ "safira": 1 }));
    assert_eq!(
        (&table.copy(sword).unwrap().gems[..], table.balance(Currency::Diamonds)),
        (&[id("topazio")][..], 99)
    );
    table.lock(sword);
    assert_eq!(code(table.act(|draft| gems::remove(draft, sword, 0, false))), Code::ItemLocked);
}

#[test]
fn a_promotion_costs_1000_diamonds() {
    let mut table = Table::new();
    table.grant(json!({ "diamonds": 1999 })).unwrap();
    table.act(promotion::buy).unwrap();
    assert_eq!(code(table.act(promotion::buy)), Code::InsufficientFunds);
    assert_eq!(
        (table.bag()[0].item_id.as_str(), table.balance(Currency::Diamonds)),
        ("promocao", 999)
    );
}

#[test]
fn crafting_proofs_fail_with_any_field_altered() {
    let mut table = Table::new();
    let pair = table.give_at(SWORD, 2, 20);
    let entry = table.fuse(&pair, false, true).unwrap();
    let deciding = [
        "/roll",
        "/threshold",
        "/success",
        "/usedGodStone",
        "/odds/chances/2",
        "/resultQualityIndex",
    ];
    assert_tamper_evident(&proof_of(&table, &entry), &deciding);

    let nine = table.give_at(SWORD, 9, 30);
    let entry = table.synthesise(synthesis::Selection::Named(nine)).unwrap();
    let deciding =
        ["/result/itemId", "/result/affixes/0/id", "/result/affixes/2/value", "/odds/affixCount"];
    assert_tamper_evident(&proof_of(&table, &entry), &deciding);
}

#[test]
fn the_audit_finds_a_craft_that_paid_other_than_its_roll() {
    let mut table = Table::new();
    let (pair, nine) = (table.give(SWORD, 2), table.give(SWORD, 9));
    table.fuse(&pair, false, false).unwrap();
    table.synthesise(synthesis::Selection::Named(nine)).unwrap();
    table.entries[3..].iter_mut().for_each(|entry| drop(entry.movements.remove(0)));
    assert_eq!(
        table
            .audit()
            .iter()
            .filter(|problem| problem.contains("not what its roll decided"))
            .count(),
        2
    );
}
