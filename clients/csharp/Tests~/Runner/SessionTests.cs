using System;
using System.Linq;
using System.Threading.Tasks;
using Forja.Models;

namespace Forja.Tests
{
    internal static class SessionTests
    {
        private const string Refresh = "/api/auth/refresh";
        private const string Password = "a long password";

        public static async Task AGuestKeepsOneAccountThroughALostReplyAndSigningOut()
        {
            using var device = new Device();
            await Expect.Fails<SignedOutException>(() => device.Send(Routes.Me()));
            await Backend.LoseReply("/api/auth/guest");
            await device.Client.SignInAsGuest();
            string playerId = (await device.Send(Routes.Me())).PlayerId;

            await device.Client.SignOut();
            device.Restart();
            Expect.Same(null, device.Client.PlayerId);
            await device.Client.SignInAsGuest();
            Expect.Same(playerId, device.Client.PlayerId);
        }

        public static async Task APasswordSignsInAndItsChangeEndsOtherSessions()
        {
            using Device phone = new(), tablet = new();
            string email = await Register(phone);
            await Expect.Refused(ErrorCode.InvalidCredentials, () => tablet.Client.SignIn(email, "another one"));
            await tablet.Client.SignIn(email, Password);
            Expect.Same(phone.Client.PlayerId, tablet.Client.PlayerId);

            await phone.Send(Routes.ChangePassword(new() { CurrentPassword = Password, NewPassword = "a longer one" }));
            Expect.Same(email, (await phone.Send(Routes.Me())).Email);
            await Expect.Fails<SignedOutException>(() => tablet.Send(Routes.Me()));
            Expect.Same(null, tablet.Storage.Read("session"));
        }

        public static async Task CallsThatExpireTogetherShareOneRefresh()
        {
            using Device device = await Device.OfGuest();
            await Backend.ExpireTokens();
            await Task.WhenAll(Enumerable.Range(0, 8).Select(_ => Task.Run(() => device.Send(Routes.Me()))));
            Expect.Same(1, (await Backend.KeysSentTo(Refresh)).Count);
        }

        public static async Task ARefreshWhoseReplyWasLostIsRepeatedAfterARestart()
        {
            using Device device = await Device.OfGuest();
            await Backend.ExpireTokens();
            await Backend.LoseReply(Refresh, Device.Tries);
            await Expect.Fails<NoAnswerException>(() => device.Send(Routes.Me()));

            // By now, showing the used token under another key would end the session.
            await Backend.Advance(120);
            device.Restart();
            Expect.Same(device.Client.PlayerId, (await device.Send(Routes.Me())).PlayerId);
            Expect.Same(1, (await Backend.KeysSentTo(Refresh)).Distinct().Count());
        }

        public static async Task SigningOutEndsTheSessionOnTheServer()
        {
            using Device device = await Device.OfGuest();
            string saved = device.Storage.Read("session")!;
            await device.Client.SignOut();
            device.Storage.Write("session", saved);
            device.Restart();
            await Expect.Fails<SignedOutException>(() => device.Send(Routes.Me()));
        }

        public static async Task AWriteWithoutAKeyIsSentOnce()
        {
            using var device = new Device();
            await Backend.LoseReply("/api/auth/register");
            await Expect.Fails<NoAnswerException>(() => Register(device));
            Expect.Same(1, (await Backend.KeysSentTo("/api/auth/register")).Count);
        }

        public static async Task TokensNeverTravelInTheClearUnasked()
        {
            using var device = new Device();
            await Expect.Throws<ArgumentException>(() =>
                new ForjaClient(new Uri("http://game.invalid"), device.Storage).Dispose());
        }

        internal static async Task<string> Register(Device device)
        {
            string email = $"{Hashing.RandomHex()}@example.com";
            await device.Send(Routes.Register(
                new() { Email = email, Password = Password, DisplayName = "Ana", BirthDate = "1990-01-01" }));
            return email;
        }
    }
}
