//! Making a new stack's table and keys from an old stack's. Each step that has been done is skipped.

use anyhow::{Context, ensure};
use forja_core::time::Timestamp;
use forja_keys::{Purpose, ssm};
use tokio::time::{Instant, sleep_until};

use crate::{
    keys, progress,
    stack::{Stack, prepare},
};

pub(super) enum Moment {
    /// `None` is the latest.
    Time(Option<Timestamp>),
    Backup(String),
}

pub(super) async fn restore(old: &Stack, new: &Stack, moment: &Moment) -> anyhow::Result<()> {
    prepare::check_name(new)?;
    ensure!(old.name != new.name, "a backup is restored into a stack of another name");
    ensure!(
        new.find_deployment().await?.is_none(),
        "the stack {0} is deployed already, so nothing was changed. To finish a restore into it, run `make deploy STACK={0}`; to begin one, choose a new name",
        new.name
    );
    let (old_table, new_table) = (old.table(), new.table());
    let has_begun = new_table.exists().await?;
    match moment {
        _ if has_begun => println!(
            "The table {} is there already, and is used as it is. For another moment, choose a new stack name",
            new_table.name
        ),
        Moment::Time(time) => old_table.check_restorable_to(*time).await?,
        Moment::Backup(arn) => old_table.check_has_backup(arn).await?,
    }
    copy_keys(old, new).await?;

    // Only now that nothing is known to stand in the way, since this closes the game.
    let mut quiet_at = Instant::now();
    if old.find_deployment().await?.is_some() {
        let longest_run = old.stop_functions().await?;
        quiet_at = Instant::now() + longest_run;
        println!(
            "Stopped the stack {0}. To give up the restore, run `forja restart --stack {0} --wake`",
            old.name
        );
    }
    match moment {
        _ if has_begun => {}
        Moment::Time(time) => new_table.begin_restore_of(&old_table, *time).await?,
        Moment::Backup(arn) => new_table.begin_restore_from(arn).await?,
    }
    new_table.safeguard().await?;
    println!(
        "Restored the table {}, with its stream, time to live, recovery and deletion protection",
        new_table.name
    );
    let _spinner =
        progress::spinner(format!("Waiting for the last functions of {} to end", old.name));
    sleep_until(quiet_at).await;
    Ok(())
}

async fn copy_keys(old: &Stack, new: &Stack) -> anyhow::Result<()> {
    let mut texts = keys::stored(new).await?;
    let of_old = keys::stored(old).await?;
    texts.extend(of_old.clone());
    ssm::check_complete(&texts, Purpose::VITAL).with_context(|| {
        format!(
            "the keys of {} are gone; run `forja keys import FILE --stack {}` first",
            old.name, new.name
        )
    })?;
    println!("Copied {} keys", keys::add(new, &of_old).await?);
    Ok(())
}
