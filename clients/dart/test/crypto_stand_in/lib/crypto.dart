/// For tests on a machine that lacks package:crypto: the same calls, answered by OpenSSL 3.
library;

import 'dart:ffi';
import 'dart:io';

typedef _Bytes = Pointer<Uint8>;

final _openSsl = DynamicLibrary.open(Platform.isMacOS ? 'libcrypto.3.dylib' : 'libcrypto.so.3');
final _malloc = DynamicLibrary.process()
    .lookupFunction<_Bytes Function(Size), _Bytes Function(int)>('malloc');
final _free = DynamicLibrary.process().lookupFunction<Void Function(_Bytes), void Function(_Bytes)>(
  'free',
);
final _hmac = _openSsl
    .lookupFunction<
      _Bytes Function(_Bytes, _Bytes, Int, _Bytes, Size, _Bytes, _Bytes),
      _Bytes Function(_Bytes, _Bytes, int, _Bytes, int, _Bytes, _Bytes)
    >('HMAC');

const sha256 = Hash._('SHA256', 32);
const sha512 = Hash._('SHA512', 64);

final class Digest {
  Digest(this.bytes);
  final List<int> bytes;

  @override
  String toString() => bytes.map((byte) => byte.toRadixString(16).padLeft(2, '0')).join();
}

final class Hash {
  const Hash._(this._name, this._size);
  final String _name;
  final int _size;

  Digest convert(List<int> input) {
    final hash = _openSsl
        .lookupFunction<
          _Bytes Function(_Bytes, Size, _Bytes),
          _Bytes Function(_Bytes, int, _Bytes)
        >(_name);
    return _digest(input, (bytes, out) => hash(bytes, input.length, out));
  }

  Digest _digest(List<int> input, _Bytes Function(_Bytes input, _Bytes out) compute) {
    final memory = _malloc(input.length + _size);
    try {
      memory.asTypedList(input.length).setAll(0, input);
      final out = compute(memory, memory + input.length);
      if (out == nullptr) throw StateError('OpenSSL could not compute $_name');
      return Digest(out.asTypedList(_size).toList());
    } finally {
      _free(memory);
    }
  }
}

final class Hmac {
  Hmac(this._hash, this._key);
  final Hash _hash;
  final List<int> _key;

  Digest convert(List<int> input) {
    final algorithm = _openSsl.lookupFunction<_Bytes Function(), _Bytes Function()>(
      'EVP_${_hash._name.toLowerCase()}',
    );
    return _hash._digest(
      [..._key, ...input],
      (key, out) =>
          _hmac(algorithm(), key, _key.length, key + _key.length, input.length, out, nullptr),
    );
  }
}
