using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using Forja.Models;

namespace Forja.Log
{
    /// <summary>The server's signed word that a ledger entry exists. docs/log.md gives its lines.</summary>
    public sealed class Receipt
    {
        private static readonly Regex Format = new(
            @"\Aforja receipt v1\nentry (?<entry>\w+)\nplayer (?<player>\w+)\nsequence (?<sequence>[0-9]{1,18})\n"
            + @"time \S+\nkind [0-9]+\ncontent \w+\n(move (?<move>.+)\n)*"
            + @"(roll (?<seed>\w+) (?<client>\S*) (?<nonce>[0-9]+) (?<next>\w+)\n)?body \w+\n\z");

        private static readonly Regex CheckpointFormat = new(@"\A.+\n([0-9]{1,18})\n(\S+)\n");

        private readonly GroupCollection lines;

        private Receipt(GroupCollection lines, EntryReceipt signed)
        {
            this.lines = lines;
            Evidence = signed;
        }

        public string EntryId => lines["entry"].Value;

        public string PlayerId => lines["player"].Value;

        public long Sequence => long.Parse(lines["sequence"].Value, CultureInfo.InvariantCulture);

        /// <summary>What the entry moved: each <c>move</c> line without its first word.</summary>
        public IReadOnlyList<string> Moves => lines["move"].Captures.Select(move => move.Value).ToList();

        /// <summary>Whether the entry is proved to be in the log. On AWS that takes about a minute.</summary>
        public bool IsLogged => Evidence.Checkpoint != null;

        /// <summary>The server's reply. Saved as JSON, it is the file that <c>forja verify</c> reads.</summary>
        public EntryReceipt Evidence { get; }

        /// <summary>
        /// Checks the signature and, if the reply claims one, the place in the log. It needs no network.
        /// </summary>
        /// <exception cref="BadReceiptException">A check fails.</exception>
        public static Receipt Open(EntryReceipt reply, LogKey key)
        {
            Match receipt = Format.Match(key.Open(reply.Receipt) ?? "");
            if (!receipt.Success)
            {
                throw new BadReceiptException("The log's key did not sign this as a receipt.", reply);
            }
            bool claimsPlace = reply.Index != null || reply.Checkpoint != null || reply.Path?.Count > 0;
            if (claimsPlace && !IsInLog(receipt.Value, reply, key))
            {
                throw new BadReceiptException("The receipt's path does not lead to a signed checkpoint.", reply);
            }
            return new Receipt(receipt.Groups, reply);
        }

        /// <summary>Whether this is the receipt of that roll, with the same seeds.</summary>
        public bool Covers(Fairness roll) =>
            EntryId == roll.RollId
            && lines["seed"].Value == roll.ServerSeed
            && Uri.UnescapeDataString(lines["client"].Value) == roll.ClientSeed
            && lines["nonce"].Value == roll.Nonce.ToString(CultureInfo.InvariantCulture)
            && lines["next"].Value == roll.NextServerSeedHash;

        private static bool IsInLog(string text, EntryReceipt reply, LogKey key)
        {
            Match tree = CheckpointFormat.Match(key.Open(reply.Checkpoint ?? "") ?? "");
            return tree.Success && reply.Index >= 0 && Merkle.Includes(
                LogKey.FromBase64(tree.Groups[2].Value),
                ulong.Parse(tree.Groups[1].Value, CultureInfo.InvariantCulture),
                (ulong)reply.Index,
                Merkle.LeafHash(Hashing.Sha256(Hashing.Utf8(text))),
                reply.Path?.ConvertAll(LogKey.FromBase64) ?? new List<byte[]>());
        }
    }
}
