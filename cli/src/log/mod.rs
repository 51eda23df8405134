//! `forja log`, and the steps of it that setting up and restoring take too.

mod remote;
mod watch;

use std::time::Duration;

use clap::Subcommand;
use forja_core::game::Game;
use forja_log::{backfill, origin, sequencer::sequence, sums};
use forja_store::{Error, Store};

use crate::{progress, table::Table, words::counted};

/// For each turn of a loop that goes on until its work is done.
const PATIENCE: Duration = Duration::from_mins(1);

#[derive(Subcommand)]
pub enum Command {
    /// Follow a game's log from outside, and fail if its history changes
    Watch(watch::Options),
    /// Add every entry that a table's log lacks. If it is interrupted, it goes on from there
    Backfill(Table),
    /// Sum a table's log again, for the dashboard and the monthly report
    Recount(Table),
}

pub async fn run(game: &'static Game, command: Command) -> anyhow::Result<()> {
    match command {
        Command::Watch(options) => watch::run(&options).await,
        Command::Backfill(table) => {
            let store = table.open_for_logging(game).await?;
            origin::open(&store).await?;
            let found = fill(&store).await?;
            println!(
                "Found {} that the log lacked. It now has {}",
                counted(found, "entry", "entries"),
                catch_up(&store).await?
            );
            Ok(())
        }
        Command::Recount(table) => {
            let store = table.open_for_logging(game).await?;
            sums::start_again(&store).await?;
            println!("Counted {}", counted(catch_up(&store).await?, "entry", "entries"));
            Ok(())
        }
    }
}

/// Begins the log, with every entry that the table has already. On a table that has one it costs two reads.
pub async fn set_up(store: &Store) -> Result<(), Error> {
    origin::open(store).await?;
    if !backfill::has_ever_finished(store).await? {
        fill(store).await?;
        catch_up(store).await?;
    }
    Ok(())
}

/// Returns how many entries it found that were not in the log.
pub(crate) async fn fill(store: &Store) -> Result<usize, Error> {
    let (_spinner, mut found) = (progress::spinner("Looking for entries that the log lacks"), 0);
    backfill::run(store, |more| found += more).await?;
    Ok(found)
}

/// Does the sequencer's work until it has none left, and returns the size of the log.
pub(crate) async fn catch_up(store: &Store) -> Result<u64, Error> {
    let _spinner = progress::spinner("Adding entries to the log, and summing it");
    loop {
        let sequenced = sequence(store, PATIENCE).await?;
        let count = sums::count(store, sequenced.complete_to, PATIENCE).await?;
        if count.counted >= sequenced.size && sequenced.has_emptied_the_intake {
            return Ok(sequenced.size);
        }
    }
}
