import 'call.dart';
import 'connection.dart';
import 'failures.dart';
import 'generated/models.dart';
import 'generated/routes.dart';
import 'model.dart';
import 'random.dart';
import 'storage.dart';
import 'turns.dart';

/// One pair of tokens. The access token is never stored.
final class _Grant {
  _Grant(Tokens tokens)
    : playerId = tokens.playerId,
      accessToken = tokens.token,
      refreshToken = tokens.refreshToken,
      refreshKey = randomToken();

  _Grant.fromJson(Json json)
    : playerId = json['playerId'] as String,
      accessToken = null,
      refreshToken = json['refreshToken'] as String,
      refreshKey = json['refreshKey'] as String;

  final String playerId;
  final String? accessToken;
  final String refreshToken;

  /// Stored with the token, so that a refresh whose reply was lost can be repeated after a restart.
  final String refreshKey;

  /// A refresh token works once, so all who need the refresh wait for the same one.
  Future<void>? refreshing;

  Json toJson() => {'playerId': playerId, 'refreshToken': refreshToken, 'refreshKey': refreshKey};
}

/// Knows who is signed in, and sends requests under their token.
final class Session {
  Session(this._connection, this._vault);

  static const _stored = 'session';
  static const _badToken = [ErrorCode.tokenExpired, ErrorCode.unauthenticated];

  final Connection _connection;
  final Vault _vault;
  final _changes = Turns();
  _Grant? _grant;

  String? get playerId => _grant?.playerId;

  String requirePlayer() => playerId ?? (throw SignedOut());

  Future<void> restore() async {
    if (await _vault.read(_stored) case final json?) _grant = _Grant.fromJson(json);
  }

  Future<void> begin(Tokens tokens) => _changes.take(() => _keep(_Grant(tokens)));

  Future<void> end() async {
    final ended = await _changes.take(() async {
      final grant = _grant;
      await _keep(null);
      return grant;
    });
    if (ended == null) return;
    final logOut = Routes.logOut(RefreshToken(refreshToken: ended.refreshToken));
    await _connection.send(logOut, isRepeatable: true);
  }

  /// Throws [SignedOut] rather than make any try under a token that is not [player]'s.
  Future<T> sendAs<T>(
    String player,
    Endpoint<T> call, {
    String? key,
    bool isRepeatable = false,
    void Function()? onSilence,
  }) async {
    var used = _grantOf(player);
    Future<T> attempt() => _connection.send(
      call,
      key: key,
      isRepeatable: isRepeatable,
      onSilence: onSilence,
      token: () => (used = _grantOf(player)).accessToken!,
    );

    if (used.accessToken != null) {
      try {
        return await attempt();
      } on Refused catch (refusal) {
        if (!_badToken.contains(refusal.code)) rethrow;
      }
    }
    final stale = used;
    if (identical(stale, _grant)) {
      await (stale.refreshing ??= _refresh(stale).whenComplete(() => stale.refreshing = null));
    }
    return attempt();
  }

  _Grant _grantOf(String player) => playerId == player ? _grant! : throw SignedOut();

  Future<void> _refresh(_Grant stale) async {
    _Grant? next;
    try {
      final refresh = Routes.refresh(RefreshToken(refreshToken: stale.refreshToken));
      next = _Grant(await _connection.send(refresh, key: stale.refreshKey));
    } on Refused catch (refusal) {
      if (!_badToken.contains(refusal.code)) rethrow;
    }
    await _changes.take(() async {
      // The player may have signed out meanwhile, or another may have signed in.
      if (identical(stale, _grant)) await _keep(next);
    });
  }

  Future<void> _keep(_Grant? grant) async {
    await _vault.write(_stored, grant?.toJson());
    _grant = grant;
  }
}
