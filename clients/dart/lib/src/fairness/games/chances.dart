/// Fusions and upgrades, which succeed when one draw falls below a threshold.
library;

import 'dart:math';

import '../../generated/models.dart';
import '../../model.dart';
import '../findings.dart';

const fusionRange = 10000;
const upgradeRange = 100000;
const _stepsInAQuality = 10;

/// This much needs no proof.
void checkChance(int drawn, Json request, Json reply) {
  agreeIfAsked('the threshold', reply['threshold'], request['expectedThreshold']);
  agree('the roll', reply['roll'], drawn);
  agree('the success', reply['success'], drawn < (reply['threshold'] as int));
}

void checkFusion(ProofFusion proof, FusionRequest request, FusionResult result) {
  final bonus = request.useGodStone ?? false ? proof.odds.godStoneBonus : 0;
  final chance = proof.odds.chances[proof.qualityIndex ~/ _stepsInAQuality];
  agree('the threshold', result.threshold, min(chance + bonus, fusionRange));
  agree('the quality', result.item.qualityIndex, proof.qualityIndex + (result.success ? 1 : 0));
  agree('the item', result.item.itemId, proof.itemId);
  _checkRecorded(proof, result);
}

void checkUpgrade(ProofUpgrade proof, UpgradeBet bet, UpgradeResult result) {
  final ProofUpgrade(:odds, :fromItem, :toItem) = proof;
  agreeIfAsked('the stake', fromItem.id, bet.fromItemId);
  agree('the target', toItem.id, bet.toItemId);
  if (toItem.valueCents <= 0) throw Mismatch('the target has no price');
  final stake = BigInt.from(upgradeRange - odds.houseEdge) * BigInt.from(fromItem.valueCents);
  final fair = (stake ~/ BigInt.from(toItem.valueCents)).toInt();
  agree('the threshold', result.threshold, fair.clamp(odds.minThreshold, odds.maxThreshold));
  agree('the prize', result.item?.itemId, result.success ? bet.toItemId : null);
  _checkRecorded(proof, result);
}

void _checkRecorded(Model proof, Model result) {
  for (final field in ['roll', 'threshold', 'success']) {
    agree("the proof's $field", proof.json[field], result.json[field]);
  }
}
