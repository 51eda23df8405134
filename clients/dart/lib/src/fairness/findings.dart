import '../model.dart';

/// Something in a roll's reply or proof is not what it has to be.
final class Mismatch implements Exception {
  Mismatch(this.reason);

  final String reason;
}

/// The proof holds something that this version cannot redo.
final class TooNew implements Exception {}

void agree(String subject, Object? stated, Object? expected) {
  final (said, due) = (canonical(stated), canonical(expected));
  if (said != due) throw Mismatch('$subject is $said, and should be $due');
}

/// For a field that the request may leave out.
void agreeIfAsked(String subject, Object? stated, Object? asked) {
  if (asked != null) agree(subject, stated, asked);
}

/// The sum for each name, without those that come to nothing.
Map<String, int> tally(Iterable<(String, int)> amounts) {
  final sums = <String, int>{};
  for (final (name, amount) in amounts) {
    sums[name] = (sums[name] ?? 0) + amount;
  }
  return sums..removeWhere((_, sum) => sum == 0);
}

Iterable<(String, int)> amountsOf(Map<String, int> amounts) =>
    amounts.entries.map((entry) => (entry.key, entry.value));
