//! Runs the embedded engine on a thread of its own. The writes that wait together share one flush to
//! disk.

use std::{
    collections::BTreeSet,
    fs::File,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::mpsc,
    thread,
};

use dynoxide::storage::Storage;
use forja_store::table::{Call, Database, Failure, Reply};
use futures::future::BoxFuture;
use tokio::sync::oneshot;

use super::embedded::{execute, tuned};

const TOKENS_KEPT: usize = 20_000;

type Answer = Result<Reply, Failure>;
type Caller = oneshot::Sender<Answer>;

pub struct Direct(mpsc::Sender<(Caller, Call)>);

impl Direct {
    pub fn open(file: &Path) -> anyhow::Result<Self> {
        let storage = tuned(Storage::new(&file.to_string_lossy())?)?;
        let journal = File::options().write(true).open(format!("{}-wal", file.display()))?;
        let ((calls, waiting), (written, unflushed)) = (mpsc::channel(), mpsc::channel());
        keep_running("table", move || serve(&storage, &waiting, &written))?;
        keep_running("flush", move || flush(&journal, &unflushed))?;
        Ok(Self(calls))
    }
}

impl Database for Direct {
    fn call<'a>(&'a self, call: &'a Call) -> BoxFuture<'a, Answer> {
        let (caller, answer) = oneshot::channel();
        // If the table has stopped, the answer's channel says so.
        drop(self.0.send((caller, call.clone())));
        Box::pin(async { answer.await.map_err(|error| Failure::Unanswered(error.to_string()))? })
    }
}

/// The request tokens of the latest transactions. One that has timed out is still applied, and its
/// repeat has to be told so.
#[derive(Default)]
struct AppliedTokens {
    newer: BTreeSet<u128>,
    older: BTreeSet<u128>,
}

impl AppliedTokens {
    fn answer(&mut self, storage: &Storage, call: &Call) -> Answer {
        let Call::Transact { token, .. } = call else { return execute(storage, call) };
        if self.newer.contains(token) || self.older.contains(token) {
            return Ok(Reply::default());
        }
        if self.newer.len() == TOKENS_KEPT {
            self.older = std::mem::take(&mut self.newer);
        }
        let reply = execute(storage, call)?;
        self.newer.insert(*token);
        Ok(reply)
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
    waiting: &mpsc::Receiver<(Caller, Call)>,
    written: &mpsc::Sender<(Caller, Answer)>,
) -> anyhow::Result<()> {
    let mut tokens = AppliedTokens::default();
    for (caller, call) in waiting {
        let answer = tokens.answer(storage, &call);
        if call.writes().is_empty() {
            drop(caller.send(answer));
        } else {
            written.send((caller, answer))?;
        }
    }
    Ok(())
}

/// A write is answered only once it is on disk. Meanwhile the table goes on with other calls.
fn flush(journal: &File, unflushed: &mpsc::Receiver<(Caller, Answer)>) -> anyhow::Result<()> {
    for first in unflushed {
        let writes = Vec::from_iter([first].into_iter().chain(unflushed.try_iter()));
        journal.sync_data()?;
        writes.into_iter().for_each(|(caller, answer)| drop(caller.send(answer)));
    }
    Ok(())
}
