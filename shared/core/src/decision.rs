//! Running a rule, and all that is checked before what it did may be committed.

use crate::{
    draft::{Circumstances, Draft},
    game::Game,
    holdings::Holdings,
    ids::{EntryId, Sha256Hash},
    ledger::{Account, Actor, Entry, Facts, Movement},
    money::Cents,
    need::Stop,
    player::{Role, WRITES_PER_MINUTE},
    refusal::Code,
    switches::Switch,
    tally::Tally,
};

/// What to commit: the holdings as they will be, and the entry that explains the difference.
#[derive(Debug)]
pub struct Decision {
    pub holdings: Holdings,
    pub entry: Entry,
    /// The counterparty's, if their row changed.
    pub counter_entry: Option<Entry>,
    /// What a staff act declared that it is worth.
    pub worth: Cents,
}

/// Runs `rule` on a copy of `before`, and checks that its movements explain all it changed.
pub fn decide(
    game: &Game,
    before: &Holdings,
    circumstances: Circumstances<'_>,
    rule: impl FnOnce(&mut Draft<'_>) -> Result<Facts, Stop>,
) -> Result<Decision, Stop> {
    let Circumstances { request, now, content, .. } = circumstances;
    if let Some(mandate) = circumstances.mandate {
        mandate.check_entitled(before)?;
    } else if matches!(request.actor, Actor::Staff(_)) {
        return Err(Stop::Broken("a staff act came without a mandate".to_owned()));
    }
    let mut holdings = before.clone();
    let player = &mut holdings.player;
    player.sequence += 1;
    player.content_revision = circumstances.content_revision;
    player.gate = player.gate.at(now);
    if request.actor.id() == Some(player.id) {
        player.write_rate.count(now, WRITES_PER_MINUTE, "writes")?;
    }

    let mut draft = Draft::of(holdings, circumstances);
    let facts = rule(&mut draft).map_err(|stop| match stop {
        // Such a refusal could depend on the result, and so tell it without using the seed.
        Stop::Refused(refusal) if draft.roll.is_some() => {
            Stop::Broken(format!("a rule refused with {} after its roll", refusal.code.as_str()))
        }
        stop => stop,
    })?;
    let switch = game.mechanic_of(&facts)?.switch(&facts);
    if matches!(request.actor, Actor::Player(_) | Actor::Service(_)) {
        if before.player.role == Role::Player && !before.player.id.is_for_a_trial() {
            circumstances.policy.switches.check(switch)?;
        }
        if before.player.gate.banned && matches!(switch, Switch::Bet(_) | Switch::Play(_)) {
            return Err(Code::Banned.because("this account is banned").into());
        }
    }
    game.mechanics_used_by(&content.rules)
        .iter()
        .for_each(|mechanic| mechanic.after_rule(&before.player, &mut draft));
    check_declared(game, &draft, &facts)?;

    let Draft { mut holdings, movements, counter_movements, roll, events, stakes, .. } = draft;
    if let Some(mandate) = circumstances.mandate {
        mandate.count(&stakes, &mut holdings, circumstances.policy.switches, now)?;
    }

    check_balanced(before, &holdings, &movements, &counter_movements)?;
    let entry = Entry {
        id: request.entry_id,
        transaction: request.entry_id,
        player: holdings.player.id,
        sequence: holdings.player.sequence,
        at: now,
        actor: request.actor,
        request: request.fingerprint,
        content_version: content.version,
        movements,
        facts,
        roll,
        events,
    };
    let changed = holdings.counterparty.as_mut().filter(|after| {
        Some(&**after) != before.counterparty.as_ref() || !counter_movements.is_empty()
    });
    let counter_entry = changed.map(|other| &mut other.player).map(|counterparty| {
        counterparty.sequence += 1;
        let id = EntryId::from(&Sha256Hash::of(format!("counterparty:{}", entry.id)));
        let (player, sequence) = (counterparty.id, counterparty.sequence);
        Entry {
            id,
            player,
            sequence,
            movements: counter_movements,
            roll: None,
            events: Vec::new(),
            ..entry.clone()
        }
    });
    Ok(Decision { holdings, entry, counter_entry, worth: stakes.worth })
}

/// Runs `rule` on a copy of `holdings` only for its answer.
pub fn foresee<T>(
    holdings: &Holdings,
    circumstances: Circumstances<'_>,
    rule: impl FnOnce(&mut Draft<'_>) -> Result<T, Stop>,
) -> Result<T, Stop> {
    rule(&mut Draft::of(holdings.clone(), circumstances))
}

/// What the game has not been told of could be neither proved nor audited.
fn check_declared(game: &Game, draft: &Draft<'_>, facts: &Facts) -> Result<(), Stop> {
    let Holdings { rows, own, .. } = &draft.holdings;
    let undeclared = if game.kind_of(facts).is_rolled != draft.roll.is_some() {
        "whether it rolls"
    } else if rows.0.keys().any(|key| game.row_kind(key).is_none())
        || own.0.keys().any(|sort| game.own_row_kind(sort).is_none())
    {
        "a row that it writes"
    } else {
        return Ok(());
    };
    Err(Stop::Broken(format!("{} has not declared {undeclared}", game.kind_of(facts).name)))
}

fn check_balanced(
    before: &Holdings,
    after: &Holdings,
    own: &[Movement],
    others: &[Movement],
) -> Result<(), Stop> {
    let differences =
        |account, tally: fn(&Holdings) -> Tally, movements: &mut dyn Iterator<Item = &Movement>| {
            let mut due = tally(before);
            movements.for_each(|movement| due.apply(account, movement));
            due.differences(tally(after))
        };
    let of_counterparty =
        |holdings: &Holdings| holdings.counterparty.as_deref().map(Tally::of).unwrap_or_default();
    let problems = [
        differences(Account::Player, Tally::of, &mut own.iter()),
        differences(Account::Player, of_counterparty, &mut others.iter()),
        differences(Account::Escrow, Tally::of_escrow, &mut own.iter().chain(others)),
    ]
    .concat();
    if problems.is_empty() {
        return Ok(());
    }
    Err(Stop::Broken(format!("a rule left the ledger: {}", problems.join("; "))))
}
