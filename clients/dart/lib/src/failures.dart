import 'fairness/evidence.dart';
import 'generated/models.dart';

sealed class ForjaException implements Exception {}

/// The server said no, and nothing happened.
final class Refused implements ForjaException {
  Refused(this.problem);

  final Problem problem;

  ErrorCode get code => problem.code;

  @override
  String toString() => 'Refused: $code: ${problem.detail}';
}

/// No usable reply came, so a write may have happened. It stays in `Forja.pending`.
final class NoAnswer implements ForjaException {
  NoAnswer(this.cause);

  /// What went wrong the last time.
  final Object cause;

  @override
  String toString() => 'NoAnswer: $cause';
}

/// The player whom the request is for is not signed in, or their session has ended.
final class SignedOut implements ForjaException {
  @override
  String toString() => 'SignedOut: the player has to sign in';
}

/// The action happened, but its result is not what the seeds give. Keep the [evidence].
final class UnfairRoll implements ForjaException {
  UnfairRoll(this.reason, this.evidence);

  final String reason;
  final RollEvidence evidence;

  @override
  String toString() => 'UnfairRoll: $reason';
}

/// A receipt is not signed by the log's key, or does not say what it should.
final class InvalidReceipt implements ForjaException {
  InvalidReceipt(this.reason);

  final String reason;

  @override
  String toString() => 'InvalidReceipt: $reason';
}
