//! Hands the SDK's requests to the embedded engine with no socket between. The writes that wait
//! together share one flush to disk.

use std::{
    collections::BTreeSet,
    fs::File,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::mpsc,
    thread,
};

use aws_smithy_runtime_api::client::{
    http::{
        HttpConnector, HttpConnectorFuture, SharedHttpClient, SharedHttpConnector, http_client_fn,
    },
    orchestrator::{HttpRequest, HttpResponse},
    result::ConnectorError,
};
use dynoxide::{DynoxideError, actions, storage::Storage};
use futures::FutureExt;
use serde::{Deserialize, Deserializer};
use tokio::sync::oneshot;

const TOKENS_KEPT: usize = 20_000;

/// An HTTP status and a body.
type Answer = (u16, String);
type Unflushed = (oneshot::Sender<Answer>, Answer);

struct Call {
    operation: String,
    request: HttpRequest,
    answer: oneshot::Sender<Answer>,
}

#[derive(Clone, Debug)]
struct Calls(mpsc::Sender<Call>);

/// A commit is then not flushed to disk, which is left to the caller.
pub fn tuned(storage: Storage) -> rusqlite::Result<Storage> {
    // The usual 16 are fewer than one transaction uses, on a table with four indexes.
    storage.conn().set_prepared_statement_cache_capacity(128);
    storage.conn().execute_batch(
        "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000; PRAGMA cache_size = -16000;
         PRAGMA temp_store = MEMORY",
    )?;
    Ok(storage)
}

/// Does one of the operations that the store uses. A transaction's request token is left to the
/// caller, because dynoxide would go through ten minutes of tokens on every write.
pub fn execute<'de>(storage: &Storage, operation: &str, request: impl Deserializer<'de>) -> Answer {
    let invalid = |cause: String| DynoxideError::ValidationException(cause);
    macro_rules! run {
        ($action:ident) => {
            Deserialize::deserialize(request).map_err(|error| invalid(error.to_string())).and_then(
                |request| {
                    let reply = actions::$action::execute(storage, request).now_or_never();
                    let reply = reply.expect("SQLite never makes a future wait")?;
                    Ok(serde_json::to_string(&reply).expect("a reply can be written as JSON"))
                },
            )
        };
    }
    let outcome = match operation {
        "GetItem" => run!(get_item),
        "PutItem" => run!(put_item),
        "BatchGetItem" => run!(batch_get_item),
        "BatchWriteItem" => run!(batch_write_item),
        "TransactGetItems" => run!(transact_get_items),
        "TransactWriteItems" => run!(transact_write_items),
        "Query" => run!(query),
        "Scan" => run!(scan),
        other => Err(invalid(format!("{other} is not served in process"))),
    };
    outcome.map_or_else(|error| (error.status_code(), error.to_json()), |reply| (200, reply))
}

pub fn client(file: &Path) -> anyhow::Result<SharedHttpClient> {
    let storage = tuned(Storage::new(&file.to_string_lossy())?)?;
    let journal = File::options().write(true).open(format!("{}-wal", file.display()))?;
    let ((calls, waiting), (written, unflushed)) = (mpsc::channel(), mpsc::channel());
    keep_running("table", move || serve(&storage, &waiting, &written))?;
    keep_running("flush", move || flush(&journal, &unflushed))?;
    let connector = SharedHttpConnector::new(Calls(calls));
    Ok(http_client_fn(move |_, _| connector.clone()))
}

/// The request tokens of the latest transactions. One that has timed out is still applied, and its
/// repeat has to be told so.
#[derive(Default)]
struct AppliedTokens {
    newer: BTreeSet<String>,
    older: BTreeSet<String>,
}

impl AppliedTokens {
    fn answer(&mut self, storage: &Storage, call: &Call) -> Answer {
        #[derive(Deserialize)]
        #[serde(rename_all = "PascalCase")]
        struct Transaction {
            client_request_token: String,
        }
        let body = call.request.body().bytes().unwrap_or_default();
        let run =
            || execute(storage, &call.operation, &mut serde_json::Deserializer::from_slice(body));
        let transaction =
            (call.operation == "TransactWriteItems").then(|| serde_json::from_slice(body));
        let Some(Ok(Transaction { client_request_token: token })) = transaction else {
            return run();
        };
        if self.newer.contains(&token) || self.older.contains(&token) {
            return (200, "{}".to_owned());
        }
        if self.newer.len() == TOKENS_KEPT {
            self.older = std::mem::take(&mut self.newer);
        }
        let answer = run();
        self.newer.extend((answer.0 == 200).then_some(token));
        answer
    }
}

/// If it fails the process ends, since going on would only fail every request.
fn keep_running(
    name: &str,
    work: impl FnOnce() -> anyhow::Result<()> + Send + 'static,
) -> std::io::Result<()> {
    let run = move || {
        let outcome = catch_unwind(AssertUnwindSafe(work));
        if !matches!(outcome, Ok(Ok(()))) {
            tracing::error!(?outcome, "the table has stopped");
            std::process::exit(1);
        }
    };
    thread::Builder::new().name(name.to_owned()).spawn(run).map(drop)
}

fn serve(
    storage: &Storage,
    waiting: &mpsc::Receiver<Call>,
    written: &mpsc::Sender<Unflushed>,
) -> anyhow::Result<()> {
    let mut tokens = AppliedTokens::default();
    for call in waiting {
        let answer = tokens.answer(storage, &call);
        if call.operation.contains("Write") || call.operation == "PutItem" {
            written.send((call.answer, answer))?;
        } else {
            drop(call.answer.send(answer));
        }
    }
    Ok(())
}

/// A write is answered only once it is on disk. Meanwhile the table goes on with other calls.
fn flush(journal: &File, unflushed: &mpsc::Receiver<Unflushed>) -> anyhow::Result<()> {
    for first in unflushed {
        let writes = Vec::from_iter([first].into_iter().chain(unflushed.try_iter()));
        journal.sync_data()?;
        writes.into_iter().for_each(|(caller, answer)| drop(caller.send(answer)));
    }
    Ok(())
}

impl HttpConnector for Calls {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let target = request.headers().get("x-amz-target").unwrap_or_default();
        let operation = target.rsplit('.').next().unwrap_or_default().to_owned();
        let (answer, answered) = oneshot::channel();
        // If the table has stopped, the answer's channel says so.
        drop(self.0.send(Call { operation, request, answer }));
        HttpConnectorFuture::new(async move {
            let (status, body) =
                answered.await.map_err(|error| ConnectorError::io(error.into()))?;
            let status =
                status.try_into().map_err(|error| ConnectorError::other(Box::new(error), None))?;
            Ok(HttpResponse::new(status, body.into()))
        })
    }
}
