//! The running sums of the ledger, which the dashboard and the monthly report are read from.

mod flows;

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};

pub use self::flows::{Flow, Good};
use crate::{
    booking::Booking,
    figures::Figures,
    game::Game,
    ids::Fingerprint,
    item::ItemId,
    key::{Family, Key},
    ledger::Entry,
    need::Stop,
    report::{Booked, Month},
};

/// The sort key, after every day's, of the sums since the start.
pub const SINCE_THE_START: &str = "TOTAL";
/// So many bytes of an item's id order its row. A hash tells longer ids apart.
const SORTED_BYTES: usize = 24;

/// The partitions that sums are kept in.
#[derive(Clone, Copy)]
pub enum SumsBy {
    Day,
    Item,
    Month,
    SellerIn(Month),
}

impl SumsBy {
    pub fn partition(self) -> String {
        match self {
            Self::Day => Family::SUMS.of("DAYS"),
            Self::Item => Family::SUMS.of("ITEMS"),
            Self::Month => Family::SUMS.of("MONTHS"),
            Self::SellerIn(month) => Family::SUMS.of(format_args!("SELLERS#{month}")),
        }
    }

    fn key(self, name: impl ToString) -> Key {
        Key::new(self.partition(), name.to_string())
    }

    pub fn key_of_item(item: &ItemId) -> Key {
        let id = item.as_str().as_bytes();
        let beginning = hex::encode(&id[..id.len().min(SORTED_BYTES)]);
        Self::Item.key(format!("{beginning}#{}", Fingerprint::of(id)))
    }
}

/// A day has figures and its currencies' flows, an item its own flow, and a month or a seller money.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Sums {
    #[n(0)]
    pub figures: Figures,
    #[n(1)]
    pub flows: BTreeMap<Good, Flow>,
    #[n(2)]
    pub money: Booked,
}

impl Sums {
    /// What an entry adds, and to which rows. A throwaway account's adds nothing.
    pub fn of(game: &Game, entry: &Entry) -> Result<BTreeMap<Key, Self>, Stop> {
        let mut rows = BTreeMap::<Key, Self>::new();
        if entry.player.is_for_a_trial() {
            return Ok(rows);
        }
        let mechanic = game.mechanic_of(&entry.facts)?;
        let mut day = Self { figures: mechanic.count(entry), ..Self::default() };
        for (good, flow) in Flow::all_in(entry) {
            let sums = match &good {
                Good::Currency(_) => &mut day,
                Good::Item(item) => rows.entry(SumsBy::key_of_item(item)).or_default(),
            };
            sums.flows.insert(good, flow);
        }
        rows.insert(SumsBy::Day.key(entry.at.date_in_sao_paulo()), day.clone());
        rows.insert(SumsBy::Day.key(SINCE_THE_START), day);

        let (month, Booking { owed, lines }) = (Month::of(entry.at), mechanic.report(entry));
        rows.entry(SumsBy::Month.key(month)).or_default().money.owed = owed;
        for (line, seller, cents) in lines {
            let of_seller = seller.map(|seller| SumsBy::SellerIn(month).key(seller));
            for key in of_seller.into_iter().chain([SumsBy::Month.key(month)]) {
                rows.entry(key).or_default().money.book(line, cents);
            }
        }
        rows.retain(|_, sums| *sums != Self::default());
        Ok(rows)
    }

    pub fn add(&mut self, other: &Self) {
        self.figures.add_all(&other.figures);
        other
            .flows
            .iter()
            .for_each(|(good, flow)| self.flows.entry(good.clone()).or_default().add(flow));
        self.money.add(&other.money);
    }
}
