// The bank box. It opens when the shard grants `bank`, and shuts when the character walks away.
#include <inttypes.h>

#include "base/text.h"
#include "client/belongings.h"
#include "client/windows/windows.h"

enum {
    LEAVING_TILES = 2
};

typedef struct Bank {
    uint32_t visits; // that it has opened for
    Place opened_at;
    TextField filter;
} Bank;

static void follow_visits(Game *game, Name *title)
{
    (void)title;
    Desk *desk = &game->ui->desk;
    Bank *bank = WINDOW_STATE(game, Bank);
    uint32_t visits = player_view(game->player)->bank_visits;
    Place here = player_place(game->player);
    if (visits && visits != bank->visits) {
        bank->opened_at = here;
        desk_show(desk, "pack", true);
        desk_show(desk, "bank", true);
    } else if (!visits || here.level != bank->opened_at.level ||
               place_distance(here, bank->opened_at) > LEAVING_TILES) {
        desk_show(desk, "bank", false);
    }
    bank->visits = visits;
}

Id bank_open_box(const Game *game)
{
    const ProtoItem *box = belongings_in_slot(game, SLOT_BANK);
    return box && desk_is_open(&game->ui->desk, "bank") ? box->id : 0;
}

static int64_t gold_in(const ItemList *held, Id container)
{
    int64_t gold = 0;
    ARRAY_FOR_EACH (const ProtoItem, item, held)
        if (text_equal(item->key, "gold") && belongings_lies_in(held, item, container))
            gold += item->amount;
    return gold;
}

static void deposit_gold(Game *game, Id box)
{
    const ItemList *held = &player_belongings(game->player)->held;
    ARRAY(Id) stacks = {0};
    ARRAY_FOR_EACH (const ProtoItem, item, held)
        if (text_equal(item->key, "gold") && !item_list_is_banked(held, item))
            ARRAY_PUSH(&stacks, item->id);
    ARRAY_FOR_EACH (const Id, id, &stacks)
        belongings_move(game, *id, 0, box);
    ARRAY_FREE(&stacks);
}

static void draw_bank(Game *game, Rect body)
{
    Ui *ui = game->ui;
    const ItemList *held = &player_belongings(game->player)->held;
    const ProtoItem *item = belongings_in_slot(game, SLOT_BANK);
    const ItemDef *def = item ? catalog_item(game_catalog(game), item->key) : NULL;
    if (!def)
        return;
    Id box = item->id;
    Rect button = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT + 2);
    rect_cut_bottom(&body, 4);
    Rect footer = rect_cut_bottom(&body, THEME_ROW_HEIGHT);
    char count[32], gold[32];
    TEXT_FORMAT(count, "%d / %d", belongings_load(game, box).count, def->container.max_items);
    TEXT_FORMAT(gold, "%" PRId64, gold_in(held, box));
    widget_fact(ui, rect_cut_left(&footer, roundf(footer.width * 0.42f)), "Items", count,
                COLOUR_TEXT);
    rect_cut_left(&footer, 2 * THEME_PADDING);
    widget_fact(ui, footer, "Gold", gold, COLOUR_BRASS);
    rect_cut_bottom(&body, THEME_GAP);

    TextField *filter = &WINDOW_STATE(game, Bank)->filter;
    text_field(ui, rect_cut_row(&body, THEME_CONTROL_HEIGHT, 4), filter,
               &(FieldDesc){"Filter", SYMBOL_SEARCH});
    items_table(game, body, held, box, filter->text);
    bool has_gold = item_list_total(held, "gold") > 0;
    if (widget_button(ui, button, &(ButtonDesc){"Deposit all gold", .disabled = !has_gold}))
        deposit_gold(game, box);
}

const WindowDef BANK_WINDOW = {
    {"bank", "Bank box", SYMBOL_CHEST, .size = {344, 380}, .least = {250, 220},
     .anchor = {0.2f, 0.1f}},
    draw_bank,
    .prepare = follow_visits,
};
