//! A signed note: text, a blank line, and a line for each Ed25519 signature of that text.

use std::{fmt, str::FromStr};

use aws_lc_rs::signature::{ED25519, Ed25519KeyPair, KeyPair, UnparsedPublicKey};
use base64::prelude::*;
use sha2::{Digest, Sha256};

use crate::Invalid;

const ED25519_KIND: u8 = 1;
const SIGNATURE_MARK: &str = "\u{2014} ";
const MAX_SIGNATURES: usize = 100;

fn is_a_name(name: &str) -> bool {
    !name.is_empty() && !name.contains(|c: char| c == '+' || c.is_whitespace() || c.is_control())
}

/// A public key and its name, written as `name+id+key`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verifier {
    name: String,
    key: Vec<u8>,
}

impl Verifier {
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whatever each is called.
    pub fn is_the_key_of(&self, other: &Self) -> bool {
        self.key == other.key
    }

    fn id_under(&self, name: &str) -> [u8; 4] {
        let hash = Sha256::digest([name.as_bytes(), &[b'\n', ED25519_KIND], &self.key].concat());
        std::array::from_fn(|at| hash[at])
    }

    /// The text of a note that this key has signed. A signature does not cover the signer's name, so it
    /// counts under any: a key that a restored log has taken over still opens the old log's notes.
    pub fn open<'a>(&self, note: &'a str) -> Result<&'a str, Invalid> {
        let is_plain = !note.contains(|c: char| c.is_control() && c != '\n');
        let blank_line = note.rfind("\n\n").filter(|_| is_plain && note.ends_with('\n'));
        let (text, signatures) = note.split_at(blank_line.ok_or("it is not a signed note")? + 1);
        let mut lines = signatures.lines().skip(1).take(MAX_SIGNATURES);
        let signature = lines.find_map(|line| self.own_signature_in(line));
        UnparsedPublicKey::new(&ED25519, &self.key)
            .verify(text.as_bytes(), &signature.ok_or("it is not signed with this key")?)
            .map_err(|_| "its text is not what was signed")?;
        Ok(text)
    }

    fn own_signature_in(&self, line: &str) -> Option<Vec<u8>> {
        let (name, encoded) = line.strip_prefix(SIGNATURE_MARK)?.split_once(' ')?;
        let bytes = BASE64_STANDARD.decode(encoded).ok()?;
        Some(bytes.strip_prefix(&self.id_under(name))?.to_vec())
    }
}

impl fmt::Display for Verifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = BASE64_STANDARD.encode([&[ED25519_KIND], &self.key[..]].concat());
        write!(f, "{}+{}+{key}", self.name, hex::encode(self.id_under(&self.name)))
    }
}

impl FromStr for Verifier {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let read = |text: &str| {
            let (name, rest) = text.split_once('+')?;
            let bytes = BASE64_STANDARD.decode(rest.split_once('+')?.1).ok()?;
            let key = bytes.strip_prefix(&[ED25519_KIND]).filter(|key| key.len() == 32)?;
            let verifier = Self { name: name.to_owned(), key: key.to_vec() };
            (is_a_name(name) && verifier.to_string() == text).then_some(verifier)
        };
        read(text.trim()).ok_or_else(|| "not a verifier key, which reads name+id+key".into())
    }
}

pub struct Signer {
    verifier: Verifier,
    pair: Ed25519KeyPair,
}

impl Signer {
    pub fn new(name: &str, secret: &[u8; 32]) -> Result<Self, Invalid> {
        let pair = Ed25519KeyPair::from_seed_unchecked(secret).ok().filter(|_| is_a_name(name));
        let pair = pair.ok_or("a key's name is text with no space or plus sign")?;
        let verifier = Verifier { name: name.to_owned(), key: pair.public_key().as_ref().to_vec() };
        Ok(Self { verifier, pair })
    }

    pub fn verifier(&self) -> &Verifier {
        &self.verifier
    }

    /// `text` is whole lines, with no other control character.
    pub fn sign(&self, text: &str) -> String {
        let (name, signature) = (self.verifier.name(), self.pair.sign(text.as_bytes()));
        let bytes = [&self.verifier.id_under(name), signature.as_ref()].concat();
        format!("{text}\n{SIGNATURE_MARK}{name} {}\n", BASE64_STANDARD.encode(bytes))
    }
}
