// What holds what up. Weight goes straight down through walls and pillars for nothing, and every
// tile that it is carried sideways adds to its strain. A piece stands while some way to the ground
// keeps the strain within the span of each piece on that way.
#ifndef WORLD_ESTATE_SUPPORT_H
#define WORLD_ESTATE_SUPPORT_H

#include "world/estate/estate.h"

enum {
    SUPPORT_NONE = UINT8_MAX
};

// The strain on each of the estate's pieces, in their order, which the caller frees. Only standing
// pieces bear anything; the others get the strain that they would have if they stood.
uint8_t *estate_strains(const Estate *estate);

#endif
