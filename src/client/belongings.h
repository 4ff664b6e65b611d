// Finding and handling what the character holds, sees in an opened container, or could walk up to.
#ifndef CLIENT_BELONGINGS_H
#define CLIENT_BELONGINGS_H

#include "client/game.h"

// What a container holds at any depth.
typedef struct Load {
    int32_t count;
    int64_t weight; // tenths of a stone
} Load;

// A pointer lasts until the next move. Each is NULL if there is none.
const ProtoItem *belongings_find(const Game *game, Id item);
const ProtoItem *belongings_in_slot(const Game *game, Slot slot);
const ProtoItem *belongings_with_key(const Game *game, const char *key); // held; unworn first
const ProtoItem *belongings_spellbook(const Game *game);                 // held

const PowerDef *belongings_scroll_of(const Game *game, const char *key); // NULL if it is no scroll

bool belongings_holds(const Game *game, Id item);
bool belongings_lies_in(const ItemList *list, const ProtoItem *item, Id container);
int64_t belongings_weight(const Game *game, const ProtoItem *item); // contents apart
Load belongings_load(const Game *game, Id container);               // 0 gives all that is carried

// An amount of 0 is all of it. `into` is a container, a stack to join, or 0 for the ground.
void belongings_move(Game *game, Id item, int32_t amount, Id into);

bool belongings_are_snooped(const Game *game); // what is opened is another player's pack

// For something on the ground, these walk there first. To stow what is snooped is to steal it.
void belongings_stow(Game *game, Id item);
void belongings_equip(Game *game, Id item);
void belongings_use(Game *game, Id item);
void belongings_open(Game *game, Id item);

// What a double click does: takes what is not carried, else uses, wears or takes off.
void belongings_activate(Game *game, Id item);

#endif
