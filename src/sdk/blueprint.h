// A building as the orders that plan it, with its corner at (0, 0). It comes from the generator, by
// `blueprint`, or from something that stands, and can be kept in a file.
#ifndef SDK_BLUEPRINT_H
#define SDK_BLUEPRINT_H

#include "proto/command.h"
#include "world/estate/estate.h"

enum {
    BLUEPRINT_FORMAT = 1,
    BLUEPRINT_MAX_SIZE = 2 << 20, // bytes of a file
};

// A zeroed one is empty.
typedef struct Blueprint {
    ProtoPieces pieces;
    int32_t width, depth;
} Blueprint;

Blueprint blueprint_of_pieces(const Catalog *catalog, const ProtoPiece *pieces, size_t count);
Blueprint blueprint_of_estate(const Estate *estate, TileBox box);
void blueprint_turn(Blueprint *blueprint, const Catalog *catalog); // what faced south faces east
void blueprint_free(Blueprint *blueprint);

void blueprint_write(const Blueprint *blueprint, Buffer *out);
bool blueprint_read(Blueprint *blueprint, const Catalog *catalog, const char *text, size_t size,
                    Error *err);

// As it would stand with its corner there, to dress as a ghost and to bill. The caller destroys it.
Estate *blueprint_raise(const Blueprint *blueprint, const Catalog *catalog, int32_t x, int32_t y,
                        int32_t height);

typedef ARRAY(ProtoBuild) BuildOrders;

// Appends the fewest orders that plan it there.
void blueprint_list_orders(const Blueprint *blueprint, const Catalog *catalog, Id claim, int32_t x,
                           int32_t y, BuildOrders *out);

#endif
