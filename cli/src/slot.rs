//! `forja slot`.

use std::{io::Write, time::Instant};

use anyhow::anyhow;
use clap::{Args, Subcommand, value_parser};
use forja_core::{money::Cents, time::Timestamp};
use indicatif::HumanCount;
use mechanic_slot::{
    pool::{Manifest, PoolId},
    simulation::Simulation,
};
use reqwest::Method;

use crate::{
    admin_client::{Server, send},
    progress,
};

const ROUNDS_BETWEEN_UPDATES: u64 = 10_000;

#[derive(Subcommand)]
pub enum Command {
    /// Draw, build and evaluate rounds on one thread, and print what they pay
    Simulate(Simulate),
    /// Write the log of a closed book to standard output, for `forja verify`
    Log(Log),
}

#[derive(Args)]
pub struct Simulate {
    /// A book is 100000, and whole books pay exactly the RTP
    #[arg(long, default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..))]
    rounds: u64,
    /// Any text. The same seed plays the same rounds
    #[arg(long)]
    seed: Option<String>,
    /// As a pool that does not allow Mult1000x
    #[arg(long)]
    no_max_multiplier: bool,
}

#[derive(Args)]
pub struct Log {
    pool: PoolId,
    #[arg(long, default_value_t = 0)]
    lane: u16,
    #[arg(long, default_value_t = 0)]
    book: u32,
    #[command(flatten)]
    server: Server,
}

pub async fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Simulate(options) => simulate(options),
        Command::Log(options) => download(&options).await,
    }
}

fn simulate(options: Simulate) -> anyhow::Result<()> {
    let usual = Manifest::usual(Cents::new(100), Timestamp::default());
    let manifest = Manifest { allow_max_multiplier: !options.no_max_multiplier, ..usual };
    let seed = options.seed.unwrap_or_else(|| hex::encode(rand::random::<[u8; 8]>()));
    let (mut simulation, bar) = (Simulation::new(manifest.clone(), &seed), progress::spinner(""));
    progress::stage(&bar, "playing", Some(options.rounds as usize));
    let started = Instant::now();
    while simulation.rounds < options.rounds {
        simulation
            .play()
            .map_err(|problem| anyhow!("round {} of seed {seed}: {problem}", simulation.rounds))?;
        if simulation.rounds.is_multiple_of(ROUNDS_BETWEEN_UPDATES) {
            bar.set_position(simulation.rounds);
        }
    }
    let speed = simulation.rounds as f64 / started.elapsed().as_secs_f64();
    drop(bar);
    println!("Seed               {seed}");
    println!("Rounds             {}", HumanCount(simulation.rounds));
    println!("Rounds per second  {}", HumanCount(speed as u64));
    print_sheet(&simulation, &manifest);
    Ok(())
}

fn print_sheet(simulation: &Simulation, manifest: &Manifest) {
    let rounds = simulation.rounds as f64;
    let wins = || simulation.paid.iter().filter(|(ticket, _)| ticket.win_tenths > 0);
    let count = |free_spins| {
        wins()
            .filter(|(ticket, _)| ticket.free_spins == free_spins)
            .map(|(_, count)| count)
            .sum::<u64>() as f64
    };
    let mean = simulation.paid_tenths() as f64 / 10.0 / rounds;
    let squares: f64 = wins()
        .map(|(ticket, count)| (f64::from(ticket.win_tenths) / 10.0).powi(2) * *count as f64)
        .sum();
    println!("RTP                {:.4}%", 100.0 * mean);
    println!("Hit rate           {:.3}%", 100.0 * (count(false) + count(true)) / rounds);
    println!("Free spins         {:.3}% of rounds", 100.0 * count(true) / rounds);
    println!(
        "Volatility         {:.2} bets (standard deviation)",
        (squares / rounds - mean * mean).max(0.0).sqrt()
    );
    println!(
        "Cascades           {:.1}% of base wins tumble more than once",
        100.0 * simulation.cascades as f64 / count(false).max(1.0)
    );
    println!("\n{:>8}  {:<10} {:>12} {:>14}", "Prize", "Through", "Paid", "Expected");
    for prize in &manifest.prizes {
        println!(
            "{:>7}x  {:<10} {:>12} {:>14.1}",
            f64::from(prize.win_tenths) / 10.0,
            if prize.free_spins { "free spins" } else { "base" },
            simulation.paid.get(&prize.ticket()).unwrap_or(&0),
            rounds * f64::from(prize.count) / f64::from(manifest.tickets),
        );
    }
}

async fn download(Log { pool, lane, book, server }: &Log) -> anyhow::Result<()> {
    let (path, bar) =
        (format!("/api/slots/25/pools/{pool}/log?lane={lane}&book={book}"), progress::spinner(""));
    progress::stage(&bar, "reading rounds", None);
    let mut cursor = None::<String>;
    loop {
        let page =
            send(server.public_request(Method::GET, &path)?.query(&[("cursor", &cursor)])).await?;
        writeln!(std::io::stdout(), "{page}")?;
        bar.inc(page["rounds"].as_array().map_or(0, Vec::len) as u64);
        cursor = page["nextCursor"].as_str().map(str::to_owned);
        if cursor.is_none() {
            return Ok(());
        }
    }
}
