// How an entity's people, traits and gear become the look of its figure.
#ifndef CLIENT_APPEARANCE_H
#define CLIENT_APPEARANCE_H

#include "catalog/catalog.h"
#include "pack/figure.h"
#include "pack/palette.h"
#include "proto/entity.h"

// Of a dye or a material. Any other key gives no ramp.
FigureColour appearance_tint(const char *key, const Catalog *catalog, const Palette *palette);

// The seed picks the traits that the entity has not chosen.
FigureLook appearance_of(const ProtoEntity *entity, uint64_t seed, const Figure *figure,
                         const Catalog *catalog, const Palette *palette);

// Empties its hands, and puts the tool in one, if that is an item that can be held.
void appearance_take_up(ProtoEntity *entity, const Catalog *catalog, const char *tool);

// Changes whenever appearance_of would.
uint64_t appearance_hash(const ProtoEntity *entity, uint64_t seed);

#endif
