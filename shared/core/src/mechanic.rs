//! What a mechanic tells the kernel. `docs/adding-a-mechanic.md` walks through one.

use crate::{
    booking::{Booking, Line},
    content::{Rules, SectionKind},
    draft::Draft,
    figures::{Figure, Figures},
    holdings::Holdings,
    key::{Key, List, Position},
    ledger::{AnyKind, Asset, Entry, Facts},
    need::Stop,
    notice::{NoticeKind, Subject},
    own_row::OwnRowKind,
    parts::Board,
    player::Player,
    proof::{Outcome, ProofKind},
    refusal::Code,
    row::{RowKind, Rows},
    switches::{Feature, Flag, Switch, Switches},
    time::Timestamp,
    warning::WarningKind,
};

/// One part of a game. Each method that takes an entry or its facts is called only for the kinds that
/// the mechanic declares.
pub trait Mechanic: Sync {
    fn declaration(&self) -> &'static Declaration;

    /// What stops players from doing this.
    fn switch(&self, facts: &Facts) -> Switch;

    /// The odds and the result of an entry of a rolled kind. `rules` are those that it was decided on.
    /// A proof that asks for `rows` is left out of the audit, so check it in [`Self::audit_rows`].
    fn prove(&self, entry: &Entry, rules: &Rules, rows: &Rows) -> Result<Option<Outcome>, Stop>;

    /// Whether the entry moved just what its facts say.
    fn audit(&self, entry: &Entry, rules: &Rules) -> bool;

    /// What the entry adds to the monthly report.
    fn report(&self, entry: &Entry) -> Booking;

    /// What the entry adds to the dashboard.
    fn count(&self, entry: &Entry) -> Figures {
        Figures::of_movements(entry)
    }

    /// The lists that the entry is in, besides its player's ledger.
    fn positions(&self, _entry: &Entry) -> Vec<Position> {
        Vec::new()
    }

    /// The row whose escrow the entry concerns. The audit holds that row to the entry's movements.
    fn escrow_row(&self, _entry: &Entry) -> Option<Key> {
        None
    }

    /// The row that holds some of the goods, for an entry that concerns the escrow of several.
    fn escrow_row_for(&self, entry: &Entry, _goods: &Asset) -> Option<Key> {
        self.escrow_row(entry)
    }

    /// What is wrong with one player's rows, given all their entries in order.
    fn audit_player(&self, _holdings: &Holdings, _entries: &[Entry]) -> Vec<String> {
        Vec::new()
    }

    /// What is wrong with the rows that players share, and with which. It gets each player's entries
    /// in order, of every mechanic.
    fn audit_rows(&self, _rows: &Rows, _entries: &[&Entry]) -> Vec<(Key, String)> {
        Vec::new()
    }

    /// Gives a new account what it begins with.
    fn welcome(&self, _draft: &mut Draft<'_>) -> Result<(), Stop> {
        Ok(())
    }

    /// Follows up any rule, of any mechanic, that has run on a player who was as `before`.
    fn after_rule(&self, _before: &Player, _draft: &mut Draft<'_>) {}

    fn open_dealings(&self, _player: &Player) -> OpenDealings {
        OpenDealings::default()
    }

    /// The switches that a new table begins with. Flags are on only where it is not `is_strict`.
    fn first_switches(&self, switches: Switches, is_strict: bool) -> Switches {
        self.declaration()
            .flags
            .iter()
            .fold(switches, |switches, flag| switches.with(*flag, !is_strict))
    }

    /// Whatever else a new table begins with.
    fn open_table(&self, _now: Timestamp, _board: &mut Board, _rows: &mut Rows) {}

    /// Called as a publication takes the place of `replaced`.
    fn publishing(&self, _replaced: &Rules, _board: &mut Board) {}
}

/// How many of a player's dealings are unfinished.
#[derive(Clone, Copy, Debug, Default)]
pub struct OpenDealings {
    /// Those that need their personal data, so that they cannot be erased yet.
    pub with_personal_data: u32,
    /// Those that a member of staff could never finish, so that they cannot become one yet.
    pub closed_to_staff: u32,
}

/// All that a mechanic has a name or a number for. Begin from [`Declaration::EMPTY`].
pub struct Declaration {
    /// What `rules.mechanics` calls it. One without a name cannot be left out.
    pub name: &'static str,
    /// The names of the mechanics that it cannot do without.
    pub needs: &'static [&'static str],
    pub kinds: &'static [&'static dyn AnyKind],
    pub rows: &'static [RowKind],
    pub own_rows: &'static [OwnRowKind],
    /// The lists, one for each player, through which an erasure finds rows that have no trace.
    pub personal_lists: &'static [List],
    pub content: &'static [SectionKind],
    pub warnings: &'static [WarningKind],
    pub refusals: &'static [Code],
    pub features: &'static [Feature],
    pub flags: &'static [Flag],
    /// Flags that staff see beside the others, and cannot set.
    pub indicators: &'static [Flag],
    pub proofs: &'static [ProofKind],
    /// They are in every report.
    pub report_lines: &'static [Line],
    /// They are in a report only when they are not zero.
    pub rare_report_lines: &'static [Line],
    pub figures: &'static [Figure],
    pub notices: &'static [NoticeKind],
    pub notice_subjects: &'static [Subject],
}

impl Declaration {
    pub const EMPTY: Self = Self {
        name: "",
        needs: &[],
        kinds: &[],
        rows: &[],
        own_rows: &[],
        personal_lists: &[],
        content: &[],
        warnings: &[],
        refusals: &[],
        features: &[],
        flags: &[],
        indicators: &[],
        proofs: &[],
        report_lines: &[],
        rare_report_lines: &[],
        figures: &[],
        notices: &[],
        notice_subjects: &[],
    };
}
