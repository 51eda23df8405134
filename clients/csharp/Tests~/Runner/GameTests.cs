using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Forja.Models;
using Forja.Slot;
using Newtonsoft.Json.Linq;

namespace Forja.Tests
{
    /// <summary>Each mechanic is played with an expired token and a lost reply, and refuses altered results.</summary>
    internal static class GameTests
    {
        public static async Task AHunt()
        {
            using Device device = await Device.OfGuest();
            string stageId = (await device.Send(Routes.ListStages())).StagesValue[0].Id;
            await Roughly(device, Routes.StartHunt(new() { StageId = stageId }));
            await Backend.Advance(6 * 3600);
            long goldBefore = (await device.Send(Routes.Me())).Wallet.Gold;

            HuntResult claim = await Checked(
                device, Routes.ClaimHunt(), "/drops/0/quantity", "/drops/0/itemId", "/fairness=null", "/drops=[]");
            Expect.That(claim.Gold > 0 && claim.Drops.Count > 0, "six hours gave gold and drops");
            Expect.Same(goldBefore + claim.Gold, (await device.Send(Routes.Me())).Wallet.Gold);

            await device.Send(Routes.StopHunt());
            Expect.Same(1, (await device.Send(Device.Spin())).Fairness.Nonce);
        }

        public static async Task AFusion()
        {
            using Device device = await Device.OfGuest();
            List<string> pair = await device.Receive(Device.Sword, 2);
            FusionQuote quote = await device.Send(Routes.QuoteFusion(qualityIndex: 0, useGodStone: false));

            FusionResult fused = await Checked(
                device,
                Routes.Fuse(new() { InventoryItemIds = pair, ExpectedThreshold = quote.Threshold }),
                "/success", "/roll", "/threshold", "/item/qualityIndex", "/item/itemId", "/fairness=null",
                "/fairness/serverSeed", "/fairness/clientSeed", "/fairness/nonce");
            Copy kept = (await device.Send(Routes.ReadInventory())).Bag.Single(copy => copy.Id == fused.Item.Id);
            Expect.Same(fused.Success ? 1 : 0, kept.QualityIndex);
        }

        public static async Task AnUpgrade()
        {
            using Device device = await Device.OfGuest();
            await device.Receive(Device.Sword, 1);
            var bet = new UpgradeBet { FromItemId = Device.Sword, ToItemId = "lamina-capitao" };
            bet.ExpectedThreshold = (await device.Send(Routes.QuoteUpgrade(bet.FromItemId, bet.ToItemId))).Threshold;
            await Checked(device, Routes.PlayUpgrade(bet), "/success", "/roll", "/threshold");
        }

        public static async Task WinsAndLossesBothCheckOut()
        {
            using Device device = await Device.OfGuest();
            var upgrades = new HashSet<bool>();
            for (int tries = 0; upgrades.Count < 2; tries++)
            {
                Expect.That(tries < 300, "an upgrade can be won and lost");
                await device.Receive(Device.Sword, 1);
                var bet = new UpgradeBet { FromItemId = Device.Sword, ToItemId = "lamina-capitao" };
                upgrades.Add((await device.Send(Routes.PlayUpgrade(bet))).Success);
            }
        }

        public static async Task ASpinChecksOutAgainstItsClosedBook()
        {
            using Device device = await Device.OfGuest(), other = await Device.OfGuest();
            await Backend.LoseReply(Device.SpinPath, Device.Tries);
            await Expect.Fails<NoAnswerException>(() => device.Send(Device.Spin(Backend.FreeSpinsBetCents)));
            for (int spins = 0; spins < 50; spins++)
            {
                await other.Send(Device.Spin(Backend.FreeSpinsBetCents));
            }
            SlotRound round = await device.Client.Intents.Resume<SlotRound>(device.OnlyIntent);
            Proof proof = await device.Send(Routes.VerifyRoll(round.RoundId));
            Expect.That(proof is ProofSpin { Remaining: not null }, "the proof had the book's counts");
        }

        public static async Task ASynthesis()
        {
            using Device device = await Device.OfGuest();
            var nine = new SynthesisRequest { InventoryItemIds = await device.Receive(Device.Sword, 9) };
            await Checked(device, Routes.Synthesise(nine), "/item/itemId", "/item/quality", "/item/affixes/0/value");
        }

        public static async Task EveryLootBox()
        {
            using Device device = await Device.OfGuest();
            LootBoxes boxes = await device.Send(Routes.ListLootBoxes());
            Expect.That(boxes.LootBoxesValue.Count > 0, "the game has boxes");
            foreach (ListedBox box in boxes.LootBoxesValue)
            {
                await device.Receive(box.ItemId, 10);
                var opening = new BoxOpening { ItemId = box.ItemId, Count = 10 };
                opening.ExpectedContentVersion = boxes.ContentVersion;
                await Checked(device, Routes.OpenLootBoxes(opening), "/gold", "/currencies/ore=1");
            }
        }

        public static async Task AnExchange()
        {
            using Device device = await Device.OfGuest();
            OpenExchanges open = await device.Send(Routes.ListExchanges());
            OpenExchange exchange = open.Exchanges.First(each => each.Outcomes.Count > 1);
            await Checked(
                device,
                Routes.MakeExchange(exchange.Id, new() { Times = 20, ExpectedContentVersion = open.ContentVersion }),
                "/outcomes/0", "/currencies/ore=1", "/fairness=null");

            string path = Routes.MakeExchange(exchange.Id).Message.Path;
            JToken unrolled = Json.Parse("{\"/fairness\": null, \"/outcomes\": [0]}");
            await Backend.Control("fault", new { method = "POST", path, effect = "alter", set = unrolled });
            await Expect.Fails<UnfairRollException>(() => device.Send(Routes.MakeExchange(exchange.Id)));
        }

        public static async Task ASpinWithFreeSpins()
        {
            using Device device = await Device.OfGuest();
            await Backend.ExpireTokens();
            SlotRound round =
                await device.SpinUntilWon(Backend.FreeSpinsBetCents, () => Backend.LoseReply(Device.SpinPath));
            long spins = round.Fairness.Nonce + 1;
            Expect.Same((15, 47 * Backend.FreeSpinsBetCents), (round.FreeSpins.Count, Reais.ToCents(round.RoundWin)));
            Expect.Same(spins, (await Backend.KeysSentTo(Device.SpinPath)).Distinct().Count());
            Expect.Same(
                90_000 + ((47 - spins) * Backend.FreeSpinsBetCents),
                (await device.Send(Routes.Me())).Wallet.CreditsCents);

            await Checked(
                device,
                Device.Spin(),
                "/round_win", "/actual_win", "/total_bet", "/hash", "/serial", "/book/lane", "/tumble_steps=[]",
                "/tumble_steps/0/step_win", "/tumble_steps/0/cascata_win", "/tumble_steps/0/accumulated_multiplier",
                "/tumble_steps/0/grid/0/0=\"Mult1000x\"", "/tumble_steps/0/grid/0/0");
        }

        public static async Task AnAlteredProofIsRefused()
        {
            using Device device = await Device.OfGuest();
            PendingIntent intent = await device.SpinUnanswered("loseReply");
            foreach (string pointer in new[] { "/winCents", "/kind", "/manifest/betCents", "/nextServerSeedHash" })
            {
                await Backend.Alter("GET", "/api/rolls/", pointer);
                var unfair = await Expect.Fails<UnfairRollException>(
                    () => device.Client.Intents.Resume<SlotRound>(intent), pointer);
                Expect.That(unfair.Proof != null, "the proof is among the evidence");
            }
            device.Client.Intents.Forget(intent);
            await Expect.Refused(ErrorCode.ServerSeedChanged, () => device.Send(Device.Spin()));
            Expect.Same(1, (await device.Send(Device.Spin())).Fairness.Nonce);
        }

        public static async Task AnAlteredCommitmentIsNotKept()
        {
            using Device device = await Device.OfGuest();
            await Backend.Alter("POST", Device.SpinPath, "/fairness/nextServerSeedHash");
            await Expect.Fails<UnfairRollException>(() => device.Send(Device.Spin()));
            await device.Client.Intents.Resume<SlotRound>(device.OnlyIntent);
            Expect.Same(1, (await device.Send(Device.Spin())).Fairness.Nonce);
        }

        public static async Task APixSale()
        {
            using Device seller = await Device.OfGuest(), buyer = await Device.OfGuest();
            await Backend.Control("grant", new { playerId = seller.Client.PlayerId, merchantPassDays = 30 });
            await Backend.Control("consent", await seller.Send(Routes.Connect()));
            await seller.Send(Routes.NameMyShop(new() { Name = "Loja do Zé" }));
            string copyId = (await seller.Receive(Device.Sword, 1)).Single();

            Listing listing = await Roughly(
                seller, Routes.CreateListing(new() { InventoryItemId = copyId, PriceCents = 2500 }));
            Order order = await Roughly(
                buyer, Routes.CreatePix(new() { ListingId = listing.Id, ExpectedPriceCents = 2500 }));
            Expect.That(order.QrCode?.Length > 0, "the order has a Pix code");
            await Backend.Control("pay", new { paymentId = order.PaymentId });

            Order paid = (await buyer.Send(Routes.ListOrders())).Orders.Single();
            Expect.Same((order.OrderId, OrderStatus.Delivered, 2500), (paid.OrderId, paid.Status, paid.AmountCents));
            Inventory goods = await buyer.Send(Routes.ReadInventory());
            Expect.That(goods.Bag.Exists(copy => copy.Id == copyId), "the buyer has the sword");
            Expect.Same(ListingStatus.Sold, (await seller.Send(Routes.ReadListing(listing.Id))).Status);
        }

        /// <summary>Sends a write that meets an expired token, and loses the reply of the try that acts.</summary>
        private static async Task<T> Roughly<T>(Device device, Request<T> request)
            where T : class
        {
            await ExpireAndLoseReplies(request.Message.Path, times: 1);
            T reply = await device.Send(request);
            List<string?> keys = await Backend.KeysSentTo(request.Message.Path);
            Expect.Same(Enumerable.Repeat(keys[0], 3), keys);
            return reply;
        }

        /// <summary>
        /// Makes one roll, and gets its reply again with each edit, which is a pointer or <c>pointer=JSON</c>.
        /// Only the true reply may pass.
        /// </summary>
        private static async Task<T> Checked<T>(Device device, Request<T> request, params string[] edits)
            where T : class
        {
            string path = request.Message.Path;
            long rolls = await device.Rolls();
            await ExpireAndLoseReplies(path, Device.Tries);
            await Expect.Fails<NoAnswerException>(() => device.Send(request));
            Expect.Same(rolls + 1, await device.Rolls());

            foreach (string[] edit in edits.Select(edit => edit.Split('=')))
            {
                await (edit.Length == 1
                    ? Backend.Alter("POST", path, edit[0])
                    : Backend.Set("POST", path, edit[0], Json.Parse(edit[1])));
                await Expect.Fails<UnfairRollException>(
                    () => device.Client.Intents.Resume<JToken>(device.OnlyIntent), $"an edit of {edit[0]}");
            }
            T reply = await device.Client.Intents.Resume<T>(device.OnlyIntent);
            Expect.Same(rolls + 1, await device.Rolls());
            return reply;
        }

        private static async Task ExpireAndLoseReplies(string path, int times)
        {
            await Backend.ExpireTokens();
            await Backend.Reset();
            // A fault that changes nothing lets the refusal of the expired token through.
            await Backend.Spoil("POST", path, "alter");
            await Backend.LoseReply(path, times);
        }
    }
}
