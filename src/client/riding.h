// A rider and its mount are two actors, which the stage sorts texel by texel.
#ifndef CLIENT_RIDING_H
#define CLIENT_RIDING_H

#include "render/frame.h"

// A pet has the coat of the creature that was tamed, whichever body it has.
FigureLook riding_look(const Figure *figure, Id pet, bool saddled);

// Poses the rider to match a mount that is already posed, and brings their bones "seat" together.
// False, with the rider as it was, if either figure is not made for it.
bool riding_seat(Actor *rider, const Actor *mount);

#endif
