//! Two mechanics that share a number or a name would misread each other's data.

use std::{collections::BTreeSet, fmt::Display};

use super::Game;

impl Game {
    /// All that is declared twice, or under a number that cannot be stored.
    pub fn clashes(&self) -> Vec<String> {
        let mut claims = Vec::new();
        let mut claim = |what: &str, names: &[&dyn Display]| {
            claims.extend(names.iter().map(|name| format!("{what} {name}")))
        };
        for declared in self.mechanics().iter().map(|mechanic| mechanic.declaration()) {
            declared
                .kinds
                .iter()
                .map(|kind| kind.heading())
                .for_each(|kind| claim("kind", &[&kind.number, &kind.name]));
            declared
                .features
                .iter()
                .for_each(|feature| claim("feature", &[&(feature.0 % 64), &feature.1]));
            declared
                .flags
                .iter()
                .chain(declared.indicators)
                .for_each(|flag| claim("flag", &[&(flag.0 % 64), &flag.1]));
            declared.figures.iter().for_each(|figure| claim("figure", &[&figure.0, &figure.1]));
            declared.notices.iter().for_each(|kind| claim("notice", &[&kind.number, &kind.name]));
            declared
                .notice_subjects
                .iter()
                .for_each(|subject| claim("subject", &[&subject.0, &subject.1]));
            declared
                .report_lines
                .iter()
                .chain(declared.rare_report_lines)
                .for_each(|line| claim("line", &[&line.1]));
            declared.proofs.iter().for_each(|kind| claim("proof", &[&kind.name]));
            declared.refusals.iter().for_each(|code| claim("refusal", &[&code.as_str()]));
            declared.rows.iter().for_each(|kind| claim("family", &[&kind.family.0]));
            declared.own_rows.iter().for_each(|kind| claim("own row", &[&kind.stem]));
        }
        // The rest of the switches are stored under these.
        claim("flag", &[&7, &8]);
        let mut seen = BTreeSet::new();
        claims.retain(|claim| !seen.insert(claim.clone()));
        claims.iter().map(|claim| format!("the {claim} is declared twice")).collect()
    }
}
