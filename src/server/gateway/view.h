// One player's area of interest: picks from a sealed replica what that client is to be told.
#ifndef SERVER_GATEWAY_VIEW_H
#define SERVER_GATEWAY_VIEW_H

#include "proto/update.h"
#include "server/gateway/watch.h"

// A square around a character. Each dungeon level is a place apart; the ground and the storeys
// above it are one.
typedef struct Sight {
    Place centre;
    int32_t radius;
} Sight;

// What views are drawn from and into. One serves every client in turn.
typedef struct Views {
    Replica *replica;
    const Watch *watch;
    ProtoUpdate update;
    ARRAY(size_t) events; // indices of those that the present viewer is to hear

    // Of all watched regions. Seldom true, and they spare each client a search.
    bool any_mended, any_patches, any_new_patches, any_estates;
} Views;

void views_free(Views *views);

void views_begin(Views *views); // once a tick, before the calls below

// Whether every region in sight has been loaded.
bool view_is_complete(const Views *views, Sight sight);

// Whether a region in sight was mended this tick, so that a delta will not do.
bool view_needs_snapshot(const Views *views, Sight sight);

// Each adds to views->update. A snapshot carries no events: view_add_events adds them for a delta
// that follows it.
void view_add_snapshot(Views *views, const ReplicaEntity *viewer, Sight sight);
void view_add_events(Views *views);

// `before` is the sight that this client was told about one tick ago.
void view_add_delta(Views *views, const ReplicaEntity *viewer, Sight before, Sight sight);

#endif
