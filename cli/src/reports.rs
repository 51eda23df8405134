//! `forja report` and `forja reconcile`.

use anyhow::ensure;
use clap::Args;
use forja_core::{
    game::Game,
    report::{Month, Report},
};
use reqwest::Method;

use crate::{
    admin_client::{Server, send},
    progress,
    table::Table,
    words::counted,
};

#[derive(Args)]
pub struct Monthly {
    /// As YYYY-MM, in São Paulo time
    month: Month,
    #[command(flatten)]
    table: Table,
}

pub async fn monthly(game: &'static Game, options: &Monthly) -> anyhow::Result<()> {
    let (store, mut report, bar) =
        (options.table.open(game).await?, Report::new(options.month, game), progress::spinner(""));
    progress::stage(&bar, "reading the ledger", None);
    store
        .each_entry(|entry| {
            bar.inc(1);
            report.count(entry)
        })
        .await?;
    drop(bar);
    if store.now() < options.month.end() {
        eprintln!("warning: {} is not over, so these figures may still change", options.month);
    }
    print!("{}", report.to_csv());
    Ok(())
}

#[derive(Args)]
pub struct Reconcile {
    /// As YYYY-MM, in São Paulo time
    #[arg(required_unless_present = "from", conflicts_with = "from")]
    month: Option<String>,
    /// Instead of a month: since this time, as 2027-01-31T12:00:00Z
    #[arg(long)]
    from: Option<String>,
    #[arg(long, requires = "from")]
    to: Option<String>,
    #[command(flatten)]
    server: Server,
}

pub async fn reconcile(Reconcile { month, from, to, server }: &Reconcile) -> anyhow::Result<()> {
    let request = server.request(Method::GET, "/api/admin/reports/reconciliation")?.query(&[
        ("month", month),
        ("from", from),
        ("to", to),
    ]);
    let spinner = progress::spinner("Asking Mercado Pago");
    let outcome = send(request).await?;
    drop(spinner);
    let differences = outcome["differences"].as_array().cloned().unwrap_or_default();
    differences.iter().for_each(|difference| println!("{difference}"));
    let checked = format!(
        "{} in {}",
        counted(&outcome["orders"], "order", "orders"),
        counted(&outcome["accounts"], "account", "accounts")
    );
    ensure!(
        differences.is_empty(),
        "{}, among {checked}",
        counted(differences.len(), "difference", "differences")
    );
    println!("No difference among {checked}");
    Ok(())
}
