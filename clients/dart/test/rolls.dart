import 'dart:convert';

import 'package:forja/forja.dart';

import 'support/harness.dart';
import 'support/world.dart';

const _fusion = '/api/crafting/fusion';

/// For each game: how to get a player ready for a roll, and fields of its reply to alter.
final _games = <String, (Future<Roll<Object>> Function(Forja), List<String>)>{
  'fusion': (
    (forja) => forja.newFusion(),
    [
      '/success',
      '/roll',
      '/threshold',
      '/item/qualityIndex',
      '/fairness/serverSeed',
      '/fairness/clientSeed',
      '/fairness/nonce',
      '/fairness/nextServerSeedHash',
    ],
  ),
  'upgrade': (
    (forja) async {
      await forja.receiveItems(sword, 1);
      return Routes.playUpgrade(UpgradeBet(fromItemId: sword, toItemId: 'lamina-capitao'));
    },
    ['/success', '/threshold'],
  ),
  'synthesis': (
    (forja) async => Routes.synthesise(
      SynthesisRequest(inventoryItemIds: await forja.receiveItems('botas-silenciosas', 9)),
    ),
    ['/item/itemId', '/item/affixes/0/value'],
  ),
  'boxes': (
    (forja) async {
      await forja.receiveItems('bau-madeira', 10);
      return Routes.openLootBoxes(BoxOpening(itemId: 'bau-madeira', count: 10));
    },
    ['/gold', '/diamonds'],
  ),
  'exchange': (
    (forja) async {
      await forja.receive({'gold': 5});
      return Routes.makeExchange('lucky-dip', ExchangeRequest(times: 5));
    },
    ['/outcomes/4', '/stacks/0/quantity'],
  ),
  'hunt': (
    (forja) async {
      await forja.send(Routes.startHunt(HuntStart(stageId: 'floresta')));
      await advance(2 * 3600);
      return Routes.claimHunt(HuntClaim());
    },
    ['/drops/0/quantity'],
  ),
  'spin': (
    (forja) async {
      await forja.receive({'creditsCents': 100});
      return Routes.spin(SpinRequest(betCents: 100));
    },
    ['/round_win', '/tumble_steps/0/grid/0/0', '/tumble_steps/0/step_win', '/serial', '/hash'],
  ),
};

void rollTests() {
  for (final MapEntry(key: game, value: (prepare, pointers)) in _games.entries) {
    scenario('an altered result is rejected, and the next true one passes: $game', () async {
      final forja = await guest();
      for (final pointer in pointers) {
        final roll = await prepare(forja);
        await alter('POST ${roll.target}', pointer);
        final unfair = await thrown<UnfairRoll>(() => forja.roll(roll));
        final saved = RollEvidence.fromJson(jsonDecode(jsonEncode(unfair.evidence)) as Json);
        await thrown<UnfairRoll>(() => forja.checkRoll(saved));
      }
      expect((await forja.roll(await prepare(forja))).status.name, 'verified');
      expect(await forja.pending(), <void>[]);
    });
  }

  scenario(
    'a proof of other odds or of another kind is rejected, as is a reply without seeds',
    () async {
      final forja = await guest();
      await alter('GET /api/rolls/', '/odds/chances/0');
      await thrown<UnfairRoll>(() async => forja.roll(await forja.newFusion()));
      await alter('GET /api/rolls/', '/kind');
      await thrown<UnfairRoll>(() async => forja.roll(await forja.newFusion()));
      await replace('POST $_fusion', {'/fairness': null});
      await thrown<UnfairRoll>(() async => forja.roll(await forja.newFusion()));
    },
  );

  scenario(
    'a roll whose proof is missing or too new is unchecked, and can be checked later',
    () async {
      final forja = await guest();
      await fault('GET /api/rolls/', 'loseReply', times: triesOfARequest);
      final fusion = await forja.roll(await forja.newFusion());
      expect(fusion.status.name, 'unchecked');
      await alter('GET /api/rolls/', '/format');
      expect((await forja.checkRoll(fusion.evidence!)).name, 'unchecked');
      expect((await forja.checkRoll(fusion.evidence!)).name, 'verified');
    },
  );

  scenario('a roll survives a restart, and is checked against the seeds held before it', () async {
    final storage = MemoryStorage();
    final forja = await guest(storage);
    await fault('POST $_fusion', 'loseReply', times: triesOfARequest);
    await thrown<NoAnswer>(() async => forja.roll(await forja.newFusion()));
    forja.close();

    final restarted = await launch(storage);
    final recovered = await restarted.retry((await restarted.pending()).single);
    expect([recovered.status.name, await restarted.rollsMade()], ['verified', 1]);
    expect((await restarted.roll(await restarted.newFusion())).reply.fairness.nonce, 1);
  });

  scenario('a server that drops a roll meets the same client seed again', () async {
    final storage = MemoryStorage();
    final forja = await guest(storage);
    final fusion = await forja.newFusion();
    await fault('POST $_fusion', 'loseRequest', times: triesOfARequest);
    await thrown<NoAnswer>(() => forja.roll(fusion));
    final dropped = (await forja.pending()).single;
    await forja.cancel(dropped);

    final again = await (await launch(storage)).roll(fusion);
    expect(again.reply.fairness.clientSeed, dropped.seeds!['clientSeed']);
  });

  scenario('a roll on another device refuses the next one here, once', () async {
    final (phone, tablet) = (await launch(), await launch());
    await tablet.signInWithPassword(await register(phone), password);
    await phone.roll(await phone.newFusion());
    await tablet.roll(await tablet.newFusion());

    final fusion = await phone.newFusion();
    expect((await thrown<Refused>(() => phone.roll(fusion))).code, ErrorCode.serverSeedChanged);
    expect((await phone.roll(fusion)).reply.fairness.nonce, 2);
  });

  scenario("a multiplier's win passes, and so does its ticket once the book has closed", () async {
    final forja = await guest();
    await forja.receive({'creditsCents': 60 * multiplierBet});
    final spin = Routes.spin(SpinRequest(betCents: multiplierBet));
    final book = [for (var ticket = 0; ticket < 60; ticket++) await forja.roll(spin)];
    final win = book.singleWhere((round) => round.reply.roundWin > 0);
    expect(win.reply.tumbleSteps.any((step) => step.accumulatedMultiplier > 1), true);

    await advance(0);
    expect((await forja.checkRoll(win.evidence!)).name, 'verified');
    await replace('GET /api/rolls/', {'/remaining/prizes/0': 0});
    await thrown<UnfairRoll>(() => forja.checkRoll(win.evidence!));
  });

  scenario('rolls that are asked for together take turns', () async {
    final forja = await guest();
    final fusions = [await forja.newFusion(), await forja.newFusion()];
    final results = await Future.wait([...fusions, fusions.last].map(forja.roll));
    expect([for (final result in results) result.reply.fairness.nonce], [0, 1, 1]);
  });

  scenario('an empty claim, or the stop of a hunt, leaves the commitment right', () async {
    final forja = await guest();
    await forja.send(Routes.startHunt(HuntStart(stageId: 'floresta')));
    expect((await forja.roll(Routes.claimHunt(HuntClaim()))).reply.drops, <void>[]);
    await advance(3600);
    await forja.send(Routes.stopHunt());
    expect((await forja.roll(await forja.newFusion())).status.name, 'verified');
  });
}
