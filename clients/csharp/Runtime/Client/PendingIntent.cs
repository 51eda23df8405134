using Newtonsoft.Json;

namespace Forja
{
    /// <summary>
    /// A write with its idempotency key. It is stored before it is sent, and until its outcome is known.
    /// </summary>
    public sealed class PendingIntent
    {
        [JsonConstructor]
        internal PendingIntent(string key, string playerId, string route, HttpCall call, NextRoll? roll)
        {
            Key = key;
            PlayerId = playerId;
            Route = route;
            Call = call;
            Roll = roll;
        }

        public string Key { get; }

        public string PlayerId { get; }

        /// <summary>The name of its method in <see cref="Routes"/>, such as <c>nameof(Routes.Spin)</c>.</summary>
        public string Route { get; }

        /// <summary>What was held before the request left, if it makes a roll.</summary>
        public NextRoll? Roll { get; }

        [JsonProperty]
        internal HttpCall Call { get; }
    }
}
