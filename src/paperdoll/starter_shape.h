// Fits the game's person to be a body on its own.
#ifndef PAPERDOLL_STARTER_SHAPE_H
#define PAPERDOLL_STARTER_SHAPE_H

#include "pack/figure.h"

// The game reshapes the bones by a look's builds as it draws. This works their sizes and shifts
// into the meshes, the skeleton and the clips, and adds a neck for the camera to circle.
void starter_reshape(Figure *figure, const FigureLook *look);

#endif
