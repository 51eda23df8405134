use forja_core::{
    inventory::Place,
    ledger::Entry,
    money::Currency,
    refusal::{Code, Refusal},
    stash,
    stash::{CLAIM, Destination, MOVE, Moves, Obstacle},
};
use forja_tabletop::{Table, code};
use serde_json::json;

fn moves(outcome: Result<Entry, Refusal>) -> (usize, Vec<Obstacle>) {
    let Moves { moved, stayed } = MOVE.read(&outcome.unwrap().facts).unwrap();
    (moved.len(), stayed.iter().map(|copy| copy.reason).collect())
}

fn sizes(table: &Table) -> Vec<usize> {
    table.holdings.containers.values().map(|container| container.copies.len()).collect()
}

#[test]
fn the_first_tab_is_free_and_nine_more_cost_50_diamonds_each() {
    let mut table = Table::new();
    assert_eq!(code(table.act(stash::buy_tab)), Code::InsufficientFunds);
    table.grant(json!({ "diamonds": 500 })).unwrap();
    (0..9).for_each(|_| drop(table.act(stash::buy_tab).unwrap()));
    assert_eq!(code(table.act(stash::buy_tab)), Code::NoRoom);
    assert_eq!((table.holdings.player.stash_tabs, table.balance(Currency::Diamonds)), (10, 50));
}

#[test]
fn deposit_all_and_take_all_move_what_fits_and_say_what_stayed() {
    let mut table = Table::new();
    let locked = table.give("r10", 1)[0];
    table.lock(locked);
    let mut deposit = |quantity| {
        table.give("r10", quantity);
        moves(table.act(|draft| stash::deposit_all(draft, None)))
    };
    assert_eq!([deposit(23), deposit(23)], [(); 2].map(|()| (23, vec![Obstacle::Locked])));
    assert_eq!(deposit(3), (2, vec![Obstacle::Locked, Obstacle::NoRoom]));

    table.grant(json!({ "diamonds": 50 })).unwrap();
    table.act(stash::buy_tab).unwrap();
    table.act(|draft| stash::deposit_all(draft, None)).unwrap();
    assert_eq!(sizes(&table), [1, 48, 1]);
    assert_eq!(moves(table.act(|draft| stash::take_all(draft, Some(2)))), (1, vec![]));
    assert_eq!(
        moves(table.act(|draft| stash::take_all(draft, None))),
        (22, vec![Obstacle::NoRoom; 26])
    );
    assert_eq!(
        [0, 3].map(|tab| code(table.act(|draft| stash::take_all(draft, Some(tab))))),
        [Code::InvalidField; 2]
    );
}

#[test]
fn a_named_move_is_all_or_nothing_and_a_lock_only_keeps_a_copy_out_of_the_stash() {
    let mut table = Table::new();
    let copies = table.give("r10", 3);
    table.lock(copies[2]);
    assert_eq!(code(table.stash(&copies)), Code::ItemLocked);
    table.stash(&copies[..2]).unwrap();
    table.lock(copies[0]);
    table.give("r10", 22);
    assert_eq!(
        code(table.act(|draft| stash::move_copies(draft, &copies[..2], Destination::Bag))),
        Code::NoRoom
    );
    table.act(|draft| stash::move_copies(draft, &copies[..1], Destination::Bag)).unwrap();
    table.act(|draft| stash::set_locks(draft, &copies, false)).unwrap();
    table.stash(&copies).unwrap();
    assert_eq!(table.holdings.copies_in(Place::Tab(1)).len(), 3);
}

#[test]
fn a_delivery_is_claimed_once_when_there_is_room() {
    let mut table = Table::new();
    let copies = table.give("r10", 26);
    let deliveries: Vec<_> = table.holdings.mailbox.keys().copied().collect();
    assert_eq!(code(table.stash(&copies[24..])), Code::ItemNotOwned, "it has to be claimed first");
    table.stash(&copies[..1]).unwrap();
    let claims = CLAIM
        .read(&table.act(|draft| stash::claim_named(draft, &deliveries)).unwrap().facts)
        .unwrap();
    assert_eq!(
        (&claims.claimed[..], &claims.stayed[..], claims.mailbox_count),
        (&deliveries[..1], &deliveries[1..], 1)
    );
    assert_eq!(code(table.act(|draft| stash::claim_named(draft, &deliveries))), Code::ItemNotOwned);
    assert_eq!((table.bag()[23].id, table.audit()), (copies[24], vec![]));
}
