// A player's stall: anyone buys from it, and its keepers stock it and set its prices.
#include "base/memory.h"
#include "base/text.h"
#include "client/belongings.h"
#include "client/building/windows.h"
#include "client/item_card.h"
#include "client/windows/amount.h"
#include "world/estate/laid.h"

enum {
    WHAT,
    AMOUNT,
    PRICE,
    ROW_HEIGHT = 26,
    BUTTON_WIDTH = 110,
    MOST_PRICE = 1000000,
};

typedef struct Stall {
    Id id, claim;
    Place place;
    bool expected;
    uint64_t chosen;
    Amount number; // to buy, or the price to ask
} Stall;

void stall_expect(Game *game, const EstatePiece *stall)
{
    const Estate *estate =
        world_estate_at(player_shard(game->player)->map, stall->place.x, stall->place.y);
    *WINDOW_STATE(game, Stall) =
        (Stall){stall->item, estate ? estate->claim.id : 0, stall->place, true};
}

static void follow_stall(Game *game, Name *title)
{
    Stall *stall = WINDOW_STATE(game, Stall);
    const Estate *estate = world_estate(player_shard(game->player)->map, stall->claim);
    bool near = estate && player_land(game->player)->stall == stall->id &&
                place_distance(player_place(game->player), stall->place) <=
                    game_catalog(game)->ruleset.item_reach + 1;
    if (!near || stall->expected)
        desk_show(&game->ui->desk, "stall", near);
    stall->expected = stall->expected && !near;
    if (estate)
        TEXT_FORMAT(title->text, "%s's stall", estate->claim.holder);
}

static uint64_t ware_id(const void *context, size_t row)
{
    return player_land(((const Game *)context)->player)->wares.items[row].id;
}

static void ware_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const Game *game = context;
    const ProtoOrder *ware = &player_land(game->player)->wares.items[row];
    if (column == WHAT) {
        TEXT_COPY(cell->text, item_card_name(game, ware->key, &ware->make, ware->amount).text);
        cell->colour = item_card_colour(game, ware->key, &ware->make);
        return;
    }
    cell->number = column == AMOUNT ? ware->amount : ware->price;
    cell->colour = column == PRICE ? COLOUR_BRASS : COLOUR_TEXT;
    TEXT_FORMAT(cell->text, cell->number > 0 ? "%.0f" : "\u2013", cell->number);
}

static const ProtoOrder *draw_wares(Game *game, Rect area, Stall *stall, bool keeps)
{
    static const TableColumn columns[] = {{"Ware"}, {"Stock", 60, true}, {"Each", 64, true}};
    const LandView *land = player_land(game->player);
    TableDesc desc = {"wares",
                      columns,
                      COUNT_OF(columns),
                      land->wares.count,
                      game,
                      ware_cell,
                      ware_id,
                      .selected = &stall->chosen,
                      .row_height = ROW_HEIGHT,
                      .icon_width = ROW_HEIGHT,
                      .empty = keeps ? "Drag goods here from your pack." : "Nothing is for sale."};
    Table *table = table_begin(game->ui, area, &desc);
    for (TableRow row; table_next(game->ui, table, &row);) {
        const ProtoOrder *ware = &land->wares.items[row.index];
        thing_draw_icon(game, row.icon, ware->key, COLOUR_WHITE);
        if (row.hovered && ui_rests_on(game->ui, row.rect))
            item_card_show(game, ware->key, &ware->make, ware->amount);
        if (row.pressed)
            amount_set(&stall->number, keeps ? ware->price : 1);
    }
    table_end(game->ui, table);
    ARRAY_FOR_EACH (const ProtoOrder, ware, &land->wares)
        if (ware->id == stall->chosen)
            return ware;
    return NULL;
}

static void look_again(Game *game, const Stall *stall)
{
    player_send(game->player, &(ProtoCommand){PROTO_COMMAND_STALL, .stall = {stall->id}});
}

static void draw_pricing(Game *game, Rect row, Stall *stall, const ProtoOrder *ware)
{
    Ui *ui = game->ui;
    if (widget_button(ui, building_cut_share(&row, 3), &(ButtonDesc){"Take back"})) {
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_TAKE, .take.item = ware->id});
        look_again(game, stall);
    }
    bool set = text_field(ui, building_cut_share(&row, 2), &stall->number.field,
                          &(FieldDesc){"Gold each", .max_size = 6, .digits = true})
                   .submitted;
    int64_t price = 0;
    text_parse_int(stall->number.field.text, 0, MOST_PRICE, &price);
    if (widget_button(
            ui, row,
            &(ButtonDesc){price ? "Set price" : "Not for sale", .lit = price != ware->price}) ||
        set)
        player_send(game->player,
                    &(ProtoCommand){PROTO_COMMAND_STALL_PRICE,
                                    .stall_price = {stall->id, ware->id, (int32_t)price}});
}

static void draw_buying(Game *game, Rect row, Stall *stall, const ProtoOrder *ware)
{
    Rect button = rect_cut_right(&row, BUTTON_WIDTH);
    rect_cut_right(&row, THEME_GAP);
    amount_draw(game->ui, row, &stall->number, 1, ware->amount);
    char text[48];
    TEXT_FORMAT(text, "Buy for %.0f", (double)ware->price * stall->number.value);
    if (widget_button(game->ui, button, &(ButtonDesc){text, .lit = true}))
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_STALL_BUY,
                                                  .stall_buy = {stall->id, ware->id, ware->price,
                                                                stall->number.value}});
}

static void draw_stall(Game *game, Rect body)
{
    Ui *ui = game->ui;
    Stall *stall = WINDOW_STATE(game, Stall);
    const LandView *accounts = mason_accounts(game);
    bool keeps = accounts && accounts->claim.id == stall->claim && accounts->tenure.store;
    Rect row = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT);
    rect_cut_bottom(&body, THEME_GAP);
    const ProtoOrder *ware = draw_wares(game, body, stall, keeps);
    Cargo cargo;
    if (keeps && ui_dropped_on(ui, body, CARGO_ITEM, &cargo)) {
        belongings_move(game, cargo.id, 0, stall->id);
        look_again(game, stall);
    }
    if (ware)
        (keeps ? draw_pricing : draw_buying)(game, row, stall, ware);
    else
        label_draw_in(ui, row, label_aligned(STYLE_NOTE, ALIGN_CENTRE),
                      keeps ? "Choose a ware to set its price." : "Choose a ware to buy.");
}

const WindowDef STALL_WINDOW = {
    {"stall", "Stall", SYMBOL_SCALES, .size = {360, 280}, .least = {330, 180},
     .anchor = {0.3f, 0.4f}},
    draw_stall,
    .prepare = follow_stall,
};
