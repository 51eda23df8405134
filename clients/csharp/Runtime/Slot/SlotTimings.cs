using System;

namespace Forja.Slot
{
    /// <summary>How long each kind of step lasts.</summary>
    public sealed class SlotTimings
    {
        // In the order of StepKind.
        private readonly TimeSpan[] durations =
            Array.ConvertAll(new[] { 300.0, 620, 720, 600, 520, 2000, 250, 1500 }, TimeSpan.FromMilliseconds);

        public TimeSpan Of(StepKind kind) => durations[(int)kind];

        public SlotTimings Set(StepKind kind, TimeSpan duration)
        {
            if (duration <= TimeSpan.Zero)
            {
                throw new ArgumentOutOfRangeException(nameof(duration), "A step has to take some time.");
            }
            durations[(int)kind] = duration;
            return this;
        }
    }
}
