//! `limit` and `cursor`, as every list takes them.

use std::ops::RangeInclusive;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use forja_core::refusal::Refusal;
use forja_store::paging::{Paged, Paging};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use utoipa::IntoParams;

const USUAL_LIMIT: usize = 20;
const MAX_SORT_KEY_BYTES: usize = 100;
const MAX_LIMIT: usize = 100;
/// So that a reply with a few lists, escaped once more for the gateway, stays under Lambda's 6 MB.
const MAX_LIST_BYTES: usize = 1_000_000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Page {
    /// 20 when left out and never more than 100, unless the route says otherwise.
    #[param(minimum = 1)]
    limit: Option<usize>,
    /// The `nextCursor` of the page before.
    cursor: Option<String>,
}

impl Page {
    pub fn limit(&self) -> Result<usize, Refusal> {
        self.limit_of(USUAL_LIMIT, MAX_LIMIT)
    }

    /// For a list whose pages have sizes of their own.
    pub fn limit_of(&self, usual: usize, most: usize) -> Result<usize, Refusal> {
        match self.limit {
            Some(0) => Err(Refusal::invalid("limit", "must be at least 1")),
            limit => Ok(limit.unwrap_or(usual).min(most)),
        }
    }

    /// A cursor is only a position within the caller's own list, so it needs no signature.
    pub fn position<T: DeserializeOwned>(&self) -> Result<Option<T>, Refusal> {
        let decode = |cursor: &String| {
            let json = BASE64_URL_SAFE_NO_PAD.decode(cursor).ok();
            json.and_then(|json| serde_json::from_slice(&json).ok()).ok_or_else(foreign_cursor)
        };
        self.cursor.as_ref().map(decode).transpose()
    }

    /// For a list that the store pages by sort key.
    pub fn paging(&self) -> Result<Paging, Refusal> {
        match self.position::<String>()? {
            Some(after) if after.len() > MAX_SORT_KEY_BYTES => Err(foreign_cursor()),
            after => Ok(Paging { after, limit: self.limit()? }),
        }
    }

    /// For a list numbered 1 to `newest` and read newest first: the numbers on this page, and the
    /// cursor of the next.
    pub fn numbers(&self, newest: u64) -> Result<(RangeInclusive<u64>, Option<String>), Refusal> {
        let last = self.position()?.unwrap_or(newest).min(newest);
        let rest = last.saturating_sub(self.limit()? as u64);
        Ok((rest + 1..=last, (rest > 0).then(|| cursor(&rest))))
    }
}

/// Cuts a list short if it is too large for a page, and says whether it did. One item always stays.
pub fn cut_to_fit<T: Serialize>(items: &mut Vec<T>) -> bool {
    let mut bytes = 0;
    let fitting = items.iter().take_while(|item| {
        bytes += serde_json::to_vec(item).map_or(0, |json| json.len());
        bytes <= MAX_LIST_BYTES
    });
    let (fitting, all) = (fitting.count().max(1), items.len());
    items.truncate(fitting);
    fitting < all
}

pub fn foreign_cursor() -> Refusal {
    Refusal::invalid("cursor", "is not one that this list gave out")
}

pub fn next_cursor<T>(page: &Paged<T>) -> Option<String> {
    page.next.as_ref().map(cursor)
}

pub fn cursor(position: &impl Serialize) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(serde_json::json!(position).to_string())
}
