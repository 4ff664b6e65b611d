// Everything that is drawn over the world. Call these between ui_begin and ui_end.
#ifndef CLIENT_HUD_HUD_H
#define CLIENT_HUD_HUD_H

#include "client/game.h"
#include "sdk/odds.h"
#include "ui/symbol.h"
#include "ui/widgets.h"

enum {
    HUD_RAIL_WIDTH = 38,
    HUD_GAUGE_RADIUS = 50,
    HUD_BAR_HALF_WIDTH = 270,
    HUD_BAR_HEIGHT = 90,
    HUD_BELT_WIDTH = 90,
};

void hud_draw(Game *game);

// These two cover the screen, and need no character.
void hud_draw_loading(Game *game, float progress, float opacity);
void hud_draw_failure(Game *game, const char *why);

// The character's, or what suits a new one.
ActionBar hud_action_bar(const Game *game);
void hud_keep_first_bar(Game *game); // so that it does not change as supplies run out
void hud_put_on_bar(Game *game, const char *intent); // in the first free slot
void hud_put_on_belt(Game *game, Id item);           // likewise
void hud_use_belt(Game *game, const Intent *intent);

// The parts of hud_draw.
void hud_draw_overhead(Game *game);
void hud_draw_rail(Game *game, Rect rect);
void hud_draw_vitals(Game *game, Point centre);
void hud_draw_action_bar(Game *game, Point gauge);
void hud_draw_belt(Game *game, Point bottom_right);
void hud_draw_intent(Game *game, Rect slot, const char *text); // as on the action bar
bool hud_draw_targets(Game *game, Rect area);                  // false if there are none
void hud_draw_hint(Game *game, Rect area, Rect timeline);
void hud_draw_menu(Game *game);
void hud_draw_hover(Game *game);
Rect hud_draw_timeline(Game *game, Rect room); // at its bottom; returns what it covers
void hud_draw_death(Game *game);
void hud_draw_experience(Game *game, Point gauge);
void hud_draw_warband(Game *game);
void hud_draw_level_up(Game *game, float y);
void hud_draw_skill_prompt(Game *game, float y);
void hud_draw_way_to_corpse(Game *game, Point top);

// What those parts share.

void hud_draw_key(Ui *ui, Rect slot, const char *key); // in its corner
void hud_draw_arrow(Ui *ui, Point at, float angle, float size, Colour colour);

// An arrow circles the character, until the place is near enough to have one over it. Returns its
// angle.
float hud_point_the_way(Game *game, Place goal, Colour colour);

Point hud_point_of(const Game *game, WorldPoint point);
int hud_compare_entities(const void *left, const void *right); // pointers to them, by id

typedef enum StatusFilter {
    STATUSES_ALL,
    STATUSES_HELPFUL,
    STATUSES_HARMFUL
} StatusFilter;

// In a row from `first`, each `step` to the right of the one before.
void hud_draw_statuses(Game *game, Rect first, float step, const ProtoEntity *body,
                       StatusFilter filter);

// What a click would do. It has no word if that is nothing worth telling.
typedef struct Deed {
    const char *word, *symbol;
    Cursor cursor;
} Deed;

Deed hud_deed_of(const Game *game, const Intent *click);

typedef struct Verdict {
    char text[64]; // "62 % to hit"
    Colour colour;
} Verdict;

Verdict hud_judge(const Game *game, const Odds *odds);

// If a click would attack or cast, draws its line of fire and gives its odds.
bool hud_weigh_click(Game *game, Verdict *verdict);

#endif
