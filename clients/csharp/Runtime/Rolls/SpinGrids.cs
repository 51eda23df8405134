using System;
using System.Collections.Generic;
using System.Linq;
using Forja.Models;
using Forja.Slot;
using static Forja.Rolls.Findings;

namespace Forja.Rolls
{
    /// <summary>Works out what a round's symbols pay, and compares each figure that a presenter would show.</summary>
    internal static class SpinGrids
    {
        private const int ScattersForFreeSpins = 4;
        private const int FreeSpins = 15;

        // The fewest symbols that each column of the paytable pays for.
        private static readonly int[] Bands = { 8, 9, 10, 11, 12, 15, 20 };

        // In the order of their digits in a proof.
        private static readonly (string Symbol, long Multiplier)[] Symbols =
        {
            (SlotSymbol.Princesa, 1), (SlotSymbol.Flor, 1), (SlotSymbol.Cristal, 1), (SlotSymbol.Moeda, 1),
            (SlotSymbol.Gata, 1), (SlotSymbol.X, 1),
            (SlotSymbol.Mult2x, 2), (SlotSymbol.Mult5x, 5), (SlotSymbol.Mult10x, 10),
            (SlotSymbol.Mult25x, 25), (SlotSymbol.Mult1000x, 1000),
        };

        /// <returns>Every grid, packed as in a proof.</returns>
        public static List<string> Check(SlotRound round, PoolManifest pool)
        {
            Require(RoundShape.IsPlayable(round), "the grids do not make a round.");
            var packed = new List<string>();
            var accumulator = new HashSet<long>();
            long roundCents = 0;
            for (int spin = 0; spin <= round.FreeSpins.Count; spin++)
            {
                long spinCents = 0;
                string[] stayed = Array.Empty<string>();
                foreach (TumbleStep step in RoundShape.StepsOf(round, spin))
                {
                    string[] cells = CellsOf(step);
                    var shown = cells.Select(MultiplierOf).Where(value => value > 1).ToList();
                    if (spin > 0)
                    {
                        accumulator.UnionWith(shown);
                    }
                    spinCents += WinOf(step, cells, spin == 0 ? shown : accumulator, pool);

                    string grid = Pack(cells);
                    Require(Follows(grid, stayed), "a grid does not follow from the one before it.");
                    stayed = WhatStays(step, cells);
                    packed.Add(grid);
                }
                decimal stated = spin == 0 ? round.ActualWin : round.FreeSpins[spin - 1].ActualWin;
                Agree("a spin's win", spinCents, Reais.ToCents(stated));
                roundCents += spinCents;
            }
            int scatters = CellsOf(round.TumbleSteps[^1]).Count(symbol => symbol == SlotSymbol.Gata);
            Agree("the number of free spins", scatters >= ScattersForFreeSpins ? FreeSpins : 0, round.FreeSpins.Count);
            Agree("the round's win", roundCents, Reais.ToCents(round.RoundWin));
            return packed;
        }

        private static long WinOf(TumbleStep step, string[] cells, IEnumerable<long> multipliers, PoolManifest pool)
        {
            Paytable pays = pool.Paytable;
            Dictionary<string, long> groups = Tally(new[] { pays.Princesa, pays.Flor, pays.Cristal, pays.Moeda }
                .Select((tenths, digit) =>
                {
                    string symbol = Symbols[digit].Symbol;
                    int band = Array.FindLastIndex(Bands, least => cells.Count(cell => cell == symbol) >= least);
                    return (symbol, band < 0 ? 0 : pool.BetCents * tenths[band] / 10);
                }));
            var stated = step.WinGroups.Select(group => (group.Symbol, Reais.ToCents(group.PayoutTotal)));
            Agree("what pays", groups, Tally(stated));
            Agree("the number of groups", groups.Count, step.WinGroups.Count);

            List<ActiveMultiplier> shown = cells
                .Select((symbol, pos) => new ActiveMultiplier { Pos = pos, Val = MultiplierOf(symbol) })
                .Where(cell => cell.Val > 1)
                .ToList();
            Agree("the multipliers", shown, step.ActiveMultipliers.OrderBy(cell => cell.Pos).ToList());
            Require(groups.Count > 0 || shown.Count == 0, "a multiplier is on a grid that does not pay.");

            long plainCents = groups.Values.Sum();
            long multiplier = multipliers.Aggregate(1L, (product, value) => checked(product * value));
            Agree("a step's multiplier", multiplier, step.AccumulatedMultiplier);
            Agree("a step's plain win", plainCents, Reais.ToCents(step.CascataWin));
            Agree("a step's win", checked(plainCents * multiplier), Reais.ToCents(step.StepWin));
            return plainCents * multiplier;
        }

        private static bool Follows(string grid, string[] stayed) => Enumerable.Range(0, stayed.Length).All(column =>
            grid.Substring(column * Board.Rows, Board.Rows).EndsWith(stayed[column], StringComparison.Ordinal));

        /// <summary>For each column, the packed symbols that neither pay nor multiply.</summary>
        private static string[] WhatStays(TumbleStep step, string[] cells) => Enumerable.Range(0, Board.Columns)
            .Select(column => Pack(cells.Skip(column * Board.Rows).Take(Board.Rows).Where(symbol =>
                MultiplierOf(symbol) == 1 && !step.WinGroups.Exists(group => group.Symbol == symbol))))
            .ToArray();

        private static string[] CellsOf(TumbleStep step) => Enumerable.Range(0, Board.Columns * Board.Rows)
            .Select(pos => step.Grid[pos % Board.Rows][pos / Board.Rows])
            .ToArray();

        private static string Pack(IEnumerable<string> cells) =>
            string.Concat(cells.Select(symbol => "0123456789a"[DigitOf(symbol)]));

        private static long MultiplierOf(string symbol) => Symbols[DigitOf(symbol)].Multiplier;

        private static int DigitOf(string symbol)
        {
            int digit = Array.FindIndex(Symbols, known => known.Symbol == symbol);
            Require(digit >= 0, "a grid has an unknown symbol.");
            return digit;
        }
    }
}
