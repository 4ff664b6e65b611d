// What lies in the remains that the character is searching.
#include <math.h>

#include "base/maths.h"
#include "client/hud/hud.h"
#include "client/naming.h"

enum { MOST_ROWS = 8, GAP = 6, BUTTON_HEIGHT = 28 };

static void draw_rows(Game *game, Rect area, const ItemList *items)
{
    Ui *ui = game->ui;
    ListRows rows = widget_list(ui, area, items->count, &game->windows.loot_first_row);
    for (size_t i = rows.first; i < rows.end; i++) {
        Rect row = rect_cut_top(&rows.area, THEME_ROW_HEIGHT);
        if (ui_hovered(ui, row))
            canvas_fill(ui->canvas, row, COLOUR_HOVER);
        hud_draw_item(game, row, &items->items[i]);
        if (ui_clicked(ui, row))
            player_send(game->player, &(ProtoCommand){.type = PROTO_COMMAND_TAKE,
                                                      .take.item = items->items[i].id});
    }
}

void hud_draw_loot(Game *game, Rect area)
{
    Ui *ui = game->ui;
    const LiveView *view = player_view(game->player);
    const ProtoEntity *container = live_view_entity(view, view->opened);
    if (!container)
        return;
    const ItemList *items = &view->opened_items;
    float list_height = (float)maths_clamp((int32_t)items->count, 1, MOST_ROWS) * THEME_ROW_HEIGHT;
    float height = fminf(THEME_TITLE_HEIGHT + list_height + 2 * GAP + BUTTON_HEIGHT + THEME_PADDING,
                         area.height);
    Rect window = {area.x, area.y + (area.height - height) * 0.3f, area.width, height};

    bool closed = false;
    Rect body = widget_window(ui, window, naming_entity(game_catalog(game), container).text, &closed);
    Rect button = rect_cut_bottom(&body, BUTTON_HEIGHT);
    body = rect_inset(body, 0, GAP);
    if (items->count == 0) {
        label_draw_in(ui, body,
                      label_aligned(label_coloured(STYLE_BODY, COLOUR_MUTED), ALIGN_CENTRE),
                      "Nothing is left.");
        closed = widget_button(ui, button, "Close", "Esc") || closed;
    } else {
        draw_rows(game, body, items);
        if (widget_button(ui, button, "Take all", "F"))
            player_take_all(game->player);
    }
    if (closed)
        player_close_container(game->player);
}
