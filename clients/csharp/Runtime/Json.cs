using System;
using System.IO;
using System.Linq;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Forja
{
    /// <summary>JSON as Forja needs it, whatever the game has put in <c>JsonConvert.DefaultSettings</c>.</summary>
    public static class Json
    {
        private static readonly JsonSerializer Serializer = new() { NullValueHandling = NullValueHandling.Ignore };

        /// <summary>Text that looks like a date stays text, and a fraction keeps its digits.</summary>
        public static JToken Parse(string text)
        {
            using var reader = new JsonTextReader(new StringReader(text))
            {
                DateParseHandling = DateParseHandling.None,
                FloatParseHandling = FloatParseHandling.Decimal,
            };
            return JToken.ReadFrom(reader);
        }

        public static JToken From(object model) => JToken.FromObject(model, Serializer);

        /// <summary>Unknown fields are passed over. A missing one that is required throws.</summary>
        public static T To<T>(JToken json) =>
            json.ToObject<T>(Serializer) ?? throw new JsonSerializationException($"Null is not a {typeof(T).Name}.");

        internal static string Write(object model) => From(model).ToString(Formatting.None);

        /// <summary>Compact, with sorted keys: the form that a proof's checksum covers.</summary>
        internal static string Canonical(JToken json) => json switch
        {
            JObject fields => "{" + string.Join(",", fields.Properties()
                .OrderBy(field => field.Name, StringComparer.Ordinal)
                .Select(field => $"{Quote(field.Name)}:{Canonical(field.Value)}")) + "}",
            JArray items => "[" + string.Join(",", items.Select(Canonical)) + "]",
            JValue { Value: string text } => Quote(text),
            _ => json.ToString(Formatting.None),
        };

        // Newtonsoft also escapes three line separators, which the server writes as they are.
        private static string Quote(string text) => "\"" + string.Concat(text.Select(letter =>
            letter < 0x7f ? JsonConvert.ToString(letter.ToString())[1..^1] : letter.ToString())) + "\"";
    }
}
