import '../failures.dart';
import '../generated/models.dart';
import '../model.dart';
import 'dice.dart';
import 'evidence.dart';
import 'findings.dart';
import 'games/chances.dart';
import 'games/goods.dart';
import 'games/spin.dart';

const _newestProofFormat = 1;

/// The kind of proof that each route has to give, so that a server cannot pick one that goes unchecked.
const _kindsByRoute = {
  '/api/crafting/fusion': 'fusion',
  '/api/crafting/synthesis': 'synthesis',
  '/api/exchanges/': 'exchange',
  '/api/hunt/claim': 'hunt',
  '/api/loot-boxes/open': 'lootBox',
  '/api/slots/25/spin': 'spin',
  '/api/upgrades': 'upgrade',
};

/// Redoes a roll from the seeds that were held before it, and compares its reply and proof with that.
Future<RollStatus> audit(RollEvidence roll, Future<Proof> Function(String) fetchProof) async {
  try {
    return await _audit(roll, fetchProof);
  } on Mismatch catch (mismatch) {
    throw UnfairRoll(mismatch.reason, roll);
  } on TooNew {
    return RollStatus.unchecked;
  } on TypeError {
    // A model checks a field's type only when the field is read.
    throw UnfairRoll('the reply or its proof lacks a field', roll);
  } on ArgumentError {
    throw UnfairRoll('the reply or its proof describes an impossible roll', roll);
  }
}

Future<RollStatus> _audit(RollEvidence roll, Future<Proof> Function(String) fetchProof) async {
  final RollEvidence(:held, :reply, :request) = roll;
  final kind = _kindsByRoute.entries.where((e) => roll.target.startsWith(e.key)).firstOrNull?.value;
  if (reply['fairness'] == null) return _withoutSeeds(kind, reply);

  final fairness = Fairness.fromJson(reply['fairness'] as Json);
  agree("the server seed's hash", sha256Hex(fairness.serverSeed), held.serverSeedHash);
  for (final MapEntry(key: field, :value) in held.json.entries) {
    agree(field, fairness.json[field], value);
  }
  Dice dice() => Dice(fairness.serverSeed, held.clientSeed, held.nonce);
  if (kind == 'fusion') checkChance(dice().below(fusionRange), request, reply);
  if (kind == 'upgrade') checkChance(dice().below(upgradeRange), request, reply);

  final Proof proof;
  try {
    proof = await fetchProof(fairness.rollId);
  } on ForjaException {
    return RollStatus.unchecked;
  }
  for (final field in [...held.json.keys, 'rollId', 'serverSeed', 'nextServerSeedHash']) {
    agree("the proof's $field", proof.json[field], fairness.json[field]);
  }
  agreeIfAsked("the proof's kind", proof.json['kind'], kind);
  agreeIfAsked('the content', proof.json['contentVersion'], request['expectedContentVersion']);
  if (kind == null || proof.json['format'] as int > _newestProofFormat) throw TooNew();
  _checkGame(proof, dice(), request, reply);
  return RollStatus.verified;
}

void _checkGame(Proof proof, Dice dice, Json request, Json reply) => switch (proof) {
  ProofExchange() => checkExchange(
    proof,
    dice,
    ExchangeRequest.fromJson(request),
    ExchangeResult.fromJson(reply),
  ),
  ProofFusion() => checkFusion(
    proof,
    FusionRequest.fromJson(request),
    FusionResult.fromJson(reply),
  ),
  ProofHunt() => checkHunt(proof, HuntResult.fromJson(reply)),
  ProofLootBox() => checkBoxes(
    proof,
    dice,
    BoxOpening.fromJson(request),
    OpenedBoxes.fromJson(reply),
  ),
  ProofSpin() => checkSpin(proof, dice, SpinRequest.fromJson(request), SlotRound.fromJson(reply)),
  ProofSynthesis() => checkSynthesis(proof, dice, SynthesisResult.fromJson(reply)),
  ProofUpgrade() => checkUpgrade(
    proof,
    UpgradeBet.fromJson(request),
    UpgradeResult.fromJson(reply),
  ),
  _ => throw TooNew(),
};

RollStatus _withoutSeeds(String? kind, Json reply) => switch (kind) {
  'hunt' when HuntResult.fromJson(reply).drops.isEmpty => RollStatus.nothingRolled,
  // An exchange with one outcome rolls nothing, but the reply does not show that it had only one.
  'exchange' || null => RollStatus.unchecked,
  _ => throw Mismatch('the reply reveals no seeds'),
};
