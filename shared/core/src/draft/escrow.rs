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
        self.escrow_currency(Currency::Gold, gold.units())
    }

    pub fn escrow_currency(&mut self, currency: Currency, units: u64) -> Result<(), Stop> {
        Ok(self.move_currency(currency, -units.cast_signed(), Account::Escrow)?)
    }

    /// [`Self::receive_currency_from_escrow`], in gold.
    pub fn receive_gold_from_escrow(&mut self, gold: Gold, tax: u32) -> Result<Gold, Stop> {
        Ok(Gold::saturating(
            self.receive_currency_from_escrow(Currency::Gold, gold.units(), tax)?.into(),
        ))
    }

    /// Pays the player out of escrow, and burns `tax` basis points of it, rounded up so that small
    /// payments do not escape it. Returns the tax.
    pub fn receive_currency_from_escrow(
        &mut self,
        currency: Currency,
        units: u64,
        tax: u32,
    ) -> Result<u64, Stop> {
        self.move_currency(currency, units.cast_signed(), Account::Escrow)?;
        let tax = (u128::from(units) * u128::from(tax)).div_ceil(CERTAIN.into()) as u64;
        self.debit_in(currency, tax)?;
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
