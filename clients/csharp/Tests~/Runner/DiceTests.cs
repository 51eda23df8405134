using System;
using System.IO;
using System.Linq;
using Forja.Rolls;
using Newtonsoft.Json.Linq;

namespace Forja.Tests
{
    internal static class DiceTests
    {
        public static void TheManualsExample()
        {
            var dice = Dice.Of(string.Concat(Enumerable.Repeat("ab", 32)), "forja", 3);
            long[] draws = { 48420, 6604, 63741, 50361, 73174, 35974 };
            Expect.Same(draws, Array.ConvertAll(draws, _ => dice.Below(100_000)));
        }

        public static void TheKnownAnswers()
        {
            string file = Environment.GetEnvironmentVariable("FORJA_ROLL_VECTORS")
                ?? throw new SkippedException("rolls.json is absent");
            JToken vectors = Json.Parse(File.ReadAllText(file));
            Expect.That(vectors.HasValues, "there are vectors");
            foreach (JToken vector in vectors)
            {
                var (server, client) = ((string)vector["serverSeed"]!, (string)vector["clientSeed"]!);
                long nonce = (long)vector["nonce"]!;
                Expect.Same(vector["serverSeedHash"], Hashing.Sha256Hex(server));
                Expect.Same(vector["streamKey"], Hashing.Hex(Dice.StreamKey(server, client, nonce)));
                var dice = Dice.Of(server, client, nonce);
                foreach (JToken draw in vector["draws"]!)
                {
                    Expect.Same((ulong)draw["result"]!, dice.Below((ulong)draw["below"]!));
                }
            }
        }
    }
}
