//! What lands on each partition, and what each function is billed for.

use std::collections::BTreeMap;

use forja_store::table::{Call, Reply};
use forja_tests::billing::{self, Meter};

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
    /// There is no `reply` to a call that failed.
    pub fn note(&mut self, function: &str, call: &Call, reply: Option<&Reply>) {
        let Readings { partitions, functions, calls, lanes } = &mut self.readings;
        *calls.entry(function.to_owned()).or_default() += 1;
        let billed = functions.entry(function.to_owned()).or_default();
        let was_applied = reply.is_some();
        for (partition, units) in self.meter.writes_by_partition(call, was_applied) {
            partitions.entry(partition).or_default().written += units as f64;
            billed.written += units as f64;
        }
        let found = reply.map_or(&[][..], |reply| &reply.rows);
        for (partition, units) in billing::reads_by_partition(call, found) {
            partitions.entry(partition).or_default().read += units;
            billed.read += units;
        }
        for lane in call.writes().iter().filter(|write| write.key.partition.starts_with("LANE#")) {
            let sales = lanes.entry(lane.key.partition.clone()).or_default();
            *if was_applied { &mut sales.sold } else { &mut sales.collided } += 1;
        }
    }
}
