using System.Linq;
using System.Numerics;
using System.Security.Cryptography;

namespace Forja.Log
{
    /// <summary>
    /// Verifies RFC 8032's signatures, which .NET Standard cannot. It handles no secret, so it need not run in
    /// constant time.
    /// </summary>
    internal static class Ed25519
    {
        public const int KeyBytes = 32;

        private static readonly BigInteger Prime = BigInteger.Pow(2, 255) - 19;
        private static readonly BigInteger Order =
            BigInteger.Pow(2, 252) + BigInteger.Parse("27742317777372353535851937790883648493", null);
        private static readonly BigInteger D = Reduce(-121665 * Invert(121666));
        private static readonly BigInteger RootOfMinusOne = BigInteger.ModPow(2, (Prime - 1) / 4, Prime);
        private static readonly Point Neutral = new(0, 1, 1, 0);
        private static readonly Point Base = WithY(Reduce(4 * Invert(5)), isOdd: false)!;

        public static bool Verifies(byte[] key, byte[] message, byte[] signature)
        {
            if (key.Length != KeyBytes || signature.Length != 2 * KeyBytes)
            {
                return false;
            }
            byte[] encodedR = signature[..KeyBytes];
            BigInteger s = Number(signature[KeyBytes..]);
            // Under a key of small order, anyone could sign.
            if (s >= Order || Decode(key) is not Point a || Decode(encodedR) is not Point r || a.Times(8).Is(Neutral))
            {
                return false;
            }
            using var sha = SHA512.Create();
            BigInteger k = Number(sha.ComputeHash(encodedR.Concat(key).Concat(message).ToArray())) % Order;
            return Base.Times(s).Is(r.Plus(a.Times(k)));
        }

        private static BigInteger Number(byte[] littleEndian) => new(littleEndian, isUnsigned: true);

        private static BigInteger Reduce(BigInteger value)
        {
            BigInteger rest = value % Prime;
            return rest.Sign < 0 ? rest + Prime : rest;
        }

        private static BigInteger Invert(BigInteger value) => BigInteger.ModPow(Reduce(value), Prime - 2, Prime);

        private static Point? Decode(byte[] encoded)
        {
            BigInteger sign = BigInteger.DivRem(Number(encoded), BigInteger.Pow(2, 255), out BigInteger y);
            return y < Prime ? WithY(y, isOdd: sign.IsOne) : null;
        }

        private static Point? WithY(BigInteger y, bool isOdd)
        {
            BigInteger square = Reduce(((y * y) - 1) * Invert((D * y * y) + 1));
            BigInteger x = BigInteger.ModPow(square, (Prime + 3) / 8, Prime);
            if (Reduce(x * x) != square)
            {
                x = Reduce(x * RootOfMinusOne);
            }
            if (Reduce(x * x) != square || (x.IsZero && isOdd))
            {
                return null;
            }
            x = x.IsEven == isOdd ? Prime - x : x;
            return new Point(x, y, 1, x * y);
        }

        /// <summary>In extended coordinates: the point is (x/z, y/z), and t is xy/z.</summary>
        private sealed class Point
        {
            private readonly BigInteger x, y, z, t;

            public Point(BigInteger x, BigInteger y, BigInteger z, BigInteger t)
            {
                (this.x, this.y, this.z, this.t) = (Reduce(x), Reduce(y), Reduce(z), Reduce(t));
            }

            public bool Is(Point other) =>
                Reduce((x * other.z) - (other.x * z)).IsZero && Reduce((y * other.z) - (other.y * z)).IsZero;

            // The names are those of section 5.1.4.
            public Point Plus(Point other)
            {
                BigInteger a = (y - x) * (other.y - other.x);
                BigInteger b = (y + x) * (other.y + other.x);
                BigInteger c = Reduce(2 * D * t) * other.t;
                BigInteger d = 2 * z * other.z;
                var (e, f, g, h) = (Reduce(b - a), Reduce(d - c), Reduce(d + c), Reduce(b + a));
                return new Point(e * f, g * h, f * g, e * h);
            }

            public Point Times(BigInteger scalar)
            {
                Point sum = Neutral;
                for (Point power = this; !scalar.IsZero; scalar >>= 1, power = power.Plus(power))
                {
                    sum = scalar.IsEven ? sum : sum.Plus(power);
                }
                return sum;
            }
        }
    }
}
