//! Drawing, building and evaluating slot rounds, on one core.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use forja_core::{money::Cents, roll::Stream, time::Timestamp};
use mechanic_slot::{
    TOP_PRIZE_TENTHS, evaluator::evaluate, pool::Manifest, simulation::Simulation, ticket::Ticket,
};

fn slot(criterion: &mut Criterion) {
    let manifest = Manifest::usual(Cents::new(100), Timestamp::default());
    let mut group = criterion.benchmark_group("slot");
    group.throughput(Throughput::Elements(1));

    let mut simulation = Simulation::new(manifest.clone(), "benchmark");
    group.bench_function("the real prize mix", |bencher| {
        bencher.iter(|| simulation.play().unwrap())
    });

    let (builder, mut stream) = (manifest.builder(TOP_PRIZE_TENTHS), Stream::new([1; 32]));
    for (name, win_tenths, free_spins) in [
        ("a loss", 0, false),
        ("2x", 20, false),
        ("250x", 2500, false),
        ("100x in free spins", 1000, true),
    ] {
        let ticket = Ticket { win_tenths, free_spins };
        group.bench_function(format!("build {name}"), |bencher| {
            bencher.iter(|| builder.build(black_box(ticket), &mut stream))
        });
        let round = builder.build(ticket, &mut stream).unwrap();
        group.bench_function(format!("evaluate {name}"), |bencher| {
            bencher.iter(|| evaluate(black_box(&round), &manifest.paytable, true, |_| ()));
        });
    }
}

criterion_group!(benches, slot);
criterion_main!(benches);
