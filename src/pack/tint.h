// Gives the sprite of an item the colour of its material or dye.
#ifndef PACK_TINT_H
#define PACK_TINT_H

#include "pack/figure.h"
#include "pack/pack.h"

// A copy of the image in which one ramp has become the colour: the ramp that the data "tint_KEY"
// names for the sprite "item_KEY", or else the commonest. The caller frees it. It has no texels
// until that data has arrived.
SpriteImage tint_image(Pack *pack, const char *sprite_key, const SpriteImage *image,
                       FigureColour colour);

#endif
