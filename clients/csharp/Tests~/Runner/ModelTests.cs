using System;
using System.Linq;
using System.Threading.Tasks;
using Forja.Models;
using Newtonsoft.Json.Linq;

namespace Forja.Tests
{
    internal static class ModelTests
    {
        public static async Task ANewerServersFieldsValuesAndVariantsAreRead()
        {
            using Device device = await Device.OfGuest();
            await Backend.Set("GET", "/api/me", "/guild", "Ferreiros");
            Expect.Same(device.Client.PlayerId, (await device.Send(Routes.Me())).PlayerId);
            await Backend.Set("GET", "/api/me", "/role", "bard");
            Expect.Same("bard", (await device.Send(Routes.Me())).Role);

            await Backend.Advance(0);
            await Backend.Set("GET", "/api/ledger", "/entries/0/movements/0", new JObject { ["asset"] = "land" });
            var movements = (await device.Send(Routes.ReadLedger())).Entries[0].Movements;
            Expect.Same("land", movements[0].UnknownFields!["asset"]);
            Expect.That(movements[1] is LedgerMovementCurrency { Amount: 90_000 }, "a known variant has its class");
        }

        public static async Task TextStaysAsItWasTyped()
        {
            const string LikeADate = "2026-04-03T14:35:22.780Z";
            using var device = new Device();
            await device.Client.SignInAsGuest(LikeADate);
            Expect.Same(LikeADate, (await device.Send(Routes.Me())).DisplayName);
            Expect.Same(0, (await device.Send(Routes.SearchItems(q: "ação&limit=x#"))).Total);
            await Expect.Throws<ArgumentException>(() => Routes.ReadItem(".."));
        }

        public static void CanonicalJsonEscapesOnlyWhatTheServerDoes() => Expect.Same(
            "{\"B\":[1,null],\"a\":\"\\\"\\n\\u001f\u0085\u2028é🎲\"}",
            Json.Canonical(Json.Parse("{\"a\": \"\\\"\\n\\u001F\\u0085\\u2028é🎲\", \"B\": [1, null]}")));

        public static async Task EveryReadThatNeedsNoArgumentFitsItsModel()
        {
            using Device device = await Device.OfGuest();
            await device.Send(Device.Spin());
            await Backend.Advance(0);
            int read = 0;
            foreach (var route in typeof(Routes).GetMethods().Where(method => method.IsStatic
                && method.GetParameters().All(parameter => parameter.IsOptional)))
            {
                dynamic request = route.Invoke(null, new object?[route.GetParameters().Length])!;
                if (request.Message.Method == "GET")
                {
                    await device.Client.Send(request);
                    read++;
                }
            }
            Expect.That(read > 30, $"many routes were read, and not {read}");
        }

        public static async Task ATileIsReadAsBytes()
        {
            using Device device = await Device.OfGuest();
            await Backend.Advance(0);
            long size = (long)Json.Parse((await device.Send(Routes.ReadLogCheckpoint())).Split('\n')[1]);
            byte[] tile = await device.Send(Routes.ReadLogTile(size < 256 ? $"0/000.p/{size}" : "0/000"));
            Expect.Same(Math.Min(size, 256) * 32, tile.Length);
        }
    }
}
