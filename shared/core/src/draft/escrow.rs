//! The part of a draft that moves goods into escrow and out of it. A row has to hold them meanwhile.

use super::Draft;
use crate::{
    content::CERTAIN,
    ids::CopyId,
    ledger::{Account, Asset},
    money::{Currency, Gold, Money},
    need::Stop,
};

impl Draft<'_> {
    pub fn escrow_gold(&mut self, gold: Gold) -> Result<(), Stop> {
        Ok(self.move_currency(Currency::Gold, -gold.signed(), Account::Escrow)?)
    }

    /// Pays the player out of escrow, and burns `tax` basis points of it, rounded up so that small
    /// payments do not escape it. Returns the tax.
    pub fn receive_gold_from_escrow(&mut self, gold: Gold, tax: u32) -> Result<Gold, Stop> {
        self.move_currency(Currency::Gold, gold.units().cast_signed(), Account::Escrow)?;
        let tax = Gold::saturating((gold.wide() * u128::from(tax)).div_ceil(CERTAIN.into()));
        self.debit(tax)?;
        Ok(tax)
    }

    pub fn escrow_copy(&mut self, id: CopyId) -> Result<Asset, Stop> {
        let goods = Asset::Copy(self.take_copy(id)?);
        self.record(Account::Player, Account::Escrow, goods.clone());
        Ok(goods)
    }

    pub fn receive_from_escrow(&mut self, goods: Asset) -> Result<(), Stop> {
        self.receive(Account::Escrow, goods)
    }
}
