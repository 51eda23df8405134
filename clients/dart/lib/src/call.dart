import 'dart:convert';
import 'dart:typed_data';

import 'model.dart';

enum TokenUse { required, optional, none }

/// The status and body of an HTTP response.
final class Reply {
  Reply(this.status, this.bytes);

  final int status;
  final Uint8List bytes;

  String get text => utf8.decode(bytes);
  late final Object? json = bytes.isEmpty ? null : jsonDecode(text);
}

/// A request, and how to read its reply. `Routes` makes these, and so can you for a route of your own.
sealed class Endpoint<T> {
  Endpoint(
    this.method,
    String path,
    this.decode, {
    Object? body,
    Json query = const {},
    this.token = TokenUse.required,
  }) : body = plainJson(body),
       target = query.isEmpty
           ? path
           : '$path?${Uri(queryParameters: mapOf(query, (v) => '${plainJson(v)}')).query}';

  final String method;

  /// The path and the query.
  final String target;
  final Object? body;
  final TokenUse token;
  final T Function(Reply) decode;
}

/// A request for `Forja.send`.
final class Call<T> extends Endpoint<T> {
  Call(super.method, super.path, super.decode, {super.body, super.query, super.token});
}

/// A request that takes an idempotency key, so that it can be repeated and still act only once.
final class Write<T> extends Call<T> {
  Write(super.method, super.path, super.decode, {super.body, super.query, super.token});
}

/// A write with a random result, for `Forja.roll`, which fills in its seeds.
final class Roll<T> extends Endpoint<T> {
  Roll(super.method, super.path, super.decode, {super.body, super.query, super.token});
}

/// [value] as one part of a path.
String segment(Object value) {
  if (const {'', '.', '..'}.contains(value)) {
    throw ArgumentError.value(value, 'id', 'It would name another route');
  }
  return Uri.encodeComponent('$value');
}
