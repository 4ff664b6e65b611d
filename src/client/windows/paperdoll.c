// The character as others see it, between the slots of what it wears.
#include <inttypes.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/appearance.h"
#include "client/belongings.h"
#include "client/item_card.h"
#include "client/windows/windows.h"
#include "ui/picture.h"

enum {
    SLOT_SIDE = 44,
    SLOT_GAP = 5,
    SLOTS_A_SIDE = 7,
    POINTS_A_TURN = 24,
    FACT_HEIGHT = 19
};

// Down the left, then down the right.
static const struct {
    Slot slot;
    const char *symbol;
} SLOTS[2 * SLOTS_A_SIDE] = {
    {SLOT_HEAD,
     "M4 19 4 12 6.5 6.5 12 4 17.5 6.5 20 12 20 19 15 21 15 13 9 13 9 21 4 19M12 13 12 17"},
    {SLOT_CHEST, "P8.5 4 12 6.5 15.5 4 22 8 19.5 12 17 10.5 17 21 7 21 7 10.5 4.5 12 2 8"},
    {SLOT_ARMS, "P5 4 13 3 14 9 11 12 20 16 18 21 7 17 5 11M5 9 14 8M7 16 11 12"},
    {SLOT_WAIST, "P2 9 22 9 22 15 2 15P9 7.5 15 7.5 15 16.5 9 16.5"},
    {SLOT_LEGS, "P6 3 18 3 19.5 21 14 21 12 10 10 21 4.5 21"},
    {SLOT_FEET, SYMBOL_BOOT},
    {SLOT_MAIN_HAND, SYMBOL_SWORD},
    {SLOT_NECK, "M5 3 6.5 9 12 14 17.5 9 19 3P12 14 15.5 17.5 12 22 8.5 17.5"},
    {SLOT_ROBE, "P9 3 15 3 21 11 18 13 15.5 10 19 22 5 22 8.5 10 6 13 3 11M8.5 11 15.5 11"},
    {SLOT_CLOAK, "P9 3 15 3 18 8 21 21 12 19 3 21 6 8M9 3 12 8 15 3M12 8 12 19"},
    {SLOT_HANDS, "P8 21 8 17 3.5 11.5 5.5 10 8 12.5 8 5 12 3 18 5 19 12 17 17 17 21M12 3 12 "
                 "10M15.5 4.5 15.5 10"},
    {SLOT_WRIST, "O12 12 9O12 12 6"},
    {SLOT_RING, "O12 15 6P12 3 15 6 12 9 9 6"},
    {SLOT_OFF_HAND, SYMBOL_SHIELD},
};

typedef struct Doll {
    int turns; // eighths, from facing the player
    int turns_at_press;
} Doll;

static void draw_slot(Game *game, Rect rect, Slot slot, const char *symbol)
{
    Ui *ui = game->ui;
    const ProtoItem *item = belongings_in_slot(game, slot);
    const Cargo *dragged = ui_dragged(ui, CARGO_ITEM);
    const ItemDef *offered = dragged ? catalog_item(game_catalog(game), dragged->text) : NULL;
    Control control = ui_control(ui, slot_name(slot), rect);
    bool fits = offered && offered->slot == slot;
    widget_well(ui, rect, control.hovered || control.focused || fits);
    if (fits)
        canvas_fill(ui->canvas, rect, COLOUR_HOVER);
    if (!item) {
        symbol_draw(ui, rect_centre(rect), 22, symbol, colour_faded(COLOUR_FAINT, 0.7f));
        tooltip_hint(ui, rect, naming_key(slot_name(slot)).text, NULL);
        return;
    }
    thing_draw_item(game, rect_inset(rect, 1, 1), item);
    item_card_draw_condition(game, rect_inset(rect, 1, 2), item);
    bool activated = (control.pressed && ui->doubled) || (control.clicked && !control.held);
    items_handle(game, rect, thing_of_item(item->id, item->key), control.pressed, activated,
                 control.menu);
}

// What is shown in the slots is ahead of what the shard says, but only that knows the tints.
static ProtoEntity dressed_as_slots(Game *game, const ProtoEntity *self)
{
    ProtoEntity dressed = *self;
    dressed.worn = dressed.tints = (ProtoKeys){0};
    for (Slot slot = SLOT_BACKPACK + 1; slot < SLOT_FOCUS; slot++) {
        const ProtoItem *item = belongings_in_slot(game, slot);
        if (!item)
            continue;
        for (int i = 0; i < MIN(self->worn.count, self->tints.count); i++)
            if (text_equal(self->worn.keys[i], item->key))
                TEXT_COPY(dressed.tints.keys[dressed.worn.count], self->tints.keys[i]);
        TEXT_COPY(dressed.worn.keys[dressed.worn.count], item->key);
        dressed.tints.count = ++dressed.worn.count;
    }
    return dressed;
}

static void draw_figure(Game *game, Rect box)
{
    Ui *ui = game->ui;
    Doll *doll = WINDOW_STATE(game, Doll);
    Control control = ui_handle(ui, ui_id(ui, "figure"), box);
    if (control.pressed)
        doll->turns_at_press = doll->turns;
    if (control.held)
        doll->turns =
            doll->turns_at_press - maths_round((ui->pointer.x - ui->pressed_at.x) / POINTS_A_TURN);
    if (control.hovered || control.held)
        ui->cursor = CURSOR_SIZE_ACROSS;
    canvas_shade_down(ui->canvas, box, colour_faded(COLOUR_BRASS, 0),
                      colour_faded(COLOUR_BRASS, 0.14f));
    widget_rule(ui, box.x, rect_bottom(box) - 1, box.width);

    const Puppet *self = game_self(game);
    FigurePose pose;
    if (!thing_pose(game, self->entity.id, &pose))
        return;
    const Palette *palette = pack_palette(player_shard(game->player)->art);
    ProtoEntity dressed = dressed_as_slots(game, &self->entity);
    pose.look = appearance_of(&dressed, self->look_seed, pose.figure, game_catalog(game), palette);
    pose.clip = figure_find_clip(pose.figure, &pose.look, "idle");
    pose.frame = 0;
    pose.facing = direction_turned(DIRECTION_SE, doll->turns);
    picture_figure(ui, box, palette, &pose);
}

static void draw_facts(Game *game, Rect area)
{
    const Sheet *sheet = player_sheet(game->player);
    int64_t percent = sheet_total(sheet, "damage_percent");
    char values[4][48];
    static const char *const names[COUNT_OF(values)] = {"Damage", "Armour", "Swing", "Stones"};
    TEXT_FORMAT(values[0], "%.0f\u2013%.0f",
                floor((double)sheet_total(sheet, "damage_min") * (double)percent / 100),
                floor((double)sheet_total(sheet, "damage_max") * (double)percent / 100));
    TEXT_FORMAT(values[1], "%" PRId64, sheet_total(sheet, "armour"));
    TEXT_COPY(values[2], naming_duration(sheet_total(sheet, "swing_ms")).text);
    const ProtoEntity *self = player_self(game->player);
    TEXT_FORMAT(values[3], "%d/%d", (self->load + 9) / 10, self->max_load / 10);
    float width = (area.width - 2 * THEME_PADDING) / 2;
    for (size_t i = 0; i < COUNT_OF(values); i++)
        widget_fact(game->ui,
                    (Rect){i % 2 ? rect_right(area) - width : area.x,
                           area.y + (i < 2 ? 0 : FACT_HEIGHT), width, FACT_HEIGHT},
                    names[i], values[i],
                    i == 3 && self->load > self->max_load ? COLOUR_FOE : COLOUR_TEXT);
}

static void draw_paperdoll(Game *game, Rect body)
{
    Rect whole = body;
    draw_facts(game, rect_cut_bottom(&body, 2 * FACT_HEIGHT));
    rect_cut_bottom(&body, THEME_GAP);
    float step = fmaxf(floorf((body.height - SLOT_SIDE) / (SLOTS_A_SIDE - 1)), SLOT_SIDE);
    for (size_t i = 0; i < COUNT_OF(SLOTS); i++) {
        Rect rect = {i < SLOTS_A_SIDE ? body.x : rect_right(body) - SLOT_SIDE,
                     body.y + step * (float)(i % SLOTS_A_SIDE), SLOT_SIDE, SLOT_SIDE};
        draw_slot(game, rect, SLOTS[i].slot, SLOTS[i].symbol);
    }
    draw_figure(game, rect_inset(body, SLOT_SIDE + SLOT_GAP, 0));
    draw_slot(game,
              (Rect){rect_right(body) - 2 * SLOT_SIDE - SLOT_GAP, body.y, SLOT_SIDE, SLOT_SIDE},
              SLOT_FOCUS, "O12 12 9P12 6 16 12 12 18 8 12");

    Cargo cargo;
    const ProtoItem *item =
        ui_dropped_on(game->ui, whole, CARGO_ITEM, &cargo) ? belongings_find(game, cargo.id) : NULL;
    if (item && !item->in.slot[0])
        belongings_equip(game, item->id);
}

static void name_it(Game *game, Name *title)
{
    TEXT_COPY(title->text, player_self(game->player)->name);
}

const WindowDef PAPERDOLL_WINDOW = {
    {"paperdoll", "Paperdoll", SYMBOL_PERSON, .size = {276, 412}},
    draw_paperdoll,
    RAIL_TOP,
    .prepare = name_it,
};
