//! `forja catalog`.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use forja_core::{catalog::CatalogItem, money::Money};
use reqwest::Method;

use crate::{
    admin_client::{Publishing, Server, read_upload, send},
    progress,
};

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

#[derive(Args)]
pub struct Export {
    /// Standard output when left out
    file: Option<PathBuf>,
    #[command(flatten)]
    server: Server,
}

const COLUMNS: [&str; 11] = [
    "id",
    "name",
    "value",
    "kind",
    "type",
    "vocation",
    "quality",
    "upgradable",
    "gold",
    "retired",
    "tradable",
];

/// A spreadsheet would run it as a formula. The tab stops that, and importing drops the tab.
fn as_text(cell: &str) -> String {
    if cell.starts_with(['=', '+', '-', '@']) { format!("\t{cell}") } else { cell.to_owned() }
}

fn cells_of(item: &CatalogItem) -> [String; 11] {
    let cents = item.value_cents.units();
    let yes_or_no = |is_so| if is_so { "yes" } else { "no" }.to_owned();
    [
        as_text(item.id.as_str()),
        as_text(&item.name),
        format!("{}.{:02}", cents / 100, cents % 100),
        item.kind.to_string(),
        item.item_type.map(|item_type| as_text(item_type.as_str())).unwrap_or_default(),
        item.vocation.map(|vocation| as_text(vocation.as_str())).unwrap_or_default(),
        item.quality.to_string(),
        yes_or_no(item.is_upgradable),
        item.value_gold.map(|gold| gold.units().to_string()).unwrap_or_default(),
        yes_or_no(item.retired),
        yes_or_no(item.is_tradable()),
    ]
}

pub async fn export(Export { file, server }: &Export) -> anyhow::Result<()> {
    // The byte order mark tells Excel that it is UTF-8.
    let (mut sheet, mut cursor) =
        (csv::Writer::from_writer("\u{feff}".as_bytes().to_vec()), None::<String>);
    sheet.write_record(COLUMNS)?;
    let spinner = progress::spinner("Reading the catalog");
    loop {
        let request = server
            .public_request(Method::GET, "/api/catalog/items?includeRetired=true&limit=100")?;
        let mut page = send(request.query(&[("cursor", &cursor)])).await?;
        for item in serde_json::from_value::<Vec<CatalogItem>>(page["items"].take())? {
            sheet.write_record(cells_of(&item))?;
        }
        cursor = page["nextCursor"].as_str().map(str::to_owned);
        if cursor.is_none() {
            break;
        }
    }
    drop(spinner);
    let bytes = sheet.into_inner()?;
    match file {
        Some(file) => std::fs::write(file, bytes)
            .with_context(|| format!("could not write {}", file.display())),
        None => Ok(std::io::Write::write_all(&mut std::io::stdout(), &bytes)?),
    }
}
