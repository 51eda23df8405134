import 'package:forja/forja.dart';

Future<void> main(List<String> arguments) async {
  final url = Uri.parse(arguments.firstOrNull ?? 'http://127.0.0.1:8080');
  final forja = await Forja.open(url, storage: MemoryStorage());
  try {
    if (forja.playerId == null) await forja.signInAsGuest(displayName: 'Aurora');

    // Finish whatever the last run sent and never heard back about.
    for (final intent in await forja.pending()) {
      await forja.retry(intent);
    }

    await forja.send(Routes.startHunt(HuntStart(stageId: 'floresta')));
    await Future<void>.delayed(const Duration(seconds: 5));
    final claim = await forja.roll(Routes.claimHunt(HuntClaim()));
    print('Claimed ${claim.reply.gold} gold. The drops: ${claim.status.name}.');
  } on Refused catch (refusal) {
    print('The server said no: ${refusal.code}');
  } on NoAnswer {
    print('No answer. The action is stored, and can be tried again.');
  } finally {
    forja.close();
  }
}
