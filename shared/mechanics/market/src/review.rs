//! What staff can do to an order.

use forja_core::{
    draft::Draft,
    ids::PlayerId,
    ledger::Facts,
    money::Cents,
    need::Stop,
    refusal::{Code, Refusal},
};
use minicbor::{Decode, Encode};
use strum::IntoStaticStr;

use super::{
    order::{Custody, Order, OrderStatus, Repayment},
    transition,
};
use crate::{ids::OrderId, refusals::WRONG_ORDER_STATUS};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, IntoStaticStr)]
#[cbor(flat)]
#[strum(serialize_all = "kebab-case")]
pub enum Ruling {
    /// Changes nothing by itself; it records who asked for the order to be settled again.
    #[n(0)]
    Settle,
    #[n(1)]
    Deliver,
    #[n(2)]
    Release,
    /// Gives the money back for goods that the buyer keeps.
    #[n(3)]
    Refund,
    /// Also takes an order that only awaits a look off the staff's list.
    #[n(4)]
    CloseDispute,
    /// An owed refund was paid another way.
    #[n(5)]
    RepaidOutside {
        #[n(0)]
        receipt_id: String,
    },
}

impl Ruling {
    /// The last step of its route.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    pub fn receipt_id(&self) -> Option<&str> {
        match self {
            Self::RepaidOutside { receipt_id } => Some(receipt_id),
            _ => None,
        }
    }

    /// What it moves on the word of staff alone.
    pub fn worth(&self, order: &Order) -> Cents {
        match self {
            Self::Deliver => order.amount,
            Self::Refund if order.status == OrderStatus::RefundOwed => Cents::ZERO,
            Self::Refund | Self::RepaidOutside { .. } => order.left_to_return(),
            Self::Settle | Self::Release | Self::CloseDispute => Cents::ZERO,
        }
    }
}

impl Order {
    pub fn parties(&self) -> Vec<PlayerId> {
        [self.buyer].into_iter().chain(self.seller()).collect()
    }
}

fn only_to(what: &str, applies: bool) -> Result<(), Refusal> {
    if applies {
        Ok(())
    } else {
        Err(WRONG_ORDER_STATUS.because(format!("this can be done only to {what}")))
    }
}

pub fn rule(draft: &mut Draft<'_>, id: OrderId, ruling: &Ruling) -> Result<Facts, Stop> {
    let (before, member) = (draft.get::<Order>(id)?, draft.actor().id());
    let mut order = before.clone();
    match ruling {
        Ruling::Settle => {}
        Ruling::Deliver => {
            only_to("an order that needs review", order.status == OrderStatus::NeedsReview)?;
            (order.status, order.custody) = (OrderStatus::Delivered, Custody::Delivered);
            (order.delivered_unpaid_by, order.awaits_staff) = (member, true);
        }
        Ruling::Release => {
            only_to("an order that needs review", order.status == OrderStatus::NeedsReview)?;
            (order.status, order.custody) = (OrderStatus::Cancelled, Custody::Released);
        }
        Ruling::Refund if order.status == OrderStatus::RefundOwed => {
            order.refund.is_too_late = false
        }
        Ruling::Refund => {
            let was_paid = order.custody == Custody::Delivered
                && order.pix.is_some()
                && order.delivered_unpaid_by.is_none();
            only_to(
                "a paid and delivered order with money left to return",
                was_paid && order.returned < order.amount,
            )?;
            order.status = OrderStatus::RefundOwed;
        }
        Ruling::CloseDispute => close(&mut order, member)?,
        Ruling::RepaidOutside { receipt_id } => {
            only_to(
                "an order that owes a refund, with none in process",
                order.status == OrderStatus::RefundOwed && order.refund.in_process.is_none(),
            )?;
            let amount_cents = order.left_to_return();
            order.repaid_outside = Some(Repayment { receipt_id: receipt_id.clone(), amount_cents });
            (order.status, order.returned) =
                (OrderStatus::Refunded, order.returned.saturating_add(amount_cents));
        }
    }
    draft.declare_worth(ruling.worth(&before));
    transition::apply(draft, Some(&before), order).map(Facts::untyped)
}

fn close(order: &mut Order, member: Option<PlayerId>) -> Result<(), Refusal> {
    only_to(
        "an order that is disputed or awaits a look",
        order.status == OrderStatus::Disputed || order.awaits_staff,
    )?;
    if order.delivered_unpaid_by.is_some() && order.delivered_unpaid_by == member {
        return Err(
            Code::OwnRequest.because("you delivered this order unpaid, so another has to close it")
        );
    }
    if order.status == OrderStatus::Disputed {
        order.status = if order.returned < order.amount {
            OrderStatus::Delivered
        } else {
            OrderStatus::Refunded
        };
    }
    (order.blocks_buyer, order.awaits_staff) = (false, false);
    Ok(())
}
