// The two offers of a trade. It is open exactly while the trade is, and closing it declines.
#include "base/maths.h"
#include "base/text.h"
#include "client/belongings.h"
#include "client/item_card.h"
#include "client/windows/amount.h"
#include "client/windows/windows.h"

enum {
    NAME,
    AMOUNT,
    ROW_HEIGHT = 26,
    MINE = 0,
    THEIRS = 1,
};

// After the other's offer changes, so that a click meant for the old one cannot accept the new.
#define LOOK_SECONDS 1.5
#define TYPING_SECONDS 0.4

static const TableColumn COLUMNS[] = {[NAME] = {"Name"}, [AMOUNT] = {"Qty", 48, true}};

// A number of the player's offer, which is sent once it has come to rest.
typedef struct Pledge {
    Amount amount;
    int32_t known; // the shard's
    int32_t sent;
    double touched_at;
} Pledge;

typedef struct Trade {
    bool shown;
    int64_t changed_at; // the bargain's
    double looked_from;
    uint64_t selected; // of its own lines
    Pledge gold, pieces;
} Trade;

typedef struct Rows {
    const Game *game;
    ItemList items;
} Rows;

void trade_offer(Game *game, Id partner, Id item)
{
    const ProtoItem *held = belongings_find(game, item);
    // Nobody means a whole purse; the amount is typed in the window.
    bool is_gold = held && text_equal(held->key, "gold");
    player_trade(game->player, partner, is_gold ? 0 : item, 0);
}

Id trade_partner(const Game *game)
{
    const Bargain *bargain = &player_trading(game->player)->bargain;
    return bargain->version ? bargain->traders[THEIRS].who : 0;
}

static void follow_bargain(Game *game, Name *title)
{
    Desk *desk = &game->ui->desk;
    Trade *trade = WINDOW_STATE(game, Trade);
    const Bargain *bargain = &player_trading(game->player)->bargain;
    bool open = bargain->version != 0;
    if (open && !trade->shown) {
        *trade = (Trade){0};
        desk_show(desk, "pack", true);
    }
    if (open && trade->shown && !desk_is_open(desk, "trade")) {
        player_decline(game->player);
        open = false;
    }
    if (!open || !trade->shown)
        desk_show(desk, "trade", open);
    trade->shown = open;
    if (trade->changed_at != bargain->changed_at)
        trade->looked_from = game->now;
    trade->changed_at = bargain->changed_at;
    TEXT_FORMAT(title->text, "Trade with %s", bargain->traders[THEIRS].name);
}

static uint64_t row_id(const void *context, size_t row)
{
    return ((const Rows *)context)->items.items[row].id;
}

static uint64_t row_parent(const void *context, size_t row)
{
    return ((const Rows *)context)->items.items[row].in.container;
}

static void row_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const Rows *rows = context;
    const ProtoItem *item = &rows->items.items[row];
    if (column == NAME) {
        TEXT_FORMAT(cell->text, item->label[0] ? "%s: %s" : "%s%s",
                    item_card_name(rows->game, item->key, &item->make, item->amount).text,
                    item->label);
        cell->colour = item_card_colour(rows->game, item->key, &item->make);
    } else {
        cell->number = item->amount;
        TEXT_FORMAT(cell->text, "%d", item->amount);
    }
}

static void retract(Game *game, Id item)
{
    player_send(game->player, &(ProtoCommand){PROTO_COMMAND_RETRACT, .retract = {item}});
}

static void draw_lines(Game *game, Rect area, const Bargain *bargain, int side)
{
    Ui *ui = game->ui;
    Id who = bargain->traders[side].who;
    Rows rows = {game};
    ARRAY_FOR_EACH (const ProtoItem, item, &bargain->items)
        if (belongings_lies_in(&bargain->items, item, who))
            ARRAY_PUSH(&rows.items, *item);
    TableDesc desc = {side == MINE ? "mine" : "theirs",
                      COLUMNS,
                      AMOUNT + 1,
                      rows.items.count,
                      &rows,
                      row_cell,
                      row_id,
                      row_parent,
                      .selected = side == MINE ? &WINDOW_STATE(game, Trade)->selected : NULL,
                      .row_height = ROW_HEIGHT,
                      .icon_width = ROW_HEIGHT,
                      .headless = true,
                      .empty = side == MINE ? "Drag things here." : "Nothing yet."};
    widget_well(ui, area, bargain->traders[side].accepted);
    Table *table = table_begin(ui, rect_inset(area, 1, 1), &desc);
    for (TableRow row; table_next(ui, table, &row) && rows.items.items;) {
        const ProtoItem *item = &rows.items.items[row.index];
        thing_draw_item(game, rect_inset(row.icon, 1, 1), item);
        item_card_draw_condition(game, row.icon, item);
        if (ui_rests_on(ui, row.rect))
            item_card_show_item(game, item);
        if (side == MINE && row.activated && item->in.container == who)
            retract(game, item->id);
    }
    table_end(ui, table);
    ARRAY_FREE(&rows.items);
}

// True when the pledge is to be sent.
static bool draw_pledge(Game *game, Rect row, Pledge *pledge, int32_t known, int32_t least,
                        int32_t most)
{
    if (known != pledge->known && known != pledge->sent)
        amount_set(&pledge->amount, pledge->sent = known);
    pledge->known = known;
    int32_t before = pledge->amount.value;
    amount_draw(game->ui, row, &pledge->amount, least, most);
    if (pledge->amount.value != before)
        pledge->touched_at = game->now;
    if (pledge->amount.value == pledge->sent || game->now - pledge->touched_at < TYPING_SECONDS)
        return false;
    pledge->sent = pledge->amount.value;
    return true;
}

// Returns whether the shard has the offer just as it is shown.
static bool draw_own_numbers(Game *game, Rect gold, Rect pieces, const Bargain *bargain)
{
    Ui *ui = game->ui;
    Trade *trade = WINDOW_STATE(game, Trade);
    const ProtoTrader *self = &bargain->traders[MINE];
    int64_t purse = item_list_total(&player_belongings(game->player)->held, "gold");
    label_draw_in(ui, rect_cut_left(&gold, 48), STYLE_NOTE, "Gold");
    if (draw_pledge(game, gold, &trade->gold, self->gold, 0, (int32_t)MIN(purse, INT32_MAX)))
        player_send(game->player,
                    &(ProtoCommand){PROTO_COMMAND_STAKE, .stake = {trade->gold.sent}});
    bool settled = trade->gold.amount.value == self->gold;

    const ProtoItem *line = item_list_find(&bargain->items, trade->selected);
    const ProtoItem *held = belongings_find(game, trade->selected);
    if (!line || !held || line->in.container != self->who)
        return settled;
    if (widget_button(ui, rect_cut_left(&pieces, 42),
                      &(ButtonDesc){.symbol = SYMBOL_CLOSE, .tip = "Take it back"}))
        retract(game, line->id);
    rect_cut_left(&pieces, THEME_GAP);
    if (held->amount == 1)
        return settled;
    ui_push_name(ui, "pieces");
    if (draw_pledge(game, pieces, &trade->pieces, line->amount, 1, held->amount))
        player_send(game->player,
                    &(ProtoCommand){PROTO_COMMAND_OFFER, .offer = {line->id, trade->pieces.sent}});
    ui_pop(ui);
    return settled && trade->pieces.amount.value == line->amount;
}

static void draw_heading(Ui *ui, Rect row, const char *text, bool accepted)
{
    if (accepted) {
        Rect mark = rect_cut_right(&row, 88);
        symbol_draw(ui, rect_centre(rect_cut_right(&mark, 20)), 16, SYMBOL_CHECK, COLOUR_GAIN);
        label_draw_in(ui, mark, label_aligned(label_coloured(STYLE_NOTE, COLOUR_GAIN), ALIGN_RIGHT),
                      "Accepted");
    }
    widget_heading(ui, row, text);
}

static void draw_trade(Game *game, Rect body)
{
    Ui *ui = game->ui;
    const Bargain *bargain = &player_trading(game->player)->bargain;
    Rect buttons = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT + 2);
    rect_cut_bottom(&body, THEME_GAP);
    Rect sides[2] = {rect_cut_left(&body, roundf(body.width / 2) - THEME_GAP)}, gold[2], pieces[2];
    rect_cut_left(&body, 2 * THEME_GAP);
    sides[THEIRS] = body;
    for (int side = MINE; side <= THEIRS; side++) {
        draw_heading(ui, rect_cut_row(&sides[side], THEME_ROW_HEIGHT, 2),
                     side == MINE ? "You give" : "You get", bargain->traders[side].accepted);
        gold[side] = rect_cut_row(&sides[side], THEME_CONTROL_HEIGHT, 4);
        pieces[side] = rect_cut_bottom(&sides[side], THEME_CONTROL_HEIGHT);
        rect_cut_bottom(&sides[side], 4);
        draw_lines(game, sides[side], bargain, side);
    }
    char figures[16];
    TEXT_FORMAT(figures, "%d", bargain->traders[THEIRS].gold);
    widget_fact(ui, gold[THEIRS], "Gold", figures, COLOUR_BRASS);
    bool settled = draw_own_numbers(game, gold[MINE], pieces[MINE], bargain);
    bool fresh = game->now - WINDOW_STATE(game, Trade)->looked_from < LOOK_SECONDS;
    if (fresh)
        label_draw_in(ui, pieces[THEIRS], label_coloured(STYLE_NOTE, COLOUR_WARNING),
                      "Look it over.");

    bool accepted = bargain->traders[MINE].accepted;
    bool can = settled && !fresh && !accepted && !bargain->stale;
    Rect yes = rect_cut_right(&buttons, sides[THEIRS].width);
    rect_cut_right(&buttons, 2 * THEME_GAP);
    if (widget_button(ui, buttons, &(ButtonDesc){"Decline"}))
        player_decline(game->player);
    if (widget_button(ui, yes,
                      &(ButtonDesc){accepted ? "Waiting" : "Accept", .lit = can, .disabled = !can}))
        player_send(game->player,
                    &(ProtoCommand){PROTO_COMMAND_ACCEPT, .accept = {bargain->version}});
    Cargo cargo;
    if (ui_dropped_on(ui, ui->pane->shown, CARGO_ITEM, &cargo) && belongings_holds(game, cargo.id))
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_OFFER, .offer = {cargo.id}});
}

const WindowDef TRADE_WINDOW = {
    {"trade", "Trade", SYMBOL_SWAP, .size = {500, 320}, .least = {420, 240},
     .anchor = {0.1f, 0.1f}},
    draw_trade,
    .prepare = follow_bargain,
};
