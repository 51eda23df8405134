//! The command line.

use anyhow::ensure;
use clap::{Parser, Subcommand};

use crate::{
    Program, audit, catalog, content, dev, doctor, economy, keys, log, mercadopago, players,
    reports, restore, setup, slot,
    stack::{StackName, functions, prepare},
    table::Table,
    template, verify,
};

/// An economy server in which nothing is duplicated or lost, and anyone can check every roll.
#[derive(Parser)]
#[command(name = "forja", version)]
enum Command {
    /// Run the whole backend on this machine
    Dev(dev::Options),
    /// Manage the catalog of a running backend
    #[command(subcommand)]
    Catalog(Catalog),
    /// Keep the rules and items of a running backend in a file
    Content(content::Options),
    /// See what content does to the economy
    #[command(subcommand)]
    Economy(Economy),
    /// Simulate the slot, or fetch the log of a book
    #[command(subcommand)]
    Slot(slot::Command),
    /// Check a saved receipt, a proof or the log of a book, offline
    Verify(verify::Options),
    /// Check a whole table against its ledger and its log
    Audit(Table),
    /// Watch a game's public log, or bring a table's up to date
    #[command(subcommand)]
    Log(log::Command),
    /// Manage the players of a running backend
    #[command(subcommand)]
    Players(Players),
    /// Print a month's report as CSV, from a table's log
    Report(reports::Monthly),
    /// List every difference between a running backend's orders and Mercado Pago
    Reconcile(reports::Reconcile),
    /// Restore a backup, and make it safe to serve
    Restore(restore::Options),
    /// Try a stack on AWS, and name the cure for what fails
    Doctor(doctor::Options),
    /// Keep a copy of a stack's keys under a passphrase
    #[command(subcommand)]
    Keys(keys::Command),
    /// Have a stack's functions start again, and so read their keys again
    Restart(functions::Restart),
    /// The steps of `make deploy` that come before the build
    #[command(subcommand, hide = true)]
    Stack(BeforeDeploying),
    /// Give a stack on AWS its keys, first content and first admin
    Setup(setup::Options),
    /// Try settings against Mercado Pago
    #[command(subcommand)]
    Mercadopago(MercadoPago),
    /// Print the OpenAPI document
    Openapi,
    /// Print the CloudFormation template
    Template,
}

#[derive(Subcommand)]
enum BeforeDeploying {
    /// Print the region that every tool is to use
    Region(StackName),
    /// Check the parameters, clear what a failed deployment left, and print the parameters
    Prepare(prepare::Options),
}

#[derive(Subcommand)]
enum Catalog {
    /// Add or update the items of a price list
    Import(catalog::Options),
    /// Write the catalog as a price list that `import` reads
    Export(catalog::Export),
}

#[derive(Subcommand)]
enum Players {
    /// Bring accounts, wallets, items and heroes in from a JSON Lines file
    Import(players::Options),
}

#[derive(Subcommand)]
enum Economy {
    /// Play a content file through the real rules, and print what it mints and burns
    Simulate(economy::Options),
}

#[derive(Subcommand)]
enum MercadoPago {
    /// Walk through one split payment of R$1.00, its webhook and its refund; then open the market
    Check(mercadopago::Options),
}

#[tokio::main]
pub(crate) async fn run(program: Program) -> anyhow::Result<()> {
    let (command, game) = (Command::parse(), program.game);
    let clashes = game.clashes();
    ensure!(clashes.is_empty(), "in this game, {}", clashes.join("; "));
    match command {
        Command::Dev(options) => dev::run(program, options).await,
        Command::Catalog(Catalog::Import(options)) => catalog::import(options).await,
        Command::Catalog(Catalog::Export(options)) => catalog::export(&options).await,
        Command::Content(options) => content::run(game, options).await,
        Command::Economy(Economy::Simulate(options)) => economy::simulate(game, &options),
        Command::Slot(command) => slot::run(command).await,
        Command::Verify(options) => verify::run(game, &options),
        Command::Audit(table) => audit::run(game, &table).await,
        Command::Log(command) => log::run(game, command).await,
        Command::Players(Players::Import(options)) => players::import(&options).await,
        Command::Report(options) => reports::monthly(game, &options).await,
        Command::Reconcile(options) => reports::reconcile(&options).await,
        Command::Restore(options) => restore::run(game, options).await,
        Command::Doctor(options) => doctor::run(program, options).await,
        Command::Keys(command) => keys::run(command).await,
        Command::Restart(options) => functions::restart(&options).await,
        Command::Stack(BeforeDeploying::Region(stack)) => {
            stack.open().await.region().map(|region| println!("{region}"))
        }
        Command::Stack(BeforeDeploying::Prepare(options)) => prepare::run(&options).await,
        Command::Setup(options) => setup::run(game, options).await,
        Command::Mercadopago(MercadoPago::Check(options)) => mercadopago::check(options).await,
        Command::Template => template::of(program).map(|template| print!("{template}")),
        Command::Openapi => {
            print!("{}", program.openapi());
            Ok(())
        }
    }
}
