//! Load, decide, commit: the one path by which value changes.

use std::{collections::BTreeSet, ops::Deref};

use forja_core::{
    content::History,
    decision,
    decision::Decision,
    draft::{Circumstances, Draft, Request, SeedPair},
    gate::Policy,
    holdings::Holdings,
    ids::{EntryId, Fingerprint, PlayerId},
    kinds::INTENT_WITHDRAWAL,
    ledger::{Actor, Entry, Facts},
    need::{Need, Stop},
    player::Player,
    refusal::Code,
    row::Rows,
    staff::{act::Mandate, changes::FieldChange},
};
use forja_keys::Purpose;
use futures::future::BoxFuture;

use crate::{
    Error, Store, committed,
    content::Current,
    holdings::{Loaded, Reading, no_such_player},
    retry::Backoff,
    row::Write,
    staff::StaffAct,
    table::Written,
};

/// A pure decision. It may be run many times for one request, and is committed at most once.
pub type Rule<'a, T = ()> = &'a (dyn Fn(&mut Draft<'_>) -> Result<Facts<T>, Stop> + Sync);

/// The entry that an action wrote, now or at an earlier try. It derefs to that entry.
pub struct Committed<T = ()> {
    pub entry: Entry,
    /// What its rule recorded.
    pub facts: T,
    /// The rows in the action's needs, as it left them or, after an earlier try, as they are now.
    pub rows: Rows,
}

impl<T> Deref for Committed<T> {
    type Target = Entry;

    fn deref(&self) -> &Entry {
        &self.entry
    }
}

/// A request to run a rule on one player's holdings.
#[derive(Clone)]
pub struct Action {
    pub request: Request,
    /// The epoch of the token that the player showed, when the action is their own.
    pub session_epoch: Option<u32>,
    /// What the rule will probably read. Anything else costs it one more round trip, and so does naming
    /// only the bag and leaving it as it was.
    pub needs: BTreeSet<Need>,
    /// Why staff did it.
    pub reason: Option<String>,
    /// Set for a staff act, and only for one.
    pub mandate: Option<Mandate>,
    /// What a staff act changes by its side writes, for the staff log.
    pub changes: Vec<FieldChange>,
    /// The player to create, when the action opens an account.
    pub new_player: Option<Player>,
    /// Rows outside the ledger that must change with it. If one of them has moved, the commit
    /// fails with [`Error::Contended`], because the caller has to read it again.
    pub side_writes: Vec<Write>,
    /// Decide, and write nothing.
    pub dry_run: bool,
}

impl Action {
    pub fn new(request: Request) -> Self {
        Self {
            request,
            session_epoch: None,
            needs: BTreeSet::new(),
            reason: None,
            mandate: None,
            changes: Vec::new(),
            new_player: None,
            side_writes: Vec::new(),
            dry_run: false,
        }
    }

    /// An action that has no idempotency key, so that no later request can be a repeat of it.
    pub fn unrepeatable(actor: Actor, player: PlayerId) -> Self {
        let (entry_id, fingerprint) = (EntryId(rand::random()), Fingerprint([0; 16]));
        Self::new(Request { entry_id, fingerprint, actor, player })
    }

    pub fn reading(mut self, needs: impl IntoIterator<Item = Need>) -> Self {
        self.needs.extend(needs);
        self
    }

    /// The same staff act, done as the second person for the member who asked for it.
    pub fn seconding(self, asked_by: PlayerId) -> Self {
        Self {
            mandate: self.mandate.map(|mandate| Mandate { asked_by: Some(asked_by), ..mandate }),
            ..self
        }
    }

    /// A loose read pays only if the rule will probably rewrite all that it reads, as a bet from the bag does.
    fn gains_by_a_loose_read(&self) -> bool {
        let is_simple = self.needs.iter().all(|need| [Need::BAG, Need::Seeds].contains(need));
        is_simple && !self.dry_run && self.new_player.is_none()
    }

    pub fn with(mut self, writes: impl IntoIterator<Item = Write>) -> Self {
        self.side_writes.extend(writes);
        self
    }
}

/// A decision, and the one transaction that would commit it.
struct Plan {
    decision: Decision,
    writes: Vec<Write>,
}

impl Store {
    pub async fn commit<T: 'static>(
        &self,
        action: Action,
        rule: Rule<'_, T>,
    ) -> Result<Committed<T>, Error> {
        let is_a_dry_run = action.dry_run;
        let (entry, holdings) =
            self.commit_untyped(action, &|draft| rule(draft).map(Facts::untyped)).await?;
        if !is_a_dry_run {
            committed::note(&entry);
        }
        Ok(Committed { facts: self.game().read(&entry.facts)?, entry, rows: holdings.rows })
    }

    fn commit_untyped<'a>(
        &'a self,
        mut action: Action,
        rule: Rule<'a>,
    ) -> BoxFuture<'a, Result<(Entry, Holdings), Error>> {
        Box::pin(async move {
            let Request { player, entry_id, .. } = action.request;
            action.needs.extend(action.mandate.iter().flat_map(Mandate::needs));
            let (mut backoff, mut maybe_written) = (Backoff::for_races(), false);
            let mut loose_plan = self.plan_on_a_loose_read(&mut action, rule).await?;
            loop {
                let Plan { decision, writes } = if let Some(plan) = loose_plan.take() {
                    plan
                } else {
                    let (loaded, entry) = match self
                        .load(player, &action.needs, Some(entry_id), Reading::Snapshot)
                        .await
                    {
                        Err(error) if maybe_written => {
                            return Err(Error::OutcomeUnknown(error.to_string()));
                        }
                        loaded => loaded?,
                    };
                    if let Some(entry) = entry {
                        let entry = replay(entry, &action.request)?;
                        return Ok((entry, loaded.ok_or_else(|| no_such_player(player))?.holdings));
                    }
                    maybe_written = false;
                    let mut loaded = match (loaded, &action.new_player) {
                        (Some(loaded), _) => loaded,
                        (None, Some(new)) => self.loaded_as_new(new, &action.needs).await?,
                        (None, None) => return Err(no_such_player(player).into()),
                    };
                    let Some(decision) = self.decide(&mut action, &mut loaded, rule).await? else {
                        continue;
                    };
                    if action.dry_run {
                        return Ok((decision.entry, decision.holdings));
                    }
                    self.plan(
                        &action,
                        &loaded,
                        loaded.writes_to_reach(&decision.holdings),
                        decision,
                    )
                };
                self.content.note_writes(&action.side_writes);
                let Written::Stale { keys, maybe_ours } = self.table.transact(writes).await? else {
                    return Ok((decision.entry, decision.holdings));
                };
                if keys.iter().all(|key| action.side_writes.iter().any(|write| write.key == *key)) {
                    return Err(Error::Contended);
                }
                maybe_written = maybe_ours;
                if !backoff.pause().await && !maybe_written {
                    return Err(Error::Unavailable(
                        "too many requests for one player at once".to_owned(),
                    ));
                }
            }
        })
    }

    /// Only a write can confirm a loose read, so this is `None` at any other end, such as a refusal or
    /// a repeat. That end is then reached again from a snapshot.
    async fn plan_on_a_loose_read(
        &self,
        action: &mut Action,
        rule: Rule<'_>,
    ) -> Result<Option<Plan>, Error> {
        if !action.gains_by_a_loose_read() {
            return Ok(None);
        }
        let Request { player, entry_id, .. } = action.request;
        let (Some(mut loaded), None) =
            self.load(player, &action.needs, Some(entry_id), Reading::Loose).await?
        else {
            return Ok(None);
        };
        let decision = match self.decide(action, &mut loaded, rule).await {
            Ok(Some(decision)) => decision,
            Err(error @ Error::Unavailable(_)) => return Err(error),
            Ok(None) | Err(_) => return Ok(None),
        };
        let writes = loaded.writes_to_reach(&decision.holdings);
        Ok(loaded
            .is_confirmed_by(&writes, &action.needs)
            .then(|| self.plan(action, &loaded, writes, decision)))
    }

    /// Adds all that is written beside the `writes` of the holdings.
    fn plan(
        &self,
        action: &Action,
        loaded: &Loaded,
        mut writes: Vec<Write>,
        decision: Decision,
    ) -> Plan {
        let entries = [&decision.entry].into_iter().chain(&decision.counter_entry);
        writes.extend(entries.map(|entry| self.entry_write(entry)));
        if let Some(mandate) = &action.mandate {
            writes.extend(loaded.members_write(mandate, &decision.holdings));
            writes.extend(
                StaffAct::of(self.game(), action, mandate, &loaded.holdings, &decision).writes(),
            );
        }
        writes.extend(action.side_writes.iter().cloned());
        Plan { decision, writes }
    }

    /// `None` when the rule asked for more rows. They are added to the action's needs, which can
    /// happen only so often, and everything is loaded again so that it stays one snapshot.
    async fn decide(
        &self,
        action: &mut Action,
        loaded: &mut Loaded,
        rule: Rule<'_>,
    ) -> Result<Option<Decision>, Error> {
        let player = &loaded.holdings.player;
        action.session_epoch.map_or(Ok(()), |epoch| player.check_session(epoch))?;
        let current = self.current_from(loaded.holdings.content_revision()).await?;
        let seeds =
            action.needs.contains(&Need::Seeds).then(|| self.seed_pair(player)).transpose()?;
        let circumstances = Circumstances {
            seeds: seeds.as_ref(),
            mandate: action.mandate.as_ref(),
            ..self.circumstances(action.request, &current)
        };
        loop {
            let run = |history: History<'_>| {
                decision::decide(
                    self.game(),
                    &loaded.holdings,
                    Circumstances { history, ..circumstances },
                    rule,
                )
            };
            let stop = match self.with_history(&current, run).await? {
                Ok(decision) => return Ok(Some(decision)),
                Err(stop) => stop,
            };
            match stop {
                Stop::Needs(more) if !more.is_subset(&action.needs) => {
                    action.needs.extend(more.clone());
                    if !more.iter().all(|need| self.is_busy(need)) {
                        return Ok(None);
                    }
                    self.load_busy_rows(loaded, &more).await?;
                }
                // A busy row is newer than the snapshot, so a twin of this request may have used it up.
                Stop::Refused(_)
                    if action.needs.iter().any(|need| self.is_busy(need))
                        && self.entry(action.request.entry_id).await?.is_some() =>
                {
                    return Ok(None);
                }
                stop => return Err(stop.into()),
            }
        }
    }

    fn circumstances<'a>(&self, request: Request, current: &'a Current) -> Circumstances<'a> {
        Circumstances {
            request,
            now: current.at,
            content: &current.published.content,
            content_revision: current.revision(),
            history: History::default(),
            mandate: None,
            policy: Policy {
                switches: current.switches(),
                require_limits: self.settings.is_strict,
            },
            board: &current.board,
            seeds: None,
        }
    }

    /// Answers a question with the rules themselves, and writes nothing.
    pub async fn foresee<T>(
        &self,
        player: PlayerId,
        needs: &[Need],
        question: impl Fn(&mut Draft<'_>) -> Result<T, Stop>,
    ) -> Result<T, Error> {
        let mut needs = BTreeSet::from_iter(needs.iter().cloned());
        let request = Request {
            entry_id: EntryId([0; 16]),
            fingerprint: Fingerprint([0; 16]),
            actor: Actor::System,
            player,
        };
        loop {
            let holdings = self
                .load(player, &needs, None, Reading::Snapshot)
                .await?
                .0
                .ok_or_else(|| no_such_player(player))?
                .holdings;
            let current = self.current_from(holdings.content_revision()).await?;
            let circumstances = self.circumstances(request, &current);
            let run = |history: History<'_>| {
                decision::foresee(&holdings, Circumstances { history, ..circumstances }, &question)
            };
            match self.with_history(&current, run).await? {
                Err(Stop::Needs(more)) if !more.is_subset(&needs) => needs.extend(more),
                answer => return Ok(answer?),
            }
        }
    }

    pub fn has_stale_seed(&self, player: &Player) -> Result<bool, Error> {
        Ok(player.seeds.unused.epoch < self.keys.newest_version(Purpose::Seeds)?)
    }

    fn seed_pair(&self, player: &Player) -> Result<SeedPair, Error> {
        if self.has_stale_seed(player)? {
            return Err(Error::StaleSeed);
        }
        let current = self.keys.open_seed(player.id, &player.seeds.unused)?;
        Ok(SeedPair { current, next: self.keys.new_seed(player.id)? })
    }
}

fn replay(entry: Entry, request: &Request) -> Result<Entry, Error> {
    if entry.request == request.fingerprint {
        return Ok(entry);
    }
    if INTENT_WITHDRAWAL.is(&entry.facts) {
        return Err(Code::IntentWithdrawn
            .because("this Idempotency-Key was withdrawn; use a new one")
            .into());
    }
    Err(Code::IdempotencyKeyReused
        .because("this Idempotency-Key was used for another request")
        .into())
}
