import 'dart:convert';

import 'package:crypto/crypto.dart';

import 'ed25519.dart';

/// The key that verifies a game's receipts and checkpoints, which are C2SP's signed notes.
final class LogKey {
  LogKey._(this.text, this._typedKey);

  /// Reads `name+id+key`, as `GET /api/log/key` gives it.
  factory LogKey.parse(String text) {
    final parts = RegExp(r'^([^\s+]+)\+([0-9a-f]{8})\+(\S+)$').firstMatch(text.trim());
    final key = LogKey._(text.trim(), base64.decode(parts?[3] ?? ''));
    final isEd25519 = key._typedKey.length == 33 && key._typedKey.first == 1;
    if (parts == null || !isEd25519 || key._idUnder(parts[1]!) != parts[2]) {
      throw const FormatException('Not the Ed25519 key of a log');
    }
    return key;
  }

  static const _idBytes = 4;

  /// Anyone can add signatures to a note, and each costs a verification.
  static const _mostSignatures = 16;

  final String text;

  /// A byte that names the algorithm, and then the key.
  final List<int> _typedKey;

  /// The text of [note] if this key signed it. A restore renames the key, so any name will do.
  String? open(String note) {
    final end = note.lastIndexOf('\n\n') + 1;
    if (end == 0 || !note.endsWith('\n')) return null;
    final text = note.substring(0, end);
    final lines = note.substring(end + 1).split('\n').take(_mostSignatures);
    return lines.any((line) => _signs(line, text)) ? text : null;
  }

  bool _signs(String line, String text) {
    final parts = RegExp(r'^— (\S+) ([A-Za-z0-9+/]{90}[AEIMQUYcgkosw048]=)$').firstMatch(line);
    if (parts == null) return false;
    final bytes = base64.decode(parts[2]!);
    return '${Digest(bytes.sublist(0, _idBytes))}' == _idUnder(parts[1]!) &&
        verifyEd25519(_typedKey.sublist(1), utf8.encode(text), bytes.sublist(_idBytes));
  }

  String _idUnder(String name) =>
      '${sha256.convert([...utf8.encode('$name\n'), ..._typedKey])}'.substring(0, 2 * _idBytes);
}
