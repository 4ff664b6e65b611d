// What the shard has told one character: who and what is near, and what it holds.
#ifndef SDK_LIVE_VIEW_H
#define SDK_LIVE_VIEW_H

#include <stdbool.h>

#include "base/array.h"
#include "base/idmap.h"
#include "proto/message.h"
#include "world/map.h"

// More than an honest shard sends; the rest is ignored.
enum {
    LIVE_VIEW_MAX_ENTITIES = 16384,
    LIVE_VIEW_MAX_ITEMS = 8192,
    LIVE_VIEW_MAX_NESTING = 16,
    LIVE_VIEW_MAX_EVENTS = 4096
};

typedef ARRAY(ProtoItem) ItemList;

// A body changed its place. Several may come between two frames.
typedef struct Move {
    Id who;
    Place to;
} Move;

// A zeroed view is empty.
typedef struct LiveView {
    IdMap entities; // of ProtoEntity
    ItemList held;  // the bank box too, and what is in it
    ProtoKeys belt;
    uint32_t bank_visits; // how often the shard has opened the bank box
    Id opened;            // a container on the ground that the character is looking into, or 0
    ItemList opened_items;

    // The news since live_view_forget_news, oldest first.
    ARRAY(ProtoEvent) events;
    ARRAY(Move) moves;
    bool replaced; // by a snapshot, after a leap or a lost link
} LiveView;

void live_view_free(LiveView *view);

void live_view_forget_news(LiveView *view);

// Takes a snapshot or a delta. Its patches go to the map, if there is one.
void live_view_apply(LiveView *view, const ProtoMessage *update, WorldMap *map);

const ProtoEntity *live_view_entity(const LiveView *view, Id id); // NULL if it is not in view

void item_list_replace(ItemList *list, const ProtoItem *items, size_t count);
void item_list_remove(ItemList *list, Id id);
const ProtoItem *item_list_find(const ItemList *list, Id id);
const ProtoItem *item_list_in_slot(const ItemList *list, const char *slot);
bool item_list_is_banked(const ItemList *list, const ProtoItem *item);
int64_t item_list_total(const ItemList *list, const char *key); // apart from what is banked

#endif
