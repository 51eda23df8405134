/// The backend of `python3 -m clients.testing`, and players on it.
library;

import 'dart:convert';
import 'dart:io';

import 'package:forja/forja.dart';
import 'package:forja/src/random.dart';

import 'harness.dart';

const sword = 'espada-ferro';
const password = 'correct horse battery';
const triesOfARequest = 3;

final url = Uri.parse(Platform.environment['FORJA_URL']!);
final freeSpinsBet = int.parse(Platform.environment['FORJA_FREE_SPINS_BET_CENTS']!);
final multiplierBet = int.parse(Platform.environment['FORJA_MULTIPLIER_BET_CENTS']!);

/// A test that starts with no faults set and no requests listed.
void scenario(String name, Future<void> Function() body) => test(name, () async {
  await control('reset');
  await body();
});

Future<Json> control(String name, [Json body = const {}]) async {
  final http = IoTransport(timeout: const Duration(minutes: 2));
  try {
    final reply = await http.exchange('POST', url.resolve('/_test/$name'), {}, jsonEncode(body));
    return reply.status == 200 ? reply.json as Json : throw StateError(reply.text);
  } finally {
    http.close();
  }
}

Future<void> advance(int seconds) => control('clock', {'advanceSeconds': seconds});

Future<void> expireTokens() => advance(901);

/// [route] is a method and the start of a path.
Future<void> fault(String route, String effect, {int times = 1, Json more = const {}}) {
  final [method, path] = route.split(' ');
  return control('fault', {
    'method': method,
    'path': path,
    'effect': effect,
    'times': times,
    ...more,
  });
}

Future<void> alter(String route, String pointer) => fault(
  route,
  'alter',
  more: {
    'alter': [pointer],
  },
);

Future<void> replace(String route, Json values) => fault(route, 'alter', more: {'set': values});

Future<List<Json>> requestsTo(String path) async {
  final all = ((await control('requests'))['requests'] as List<Object?>).cast<Json>();
  return [...all.where((request) => request['path'] == path)];
}

Future<int> keysSentTo(String path) async =>
    (await requestsTo(path)).map((request) => request['key']).toSet().length;

/// Starts the game. Starting it again on the same [storage] is a restart.
Future<Forja> launch([Storage? storage, Transport? transport]) async {
  final forja = await Forja.open(
    url,
    storage: storage ?? MemoryStorage(),
    transport: transport,
    retryDelays: List.filled(triesOfARequest - 1, Duration.zero),
  );
  afterThisTest(forja.close);
  return forja;
}

Future<Forja> guest([Storage? storage, Transport? transport]) async {
  final forja = await launch(storage, transport);
  await forja.signInAsGuest(birthDate: '1990-05-17');
  return forja;
}

/// Signs a new account in, and gives its address.
Future<String> register(Forja forja) async {
  final email = '${randomToken()}@example.com';
  await forja.signInWith(
    Routes.register(
      Registration(email: email, password: password, displayName: 'Inês', birthDate: '1990-05-17'),
    ),
  );
  return email;
}

extension Arranging on Forja {
  Future<Json> receive(Json gift) => control('grant', {'playerId': playerId, ...gift});

  /// Gives the ids of the new copies.
  Future<List<String>> receiveItems(String itemId, int quantity) async {
    final received = await receive({
      'items': [
        GiftItem.fromJson({'itemId': itemId, 'quantity': quantity}),
      ],
    });
    return [for (final copy in received['items'] as List<Object?>) Copy.fromJson(copy as Json).id];
  }

  Future<Wallet> wallet() async => (await send(Routes.me())).wallet;

  Future<int> rollsMade() async => (await send(Routes.me())).nonce;

  Future<Roll<FusionResult>> newFusion() async =>
      Routes.fuse(FusionRequest(inventoryItemIds: await receiveItems(sword, 2)));
}
