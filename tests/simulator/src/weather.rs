//! Which faults strike, and how often. Each world draws its own rates, and leaves some faults out
//! altogether, so that a common one cannot hide what a rare one would find.

use std::{collections::BTreeMap, ops::Range, time::Duration};

use rand::seq::IndexedRandom;
use tokio::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Conflict,
    Throttling,
    LostCall,
    LostReply,
    /// The call times out, and is applied some seconds later.
    LateWrite,
    ExpiredRequestToken,
    UnprocessedBatch,
    StaleIndex,
    /// A loose read finds some rows as they were a while ago.
    StaleRows,
    TableOutage,
    /// A function stops between any two steps.
    Crash,
    ClockSkew,
    /// The player never gets the function's answer.
    LostAnswer,
    /// The same request arrives twice at once.
    DoubledRequest,
    /// The same request arrives again after it was answered.
    RepeatedRequest,
    QueueRefusal,
    RepeatedMessage,
    /// The stream never brings the indexer some records.
    LostRecords,
    LostWebhook,
    MercadoPagoError,
    MercadoPagoLostReply,
    MercadoPagoOutage,
}

/// How many of 10,000 chances each fault usually takes.
const USUAL_RATES: [(Fault, u32); 22] = [
    (Fault::Conflict, 200),
    (Fault::Throttling, 100),
    (Fault::LostCall, 100),
    (Fault::LostReply, 200),
    (Fault::LateWrite, 100),
    (Fault::ExpiredRequestToken, 3000),
    (Fault::UnprocessedBatch, 500),
    (Fault::StaleIndex, 1500),
    (Fault::StaleRows, 1500),
    (Fault::TableOutage, 8),
    (Fault::Crash, 400),
    (Fault::ClockSkew, 3000),
    (Fault::LostAnswer, 200),
    (Fault::DoubledRequest, 300),
    (Fault::RepeatedRequest, 300),
    (Fault::QueueRefusal, 500),
    (Fault::RepeatedMessage, 1000),
    (Fault::LostRecords, 300),
    (Fault::LostWebhook, 1500),
    (Fault::MercadoPagoError, 600),
    (Fault::MercadoPagoLostReply, 600),
    (Fault::MercadoPagoOutage, 20),
];

pub struct Weather {
    rates: BTreeMap<Fault, u32>,
    lasts_until: BTreeMap<Fault, Instant>,
    pub struck: BTreeMap<Fault, usize>,
}

impl Weather {
    pub fn calm() -> Self {
        Self {
            rates: BTreeMap::new(),
            lasts_until: BTreeMap::new(),
            struck: USUAL_RATES.map(|(fault, _)| (fault, 0)).into(),
        }
    }

    pub fn worsen(&mut self) {
        self.rates = USUAL_RATES
            .map(|(fault, rate)| (fault, rate * [0, 1, 1, 1, 3].choose(&mut rand::rng()).unwrap()))
            .into();
    }

    pub fn clear_up(&mut self) {
        self.rates.clear();
        self.lasts_until.clear();
    }

    pub fn strikes(&mut self, fault: Fault) -> bool {
        let strikes = self.rates.get(&fault).is_some_and(|rate| rand::random_ratio(*rate, 10_000));
        *self.struck.entry(fault).or_default() += usize::from(strikes);
        strikes
    }

    /// For a fault that goes on for some `seconds` once it has struck.
    pub fn persists(&mut self, fault: Fault, seconds: Range<u64>) -> bool {
        if self.lasts_until.get(&fault).is_some_and(|until| Instant::now() < *until) {
            return true;
        }
        let strikes = self.strikes(fault);
        if strikes {
            self.lasts_until
                .insert(fault, Instant::now() + Duration::from_secs(rand::random_range(seconds)));
        }
        strikes
    }
}

/// In simulated time, which passes only while everything waits.
pub async fn wait(millis: Range<u64>) {
    tokio::time::sleep(Duration::from_millis(rand::random_range(millis))).await;
}
