// The character's gold, and the journal of how it came and went.
#include <inttypes.h>

#include "base/text.h"
#include "client/windows/windows.h"

enum {
    WHEN,
    WHAT,
    PARTY,
    GOLD,
    BALANCE
};

static const TableColumn COLUMNS[] = {[WHEN] = {"Ago", 52, true},
                                      [WHAT] = {"What"},
                                      [PARTY] = {"With", 186},
                                      [GOLD] = {"Gold", 66, true},
                                      [BALANCE] = {"Balance", 72, true}};

static void follow_wallet(Game *game, Name *title)
{
    (void)title;
    player_follow_wallet(game->player, desk_is_open(&game->ui->desk, "wallet"));
}

static void tell_age(int64_t ms, TableCell *cell)
{
    int64_t minutes = ms / 60000, hours = minutes / 60;
    if (minutes < 1)
        TEXT_COPY(cell->text, "now");
    else if (hours < 1)
        TEXT_FORMAT(cell->text, "%" PRId64 " min", minutes);
    else
        TEXT_FORMAT(cell->text, "%" PRId64 " %s", hours < 48 ? hours : hours / 24,
                    hours < 48 ? "h" : "d");
}

static void tell_what(const Catalog *catalog, const ProtoPayment *line, TableCell *cell)
{
    if (text_equal(line->kind, "other"))
        TEXT_COPY(cell->text, line->gold > 0 ? "Found or received" : "Dropped, sent or lost");
    else if (line->key[0] && line->amount)
        TEXT_FORMAT(cell->text, "%s: %s", naming_key(line->kind).text,
                    naming_stack(catalog, line->key, line->amount).text);
    else
        TEXT_COPY(cell->text, naming_key(line->kind).text);
}

// The newest is first.
static void row_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const Game *game = context;
    const Trading *trading = player_trading(game->player);
    const ProtoPayment *line = &trading->payments.items[trading->payments.count - 1 - row];
    if (column == WHEN) {
        *cell = (TableCell){.number = (double)row, .colour = COLOUR_MUTED};
        tell_age(player_payment_age_ms(game->player, line), cell);
    } else if (column == WHAT) {
        tell_what(game_catalog(game), line, cell);
    } else if (column == PARTY) {
        Name party;
        TEXT_COPY(party.text, line->party);
        TEXT_COPY(cell->text, naming_capitalised(party).text);
        cell->colour = COLOUR_MUTED;
    } else if (column == GOLD) {
        *cell = (TableCell){.number = (double)line->gold,
                            .colour = line->gold < 0 ? COLOUR_FOE : COLOUR_GAIN};
        TEXT_FORMAT(cell->text, "%+" PRId64, line->gold);
    } else {
        cell->number = (double)line->balance;
        TEXT_FORMAT(cell->text, "%" PRId64, line->balance);
    }
}

static void draw_totals(Game *game, Rect row)
{
    static const char *const NAMES[] = {"Carried", "Banked", "In", "Out"};
    int64_t totals[4] = {0};
    const ItemList *held = &player_belongings(game->player)->held;
    ARRAY_FOR_EACH (const ProtoItem, item, held)
        if (text_equal(item->key, "gold"))
            totals[item_list_is_banked(held, item)] += item->amount;
    const Trading *trading = player_trading(game->player);
    ARRAY_FOR_EACH (const ProtoPayment, line, &trading->payments)
        totals[2 + (line->gold < 0)] += line->gold < 0 ? -line->gold : line->gold;
    const Colour colours[] = {COLOUR_BRASS, COLOUR_BRASS, COLOUR_GAIN, COLOUR_FOE};
    float width = roundf((row.width - 6 * THEME_PADDING) / 4);
    for (size_t i = 0; i < 4; i++) {
        char figures[24];
        TEXT_FORMAT(figures, "%" PRId64, totals[i]);
        widget_fact(game->ui, rect_cut_left(&row, width), NAMES[i], figures, colours[i]);
        rect_cut_left(&row, 2 * THEME_PADDING);
    }
}

static void draw_wallet(Game *game, Rect body)
{
    Ui *ui = game->ui;
    draw_totals(game, rect_cut_row(&body, THEME_ROW_HEIGHT, THEME_GAP));
    TextField *filter = WINDOW_STATE(game, TextField);
    text_field(ui, rect_cut_row(&body, THEME_CONTROL_HEIGHT, 4), filter,
               &(FieldDesc){"Filter", SYMBOL_SEARCH});
    TableDesc desc = {"payments",
                      COLUMNS,
                      BALANCE + 1,
                      player_trading(game->player)->payments.count,
                      game,
                      row_cell,
                      .filter = filter->text,
                      .empty = "No gold has come or gone yet."};
    Table *table = table_begin(ui, body, &desc);
    for (TableRow row; table_next(ui, table, &row);)
        continue;
    table_end(ui, table);
}

const WindowDef WALLET_WINDOW = {
    {"wallet", "Wallet", SYMBOL_COINS, .size = {620, 300}, .least = {520, 170},
     .anchor = {0.3f, 0.2f}},
    draw_wallet,
    RAIL_TOP,
    .prepare = follow_wallet,
};
