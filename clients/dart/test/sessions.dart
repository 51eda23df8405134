import 'package:forja/forja.dart';

import 'support/harness.dart';
import 'support/slow_network.dart';
import 'support/world.dart';

const _refresh = '/api/auth/refresh';

void sessionTests() {
  scenario(
    'a guest keeps one account through a double tap, a lost reply and signing out',
    () async {
      final storage = MemoryStorage();
      final forja = await launch(storage);
      await fault('POST /api/auth/guest', 'loseReply');
      Future<String?> signIn() => forja.signInAsGuest().then((_) => forja.playerId);
      final [first, second] = await Future.wait([signIn(), signIn()]);
      expect(second, first);

      await forja.signOut();
      final restarted = await launch(storage);
      await thrown<SignedOut>(restarted.wallet);
      await restarted.signInAsGuest();
      expect((await restarted.send(Routes.me())).playerId, first);
    },
  );

  scenario('a password signs in, and a wrong one is refused with its code', () async {
    final email = await register(await launch());
    final forja = await launch();
    final refusal = await thrown<Refused>(
      () => forja.signInWithPassword(email, 'not the password'),
    );
    expect([refusal.code, forja.playerId], [ErrorCode.invalidCredentials, null]);
    await forja.signInWithPassword(email, password);
    expect((await forja.send(Routes.me())).displayName, 'Inês');
  });

  scenario('a write without a key is not repeated', () async {
    await fault('POST /api/auth/register', 'loseReply');
    await thrown<NoAnswer>(() async => register(await launch()));
    expect((await requestsTo('/api/auth/register')).length, 1);
  });

  scenario('calls that expire together share one refresh', () async {
    final forja = await guest();
    await expireTokens();
    await Future.wait(List.generate(6, (_) => forja.wallet()));
    expect((await requestsTo(_refresh)).length, 1);
  });

  scenario('a refresh whose reply is lost is finished after a restart', () async {
    final storage = MemoryStorage();
    final forja = await guest(storage);
    await expireTokens();
    await fault('POST $_refresh', 'loseReply', times: triesOfARequest);
    await thrown<NoAnswer>(forja.wallet);
    await advance(3600);

    expect((await (await launch(storage)).send(Routes.me())).playerId, forja.playerId);
    expect(await keysSentTo(_refresh), 1);
  });

  scenario('a refresh that ends after signing out signs nobody in', () async {
    final (storage, network) = (MemoryStorage(), SlowNetwork());
    final forja = await guest(storage, network);
    await expireTokens();
    // The server is not told, so the late refresh succeeds.
    await fault('POST /api/auth/logout', 'loseRequest', times: triesOfARequest);
    final held = network.hold(_refresh);
    final reading = thrown<SignedOut>(forja.wallet);
    await held;
    await thrown<NoAnswer>(forja.signOut);
    network.release();
    await reading;
    expect((await requestsTo(_refresh)).single['status'], 200);
    expect([forja.playerId, (await launch(storage)).playerId], [null, null]);
  });

  scenario('a change of password signs out the other device, and not this one', () async {
    final (phone, tablet) = (await launch(), await launch());
    await tablet.signInWithPassword(await register(phone), password);
    final change = PasswordChange(currentPassword: password, newPassword: '$password!');
    await phone.signInWith(Routes.changePassword(change));
    await thrown<SignedOut>(tablet.wallet);
    expect([tablet.playerId, (await phone.send(Routes.me())).playerId], [null, phone.playerId]);
  });

  scenario("one server's session is not used for another", () async {
    final storage = MemoryStorage();
    await guest(storage);
    final other = await Forja.open(url.resolve('/staging'), storage: storage);
    afterThisTest(other.close);
    expect(other.playerId, null);
  });
}
