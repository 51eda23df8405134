using Newtonsoft.Json;

namespace Forja
{
    /// <summary>The server's commitment to a roll, and the seed that this client has chosen for it.</summary>
    public sealed class NextRoll
    {
        [JsonConstructor]
        internal NextRoll(string serverSeedHash, long nonce, string clientSeed)
        {
            ServerSeedHash = serverSeedHash;
            Nonce = nonce;
            ClientSeed = clientSeed;
        }

        public string ServerSeedHash { get; }

        public long Nonce { get; }

        /// <summary>It stays until the commitment is rolled, so a server gains nothing by refusing a winner.</summary>
        public string ClientSeed { get; }
    }
}
