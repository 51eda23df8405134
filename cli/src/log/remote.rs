//! A game's log, as anyone can read it. Nothing that it serves is trusted.

use std::time::Duration;

use anyhow::{Context, ensure};
use forja_tlog::{Tile, TilePath, Tiles, Tree};
use reqwest::{Client, StatusCode, Url};

const MAX_REPLY_BYTES: usize = 1 << 20;

pub(super) struct RemoteLog {
    client: Client,
    url: String,
}

impl RemoteLog {
    pub(super) fn at(backend: &Url) -> anyhow::Result<Self> {
        let client = Client::builder().timeout(Duration::from_secs(30)).build()?;
        Ok(Self { client, url: format!("{}/api/log", backend.as_str().trim_end_matches('/')) })
    }

    /// `None` if the log says that it has no such thing.
    async fn find(&self, path: &str) -> anyhow::Result<Option<Vec<u8>>> {
        let reply = self.client.get(format!("{}/{path}", self.url)).send().await?;
        if reply.status() == StatusCode::NOT_FOUND {
            return Ok(None);
        }
        let (mut reply, mut body) = (reply.error_for_status()?, Vec::new());
        while let Some(chunk) = reply.chunk().await? {
            body.extend(chunk);
            ensure!(body.len() <= MAX_REPLY_BYTES, "its {path} is over 1 MB");
        }
        Ok(Some(body))
    }

    pub(super) async fn text(&self, path: &str) -> anyhow::Result<String> {
        let body =
            self.find(path).await?.with_context(|| format!("there is no {}/{path}", self.url))?;
        Ok(String::from_utf8(body)?)
    }

    /// What `tree` was when it had `size` leaves. `None` if the log serves no tiles that prove it.
    pub(super) async fn beginning_of(
        &self,
        tree: &Tree,
        size: u64,
    ) -> anyhow::Result<Option<Tree>> {
        if size == tree.size {
            return Ok(Some(*tree));
        }
        let mut tiles = Tiles::of_size(tree.size);
        for tile in Tile::around(size.checked_sub(1), tree.size) {
            let body = self.find(&format!("tile/{}", TilePath::of(tile, tree.size))).await?;
            if tiles.load(tile, body.unwrap_or_default().as_chunks().0).is_err() {
                return Ok(None);
            }
        }
        let beginning = tiles.tree_at(size)?;
        Ok(tree.extends(&beginning, &tiles.prove_growth_from(size)?).then_some(beginning))
    }
}
