#include "base/make.h"

#include "base/text.h"

bool make_equal(const ItemMake *a, const ItemMake *b)
{
    for (size_t i = 0; i < ITEM_MAX_AFFIXES; i++)
        if (!text_equal(a->affixes[i], b->affixes[i]))
            return false;
    return text_equal(a->material, b->material) && text_equal(a->dye, b->dye) &&
           text_equal(a->quality, b->quality) && text_equal(a->maker_name, b->maker_name) &&
           a->wear == b->wear && a->scars == b->scars && a->bound_to == b->bound_to;
}

bool make_is_plain(const ItemMake *make)
{
    static const ItemMake plain = {0};
    return make_equal(make, &plain);
}

int32_t make_affix_count(const ItemMake *make)
{
    int32_t count = 0;
    while (count < ITEM_MAX_AFFIXES && make->affixes[count][0])
        count++;
    return count;
}

const char *make_tint(const ItemMake *make)
{
    return make->dye[0] ? make->dye : make->material;
}
