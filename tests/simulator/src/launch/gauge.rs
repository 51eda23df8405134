//! What lands on each partition, and what each function is billed for.

use std::collections::BTreeMap;

use forja_tests::{
    billing::{self, Meter},
    wire,
};
use serde_json::Value;

#[derive(Clone, Copy, Default)]
pub struct Units {
    pub read: f64,
    pub written: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Sales {
    pub sold: u64,
    pub collided: u64,
}

#[derive(Default)]
pub struct Readings {
    pub partitions: BTreeMap<String, Units>,
    pub functions: BTreeMap<String, Units>,
    pub calls: BTreeMap<String, u64>,
    pub lanes: BTreeMap<String, Sales>,
}

#[derive(Default)]
pub struct Gauge {
    meter: Meter,
    pub readings: Readings,
}

impl Gauge {
    pub fn note(
        &mut self,
        function: &str,
        operation: &str,
        request: &Value,
        answer: &(u16, String),
    ) {
        let Readings { partitions, functions, calls, lanes } = &mut self.readings;
        *calls.entry(function.to_owned()).or_default() += 1;
        let billed = functions.entry(function.to_owned()).or_default();
        let was_applied = answer.0 == 200;
        for (partition, units) in self.meter.writes_by_partition(operation, request, was_applied) {
            partitions.entry(partition).or_default().written += units as f64;
            billed.written += units as f64;
        }
        let reply = serde_json::from_str(&answer.1).unwrap();
        for (partition, units) in billing::reads_by_partition(operation, request, &reply) {
            partitions.entry(partition).or_default().read += units;
            billed.read += units;
        }
        for (lane, _) in wire::writes(request).filter(|(key, _)| key.partition.starts_with("LANE#"))
        {
            let sales = lanes.entry(lane.partition).or_default();
            *if was_applied { &mut sales.sold } else { &mut sales.collided } += 1;
        }
    }
}
