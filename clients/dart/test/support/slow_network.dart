import 'dart:async';

import 'package:forja/forja.dart';

/// The real network, with one request kept back until the test lets it go.
final class SlowNetwork implements Transport {
  final _real = IoTransport();
  final _reached = Completer<void>();
  final _released = Completer<void>();
  String? _heldPath;

  /// Completes when the next request for [path] is being held.
  Future<void> hold(String path) {
    _heldPath = path;
    return _reached.future;
  }

  void release() => _released.complete();

  @override
  Future<Reply> exchange(String method, Uri url, Map<String, String> headers, String? body) async {
    if (url.path == _heldPath && !_reached.isCompleted) {
      _reached.complete();
      await _released.future;
    }
    return _real.exchange(method, url, headers, body);
  }

  @override
  void close() => _real.close();
}
