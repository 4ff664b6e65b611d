// How one item was made and what has become of it. The protocol carries this, and the catalog
// resolves it (catalog/gear.h). All zeros is a plain item.
#ifndef BASE_MAKE_H
#define BASE_MAKE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/place.h"

enum {
    ITEM_MAX_AFFIXES = 4
};

#define ITEM_MAKE_MEMBERS                                                     \
    char material[KEY_SIZE];                                                  \
    char dye[KEY_SIZE];                                                       \
    char quality[KEY_SIZE];                                                   \
    char affixes[ITEM_MAX_AFFIXES][KEY_SIZE]; /* the filled ones are first */ \
    char maker_name[NAME_SIZE];                                               \
    int32_t wear;  /* durability that a repair gives back */                  \
    int32_t scars; /* durability that repairs have cost for good */           \
    Id bound_to;

typedef struct ItemMake {
    ITEM_MAKE_MEMBERS
} ItemMake;

bool make_equal(const ItemMake *a, const ItemMake *b);
bool make_is_plain(const ItemMake *make);
int32_t make_affix_count(const ItemMake *make);
const char *make_tint(const ItemMake *make); // its dye, else its material, else empty

#endif
