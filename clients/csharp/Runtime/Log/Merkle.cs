using System.Collections.Generic;
using System.Linq;

namespace Forja.Log
{
    /// <summary>The hashes of RFC 6962.</summary>
    internal static class Merkle
    {
        private const int HashBytes = 32;

        public static byte[] LeafHash(byte[] leaf) => Hashing.Sha256(leaf.Prepend((byte)0).ToArray());

        /// <summary>
        /// Whether the path leads from a leaf's hash, at its index, to the root of a tree of that size.
        /// </summary>
        public static bool Includes(byte[] root, ulong size, ulong index, byte[] leafHash, IReadOnlyList<byte[]> path)
        {
            if (index >= size || path.Append(leafHash).Any(hash => hash.Length != HashBytes))
            {
                return false;
            }
            byte[] reached = leafHash;
            int used = 0;
            for (ulong last = size - 1; last > 0; index /= 2, last /= 2)
            {
                bool isRightChild = index % 2 == 1;
                if (!isRightChild && index == last)
                {
                    // The last node of its level has no sibling, and rises as it is.
                    continue;
                }
                if (used == path.Count)
                {
                    return false;
                }
                byte[] sibling = path[used++];
                reached = isRightChild ? NodeHash(sibling, reached) : NodeHash(reached, sibling);
            }
            return used == path.Count && reached.SequenceEqual(root);
        }

        private static byte[] NodeHash(byte[] left, byte[] right) =>
            Hashing.Sha256(left.Concat(right).Prepend((byte)1).ToArray());
    }
}
