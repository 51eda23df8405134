//! A game is a list of mechanics. The kernel finds what it needs of one through here.

mod clashes;
mod kernel;
mod loading;
mod proofs;

use std::any::Any;

use serde_json::{Value, json};

use crate::{
    content::{ContentFile, Offered, Rules},
    game::kernel::Kernel,
    ids::EntryId,
    ledger::{AnyKind, Facts, Heading, Kind},
    mechanic::{Declaration, Mechanic, OpenDealings},
    need::Stop,
    notice::{Notice, NoticeKind, Subject},
    parts::{Extended, Field},
    player::Player,
    refusal::{Code, Refusal},
    switches::{Feature, Switches},
};

pub struct Game {
    mechanics: &'static [&'static dyn Mechanic],
    /// The game that this one adds to.
    base: Option<&'static Game>,
    starter_toml: &'static str,
}

impl Game {
    /// `starter_toml` is the content that a new table begins with.
    pub const fn new(
        mechanics: &'static [&'static dyn Mechanic],
        starter_toml: &'static str,
    ) -> Self {
        Self { mechanics, base: None, starter_toml }
    }

    /// This game and more.
    pub const fn with(&'static self, mechanics: &'static [&'static dyn Mechanic]) -> Self {
        Self { mechanics, base: Some(self), starter_toml: self.starter_toml }
    }

    pub fn mechanics(&self) -> Vec<&'static dyn Mechanic> {
        let mut mechanics =
            self.base.map_or_else(|| vec![&Kernel as &dyn Mechanic], Self::mechanics);
        mechanics.extend(self.mechanics);
        mechanics
    }

    /// One part of every mechanic's declaration.
    pub fn all<T>(
        &self,
        part: fn(&Declaration) -> &'static [T],
    ) -> impl Iterator<Item = &'static T> + use<T> {
        self.mechanics().into_iter().flat_map(move |mechanic| part(mechanic.declaration()))
    }

    fn find_kind(&self, facts: &Facts) -> Option<(&'static dyn Mechanic, &'static dyn AnyKind)> {
        self.mechanics().into_iter().find_map(|mechanic| {
            let mut kinds = mechanic.declaration().kinds.iter();
            Some((mechanic, *kinds.find(|kind| kind.heading().number == facts.number())?))
        })
    }

    pub fn kind_of(&self, facts: &Facts) -> Heading {
        self.kind_numbered(facts.number())
    }

    pub fn kind_numbered(&self, number: u32) -> Heading {
        let mut headings = self.all(|declared| declared.kinds).map(|kind| kind.heading());
        headings
            .find(|kind| kind.number == number)
            .unwrap_or(Kind::bare(number, "unknown").heading())
    }

    /// Fails unless a mechanic of this game can read the facts, so that none is misread as nothing.
    pub fn mechanic_of(&self, facts: &Facts) -> Result<&'static dyn Mechanic, Stop> {
        let readable = self.find_kind(facts).filter(|(_, kind)| kind.read_any(facts).is_some());
        Ok(readable.ok_or_else(|| unreadable(facts))?.0)
    }

    /// What facts record, for a caller whose rule returns `Facts<T>`. Any facts are `()`.
    pub fn read<T: 'static>(&self, facts: &Facts) -> Result<T, Stop> {
        let recorded = self.find_kind(facts).and_then(|(_, kind)| kind.read_any(facts));
        let mut readings = recorded.into_iter().chain([Box::new(()) as Box<dyn Any>]);
        readings
            .find_map(|reading| Some(*reading.downcast().ok()?))
            .ok_or_else(|| unreadable(facts))
    }

    /// Rules as they were published, with every mechanic's section.
    pub fn read_stored_rules(&self, json: &str) -> Result<Rules, Refusal> {
        Rules::from_stored(json, self.offered())
    }

    /// Has every mechanic read its section of `rules`.
    pub fn open(&self, rules: Rules) -> Result<Rules, Refusal> {
        rules.read_by(self.offered())
    }

    fn offered(&self) -> Vec<Offered> {
        let declared = self.mechanics().into_iter().map(|mechanic| mechanic.declaration());
        declared
            .map(|declared| Offered {
                name: declared.name,
                needs: declared.needs,
                sections: declared.content,
            })
            .collect()
    }

    pub fn mechanics_used_by(&self, rules: &Rules) -> Vec<&'static dyn Mechanic> {
        let mut mechanics = self.mechanics();
        mechanics.retain(|mechanic| rules.uses(mechanic.declaration().name));
        mechanics
    }

    pub fn read_content(&self, toml: &str) -> Result<ContentFile, Refusal> {
        let file: ContentFile = toml::from_str(toml)
            .map_err(|error| Code::InvalidContent.because(error.to_string()))?;
        let rules = self
            .open(file.rules)
            .map_err(|refusal| Code::InvalidContent.because(refusal.detail))?;
        Ok(ContentFile { rules, ..file })
    }

    pub fn starter_content(&self) -> Result<ContentFile, Refusal> {
        self.read_content(self.starter_toml)
    }

    /// Strict ones are a stack's on AWS. Otherwise everything is on, and nothing is asked for.
    pub fn first_switches(&self, is_strict: bool) -> Switches {
        self.mechanics().iter().fold(Switches::default(), |switches, mechanic| {
            mechanic.first_switches(switches, is_strict)
        })
    }

    pub fn paused(&self, switches: Switches) -> Vec<Feature> {
        let mut paused = Vec::from_iter(
            self.all(|declared| declared.features)
                .copied()
                .filter(|feature| switches.is_paused(*feature)),
        );
        paused.sort_by_key(|feature| feature.0);
        paused
    }

    pub fn notice_kind(&self, notice: &Notice) -> NoticeKind {
        let known = self.all(|declared| declared.notices).find(|kind| kind.number == notice.kind);
        known.copied().unwrap_or(NoticeKind::new(notice.kind, "unknown", |_| String::new()))
    }

    /// A notice as clients get it.
    pub fn show_notice(&self, notice: &Extended<Notice>) -> Value {
        let mut shown = json!(notice.own);
        shown["kind"] = self.notice_kind(notice).name.into();
        for Subject(number, name) in self.all(|declared| declared.notice_subjects) {
            shown[name] = json!(notice.get(Field::<_, Option<EntryId>>::at(*number)));
        }
        shown
    }

    pub(crate) fn open_dealings(&self, player: &Player, count: fn(OpenDealings) -> u32) -> u32 {
        let each =
            self.mechanics().into_iter().map(|mechanic| count(mechanic.open_dealings(player)));
        player.standing.open_disputes + each.sum::<u32>()
    }
}

fn unreadable(facts: &Facts) -> Stop {
    Stop::Broken(format!(
        "no mechanic of this game can read these facts of kind {}",
        facts.number()
    ))
}
