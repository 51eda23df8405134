//! The evaluator, on grids written by hand.

use mechanic_slot::{
    evaluator::evaluate,
    grid::{Grid, Round, Symbol, Symbol::*},
    paytable::Paytable,
    ticket::Ticket,
};

/// Each step's symbols go in the holes that the step before left, and `X` in the rest of them.
fn spin(steps: &[&[(Symbol, usize)]]) -> Vec<Grid> {
    let (mut grids, mut cells) = (Vec::new(), [None; 30]);
    for step in steps.iter().chain([&&[][..]]) {
        let mut new = step.iter().flat_map(|(symbol, count)| vec![*symbol; *count]);
        let grid = cells.map(|cell| cell.or_else(|| new.next()).unwrap_or(X));
        assert_eq!(new.next(), None, "the step fits");
        let stays = |symbol: &Symbol| {
            matches!(symbol, X | Gata)
                || (symbol.multiplier().is_none()
                    && grid.iter().filter(|other| *other == symbol).count() < 8)
        };
        cells = grid.map(|symbol| Some(symbol).filter(stays));
        cells.chunks_mut(5).for_each(|column| column.sort_by_key(Option::is_some));
        grids.push(Grid(grid));
    }
    grids
}

fn bonus(spins: &[Vec<Grid>]) -> Vec<Grid> {
    let mut grids = spin(&[&[(Gata, 4)]])[..1].to_vec();
    grids.extend(spins.concat());
    grids.extend((spins.len()..15).flat_map(|_| spin(&[])));
    grids
}

fn pays(grids: Vec<Grid>, flag: bool) -> Result<u32, &'static str> {
    evaluate(&Round(grids), &Paytable::default(), flag, |_| ()).map(|ticket| ticket.win_tenths)
}

#[test]
fn base_fixtures() {
    assert_eq!(pays(spin(&[&[(Princesa, 8), (Mult5x, 1)], &[(Princesa, 9)]]), false), Ok(390));
    assert_eq!(
        pays(spin(&[&[(Flor, 8), (Mult25x, 1)], &[(Princesa, 8), (Mult25x, 1)]]), false),
        Ok(2500)
    );
    assert_eq!(pays(spin(&[&[(Princesa, 10), (Cristal, 12)]]), false), Ok(500));
    assert_eq!(pays(spin(&[&[(Cristal, 8), (Mult2x, 2), (Mult5x, 1)]]), false), Ok(200));
    assert_eq!(pays(spin(&[&[(Princesa, 7), (Flor, 7), (Gata, 3)]])[..1].to_vec(), false), Ok(0));
}

#[test]
fn every_count_pays_its_column() {
    let flor = [40, 75, 300, 350, 400, 400, 400, 500, 500, 500, 500, 500];
    for count in 8..=30 {
        assert_eq!(
            pays(spin(&[&[(Flor, count)]]), false),
            Ok(*flor.get(count - 8).unwrap_or(&750))
        );
    }
}

#[test]
fn free_spin_fixtures() {
    let per_spin = |spins: &[Vec<Grid>]| {
        let (round, mut wins) = (Round(bonus(spins)), [0; 16]);
        let ticket = evaluate(&round, &Paytable::default(), true, |step| {
            wins[step.spin] += step.win_tenths()
        });
        (wins[1..=spins.len()].to_vec(), ticket)
    };
    // At R$10: R$250 and R$3,750.
    let (wins, ticket) =
        per_spin(&[spin(&[&[(Cristal, 11), (Mult5x, 1)]]), spin(&[&[(Flor, 9), (Mult10x, 1)]])]);
    assert_eq!(
        (wins, ticket),
        (vec![250, 3750], Ok(Ticket { win_tenths: 4000, free_spins: true }))
    );
    // At R$250: R$250, R$3,750 and R$125,000. Such a round is read, and is never sold: 1250x needs a ticket of 800x.
    let moedas = [(8, Mult5x), (9, Mult10x), (10, Mult25x)]
        .map(|(count, multiplier)| spin(&[&[(Moeda, count), (multiplier, 1)]]));
    let (wins, ticket) = per_spin(&moedas);
    assert_eq!(wins, [10, 150, 5000]);
    assert!(ticket.unwrap_err().contains("reaches 1000"));
    // A value counts once, and goes on applying.
    let fives = spin(&[&[(Cristal, 8), (Mult5x, 1)]]);
    assert_eq!(per_spin(&[fives.clone(), fives, spin(&[&[(Cristal, 8)]])]).0, [50, 50, 50]);
}

#[test]
fn a_round_that_breaks_a_rule_is_refused() {
    let refusal = |grids, flag| pays(grids, flag).unwrap_err();
    let win = spin(&[&[(Flor, 8), (Cristal, 3)]]);
    assert!(refusal(win[..1].to_vec(), false).contains("end before"));
    assert!(refusal(vec![], false).contains("end before"));
    assert!(refusal([win.clone(), spin(&[])].concat(), false).contains("after the last"));
    assert!(refusal(vec![win[0], spin(&[])[0]], false).contains("does not follow"));
    assert!(refusal(spin(&[&[(Mult2x, 1)]])[..1].to_vec(), false).contains("does not pay"));
    assert!(refusal(bonus(&[])[..15].to_vec(), false).contains("end before"));

    let with_max = |count| spin(&[&[(Moeda, count), (Mult1000x, 1)]]);
    assert_eq!(pays(with_max(12), true), Ok(8000));
    assert!(refusal(with_max(12), false).contains("reaches 1000"));
    assert!(refusal(with_max(11), true).contains("reaches 1000"));
    assert!(refusal(with_max(15), true).contains("top prize"));
}
