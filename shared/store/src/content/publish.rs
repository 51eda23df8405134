//! Publishing writes blobs that nothing refers to yet, then moves the head in one transaction.

use std::{collections::BTreeMap, ops::RangeInclusive};

use forja_core::{
    catalog::index::IndexPart,
    content::{Edition, Rules},
    ids::{PlayerId, Sha256Hash},
    key::Key,
    parts::{Board, Opaque},
    row::Rows,
    switches::Switches,
    time::Timestamp,
};
use futures::{StreamExt, TryStreamExt, stream};
use minicbor::{Decode, Encode};

use super::{Current, Head, HeadRecord, Manifest, Turn};
use crate::{
    Error, Store,
    row::{StoredRow, Write},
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
    /// Time earns what it did under the revision before.
    #[cbor(n(4), default)]
    pub(super) leaves_accrual: bool,
}

/// An edition, encoded and named by its hash.
pub struct Staged {
    pub version: Sha256Hash,
    blobs: BTreeMap<Sha256Hash, Vec<u8>>,
    leaves_accrual: bool,
    /// Whether any of its events changes what time earns.
    accrual_turns: bool,
}

impl Staged {
    pub fn replacing(before: &Edition, edition: &Edition) -> Self {
        let staged = Self::new(edition);
        let turns_alike = edition.rules.events == before.rules.events
            || !(staged.accrual_turns
                || before.stretches().iter().any(|stretch| stretch.changes_accrual));
        Self { leaves_accrual: turns_alike && edition.accrues_like(before), ..staged }
    }

    pub fn new(edition: &Edition) -> Self {
        let mut blobs = BTreeMap::new();
        let mut add = |cbor: Vec<u8>| {
            let hash = Sha256Hash::of(&cbor);
            blobs.insert(hash, cbor);
            hash
        };
        let chunks = edition.chunks();
        let index =
            Vec::from_iter(IndexPart::to_store(&chunks).iter().map(|part| add(Opaque::of(part).0)));
        let chunks = Vec::from_iter(chunks.iter().map(|chunk| add(Opaque::of(chunk).0)));
        let mut add_manifest = |rules: &Rules, turns| {
            let rules_json = serde_json::json!(rules).to_string();
            add(Opaque::of(&Manifest {
                rules_json,
                chunks: chunks.clone(),
                at_hand: edition.at_hand(),
                turns,
                index: index.clone(),
            })
            .0)
        };
        let turns = Vec::from_iter(edition.stretches().into_iter().map(|stretch| Turn {
            at: stretch.from,
            version: stretch.rules.map(|rules| add_manifest(&rules, Vec::new())),
            changes_accrual: stretch.changes_accrual,
        }));
        let accrual_turns = turns.iter().any(|turn| turn.changes_accrual);
        let version = add_manifest(&edition.rules, turns);
        Self { version, blobs, leaves_accrual: false, accrual_turns }
    }
}

impl Current {
    /// The write that changes the switches, unless the head has moved since it was read.
    pub fn with_switches(&self, switches: Switches) -> Write {
        self.replaced_by(&self.board.beside(HeadRecord { switches, ..self.head.value.own.clone() }))
    }

    pub fn with_broadcast(&self, at: Timestamp) -> Write {
        let mut head = self.head.value.clone();
        head.broadcasts.insert(0, at);
        head.broadcasts.truncate(MAX_UNREAD_BROADCASTS);
        self.replaced_by(&head)
    }

    /// The write that replaces the board.
    pub fn with_board(&self, board: &Board) -> Write {
        self.replaced_by(&board.beside(self.head.value.own.clone()))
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
        if staged.version == replacing.edited.content.version {
            return Ok(Vec::new());
        }
        staged.blobs.retain(|hash, _| replacing.edited.blobs().all(|stored| stored != hash));
        let (old, revision) = (&replacing.head.value, replacing.revision() + 1);
        let mut board = Board::clone(&replacing.board);
        for mechanic in self.game().mechanics_used_by(&replacing.edited.content.rules) {
            mechanic.publishing(&replacing.edited.content.rules, &mut board);
        }
        let head = board.beside(HeadRecord {
            version: staged.version,
            revision,
            accrual_changed_in: Some(if staged.leaves_accrual {
                replacing.accrual_changed_in()
            } else {
                revision
            }),
            ..old.own.clone()
        });
        self.put_blobs(staged).await?;
        Ok(self.head_writes(head, Some(replacing.head.version), Some(by)).into())
    }

    /// Gives a new table its first content, and whatever its mechanics begin with.
    pub async fn publish_first(&self, edition: &Edition, switches: Switches) -> Result<(), Error> {
        let staged = Staged::new(edition);
        let (mut board, mut rows) = (Board::default(), Rows::default());
        for mechanic in self.game().mechanics_used_by(&edition.rules) {
            mechanic.open_table(self.now(), &mut board, &mut rows);
        }
        let mut writes =
            Vec::from_iter(rows.present().flat_map(|(key, row)| Write::declared(key, row, None)));
        let head = board.beside(HeadRecord {
            version: staged.version,
            revision: 1,
            switches,
            broadcasts: Vec::new(),
            accrual_changed_in: Some(1),
        });
        self.put_blobs(staged).await?;
        writes.extend(self.head_writes(head, None, None));
        self.table.save(&writes).await
    }

    /// For commands that work on the table itself. It is no staff act, so it is in no log.
    pub async fn change_switches(
        &self,
        change: impl FnOnce(Switches) -> Switches,
    ) -> Result<(), Error> {
        let current = self.reread_head().await?;
        self.save_with_head(&[current.with_switches(change(current.switches()))]).await
    }

    /// For writes outside any commit, of which one may move the head.
    pub async fn save_with_head(&self, writes: &[Write]) -> Result<(), Error> {
        self.content.note_writes(writes);
        self.table.save(writes).await
    }

    /// The revisions with these numbers, newest first.
    pub async fn revisions(&self, numbers: RangeInclusive<u64>) -> Result<Vec<Revision>, Error> {
        let keys: Vec<_> = numbers.map(Key::revision).collect();
        self.table.get_many(&keys).await?.values().rev().map(StoredRow::value).collect()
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
            leaves_accrual: head.accrual_changed_in != Some(head.revision),
        };
        [
            Write::put(Key::content_head(), &head, read_version),
            Write::create(Key::revision(head.revision), &revision),
        ]
    }
}
