import 'dart:convert';
import 'dart:typed_data';

import 'package:crypto/crypto.dart';

import 'chacha20.dart';

String sha256Hex(String text) => sha256.convert(utf8.encode(text)).toString();

/// The draws of one roll, as docs/fairness.md defines them.
final class Dice {
  Dice(String serverSeed, String clientSeed, int nonce)
    : this._((index) => _hmac(serverSeed, '$clientSeed:$nonce:$index'), Endian.big);

  /// The draws of a hunt's drops, which come from a ChaCha20 keystream.
  Dice.stream(String serverSeed, String clientSeed, int nonce)
    : this._(ChaCha20(streamKey(serverSeed, clientSeed, nonce)).block, Endian.little);

  Dice._(Uint8List Function(int) block, Endian order) : _words = _wordsOf(block, order).iterator;

  static final _wordRange = BigInt.one << 64;

  final Iterator<BigInt> _words;

  static Uint8List streamKey(String serverSeed, String clientSeed, int nonce) =>
      _hmac(serverSeed, '$clientSeed:$nonce:stream');

  int below(int bound) => belowBig(BigInt.from(bound)).toInt();

  BigInt belowBig(BigInt bound) {
    if (bound < BigInt.one || bound >= _wordRange) throw RangeError('Cannot draw below $bound');
    while (true) {
      final product = (_words..moveNext()).current * bound;
      if (product % _wordRange >= _wordRange % bound) return product >> 64;
    }
  }

  /// Draws a position in [weights], each as likely as its weight.
  int pick(Iterable<int> weights) {
    var left = below(weights.fold(0, (total, weight) => total + weight));
    return weights.takeWhile((weight) => (left -= weight) >= 0).length;
  }
}

Uint8List _hmac(String key, String message) =>
    Uint8List.fromList(Hmac(sha256, utf8.encode(key)).convert(utf8.encode(message)).bytes);

Iterable<BigInt> _wordsOf(Uint8List Function(int) block, Endian order) sync* {
  for (var index = 0; ; index++) {
    final bytes = ByteData.sublistView(block(index));
    for (var at = 0; at < bytes.lengthInBytes; at += 8) {
      // In halves, because a browser's int cannot hold 64 bits.
      final first = BigInt.from(bytes.getUint32(at, order));
      final second = BigInt.from(bytes.getUint32(at + 4, order));
      yield order == Endian.big ? first << 32 | second : second << 32 | first;
    }
  }
}
