//! `forja restore`: all that has to happen between a backup and serving it.

mod carry_over;
mod from_stack;

use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use forja_core::{
    game::Game,
    switches::MAINTENANCE,
    time::{Timestamp, days},
};
use forja_keys::{Key, Keys, Purpose, ssm};
use forja_log::origin::{self, LaterLog};
use forja_market_store::migration::migrate;
use forja_slot_store::replace_restored_pools;
use forja_store::Store;
use secrecy::ExposeSecret;

use self::from_stack::Moment;
use crate::{audit, dev::DataDir, log, stack::Stack, table::Table};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    table: Table,
    /// The old stack. It is stopped, and its table and keys are restored as the new stack's
    #[arg(long, requires = "stack")]
    from: Option<String>,
    /// The moment to go back to, such as 2027-01-31T14:05:00-03:00 [default: the latest]
    #[arg(long, requires = "from", value_parser = instant)]
    time: Option<Timestamp>,
    /// The ARN of a backup, instead of a moment
    #[arg(long, requires = "from", conflicts_with = "time")]
    backup: Option<String>,
    /// The data folder that the backup was taken of, as it is now
    #[arg(long, conflicts_with = "stack")]
    from_data_dir: Option<PathBuf>,
}

fn instant(text: &str) -> Result<Timestamp, &'static str> {
    serde_json::from_value(text.into())
        .map_err(|_| "give a date, a time and its offset, as in 2027-01-31T14:05:00-03:00")
}

pub async fn run(game: &'static Game, options: Options) -> anyhow::Result<()> {
    match &options.table.stack {
        Some(name) => {
            let new = Stack::named(name.clone()).await;
            let mut old_table = Err(anyhow::anyhow!("--from did not name it"));
            if let Some(name) = options.from {
                let old = Stack::named(name).await;
                let moment = options.backup.map_or(Moment::Time(options.time), Moment::Backup);
                from_stack::restore(&old, &new, &moment).await?;
                old_table = Ok(old.store(game, Keys::from_iter([])));
            }
            let store = options.table.open(game).await?;
            ssm::raise(&new.aws, &new.keys_path(), Purpose::Seeds).await?;
            make_safe(&options.table, store, old_table).await
        }
        None => {
            let store = options.table.open(game).await?;
            let data = DataDir::claim(&options.table.data_dir)?;
            let mut old_table = Err(anyhow::anyhow!("--from-data-dir did not name it"));
            let mut _old_claim = None;
            if let Some(data_dir) = options.from_data_dir {
                ensure!(
                    DataDir::table_in(&data_dir).exists(),
                    "{} holds no table",
                    data_dir.display()
                );
                _old_claim = Some(DataDir::claim(&data_dir)?);
                old_table = Table { data_dir, stack: None }.open(game).await;
            }
            raise_local_seeds(&data)?;
            make_safe(&options.table, store, old_table).await
        }
    }
}

fn raise_local_seeds(data: &DataDir) -> anyhow::Result<()> {
    let file = DataDir::key_file(Purpose::Seeds);
    let key = data.read_secret(&file)?.with_context(|| format!("the folder has no {file}"))?;
    data.write_secret(&file, &Key::raised(Purpose::Seeds, key.expose_secret())?)
}

async fn make_safe(
    table: &Table,
    store: Store,
    old_table: anyhow::Result<Store>,
) -> anyhow::Result<()> {
    println!("Raised the seed epoch, so no seed in this table will be used");
    let store = store.with_keys(table.log_key(true).await?);
    begin_a_new_log(&store, old_table.as_ref().ok()).await?;
    migrate(&store).await?;
    store.change_switches(|switches| switches.with(MAINTENANCE, true)).await?;
    println!(
        "Switched maintenance on, and replaced {} slot pools",
        replace_restored_pools(&store).await?
    );
    let app = forja_context::Context::new(store, None);

    let restore_point = audit::check(&app).await?.latest_act_at.unwrap_or_default();
    carry_over::run(&app, old_table).await?;

    // A Pix that was made before the restore point may have been paid after it.
    println!(
        "The backup's last action is from {restore_point}. Once the backend runs, find what was paid since:"
    );
    println!("  forja reconcile --from {}", restore_point.minus(days(2)));
    println!("Then follow docs/restoring.md, which ends with switching maintenance off");
    Ok(())
}

/// The backup may have entries that had not reached its log, and no stream will bring them.
async fn begin_a_new_log(store: &Store, old_table: Option<&Store>) -> anyhow::Result<()> {
    let later = match old_table {
        Some(old_table) => LaterLog::of(old_table).await.ok(),
        None => None,
    };
    let origin = origin::begin_after_restore(store, later.as_ref()).await?;
    let whose = if later.is_some() {
        "the old table's"
    } else {
        "the backup's, since the old table's could not be read"
    };
    println!("The log goes on as {}. The last checkpoint that it names is {whose}", origin.name);
    log::fill(store).await?;
    Ok(log::catch_up(store).await.map(drop)?)
}
