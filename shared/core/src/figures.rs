//! Running totals of the ledger, for the dashboard.

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};

use crate::{
    ledger::{Account, Asset, Entry},
    money::Currency,
};

crate::schemas::named!(
    /// Its permanent number, and its name. Numbers from 1,000 up are for studios.
    Figure(u32),
    "Figure"
);

/// A figure that sums chances counts them in parts of this.
pub const CHANCE_PARTS: u32 = 100_000;

pub const REGISTRATIONS: Figure = Figure(0, "registrations");
pub const GOLD_MINTED: Figure = Figure(6, "goldMinted");
pub const GOLD_BURNT: Figure = Figure(7, "goldBurnt");
pub const DIAMONDS_MINTED: Figure = Figure(8, "diamondsMinted");
pub const DIAMONDS_BURNT: Figure = Figure(9, "diamondsBurnt");
pub const CREDITS_MINTED: Figure = Figure(10, "creditsMintedCents");
pub const CREDITS_BURNT: Figure = Figure(11, "creditsBurntCents");
pub const COPIES_MINTED: Figure = Figure(12, "copiesMinted");
pub const COPIES_BURNT: Figure = Figure(13, "copiesBurnt");

/// Amounts by the figure's number. One that is zero is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Figures(#[n(0)] BTreeMap<u32, u64>);

impl Figures {
    /// What an entry minted and burnt.
    pub fn of_movements(entry: &Entry) -> Self {
        entry.movements.iter().fold(Self::default(), |figures, movement| {
            let (minted, burnt, amount) = match &movement.asset {
                Asset::Currency(Currency::Gold, amount) => (GOLD_MINTED, GOLD_BURNT, *amount),
                Asset::Currency(Currency::Diamonds, amount) => {
                    (DIAMONDS_MINTED, DIAMONDS_BURNT, *amount)
                }
                Asset::Currency(Currency::CreditsCents, amount) => {
                    (CREDITS_MINTED, CREDITS_BURNT, *amount)
                }
                goods => (COPIES_MINTED, COPIES_BURNT, goods.copies().len() as u64),
            };
            match (movement.from, movement.to) {
                (Account::Mint, _) => figures.and(minted, amount),
                (_, Account::Sink) => figures.and(burnt, amount),
                _ => figures,
            }
        })
    }

    pub fn and(mut self, figure: Figure, amount: impl Into<u64>) -> Self {
        self.add_all(&Self([(figure.0, amount.into())].into()));
        self
    }

    pub fn get(&self, figure: Figure) -> u64 {
        self.0.get(&figure.0).copied().unwrap_or(0)
    }

    pub fn add_all(&mut self, other: &Self) {
        for (number, amount) in other.0.iter().filter(|(_, amount)| **amount > 0) {
            let sum = self.0.entry(*number).or_default();
            *sum = sum.saturating_add(*amount);
        }
    }
}
