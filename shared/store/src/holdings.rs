//! A player's rows: reading them as one snapshot, and turning a change into conditional writes.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    draft::Need,
    ids::{EntryId, PlayerId},
    inventory::{Container, Delivery, Holdings, Place, Pouch},
    ledger::Entry,
    market::Trade,
    player::Player,
    refusal::{Code, Refusal},
    staff::act::Mandate,
};
use futures::future::BoxFuture;

use crate::{
    Error, Store,
    cash_outs::cash_out_write,
    erasure,
    key::{self, Key},
    market::{
        listing_write, order_writes,
        trading::{buy_order_write, rental_write},
    },
    paging::{Paged, Paging},
    row::{Row, Write},
    table::Range,
    until_uncontended,
};

const ROWS_IN_A_TRANSACTION: usize = 100;

pub(crate) fn no_such_player(id: PlayerId) -> Refusal {
    Code::PlayerNotFound.because(format!("there is no player {id}"))
}

fn key_of(player: PlayerId, need: Need) -> Option<Key> {
    match need {
        Need::Container(place) => Some(Key::container(player, place)),
        Need::Pouch => Some(Key::pouch(player)),
        Need::Delivery(id) => Some(Key::delivery(player, id)),
        Need::Listing(id) => Some(Key::listing(id)),
        Need::Order(id) => Some(Key::order(id)),
        // DynamoDB rejects a transaction's read of a row that is being written, as a lane nearly always is.
        Need::Lane(..) => None,
        Need::CashOut(id) => Some(Key::cash_out(id)),
        Need::Counterparty(other) | Need::Account(other) => {
            (other != player).then(|| Key::player(other))
        }
        Need::CounterpartysPouch(other) => (other != player).then(|| Key::pouch(other)),
        Need::Camp => Some(Key::camp(player)),
        Need::Gear(hero) => Some(Key::gear(player, hero)),
        Need::BuyOrder(id) => Some(Key::buy_order(id)),
        Need::Rental(id) => Some(Key::rental(id)),
        Need::Seeds | Need::CatalogChunk(_) | Need::ContentSince(..) | Need::PastChunk(..) => None,
    }
}

pub(crate) fn value<T: for<'b> minicbor::Decode<'b, ()>>(
    row: Option<&Row>,
) -> Result<Option<T>, Error> {
    row.map(Row::value).transpose()
}

/// The rows of one kind that a rule has made or changed.
fn changed<'a, Id: Ord, T: PartialEq>(
    before: &'a BTreeMap<Id, Option<T>>,
    after: &'a BTreeMap<Id, Option<T>>,
) -> impl Iterator<Item = &'a T> {
    after.iter().filter(|(id, row)| before.get(id) != Some(row)).filter_map(|(_, row)| row.as_ref())
}

/// Holdings, and the version of each row that they came from.
pub(crate) struct Loaded {
    pub holdings: Holdings,
    versions: BTreeMap<Key, u64>,
}

type PlayerAndEntry = (Option<Loaded>, Option<Entry>);

impl Loaded {
    /// A container or pouch without a row is empty.
    pub(crate) fn new(
        player: Player,
        needs: &BTreeSet<Need>,
        rows: &BTreeMap<Key, Row>,
    ) -> Result<Self, Error> {
        let id = player.id;
        let mut holdings = Holdings::of(player);
        for need in needs {
            let row = key_of(id, *need).and_then(|key| rows.get(&key));
            match *need {
                Need::Container(place) => {
                    let container = row.map(Row::value::<Container>).transpose()?;
                    holdings.containers.insert(place, container.unwrap_or_default());
                }
                Need::Pouch => {
                    holdings.pouch =
                        Some(row.map(Row::value::<Pouch>).transpose()?.unwrap_or_default())
                }
                Need::Delivery(delivery) => {
                    holdings.mailbox.insert(delivery, value(row)?);
                }
                Need::Listing(listing) => {
                    holdings.trade.listings.insert(listing, value(row)?);
                }
                Need::Order(order) => {
                    holdings.trade.orders.insert(order, value(row)?);
                }

                Need::CashOut(id) => drop(holdings.slot.cash_outs.insert(id, value(row)?)),
                Need::Counterparty(_) => {
                    holdings.trade.counterparty =
                        value(row)?.map(|other| Holdings::of(other).into())
                }
                // Needs are in order, so the counterparty is there by now.
                Need::CounterpartysPouch(_) => {
                    if let Some(other) = &mut holdings.trade.counterparty {
                        other.pouch = Some(value(row)?.unwrap_or_default());
                    }
                }
                Need::Account(other) if other == id => {}
                Need::Account(other) => drop(
                    holdings
                        .accounts
                        .insert(other, value(row)?.ok_or_else(|| no_such_player(other))?),
                ),
                Need::Camp => holdings.camp = Some(value(row)?.unwrap_or_default()),
                Need::Gear(hero) => {
                    drop(holdings.gear.insert(hero, value(row)?.unwrap_or_default()))
                }
                Need::BuyOrder(id) => drop(holdings.trade.buy_orders.insert(id, value(row)?)),
                Need::Rental(id) => drop(holdings.trade.rentals.insert(id, value(row)?)),
                Need::Lane(..)
                | Need::Seeds
                | Need::CatalogChunk(_)
                | Need::ContentSince(..)
                | Need::PastChunk(..) => {}
            }
        }
        let versions = rows.iter().map(|(key, row)| Ok((key.clone(), row.version()?)));
        Ok(Self { holdings, versions: versions.collect::<Result<_, Error>>()? })
    }

    pub(crate) fn writes_to_reach(&self, after: &Holdings) -> Vec<Write> {
        let before = &self.holdings;
        let mut writes = self.player_writes(before, after);
        writes.extend(self.trade_writes(&after.trade));
        for lane in changed(&before.slot.lanes, &after.slot.lanes) {
            writes.push(self.put(Key::lane(lane.book.pool_id, lane.book.lane), lane));
        }
        for cash_out in changed(&before.slot.cash_outs, &after.slot.cash_outs) {
            let key = Key::cash_out(cash_out.id);
            let read_version = self.versions.get(&key).copied();
            writes.push(cash_out_write(cash_out, read_version));
            writes.extend(read_version.is_none().then(|| erasure::trace(cash_out.player_id, &key)));
        }
        writes
    }

    /// The row of a member of staff who acts on another's holdings, if the act depends on it.
    pub(crate) fn members_write(&self, mandate: &Mandate, after: &Holdings) -> Option<Write> {
        let member = after.accounts.get(&mandate.member)?;
        let has_changed = self.holdings.accounts.get(&member.id) != Some(member);
        (has_changed || mandate.races_with(&self.holdings.player))
            .then(|| self.put(Key::player(member.id), member))
    }

    /// A player's own row is always written. Its version thereby guards the rows that were only
    /// read, since none of them changes without it.
    fn player_writes(&self, before: &Holdings, after: &Holdings) -> Vec<Write> {
        let id = after.player.id;
        let mut writes = vec![self.put(Key::player(id), &after.player)];
        for (place, container) in &after.containers {
            if before.containers.get(place) != Some(container) {
                writes.push(self.put(Key::container(id, *place), container));
            }
        }
        if let Some(pouch) = after.pouch.as_ref().filter(|_| after.pouch != before.pouch) {
            writes.push(self.put(Key::pouch(id), pouch));
        }
        for (delivery_id, delivery) in &after.mailbox {
            if before.mailbox.get(delivery_id) != Some(delivery) {
                let key = Key::delivery(id, *delivery_id);
                writes.push(match delivery {
                    Some(delivery) => self.put(key, delivery),
                    None => Write::delete(key.clone(), self.versions.get(&key).copied()),
                });
            }
        }
        if let Some(camp) = after.camp.as_ref().filter(|_| after.camp != before.camp) {
            writes.push(self.put(Key::camp(id), camp));
        }
        for (hero, gear) in
            after.gear.iter().filter(|(hero, gear)| before.gear.get(hero) != Some(gear))
        {
            let key = Key::gear(id, *hero);
            match self.versions.get(&key).copied() {
                _ if !gear.worn.is_empty() => writes.push(self.put(key, gear)),
                Some(version) => writes.push(Write::delete(key, Some(version))),
                None => {}
            }
        }
        writes
    }

    /// A rule changes every listing, order and counterparty that it relies on, so the conditions
    /// on these writes are all the checks that it needs.
    fn trade_writes(&self, after: &Trade) -> Vec<Write> {
        let (before, version) = (&self.holdings.trade, |key: Key| self.versions.get(&key).copied());
        let mut writes = Vec::new();
        for listing in changed(&before.listings, &after.listings) {
            writes.push(listing_write(listing, version(Key::listing(listing.id))));
        }
        for order in changed(&before.orders, &after.orders) {
            let old = before.orders.get(&order.id).and_then(Option::as_ref);
            writes.extend(order_writes(order, old, version(Key::order(order.id))));
        }
        for order in changed(&before.buy_orders, &after.buy_orders) {
            writes.push(buy_order_write(order, version(Key::buy_order(order.id))));
        }
        for rental in changed(&before.rentals, &after.rentals) {
            writes.push(rental_write(rental, version(Key::rental(rental.id))));
        }
        if let (Some(before), Some(after)) = (&before.counterparty, &after.counterparty)
            && before != after
        {
            writes.extend(self.player_writes(before, after));
        }
        writes
    }

    fn put(&self, key: Key, value: &impl minicbor::Encode<()>) -> Write {
        let read_version = self.versions.get(&key).copied();
        Write::put(key, value, read_version)
    }
}

fn tabs(holdings: &Holdings) -> Vec<Need> {
    Place::stash_of(&holdings.player).map(Need::Container).collect()
}

fn gear(holdings: &Holdings) -> Vec<Need> {
    holdings.camp.iter().flat_map(|camp| &camp.heroes).map(|hero| Need::Gear(hero.id)).collect()
}

impl Store {
    pub fn player(&self, id: PlayerId) -> BoxFuture<'_, Result<Player, Error>> {
        Box::pin(async move {
            self.table.get(&Key::player(id)).await?.ok_or_else(|| no_such_player(id))?.value()
        })
    }

    /// One round trip for the player, the rows in `needs`, and the entry if it has been written.
    pub(crate) fn load<'a>(
        &'a self,
        id: PlayerId,
        needs: &'a BTreeSet<Need>,
        entry: Option<EntryId>,
    ) -> BoxFuture<'a, Result<PlayerAndEntry, Error>> {
        Box::pin(async move {
            let others: BTreeSet<_> = needs
                .iter()
                .filter_map(|need| key_of(id, *need))
                .chain(entry.map(Key::entry))
                .collect();
            let others = Vec::from_iter(others);
            let mut rows = until_uncontended(|| self.snapshot_with(id, &others)).await?;
            let entry = entry.and_then(|id| rows.remove(&Key::entry(id)));
            let loaded =
                rows.get(&Key::player(id)).map(|player| Loaded::new(player.value()?, needs, &rows));
            let mut loaded = loaded.transpose()?;
            if let (Some(loaded), None) = (&mut loaded, &entry) {
                self.load_lanes(loaded, needs).await?;
            }
            Ok((loaded, entry.as_ref().map(Row::value).transpose()?))
        })
    }

    /// Adds the lanes in `needs`. They are no part of the snapshot, since a lane that is sold from
    /// is guarded by its own version, and one that is finished stays so.
    pub(crate) async fn load_lanes(
        &self,
        loaded: &mut Loaded,
        needs: &BTreeSet<Need>,
    ) -> Result<(), Error> {
        let lanes = Vec::from_iter(needs.iter().filter_map(|need| match *need {
            Need::Lane(pool, lane) => Some((pool, lane)),
            _ => None,
        }));
        let keys = Vec::from_iter(lanes.iter().map(|(pool, lane)| Key::lane(*pool, *lane)));
        let rows = self.table.get_many(&keys).await?;
        for (lane, key) in lanes.into_iter().zip(keys) {
            let row = rows.get(&key);
            loaded.holdings.slot.lanes.insert(lane, value(row)?);
            loaded
                .versions
                .extend(row.map(Row::version).transpose()?.map(|version| (key, version)));
        }
        Ok(())
    }

    /// More rows than one transaction can read are one snapshot if the player's row stood still.
    async fn snapshot_with(
        &self,
        id: PlayerId,
        others: &[Key],
    ) -> Result<BTreeMap<Key, Row>, Error> {
        let (state, mut parts) = (Key::player(id), others.chunks(ROWS_IN_A_TRANSACTION - 1));
        let with_state = |part: &[Key]| [std::slice::from_ref(&state), part].concat();
        let version = |rows: &BTreeMap<Key, Row>| rows.get(&state).map(Row::version).transpose();
        let mut rows = self.table.snapshot(&with_state(parts.next().unwrap_or_default())).await?;
        for part in parts {
            let more = self.table.snapshot(&with_state(part)).await?;
            if version(&more)? != version(&rows)? {
                return Err(Error::Contended);
            }
            rows.extend(more);
        }
        Ok(rows)
    }

    /// The player with bag, pouch and whole stash, as they were at one instant.
    pub async fn holdings(&self, id: PlayerId) -> Result<Holdings, Error> {
        self.holdings_with(id, &[Need::BAG, Need::Pouch, Need::Container(Place::Tab(1))], tabs)
            .await
    }

    /// The player with their camp and all that its heroes wear, as they were at one instant.
    pub async fn camp(&self, id: PlayerId) -> Result<Holdings, Error> {
        self.holdings_with(id, &[Need::Camp], gear).await
    }

    /// All that the player holds but their mailbox, as it was at one instant.
    pub async fn estate(&self, id: PlayerId) -> Result<Holdings, Error> {
        self.holdings_with(id, &[Need::BAG, Need::Pouch, Need::Camp], |holdings| {
            [tabs(holdings), gear(holdings)].concat()
        })
        .await
    }

    /// Reads `first`, and again with what `further` then asks for. That ends, since a player has only
    /// so many rows.
    pub async fn holdings_with(
        &self,
        id: PlayerId,
        first: &[Need],
        further: fn(&Holdings) -> Vec<Need>,
    ) -> Result<Holdings, Error> {
        let mut needs = BTreeSet::from_iter(first.iter().copied());
        loop {
            let loaded = self.load(id, &needs, None).await?.0.ok_or_else(|| no_such_player(id))?;
            let known = needs.len();
            needs.extend(further(&loaded.holdings));
            if needs.len() == known {
                return Ok(loaded.holdings);
            }
        }
    }

    /// Oldest first.
    pub async fn mailbox(&self, id: PlayerId, paging: &Paging) -> Result<Paged<Delivery>, Error> {
        let (first, last) = (key::MAIL.to_owned(), format!("{}~", key::MAIL));
        self.read_page(Range { first, last, ..Range::whole(Key::player(id).partition) }, paging)
            .await
    }
}
