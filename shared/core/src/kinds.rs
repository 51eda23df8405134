//! The kinds of entry that the kernel's own rules write.

use crate::{
    content::Publication,
    gate::Gate,
    ids::{ServiceKeyId, Sha256Hash},
    ledger::Kind,
    money::Wallet,
    player::Role,
    roll::ClientSeed,
    switches::Switches,
};

// Each of these three records the hash of the player's unused seed.
pub const REGISTRATION: Kind<Sha256Hash> = Kind::new(0, "registration");
pub const SEED_RENEWAL: Kind<Sha256Hash> = Kind::new(2, "seedRenewal");
/// The opening entry of a player who came from another system.
pub const IMPORT: Kind<Sha256Hash> = Kind::new(56, "import");
pub const PASSWORD_CHANGE: Kind = Kind::bare(1, "passwordChange");
pub const CLIENT_SEED_CHANGE: Kind<(ClientSeed, Sha256Hash)> =
    Kind::new(3, "clientSeedChange").spread();
pub const EMAIL_CONFIRMATION: Kind = Kind::bare(49, "emailConfirmation");
pub const SECOND_FACTOR_CHANGE: Kind = Kind::bare(50, "secondFactorChange");
pub const IDENTITY_LINK: Kind = Kind::bare(70, "identityLink");
pub const BIRTH_DATE_ENTRY: Kind = Kind::bare(71, "birthDateEntry");
pub const ERASURE: Kind = Kind::bare(51, "erasure");
/// A client closed an idempotency key that had done nothing.
pub const INTENT_WITHDRAWAL: Kind = Kind::bare(66, "intentWithdrawal");

pub const LIMITS_CHANGE: Kind<Gate> = Kind::new(4, "limitsChange");
pub const PAUSE: Kind<Gate> = Kind::new(5, "pause");
pub const SELF_EXCLUSION: Kind<Gate> = Kind::new(6, "selfExclusion");
pub const AGE_CONFIRMATION: Kind<Gate> = Kind::new(7, "ageConfirmation");
pub const BAN: Kind<Gate> = Kind::new(8, "ban");
pub const GUARDIAN_CONSENT: Kind<Gate> = Kind::new(63, "guardianConsent");
/// They record the gate as they left it.
pub const GATE_CHANGES: [Kind<Gate>; 6] =
    [LIMITS_CHANGE, PAUSE, SELF_EXCLUSION, AGE_CONFIRMATION, BAN, GUARDIAN_CONSENT];

/// It records the days of Premium, and of the Merchant Pass.
pub const GRANT: Kind<(u32, u32)> = Kind::new(9, "grant").spread();
/// It records the wallet as it left it.
pub const TRANSACTION: Kind<Wallet> = Kind::new(67, "transaction");
pub const KEY_CHANGE: Kind<ServiceKeyId> = Kind::new(69, "keyChange");
pub const PUBLICATION: Kind<Publication> = Kind::new(10, "publication");
pub const SWITCH_CHANGE: Kind<Switches> = Kind::new(11, "switchChange");
pub const BROADCAST: Kind = Kind::bare(34, "broadcast");
/// Staff had so many dead letters or old events handled again.
pub const REQUEUE: Kind<u64> = Kind::new(35, "requeue");
pub const ROLE_CHANGE: Kind<Role> = Kind::new(52, "roleChange");
pub const INVITATIONS: Kind<u32> = Kind::new(55, "invitations");
pub const IMPORT_BATCH: Kind<usize> = Kind::new(57, "importBatch");
/// A request waits for a second person.
pub const GRANT_REQUEST: Kind = Kind::bare(53, "grantRequest");
pub const PUBLICATION_REQUEST: Kind<Publication> = Kind::new(59, "publicationRequest");
pub const TRANSACTION_REQUEST: Kind = Kind::bare(68, "transactionRequest");
pub const GRANT_REJECTION: Kind = Kind::bare(54, "grantRejection");
/// Of any request but a grant's.
pub const REQUEST_REJECTION: Kind = Kind::bare(60, "requestRejection");

pub const MESSAGE: Kind = Kind::bare(31, "message");
pub const BLOCK_CHANGE: Kind = Kind::bare(32, "blockChange");
pub const INBOX_READING: Kind = Kind::bare(33, "inboxReading");
pub const PUSH_CHANGE: Kind = Kind::bare(48, "pushChange");
pub const ABUSE_REPORT: Kind = Kind::bare(64, "abuseReport");
pub const ABUSE_REPORT_CLOSING: Kind = Kind::bare(65, "abuseReportClosing");
