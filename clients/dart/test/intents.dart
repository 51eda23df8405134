import 'package:forja/forja.dart';

import 'support/harness.dart';
import 'support/slow_network.dart';
import 'support/world.dart';

const _tabs = '/api/inventory/stash/tabs';

Future<int> _tabsOf(Forja forja) async => (await forja.send(Routes.readInventory())).stash.length;

/// A guest who can afford stash tabs, and how many they have.
Future<(Forja, int)> _shopper([Storage? storage, Transport? transport]) async {
  final forja = await guest(storage, transport);
  await forja.receive({'gold': 100000000, 'diamonds': 100000});
  return (forja, await _tabsOf(forja));
}

Future<void> _buyUnanswered(Forja forja, String effect) async {
  await fault('POST $_tabs', effect, times: triesOfARequest);
  await thrown<NoAnswer>(() => forja.send(Routes.buyTab()));
}

final class _FullDisk implements Storage {
  final _memory = MemoryStorage();
  var isFull = false;

  @override
  Future<String?> read(String key) => _memory.read(key);

  @override
  Future<void> write(String key, String value) async =>
      isFull ? throw StateError('the disk is full') : _memory.write(key, value);

  @override
  Future<void> delete(String key) => _memory.delete(key);
}

void intentTests() {
  for (final effect in ['loseReply', 'loseRequest', 'gatewayError']) {
    scenario('an intent survives a restart and acts once: $effect', () async {
      final storage = MemoryStorage();
      final (forja, tabs) = await _shopper(storage);
      await _buyUnanswered(forja, effect);
      forja.close();

      final restarted = await launch(storage);
      await restarted.retry((await restarted.pending()).single);
      expect(await _tabsOf(restarted), tabs + 1);
      expect(await keysSentTo(_tabs), 1);
      expect(await restarted.pending(), <void>[]);
    });
  }

  scenario('a double tap buys once, and a later tap buys again', () async {
    final (forja, tabs) = await _shopper();
    await Future.wait([forja.send(Routes.buyTab()), forja.send(Routes.buyTab())]);
    expect(await _tabsOf(forja), tabs + 1);
    await forja.send(Routes.buyTab());
    expect(await _tabsOf(forja), tabs + 2);
  });

  scenario('tapping again after no answer finishes the same purchase', () async {
    final (forja, tabs) = await _shopper();
    await _buyUnanswered(forja, 'loseReply');
    await forja.send(Routes.buyTab());
    expect(await _tabsOf(forja), tabs + 1);
  });

  scenario('an intent waits for its player, and is never sent for another', () async {
    final (forja, tabs) = await _shopper();
    await _buyUnanswered(forja, 'loseRequest');
    final intent = (await forja.pending()).single;

    await register(forja);
    expect(await forja.pending(), <void>[]);
    await thrown<SignedOut>(() => forja.retry(intent));
    await thrown<SignedOut>(() => forja.cancel(intent));
    expect((await requestsTo(_tabs)).length, triesOfARequest);

    await forja.signInAsGuest();
    await forja.retry((await forja.pending()).single);
    expect(await _tabsOf(forja), tabs + 1);
  });

  scenario('a change of account between two tries stops the second', () async {
    final network = SlowNetwork();
    final (forja, _) = await _shopper(null, network);
    await fault('POST $_tabs', 'loseRequest');
    final held = network.hold(_tabs);
    final buying = thrown<SignedOut>(() => forja.send(Routes.buyTab()));
    await held;
    await register(forja);
    network.release();
    await buying;
    expect((await requestsTo(_tabs)).length, 1);
  });

  scenario('a cancelled intent cannot act, even if its request arrives later', () async {
    final network = SlowNetwork();
    final (forja, tabs) = await _shopper(null, network);
    final held = network.hold(_tabs);
    final buying = thrown<Refused>(() => forja.send(Routes.buyTab()));
    await held;
    expect(await forja.cancel((await forja.pending()).single) == null, true);
    network.release();
    expect((await buying).code, ErrorCode.intentWithdrawn);
    expect(await _tabsOf(forja), tabs);
  });

  scenario('cancelling an intent that has acted gives its reply', () async {
    final (forja, tabs) = await _shopper();
    await _buyUnanswered(forja, 'loseReply');
    final outcome = await forja.cancel((await forja.pending()).single);
    expect(outcome?.reply.isNotEmpty, true);
    expect([await _tabsOf(forja), await forja.pending()], [tabs + 1, <void>[]]);
  });

  scenario('a refusal that follows silence closes the key', () async {
    final forja = await guest();
    await fault('POST $_tabs', 'loseRequest');
    final refusal = await thrown<Refused>(() => forja.send(Routes.buyTab()));
    expect(refusal.code, ErrorCode.insufficientFunds);
    final key = (await requestsTo(_tabs)).first['key'] as String;
    expect((await forja.send(Routes.readIntent(key))).status, IntentStatus.withdrawn);
    expect(await forja.pending(), <void>[]);
  });

  scenario('a write that cannot be stored is not sent', () async {
    final disk = _FullDisk();
    final (forja, tabs) = await _shopper(disk);
    disk.isFull = true;
    await thrown<StateError>(() => forja.send(Routes.buyTab()));
    expect(await requestsTo(_tabs), <void>[]);
    disk.isFull = false;
    await forja.send(Routes.buyTab());
    expect(await _tabsOf(forja), tabs + 1);
  });
}
