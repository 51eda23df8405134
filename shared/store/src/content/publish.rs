//! Publishing writes blobs that nothing refers to yet, then moves the head in one transaction.

use std::{collections::BTreeMap, ops::RangeInclusive};

use forja_core::{
    content::Edition,
    ids::{PlayerId, Sha256Hash},
    slot::pool::{Manifest as PoolManifest, Pool, PoolStatus},
    switches::Switches,
    time::Timestamp,
};
use futures::{StreamExt, TryStreamExt, stream};
use minicbor::{Decode, Encode};

use super::{Current, Head, Manifest};
use crate::{
    Error, Store,
    key::Key,
    row::{Row, Write, to_cbor},
    slot::pool_write,
};

const MAX_UNREAD_BROADCASTS: usize = 20;
const CONCURRENT_BLOB_WRITES: usize = 8;

/// One move of the head, numbered from 1.
#[derive(Clone, Debug, Encode, Decode)]
pub struct Revision {
    #[n(0)]
    pub number: u64,
    #[n(1)]
    pub version: Sha256Hash,
    #[n(2)]
    pub at: Timestamp,
    /// Nobody, for the content that the table began with.
    #[n(3)]
    pub by: Option<PlayerId>,
    /// Every hunt earns what it did under the revision before.
    #[cbor(n(4), default)]
    pub(super) leaves_hunts: bool,
}

/// An edition, encoded and named by its hash.
pub struct Staged {
    pub version: Sha256Hash,
    blobs: BTreeMap<Sha256Hash, Vec<u8>>,
    leaves_hunts: bool,
}

impl Staged {
    pub fn replacing(before: &Edition, edition: &Edition) -> Self {
        Self { leaves_hunts: edition.hunts_like(before), ..Self::new(edition) }
    }

    pub fn new(edition: &Edition) -> Self {
        let mut blobs = BTreeMap::new();
        let mut add = |cbor: Vec<u8>| {
            let hash = Sha256Hash::of(&cbor);
            blobs.insert(hash, cbor);
            hash
        };
        let chunks = edition.chunks().iter().map(|chunk| add(to_cbor(chunk))).collect();
        let rules_json = serde_json::json!(edition.rules).to_string();
        let version = add(to_cbor(&Manifest { rules_json, chunks, at_hand: edition.at_hand() }));
        Self { version, blobs, leaves_hunts: false }
    }
}

impl Current {
    /// The write that changes the switches, unless the head has moved since it was read.
    pub fn with_switches(&self, switches: Switches) -> Write {
        self.replaced_by(&Head { switches, ..self.head.value.clone() })
    }

    pub fn with_broadcast(&self, at: Timestamp) -> Write {
        let mut head = self.head.value.clone();
        head.broadcasts.insert(0, at);
        head.broadcasts.truncate(MAX_UNREAD_BROADCASTS);
        self.replaced_by(&head)
    }

    /// The write that puts a pool on sale or takes it off, by its status.
    pub(crate) fn with_pools<'a>(&self, pools: impl IntoIterator<Item = &'a Pool>) -> Write {
        let mut head = self.head.value.clone();
        for pool in pools {
            head.open_pools.retain(|open| open.id != pool.id);
            head.open_pools.extend((pool.status == PoolStatus::Open).then(|| pool.clone()));
        }
        head.open_pools.sort_by_key(|pool| pool.manifest.bet_cents);
        self.replaced_by(&head)
    }

    fn replaced_by(&self, head: &Head) -> Write {
        Write::put(Key::content_head(), head, Some(self.head.version))
    }
}

impl Store {
    /// Stores the blobs that are new, and returns the writes that would make them current.
    pub async fn upload(
        &self,
        mut staged: Staged,
        replacing: &Current,
        by: PlayerId,
    ) -> Result<Vec<Write>, Error> {
        if staged.version == replacing.published.content.version {
            return Ok(Vec::new());
        }
        staged.blobs.retain(|hash, _| !replacing.published.chunks.contains(hash));
        let (old, revision) = (&replacing.head.value, replacing.revision() + 1);
        let stages = replacing
            .published
            .content
            .rules
            .stages_in_order()
            .into_iter()
            .map(|(id, _)| id.clone());
        let head = Head {
            version: staged.version,
            revision,
            hunts_changed_in: Some(if staged.leaves_hunts {
                replacing.hunts_changed_in()
            } else {
                revision
            }),
            counted_stages: old.counted_stages.clone().or_else(|| Some(stages.collect())),
            ..old.clone()
        };
        self.put_blobs(staged).await?;
        Ok(self.head_writes(head, Some(replacing.head.version), Some(by)).into())
    }

    /// Gives a new table its first content, and the starter pools.
    pub async fn publish_first(&self, edition: &Edition, switches: Switches) -> Result<(), Error> {
        let staged = Staged::new(edition);
        let open_pools: Vec<_> = PoolManifest::starters(self.now())
            .into_iter()
            .map(|manifest| Pool::new(manifest, PoolStatus::Open))
            .collect();
        let mut writes: Vec<_> = open_pools.iter().map(|pool| pool_write(pool, None)).collect();
        let head = Head {
            version: staged.version,
            revision: 1,
            switches,
            broadcasts: Vec::new(),
            open_pools,
            hunts_changed_in: Some(1),
            counted_stages: Some(Vec::new()),
        };
        self.put_blobs(staged).await?;
        writes.extend(self.head_writes(head, None, None));
        self.table.save(&writes).await
    }

    /// For commands that work on the table itself. It is no staff act, so it is in no log.
    pub async fn reset_switches(&self, switches: Switches) -> Result<(), Error> {
        self.save_with_head(&[self.reread_head().await?.with_switches(switches)]).await
    }

    /// The revisions with these numbers, newest first.
    pub async fn revisions(&self, numbers: RangeInclusive<u64>) -> Result<Vec<Revision>, Error> {
        let keys: Vec<_> = numbers.map(Key::revision).collect();
        self.table.get_many(&keys).await?.values().rev().map(Row::value).collect()
    }

    /// The whole of any version that has been uploaded.
    pub async fn edition(&self, version: Sha256Hash) -> Result<Edition, Error> {
        self.read(&*self.published(version).await?, Edition::of).await
    }

    async fn put_blobs(&self, staged: Staged) -> Result<(), Error> {
        let put = |(hash, cbor): (Sha256Hash, Vec<u8>)| async move {
            self.table.put_immutable(&Key::blob(hash), &cbor).await
        };
        stream::iter(staged.blobs)
            .map(put)
            .buffer_unordered(CONCURRENT_BLOB_WRITES)
            .try_collect()
            .await
    }

    fn head_writes(
        &self,
        head: Head,
        read_version: Option<u64>,
        by: Option<PlayerId>,
    ) -> [Write; 2] {
        let revision = Revision {
            number: head.revision,
            version: head.version,
            at: self.now(),
            by,
            leaves_hunts: head.hunts_changed_in != Some(head.revision),
        };
        [
            Write::put(Key::content_head(), &head, read_version),
            Write::create(Key::revision(head.revision), &revision),
        ]
    }
}
