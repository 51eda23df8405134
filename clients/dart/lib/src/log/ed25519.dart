/// Verifies RFC 8032's signatures. It handles no secret, so it need not take constant time.
library;

import 'package:crypto/crypto.dart';

final _prime = (BigInt.one << 255) - BigInt.from(19);
final _order = (BigInt.one << 252) + BigInt.parse('27742317777372353535851937790883648493');
final _d = BigInt.from(-121665) * BigInt.from(121666).modInverse(_prime) % _prime;
final _rootOfMinusOne = BigInt.two.modPow(_prime >> 2, _prime);
final _base = _Point.decode([0x58, ...List.filled(31, 0x66)])!;

bool verifyEd25519(List<int> publicKey, List<int> message, List<int> signature) {
  if (publicKey.length != 32 || signature.length != 64) return false;
  final encodedR = signature.sublist(0, 32);
  final (key, r) = (_Point.decode(publicKey), _Point.decode(encodedR));
  final s = _littleEndian(signature.sublist(32));
  if (key == null || r == null || s >= _order) return false;
  // Anyone can make signatures that a key of small order accepts.
  if (key.times(BigInt.from(8)).isAt(_Point.neutral)) return false;
  final k = _littleEndian(sha512.convert([...encodedR, ...publicKey, ...message]).bytes) % _order;
  return _base.times(s).isAt(r + key.times(k));
}

BigInt _littleEndian(List<int> bytes) =>
    bytes.reversed.fold(BigInt.zero, (number, byte) => number << 8 | BigInt.from(byte));

bool _congruent(BigInt a, BigInt b) => (a - b) % _prime == BigInt.zero;

/// In extended coordinates: the point is (x/z, y/z), and t is xy/z.
final class _Point {
  _Point(BigInt x, BigInt y, BigInt z, BigInt t)
    : x = x % _prime,
      y = y % _prime,
      z = z % _prime,
      t = t % _prime;

  static final neutral = _Point(BigInt.zero, BigInt.one, BigInt.one, BigInt.zero);

  final BigInt x, y, z, t;

  /// Null unless [bytes] are the one proper encoding of a point on the curve.
  static _Point? decode(List<int> bytes) {
    final y = _littleEndian(bytes).toUnsigned(255);
    final isOdd = bytes.last >= 0x80;
    if (y >= _prime) return null;
    final square = (y * y - BigInt.one) * (_d * y * y + BigInt.one).modInverse(_prime) % _prime;
    var x = square.modPow((_prime + BigInt.from(3)) >> 3, _prime);
    if (!_congruent(x * x, square)) x = x * _rootOfMinusOne % _prime;
    if (!_congruent(x * x, square) || (x == BigInt.zero && isOdd)) return null;
    if (x.isOdd != isOdd) x = -x;
    return _Point(x, y, BigInt.one, x * y);
  }

  /// The formula is complete, so it doubles a point too.
  _Point operator +(_Point other) {
    final a = (y - x) * (other.y - other.x);
    final b = (y + x) * (other.y + other.x);
    final c = BigInt.two * _d * t * other.t % _prime;
    final d = BigInt.two * z * other.z;
    final (e, f, g, h) = (b - a, d - c, d + c, b + a);
    return _Point(e * f, g * h, f * g, e * h);
  }

  _Point times(BigInt scalar) {
    var sum = neutral;
    for (var bit = scalar.bitLength - 1; bit >= 0; bit--) {
      sum += sum;
      if ((scalar >> bit).isOdd) sum += this;
    }
    return sum;
  }

  bool isAt(_Point other) =>
      _congruent(x * other.z, other.x * z) && _congruent(y * other.z, other.y * z);
}
