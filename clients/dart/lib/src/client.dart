import 'actions.dart';
import 'call.dart';
import 'connection.dart';
import 'failures.dart';
import 'fairness/audit.dart';
import 'fairness/commitments.dart';
import 'fairness/evidence.dart';
import 'generated/models.dart';
import 'generated/routes.dart';
import 'intents.dart';
import 'log/note.dart';
import 'log/receipt.dart';
import 'model.dart';
import 'random.dart';
import 'session.dart';
import 'storage.dart';
import 'transport.dart';

/// A game's link to its Forja server. Keep one for each server and storage.
final class Forja {
  Forja._(this._connection, this._vault, this._logKey) : _session = Session(_connection, _vault);

  /// Takes up the stored session, if there is one, and makes no request.
  ///
  /// A request that gets no answer is repeated after each of [retryDelays]. Without a [logKey], the
  /// client trusts the first key that the server shows it.
  static Future<Forja> open(
    Uri url, {
    required Storage storage,
    Transport? transport,
    LogKey? logKey,
    List<Duration> retryDelays = const [
      Duration(milliseconds: 500),
      Duration(seconds: 2),
      Duration(seconds: 5),
    ],
  }) async {
    final connection = Connection(url, transport ?? IoTransport(), retryDelays);
    final forja = Forja._(connection, Vault(storage, connection.server), logKey);
    await forja._session.restore();
    return forja;
  }

  final Connection _connection;
  final Vault _vault;
  final Session _session;
  final LogKey? _logKey;
  late final _intents = Intents(_session, _vault);
  late final _actions = Actions(_intents, Commitments(_session, _vault), checkRoll);

  /// Who is signed in, if anyone.
  String? get playerId => _session.playerId;

  /// Opens this device's account, and creates it the first time. [birthDate] is like `1990-05-17`.
  Future<void> signInAsGuest({
    String? displayName,
    String? birthDate,
    String? invitationCode,
    String? totpCode,
  }) async {
    final device = await _vault.update('device', (known) => known ?? {'secret': randomToken()});
    final guest = GuestSignIn(
      deviceSecret: device['secret'] as String,
      displayName: displayName,
      birthDate: birthDate,
      invitationCode: invitationCode,
      totpCode: totpCode,
    );
    await _signIn(Routes.signInAsGuest(guest), totpCode);
  }

  Future<void> signInWithPassword(String email, String password, {String? totpCode}) =>
      _signIn(Routes.logIn(Login(email: email, password: password, totpCode: totpCode)), totpCode);

  /// Signs in through any other route that gives tokens, such as `register` or `changePassword`.
  Future<void> signInWith(Call<Tokens> call) async => _session.begin(await send(call));

  /// A one-time code is used up by a try whose reply is lost, so that try is not repeated.
  Future<void> _signIn(Call<Tokens> call, String? totpCode) async =>
      _session.begin(await _connection.send(call, isRepeatable: totpCode == null));

  /// Forgets the session, even if the server then cannot be told. Pending intents wait for their player.
  Future<void> signOut() => _session.end();

  /// A [Write] is stored first, and happens at most once however often it has to be sent.
  Future<T> send<T>(Call<T> call) async {
    if (call is Write<T>) {
      return call.decode((await _actions.perform(_session.requirePlayer(), call)).reply);
    }
    final isAnonymous =
        call.token == TokenUse.none || (call.token == TokenUse.optional && playerId == null);
    return isAnonymous ? _connection.send(call) : _session.sendAs(_session.requirePlayer(), call);
  }

  /// Sends a random action with seeds of the client's own, and throws [UnfairRoll] at a wrong result.
  Future<Checked<T>> roll<T>(Roll<T> roll) async {
    if (roll.body case {'clientSeed': String()} || {'expectedServerSeedHash': String()}) {
      throw ArgumentError('Leave out clientSeed and expectedServerSeedHash: roll() sets them');
    }
    return (await _actions.perform(_session.requirePlayer(), roll)).map(roll.decode);
  }

  /// Checks a roll against its proof. [roll] does this, so it is needed only after `unchecked`.
  Future<RollStatus> checkRoll(RollEvidence evidence) =>
      audit(evidence, (rollId) => _connection.send(Routes.verifyRoll(rollId)));

  /// The signed-in player's writes whose outcome is not known, oldest first.
  Future<List<PendingIntent>> pending() async => _intents.of(_session.requirePlayer());

  /// Sends [intent] again under its key: it happens now, or gives the reply from when it did.
  Future<Checked<Json>> retry(PendingIntent intent) async =>
      (await _actions.retry(intent)).map(_asJson);

  /// Makes sure that [intent] never happens and gives null, or gives its reply if it already has.
  Future<Checked<Json>?> cancel(PendingIntent intent) async =>
      (await _actions.cancel(intent))?.map(_asJson);

  /// Fetches and checks the receipt of a ledger entry. For a roll, pass its seeds as [roll] too.
  Future<Receipt> receipt(String entryId, {Fairness? roll}) async {
    final player = _session.requirePlayer();
    final signed = await _session.sendAs(player, Routes.readReceipt(entryId));
    final receipt = Receipt.open(signed, _logKey ?? await _pinnedLogKey());
    if (receipt.entryId != entryId || receipt.playerId != player) {
      throw InvalidReceipt('it is for another entry or player');
    }
    if (roll != null && !receipt.records(roll)) throw InvalidReceipt('it records other seeds');
    return receipt;
  }

  Future<LogKey> _pinnedLogKey() async {
    var pinned = await _vault.read('log');
    if (pinned == null) {
      final offered = await _connection.send(
        Call('GET', Routes.readLogKey().target, (reply) => LogKey.parse(reply.text)),
      );
      pinned = await _vault.update<Json>('log', (known) => known ?? {'key': offered.text});
    }
    return LogKey.parse(pinned['key'] as String);
  }

  /// Ends the requests under way. Their intents stay pending.
  void close() => _connection.close();
}

Json _asJson(Reply reply) => reply.json as Json? ?? {};
