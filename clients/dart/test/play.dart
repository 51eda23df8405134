import 'dart:io';

import 'package:forja/forja.dart';

import 'support/harness.dart';
import 'support/world.dart';

/// Expires the token, and loses the replies to the refresh and to the try of [path] that acts.
///
/// [meetsTheToken] is false for a first roll, since reading the commitment finds the token expired.
Future<void> _hinder(String path, {bool meetsTheToken = false}) async {
  await expireTokens();
  await fault('POST /api/auth/refresh', 'loseReply');
  // An `alter` that names nothing lets a try through, so a refusal of the token gets back.
  if (meetsTheToken) await fault('POST $path', 'alter');
  await fault('POST $path', 'loseReply');
}

Future<void> _expectHindered(String path) async {
  final tries = await requestsTo(path);
  expect(tries.any((tried) => tried['effect'] == 'loseReply' && tried['status'] == 200), true);
  expect([await keysSentTo(path), (await requestsTo('/api/auth/refresh')).length], [1, 2]);
}

void playTests() {
  scenario('a hunt is claimed once, through an expired token and a lost reply', () async {
    final forja = await guest();
    await forja.send(Routes.startHunt(HuntStart(stageId: 'floresta')));
    final before = await forja.wallet();
    await advance(4 * 3600);
    await _hinder('/api/hunt/claim');

    final claim = await forja.roll(Routes.claimHunt(HuntClaim()));
    expect([claim.status.name, claim.reply.drops.isEmpty], ['verified', false]);
    expect((await forja.wallet()).gold, before.gold + claim.reply.gold);
    await _expectHindered('/api/hunt/claim');
  });

  scenario('a fusion is rolled once, through an expired token and a lost reply', () async {
    final forja = await guest();
    final quote = await forja.send(Routes.quoteFusion(qualityIndex: 0));
    final pair = await forja.receiveItems(sword, 2);
    await _hinder('/api/crafting/fusion');

    final request = FusionRequest(inventoryItemIds: pair, expectedThreshold: quote.threshold);
    final fusion = await forja.roll(Routes.fuse(request));
    expect([fusion.status.name, fusion.reply.fairness.freshClientSeed], ['verified', true]);
    expect(await forja.rollsMade(), 1);
    await _expectHindered('/api/crafting/fusion');
  });

  scenario('a Pix sale makes one order, through an expired token and a lost reply', () async {
    final (seller, buyer) = (await launch(), await launch());
    await register(seller);
    await register(buyer);
    await seller.receive({'merchantPassDays': 30, 'diamonds': 1000});
    await control('consent', (await seller.send(Routes.connect())).json);
    await seller.send(Routes.nameMyShop(ShopName(name: 'Bigorna de Dart')));
    final [copy] = await seller.receiveItems(sword, 1);
    await fault('POST /api/market/listings', 'gatewayError');
    final listing = await seller.send(
      Routes.createListing(NewListing(inventoryItemId: copy, priceCents: 500)),
    );

    await _hinder('/api/payments/pix', meetsTheToken: true);
    final order = await buyer.send(
      Routes.createPix(Purchase(listingId: listing.id, expectedPriceCents: 500)),
    );
    await _expectHindered('/api/payments/pix');
    await control('pay', {'paymentId': order.paymentId});

    final orders = (await buyer.send(Routes.listOrders())).orders;
    expect(
      [
        for (final each in orders) [each.orderId, each.status],
      ],
      [
        [order.orderId, OrderStatus.delivered],
      ],
    );
    final Inventory(:bag, :mailbox) = await buyer.send(Routes.readInventory());
    final owned = [
      ...bag.map((item) => item.id),
      ...mailbox.whereType<MailCopy>().map((m) => m.id),
    ];
    expect(owned.where((id) => id == copy).length, 1);
    expect((await seller.send(Routes.readListing(listing.id))).status, ListingStatus.sold);
  });

  scenario('spins lead to free spins, through an expired token and lost replies', () async {
    const path = '/api/slots/25/spin';
    final forja = await guest();
    await forja.receive({'creditsCents': 100 * freeSpinsBet});
    await _hinder(path);

    var spins = 0;
    SlotRound round;
    do {
      if (spins > 0) await fault('POST $path', 'loseReply');
      final spin = await forja.roll(Routes.spin(SpinRequest(betCents: freeSpinsBet)));
      expect(spin.status.name, 'verified');
      if (++spins == 1) await _expectHindered(path);
      round = spin.reply;
    } while (round.freeSpins.isEmpty);

    expect(round.freeSpins.length, 15);
    expect((await forja.wallet()).creditsCents, (100 - spins + 47) * freeSpinsBet);
  });

  scenario("the README's example runs, and is the one in example/", () async {
    final source = File('example/main.dart').readAsStringSync();
    expect(File('README.md').readAsStringSync().contains(source), true);
    final run = await Process.run(Platform.resolvedExecutable, [
      '--packages=.dart_tool/package_config.json',
      'example/main.dart',
      '$url',
    ]);
    expect([run.exitCode, run.stderr], [0, '']);
    expect('${run.stdout}'.startsWith('Claimed '), true);
  });
}
