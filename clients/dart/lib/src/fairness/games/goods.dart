/// Syntheses, boxes, exchanges and hunts, which draw goods by weight.
library;

import '../../generated/models.dart';
import '../dice.dart';
import '../findings.dart';

typedef _Piece = ({String itemId, Quality quality, List<(String, int)> affixes});

const _mostDropsFromATable = 10000;

/// In the order that a draw counts them.
final _equipmentTypes =
    'mainHand offHand helmet armor gloves boots necklace earrings ring bracelet pants cape wing'
        .split(' ');

void checkSynthesis(ProofSynthesis proof, Dice dice, SynthesisResult result) {
  final forged = _forge(proof.odds, proof.quality, dice);
  agree('the item', _describe(_pieceOf(result.item)), _describe(forged));
}

void checkBoxes(ProofLootBox proof, Dice dice, BoxOpening request, OpenedBoxes opened) {
  agree('the box', proof.boxId, request.itemId);
  final BoxOdds(:rewards, :forging) = proof.odds;
  final currencies = <(String, int)>[];
  final goods = <(String, int)>[];
  // These come at the catalog's quality, which the proof does not show.
  final plainItems = {for (final odds in rewards) odds.reward.json['item']};
  String describe(_Piece piece) =>
      _describe(piece, withQuality: !plainItems.contains(piece.itemId));

  for (var box = 0; box < (request.count ?? 1); box++) {
    switch (rewards[dice.pick(rewards.map((odds) => odds.weight))].reward) {
      case RewardGold(:final gold):
        currencies.add(('gold', gold));
      case RewardDiamonds(:final diamonds):
        currencies.add(('diamonds', diamonds));
      case RewardCurrency(:final currency):
        currencies.add((currency.id, currency.amount));
      case RewardStack(:final stack):
        goods.add((stack.itemId, stack.quantity));
      case RewardItem(:final item):
        goods.add((item, 1));
      case RewardEquipment(equipment: final quality):
        goods.add((describe(_forge(forging[quality.wireName]!, quality, dice)), 1));
      default:
        throw TooNew();
    }
  }

  final paid = {...opened.currencies, 'gold': opened.gold, 'diamonds': opened.diamonds};
  agree('the money', tally(amountsOf(paid)), tally(currencies));
  final copies = opened.items.map((copy) => (describe(_pieceOf(copy)), 1));
  agree('the loot', tally([...copies, ..._quantities(opened.stacks)]), tally(goods));
}

void checkExchange(ProofExchange proof, Dice dice, ExchangeRequest request, ExchangeResult result) {
  final odds = proof.odds;
  final drawn = List.generate(request.times ?? 1, (_) => dice.pick(odds.map((o) => o.weight)));
  agree('the outcomes', result.outcomes, drawn);
  final given = [for (final outcome in drawn) odds[outcome].give];
  agree(
    'the money',
    tally(amountsOf(result.currencies)),
    tally(given.expand((bundle) => amountsOf(bundle.currencies ?? {}))),
  );
  agree(
    'the goods',
    tally([for (final copy in result.items) (copy.itemId, 1), ..._quantities(result.stacks)]),
    tally([
      for (final bundle in given)
        for (final item in bundle.items ?? <GiftItem>[]) (item.itemId, item.quantity ?? 1),
    ]),
  );
}

void checkHunt(ProofHunt proof, HuntResult result) {
  final dice = Dice.stream(proof.serverSeed, proof.clientSeed, proof.nonce);
  final drawn = <(String, int)>[];
  for (final TableProof(:count, :odds) in proof.drops) {
    RangeError.checkValueInInterval(count, 0, _mostDropsFromATable);
    final weights = [for (final drop in odds) drop.weight];
    drawn.addAll(Iterable.generate(count, (_) => (odds[dice.pick(weights)].itemId, 1)));
  }
  agree('the drops', tally(_quantities(result.drops)), tally(drawn));
}

Iterable<(String, int)> _quantities(List<Stack> stacks) =>
    stacks.map((stack) => (stack.itemId, stack.quantity));

_Piece _forge(ForgeOdds odds, Quality quality, Dice dice) {
  final bases = odds.bases[_equipmentTypes[dice.below(_equipmentTypes.length)]]!;
  final base = bases[dice.pick(bases.map((base) => base.weight))];
  final unused = odds.affixes;
  final affixes = <(String, int)>[];
  while (affixes.length < odds.affixCount) {
    final affix = unused.removeAt(dice.pick(unused.map((affix) => affix.weight)));
    affixes.add((affix.id, affix.min + dice.below(affix.max - affix.min + 1)));
  }
  return (itemId: base.itemId, quality: quality, affixes: affixes);
}

_Piece _pieceOf(Copy copy) => (
  itemId: copy.itemId,
  quality: copy.quality,
  affixes: [for (final affix in copy.affixes) (affix.id, affix.value)],
);

String _describe(_Piece piece, {bool withQuality = true}) => [
  if (withQuality) piece.quality,
  piece.itemId,
  for (final (id, value) in piece.affixes) '$id+$value',
].join(' ');
