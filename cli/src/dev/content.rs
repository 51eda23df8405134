//! `forja dev --content`, on a data folder that has content already.

use std::path::Path;

use anyhow::Context;
use forja_api::App;
use forja_core::{content::Edition, ids::Sha256Hash};
use forja_store::content::Staged;

use super::{ADMIN_EMAIL, DataDir, data_dir::write_whole};
use crate::content::read_file;

/// Publishes the file if it has changed since the last start. Otherwise what was published in the console stays.
pub(super) async fn follow(app: &App, data: &DataDir, path: &Path) -> anyhow::Result<()> {
    let (file, marker) = (read_file(app.game(), path)?, data.file("content-hash"));
    let hash = Sha256Hash::of(file.to_toml()?).to_string();
    if std::fs::read_to_string(&marker).is_ok_and(|last| last == hash) {
        return Ok(());
    }
    let current = app.reread_head().await?;
    let before = app.read(&current.edited, Edition::of).await?;
    let mut after = before.clone();
    let review = after.replace_with(&file).and_then(|()| {
        after.tidy();
        after.review(&before)
    });
    let review = review.with_context(|| {
        format!(
            "publishing {} over this data folder's content; --data-dir names another folder",
            path.display()
        )
    })?;
    review.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    if !review.changes_nothing() {
        let admin =
            app.profile_by_email(ADMIN_EMAIL).await?.context("there is no admin")?.value.player;
        app.save_with_head(&app.upload(Staged::replacing(&before, &after), &current, admin).await?)
            .await?;
    }
    write_whole(&marker, &hash)
}
