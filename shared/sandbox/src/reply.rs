//! Mercado Pago's errors, amounts and dates.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use jiff::{Timestamp, tz::Offset};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

pub(crate) type Reply = Result<Json<Value>, Refused>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Refused {
    status: u16,
    error: String,
    cause: Option<u64>,
    message: String,
    #[serde(skip)]
    pub retry_after: Option<u64>,
}

impl Refused {
    pub(crate) fn named(self, error: Option<String>) -> Self {
        Self { error: error.unwrap_or(self.error), ..self }
    }
    pub(crate) fn new(status: u16, cause: Option<u64>, message: &str) -> Self {
        let reason = StatusCode::from_u16(status).ok().and_then(|status| status.canonical_reason());
        let error = reason.unwrap_or("error").to_lowercase().replace(' ', "_");
        Self { status, error, cause, message: message.to_owned(), retry_after: None }
    }

    pub(crate) fn cause(cause: u64, message: &str) -> Self {
        Self::new(400, Some(cause), message)
    }

    pub(crate) fn oauth(error: &str, message: &str) -> Self {
        Self { error: error.to_owned(), ..Self::new(400, None, message) }
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let cause: Vec<_> = self
            .cause
            .iter()
            .map(|code| json!({ "code": code, "description": self.message }))
            .collect();
        let body = json!({ "message": self.message, "error": self.error, "status": self.status, "cause": cause });
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let retry_after = (self.status == 429)
            .then(|| [("retry-after", self.retry_after.unwrap_or(1).to_string())]);
        (status, retry_after, Json(body)).into_response()
    }
}

/// An empty body counts as `{}`, as one of the official SDKs sends it.
pub(crate) fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refused> {
    serde_json::from_slice(if body.is_empty() { b"{}" } else { body })
        .map_err(|error| Refused::cause(1, &error.to_string()))
}

/// `None` for anything but a number of whole centavos.
pub(crate) fn centavos(amount: &Value) -> Option<i64> {
    let hundredths = amount.as_f64()? * 100.0;
    ((hundredths - hundredths.round()).abs() < 1e-4 && hundredths.abs() < 1e13)
        .then_some(hundredths.round() as i64)
}

/// The real API writes `100`, not `100.0`.
pub(crate) fn amount(centavos: i64) -> Value {
    if centavos % 100 == 0 { json!(centavos / 100) } else { json!(centavos as f64 / 100.0) }
}

pub(crate) fn date(at: Timestamp) -> String {
    format!("{:.3}", at.display_with_offset(Offset::constant(-4)))
}
