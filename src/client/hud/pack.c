// All that the character holds, as a tree. Rows are dragged onto a bag, or out into the world.
#include <math.h>

#include "base/maths.h"
#include "base/text.h"
#include "client/hud/hud.h"

enum {
    INDENT = 14,
    MAX_DEPTH = 16, // a shard could claim that a bag lies in itself
    GAP = 6,
    FOOTER_HEIGHT = 20,
    BUTTON_PADDING = 18,
    DRAG_THRESHOLD = 5,
    CARRIED_WIDTH = 200,
};

// An item, or with no item a heading.
typedef struct Row {
    const ProtoItem *item;
    const char *heading;
    int depth;
} Row;

typedef ARRAY(Row) Rows;

static void add_contents(Rows *rows, const ItemList *held, Id container, int depth)
{
    ARRAY_FOR_EACH (const ProtoItem, item, held) {
        if (item->in.container != container || depth >= MAX_DEPTH || rows->count > held->count)
            continue;
        ARRAY_PUSH(rows, (Row){.item = item, .depth = depth});
        add_contents(rows, held, item->id, depth + 1);
    }
}

static Rows list_rows(const ItemList *held, const ProtoItem *backpack)
{
    Rows rows = {0};
    if (backpack)
        add_contents(&rows, held, backpack->id, 0);
    size_t carried = rows.count;
    ARRAY_FOR_EACH (const ProtoItem, item, held) {
        if (item == backpack || !item->in.slot[0])
            continue;
        if (rows.count == carried)
            ARRAY_PUSH(&rows, (Row){.heading = "Worn"});
        ARRAY_PUSH(&rows, (Row){.item = item});
    }
    return rows;
}

static bool is_dragging(const Game *game)
{
    const Ui *ui = game->ui;
    return game->windows.grabbed && hypotf(ui->pointer.x - ui->pressed_at.x,
                                           ui->pointer.y - ui->pressed_at.y) > DRAG_THRESHOLD;
}

// With Shift, one is taken off a stack.
static int32_t chosen_amount(const Game *game)
{
    return game->ui->shift ? 1 : 0;
}

static void drop(Game *game, Id item)
{
    player_send(game->player,
                &(ProtoCommand){.type = PROTO_COMMAND_DROP, .drop = {item, chosen_amount(game)}});
}

static bool cut_button(Ui *ui, Rect *row, const char *text)
{
    float width = label_width(ui, STYLE_HEADING, text) + BUTTON_PADDING;
    return widget_button(ui, rect_inset(rect_cut_right(row, width), 2, 4), text, NULL);
}

static void draw_actions(Game *game, Rect *row, const ProtoItem *item, const ItemDef *def)
{
    if (cut_button(game->ui, row, "Drop"))
        drop(game, item->id);
    if (item->in.slot[0]) {
        if (cut_button(game->ui, row, "Stow"))
            player_send(game->player,
                        &(ProtoCommand){.type = PROTO_COMMAND_TAKE, .take.item = item->id});
    } else if (def && def->slot != SLOT_NONE && cut_button(game->ui, row, "Wear")) {
        player_send(game->player,
                    &(ProtoCommand){.type = PROTO_COMMAND_EQUIP, .equip.item = item->id});
    }
}

// Returns the container that a dragged item would go into if let go here, or 0.
static Id draw_item_row(Game *game, Rect rect, const Row *row)
{
    Ui *ui = game->ui;
    const ProtoItem *item = row->item;
    const ItemDef *def = catalog_item(game_catalog(game), item->key);
    bool is_bag = def && def->container.max_items > 0;
    bool hovered = ui_hovered(ui, rect);
    bool dragging = is_dragging(game);

    if (hovered && (!dragging || is_bag))
        canvas_fill(ui->canvas, rect, COLOUR_HOVER);
    if (hovered && dragging && is_bag)
        canvas_outline(ui->canvas, rect, COLOUR_BRASS);
    for (int depth = 0; depth < row->depth; depth++) {
        Rect step = rect_cut_left(&rect, INDENT);
        canvas_fill(ui->canvas, (Rect){step.x + step.width - 2, step.y, 1, step.height},
                    COLOUR_HAIRLINE);
    }
    if (hovered && !dragging)
        draw_actions(game, &rect, item, def);
    if (ui->pressed && rect_contains(rect, ui->pressed_at))
        game->windows.grabbed = item->id;
    hud_draw_item(game, rect, item);
    if (!hovered)
        return 0;
    return is_bag ? item->id : item->in.container;
}

static void draw_heading(Ui *ui, Rect rect, const char *text)
{
    Point at = {rect.x + 2, rect_centre(rect).y + 2};
    at.x += label_draw(ui, at, STYLE_HEADING, text) + GAP;
    canvas_shade_across(ui->canvas, (Rect){at.x, at.y + 1, rect.x + rect.width - at.x, 1},
                        COLOUR_HAIRLINE, colour_faded(COLOUR_HAIRLINE, 0.2f));
}

static void draw_footer(Game *game, Rect rect, const ItemList *held)
{
    double tenths = 0;
    ARRAY_FOR_EACH (const ProtoItem, item, held) {
        const ItemDef *def = catalog_item(game_catalog(game), item->key);
        tenths += def ? (double)def->weight * item->amount : 0;
    }
    char text[48];
    TEXT_FORMAT(text, "%.1f stones", tenths / 10);
    widget_rule(game->ui, rect.x - THEME_PADDING, rect.y, rect.width + 2 * THEME_PADDING);
    rect.y += GAP;
    label_draw_in(game->ui, rect, label_coloured(STYLE_FIGURES, COLOUR_MUTED), text);
    label_draw_in(game->ui, rect, (LabelStyle){FONT_SERIF, 15, COLOUR_MUTED},
                  "Drag to move or drop");
}

static void carry_grabbed(Game *game, Rect window, Id into)
{
    Ui *ui = game->ui;
    const ProtoItem *item = item_list_find(&player_view(game->player)->held, game->windows.grabbed);
    if (!item || !is_dragging(game))
        return;
    if (!ui->released) {
        Rect carried = {ui->pointer.x + GAP, ui->pointer.y + GAP, CARRIED_WIDTH, THEME_ROW_HEIGHT};
        canvas_fill(ui->canvas, carried, COLOUR_GLASS_TOP);
        canvas_outline(ui->canvas, carried, COLOUR_HAIRLINE);
        hud_draw_item(game, carried, item);
    } else if (!ui_hovered(ui, window)) {
        drop(game, item->id);
    } else if (into && into != item->id && into != item->in.container) {
        ProtoMove move = {.item = item->id, .amount = chosen_amount(game), .into = into};
        player_send(game->player, &(ProtoCommand){.type = PROTO_COMMAND_MOVE, .move = move});
    }
}

static void draw_window(Game *game, Rect area)
{
    Ui *ui = game->ui;
    const ItemList *held = &player_view(game->player)->held;
    const ProtoItem *backpack = item_list_in_slot(held, slot_name(SLOT_BACKPACK));
    Rows rows = list_rows(held, backpack);

    float frame = THEME_TITLE_HEIGHT + 2 * GAP + FOOTER_HEIGHT + THEME_PADDING;
    float shown = fminf((float)rows.count, floorf((area.height - frame) / THEME_ROW_HEIGHT));
    Rect window = rect_cut_bottom(&area, frame + fmaxf(shown, 1) * THEME_ROW_HEIGHT);
    bool closed = false;
    Rect body = widget_window(ui, window, "Pack", &closed);
    draw_footer(game, rect_cut_bottom(&body, FOOTER_HEIGHT), held);

    Id into = backpack ? backpack->id : 0;
    ListRows list =
        widget_list(ui, rect_inset(body, 0, GAP), rows.count, &game->windows.pack_first_row);
    for (size_t i = list.first; i < list.end && i < rows.count; i++) {
        Rect rect = rect_cut_top(&list.area, THEME_ROW_HEIGHT);
        Id offered = rows.items[i].item ? draw_item_row(game, rect, &rows.items[i]) : 0;
        if (rows.items[i].heading)
            draw_heading(ui, rect, rows.items[i].heading);
        into = offered ? offered : into;
    }
    carry_grabbed(game, window, into);
    game->windows.pack_open = !closed;
    ARRAY_FREE(&rows);
}

void hud_draw_pack(Game *game, Rect area)
{
    if (game->windows.pack_open)
        draw_window(game, area);
    if (!game->ui->held)
        game->windows.grabbed = 0;
}
