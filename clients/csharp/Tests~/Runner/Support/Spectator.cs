using System;
using System.Collections.Generic;
using Forja.Models;
using Forja.Slot;

namespace Forja.Tests
{
    /// <summary>
    /// Watches only the pieces and the steps, as a player would, and prices what bursts by the published paytable.
    /// It allocates nothing unless it finds a fault.
    /// </summary>
    internal sealed class Spectator
    {
        private static readonly Dictionary<string, long> Multipliers = new()
        {
            [SlotSymbol.Mult2x] = 2,
            [SlotSymbol.Mult5x] = 5,
            [SlotSymbol.Mult10x] = 10,
            [SlotSymbol.Mult25x] = 25,
            [SlotSymbol.Mult1000x] = 1000,
        };

        private readonly SlotPresenter presenter;
        private readonly Dictionary<string, List<long>> paytable;
        private readonly List<long> bands;
        private readonly HashSet<long> accumulated = new(8);
        private SlotRound round = null!;
        private long pricedCents, gainedCents, explosionCents;
        private int tumble;

        public Spectator(SlotPresenter presenter, SlotGame game)
        {
            this.presenter = presenter;
            paytable = Json.To<Dictionary<string, List<long>>>(Json.From(game.Paytable!));
            bands = game.PaytableCounts;
            presenter.StepBegan += See;
            presenter.Finished += AddUp;
        }

        public long[] StepsByKind { get; } = new long[Enum.GetValues<StepKind>().Length];

        public long Rounds { get; private set; }

        public TimeSpan TimeShown { get; private set; }

        public void Play(SlotRound next)
        {
            (round, pricedCents, gainedCents) = (next, 0, 0);
            accumulated.Clear();
            presenter.Play(next);
        }

        private void See(SlotStep step)
        {
            StepsByKind[(int)step.Kind]++;
            TimeShown += step.Duration;
            gainedCents += step.GainCents;
            switch (step.Kind)
            {
                case StepKind.Drop or StepKind.Tumble:
                    tumble = step.Kind == StepKind.Drop ? 0 : tumble + 1;
                    SeeGrid(RoundShape.StepsOf(round, step.Spin)[tumble]);
                    break;
                case StepKind.Explode:
                    explosionCents = PriceOfWhatBursts();
                    pricedCents += explosionCents;
                    break;
                case StepKind.Multiply:
                    Expect.That(step.Multiplier == MultiplierOn(step.Spin), "the multiplier is that of the symbols");
                    pricedCents += explosionCents * (step.Multiplier - 1);
                    break;
                case StepKind.FreeSpins:
                    Expect.That(Count(SlotSymbol.Gata, PieceMotion.Glowing) >= 4, "four scatters glow");
                    break;
            }
            Expect.That(step.WinCents == pricedCents && gainedCents == pricedCents, "the counter follows the symbols");
            Expect.That(step.Spin <= step.FreeSpins, "free spins are announced before they are played");
        }

        private void AddUp(SlotRound finished)
        {
            Rounds++;
            Expect.That(pricedCents == finished.RoundWin * 100, "what was shown adds up to the round's win");
            Expect.That(presenter.Step.Spin == finished.FreeSpins.Count, "every spin was shown");
        }

        private void SeeGrid(TumbleStep expected)
        {
            long taken = 0;
            for (int index = 0; index < presenter.Pieces.Count; index++)
            {
                Piece piece = presenter.Pieces[index];
                Expect.That(piece.Motion is PieceMotion.Still or PieceMotion.Falling, "every piece is on the grid");
                Expect.That(piece.Symbol == expected.Grid[piece.Row][piece.Column], "the grid is the server's");
                Expect.That(piece.FromRow < piece.Row == (piece.Motion == PieceMotion.Falling), "pieces only fall");
                taken |= 1L << ((piece.Column * SlotPresenter.Rows) + piece.Row);
            }
            Expect.That(taken == (1L << 30) - 1, "each cell has one piece");
        }

        private long PriceOfWhatBursts()
        {
            long cents = 0;
            foreach ((string symbol, List<long> tenths) in paytable)
            {
                int count = Count(symbol, PieceMotion.Bursting), band = -1;
                while (band + 1 < bands.Count && bands[band + 1] <= count)
                {
                    band++;
                }
                cents += count == 0 ? 0 : (long)(round.TotalBet * 10 * tenths[band]);
            }
            return cents;
        }

        private long MultiplierOn(int spin)
        {
            long product = 1;
            foreach ((string symbol, long value) in Multipliers)
            {
                int count = Count(symbol, PieceMotion.Bursting);
                if (spin > 0 && count > 0)
                {
                    accumulated.Add(value);
                }
                product *= spin == 0 ? (long)Math.Pow(value, count) : accumulated.Contains(value) ? value : 1;
            }
            return product;
        }

        private int Count(string symbol, PieceMotion motion)
        {
            int count = 0;
            for (int index = 0; index < presenter.Pieces.Count; index++)
            {
                count += presenter.Pieces[index].Symbol == symbol && presenter.Pieces[index].Motion == motion ? 1 : 0;
            }
            return count;
        }
    }
}
