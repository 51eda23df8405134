//! Plays whole economies through the real handlers while everything around them fails, and then
//! checks that nothing was duplicated or lost. `docs/testing.md` describes it.

mod accounts;
mod bank;
mod check;
mod client;
mod entropy;
mod functions;
mod launch;
mod network;
mod players;
mod staff;
mod studio;
mod table;
mod tally;
mod traders;
mod weather;
mod workers;
mod world;

use std::{
    num::NonZeroUsize,
    process::ExitCode,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::Instant,
};

use clap::Parser;
use indicatif::ProgressBar;

use crate::tally::Tally;

/// The system's would take a quarter of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PROBLEMS_SHOWN: usize = 12;

#[derive(Parser)]
struct Options {
    /// Of the first world. Each further one takes the next number. Random when left out
    #[arg(long)]
    seed: Option<u64>,
    /// Over all worlds
    #[arg(long, default_value_t = 20_000)]
    actions: u64,
    /// In one world
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u64).range(1..))]
    world_actions: u64,
    /// A world whose seed is a multiple of this also makes every call on the embedded DynamoDB
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    witness_every: u64,
    /// How many worlds run at once. One for each core when left out
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Show the functions' log
    #[arg(long)]
    log: bool,
    /// Play a launch day in place of the worlds, and count what lands on each partition
    #[arg(long)]
    launch: bool,
}

/// On a new thread, whose every source of chance starts from the seed.
fn simulate<T: Send + 'static>(
    seed: u64,
    world: impl AsyncFnOnce() -> T + Send + 'static,
) -> Option<T> {
    let world = thread::spawn(move || {
        entropy::seed_this_thread(seed);
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
        runtime.unwrap().block_on(world())
    });
    world.join().ok()
}

fn run_world(seed: u64, actions: u64, is_witnessed: bool) -> Tally {
    simulate(seed, async move || world::run(actions, is_witnessed).await)
        .unwrap_or_else(|| Tally { problems: vec!["it panicked".to_owned()], ..Tally::default() })
}

fn main() -> ExitCode {
    let options = Options::parse();
    if options.log {
        forja_api::logging::start();
    }
    let (size, started) = (options.world_actions, Instant::now());
    let witness_every = options.witness_every;
    let first =
        options.seed.unwrap_or_else(|| forja_store::system_clock()().millis().cast_unsigned());
    if options.launch {
        let holds = simulate(first, launch::run) == Some(true);
        return if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    }
    let (worlds, begun) = (options.actions.div_ceil(size), AtomicU64::new(0));
    let (total, bar) = (Mutex::new(Tally::default()), ProgressBar::new(worlds));

    let run_until_done_or_failed = || {
        while let number = begun.fetch_add(1, Ordering::Relaxed)
            && number < worlds
            && total.lock().unwrap().problems.is_empty()
        {
            let seed = first.wrapping_add(number);
            let tally = run_world(seed, size, seed.is_multiple_of(witness_every));
            bar.suspend(|| match tally.problems.len() {
                0 => println!("Seed {seed} is clean, with the ledger {}", tally.ledger_hash),
                count => {
                    println!("Seed {seed} FAILED. To see it again: simulate --seed {seed} --actions {size} --world-actions {size} --witness-every {witness_every} --log");
                    tally.problems.iter().take(PROBLEMS_SHOWN).for_each(|problem| println!("  {problem}"));
                    println!("  Problems in all: {count}");
                }
            });
            bar.inc(1);
            total.lock().unwrap().absorb(tally);
        }
    };
    thread::scope(|scope| {
        for _ in
            0..options.threads.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
        {
            scope.spawn(run_until_done_or_failed);
        }
    });
    bar.finish_and_clear();

    let total = total.into_inner().unwrap();
    if !total.problems.is_empty() {
        return ExitCode::FAILURE;
    }
    print!("{total}");
    println!("\nClean: {} actions in {:.0} s", total.actions(), started.elapsed().as_secs_f64());
    ExitCode::SUCCESS
}
