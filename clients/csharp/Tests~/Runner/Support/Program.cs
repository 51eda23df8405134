using System;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;

namespace Forja.Tests
{
    /// <summary>
    /// Runs each public method of each class named <c>...Tests</c>, one at a time. It takes the place of a test
    /// framework, so that the SDK is all that the tests need.
    /// </summary>
    internal static class Program
    {
        private static async Task<int> Main(string[] arguments)
        {
            var tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .Select(method => (Name: $"{method.DeclaringType!.Name}.{method.Name}", Method: method))
                .Where(test => arguments.All(test.Name.Contains))
                .ToList();
            int failed = 0, skipped = 0;
            foreach ((string name, MethodInfo method) in tests)
            {
                var watch = Stopwatch.StartNew();
                try
                {
                    await Backend.Reset();
                    await (method.Invoke(null, BindingFlags.DoNotWrapExceptions, null, null, null) as Task
                        ?? Task.CompletedTask);
                    Console.WriteLine($"ok      {name} ({watch.ElapsedMilliseconds} ms)");
                }
                catch (SkippedException reason)
                {
                    skipped++;
                    Console.WriteLine($"SKIPPED {name}: {reason.Message}");
                }
                catch (Exception failure)
                {
                    failed++;
                    Console.WriteLine($"FAILED  {name}\n{failure}");
                }
            }
            Console.WriteLine($"{tests.Count - failed - skipped} passed, {failed} failed, {skipped} skipped");
            return failed == 0 && tests.Count > 0 ? 0 : 1;
        }
    }
}
