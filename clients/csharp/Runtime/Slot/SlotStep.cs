using System;

namespace Forja.Slot
{
    public enum StepKind
    {
        /// <summary>The last grid falls out of the frame.</summary>
        Clear,

        /// <summary>A spin's first grid falls in.</summary>
        Drop,

        /// <summary>The paying symbols burst, and their plain win is counted.</summary>
        Explode,

        /// <summary>The multiplier symbols burst, and the win of the explosion is multiplied.</summary>
        Multiply,

        /// <summary>The symbols that are left fall, and new ones fill the holes.</summary>
        Tumble,

        /// <summary>The scatters light up, and the free spins are announced.</summary>
        FreeSpins,

        /// <summary>A spin's last grid stands still.</summary>
        Rest,

        /// <summary>The win of the whole round is shown. A round that wins nothing has no such step.</summary>
        Total,
    }

    /// <summary>One timed part of a round, with the figures to show beside the grid.</summary>
    public readonly struct SlotStep
    {
        internal SlotStep(
            StepKind kind, TimeSpan duration, int spin, int freeSpins, long gainCents, long winCents, long multiplier)
        {
            Kind = kind;
            Duration = duration;
            Spin = spin;
            FreeSpins = freeSpins;
            GainCents = gainCents;
            WinCents = winCents;
            Multiplier = multiplier;
        }

        public StepKind Kind { get; }

        public TimeSpan Duration { get; }

        /// <summary>0 for the base spin. Free spins count from 1.</summary>
        public int Spin { get; }

        /// <summary>How many free spins have been announced so far.</summary>
        public int FreeSpins { get; }

        /// <summary>What this step adds to the win.</summary>
        public long GainCents { get; }

        /// <summary>The round's win so far, with this step's gain.</summary>
        public long WinCents { get; }

        /// <summary>The multiplier in force. In free spins it carries over from one win to the next.</summary>
        public long Multiplier { get; }
    }
}
