// The tables of orders: the two sides of one ware's book, and all of the player's own.
#include <inttypes.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/item_card.h"
#include "client/windows/market/parts.h"

enum {
    WHAT,
    AMOUNT,
    PRICE,
    WHO, // or which side, among one's own
    LEFT,
    ROW_HEIGHT = 26,
};

typedef struct Rows {
    Game *game;
    bool own;
    ARRAY(const ProtoOrder *) list;
} Rows;

static bool is_on(const ProtoOrder *order, const char *side)
{
    return text_equal(order->side, side);
}

static Name name_goods(const Game *game, const ProtoOrder *order)
{
    bool wanted = is_on(order, PROTO_SIDE_BUY);
    Name goods = item_card_name(game, order->key, &order->make,
                                make_is_plain(&order->make) ? order->amount : 1);
    const char *note = wanted && order->make.quality[0] ? "or better"
                       : order->make.wear               ? "worn"
                                                        : order->label;
    Name name;
    TEXT_FORMAT(name.text, note[0] ? "%s, %s" : "%s%s", goods.text, note);
    return name;
}

static uint64_t row_id(const void *context, size_t row)
{
    return ((const Rows *)context)->list.items[row]->id;
}

static void row_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const Rows *rows = context;
    const ProtoOrder *order = rows->list.items[row];
    bool kept = is_on(order, PROTO_SIDE_KEPT);
    if (column == WHAT) {
        TEXT_COPY(cell->text, name_goods(rows->game, order).text);
        cell->colour = item_card_colour(rows->game, order->key, &order->make);
    } else if (column == AMOUNT || (column == PRICE && !kept)) {
        cell->number = column == AMOUNT ? order->amount : order->price;
        TEXT_FORMAT(cell->text, "%.0f", cell->number);
        cell->colour = column == PRICE ? COLOUR_BRASS : COLOUR_TEXT;
    } else if (column == WHO && rows->own) {
        TEXT_COPY(cell->text, kept                           ? "Waits for you"
                              : is_on(order, PROTO_SIDE_BUY) ? "Buying"
                                                             : "Selling");
        cell->colour = kept ? COLOUR_GAIN : COLOUR_MUTED;
    } else if (column == WHO) {
        TEXT_COPY(cell->text, order->mine ? "You" : order->name);
        cell->colour = order->mine ? COLOUR_FRIEND : COLOUR_MUTED;
    } else if (column == LEFT) {
        int64_t left = order->until - session_shard_time(player_session(rows->game->player));
        *cell = (TableCell){.number = (double)left, .colour = COLOUR_MUTED};
        TEXT_COPY(cell->text, orders_name_span(left).text);
    }
}

Name orders_name_span(int64_t ms)
{
    int64_t minutes = (MAX(ms, 0) + 30000) / 60000, hours = (minutes + 30) / 60;
    Name name;
    if (hours >= 48)
        TEXT_FORMAT(name.text, "%" PRId64 " d", (hours + 12) / 24);
    else if (minutes >= 120)
        TEXT_FORMAT(name.text, "%" PRId64 " h", hours);
    else
        TEXT_FORMAT(name.text, "%" PRId64 " min", minutes);
    return name;
}

static void draw_goods(Game *game, const TableRow *row, const ProtoOrder *order)
{
    ProtoItem goods = {.amount = order->amount, .make = order->make};
    TEXT_COPY(goods.key, order->key);
    TEXT_COPY(goods.label, order->label);
    thing_draw_item(game, rect_inset(row->icon, 1, 1), &goods);
    if (ui_rests_on(game->ui, row->cells[WHAT]))
        item_card_show_item(game, &goods);
}

static void draw_side(Game *game, Rect area, Slip *slip, const MarketView *view, bool selling)
{
    const TableColumn columns[] = {[WHAT] = {selling ? "For sale" : "Wanted"},
                                   [AMOUNT] = {"Qty", 52, true},
                                   [PRICE] = {"Each", 56, true},
                                   [WHO] = {selling ? "Seller" : "Buyer", 84}};
    bool current = market_view_shows(view, &slip->ware);
    Rows rows = {game};
    ARRAY_FOR_EACH (const ProtoOrder, order, &view->orders)
        if (current && is_on(order, selling ? PROTO_SIDE_SELL : PROTO_SIDE_BUY) &&
            text_equal(order->key, slip->ware.key))
            ARRAY_PUSH(&rows.list, order);
    uint64_t selected = slip->offer;
    TableDesc desc = {columns[WHAT].title,
                      columns,
                      COUNT_OF(columns),
                      rows.list.count,
                      &rows,
                      row_cell,
                      row_id,
                      .sorted_by = selling ? PRICE + 1 : -(PRICE + 1),
                      .selected = &selected,
                      .icon_width = THEME_ROW_HEIGHT,
                      .empty = !current  ? ""
                               : selling ? "Nobody is selling."
                                         : "Nobody is buying."};
    Table *table = table_begin(game->ui, area, &desc);
    for (TableRow row; table_next(game->ui, table, &row) && rows.list.items;) {
        draw_goods(game, &row, rows.list.items[row.index]);
        if (row.pressed || row.activated)
            slip_answer(game, slip, rows.list.items[row.index]);
    }
    table_end(game->ui, table);
    ARRAY_FREE(&rows.list);
}

void orders_draw_book(Game *game, Rect area, Slip *slip, const MarketView *view)
{
    draw_side(game, rect_cut_row(&area, roundf(area.height * 0.54f), 4), slip, view, true);
    draw_side(game, area, slip, view, false);
}

bool orders_any_kept(const MarketView *view)
{
    ARRAY_FOR_EACH (const ProtoOrder, order, &view->orders)
        if (is_on(order, PROTO_SIDE_KEPT))
            return true;
    return false;
}

static void take_back(Game *game, const ProtoOrder *order)
{
    ProtoCommand cancel = {PROTO_COMMAND_MARKET_CANCEL, .market_cancel = {order->id}};
    ProtoCommand collect = {PROTO_COMMAND_MARKET_COLLECT, .market_collect = {order->id}};
    player_send(game->player, is_on(order, PROTO_SIDE_KEPT) ? &collect : &cancel);
}

void orders_draw_own(Game *game, Rect area, const MarketView *view)
{
    static const TableColumn columns[] = {[WHAT] = {"Ware"},
                                          [AMOUNT] = {"Qty", 60, true},
                                          [PRICE] = {"Each", 60, true},
                                          [WHO] = {"Order", 110},
                                          [LEFT] = {"Ends", 64, true}};
    Ui *ui = game->ui;
    Rows rows = {game, .own = true};
    uint64_t *selected = WINDOW_STATE(game, uint64_t);
    const ProtoOrder *chosen = NULL;
    int64_t escrow = 0;
    ARRAY_FOR_EACH (const ProtoOrder, order, &view->orders) {
        chosen = order->id == *selected ? order : chosen;
        if (order->mine)
            ARRAY_PUSH(&rows.list, order);
        if (order->mine && is_on(order, PROTO_SIDE_BUY))
            escrow += (int64_t)order->amount * order->price;
    }
    Rect foot = rect_cut_bottom(&area, THEME_CONTROL_HEIGHT);
    rect_cut_bottom(&area, THEME_GAP);
    TableDesc desc = {"own",
                      columns,
                      COUNT_OF(columns),
                      rows.list.count,
                      &rows,
                      row_cell,
                      row_id,
                      .sorted_by = -(WHO + 1),
                      .selected = selected,
                      .row_height = ROW_HEIGHT,
                      .icon_width = ROW_HEIGHT,
                      .empty = "You have no orders in this town."};
    Table *table = table_begin(ui, area, &desc);
    for (TableRow row; table_next(ui, table, &row) && rows.list.items;)
        draw_goods(game, &row, rows.list.items[row.index]);
    table_end(ui, table);

    bool kept = orders_any_kept(view);
    if (widget_button(ui, rect_cut_right(&foot, 130),
                      &(ButtonDesc){"Collect all", .lit = kept, .disabled = !kept}))
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_MARKET_COLLECT});
    rect_cut_right(&foot, THEME_GAP);
    const char *verb = chosen && is_on(chosen, PROTO_SIDE_KEPT) ? "Collect" : "Cancel order";
    if (widget_button(ui, rect_cut_right(&foot, 130), &(ButtonDesc){verb, .disabled = !chosen}) &&
        chosen)
        take_back(game, chosen);
    char text[32];
    TEXT_FORMAT(text, "%zu / %d", rows.list.count, game_catalog(game)->ruleset.market_orders_each);
    widget_fact(ui, rect_cut_left(&foot, 130), "Orders", text, COLOUR_TEXT);
    rect_cut_left(&foot, 3 * THEME_PADDING);
    TEXT_FORMAT(text, "%" PRId64, escrow);
    widget_fact(ui, rect_cut_left(&foot, 180), "Gold in escrow", text, COLOUR_BRASS);
    ARRAY_FREE(&rows.list);
}
