import 'dart:convert';

import 'package:crypto/crypto.dart';

import '../failures.dart';
import '../generated/models.dart';
import 'merkle.dart';
import 'note.dart';

/// The server's signed word that a ledger entry exists. docs/log.md describes its lines.
final class Receipt {
  Receipt._(this.signed, this._lines);

  /// Checks the signature and, if the entry is logged, its path to a signed checkpoint. It works offline.
  factory Receipt.open(EntryReceipt signed, LogKey key) {
    final text = key.open(signed.receipt);
    if (text == null) throw InvalidReceipt("the log's key did not sign it");
    if (!text.startsWith('forja receipt v1\n')) throw InvalidReceipt('it is another kind of note');
    final claimsAPlace = (signed.index ?? signed.path ?? signed.checkpoint) != null;
    if (claimsAPlace && !_isIncluded(text, signed, key)) {
      throw InvalidReceipt('its path does not lead to a signed checkpoint');
    }
    return Receipt._(signed, [for (final line in text.split('\n')) line.split(' ')]);
  }

  /// As the server gave it. Saved as JSON, it is the file that `forja verify` reads.
  final EntryReceipt signed;
  final List<List<String>> _lines;

  String get entryId => _all('entry').single.single;
  String get playerId => _all('player').single.single;
  int get sequence => int.parse(_all('sequence').single.single);
  DateTime get time => DateTime.parse(_all('time').single.single);

  /// The words of each `move` line, such as `[player, sink, currency, gold, 50]`.
  List<List<String>> get movements => [..._all('move')];

  /// An entry reaches the log about a minute after it is made.
  bool get isLogged => signed.index != null;

  /// Whether this is the receipt of [roll], with the same seeds.
  bool records(Fairness roll) {
    final seeds = [roll.serverSeed, roll.clientSeed, roll.nonce, roll.nextServerSeedHash];
    return entryId == roll.rollId && _all('roll').firstOrNull?.join('\n') == seeds.join('\n');
  }

  Iterable<List<String>> _all(String name) => _lines
      .where((words) => words.first == name)
      .map((words) => [...words.skip(1).map(Uri.decodeComponent)]);
}

bool _isIncluded(String text, EntryReceipt signed, LogKey key) {
  final EntryReceipt(:index, :path, :checkpoint) = signed;
  if (index == null || path == null || checkpoint == null) return false;
  if (key.open(checkpoint)?.split('\n') case [_, final size, final signedRoot, ...]) {
    try {
      final leaf = leafHash(sha256.convert(utf8.encode(text)).bytes);
      final root = rootOf(leaf, index, int.parse(size), [...path.map(base64.decode)]);
      return root != null && base64.encode(root) == signedRoot;
    } on FormatException {
      return false;
    }
  }
  return false;
}
