//! Currencies. Amounts are whole, never negative, and have no unchecked arithmetic.

use std::{collections::BTreeMap, fmt};

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    slug::{Slug, open_vocabulary},
    time::Timestamp,
};

/// The largest amount or balance: beyond 2^53 a JavaScript client would misread it.
pub const MAX_AMOUNT: u64 = (1 << 53) - 1;

open_vocabulary!(Currency {
    0 Gold = "gold",
    1 Diamonds = "diamonds",
    2 CreditsCents = "creditsCents",
});

impl Currency {
    /// By its id in a bundle, where credits are `credits`.
    pub fn named(id: Slug) -> Self {
        match id.as_str() {
            "gold" => Self::Gold,
            "diamonds" => Self::Diamonds,
            "credits" | "creditsCents" => Self::CreditsCents,
            _ => Self::Own(id),
        }
    }
}

/// An amount whose type says which wallet balance it belongs to.
pub trait Money: Copy {
    const CURRENCY: Currency;

    fn units(self) -> u64;
}

macro_rules! money {
    ($(#[$doc:meta])* $name:ident, $currency:ident) => {
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Encode, Decode,
            Serialize, Deserialize, ToSchema,
        )]
        #[cbor(transparent)]
        #[serde(try_from = "u64")]
        pub struct $name(#[n(0)] u64);

        impl $name {
            pub const ZERO: Self = Self(0);

            pub const fn new(units: u32) -> Self {
                Self(units as u64)
            }

            /// For prices and statistics, where stopping at the maximum is harmless.
            pub fn saturating(units: u128) -> Self {
                Self(units.min(MAX_AMOUNT.into()) as u64)
            }

            pub fn saturating_add(self, other: Self) -> Self {
                Self::saturating(u128::from(self.0) + u128::from(other.0))
            }

            /// Stops at the maximum, so check the range first wherever that would be wrong.
            pub fn times(self, count: u64) -> Self {
                Self::saturating(u128::from(self.0) * u128::from(count))
            }

            pub fn checked_add(self, other: Self) -> Option<Self> {
                self.0.checked_add(other.0).and_then(|sum| Self::try_from(sum).ok())
            }

            pub fn signed(self) -> i64 {
                self.0.cast_signed()
            }

            pub fn wide(self) -> u128 {
                self.0.into()
            }
        }

        impl TryFrom<u64> for $name {
            type Error = String;

            fn try_from(units: u64) -> Result<Self, String> {
                if units > MAX_AMOUNT {
                    return Err(format!("must be at most {MAX_AMOUNT}"));
                }
                Ok(Self(units))
            }
        }

        impl Money for $name {
            const CURRENCY: Currency = Currency::$currency;

            fn units(self) -> u64 {
                self.0
            }
        }
    };
}

money!(
    /// Centavos of a real.
    Cents, CreditsCents
);
money!(
    /// The currency earned in play.
    Gold, Gold
);
money!(
    /// The premium currency.
    Diamonds, Diamonds
);

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "R${}.{:02}", self.0 / 100, self.0 % 100)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Wallet {
    #[n(0)]
    gold: Gold,
    #[n(1)]
    diamonds: Diamonds,
    #[n(2)]
    credits_cents: Cents,
    /// The studio's own, by id.
    #[cbor(n(3), skip_if = "crate::is_default")]
    currencies: BTreeMap<Slug, u64>,
}

impl Wallet {
    pub fn balance(&self, currency: Currency) -> u64 {
        match currency {
            Currency::Gold => self.gold.0,
            Currency::Diamonds => self.diamonds.0,
            Currency::CreditsCents => self.credits_cents.0,
            Currency::Own(id) => self.currencies.get(&id).copied().unwrap_or(0),
        }
    }

    /// Those that are not zero.
    pub fn balances(&self) -> impl Iterator<Item = (Currency, u64)> {
        let own = self.currencies.keys().copied().map(Currency::Own);
        let all = Currency::BUILT_IN.iter().copied().chain(own);
        all.map(|currency| (currency, self.balance(currency))).filter(|(_, balance)| *balance > 0)
    }

    pub fn credits(&self) -> Cents {
        self.credits_cents
    }

    /// For a reply: with a zero for each of these that it lacks.
    pub fn listing<'a>(&self, currencies: impl Iterator<Item = &'a Slug>) -> Self {
        let zeros = currencies.map(|id| (*id, 0));
        Self { currencies: zeros.chain(self.currencies.clone()).collect(), ..*self }
    }

    /// `None` when the balance would fall below zero or pass [`MAX_AMOUNT`].
    pub(crate) fn changed_by(&self, currency: Currency, change: i64) -> Option<Self> {
        let mut wallet = self.clone();
        let balance = match currency {
            Currency::Gold => &mut wallet.gold.0,
            Currency::Diamonds => &mut wallet.diamonds.0,
            Currency::CreditsCents => &mut wallet.credits_cents.0,
            Currency::Own(id) => wallet.currencies.entry(id).or_default(),
        };
        *balance = balance.checked_add_signed(change).filter(|sum| *sum <= MAX_AMOUNT)?;
        wallet.currencies.retain(|_, balance| *balance > 0);
        Some(wallet)
    }
}

/// A sum since midnight in São Paulo, so that splitting an amount does not get it past approval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct DayTotal {
    #[n(0)]
    last_at: Timestamp,
    #[n(1)]
    cents: Cents,
}

impl DayTotal {
    pub fn add(&mut self, amount: Cents, now: Timestamp) -> Cents {
        let is_today = self.last_at.date_in_sao_paulo() >= now.date_in_sao_paulo();
        *self = Self {
            last_at: self.last_at.max(now),
            cents: if is_today { self.cents.saturating_add(amount) } else { amount },
        };
        self.cents
    }
}
