//! A price, in reais or in a currency that players may pay each other in.

use std::{fmt, ops::RangeInclusive};

use forja_core::{
    content::Content,
    money::{Cents, Currency, MAX_AMOUNT, Money},
    need::Stop,
    notice::Notice,
    refusal::{Refusal, particulars::FieldRule, within},
    slug::Slug,
};
use mechanic_exchange::sources::is_had_for_money;
use minicbor::{Decode, Encode};

use crate::{refusals::CURRENCY_NOT_TRADABLE, terms::MarketContent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Price {
    /// `None` is reais, paid by Pix.
    #[n(0)]
    pub currency: Option<Currency>,
    /// In centavos, or in units of the currency.
    #[n(1)]
    pub amount: u64,
}

impl From<Cents> for Price {
    fn from(cents: Cents) -> Self {
        Self { currency: None, amount: cents.units() }
    }
}

impl Price {
    /// As a request names it.
    pub fn from_fields(
        cents: Option<Cents>,
        currency: Option<Slug>,
        amount: Option<u64>,
    ) -> Result<Self, Refusal> {
        match (cents, currency, amount) {
            (Some(cents), None, None) => Ok(cents.into()),
            (None, Some(id), Some(amount)) => {
                Ok(Self { currency: Some(Currency::named(id)), amount })
            }
            _ => Err(Refusal::invalid("priceCents", "give either it, or currency and price")
                .by_rule(FieldRule::Choice)),
        }
    }

    /// What a listing may cost in its currency.
    pub fn range(self, content: &Content) -> RangeInclusive<u64> {
        let rules = &MarketContent::of(content).market;
        match self.currency {
            Some(_) => 1..=MAX_AMOUNT,
            None => rules.min_price_cents.units()..=rules.max_price_cents.units(),
        }
    }

    pub(crate) fn check_within(
        self,
        range: RangeInclusive<u64>,
        content: &Content,
    ) -> Result<(), Stop> {
        self.currency.map_or(Ok(()), |currency| check_tradable(currency, content))?;
        within(if self.currency.is_some() { "price" } else { "priceCents" }, self.amount, range)?;
        Ok(())
    }

    pub(crate) fn check(self, content: &Content) -> Result<(), Stop> {
        self.check_within(self.range(content), content)
    }

    pub fn in_notice(self, notice: Notice) -> Notice {
        match self.currency {
            Some(currency) => {
                Notice { currency: Some(currency), price: Some(self.amount), ..notice }
            }
            None => Notice { amount_cents: Some(Cents::saturating(self.amount.into())), ..notice },
        }
    }
}

/// What prices are in, as keys spell it.
#[derive(Clone, Copy)]
pub struct Denomination(pub Option<Currency>);

impl fmt::Display for Denomination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            None => f.write_str("REAIS"),
            Some(Currency::Gold) => f.write_str("GOLD"),
            Some(currency) => write!(f, "OWN:{currency}"),
        }
    }
}

/// No currency that money buys is traded, since a buyer could pass it on and then take their money back.
pub fn check_tradable(currency: Currency, content: &Content) -> Result<(), Stop> {
    let rules = &content.rules;
    let is_tradable = match currency {
        Currency::Gold => true,
        Currency::Diamonds | Currency::CreditsCents => false,
        Currency::Own(id) => {
            let unknown = || {
                Refusal::invalid("currency", format!("there is no currency {id}"))
                    .by_rule(FieldRule::Reference)
            };
            let own = rules.currencies.get(&id).ok_or_else(unknown)?;
            own.tradable != Some(false) && !is_had_for_money(currency, content)?
        }
    };
    let refusal =
        || CURRENCY_NOT_TRADABLE.because(format!("players cannot pay each other in {currency}"));
    Ok(is_tradable.then_some(()).ok_or_else(refusal)?)
}

/// The price of one unit in thousandths, since a unit of a stack can cost less than a centavo.
pub fn thousandths_each(amount: u64, quantity: u64) -> u64 {
    amount.saturating_mul(1000) / quantity.max(1)
}

/// The price of so many units, to the nearest.
pub fn price_of(quantity: u64, thousandths_each: u64) -> u64 {
    ((u128::from(quantity) * u128::from(thousandths_each) + 500) / 1000).min(MAX_AMOUNT.into())
        as u64
}
