using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Forja.Rolls
{
    /// <summary>
    /// The comparisons of a roll's check. Each throws <see cref="InvalidDataException"/> if it fails.
    /// </summary>
    internal static class Findings
    {
        public static void Require(bool holds, string otherwise)
        {
            if (!holds)
            {
                throw new InvalidDataException(otherwise);
            }
        }

        /// <summary>Holds if all the accounts of something are the same as JSON.</summary>
        public static void Agree(string subject, params object?[] accounts)
        {
            string[] distinct = accounts
                .Select(account => account == null ? "null" : Json.Canonical(Json.From(account)))
                .Distinct()
                .ToArray();
            Require(distinct.Length == 1, $"{subject} is given as {string.Join(" and as ", distinct)}.");
        }

        /// <summary>Holds unless the request named a guard, and the roll was made on other terms.</summary>
        public static void AsAsked(string subject, object? asked, object used) => Agree(subject, asked ?? used, used);

        /// <summary>Adds quantities up by name, and leaves out those that come to nothing.</summary>
        public static Dictionary<string, long> Tally(IEnumerable<(string Name, long Quantity)> parts) => parts
            .Where(part => part.Quantity != 0)
            .GroupBy(part => part.Name, StringComparer.Ordinal)
            .ToDictionary(group => group.Key, group => group.Sum(part => part.Quantity));
    }
}
