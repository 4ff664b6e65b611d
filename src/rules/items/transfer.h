// The only ways in which items change. Each checks everything first, so it happens wholly or
// not at all, and writes what it did in an ItemBook for the next commit.
#ifndef RULES_ITEMS_TRANSFER_H
#define RULES_ITEMS_TRANSFER_H

#include "proto/errors.h"
#include "rules/items/item.h"

enum {
    GROUND_MAX_ITEMS = 2048, // in one region, contents included
    GROUND_SPARE_ITEMS = 512 // more for item_create alone, so that litter cannot keep loot away
};

typedef enum ItemChangeKind {
    ITEM_PUT,       // it is now as given, with this owner
    ITEM_LEFT,      // it left this owner; an ITEM_PUT follows
    ITEM_DESTROYED, // its id is no more, also when it was merged into another stack
} ItemChangeKind;

typedef struct ItemChange {
    ItemChangeKind kind;
    Id character; // the owner; 0 for the ground
    Item item;
    Id parcel; // the owner, if it is one
} ItemChange;

// Amounts that came into the world or left it. Splitting and merging are neither.
typedef struct LedgerLine {
    char key[KEY_SIZE];
    const char *reason; // a literal
    int64_t created, destroyed;
} LedgerLine;

// Unused ids, from `next` up to but without `end`.
typedef struct IdRange {
    Id next, end;
} IdRange;

typedef struct ParcelAddress {
    Id character; // if 0, it is for the office
    RegionId office;
} ParcelAddress;

typedef struct SentParcel {
    Id id;
    ParcelAddress to;
    char *label; // owned
} SentParcel;

typedef struct ItemBook {
    const Catalog *catalog;
    IdRange ids;
    ARRAY(ItemChange) changes;
    ARRAY(LedgerLine) ledger;
    ARRAY(SentParcel) sent; // see items/parcel.h
    ARRAY(Id) accepted;
} ItemBook;

void item_book_clear(ItemBook *book); // keeps its ids
void item_book_free(ItemBook *book);

// Where an item is to go: a container, or else a character's slot or a place on the ground.
typedef struct ItemSpot {
    Holdings *holdings;
    Id container;
    Slot slot;
    Place place;
    Id stack;          // optional: the one to join, in that container or with none
    int64_t decays_at; // optional, on the ground
} ItemSpot;

// Moves an item with its contents, or part of a stack; amount 0 is all of it. In a container it
// joins a stack that has room for the whole amount. What is bound goes to no other character.
ProtoError item_transfer(ItemBook *book, Holdings *from, Id id, int32_t amount, ItemSpot to);

// Whether worn items can go, all of them, into an outermost container of the same holdings.
bool item_all_fit(const ItemBook *book, const Holdings *holdings, const Id *items, size_t count,
                  Id container);

// Makes `model->amount` of the model, in as many stacks as that takes. `made` (optional) is the
// last of them.
ProtoError item_create(ItemBook *book, const Item *model, ItemSpot to, const char *reason,
                       Id *made);
ProtoError item_check_create(const ItemBook *book, const Item *model, ItemSpot to); // and no more

// With its contents.
void item_destroy(ItemBook *book, Holdings *from, Id id, const char *reason);

// Part of a stack, or all of it.
void item_consume(ItemBook *book, Holdings *from, Id id, int32_t amount, const char *reason);

void item_set_traits(ItemBook *book, Holdings *holdings, Id id, const ItemTraits *traits);

// A plain item to give to item_create.
Item item_model(const ItemDef *def, int32_t amount);

#endif
