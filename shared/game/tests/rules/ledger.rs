use forja_core::{
    inventory::Place,
    money::{Currency, MAX_AMOUNT},
    need::Stop,
    refusal::Code,
    roll::SeedChoice,
    time::days,
};
use forja_tabletop::{Table, code, id, parse};
use mechanic_upgrade::{UPGRADE, UPGRADE_STATS};
use serde_json::json;

#[test]
fn what_does_not_fit_the_bag_or_pouch_goes_to_the_mailbox() {
    let mut table = Table::new();
    table.give("r10", 30);
    assert_eq!((table.bag().len(), table.holdings.player.mailbox_count), (24, 6));

    let ore = |n| {
        parse(
            json!({ "id": format!("ore{n}"), "name": "Ore", "kind": "material", "valueCents": 1 }),
        )
    };
    table.publish(|edition| edition.put_items(&(0..257).map(ore).collect::<Vec<_>>()).unwrap());
    (0..257).chain([0]).for_each(|n| drop(table.give(&format!("ore{n}"), 5)));
    let stacks = &table.holdings.pouch.as_ref().unwrap().stacks;
    assert_eq!(
        (stacks.len(), stacks[&id("ore0")], table.holdings.player.mailbox_count),
        (256, 10, 7)
    );
    assert_eq!(table.audit(), [""; 0]);
}

#[test]
fn a_balance_never_overflows() {
    let mut table = Table::new();
    table.grant(json!({ "gold": MAX_AMOUNT })).unwrap();
    assert_eq!(code(table.grant(json!({ "gold": 1 }))), Code::BalanceTooLarge);
    assert_eq!(table.holdings.player.wallet.balance(Currency::Gold), MAX_AMOUNT);
}

#[test]
fn granted_days_add_to_what_is_left() {
    let mut table = Table::new();
    let start = table.now;
    table.grant(json!({ "premiumDays": 30, "merchantPassDays": 1 })).unwrap();
    table.wait(days(10).as_secs());
    table.grant(json!({ "premiumDays": 30, "merchantPassDays": 1 })).unwrap();
    let player = &table.holdings.player;
    assert_eq!(
        (player.premium_until, player.merchant_pass_until),
        (Some(start.plus(days(60))), Some(start.plus(days(11))))
    );
}

#[test]
fn a_rule_that_refuses_after_its_roll_is_a_bug_and_not_an_answer() {
    let outcome = Table::new().attempt::<()>(|draft| {
        draft.roll(&SeedChoice::default())?;
        Err(Code::NoRoom.because("only if it won").into())
    });
    assert!(matches!(outcome, Err(Stop::Broken(_))));
}

#[test]
fn the_audit_finds_each_kind_of_damage() {
    type Damage = fn(&mut Table);
    fn bag(table: &mut Table) -> &mut Vec<forja_core::item::ItemCopy> {
        &mut table.holdings.containers.get_mut(&Place::Bag).unwrap().copies
    }
    let cases: [(&str, Damage); 11] = [
        ("is there twice", |table| bag(table).extend_from_within(..1)),
        ("is held nowhere", |table| drop(bag(table).pop())),
        ("differs from the copy", |table| bag(table)[0].quality_index = parse(json!(9))),
        ("the ledger says 0", |table| {
            table.holdings.pouch.as_mut().unwrap().stacks.extend([(id("rubi"), 1)])
        }),
        ("holds 0 of gold", |table| table.holdings.player.wallet = Default::default()),
        ("break off after 2", |table| drop(table.entries.remove(2))),
        ("statistics", |table| {
            table.holdings.player.change(UPGRADE_STATS, |stats| stats.successes += 1)
        }),
        ("last committed to", |table| table.holdings.player.seeds.nonce = 0),
        ("mailbox count", |table| table.holdings.player.mailbox_count = 1),
        ("not what its roll decided", |table| drop(table.entries[3].movements.pop())),
        ("roll: the proof says", |table| {
            let mut upgrade = UPGRADE.read(&table.entries[3].facts).unwrap();
            upgrade.roll ^= 1;
            table.entries[3].facts = UPGRADE.of(&upgrade).untyped();
        }),
    ];
    for (finding, damage) in cases {
        let mut table = Table::new();
        table.grant(json!({ "gold": 5 })).unwrap();
        table.upgrade("r10", "r50", true).unwrap();
        assert_eq!(table.audit(), [""; 0]);
        damage(&mut table);
        assert!(
            table.audit().iter().any(|problem| problem.contains(finding)),
            "{finding}: {:?}",
            table.audit()
        );
    }
}
