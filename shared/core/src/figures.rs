//! Running totals of the ledger, for the dashboard.

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    content::CERTAIN,
    ledger::{Account, Asset, Entry, Facts},
    money::{Currency, Money},
    upgrade::ROLL_RANGE,
};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode, Serialize, ToSchema,
)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum Figure {
    #[n(0)]
    Registrations,
    #[n(1)]
    MarketSales,
    #[n(2)]
    MarketSalesCents,
    #[n(3)]
    FeesCents,
    #[n(4)]
    StoreSalesCents,
    #[n(5)]
    RefundsCents,
    #[n(6)]
    GoldMinted,
    #[n(7)]
    GoldBurnt,
    #[n(8)]
    DiamondsMinted,
    #[n(9)]
    DiamondsBurnt,
    /// Without the slot's prizes, which would tell what is left in its open books.
    #[n(10)]
    CreditsMintedCents,
    /// Without the slot's stakes.
    #[n(11)]
    CreditsBurntCents,
    #[n(12)]
    CopiesMinted,
    #[n(13)]
    CopiesBurnt,
    #[n(14)]
    Spins,
    #[n(15)]
    SpinStakesCents,
    #[n(16)]
    Upgrades,
    #[n(17)]
    UpgradesWon,
    /// The sum of their stated chances, in parts of 100,000.
    #[n(18)]
    UpgradeChances,
    #[n(19)]
    Fusions,
    #[n(20)]
    FusionsWon,
    /// The same.
    #[n(21)]
    FusionChances,
}

/// Amounts by figure. One that is zero is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(transparent)]
pub struct Figures(#[n(0)] BTreeMap<Figure, u64>);

impl Figures {
    pub fn get(&self, figure: Figure) -> u64 {
        self.0.get(&figure).copied().unwrap_or(0)
    }

    fn add(&mut self, amounts: impl IntoIterator<Item = (Figure, u64)>) {
        for (figure, amount) in amounts.into_iter().filter(|(_, amount)| *amount > 0) {
            self.0.insert(figure, self.get(figure).saturating_add(amount));
        }
    }

    pub fn add_all(&mut self, other: &Self) {
        self.add(other.0.clone());
    }

    pub fn count(&mut self, entry: &Entry) {
        use Figure::*;
        if entry.player.is_for_a_trial() {
            return;
        }
        match &entry.facts {
            Facts::Spin(spin) => {
                return self.add([(Spins, 1), (SpinStakesCents, spin.bet.units())]);
            }
            Facts::Registration { .. } | Facts::Import { .. } => self.add([(Registrations, 1)]),
            Facts::Upgrade(upgrade) => self.add([
                (Upgrades, 1),
                (UpgradesWon, upgrade.success().into()),
                (UpgradeChances, upgrade.quote.threshold.into()),
            ]),
            Facts::Fusion(fusion) => self.add([
                (Fusions, 1),
                (FusionsWon, fusion.success().into()),
                (FusionChances, (fusion.threshold * (ROLL_RANGE / CERTAIN)).into()),
            ]),
            // The seller's entry repeats the buyer's facts.
            Facts::Order { money, .. } if entry.id == entry.transaction => {
                let sold = money.sold.units();
                self.add([(FeesCents, money.fee.units()), (RefundsCents, money.refunded.units())]);
                match money.seller {
                    Some(_) => {
                        self.add([(MarketSales, (sold > 0).into()), (MarketSalesCents, sold)])
                    }
                    None => self.add([(StoreSalesCents, sold)]),
                }
            }
            _ => {}
        }
        for movement in &entry.movements {
            let (minted, burnt, amount) = match &movement.asset {
                Asset::Currency(Currency::Gold, amount) => (GoldMinted, GoldBurnt, *amount),
                Asset::Currency(Currency::Diamonds, amount) => {
                    (DiamondsMinted, DiamondsBurnt, *amount)
                }
                Asset::Currency(Currency::CreditsCents, amount) => {
                    (CreditsMintedCents, CreditsBurntCents, *amount)
                }
                goods => (CopiesMinted, CopiesBurnt, goods.copies().len() as u64),
            };
            self.add((movement.from == Account::Mint).then_some((minted, amount)));
            self.add((movement.to == Account::Sink).then_some((burnt, amount)));
        }
    }
}
