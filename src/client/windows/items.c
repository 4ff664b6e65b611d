// The table of items that the pack and every other container show.
#include "base/memory.h"
#include "base/text.h"
#include "client/belongings.h"
#include "client/item_card.h"
#include "client/windows/windows.h"

enum {
    NAME,
    AMOUNT,
    WEIGHT,
    KIND,
    ROW_HEIGHT = 26,
    KIND_NEEDS_WIDTH = 400
};

static const TableColumn COLUMNS[] = {[NAME] = {"Name"},
                                      [AMOUNT] = {"Qty", 44, true},
                                      [WEIGHT] = {"Wt", 44, true},
                                      [KIND] = {"Kind", 82}};

// Copies, since a move changes the lists while the rows are still being drawn.
typedef struct Rows {
    const Game *game;
    ItemList items;
} Rows;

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
    const Catalog *catalog = game_catalog(rows->game);
    const ItemDef *def = catalog_item(catalog, item->key);
    if (column == NAME) {
        TEXT_FORMAT(cell->text, item->label[0] ? "%s: %s" : "%s%s",
                    item_card_name(rows->game, item->key, &item->make, item->amount).text,
                    item->label);
        cell->colour = item_card_colour(rows->game, item->key, &item->make);
    } else if (column == AMOUNT) {
        cell->number = item->amount;
        if (!def || def->stackable)
            TEXT_FORMAT(cell->text, "%d", item->amount);
    } else if (column == WEIGHT && def) {
        int64_t weight = belongings_weight(rows->game, item);
        weight += def->container.max_items > 0 ? belongings_load(rows->game, item->id).weight : 0;
        *cell = (TableCell){.number = (double)weight, .colour = COLOUR_MUTED};
        TEXT_COPY(cell->text, naming_weight(weight).text);
    } else if (column == KIND) {
        cell->colour = COLOUR_MUTED;
        TEXT_COPY(cell->text, naming_item_kind(def).text);
    }
}

void items_move(Game *game, Id item, Id into)
{
    const ProtoItem *found = belongings_find(game, item);
    if (!found || into == item)
        return;
    if (game->ui->shift && found->amount > 1)
        split_open(game, item, into);
    else if (into == 0 || into != found->in.container)
        belongings_move(game, item, 0, into);
}

void items_handle(Game *game, Rect rect, Thing item, bool pressed, bool activated, bool menu)
{
    if (ui_hovered(game->ui, rect))
        game->pointed = item;
    if (ui_rests_on(game->ui, rect))
        thing_show_tooltip(game, &item);
    if (moves_is_stand_in(item.id))
        return;
    if (pressed && game->skilling.skill) {
        intent_apply(game, &(Intent){INTENT_POINT, .entity = item.id});
    } else if (activated) {
        belongings_activate(game, item.id);
    } else if (pressed) {
        Cargo cargo = {CARGO_ITEM, item.id};
        TEXT_COPY(cargo.text, item.key);
        ui_offer(game->ui, cargo);
    }
    if (menu)
        thing_ask(game, item);
}

// Something let go on a bag goes into it, as a scroll does into a spellbook, and on a stack of its
// own kind joins it.
static void take_drop_on_row(Game *game, Rect rect, const ProtoItem *item)
{
    Ui *ui = game->ui;
    const Cargo *dragged = ui_dragged(ui, CARGO_ITEM);
    const ItemDef *def = catalog_item(game_catalog(game), item->key);
    if (!dragged || !ui_hovered(ui, rect))
        return;
    bool takes = def && dragged->id != item->id &&
                 (def->container.max_items > 0 ||
                  (def->spellbook && belongings_scroll_of(game, dragged->text)) ||
                  (def->stackable && text_equal(dragged->text, item->key)));
    if (takes)
        canvas_outline(ui->canvas, rect, COLOUR_BRASS);
    Cargo cargo;
    if (ui_dropped_on(ui, rect, CARGO_ITEM, &cargo))
        items_move(game, cargo.id, takes ? item->id : item->in.container);
}

void items_table(Game *game, Rect area, const ItemList *list, Id container, const char *filter)
{
    Ui *ui = game->ui;
    Rows rows = {game};
    ARRAY_FOR_EACH (const ProtoItem, item, list)
        if (belongings_lies_in(list, item, container))
            ARRAY_PUSH(&rows.items, *item);
    TableDesc desc = {"items",
                      COLUMNS,
                      area.width < KIND_NEEDS_WIDTH ? KIND : (int)COUNT_OF(COLUMNS),
                      rows.items.count,
                      &rows,
                      row_cell,
                      row_id,
                      row_parent,
                      .filter = filter,
                      .sorted_by = NAME + 1,
                      .row_height = ROW_HEIGHT,
                      .icon_width = ROW_HEIGHT,
                      .empty = "It is empty."};
    Table *table = table_begin(ui, area, &desc);
    for (TableRow row; table_next(ui, table, &row) && rows.items.items;) {
        const ProtoItem *item = &rows.items.items[row.index];
        thing_draw_item(game, rect_inset(row.icon, 1, 1), item);
        item_card_draw_condition(game, row.icon, item);
        items_handle(game, row.rect, thing_of_item(item->id, item->key), row.pressed, row.activated,
                     row.menu);
        take_drop_on_row(game, row.rect, item);
    }
    table_end(ui, table);
    Cargo cargo;
    if (ui_dropped_on(ui, area, CARGO_ITEM, &cargo))
        items_move(game, cargo.id, container);
    ARRAY_FREE(&rows.items);
}
