use forja_core::{need::Stop, refusal::Refusal};
use forja_keys::KeyError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// Nothing was written, and the same request may work later.
    #[error("the store is unavailable: {0}")]
    Unavailable(String),
    /// A write was sent and never answered, so it may have happened.
    #[error("the outcome of a write is unknown: {0}")]
    OutcomeUnknown(String),
    /// A row that the caller asked to write is no longer as the caller read it.
    #[error("a row changed since it was read")]
    Contended,
    /// The player's seed is of an earlier epoch, and has to be renewed before it can be used.
    #[error("the server seed is of an earlier epoch")]
    StaleSeed,
    #[error("the operator has yet to {0}")]
    NotSetUp(&'static str),
    /// A bug or a damaged row. Nothing was written.
    #[error("{0}")]
    Broken(String),
}

impl From<KeyError> for Error {
    fn from(error: KeyError) -> Self {
        match error {
            // An instance that started before a rotation; a newer one will take the retry.
            KeyError::UnknownVersion(..) => Self::Unavailable(error.to_string()),
            KeyError::Missing(purpose) if !purpose.is_generated() => {
                Self::NotSetUp("give Forja its Mercado Pago settings")
            }
            error => Self::Broken(error.to_string()),
        }
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Refused(refusal) => Self::Refused(refusal),
            Stop::Needs(needs) => {
                Self::Broken(format!("a rule needs {needs:?} and cannot have it"))
            }
            Stop::Broken(problem) => Self::Broken(problem),
        }
    }
}
