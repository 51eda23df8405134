//! Content is stored by hash and never changed, so it can be cached for ever. Only one small
//! pointer, the head, moves.

mod history;
mod publish;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use forja_core::{
    catalog::{Catalog, Chunk},
    content::Content,
    ids::Sha256Hash,
    key::Key,
    need::{Need, Stop},
    parts::{Board, Extended, Opaque, Stored},
    refusal::Code,
    switches::Switches,
    time::Timestamp,
};
use futures::future::BoxFuture;
use minicbor::{Decode, Encode};

pub use self::publish::{Revision, Staged};
use crate::{
    Error, Store,
    row::{StoredRow, Versioned, Write},
};

const MAX_CACHED_VERSIONS: usize = 8;

/// The numbers 4 and 6 are the mechanics', who see them as the board.
type Head = Extended<HeadRecord>;

#[derive(Clone, Debug, Encode, Decode)]
struct HeadRecord {
    #[n(0)]
    version: Sha256Hash,
    #[n(1)]
    revision: u64,
    /// Beside the pointer rather than behind it, so that a rollback cannot switch a game on.
    #[n(2)]
    switches: Switches,
    /// When the latest broadcasts were made, so that counting unread ones reads nothing more.
    #[n(3)]
    broadcasts: Vec<Timestamp>,

    /// The latest revision that changed what time earns. Format 1 did not say.
    #[n(5)]
    accrual_changed_in: Option<u64>,
}

/// One version of the content. The version's name is the hash of this.
#[derive(Encode, Decode)]
struct Manifest {
    #[n(0)]
    rules_json: String,
    #[n(1)]
    chunks: Vec<Sha256Hash>,
    #[n(2)]
    at_hand: Chunk,
    /// In order of time. A version that stands in for another has none of its own.
    #[cbor(n(3), skip_if = "forja_core::is_default")]
    turns: Vec<Turn>,
    /// The parts of the catalog's index for searches, if it has one.
    #[cbor(n(5), skip_if = "forja_core::is_default")]
    index: Vec<Sha256Hash>,
}

/// An instant at which an event begins or ends.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
struct Turn {
    #[n(0)]
    at: Timestamp,
    /// The version that stands in from then on. `None` while no event runs.
    #[n(1)]
    version: Option<Sha256Hash>,
    #[n(2)]
    changes_accrual: bool,
}

/// A version of the content, with as much of its catalog as has been fetched.
pub struct Published {
    pub content: Content,
    chunks: Vec<Sha256Hash>,
    index: Vec<Sha256Hash>,
    turns: Vec<Turn>,
}

impl Published {
    /// All that it is stored as, but for its manifest.
    pub(crate) fn blobs(&self) -> impl Iterator<Item = &Sha256Hash> {
        self.chunks.iter().chain(&self.index)
    }

    fn version_at(&self, at: Timestamp) -> Sha256Hash {
        let turn = self.turns.iter().rfind(|turn| turn.at <= at);
        turn.and_then(|turn| turn.version).unwrap_or(self.content.version)
    }

    /// When its events change what time earns.
    fn accrual_turns(&self) -> impl Iterator<Item = Timestamp> {
        self.turns.iter().filter(|turn| turn.changes_accrual).map(|turn| turn.at)
    }

    fn turned_by(&self, at: Timestamp) -> Timestamp {
        self.accrual_turns().take_while(|turned| *turned <= at).last().unwrap_or_default()
    }
}

/// What the head pointed to when it was last read.
#[derive(Clone)]
pub struct Current {
    /// What is in force, with the events that are running.
    pub published: Arc<Published>,
    /// What staff edit, with no event applied.
    pub edited: Arc<Published>,
    /// The instant that `published` is for.
    pub(crate) at: Timestamp,
    pub board: Arc<Board>,
    head: Arc<Versioned<Head>>,
    read_at: Timestamp,
}

impl Current {
    pub fn switches(&self) -> Switches {
        self.head.value.switches
    }

    pub(crate) fn broadcasts(&self) -> &[Timestamp] {
        &self.head.value.broadcasts
    }

    fn accrual_changed_in(&self) -> u64 {
        self.head.value.accrual_changed_in.unwrap_or(self.revision())
    }

    pub fn revision(&self) -> u64 {
        self.head.value.revision
    }
}

#[derive(Default)]
struct Cached {
    current: Option<Current>,
    /// The version that this process last tried to give the head, so that it sees its own
    /// publications at once.
    head_written: u64,
    versions: BTreeMap<Sha256Hash, Arc<Published>>,
}

impl Cached {
    fn trusted(&self) -> Option<Current> {
        self.current.clone().filter(|current| current.head.version >= self.head_written)
    }
}

#[derive(Default)]
pub(crate) struct ContentCache(Mutex<Cached>);

impl ContentCache {
    pub(crate) fn note_writes(&self, writes: &[Write]) {
        if let Some(head) = writes.iter().find(|write| write.key == Key::content_head()) {
            let written = &mut self.lock().head_written;
            *written = head.read_version.map_or(1, |version| version + 1).max(*written);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Cached> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The body of a blob, which has to match the hash in its key.
pub(crate) fn blob_body(row: &StoredRow) -> Result<Opaque, Error> {
    let body = row.body()?;
    if Key::blob(Sha256Hash::of(&body.0)) != row.key {
        return Err(row.damaged("it does not match its hash"));
    }
    Ok(body)
}

fn open_blob<T: Stored>(row: &StoredRow) -> Result<T, Error> {
    blob_body(row)?.read().map_err(|error| row.damaged(error))
}

impl Store {
    /// The current content, at most `content_max_age` out of date.
    pub async fn current(&self) -> Result<Current, Error> {
        let (cached, now) = (self.content.lock().trusted(), self.now());
        let age = |at: Timestamp| now.since(at).max(at.since(now));
        match cached {
            Some(current) if age(current.read_at) < self.settings.content_max_age => {
                self.brought_to_now(current).await
            }
            _ => self.reread_head().await,
        }
    }

    async fn brought_to_now(&self, mut current: Current) -> Result<Current, Error> {
        current.at = self.now();
        let version = current.edited.version_at(current.at);
        if version != current.published.content.version {
            current.published = self.published(version).await?;
        }
        Ok(current)
    }

    /// Never older than `revision`, which another instance may have used in a commit already.
    pub(crate) async fn current_from(&self, revision: u64) -> Result<Current, Error> {
        match self.current().await? {
            current if current.revision() >= revision => Ok(current),
            _ => self.reread_head().await,
        }
    }

    pub fn reread_head(&self) -> BoxFuture<'_, Result<Current, Error>> {
        Box::pin(async move {
            let read_at = self.now();
            let head = self.table.find::<Head>(&Key::content_head()).await?;
            let head = head.ok_or(Error::NotSetUp("run `forja setup`"))?;
            let edited = self.published(head.value.version).await?;
            let current = Current {
                published: edited.clone(),
                edited,
                at: read_at,
                board: Arc::new(head.value.beside(())),
                head: Arc::new(head),
                read_at,
            };
            let current = self.brought_to_now(current).await?;
            let cached = &mut self.content.lock().current;
            // A slower read that began before a publication must not undo it.
            if cached.as_ref().is_none_or(|cached| cached.head.version <= current.head.version) {
                *cached = Some(current.clone());
            }
            Ok(current)
        })
    }

    /// Any version that was ever published.
    pub fn published(&self, version: Sha256Hash) -> BoxFuture<'_, Result<Arc<Published>, Error>> {
        Box::pin(async move {
            let held = self
                .content
                .lock()
                .current
                .clone()
                .map(|current| [current.published, current.edited]);
            let current = held.as_ref().map(|[in_force, _]| in_force.clone());
            let cached = held.into_iter().flatten().find(|held| held.content.version == version);
            if let Some(published) =
                cached.or_else(|| self.content.lock().versions.get(&version).cloned())
            {
                return Ok(published);
            }
            let unknown =
                || Code::NotFound.because(format!("there is no content version {version}"));
            let row = self.table.get(&Key::blob(version)).await?.ok_or_else(unknown)?;
            // A blob that is sound and no manifest is a chunk, whose hash names no version.
            let manifest: Manifest = blob_body(&row)?.read().map_err(|_| unknown())?;
            let rules = self.game().read_stored_rules(&manifest.rules_json);
            let rules = Arc::new(rules.map_err(|refusal| row.damaged(refusal))?);
            let catalog = Catalog::unfetched(manifest.at_hand, manifest.chunks.len())
                .with_stored_index_if(!manifest.index.is_empty());
            if let Some(current) = current {
                let unchanged = manifest
                    .chunks
                    .iter()
                    .zip(&current.chunks)
                    .enumerate()
                    .filter(|(_, (a, b))| a == b);
                for (index, _) in unchanged {
                    current
                        .content
                        .catalog
                        .chunk(index)
                        .inspect(|chunk| catalog.fill(index, Arc::clone(chunk)));
                }
            }
            let published = Arc::new(Published {
                content: Content { version, rules, catalog },
                chunks: manifest.chunks,
                index: manifest.index,
                turns: manifest.turns,
            });
            let versions = &mut self.content.lock().versions;
            if versions.len() >= MAX_CACHED_VERSIONS {
                versions.clear();
            }
            versions.insert(version, published.clone());
            Ok(published)
        })
    }

    /// Runs a pure function of the content, fetching the catalog chunks that it asks for.
    pub async fn read<T>(
        &self,
        published: &Published,
        read: impl Fn(&Content) -> Result<T, Stop>,
    ) -> Result<T, Error> {
        Ok(self.with_chunks(published, || read(&published.content)).await??)
    }

    /// [`Store::read`] on the current content.
    pub async fn read_current<T>(
        &self,
        read: impl Fn(&Content) -> Result<T, Stop>,
    ) -> Result<T, Error> {
        self.read(&self.current().await?.published, read).await
    }

    /// [`Store::read`] on content that is at least as new as a player's or a listing's.
    pub async fn read_from<T>(
        &self,
        revision: u64,
        read: impl Fn(&Content) -> Result<T, Stop>,
    ) -> Result<T, Error> {
        self.read(&self.current_from(revision).await?.published, read).await
    }

    /// Ends because each pass fetches a chunk that was missing, and a catalog has only so many.
    pub(crate) async fn with_chunks<T>(
        &self,
        published: &Published,
        run: impl Fn() -> Result<T, Stop>,
    ) -> Result<Result<T, Stop>, Error> {
        let chunk_index = |need: &Need| match need {
            Need::CatalogChunk(index) => Some(*index),
            _ => None,
        };
        loop {
            let indexes: Vec<_> = match run() {
                Err(Stop::Needs(needs)) if needs.contains(&Need::CatalogIndex) => {
                    published.content.catalog.fill_index(self.blobs(&published.index).await?);
                    continue;
                }
                Err(Stop::Needs(needs)) if needs.iter().any(|need| chunk_index(need).is_some()) => {
                    needs.iter().filter_map(chunk_index).collect()
                }
                outcome => return Ok(outcome),
            };
            self.fetch_chunks(published, indexes).await?;
        }
    }

    fn fetch_chunks<'a>(
        &'a self,
        published: &'a Published,
        indexes: Vec<usize>,
    ) -> BoxFuture<'a, Result<(), Error>> {
        Box::pin(async move {
            let hashes = Vec::from_iter(indexes.iter().map(|index| published.chunks[*index]));
            for (index, chunk) in indexes.into_iter().zip(self.blobs::<Chunk>(&hashes).await?) {
                published.content.catalog.fill(index, Arc::new(chunk));
            }
            Ok(())
        })
    }

    /// In the order of their hashes here, of which several may be the same.
    async fn blobs<T: Stored>(&self, hashes: &[Sha256Hash]) -> Result<Vec<T>, Error> {
        let keys = Vec::from_iter(hashes.iter().copied().map(Key::blob));
        let rows = self.table.get_many(&Vec::from_iter(BTreeSet::from_iter(keys.clone()))).await?;
        let open = |key: &Key| {
            open_blob(rows.get(key).ok_or_else(|| Error::Broken(format!("row {key} is missing")))?)
        };
        keys.iter().map(open).collect()
    }
}
