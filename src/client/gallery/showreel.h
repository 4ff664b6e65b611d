// Plays effects for the gallery, each over and over between two figures.
#ifndef CLIENT_GALLERY_SHOWREEL_H
#define CLIENT_GALLERY_SHOWREEL_H

#include "render/renderer.h"

enum {
    SHOWREEL_MOMENTS = 6 // of a filmstrip
};

typedef struct Showing {
    const char *key;
    WorldPoint caster, target;
    double head_start; // seconds
} Showing;

// A zeroed showreel is empty.
typedef struct Showreel {
    ARRAY(Showing) showings;
    ARRAY(Fx) fx; // of the last frame
    ARRAY(FxTiles) areas;
} Showreel;

// The texels that it needs to itself.
ScreenPoint showreel_plot(const FxDef *def);

// How far into its playing each picture of its filmstrip is.
double showreel_moment(const FxDef *def, int moment);

void showreel_add(Showreel *reel, const char *key, const FxDef *def, WorldPoint middle,
                  double head_start);

// Fills `fx`.
void showreel_play(Showreel *reel, Renderer *renderer, const WorldMap *map, double seconds);
void showreel_free(Showreel *reel);

#endif
