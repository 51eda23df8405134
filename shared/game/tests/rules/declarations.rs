//! What the kernel makes of a mechanic that it has never heard of.

use forja_core::{
    booking::Booking,
    content::{Content, Edition, Problems, Raises, Rules, Section, SectionKind},
    game::Game,
    kinds::BLOCK_CHANGE,
    ledger::{Entry, Facts, Kind},
    mechanic::{Declaration, Mechanic},
    need::Stop,
    parts::{Field, Opaque},
    player::Player,
    proof::Outcome,
    roll::SeedChoice,
    row::Rows,
    switches::{Flag, Switch},
};
use forja_game::GAME;
use forja_tabletop::{Table, content_of, starter};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
struct Fishing {
    bait: Option<u32>,
}

impl Section for Fishing {
    fn check(&self, _: &Edition, found: &mut Problems) {
        found.within("bait", self.bait.unwrap_or(1), 1..=9);
    }
}

struct Added(&'static Declaration);

impl Mechanic for Added {
    fn declaration(&self) -> &'static Declaration {
        self.0
    }

    fn switch(&self, _: &Facts) -> Switch {
        Switch::Maintenance
    }

    fn prove(&self, _: &Entry, _: &Rules, _: &Rows) -> Result<Option<Outcome>, Stop> {
        Ok(None)
    }

    fn audit(&self, _: &Entry, _: &Rules) -> bool {
        true
    }

    fn report(&self, entry: &Entry) -> Booking {
        Booking::of_no_money(entry)
    }
}

#[test]
fn a_number_or_a_name_that_is_taken_is_a_clash() {
    const CLASHING: Declaration = Declaration {
        kinds: &[&Kind::bare(12, "cast"), &Kind::bare(1000, "spin")],
        flags: &[Flag(7, "fishing", "")],
        ..Declaration::EMPTY
    };
    static WITH_IT: Game = GAME.with(&[&Added(&CLASHING)]);
    assert_eq!(GAME.clashes(), [""; 0]);
    assert_eq!(
        WITH_IT.clashes(),
        ["kind 12", "kind spin", "flag 7"].map(|what| format!("the {what} is declared twice"))
    );
}

#[test]
fn a_new_section_changes_no_content_until_it_is_filled_and_is_then_validated() {
    const FISHING: Declaration =
        Declaration { content: &[SectionKind::of::<Fishing>()], ..Declaration::EMPTY };
    static WITH_IT: Game = GAME.with(&[&Added(&FISHING)]);
    let before = Edition::first(WITH_IT.starter_content().unwrap()).unwrap();
    assert_eq!(json!(before.rules), json!(starter().rules));

    let with_bait = |bait| {
        let mut after = before.clone();
        after.rules.change(|fishing: &mut Fishing| fishing.bait = Some(bait));
        after
    };
    assert_eq!(with_bait(3).review(&before).unwrap().changes, ["+ bait: 3"]);
    assert_eq!(with_bait(10).review(&before).unwrap_err().detail, "bait: must be from 1 to 9");
    assert!(Raises::between(&before, &before, &with_bait(3)).first.is_some());
    assert_eq!(GAME.open(with_bait(3).rules).unwrap_err().detail, "rules.bait: unknown field");

    // A program that lacks the mechanic may read such content, but not edit the section away.
    let stored = json!(with_bait(3).rules);
    let rules = GAME.read_stored_rules(&stored.to_string()).unwrap();
    assert_eq!(json!(rules), stored);
    let content = Content { rules: rules.into(), ..content_of(&starter()) };
    assert!(
        matches!(Edition::of(&content), Err(Stop::Refused(refusal)) if refusal.detail == "rules.bait: unknown field")
    );
}

#[test]
fn a_rule_cannot_commit_what_its_game_was_not_told_of() {
    let mut table = Table::new();
    let of_no_kind = table.attempt(|_| Ok(Kind::bare(1000, "cast").alone()));
    let rolled_in_secret =
        table.attempt(|draft| draft.roll(&SeedChoice::default()).map(|_| BLOCK_CHANGE.alone()));
    assert!(matches!((of_no_kind, rolled_in_secret), (Err(Stop::Broken(_)), Err(Stop::Broken(_)))));
}

#[test]
fn a_field_past_those_that_the_kernel_leaves_out_is_stored_and_read_back() {
    let mut player = Table::new().holdings.player;
    player.set(Field::at(63), 7_u32);
    player.standing.set(Field::at(63), 7_u32);
    assert_eq!(Opaque::of(&player).read::<Player>().unwrap(), player);
}
