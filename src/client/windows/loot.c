// What lies in the remains or the container on the ground that the character is looking into, or
// in the pack that it has snooped.
#include "base/text.h"
#include "client/belongings.h"
#include "client/windows/windows.h"

typedef struct Loot {
    Id shown;
} Loot;

// The pane is open exactly while a container is, whichever of the two is closed first.
static void follow_container(Game *game, Name *title)
{
    Desk *desk = &game->ui->desk;
    Loot *loot = WINDOW_STATE(game, Loot);
    const LiveView *view = player_view(game->player);
    if (view->opened == loot->shown && !desk_is_open(desk, "loot"))
        player_close_container(game->player);
    if (view->opened != loot->shown || !view->opened)
        desk_show(desk, "loot", view->opened != 0);
    loot->shown = view->opened;
    const ProtoEntity *container = live_view_entity(view, view->opened);
    if (container)
        *title = naming_entity(game_catalog(game), container);
    else if (view->opened)
        TEXT_COPY(title->text, "Chest"); // one that was built is no entity
}

static void draw_loot(Game *game, Rect body)
{
    const ItemList *items = &player_belongings(game->player)->opened;
    bool empty = items->count == 0;
    ChordName key = settings_key_name(game->settings, empty ? "cancel" : "loot");
    Rect button = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT + 2);
    rect_cut_bottom(&body, THEME_GAP);
    items_table(game, body, items, player_view(game->player)->opened, NULL);
    if (belongings_are_snooped(game)) {
        label_draw_in(game->ui, button, label_aligned(STYLE_NOTE, ALIGN_CENTRE),
                      "Double-click a thing to steal it.");
        return;
    }
    Cargo cargo;
    if (ui_dropped_on(game->ui, game->ui->pane->shown, CARGO_ITEM, &cargo))
        items_move(game, cargo.id, player_view(game->player)->opened);
    if (!widget_button(game->ui, button,
                       &(ButtonDesc){empty ? "Close" : "Take all", .key = key.text, .lit = !empty}))
        return;
    if (empty)
        player_close_container(game->player);
    else
        player_take_all(game->player);
}

const WindowDef LOOT_WINDOW = {
    {"loot", "Loot", SYMBOL_CHEST, .size = {284, 204}, .least = {240, 150}, .anchor = {0.3f, 0.4f}},
    draw_loot,
    .prepare = follow_container,
};
