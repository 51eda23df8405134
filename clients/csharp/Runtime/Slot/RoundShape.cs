using System;
using System.Collections.Generic;
using Forja.Models;

namespace Forja.Slot
{
    internal static class RoundShape
    {
        // A field, because C# 9 allocates a delegate each time that a method is passed.
        private static readonly Predicate<TumbleStep> IsWhole = step =>
            step.Grid.Count == Board.Rows
            && step.Grid.TrueForAll(row => row?.Count == Board.Columns)
            && step.ActiveMultipliers.TrueForAll(shown => shown.Pos is >= 0 and < Board.Rows * Board.Columns);

        /// <summary>Spin 0 is the base spin, and free spins count from 1.</summary>
        public static List<TumbleStep> StepsOf(SlotRound round, int spin) =>
            spin == 0 ? round.TumbleSteps : round.FreeSpins[spin - 1].TumbleSteps;

        /// <summary>Whether every grid is whole, and each spin pays on every grid but its last.</summary>
        public static bool IsPlayable(SlotRound round)
        {
            for (int spin = 0; spin <= round.FreeSpins.Count; spin++)
            {
                List<TumbleStep> steps = StepsOf(round, spin);
                if (steps.Count == 0
                    || !steps.TrueForAll(IsWhole)
                    || steps.FindIndex(step => step.WinGroups.Count == 0) != steps.Count - 1)
                {
                    return false;
                }
            }
            return true;
        }
    }
}
