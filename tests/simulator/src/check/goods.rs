//! Every copy and hero is in one place, and every balance equals its ledger.

use std::collections::BTreeMap;

use forja_core::{
    ids::PlayerId,
    inventory::{Container, Delivery, Pouch},
    item::ItemCopy,
    ledger::{Account, Asset},
    money::{Currency, Money},
    player::Player,
};
use mechanic_idle::{camp::Camp, hero::Gear};
use mechanic_market::{
    buy_order::{BuyOrder, BuyOrderStatus, UnitPrice},
    listing::{Listing, ListingStatus},
    rental::{Rental, RentalStatus},
};

use super::{Rows, differences};

/// How much each player has of each thing. `None` is escrow.
#[derive(Default)]
struct Counts(BTreeMap<(Option<PlayerId>, String), i128>);

impl Counts {
    fn count(&mut self, owner: Option<PlayerId>, what: String, amount: i128) {
        *self.0.entry((owner, what)).or_default() += amount;
    }

    /// Once by its id alone and once as it is, so that a change outside the ledger shows too.
    fn count_copy(
        &mut self,
        owner: Option<PlayerId>,
        ItemCopy { id, item_id, quality_index, affixes, gems, .. }: &ItemCopy,
        sign: i128,
    ) {
        self.count(owner, format!("copy {id}"), sign);
        self.count(
            owner,
            format!("state of {id}: {item_id} {quality_index} {affixes:?} {gems:?}"),
            sign,
        );
    }

    fn add(&mut self, owner: Option<PlayerId>, asset: &Asset, sign: i128) {
        match asset {
            Asset::Currency(currency, amount) => {
                self.count(owner, currency.to_string(), sign * i128::from(*amount))
            }
            Asset::Stack(id, amount) => {
                self.count(owner, format!("stack of {id}"), sign * i128::from(*amount))
            }
            Asset::Copy(copy) => self.count_copy(owner, copy, sign),
            Asset::Character(hero) => {
                self.count(owner, format!("hero {}", hero.id()), sign);
                hero.copies().for_each(|copy| self.count_copy(owner, copy, sign));
            }
        }
    }
}

fn in_rows(rows: &Rows) -> Counts {
    let mut held = Counts::default();
    for (id, player) in rows.of_players::<Player>("STATE") {
        for (currency, balance) in player.wallet.balances() {
            held.add(Some(id), &Asset::Currency(currency, balance), 1);
        }
    }
    for (id, container) in rows.of_players::<Container>("BAG").chain(rows.of_players("TAB#")) {
        container.copies.iter().for_each(|copy| held.count_copy(Some(id), copy, 1));
    }
    for (id, gear) in rows.of_players::<Gear>("GEAR#") {
        gear.worn.values().for_each(|copy| held.count_copy(Some(id), copy, 1));
    }
    for (id, pouch) in rows.of_players::<Pouch>("POUCH") {
        pouch
            .stacks
            .into_iter()
            .for_each(|(item, amount)| held.add(Some(id), &Asset::Stack(item, amount), 1));
    }
    for (id, camp) in rows.of_players::<Camp>("CAMP") {
        camp.heroes.iter().for_each(|hero| held.count(Some(id), format!("hero {}", hero.id), 1));
    }
    rows.of_players::<Delivery>("MAIL#")
        .for_each(|(id, delivery)| held.add(Some(id), &delivery.goods, 1));

    for (_, listing) in rows.of::<Listing>("LISTING#", "") {
        if matches!(
            listing.status,
            ListingStatus::Active | ListingStatus::Held | ListingStatus::Cancelled
        ) {
            held.add(None, &listing.goods, 1);
        }
    }
    for (_, order) in rows.of::<BuyOrder>("BUY#", "") {
        if let (BuyOrderStatus::Open, UnitPrice::Gold(each)) = (order.status, order.unit_price) {
            held.add(
                None,
                &Asset::Currency(
                    Currency::Gold,
                    each.units() * (order.label.quantity - order.filled),
                ),
                1,
            );
        }
    }
    for (_, rental) in rows
        .of::<Rental>("RENTAL#", "")
        .filter(|(_, rental)| rental.status != RentalStatus::Returned)
    {
        held.add(None, &rental.outfitted.as_asset(), 1);
    }
    held
}

fn in_ledger(rows: &Rows) -> Counts {
    let mut due = Counts::default();
    for entry in &rows.entries {
        for movement in &entry.movements {
            for (account, sign) in [(movement.from, -1), (movement.to, 1)] {
                match account {
                    Account::Player => due.add(Some(entry.player), &movement.asset, sign),
                    Account::Escrow => due.add(None, &movement.asset, sign),
                    Account::Mint | Account::Sink | Account::Bench => {}
                }
            }
        }
    }
    due
}

pub fn problems(rows: &Rows) -> Vec<String> {
    let held = in_rows(rows).0;
    let mut places = BTreeMap::<_, i128>::new();
    for ((_, what), count) in
        held.iter().filter(|((_, what), _)| what.starts_with("copy ") || what.starts_with("hero "))
    {
        *places.entry(what).or_default() += count;
    }
    let mut problems: Vec<_> = places
        .iter()
        .filter(|(_, count)| **count != 1)
        .map(|(what, count)| format!("{what} is in {count} places"))
        .collect();
    problems.extend(differences(&held, &in_ledger(rows).0));

    let latest: BTreeMap<_, _> =
        rows.of_players::<Player>("STATE").map(|(id, player)| (id, player.sequence)).collect();
    for ledger in rows.ledgers() {
        if !ledger.iter().map(|entry| entry.sequence).eq(1..=latest[&ledger[0].player]) {
            problems.push(format!("the ledger of {} has a gap or a repeat", ledger[0].player));
        }
    }
    problems
}
