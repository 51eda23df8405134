//! The table that a command works on directly: a local one, or a stack's.

use std::path::PathBuf;

use anyhow::ensure;
use clap::Args;
use forja_core::game::Game;
use forja_keys::Keys;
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
        let no_keys = Keys::from_iter([]);
        Ok(match &self.stack {
            Some(name) => Stack::named(name.clone()).await.store(game, no_keys),
            None => {
                let table = DataDir::table_in(&self.data_dir);
                ensure!(
                    table.exists(),
                    "{} holds no table; name the folder with --data-dir",
                    self.data_dir.display()
                );
                let engine = Engine::start(&table).await?;
                Store::new(
                    &dev::local_aws(&engine.url),
                    dev::settings(game),
                    no_keys,
                    system_clock(),
                )
            }
        })
    }
}
