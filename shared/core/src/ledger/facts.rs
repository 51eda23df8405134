use minicbor::{Decode, Encode};
use strum::IntoStaticStr;

use crate::{
    cash_out::CashOutStatus,
    content::Publication,
    crafting::{alchemy::AlchemyYield, fusion::FusionFacts, synthesis::SynthesisFacts},
    gate::Gate,
    idle::{
        hunt::{CampChange, HuntFacts},
        loot::OpeningFacts,
    },
    ids::{CashOutId, CopyId, ListingId, OrderId, PoolId, Sha256Hash},
    market::{
        buy_order::{BuyOrder, Fill},
        listing::Listing,
        order::{OrderMoney, OrderStatus},
        rental::Rental,
    },
    money::Cents,
    player::Role,
    roll::ClientSeed,
    slot::play::SpinFacts,
    stash::{Claims, Moves},
    switches::Switches,
    upgrade::UpgradeFacts,
};

/// What an entry's action was, with all that its reply and its proof are rendered from.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, IntoStaticStr)]
#[cbor(flat)]
#[strum(serialize_all = "camelCase")]
pub enum Facts {
    #[n(0)]
    Registration {
        #[n(0)]
        seed_hash: Sha256Hash,
    },
    #[n(1)]
    PasswordChange,
    #[n(2)]
    SeedRenewal {
        #[n(0)]
        seed_hash: Sha256Hash,
    },
    #[n(3)]
    ClientSeedChange {
        #[n(0)]
        client_seed: ClientSeed,
        #[n(1)]
        seed_hash: Sha256Hash,
    },
    #[n(4)]
    LimitsChange(#[n(0)] Gate),
    #[n(5)]
    Pause(#[n(0)] Gate),
    #[n(6)]
    SelfExclusion(#[n(0)] Gate),
    #[n(7)]
    AgeConfirmation(#[n(0)] Gate),
    #[n(8)]
    Ban(#[n(0)] Gate),
    #[n(9)]
    Grant {
        #[n(0)]
        premium_days: u32,
        #[n(1)]
        merchant_pass_days: u32,
    },
    #[n(10)]
    Publication(#[n(0)] Publication),
    #[n(11)]
    SwitchChange(#[n(0)] Switches),
    #[n(12)]
    Upgrade(#[n(0)] UpgradeFacts),
    #[n(13)]
    Fusion(#[n(0)] FusionFacts),
    #[n(14)]
    Synthesis(#[n(0)] SynthesisFacts),
    #[n(15)]
    Alchemy(#[n(0)] AlchemyYield),
    #[n(16)]
    GemAddition,
    #[n(17)]
    GemRemoval,
    #[n(18)]
    PromotionPurchase,
    #[n(19)]
    LockChange {
        #[n(0)]
        copies: Vec<CopyId>,
        #[n(1)]
        locked: bool,
    },
    #[n(20)]
    TabPurchase {
        #[n(0)]
        tab: u8,
    },
    #[n(21)]
    Move(#[n(0)] Moves),
    #[n(22)]
    Claim(#[n(0)] Claims),
    /// The listing as the action left it.
    #[n(23)]
    Listing(#[n(0)] Listing),
    #[n(24)]
    Order {
        #[n(0)]
        id: OrderId,
        #[n(1)]
        listing: Option<ListingId>,
        #[n(2)]
        status: OrderStatus,
        #[n(3)]
        money: OrderMoney,
    },
    #[n(25)]
    LinkAttempt,
    #[n(26)]
    LinkConsent,
    #[n(27)]
    Link,
    #[n(28)]
    Unlink,
    #[n(29)]
    LinkRevocation,
    #[n(30)]
    ShopNaming,
    #[n(31)]
    Message,
    #[n(32)]
    BlockChange,
    #[n(33)]
    InboxReading,
    #[n(34)]
    Broadcast,
    /// Staff had dead letters or old events handled again.
    #[n(35)]
    Requeue {
        #[n(0)]
        messages: u64,
    },
    #[n(36)]
    Spin(#[n(0)] SpinFacts),
    #[n(37)]
    PoolChange(#[n(0)] PoolId),
    #[n(38)]
    CashOut {
        #[n(0)]
        id: CashOutId,
        #[n(1)]
        amount: Cents,
        #[n(2)]
        status: CashOutStatus,
    },
    #[n(39)]
    HuntStart(#[n(0)] HuntFacts),
    #[n(40)]
    HuntStop(#[n(0)] HuntFacts),
    #[n(41)]
    HuntClaim(#[n(0)] HuntFacts),
    #[n(42)]
    CampChange(#[n(0)] CampChange),
    #[n(43)]
    BoxOpening(#[n(0)] OpeningFacts),
    #[n(44)]
    AdStart,
    #[n(45)]
    AdReward,
    /// The buy order as the action left it.
    #[n(46)]
    BuyOrder(#[n(0)] BuyOrder, #[n(1)] Option<Fill>),
    /// The rental as the action left it.
    #[n(47)]
    Rental(#[n(0)] Rental),
    #[n(48)]
    PushChange,
    #[n(49)]
    EmailConfirmation,
    #[n(50)]
    SecondFactorChange,
    #[n(51)]
    Erasure,
    #[n(52)]
    RoleChange(#[n(0)] Role),
    /// A grant that waits for a second person.
    #[n(53)]
    GrantRequest,
    #[n(54)]
    GrantRejection,
    #[n(55)]
    Invitations {
        #[n(0)]
        count: u32,
    },
    /// The opening entry of a player who came from another system.
    #[n(56)]
    Import {
        #[n(0)]
        seed_hash: Sha256Hash,
    },
    #[n(57)]
    ImportBatch {
        #[n(0)]
        players: usize,
    },
    /// A ruling on an order that waits for a second person.
    #[n(58)]
    RulingRequest(#[n(0)] OrderId),
    /// A publication that waits for a second person.
    #[n(59)]
    PublicationRequest(#[n(0)] Publication),
    /// Of a ruling or a publication.
    #[n(60)]
    RequestRejection,
    /// A buyer asked again for what this open order is for.
    #[n(61)]
    OrderRepeat(#[n(0)] OrderId),
    /// A buyer ended the hold of their order.
    #[n(62)]
    OrderWithdrawal(#[n(0)] OrderId),
    #[n(63)]
    GuardianConsent(#[n(0)] Gate),
    #[n(64)]
    AbuseReport,
    #[n(65)]
    AbuseReportClosing,
    /// A client closed an idempotency key that had done nothing.
    #[n(66)]
    IntentWithdrawal,
}

impl Facts {
    /// The name that ledgers and the staff log show. Clients know it, so a variant is never renamed.
    pub fn kind(&self) -> &'static str {
        self.into()
    }

    /// Whether the action only asked for a second person.
    pub fn is_a_request(&self) -> bool {
        matches!(self, Self::GrantRequest | Self::RulingRequest(_) | Self::PublicationRequest(_))
    }

    /// The order that the action concerned.
    pub fn order(&self) -> Option<OrderId> {
        match self {
            Self::Order { id, .. }
            | Self::RulingRequest(id)
            | Self::OrderRepeat(id)
            | Self::OrderWithdrawal(id) => Some(*id),
            _ => None,
        }
    }

    /// The gate as the action left it, for the actions that change it.
    pub fn gate(&self) -> Option<&Gate> {
        match self {
            Self::LimitsChange(gate)
            | Self::Pause(gate)
            | Self::SelfExclusion(gate)
            | Self::AgeConfirmation(gate)
            | Self::GuardianConsent(gate)
            | Self::Ban(gate) => Some(gate),
            _ => None,
        }
    }
}
