import '../model.dart';

enum RollStatus {
  /// The result follows from the seeds and from the odds in its proof.
  verified,

  /// Nothing was found wrong, but the proof could not be had or is too new for this version.
  unchecked,

  /// The action had no random result, as with a claim when nothing has dropped.
  nothingRolled,
}

/// A reply, and how far its random result has been checked.
final class Checked<T> {
  Checked(this.reply, this.status, this.evidence);

  final T reply;
  final RollStatus status;

  /// Null for an action that was sent without seeds.
  final RollEvidence? evidence;

  Checked<U> map<U>(U Function(T) change) => Checked(change(reply), status, evidence);
}

/// What was fixed before a roll: the server's commitment, and the client's seed.
final class HeldSeeds extends Model {
  HeldSeeds(String serverSeedHash, int nonce, String clientSeed)
    : super({'serverSeedHash': serverSeedHash, 'nonce': nonce, 'clientSeed': clientSeed});
  HeldSeeds.fromJson(super.json);

  String get serverSeedHash => json['serverSeedHash'] as String;
  int get nonce => json['nonce'] as int;
  String get clientSeed => json['clientSeed'] as String;
}

/// One roll as this device saw it. It holds no token, and can be saved with `jsonEncode`.
final class RollEvidence extends Model {
  RollEvidence(String target, Object? request, HeldSeeds held, Object? reply)
    : super({'target': target, 'request': request, 'held': held.json, 'reply': reply});
  RollEvidence.fromJson(super.json);

  String get target => json['target'] as String;
  Json get request => json['request'] as Json;
  HeldSeeds get held => HeldSeeds.fromJson(json['held'] as Json);
  Json get reply => json['reply'] as Json;
}
