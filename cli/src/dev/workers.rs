//! Does for the workers what Lambda does on AWS: feeds them the stream and the queues.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::ensure;
use aws_sdk_sqs::Client;
use forja_api::{App, Worker};
use forja_context::Queue;
use forja_core::parts::Opaque;
use forja_queue::Queues;
use serde_json::{Value, json};
use tokio::sync::{Mutex, Notify};

use super::{DataDir, LocalQueues, data_dir::write_whole, identity, local_aws};

const IDLE_POLL: Duration = Duration::from_secs(1);
/// Every request wakes the workers, and under load they would otherwise look without rest.
const LEAST_PAUSE: Duration = Duration::from_millis(20);
const SWEEP_EVERY: Duration = Duration::from_mins(1);
const AUDIT_EVERY: Duration = Duration::from_mins(5);
const INDEXED_FILE: &str = "indexer-position";
const MAX_ROUNDS: usize = 100_000;

pub trait Stream: Send + Sync {
    /// The next records of the table's stream, as Lambda would get them.
    fn records_after(&self, position: Option<&str>) -> anyhow::Result<Vec<Value>>;

    /// Every reader has passed this position. Says whether more is left to forget.
    fn forget_some_before(&self, _position: &str) -> anyhow::Result<bool> {
        Ok(false)
    }
}

/// `json!` would copy them all.
fn event_of(records: Vec<Value>) -> Value {
    Value::from_iter([("Records", records)])
}

fn position_after(records: &[Value]) -> Option<String> {
    records.last()?["dynamodb"]["SequenceNumber"].as_str().map(str::to_owned)
}

/// The bodies of the entries that the backend in a data folder has yet to index.
pub(crate) fn unindexed_entries(
    stream: &dyn Stream,
    data_dir: &Path,
) -> anyhow::Result<Vec<Opaque>> {
    let (mut position, mut bodies) =
        (fs::read_to_string(data_dir.join(INDEXED_FILE)).ok(), Vec::new());
    loop {
        let records = stream.records_after(position.as_deref())?;
        bodies.extend(records.iter().filter_map(forja_indexer::entry_in));
        position = position_after(&records);
        if position.is_none() {
            return Ok(bodies);
        }
    }
}

pub struct Workers {
    app: App,
    stream: Box<dyn Stream>,
    sqs: Client,
    /// The last record of the stream that has been dealt with. Holding it is the right to work.
    position: Mutex<Option<String>>,
    position_file: PathBuf,
    /// The same, for the indexer.
    indexed: Mutex<Option<String>>,
    indexed_file: PathBuf,
    woken: Notify,
}

impl Workers {
    pub fn start(
        app: App,
        stream: Box<dyn Stream>,
        sqs: &LocalQueues,
        data: &DataDir,
    ) -> Arc<Self> {
        let (position_file, indexed_file) = (data.file("stream-position"), data.file(INDEXED_FILE));
        let [position, indexed] =
            [&position_file, &indexed_file].map(|file| Mutex::new(fs::read_to_string(file).ok()));
        let workers = Arc::new(Self {
            app,
            stream,
            sqs: Client::new(&local_aws(&sqs.url)),
            position,
            position_file,
            indexed,
            indexed_file,
            woken: Notify::new(),
        });
        tokio::spawn(workers.clone().keep_draining());
        workers
    }

    pub fn wake(&self) {
        self.woken.notify_one();
    }

    /// Nothing is taken from the stream or the queues while the result lives.
    pub async fn pause(&self) -> impl Sized {
        self.position.lock().await
    }

    async fn keep_draining(self: Arc<Self>) {
        loop {
            if let Err(error) = self.drain().await {
                tracing::error!(cause = format!("{error:#}"), "the queues were not drained");
            }
            tokio::time::sleep(LEAST_PAUSE).await;
            // Woken or not, it is time to look again.
            let _ = tokio::time::timeout(IDLE_POLL, self.woken.notified()).await;
        }
    }

    pub async fn keep_schedule(self: Arc<Self>) {
        let every_minute = async {
            loop {
                self.sweep().await;
                self.log().await;
                self.shorten_stream().await;
                tokio::time::sleep(SWEEP_EVERY).await;
            }
        };
        let every_five = async {
            loop {
                tokio::time::sleep(AUDIT_EVERY).await;
                self.audit().await;
            }
        };
        tokio::join!(every_minute, every_five);
    }

    pub async fn shorten_stream(&self) {
        let (relayed, indexed) =
            (self.position.lock().await.clone(), self.indexed.lock().await.clone());
        // Positions are numbers of one length, and `None` is before them all.
        let Some(passed) = relayed.min(indexed) else { return };
        loop {
            match self.stream.forget_some_before(&passed) {
                // So that the table's own writes get their turn.
                Ok(true) => tokio::time::sleep(LEAST_PAUSE).await,
                Ok(false) => return,
                Err(error) => {
                    return tracing::error!(
                        cause = format!("{error:#}"),
                        "the stream was not shortened"
                    );
                }
            }
        }
    }

    pub async fn sweep(&self) {
        self.run_on_schedule(&forja_expiry::WORKER).await;
    }

    /// Returns once all that has been written is in the log, and in its sums.
    pub async fn log(&self) {
        self.index().await;
        // One at a time, since a second sequencer would only lose races.
        let _turn = self.indexed.lock().await;
        self.run_on_schedule(&forja_sequencer::WORKER).await;
    }

    pub async fn audit(&self) {
        self.run_on_schedule(&forja_auditor::WORKER).await;
    }

    async fn run_on_schedule(&self, worker: &Worker) {
        if let Err(error) = identity::run(worker, &self.app, Value::Null).await {
            tracing::error!(worker = worker.name, cause = %error, "scheduled work failed");
        }
    }

    /// Gives the indexer the stream, to its end.
    pub async fn index(&self) {
        let mut position = self.indexed.lock().await;
        let catch_up = async {
            loop {
                let records = self.stream.records_after(position.as_deref())?;
                let Some(last) = position_after(&records) else {
                    return anyhow::Ok(());
                };
                identity::run(&forja_indexer::WORKER, &self.app, event_of(records)).await?;
                write_whole(&self.indexed_file, position.insert(last))?;
            }
        };
        if let Err(error) = catch_up.await {
            tracing::error!(cause = format!("{error:#}"), "the indexer failed");
        }
    }

    /// Returns once the stream has been read to its end and both queues are empty.
    pub async fn drain(&self) -> anyhow::Result<()> {
        let mut saved = self.position.lock().await;
        let (mut position, mut had_events) = (saved.clone(), false);
        for round in 0.. {
            ensure!(round < MAX_ROUNDS, "the queues never empty");
            loop {
                let records = self.stream.records_after(position.as_deref())?;
                let Some(last) = position_after(&records) else { break };
                position = Some(last);
                let relayed = identity::run(&forja_relay::WORKER, &self.app, event_of(records));
                if relayed.await?["queued"] != 0 {
                    had_events = true;
                    break;
                }
            }
            let payments = self.feed(Queue::Payments, &forja_settlement::WORKER).await?;
            if !self.feed(Queue::Events, &forja_fanout::WORKER).await? && !payments {
                break;
            }
        }
        // Only now, since a restart empties the queues and has to find their events in the stream.
        if let Some(position) = position.as_ref().filter(|_| had_events) {
            write_whole(&self.position_file, position)?;
        }
        *saved = position;
        Ok(())
    }

    /// Gives a worker one batch, and says whether there was one. A failed message is tried again
    /// at once, so that it reaches the dead-letter queue without the minutes that AWS would take.
    async fn feed(&self, queue: Queue, worker: &Worker) -> anyhow::Result<bool> {
        let url = Queues::of(&self.app)?.url(queue);
        let receive = self
            .sqs
            .receive_message()
            .queue_url(&url)
            .max_number_of_messages(10)
            .wait_time_seconds(0);
        let messages = receive.send().await?.messages.unwrap_or_default();
        if messages.is_empty() {
            return Ok(false);
        }
        let records: Vec<_> = messages
            .iter()
            .map(|message| json!({ "messageId": message.message_id, "body": message.body }))
            .collect();
        let report = identity::run(worker, &self.app, event_of(records)).await?;
        for message in messages {
            let (failure, handle) =
                (json!({ "itemIdentifier": message.message_id }), message.receipt_handle);
            if report["batchItemFailures"]
                .as_array()
                .is_some_and(|failures| failures.contains(&failure))
            {
                self.sqs
                    .change_message_visibility()
                    .queue_url(&url)
                    .set_receipt_handle(handle)
                    .visibility_timeout(0)
                    .send()
                    .await?;
            } else {
                self.sqs.delete_message().queue_url(&url).set_receipt_handle(handle).send().await?;
            }
        }
        Ok(true)
    }
}
