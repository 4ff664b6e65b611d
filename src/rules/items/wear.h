// Gear and tools wear with use, and break when nothing is left. Like arrows, wear waits for no
// commit but rides the next.
#ifndef RULES_ITEMS_WEAR_H
#define RULES_ITEMS_WEAR_H

#include "rules/arena.h"

// Of an item that a player holds. Returns whether it broke, and is gone.
bool item_wear(Arena *arena, Body *player, Id item, int32_t points);

// Takes away all its wear, at the price of `scars` points of durability for good.
void item_repair(ItemBook *book, Holdings *holdings, Id id, int32_t scars);

// Each takes a point now and then, and nothing from a creature.
void wear_weapon(Arena *arena, Body *body);
void wear_armour(Arena *arena, Body *body, bool blocked); // the shield, or one piece

// Of the player's blows, those that wear its gear. Arms Lore spares up to half.
int32_t wear_permille(const Arena *arena, const Body *player);

#endif
