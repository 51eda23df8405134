import 'dart:convert';

typedef Json = Map<String, Object?>;

/// A typed view of a JSON object. Fields that this version does not know stay in [json].
abstract class Model {
  Model(this.json);
  Model.of(Json fields) : json = plainJson(fields) as Json;

  final Json json;

  Json toJson() => json;
}

/// A copy of [value] with JSON in place of its models and times.
Object? plainJson(Object? value) => switch (value) {
  Model() => plainJson(value.json),
  DateTime() => value.toUtc().toIso8601String(),
  List<Object?>() => listOf(value, plainJson),
  Json() => mapOf(value, plainJson),
  _ => value,
};

List<T> listOf<T>(Object? list, T Function(Object?) read) => [...(list as List<Object?>).map(read)];

Map<String, T> mapOf<T>(Object? map, T Function(Object?) read) =>
    (map as Json).map((key, value) => MapEntry(key, read(value)));

/// Compact JSON with sorted keys, which is the same text for equal values.
String canonical(Object? value) => jsonEncode(_sorted(plainJson(value)));

Object? _sorted(Object? value) => switch (value) {
  List<Object?>() => listOf(value, _sorted),
  Json() => {for (final key in value.keys.toList()..sort()) key: _sorted(value[key])},
  _ => value,
};
