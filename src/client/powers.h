// Spells, abilities and statuses as the interface shows them.
#ifndef CLIENT_POWERS_H
#define CLIENT_POWERS_H

#include "client/game.h"

// What keeps a power from being used now, its aim apart. The most lasting comes first.
typedef enum Hindrance {
    HINDRANCE_NONE,
    HINDRANCE_UNKNOWN,
    HINDRANCE_GEAR,
    HINDRANCE_REAGENTS,
    HINDRANCE_COOLDOWN,
    HINDRANCE_MANA,
    HINDRANCE_STAMINA,
} Hindrance;

Hindrance powers_hindrance(const Game *game, const PowerDef *power);
bool powers_is_known(const Game *game, const PowerDef *power);
int64_t powers_casts_left(const Game *game, const PowerDef *power); // by reagents; -1 if endless

void powers_describe(const Game *game, const PowerDef *power, Tooltip *out);
void powers_draw_icon(Game *game, Rect box, const PowerDef *power, Colour tint);

// Its icon, dimmed or swept by whatever hinders it.
void powers_draw_state(Game *game, Rect box, const PowerDef *power);
void powers_draw_cooldown(Game *game, Rect box, const char *key);

#endif
