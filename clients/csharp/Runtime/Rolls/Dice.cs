using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Security.Cryptography;

namespace Forja.Rolls
{
    /// <summary>The draws that a roll's seeds give, as docs/fairness.md defines them.</summary>
    public sealed class Dice
    {
        private const int WordBytes = 8;
        private static readonly BigInteger WordRange = BigInteger.One << 64;

        private readonly Func<uint, byte[]> blockAt;
        private readonly bool isBigEndian;
        private byte[] block = Array.Empty<byte>();
        private uint blocksUsed;
        private int offset;

        private Dice(Func<uint, byte[]> blockAt, bool isBigEndian)
        {
            this.blockAt = blockAt;
            this.isBigEndian = isBigEndian;
        }

        public static Dice Of(string serverSeed, string clientSeed, long nonce) =>
            new(counter => Hmac(serverSeed, $"{clientSeed}:{nonce}:{counter}"), isBigEndian: true);

        /// <summary>The long stream of draws that a hunt's drops come from.</summary>
        public static Dice StreamOf(string serverSeed, string clientSeed, long nonce)
        {
            byte[] key = StreamKey(serverSeed, clientSeed, nonce);
            return new Dice(counter => ChaCha20.Block(key, counter), isBigEndian: false);
        }

        public static byte[] StreamKey(string serverSeed, string clientSeed, long nonce) =>
            Hmac(serverSeed, $"{clientSeed}:{nonce}:stream");

        public long Below(long bound) => (long)Below(checked((ulong)bound));

        public ulong Below(ulong bound)
        {
            if (bound == 0)
            {
                throw new ArgumentOutOfRangeException(nameof(bound), "There is nothing to draw from.");
            }
            while (true)
            {
                BigInteger product = new BigInteger(NextWord()) * bound;
                if (product % WordRange >= WordRange % bound)
                {
                    return (ulong)(product / WordRange);
                }
            }
        }

        /// <summary>Draws by weight, and gives the position in the list.</summary>
        public int Pick<T>(List<T> choices, Func<T, long> weightOf)
        {
            long left = Below(choices.Sum(weightOf));
            return choices.FindIndex(choice => (left -= weightOf(choice)) < 0);
        }

        private static byte[] Hmac(string key, string message)
        {
            using var hmac = new HMACSHA256(Hashing.Utf8(key));
            return hmac.ComputeHash(Hashing.Utf8(message));
        }

        private ulong NextWord()
        {
            if (offset == block.Length)
            {
                (block, offset) = (blockAt(blocksUsed++), 0);
            }
            ReadOnlySpan<byte> word = block.AsSpan(offset, WordBytes);
            offset += WordBytes;
            return isBigEndian
                ? BinaryPrimitives.ReadUInt64BigEndian(word)
                : BinaryPrimitives.ReadUInt64LittleEndian(word);
        }
    }
}
