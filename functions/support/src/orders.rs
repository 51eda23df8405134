use axum::{Json, extract::State, http::StatusCode};
use forja_api::{
    App, Asking, Command, Problem, Reply,
    auth::Staff,
    extract::{Params, PathId},
    page::{Page, next_cursor},
    status_of,
};
use forja_core::{
    draft::Draft,
    ids::{EntryId, PlayerId},
    money::Cents,
    parts::Opaque,
    staff::changes::FieldChange,
    text::normal_receipt,
};
use forja_market_store::orders::{Orders, order_paid_by, page_of_orders};
use forja_payments::{Payments, view::OrderView};
use forja_store::{approvals::Asked, until_uncontended};
use mechanic_market::{
    ProviderId, RULING_REQUEST,
    ids::OrderId,
    order::{Custody, Order, OrderStep, Repayment},
    review,
    review::Ruling,
};
use serde::{Deserialize, Serialize};
use utoipa::{
    IntoParams, ToSchema,
    openapi::{ObjectBuilder, OneOfBuilder, Type},
};

/// An order, with what staff need to know of it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Case {
    #[serde(flatten)]
    order: OrderView,
    custody: Custody,
    blocks_buyer: bool,
    /// What last went wrong with Mercado Pago.
    trouble: Option<String>,
    timeline: Vec<OrderStep>,
    /// Who delivered it, for as long as no payment has been seen. Another member has to close it.
    delivered_unpaid_by: Option<PlayerId>,
    /// It is listed for staff until it is closed: it was delivered unpaid, or its fee was refused.
    awaits_staff: bool,
    /// Mercado Pago will no longer refund it, so repay it another way and record that.
    too_late_to_refund: bool,
    /// What a refund would return.
    left_to_return_cents: Cents,
    repaid_outside: Option<Repayment>,
    /// Set, with status 202, when the ruling waits for a second person.
    approval_id: Option<EntryId>,
}

impl Case {
    fn of(order: &Order, staff: &Staff) -> Self {
        let Order {
            custody,
            blocks_buyer,
            trouble,
            timeline,
            delivered_unpaid_by,
            awaits_staff,
            repaid_outside,
            ..
        } = order.clone();
        Self {
            order: OrderView::of(order, staff.id),
            custody,
            blocks_buyer,
            trouble,
            timeline,
            delivered_unpaid_by,
            awaits_staff,
            too_late_to_refund: order.refund.is_too_late,
            left_to_return_cents: order.left_to_return(),
            repaid_outside,
            approval_id: None,
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// Mercado Pago's id of the payment.
    #[param(schema_with = number_or_text)]
    payment_id: Option<ProviderId>,
    /// As buyer or seller.
    player_id: Option<PlayerId>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Cases {
    orders: Vec<Case>,
    next_cursor: Option<String>,
}

/// Find orders, newest first
///
/// Without a filter, those that need a person: refunds owed, disputes, reviews, deliveries without a
/// payment, and refused fees.
#[utoipa::path(get, path = "/api/admin/orders", tag = "Support", params(Which, Page),
    responses((status = OK, body = Cases)))]
pub async fn find_orders(
    State(app): State<App>,
    staff: Staff,
    Params(which): Params<Which>,
    Params(page): Params<Page>,
) -> Reply<Cases> {
    if let Some(payment) = which.payment_id {
        let orders = match order_paid_by(&app, &payment).await? {
            Some(id) => vec![Case::of(&app.get::<Order>(id).await?, &staff)],
            None => Vec::new(),
        };
        return Ok(Json(Cases { orders, next_cursor: None }));
    }
    let found = page_of_orders(
        &app,
        which.player_id.map_or(Orders::ForStaff, Orders::Involving),
        &page.paging()?,
    )
    .await?;
    Ok(Json(Cases {
        orders: found.items().map(|order| Case::of(order, &staff)).collect(),
        next_cursor: next_cursor(&found),
    }))
}

/// Read an order and its timeline
#[utoipa::path(get, path = "/api/admin/orders/{id}", tag = "Support", params(("id" = String, Path)),
    responses((status = OK, body = Case)))]
pub async fn read_case(
    State(app): State<App>,
    staff: Staff,
    PathId(id): PathId<OrderId>,
) -> Reply<Case> {
    Ok(Json(Case::of(&app.get::<Order>(id).await?, &staff)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Reason {
    pub reason: String,
}

fn asking(order: &Order, ruling: &Ruling) -> Asking {
    let to = Some(ruling.name().to_owned());
    Asking {
        asked: Asked::Other(Opaque::of(&(order.id, ruling))),
        worth: ruling.worth(order),
        facts: RULING_REQUEST.of(&order.id).untyped(),
        changes: vec![FieldChange { field: "ruling".to_owned(), from: None, to }],
    }
}

/// Commits the ruling, makes the calls that follow from it, and answers with the order as it stands.
async fn rule<T: Sync>(
    command: &Command<T, Staff>,
    id: OrderId,
    reason: &str,
    ruling: Ruling,
) -> Ruled {
    let (app, payments) = (&command.app, Payments::of(&command.app)?);
    let order = app.get::<Order>(id).await?;
    let action = command.act(order.buyer, order.parties(), Some(reason))?.reading(order.needs());
    let entry = until_uncontended(|| async {
        let receipt = app.receipt_for(ruling.receipt_id(), action.request.entry_id).await?;
        let rule = |draft: &mut Draft<'_>| {
            receipt.clone()?;
            review::rule(draft, id, &ruling)
        };
        command
            .commit_or_ask(
                action.clone().with(receipt.clone().ok().flatten()),
                &rule,
                asking(&order, &ruling),
            )
            .await
    })
    .await?;
    let (status, approval_id) = status_of(&entry, &RULING_REQUEST);
    let order = payments.settle(id).await.map_err(Problem::after_commit)?.order;
    Ok((status, Json(Case { approval_id, ..Case::of(&order, &command.sender) })))
}

type Ruled = Result<(StatusCode, Json<Case>), Problem>;

fn number_or_text() -> OneOfBuilder {
    let number = ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(0));
    OneOfBuilder::new()
        .item(number)
        .item(ObjectBuilder::new().schema_type(Type::String).pattern(Some("^[A-Za-z0-9_-]{1,64}$")))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct OutsideRepayment {
    reason: String,
    /// Of the Pix or transfer that repaid the buyer. Each can be used once.
    receipt_id: String,
}

/// Record that an owed refund was paid another way
///
/// It ends the tries at Mercado Pago, which returns a Pix for 90 days only.
#[utoipa::path(post, path = "/api/admin/orders/{id}/repaid-outside", tag = "Support", params(("id" = String, Path)), request_body = OutsideRepayment, responses((status = OK, body = Case), (status = ACCEPTED, body = Case)))]
pub async fn record_repayment(
    PathId(id): PathId<OrderId>,
    command: Command<OutsideRepayment, Staff>,
) -> Ruled {
    let receipt_id = normal_receipt(&command.body.receipt_id)?;
    rule(&command, id, &command.body.reason, Ruling::RepaidOutside { receipt_id }).await
}

macro_rules! ruling {
    ($(#[doc = $doc:literal])* $handler:ident, $path:literal, $ruling:ident) => {
        $(#[doc = $doc])*
        #[utoipa::path(post, path = $path, tag = "Support", params(("id" = String, Path)),
            request_body = Reason, responses((status = OK, body = Case), (status = ACCEPTED, body = Case))
        )]
        pub async fn $handler(PathId(id): PathId<OrderId>, command: Command<Reason, Staff>) -> Ruled {
            rule(&command, id, &command.body.reason, Ruling::$ruling).await
        }
    };
}

ruling!(
    /// Ask Mercado Pago about an order again
    settle_order, "/api/admin/orders/{id}/settle", Settle
);
ruling!(
    /// Give the buyer the goods of an order that needs review
    ///
    /// It is no sale until its payment is seen, and stays listed until then or until another member
    /// closes it.
    deliver_order, "/api/admin/orders/{id}/deliver", Deliver
);
ruling!(
    /// Put the goods of an order that needs review back on sale
    ///
    /// If its payment can be read later and was paid, it is refunded.
    release_order, "/api/admin/orders/{id}/release", Release
);
ruling!(
    /// Refund a delivered order, or try an owed refund again
    ///
    /// The buyer keeps goods from the market; a product is taken back. The order is then disputed
    /// until it is closed.
    refund_order, "/api/admin/orders/{id}/refund", Refund
);
ruling!(
    /// Close a dispute, and let the buyer bet and trade again
    ///
    /// It also closes an order that only awaits a look.
    close_dispute, "/api/admin/orders/{id}/close-dispute", CloseDispute
);
