//! Odds, shown by walking every draw that could be made.

use std::collections::BTreeMap;

use forja_core::{
    item::{ItemType, Quality, QualityIndex},
    roll::Draws,
};
use forja_tabletop::{id, starter};
use mechanic_crafting::{
    forge::{AffixOdds, ForgeOdds},
    fusion,
    fusion::FusionOdds,
};

/// An odometer over draws: each run takes the next path through the tree of all possible draws.
#[derive(Default)]
struct EveryDraw {
    /// The value and bound of each draw on the current path.
    path: Vec<(u64, u64)>,
    taken: usize,
}

impl Draws for EveryDraw {
    fn below(&mut self, bound: u64) -> u64 {
        if self.taken == self.path.len() {
            self.path.push((0, bound));
        }
        self.taken += 1;
        self.path[self.taken - 1].0
    }
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn fraction(numerator: impl Into<u128>, denominator: impl Into<u128>) -> (u128, u128) {
    let (numerator, denominator) = (numerator.into(), denominator.into());
    (numerator / gcd(numerator, denominator), denominator / gcd(numerator, denominator))
}

/// The exact chance of each outcome, in lowest terms.
fn chances<T: Ord>(play: impl Fn(&mut EveryDraw) -> T) -> BTreeMap<T, (u128, u128)> {
    let (mut dice, mut chances) = (EveryDraw::default(), BTreeMap::new());
    loop {
        dice.taken = 0;
        let chance: &mut (u128, u128) = chances.entry(play(&mut dice)).or_insert((0, 1));
        let paths: u128 = dice.path.iter().map(|(_, bound)| u128::from(*bound)).product();
        *chance = fraction(chance.0 * paths + chance.1, chance.1 * paths);
        while dice.path.pop_if(|(value, bound)| *value + 1 == *bound).is_some() {}
        match dice.path.last_mut() {
            Some((value, _)) => *value += 1,
            None => return chances,
        }
    }
}

#[test]
fn fusion_succeeds_on_exactly_its_stated_share_of_rolls() {
    let odds = FusionOdds::of(&starter().rules);
    let percents = [95_u32, 80, 60, 40, 30, 20, 15, 10, 5, 2, 1];
    for index in QualityIndex::all().filter(|index| [0, 8].contains(&index.sub_level())) {
        let percent = percents[index.quality().rank()];
        for (with_god_stone, percent) in [(false, percent), (true, (percent + 25).min(100))] {
            let succeeds =
                chances(|dice| fusion::draw(dice) < odds.threshold(index, with_god_stone));
            assert_eq!(succeeds[&true], fraction(percent, 100_u32), "{index}");
        }
    }
}

#[test]
fn synthesis_gives_each_type_one_thirteenth_and_each_base_what_the_quote_says() {
    let odds = ForgeOdds::at(Quality::Uncommon, &starter().rules);
    let types = chances(|dice| odds.draw_base(dice).unwrap().0);
    assert_eq!(types, ItemType::ORDINARY.iter().map(|item_type| (*item_type, (1, 13))).collect());

    let bases = chances(|dice| odds.draw_base(dice).unwrap().1);
    assert_eq!(
        bases,
        odds.base_chances().map(|(id, chances, out_of)| (id, fraction(chances, out_of))).collect()
    );
    assert_eq!(bases[&id("espada-ferro")], fraction(10_u32, 13 * 56_u32));
}

#[test]
fn the_first_draw_names_the_type_in_the_published_order() {
    let odds = ForgeOdds::at(Quality::Uncommon, &starter().rules);
    let named = |drawn| {
        odds.draw_base(&mut EveryDraw { path: vec![(drawn, 13)], taken: 0 }).unwrap().0.to_string()
    };
    let order = "mainHand offHand helmet armor gloves boots necklace earrings ring bracelet pants cape wing";
    assert_eq!((0..13).map(named).collect::<Vec<_>>().join(" "), order);
}

#[test]
fn an_affix_comes_up_by_weight_with_every_value_equally_likely() {
    let odds = ForgeOdds::at(Quality::Uncommon, &starter().rules);
    let rolled = chances(|dice| {
        let affix = odds.draw_affixes(dice).unwrap().remove(0);
        (affix.id, affix.value)
    });
    let total: u32 = odds.affixes.iter().map(|affix| affix.weight).sum();
    let stated = odds.affixes.iter().flat_map(|affix| {
        let chance = fraction(affix.weight, total * (affix.max - affix.min + 1));
        (affix.min..=affix.max).map(move |value| ((affix.id.clone(), value), chance))
    });
    assert_eq!(rolled, stated.collect());
}

#[test]
fn a_second_affix_is_drawn_from_those_that_are_left() {
    let affix = |id: &str, weight| AffixOdds { id: id.to_owned(), weight, min: 1, max: 1 };
    let odds = ForgeOdds {
        bases: BTreeMap::new(),
        affix_count: 2,
        affixes: vec![affix("a", 1), affix("b", 2), affix("c", 3)],
    };
    let pairs = chances(|dice| {
        odds.draw_affixes(dice).unwrap().into_iter().map(|affix| affix.id).collect::<String>()
    });
    let expected = [
        ("ab", (1, 15)),
        ("ac", (1, 10)),
        ("ba", (1, 12)),
        ("bc", (1, 4)),
        ("ca", (1, 6)),
        ("cb", (1, 3)),
    ];
    assert_eq!(pairs, expected.map(|(pair, chance)| (pair.to_owned(), chance)).into());
}
