using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;
using Forja.Models;
using Forja.Slot;
using Forja.Unity;
using UnityEngine;

namespace Forja.Tests
{
    internal static class PresenterTests
    {
        private static readonly TimeSpan Frame = TimeSpan.FromTicks(TimeSpan.TicksPerSecond / 60);
        private static readonly Lazy<Task<(SlotGame Game, List<SlotRound> Rounds)>> Played = new(PlayRounds);

        public static async Task FortyEightHoursAddUpAndAllocateNothing()
        {
            var (game, rounds) = await Played.Value;
            var presenter = new SlotPresenter();
            var spectator = new Spectator(presenter, game);
            presenter.Finished += _ => spectator.Play(rounds[(int)(spectator.Rounds % rounds.Count)]);
            spectator.Play(rounds[0]);
            // The runtime allocates the first time that it runs some code, so each round is shown once first.
            while (spectator.Rounds < rounds.Count)
            {
                presenter.Advance(Frame);
            }

            (long roundsBefore, long stepsBefore) = (spectator.Rounds, spectator.StepsByKind.Sum());
            long[] heap = new long[48];
            long allocated = 0;
            for (int hour = 0; hour < heap.Length; hour++)
            {
                long before = GC.GetAllocatedBytesForCurrentThread();
                for (TimeSpan clock = TimeSpan.Zero; clock < TimeSpan.FromHours(1); clock += Frame)
                {
                    presenter.Advance(Frame);
                }
                allocated += GC.GetAllocatedBytesForCurrentThread() - before;
                heap[hour] = GC.GetTotalMemory(forceFullCollection: true);
            }

            Console.WriteLine(
                $"        {spectator.Rounds - roundsBefore} rounds ({rounds.Count} distinct), "
                + $"{spectator.StepsByKind.Sum() - stepsBefore} steps, {allocated} bytes allocated; "
                + $"heap {heap[0]} bytes after the first hour, {heap.Max()} at most, {heap[^1]} after the last");
            Expect.Same(0, allocated);
            // The heap is the whole process's, and idle connections come and go in it.
            Expect.That(heap.Max() - heap[0] < 64 * 1024, "the heap is flat");
            // Each round begins with a frame, and so leaves part of the frame before it unused.
            TimeSpan unused = Frame * spectator.Rounds;
            Expect.That(spectator.TimeShown + unused >= TimeSpan.FromHours(48), "the steps filled the 48 hours");
            Expect.That(spectator.StepsByKind.All(count => count > 0), "every kind of step was shown");
        }

        public static async Task SkippingOrOneLongFrameShowsEveryStepAllTheSame()
        {
            var (game, rounds) = await Played.Value;
            Action<SlotPresenter>[] ways =
            {
                presenter => presenter.Advance(Frame),
                presenter => presenter.Advance(TimeSpan.FromHours(1)),
                presenter => presenter.Skip(),
            };
            long[][] steps = Array.ConvertAll(ways, goOn =>
            {
                var presenter = new SlotPresenter();
                var spectator = new Spectator(presenter, game);
                foreach (SlotRound round in rounds)
                {
                    for (spectator.Play(round); presenter.IsPlaying;)
                    {
                        goOn(presenter);
                    }
                }
                return spectator.StepsByKind;
            });
            Expect.Same(new[] { steps[0], steps[0], steps[0] }, steps);
        }

        public static async Task AStepLastsAsLongAsItsTiming()
        {
            var presenter = new SlotPresenter(new SlotTimings().Set(StepKind.Drop, TimeSpan.FromSeconds(2)));
            presenter.Play((await Played.Value).Rounds[0]);
            presenter.Advance(TimeSpan.FromSeconds(1));
            Expect.Same((StepKind.Drop, 0.5f), (presenter.Step.Kind, presenter.Progress));
            presenter.Advance(TimeSpan.FromSeconds(1));
            Expect.That(presenter.Step.Kind != StepKind.Drop && presenter.Progress == 0, "the next step has begun");
        }

        public static async Task ASkipEndsOneRoundAndNotTheNext()
        {
            var (game, rounds) = await Played.Value;
            var presenter = new SlotPresenter();
            var spectator = new Spectator(presenter, game);
            presenter.Finished += _ => spectator.Play(rounds[0]);
            spectator.Play(rounds[^1]);
            presenter.Skip();
            Expect.Same((1, StepKind.Clear), (spectator.Rounds, presenter.Step.Kind));
        }

        public static async Task ASecondOrBrokenRoundIsRefused()
        {
            SlotRound round = (await Played.Value).Rounds[0];
            SlotRound broken = Json.To<SlotRound>(Json.From(round));
            broken.TumbleSteps[^1].Grid[4].RemoveAt(0);
            var presenter = new SlotPresenter();
            await Expect.Throws<ArgumentException>(() => presenter.Play(broken));
            presenter.Play(round);
            await Expect.Throws<InvalidOperationException>(() => presenter.Play(round));
        }

        public static async Task TheBehaviourDrawsTheLastGrid()
        {
            const BindingFlags Private = BindingFlags.NonPublic | BindingFlags.Instance;
            var machine = new SlotMachine();
            Action Message(string name) =>
                typeof(SlotMachine).GetMethod(name, Private)!.CreateDelegate<Action>(machine);
            Sprite[] sprites =
                Array.ConvertAll(typeof(SlotSymbol).GetFields(), symbol => new Sprite { name = symbol.Name });
            typeof(SlotMachine).GetField("sprites", Private)!.SetValue(machine, sprites);
            Message("Awake")();

            SlotRound round = (await Played.Value).Rounds[^1];
            Action update = Message("Update");
            for (machine.Presenter.Play(round); machine.Presenter.IsPlaying;)
            {
                update();
            }
            Expect.Same(
                round.FreeSpins[^1].TumbleSteps[^1].Grid.SelectMany(row => row),
                machine.transform.Children.Cast<SpriteRenderer>()
                    .Where(view => view.enabled)
                    .OrderByDescending(view => view.transform.localPosition.y)
                    .ThenBy(view => view.transform.localPosition.x)
                    .Select(view => view.sprite!.name));
        }

        private static bool ShowsAMultiplier(SpinPayload spin) =>
            spin.TumbleSteps.Exists(step => step.ActiveMultipliers.Count > 0);

        /// <summary>Ordinary rounds, then a base spin with a multiplier and, last, free spins with one.</summary>
        private static async Task<(SlotGame, List<SlotRound>)> PlayRounds()
        {
            using Device device = await Device.OfGuest();
            await Backend.Control("grant", new { playerId = device.Client.PlayerId, creditsCents = 500_000 });
            var rounds = new List<SlotRound>();
            while (rounds.Count < 200)
            {
                rounds.Add(await device.Send(Device.Spin(rounds.Count % 2 == 0 ? 20 : 50)));
            }
            rounds.Add(await device.SpinUntilWon(Backend.MultiplierBetCents));
            do
            {
                Expect.That(rounds.Count < 220, "free spins bring a multiplier");
                rounds.Add(await device.SpinUntilWon(Backend.FreeSpinsBetCents));
            }
            while (!rounds[^1].FreeSpins.Exists(ShowsAMultiplier));
            return (await device.Send(Routes.ReadSlot(betCents: 20)), rounds);
        }
    }
}
