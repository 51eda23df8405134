//! Making and checking the proof of any mechanic's roll.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Game;
use crate::{
    content::Rules,
    ids::Sha256Hash,
    ledger::Entry,
    need::Stop,
    proof::{FORMAT, Fairness, Findings, Proof, checksum},
    row::Rows,
    text::quoted,
};

impl Game {
    /// `None` for an entry without a roll. `rules` are those of the entry's content version.
    pub fn prove(&self, entry: &Entry, rules: &Rules, rows: &Rows) -> Result<Option<Proof>, Stop> {
        let Some(fairness) = Fairness::of(entry) else { return Ok(None) };
        let Some(outcome) = self.mechanic_of(&entry.facts)?.prove(entry, rules, rows)? else {
            return Ok(None);
        };
        let mut proof = Proof {
            format: FORMAT,
            fairness,
            created_at: entry.at,
            content_version: entry.content_version,
            outcome,
            checksum: Sha256Hash([0; 32]),
            is_valid: false,
        };
        proof.checksum = checksum(json!(proof));
        proof.is_valid = self.recompute(&proof).1.0.is_empty();
        Ok(Some(proof))
    }

    /// What happened, in words, and all that the proof states otherwise than its seeds give.
    pub(crate) fn recompute(&self, proof: &Proof) -> (String, Findings) {
        let mut findings = Findings::default();
        let Fairness { server_seed, server_seed_hash, .. } = &proof.fairness;
        findings.compare("serverSeedHash", server_seed_hash, &server_seed.hash());
        let name = proof.outcome.kind();
        let problem = match self.all(|declared| declared.proofs).find(|kind| kind.name == name) {
            Some(kind) => match (kind.check)(proof, &mut findings) {
                Ok(story) => return (story, findings),
                Err(error) => format!("not a proof: {error}"),
            },
            None => format!("not a proof: this game has no roll of the kind {}", quoted(name)),
        };
        (String::new(), Findings(vec![problem]))
    }

    /// Checks a saved proof, and says what happened in it. The error lists why it fails.
    pub fn verify(&self, document: &Value) -> Result<(Proof, String), Vec<String>> {
        if document["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
            return Err(vec!["format: this proof needs a newer forja".to_owned()]);
        }
        let proof =
            Proof::deserialize(document).map_err(|error| vec![format!("not a proof: {error}")])?;
        let (story, mut findings) = self.recompute(&proof);
        findings.compare("checksum", &proof.checksum, &checksum(document.clone()));
        if findings.0.is_empty() {
            findings.compare("isValid", &proof.is_valid, &true);
        }
        if findings.0.is_empty() { Ok((proof, story)) } else { Err(findings.0) }
    }
}
