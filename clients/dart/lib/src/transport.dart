import 'dart:convert';
import 'dart:io';
import 'dart:typed_data';

import 'call.dart';

/// Sends one HTTP request. A game for the browser supplies its own, since `dart:io` does not work there.
abstract interface class Transport {
  /// Throws an [Exception] if no whole response arrives in good time. Follows no redirect.
  Future<Reply> exchange(String method, Uri url, Map<String, String> headers, String? body);

  void close();
}

final class IoTransport implements Transport {
  /// The default outlasts the 30 seconds after which the gateway on AWS gives up.
  IoTransport({this.timeout = const Duration(seconds: 35)});

  final Duration timeout;
  final _http = HttpClient();

  @override
  Future<Reply> exchange(String method, Uri url, Map<String, String> headers, String? body) async {
    final request = await _http.openUrl(method, url).timeout(timeout);
    final bytes = utf8.encode(body ?? '');
    headers.forEach(request.headers.set);
    request
      ..followRedirects = false
      ..contentLength = bytes.length
      ..add(bytes);
    try {
      return await _replyTo(request).timeout(timeout);
    } on Exception {
      request.abort();
      rethrow;
    }
  }

  Future<Reply> _replyTo(HttpClientRequest request) async {
    final response = await request.close();
    final bytes = BytesBuilder(copy: false);
    await response.forEach(bytes.add);
    return Reply(response.statusCode, bytes.takeBytes());
  }

  @override
  void close() => _http.close(force: true);
}
