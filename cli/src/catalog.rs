//! `forja catalog import`.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use reqwest::Method;

use crate::admin_client::{Publishing, Server, read_upload};

#[derive(Args)]
pub struct Options {
    /// A CSV or .xlsx file with the columns id, name and value (in reais)
    file: PathBuf,
    /// Make the items upgrade targets, except where a row says otherwise
    #[arg(long)]
    upgradable: bool,
    /// For a file that is not UTF-8, such as Excel's plain CSV: windows-1252
    #[arg(long)]
    encoding: Option<String>,
    #[command(flatten)]
    server: Server,
    #[command(flatten)]
    publishing: Publishing,
}

pub async fn import(options: Options) -> anyhow::Result<()> {
    let name = options.file.display();
    let request = options.server.request(Method::POST, "/api/admin/catalog/import")?;
    let request = request
        .query(&[("upgradable", options.upgradable)])
        .query(&[("encoding", &options.encoding)])
        // Not text/csv, which API Gateway would decode as UTF-8 whatever it is.
        .header("content-type", "application/octet-stream")
        .body(read_upload(&options.file)?);
    options
        .publishing
        .send(request, format!("Importing {name}"))
        .await
        .map(drop)
        .with_context(|| format!("importing {name}"))
}
