#include "client/windows/windows.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

#define WINDOW_ADDRESS(NAME) &NAME##_WINDOW,
static const WindowDef *const ALL[] = {WINDOWS(WINDOW_ADDRESS)};

size_t windows_count(void)
{
    return COUNT_OF(ALL);
}

const WindowDef *windows_at(size_t index)
{
    return ALL[index];
}

const WindowDef *windows_find(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(ALL); i++) {
        ASSERT(ALL[i]);
        if (text_equal(ALL[i]->pane.key, key))
            return ALL[i];
    }
    return NULL;
}

void *windows_state(Game *game, const char *name, size_t size)
{
    return ui_remember(game->ui, hash_text(name), size, NULL);
}

void windows_follow_layout(Game *game)
{
    Desk *desk = &game->ui->desk;
    const char *name = player_self(game->player)->name;
    LayoutInUse *used = &game->layout;
    if (used->width > 0 && used->changes != desk->changes && !game->ui->held) {
        settings_keep_layout(game->settings, name, used->width, used->height, desk);
        used->changes = desk->changes;
    }
    int width = maths_round(game->ui->screen.width), height = maths_round(game->ui->screen.height);
    if (width == used->width && height == used->height)
        return;
    // On a screen that is new to it, the layout stays, and what was never moved finds room again.
    const SavedLayout *saved = settings_find_layout(game->settings, name, width, height);
    bool fits = saved && saved->width == width && saved->height == height;
    desk_copy_layout(desk, fits || (saved && used->width == 0) ? &saved->desk : desk);
    *used = (LayoutInUse){width, height, desk->changes};
}

static void draw_window(Game *game, const WindowDef *window)
{
    PaneDesc pane = window->pane;
    Name title;
    TEXT_COPY(title.text, pane.title);
    pane.title = title.text;
    if (window->prepare)
        window->prepare(game, &title);
    Rect body;
    if (pane_begin(game->ui, &pane, &body)) {
        window->draw(game, body);
        pane_end(game->ui);
    }
}

void windows_draw(Game *game)
{
    // Those that stay come first, so that they get the places that they ask for.
    for (int stays = 1; stays >= 0; stays--)
        for (size_t i = 0; i < COUNT_OF(ALL); i++)
            if (ALL[i]->stays == stays)
                draw_window(game, ALL[i]);
    split_draw(game);
}

static const Pane *front_pane(const Desk *desk, bool closable)
{
    const Pane *front = NULL;
    for (const Pane *pane = desk->panes; pane < desk->panes + desk->count; pane++) {
        const WindowDef *window = windows_find(pane->key);
        bool fits =
            window && pane->open && (!closable || (!window->stays && pane->dock == DOCK_NONE));
        if (fits && (!front || pane->depth > front->depth))
            front = pane;
    }
    return front;
}

bool windows_close_front(Game *game)
{
    const Pane *front = front_pane(&game->ui->desk, true);
    if (front)
        desk_show(&game->ui->desk, front->key, false);
    return front != NULL;
}

void windows_focus_front(Game *game)
{
    const Pane *front = front_pane(&game->ui->desk, false);
    if (front)
        ui_focus_first(game->ui, LAYER_PANES + front->depth);
}
