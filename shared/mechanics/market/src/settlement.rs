//! What an order becomes when there is news from Mercado Pago. News may be late, repeated or out
//! of order, so every step depends on the order as it is now.

use std::time::Duration;

use forja_core::{
    draft::Draft,
    ledger::Facts,
    money::Cents,
    need::Stop,
    time::{Timestamp, minutes},
};

use super::{
    order::{Custody, Order, OrderStatus, Pix, RefundAttempt},
    transition,
};
use crate::{ProviderId, ids::OrderId, refusals::WRONG_ORDER_STATUS};

/// Within this, and with no trouble before, a refusal to make the Pix is surely of its first try.
const FIRST_TRY: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaymentStatus {
    /// It may yet be paid. So is any status that we do not know.
    Payable,
    Paid,
    /// It was not paid, and cannot be.
    Void,
    Refunded,
    InMediation,
    ChargedBack,
}

/// A payment as we fetched it, with the payee's own token.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payment {
    pub pix: Pix,
    pub status: PaymentStatus,
    pub amount: Cents,
    pub refunded: Cents,
    /// The marketplace's share, once it has been taken.
    pub fee: Cents,
    pub currency: String,
    pub collector: Option<u64>,
    pub reference: Option<String>,
    /// How much of `refunded` the payee is known to have sent back themselves.
    pub refunded_by_payee: Cents,
    /// Why it was rejected, if it was.
    pub rejection: Option<String>,
}

impl Payment {
    pub(crate) fn returned(&self) -> Cents {
        match self.status {
            PaymentStatus::Refunded | PaymentStatus::ChargedBack => self.amount,
            _ => self.refunded,
        }
    }

    fn is_wholly_returned(&self) -> bool {
        self.returned() >= self.amount
    }

    fn pays_for(&self, order: &Order) -> bool {
        (self.amount, self.refunded, self.collector)
            == (order.amount, Cents::ZERO, Some(order.collector))
            && self.currency == "BRL"
            && self.reference == Some(order.id.to_string())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Seen(Payment),
    /// Mercado Pago will not make this Pix.
    CreationRejected(String),
    /// The same, because it does not let the operator take a fee.
    FeeRejected(String),
    /// The payee's token was refused, or is gone.
    Unauthorised(String),
    /// No clear answer.
    Unreachable(String),
    RefundInProcess {
        attempt: u32,
        id: ProviderId,
    },
    RefundRejected {
        attempt: u32,
        cause: String,
        is_too_late: bool,
    },
}

/// A call that an order is waiting for us to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FollowUp {
    Cancel,
    Refund(RefundAttempt),
}

impl Order {
    pub fn after(&self, news: &News, now: Timestamp) -> Self {
        let mut order = self.clone();
        match news {
            News::Seen(payment) => order.note_payment(payment, now),
            News::CreationRejected(cause) => order.fail(cause),
            News::FeeRejected(cause) => {
                order.fail(cause);
                order.awaits_staff |= order.status != self.status;
            }
            News::Unauthorised(cause) if self.is_first_try(now) => order.fail(cause),
            News::Unauthorised(cause) | News::Unreachable(cause) => order.miss(cause, now),
            News::RefundInProcess { attempt, id } if *attempt == self.refund.number => {
                order.refund.in_process = Some(id.clone())
            }
            News::RefundRejected { attempt, cause, is_too_late }
                if *attempt == self.refund.number =>
            {
                order.refund = RefundAttempt {
                    number: attempt + 1,
                    in_process: None,
                    is_too_late: *is_too_late,
                };
                order.trouble = Some(cause.clone());
            }
            News::RefundInProcess { .. } | News::RefundRejected { .. } => {}
        }
        order.check_at = order.next_check(now);
        order
    }

    /// What to do next, given the payment that this order has just seen.
    pub fn follow_up(&self, payment: &Payment, now: Timestamp) -> Option<FollowUp> {
        let hold_is_over =
            self.custody == Custody::Released || self.withdrawn || now >= self.hold_until;
        match payment.status {
            PaymentStatus::Payable if hold_is_over && self.custody != Custody::Delivered => {
                Some(FollowUp::Cancel)
            }
            PaymentStatus::Paid
                if self.status == OrderStatus::RefundOwed && !self.refund.is_too_late =>
            {
                Some(FollowUp::Refund(self.refund.clone()))
            }
            _ => None,
        }
    }

    pub fn is_first_try(&self, now: Timestamp) -> bool {
        self.pix.is_none() && self.trouble.is_none() && now.since(self.created_at) < FIRST_TRY
    }

    fn fail(&mut self, cause: &str) {
        if self.pix.is_none() && self.custody != Custody::Delivered {
            (self.status, self.custody, self.trouble) =
                (OrderStatus::Failed, Custody::Released, Some(cause.to_owned()));
        }
    }

    /// The goods stay where they are: for all we know, the buyer has paid.
    fn miss(&mut self, cause: &str, now: Timestamp) {
        self.trouble = Some(cause.to_owned());
        if self.custody == Custody::Reserved
            && now.since(self.read_at) >= minutes(self.review_minutes)
        {
            self.status = OrderStatus::NeedsReview;
        }
    }

    fn note_payment(&mut self, payment: &Payment, now: Timestamp) {
        let is_anothers = self.payment_id().is_some_and(|own| *own != payment.pix.payment_id);
        // Money only ever goes back, so less of it means an older reading.
        if is_anothers || payment.returned() < self.returned_by_provider() {
            return;
        }
        if self.repaid_outside.is_some() {
            return self.see_after_repayment(payment);
        }
        self.pix.get_or_insert_with(|| payment.pix.clone());
        if now.since(self.read_at) >= minutes(1) {
            self.read_at = now;
        }
        if self.status != OrderStatus::RefundOwed {
            self.trouble = None;
        }
        self.paid = Some(payment.amount).filter(|paid| *paid != self.amount);
        self.rejection.clone_from(&payment.rejection);
        let contested =
            matches!(payment.status, PaymentStatus::InMediation | PaymentStatus::ChargedBack);
        match self.custody {
            Custody::Reserved => self.see_while_reserved(payment),
            Custody::Released => self.see_after_release(payment),
            Custody::Delivered => self.see_after_delivery(payment, contested),
        }
        (self.returned, self.contested) = (payment.returned(), contested);
    }

    /// Any more that goes back has reached the buyer twice, and only staff can ask for it.
    fn see_after_repayment(&mut self, payment: &Payment) {
        if payment.returned() > self.returned_by_provider() {
            self.returned = payment.returned().saturating_add(self.repaid_outside());
            self.trouble = Some(
                "the payment was returned after its buyer had been repaid another way".to_owned(),
            );
            self.awaits_staff = true;
        }
    }

    fn see_while_reserved(&mut self, payment: &Payment) {
        (self.status, self.custody) = match payment.status {
            PaymentStatus::Payable => (OrderStatus::Pending, Custody::Reserved),
            PaymentStatus::InMediation => (OrderStatus::NeedsReview, Custody::Reserved),
            PaymentStatus::Paid if payment.pays_for(self) => {
                (OrderStatus::Delivered, Custody::Delivered)
            }
            _ => {
                self.status = if self.rejection.is_some() {
                    OrderStatus::Failed
                } else {
                    OrderStatus::Cancelled
                };
                self.see_after_release(payment);
                (self.status, Custody::Released)
            }
        };
    }

    /// Whatever is paid for goods that the buyer did not get goes back.
    fn see_after_release(&mut self, payment: &Payment) {
        self.status = match payment.status {
            PaymentStatus::Payable | PaymentStatus::Void => self.status,
            _ if payment.is_wholly_returned() => OrderStatus::Refunded,
            _ => OrderStatus::RefundOwed,
        };
    }

    fn see_after_delivery(&mut self, payment: &Payment, contested: bool) {
        if self.delivered_unpaid_by.is_some() {
            self.see_after_unpaid_delivery(payment);
        }
        if self.status == OrderStatus::RefundOwed && payment.status == PaymentStatus::Void {
            // Format 1 let staff refund what they had delivered unread, and this was never paid.
            self.status = OrderStatus::Delivered;
        }
        let is_reversal = payment.returned() > self.returned || (contested && !self.contested);
        let still_owed =
            self.status == OrderStatus::RefundOwed && !contested && !payment.is_wholly_returned();
        if is_reversal && !still_owed {
            // A return that neither staff nor the payee made is the buyer's doing, such as a fraud claim
            // at their bank, and may look like any refund.
            let is_by_the_buyer = self.status != OrderStatus::RefundOwed
                && payment.refunded > payment.refunded_by_payee;
            self.blocks_buyer |= contested || is_by_the_buyer;
            self.status = OrderStatus::Disputed;
        }
    }

    fn see_after_unpaid_delivery(&mut self, payment: &Payment) {
        match payment.status {
            PaymentStatus::Payable => {}
            PaymentStatus::Void if self.awaits_staff => self.status = OrderStatus::Disputed,
            PaymentStatus::Void => {}
            _ if payment.amount == self.amount => {
                (self.delivered_unpaid_by, self.awaits_staff) = (None, false)
            }
            _ => {}
        }
    }
}

/// Commits news that changes an order in substance. Run it on the buyer's holdings.
pub fn take_news(draft: &mut Draft<'_>, id: OrderId, news: &News) -> Result<Facts, Stop> {
    let before = draft.get::<Order>(id)?;
    let after = before.after(news, draft.now());
    if !before.differs_in_substance(&after) {
        return Err(WRONG_ORDER_STATUS.because("the order already has this news").into());
    }
    transition::apply(draft, Some(&before), after).map(Facts::untyped)
}
