using System;
using System.Globalization;
using System.Linq;

namespace Forja
{
    internal static class Paths
    {
        /// <summary>An id that is empty or only dots would lead to another route, however it is escaped.</summary>
        public static string Segment(object value) => Spell(value) is not ("" or "." or "..") and string text
            ? text
            : throw new ArgumentException($"\"{value}\" is not an id.", nameof(value));

        public static string Query(params (string Name, object? Value)[] parameters)
        {
            string query = string.Join("&", parameters
                .Where(parameter => parameter.Value != null)
                .Select(parameter => $"{parameter.Name}={Spell(parameter.Value)}"));
            return query.Length == 0 ? "" : "?" + query;
        }

        private static string Spell(object? value) => Uri.EscapeDataString(value switch
        {
            bool flag => flag ? "true" : "false",
            DateTimeOffset time => time.ToString("o", CultureInfo.InvariantCulture),
            _ => Convert.ToString(value, CultureInfo.InvariantCulture) ?? "",
        });
    }
}
