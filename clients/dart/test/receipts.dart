import 'dart:convert';

import 'package:crypto/crypto.dart';
import 'package:forja/forja.dart';

import 'support/harness.dart';
import 'support/world.dart';

const _receipts = 'GET /api/ledger/';

Future<Fairness> _loggedRoll(Forja forja) async {
  final fusion = await forja.roll(await forja.newFusion());
  await advance(0);
  return fusion.reply.fairness;
}

/// A well-formed key that is not the server's.
String _strangersKey() {
  final key = [1, 0x58, ...List.filled(31, 0x66)];
  final id = '${sha256.convert([...utf8.encode('stranger\n'), ...key])}'.substring(0, 8);
  return 'stranger+$id+${base64.encode(key)}';
}

void receiptTests() {
  scenario("a roll's receipt is signed, logged, and records its seeds", () async {
    final forja = await guest();
    final roll = await _loggedRoll(forja);
    final receipt = await forja.receipt(roll.rollId, roll: roll);
    expect([receipt.isLogged, receipt.playerId], [true, forja.playerId]);
    expect(receipt.movements.any((move) => move.contains(sword)), true);

    final otherSeeds = Fairness.fromJson({...roll.json, 'clientSeed': 'another'});
    await thrown<InvalidReceipt>(() => forja.receipt(roll.rollId, roll: otherSeeds));
  });

  scenario('an altered receipt, path or checkpoint is rejected', () async {
    final forja = await guest();
    final (first, second) = (await _loggedRoll(forja), await _loggedRoll(forja));
    final signed = (await forja.receipt(first.rollId)).signed;
    for (final pointer in ['/index', '/path/0', '/checkpoint']) {
      await alter(_receipts, pointer);
      await thrown<InvalidReceipt>(() => forja.receipt(first.rollId));
    }

    const unlogged = {'/index': null, '/path': null, '/checkpoint': null};
    await replace(_receipts, unlogged);
    expect((await forja.receipt(first.rollId)).isLogged, false);
    await replace(_receipts, {...unlogged, '/receipt': signed.receipt.replaceFirst(sword, 'x')});
    await thrown<InvalidReceipt>(() => forja.receipt(first.rollId));
    await replace(_receipts, {...unlogged, '/receipt': signed.receipt});
    await thrown<InvalidReceipt>(() => forja.receipt(second.rollId));
  });

  scenario('the first key is kept, and a key that the game gives is used instead', () async {
    final storage = MemoryStorage();
    final forja = await guest(storage);
    final roll = await _loggedRoll(forja);
    await forja.receipt(roll.rollId);
    await (await launch(storage)).receipt(roll.rollId);
    expect((await requestsTo('/api/log/key')).length, 1);

    final wary = await Forja.open(url, storage: storage, logKey: LogKey.parse(_strangersKey()));
    afterThisTest(wary.close);
    await thrown<InvalidReceipt>(() => wary.receipt(roll.rollId));
  });
}
