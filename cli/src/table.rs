//! The table that a command works on directly: a local one, or a stack's.

use std::{fs, path::PathBuf};

use anyhow::{Context, ensure};
use clap::Args;
use forja_core::{game::Game, parts::Opaque};
use forja_keys::{Key, Keys, Purpose, ssm};
use forja_log::{Head, intake};
use forja_store::{Store, system_clock};

use crate::{
    dev,
    dev::{DataDir, Engine},
    stack::Stack,
};

#[derive(Args)]
pub struct Table {
    /// The data folder of `forja dev`
    #[arg(long, default_value = dev::DEFAULT_DATA_DIR)]
    pub(crate) data_dir: PathBuf,
    /// This stack on AWS instead
    #[arg(long, conflicts_with = "data_dir")]
    pub(crate) stack: Option<String>,
}

impl Table {
    /// Without any key.
    pub(crate) async fn open(&self, game: &'static Game) -> anyhow::Result<Store> {
        Ok(self.open_with_stream(game).await?.0)
    }

    /// With the entries that a local backend has yet to index. It may have stopped before it came to them.
    pub(crate) async fn open_with_stream(
        &self,
        game: &'static Game,
    ) -> anyhow::Result<(Store, Vec<Opaque>)> {
        let no_keys = Keys::from_iter([]);
        if let Some(name) = &self.stack {
            return Ok((Stack::named(name.clone()).await.store(game, no_keys), Vec::new()));
        }
        let table = DataDir::table_in(&self.data_dir);
        ensure!(
            table.exists(),
            "{} holds no table; name the folder with --data-dir",
            self.data_dir.display()
        );
        let engine = Engine::start(&table).await?;
        let store =
            Store::new(&dev::local_aws(&engine.url), dev::settings(game), no_keys, system_clock());
        Ok((store, dev::unindexed_entries(&engine, &self.data_dir)?))
    }

    /// With the log's key, and with all that a local backend has written handed to the log.
    pub(crate) async fn open_for_logging(&self, game: &'static Game) -> anyhow::Result<Store> {
        let (store, unindexed) = self.open_with_stream(game).await?;
        let has_a_log = Head::find(&store).await?.is_some();
        let store = store.with_keys(self.log_key(!has_a_log).await?);
        if has_a_log {
            intake::take_in(&store, &unindexed).await?;
        }
        Ok(store)
    }

    /// `may_be_new` has one made if there is none.
    pub(crate) async fn log_key(&self, may_be_new: bool) -> anyhow::Result<Keys> {
        if let Some(name) = &self.stack {
            let stack = Stack::named(name.clone()).await;
            if may_be_new {
                ssm::create(&stack.aws, &stack.keys_path(), Purpose::Log, &Key::generate()).await?;
            }
            return Ok(ssm::read(&stack.aws, &stack.keys_path(), &[Purpose::Log]).await?);
        }
        let file = self.data_dir.join(DataDir::key_file(Purpose::Log));
        if may_be_new && !file.exists() {
            dev::write_whole(&file, &Key::generate())?;
        }
        let text = fs::read_to_string(&file)
            .with_context(|| format!("could not read {}", file.display()))?;
        Ok(Keys::from_iter([(Purpose::Log, Key::parse(Purpose::Log, &text)?)]))
    }
}
