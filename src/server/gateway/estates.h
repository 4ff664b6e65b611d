// The estates of the regions that a gateway watches. It knows nothing of what pieces mean: it keeps
// each estate as the JSON of all that it has heard since the last whole one, ready to be sent.
#ifndef SERVER_GATEWAY_ESTATES_H
#define SERVER_GATEWAY_ESTATES_H

#include "proto/update.h"
#include "world/estate/news.h"

typedef struct WatchedEstate {
    ProtoClaim claim;
    uint64_t digest;
    Buffer pieces; // elements of a list
    bool listed;   // in the whole frame that is being read

    // Of this tick alone:
    Buffer new_pieces;
    TileBox told_box; // before it
    bool changed, replaced;
} WatchedEstate;

typedef ARRAY(WatchedEstate) WatchedEstates;

void watched_estates_free(WatchedEstates *estates);

// A `whole` frame names all that there are. Unless the gateway has missed nothing (`trusted`), it
// sends each of them to its clients again.
void watched_estates_apply(WatchedEstates *estates, const EstateNews *news, bool whole,
                           bool trusted);

// For one client, which was told of what lay within `before` a tick ago, and is to know what lies
// within `now`.
void watched_estates_tell(const WatchedEstates *estates, TileBox before, TileBox now,
                          ProtoUpdate *update);

// Every client has been told.
void watched_estates_settle(WatchedEstates *estates);

#endif
