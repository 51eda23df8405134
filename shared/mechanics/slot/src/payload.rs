//! A round as clients draw it. Unlike the rest of the API it is in snake_case, with amounts in
//! reais, because slot front ends expect that. All of it is read from the symbols.

use forja_core::{
    ids::{EntryId, Sha256Hash},
    money::{Cents, Money},
    need::Stop,
    time::Timestamp,
};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    FREE_SPINS, GAME_ID,
    evaluator::{Step, evaluate},
    grid::{Round, Symbol},
    pool::Manifest,
};
use crate::ticket::tenths_of;

#[derive(Serialize, ToSchema)]
pub struct WinGroup {
    symbol: Symbol,
    count: u8,
    /// In bets.
    base_payout: f64,
    payout_total: f64,
}

#[derive(Serialize, ToSchema)]
pub struct ActiveMultiplier {
    /// Column x 5 + row.
    pos: usize,
    val: u32,
}

#[derive(Serialize, ToSchema)]
pub struct NewMultiplier {
    val: u32,
    /// Always `ADDITIVE`: it is appended to the others, which multiply each other.
    r#type: &'static str,
}

#[derive(Serialize, ToSchema)]
pub struct TumbleStep {
    step: usize,
    /// 5 rows of 6, top row first.
    grid: Vec<Vec<Symbol>>,
    /// What fell in from above, in the order of `pos`.
    dropped_symbols: Vec<Symbol>,
    win_groups: Vec<WinGroup>,
    active_multipliers: Vec<ActiveMultiplier>,
    new_multiplier_found: Option<NewMultiplier>,
    /// The sum of the groups, before the multiplier.
    cascata_win: f64,
    accumulated_multiplier: u64,
    /// `cascata_win` x `accumulated_multiplier`.
    step_win: f64,
    /// The multipliers of these free spins so far.
    global_accumulator: Vec<u32>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum RoundType {
    Base,
    FreeSpin,
}

#[derive(Serialize, ToSchema)]
pub struct SpinPayload {
    game_id: u32,
    round_id: EntryId,
    round_type: RoundType,
    /// 0 for the base spin, then 1 to 15.
    spin_number: usize,
    total_bet: f64,
    expected_win: f64,
    /// This spin's own.
    actual_win: f64,
    /// The last is the grid at rest.
    tumble_steps: Vec<TumbleStep>,
    final_math: String,
    spins_remaining: usize,
    /// The book's chain, with this round in it.
    hash: Sha256Hash,
    timestamp: Timestamp,
}

#[derive(Serialize, ToSchema)]
pub struct RoundPayload {
    #[serde(flatten)]
    base: SpinPayload,
    /// The whole ticket.
    round_win: f64,
    /// None, or 15.
    free_spins: Vec<SpinPayload>,
}

/// What a payload says of a round besides its symbols.
#[derive(Clone, Copy)]
pub struct Heading {
    pub round_id: EntryId,
    pub hash: Sha256Hash,
    pub at: Timestamp,
}

fn reais(amount: Cents) -> f64 {
    amount.units() as f64 / 100.0
}

impl RoundPayload {
    pub fn of(round: &Round, manifest: &Manifest, heading: Heading) -> Result<Self, Stop> {
        let mut steps = Vec::new();
        let ticket = evaluate(round, &manifest.paytable, manifest.allow_max_multiplier, |step| {
            steps.push(*step)
        })
        .map_err(|rule| Stop::Broken(format!("round {}: {rule}", heading.round_id)))?;
        let (bet, mut accumulator) = (manifest.bet_cents, Vec::new());
        let mut spins: Vec<_> = steps
            .chunk_by(|a, b| a.spin == b.spin)
            .map(|steps| {
                let spin_number = steps[0].spin;
                let win = reais(tenths_of(bet, steps.iter().map(Step::win_tenths).sum()));
                let tumble_steps: Vec<_> = steps
                    .iter()
                    .enumerate()
                    .map(|(number, step)| tumble_step(number, step, bet, &mut accumulator))
                    .collect();
                SpinPayload {
                    game_id: GAME_ID,
                    round_id: heading.round_id,
                    round_type: if spin_number == 0 {
                        RoundType::Base
                    } else {
                        RoundType::FreeSpin
                    },
                    spin_number,
                    total_bet: reais(bet),
                    expected_win: win,
                    actual_win: win,
                    final_math: final_math(&tumble_steps, win),
                    tumble_steps,
                    spins_remaining: if ticket.free_spins { FREE_SPINS - spin_number } else { 0 },
                    hash: heading.hash,
                    timestamp: heading.at,
                }
            })
            .collect();
        Ok(Self { base: spins.remove(0), round_win: reais(ticket.win(bet)), free_spins: spins })
    }
}

fn tumble_step(
    number: usize,
    step: &Step<'_>,
    bet: Cents,
    accumulator: &mut Vec<u32>,
) -> TumbleStep {
    let cells = step.grid.0.into_iter().enumerate();
    let active_multipliers: Vec<_> = cells
        .clone()
        .filter_map(|(pos, symbol)| Some(ActiveMultiplier { pos, val: symbol.multiplier()? }))
        .collect();
    let mut found = None;
    for ActiveMultiplier { val, .. } in &active_multipliers {
        if !accumulator.contains(val) {
            found.get_or_insert(NewMultiplier { val: *val, r#type: "ADDITIVE" });
            accumulator.extend((step.spin > 0).then_some(val));
        }
    }
    let groups = step.groups.iter().flatten().map(|group| WinGroup {
        symbol: group.symbol,
        count: group.count,
        base_payout: f64::from(group.pays_tenths) / 10.0,
        payout_total: reais(tenths_of(bet, group.pays_tenths.into())),
    });
    TumbleStep {
        step: number,
        grid: step.grid.rows(),
        dropped_symbols: cells
            .filter(|(pos, _)| step.dropped >> pos & 1 == 1)
            .map(|(_, symbol)| symbol)
            .collect(),
        win_groups: groups.collect(),
        active_multipliers,
        new_multiplier_found: found,
        cascata_win: reais(tenths_of(bet, step.pays_tenths())),
        accumulated_multiplier: step.multiplier,
        step_win: reais(tenths_of(bet, step.win_tenths())),
        global_accumulator: accumulator.clone(),
    }
}

fn final_math(steps: &[TumbleStep], win: f64) -> String {
    let paying = steps.iter().filter(|step| !step.win_groups.is_empty());
    let terms: Vec<_> = paying
        .map(|step| format!("{:.2} × {}", step.cascata_win, step.accumulated_multiplier))
        .collect();
    if terms.is_empty() { "0.00".to_owned() } else { format!("{} = {win:.2}", terms.join(" + ")) }
}
