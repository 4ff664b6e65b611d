// The regions that a gateway watches, and the frames that keep them and the replica current.
#ifndef SERVER_GATEWAY_WATCH_H
#define SERVER_GATEWAY_WATCH_H

#include "server/gateway/estates.h"
#include "server/gateway/replica.h"
#include "server/link.h"

typedef ARRAY(ProtoPatch) Patches;

typedef struct WatchedRegion {
    RegionId id;
    uint64_t epoch;
    int64_t wanted_ms; // when a player last could see into it
    bool loaded;       // a whole frame has come
    bool stale;        // a whole frame is needed
    int64_t resync_ms; // when to ask for that
    IdMap entities;    // of ReplicaEntity: those that it owns
    Patches patches;
    WatchedEstates estates;
    uint8_t landlords; // as in a LinkFrame

    // Of this tick alone:
    Patches new_patches;
    bool mended; // its copy was unreliable until now, so whoever looks into it needs a snapshot
} WatchedRegion;

// Start zeroed but for world_size.
typedef struct Watch {
    int32_t world_size;
    IdMap regions; // of WatchedRegion
    bool changed;  // since the sims were last told
    int64_t told_ms;
} Watch;

// Columns and rows, both ends included; of regions or of cells.
typedef struct GridBox {
    int32_t west, north, east, south;
} GridBox;

#define GRID_BOX_FOR_EACH(column, row, box)                    \
    for (int32_t row = (box).north; row <= (box).south; row++) \
        for (int32_t column = (box).west; column <= (box).east; column++)

void watch_free(Watch *watch);

// The regions that may own something within `radius` of `centre`.
GridBox watch_regions_around(const Watch *watch, Place centre, int32_t radius);
WatchedRegion *watch_region(const Watch *watch, int32_t column, int32_t row); // or NULL

// Call for every player, well within GATEWAY_WATCH_LINGER_MS of the last time.
void watch_want(Watch *watch, GridBox regions, int64_t now_ms);
void watch_drop_unwanted(Watch *watch, Replica *replica, int64_t now_ms);

void watch_apply_frame(Watch *watch, Replica *replica, const LinkFrame *frame);

// A bundle was lost, so any region may have changed unseen.
void watch_distrust(Watch *watch, int64_t now_ms);

// Adds the WATCH and RESYNC that are due, if any.
void watch_write_requests(Watch *watch, int64_t now_ms, Buffer *bundle);

// Every client has been told.
void watch_settle(Watch *watch);

#endif
