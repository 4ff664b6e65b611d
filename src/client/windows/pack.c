// The backpack, and how full it is.
#include "base/text.h"
#include "client/belongings.h"
#include "client/windows/windows.h"

#define NEARLY_FULL 0.9f

static void draw_limit(Ui *ui, Rect rect, const char *name, const char *used, float share,
                       int32_t most)
{
    char figures[64];
    TEXT_FORMAT(figures, "%s / %d", used, most);
    Rect bar = rect_cut_bottom(&rect, 2);
    canvas_fill(ui->canvas, bar, COLOUR_HOVER);
    bar.width *= fminf(share, 1);
    canvas_fill(ui->canvas, bar, share >= NEARLY_FULL ? COLOUR_FOE : COLOUR_BRASS);
    widget_fact(ui, rect, name, figures, COLOUR_TEXT);
}

static void draw_pack(Game *game, Rect body)
{
    Ui *ui = game->ui;
    const ProtoItem *worn = belongings_in_slot(game, SLOT_BACKPACK);
    const ItemDef *def = worn ? catalog_item(game_catalog(game), worn->key) : NULL;
    if (!def || def->container.max_items == 0)
        return;
    Id backpack = worn->id;
    Load load = belongings_load(game, backpack);
    Rect footer = rect_cut_bottom(&body, THEME_ROW_HEIGHT);
    char count[16];
    TEXT_FORMAT(count, "%d", load.count);
    draw_limit(ui, rect_cut_left(&footer, roundf(footer.width * 0.42f)), "Items", count,
               (float)load.count / (float)def->container.max_items, def->container.max_items);
    rect_cut_left(&footer, 2 * THEME_PADDING);
    const ProtoEntity *self = player_self(game->player);
    draw_limit(ui, footer, self->load > self->max_load ? "Slowed" : "Carried",
               naming_weight(self->load).text, (float)self->load / fmaxf((float)self->max_load, 1),
               self->max_load / 10);
    tooltip_hint(ui, footer, "Stones carried and worn. More than your Strength allows slows you.",
                 NULL);
    rect_cut_bottom(&body, THEME_GAP);

    TextField *filter = WINDOW_STATE(game, TextField);
    text_field(ui, rect_cut_row(&body, THEME_CONTROL_HEIGHT, 4), filter,
               &(FieldDesc){"Filter", SYMBOL_SEARCH});
    items_table(game, body, &player_belongings(game->player)->held, backpack, filter->text);
}

const WindowDef PACK_WINDOW = {
    {"pack", "Pack", SYMBOL_PACK, .size = {344, 380}, .least = {250, 180}, .anchor = {0.76f, 0}},
    draw_pack,
    RAIL_TOP,
};
