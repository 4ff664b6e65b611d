// Lays a group of the art pack out on a meadow, for the gallery.
#ifndef CLIENT_GALLERY_EXHIBIT_H
#define CLIENT_GALLERY_EXHIBIT_H

#include <stdbool.h>

#include "base/array.h"
#include "client/gallery/showreel.h"
#include "pack/figure.h"
#include "pack/pack.h"
#include "render/view.h"
#include "world/draft.h"

// A figure of the pack on show: its key and where it stands.
typedef struct ExhibitFigure {
    const char *key;
    WorldPoint position;
    Direction facing;
    char clip[KEY_SIZE];
    uint64_t chosen;   // as in FigureWish
    LayerSet outfit;   // if it is empty, the figure's first
    const char *rider; // the key of a figure that rides it, or NULL
} ExhibitFigure;

typedef struct Exhibit {
    Draft *draft;
    ARRAY(ExhibitFigure) figures;
    Showreel reel;
    WorldPoint centre;
} Exhibit;

// The name of the nth group in alphabetical order, or NULL past the last.
const char *exhibit_group_name(const Pack *pack, size_t index);

// Shows every frame of the group's sprites in rows `width` texels wide. The ground's group shows
// the terrains, and that of the figures shows their facings and clips. The key of a figure shows it
// alone, and a list such as "fx_fire,fx_heal" a filmstrip of each of those effects.
// Fails if there is no such group.
bool exhibit_build(Exhibit *exhibit, Pack *pack, const char *group, int width, Error *err);
void exhibit_free(Exhibit *exhibit); // accepts a zeroed exhibit, and zeroes it

#endif
