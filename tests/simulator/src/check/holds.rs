//! Goods are let go only once their Pix can no longer be paid, or by staff. This is checked as each
//! write lands: the Pix is usually cancelled a moment later, and then nothing shows the gap.

use forja_store::table::Call;
use mechanic_market::order::{Custody, Order, OrderStatus};

use crate::{bank::payment_number, network::Network};

/// The payment of an order whose goods Forja let go by itself, after it had a Pix to show.
fn abandoned_payment(order: &Order) -> Option<u64> {
    let steps = |status| order.timeline.iter().filter(move |step| step.status == status);
    let had_a_pix = steps(OrderStatus::Pending).next().is_some();
    let by_staff = steps(OrderStatus::Cancelled).any(|step| step.staff_id.is_some());
    payment_number(order).filter(|_| order.custody == Custody::Released && had_a_pix && !by_staff)
}

/// Call it on a call that the table has just accepted.
pub async fn watch(network: &Network, call: &Call) {
    let written = call.writes().iter().filter(|write| write.key.partition.starts_with("ORDER#"));
    let orders: Vec<Order> =
        written.filter_map(|write| Some(write.row.as_ref()?.value().unwrap())).collect();
    for order in orders {
        if let Some(id) = abandoned_payment(&order)
            && network.payment(id).await["status"] == "pending"
        {
            network.report(format!(
                "order {} let its goods go while its Pix could still be paid",
                order.id
            ));
        }
    }
}
