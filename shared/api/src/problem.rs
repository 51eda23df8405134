//! Errors as `application/problem+json`.

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use forja_core::refusal::{Class, Refusal, particulars::Particulars};
use forja_keys::KeyError;
use forja_store::Error;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Problem {
    title: &'static str,
    status: u16,
    /// Stable, for programs.
    #[schema(value_type = ErrorCode)]
    pub code: &'static str,
    /// Names the field or the cause, for people.
    detail: String,
    #[serde(flatten)]
    particulars: Box<Particulars>,
    /// The same as the `Retry-After` header.
    #[serde(rename = "retryAfterSeconds", skip_serializing_if = "Option::is_none")]
    retry_after_seconds: Option<u64>,
    /// For the log only.
    #[serde(skip)]
    pub(crate) cause: Option<String>,
}

/// Its values come from the game.
#[derive(ToSchema)]
struct ErrorCode;

impl Problem {
    /// The codes that are failures, and not refusals.
    pub(crate) const FAILURES: [&str; 4] =
        ["UNAVAILABLE", "NOT_SET_UP", "OUTCOME_UNKNOWN", "INTERNAL"];

    fn new(status: StatusCode, code: &'static str, detail: impl Into<String>) -> Self {
        let title = status.canonical_reason().unwrap_or_default();
        Self {
            title,
            status: status.as_u16(),
            code,
            detail: detail.into(),
            particulars: Box::default(),
            retry_after_seconds: None,
            cause: None,
        }
    }

    pub fn internal(cause: impl ToString) -> Self {
        Error::Broken(cause.to_string()).into()
    }

    /// For a failure after the commit, which must not be reported as "nothing happened".
    pub fn after_commit(error: impl ToString) -> Self {
        Error::OutcomeUnknown(error.to_string()).into()
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.code.class() {
            Class::Malformed => StatusCode::BAD_REQUEST,
            Class::Unauthenticated => StatusCode::UNAUTHORIZED,
            Class::Forbidden => StatusCode::FORBIDDEN,
            Class::Missing => StatusCode::NOT_FOUND,
            Class::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Class::WrongState => StatusCode::CONFLICT,
            Class::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Class::AgainstTheRules => StatusCode::UNPROCESSABLE_ENTITY,
            Class::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Class::Closed => StatusCode::SERVICE_UNAVAILABLE,
        };
        let retry_after_seconds =
            refusal.retry_after.map(|wait| (wait.as_secs_f64().ceil() as u64).max(1));
        Self {
            retry_after_seconds,
            particulars: refusal.particulars,
            ..Self::new(status, refusal.code.as_str(), refusal.detail)
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let unavailable = |code, detail: &str| Self {
            retry_after_seconds: Some(1),
            ..Self::new(StatusCode::SERVICE_UNAVAILABLE, code, detail)
        };
        let cause = Some(error.to_string());
        let problem = match error {
            Error::Refused(refusal) => return refusal.into(),
            Error::Unavailable(_) | Error::Contended | Error::StaleSeed => {
                unavailable("UNAVAILABLE", "the server is busy and nothing was changed; try again")
            }
            Error::NotSetUp(_) => unavailable("NOT_SET_UP", &error.to_string()),
            Error::OutcomeUnknown(_) => Self::new(
                StatusCode::GATEWAY_TIMEOUT,
                "OUTCOME_UNKNOWN",
                "this may or may not have happened; repeat it with the same Idempotency-Key",
            ),
            Error::Broken(_) => Self::new(
                StatusCode::INTERNAL_SERVER_ERROR,
                "INTERNAL",
                "something went wrong on our side; the X-Request-Id header finds it in the log",
            ),
        };
        Self { cause, ..problem }
    }
}

impl From<KeyError> for Problem {
    fn from(error: KeyError) -> Self {
        Error::from(error).into()
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let content_type = [(header::CONTENT_TYPE, "application/problem+json")];
        let mut response = (status, content_type, axum::Json(&self)).into_response();
        if let Some(seconds) = self.retry_after_seconds {
            response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
        }
        if status == StatusCode::UNAUTHORIZED {
            response
                .headers_mut()
                .insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response.extensions_mut().insert(self);
        response
    }
}
