using System.Collections.Generic;
using Forja.Models;
using Forja.Slot;
using Newtonsoft.Json.Linq;
using static Forja.Rolls.Findings;

namespace Forja.Rolls
{
    /// <summary>
    /// Redoes a spin by docs/slot.md. Its prize can be held against its book only once that has closed.
    /// </summary>
    internal static class SpinRoll
    {
        private const int PoolIdDigits = 32;

        /// <summary>
        /// The manifest comes as JSON too, because the pool's id covers fields unknown to this version.
        /// </summary>
        public static void Check(SpinRequest asked, SlotRound reply, ProofSpin proof, JToken manifestJson, Dice dice)
        {
            PoolManifest manifest = proof.Manifest;
            long unsold = manifest.Tickets - (proof.Serial - 1);
            Agree("the pool", Hashing.Sha256Hex(Json.Canonical(manifestJson))[..PoolIdDigits], proof.PoolId);
            Agree("the book", reply.Book, new BookId { PoolId = proof.PoolId, Lane = proof.Lane, Book = proof.Book });
            Agree("the bet", asked.BetCents, manifest.BetCents, Reais.ToCents(reply.TotalBet));
            Agree("the round", reply.RoundId, proof.RollId);
            Agree("the serial", reply.Serial, proof.Serial);
            Agree("the lane", dice.Below(manifest.Lanes), proof.DrawnLane);
            Agree("the index", dice.Below(unsold), proof.Index);

            List<string> grids = SpinGrids.Check(reply, manifest);
            Agree("the grids", grids, proof.Grids);
            Agree("the win", Reais.ToCents(reply.RoundWin), proof.WinCents, manifest.BetCents * proof.WinTenths / 10);
            Agree("the free spins", reply.FreeSpins.Count > 0, proof.FreeSpins);

            string previous = proof.Serial == 1
                ? Hashing.Sha256Hex($"{proof.PoolId}:{proof.Lane}:{proof.Book}")
                : proof.PreviousChain;
            string link = $"{previous}:{proof.Serial}:{proof.ServerSeedHash}:{proof.Nonce}:{proof.Index}:"
                + $"{string.Concat(grids)}:{proof.ClientSeed}";
            Agree("the chain", Hashing.Sha256Hex(link), reply.Hash, proof.Chain);

            if (proof.Remaining is Remaining remaining)
            {
                long left = proof.Index;
                int place = remaining.Prizes.FindIndex(count => (left -= count) < 0);
                Prize ticket = place < 0 ? new Prize() : manifest.Prizes[place];
                Agree("the tickets left", unsold, remaining.Unsold);
                Agree("the ticket's prize", ticket.WinTenths, proof.WinTenths);
                Agree("the ticket's free spins", ticket.FreeSpins ?? false, proof.FreeSpins);
            }
        }
    }
}
