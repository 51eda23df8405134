//! The DynamoDB calls, each retried by what its failure means.

mod read;
mod write;

use std::time::Duration;

use aws_config::SdkConfig;
use aws_sdk_dynamodb::{
    Client,
    config::{StalledStreamProtectionConfig, retry::RetryConfig, timeout::TimeoutConfig},
    error::{DisplayErrorContext, ProvideErrorMetadata, SdkError},
};

pub use self::read::StoredRows;
pub(crate) use self::write::Written;
use crate::{Error, retry::Backoff};

const CALL_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Table {
    client: Client,
    name: String,
}

impl Table {
    pub(crate) fn new(aws: &SdkConfig, name: String) -> Self {
        // The SDK's own retries would hide whether an earlier try may have been applied.
        let config = aws_sdk_dynamodb::config::Builder::from(aws)
            .retry_config(RetryConfig::disabled())
            // The timeout below ends a stalled call sooner than this would.
            .stalled_stream_protection(StalledStreamProtectionConfig::disabled())
            .timeout_config(TimeoutConfig::builder().operation_timeout(CALL_TIMEOUT).build());
        Self { client: Client::from_conf(config.build()), name }
    }
}

enum Failure {
    /// Throttled, or in conflict with another transaction: surely not applied.
    Busy(String),
    /// No clear answer came, so a write may have been applied.
    Unanswered(String),
    /// Our own mistake, which a retry would repeat.
    Rejected(String),
}

impl Failure {
    fn of<E: ProvideErrorMetadata + std::error::Error + 'static>(error: &SdkError<E>) -> Self {
        let SdkError::ServiceError(answer) = error else {
            // Only the causes: the full form would quote a half-read reply, rows and all.
            let cause =
                std::error::Error::source(error).map(ToString::to_string).unwrap_or_default();
            return match error {
                SdkError::ConstructionFailure(_) => {
                    Self::Rejected(DisplayErrorContext(error).to_string())
                }
                _ => Self::Unanswered(format!("{error}: {cause}")),
            };
        };
        let code = error.code().unwrap_or("no code");
        let text = format!("{code}: {}", error.message().unwrap_or_default());
        match code {
            "ThrottlingException"
            | "ProvisionedThroughputExceededException"
            | "RequestLimitExceeded"
            | "TransactionConflictException"
            | "TransactionCanceledException" => Self::Busy(text),
            "TransactionInProgressException" => Self::Unanswered(text),
            _ if answer.raw().status().is_client_error() => Self::Rejected(text),
            _ => Self::Unanswered(text),
        }
    }
}

/// Makes a call that is harmless to repeat until it is answered.
async fn repeat<T, E, Call>(call: impl Fn() -> Call) -> Result<T, Error>
where
    Call: Future<Output = Result<T, SdkError<E>>>,
    E: ProvideErrorMetadata + std::error::Error + 'static,
{
    let mut backoff = Backoff::for_faults();
    loop {
        let cause = match call().await.map_err(|error| Failure::of(&error)) {
            Ok(reply) => return Ok(reply),
            Err(Failure::Rejected(cause)) => return Err(Error::Broken(cause)),
            Err(Failure::Busy(cause) | Failure::Unanswered(cause)) => cause,
        };
        if !backoff.pause().await {
            return Err(Error::Unavailable(cause));
        }
    }
}

fn incomplete(error: aws_sdk_dynamodb::error::BuildError) -> Error {
    Error::Broken(error.to_string())
}
