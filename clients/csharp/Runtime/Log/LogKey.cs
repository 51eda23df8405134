using System;
using System.Linq;
using System.Text.RegularExpressions;

namespace Forja.Log
{
    /// <summary>The public key that signs a game's receipts, commitments and checkpoints.</summary>
    public sealed class LogKey
    {
        private const byte Ed25519Type = 1;
        private const int IdBytes = 4;

        // Each signature costs a verification, and anyone can add lines to a note.
        private const int MostSignatures = 100;

        private static readonly Regex KeyFormat = new(@"\A([^\s+]+)\+([0-9a-f]{8})\+(\S+)\z");
        private static readonly Regex SignatureFormat = new(@"\A\u2014 ([^\s+]+) (\S+)\z");

        private readonly byte[] typedKey;

        private LogKey(byte[] typedKey)
        {
            this.typedKey = typedKey;
        }

        /// <summary>Reads the text that <c>GET /api/log/key</c> gives.</summary>
        public static LogKey Parse(string text)
        {
            GroupCollection parts = KeyFormat.Match(text.Trim()).Groups;
            var key = new LogKey(FromBase64(parts[3].Value));
            bool isWhole = key.typedKey.Length == 1 + Ed25519.KeyBytes
                && key.typedKey[0] == Ed25519Type
                && Hashing.Hex(key.IdUnder(parts[1].Value)) == parts[2].Value;
            return isWhole ? key : throw new FormatException("This is not a log's key.");
        }

        /// <summary>
        /// The text of a signed note, or null unless this key signed it. The key may have signed under any name,
        /// since a restore changes that.
        /// </summary>
        public string? Open(string note)
        {
            int end = note.LastIndexOf("\n\n", StringComparison.Ordinal);
            if (end < 0 || end + 2 == note.Length || note[^1] != '\n')
            {
                return null;
            }
            string text = note[..(end + 1)];
            Match[] lines = Array.ConvertAll(note[(end + 2)..^1].Split('\n'), SignatureFormat.Match);
            bool isSigned = lines.Length <= MostSignatures
                && lines.All(line => line.Success)
                && lines.Any(line => Signed(text, line.Groups[1].Value, FromBase64(line.Groups[2].Value)));
            return isSigned ? text : null;
        }

        /// <summary>Text that is not Base64 gives no bytes, which no check accepts.</summary>
        internal static byte[] FromBase64(string text)
        {
            byte[] bytes = new byte[text.Length];
            return Convert.TryFromBase64String(text, bytes, out int length) ? bytes[..length] : Array.Empty<byte>();
        }

        private bool Signed(string text, string name, byte[] signature) =>
            signature.Take(IdBytes).SequenceEqual(IdUnder(name))
            && Ed25519.Verifies(typedKey[1..], Hashing.Utf8(text), signature[IdBytes..]);

        private byte[] IdUnder(string name) =>
            Hashing.Sha256(Hashing.Utf8(name + "\n").Concat(typedKey).ToArray())[..IdBytes];
    }
}
