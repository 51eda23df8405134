use forja_core::{ids::Fingerprint, money::Cents, refusal::Code};
use forja_tabletop::{Table, code};
use mechanic_market::{
    LISTING, ids::ListingId, link, selling, selling::Wares, standing::ACTIVE_LISTINGS,
};
use serde_json::json;

fn listed() -> (Table, ListingId) {
    let mut table = Table::new();
    table.grant(json!({ "diamonds": 50 })).unwrap();
    table.act(|draft| link::finish(draft, 7)).unwrap();
    let offer = Wares::Copy(table.give("r10", 1)[0]);
    let entry = table.act(|draft| selling::create(draft, &offer, Cents::new(100))).unwrap();
    let listing = LISTING.read(&entry.facts).unwrap();
    (table, listing.id)
}

#[test]
fn recovery_is_refused_at_9_59_and_allowed_at_10_00() {
    let (mut table, id) = listed();
    table.act(|draft| selling::cancel(draft, id)).unwrap();
    table.wait(599);
    assert_eq!(code(table.act(|draft| selling::recover(draft, id))), Code::TooEarly);
    table.wait(1);
    table.act(|draft| selling::recover(draft, id)).unwrap();
    assert_eq!((table.bag().len(), table.audit()), (1, vec![]));
}

#[test]
fn a_listing_runs_out_at_48_hours_to_the_second_and_only_once() {
    let (mut table, id) = listed();
    table.wait(48 * 3600 - 1);
    assert_eq!(code(table.act(|draft| selling::expire(draft, id))), Code::TooEarly);
    table.wait(1);
    table.act(|draft| selling::expire(draft, id)).unwrap();
    assert!(table.act(|draft| selling::expire(draft, id)).is_err());
    assert_eq!((table.bag().len(), table.holdings.player.standing.get(ACTIVE_LISTINGS)), (1, 0));
}

#[test]
fn only_the_latest_oauth_state_works_and_only_once() {
    let (mut table, [older, latest]) = (Table::new(), ["older", "latest"].map(Fingerprint::of));
    table.act(|draft| link::begin(draft, older)).unwrap();
    table.act(|draft| link::begin(draft, latest)).unwrap();
    let works =
        [older, latest, latest].map(|state| table.act(|draft| link::redeem(draft, state)).is_ok());
    assert_eq!(works, [false, true, false]);
}
