using System;
using System.Threading.Tasks;

namespace Forja.Tests
{
    internal sealed class SkippedException : Exception
    {
        public SkippedException(string reason)
            : base(reason)
        {
        }
    }

    internal static class Expect
    {
        public static void That(bool holds, string claim)
        {
            if (!holds)
            {
                throw new InvalidOperationException($"It is not true that {claim}.");
            }
        }

        /// <summary>Compares as JSON, so lists and models compare by what they hold.</summary>
        public static void Same(object? expected, object? actual)
        {
            string wanted = Spell(expected), found = Spell(actual);
            That(wanted == found, $"{found} is {wanted}");
        }

        public static async Task<T> Fails<T>(Func<Task> action, string what = "the call")
            where T : Exception
        {
            try
            {
                await action();
            }
            catch (T failure)
            {
                return failure;
            }
            throw new InvalidOperationException($"No {typeof(T).Name} came from {what}.");
        }

        public static Task<T> Throws<T>(Action action)
            where T : Exception => Fails<T>(() => Task.Run(action));

        public static async Task Refused(string code, Func<Task> action) =>
            Same(code, (await Fails<RefusedException>(action)).Code);

        private static string Spell(object? value) => value == null ? "null" : Json.Canonical(Json.From(value));
    }
}
