// Everything that is drawn over the world. Call these between ui_begin and ui_end.
#ifndef CLIENT_HUD_HUD_H
#define CLIENT_HUD_HUD_H

#include "client/game.h"
#include "ui/widgets.h"

void hud_draw(Game *game);

// These two cover the screen, and need no character.
void hud_draw_loading(Game *game, float progress, float opacity);
void hud_draw_failure(Game *game, const char *why);

// The parts of hud_draw, from the back to the front.
void hud_draw_overhead(Game *game);
void hud_draw_status(Game *game);
void hud_draw_chat(Game *game, Rect area);
void hud_draw_loot(Game *game, Rect area);
void hud_draw_pack(Game *game, Rect area);
void hud_draw_hover(Game *game);

// The icon, name and amount of one item, in a row of a list.
void hud_draw_item(Game *game, Rect row, const ProtoItem *item);

#endif
