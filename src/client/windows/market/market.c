// A town's market: wares on the left; on the right the chosen one's prices, orders and a slip to
// write one's own on. It opens at the clerk, and shuts when the shard says that is out of reach.
#include <inttypes.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/belongings.h"
#include "client/item_card.h"
#include "client/windows/market/parts.h"

enum {
    TAB_TRADED,
    TAB_ALL,
    TAB_SELL,
    TAB_OWN
};
enum {
    NAME,
    ASK,
    BID,
    ROW_HEIGHT = 26,
    MAX_MATERIALS = 22,
};

static const TableColumn COLUMNS[] = {
    [NAME] = {"Ware"}, [ASK] = {"Ask", 50, true}, [BID] = {"Bid", 50, true}};

typedef struct MarketWindow {
    int tab;
    TextField filter;
    Slip slip;
} MarketWindow;

// An item that has no id stands for all with its key.
typedef struct Wares {
    const Game *game;
    const MarketView *view;
    ItemList list;
} Wares;

static uint64_t ware_id(const void *context, size_t row)
{
    const ProtoItem *ware = &((const Wares *)context)->list.items[row];
    return ware->id ? ware->id : hash_text(ware->key);
}

static void ware_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const Wares *wares = context;
    const ProtoItem *ware = &wares->list.items[row];
    if (column == NAME) {
        Name name = item_card_name(wares->game, ware->key, &ware->make, ware->amount);
        if (ware->amount > 1)
            TEXT_FORMAT(cell->text, "%s (%d)", name.text, ware->amount);
        else
            TEXT_COPY(cell->text, name.text);
        cell->colour = item_card_colour(wares->game, ware->key, &ware->make);
        return;
    }
    ARRAY_FOR_EACH (const ProtoSummary, summary, &wares->view->summaries) {
        int32_t price = column == ASK ? summary->ask : summary->bid;
        if (price && text_equal(summary->key, ware->key)) {
            cell->number = price;
            TEXT_FORMAT(cell->text, "%d", price);
        }
    }
}

static void add_key(Wares *wares, const char *key)
{
    ARRAY_PUSH(&wares->list, (ProtoItem){.amount = 1});
    TEXT_COPY(ARRAY_LAST(&wares->list)->key, key);
}

static void list_wares(Wares *wares, int tab)
{
    const Catalog *catalog = game_catalog(wares->game);
    if (tab == TAB_TRADED) {
        ARRAY_FOR_EACH (const ProtoSummary, summary, &wares->view->summaries)
            add_key(wares, summary->key);
    } else if (tab == TAB_ALL) {
        for (const ItemDef *def = catalog->items; def < catalog->items + catalog->item_count; def++)
            if (!def->fixed && def->slot != SLOT_BANK && !text_equal(def->key, "gold"))
                add_key(wares, def->key);
    } else {
        ARRAY_FOR_EACH (const ProtoItem, item, &player_belongings(wares->game->player)->held)
            if (slip_may_sell(wares->game, item))
                ARRAY_PUSH(&wares->list, *item);
    }
}

static void draw_wares(Game *game, Rect area, MarketWindow *window, const MarketView *view)
{
    static const char *const names[] = {"traded", "all", "carried"};
    Ui *ui = game->ui;
    Slip *slip = &window->slip;
    text_field(ui, rect_cut_row(&area, THEME_CONTROL_HEIGHT, 4), &window->filter,
               &(FieldDesc){"Filter", SYMBOL_SEARCH});
    Wares wares = {game, view};
    list_wares(&wares, window->tab);
    uint64_t selected = window->tab == TAB_SELL ? slip->item : hash_text(slip->ware.key);
    TableDesc desc = {names[window->tab],
                      COLUMNS,
                      COUNT_OF(COLUMNS),
                      wares.list.count,
                      &wares,
                      ware_cell,
                      ware_id,
                      .revision = window->tab == TAB_ALL ? (uint64_t)view->told_at + 1 : 0,
                      .filter = window->filter.text,
                      .sorted_by = NAME + 1,
                      .selected = &selected,
                      .row_height = ROW_HEIGHT,
                      .icon_width = ROW_HEIGHT,
                      .empty = window->tab == TAB_SELL ? "You carry nothing to sell."
                               : view->known           ? "Nothing is traded here yet."
                                                       : "The clerk opens the book."};
    Table *table = table_begin(ui, area, &desc);
    for (TableRow row; table_next(ui, table, &row) && wares.list.items;) {
        const ProtoItem *ware = &wares.list.items[row.index];
        thing_draw_item(game, rect_inset(row.icon, 1, 1), ware);
        if (ui_rests_on(ui, row.icon))
            item_card_show_item(game, ware);
        if ((row.pressed || row.activated) && ware->id)
            slip_begin_selling(slip, ware);
        else if (row.pressed || row.activated)
            slip_begin_buying(slip, ware->key, "");
    }
    table_end(ui, table);
    ARRAY_FREE(&wares.list);
}

static void choose_material(Game *game, Rect rect, Slip *slip, Family family)
{
    const Catalog *catalog = game_catalog(game);
    Name labels[MAX_MATERIALS];
    const char *names[1 + MAX_MATERIALS] = {"Any material"}, *keys[1 + MAX_MATERIALS] = {""};
    int count = 1, chosen = 0;
    for (size_t i = 0; i < catalog->material_count && count <= MAX_MATERIALS; i++) {
        const TintDef *tint = &catalog->materials[i].tint;
        if (catalog->materials[i].family != family)
            continue;
        TEXT_COPY(labels[count - 1].text, tint->name);
        labels[count - 1] = naming_capitalised(labels[count - 1]);
        names[count] = labels[count - 1].text;
        keys[count] = tint->key;
        chosen = text_equal(tint->key, slip->ware.material) ? count : chosen;
        count++;
    }
    if (widget_choice(game->ui, rect, "material", names, count, &chosen)) {
        TEXT_COPY(slip->ware.material, keys[chosen]);
        slip->offer = 0;
        slip->priced = false;
    }
}

static void draw_ware(Game *game, Rect area, Slip *slip, const MarketView *view)
{
    Ui *ui = game->ui;
    if (!slip->ware.key[0]) {
        label_paragraph(ui, rect_inset(area, 60, area.height / 3),
                        label_aligned(STYLE_NOTE, ALIGN_CENTRE),
                        "Choose a ware to see its prices, or drag something here to sell it.");
        return;
    }
    const ItemDef *def = catalog_item(game_catalog(game), slip->ware.key);
    Rect head = rect_cut_row(&area, THEME_CONTROL_HEIGHT, 4);
    if (def && def->family)
        choose_material(game, rect_cut_right(&head, 150), slip, def->family);
    widget_title(ui, head, item_card_name(game, slip->ware.key, NULL, 1).text);

    slip_draw(game, rect_cut_bottom(&area, SLIP_HEIGHT), slip, view);
    rect_cut_bottom(&area, THEME_GAP);
    size_t periods = market_view_shows(view, &slip->ware) ? view->prices.count : 0;
    chart_draw(game, rect_cut_row(&area, roundf(area.height * 0.34f), THEME_GAP),
               view->prices.items, periods);
    orders_draw_book(game, area, slip, view);
}

static void draw_market(Game *game, Rect body)
{
    static const char *const tabs[] = {"Traded", "All wares", "Sell", "Your orders"};
    Ui *ui = game->ui;
    MarketWindow *window = WINDOW_STATE(game, MarketWindow);
    const MarketView *view = player_follow_market(game->player, &window->slip.ware);
    if (view->refusal == PROTO_ERROR_TOO_FAR || view->refusal == PROTO_ERROR_DEAD)
        desk_show(&ui->desk, "market", false);

    Cargo cargo;
    if (ui_dropped_on(ui, body, CARGO_ITEM, &cargo)) {
        const ProtoItem *item = belongings_find(game, cargo.id);
        window->tab = TAB_SELL;
        if (item && slip_may_sell(game, item))
            slip_begin_selling(&window->slip, item);
        else
            journal_say(&game->journal, COLOUR_WARNING, "The market cannot take that as it is.");
    }

    Rect top = rect_cut_row(&body, THEME_CONTROL_HEIGHT, THEME_GAP);
    char gold[32];
    TEXT_FORMAT(gold, "%" PRId64, item_list_total(&player_belongings(game->player)->held, "gold"));
    widget_fact(ui, rect_cut_right(&top, 110), "Gold", gold, COLOUR_BRASS);
    widget_tabs(ui, rect_cut_left(&top, fminf(top.width - THEME_PADDING, 420)), tabs,
                COUNT_OF(tabs), (uint32_t)orders_any_kept(view) << TAB_OWN, &window->tab);
    if (view->refusal)
        label_draw_in(ui, rect_cut_top(&body, THEME_ROW_HEIGHT),
                      label_coloured(STYLE_NOTE, COLOUR_WARNING),
                      "The clerk is not answering, so this may be out of date.");
    if (window->tab == TAB_OWN) {
        orders_draw_own(game, body, view);
        return;
    }
    draw_wares(game, rect_cut_left(&body, roundf(body.width * 0.38f)), window, view);
    rect_cut_left(&body, THEME_PADDING + 2);
    draw_ware(game, body, &window->slip, view);
}

static void name_after_town(Game *game, Name *title)
{
    if (!desk_is_open(&game->ui->desk, "market")) {
        player_follow_market(game->player, NULL);
        return;
    }
    const Township *town =
        township_at(&player_shard(game->player)->world->townships, player_place(game->player));
    if (town)
        TEXT_FORMAT(title->text, "%s market", town->name);
}

const WindowDef MARKET_WINDOW = {
    {"market", "Market", SYMBOL_SCALES, .size = {760, 540}, .least = {660, 420},
     .anchor = {0.1f, 0.1f}},
    draw_market,
    .prepare = name_after_town,
};
