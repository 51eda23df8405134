use std::{
    fs,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use anyhow::Context;
use forja_store::{Clock, system_clock};

use super::data_dir::write_whole;

/// The system's clock plus an offset, which is kept on disk so that a restart does not turn time
/// back.
pub struct MovableClock {
    file: PathBuf,
    offset_seconds: Mutex<u64>,
}

impl MovableClock {
    pub fn kept_in(file: PathBuf) -> anyhow::Result<Self> {
        let text = if file.exists() { fs::read_to_string(&file)? } else { "0".to_owned() };
        let offset = text
            .trim()
            .parse()
            .with_context(|| format!("{} must hold a number of seconds", file.display()))?;
        Ok(Self { file, offset_seconds: Mutex::new(offset) })
    }

    fn offset(&self) -> MutexGuard<'_, u64> {
        self.offset_seconds.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn advance(&self, seconds: u32) -> anyhow::Result<()> {
        let mut offset = self.offset();
        let advanced = offset.saturating_add(seconds.into());
        write_whole(&self.file, &advanced.to_string())?;
        *offset = advanced;
        Ok(())
    }

    pub fn into_clock(self: Arc<Self>) -> Clock {
        let system = system_clock();
        Arc::new(move || system().plus(Duration::from_secs(*self.offset())))
    }
}
