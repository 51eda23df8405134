//! The audit of what is new in the log. It holds one piece of the log at a time, and about a hundred bytes
//! for each player in the span that it is reading.

use std::time::Duration;

use forja_core::{
    audit::check_entry,
    ids::Sha256Hash,
    key::{Family, Key},
    ledger::Entry,
    time::Timestamp,
};
use forja_store::{Error, Store, row::Write};
use forja_tlog::Tree;
use minicbor::{Decode, Encode};
use tokio::time::Instant;

use super::players::Visits;
use crate::{Head, damaged, read, reading::in_pieces, tiles::Stretch};

/// The `code` of the line that each finding writes to the function's log, which an alarm watches for.
pub const ALARM_CODE: &str = "AUDIT_PROBLEM";
const PLAYERS_IN_A_SPAN: usize = 100_000;
const FINDINGS_KEPT: usize = 20;

#[derive(Clone, Encode, Decode)]
pub struct Finding {
    #[n(0)]
    pub at: Timestamp,
    #[n(1)]
    pub problem: String,
}

/// How far the audit has come, and what it has found.
#[derive(Default, Encode, Decode)]
pub struct Audited {
    /// It has checked every entry below this index.
    #[n(0)]
    pub entries: u64,
    /// The size and root of the last checkpoint that it saw.
    #[n(1)]
    seen: Option<(u64, Sha256Hash)>,
    #[n(2)]
    pub at: Option<Timestamp>,
    /// The latest few, newest first.
    #[n(3)]
    pub findings: Vec<Finding>,
}

fn row() -> Key {
    Family::AUDIT.row("PROGRESS")
}

impl Audited {
    pub async fn read(store: &Store) -> Result<Self, Error> {
        Ok(store.table().find(&row()).await?.map(|row| row.value).unwrap_or_default())
    }
}

struct Run<'a> {
    store: &'a Store,
    audited: Audited,
    problems: usize,
    deadline: Instant,
}

/// Reads on until `patience` runs out, then checks the players that it met. Returns how many problems it found.
pub async fn run(store: &Store, patience: Duration) -> Result<usize, Error> {
    let mut run = Run {
        store,
        audited: Audited::read(store).await?,
        problems: 0,
        deadline: Instant::now() + patience,
    };
    match run.read_on().await {
        Err(Error::Broken(problem)) => run.report(problem),
        outcome => outcome?,
    }
    run.save().await?;
    Ok(run.problems)
}

impl Run<'_> {
    fn report(&mut self, problem: String) {
        tracing::error!(code = ALARM_CODE, problem, "the audit found a problem");
        self.problems += 1;
        let findings = &mut self.audited.findings;
        findings.retain(|earlier| earlier.problem != problem);
        findings.insert(0, Finding { at: self.store.now(), problem });
        findings.truncate(FINDINGS_KEPT);
    }

    /// On no condition: if a slower run overwrites it, some entries are only checked twice.
    async fn save(&mut self) -> Result<(), Error> {
        self.audited.at = Some(self.store.now());
        self.store.table().save_alone(Write::create(row(), &self.audited).whatever_is_there()).await
    }

    async fn read_on(&mut self) -> Result<(), Error> {
        let signed = Head::read(self.store).await?.signed()?.tree;
        self.check_growth(&signed).await?;
        loop {
            self.audit_a_span(&signed).await?;
            if self.audited.entries >= signed.size || Instant::now() >= self.deadline {
                return Ok(());
            }
            self.save().await?;
        }
    }

    async fn check_growth(&mut self, signed: &Tree) -> Result<(), Error> {
        if let Some((size, Sha256Hash(root))) = self.audited.seen {
            let edge = Stretch::read(self.store, size.saturating_sub(1)..size, signed.size).await?;
            let proof = edge.tiles.prove_growth_from(size).map_err(damaged)?;
            if !signed.extends(&Tree { size, root }, &proof) {
                return Err(damaged(format_args!(
                    "its first {size} entries are not those that it had"
                )));
            }
        }
        self.audited.seen = Some((signed.size, Sha256Hash(signed.root)));
        Ok(())
    }

    async fn audit_a_span(&mut self, signed: &Tree) -> Result<(), Error> {
        let (store, mut visits, mut reached) =
            (self.store, Visits::default(), self.audited.entries);
        for piece in in_pieces(reached..signed.size) {
            reached = piece.end;
            let mut entries = Vec::new();
            for logged in read(store, signed, piece).await? {
                entries.extend(logged.entry.map_err(|problem| self.report(problem)).ok());
            }
            for entry in &entries {
                self.check(entry).await?;
            }
            visits.follow(store, &entries).await?;
            if visits.count() >= PLAYERS_IN_A_SPAN || Instant::now() >= self.deadline {
                break;
            }
        }
        visits.finish(store, |problem| self.report(problem)).await?;
        self.audited.entries = reached;
        Ok(())
    }

    async fn check(&mut self, entry: &Entry) -> Result<(), Error> {
        let published = match self.store.published(entry.content_version).await {
            Err(Error::Broken(_) | Error::Refused(_)) => None,
            published => Some(published?),
        };
        let rules = published.as_ref().map(|published| &*published.content.rules);
        for problem in check_entry(self.store.game(), entry, rules) {
            self.report(format!("player {}: entry {}: {problem}", entry.player, entry.id));
        }
        Ok(())
    }
}
