//! The text of an entry's receipt, and of a commitment to a seed. `docs/log.md` gives both formats.
//!
//! The log holds the hash of each receipt, so not a character of what is written for an existing entry
//! may ever change. That is why a kind is named by its number, which needs no mechanic.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::{
    ids::{EntryId, PlayerId, Sha256Hash, from_hex},
    ledger::{Account, Asset, Entry, Movement},
    player::Player,
    roll::{ClientSeed, RollRecord, ServerSeed},
    time::Timestamp,
};

const RECEIPT: &str = "forja receipt v1";
const COMMITMENT: &str = "forja commitment v1";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// So that nobody's text can end a word or a line.
fn word(text: &impl ToString) -> String {
    utf8_percent_encode(&text.to_string(), ESCAPED).to_string()
}

fn account_word(account: Account) -> &'static str {
    match account {
        Account::Player => "player",
        Account::Mint => "mint",
        Account::Sink => "sink",
        Account::Bench => "bench",
        Account::Escrow => "escrow",
    }
}

fn move_line(Movement { from, to, asset, .. }: &Movement) -> String {
    let goods = match asset {
        Asset::Currency(currency, amount) => format!("currency {} {amount}", word(currency)),
        Asset::Stack(item, quantity) => format!("stack {} {quantity}", word(item)),
        Asset::Copy(copy) => {
            let quality = copy.quality().rank() * 10 + usize::from(copy.quality_index.sub_level());
            format!("copy {} {} {quality}", word(&copy.item_id), copy.id)
        }
        Asset::Character(character) => format!("character {}", character.id()),
    };
    format!("move {} {} {goods}\n", account_word(*from), account_word(*to))
}

fn roll_line(roll: &RollRecord) -> String {
    let (server_seed, client_seed) =
        (hex::encode(roll.server_seed.0), word(&roll.client_seed.as_str()));
    format!("roll {server_seed} {client_seed} {} {}\n", roll.nonce, roll.next_server_seed_hash)
}

/// `body` is the salted hash of the entry as it is stored, which covers all that the text leaves out.
pub fn receipt_text(entry: &Entry, body: Sha256Hash) -> String {
    let Entry { id, player, sequence, at, content_version, .. } = entry;
    let moves = String::from_iter(entry.movements.iter().map(move_line));
    let (kind, roll) = (entry.facts.number(), String::from_iter(entry.roll.iter().map(roll_line)));
    format!(
        "{RECEIPT}\nentry {id}\nplayer {player}\nsequence {sequence}\ntime {at}\nkind {kind}\n\
         content {content_version}\n{moves}{roll}body {body}\n"
    )
}

/// The lines of a text that begins with a known title.
struct Lines<'a>(&'a str);

impl<'a> Lines<'a> {
    fn under(title: &str, text: &'a str) -> Option<Self> {
        text.strip_prefix(title)?.strip_prefix('\n').map(Self)
    }

    fn all(&self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(' '))
    }

    fn one<T: std::str::FromStr>(&self, name: &'a str) -> Option<T> {
        self.all(name).next()?.parse().ok()
    }
}

/// What a receipt says.
pub struct Receipt {
    pub entry: EntryId,
    pub player: PlayerId,
    pub sequence: u64,
    pub at: Timestamp,
    pub kind: u32,
    pub content_version: Sha256Hash,
    /// As they are written.
    pub moves: Vec<String>,
    pub roll: Option<ReceiptRoll>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct ReceiptRoll {
    pub server_seed: ServerSeed,
    pub client_seed: ClientSeed,
    pub nonce: u64,
    pub next_server_seed_hash: Sha256Hash,
}

impl ReceiptRoll {
    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        Some(Self {
            server_seed: ServerSeed(from_hex(words.next()?, "a seed").ok()?),
            client_seed: percent_decode_str(words.next()?)
                .decode_utf8()
                .ok()?
                .into_owned()
                .try_into()
                .ok()?,
            nonce: words.next()?.parse().ok()?,
            next_server_seed_hash: words.next()?.parse().ok()?,
        })
    }
}

impl Receipt {
    pub fn read(text: &str) -> Option<Self> {
        let lines = Lines::under(RECEIPT, text)?;
        Some(Self {
            entry: lines.one("entry")?,
            player: lines.one("player")?,
            sequence: lines.one("sequence")?,
            at: lines.one::<jiff::Timestamp>("time")?.into(),
            kind: lines.one("kind")?,
            content_version: lines.one("content")?,
            moves: lines.all("move").map(str::to_owned).collect(),
            roll: match lines.all("roll").next() {
                Some(line) => Some(ReceiptRoll::read(line)?),
                None => None,
            },
        })
    }
}

/// The server's promise of the seed for a player's next roll.
pub struct Commitment {
    pub player: PlayerId,
    /// Of the player's latest entry.
    pub sequence: u64,
    pub nonce: u64,
    pub seed_hash: Sha256Hash,
}

impl Commitment {
    pub fn to(player: &Player) -> Self {
        let (nonce, seed_hash) = (player.seeds.nonce, player.seeds.unused.hash);
        Self { player: player.id, sequence: player.sequence, nonce, seed_hash }
    }

    pub fn text(&self) -> String {
        let Self { player, sequence, nonce, seed_hash } = self;
        format!(
            "{COMMITMENT}\nplayer {player}\nsequence {sequence}\nnonce {nonce}\nseed-hash {seed_hash}\n"
        )
    }

    pub fn read(text: &str) -> Option<Self> {
        let lines = Lines::under(COMMITMENT, text)?;
        Some(Self {
            player: lines.one("player")?,
            sequence: lines.one("sequence")?,
            nonce: lines.one("nonce")?,
            seed_hash: lines.one("seed-hash")?,
        })
    }
}
