//! The part of a draft that handles currency.

use super::Draft;
use crate::{
    ledger::{Account, Asset},
    money::{Currency, MAX_AMOUNT, Money, Wallet},
    refusal::{Code, Refusal},
};

fn changed(wallet: &Wallet, currency: Currency, change: i64) -> Result<Wallet, Refusal> {
    wallet.changed_by(currency, change).ok_or_else(|| match change {
        0.. => Code::BalanceTooLarge.because(format!("{currency} would pass {MAX_AMOUNT}")),
        _ => Code::InsufficientFunds
            .because(format!(
                "this costs {} {currency}, and you have {}",
                -change,
                wallet.balance(currency)
            ))
            .in_currency(currency)
            .needing(-change)
            .having(wallet.balance(currency)),
    })
}

impl Draft<'_> {
    /// Any debt in the currency is paid off first.
    pub fn credit<M: Money>(&mut self, amount: M) -> Result<(), Refusal> {
        self.credit_in(M::CURRENCY, amount.units())
    }

    /// `units` is at most [`MAX_AMOUNT`], here and in each method like it.
    pub fn credit_in(&mut self, currency: Currency, units: u64) -> Result<(), Refusal> {
        self.change_balance(currency, units.cast_signed())?;
        let repaid = units.min(self.player().standing.debt.balance(currency)).cast_signed();
        self.change_balance(currency, -repaid)?;
        self.change_debt(currency, -repaid)
    }

    /// For a rule that will credit up to `most` after its roll, when it may no longer refuse.
    pub fn check_could_credit(&self, currency: Currency, most: u64) -> Result<(), Refusal> {
        changed(&self.player().wallet, currency, most.cast_signed()).map(drop)
    }

    pub fn debit<M: Money>(&mut self, amount: M) -> Result<(), Refusal> {
        self.debit_in(M::CURRENCY, amount.units())
    }

    pub fn debit_in(&mut self, currency: Currency, units: u64) -> Result<(), Refusal> {
        self.change_balance(currency, -units.cast_signed())
    }

    /// Debits as much as is there, and records the rest as debt.
    pub fn take_back(&mut self, currency: Currency, units: u64) -> Result<(), Refusal> {
        let taken = units.min(self.player().wallet.balance(currency));
        self.change_balance(currency, -taken.cast_signed())?;
        self.change_debt(currency, (units - taken).cast_signed())
    }

    fn change_balance(&mut self, currency: Currency, change: i64) -> Result<(), Refusal> {
        self.move_currency(currency, change, if change > 0 { Account::Mint } else { Account::Sink })
    }

    pub(super) fn move_currency(
        &mut self,
        currency: Currency,
        change: i64,
        other: Account,
    ) -> Result<(), Refusal> {
        if change != 0 {
            self.holdings.player.wallet = changed(&self.player().wallet, currency, change)?;
            let (from, to) =
                if change > 0 { (other, Account::Player) } else { (Account::Player, other) };
            self.record(from, to, Asset::Currency(currency, change.unsigned_abs()));
        }
        Ok(())
    }

    fn change_debt(&mut self, currency: Currency, change: i64) -> Result<(), Refusal> {
        let debt = &mut self.holdings.player.standing.debt;
        *debt = changed(debt, currency, change)?;
        Ok(())
    }
}
