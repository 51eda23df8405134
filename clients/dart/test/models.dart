import 'package:forja/forja.dart';

import 'support/harness.dart';
import 'support/world.dart';

void modelTests() {
  scenario("a newer server's fields and values are kept", () async {
    final forja = await guest();
    await replace('GET /api/me', {'/role': 'bard', '/guild': 'Bigorna'});
    final me = await forja.send(Routes.me());
    expect([me.role.wireName, me.json['guild'], me.playerId], ['bard', 'Bigorna', forja.playerId]);
  });

  test('a variant is known by its tag or its field, or else is unknown', () {
    expect(Proof.fromJson({'kind': 'fusion'}) is ProofFusion, true);
    expect(Proof.fromJson({'kind': 'fishing'}) is UnknownProof, true);
    expect((Reward.fromJson({'gold': 5}) as RewardGold).gold, 5);
    expect(Reward.fromJson({'title': 'Sir'}) is UnknownReward, true);
  });

  scenario('text in a query or a path stays text', () async {
    final forja = await launch();
    final found = await forja.send(Routes.searchItems(q: 'lâmina & capitão', limit: 5));
    expect(found.items.map((item) => item.id).contains('lamina-capitao'), true);
    expect(Routes.readItem('../me?x').target, '/api/catalog/items/..%2Fme%3Fx');
    await thrown<ArgumentError>(() => Routes.readItem('..'));
  });

  scenario('a reply of bytes is read, through a path with slashes', () async {
    final forja = await guest();
    await forja.receive({'gold': 1});
    await advance(0);
    expect((await forja.send(Routes.readLogTile('0/000.p/1'))).length, 32);
  });
}
