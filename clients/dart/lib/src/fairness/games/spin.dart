/// A round of the slot, as docs/slot.md defines it.
library;

import '../../generated/models.dart';
import '../../model.dart';
import '../dice.dart';
import '../findings.dart';

const _poolIdDigits = 32;
const _freeSpins = 15;
const _scattersForFreeSpins = 4;

/// The fewest symbols that each column of the paytable pays for.
const _paytableCounts = [8, 9, 10, 11, 12, 15, 20];

const _multipliers = {
  SlotSymbol.mult2x: 2,
  SlotSymbol.mult5x: 5,
  SlotSymbol.mult10x: 10,
  SlotSymbol.mult25x: 25,
  SlotSymbol.mult1000x: 1000,
};

/// A symbol's position here is its digit in a packed grid.
final _symbols = [
  SlotSymbol.princesa,
  SlotSymbol.flor,
  SlotSymbol.cristal,
  SlotSymbol.moeda,
  SlotSymbol.gata,
  SlotSymbol.x,
  ..._multipliers.keys,
];

void checkSpin(ProofSpin proof, Dice dice, SpinRequest request, SlotRound round) {
  final manifest = proof.manifest;
  agree('the bet', manifest.betCents, request.betCents);
  agree('the bet shown', _cents(round.totalBet), request.betCents);
  agree('the pool', round.book.poolId, sha256Hex(canonical(manifest)).substring(0, _poolIdDigits));
  agree(
    'the ticket',
    [round.book.poolId, round.book.lane, round.book.book, round.serial],
    [proof.poolId, proof.lane, proof.book, proof.serial],
  );
  agree('the lane drawn', proof.drawnLane, dice.below(manifest.lanes));
  agree('the index', proof.index, dice.below(manifest.tickets - proof.serial + 1));

  final spins = [round.tumbleSteps, for (final spin in round.freeSpins) spin.tumbleSteps];
  _checkChain(proof, round, [for (final step in spins.expand((steps) => steps)) _packed(step)]);
  _checkWin(proof, round, spins);
  if (proof.remaining case final remaining?) _checkPrize(proof, remaining);
}

void _checkChain(ProofSpin proof, SlotRound round, List<String> grids) {
  agree('the grids', grids, proof.grids);
  final link = [
    proof.serial == 1
        ? sha256Hex('${proof.poolId}:${proof.lane}:${proof.book}')
        : proof.previousChain,
    proof.serial,
    proof.serverSeedHash,
    proof.nonce,
    proof.index,
    grids.join(),
    proof.clientSeed,
  ];
  agree("the round's hash", round.hash, sha256Hex(link.join(':')));
}

void _checkWin(ProofSpin proof, SlotRound round, List<List<TumbleStep>> spins) {
  final PoolManifest(:betCents, :paytable) = proof.manifest;
  var winTenths = 0;
  final multipliersKept = <int>{};
  for (final (spin, steps) in spins.indexed) {
    for (final step in steps) {
      final cells = _cells(step);
      final shown = [for (final cell in cells) ?_multipliers[cell]];
      if (spin > 0) multipliersKept.addAll(shown);
      final applied = spin == 0 ? shown : multipliersKept;
      final tenths = applied.fold(_tenthsPaid(cells, paytable), (win, factor) => win * factor);
      agree("a step's win", _cents(step.stepWin), betCents * tenths ~/ 10);
      winTenths += tenths;
    }
  }
  agree("the ticket's prize", proof.winTenths, winTenths);
  agree('the win', _cents(round.roundWin), betCents * winTenths ~/ 10);
  agree('the win paid', proof.winCents, _cents(round.roundWin));

  final scatters = _cells(spins[0][spins[0].length - 1]).where((cell) => cell == SlotSymbol.gata);
  final earnsFreeSpins = scatters.length >= _scattersForFreeSpins;
  agree('the number of free spins', spins.length - 1, earnsFreeSpins ? _freeSpins : 0);
  agree("the ticket's free spins", proof.freeSpins, earnsFreeSpins);
}

/// Only a closed book shows which prize lay at the index that was drawn.
void _checkPrize(ProofSpin proof, Remaining remaining) {
  var left = proof.index;
  final position = remaining.prizes.takeWhile((count) => (left -= count) >= 0).length;
  final prize = proof.manifest.prizes.elementAtOrNull(position);
  agree(
    'the prize drawn',
    [proof.winTenths, proof.freeSpins],
    [prize?.winTenths ?? 0, prize?.freeSpins ?? false],
  );
}

int _tenthsPaid(List<SlotSymbol> cells, Paytable paytable) {
  var tenths = 0;
  for (final symbol in _symbols.takeWhile((symbol) => symbol != SlotSymbol.gata)) {
    final count = cells.where((cell) => cell == symbol).length;
    final column = _paytableCounts.lastIndexWhere((least) => count >= least);
    if (column >= 0) tenths += (paytable.json[symbol.wireName] as List<Object?>)[column] as int;
  }
  return tenths;
}

/// Column by column, from the top.
List<SlotSymbol> _cells(TumbleStep step) {
  final rows = step.grid;
  return [
    for (var column = 0; column < rows[0].length; column++)
      for (final row in rows) row[column],
  ];
}

String _packed(TumbleStep step) =>
    _cells(step).map((symbol) => _symbols.indexOf(symbol).toRadixString(16)).join();

int _cents(double reais) => (reais * 100).round();
