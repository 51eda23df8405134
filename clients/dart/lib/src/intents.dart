import 'call.dart';
import 'failures.dart';
import 'generated/models.dart';
import 'generated/routes.dart';
import 'model.dart';
import 'random.dart';
import 'session.dart';
import 'storage.dart';

/// A write that is stored, with its idempotency key, until its outcome is known.
final class PendingIntent extends Model {
  PendingIntent.fromJson(super.json);

  String get key => json['key'] as String;
  String get playerId => json['playerId'] as String;
  String get method => json['method'] as String;

  /// The path and the query.
  String get target => json['target'] as String;

  /// The body as the game gave it.
  Object? get choice => json['choice'];

  /// For a roll, the commitment and client seed that were held before it was sent.
  Json? get seeds => json['seeds'] as Json?;

  /// The body as it is sent.
  Object? get body => switch (seeds) {
    null => choice,
    final seeds => {
      ...choice as Json,
      'clientSeed': seeds['clientSeed'],
      'expectedServerSeedHash': seeds['serverSeedHash'],
    },
  };

  /// Equal for two intents that ask for the same thing.
  String get wish => wishOf(playerId, method, target, choice);
}

String wishOf(String player, String method, String target, Object? choice) =>
    canonical([player, method, target, choice]);

/// Stores each player's writes, and finds out what became of them.
final class Intents {
  Intents(this._session, this._vault);

  final Session _session;
  final Vault _vault;

  Future<List<PendingIntent>> of(String player) async => [
    ...mapOf(
      await _vault.read('intents $player') ?? <String, Object?>{},
      (json) => PendingIntent.fromJson(json as Json),
    ).values,
  ];

  Future<PendingIntent> add(String player, Endpoint<void> write, {Json? seeds}) async {
    final intent = PendingIntent.fromJson({
      'key': randomToken(),
      'playerId': player,
      'method': write.method,
      'target': write.target,
      'choice': write.body,
      'seeds': seeds,
    });
    await _vault.update('intents $player', (all) => {...?all, intent.key: intent.json});
    return intent;
  }

  Future<void> remove(PendingIntent intent) => _vault.update('intents ${intent.playerId}', (all) {
    final others = {...?all}..remove(intent.key);
    return others.isEmpty ? null : others;
  });

  /// Throws [Refused] only when the write has not happened and never can.
  Future<Reply> send(PendingIntent intent, {required bool isFirstTry}) async {
    var mayBeOnItsWay = !isFirstTry;
    try {
      return await _request(intent, onSilence: () => mayBeOnItsWay = true);
    } on Refused {
      // A refusal leaves the key unused, so an earlier try that arrives late could still act.
      final reply = mayBeOnItsWay ? await withdraw(intent) : null;
      if (reply == null) rethrow;
      return reply;
    }
  }

  /// Closes the key for good. Gives the write's reply if it had already happened.
  Future<Reply?> withdraw(PendingIntent intent) async {
    try {
      final withdrawal = Routes.withdrawIntent(intent.key);
      final fate = await _session.sendAs(intent.playerId, withdrawal, isRepeatable: true);
      return switch (fate.status) {
        IntentStatus.withdrawn => null,
        IntentStatus.done => await _request(intent),
        final other => throw NoAnswer('the intent is $other'),
      };
    } on Refused catch (refusal) {
      throw NoAnswer(refusal);
    }
  }

  Future<Reply> _request(PendingIntent intent, {void Function()? onSilence}) {
    // Parsing the reply here makes a page that is not JSON, such as a hotel's login, count as silence.
    final write = Write(intent.method, intent.target, (reply) => reply..json, body: intent.body);
    return _session.sendAs(intent.playerId, write, key: intent.key, onSilence: onSilence);
  }
}
