// What things are called on screen, and in which colour.
#ifndef CLIENT_NAMING_H
#define CLIENT_NAMING_H

#include "catalog/catalog.h"
#include "proto/entity.h"
#include "ui/geometry.h"

typedef struct Name {
    char text[128];
} Name;

// A key that the catalog lacks is shown as it is.
Name naming_item(const Catalog *catalog, const char *key, int64_t amount);  // "apples"
Name naming_stack(const Catalog *catalog, const char *key, int64_t amount); // "3 apples"
Name naming_entity(const Catalog *catalog, const ProtoEntity *entity);
Name naming_power(const PowerDef *power);
Name naming_status(const StatusDef *status);
Name naming_key(const char *key);          // "Main hand" for "main_hand"
Name naming_item_kind(const ItemDef *def); // "Weapon"; accepts NULL
Name naming_weight(int64_t tenths);        // "2.5"
Name naming_duration(int64_t ms);          // "1.5 s", "2:00"
Name naming_hour(float hour);              // "09:30"
Name naming_capitalised(Name name);
Name naming_in_one_word(const char *name); // as a slash command takes it

// How another stands towards the player. The most pressing comes first.
typedef enum Notoriety {
    NOTORIETY_ATTACKER, // it is after the player
    NOTORIETY_OUTLAW,
    NOTORIETY_HOSTILE,
    NOTORIETY_INNOCENT,
    NOTORIETY_NEUTRAL,
    NOTORIETY_OBJECT,
    NOTORIETY_COUNT
} Notoriety;

// Each has a shape and a word of its own, so that colour is never the only sign.
typedef struct Badge {
    Notoriety notoriety;
    const char *word;
    const char *symbol;
    Colour colour;
} Badge;

Notoriety naming_notoriety(const ProtoEntity *entity, Id self);
Badge naming_badge(Notoriety notoriety, bool colour_blind);

bool naming_is_elite(const Catalog *catalog, const ProtoEntity *entity);

typedef struct Game Game;

Badge naming_badge_of(const Game *game, const ProtoEntity *entity);

#endif
