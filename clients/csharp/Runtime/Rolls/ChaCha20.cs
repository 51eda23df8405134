using System;
using System.Buffers.Binary;

namespace Forja.Rolls
{
    /// <summary>
    /// RFC 8439's keystream with a zero nonce, which .NET Standard lacks. It only redoes public draws.
    /// </summary>
    internal static class ChaCha20
    {
        private const int Words = 16;

        public static byte[] Block(byte[] key, uint counter)
        {
            byte[] block = new byte[Words * 4];
            Hashing.Utf8("expand 32-byte k").CopyTo(block, 0);
            key.CopyTo(block, 16);
            BinaryPrimitives.WriteUInt32LittleEndian(block.AsSpan(48), counter);

            uint[] start = new uint[Words];
            for (int word = 0; word < Words; word++)
            {
                start[word] = BinaryPrimitives.ReadUInt32LittleEndian(block.AsSpan(word * 4));
            }
            uint[] state = (uint[])start.Clone();
            for (int round = 0; round < 20; round++)
            {
                // Even rounds mix the columns, and odd rounds the diagonals.
                int slant = round % 2;
                for (int lane = 0; lane < 4; lane++)
                {
                    Mix(
                        ref state[lane],
                        ref state[4 + ((lane + slant) % 4)],
                        ref state[8 + ((lane + (2 * slant)) % 4)],
                        ref state[12 + ((lane + (3 * slant)) % 4)]);
                }
            }
            for (int word = 0; word < Words; word++)
            {
                BinaryPrimitives.WriteUInt32LittleEndian(block.AsSpan(word * 4), unchecked(state[word] + start[word]));
            }
            return block;
        }

        private static void Mix(ref uint a, ref uint b, ref uint c, ref uint d)
        {
            AddAndRotate(ref a, b, ref d, 16);
            AddAndRotate(ref c, d, ref b, 12);
            AddAndRotate(ref a, b, ref d, 8);
            AddAndRotate(ref c, d, ref b, 7);
        }

        private static void AddAndRotate(ref uint sum, uint addend, ref uint rotated, int bits)
        {
            sum = unchecked(sum + addend);
            rotated ^= sum;
            rotated = (rotated << bits) | (rotated >> (32 - bits));
        }
    }
}
