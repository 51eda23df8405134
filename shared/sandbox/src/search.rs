//! `/v1/payments/search`.

use std::collections::BTreeMap;

use axum::{
    Json,
    extract::{Query, State},
    http::HeaderMap,
};
use jiff::Timestamp;
use serde_json::json;

use crate::{
    Shared,
    payments::Payment,
    reply::{Refused, Reply},
};

const LARGEST_PAGE: usize = 50;
const LARGEST_OFFSET: usize = 10_000;

pub(crate) async fn search(
    State(sandbox): Shared,
    Query(query): Query<BTreeMap<String, String>>,
    headers: HeaderMap,
) -> Reply {
    let number = |name: &str, usual: usize| {
        query.get(name).and_then(|text| text.parse().ok()).unwrap_or(usual)
    };
    let (limit, offset) = (number("limit", 30), number("offset", 0));
    if limit > LARGEST_PAGE || offset > LARGEST_OFFSET {
        return Err(Refused::new(400, None, "limit is at most 50, and offset at most 10000"));
    }
    let [begin, end] =
        ["begin_date", "end_date"].map(|name| query.get(name)?.parse::<Timestamp>().ok());
    let (reference, status) = (query.get("external_reference"), query.get("status"));
    let matches = |payment: &Payment| {
        let created = Timestamp::from_millisecond(payment.created_at.as_millisecond()).ok();
        begin <= created
            && (end.is_none() || created <= end)
            && reference.is_none_or(|wanted| payment.request["external_reference"] == *wanted)
            && status.is_none_or(|wanted| payment.status == *wanted)
    };
    sandbox.with_books(|books, now| {
        let user = books.user(&headers, now)?;
        books.payments.values_mut().for_each(|payment| payment.expire_if_due(now));
        let mut found = Vec::from_iter(books.payments.values().filter(|payment| payment.collector == user && matches(payment)));
        found.sort_by_key(|payment| payment.created_at);
        if query.get("criteria").is_some_and(|criteria| criteria == "desc") {
            found.reverse();
        }
        let page = Vec::from_iter(found.iter().skip(offset).take(limit).map(|payment| payment.to_json()));
        Ok(Json(json!({ "paging": { "total": found.len(), "limit": limit, "offset": offset }, "results": page })))
    })
}
