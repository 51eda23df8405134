import 'call.dart';
import 'failures.dart';
import 'fairness/commitments.dart';
import 'fairness/evidence.dart';
import 'generated/models.dart';
import 'intents.dart';
import 'model.dart';
import 'turns.dart';

/// Takes a write from the player's wish to its checked result.
final class Actions {
  Actions(this._intents, this._commitments, this._check);

  final Intents _intents;
  final Commitments _commitments;
  final Future<RollStatus> Function(RollEvidence) _check;

  final _underWay = <String, Future<Checked<Reply>>>{};

  /// Each roll needs the commitment that the one before it brings.
  final _rolls = Turns();

  /// A wish that is under way or pending is the same action, so a second tap does not pay twice.
  Future<Checked<Reply>> perform(String player, Endpoint<void> write) {
    final wish = wishOf(player, write.method, write.target, write.body);
    return _once(wish, isRoll: write is Roll, () async {
      final pending = await _intents.of(player);
      final earlier = pending.where((intent) => intent.wish == wish).firstOrNull;
      if (earlier != null) return _send(earlier, isFirstTry: false);
      final seeds = write is Roll ? await _commitments.next(player) : null;
      return _send(await _intents.add(player, write, seeds: seeds?.json), isFirstTry: true);
    });
  }

  Future<Checked<Reply>> retry(PendingIntent intent) => _once(
    // One that is no longer pending must not be taken for a later intent with the same wish.
    intent.key,
    isRoll: intent.seeds != null,
    () => _send(intent, isFirstTry: false),
  );

  Future<Checked<Reply>?> cancel(PendingIntent intent) async {
    if (await _intents.withdraw(intent) case final reply?) return _conclude(intent, reply);
    await _intents.remove(intent);
    return null;
  }

  Future<Checked<Reply>> _once(
    String name,
    Future<Checked<Reply>> Function() action, {
    required bool isRoll,
  }) => _underWay[name] ??= (isRoll ? _rolls.take(action) : action()).whenComplete(() {
    _underWay.remove(name);
  });

  Future<Checked<Reply>> _send(PendingIntent intent, {required bool isFirstTry}) async {
    try {
      return await _conclude(intent, await _intents.send(intent, isFirstTry: isFirstTry));
    } on Refused catch (refusal) {
      // Never rolled again unasked, or a server could refuse until it liked the result.
      if (refusal.code == ErrorCode.serverSeedChanged) _commitments.doubt(intent.playerId);
      await _intents.remove(intent);
      rethrow;
    }
  }

  Future<Checked<Reply>> _conclude(PendingIntent intent, Reply reply) async {
    final evidence = switch (intent.seeds) {
      null => null,
      final seeds => RollEvidence(
        intent.target,
        intent.choice,
        HeldSeeds.fromJson(seeds),
        reply.json,
      ),
    };
    final RollStatus status;
    try {
      status = evidence == null ? RollStatus.nothingRolled : await _check(evidence);
    } on UnfairRoll {
      _commitments.doubt(intent.playerId);
      await _intents.remove(intent);
      rethrow;
    }
    // Starting or stopping a hunt can use a seed too, though it takes none from the client.
    final usedSeed = switch (reply.json) {
      {'fairness': final Json fairness} => Fairness.fromJson(fairness),
      _ => null,
    };
    if (usedSeed != null) await _commitments.advance(intent.playerId, usedSeed);
    await _intents.remove(intent);
    final isUnseeded = evidence == null && usedSeed != null;
    return Checked(reply, isUnseeded ? RollStatus.unchecked : status, evidence);
  }
}
