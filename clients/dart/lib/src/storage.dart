import 'dart:convert';

import 'model.dart';
import 'turns.dart';

/// Keeps text across restarts. It holds secrets, so back it with the Keychain or the Keystore.
abstract interface class Storage {
  Future<String?> read(String key);

  /// Completes once the value would survive a crash.
  Future<void> write(String key, String value);

  Future<void> delete(String key);
}

/// Forgets everything when the program ends, a guest's account included.
final class MemoryStorage implements Storage {
  final _values = <String, String>{};

  @override
  Future<String?> read(String key) async => _values[key];

  @override
  Future<void> write(String key, String value) async => _values[key] = value;

  @override
  Future<void> delete(String key) async => _values.remove(key);
}

/// The JSON that is stored for one server, so that no other server is ever sent its secrets.
final class Vault {
  Vault(this._storage, String server) : _prefix = 'forja $server ';

  final Storage _storage;
  final String _prefix;
  final _turns = Turns();

  Future<Json?> read(String name) => _turns.take(() => _read(name));

  /// Null deletes it.
  Future<void> write(String name, Json? value) => _turns.take(() => _write(name, value));

  /// No other change comes between the read and the write.
  Future<T> update<T extends Json?>(String name, T Function(Json?) change) => _turns.take(() async {
    final before = await _read(name);
    final after = change(before);
    if (!identical(before, after)) await _write(name, after);
    return after;
  });

  Future<Json?> _read(String name) async =>
      jsonDecode(await _storage.read(_prefix + name) ?? 'null') as Json?;

  Future<void> _write(String name, Json? value) => value == null
      ? _storage.delete(_prefix + name)
      : _storage.write(_prefix + name, jsonEncode(value));
}
