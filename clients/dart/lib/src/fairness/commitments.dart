import '../generated/models.dart';
import '../generated/routes.dart';
import '../random.dart';
import '../session.dart';
import '../storage.dart';
import 'evidence.dart';

/// Holds the seeds of each player's next roll.
///
/// A commitment keeps its client seed until it is rolled, even across a restart, so a server gains
/// nothing by refusing or dropping a request that would win.
final class Commitments {
  Commitments(this._session, this._vault);

  final Session _session;
  final Vault _vault;

  /// The players who are not known to have rolled elsewhere since their commitment was read.
  final _upToDate = <String>{};

  Future<HeldSeeds> next(String player) async {
    final known = _upToDate.contains(player) ? await _vault.read('seeds $player') : null;
    if (known != null) return HeldSeeds.fromJson(known);

    final me = await _session.sendAs(player, Routes.me());
    final held = await _vault.update('seeds $player', (stored) {
      final before = stored == null ? null : HeldSeeds.fromJson(stored);
      if (before?.serverSeedHash == me.nextServerSeedHash) return before!.json;
      return HeldSeeds(me.nextServerSeedHash, me.nonce, randomToken()).json;
    });
    _upToDate.add(player);
    return HeldSeeds.fromJson(held);
  }

  /// A reply that comes late does not bring an older commitment back.
  Future<void> advance(String player, Fairness used) => _vault.update('seeds $player', (stored) {
    if (stored != null && HeldSeeds.fromJson(stored).nonce > used.nonce) return stored;
    return HeldSeeds(used.nextServerSeedHash, used.nonce + 1, randomToken()).json;
  });

  /// Has the next roll ask the server for its commitment.
  void doubt(String player) => _upToDate.remove(player);
}
