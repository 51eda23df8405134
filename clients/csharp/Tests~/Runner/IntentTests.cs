using System;
using System.Linq;
using System.Threading.Tasks;
using Forja.Models;
using Newtonsoft.Json.Linq;

namespace Forja.Tests
{
    internal static class IntentTests
    {
        public static async Task OneThatActedGivesItsReplyAfterARestart() => await SurvivesARestart("loseReply", 1);

        public static async Task OneThatNeverArrivedActsAfterARestart() => await SurvivesARestart("loseRequest", 0);

        public static async Task AGatewaysErrorSettlesNothing() => await SurvivesARestart("gatewayError", 1);

        public static async Task OneIsNeverSentAsAnotherPlayer()
        {
            using Device device = await Device.OfGuest();
            PendingIntent intent = await device.SpinUnanswered("loseRequest");
            await SessionTests.Register(device);
            await Backend.Reset();

            Expect.Same(0, device.Client.Intents.Pending().Count);
            await Expect.Fails<SignedOutException>(() => device.Client.Intents.Resume<SlotRound>(intent));
            await Expect.Fails<SignedOutException>(() => device.Client.Intents.Withdraw(intent));
            Expect.Same(0, (await Backend.KeysSentTo(Device.SpinPath)).Count);

            await device.Client.SignInAsGuest();
            await device.Client.Intents.Resume<SlotRound>(device.OnlyIntent);
            Expect.Same(1, await device.Rolls());
        }

        public static async Task AWithdrawnOneNeverActsAndItsSeedIsKept()
        {
            using Device device = await Device.OfGuest();
            PendingIntent intent = await device.SpinUnanswered("loseRequest");
            Expect.Same(true, await device.Client.Intents.Withdraw(intent));
            await Expect.Refused(ErrorCode.IntentWithdrawn, () => device.Client.Intents.Resume<SlotRound>(intent));

            device.Restart();
            Fairness next = (await device.Send(Device.Spin())).Fairness;
            Expect.Same((0, intent.Roll!.ClientSeed), (next.Nonce, next.ClientSeed));
        }

        public static async Task OneThatActedCannotBeWithdrawn()
        {
            using Device device = await Device.OfGuest();
            PendingIntent intent = await device.SpinUnanswered("loseReply");
            Expect.Same(false, await device.Client.Intents.Withdraw(intent));
            JToken round = await device.Client.Intents.Resume<JToken>(device.OnlyIntent);
            Expect.Same(intent.Roll!.ClientSeed, round["fairness"]!["clientSeed"]);
        }

        public static async Task ASecondPressSendsNothing()
        {
            using Device device = await Device.OfGuest();
            await Backend.Control("grant", new { playerId = device.Client.PlayerId, diamonds = 1000 });
            await Backend.Spoil("POST", "/api/inventory/stash/tabs", "gatewayError", Device.Tries);
            Task first = device.Send(Routes.BuyTab());
            await Expect.Fails<UnsettledException>(() => device.Send(Routes.BuyTab()));
            await Expect.Fails<NoAnswerException>(() => first);
            await Expect.Fails<UnsettledException>(() => device.Send(Routes.BuyTab()));
            Expect.Same(1, (await Backend.KeysSentTo("/api/inventory/stash/tabs")).Distinct().Count());
        }

        public static async Task NoRollBeginsWhileAnotherIsUnsettled()
        {
            using Device device = await Device.OfGuest();
            PendingIntent intent = await device.SpinUnanswered("loseRequest");
            var blocked = await Expect.Fails<UnsettledException>(() => device.Send(Device.Spin(20)));
            Expect.Same(intent.Key, blocked.Earlier.Key);
        }

        public static async Task ARefusalAfterALostTryIsReportedOnlyOnceTheKeyIsClosed()
        {
            using Device device = await Device.OfGuest();
            await Backend.Spoil("POST", Device.SpinPath, "loseRequest");
            await Backend.Spoil("POST", "/api/intents/", "loseRequest", times: 100);
            await Expect.Fails<NoAnswerException>(() => device.Send(Device.Spin(7770)));

            await Backend.Reset();
            PendingIntent intent = device.OnlyIntent;
            await Expect.Refused(ErrorCode.BetNotOffered, () => device.Client.Intents.Resume<SlotRound>(intent));
            Expect.Same(IntentStatus.Withdrawn, (await device.Send(Routes.ReadIntent(intent.Key))).Status);
            Expect.Same(0, device.Client.Intents.Pending().Count);
        }

        public static async Task ARollOnAnotherDeviceRefusesOneBetAndIsNotRetried()
        {
            using Device phone = await Device.OfGuest(), tablet = new();
            tablet.Storage.Write("guest-secret", phone.Storage.Read("guest-secret")!);
            await tablet.Client.SignInAsGuest();
            await tablet.Send(Device.Spin());

            await Expect.Refused(ErrorCode.ServerSeedChanged, () => phone.Send(Device.Spin()));
            Expect.Same(1, await phone.Rolls());
            Expect.Same(1, (await phone.Send(Device.Spin())).Fairness.Nonce);
        }

        public static async Task ARollIsNotShownUntilItsProofHasCome()
        {
            using Device device = await Device.OfGuest();
            await Backend.Spoil("GET", "/api/rolls/", "gatewayError", Device.Tries);
            await Expect.Fails<NoAnswerException>(() => device.Send(Device.Spin()));
            await device.Client.Intents.Resume<SlotRound>(device.OnlyIntent);
            Expect.Same(1, await device.Rolls());
        }

        public static async Task ARollsSeedsAreTheClientsToChoose()
        {
            using Device device = await Device.OfGuest();
            await Expect.Fails<ArgumentException>(() =>
                device.Send(Routes.Spin(new() { BetCents = 100, ClientSeed = "mine" })));
        }

        private static async Task SurvivesARestart(string effect, int rollsBefore)
        {
            using Device device = await Device.OfGuest();
            string key = (await device.SpinUnanswered(effect)).Key;
            device.Restart();
            await Backend.ExpireTokens();
            Expect.Same(rollsBefore, await device.Rolls());
            Expect.Same(nameof(Routes.Spin), device.OnlyIntent.Route);

            SlotRound round = await device.Client.Intents.Resume<SlotRound>(device.OnlyIntent);
            Wallet wallet = (await device.Send(Routes.Me())).Wallet;
            Expect.Same(90_000 - 100 + (long)(round.RoundWin * 100), wallet.CreditsCents);
            Expect.Same(Enumerable.Repeat(key, Device.Tries + 1), await Backend.KeysSentTo(Device.SpinPath));
            Expect.Same(0, device.Client.Intents.Pending().Count);
            Expect.Same(1, (await device.Send(Device.Spin())).Fairness.Nonce);
        }
    }
}
