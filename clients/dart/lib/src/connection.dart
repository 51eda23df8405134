import 'dart:convert';

import 'call.dart';
import 'failures.dart';
import 'generated/models.dart';
import 'model.dart';
import 'random.dart';
import 'transport.dart';

/// Sends requests to one server, and repeats those that get no answer and are safe to repeat.
final class Connection {
  Connection(Uri url, this._transport, this._retryDelays)
    : server = '$url'.replaceFirst(RegExp(r'/+$'), '');

  static const _lastingOutages = [ErrorCode.maintenance, ErrorCode.notSetUp];

  final String server;
  final Transport _transport;
  final List<Duration> _retryDelays;
  var _isClosed = false;

  /// [token] is asked before each try, and [onSilence] is told of each that got no answer.
  Future<T> send<T>(
    Endpoint<T> call, {
    String? key,
    bool isRepeatable = false,
    String Function()? token,
    void Function()? onSilence,
  }) async {
    final repeats = isRepeatable || key != null || call.method == 'GET';
    final delays = (repeats ? _retryDelays : const <Duration>[]).iterator;
    while (true) {
      if (_isClosed) throw NoAnswer('the client is closed');
      final headers = {
        if (token != null) 'Authorization': 'Bearer ${token()}',
        if (call.body != null) 'Content-Type': 'application/json',
        'Idempotency-Key': ?key,
      };
      try {
        return await _try(call, headers);
      } on NoAnswer {
        onSilence?.call();
        if (_isClosed || !delays.moveNext()) rethrow;
      }
      await Future<void>.delayed(jittered(delays.current));
    }
  }

  Future<T> _try<T>(Endpoint<T> call, Map<String, String> headers) async {
    final url = Uri.parse(server + call.target);
    final body = call.body == null ? null : jsonEncode(call.body);
    final Reply reply;
    try {
      reply = await _transport.exchange(call.method, url, headers, body);
    } on Exception catch (cause) {
      throw NoAnswer(cause);
    }
    try {
      if (reply.status ~/ 100 == 2) return call.decode(reply);
      // An error without a code is a gateway's, and says nothing of what the server did.
      if (reply.json case {'code': String(), 'detail': String()} && final Json json) {
        final refusal = Refused(Problem.fromJson(json));
        throw reply.status < 500 || _lastingOutages.contains(refusal.code)
            ? refusal
            : NoAnswer(refusal);
      }
    } on FormatException {
      // Its message would quote the body, which may hold a token.
      throw NoAnswer('HTTP ${reply.status}, and the body is not JSON');
    }
    throw NoAnswer('HTTP ${reply.status}');
  }

  void close() {
    _isClosed = true;
    _transport.close();
  }
}
