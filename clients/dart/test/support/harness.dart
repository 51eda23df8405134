/// A few lines in place of package:test, so that the tests need no package but crypto.
library;

import 'dart:async';
import 'dart:io';

import 'package:forja/src/model.dart';

final _tests = <(String, FutureOr<void> Function())>[];
final _cleanUps = <void Function()>[];

final class Skipped implements Exception {
  Skipped(this.reason);
  final String reason;
}

void test(String name, FutureOr<void> Function() body) => _tests.add((name, body));

void afterThisTest(void Function() cleanUp) => _cleanUps.add(cleanUp);

/// Compares as JSON.
void expect(Object? actual, Object? expected) {
  if (canonical(actual) != canonical(expected)) {
    throw StateError('expected ${canonical(expected)}, got ${canonical(actual)}');
  }
}

Future<E> thrown<E extends Object>(FutureOr<Object?> Function() action) async {
  try {
    await action();
  } on E catch (error) {
    return error;
  }
  throw StateError('expected $E to be thrown');
}

Future<void> runTests(String filter) async {
  final counts = {'passed': 0, 'skipped': 0, 'failed': 0};
  for (final (name, body) in _tests.where((test) => test.$1.contains(filter))) {
    var outcome = 'passed';
    try {
      await Future.sync(body).timeout(const Duration(minutes: 3));
      print('ok       $name');
    } on Skipped catch (skip) {
      outcome = 'skipped';
      print('SKIPPED  $name: ${skip.reason}');
    } catch (error, trace) {
      outcome = 'failed';
      print('FAILED   $name\n$error\n$trace');
    }
    counts[outcome] = counts[outcome]! + 1;
    while (_cleanUps.isNotEmpty) {
      _cleanUps.removeLast()();
    }
  }
  print(counts);
  if (counts['failed']! > 0 || counts.values.every((count) => count == 0)) exitCode = 1;
}
