//! `forja economy simulate`: players who check in a few times a day and spend what they earn.

mod bot;
mod exchanges;
mod seat;

use std::{collections::BTreeMap, path::PathBuf, sync::Arc, time::Duration};

use clap::{Args, value_parser};
use forja_core::{
    catalog::Catalog,
    content::Content,
    figures::{COPIES_BURNT, COPIES_MINTED, DIAMONDS_MINTED, Figures, GOLD_BURNT, GOLD_MINTED},
    game::Game,
    ids::Sha256Hash,
    time::Timestamp,
};
use indicatif::HumanCount;
use mechanic_idle::{IDLE_MECHANIC, content::IdleContent};

use self::seat::Seat;
use crate::{progress, words::counted};

#[derive(Args)]
pub struct Options {
    /// From `forja content export`. The starter content when left out
    file: Option<PathBuf>,
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..=365))]
    days: u32,
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u64).range(1..=1000))]
    players: u64,
    /// How often a day each player claims and spends
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..=48))]
    visits: u32,
    /// Any text. The same seed and content give the same figures
    #[arg(long, default_value = "forja")]
    seed: String,
    /// What your own server gives a player on each visit: a currency or an item, as in ore=100. Repeat it for more
    #[arg(long, value_name = "ID=AMOUNT", value_parser = exchanges::parse_income)]
    give: Vec<(String, u64)>,
    /// The first day, for exchanges that have dates. Events are not played
    #[arg(long, default_value = "1970-01-01", hide_default_value = true)]
    start: jiff::civil::Date,
}

pub fn simulate(game: &'static Game, options: &Options) -> anyhow::Result<()> {
    let edition = crate::content::first_edition(game, options.file.as_deref())?;
    let content = Content {
        version: Sha256Hash([0; 32]),
        catalog: Catalog::whole(edition.chunks()),
        rules: Arc::new(edition.rules),
    };
    let mut seats = (0..options.players)
        .map(|number| {
            Seat::new(
                game,
                &content,
                &format!("{}:{number}", options.seed),
                Timestamp::midnight_in_sao_paulo(options.start),
            )
        })
        .collect::<anyhow::Result<Vec<_>>>()?;
    let (income, mut trade) =
        (exchanges::income(&options.give, &content)?, exchanges::Trade::default());
    let has_hunts = content.rules.uses(IDLE_MECHANIC);
    let mean = |total: u64| HumanCount(total / options.players).to_string();

    let bar = progress::spinner("");
    progress::stage(&bar, "playing", Some(options.days as usize));
    println!(
        "The average of {}, at {} a day:\n",
        counted(options.players, "player", "players"),
        counted(options.visits, "visit", "visits")
    );
    println!(
        "{:>4} {:>7} {:>6} {:>12} {:>12} {:>9} {:>8} {:>8} {:>12}",
        "Day",
        "Stages",
        "Level",
        "Gold minted",
        "Gold burnt",
        "Diamonds",
        "Copies +",
        "Copies -",
        "Goods held"
    );
    let mut by_action: BTreeMap<_, Figures> = BTreeMap::new();
    for day in 1..=options.days {
        let mut today = Figures::default();
        for seat in &mut seats {
            for _ in 0..options.visits {
                if has_hunts {
                    bot::visit(seat)?;
                }
                exchanges::visit(seat, income.as_ref())?;
                seat.wait(Duration::from_hours(24) / options.visits);
            }
            for entry in std::mem::take(&mut seat.entries) {
                trade.count(&entry);
                let figures =
                    game.mechanic_of(&entry.facts).map_err(forja_store::Error::from)?.count(&entry);
                today.add_all(&figures);
                by_action.entry(game.kind_of(&entry.facts).name).or_default().add_all(&figures);
            }
        }
        let sum = |of: fn(&Seat<'_>) -> u64| seats.iter().map(of).sum::<u64>();
        let [stages, level] = [sum(|seat| seat.stages_cleared()), sum(|seat| seat.top_level())]
            .map(|total| total as f64 / options.players as f64);
        let [minted, burnt, diamonds, made, lost] =
            [GOLD_MINTED, GOLD_BURNT, DIAMONDS_MINTED, COPIES_MINTED, COPIES_BURNT]
                .map(|figure| mean(today.get(figure)));
        let held = format!("R${}", mean(sum(|seat| seat.cents_held()) / 100));
        bar.suspend(|| println!("{day:>4} {stages:>7.1} {level:>6.1} {minted:>12} {burnt:>12} {diamonds:>9} {made:>8} {lost:>8} {held:>12}"));
        bar.inc(1);
    }
    drop(bar);

    println!(
        "\n{:<12} {:>14} {:>14} {:>9} {:>8} {:>8}",
        "Over all", "Gold minted", "Gold burnt", "Diamonds", "Copies +", "Copies -"
    );
    for (action, figures) in by_action {
        let amounts = [GOLD_MINTED, GOLD_BURNT, DIAMONDS_MINTED, COPIES_MINTED, COPIES_BURNT]
            .map(|figure| figures.get(figure));
        if amounts != [0; 5] {
            let [minted, burnt, diamonds, made, lost] = amounts.map(mean);
            println!("{action:<12} {minted:>14} {burnt:>14} {diamonds:>9} {made:>8} {lost:>8}");
        }
    }
    trade.print(&seats);
    let Some(idle) = content.rules.find_section::<IdleContent>() else { return Ok(()) };
    let stages = idle.stages.len() * idle.difficulties.len();
    println!(
        "\nThere are {stages} stages to clear. Goods are at catalog value; campChange is heroes, runes and pets."
    );
    Ok(())
}
