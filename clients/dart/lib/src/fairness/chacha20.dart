import 'dart:convert';
import 'dart:typed_data';

/// RFC 8439's keystream with a zero nonce. It redoes public draws, and protects no secret.
final class ChaCha20 {
  ChaCha20(Uint8List key) {
    final bytes = ByteData.sublistView(
      Uint8List.fromList([...ascii.encode('expand 32-byte k'), ...key]),
    );
    for (var word = 0; word < _counterAt; word++) {
      _start[word] = bytes.getUint32(4 * word, Endian.little);
    }
  }

  static const _counterAt = 12;

  final _start = Uint32List(16);

  Uint8List block(int counter) {
    final state = Uint32List.fromList(_start..[_counterAt] = counter);
    for (var round = 0; round < 20; round++) {
      // Even rounds mix the columns, and odd ones the diagonals.
      final slant = round % 2;
      for (var a = 0; a < 4; a++) {
        _mix(state, a, 4 + (a + slant) % 4, 8 + (a + 2 * slant) % 4, 12 + (a + 3 * slant) % 4);
      }
    }
    final bytes = ByteData(64);
    for (var word = 0; word < 16; word++) {
      bytes.setUint32(4 * word, state[word] + _start[word], Endian.little);
    }
    return bytes.buffer.asUint8List();
  }

  /// The list cuts each result to 32 bits.
  static void _mix(Uint32List state, int a, int b, int c, int d) {
    void step(int sum, int addend, int rotated, int bits) {
      state[sum] += state[addend];
      final mixed = state[rotated] ^ state[sum];
      state[rotated] = mixed << bits | mixed >> (32 - bits);
    }

    step(a, b, d, 16);
    step(c, d, b, 12);
    step(a, b, d, 8);
    step(c, d, b, 7);
  }
}
