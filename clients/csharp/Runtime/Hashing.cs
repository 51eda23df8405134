using System;
using System.Security.Cryptography;
using System.Text;

namespace Forja
{
    internal static class Hashing
    {
        public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text);

        public static string Hex(byte[] bytes) => BitConverter.ToString(bytes).Replace("-", "").ToLowerInvariant();

        public static byte[] Sha256(byte[] bytes)
        {
            using var sha = SHA256.Create();
            return sha.ComputeHash(bytes);
        }

        public static string Sha256Hex(string text) => Hex(Sha256(Utf8(text)));

        /// <summary>128 random bits, for an idempotency key, a client seed or a guest's secret.</summary>
        public static string RandomHex()
        {
            byte[] bytes = new byte[16];
            using var random = RandomNumberGenerator.Create();
            random.GetBytes(bytes);
            return Hex(bytes);
        }
    }
}
