//! The ids of the market's rows.

forja_core::id!(
    /// Identifies a listing. It is the id of the entry that made it, unless that made several.
    ListingId, 16, "a listing id"
);

forja_core::id!(
    /// Identifies an order. It is the id of the entry that opened it.
    OrderId, 16, "an order id"
);

forja_core::id!(
    /// Identifies a buy order. It is the id of the entry that placed it.
    BuyOrderId, 16, "a buy order's id"
);

forja_core::id!(
    /// Identifies a rental. It is the id of the entry that offered it.
    RentalId, 16, "a rental id"
);

forja_core::id!(
    /// Identifies an offer on a listing. It is the id of the entry that made it.
    OfferId, 16, "an offer's id"
);
