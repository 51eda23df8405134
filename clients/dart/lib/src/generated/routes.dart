// Written by `python3 -m clients.generate`. Do not edit.
// dart format off

import 'dart:typed_data';

import '../call.dart';
import '../model.dart';
import 'models.dart';

/// Every route that a player may call. Each method describes a request and sends nothing.
abstract final class Routes {
  /// Accept an offer on my listing
  static Write<Offer> acceptOffer(String id) => Write('POST', '/api/market/offers/${segment(id)}/accept', (r) => Offer.fromJson(r.json as Json));
  /// Set a gem in a piece of equipment
  static Write<Crafted> addGem(GemAddition body) => Write('POST', '/api/crafting/gems/add', (r) => Crafted.fromJson(r.json as Json), body: body);
  /// Ask for a link to reset my password
  static Call<Done> askForReset(ResetRequest body) => Call('POST', '/api/auth/password-reset', (r) => Done.fromJson(r.json as Json), body: body, token: TokenUse.none);
  /// Begin a rewarded ad
  static Write<AdTicket> beginAd() => Write('POST', '/api/ads', (r) => AdTicket.fromJson(r.json as Json));
  /// Begin to enrol a second factor
  static Call<TotpSecret> beginEnrolment(TotpEnrolment body) => Call('POST', '/api/auth/totp', (r) => TotpSecret.fromJson(r.json as Json), body: body);
  /// Refuse a player's messages
  static Write<Block> block(String id) => Write('PUT', '/api/messages/blocks/${segment(id)}', (r) => Block.fromJson(r.json as Json));
  /// Break copies into gold
  static Write<AlchemyYield> breakDown(AlchemyRequest body) => Write('POST', '/api/crafting/alchemy', (r) => AlchemyYield.fromJson(r.json as Json), body: body);
  /// Browse open auctions, those that end soonest first
  static Call<AuctionPage> browseAuctions({String? itemId, int? limit, String? cursor}) => Call('GET', '/api/market/auctions', (r) => AuctionPage.fromJson(r.json as Json), query: {'itemId': ?itemId, 'limit': ?limit, 'cursor': ?cursor}, token: TokenUse.none);
  /// Browse open buy orders, newest first
  static Call<BuyOrderPage> browseBuyOrders({String? itemId, int? limit, String? cursor}) => Call('GET', '/api/market/buy-orders', (r) => BuyOrderPage.fromJson(r.json as Json), query: {'itemId': ?itemId, 'limit': ?limit, 'cursor': ?cursor}, token: TokenUse.none);
  /// Browse the market
  static Call<ListingPage> browseListings({String? q, String? itemId, String? affix, int? minPriceCents, int? maxPriceCents, String? currency, int? minPrice, int? maxPrice, Quality? quality, String? vocation, String? type, bool? heroes, String? sellerId, BrowseListingsSort? sort, int? limit, String? cursor}) => Call('GET', '/api/market/listings', (r) => ListingPage.fromJson(r.json as Json), query: {'q': ?q, 'itemId': ?itemId, 'affix': ?affix, 'minPriceCents': ?minPriceCents, 'maxPriceCents': ?maxPriceCents, 'currency': ?currency, 'minPrice': ?minPrice, 'maxPrice': ?maxPrice, 'quality': ?quality, 'vocation': ?vocation, 'type': ?type, 'heroes': ?heroes, 'sellerId': ?sellerId, 'sort': ?sort, 'limit': ?limit, 'cursor': ?cursor}, token: TokenUse.none);
  /// Browse heroes for hire, cheapest first
  static Call<RentalPage> browseRentals({int? limit, String? cursor}) => Call('GET', '/api/market/rentals', (r) => RentalPage.fromJson(r.json as Json), query: {'limit': ?limit, 'cursor': ?cursor}, token: TokenUse.none);
  /// Buy a listing that is priced in a currency
  static Write<PurchasedListing> buyListing(String id, ListingPurchase body) => Write('POST', '/api/market/listings/${segment(id)}/buy', (r) => PurchasedListing.fromJson(r.json as Json), body: body);
  /// Buy a pet
  static Write<CampChange> buyPet(PetPurchase body) => Write('POST', '/api/camp/pets', (r) => CampChange.fromJson(r.json as Json), body: body);
  /// Buy the next pet slot
  static Write<CampChange> buyPetSlot() => Write('POST', '/api/camp/pet-slots', (r) => CampChange.fromJson(r.json as Json));
  /// Buy a Promotion with diamonds
  static Write<Crafted> buyPromotion() => Write('POST', '/api/crafting/promotion', (r) => Crafted.fromJson(r.json as Json));
  /// Buy a rune's next rank
  static Write<CampChange> buyRune(RunePurchase body) => Write('POST', '/api/camp/runes', (r) => CampChange.fromJson(r.json as Json), body: body);
  /// Buy a stash tab with diamonds
  static Write<NewTab> buyTab() => Write('POST', '/api/inventory/stash/tabs', (r) => NewTab.fromJson(r.json as Json));
  /// Cancel my auction, if nobody has bid
  static Write<Auction> cancelAuction(String id) => Write('POST', '/api/market/auctions/${segment(id)}/cancel', (r) => Auction.fromJson(r.json as Json));
  /// Cancel my buy order, and get back what is unspent
  static Write<BuyOrder> cancelBuyOrder(String id) => Write('POST', '/api/market/buy-orders/${segment(id)}/cancel', (r) => BuyOrder.fromJson(r.json as Json));
  /// Cancel a cash-out of mine that nobody has claimed
  static Write<CashOut> cancelCashOut(String id) => Write('POST', '/api/cash-outs/${segment(id)}/cancel', (r) => CashOut.fromJson(r.json as Json));
  /// Cancel my listing
  static Write<Listing> cancelListing(String id) => Write('POST', '/api/market/listings/${segment(id)}/cancel', (r) => Listing.fromJson(r.json as Json));
  /// Cancel an unpaid order of mine
  static Write<Order> cancelOrder(String id) => Write('POST', '/api/orders/${segment(id)}/cancel', (r) => Order.fromJson(r.json as Json));
  /// Change the password
  static Call<Tokens> changePassword(PasswordChange body) => Call('POST', '/api/auth/password', (r) => Tokens.fromJson(r.json as Json), body: body);
  /// Claim the deliveries that fit my bag and pouch
  static Write<Claims> claim(ClaimRequest body) => Write('POST', '/api/inventory/mailbox/claim', (r) => Claims.fromJson(r.json as Json), body: body);
  /// Claim what my hunt has earned
  static Roll<HuntResult> claimHunt(HuntClaim body) => Roll('POST', '/api/hunt/claim', (r) => HuntResult.fromJson(r.json as Json), body: body);
  /// Claim the reward of an ad that was watched on the web
  static Write<WebAdReward> claimWebAd() => Write('POST', '/api/ads/web', (r) => WebAdReward.fromJson(r.json as Json));
  /// Confirm my e-mail address, by the link
  static Call<Done> confirmEmail(EmailConfirmation body) => Call('POST', '/api/auth/email/confirm', (r) => Done.fromJson(r.json as Json), body: body, token: TokenUse.none);
  /// Confirm my second factor
  static Call<Enrolled> confirmEnrolment(TotpConfirmation body) => Call('POST', '/api/auth/totp/confirm', (r) => Enrolled.fromJson(r.json as Json), body: body);
  /// Start linking my Mercado Pago account
  static Write<Authorization> connect() => Write('POST', '/api/mercadopago/connect', (r) => Authorization.fromJson(r.json as Json));
  /// Count my recovery codes
  static Call<RecoveryCodesLeft> countRecoveryCodes() => Call('GET', '/api/auth/totp/recovery-codes', (r) => RecoveryCodesLeft.fromJson(r.json as Json));
  /// Count my unread notifications
  static Call<Unread> countUnread() => Call('GET', '/api/notifications/unread', (r) => Unread.fromJson(r.json as Json));
  /// List goods for sale
  static Write<Listing> createListing(NewListing body) => Write('POST', '/api/market/listings', (r) => Listing.fromJson(r.json as Json), body: body);
  /// List several copies, each at the same price
  static Write<ListingBatch> createListings(NewListings body) => Write('POST', '/api/market/listing-batches', (r) => ListingBatch.fromJson(r.json as Json), body: body);
  /// Buy a listing or a product by Pix
  static Write<Order> createPix(Purchase body) => Write('POST', '/api/payments/pix', (r) => Order.fromJson(r.json as Json), body: body);
  /// Decline an offer on my listing
  static Write<Offer> declineOffer(String id) => Write('POST', '/api/market/offers/${segment(id)}/decline', (r) => Offer.fromJson(r.json as Json));
  /// Move all that fits from the bag to the stash
  static Write<Moves> depositAll(WhichTab body) => Write('POST', '/api/inventory/deposit-all', (r) => Moves.fromJson(r.json as Json), body: body);
  /// Give my birth date
  static Call<Gate> enterBirthDate(BirthDate body) => Call('PUT', '/api/me/birth-date', (r) => Gate.fromJson(r.json as Json), body: body);
  /// Put a piece on a hero
  static Write<CampChange> equipHero(String id, Equip body) => Write('POST', '/api/heroes/${segment(id)}/equip', (r) => CampChange.fromJson(r.json as Json), body: body);
  /// Erase my account, for good
  static Call<Erased> eraseMyAccount(Erasure body) => Call('POST', '/api/me/erase', (r) => Erased.fromJson(r.json as Json), body: body);
  /// Exclude myself from betting
  static Write<Gate> excludeSelf(SelfExclusion body) => Write('POST', '/api/me/self-exclusion', (r) => Gate.fromJson(r.json as Json), body: body);
  /// Export my data
  static Call<DataExport> exportMyData() => Call('GET', '/api/me/export', (r) => DataExport.fromJson(r.json as Json));
  /// Sell to a buy order
  static Write<BuyOrder> fillBuyOrder(String id, NewFill body) => Write('POST', '/api/market/buy-orders/${segment(id)}/fill', (r) => BuyOrder.fromJson(r.json as Json), body: body);
  /// Fuse two copies
  static Roll<FusionResult> fuse(FusionRequest body) => Roll('POST', '/api/crafting/fusion', (r) => FusionResult.fromJson(r.json as Json), body: body);
  /// Spend skill points
  static Write<CampChange> learnSkill(String id, Learning body) => Write('POST', '/api/heroes/${segment(id)}/skills', (r) => CampChange.fromJson(r.json as Json), body: body);
  /// Link another way to sign in to my account
  static Call<Identities> linkIdentity(NewIdentity body) => Call('POST', '/api/me/identities', (r) => Identities.fromJson(r.json as Json), body: body);
  /// List the players that I have blocked
  static Call<Blocks> listBlocks({int? limit, String? cursor}) => Call('GET', '/api/messages/blocks', (r) => Blocks.fromJson(r.json as Json), query: {'limit': ?limit, 'cursor': ?cursor});
  /// Report on each book that a pool has begun, lane by lane
  static Call<BookPage> listBooks(String id, {int? limit, String? cursor}) => Call('GET', '/api/slots/25/pools/${segment(id)}/books', (r) => BookPage.fromJson(r.json as Json), query: {'limit': ?limit, 'cursor': ?cursor}, token: TokenUse.none);
  /// List the exchanges that are open, with their odds
  static Call<OpenExchanges> listExchanges() => Call('GET', '/api/exchanges', (r) => OpenExchanges.fromJson(r.json as Json), token: TokenUse.optional);
  /// List what I can fuse, across bag and stash
  static Call<Fusable> listFusable() => Call('GET', '/api/crafting/fusion/candidates', (r) => Fusable.fromJson(r.json as Json));
  /// List the names that the log has had
  static Call<LogOrigins> listLogOrigins() => Call('GET', '/api/log/origins', (r) => LogOrigins.fromJson(r.json as Json), token: TokenUse.none);
  /// List the loot boxes and their odds
  static Call<LootBoxes> listLootBoxes() => Call('GET', '/api/loot-boxes', (r) => LootBoxes.fromJson(r.json as Json), token: TokenUse.none);
  /// Read my messages of the last 90 days, newest first
  static Call<Messages> listMessages({String? withValue, int? limit, String? cursor}) => Call('GET', '/api/messages', (r) => Messages.fromJson(r.json as Json), query: {'with': ?withValue, 'limit': ?limit, 'cursor': ?cursor});
  /// Read my cash-outs, newest first
  static Call<CashOutPage> listMyCashOuts({int? limit, String? cursor}) => Call('GET', '/api/cash-outs', (r) => CashOutPage.fromJson(r.json as Json), query: {'limit': ?limit, 'cursor': ?cursor});
  /// Read my notifications of the last 90 days, newest first
  static Call<Notifications> listNotifications({int? limit, String? cursor}) => Call('GET', '/api/notifications', (r) => Notifications.fromJson(r.json as Json), query: {'limit': ?limit, 'cursor': ?cursor});
  /// List the offers that I made or received, newest first
  static Call<OfferPage> listOffers({ListOffersRole? role, int? limit, String? cursor}) => Call('GET', '/api/market/offers', (r) => OfferPage.fromJson(r.json as Json), query: {'role': ?role, 'limit': ?limit, 'cursor': ?cursor});
  /// List my purchases and sales, newest first
  static Call<OrderPage> listOrders({ListOrdersRole? role, int? limit, String? cursor}) => Call('GET', '/api/orders', (r) => OrderPage.fromJson(r.json as Json), query: {'role': ?role, 'limit': ?limit, 'cursor': ?cursor});
  /// List every pool, newest first
  static Call<PoolPage> listPools({int? limit, String? cursor}) => Call('GET', '/api/slots/25/pools', (r) => PoolPage.fromJson(r.json as Json), query: {'limit': ?limit, 'cursor': ?cursor}, token: TokenUse.none);
  /// List what the store sells, cheapest first
  static Call<Products> listProducts() => Call('GET', '/api/store/products', (r) => Products.fromJson(r.json as Json), token: TokenUse.none);
  /// Read my rounds, newest first
  static Call<RoundHistory> listRounds({int? limit, String? cursor}) => Call('GET', '/api/slots/25/rounds', (r) => RoundHistory.fromJson(r.json as Json), query: {'limit': ?limit, 'cursor': ?cursor});
  /// List the stages and difficulties, easiest first
  static Call<Stages> listStages() => Call('GET', '/api/stages', (r) => Stages.fromJson(r.json as Json), token: TokenUse.none);
  /// Read my watch list
  static Call<WatchList> listWatches() => Call('GET', '/api/market/watches', (r) => WatchList.fromJson(r.json as Json));
  /// Lock copies
  static Write<Locks> lock(NamedCopies body) => Write('POST', '/api/inventory/lock', (r) => Locks.fromJson(r.json as Json), body: body);
  /// Log in
  static Call<Tokens> logIn(Login body) => Call('POST', '/api/auth/login', (r) => Tokens.fromJson(r.json as Json), body: body, token: TokenUse.none);
  /// Log out
  static Call<void> logOut(RefreshToken body) => Call('POST', '/api/auth/logout', (_) {}, body: body, token: TokenUse.none);
  /// Make an exchange
  static Roll<ExchangeResult> makeExchange(String id, ExchangeRequest body) => Roll('POST', '/api/exchanges/${segment(id)}', (r) => ExchangeResult.fromJson(r.json as Json), body: body);
  /// Offer a lower price for a listing in reais
  static Write<Offer> makeOffer(NewOffer body) => Write('POST', '/api/market/offers', (r) => Offer.fromJson(r.json as Json), body: body);
  /// Mark a message as read, with all that its sender wrote to me before it
  static Write<Sent> markMessageRead(String id) => Write('POST', '/api/messages/${segment(id)}/read', (r) => Sent.fromJson(r.json as Json));
  /// Mark all my notifications as read
  static Write<Unread> markRead() => Write('POST', '/api/notifications/read', (r) => Unread.fromJson(r.json as Json));
  /// Who I am, what I have, and my limits
  static Call<Me> me() => Call('GET', '/api/me', (r) => Me.fromJson(r.json as Json));
  /// Move copies between bag and stash, all or none
  static Write<Moves> moveCopies(MoveRequest body) => Write('POST', '/api/inventory/move', (r) => Moves.fromJson(r.json as Json), body: body);
  /// Name my shop
  static Write<Shop> nameMyShop(ShopName body) => Write('PUT', '/api/market/shop', (r) => Shop.fromJson(r.json as Json), body: body);
  /// Offer a hero for hire
  static Write<Rental> offerRental(RentalOffer body) => Write('POST', '/api/market/rentals', (r) => Rental.fromJson(r.json as Json), body: body);
  /// Auction a copy
  static Write<Auction> openAuction(NewAuction body) => Write('POST', '/api/market/auctions', (r) => Auction.fromJson(r.json as Json), body: body);
  /// Open loot boxes
  static Roll<OpenedBoxes> openLootBoxes(BoxOpening body) => Roll('POST', '/api/loot-boxes/open', (r) => OpenedBoxes.fromJson(r.json as Json), body: body);
  /// Pause my betting
  static Write<Gate> pause(Pause body) => Write('POST', '/api/me/pause', (r) => Gate.fromJson(r.json as Json), body: body);
  /// Bid in an auction
  static Write<Auction> placeBid(String id, NewBid body) => Write('POST', '/api/market/auctions/${segment(id)}/bids', (r) => Auction.fromJson(r.json as Json), body: body);
  /// Place a buy order
  static Write<BuyOrder> placeBuyOrder(NewBuyOrder body) => Write('POST', '/api/market/buy-orders', (r) => BuyOrder.fromJson(r.json as Json), body: body);
  /// Upgrade
  static Roll<UpgradeResult> playUpgrade(UpgradeBet body) => Roll('POST', '/api/upgrades', (r) => UpgradeResult.fromJson(r.json as Json), body: body);
  /// See what breaking a whole quality would take and give
  static Call<AlchemyYield> quoteAlchemy({required Quality quality}) => Call('GET', '/api/crafting/alchemy/quote', (r) => AlchemyYield.fromJson(r.json as Json), query: {'quality': quality});
  /// Quote a fusion
  static Call<FusionQuote> quoteFusion({required int qualityIndex, bool? useGodStone}) => Call('GET', '/api/crafting/fusion/quote', (r) => FusionQuote.fromJson(r.json as Json), query: {'qualityIndex': qualityIndex, 'useGodStone': ?useGodStone}, token: TokenUse.none);
  /// See what my party would earn on a stage
  static Call<Hunt> quoteHunt({required String stageId, String? difficulty}) => Call('GET', '/api/hunt/quote', (r) => Hunt.fromJson(r.json as Json), query: {'stageId': stageId, 'difficulty': ?difficulty});
  /// Quote a synthesis
  static Call<SynthesisQuote> quoteSynthesis({required Quality quality}) => Call('GET', '/api/crafting/synthesis/quote', (r) => SynthesisQuote.fromJson(r.json as Json), query: {'quality': quality}, token: TokenUse.none);
  /// Quote an upgrade
  static Call<UpgradeQuote> quoteUpgrade({required String fromItemId, required String toItemId, int? fromQualityIndex}) => Call('GET', '/api/upgrades/probability', (r) => UpgradeQuote.fromJson(r.json as Json), query: {'fromItemId': fromItemId, 'toItemId': toItemId, 'fromQualityIndex': ?fromQualityIndex}, token: TokenUse.none);
  /// Read what an ad gives, and how many are left today
  static Call<AdStatus> readAds() => Call('GET', '/api/ads', (r) => AdStatus.fromJson(r.json as Json));
  /// Read one auction
  static Call<Auction> readAuction(String id) => Call('GET', '/api/market/auctions/${segment(id)}', (r) => Auction.fromJson(r.json as Json), token: TokenUse.none);
  /// Read the log of a closed book
  static Call<BookLog> readBookLog(String id, {required int lane, required int book, int? limit, String? cursor}) => Call('GET', '/api/slots/25/pools/${segment(id)}/log', (r) => BookLog.fromJson(r.json as Json), query: {'lane': lane, 'book': book, 'limit': ?limit, 'cursor': ?cursor}, token: TokenUse.none);
  /// Read one buy order
  static Call<BuyOrder> readBuyOrder(String id) => Call('GET', '/api/market/buy-orders/${segment(id)}', (r) => BuyOrder.fromJson(r.json as Json), token: TokenUse.none);
  /// Read my heroes, party, runes and pets, and what each next step costs
  static Call<Camp> readCamp() => Call('GET', '/api/camp', (r) => Camp.fromJson(r.json as Json));
  /// Whether a signed webhook has named a check's reference
  static Call<PaymentCheck> readCheck(String id) => Call('GET', '/api/mercadopago/checks/${segment(id)}', (r) => PaymentCheck.fromJson(r.json as Json), token: TokenUse.none);
  /// Get the server's signed commitment to the seed of my next roll
  static Call<SeedCommitment> readCommitment() => Call('GET', '/api/ledger/commitment', (r) => SeedCommitment.fromJson(r.json as Json));
  /// Read my hunt and my progress
  static Call<HuntStatus> readHunt() => Call('GET', '/api/hunt', (r) => HuntStatus.fromJson(r.json as Json));
  /// Ask what became of one of my idempotency keys
  static Call<Intent> readIntent(String id) => Call('GET', '/api/intents/${segment(id)}', (r) => Intent.fromJson(r.json as Json));
  /// Read my bag, stash, pouch and mailbox
  static Call<Inventory> readInventory({ReadInventorySort? sort}) => Call('GET', '/api/inventory', (r) => Inventory.fromJson(r.json as Json), query: {'sort': ?sort});
  /// Read one item
  static Call<CatalogItem> readItem(String id, {String? version}) => Call('GET', '/api/catalog/items/${segment(id)}', (r) => CatalogItem.fromJson(r.json as Json), query: {'version': ?version}, token: TokenUse.none);
  /// Read my ledger, newest first
  static Call<LedgerPage> readLedger({int? limit, String? cursor}) => Call('GET', '/api/ledger', (r) => LedgerPage.fromJson(r.json as Json), query: {'limit': ?limit, 'cursor': ?cursor});
  /// Whether my Mercado Pago account is linked
  static Call<Link> readLink() => Call('GET', '/api/mercadopago/link', (r) => Link.fromJson(r.json as Json));
  /// Read one listing
  static Call<Listing> readListing(String id) => Call('GET', '/api/market/listings/${segment(id)}', (r) => Listing.fromJson(r.json as Json), token: TokenUse.none);
  /// Get the log's latest signed checkpoint
  static Call<String> readLogCheckpoint() => Call('GET', '/api/log/checkpoint', (r) => r.text, token: TokenUse.none);
  /// Get the key that verifies receipts and checkpoints
  static Call<String> readLogKey() => Call('GET', '/api/log/key', (r) => r.text, token: TokenUse.none);
  /// Get a tile of the log
  static Call<Uint8List> readLogTile(String path) => Call('GET', '/api/log/tile/${segment(path)}', (r) => r.bytes, token: TokenUse.none);
  /// Read my mailbox, oldest first
  static Call<MailboxPage> readMailbox({int? limit, String? cursor}) => Call('GET', '/api/inventory/mailbox', (r) => MailboxPage.fromJson(r.json as Json), query: {'limit': ?limit, 'cursor': ?cursor});
  /// Read the auctions that I opened or bid in, newest first
  static Call<AuctionPage> readMyAuctions({ReadMyAuctionsRole? role, int? limit, String? cursor}) => Call('GET', '/api/market/auctions/mine', (r) => AuctionPage.fromJson(r.json as Json), query: {'role': ?role, 'limit': ?limit, 'cursor': ?cursor});
  /// Read my buy orders, newest first
  static Call<BuyOrderPage> readMyBuyOrders({int? limit, String? cursor}) => Call('GET', '/api/market/buy-orders/mine', (r) => BuyOrderPage.fromJson(r.json as Json), query: {'limit': ?limit, 'cursor': ?cursor});
  /// Read my listings, newest first
  static Call<ListingPage> readMyListings({bool? inEscrow, int? limit, String? cursor}) => Call('GET', '/api/market/my-listings', (r) => ListingPage.fromJson(r.json as Json), query: {'inEscrow': ?inEscrow, 'limit': ?limit, 'cursor': ?cursor});
  /// Read the heroes that I have offered, newest first
  static Call<RentalPage> readMyRentals({int? limit, String? cursor}) => Call('GET', '/api/market/rentals/mine', (r) => RentalPage.fromJson(r.json as Json), query: {'limit': ?limit, 'cursor': ?cursor});
  /// This document
  static Call<Map<String, Object?>> readOpenapi() => Call('GET', '/openapi.json', (r) => mapOf(r.json, (v) => v), token: TokenUse.none);
  /// Read a purchase or a sale of mine
  static Call<Order> readOrder(String id) => Call('GET', '/api/orders/${segment(id)}', (r) => Order.fromJson(r.json as Json));
  /// Read a pool and its manifest
  static Call<Pool> readPool(String id) => Call('GET', '/api/slots/25/pools/${segment(id)}', (r) => Pool.fromJson(r.json as Json), token: TokenUse.none);
  /// Suggest a price for an item
  static Call<PriceHints> readPriceHints(String id, {Quality? quality, String? currency, int? quantity}) => Call('GET', '/api/market/hints/${segment(id)}', (r) => PriceHints.fromJson(r.json as Json), query: {'quality': ?quality, 'currency': ?currency, 'quantity': ?quantity}, token: TokenUse.none);
  /// Read what an item has sold for
  static Call<PriceHistory> readPrices(String id, {Quality? quality, String? currency, ReadPricesRange? range}) => Call('GET', '/api/market/prices/${segment(id)}', (r) => PriceHistory.fromJson(r.json as Json), query: {'quality': ?quality, 'currency': ?currency, 'range': ?range}, token: TokenUse.none);
  /// Read my push subscriptions, and the key to make one with
  static Call<PushStatus> readPush() => Call('GET', '/api/notifications/push', (r) => PushStatus.fromJson(r.json as Json));
  /// Get the signed receipt of one of my entries
  static Call<EntryReceipt> readReceipt(String id) => Call('GET', '/api/ledger/${segment(id)}/receipt', (r) => EntryReceipt.fromJson(r.json as Json));
  /// Read the odds and every other number of the game
  static Call<PublishedRules> readRules({String? version}) => Call('GET', '/api/catalog/rules', (r) => PublishedRules.fromJson(r.json as Json), query: {'version': ?version}, token: TokenUse.none);
  /// Read a shop's name
  static Call<Shop> readShop(String id) => Call('GET', '/api/market/shops/${segment(id)}', (r) => Shop.fromJson(r.json as Json), token: TokenUse.none);
  /// Read the slot's bets and odds
  static Call<SlotGame> readSlot({int? betCents}) => Call('GET', '/api/slots/25', (r) => SlotGame.fromJson(r.json as Json), query: {'betCents': ?betCents}, token: TokenUse.none);
  /// Read what is open
  static Call<GameStatus> readStatus() => Call('GET', '/api/status', (r) => GameStatus.fromJson(r.json as Json), token: TokenUse.none);
  /// Read my upgrades, newest first
  static Call<UpgradeHistory> readUpgradeHistory({int? page, int? limit, String? cursor}) => Call('GET', '/api/upgrades/history', (r) => UpgradeHistory.fromJson(r.json as Json), query: {'page': ?page, 'limit': ?limit, 'cursor': ?cursor});
  /// Recall one of my rounds, as its spin answered
  static Call<SlotRound> recallRound(String id) => Call('GET', '/api/slots/25/rounds/${segment(id)}', (r) => SlotRound.fromJson(r.json as Json));
  /// Recover the goods of my cancelled listing
  static Write<Listing> recoverListing(String id) => Write('POST', '/api/market/listings/${segment(id)}/recover', (r) => Listing.fromJson(r.json as Json));
  /// Recruit a hero for gold
  static Write<CampChange> recruitHero(Recruit body) => Write('POST', '/api/heroes', (r) => CampChange.fromJson(r.json as Json), body: body);
  /// Trade a refresh token for new tokens
  static Call<Tokens> refresh(RefreshToken body) => Call('POST', '/api/auth/refresh', (r) => Tokens.fromJson(r.json as Json), body: body, token: TokenUse.none);
  /// Open an account
  static Call<Tokens> register(Registration body) => Call('POST', '/api/auth/register', (r) => Tokens.fromJson(r.json as Json), body: body, token: TokenUse.none);
  /// Take a gem out
  static Write<Crafted> removeGem(GemRemoval body) => Write('POST', '/api/crafting/gems/remove', (r) => Crafted.fromJson(r.json as Json), body: body);
  /// Remove my second factor
  static Call<void> removeOwnSecondFactor(BothFactors body) => Call('POST', '/api/auth/totp/remove', (_) {}, body: body);
  /// Rent a hero
  static Write<Rental> rentHero(String id) => Write('POST', '/api/market/rentals/${segment(id)}/rent', (r) => Rental.fromJson(r.json as Json));
  /// Replace my recovery codes
  static Call<RecoveryCodes> replaceRecoveryCodes(BothFactors body) => Call('POST', '/api/auth/totp/recovery-codes', (r) => RecoveryCodes.fromJson(r.json as Json), body: body);
  /// Report a player to support
  static Write<Sent> reportAbuse(NewAbuseReport body) => Write('POST', '/api/abuse-reports', (r) => Sent.fromJson(r.json as Json), body: body);
  /// Change the price of my listing
  static Write<Listing> repriceListing(String id, NewPrice body) => Write('POST', '/api/market/listings/${segment(id)}/reprice', (r) => Listing.fromJson(r.json as Json), body: body);
  /// Ask for credits to be paid out by Pix
  static Write<CashOut> requestCashOut(CashOutRequest body) => Write('POST', '/api/cash-outs', (r) => CashOut.fromJson(r.json as Json), body: body);
  /// Send my confirmation link again
  static Call<Done> resendConfirmation() => Call('POST', '/api/auth/email/resend', (r) => Done.fromJson(r.json as Json));
  /// Choose a new password, by the link
  static Call<Done> resetPassword(PasswordReset body) => Call('POST', '/api/auth/password-reset/confirm', (r) => Done.fromJson(r.json as Json), body: body, token: TokenUse.none);
  /// Get all of a hero's skill points back, for gold
  static Write<CampChange> resetSkills(String id) => Write('POST', '/api/heroes/${segment(id)}/skills/reset', (r) => CampChange.fromJson(r.json as Json));
  /// Search the catalog
  static Call<CatalogPage> searchItems({String? q, int? minValueCents, int? maxValueCents, ItemKind? kind, bool? isUpgradable, bool? includeRetired, String? tag, String? rarity, SearchItemsSort? sort, int? limit, String? cursor}) => Call('GET', '/api/catalog/items', (r) => CatalogPage.fromJson(r.json as Json), query: {'q': ?q, 'minValueCents': ?minValueCents, 'maxValueCents': ?maxValueCents, 'kind': ?kind, 'isUpgradable': ?isUpgradable, 'includeRetired': ?includeRetired, 'tag': ?tag, 'rarity': ?rarity, 'sort': ?sort, 'limit': ?limit, 'cursor': ?cursor}, token: TokenUse.none);
  /// Send a message
  static Write<Sent> sendMessage(NewMessage body) => Write('POST', '/api/messages', (r) => Sent.fromJson(r.json as Json), body: body);
  /// Store a client seed
  static Write<StoredSeeds> setClientSeed(NewClientSeed body) => Write('PUT', '/api/me/client-seed', (r) => StoredSeeds.fromJson(r.json as Json), body: body);
  /// Set my daily limits
  static Write<Gate> setLimits(NewLimits body) => Write('PUT', '/api/me/limits', (r) => Gate.fromJson(r.json as Json), body: body);
  /// Choose who hunts
  static Write<CampChange> setParty(PartyChoice body) => Write('PUT', '/api/camp/party', (r) => CampChange.fromJson(r.json as Json), body: body);
  /// Sign in as a guest
  static Call<Tokens> signInAsGuest(GuestSignIn body) => Call('POST', '/api/auth/guest', (r) => Tokens.fromJson(r.json as Json), body: body, token: TokenUse.none);
  /// Sign in by OpenID Connect
  static Call<Tokens> signInByOidc(OidcSignIn body) => Call('POST', '/api/auth/oidc', (r) => Tokens.fromJson(r.json as Json), body: body, token: TokenUse.none);
  /// Spin
  static Roll<SlotRound> spin(SpinRequest body) => Roll('POST', '/api/slots/25/spin', (r) => SlotRound.fromJson(r.json as Json), body: body);
  /// Start a hunt
  static Write<HuntResult> startHunt(HuntStart body) => Write('POST', '/api/hunt/start', (r) => HuntResult.fromJson(r.json as Json), body: body);
  /// Stop hunting
  static Write<HuntResult> stopHunt() => Write('POST', '/api/hunt/stop', (r) => HuntResult.fromJson(r.json as Json));
  /// Stop watching an item
  static Write<WatchList> stopWatching(String id) => Write('DELETE', '/api/market/watches/${segment(id)}', (r) => WatchList.fromJson(r.json as Json));
  /// Have sales pushed to a device
  static Write<PushSubscription> subscribe(NewSubscription body) => Write('POST', '/api/notifications/push', (r) => PushSubscription.fromJson(r.json as Json), body: body);
  /// Synthesise
  static Roll<SynthesisResult> synthesise(SynthesisRequest body) => Roll('POST', '/api/crafting/synthesis', (r) => SynthesisResult.fromJson(r.json as Json), body: body);
  /// Move all that fits from the stash to the bag
  static Write<Moves> takeAll(WhichTab body) => Write('POST', '/api/inventory/take-all', (r) => Moves.fromJson(r.json as Json), body: body);
  /// Take a player's messages again
  static Write<Block> unblock(String id) => Write('DELETE', '/api/messages/blocks/${segment(id)}', (r) => Block.fromJson(r.json as Json));
  /// Take a piece off a hero, into the bag
  static Write<CampChange> unequipHero(String id, Unequip body) => Write('POST', '/api/heroes/${segment(id)}/unequip', (r) => CampChange.fromJson(r.json as Json), body: body);
  /// Unlink my Mercado Pago account
  static Write<Link> unlink() => Write('DELETE', '/api/mercadopago/link', (r) => Link.fromJson(r.json as Json));
  /// Unlock copies
  static Write<Locks> unlock(NamedCopies body) => Write('POST', '/api/inventory/unlock', (r) => Locks.fromJson(r.json as Json), body: body);
  /// Stop pushing to a device
  static Write<PushSubscription> unsubscribe(String id) => Write('DELETE', '/api/notifications/push/${segment(id)}', (r) => PushSubscription.fromJson(r.json as Json));
  /// Prove any roll
  static Call<Proof> verifyRoll(String id) => Call('GET', '/api/rolls/${segment(id)}/verify', (r) => Proof.fromJson(r.json as Json), token: TokenUse.none);
  /// Prove an upgrade
  static Call<Proof> verifyUpgrade(String id) => Call('GET', '/api/upgrades/${segment(id)}/verify', (r) => Proof.fromJson(r.json as Json), token: TokenUse.none);
  /// Watch an item
  static Write<WatchList> watchItem(String id, NewWatch body) => Write('PUT', '/api/market/watches/${segment(id)}', (r) => WatchList.fromJson(r.json as Json), body: body);
  /// Close one of my idempotency keys, unless it has done something
  static Call<Intent> withdrawIntent(String id) => Call('POST', '/api/intents/${segment(id)}/withdraw', (r) => Intent.fromJson(r.json as Json));
  /// Withdraw my offer
  static Write<Offer> withdrawOffer(String id) => Write('POST', '/api/market/offers/${segment(id)}/cancel', (r) => Offer.fromJson(r.json as Json));
  /// Withdraw an offer that nobody has taken
  static Write<Rental> withdrawRental(String id) => Write('POST', '/api/market/rentals/${segment(id)}/cancel', (r) => Rental.fromJson(r.json as Json));
}
