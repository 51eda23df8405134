using System;
using System.Linq;
using System.Numerics;
using System.Threading.Tasks;
using Forja.Log;
using Forja.Models;
using Newtonsoft.Json.Linq;

namespace Forja.Tests
{
    internal static class ReceiptTests
    {
        // RFC 8032, section 7.1, tests 1 to 3.
        private static readonly (string Key, string Message, string Signature)[] Vectors =
        {
            ("d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a", "",
                "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155"
                + "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b"),
            ("3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c", "72",
                "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da"
                + "085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00"),
            ("fc51cd8e6218a1a38da47ed00230f0580816ed13ba3303ac5deb911548908025", "af82",
                "6291d657deec24024827e69c3abe01a30ce548a284743a445e3680d7db5ac3ac"
                + "18ff9b538d16f290ae67f760984dc6594a7c15e9716ed28dc027beceea1ec40a"),
        };

        public static void OnlyTheTrueSignatureVerifies()
        {
            var order = BigInteger.Pow(2, 252) + BigInteger.Parse("27742317777372353535851937790883648493", null);
            foreach (var vector in Vectors)
            {
                var (key, message) = (Convert.FromHexString(vector.Key), Convert.FromHexString(vector.Message));
                byte[] signature = Convert.FromHexString(vector.Signature);
                Expect.That(Ed25519.Verifies(key, message, signature), "the RFC's signature verifies");

                Expect.That(!Ed25519.Verifies(key, message.Append((byte)0).ToArray(), signature), "more text fails");
                Expect.That(!Ed25519.Verifies(key, message, signature[1..]), "a short signature fails");
                byte[] unreduced =
                    signature[..32].Concat((new BigInteger(signature[32..]) + order).ToByteArray()).ToArray();
                Expect.That(unreduced.Length == 64 && !Ed25519.Verifies(key, message, unreduced), "S + L fails");
                for (int bit = 0; bit < 256; bit += 17)
                {
                    Expect.That(!Ed25519.Verifies(Flipped(key, bit), message, signature), "another key fails");
                    Expect.That(!Ed25519.Verifies(key, message, Flipped(signature, bit)), "another R fails");
                    Expect.That(!Ed25519.Verifies(key, message, Flipped(signature, 256 + bit)), "another S fails");
                }
            }
        }

        public static void TheNeutralKeySignsNothing()
        {
            byte[] neutral = Flipped(new byte[32], 0);
            Expect.That(!Ed25519.Verifies(neutral, neutral, Flipped(new byte[64], 0)), "the forgery fails");
        }

        public static async Task EachEntryOfALedgerIsSignedAndInTheLog()
        {
            using Device device = await Device.OfGuest();
            for (int spins = 0; spins < 9; spins++)
            {
                Fairness roll = (await device.Send(Device.Spin())).Fairness;
                await Backend.Advance(0);
                Receipt receipt = await device.Client.CheckReceipt(roll);
                Expect.That(receipt.IsLogged && receipt.Moves.Count > 0, "the newest entry is logged, with its bet");
            }
            foreach (LedgerEntry entry in (await device.Send(Routes.ReadLedger())).Entries)
            {
                Expect.Same(entry.Sequence, (await device.Client.CheckReceipt(entry.Id)).Sequence);
            }
        }

        public static async Task AnAlteredOrSwappedReceiptIsRefused()
        {
            using Device device = await Device.OfGuest();
            Fairness first = (await device.Send(Device.Spin())).Fairness;
            Fairness roll = (await device.Send(Device.Spin())).Fairness;
            await Backend.Advance(0);
            EntryReceipt genuine = (await device.Client.CheckReceipt(roll)).Evidence;
            EntryReceipt other = (await device.Client.CheckReceipt(first)).Evidence;

            foreach ((string pointer, JToken value) in new (string, JToken)[]
            {
                ("/receipt", genuine.Receipt.Replace("creditsCents 100", "creditsCents 101")),
                ("/receipt", genuine.Receipt.Split("\n\n")[0] + "\n\n"),
                ("/receipt", genuine.Checkpoint!),
                ("/receipt", other.Receipt),
                ("/index", genuine.Index - 1),
                ("/path/0", Convert.ToBase64String(new byte[32])),
                ("/path", new JArray(genuine.Path!.Append(genuine.Path![0]))),
                ("/checkpoint", "x" + genuine.Checkpoint),
                ("/checkpoint", JValue.CreateNull()),
            })
            {
                await Backend.Set("GET", "/api/ledger/", pointer, value);
                await Expect.Fails<BadReceiptException>(() => device.Client.CheckReceipt(roll), $"{pointer} = {value}");
            }

            var swap = Json.To<JObject>(Json.From(other)).Properties().ToDictionary(p => $"/{p.Name}", p => p.Value);
            await Backend.Control("fault", new { method = "GET", path = "/api/ledger/", effect = "alter", set = swap });
            await Expect.Fails<BadReceiptException>(() => device.Client.CheckReceipt(roll.RollId));
            roll.ClientSeed = first.ClientSeed;
            await Expect.Fails<BadReceiptException>(() => device.Client.CheckReceipt(roll));
        }

        public static async Task TheFirstKeyStaysPinned()
        {
            using Device device = await Device.OfGuest();
            Fairness roll = (await device.Send(Device.Spin())).Fairness;
            await device.Client.CheckReceipt(roll);
            Expect.Same(await device.Send(Routes.ReadLogKey()), device.Storage.Read("log-key"));

            byte[] typedKey = Convert.FromHexString("01" + Vectors[0].Key);
            string id = Hashing.Hex(Hashing.Sha256(Hashing.Utf8("game\n").Concat(typedKey).ToArray()))[..8];
            device.Storage.Write("log-key", $"game+{id}+{Convert.ToBase64String(typedKey)}");
            device.Restart();
            await Expect.Fails<BadReceiptException>(() => device.Client.CheckReceipt(roll));
            await Expect.Throws<FormatException>(() => LogKey.Parse("<html>"));
        }

        private static byte[] Flipped(byte[] bytes, int bit)
        {
            byte[] copy = bytes.ToArray();
            copy[bit / 8] ^= (byte)(1 << (bit % 8));
            return copy;
        }
    }
}
