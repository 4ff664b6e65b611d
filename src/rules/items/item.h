// An item, and the holdings of one owner. Only items/transfer.h may change either.
#ifndef RULES_ITEMS_ITEM_H
#define RULES_ITEMS_ITEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/array.h"
#include "base/error.h"
#include "base/place.h"
#include "catalog/catalog.h"
#include "proto/reply.h"

// What sets an item apart from others with its key. Stacks merge only if these are equal.
typedef struct ItemTraits {
    union {
        ItemMake make;
        struct {
            ITEM_MAKE_MEMBERS
        };
    };
    Id maker;
    uint64_t pages[POWER_MAX_PAGE / 64]; // of a spellbook: a bit for each that was copied in
    bool marked;                         // of a rune, for `mark`
    Place mark;
    char venom[KEY_SIZE]; // the item that was put on it or in it
    int32_t doses;        // that are left on a blade
    bool silent;          // of remains: their spirit has been called
} ItemTraits;

#define REMAINS_OF_A_PLAYER "person"

// What can be read from remains.
typedef struct Demise {
    int64_t at;
    char wound[KEY_SIZE];   // the channel of the last blow
    char slayer[NAME_SIZE]; // empty if it is unknown
} Demise;

// Set on a corpse alone.
typedef struct Remains {
    char species[KEY_SIZE];
    Direction facing;
    int64_t rots_at;
    Id looter; // whose party alone may open it until `shared_at`
    int64_t shared_at;

    // Of a player's alone, whose species is REMAINS_OF_A_PLAYER.
    Id owner;
    char name[NAME_SIZE], people[KEY_SIZE];
    int64_t look;

    Demise demise;
} Remains;

typedef struct Item {
    Id id;
    char key[KEY_SIZE];
    const ItemDef *def; // NULL if the content no longer has the key; the item is kept all the same
    int32_t amount;
    Id container; // if 0, it is in `slot` of a character, or on the ground at `place`
    Slot slot;
    Place place;
    int64_t decays_at; // on the ground; 0 if it does not
    ItemTraits traits;
    Remains remains;
} Item;

// All that one character, the ground of one region, an office or a parcel holds at any depth.
typedef struct Holdings {
    Id character;      // 0 for the ground
    ARRAY(Item) items; // by rising id; a pointer into it lasts until the next transfer
    Id parcel;         // 0 unless these are its contents
} Holdings;

bool item_is_container(const Item *item);
bool item_is_remains(const Item *item);
bool item_stacks_with(const Item *a, const Item *b);
ProtoHolder item_holder(const Item *item);
ProtoItem item_listing(const Item *item, const Catalog *catalog); // as clients are told of it

// In tenths of a stone, contents apart.
int64_t item_weight(const Catalog *catalog, const Item *item, int32_t amount);

bool item_has_spell(const Item *book, const PowerDef *spell);
void item_traits_add_page(ItemTraits *traits, int32_t page);

// What tells it from others with its key: a rune's place, a spellbook's size, a blade's venom.
// Else it is empty.
void item_label(const Item *item, const Catalog *catalog, char label[KEY_SIZE]);

// Traits and remains as stored JSON, which the caller frees; NULL if there are none.
char *item_details_write(const Item *item);
bool item_details_read(Item *item, const char *details, Error *err);

Item *holdings_find(const Holdings *holdings, Id id);
Item *holdings_in_slot(const Holdings *holdings, Slot slot);

// The outermost container around an item, or the item itself.
const Item *holdings_root(const Holdings *holdings, const Item *item);

// Whether it is the bank box or lies in it. What is banked is held, but not carried.
bool holdings_is_banked(const Holdings *holdings, const Item *item);

// How many containers down from `ancestor` the item lies: 0 if it is that, -1 if it is outside.
int holdings_depth_within(const Holdings *holdings, const Item *item, Id ancestor);

// For loading. Follow the last insertion with holdings_check.
void holdings_insert(Holdings *holdings, const Item *item);

// Fails on a missing container or a loop, which everything else here assumes away.
bool holdings_check(const Holdings *holdings, Error *err);

#endif
