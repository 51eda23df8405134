//! What the operator can turn on and off without publishing content or deploying.

use std::time::Duration;

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize, Serializer};
use strum::VariantArray;
use utoipa::ToSchema;

use crate::{
    cash_out::CashOutStatus,
    ledger::Facts,
    market::{
        buy_order::{BuyOrderStatus, UnitPrice},
        listing::ListingStatus,
        rental::RentalStatus,
    },
    money::Cents,
    refusal::{Code, Refusal},
};

/// Stored by position, so add to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Feature {
    Registration,
    Crafting,
    Hunts,
    LootBoxes,
    Market,
    BuyOrders,
    Rentals,
    Store,
    CashOuts,
    Messages,
    Ads,
}

impl Feature {
    /// What an action needs. Taking one's own goods or gold back out of the market needs nothing.
    fn of(facts: &Facts) -> Option<Self> {
        Some(match facts {
            Facts::Registration { .. } => Self::Registration,
            Facts::Fusion(_)
            | Facts::Synthesis(_)
            | Facts::Alchemy(_)
            | Facts::GemAddition
            | Facts::GemRemoval => Self::Crafting,
            Facts::HuntStart(_)
            | Facts::HuntClaim(_)
            | Facts::HuntStop(_)
            | Facts::CampChange(_) => Self::Hunts,
            Facts::BoxOpening(_) => Self::LootBoxes,
            Facts::Listing(listing) if listing.status == ListingStatus::Active => Self::Market,
            Facts::Order { listing: Some(_), .. } => Self::Market,
            Facts::Order { listing: None, .. } | Facts::PromotionPurchase => Self::Store,
            Facts::BuyOrder(order, _) if order.status != BuyOrderStatus::Cancelled => {
                Self::BuyOrders
            }
            Facts::Rental(rental) if rental.status != RentalStatus::Returned => Self::Rentals,
            Facts::CashOut { status: CashOutStatus::Requested, .. } => Self::CashOuts,
            Facts::Message => Self::Messages,
            Facts::AdStart => Self::Ads,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, ToSchema)]
#[cbor(transparent)]
#[schema(value_type = Vec<Feature>)]
pub struct Features(#[n(0)] u64);

impl Features {
    pub fn of(features: &[Feature]) -> Self {
        Self(features.iter().fold(0, |bits, feature| bits | 1 << *feature as u8))
    }

    pub fn with(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn contains(self, feature: Feature) -> bool {
        self.0 >> feature as u8 & 1 == 1
    }
}

impl Serialize for Features {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(Feature::VARIANTS.iter().filter(|feature| self.contains(**feature)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Switches {
    /// Whether upgrades can be played.
    #[n(0)]
    pub upgrades: bool,
    /// Whether betting and selling for reais need an age that staff have confirmed.
    #[n(1)]
    pub require_confirmed_age: bool,
    /// Whether the store sells credits.
    #[n(2)]
    pub credit_sales: bool,
    /// Whether the slot can be played.
    #[n(3)]
    pub slot: bool,
    /// Whether paying, trading, writing to a player and cashing out need a confirmed e-mail address.
    #[n(4)]
    pub require_confirmed_email: bool,
    #[n(5)]
    pub invitations_only: bool,
    /// Players can read, and protect their accounts, and nothing else.
    #[n(6)]
    pub maintenance: bool,
    #[n(7)]
    pub paused: Features,
    /// Past this for one player in a day, or five times this for one member of staff, an act that
    /// moves value needs a second person.
    #[n(8)]
    pub approval_above_cents: Option<Cents>,
    /// The market has been paused from the start, and `forja mercadopago check` opens it.
    #[cbor(n(9), skip_if = "crate::is_default")]
    pub awaits_payment_check: bool,
}

/// Whether a ban stops the action. A banned player can still take back their goods and their money.
pub(crate) fn is_play(facts: &Facts) -> bool {
    Feature::of(facts)
        .is_some_and(|feature| !matches!(feature, Feature::Registration | Feature::CashOuts))
}

impl Switches {
    /// What a stack on AWS begins with.
    pub fn production() -> Self {
        Self {
            require_confirmed_age: true,
            require_confirmed_email: true,
            paused: Features::of(&[Feature::Market]),
            awaits_payment_check: true,
            approval_above_cents: Some(Cents::new(50_000)),
            ..Self::default()
        }
    }

    /// What `forja dev` begins with: everything is on, and nothing is asked for.
    pub fn local() -> Self {
        Self { upgrades: true, slot: true, credit_sales: true, ..Self::default() }
    }

    /// For what players do themselves. It goes by the kind of action, never by a roll's result.
    pub(crate) fn check(&self, facts: &Facts) -> Result<(), Refusal> {
        let protects = facts.gate().is_some()
            || matches!(
                facts,
                Facts::PasswordChange
                    | Facts::SecondFactorChange
                    | Facts::EmailConfirmation
                    | Facts::IntentWithdrawal
                    | Facts::CashOut { status: CashOutStatus::Cancelled, .. }
            );
        if self.maintenance && !protects {
            return Err(Code::Maintenance
                .because("the game is under maintenance")
                .retry_after(Duration::from_mins(1)));
        }
        // A buy order in reais is paid as a listing is.
        let is_paid_by_pix = matches!(facts, Facts::BuyOrder(order, _) if matches!(order.unit_price, UnitPrice::Reais(_)));
        let needed = Feature::of(facts)
            .into_iter()
            .flat_map(|feature| [Some(feature), is_paid_by_pix.then_some(Feature::Market)]);
        match needed.flatten().find(|feature| self.paused.contains(*feature)) {
            Some(feature) => Err(Code::FeaturePaused
                .because(format!("the operator has paused {}", serde_json::json!(feature)))),
            None => Ok(()),
        }
    }

    pub fn needs_a_second_person(&self, worth: Cents) -> bool {
        self.approval_above_cents.is_some_and(|most| worth > most)
    }
}
