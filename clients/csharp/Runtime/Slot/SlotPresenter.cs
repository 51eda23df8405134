using System;
using System.Collections.Generic;
using Forja.Models;

namespace Forja.Slot
{
    /// <summary>
    /// Turns a round into timed steps. It has no clock of its own, knows no engine, and allocates nothing
    /// while it plays. Every amount is the round's own, or a sum of them.
    /// </summary>
    public sealed class SlotPresenter
    {
        public const int Columns = Board.Columns;
        public const int Rows = Board.Rows;

        private readonly Board board = new();
        private readonly SlotTimings timings;
        private SlotRound? round;
        private TimeSpan elapsed;
        private int spin;
        private int tumble;
        private int announcedSpins;
        private long winCents;
        private long multiplier;

        public SlotPresenter(SlotTimings? timings = null)
        {
            this.timings = timings ?? new SlotTimings();
        }

        /// <summary>Raised for every step, even one that a long frame or a skip passes over.</summary>
        public event Action<SlotStep>? StepBegan;

        /// <summary>Raised once the round is over. A handler may play the next one.</summary>
        public event Action<SlotRound>? Finished;

        /// <summary>The same 30 pieces, in the same order, for the presenter's whole life.</summary>
        public IReadOnlyList<Piece> Pieces => board.Pieces;

        public bool IsPlaying => round != null;

        public SlotStep Step { get; private set; }

        /// <summary>How far the step has come, from 0 to 1.</summary>
        public float Progress => IsPlaying ? (float)elapsed.Ticks / Step.Duration.Ticks : 1;

        public void Play(SlotRound next)
        {
            if (IsPlaying)
            {
                throw new InvalidOperationException("A round is playing. Wait for it, or skip it.");
            }
            if (!RoundShape.IsPlayable(next ?? throw new ArgumentNullException(nameof(next))))
            {
                throw new ArgumentException("The round's grids are not those of this slot.", nameof(next));
            }
            round = next;
            elapsed = TimeSpan.Zero;
            (spin, tumble, announcedSpins, winCents, multiplier) = (0, 0, 0, 0, 1);
            Begin(board.IsEmpty ? StepKind.Drop : StepKind.Clear, next);
        }

        /// <summary>Call it each frame. Time that a step leaves over goes to the next step.</summary>
        public void Advance(TimeSpan time)
        {
            if (time < TimeSpan.Zero)
            {
                throw new ArgumentOutOfRangeException(nameof(time), "Time cannot run backwards.");
            }
            elapsed += time;
            while (round != null && elapsed >= Step.Duration)
            {
                elapsed -= Step.Duration;
                EndStep(round);
            }
        }

        /// <summary>Goes straight to the end of the round.</summary>
        public void Skip()
        {
            elapsed = TimeSpan.Zero;
            bool goesOn = true;
            while (goesOn && round != null)
            {
                goesOn = EndStep(round);
            }
        }

        /// <returns>Whether the round has another step.</returns>
        private bool EndStep(SlotRound playing)
        {
            board.Settle();
            if (NextKind(playing) is not StepKind kind)
            {
                round = null;
                Finished?.Invoke(playing);
                return false;
            }
            if (kind == StepKind.Tumble)
            {
                tumble++;
            }
            else if (kind == StepKind.Clear)
            {
                (spin, tumble) = (spin + 1, 0);
            }
            Begin(kind, playing);
            return true;
        }

        private StepKind? NextKind(SlotRound playing)
        {
            TumbleStep grid = GridOf(playing);
            bool hasSpinsLeft = spin < playing.FreeSpins.Count;
            return Step.Kind switch
            {
                StepKind.Clear => StepKind.Drop,
                StepKind.Drop or StepKind.Tumble when grid.WinGroups.Count > 0 => StepKind.Explode,
                StepKind.Drop or StepKind.Tumble => spin == 0 && hasSpinsLeft ? StepKind.FreeSpins : StepKind.Rest,
                StepKind.Explode when grid.AccumulatedMultiplier > 1 => StepKind.Multiply,
                StepKind.Explode or StepKind.Multiply => StepKind.Tumble,
                StepKind.FreeSpins or StepKind.Rest when hasSpinsLeft => StepKind.Clear,
                StepKind.Rest when winCents > 0 => StepKind.Total,
                _ => null,
            };
        }

        private void Begin(StepKind kind, SlotRound playing)
        {
            TumbleStep grid = GridOf(playing);
            long gainCents = 0;
            switch (kind)
            {
                case StepKind.Clear:
                    board.FallOut();
                    break;
                case StepKind.Drop or StepKind.Tumble:
                    board.Fill(grid);
                    // A base spin's multiplier lasts for one win only.
                    multiplier = spin == 0 ? 1 : multiplier;
                    break;
                case StepKind.Explode:
                    foreach (WinGroup group in grid.WinGroups)
                    {
                        board.Mark(group.Symbol, PieceMotion.Bursting);
                    }
                    gainCents = Reais.ToCents(grid.CascataWin);
                    break;
                case StepKind.Multiply:
                    foreach (ActiveMultiplier shown in grid.ActiveMultipliers)
                    {
                        board.Burst(shown.Pos);
                    }
                    multiplier = grid.AccumulatedMultiplier;
                    gainCents = Reais.ToCents(grid.StepWin) - Reais.ToCents(grid.CascataWin);
                    break;
                case StepKind.FreeSpins:
                    board.Mark(SlotSymbol.Gata, PieceMotion.Glowing);
                    announcedSpins = playing.FreeSpins.Count;
                    break;
            }
            winCents += gainCents;
            Step = new SlotStep(kind, timings.Of(kind), spin, announcedSpins, gainCents, winCents, multiplier);
            StepBegan?.Invoke(Step);
        }

        private TumbleStep GridOf(SlotRound playing) => RoundShape.StepsOf(playing, spin)[tumble];
    }
}
