use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    auth::Caller,
    extract::Params,
    mailbox::Mail,
    views::{CopyView, StackView},
};
use forja_core::{content::Content, inventory::Place, need::Stop, text};
use forja_store::paging::Paging;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

const MAIL_SHOWN: usize = 50;

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Order {
    /// As the copies arrived.
    #[default]
    Original,
    Name,
    /// The best first.
    Quality,
}

impl Order {
    fn apply(self, copies: &mut [CopyView]) {
        match self {
            Self::Original => {}
            Self::Name => copies.sort_by_cached_key(|copy| text::fold(&copy.name)),
            Self::Quality => copies.sort_by_cached_key(|copy| {
                (std::cmp::Reverse(copy.quality_index), text::fold(&copy.name))
            }),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Sorting {
    /// The order within the bag and each stash tab.
    #[param(inline)]
    sort: Option<Order>,
}

#[derive(Serialize, ToSchema)]
struct Tab {
    /// From 1.
    tab: u8,
    items: Vec<CopyView>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Inventory {
    bag: Vec<CopyView>,
    stash: Vec<Tab>,
    pouch: Vec<StackView>,
    /// The first 50 deliveries.
    mailbox: Vec<Mail>,
    /// For `/api/inventory/mailbox`, when there are more.
    mailbox_cursor: Option<String>,
    mailbox_count: u64,
}

/// Read my bag, stash, pouch and mailbox
#[utoipa::path(get, path = "/api/inventory", tag = "Inventory",
    params(Sorting), responses((status = OK, body = Inventory)))]
pub async fn read_inventory(
    State(app): State<App>,
    caller: Caller,
    Params(sorting): Params<Sorting>,
) -> Reply<Inventory> {
    let holdings = caller.holdings(&app).await?;
    let mail = forja_api::mailbox::page(&app, &holdings.player, &Paging::first(MAIL_SHOWN)).await?;
    let stacks = || holdings.pouch.iter().flat_map(|pouch| &pouch.stacks);

    let view = |content: &Content| {
        content.catalog.require(
            holdings.copies().map(|copy| &copy.item_id).chain(stacks().map(|(id, _)| id)),
        )?;
        let copies_in = |place: Place| {
            let copies = holdings.copies_in(place).iter();
            let mut views =
                copies.map(|copy| CopyView::of(copy, content)).collect::<Result<Vec<_>, _>>()?;
            sorting.sort.unwrap_or_default().apply(&mut views);
            Ok::<_, Stop>(views)
        };
        let tab = |tab| copies_in(Place::Tab(tab)).map(|items| Tab { tab, items });
        Ok(Inventory {
            bag: copies_in(Place::Bag)?,
            stash: (1..=holdings.player.stash_tabs).map(tab).collect::<Result<_, _>>()?,
            pouch: StackView::all(&holdings, content)?,
            mailbox: mail.mailbox.clone(),
            mailbox_cursor: mail.next_cursor.clone(),
            mailbox_count: holdings.player.mailbox_count,
        })
    };
    Ok(Json(app.read_from(holdings.content_revision(), view).await?))
}
