// Everything that is drawn over the world. Call these between ui_begin and ui_end.
#ifndef CLIENT_HUD_HUD_H
#define CLIENT_HUD_HUD_H

#include "client/game.h"
#include "ui/symbol.h"
#include "ui/widgets.h"

enum {
    HUD_RAIL_WIDTH = 38,
    HUD_GAUGE_RADIUS = 50
};

void hud_draw(Game *game);

// These two cover the screen, and need no character.
void hud_draw_loading(Game *game, float progress, float opacity);
void hud_draw_failure(Game *game, const char *why);

// The character's, or what a new one starts with.
ActionBar hud_action_bar(const Game *game);
void hud_put_on_bar(Game *game, const char *intent); // in the first free slot

// The parts of hud_draw.
void hud_draw_overhead(Game *game);
void hud_draw_rail(Game *game, Rect rect);
void hud_draw_vitals(Game *game, Point centre);
void hud_draw_action_bar(Game *game, Point gauge);
void hud_draw_intent(Game *game, Rect slot, const char *text); // as on the action bar
void hud_draw_targets(Game *game, Rect area);
void hud_draw_hint(Game *game, Rect area);
void hud_draw_menu(Game *game);
void hud_draw_hover(Game *game);

#endif
