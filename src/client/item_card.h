// What the player is told of an item, wherever it is: held, for sale, on offer or yet to be made.
// `make` may be NULL, for a plain one.
#ifndef CLIENT_ITEM_CARD_H
#define CLIENT_ITEM_CARD_H

#include "client/game.h"

// For a row, and so without its affixes, which would push the piece itself out of sight.
Name item_card_name(const Game *game, const char *key, const ItemMake *make, int64_t amount);
Colour item_card_colour(const Game *game, const char *key, const ItemMake *make); // its rarity's

// Of its durability, from 0 to 1; 1 for what never wears.
float item_card_condition(const Game *game, const ProtoItem *item);
void item_card_draw_condition(Game *game, Rect icon, const ProtoItem *item); // if it is worn at all

// An item's id and holder may be 0.
void item_card_describe(const Game *game, const ProtoItem *item, Tooltip *tip);

// As a tooltip, beside what is worn in its place. Ask ui_rests_on first.
void item_card_show(Game *game, const char *key, const ItemMake *make, int32_t amount);
void item_card_show_item(Game *game, const ProtoItem *item);

// For creatures too. `worn` is what to compare it with.
void item_card_tell_attack(Tooltip *tip, const AttackDef *attack, const AttackDef *worn);

#endif
