using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Forja.Models;

namespace Forja.Tests
{
    /// <summary>A game on a player's device, with its storage on a real disk.</summary>
    internal sealed class Device : IDisposable
    {
        public const int Tries = 3;
        public const string Sword = "espada-ferro";
        public const string SpinPath = "/api/slots/25/spin";

        private readonly string folder = Directory.CreateTempSubdirectory("forja-csharp-").FullName;

        public Device()
        {
            Client = Start();
        }

        public ForjaClient Client { get; private set; }

        public IStorage Storage => new FileStorage(folder);

        public PendingIntent OnlyIntent => Client.Intents.Pending().Single();

        public static Request<SlotRound> Spin(long betCents = 100) => Routes.Spin(new() { BetCents = betCents });

        /// <summary>An adult guest with money to spend.</summary>
        public static async Task<Device> OfGuest()
        {
            var device = new Device();
            await device.Client.SignInAsGuest("Guest", birthDate: "1990-01-01");
            string? playerId = device.Client.PlayerId;
            await Backend.Control("grant", new { playerId, creditsCents = 90_000, gold = 90_000 });
            return device;
        }

        public Task<T> Send<T>(Request<T> request)
            where T : class => Client.Send(request);

        public async Task<List<string>> Receive(string itemId, int count)
        {
            object[] items = { new { itemId, quantity = count } };
            var granted = await Backend.Control("grant", new { playerId = Client.PlayerId, items });
            return granted["items"]!.Select(copy => (string)copy["id"]!).ToList();
        }

        /// <summary>How many rolls the server has made for the player.</summary>
        public async Task<long> Rolls() => (await Send(Routes.Me())).Nonce;

        /// <summary>Spins at one of the bets whose small books have one prize each.</summary>
        public async Task<SlotRound> SpinUntilWon(long betCents, Func<Task>? beforeEach = null)
        {
            for (int spins = 0; spins < 120; spins++)
            {
                await (beforeEach?.Invoke() ?? Task.CompletedTask);
                if (await Send(Spin(betCents)) is { RoundWin: > 0 } round)
                {
                    return round;
                }
            }
            throw new InvalidOperationException("Two books gave no prize.");
        }

        /// <summary>Leaves a spin pending, with every try lost in the given way.</summary>
        public async Task<PendingIntent> SpinUnanswered(string effect)
        {
            await Backend.Spoil("POST", SpinPath, effect, Tries);
            await Expect.Fails<NoAnswerException>(() => Send(Spin()));
            return OnlyIntent;
        }

        public void Restart()
        {
            Client.Dispose();
            Client = Start();
        }

        public void Dispose()
        {
            Client.Dispose();
            Directory.Delete(folder, recursive: true);
        }

        private ForjaClient Start() =>
            new(Backend.Url, Storage, new ForjaOptions { Tries = Tries, FirstWait = TimeSpan.FromMilliseconds(1) });
    }
}
