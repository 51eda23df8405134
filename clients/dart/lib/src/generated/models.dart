// Written by `python3 -m clients.generate`. Do not edit.
// dart format off

import '../model.dart';

/// One side of a movement.
extension type const Account(String wireName) implements Object {
  static const player = Account('player');
  static const mint = Account('mint');
  static const sink = Account('sink');
  static const bench = Account('bench');
  static const escrow = Account('escrow');
}

/// One that ends in `Bp` is in basis points. `docs/idle.md` says what each does.
extension type const Attribute(String wireName) implements Object {
  static const attack = Attribute('attack');
  static const attackBp = Attribute('attackBp');
  static const defence = Attribute('defence');
  static const defenceBp = Attribute('defenceBp');
  static const health = Attribute('health');
  static const healthBp = Attribute('healthBp');
  static const attackSpeedBp = Attribute('attackSpeedBp');
  static const criticalChanceBp = Attribute('criticalChanceBp');
  static const criticalDamageBp = Attribute('criticalDamageBp');
  static const penetration = Attribute('penetration');
  static const lifeStealBp = Attribute('lifeStealBp');
  static const dodgeBp = Attribute('dodgeBp');
  static const blockBp = Attribute('blockBp');
  static const regeneration = Attribute('regeneration');
  static const thorns = Attribute('thorns');
  static const experienceBp = Attribute('experienceBp');
  static const goldFindBp = Attribute('goldFindBp');
  static const dropChanceBp = Attribute('dropChanceBp');
  static const strikeBp = Attribute('strikeBp');
  static const materialFindBp = Attribute('materialFindBp');
  static const gemFindBp = Attribute('gemFindBp');
  static const boxFindBp = Attribute('boxFindBp');
  static const huntSpeedBp = Attribute('huntSpeedBp');
  static const taxCutBp = Attribute('taxCutBp');
  static const listingSlots = Attribute('listingSlots');
}

extension type const AuctionStatus(String wireName) implements Object {
  static const open = AuctionStatus('open');
  static const sold = AuctionStatus('sold');
  static const unsold = AuctionStatus('unsold');
  static const cancelled = AuctionStatus('cancelled');
  static const voidValue = AuctionStatus('void');
}

extension type const BrowseListingsSort(String wireName) implements Object {
  static const newest = BrowseListingsSort('newest');
  static const oldest = BrowseListingsSort('oldest');
  static const cheapest = BrowseListingsSort('cheapest');
  static const dearest = BrowseListingsSort('dearest');
  static const cheapestEach = BrowseListingsSort('cheapestEach');
}

extension type const BuyOrderStatus(String wireName) implements Object {
  static const open = BuyOrderStatus('open');
  static const filled = BuyOrderStatus('filled');
  static const cancelled = BuyOrderStatus('cancelled');
  static const expired = BuyOrderStatus('expired');
  static const unpaid = BuyOrderStatus('unpaid');
}

extension type const CampAct(String wireName) implements Object {
  static const recruit = CampAct('recruit');
  static const equip = CampAct('equip');
  static const unequip = CampAct('unequip');
  static const setParty = CampAct('setParty');
  static const learnSkill = CampAct('learnSkill');
  static const resetSkills = CampAct('resetSkills');
  static const buyRune = CampAct('buyRune');
  static const buyPetSlot = CampAct('buyPetSlot');
  static const buyPet = CampAct('buyPet');
}

extension type const CashOutStatus(String wireName) implements Object {
  static const requested = CashOutStatus('requested');
  static const claimed = CashOutStatus('claimed');
  static const paid = CashOutStatus('paid');
  static const rejected = CashOutStatus('rejected');
  static const cancelled = CashOutStatus('cancelled');
}

extension type const ClosedBy(String wireName) implements Object {
  static const sellingOut = ClosedBy('sellingOut');
  static const date = ClosedBy('date');
  static const staff = ClosedBy('staff');
  static const poolSoldOut = ClosedBy('poolSoldOut');
}

extension type const ErrorCode(String wireName) implements Object {
  static const accountTaken = ErrorCode('ACCOUNT_TAKEN');
  static const adminOnly = ErrorCode('ADMIN_ONLY');
  static const adCapReached = ErrorCode('AD_CAP_REACHED');
  static const ageNotConfirmed = ErrorCode('AGE_NOT_CONFIRMED');
  static const approvalClosed = ErrorCode('APPROVAL_CLOSED');
  static const approvalRequired = ErrorCode('APPROVAL_REQUIRED');
  static const auctionClosed = ErrorCode('AUCTION_CLOSED');
  static const auctionHasBids = ErrorCode('AUCTION_HAS_BIDS');
  static const badSignature = ErrorCode('BAD_SIGNATURE');
  static const balanceTooLarge = ErrorCode('BALANCE_TOO_LARGE');
  static const banned = ErrorCode('BANNED');
  static const betNotOffered = ErrorCode('BET_NOT_OFFERED');
  static const bidTooLow = ErrorCode('BID_TOO_LOW');
  static const blocked = ErrorCode('BLOCKED');
  static const bodyTooLarge = ErrorCode('BODY_TOO_LARGE');
  static const bookOpen = ErrorCode('BOOK_OPEN');
  static const contentChanged = ErrorCode('CONTENT_CHANGED');
  static const creditsLeft = ErrorCode('CREDITS_LEFT');
  static const currencyNotTradable = ErrorCode('CURRENCY_NOT_TRADABLE');
  static const disputeOpen = ErrorCode('DISPUTE_OPEN');
  static const emailNotConfirmed = ErrorCode('EMAIL_NOT_CONFIRMED');
  static const emailTaken = ErrorCode('EMAIL_TAKEN');
  static const exchangeClosed = ErrorCode('EXCHANGE_CLOSED');
  static const exchangeLimitReached = ErrorCode('EXCHANGE_LIMIT_REACHED');
  static const featurePaused = ErrorCode('FEATURE_PAUSED');
  static const fillOpen = ErrorCode('FILL_OPEN');
  static const gameOff = ErrorCode('GAME_OFF');
  static const guardianConsentRequired = ErrorCode('GUARDIAN_CONSENT_REQUIRED');
  static const heroNotOwned = ErrorCode('HERO_NOT_OWNED');
  static const heroRented = ErrorCode('HERO_RENTED');
  static const idempotencyKeyReused = ErrorCode('IDEMPOTENCY_KEY_REUSED');
  static const identityTaken = ErrorCode('IDENTITY_TAKEN');
  static const insufficientFunds = ErrorCode('INSUFFICIENT_FUNDS');
  static const intentWithdrawn = ErrorCode('INTENT_WITHDRAWN');
  static const internal = ErrorCode('INTERNAL');
  static const invalidContent = ErrorCode('INVALID_CONTENT');
  static const invalidCredentials = ErrorCode('INVALID_CREDENTIALS');
  static const invalidField = ErrorCode('INVALID_FIELD');
  static const invalidLink = ErrorCode('INVALID_LINK');
  static const invalidPriceList = ErrorCode('INVALID_PRICE_LIST');
  static const invitationRequired = ErrorCode('INVITATION_REQUIRED');
  static const inDebt = ErrorCode('IN_DEBT');
  static const itemBound = ErrorCode('ITEM_BOUND');
  static const itemLocked = ErrorCode('ITEM_LOCKED');
  static const itemNotFound = ErrorCode('ITEM_NOT_FOUND');
  static const itemNotOwned = ErrorCode('ITEM_NOT_OWNED');
  static const itemRetired = ErrorCode('ITEM_RETIRED');
  static const itemSocketed = ErrorCode('ITEM_SOCKETED');
  static const keyLimitReached = ErrorCode('KEY_LIMIT_REACHED');
  static const lastHero = ErrorCode('LAST_HERO');
  static const limitsRequired = ErrorCode('LIMITS_REQUIRED');
  static const listingClosed = ErrorCode('LISTING_CLOSED');
  static const listingHeld = ErrorCode('LISTING_HELD');
  static const listingReserved = ErrorCode('LISTING_RESERVED');
  static const loginThrottled = ErrorCode('LOGIN_THROTTLED');
  static const lossLimitReached = ErrorCode('LOSS_LIMIT_REACHED');
  static const maintenance = ErrorCode('MAINTENANCE');
  static const malformedRequest = ErrorCode('MALFORMED_REQUEST');
  static const methodNotAllowed = ErrorCode('METHOD_NOT_ALLOWED');
  static const mixedQualities = ErrorCode('MIXED_QUALITIES');
  static const multiplierTooHigh = ErrorCode('MULTIPLIER_TOO_HIGH');
  static const namedTwice = ErrorCode('NAMED_TWICE');
  static const notAlike = ErrorCode('NOT_ALIKE');
  static const notFound = ErrorCode('NOT_FOUND');
  static const notLinked = ErrorCode('NOT_LINKED');
  static const notSetUp = ErrorCode('NOT_SET_UP');
  static const notUnlocked = ErrorCode('NOT_UNLOCKED');
  static const notYourListing = ErrorCode('NOT_YOUR_LISTING');
  static const noFreeSocket = ErrorCode('NO_FREE_SOCKET');
  static const noHunt = ErrorCode('NO_HUNT');
  static const noListingSlot = ErrorCode('NO_LISTING_SLOT');
  static const noParty = ErrorCode('NO_PARTY');
  static const noRoom = ErrorCode('NO_ROOM');
  static const noSkillPoints = ErrorCode('NO_SKILL_POINTS');
  static const oddsChanged = ErrorCode('ODDS_CHANGED');
  static const offerClosed = ErrorCode('OFFER_CLOSED');
  static const ordersAbandoned = ErrorCode('ORDERS_ABANDONED');
  static const ordersOpen = ErrorCode('ORDERS_OPEN');
  static const outcomeUnknown = ErrorCode('OUTCOME_UNKNOWN');
  static const overfilled = ErrorCode('OVERFILLED');
  static const ownListing = ErrorCode('OWN_LISTING');
  static const ownRequest = ErrorCode('OWN_REQUEST');
  static const passwordRequired = ErrorCode('PASSWORD_REQUIRED');
  static const paused = ErrorCode('PAUSED');
  static const playerNotFound = ErrorCode('PLAYER_NOT_FOUND');
  static const poolSoldOut = ErrorCode('POOL_SOLD_OUT');
  static const priceChanged = ErrorCode('PRICE_CHANGED');
  static const rateLimited = ErrorCode('RATE_LIMITED');
  static const receiptUsed = ErrorCode('RECEIPT_USED');
  static const reportClosed = ErrorCode('REPORT_CLOSED');
  static const selfExcluded = ErrorCode('SELF_EXCLUDED');
  static const sellerUnavailable = ErrorCode('SELLER_UNAVAILABLE');
  static const serverSeedChanged = ErrorCode('SERVER_SEED_CHANGED');
  static const staffCannotPlay = ErrorCode('STAFF_CANNOT_PLAY');
  static const stageLocked = ErrorCode('STAGE_LOCKED');
  static const targetNotDearer = ErrorCode('TARGET_NOT_DEARER');
  static const targetNotUpgradable = ErrorCode('TARGET_NOT_UPGRADABLE');
  static const timeLimitReached = ErrorCode('TIME_LIMIT_REACHED');
  static const tokenExpired = ErrorCode('TOKEN_EXPIRED');
  static const tooEarly = ErrorCode('TOO_EARLY');
  static const tooManyOrders = ErrorCode('TOO_MANY_ORDERS');
  static const tooManyWatches = ErrorCode('TOO_MANY_WATCHES');
  static const tooMuchToRead = ErrorCode('TOO_MUCH_TO_READ');
  static const topQuality = ErrorCode('TOP_QUALITY');
  static const topRank = ErrorCode('TOP_RANK');
  static const totpEnrolmentRequired = ErrorCode('TOTP_ENROLMENT_REQUIRED');
  static const totpRequired = ErrorCode('TOTP_REQUIRED');
  static const unauthenticated = ErrorCode('UNAUTHENTICATED');
  static const unavailable = ErrorCode('UNAVAILABLE');
  static const underage = ErrorCode('UNDERAGE');
  static const unpayableTicket = ErrorCode('UNPAYABLE_TICKET');
  static const wrongCashOutStatus = ErrorCode('WRONG_CASH_OUT_STATUS');
  static const wrongCount = ErrorCode('WRONG_COUNT');
  static const wrongCurrency = ErrorCode('WRONG_CURRENCY');
  static const wrongKindOfItem = ErrorCode('WRONG_KIND_OF_ITEM');
  static const wrongOrderStatus = ErrorCode('WRONG_ORDER_STATUS');
  static const wrongPoolStatus = ErrorCode('WRONG_POOL_STATUS');
  static const wrongRole = ErrorCode('WRONG_ROLE');
  static const wrongRtp = ErrorCode('WRONG_RTP');
  static const wrongScope = ErrorCode('WRONG_SCOPE');
  static const wrongVocation = ErrorCode('WRONG_VOCATION');
}

/// Days are São Paulo's, and a week begins on Monday.
extension type const ExchangePeriod(String wireName) implements Object {
  static const day = ExchangePeriod('day');
  static const week = ExchangePeriod('week');
  static const ever = ExchangePeriod('ever');
}

extension type const Feature(String wireName) implements Object {
  static const registration = Feature('registration');
  static const crafting = Feature('crafting');
  static const hunts = Feature('hunts');
  static const lootBoxes = Feature('lootBoxes');
  static const market = Feature('market');
  static const buyOrders = Feature('buyOrders');
  static const rentals = Feature('rentals');
  static const store = Feature('store');
  static const cashOuts = Feature('cashOuts');
  static const messages = Feature('messages');
  static const ads = Feature('ads');
  static const exchanges = Feature('exchanges');
  static const auctions = Feature('auctions');
}

extension type const FieldRule(String wireName) implements Object {
  static const range = FieldRule('range');
  static const length = FieldRule('length');
  static const required = FieldRule('required');
  static const unknown = FieldRule('unknown');
  static const format = FieldRule('format');
  static const choice = FieldRule('choice');
  static const reference = FieldRule('reference');
  static const duplicate = FieldRule('duplicate');
  static const other = FieldRule('other');
}

extension type const GearSlot(String wireName) implements Object {
  static const necklace = GearSlot('necklace');
  static const helmet = GearSlot('helmet');
  static const back = GearSlot('back');
  static const mainHand = GearSlot('mainHand');
  static const armor = GearSlot('armor');
  static const offHand = GearSlot('offHand');
  static const ring1 = GearSlot('ring1');
  static const ring2 = GearSlot('ring2');
  static const pants = GearSlot('pants');
  static const bracelet = GearSlot('bracelet');
  static const boots = GearSlot('boots');
  static const promotion = GearSlot('promotion');
}

extension type const IntentStatus(String wireName) implements Object {
  static const done = IntentStatus('done');
  static const withdrawn = IntentStatus('withdrawn');
  static const unseen = IntentStatus('unseen');
}

extension type const ItemKind(String wireName) implements Object {
  static const equipment = ItemKind('equipment');
  static const collectible = ItemKind('collectible');
  static const gemstone = ItemKind('gemstone');
  static const material = ItemKind('material');
  static const lootBox = ItemKind('lootBox');
}

extension type const LinkStatus(String wireName) implements Object {
  static const unlinked = LinkStatus('unlinked');
  static const linked = LinkStatus('linked');
  static const revoked = LinkStatus('revoked');
}

extension type const ListOffersRole(String wireName) implements Object {
  static const buyer = ListOffersRole('buyer');
  static const seller = ListOffersRole('seller');
}

extension type const ListOrdersRole(String wireName) implements Object {
  static const buyer = ListOrdersRole('buyer');
  static const seller = ListOrdersRole('seller');
}

extension type const ListingStatus(String wireName) implements Object {
  static const active = ListingStatus('active');
  static const held = ListingStatus('held');
  static const sold = ListingStatus('sold');
  static const cancelled = ListingStatus('cancelled');
  static const recovered = ListingStatus('recovered');
  static const expired = ListingStatus('expired');
}

extension type const MoveRequestTo(String wireName) implements Object {
  static const bag = MoveRequestTo('bag');
  static const stash = MoveRequestTo('stash');
}

extension type const NoticeKind(String wireName) implements Object {
  static const message = NoticeKind('message');
  static const broadcast = NoticeKind('broadcast');
  static const granted = NoticeKind('granted');
  static const banned = NoticeKind('banned');
  static const banLifted = NoticeKind('banLifted');
  static const itemSold = NoticeKind('itemSold');
  static const purchaseDelivered = NoticeKind('purchaseDelivered');
  static const listingExpired = NoticeKind('listingExpired');
  static const orderCancelled = NoticeKind('orderCancelled');
  static const saleFailed = NoticeKind('saleFailed');
  static const orderInReview = NoticeKind('orderInReview');
  static const orderRefunded = NoticeKind('orderRefunded');
  static const orderDisputed = NoticeKind('orderDisputed');
  static const relinkNeeded = NoticeKind('relinkNeeded');
  static const buyOrderFilled = NoticeKind('buyOrderFilled');
  static const fillToPay = NoticeKind('fillToPay');
  static const buyOrderExpired = NoticeKind('buyOrderExpired');
  static const heroRented = NoticeKind('heroRented');
  static const heroReturned = NoticeKind('heroReturned');
  static const offerReceived = NoticeKind('offerReceived');
  static const offerDeclined = NoticeKind('offerDeclined');
  static const buyOrderMatched = NoticeKind('buyOrderMatched');
  static const watchedItemListed = NoticeKind('watchedItemListed');
  static const listingSold = NoticeKind('listingSold');
  static const cashOutPaid = NoticeKind('cashOutPaid');
  static const cashOutRejected = NoticeKind('cashOutRejected');
  static const outbid = NoticeKind('outbid');
  static const auctionWon = NoticeKind('auctionWon');
  static const auctionSold = NoticeKind('auctionSold');
  static const auctionUnsold = NoticeKind('auctionUnsold');
  static const bidRepaid = NoticeKind('bidRepaid');
}

extension type const Obstacle(String wireName) implements Object {
  static const locked = Obstacle('locked');
  static const noRoom = Obstacle('noRoom');
}

extension type const OfferStatus(String wireName) implements Object {
  static const open = OfferStatus('open');
  static const accepted = OfferStatus('accepted');
  static const declined = OfferStatus('declined');
  static const withdrawn = OfferStatus('withdrawn');
  static const expired = OfferStatus('expired');
}

extension type const OrderStatus(String wireName) implements Object {
  static const creating = OrderStatus('creating');
  static const pending = OrderStatus('pending');
  static const delivered = OrderStatus('delivered');
  static const cancelled = OrderStatus('cancelled');
  static const failed = OrderStatus('failed');
  static const needsReview = OrderStatus('needsReview');
  static const refundOwed = OrderStatus('refundOwed');
  static const refunded = OrderStatus('refunded');
  static const disputed = OrderStatus('disputed');
}

extension type const PoolStatus(String wireName) implements Object {
  static const created = PoolStatus('created');
  static const open = PoolStatus('open');
  static const closing = PoolStatus('closing');
  static const closed = PoolStatus('closed');
}

/// A request may also give a quality as its rank, 0 to 10.
extension type const Quality(String wireName) implements Object {
  static const common = Quality('common');
  static const uncommon = Quality('uncommon');
  static const rare = Quality('rare');
  static const legendary = Quality('legendary');
  static const immortal = Quality('immortal');
  static const arcane = Quality('arcane');
  static const beyond = Quality('beyond');
  static const celestial = Quality('celestial');
  static const divine = Quality('divine');
  static const cosmic = Quality('cosmic');
  static const rainbow = Quality('rainbow');
}

extension type const ReadInventorySort(String wireName) implements Object {
  static const original = ReadInventorySort('original');
  static const name = ReadInventorySort('name');
  static const quality = ReadInventorySort('quality');
}

extension type const ReadMyAuctionsRole(String wireName) implements Object {
  static const seller = ReadMyAuctionsRole('seller');
  static const bidder = ReadMyAuctionsRole('bidder');
}

extension type const ReadPricesRange(String wireName) implements Object {
  static const of24h = ReadPricesRange('24h');
  static const of7d = ReadPricesRange('7d');
}

extension type const RentalStatus(String wireName) implements Object {
  static const offered = RentalStatus('offered');
  static const rented = RentalStatus('rented');
  static const returned = RentalStatus('returned');
}

extension type const Role(String wireName) implements Object {
  static const player = Role('player');
  static const owner = Role('owner');
  static const support = Role('support');
  static const content = Role('content');
  static const finance = Role('finance');
}

extension type const RoundType(String wireName) implements Object {
  static const base = RoundType('BASE');
  static const freeSpin = RoundType('FREE_SPIN');
}

extension type const RuneBranch(String wireName) implements Object {
  static const combat = RuneBranch('combat');
  static const utility = RuneBranch('utility');
  static const commerce = RuneBranch('commerce');
}

extension type const SearchItemsSort(String wireName) implements Object {
  static const name = SearchItemsSort('name');
  static const cheapest = SearchItemsSort('cheapest');
  static const dearest = SearchItemsSort('dearest');
}

/// Stored, and written in proofs, by its position here.
extension type const SlotSymbol(String wireName) implements Object {
  static const princesa = SlotSymbol('Princesa');
  static const flor = SlotSymbol('Flor');
  static const cristal = SlotSymbol('Cristal');
  static const moeda = SlotSymbol('Moeda');
  static const gata = SlotSymbol('Gata');
  static const x = SlotSymbol('X');
  static const mult2x = SlotSymbol('Mult2x');
  static const mult5x = SlotSymbol('Mult5x');
  static const mult10x = SlotSymbol('Mult10x');
  static const mult25x = SlotSymbol('Mult25x');
  static const mult1000x = SlotSymbol('Mult1000x');
}

/// Whether the proof shows that this ticket lay at the drawn index.
extension type const TicketCheck(String wireName) implements Object {
  static const pending = TicketCheck('pending');
  static const passed = TicketCheck('passed');
}

sealed class LedgerMovement implements Model {
  factory LedgerMovement.fromJson(Json json) => switch (json) {
    {'asset': 'currency'} => LedgerMovementCurrency.fromJson(json),
    {'asset': 'stack'} => LedgerMovementStack.fromJson(json),
    {'asset': 'copy'} => LedgerMovementCopy.fromJson(json),
    {'asset': 'hero'} => LedgerMovementHero.fromJson(json),
    _ => UnknownLedgerMovement.fromJson(json),
  };
}

/// A [LedgerMovement] of a kind that this version does not know.
final class UnknownLedgerMovement extends Model implements LedgerMovement {
  UnknownLedgerMovement.fromJson(super.json);
}

/// A copy or a stack that arrived at a full bag or pouch.
sealed class Mail implements Model {
  factory Mail.fromJson(Json json) => switch (json) {
    {'id': Object()} => MailCopy.fromJson(json),
    {'quantity': Object()} => MailStack.fromJson(json),
    _ => UnknownMail.fromJson(json),
  };
}

/// A [Mail] of a kind that this version does not know.
final class UnknownMail extends Model implements Mail {
  UnknownMail.fromJson(super.json);
}

sealed class Proof implements Model {
  factory Proof.fromJson(Json json) => switch (json) {
    {'kind': 'upgrade'} => ProofUpgrade.fromJson(json),
    {'kind': 'fusion'} => ProofFusion.fromJson(json),
    {'kind': 'synthesis'} => ProofSynthesis.fromJson(json),
    {'kind': 'lootBox'} => ProofLootBox.fromJson(json),
    {'kind': 'hunt'} => ProofHunt.fromJson(json),
    {'kind': 'spin'} => ProofSpin.fromJson(json),
    {'kind': 'exchange'} => ProofExchange.fromJson(json),
    _ => UnknownProof.fromJson(json),
  };
}

/// A [Proof] of a kind that this version does not know.
final class UnknownProof extends Model implements Proof {
  UnknownProof.fromJson(super.json);
}

sealed class Reward implements Model {
  factory Reward.fromJson(Json json) => switch (json) {
    {'equipment': Object()} => RewardEquipment.fromJson(json),
    {'item': Object()} => RewardItem.fromJson(json),
    {'stack': Object()} => RewardStack.fromJson(json),
    {'gold': Object()} => RewardGold.fromJson(json),
    {'diamonds': Object()} => RewardDiamonds.fromJson(json),
    {'currency': Object()} => RewardCurrency.fromJson(json),
    _ => UnknownReward.fromJson(json),
  };
}

/// A [Reward] of a kind that this version does not know.
final class UnknownReward extends Model implements Reward {
  UnknownReward.fromJson(super.json);
}

final class ActiveMultiplier extends Model {
  ActiveMultiplier.fromJson(super.json);
  /// Column x 5 + row.
  int get pos => json['pos'] as int;
  int get val => json['val'] as int;
}

final class AdRules extends Model {
  AdRules.fromJson(super.json);
  /// For each player, since midnight in São Paulo.
  int get dailyCap => json['dailyCap'] as int;
  int get diamonds => json['diamonds'] as int;
  /// When left out, 2 diamonds 5 times a day, and never more than the two above.
  WebAdRules? get web => json['web'] == null ? null : WebAdRules.fromJson(json['web'] as Json);
}

final class AdStatus extends Model {
  AdStatus.fromJson(super.json);
  /// Whether the operator has set AdMob up.
  bool get available => json['available'] as bool;
  int get diamonds => json['diamonds'] as int;
  int get leftToday => json['leftToday'] as int;
  /// Ads on the web. Null when they are off, and for minors and staff.
  WebAdOffer? get web => json['web'] == null ? null : WebAdOffer.fromJson(json['web'] as Json);
}

final class AdTicket extends Model {
  AdTicket.fromJson(super.json);
  /// For the ad's server-side verification options. It works once, within two hours.
  String get customData => json['customData'] as String;
}

/// A bonus on one copy: a modifier from the content, and its strength.
final class Affix extends Model {
  Affix.fromJson(super.json);
  String get id => json['id'] as String;
  int get value => json['value'] as int;
}

final class AffixModifier extends Model {
  AffixModifier.fromJson(super.json);
  /// The attribute that its value adds to.
  String get attribute => json['attribute'] as String;
  int get max => json['max'] as int;
  int get min => json['min'] as int;
  String get name => json['name'] as String;
  /// Added to `min` and `max` for each quality above common.
  int get perQuality => json['perQuality'] as int;
  /// No longer rolled. Copies that have it keep it.
  bool? get retired => json['retired'] as bool?;
  int get weight => json['weight'] as int;
}

final class AffixOdds extends Model {
  AffixOdds.fromJson(super.json);
  String get id => json['id'] as String;
  int get max => json['max'] as int;
  int get min => json['min'] as int;
  int get weight => json['weight'] as int;
}

/// Either `inventoryItemIds` or `quality`.
final class AlchemyRequest extends Model {
  AlchemyRequest.fromJson(super.json);
  AlchemyRequest({List<String>? inventoryItemIds, Quality? quality}) : super.of({'inventoryItemIds': ?inventoryItemIds, 'quality': ?quality});
  List<String>? get inventoryItemIds => json['inventoryItemIds'] == null ? null : listOf(json['inventoryItemIds'], (v) => v as String);
  /// Every copy of this quality in the bag, but for locked or socketed ones, God Stones and Promotions.
  Quality? get quality => json['quality'] as Quality?;
}

final class AlchemyYield extends Model {
  AlchemyYield.fromJson(super.json);
  /// The gold from each type of equipment, and from `collectible`.
  Map<String, int> get byType => mapOf(json['byType'], (v) => v as int);
  int get gold => json['gold'] as int;
  /// The copies that are broken.
  List<String> get inventoryItemIds => listOf(json['inventoryItemIds'], (v) => v as String);
}

final class Auction extends Model {
  Auction.fromJson(super.json);
  /// When it was as shown, by the server's clock.
  DateTime get at => DateTime.parse(json['at'] as String);
  /// How many there have been.
  int get bids => json['bids'] as int;
  int? get buyout => json['buyout'] as int?;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  String get currency => json['currency'] as String;
  DateTime get endsAt => DateTime.parse(json['endsAt'] as String);
  int? get highestBid => json['highestBid'] as int?;
  String? get highestBidderId => json['highestBidderId'] as String?;
  String get id => json['id'] as String;
  Copy get item => Copy.fromJson(json['item'] as Json);
  String get itemId => json['itemId'] as String;
  int get minimumBid => json['minimumBid'] as int;
  String get name => json['name'] as String;
  String get sellerId => json['sellerId'] as String;
  int get startingBid => json['startingBid'] as int;
  /// It stays `open` for up to a minute after `endsAt`, and takes no bids meanwhile.
  AuctionStatus get status => json['status'] as AuctionStatus;
  /// What the seller pays of the winning bid, in basis points.
  int get tax => json['tax'] as int;
}

final class AuctionPage extends Model {
  AuctionPage.fromJson(super.json);
  List<Auction> get auctions => listOf(json['auctions'], (v) => Auction.fromJson(v as Json));
  String? get nextCursor => json['nextCursor'] as String?;
}

final class Authorization extends Model {
  Authorization.fromJson(super.json);
  /// Open it in the seller's browser. It works once, for ten minutes, until a newer one is made.
  String get authorizationUrl => json['authorizationUrl'] as String;
}

final class BirthDate extends Model {
  BirthDate.fromJson(super.json);
  BirthDate({required String birthDate}) : super.of({'birthDate': birthDate});
  String get birthDate => json['birthDate'] as String;
}

final class Block extends Model {
  Block.fromJson(super.json);
  bool get blocked => json['blocked'] as bool;
}

final class Blocks extends Model {
  Blocks.fromJson(super.json);
  String? get nextCursor => json['nextCursor'] as String?;
  List<String> get playerIds => listOf(json['playerIds'], (v) => v as String);
}

/// How a book ended.
final class BookEnd extends Model {
  BookEnd.fromJson(super.json);
  ClosedBy get closedBy => json['closedBy'] as ClosedBy;
  /// The reason that staff gave.
  String? get note => json['note'] as String?;
  Remaining get remaining => Remaining.fromJson(json['remaining'] as Json);
}

/// Names a book. Lanes and books count from 0.
final class BookId extends Model {
  BookId.fromJson(super.json);
  int get book => json['book'] as int;
  int get lane => json['lane'] as int;
  String get poolId => json['poolId'] as String;
}

/// One page of a book's log, or all of it.
final class BookLog extends Model {
  BookLog.fromJson(super.json);
  int get book => json['book'] as int;
  BookEnd get end => BookEnd.fromJson(json['end'] as Json);
  int get format => json['format'] as int;
  int get lane => json['lane'] as int;
  PoolManifest get manifest => PoolManifest.fromJson(json['manifest'] as Json);
  String? get nextCursor => json['nextCursor'] as String?;
  String get poolId => json['poolId'] as String;
  List<LoggedRound> get rounds => listOf(json['rounds'], (v) => LoggedRound.fromJson(v as Json));
}

final class BookPage extends Model {
  BookPage.fromJson(super.json);
  List<BookReport> get books => listOf(json['books'], (v) => BookReport.fromJson(v as Json));
  String? get nextCursor => json['nextCursor'] as String?;
}

final class BookReport extends Model {
  BookReport.fromJson(super.json);
  int get book => json['book'] as int;
  /// `null` while the book is open.
  BookEnd? get end => json['end'] == null ? null : BookEnd.fromJson(json['end'] as Json);
  int get lane => json['lane'] as int;
  /// `null` while the book is open.
  int? get paidCents => json['paidCents'] as int?;
  int get sold => json['sold'] as int;
  int get stakedCents => json['stakedCents'] as int;
}

final class BothFactors extends Model {
  BothFactors.fromJson(super.json);
  BothFactors({required String password, required String totpCode}) : super.of({'password': password, 'totpCode': totpCode});
  String get password => json['password'] as String;
  /// From the authenticator, or a recovery code.
  String get totpCode => json['totpCode'] as String;
}

/// All that opening a box depends on. The draw uses it and the proof repeats it.
final class BoxOdds extends Model {
  BoxOdds.fromJson(super.json);
  /// For each quality of equipment among them.
  Map<String, ForgeOdds> get forging => mapOf(json['forging'], (v) => ForgeOdds.fromJson(v as Json));
  List<RewardOdds> get rewards => listOf(json['rewards'], (v) => RewardOdds.fromJson(v as Json));
}

final class BoxOpening extends Model {
  BoxOpening.fromJson(super.json);
  BoxOpening({String? clientSeed, int? count, String? expectedContentVersion, String? expectedServerSeedHash, required String itemId}) : super.of({'clientSeed': ?clientSeed, 'count': ?count, 'expectedContentVersion': ?expectedContentVersion, 'expectedServerSeedHash': ?expectedServerSeedHash, 'itemId': itemId});
  String? get clientSeed => json['clientSeed'] as String?;
  /// 1 to 10; 1 when left out.
  int? get count => json['count'] as int?;
  /// The quote's `contentVersion`. The roll is refused if anything has been published since.
  String? get expectedContentVersion => json['expectedContentVersion'] as String?;
  String? get expectedServerSeedHash => json['expectedServerSeedHash'] as String?;
  String get itemId => json['itemId'] as String;
}

final class Bundle extends Model {
  Bundle.fromJson(super.json);
  /// By id: `gold`, `diamonds`, `credits` or one of the studio's own.
  Map<String, int>? get currencies => json['currencies'] == null ? null : mapOf(json['currencies'], (v) => v as int);
  List<GiftItem>? get items => json['items'] == null ? null : listOf(json['items'], (v) => GiftItem.fromJson(v as Json));
}

final class BuyOrder extends Model {
  BuyOrder.fromJson(super.json);
  String get buyerId => json['buyerId'] as String;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  DateTime get expiresAt => DateTime.parse(json['expiresAt'] as String);
  /// In the reply to a fill.
  Fill? get fill => json['fill'] == null ? null : Fill.fromJson(json['fill'] as Json);
  String get id => json['id'] as String;
  String get itemId => json['itemId'] as String;
  /// Set when it wants copies, and `null` for a stack.
  Quality? get minQuality => json['minQuality'] as Quality?;
  String get name => json['name'] as String;
  /// The order of a fill that is waiting for its Pix. There can be no other fill until it ends.
  String? get openOrderId => json['openOrderId'] as String?;
  int get quantity => json['quantity'] as int;
  int get remaining => json['remaining'] as int;
  BuyOrderStatus get status => json['status'] as BuyOrderStatus;
  /// One of the two prices is `null`.
  int? get unitPriceCents => json['unitPriceCents'] as int?;
  int? get unitPriceGold => json['unitPriceGold'] as int?;
}

final class BuyOrderPage extends Model {
  BuyOrderPage.fromJson(super.json);
  List<BuyOrder> get buyOrders => listOf(json['buyOrders'], (v) => BuyOrder.fromJson(v as Json));
  String? get nextCursor => json['nextCursor'] as String?;
}

final class Camp extends Model {
  Camp.fromJson(super.json);
  /// What runes and pets give each hero in the party.
  Map<String, int> get bonus => mapOf(json['bonus'], (v) => v as int);
  DateTime? get extraListingsUntil => json['extraListingsUntil'] == null ? null : DateTime.parse(json['extraListingsUntil'] as String);
  /// On gold that players pay me, in basis points.
  int get goldTax => json['goldTax'] as int;
  List<Hero> get heroes => listOf(json['heroes'], (v) => Hero.fromJson(v as Json));
  /// Listed, for hire or on order. They count towards `maxHeroes` and the price of a recruit.
  int get heroesAway => json['heroesAway'] as int;
  int get maxHeroes => json['maxHeroes'] as int;
  /// The hero that I rent.
  Mercenary? get mercenary => json['mercenary'] == null ? null : Mercenary.fromJson(json['mercenary'] as Json);
  /// `null` when I have them all.
  int? get nextPetSlotGold => json['nextPetSlotGold'] as int?;
  List<String> get partyHeroIds => listOf(json['partyHeroIds'], (v) => v as String);
  List<String> get partyPetIds => listOf(json['partyPetIds'], (v) => v as String);
  int get petSlots => json['petSlots'] as int;
  List<CampPet> get pets => listOf(json['pets'], (v) => CampPet.fromJson(v as Json));
  int get recruitGold => json['recruitGold'] as int;
  List<CampRune> get runes => listOf(json['runes'], (v) => CampRune.fromJson(v as Json));
  int get skillResetGold => json['skillResetGold'] as int;
  /// Every skill, by id.
  Map<String, Skill> get skills => mapOf(json['skills'], (v) => Skill.fromJson(v as Json));
}

/// A change to heroes, party, skills, runes or pets.
final class CampChange extends Model {
  CampChange.fromJson(super.json);
  /// Version 0.1.0 recorded none.
  CampAct? get act => json['act'] as CampAct?;
  /// The hero that it made or changed.
  String? get heroId => json['heroId'] as String?;
  /// What the hunt paid first. Its drops wait for a claim.
  Earnings get settled => Earnings.fromJson(json['settled'] as Json);
}

final class CampPet extends Model {
  CampPet.fromJson(super.json);
  /// What it gives the party that it hunts with.
  Map<String, int> get bonus => mapOf(json['bonus'], (v) => v as int);
  int get gold => json['gold'] as int;
  String get id => json['id'] as String;
  String get name => json['name'] as String;
  bool get owned => json['owned'] as bool;
}

final class CampRune extends Model {
  CampRune.fromJson(super.json);
  Attribute get attribute => json['attribute'] as Attribute;
  RuneBranch get branch => json['branch'] as RuneBranch;
  /// Rank `n` costs this times `n` squared.
  int get gold => json['gold'] as int;
  String get id => json['id'] as String;
  int get maxRank => json['maxRank'] as int;
  String get name => json['name'] as String;
  /// `null` at the top rank.
  int? get nextGold => json['nextGold'] as int?;
  int get perRank => json['perRank'] as int;
  int get rank => json['rank'] as int;
  /// A rune that must have a rank first.
  String? get requires => json['requires'] as String?;
}

final class CashOut extends Model {
  CashOut.fromJson(super.json);
  int get amountCents => json['amountCents'] as int;
  String? get approvedBy => json['approvedBy'] as String?;
  String? get claimedBy => json['claimedBy'] as String?;
  DateTime? get closedAt => json['closedAt'] == null ? null : DateTime.parse(json['closedAt'] as String);
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  /// With the player's other requests of that day. It is what may call for a second person.
  int get dayTotalCents => json['dayTotalCents'] as int;
  String get id => json['id'] as String;
  /// `null` once its player is erased.
  String? get pixKey => json['pixKey'] as String?;
  String get playerId => json['playerId'] as String;
  String? get receiptId => json['receiptId'] as String?;
  /// In the words of whoever rejected it. `null` once its player is erased.
  String? get rejectionReason => json['rejectionReason'] as String?;
  CashOutStatus get status => json['status'] as CashOutStatus;
}

final class CashOutPage extends Model {
  CashOutPage.fromJson(super.json);
  List<CashOut> get cashOuts => listOf(json['cashOuts'], (v) => CashOut.fromJson(v as Json));
  String? get nextCursor => json['nextCursor'] as String?;
}

final class CashOutRequest extends Model {
  CashOutRequest.fromJson(super.json);
  CashOutRequest({required int amountCents, required String pixKey}) : super.of({'amountCents': amountCents, 'pixKey': pixKey});
  /// At least R$1.00, or the whole balance.
  int get amountCents => json['amountCents'] as int;
  /// A CPF, a CNPJ, a mobile number with +55, an e-mail address, or a random key.
  String get pixKey => json['pixKey'] as String;
}

/// An item as the operator defines it. It can be retired, never deleted.
final class CatalogItem extends Model {
  CatalogItem.fromJson(super.json);
  /// Base attributes of equipment, or what a gemstone adds.
  Map<String, int>? get attributes => json['attributes'] == null ? null : mapOf(json['attributes'], (v) => v as int);
  String get id => json['id'] as String;
  /// An https URL, or a path that begins with `/`.
  String? get image => json['image'] as String?;
  /// Whether it is offered as an upgrade target.
  bool? get isUpgradable => json['isUpgradable'] as bool?;
  /// `collectible` when left out, or `equipment` if there is a `type`.
  ItemKind? get kind => json['kind'] as ItemKind?;
  Map<String, Object?>? get metadata => json['metadata'] == null ? null : mapOf(json['metadata'], (v) => v);
  String get name => json['name'] as String;
  /// By language, such as `en`.
  Map<String, String>? get names => json['names'] == null ? null : mapOf(json['names'], (v) => v as String);
  /// `common` when left out.
  Quality? get quality => json['quality'] as Quality?;
  /// The id of one in `rules.rarities`.
  String? get rarity => json['rarity'] as String?;
  /// A retired item can no longer be found, granted or won. Its copies stay.
  bool? get retired => json['retired'] as bool?;
  List<String>? get tags => json['tags'] == null ? null : listOf(json['tags'], (v) => v as String);
  /// `false` makes every copy bound: it cannot be listed, staked, put in a buy order or sold on a hero. `true` when left out.
  bool? get tradable => json['tradable'] as bool?;
  String? get type => json['type'] as String?;
  /// At most R$10,000,000.00.
  int get valueCents => json['valueCents'] as int;
  /// One gold for each centavo when left out.
  int? get valueGold => json['valueGold'] as int?;
  String? get vocation => json['vocation'] as String?;
}

final class CatalogPage extends Model {
  CatalogPage.fromJson(super.json);
  List<CatalogItem> get items => listOf(json['items'], (v) => CatalogItem.fromJson(v as Json));
  String? get nextCursor => json['nextCursor'] as String?;
  /// Matches on all pages.
  int get total => json['total'] as int;
}

final class ClaimRequest extends Model {
  ClaimRequest.fromJson(super.json);
  ClaimRequest({List<String>? deliveryIds}) : super.of({'deliveryIds': ?deliveryIds});
  /// The oldest 50 when left out.
  List<String>? get deliveryIds => json['deliveryIds'] == null ? null : listOf(json['deliveryIds'], (v) => v as String);
}

final class Claims extends Model {
  Claims.fromJson(super.json);
  List<String> get claimed => listOf(json['claimed'], (v) => v as String);
  /// How many the mailbox still holds.
  int get mailboxCount => json['mailboxCount'] as int;
  /// Deliveries that did not fit.
  List<String> get stayed => listOf(json['stayed'], (v) => v as String);
}

/// One owned instance of an item.
final class Copy extends Model {
  Copy.fromJson(super.json);
  List<Affix> get affixes => listOf(json['affixes'], (v) => Affix.fromJson(v as Json));
  /// With its gems counted; for display and combat only.
  Quality get effectiveQuality => json['effectiveQuality'] as Quality;
  List<String> get gems => listOf(json['gems'], (v) => v as String);
  String get id => json['id'] as String;
  String? get image => json['image'] as String?;
  String get itemId => json['itemId'] as String;
  ItemKind get kind => json['kind'] as ItemKind;
  bool get locked => json['locked'] as bool;
  /// With the sub-level, when it is not zero: `Espada [3]`.
  String get name => json['name'] as String;
  /// By language.
  Map<String, String>? get names => json['names'] == null ? null : mapOf(json['names'], (v) => v as String);
  Quality get quality => json['quality'] as Quality;
  int get qualityIndex => json['qualityIndex'] as int;
  String? get rarity => json['rarity'] as String?;
  /// All that it gives its wearer: its base at its quality, its affixes and its gems.
  Map<String, int> get stats => mapOf(json['stats'], (v) => v as int);
  /// `false` when it is bound: it cannot be listed, staked or sold on a hero.
  bool get tradable => json['tradable'] as bool;
  String? get type => json['type'] as String?;
  int get valueCents => json['valueCents'] as int;
  int get valueGold => json['valueGold'] as int;
  String? get vocation => json['vocation'] as String?;
}

final class Crafted extends Model {
  Crafted.fromJson(super.json);
  Copy get item => Copy.fromJson(json['item'] as Json);
}

final class CraftingRules extends Model {
  CraftingRules.fromJson(super.json);
  int get gemRecoveryDiamonds => json['gemRecoveryDiamonds'] as int;
  /// Basis points that a God Stone adds to a fusion.
  int get godStoneBonus => json['godStoneBonus'] as int;
  int get promotionDiamonds => json['promotionDiamonds'] as int;
  /// What buying a Promotion gives.
  String get promotionItemId => json['promotionItemId'] as String;
}

final class CurrencyRules extends Model {
  CurrencyRules.fromJson(super.json);
  String get name => json['name'] as String;
  /// The studio sells it for money outside Forja, such as in an app store.
  bool? get purchasable => json['purchasable'] as bool?;
  /// `false` keeps players from paying each other in it. `true` when left out.
  bool? get tradable => json['tradable'] as bool?;
}

final class DataExport extends Model {
  DataExport.fromJson(super.json);
  String get birthDate => json['birthDate'] as String;
  List<String> get blockedPlayerIds => listOf(json['blockedPlayerIds'], (v) => v as String);
  List<CashOut> get cashOuts => listOf(json['cashOuts'], (v) => CashOut.fromJson(v as Json));
  String get clientSeed => json['clientSeed'] as String;
  String get displayName => json['displayName'] as String;
  String get email => json['email'] as String;
  DateTime get exportedAt => DateTime.parse(json['exportedAt'] as String);
  String? get externalId => json['externalId'] as String?;
  Gate get gate => Gate.fromJson(json['gate'] as Json);
  List<Hero> get heroes => listOf(json['heroes'], (v) => Hero.fromJson(v as Json));
  List<String> get identities => listOf(json['identities'], (v) => v as String);
  /// In the bag and the stash.
  List<Copy> get items => listOf(json['items'], (v) => Copy.fromJson(v as Json));
  List<LedgerEntry> get ledger => listOf(json['ledger'], (v) => LedgerEntry.fromJson(v as Json));
  int get mailboxCount => json['mailboxCount'] as int;
  int? get mercadoPagoAccount => json['mercadoPagoAccount'] as int?;
  List<ExportedMessage> get messages => listOf(json['messages'], (v) => ExportedMessage.fromJson(v as Json));
  ExportCursors get more => ExportCursors.fromJson(json['more'] as Json);
  List<Order> get orders => listOf(json['orders'], (v) => Order.fromJson(v as Json));
  String get playerId => json['playerId'] as String;
  int get pushDevices => json['pushDevices'] as int;
  DateTime get registeredAt => DateTime.parse(json['registeredAt'] as String);
  String? get shopName => json['shopName'] as String?;
  List<Stack> get stacks => listOf(json['stacks'], (v) => Stack.fromJson(v as Json));
  Wallet get wallet => Wallet.fromJson(json['wallet'] as Json);
  List<Watch> get watches => listOf(json['watches'], (v) => Watch.fromJson(v as Json));
}

final class Difficulty extends Model {
  Difficulty.fromJson(super.json);
  /// Scales the number of drops.
  int get dropBp => json['dropBp'] as int;
  String get name => json['name'] as String;
  /// Lowest first. One opens when every stage is cleared at the one before.
  int get order => json['order'] as int;
  /// Scales monsters' health and attack; 10,000 leaves them as they are.
  int get powerBp => json['powerBp'] as int;
  /// Scales gold and XP.
  int get rewardBp => json['rewardBp'] as int;
}

final class Done extends Model {
  Done.fromJson(super.json);
  bool get ok => json['ok'] as bool;
}

final class DropOdds extends Model {
  DropOdds.fromJson(super.json);
  /// A gemstone, a material or a loot box.
  String get itemId => json['itemId'] as String;
  int get weight => json['weight'] as int;
}

final class DropTable extends Model {
  DropTable.fromJson(super.json);
  /// What makes it drop more often, besides `dropChanceBp`.
  Attribute? get favouredBy => json['favouredBy'] as Attribute?;
  List<DropOdds> get items => listOf(json['items'], (v) => DropOdds.fromJson(v as Json));
}

/// What a stretch of hunting earns.
final class Earnings extends Model {
  Earnings.fromJson(super.json);
  int get bossKills => json['bossKills'] as int;
  int get gold => json['gold'] as int;
  int get kills => json['kills'] as int;
  /// For each of the player's own heroes in the party.
  int get xp => json['xp'] as int;
}

final class EmailConfirmation extends Model {
  EmailConfirmation.fromJson(super.json);
  EmailConfirmation({required String token}) : super.of({'token': token});
  String get token => json['token'] as String;
}

final class Enrolled extends Model {
  Enrolled.fromJson(super.json);
  int get expiresInSeconds => json['expiresInSeconds'] as int;
  /// Commits the server to the seed of the player's next roll.
  String get nextServerSeedHash => json['nextServerSeedHash'] as String;
  /// And to its nonce.
  int get nonce => json['nonce'] as int;
  String get playerId => json['playerId'] as String;
  /// Shown this once. Each works once, wherever a code of the authenticator does.
  List<String> get recoveryCodes => listOf(json['recoveryCodes'], (v) => v as String);
  /// Works once, within 30 days.
  String get refreshToken => json['refreshToken'] as String;
  /// For `Authorization: Bearer`.
  String get token => json['token'] as String;
}

/// All but `receipt` are `null` until the entry is in the log, which takes about a minute.
final class EntryReceipt extends Model {
  EntryReceipt.fromJson(super.json);
  /// The signed checkpoint that the path leads to.
  String? get checkpoint => json['checkpoint'] as String?;
  /// The leaf's place in the log.
  int? get index => json['index'] as int?;
  /// The inclusion path, in base64.
  List<String>? get path => json['path'] == null ? null : listOf(json['path'], (v) => v as String);
  /// A signed note. SHA-256 of its text is the entry's leaf.
  String get receipt => json['receipt'] as String;
}

final class Equip extends Model {
  Equip.fromJson(super.json);
  Equip({required String inventoryItemId, GearSlot? slot}) : super.of({'inventoryItemId': inventoryItemId, 'slot': ?slot});
  String get inventoryItemId => json['inventoryItemId'] as String;
  /// The first free one that takes the piece, when left out.
  GearSlot? get slot => json['slot'] as GearSlot?;
}

final class Erased extends Model {
  Erased.fromJson(super.json);
  bool get erased => json['erased'] as bool;
}

final class Erasure extends Model {
  Erasure.fromJson(super.json);
  Erasure({String? password}) : super.of({'password': ?password});
  /// Needed unless the account has none.
  String? get password => json['password'] as String?;
}

final class Event extends Model {
  Event.fromJson(super.json);
  /// Laid over the rules while it runs. Objects are merged, and anything else is replaced.
  Map<String, Object?> get changes => mapOf(json['changes'], (v) => v);
  /// The first instant without it.
  DateTime get endsAt => DateTime.parse(json['endsAt'] as String);
  String get name => json['name'] as String;
  DateTime get startsAt => DateTime.parse(json['startsAt'] as String);
}

final class Exchange extends Model {
  Exchange.fromJson(super.json);
  /// Nothing, when left out.
  Bundle? get cost => json['cost'] == null ? null : Bundle.fromJson(json['cost'] as Json);
  /// The first instant without it.
  DateTime? get endsAt => json['endsAt'] == null ? null : DateTime.parse(json['endsAt'] as String);
  ExchangeLimit? get limit => json['limit'] == null ? null : ExchangeLimit.fromJson(json['limit'] as Json);
  String get name => json['name'] as String;
  /// With more than one, each time is a roll.
  List<ExchangeOutcome> get outcomes => listOf(json['outcomes'], (v) => ExchangeOutcome.fromJson(v as Json));
  DateTime? get startsAt => json['startsAt'] == null ? null : DateTime.parse(json['startsAt'] as String);
}

final class ExchangeLimit extends Model {
  ExchangeLimit.fromJson(super.json);
  int get count => json['count'] as int;
  ExchangePeriod get per => json['per'] as ExchangePeriod;
}

/// One outcome of an exchange.
final class ExchangeOutcome extends Model {
  ExchangeOutcome.fromJson(super.json);
  Bundle get give => Bundle.fromJson(json['give'] as Json);
  /// Its chance is this in the sum of the weights.
  int get weight => json['weight'] as int;
}

final class ExchangeRequest extends Model {
  ExchangeRequest.fromJson(super.json);
  ExchangeRequest({String? clientSeed, String? expectedContentVersion, String? expectedServerSeedHash, int? times}) : super.of({'clientSeed': ?clientSeed, 'expectedContentVersion': ?expectedContentVersion, 'expectedServerSeedHash': ?expectedServerSeedHash, 'times': ?times});
  String? get clientSeed => json['clientSeed'] as String?;
  /// The list's `contentVersion`. It is refused if the content has changed since.
  String? get expectedContentVersion => json['expectedContentVersion'] as String?;
  String? get expectedServerSeedHash => json['expectedServerSeedHash'] as String?;
  /// 1 when left out. At most 100, and fewer where that would move over 40 copies.
  int? get times => json['times'] as int?;
}

final class ExchangeResult extends Model {
  ExchangeResult.fromJson(super.json);
  /// What it gave, by id.
  Map<String, int> get currencies => mapOf(json['currencies'], (v) => v as int);
  String get entryId => json['entryId'] as String;
  /// `null` for an exchange with one outcome.
  Fairness? get fairness => json['fairness'] == null ? null : Fairness.fromJson(json['fairness'] as Json);
  List<Copy> get items => listOf(json['items'], (v) => Copy.fromJson(v as Json));
  /// The position of each time's outcome.
  List<int> get outcomes => listOf(json['outcomes'], (v) => v as int);
  List<Stack> get stacks => listOf(json['stacks'], (v) => Stack.fromJson(v as Json));
}

/// For a list that did not fit: the `cursor` at which its own route goes on.
final class ExportCursors extends Model {
  ExportCursors.fromJson(super.json);
  String? get cashOuts => json['cashOuts'] as String?;
  String? get ledger => json['ledger'] as String?;
  String? get messages => json['messages'] as String?;
  String? get orders => json['orders'] as String?;
}

final class ExportedMessage extends Model {
  ExportedMessage.fromJson(super.json);
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  String get fromPlayerId => json['fromPlayerId'] as String;
  String get text => json['text'] as String;
  String get toPlayerId => json['toPlayerId'] as String;
}

/// The seeds of a roll, and the commitment to the next.
final class Fairness extends Model {
  Fairness.fromJson(super.json);
  String get clientSeed => json['clientSeed'] as String;
  /// The request named the server's hash and brought a new seed, so nobody could steer the roll.
  bool get freshClientSeed => json['freshClientSeed'] as bool;
  String get nextServerSeedHash => json['nextServerSeedHash'] as String;
  int get nonce => json['nonce'] as int;
  String get rollId => json['rollId'] as String;
  String get serverSeed => json['serverSeed'] as String;
  /// SHA-256 of the server seed's hex text. Compare it with the hash that you had before.
  String get serverSeedHash => json['serverSeedHash'] as String;
}

/// One of several problems in a file or in content.
final class Fault extends Model {
  Fault.fromJson(super.json);
  String get detail => json['detail'] as String;
  /// Its path in the request, such as `items[2].quantity`, or a price list's column.
  String? get field => json['field'] as String?;
  /// The most that is allowed. Without a field, the limit that the code names.
  int? get max => json['max'] as int?;
  /// The least that is allowed, in the unit of the field or of `currency`.
  int? get min => json['min'] as int?;
  /// Of a price list, as a spreadsheet numbers it.
  int? get row => json['row'] as int?;
  FieldRule? get rule => json['rule'] as FieldRule?;
}

final class Fill extends Model {
  Fill.fromJson(super.json);
  /// In reais: the order that the buyer has to pay.
  String? get orderId => json['orderId'] as String?;
  int get quantity => json['quantity'] as int;
  /// In gold: what was burnt of the price.
  int get taxGold => json['taxGold'] as int;
}

/// All that the draw depends on. A quote shows it, the draw uses it and the proof repeats it.
final class ForgeOdds extends Model {
  ForgeOdds.fromJson(super.json);
  int get affixCount => json['affixCount'] as int;
  List<AffixOdds> get affixes => listOf(json['affixes'], (v) => AffixOdds.fromJson(v as Json));
  Map<String, List<SynthesisBase>> get bases => mapOf(json['bases'], (v) => listOf(v, (v) => SynthesisBase.fromJson(v as Json)));
}

final class Forged extends Model {
  Forged.fromJson(super.json);
  List<Affix> get affixes => listOf(json['affixes'], (v) => Affix.fromJson(v as Json));
  String get itemId => json['itemId'] as String;
  String get type => json['type'] as String;
}

final class Fusable extends Model {
  Fusable.fromJson(super.json);
  /// How many unlocked ones the player has.
  int get godStones => json['godStones'] as int;
  List<FusableSet> get sets => listOf(json['sets'], (v) => FusableSet.fromJson(v as Json));
}

/// Any of these copies can be kept, and any other without gems fed to it.
final class FusableSet extends Model {
  FusableSet.fromJson(super.json);
  List<PlacedCopy> get items => listOf(json['items'], (v) => PlacedCopy.fromJson(v as Json));
  int get threshold => json['threshold'] as int;
  int get thresholdWithGodStone => json['thresholdWithGodStone'] as int;
}

/// In basis points.
final class FusionOdds extends Model {
  FusionOdds.fromJson(super.json);
  /// For each quality, from common to rainbow.
  List<int> get chances => listOf(json['chances'], (v) => v as int);
  int get godStoneBonus => json['godStoneBonus'] as int;
}

final class FusionQuote extends Model {
  FusionQuote.fromJson(super.json);
  String get contentVersion => json['contentVersion'] as String;
  bool get failureLosesSecond => json['failureLosesSecond'] as bool;
  double get probability => (json['probability'] as num).toDouble();
  int get resultQualityIndex => json['resultQualityIndex'] as int;
  /// The fusion succeeds when a roll of 0 to 9,999 is below this.
  int get threshold => json['threshold'] as int;
}

final class FusionRequest extends Model {
  FusionRequest.fromJson(super.json);
  FusionRequest({String? clientSeed, String? expectedServerSeedHash, int? expectedThreshold, required List<String> inventoryItemIds, bool? useGodStone}) : super.of({'clientSeed': ?clientSeed, 'expectedServerSeedHash': ?expectedServerSeedHash, 'expectedThreshold': ?expectedThreshold, 'inventoryItemIds': inventoryItemIds, 'useGodStone': ?useGodStone});
  String? get clientSeed => json['clientSeed'] as String?;
  String? get expectedServerSeedHash => json['expectedServerSeedHash'] as String?;
  /// The quoted threshold. The fusion is refused if the odds have changed.
  int? get expectedThreshold => json['expectedThreshold'] as int?;
  /// The copy to keep, then the one to feed it.
  List<String> get inventoryItemIds => listOf(json['inventoryItemIds'], (v) => v as String);
  bool? get useGodStone => json['useGodStone'] as bool?;
}

final class FusionResult extends Model {
  FusionResult.fromJson(super.json);
  /// The copies that are gone, a God Stone included.
  List<String> get consumed => listOf(json['consumed'], (v) => v as String);
  Fairness get fairness => Fairness.fromJson(json['fairness'] as Json);
  /// The first copy, as it is now.
  Copy get item => Copy.fromJson(json['item'] as Json);
  int get roll => json['roll'] as int;
  bool get success => json['success'] as bool;
  int get threshold => json['threshold'] as int;
}

final class GameStatus extends Model {
  GameStatus.fromJson(super.json);
  /// Those that are running.
  List<RunningEvent> get events => listOf(json['events'], (v) => RunningEvent.fromJson(v as Json));
  bool get invitationsOnly => json['invitationsOnly'] as bool;
  bool get maintenance => json['maintenance'] as bool;
  /// Those that the game uses.
  List<String> get mechanics => listOf(json['mechanics'], (v) => v as String);
  /// Whether random exchanges whose cost can be had for money are switched on.
  bool get paidDraws => json['paidDraws'] as bool;
  List<Feature> get paused => listOf(json['paused'], (v) => v as Feature);
  /// It is switched on, and has a pool on sale.
  bool get slot => json['slot'] as bool;
  bool get upgrades => json['upgrades'] as bool;
}

/// Everything that decides whether a player may bet.
final class Gate extends Model {
  Gate.fromJson(super.json);
  bool get ageConfirmed => json['ageConfirmed'] as bool;
  bool get banned => json['banned'] as bool;
  /// Staff have recorded that a guardian lets this minor buy from the store.
  bool get guardianConsent => json['guardianConsent'] as bool;
  Limits get limits => Limits.fromJson(json['limits'] as Json);
  /// The 18th birthday, while it is still ahead. In the year 9999 while the birth date is unknown.
  DateTime? get minorUntil => json['minorUntil'] == null ? null : DateTime.parse(json['minorUntil'] as String);
  DateTime? get pausedUntil => json['pausedUntil'] == null ? null : DateTime.parse(json['pausedUntil'] as String);
  PendingLimits? get pendingLimits => json['pendingLimits'] == null ? null : PendingLimits.fromJson(json['pendingLimits'] as Json);
  /// In the year 9999 when the exclusion is permanent.
  DateTime? get selfExcludedUntil => json['selfExcludedUntil'] == null ? null : DateTime.parse(json['selfExcludedUntil'] as String);
  PlayToday get today => PlayToday.fromJson(json['today'] as Json);
}

final class GemAddition extends Model {
  GemAddition.fromJson(super.json);
  GemAddition({required String gemItemId, required String inventoryItemId}) : super.of({'gemItemId': gemItemId, 'inventoryItemId': inventoryItemId});
  /// A gemstone in the pouch.
  String get gemItemId => json['gemItemId'] as String;
  String get inventoryItemId => json['inventoryItemId'] as String;
}

final class GemRemoval extends Model {
  GemRemoval.fromJson(super.json);
  GemRemoval({required String inventoryItemId, required bool recover, required int socket}) : super.of({'inventoryItemId': inventoryItemId, 'recover': recover, 'socket': socket});
  String get inventoryItemId => json['inventoryItemId'] as String;
  /// `true` pays diamonds to get the gem back; `false` destroys it, free.
  bool get recover => json['recover'] as bool;
  /// The gem's position in the copy's `gems`, from 0.
  int get socket => json['socket'] as int;
}

final class Gift extends Model {
  Gift.fromJson(super.json);
  int? get creditsCents => json['creditsCents'] as int?;
  /// The studio's own, by id.
  Map<String, int>? get currencies => json['currencies'] == null ? null : mapOf(json['currencies'], (v) => v as int);
  int? get diamonds => json['diamonds'] as int?;
  int? get gold => json['gold'] as int?;
  /// At most 50 copies and 25 stacks.
  List<GiftItem>? get items => json['items'] == null ? null : listOf(json['items'], (v) => GiftItem.fromJson(v as Json));
  int? get merchantPassDays => json['merchantPassDays'] as int?;
  int? get premiumDays => json['premiumDays'] as int?;
}

final class GiftItem extends Model {
  GiftItem.fromJson(super.json);
  /// For equipment: affixes within what its quality could have rolled.
  List<Affix>? get affixes => json['affixes'] == null ? null : listOf(json['affixes'], (v) => Affix.fromJson(v as Json));
  String get itemId => json['itemId'] as String;
  /// The catalog's quality when left out.
  int? get qualityIndex => json['qualityIndex'] as int?;
  /// 1 when left out.
  int? get quantity => json['quantity'] as int?;
  /// `false` gives them bound, whatever the catalog says.
  bool? get tradable => json['tradable'] as bool?;
}

final class GuestSignIn extends Model {
  GuestSignIn.fromJson(super.json);
  GuestSignIn({String? birthDate, required String deviceSecret, String? displayName, String? invitationCode, String? totpCode}) : super.of({'birthDate': ?birthDate, 'deviceSecret': deviceSecret, 'displayName': ?displayName, 'invitationCode': ?invitationCode, 'totpCode': ?totpCode});
  /// Without one the player counts as a minor.
  String? get birthDate => json['birthDate'] as String?;
  /// 32 to 256 random characters, which the device keeps. Whoever has them has the account.
  String get deviceSecret => json['deviceSecret'] as String;
  String? get displayName => json['displayName'] as String?;
  String? get invitationCode => json['invitationCode'] as String?;
  String? get totpCode => json['totpCode'] as String?;
}

final class Hero extends Model {
  Hero.fromJson(super.json);
  Map<String, Copy> get gear => mapOf(json['gear'], (v) => Copy.fromJson(v as Json));
  String get id => json['id'] as String;
  int get level => json['level'] as int;
  /// The `xp` at which this level began.
  int get levelXp => json['levelXp'] as int;
  String get name => json['name'] as String;
  /// `null` at the top level.
  int? get nextLevelXp => json['nextLevelXp'] as int?;
  int get skillPoints => json['skillPoints'] as int;
  /// Ranks, by the skill's id.
  Map<String, int> get skills => mapOf(json['skills'], (v) => v as int);
  /// From vocation, level, skills and gear; without runes and pets.
  Map<String, int> get stats => mapOf(json['stats'], (v) => v as int);
  String get vocation => json['vocation'] as String;
  /// In all.
  int get xp => json['xp'] as int;
}

final class Hunt extends Model {
  Hunt.fromJson(super.json);
  DateTime get at => DateTime.parse(json['at'] as String);
  String get difficulty => json['difficulty'] as String;
  /// It earns nothing after this without a claim.
  DateTime get earnsUntil => DateTime.parse(json['earnsUntil'] as String);
  PerSecond get perSecond => PerSecond.fromJson(json['perSecond'] as Json);
  /// How far into a run the party was at `at`.
  int get positionMillis => json['positionMillis'] as int;
  /// Set while the party waits out the walk and the rest of a run that it left.
  DateTime? get restsUntil => json['restsUntil'] == null ? null : DateTime.parse(json['restsUntil'] as String);
  /// What repeats, for as long as the party stays as it is.
  HuntRun get run => HuntRun.fromJson(json['run'] as Json);
  /// When a rented hero leaves the party, and another run takes over.
  DateTime? get runUntil => json['runUntil'] == null ? null : DateTime.parse(json['runUntil'] as String);
  String get stageId => json['stageId'] as String;
}

/// Any other field, such as a client's idea of the time, is ignored.
final class HuntClaim extends Model {
  HuntClaim.fromJson(super.json);
  HuntClaim({String? clientSeed, String? expectedServerSeedHash}) : super.of({'clientSeed': ?clientSeed, 'expectedServerSeedHash': ?expectedServerSeedHash});
  String? get clientSeed => json['clientSeed'] as String?;
  String? get expectedServerSeedHash => json['expectedServerSeedHash'] as String?;
}

/// What the action settled, and the hunt as it left it.
final class HuntResult extends Model {
  HuntResult.fromJson(super.json);
  int get bossKills => json['bossKills'] as int;
  /// Only a claim has drops. What does not fit in the pouch goes to the mailbox.
  List<Stack> get drops => listOf(json['drops'], (v) => Stack.fromJson(v as Json));
  /// Only a claim rolls.
  Fairness? get fairness => json['fairness'] == null ? null : Fairness.fromJson(json['fairness'] as Json);
  int get gold => json['gold'] as int;
  Hunt? get hunt => json['hunt'] == null ? null : Hunt.fromJson(json['hunt'] as Json);
  int get kills => json['kills'] as int;
  /// For each of the player's own heroes in the party.
  int get xp => json['xp'] as int;
}

final class HuntRun extends Model {
  HuntRun.fromJson(super.json);
  bool get beatsBoss => json['beatsBoss'] as bool;
  /// In the stage's order: each wave's front line, then its back line, and last the boss. A party that falls kills fewer than there are.
  List<Kill> get kills => listOf(json['kills'], (v) => Kill.fromJson(v as Json));
  int get millis => json['millis'] as int;
}

final class HuntStart extends Model {
  HuntStart.fromJson(super.json);
  HuntStart({String? difficulty, required String stageId}) : super.of({'difficulty': ?difficulty, 'stageId': stageId});
  /// The easiest when left out.
  String? get difficulty => json['difficulty'] as String?;
  String get stageId => json['stageId'] as String;
}

final class HuntStatus extends Model {
  HuntStatus.fromJson(super.json);
  /// By difficulty, how many stages are cleared.
  Map<String, int> get cleared => mapOf(json['cleared'], (v) => v as int);
  /// By difficulty, their ids.
  Map<String, List<String>> get clearedStages => mapOf(json['clearedStages'], (v) => listOf(v, (v) => v as String));
  Hunt? get hunt => json['hunt'] == null ? null : Hunt.fromJson(json['hunt'] as Json);
  /// By difficulty, the ids of the stages that may be hunted.
  Map<String, List<String>> get openStages => mapOf(json['openStages'], (v) => listOf(v, (v) => v as String));
  /// What a claim would pay now.
  Earnings get unclaimed => Earnings.fromJson(json['unclaimed'] as Json);
  /// How many drops it would roll.
  int get unclaimedDrops => json['unclaimedDrops'] as int;
}

final class Identities extends Model {
  Identities.fromJson(super.json);
  /// Empty if the account has none.
  String get email => json['email'] as String;
  /// `guest`, `studio`, or the names of OpenID providers.
  List<String> get identities => listOf(json['identities'], (v) => v as String);
}

final class IdleRules extends Model {
  IdleRules.fromJson(super.json);
  /// From level `n` to the next takes this times `n` squared.
  int get levelXp => json['levelXp'] as int;
  /// How long a hunt goes on earning without a claim.
  int get maxAwayHours => json['maxAwayHours'] as int;
  int get maxHeroes => json['maxHeroes'] as int;
  int get maxLevel => json['maxLevel'] as int;
  /// What the first pet slot costs, the second, and so on.
  List<int> get petSlotGold => listOf(json['petSlotGold'], (v) => v as int);
  /// What each step of quality index above the catalog's adds to a piece's base attributes.
  int get powerPerIndexBp => json['powerPerIndexBp'] as int;
  /// A recruit costs this for each hero that the player has.
  int get recruitGold => json['recruitGold'] as int;
  /// After the party falls.
  int get restSeconds => json['restSeconds'] as int;
  int get skillResetGold => json['skillResetGold'] as int;
  String get starterVocation => json['starterVocation'] as String;
  /// Those that heroes can have: built-in ones, and any of `classes`. None is ever removed.
  Map<String, VocationRules> get vocations => mapOf(json['vocations'], (v) => VocationRules.fromJson(v as Json));
  /// From one wave to the next.
  int get walkSeconds => json['walkSeconds'] as int;
}

final class Intent extends Model {
  Intent.fromJson(super.json);
  /// What it did, when it is done.
  LedgerEntry? get entry => json['entry'] == null ? null : LedgerEntry.fromJson(json['entry'] as Json);
  IntentStatus get status => json['status'] as IntentStatus;
}

final class Inventory extends Model {
  Inventory.fromJson(super.json);
  List<Copy> get bag => listOf(json['bag'], (v) => Copy.fromJson(v as Json));
  /// The first 50 deliveries.
  List<Mail> get mailbox => listOf(json['mailbox'], (v) => Mail.fromJson(v as Json));
  int get mailboxCount => json['mailboxCount'] as int;
  /// For `/api/inventory/mailbox`, when there are more.
  String? get mailboxCursor => json['mailboxCursor'] as String?;
  List<Stack> get pouch => listOf(json['pouch'], (v) => Stack.fromJson(v as Json));
  List<Tab> get stash => listOf(json['stash'], (v) => Tab.fromJson(v as Json));
}

/// Sizes can grow and never shrink, since players may have filled them.
final class InventoryRules extends Model {
  InventoryRules.fromJson(super.json);
  int get bagSlots => json['bagSlots'] as int;
  int get maxTabs => json['maxTabs'] as int;
  int get pouchKinds => json['pouchKinds'] as int;
  int get tabDiamonds => json['tabDiamonds'] as int;
  int get tabSlots => json['tabSlots'] as int;
}

final class Kill extends Model {
  Kill.fromJson(super.json);
  /// From the start of the run.
  int get atMillis => json['atMillis'] as int;
  int get gold => json['gold'] as int;
  /// What the party has left, in basis points.
  int get partyHealthBp => json['partyHealthBp'] as int;
  int get xp => json['xp'] as int;
}

final class LastSale extends Model {
  LastSale.fromJson(super.json);
  DateTime get at => DateTime.parse(json['at'] as String);
  /// Of all of that sale.
  int get price => json['price'] as int;
  int get quantity => json['quantity'] as int;
}

final class Learning extends Model {
  Learning.fromJson(super.json);
  Learning({int? ranks, required String skillId}) : super.of({'ranks': ?ranks, 'skillId': skillId});
  /// 1 when left out.
  int? get ranks => json['ranks'] as int?;
  String get skillId => json['skillId'] as String;
}

final class LedgerEntry extends Model {
  LedgerEntry.fromJson(super.json);
  /// `player`, `staff`, `service` or `system`.
  String get actor => json['actor'] as String;
  /// What a `campChange` was.
  CampAct? get campAct => json['campAct'] as CampAct?;
  String get contentVersion => json['contentVersion'] as String;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  String get id => json['id'] as String;
  /// For staff: the key that made it.
  String? get keyName => json['keyName'] as String?;
  String get kind => json['kind'] as String;
  List<LedgerMovement> get movements => listOf(json['movements'], (v) => LedgerMovement.fromJson(v as Json));
  String get playerId => json['playerId'] as String;
  /// For staff: why that key made it.
  String? get reason => json['reason'] as String?;
  /// Set when the entry has a proof.
  String? get rollId => json['rollId'] as String?;
  /// 1, 2, 3... without gaps.
  int get sequence => json['sequence'] as int;
  String get transactionId => json['transactionId'] as String;
  /// What each hero of the party earned in the hunt that this settled.
  int get xp => json['xp'] as int;
}

final class LedgerMovementCopy extends Model implements LedgerMovement {
  LedgerMovementCopy.fromJson(super.json);
  /// Positive when it came to the player, and negative when it left.
  int get amount => json['amount'] as int;
  String get asset => json['asset'] as String;
  Account get from => json['from'] as Account;
  String get inventoryItemId => json['inventoryItemId'] as String;
  String get itemId => json['itemId'] as String;
  int get qualityIndex => json['qualityIndex'] as int;
  Account get to => json['to'] as Account;
}

final class LedgerMovementCurrency extends Model implements LedgerMovement {
  LedgerMovementCurrency.fromJson(super.json);
  /// Positive when it came to the player, and negative when it left.
  int get amount => json['amount'] as int;
  String get asset => json['asset'] as String;
  String get currency => json['currency'] as String;
  Account get from => json['from'] as Account;
  Account get to => json['to'] as Account;
}

final class LedgerMovementHero extends Model implements LedgerMovement {
  LedgerMovementHero.fromJson(super.json);
  /// Positive when it came to the player, and negative when it left.
  int get amount => json['amount'] as int;
  String get asset => json['asset'] as String;
  Account get from => json['from'] as Account;
  String get heroId => json['heroId'] as String;
  Account get to => json['to'] as Account;
}

final class LedgerMovementStack extends Model implements LedgerMovement {
  LedgerMovementStack.fromJson(super.json);
  /// Positive when it came to the player, and negative when it left.
  int get amount => json['amount'] as int;
  String get asset => json['asset'] as String;
  Account get from => json['from'] as Account;
  String get itemId => json['itemId'] as String;
  Account get to => json['to'] as Account;
}

final class LedgerPage extends Model {
  LedgerPage.fromJson(super.json);
  List<LedgerEntry> get entries => listOf(json['entries'], (v) => LedgerEntry.fromJson(v as Json));
  String? get nextCursor => json['nextCursor'] as String?;
}

/// Over the player's whole life. Values are in centavos.
final class LifetimeStats extends Model {
  LifetimeStats.fromJson(super.json);
  int get netProfit => json['netProfit'] as int;
  int get successCount => json['successCount'] as int;
  /// To three decimals.
  double get successRate => (json['successRate'] as num).toDouble();
  int get totalUpgrades => json['totalUpgrades'] as int;
  /// Every stake, since a win gives its stake up too.
  int get totalValueLost => json['totalValueLost'] as int;
  int get totalValueWon => json['totalValueWon'] as int;
}

/// A player's daily limits. `null` is no limit.
final class Limits extends Model {
  Limits.fromJson(super.json);
  int? get dailyLossCents => json['dailyLossCents'] as int?;
  int? get dailyMinutes => json['dailyMinutes'] as int?;
}

final class Link extends Model {
  Link.fromJson(super.json);
  LinkStatus get status => json['status'] as LinkStatus;
}

final class ListedBox extends Model {
  ListedBox.fromJson(super.json);
  String get itemId => json['itemId'] as String;
  String get name => json['name'] as String;
  List<ListedReward> get rewards => listOf(json['rewards'], (v) => ListedReward.fromJson(v as Json));
  int get totalWeight => json['totalWeight'] as int;
}

final class ListedDifficulty extends Model {
  ListedDifficulty.fromJson(super.json);
  /// Scales the number of drops.
  int get dropBp => json['dropBp'] as int;
  String get id => json['id'] as String;
  String get name => json['name'] as String;
  /// Lowest first. One opens when every stage is cleared at the one before.
  int get order => json['order'] as int;
  /// Scales monsters' health and attack; 10,000 leaves them as they are.
  int get powerBp => json['powerBp'] as int;
  /// Scales gold and XP.
  int get rewardBp => json['rewardBp'] as int;
}

final class ListedReward extends Model {
  ListedReward.fromJson(super.json);
  /// Set when the reward is an item.
  String? get itemName => json['itemName'] as String?;
  Reward get reward => Reward.fromJson(json['reward'] as Json);
  /// Its chance is exactly this in the box's `totalWeight`.
  int get weight => json['weight'] as int;
}

final class ListedStage extends Model {
  ListedStage.fromJson(super.json);
  String get boss => json['boss'] as String;
  /// The same, in 10,000 kills of the boss. Its first fall gives one of each besides.
  Map<String, int> get bossDrops => mapOf(json['bossDrops'], (v) => v as int);
  /// For each drop table, its drops in 10,000 kills.
  Map<String, int> get drops => mapOf(json['drops'], (v) => v as int);
  String get id => json['id'] as String;
  String get name => json['name'] as String;
  /// Lowest first. One opens when the boss before it has fallen.
  int get order => json['order'] as int;
  List<Wave> get waves => listOf(json['waves'], (v) => Wave.fromJson(v as Json));
}

final class Listing extends Model {
  Listing.fromJson(super.json);
  /// Set when it only holds the goods of a fill.
  String? get buyOrderId => json['buyOrderId'] as String?;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  /// `null` is reais.
  String? get currency => json['currency'] as String?;
  DateTime get expiresAt => DateTime.parse(json['expiresAt'] as String);
  /// Set for a hero.
  Hero? get hero => json['hero'] == null ? null : Hero.fromJson(json['hero'] as Json);
  String get id => json['id'] as String;
  /// Set for a copy.
  Copy? get item => json['item'] == null ? null : Copy.fromJson(json['item'] as Json);
  String get itemId => json['itemId'] as String;
  /// `null` for a hero.
  ItemKind? get kind => json['kind'] as ItemKind?;
  /// Set for a hero, and only for one.
  int? get level => json['level'] as int?;
  String get name => json['name'] as String;
  /// Of the whole quantity: in `currency`, or else in centavos.
  int get price => json['price'] as int;
  /// Of the whole quantity. It is zero if the listing has a `currency`.
  int get priceCents => json['priceCents'] as int;
  Quality get quality => json['quality'] as Quality;
  int get quantity => json['quantity'] as int;
  DateTime? get recoverableAt => json['recoverableAt'] == null ? null : DateTime.parse(json['recoverableAt'] as String);
  /// Others held it without paying, so until then it is only for buyers who have paid before.
  DateTime? get reservedUntil => json['reservedUntil'] == null ? null : DateTime.parse(json['reservedUntil'] as String);
  /// Whether its seller can be paid now. Only the route that reads one listing says.
  bool? get sellerAvailable => json['sellerAvailable'] as bool?;
  String get sellerId => json['sellerId'] as String;
  /// Left out if the shop has none, and in the reply to a write.
  String? get shopName => json['shopName'] as String?;
  ListingStatus get status => json['status'] as ListingStatus;
  /// What the seller pays of a price in a currency, in basis points.
  int get tax => json['tax'] as int;
  String? get type => json['type'] as String?;
  String? get vocation => json['vocation'] as String?;
}

final class ListingBatch extends Model {
  ListingBatch.fromJson(super.json);
  List<Listing> get listings => listOf(json['listings'], (v) => Listing.fromJson(v as Json));
}

final class ListingPage extends Model {
  ListingPage.fromJson(super.json);
  List<Listing> get listings => listOf(json['listings'], (v) => Listing.fromJson(v as Json));
  String? get nextCursor => json['nextCursor'] as String?;
}

final class ListingPurchase extends Model {
  ListingPurchase.fromJson(super.json);
  ListingPurchase({required int expectedPrice, int? quantity}) : super.of({'expectedPrice': expectedPrice, 'quantity': ?quantity});
  /// What I will pay. A part of a stack costs its share of the price, rounded up.
  int get expectedPrice => json['expectedPrice'] as int;
  /// Needed for a stack.
  int? get quantity => json['quantity'] as int?;
}

final class Locks extends Model {
  Locks.fromJson(super.json);
  List<String> get inventoryItemIds => listOf(json['inventoryItemIds'], (v) => v as String);
  bool get locked => json['locked'] as bool;
}

final class LogOrigin extends Model {
  LogOrigin.fromJson(super.json);
  /// Its verifier key.
  String get key => json['key'] as String;
  String get origin => json['origin'] as String;
  /// The last one of the origin before it.
  String? get previousCheckpoint => json['previousCheckpoint'] as String?;
  /// The signed note that begins it, and names what it took over.
  String get statement => json['statement'] as String;
}

final class LogOrigins extends Model {
  LogOrigins.fromJson(super.json);
  /// Oldest first.
  List<LogOrigin> get origins => listOf(json['origins'], (v) => LogOrigin.fromJson(v as Json));
}

final class LoggedRound extends Model {
  LoggedRound.fromJson(super.json);
  /// The `hash` that the round's player was given.
  String get chain => json['chain'] as String;
  String get clientSeed => json['clientSeed'] as String;
  bool get freeSpins => json['freeSpins'] as bool;
  List<String> get grids => listOf(json['grids'], (v) => v as String);
  int get index => json['index'] as int;
  int get nonce => json['nonce'] as int;
  int get serial => json['serial'] as int;
  String get serverSeed => json['serverSeed'] as String;
  /// How many lanes the pool sold from, when that was more than its manifest's.
  int? get widenedTo => json['widenedTo'] as int?;
  /// In tenths of the bet.
  int get winTenths => json['winTenths'] as int;
}

final class Login extends Model {
  Login.fromJson(super.json);
  Login({required String email, required String password, String? totpCode}) : super.of({'email': email, 'password': password, 'totpCode': ?totpCode});
  String get email => json['email'] as String;
  String get password => json['password'] as String;
  /// For an account with a second factor: its code, or a recovery code.
  String? get totpCode => json['totpCode'] as String?;
}

/// What came out of one box.
final class Loot extends Model {
  Loot.fromJson(super.json);
  Forged? get forged => json['forged'] == null ? null : Forged.fromJson(json['forged'] as Json);
  /// Its position among the box's rewards.
  int get reward => json['reward'] as int;
}

final class LootBox extends Model {
  LootBox.fromJson(super.json);
  List<RewardOdds> get rewards => listOf(json['rewards'], (v) => RewardOdds.fromJson(v as Json));
}

final class LootBoxes extends Model {
  LootBoxes.fromJson(super.json);
  String get contentVersion => json['contentVersion'] as String;
  List<ListedBox> get lootBoxes => listOf(json['lootBoxes'], (v) => ListedBox.fromJson(v as Json));
}

final class MailCopy extends Model implements Mail {
  MailCopy.fromJson(super.json);
  List<Affix> get affixes => listOf(json['affixes'], (v) => Affix.fromJson(v as Json));
  DateTime get deliveredAt => DateTime.parse(json['deliveredAt'] as String);
  String get deliveryId => json['deliveryId'] as String;
  /// With its gems counted; for display and combat only.
  Quality get effectiveQuality => json['effectiveQuality'] as Quality;
  List<String> get gems => listOf(json['gems'], (v) => v as String);
  String get id => json['id'] as String;
  String? get image => json['image'] as String?;
  String get itemId => json['itemId'] as String;
  ItemKind get kind => json['kind'] as ItemKind;
  bool get locked => json['locked'] as bool;
  /// With the sub-level, when it is not zero: `Espada [3]`.
  String get name => json['name'] as String;
  /// By language.
  Map<String, String>? get names => json['names'] == null ? null : mapOf(json['names'], (v) => v as String);
  Quality get quality => json['quality'] as Quality;
  int get qualityIndex => json['qualityIndex'] as int;
  String? get rarity => json['rarity'] as String?;
  /// All that it gives its wearer: its base at its quality, its affixes and its gems.
  Map<String, int> get stats => mapOf(json['stats'], (v) => v as int);
  /// `false` when it is bound: it cannot be listed, staked or sold on a hero.
  bool get tradable => json['tradable'] as bool;
  String? get type => json['type'] as String?;
  int get valueCents => json['valueCents'] as int;
  int get valueGold => json['valueGold'] as int;
  String? get vocation => json['vocation'] as String?;
}

final class MailStack extends Model implements Mail {
  MailStack.fromJson(super.json);
  /// How many of them are bound, and so cannot be traded.
  int get boundQuantity => json['boundQuantity'] as int;
  DateTime get deliveredAt => DateTime.parse(json['deliveredAt'] as String);
  String get deliveryId => json['deliveryId'] as String;
  String? get image => json['image'] as String?;
  String get itemId => json['itemId'] as String;
  ItemKind get kind => json['kind'] as ItemKind;
  String get name => json['name'] as String;
  /// By language.
  Map<String, String>? get names => json['names'] == null ? null : mapOf(json['names'], (v) => v as String);
  int get quantity => json['quantity'] as int;
  String? get rarity => json['rarity'] as String?;
  /// Of one.
  int get valueCents => json['valueCents'] as int;
}

final class MailboxPage extends Model {
  MailboxPage.fromJson(super.json);
  List<Mail> get mailbox => listOf(json['mailbox'], (v) => Mail.fromJson(v as Json));
  String? get nextCursor => json['nextCursor'] as String?;
}

final class MarketRules extends Model {
  MarketRules.fromJson(super.json);
  int get abandonmentWaitMinutes => json['abandonmentWaitMinutes'] as int;
  /// How long an order holds its listing.
  int get holdMinutes => json['holdMinutes'] as int;
  /// A buyer who lets this many orders run out within a day has to wait.
  int get maxAbandonedOrders => json['maxAbandonedOrders'] as int;
  int get maxPriceCents => json['maxPriceCents'] as int;
  int get maxUnpaidOrders => json['maxUnpaidOrders'] as int;
  int get minPriceCents => json['minPriceCents'] as int;
  /// How long a Pix could be paid if nobody cancelled it.
  int get pixMinutes => json['pixMinutes'] as int;
  /// The store, by product id.
  Map<String, Product> get products => mapOf(json['products'], (v) => Product.fromJson(v as Json));
  /// From cancelling a listing to recovering its goods.
  int get recoveryMinutes => json['recoveryMinutes'] as int;
  /// How long an order may be unreadable before it needs review.
  int get reviewMinutes => json['reviewMinutes'] as int;
  Tiers get tiers => Tiers.fromJson(json['tiers'] as Json);
}

final class Me extends Model {
  Me.fromJson(super.json);
  /// Until it is, the player counts as a minor.
  bool get birthDateKnown => json['birthDateKnown'] as bool;
  /// Used when a roll brings neither a client seed nor an idempotency key.
  String get clientSeed => json['clientSeed'] as String;
  String get displayName => json['displayName'] as String;
  /// Empty if the account has none.
  String get email => json['email'] as String;
  bool get emailConfirmed => json['emailConfirmed'] as bool;
  Gate get gate => Gate.fromJson(json['gate'] as Json);
  bool get hasPassword => json['hasPassword'] as bool;
  /// Its other ways to sign in: `guest`, `studio`, or the names of OpenID providers.
  List<String> get identities => listOf(json['identities'], (v) => v as String);
  Standing get market => Standing.fromJson(json['market'] as Json);
  DateTime? get merchantPassUntil => json['merchantPassUntil'] == null ? null : DateTime.parse(json['merchantPassUntil'] as String);
  String get nextServerSeedHash => json['nextServerSeedHash'] as String;
  /// The nonce of the next roll.
  int get nonce => json['nonce'] as int;
  String get playerId => json['playerId'] as String;
  DateTime? get premiumUntil => json['premiumUntil'] == null ? null : DateTime.parse(json['premiumUntil'] as String);
  Role get role => json['role'] as Role;
  /// Whether logging in takes a TOTP code.
  bool get secondFactor => json['secondFactor'] as bool;
  /// The terms that I sell on now. All are zero in a game without a market.
  Tier get sellerTier => Tier.fromJson(json['sellerTier'] as Json);
  Wallet get wallet => Wallet.fromJson(json['wallet'] as Json);
}

/// A rented hero, as its renter has it: only its strength. The hero itself stays in escrow, so there is nothing here to strip or sell, and nothing to take back.
final class Mercenary extends Model {
  Mercenary.fromJson(super.json);
  String get id => json['id'] as String;
  int get level => json['level'] as int;
  String get name => json['name'] as String;
  String get rentalId => json['rentalId'] as String;
  Map<String, int> get stats => mapOf(json['stats'], (v) => v as int);
  DateTime get until => DateTime.parse(json['until'] as String);
  String get vocation => json['vocation'] as String;
}

final class Message extends Model {
  Message.fromJson(super.json);
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  /// Empty once the sender is erased. Anyone can choose any name.
  String get fromName => json['fromName'] as String;
  String get fromPlayerId => json['fromPlayerId'] as String;
  /// The only sign that the sender is really of the game's staff.
  bool get fromStaff => json['fromStaff'] as bool;
  String get id => json['id'] as String;
  /// `false` for one that I received and have not marked as read.
  bool get read => json['read'] as bool;
  String get text => json['text'] as String;
  String get toPlayerId => json['toPlayerId'] as String;
}

final class Messages extends Model {
  Messages.fromJson(super.json);
  List<Message> get messages => listOf(json['messages'], (v) => Message.fromJson(v as Json));
  String? get nextCursor => json['nextCursor'] as String?;
}

final class Monster extends Model {
  Monster.fromJson(super.json);
  /// A second.
  int get attack => json['attack'] as int;
  int get defence => json['defence'] as int;
  int get gold => json['gold'] as int;
  int get health => json['health'] as int;
  String get name => json['name'] as String;
  int get xp => json['xp'] as int;
}

final class MoveRequest extends Model {
  MoveRequest.fromJson(super.json);
  MoveRequest({required List<String> inventoryItemIds, int? tab, required MoveRequestTo to}) : super.of({'inventoryItemIds': inventoryItemIds, 'tab': ?tab, 'to': to});
  List<String> get inventoryItemIds => listOf(json['inventoryItemIds'], (v) => v as String);
  /// For the stash: this tab, or else the first with room.
  int? get tab => json['tab'] as int?;
  MoveRequestTo get to => json['to'] as MoveRequestTo;
}

final class MovedCopy extends Model {
  MovedCopy.fromJson(super.json);
  String get id => json['id'] as String;
  /// Where it is now; `null` is the bag.
  int? get tab => json['tab'] as int?;
}

final class Moves extends Model {
  Moves.fromJson(super.json);
  List<MovedCopy> get moved => listOf(json['moved'], (v) => MovedCopy.fromJson(v as Json));
  List<UnmovedCopy> get stayed => listOf(json['stayed'], (v) => UnmovedCopy.fromJson(v as Json));
}

final class NamedCopies extends Model {
  NamedCopies.fromJson(super.json);
  NamedCopies({required List<String> inventoryItemIds}) : super.of({'inventoryItemIds': inventoryItemIds});
  List<String> get inventoryItemIds => listOf(json['inventoryItemIds'], (v) => v as String);
}

final class NewAbuseReport extends Model {
  NewAbuseReport.fromJson(super.json);
  NewAbuseReport({String? messageId, required String playerId, required String reason}) : super.of({'messageId': ?messageId, 'playerId': playerId, 'reason': reason});
  /// A message of theirs for support to see, besides their latest 20.
  String? get messageId => json['messageId'] as String?;
  String get playerId => json['playerId'] as String;
  /// 1 to 1,000 characters.
  String get reason => json['reason'] as String;
}

final class NewAuction extends Model {
  NewAuction.fromJson(super.json);
  NewAuction({int? buyout, required String currency, required int hours, required String inventoryItemId, required int startingBid}) : super.of({'buyout': ?buyout, 'currency': currency, 'hours': hours, 'inventoryItemId': inventoryItemId, 'startingBid': startingBid});
  /// A bid of this wins at once.
  int? get buyout => json['buyout'] as int?;
  /// `gold`, or a currency of the studio's.
  String get currency => json['currency'] as String;
  /// 1 to 168.
  int get hours => json['hours'] as int;
  String get inventoryItemId => json['inventoryItemId'] as String;
  int get startingBid => json['startingBid'] as int;
}

final class NewBid extends Model {
  NewBid.fromJson(super.json);
  NewBid({required int amount}) : super.of({'amount': amount});
  /// At least `minimumBid`. One above `buyout` pays only `buyout`.
  int get amount => json['amount'] as int;
}

/// Either `unitPriceCents` or `unitPriceGold`.
final class NewBuyOrder extends Model {
  NewBuyOrder.fromJson(super.json);
  NewBuyOrder({required String itemId, Quality? minQuality, required int quantity, int? unitPriceCents, int? unitPriceGold}) : super.of({'itemId': itemId, 'minQuality': ?minQuality, 'quantity': quantity, 'unitPriceCents': ?unitPriceCents, 'unitPriceGold': ?unitPriceGold});
  /// Anything but a loot box.
  String get itemId => json['itemId'] as String;
  /// For an item that does not stack. Any quality will do when it is left out.
  Quality? get minQuality => json['minQuality'] as Quality?;
  int get quantity => json['quantity'] as int;
  int? get unitPriceCents => json['unitPriceCents'] as int?;
  int? get unitPriceGold => json['unitPriceGold'] as int?;
}

final class NewClientSeed extends Model {
  NewClientSeed.fromJson(super.json);
  NewClientSeed({required String clientSeed}) : super.of({'clientSeed': clientSeed});
  String get clientSeed => json['clientSeed'] as String;
}

/// `quantity` of a stack, or one copy.
final class NewFill extends Model {
  NewFill.fromJson(super.json);
  NewFill({String? inventoryItemId, int? quantity}) : super.of({'inventoryItemId': ?inventoryItemId, 'quantity': ?quantity});
  String? get inventoryItemId => json['inventoryItemId'] as String?;
  int? get quantity => json['quantity'] as int?;
}

/// Either `provider` and `idToken`, or `email` and `password`.
final class NewIdentity extends Model {
  NewIdentity.fromJson(super.json);
  NewIdentity({String? currentPassword, String? email, String? idToken, String? password, String? provider}) : super.of({'currentPassword': ?currentPassword, 'email': ?email, 'idToken': ?idToken, 'password': ?password, 'provider': ?provider});
  /// With `idToken`, for an account that has a password.
  String? get currentPassword => json['currentPassword'] as String?;
  String? get email => json['email'] as String?;
  String? get idToken => json['idToken'] as String?;
  String? get password => json['password'] as String?;
  String? get provider => json['provider'] as String?;
}

/// A limit that is left out stays as it is, and `null` removes it.
final class NewLimits extends Model {
  NewLimits.fromJson(super.json);
  NewLimits({int? dailyLossCents, int? dailyMinutes}) : super.of({'dailyLossCents': ?dailyLossCents, 'dailyMinutes': ?dailyMinutes});
  int? get dailyLossCents => json['dailyLossCents'] as int?;
  int? get dailyMinutes => json['dailyMinutes'] as int?;
}

/// One of `inventoryItemId` for a copy, `itemId` and `quantity` for a stack, or `heroId` for a hero with all that it wears. The price is either `priceCents`, or `currency` and `price`.
final class NewListing extends Model {
  NewListing.fromJson(super.json);
  NewListing({String? currency, String? heroId, String? inventoryItemId, String? itemId, int? price, int? priceCents, int? quantity}) : super.of({'currency': ?currency, 'heroId': ?heroId, 'inventoryItemId': ?inventoryItemId, 'itemId': ?itemId, 'price': ?price, 'priceCents': ?priceCents, 'quantity': ?quantity});
  /// `gold`, or a currency of the studio's.
  String? get currency => json['currency'] as String?;
  String? get heroId => json['heroId'] as String?;
  String? get inventoryItemId => json['inventoryItemId'] as String?;
  String? get itemId => json['itemId'] as String?;
  int? get price => json['price'] as int?;
  /// Of all of it.
  int? get priceCents => json['priceCents'] as int?;
  int? get quantity => json['quantity'] as int?;
}

/// The price is of each copy: either `priceCents`, or `currency` and `price`.
final class NewListings extends Model {
  NewListings.fromJson(super.json);
  NewListings({String? currency, required List<String> inventoryItemIds, int? price, int? priceCents}) : super.of({'currency': ?currency, 'inventoryItemIds': inventoryItemIds, 'price': ?price, 'priceCents': ?priceCents});
  String? get currency => json['currency'] as String?;
  /// 1 to 20.
  List<String> get inventoryItemIds => listOf(json['inventoryItemIds'], (v) => v as String);
  int? get price => json['price'] as int?;
  int? get priceCents => json['priceCents'] as int?;
}

final class NewMessage extends Model {
  NewMessage.fromJson(super.json);
  NewMessage({required String text, required String toPlayerId}) : super.of({'text': text, 'toPlayerId': toPlayerId});
  /// 1 to 1,000 characters.
  String get text => json['text'] as String;
  String get toPlayerId => json['toPlayerId'] as String;
}

final class NewMultiplier extends Model {
  NewMultiplier.fromJson(super.json);
  /// Always `ADDITIVE`: it is appended to the others, which multiply each other.
  String get type => json['type'] as String;
  int get val => json['val'] as int;
}

final class NewOffer extends Model {
  NewOffer.fromJson(super.json);
  NewOffer({required String listingId, required int priceCents, int? quantity}) : super.of({'listingId': listingId, 'priceCents': priceCents, 'quantity': ?quantity});
  String get listingId => json['listingId'] as String;
  /// For all of the listing: at least half of its price, and less than it.
  int get priceCents => json['priceCents'] as int;
  /// The listing's, as I saw it. If it has fewer now, no offer is made.
  int? get quantity => json['quantity'] as int?;
}

/// `priceCents` for a listing in reais, or `price` for one in a currency.
final class NewPrice extends Model {
  NewPrice.fromJson(super.json);
  NewPrice({int? price, int? priceCents}) : super.of({'price': ?price, 'priceCents': ?priceCents});
  int? get price => json['price'] as int?;
  int? get priceCents => json['priceCents'] as int?;
}

/// Either `webPush` or `fcmToken`.
final class NewSubscription extends Model {
  NewSubscription.fromJson(super.json);
  NewSubscription({String? fcmToken, WebPush? webPush}) : super.of({'fcmToken': ?fcmToken, 'webPush': ?webPush});
  String? get fcmToken => json['fcmToken'] as String?;
  WebPush? get webPush => json['webPush'] == null ? null : WebPush.fromJson(json['webPush'] as Json);
}

final class NewTab extends Model {
  NewTab.fromJson(super.json);
  int get tab => json['tab'] as int;
}

/// The price is of one unit: either `priceCents`, or `currency` and `price`.
final class NewWatch extends Model {
  NewWatch.fromJson(super.json);
  NewWatch({String? currency, Quality? minQuality, int? price, int? priceCents}) : super.of({'currency': ?currency, 'minQuality': ?minQuality, 'price': ?price, 'priceCents': ?priceCents});
  String? get currency => json['currency'] as String?;
  Quality? get minQuality => json['minQuality'] as Quality?;
  int? get price => json['price'] as int?;
  int? get priceCents => json['priceCents'] as int?;
}

final class Notification extends Model {
  Notification.fromJson(super.json);
  int? get amountCents => json['amountCents'] as int?;
  String? get auctionId => json['auctionId'] as String?;
  String? get cashOutId => json['cashOutId'] as String?;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  /// Of `price`. Reais are in `amountCents` instead.
  String? get currency => json['currency'] as String?;
  /// Of Premium and of the Merchant Pass together.
  int? get days => json['days'] as int?;
  int? get diamonds => json['diamonds'] as int?;
  int? get feeCents => json['feeCents'] as int?;
  /// Of a message's sender, unless they are erased. Anyone can choose any name.
  String? get fromName => json['fromName'] as String?;
  String? get fromPlayerId => json['fromPlayerId'] as String?;
  /// Whether a message's sender is really of the game's staff.
  bool? get fromStaff => json['fromStaff'] as bool?;
  int? get gold => json['gold'] as int?;
  String get id => json['id'] as String;
  String? get itemName => json['itemName'] as String?;
  NoticeKind get kind => json['kind'] as NoticeKind;
  String? get listingId => json['listingId'] as String?;
  String? get orderId => json['orderId'] as String?;
  /// How many more kinds of item a grant has than the one that is named.
  int? get otherItems => json['otherItems'] as int?;
  int? get price => json['price'] as int?;
  bool get read => json['read'] as bool;
  /// A broadcast's own words, or else the notice in English.
  String get text => json['text'] as String;
}

final class Notifications extends Model {
  Notifications.fromJson(super.json);
  String? get nextCursor => json['nextCursor'] as String?;
  List<Notification> get notifications => listOf(json['notifications'], (v) => Notification.fromJson(v as Json));
  int get unreadCount => json['unreadCount'] as int;
}

final class Offer extends Model {
  Offer.fromJson(super.json);
  String get buyerId => json['buyerId'] as String;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  DateTime get expiresAt => DateTime.parse(json['expiresAt'] as String);
  String get id => json['id'] as String;
  String get itemId => json['itemId'] as String;
  String get listingId => json['listingId'] as String;
  String get name => json['name'] as String;
  /// Once it is accepted: the order for the buyer to pay.
  String? get orderId => json['orderId'] as String?;
  /// Of the whole quantity.
  int get priceCents => json['priceCents'] as int;
  int get quantity => json['quantity'] as int;
  String get sellerId => json['sellerId'] as String;
  OfferStatus get status => json['status'] as OfferStatus;
}

final class OfferPage extends Model {
  OfferPage.fromJson(super.json);
  String? get nextCursor => json['nextCursor'] as String?;
  List<Offer> get offers => listOf(json['offers'], (v) => Offer.fromJson(v as Json));
}

final class OidcSignIn extends Model {
  OidcSignIn.fromJson(super.json);
  OidcSignIn({String? birthDate, String? displayName, required String idToken, String? invitationCode, required String provider, String? totpCode}) : super.of({'birthDate': ?birthDate, 'displayName': ?displayName, 'idToken': idToken, 'invitationCode': ?invitationCode, 'provider': provider, 'totpCode': ?totpCode});
  /// Without one the player counts as a minor.
  String? get birthDate => json['birthDate'] as String?;
  String? get displayName => json['displayName'] as String?;
  String get idToken => json['idToken'] as String;
  String? get invitationCode => json['invitationCode'] as String?;
  /// Its name in the settings, such as `google`.
  String get provider => json['provider'] as String;
  String? get totpCode => json['totpCode'] as String?;
}

final class OpenExchange extends Model {
  OpenExchange.fromJson(super.json);
  Bundle get cost => Bundle.fromJson(json['cost'] as Json);
  DateTime? get endsAt => json['endsAt'] == null ? null : DateTime.parse(json['endsAt'] as String);
  String get id => json['id'] as String;
  /// It is random and its cost can be had for money, so only those who may bet can make it.
  bool get isBet => json['isBet'] as bool;
  /// How many more times I can make it. `null` without a limit, or without a token.
  int? get left => json['left'] as int?;
  ExchangeLimit? get limit => json['limit'] == null ? null : ExchangeLimit.fromJson(json['limit'] as Json);
  String get name => json['name'] as String;
  List<ExchangeOutcome> get outcomes => listOf(json['outcomes'], (v) => ExchangeOutcome.fromJson(v as Json));
  /// When the limit's period ends.
  DateTime? get resetsAt => json['resetsAt'] == null ? null : DateTime.parse(json['resetsAt'] as String);
  DateTime? get startsAt => json['startsAt'] == null ? null : DateTime.parse(json['startsAt'] as String);
  /// An outcome's chance is exactly its weight in this.
  int get totalWeight => json['totalWeight'] as int;
}

final class OpenExchanges extends Model {
  OpenExchanges.fromJson(super.json);
  String get contentVersion => json['contentVersion'] as String;
  List<OpenExchange> get exchanges => listOf(json['exchanges'], (v) => OpenExchange.fromJson(v as Json));
  /// Of the items that they name, by id.
  Map<String, String> get itemNames => mapOf(json['itemNames'], (v) => v as String);
}

final class OpenedBoxes extends Model {
  OpenedBoxes.fromJson(super.json);
  /// Every currency that they gave, by id.
  Map<String, int> get currencies => mapOf(json['currencies'], (v) => v as int);
  int get diamonds => json['diamonds'] as int;
  Fairness get fairness => Fairness.fromJson(json['fairness'] as Json);
  int get gold => json['gold'] as int;
  List<Copy> get items => listOf(json['items'], (v) => Copy.fromJson(v as Json));
  List<Stack> get stacks => listOf(json['stacks'], (v) => Stack.fromJson(v as Json));
}

final class Order extends Model {
  Order.fromJson(super.json);
  int get amountCents => json['amountCents'] as int;
  String get buyerId => json['buyerId'] as String;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  String get description => json['description'] as String;
  /// When the Pix will be cancelled.
  DateTime get expiresAt => DateTime.parse(json['expiresAt'] as String);
  /// Why Mercado Pago made no Pix or rejected it, when the order has failed.
  String? get failureReason => json['failureReason'] as String?;
  /// The marketplace's share, which the seller bears.
  int get feeCents => json['feeCents'] as int;
  String? get listingId => json['listingId'] as String?;
  String get orderId => json['orderId'] as String;
  /// Mercado Pago's.
  String? get paymentId => json['paymentId'] as String?;
  String? get productId => json['productId'] as String?;
  /// The copy-and-paste code. Only the buyer sees it.
  String? get qrCode => json['qrCode'] as String?;
  /// A PNG, while the order can be paid.
  String? get qrCodeBase64 => json['qrCodeBase64'] as String?;
  /// What the buyer paid and is yet to get back. It is zero unless a refund is owed.
  int get refundOwedCents => json['refundOwedCents'] as int;
  int get refundedCents => json['refundedCents'] as int;
  String? get sellerId => json['sellerId'] as String?;
  OrderStatus get status => json['status'] as OrderStatus;
}

final class OrderPage extends Model {
  OrderPage.fromJson(super.json);
  String? get nextCursor => json['nextCursor'] as String?;
  List<Order> get orders => listOf(json['orders'], (v) => Order.fromJson(v as Json));
}

final class PartyChoice extends Model {
  PartyChoice.fromJson(super.json);
  PartyChoice({List<String>? heroIds, List<String>? petIds}) : super.of({'heroIds': ?heroIds, 'petIds': ?petIds});
  /// 1 to 4. They stay as they are when left out.
  List<String>? get heroIds => json['heroIds'] == null ? null : listOf(json['heroIds'], (v) => v as String);
  /// As many as there are pet slots. They stay as they are when left out.
  List<String>? get petIds => json['petIds'] == null ? null : listOf(json['petIds'], (v) => v as String);
}

final class PasswordChange extends Model {
  PasswordChange.fromJson(super.json);
  PasswordChange({required String currentPassword, required String newPassword}) : super.of({'currentPassword': currentPassword, 'newPassword': newPassword});
  String get currentPassword => json['currentPassword'] as String;
  String get newPassword => json['newPassword'] as String;
}

final class PasswordReset extends Model {
  PasswordReset.fromJson(super.json);
  PasswordReset({required String password, required String token}) : super.of({'password': password, 'token': token});
  String get password => json['password'] as String;
  String get token => json['token'] as String;
}

final class PastRound extends Model {
  PastRound.fromJson(super.json);
  int get betCents => json['betCents'] as int;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  bool get freeSpins => json['freeSpins'] as bool;
  String get roundId => json['roundId'] as String;
  int get winCents => json['winCents'] as int;
}

final class PastUpgrade extends Model {
  PastUpgrade.fromJson(super.json);
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  PricedItem get fromItem => PricedItem.fromJson(json['fromItem'] as Json);
  String get id => json['id'] as String;
  double get probability => (json['probability'] as num).toDouble();
  int get roll => json['roll'] as int;
  bool get success => json['success'] as bool;
  int get threshold => json['threshold'] as int;
  PricedItem get toItem => PricedItem.fromJson(json['toItem'] as Json);
}

final class Pause extends Model {
  Pause.fromJson(super.json);
  Pause({required int hours}) : super.of({'hours': hours});
  int get hours => json['hours'] as int;
}

final class PaymentCheck extends Model {
  PaymentCheck.fromJson(super.json);
  bool get webhookArrived => json['webhookArrived'] as bool;
}

/// What 8, 9, 10, 11, 12 to 14, 15 to 19 and 20 or more of a symbol pay, in tenths of the bet.
final class Paytable extends Model {
  Paytable.fromJson(super.json);
  List<int> get cristal => listOf(json['Cristal'], (v) => v as int);
  List<int> get flor => listOf(json['Flor'], (v) => v as int);
  List<int> get moeda => listOf(json['Moeda'], (v) => v as int);
  List<int> get princesa => listOf(json['Princesa'], (v) => v as int);
}

/// Looser limits that are waiting to apply.
final class PendingLimits extends Model {
  PendingLimits.fromJson(super.json);
  DateTime get appliesAt => DateTime.parse(json['appliesAt'] as String);
  Limits get limits => Limits.fromJson(json['limits'] as Json);
}

/// Averages, for counting up between claims.
final class PerSecond extends Model {
  PerSecond.fromJson(super.json);
  double get gold => (json['gold'] as num).toDouble();
  double get kills => (json['kills'] as num).toDouble();
  double get xp => (json['xp'] as num).toDouble();
}

final class Pet extends Model {
  Pet.fromJson(super.json);
  /// What it gives the party that it hunts with.
  Map<String, int> get bonus => mapOf(json['bonus'], (v) => v as int);
  int get gold => json['gold'] as int;
  String get name => json['name'] as String;
}

final class PetPurchase extends Model {
  PetPurchase.fromJson(super.json);
  PetPurchase({required String petId}) : super.of({'petId': petId});
  String get petId => json['petId'] as String;
}

final class PlacedCopy extends Model {
  PlacedCopy.fromJson(super.json);
  List<Affix> get affixes => listOf(json['affixes'], (v) => Affix.fromJson(v as Json));
  /// With its gems counted; for display and combat only.
  Quality get effectiveQuality => json['effectiveQuality'] as Quality;
  List<String> get gems => listOf(json['gems'], (v) => v as String);
  String get id => json['id'] as String;
  String? get image => json['image'] as String?;
  String get itemId => json['itemId'] as String;
  ItemKind get kind => json['kind'] as ItemKind;
  bool get locked => json['locked'] as bool;
  /// With the sub-level, when it is not zero: `Espada [3]`.
  String get name => json['name'] as String;
  /// By language.
  Map<String, String>? get names => json['names'] == null ? null : mapOf(json['names'], (v) => v as String);
  Quality get quality => json['quality'] as Quality;
  int get qualityIndex => json['qualityIndex'] as int;
  String? get rarity => json['rarity'] as String?;
  /// All that it gives its wearer: its base at its quality, its affixes and its gems.
  Map<String, int> get stats => mapOf(json['stats'], (v) => v as int);
  /// The stash tab that it is in; `null` is the bag.
  int? get tab => json['tab'] as int?;
  /// `false` when it is bound: it cannot be listed, staked or sold on a hero.
  bool get tradable => json['tradable'] as bool;
  String? get type => json['type'] as String?;
  int get valueCents => json['valueCents'] as int;
  int get valueGold => json['valueGold'] as int;
  String? get vocation => json['vocation'] as String?;
}

/// Play since midnight in São Paulo.
final class PlayToday extends Model {
  PlayToday.fromJson(super.json);
  DateTime? get lastBetAt => json['lastBetAt'] == null ? null : DateTime.parse(json['lastBetAt'] as String);
  /// Stakes less prizes; negative when the player is ahead.
  int get netLossCents => json['netLossCents'] as int;
  int get playedMillis => json['playedMillis'] as int;
}

final class Pool extends Model {
  Pool.fromJson(super.json);
  /// What staff said when they closed it. It is public.
  String? get closingNote => json['closingNote'] as String?;
  String get id => json['id'] as String;
  PoolManifest get manifest => PoolManifest.fromJson(json['manifest'] as Json);
  PoolStatus get status => json['status'] as PoolStatus;
  /// Each change in the number of lanes that it sells from, oldest first.
  List<PoolWidth> get widths => listOf(json['widths'], (v) => PoolWidth.fromJson(v as Json));
}

/// All the terms of a pool. The pool's id is their hash, so they cannot change.
final class PoolManifest extends Model {
  PoolManifest.fromJson(super.json);
  bool get allowMaxMultiplier => json['allowMaxMultiplier'] as bool;
  int get betCents => json['betCents'] as int;
  int get booksPerLane => json['booksPerLane'] as int;
  DateTime get closesAt => DateTime.parse(json['closesAt'] as String);
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  int get gameId => json['gameId'] as int;
  /// How many it sells from while it is quiet.
  int get lanes => json['lanes'] as int;
  /// How many lanes it may widen to under load. A pool without this keeps to `lanes`.
  int? get maxLanes => json['maxLanes'] as int?;
  Paytable get paytable => Paytable.fromJson(json['paytable'] as Json);
  /// In the order of the draw: best first, free spins before base on a tie.
  List<Prize> get prizes => listOf(json['prizes'], (v) => Prize.fromJson(v as Json));
  /// In one book. Those without a prize lose.
  int get tickets => json['tickets'] as int;
}

final class PoolPage extends Model {
  PoolPage.fromJson(super.json);
  String? get nextCursor => json['nextCursor'] as String?;
  List<Pool> get pools => listOf(json['pools'], (v) => Pool.fromJson(v as Json));
}

/// A change in the number of lanes that a pool sells from.
final class PoolWidth extends Model {
  PoolWidth.fromJson(super.json);
  int get lanes => json['lanes'] as int;
  DateTime get since => DateTime.parse(json['since'] as String);
}

/// One base that synthesis can make. Its chance is exactly `chances` in `outOf`.
final class PossibleBase extends Model {
  PossibleBase.fromJson(super.json);
  int get chances => json['chances'] as int;
  String get itemId => json['itemId'] as String;
  String get name => json['name'] as String;
  int get outOf => json['outOf'] as int;
  String? get type => json['type'] as String?;
  int get valueCents => json['valueCents'] as int;
}

/// Each price is for `quantity` units: in `currency`, or else in centavos.
final class PriceHints extends Model {
  PriceHints.fromJson(super.json);
  int? get bestBuyOrder => json['bestBuyOrder'] as int?;
  int? get cheapestListing => json['cheapestListing'] as int?;
  String? get currency => json['currency'] as String?;
  /// Ask the seller whether they mean a price under this.
  int? get farBelow => json['farBelow'] as int?;
  LastSale? get lastSale => json['lastSale'] == null ? null : LastSale.fromJson(json['lastSale'] as Json);
  /// The median of the latest sales that share no account. It takes three.
  int? get marketPrice => json['marketPrice'] as int?;
  Quality get quality => json['quality'] as Quality;
  int get quantity => json['quantity'] as int;
  int? get suggestedPrice => json['suggestedPrice'] as int?;
}

final class PriceHistory extends Model {
  PriceHistory.fromJson(super.json);
  /// The hours with a sale, oldest first.
  List<Prices> get hours => listOf(json['hours'], (v) => Prices.fromJson(v as Json));
  /// Over all of them; `null` if there are none.
  Prices? get overall => json['overall'] == null ? null : Prices.fromJson(json['overall'] as Json);
  Quality get quality => json['quality'] as Quality;
}

/// An item as it was named and priced at one moment.
final class PricedItem extends Model {
  PricedItem.fromJson(super.json);
  String get id => json['id'] as String;
  String get name => json['name'] as String;
  int get qualityIndex => json['qualityIndex'] as int;
  int get valueCents => json['valueCents'] as int;
}

/// Prices are of one unit, rounded down.
final class Prices extends Model {
  Prices.fromJson(super.json);
  int get averageCents => json['averageCents'] as int;
  DateTime get from => DateTime.parse(json['from'] as String);
  int get highCents => json['highCents'] as int;
  int get lowCents => json['lowCents'] as int;
  /// Units sold.
  int get volume => json['volume'] as int;
}

/// How many tickets of a book pay one amount.
final class Prize extends Model {
  Prize.fromJson(super.json);
  int get count => json['count'] as int;
  bool? get freeSpins => json['freeSpins'] as bool?;
  /// In tenths of the bet.
  int get winTenths => json['winTenths'] as int;
}

final class Problem extends Model {
  Problem.fromJson(super.json);
  /// What there is for it.
  int? get available => json['available'] as int?;
  /// Stable, for programs.
  ErrorCode get code => json['code'] as ErrorCode;
  /// Of `needed`, `available`, `min` and `max`. `creditsCents` stands for any sum in centavos.
  String? get currency => json['currency'] as String?;
  /// Names the field or the cause, for people.
  String get detail => json['detail'] as String;
  /// Its path in the request, such as `items[2].quantity`, or a price list's column.
  String? get field => json['field'] as String?;
  /// The most that is allowed. Without a field, the limit that the code names.
  int? get max => json['max'] as int?;
  /// The least that is allowed, in the unit of the field or of `currency`.
  int? get min => json['min'] as int?;
  /// What the action takes, or what has to be paid or cashed out first.
  int? get needed => json['needed'] as int?;
  /// The first 20, when there are several.
  List<Fault>? get problems => json['problems'] == null ? null : listOf(json['problems'], (v) => Fault.fromJson(v as Json));
  /// The same as the `Retry-After` header.
  int? get retryAfterSeconds => json['retryAfterSeconds'] as int?;
  /// Of a price list, as a spreadsheet numbers it.
  int? get row => json['row'] as int?;
  FieldRule? get rule => json['rule'] as FieldRule?;
  int get status => json['status'] as int;
  String get title => json['title'] as String;
  /// When the cause ends. In the year 9999 if it never does.
  DateTime? get until => json['until'] == null ? null : DateTime.parse(json['until'] as String);
}

/// Something that the operator sells. An order keeps its own copy, so later edits cannot change it.
final class Product extends Model {
  Product.fromJson(super.json);
  int? get creditsCents => json['creditsCents'] as int?;
  /// The studio's own, by id.
  Map<String, int>? get currencies => json['currencies'] == null ? null : mapOf(json['currencies'], (v) => v as int);
  int? get diamonds => json['diamonds'] as int?;
  /// They arrive bound, so that a buyer who gets their money back cannot have sold them.
  List<GiftItem>? get items => json['items'] == null ? null : listOf(json['items'], (v) => GiftItem.fromJson(v as Json));
  int? get merchantPassDays => json['merchantPassDays'] as int?;
  String get name => json['name'] as String;
  int? get premiumDays => json['premiumDays'] as int?;
  int get priceCents => json['priceCents'] as int;
}

final class ProductOnSale extends Model {
  ProductOnSale.fromJson(super.json);
  int? get creditsCents => json['creditsCents'] as int?;
  /// The studio's own, by id.
  Map<String, int>? get currencies => json['currencies'] == null ? null : mapOf(json['currencies'], (v) => v as int);
  int? get diamonds => json['diamonds'] as int?;
  String get id => json['id'] as String;
  /// They arrive bound, so that a buyer who gets their money back cannot have sold them.
  List<GiftItem>? get items => json['items'] == null ? null : listOf(json['items'], (v) => GiftItem.fromJson(v as Json));
  int? get merchantPassDays => json['merchantPassDays'] as int?;
  String get name => json['name'] as String;
  int? get premiumDays => json['premiumDays'] as int?;
  int get priceCents => json['priceCents'] as int;
}

final class Products extends Model {
  Products.fromJson(super.json);
  List<ProductOnSale> get products => listOf(json['products'], (v) => ProductOnSale.fromJson(v as Json));
}

final class ProofExchange extends Model implements Proof {
  ProofExchange.fromJson(super.json);
  /// Shows an edit too small to change the result. It is not a signature.
  String get checksum => json['checksum'] as String;
  String get clientSeed => json['clientSeed'] as String;
  /// The published content that the odds and prices come from.
  String get contentVersion => json['contentVersion'] as String;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  String get exchangeId => json['exchangeId'] as String;
  int get format => json['format'] as int;
  /// The request named the server's hash and brought a new seed, so nobody could steer the roll.
  bool get freshClientSeed => json['freshClientSeed'] as bool;
  /// The server's own verdict. `forja verify` reaches its own.
  bool get isValid => json['isValid'] as bool;
  String get kind => json['kind'] as String;
  String get nextServerSeedHash => json['nextServerSeedHash'] as String;
  int get nonce => json['nonce'] as int;
  List<ExchangeOutcome> get odds => listOf(json['odds'], (v) => ExchangeOutcome.fromJson(v as Json));
  /// The position in `odds` of each time's outcome.
  List<int> get outcomes => listOf(json['outcomes'], (v) => v as int);
  String get rollId => json['rollId'] as String;
  String get serverSeed => json['serverSeed'] as String;
  /// SHA-256 of the server seed's hex text. Compare it with the hash that you had before.
  String get serverSeedHash => json['serverSeedHash'] as String;
}

final class ProofFusion extends Model implements Proof {
  ProofFusion.fromJson(super.json);
  /// Shows an edit too small to change the result. It is not a signature.
  String get checksum => json['checksum'] as String;
  String get clientSeed => json['clientSeed'] as String;
  /// The published content that the odds and prices come from.
  String get contentVersion => json['contentVersion'] as String;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  int get format => json['format'] as int;
  /// The request named the server's hash and brought a new seed, so nobody could steer the roll.
  bool get freshClientSeed => json['freshClientSeed'] as bool;
  /// The server's own verdict. `forja verify` reaches its own.
  bool get isValid => json['isValid'] as bool;
  String get itemId => json['itemId'] as String;
  String get kind => json['kind'] as String;
  String get nextServerSeedHash => json['nextServerSeedHash'] as String;
  int get nonce => json['nonce'] as int;
  FusionOdds get odds => FusionOdds.fromJson(json['odds'] as Json);
  int get qualityIndex => json['qualityIndex'] as int;
  int get resultQualityIndex => json['resultQualityIndex'] as int;
  int get roll => json['roll'] as int;
  String get rollId => json['rollId'] as String;
  String get serverSeed => json['serverSeed'] as String;
  /// SHA-256 of the server seed's hex text. Compare it with the hash that you had before.
  String get serverSeedHash => json['serverSeedHash'] as String;
  bool get success => json['success'] as bool;
  int get threshold => json['threshold'] as int;
  bool get usedGodStone => json['usedGodStone'] as bool;
}

final class ProofHunt extends Model implements Proof {
  ProofHunt.fromJson(super.json);
  /// Shows an edit too small to change the result. It is not a signature.
  String get checksum => json['checksum'] as String;
  String get clientSeed => json['clientSeed'] as String;
  /// The published content that the odds and prices come from.
  String get contentVersion => json['contentVersion'] as String;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  /// In the order that they were rolled.
  List<TableProof> get drops => listOf(json['drops'], (v) => TableProof.fromJson(v as Json));
  int get format => json['format'] as int;
  /// The request named the server's hash and brought a new seed, so nobody could steer the roll.
  bool get freshClientSeed => json['freshClientSeed'] as bool;
  /// The server's own verdict. `forja verify` reaches its own.
  bool get isValid => json['isValid'] as bool;
  String get kind => json['kind'] as String;
  String get nextServerSeedHash => json['nextServerSeedHash'] as String;
  int get nonce => json['nonce'] as int;
  String get rollId => json['rollId'] as String;
  String get serverSeed => json['serverSeed'] as String;
  /// SHA-256 of the server seed's hex text. Compare it with the hash that you had before.
  String get serverSeedHash => json['serverSeedHash'] as String;
}

final class ProofLootBox extends Model implements Proof {
  ProofLootBox.fromJson(super.json);
  String get boxId => json['boxId'] as String;
  /// Shows an edit too small to change the result. It is not a signature.
  String get checksum => json['checksum'] as String;
  String get clientSeed => json['clientSeed'] as String;
  /// The published content that the odds and prices come from.
  String get contentVersion => json['contentVersion'] as String;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  int get format => json['format'] as int;
  /// The request named the server's hash and brought a new seed, so nobody could steer the roll.
  bool get freshClientSeed => json['freshClientSeed'] as bool;
  /// The server's own verdict. `forja verify` reaches its own.
  bool get isValid => json['isValid'] as bool;
  String get kind => json['kind'] as String;
  /// One for each box that was opened.
  List<Loot> get loot => listOf(json['loot'], (v) => Loot.fromJson(v as Json));
  String get nextServerSeedHash => json['nextServerSeedHash'] as String;
  int get nonce => json['nonce'] as int;
  BoxOdds get odds => BoxOdds.fromJson(json['odds'] as Json);
  String get rollId => json['rollId'] as String;
  String get serverSeed => json['serverSeed'] as String;
  /// SHA-256 of the server seed's hex text. Compare it with the hash that you had before.
  String get serverSeedHash => json['serverSeedHash'] as String;
}

final class ProofSpin extends Model implements Proof {
  ProofSpin.fromJson(super.json);
  int get book => json['book'] as int;
  String get chain => json['chain'] as String;
  /// Shows an edit too small to change the result. It is not a signature.
  String get checksum => json['checksum'] as String;
  String get clientSeed => json['clientSeed'] as String;
  /// The published content that the odds and prices come from.
  String get contentVersion => json['contentVersion'] as String;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  /// The first draw, below the manifest's `lanes`. Unless the pool had widened, `lane` is another only if this one, and any between, was finished.
  int get drawnLane => json['drawnLane'] as int;
  int get format => json['format'] as int;
  bool get freeSpins => json['freeSpins'] as bool;
  /// The request named the server's hash and brought a new seed, so nobody could steer the roll.
  bool get freshClientSeed => json['freshClientSeed'] as bool;
  List<String> get grids => listOf(json['grids'], (v) => v as String);
  int get index => json['index'] as int;
  /// The server's own verdict. `forja verify` reaches its own.
  bool get isValid => json['isValid'] as bool;
  String get kind => json['kind'] as String;
  int get lane => json['lane'] as int;
  PoolManifest get manifest => PoolManifest.fromJson(json['manifest'] as Json);
  String get nextServerSeedHash => json['nextServerSeedHash'] as String;
  int get nonce => json['nonce'] as int;
  String get poolId => json['poolId'] as String;
  String get previousChain => json['previousChain'] as String;
  /// What the book held before this round, once it has closed.
  Remaining? get remaining => json['remaining'] == null ? null : Remaining.fromJson(json['remaining'] as Json);
  String get rollId => json['rollId'] as String;
  int get serial => json['serial'] as int;
  String get serverSeed => json['serverSeed'] as String;
  /// SHA-256 of the server seed's hex text. Compare it with the hash that you had before.
  String get serverSeedHash => json['serverSeedHash'] as String;
  TicketCheck get ticketCheck => json['ticketCheck'] as TicketCheck;
  /// The same draw, below `widenedTo`. `lane` is another only if this one was finished.
  int? get widenedLane => json['widenedLane'] as int?;
  /// How many lanes the pool sold from, when that was more than its manifest's.
  int? get widenedTo => json['widenedTo'] as int?;
  int get winCents => json['winCents'] as int;
  /// In tenths of the bet.
  int get winTenths => json['winTenths'] as int;
}

final class ProofSynthesis extends Model implements Proof {
  ProofSynthesis.fromJson(super.json);
  /// Shows an edit too small to change the result. It is not a signature.
  String get checksum => json['checksum'] as String;
  String get clientSeed => json['clientSeed'] as String;
  /// The published content that the odds and prices come from.
  String get contentVersion => json['contentVersion'] as String;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  int get format => json['format'] as int;
  /// The request named the server's hash and brought a new seed, so nobody could steer the roll.
  bool get freshClientSeed => json['freshClientSeed'] as bool;
  Quality get inputQuality => json['inputQuality'] as Quality;
  /// The server's own verdict. `forja verify` reaches its own.
  bool get isValid => json['isValid'] as bool;
  String get kind => json['kind'] as String;
  String get nextServerSeedHash => json['nextServerSeedHash'] as String;
  int get nonce => json['nonce'] as int;
  ForgeOdds get odds => ForgeOdds.fromJson(json['odds'] as Json);
  Quality get quality => json['quality'] as Quality;
  Forged get result => Forged.fromJson(json['result'] as Json);
  String get rollId => json['rollId'] as String;
  String get serverSeed => json['serverSeed'] as String;
  /// SHA-256 of the server seed's hex text. Compare it with the hash that you had before.
  String get serverSeedHash => json['serverSeedHash'] as String;
}

final class ProofUpgrade extends Model implements Proof {
  ProofUpgrade.fromJson(super.json);
  /// The roll as the seeds give it now.
  int get calculatedRoll => json['calculatedRoll'] as int;
  /// Shows an edit too small to change the result. It is not a signature.
  String get checksum => json['checksum'] as String;
  String get clientSeed => json['clientSeed'] as String;
  /// The published content that the odds and prices come from.
  String get contentVersion => json['contentVersion'] as String;
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  int get format => json['format'] as int;
  /// The request named the server's hash and brought a new seed, so nobody could steer the roll.
  bool get freshClientSeed => json['freshClientSeed'] as bool;
  PricedItem get fromItem => PricedItem.fromJson(json['fromItem'] as Json);
  /// The server's own verdict. `forja verify` reaches its own.
  bool get isValid => json['isValid'] as bool;
  String get kind => json['kind'] as String;
  String get nextServerSeedHash => json['nextServerSeedHash'] as String;
  int get nonce => json['nonce'] as int;
  UpgradeOdds get odds => UpgradeOdds.fromJson(json['odds'] as Json);
  double get probability => (json['probability'] as num).toDouble();
  /// The roll as it was recorded.
  int get roll => json['roll'] as int;
  String get rollId => json['rollId'] as String;
  String get serverSeed => json['serverSeed'] as String;
  /// SHA-256 of the server seed's hex text. Compare it with the hash that you had before.
  String get serverSeedHash => json['serverSeedHash'] as String;
  bool get success => json['success'] as bool;
  int get threshold => json['threshold'] as int;
  PricedItem get toItem => PricedItem.fromJson(json['toItem'] as Json);
  String get upgradeId => json['upgradeId'] as String;
}

final class PublishedRules extends Model {
  PublishedRules.fromJson(super.json);
  Rules get rules => Rules.fromJson(json['rules'] as Json);
  String get version => json['version'] as String;
}

/// Either `listingId` or `productId`.
final class Purchase extends Model {
  Purchase.fromJson(super.json);
  Purchase({int? expectedPriceCents, String? listingId, String? productId, int? quantity}) : super.of({'expectedPriceCents': ?expectedPriceCents, 'listingId': ?listingId, 'productId': ?productId, 'quantity': ?quantity});
  /// What I will pay. If the price is no longer this, nothing is ordered. A listing whose price was raised, or that was sold in part, cannot be bought without it.
  int? get expectedPriceCents => json['expectedPriceCents'] as int?;
  String? get listingId => json['listingId'] as String?;
  String? get productId => json['productId'] as String?;
  /// Of a listing's stack; all of it when left out. A part costs its share of the price, rounded up.
  int? get quantity => json['quantity'] as int?;
}

final class PurchasedListing extends Model {
  PurchasedListing.fromJson(super.json);
  /// As the purchase left it.
  Listing get listing => Listing.fromJson(json['listing'] as Json);
  int get paid => json['paid'] as int;
  int get quantity => json['quantity'] as int;
}

final class PushKeys extends Model {
  PushKeys.fromJson(super.json);
  PushKeys({required String auth, required String p256dh}) : super.of({'auth': auth, 'p256dh': p256dh});
  String get auth => json['auth'] as String;
  String get p256dh => json['p256dh'] as String;
}

final class PushStatus extends Model {
  PushStatus.fromJson(super.json);
  /// For `pushManager.subscribe`.
  String get applicationServerKey => json['applicationServerKey'] as String;
  List<String> get subscriptionIds => listOf(json['subscriptionIds'], (v) => v as String);
}

final class PushSubscription extends Model {
  PushSubscription.fromJson(super.json);
  String get id => json['id'] as String;
}

final class QualityRules extends Model {
  QualityRules.fromJson(super.json);
  /// How many affixes forged equipment rolls.
  int get affixCount => json['affixCount'] as int;
  /// `#rrggbb`.
  String get colour => json['colour'] as String;
  /// In basis points.
  int get fusionChance => json['fusionChance'] as int;
  /// Shown to players.
  String get name => json['name'] as String;
  int get sockets => json['sockets'] as int;
  /// Worth at sub-level 0, relative to the other qualities.
  int get valueScale => json['valueScale'] as int;
}

final class Rarity extends Model {
  Rarity.fromJson(super.json);
  /// `#rrggbb`.
  String get colour => json['colour'] as String;
  String get name => json['name'] as String;
  /// The commonest first.
  int? get order => json['order'] as int?;
}

final class RecoveryCodes extends Model {
  RecoveryCodes.fromJson(super.json);
  /// Shown this once. Each works once, wherever a code of the authenticator does.
  List<String> get recoveryCodes => listOf(json['recoveryCodes'], (v) => v as String);
}

final class RecoveryCodesLeft extends Model {
  RecoveryCodesLeft.fromJson(super.json);
  int get codesLeft => json['codesLeft'] as int;
}

final class Recruit extends Model {
  Recruit.fromJson(super.json);
  Recruit({required String vocation}) : super.of({'vocation': vocation});
  String get vocation => json['vocation'] as String;
}

final class RefreshToken extends Model {
  RefreshToken.fromJson(super.json);
  RefreshToken({required String refreshToken}) : super.of({'refreshToken': refreshToken});
  String get refreshToken => json['refreshToken'] as String;
}

final class Registration extends Model {
  Registration.fromJson(super.json);
  Registration({required String birthDate, required String displayName, required String email, String? invitationCode, required String password}) : super.of({'birthDate': birthDate, 'displayName': displayName, 'email': email, 'invitationCode': ?invitationCode, 'password': password});
  String get birthDate => json['birthDate'] as String;
  /// 1 to 64 characters.
  String get displayName => json['displayName'] as String;
  String get email => json['email'] as String;
  /// Needed while the game takes invitations only.
  String? get invitationCode => json['invitationCode'] as String?;
  /// 8 to 256 characters.
  String get password => json['password'] as String;
}

/// What is left of a book.
final class Remaining extends Model {
  Remaining.fromJson(super.json);
  /// Of each prize, in the manifest's order.
  List<int> get prizes => listOf(json['prizes'], (v) => v as int);
  /// Losing tickets included.
  int get unsold => json['unsold'] as int;
}

final class Rental extends Model {
  Rental.fromJson(super.json);
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  /// When the offer runs out or, once it is taken, the rental.
  DateTime get endsAt => DateTime.parse(json['endsAt'] as String);
  Hero get hero => Hero.fromJson(json['hero'] as Json);
  int get hours => json['hours'] as int;
  String get id => json['id'] as String;
  String get ownerId => json['ownerId'] as String;
  /// For the whole time.
  int get priceGold => json['priceGold'] as int;
  String? get renterId => json['renterId'] as String?;
  RentalStatus get status => json['status'] as RentalStatus;
}

final class RentalOffer extends Model {
  RentalOffer.fromJson(super.json);
  RentalOffer({required String heroId, required int hours, required int priceGold}) : super.of({'heroId': heroId, 'hours': hours, 'priceGold': priceGold});
  String get heroId => json['heroId'] as String;
  int get hours => json['hours'] as int;
  int get priceGold => json['priceGold'] as int;
}

final class RentalPage extends Model {
  RentalPage.fromJson(super.json);
  String? get nextCursor => json['nextCursor'] as String?;
  List<Rental> get rentals => listOf(json['rentals'], (v) => Rental.fromJson(v as Json));
}

final class ResetRequest extends Model {
  ResetRequest.fromJson(super.json);
  ResetRequest({required String email}) : super.of({'email': email});
  String get email => json['email'] as String;
}

/// One of the studio's own.
final class RewardCurrency extends Model implements Reward {
  RewardCurrency.fromJson(super.json);
  /// One of the studio's own.
  RewardCurrencyCurrency get currency => RewardCurrencyCurrency.fromJson(json['currency'] as Json);
}

/// One of the studio's own.
final class RewardCurrencyCurrency extends Model {
  RewardCurrencyCurrency.fromJson(super.json);
  int get amount => json['amount'] as int;
  String get id => json['id'] as String;
}

final class RewardDiamonds extends Model implements Reward {
  RewardDiamonds.fromJson(super.json);
  int get diamonds => json['diamonds'] as int;
}

/// A piece of this quality, forged as synthesis forges it.
final class RewardEquipment extends Model implements Reward {
  RewardEquipment.fromJson(super.json);
  /// A piece of this quality, forged as synthesis forges it.
  Quality get equipment => json['equipment'] as Quality;
}

final class RewardGold extends Model implements Reward {
  RewardGold.fromJson(super.json);
  int get gold => json['gold'] as int;
}

/// One, just as the catalog describes it.
final class RewardItem extends Model implements Reward {
  RewardItem.fromJson(super.json);
  /// One, just as the catalog describes it.
  String get item => json['item'] as String;
}

final class RewardOdds extends Model {
  RewardOdds.fromJson(super.json);
  Reward get reward => Reward.fromJson(json['reward'] as Json);
  int get weight => json['weight'] as int;
}

/// So many of an item that stacks.
final class RewardStack extends Model implements Reward {
  RewardStack.fromJson(super.json);
  /// So many of an item that stacks.
  RewardStackStack get stack => RewardStackStack.fromJson(json['stack'] as Json);
}

/// So many of an item that stacks.
final class RewardStackStack extends Model {
  RewardStackStack.fromJson(super.json);
  String get itemId => json['itemId'] as String;
  int get quantity => json['quantity'] as int;
}

final class RoundHistory extends Model {
  RoundHistory.fromJson(super.json);
  String? get nextCursor => json['nextCursor'] as String?;
  List<PastRound> get rounds => listOf(json['rounds'], (v) => PastRound.fromJson(v as Json));
}

final class Rules extends Model {
  Rules.fromJson(super.json);
  AdRules? get ads => json['ads'] == null ? null : AdRules.fromJson(json['ads'] as Json);
  /// By id. Forging draws from those in use, in the order of their ids.
  Map<String, AffixModifier> get affixes => mapOf(json['affixes'], (v) => AffixModifier.fromJson(v as Json));
  /// What an item's or a hero's `vocation` can be, besides the built-in ones.
  Map<String, Term>? get classes => json['classes'] == null ? null : mapOf(json['classes'], (v) => Term.fromJson(v as Json));
  CraftingRules? get crafting => json['crafting'] == null ? null : CraftingRules.fromJson(json['crafting'] as Json);
  /// The studio's own, by id. Like the three tables after it, it never loses an entry.
  Map<String, CurrencyRules>? get currencies => json['currencies'] == null ? null : mapOf(json['currencies'], (v) => CurrencyRules.fromJson(v as Json));
  Map<String, Difficulty>? get difficulties => json['difficulties'] == null ? null : mapOf(json['difficulties'], (v) => Difficulty.fromJson(v as Json));
  Map<String, DropTable>? get dropTables => json['dropTables'] == null ? null : mapOf(json['dropTables'], (v) => DropTable.fromJson(v as Json));
  Map<String, Event>? get events => json['events'] == null ? null : mapOf(json['events'], (v) => Event.fromJson(v as Json));
  /// By id.
  Map<String, Exchange>? get exchanges => json['exchanges'] == null ? null : mapOf(json['exchanges'], (v) => Exchange.fromJson(v as Json));
  IdleRules? get idle => json['idle'] == null ? null : IdleRules.fromJson(json['idle'] as Json);
  InventoryRules get inventory => InventoryRules.fromJson(json['inventory'] as Json);
  Map<String, Term>? get itemTypes => json['itemTypes'] == null ? null : mapOf(json['itemTypes'], (v) => Term.fromJson(v as Json));
  /// By the id of the box in the catalog.
  Map<String, LootBox>? get lootBoxes => json['lootBoxes'] == null ? null : mapOf(json['lootBoxes'], (v) => LootBox.fromJson(v as Json));
  MarketRules? get market => json['market'] == null ? null : MarketRules.fromJson(json['market'] as Json);
  /// The mechanics that the game uses. All, when left out. One can be added, and never dropped.
  List<String>? get mechanics => json['mechanics'] == null ? null : listOf(json['mechanics'], (v) => v as String);
  Map<String, Monster>? get monsters => json['monsters'] == null ? null : mapOf(json['monsters'], (v) => Monster.fromJson(v as Json));
  Map<String, Pet>? get pets => json['pets'] == null ? null : mapOf(json['pets'], (v) => Pet.fromJson(v as Json));
  /// All 11, or none in a game without crafting.
  Map<String, QualityRules> get qualities => mapOf(json['qualities'], (v) => QualityRules.fromJson(v as Json));
  Map<String, Rarity>? get rarities => json['rarities'] == null ? null : mapOf(json['rarities'], (v) => Rarity.fromJson(v as Json));
  Map<String, Rune>? get runes => json['runes'] == null ? null : mapOf(json['runes'], (v) => Rune.fromJson(v as Json));
  Map<String, Skill>? get skills => json['skills'] == null ? null : mapOf(json['skills'], (v) => Skill.fromJson(v as Json));
  Map<String, Stage>? get stages => json['stages'] == null ? null : mapOf(json['stages'], (v) => Stage.fromJson(v as Json));
  /// What a new player is given.
  Gift? get starterKit => json['starterKit'] == null ? null : Gift.fromJson(json['starterKit'] as Json);
  /// For each of the 13 ordinary types, the bases that synthesis draws from.
  Map<String, List<SynthesisBase>>? get synthesis => json['synthesis'] == null ? null : mapOf(json['synthesis'], (v) => listOf(v, (v) => SynthesisBase.fromJson(v as Json)));
  TradingRules? get trading => json['trading'] == null ? null : TradingRules.fromJson(json['trading'] as Json);
  Map<String, Map<String, String>>? get translations => json['translations'] == null ? null : mapOf(json['translations'], (v) => mapOf(v, (v) => v as String));
  UpgradeOdds? get upgrade => json['upgrade'] == null ? null : UpgradeOdds.fromJson(json['upgrade'] as Json);
}

final class Rune extends Model {
  Rune.fromJson(super.json);
  Attribute get attribute => json['attribute'] as Attribute;
  RuneBranch get branch => json['branch'] as RuneBranch;
  /// Rank `n` costs this times `n` squared.
  int get gold => json['gold'] as int;
  int get maxRank => json['maxRank'] as int;
  String get name => json['name'] as String;
  int get perRank => json['perRank'] as int;
  /// A rune that must have a rank first.
  String? get requires => json['requires'] as String?;
}

final class RunePurchase extends Model {
  RunePurchase.fromJson(super.json);
  RunePurchase({required String runeId}) : super.of({'runeId': runeId});
  String get runeId => json['runeId'] as String;
}

final class RunningEvent extends Model {
  RunningEvent.fromJson(super.json);
  DateTime get endsAt => DateTime.parse(json['endsAt'] as String);
  String get id => json['id'] as String;
  String get name => json['name'] as String;
  DateTime get startsAt => DateTime.parse(json['startsAt'] as String);
}

final class SeedCommitment extends Model {
  SeedCommitment.fromJson(super.json);
  /// A signed note.
  String get commitment => json['commitment'] as String;
}

/// Either `days`, or `permanent: true`.
final class SelfExclusion extends Model {
  SelfExclusion.fromJson(super.json);
  SelfExclusion({int? days, bool? permanent}) : super.of({'days': ?days, 'permanent': ?permanent});
  int? get days => json['days'] as int?;
  bool? get permanent => json['permanent'] as bool?;
}

final class Sent extends Model {
  Sent.fromJson(super.json);
  String get id => json['id'] as String;
}

final class Shop extends Model {
  Shop.fromJson(super.json);
  String? get name => json['name'] as String?;
  String get sellerId => json['sellerId'] as String;
}

final class ShopName extends Model {
  ShopName.fromJson(super.json);
  ShopName({required String name}) : super.of({'name': name});
  /// 1 to 40 characters.
  String get name => json['name'] as String;
}

final class Skill extends Model {
  Skill.fromJson(super.json);
  Attribute get attribute => json['attribute'] as Attribute;
  /// Makes it active: it gives its effect for one second in every so many.
  int? get cooldownSeconds => json['cooldownSeconds'] as int?;
  int get maxRank => json['maxRank'] as int;
  int get minLevel => json['minLevel'] as int;
  String get name => json['name'] as String;
  int get perRank => json['perRank'] as int;
  /// A skill that must have a rank first.
  String? get requires => json['requires'] as String?;
  /// Every hero's when left out.
  String? get vocation => json['vocation'] as String?;
}

final class SlotGame extends Model {
  SlotGame.fromJson(super.json);
  List<int> get betsCents => listOf(json['betsCents'], (v) => v as int);
  /// Whether the operator has switched it on.
  bool get enabled => json['enabled'] as bool;
  int get freeSpins => json['freeSpins'] as int;
  int get gameId => json['gameId'] as int;
  String get name => json['name'] as String;
  Paytable? get paytable => json['paytable'] == null ? null : Paytable.fromJson(json['paytable'] as Json);
  /// The fewest symbols that each column of the paytable pays for.
  List<int> get paytableCounts => listOf(json['paytableCounts'], (v) => v as int);
  /// This and the fields below are `null` or empty when no pool is open.
  String? get poolId => json['poolId'] as String?;
  List<Prize> get prizes => listOf(json['prizes'], (v) => Prize.fromJson(v as Json));
  /// What a sold-out book pays back: 0.94.
  double get rtp => (json['rtp'] as num).toDouble();
  /// In one book.
  int? get tickets => json['tickets'] as int?;
}

final class SlotRound extends Model {
  SlotRound.fromJson(super.json);
  /// This spin's own.
  double get actualWin => (json['actual_win'] as num).toDouble();
  /// The book that sold the ticket.
  BookId get book => BookId.fromJson(json['book'] as Json);
  double get expectedWin => (json['expected_win'] as num).toDouble();
  Fairness get fairness => Fairness.fromJson(json['fairness'] as Json);
  String get finalMath => json['final_math'] as String;
  /// None, or 15.
  List<SpinPayload> get freeSpins => listOf(json['free_spins'], (v) => SpinPayload.fromJson(v as Json));
  int get gameId => json['game_id'] as int;
  /// The book's chain, with this round in it.
  String get hash => json['hash'] as String;
  String get roundId => json['round_id'] as String;
  RoundType get roundType => json['round_type'] as RoundType;
  /// The whole ticket.
  double get roundWin => (json['round_win'] as num).toDouble();
  int get serial => json['serial'] as int;
  /// 0 for the base spin, then 1 to 15.
  int get spinNumber => json['spin_number'] as int;
  int get spinsRemaining => json['spins_remaining'] as int;
  DateTime get timestamp => DateTime.parse(json['timestamp'] as String);
  double get totalBet => (json['total_bet'] as num).toDouble();
  /// The last is the grid at rest.
  List<TumbleStep> get tumbleSteps => listOf(json['tumble_steps'], (v) => TumbleStep.fromJson(v as Json));
}

final class SpinPayload extends Model {
  SpinPayload.fromJson(super.json);
  /// This spin's own.
  double get actualWin => (json['actual_win'] as num).toDouble();
  double get expectedWin => (json['expected_win'] as num).toDouble();
  String get finalMath => json['final_math'] as String;
  int get gameId => json['game_id'] as int;
  /// The book's chain, with this round in it.
  String get hash => json['hash'] as String;
  String get roundId => json['round_id'] as String;
  RoundType get roundType => json['round_type'] as RoundType;
  /// 0 for the base spin, then 1 to 15.
  int get spinNumber => json['spin_number'] as int;
  int get spinsRemaining => json['spins_remaining'] as int;
  DateTime get timestamp => DateTime.parse(json['timestamp'] as String);
  double get totalBet => (json['total_bet'] as num).toDouble();
  /// The last is the grid at rest.
  List<TumbleStep> get tumbleSteps => listOf(json['tumble_steps'], (v) => TumbleStep.fromJson(v as Json));
}

final class SpinRequest extends Model {
  SpinRequest.fromJson(super.json);
  SpinRequest({required int betCents, String? clientSeed, String? expectedServerSeedHash}) : super.of({'betCents': betCents, 'clientSeed': ?clientSeed, 'expectedServerSeedHash': ?expectedServerSeedHash});
  /// One of the game's `betsCents`.
  int get betCents => json['betCents'] as int;
  String? get clientSeed => json['clientSeed'] as String?;
  String? get expectedServerSeedHash => json['expectedServerSeedHash'] as String?;
}

/// A number of one stacking item.
final class Stack extends Model {
  Stack.fromJson(super.json);
  /// How many of them are bound, and so cannot be traded.
  int get boundQuantity => json['boundQuantity'] as int;
  String? get image => json['image'] as String?;
  String get itemId => json['itemId'] as String;
  ItemKind get kind => json['kind'] as ItemKind;
  String get name => json['name'] as String;
  /// By language.
  Map<String, String>? get names => json['names'] == null ? null : mapOf(json['names'], (v) => v as String);
  int get quantity => json['quantity'] as int;
  String? get rarity => json['rarity'] as String?;
  /// Of one.
  int get valueCents => json['valueCents'] as int;
}

final class Stage extends Model {
  Stage.fromJson(super.json);
  String get boss => json['boss'] as String;
  /// The same, in 10,000 kills of the boss. Its first fall gives one of each besides.
  Map<String, int> get bossDrops => mapOf(json['bossDrops'], (v) => v as int);
  /// For each drop table, its drops in 10,000 kills.
  Map<String, int> get drops => mapOf(json['drops'], (v) => v as int);
  String get name => json['name'] as String;
  /// Lowest first. One opens when the boss before it has fallen.
  int get order => json['order'] as int;
  List<Wave> get waves => listOf(json['waves'], (v) => Wave.fromJson(v as Json));
}

final class Stages extends Model {
  Stages.fromJson(super.json);
  List<ListedDifficulty> get difficulties => listOf(json['difficulties'], (v) => ListedDifficulty.fromJson(v as Json));
  Map<String, DropTable> get dropTables => mapOf(json['dropTables'], (v) => DropTable.fromJson(v as Json));
  Map<String, Monster> get monsters => mapOf(json['monsters'], (v) => Monster.fromJson(v as Json));
  List<ListedStage> get stages => listOf(json['stages'], (v) => ListedStage.fromJson(v as Json));
}

/// Where a player stands in the market.
final class Standing extends Model {
  Standing.fromJson(super.json);
  int get activeListings => json['activeListings'] as int;
  /// What a reversed purchase could not take back. New currency pays it off first.
  Wallet get debt => Wallet.fromJson(json['debt'] as Json);
  int get openBuyOrders => json['openBuyOrders'] as int;
  int get openCashOuts => json['openCashOuts'] as int;
  /// Their chargebacks and mediations that staff have not closed.
  int get openDisputes => json['openDisputes'] as int;
  /// Their heroes that are offered for rent or rented out.
  int get openRentals => json['openRentals'] as int;
  /// Orders for their goods that are unpaid or owe a refund.
  int get openSales => json['openSales'] as int;
  /// While there is one, nobody can buy from them.
  int get salesInReview => json['salesInReview'] as int;
  int get unpaidOrders => json['unpaidOrders'] as int;
}

final class StoredSeeds extends Model {
  StoredSeeds.fromJson(super.json);
  String get clientSeed => json['clientSeed'] as String;
  String get nextServerSeedHash => json['nextServerSeedHash'] as String;
}

final class SynthesisBase extends Model {
  SynthesisBase.fromJson(super.json);
  String get itemId => json['itemId'] as String;
  int get weight => json['weight'] as int;
}

final class SynthesisQuote extends Model {
  SynthesisQuote.fromJson(super.json);
  /// How many different affixes it rolls, each drawn by weight.
  int get affixCount => json['affixCount'] as int;
  List<AffixOdds> get affixes => listOf(json['affixes'], (v) => AffixOdds.fromJson(v as Json));
  String get contentVersion => json['contentVersion'] as String;
  List<PossibleBase> get outcomes => listOf(json['outcomes'], (v) => PossibleBase.fromJson(v as Json));
  /// Of the copy that comes out.
  Quality get quality => json['quality'] as Quality;
}

/// Either `inventoryItemIds` or `autoQuality`.
final class SynthesisRequest extends Model {
  SynthesisRequest.fromJson(super.json);
  SynthesisRequest({Quality? autoQuality, String? clientSeed, String? expectedContentVersion, String? expectedServerSeedHash, List<String>? inventoryItemIds}) : super.of({'autoQuality': ?autoQuality, 'clientSeed': ?clientSeed, 'expectedContentVersion': ?expectedContentVersion, 'expectedServerSeedHash': ?expectedServerSeedHash, 'inventoryItemIds': ?inventoryItemIds});
  /// Uses the nine cheapest copies of this quality in the bag.
  Quality? get autoQuality => json['autoQuality'] as Quality?;
  String? get clientSeed => json['clientSeed'] as String?;
  /// The quote's `contentVersion`. The roll is refused if anything has been published since.
  String? get expectedContentVersion => json['expectedContentVersion'] as String?;
  String? get expectedServerSeedHash => json['expectedServerSeedHash'] as String?;
  List<String>? get inventoryItemIds => json['inventoryItemIds'] == null ? null : listOf(json['inventoryItemIds'], (v) => v as String);
}

final class SynthesisResult extends Model {
  SynthesisResult.fromJson(super.json);
  List<String> get consumed => listOf(json['consumed'], (v) => v as String);
  Fairness get fairness => Fairness.fromJson(json['fairness'] as Json);
  Copy get item => Copy.fromJson(json['item'] as Json);
}

final class Tab extends Model {
  Tab.fromJson(super.json);
  List<Copy> get items => listOf(json['items'], (v) => Copy.fromJson(v as Json));
  /// From 1.
  int get tab => json['tab'] as int;
}

final class TableProof extends Model {
  TableProof.fromJson(super.json);
  /// How many drops the hunt had earned. It is not rolled.
  int get count => json['count'] as int;
  Map<String, int> get items => mapOf(json['items'], (v) => v as int);
  List<DropOdds> get odds => listOf(json['odds'], (v) => DropOdds.fromJson(v as Json));
  String get table => json['table'] as String;
}

final class Term extends Model {
  Term.fromJson(super.json);
  String get name => json['name'] as String;
}

final class Tier extends Model {
  Tier.fromJson(super.json);
  /// In basis points.
  int get fee => json['fee'] as int;
  int get listingDiamonds => json['listingDiamonds'] as int;
  int get maxListings => json['maxListings'] as int;
  int get shownHours => json['shownHours'] as int;
}

final class Tiers extends Model {
  Tiers.fromJson(super.json);
  Tier get free => Tier.fromJson(json['free'] as Json);
  Tier get merchantPass => Tier.fromJson(json['merchantPass'] as Json);
  Tier get premium => Tier.fromJson(json['premium'] as Json);
  Tier get premiumWithMerchantPass => Tier.fromJson(json['premiumWithMerchantPass'] as Json);
}

final class Tokens extends Model {
  Tokens.fromJson(super.json);
  int get expiresInSeconds => json['expiresInSeconds'] as int;
  /// Commits the server to the seed of the player's next roll.
  String get nextServerSeedHash => json['nextServerSeedHash'] as String;
  /// And to its nonce.
  int get nonce => json['nonce'] as int;
  String get playerId => json['playerId'] as String;
  /// Works once, within 30 days.
  String get refreshToken => json['refreshToken'] as String;
  /// For `Authorization: Bearer`.
  String get token => json['token'] as String;
}

final class TotpConfirmation extends Model {
  TotpConfirmation.fromJson(super.json);
  TotpConfirmation({required String code}) : super.of({'code': code});
  String get code => json['code'] as String;
}

final class TotpEnrolment extends Model {
  TotpEnrolment.fromJson(super.json);
  TotpEnrolment({required String password}) : super.of({'password': password});
  String get password => json['password'] as String;
}

final class TotpSecret extends Model {
  TotpSecret.fromJson(super.json);
  /// To show as a QR code.
  String get otpauthUrl => json['otpauthUrl'] as String;
  /// In base32, to type in.
  String get secret => json['secret'] as String;
}

/// Buy orders and rentals.
final class TradingRules extends Model {
  TradingRules.fromJson(super.json);
  /// How long each purchase of a rune's listing slots lasts.
  int get extraListingDays => json['extraListingDays'] as int;
  /// How long a buyer has to pay for a fill in reais.
  int get fillHours => json['fillHours'] as int;
  /// Burnt from gold that one player pays another, in basis points.
  int get goldTax => json['goldTax'] as int;
  int get maxBuyOrders => json['maxBuyOrders'] as int;
  int get maxRentalHours => json['maxRentalHours'] as int;
  int get maxRentals => json['maxRentals'] as int;
  /// How long a buy order or an offer to rent stays open.
  int get openDays => json['openDays'] as int;
}

final class TumbleStep extends Model {
  TumbleStep.fromJson(super.json);
  int get accumulatedMultiplier => json['accumulated_multiplier'] as int;
  List<ActiveMultiplier> get activeMultipliers => listOf(json['active_multipliers'], (v) => ActiveMultiplier.fromJson(v as Json));
  /// The sum of the groups, before the multiplier.
  double get cascataWin => (json['cascata_win'] as num).toDouble();
  /// What fell in from above, in the order of `pos`.
  List<SlotSymbol> get droppedSymbols => listOf(json['dropped_symbols'], (v) => v as SlotSymbol);
  /// The multipliers of these free spins so far.
  List<int> get globalAccumulator => listOf(json['global_accumulator'], (v) => v as int);
  /// 5 rows of 6, top row first.
  List<List<SlotSymbol>> get grid => listOf(json['grid'], (v) => listOf(v, (v) => v as SlotSymbol));
  NewMultiplier? get newMultiplierFound => json['new_multiplier_found'] == null ? null : NewMultiplier.fromJson(json['new_multiplier_found'] as Json);
  int get step => json['step'] as int;
  /// `cascata_win` x `accumulated_multiplier`.
  double get stepWin => (json['step_win'] as num).toDouble();
  List<WinGroup> get winGroups => listOf(json['win_groups'], (v) => WinGroup.fromJson(v as Json));
}

final class Unequip extends Model {
  Unequip.fromJson(super.json);
  Unequip({required GearSlot slot}) : super.of({'slot': slot});
  GearSlot get slot => json['slot'] as GearSlot;
}

final class UnmovedCopy extends Model {
  UnmovedCopy.fromJson(super.json);
  String get id => json['id'] as String;
  Obstacle get reason => json['reason'] as Obstacle;
}

final class Unread extends Model {
  Unread.fromJson(super.json);
  int get unreadCount => json['unreadCount'] as int;
}

final class UpgradeBet extends Model {
  UpgradeBet.fromJson(super.json);
  UpgradeBet({String? clientSeed, String? expectedServerSeedHash, int? expectedThreshold, String? fromItemId, String? inventoryItemId, required String toItemId}) : super.of({'clientSeed': ?clientSeed, 'expectedServerSeedHash': ?expectedServerSeedHash, 'expectedThreshold': ?expectedThreshold, 'fromItemId': ?fromItemId, 'inventoryItemId': ?inventoryItemId, 'toItemId': toItemId});
  String? get clientSeed => json['clientSeed'] as String?;
  String? get expectedServerSeedHash => json['expectedServerSeedHash'] as String?;
  /// The quoted threshold. The bet is refused if prices have moved it.
  int? get expectedThreshold => json['expectedThreshold'] as int?;
  /// Stakes an unlocked, unmodified copy of this item from the bag.
  String? get fromItemId => json['fromItemId'] as String?;
  /// Stakes this very copy, from the bag or the stash.
  String? get inventoryItemId => json['inventoryItemId'] as String?;
  String get toItemId => json['toItemId'] as String;
}

final class UpgradeHistory extends Model {
  UpgradeHistory.fromJson(super.json);
  String? get nextCursor => json['nextCursor'] as String?;
  LifetimeStats get stats => LifetimeStats.fromJson(json['stats'] as Json);
  List<PastUpgrade> get upgrades => listOf(json['upgrades'], (v) => PastUpgrade.fromJson(v as Json));
}

/// The operator's terms. Chances are in parts of 100,000.
final class UpgradeOdds extends Model {
  UpgradeOdds.fromJson(super.json);
  /// 10,000 is an edge of 10%.
  int get houseEdge => json['houseEdge'] as int;
  /// How many times the stake a target may be worth.
  int get maxMultiplier => json['maxMultiplier'] as int;
  int get maxThreshold => json['maxThreshold'] as int;
  int get minThreshold => json['minThreshold'] as int;
}

final class UpgradeQuote extends Model {
  UpgradeQuote.fromJson(super.json);
  String get contentVersion => json['contentVersion'] as String;
  PricedItem get fromItem => PricedItem.fromJson(json['fromItem'] as Json);
  double get probability => (json['probability'] as num).toDouble();
  String get probabilityPercent => json['probabilityPercent'] as String;
  /// What such an upgrade returns on average, in parts of 100,000 of the stake.
  int get returnToPlayer => json['returnToPlayer'] as int;
  /// The upgrade succeeds when a roll of 0 to 99,999 is below this.
  int get threshold => json['threshold'] as int;
  PricedItem get toItem => PricedItem.fromJson(json['toItem'] as Json);
}

final class UpgradeResult extends Model {
  UpgradeResult.fromJson(super.json);
  DateTime get createdAt => DateTime.parse(json['createdAt'] as String);
  Fairness get fairness => Fairness.fromJson(json['fairness'] as Json);
  PricedItem get fromItem => PricedItem.fromJson(json['fromItem'] as Json);
  /// The copy that was staked, and is gone.
  String? get inventoryItemId => json['inventoryItemId'] as String?;
  /// The copy that was won. `null` when it failed, or won an item that stacks.
  Copy? get item => json['item'] == null ? null : Copy.fromJson(json['item'] as Json);
  double get probability => (json['probability'] as num).toDouble();
  int get roll => json['roll'] as int;
  String get serverSeedHash => json['serverSeedHash'] as String;
  bool get success => json['success'] as bool;
  int get threshold => json['threshold'] as int;
  /// `null` when the upgrade failed.
  PricedItem? get toItem => json['toItem'] == null ? null : PricedItem.fromJson(json['toItem'] as Json);
  String get upgradeId => json['upgradeId'] as String;
}

final class VocationRules extends Model {
  VocationRules.fromJson(super.json);
  /// At level 1.
  Map<String, int> get base => mapOf(json['base'], (v) => v as int);
  /// A recruit is given one of these.
  List<String> get names => listOf(json['names'], (v) => v as String);
  Map<String, int> get perLevel => mapOf(json['perLevel'], (v) => v as int);
}

final class Wallet extends Model {
  Wallet.fromJson(super.json);
  int get creditsCents => json['creditsCents'] as int;
  /// The studio's own, by id.
  Map<String, int> get currencies => mapOf(json['currencies'], (v) => v as int);
  int get diamonds => json['diamonds'] as int;
  int get gold => json['gold'] as int;
}

final class Watch extends Model {
  Watch.fromJson(super.json);
  /// `null` is reais.
  String? get currency => json['currency'] as String?;
  String get itemId => json['itemId'] as String;
  Quality? get minQuality => json['minQuality'] as Quality?;
  String get name => json['name'] as String;
  /// Of one unit: in `currency`, or else in centavos.
  int get price => json['price'] as int;
}

final class WatchList extends Model {
  WatchList.fromJson(super.json);
  List<Watch> get watches => listOf(json['watches'], (v) => Watch.fromJson(v as Json));
}

/// Monster ids. The back line falls last, and gets past half of the party's defence.
final class Wave extends Model {
  Wave.fromJson(super.json);
  List<String>? get back => json['back'] == null ? null : listOf(json['back'], (v) => v as String);
  List<String> get front => listOf(json['front'], (v) => v as String);
}

final class WebAdOffer extends Model {
  WebAdOffer.fromJson(super.json);
  int get diamonds => json['diamonds'] as int;
  int get leftToday => json['leftToday'] as int;
  /// For the `client` of Google's script.
  String get publisherId => json['publisherId'] as String;
}

final class WebAdReward extends Model {
  WebAdReward.fromJson(super.json);
  int get diamonds => json['diamonds'] as int;
  int get leftToday => json['leftToday'] as int;
}

/// For ads on the web, whose views no server can verify.
final class WebAdRules extends Model {
  WebAdRules.fromJson(super.json);
  /// For each player, since midnight in São Paulo.
  int get dailyCap => json['dailyCap'] as int;
  int get diamonds => json['diamonds'] as int;
}

/// A browser's `PushSubscription` as JSON.
final class WebPush extends Model {
  WebPush.fromJson(super.json);
  WebPush({required String endpoint, required PushKeys keys}) : super.of({'endpoint': endpoint, 'keys': keys});
  String get endpoint => json['endpoint'] as String;
  PushKeys get keys => PushKeys.fromJson(json['keys'] as Json);
}

final class WhichTab extends Model {
  WhichTab.fromJson(super.json);
  WhichTab({int? tab}) : super.of({'tab': ?tab});
  /// The whole stash when left out.
  int? get tab => json['tab'] as int?;
}

final class WinGroup extends Model {
  WinGroup.fromJson(super.json);
  /// In bets.
  double get basePayout => (json['base_payout'] as num).toDouble();
  int get count => json['count'] as int;
  double get payoutTotal => (json['payout_total'] as num).toDouble();
  SlotSymbol get symbol => json['symbol'] as SlotSymbol;
}
