//! `forja report` and `forja reconcile`.

use anyhow::ensure;
use clap::Args;
use forja_core::{game::Game, report::Month};
use forja_log::sums::Count;
use reqwest::Method;

use crate::{
    admin_client::{Server, send},
    log, progress,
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

pub async fn monthly(
    game: &'static Game,
    Monthly { month, table }: &Monthly,
) -> anyhow::Result<()> {
    // A stack's sequencer keeps its sums up to date. A data folder's backend may not be running.
    let store = if table.stack.is_some() {
        table.open(game).await?
    } else {
        let store = table.open_for_logging(game).await?;
        log::set_up(&store).await?;
        log::catch_up(&store).await?;
        store
    };
    let count = Count::read(&store).await?;
    let report = count.report(&store, *month).await?;
    if !count.has_closed(*month) {
        eprintln!("warning: {month} is not over, so these figures may still change");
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
