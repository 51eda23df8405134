using System;
using System.Collections.Generic;
using System.Linq;
using System.Net.Http;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Forja.Tests
{
    /// <summary>The real backend, behind the proxy of <c>clients.testing</c>.</summary>
    internal static class Backend
    {
        public static readonly Uri Url = new(Environment.GetEnvironmentVariable("FORJA_URL")!);

        public static readonly long FreeSpinsBetCents = Setting("FORJA_FREE_SPINS_BET_CENTS");

        public static readonly long MultiplierBetCents = Setting("FORJA_MULTIPLIER_BET_CENTS");

        private static readonly HttpClient Http = new();

        public static async Task<JToken> Control(string name, object request)
        {
            using var body = new StringContent(Json.Write(request));
            using HttpResponseMessage reply = await Http.PostAsync(new Uri(Url, $"/_test/{name}"), body);
            string text = await reply.Content.ReadAsStringAsync();
            Expect.That(reply.IsSuccessStatusCode, $"the control {name} worked: {text}");
            return Json.Parse(text);
        }

        public static Task Reset() => Control("reset", new { });

        public static Task Advance(int advanceSeconds) => Control("clock", new { advanceSeconds });

        public static Task ExpireTokens() => Advance(901);

        public static Task LoseReply(string path, int times = 1) => Spoil("POST", path, "loseReply", times);

        public static Task Spoil(string method, string path, string effect, int times = 1) =>
            Control("fault", new { method, path, effect, times });

        public static Task Alter(string method, string path, string pointer) =>
            Control("fault", new { method, path, effect = "alter", alter = new[] { pointer } });

        public static Task Set(string method, string path, string pointer, JToken value) =>
            Control("fault", new { method, path, effect = "alter", set = new JObject { [pointer] = value } });

        /// <summary>The idempotency key of each request to this path since the last reset.</summary>
        public static async Task<List<string?>> KeysSentTo(string path) =>
            (await Control("requests", new { }))["requests"]!
                .Where(request => (string?)request["path"] == path)
                .Select(request => (string?)request["key"])
                .ToList();

        private static long Setting(string name) => (long)Json.Parse(Environment.GetEnvironmentVariable(name)!);
    }
}
