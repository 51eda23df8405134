//! Bringing into a restored table what happened after the backup and must not be undone. It goes by
//! the difference between the two tables, so it is safe to interrupt and to repeat.

use std::collections::BTreeMap;

use forja_api::App;
use forja_core::{
    account,
    ledger::Actor,
    money::{Cents, Money},
    need::Need,
    player::{Player, Role},
    row::Row,
    service_key,
    service_key::ServiceKey,
};
use forja_market_store::sellers::{SELLERS, SellerTokens, carry_seller_tokens};
use forja_store::{
    Action, Error, Store, receipts::use_receipt, restore::Records, row::StoredRow,
    staff::membership,
};
use mechanic_cash_out::{
    CASH_OUTS, restore,
    row::{CashOut, CashOutId},
};

use crate::{audit, progress, words::counted};

/// What a table says that a backup of it must not forget.
struct Contents {
    accounts: Records,
    cash_outs: BTreeMap<CashOutId, CashOut>,
    sellers: Vec<SellerTokens>,
    keys: Vec<ServiceKey>,
    /// What is wrong with each row that could not be read.
    damage: Vec<Error>,
}

impl Contents {
    async fn of(store: &Store) -> Result<Self, Error> {
        let (mut cash_outs, mut sellers, mut keys) = (BTreeMap::new(), Vec::new(), Vec::new());
        let note = |row: &StoredRow| {
            if row.key.is_in(CashOut::FAMILY) {
                let cash_out: CashOut = row.value()?;
                cash_outs.insert(cash_out.id, cash_out);
            } else if row.key.is_in(SELLERS) {
                sellers.push(row.value()?);
            } else if row.key.is_in(ServiceKey::FAMILY) {
                keys.push(row.value()?);
            }
            Ok(())
        };
        let (accounts, damage) = store.records(note).await?;
        Ok(Self { accounts, cash_outs, sellers, keys, damage })
    }
}

pub(super) async fn run(app: &App, old_table: anyhow::Result<Store>) -> anyhow::Result<()> {
    let spinner = progress::spinner("Comparing the backup with the old table");
    let restored = Contents::of(app).await?;
    let later = async { anyhow::Ok(Contents::of(&old_table?).await?) }.await;
    drop(spinner);
    match later {
        Ok(later) => {
            carry(app, &restored, &later).await?;
            // A table never loses such rows by itself.
            let lost = restored
                .accounts
                .players
                .keys()
                .filter(|id| !later.accounts.players.contains_key(id))
                .count()
                + restored.cash_outs.keys().filter(|id| !later.cash_outs.contains_key(id)).count();
            if let Some(first) = later.damage.first() {
                hold_cash_outs(
                    app,
                    &format!(
                        "{} of it cannot be read ({first})",
                        counted(later.damage.len(), "row", "rows")
                    ),
                )
                .await?;
            } else if lost > 0 {
                hold_cash_outs(
                    app,
                    &format!("it has lost {lost} of the backup's players and cash-outs"),
                )
                .await?;
            }
        }
        Err(cause) => hold_cash_outs(app, &format!("{cause:#}")).await?,
    }
    audit::check(app).await.map(drop)
}

async fn carry(app: &App, restored: &Contents, later: &Contents) -> anyhow::Result<()> {
    let pairs = Vec::from_iter(
        restored
            .accounts
            .players
            .values()
            .filter_map(|here| Some((here, later.accounts.players.get(&here.id)?))),
    );
    let (mut restrained, mut dismissed, mut cash_outs, mut erased) = (0, 0, 0, 0);
    for (here, later) in &pairs {
        restrained += usize::from(carry_restraints(app, here, later).await?);
        dismissed += usize::from(carry_dismissal(app, here, later).await?);
    }
    // Those that the backup has come first, since they may return credits that the others spend.
    let mut in_order = Vec::from_iter(later.cash_outs.values());
    in_order.sort_by_key(|cash_out| {
        (!restored.cash_outs.contains_key(&cash_out.id), cash_out.created_at)
    });
    for cash_out in in_order {
        cash_outs += usize::from(carry_cash_out(app, restored, cash_out).await?);
    }
    let revoked = carry_revocations(app, &restored.keys, &later.keys).await?;
    let tokens = carry_seller_tokens(app, &later.sellers).await?;
    // After the cash-outs, whose Pix keys an erasure removes.
    for (here, _) in pairs.iter().filter(|(here, later)| later.erased && !here.erased) {
        forja_privacy::erase_regardless(app, here.id).await?;
        erased += 1;
    }
    app.carry_kept_gates(&later.accounts, &restored.accounts).await?;

    println!("Carried over from the old table:");
    for (count, what) in [
        (cash_outs, "cash-outs that were claimed, paid or closed"),
        (restrained, "players' bans, exclusions, pauses and limits"),
        (erased, "erasures"),
        (dismissed, "removals from the staff"),
        (revoked, "revocations of service keys"),
        (tokens, "sellers' refreshed tokens"),
    ] {
        println!("  {what}: {count}");
    }
    Ok(())
}

async fn carry_restraints(app: &App, here: &Player, later: &Player) -> anyhow::Result<bool> {
    let gate = here.gate.at(app.now());
    let differs = !here.erased && gate.with_restraints_of(&later.gate.at(app.now())) != gate;
    if differs {
        app.commit(Action::unrepeatable(Actor::System, here.id), &|draft| {
            forja_core::restore::carry_restraints(draft, &later.gate)
        })
        .await?;
    }
    Ok(differs)
}

async fn carry_revocations(
    app: &App,
    here: &[ServiceKey],
    later: &[ServiceKey],
) -> anyhow::Result<usize> {
    let was_revoked = |key: &&ServiceKey| {
        key.revoked_at.is_none()
            && later.iter().any(|later| later.id == key.id && later.revoked_at.is_some())
    };
    let revoked = Vec::from_iter(here.iter().filter(was_revoked));
    for key in &revoked {
        app.commit(Action::unrepeatable(Actor::System, key.created_by), &|draft| {
            service_key::revoke(draft, key.id)
        })
        .await?;
    }
    Ok(revoked.len())
}

async fn carry_dismissal(app: &App, here: &Player, later: &Player) -> anyhow::Result<bool> {
    let was_dismissed = here.role != Role::Player && later.role == Role::Player;
    if was_dismissed {
        let action =
            Action::unrepeatable(Actor::System, here.id).with([membership(here.id, Role::Player)]);
        app.commit(action, &|draft| account::set_role(draft, app.game(), Role::Player)).await?;
    }
    Ok(was_dismissed)
}

async fn carry_cash_out(app: &App, restored: &Contents, later: &CashOut) -> anyhow::Result<bool> {
    let CashOut { id, player_id, amount_cents: amount, .. } = *later;
    let action = || Action::unrepeatable(Actor::System, player_id);
    match restored.cash_outs.get(&id) {
        Some(here) if here.status.is_open() && here != later => {}
        None if restore::may_be_paid(later) => {
            if !restored.accounts.players.contains_key(&player_id) {
                println!(
                    "The cash-out {id} of {amount} is in no report: its player registered after the backup"
                );
                return Ok(false);
            }
            let lacking = amount
                .units()
                .saturating_sub(app.player(player_id).await?.wallet.credits().units());
            if lacking > 0 {
                app.commit(action(), &|draft| restore::cover_cash_out(draft, amount)).await?;
                println!(
                    "The player {player_id} cashed out {} that came after the backup. It is booked as a grant: count it if you make good their lost purchases",
                    Cents::saturating(lacking.into())
                );
            }
        }
        _ => return Ok(false),
    }
    let action = action().reading([Need::row::<CashOut>(id)]);
    let receipt =
        later.receipt_id.as_deref().map(|receipt| use_receipt(receipt, action.request.entry_id));
    app.commit(action.with(receipt), &|draft| restore::carry_cash_out(draft, later)).await?;
    Ok(true)
}

async fn hold_cash_outs(app: &App, cause: &str) -> anyhow::Result<()> {
    app.change_switches(|switches| switches.pausing(CASH_OUTS, true)).await?;
    let records = Contents::of(app).await?;
    let open =
        Vec::from_iter(records.cash_outs.values().filter(|cash_out| cash_out.status.is_open()));
    for CashOut { id, player_id, .. } in &open {
        app.commit(Action::unrepeatable(Actor::System, *player_id), &|draft| {
            restore::hold_cash_out(draft, *id)
        })
        .await?;
    }
    println!("CASH-OUTS ARE PAUSED, because the old table could not be relied on: {cause}.");
    println!(
        "Any paid since the backup could be paid again, so {} held until an owner has checked the bank. Bans, exclusions, erasures and revocations of service keys since the backup may be missing too.",
        counted(open.len(), "open one is", "open ones are")
    );
    Ok(())
}
