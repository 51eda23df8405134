using System.Collections.Generic;

namespace Forja
{
    /// <summary>Each player's unsettled intents, oldest first.</summary>
    internal sealed class IntentStore
    {
        private readonly object gate = new();
        private readonly IStorage storage;

        public IntentStore(IStorage storage)
        {
            this.storage = storage;
        }

        public List<PendingIntent> Of(string playerId)
        {
            lock (gate)
            {
                return storage.Read(NameOf(playerId)) is string saved
                    ? Json.To<List<PendingIntent>>(Json.Parse(saved))
                    : new List<PendingIntent>();
            }
        }

        /// <summary>Refuses a second press of the same button, and a roll while another holds the commitment.</summary>
        public void Add(PendingIntent intent)
        {
            lock (gate)
            {
                List<PendingIntent> intents = Of(intent.PlayerId);
                if (intents.Find(earlier => Clash(earlier, intent)) is PendingIntent unsettled)
                {
                    throw new UnsettledException(unsettled);
                }
                intents.Add(intent);
                storage.Write(NameOf(intent.PlayerId), Json.Write(intents));
            }
        }

        public void Remove(PendingIntent intent)
        {
            lock (gate)
            {
                List<PendingIntent> others = Of(intent.PlayerId).FindAll(other => other.Key != intent.Key);
                if (others.Count == 0)
                {
                    storage.Delete(NameOf(intent.PlayerId));
                }
                else
                {
                    storage.Write(NameOf(intent.PlayerId), Json.Write(others));
                }
            }
        }

        private static bool Clash(PendingIntent one, PendingIntent other) =>
            (one.Roll != null && other.Roll != null)
            || (one.Route == other.Route && one.Call.Path == other.Call.Path && one.Call.Body == other.Call.Body);

        // The id is the server's word, and a name may become a file's.
        private static string NameOf(string playerId) => "intents-" + Hashing.Sha256Hex(playerId)[..32];
    }
}
