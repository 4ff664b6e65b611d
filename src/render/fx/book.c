#include "render/fx/book.h"

#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"

typedef struct Entry {
    FxDef *def; // NULL if it is missing or damaged
} Entry;

void fx_book_free(FxBook *book)
{
    IDMAP_FOR_EACH (Entry, entry, &book->entries)
        free(entry->def);
    idmap_free_with_values(&book->entries);
}

static void fetch_sprites(Pack *pack, const FxDef *def)
{
    for (const FxLayer *layer = def->layers; layer < def->layers + def->layer_count; layer++) {
        const Sprite *sprite =
            layer->shape == FX_SPRITE ? pack_find_sprite(pack, layer->name) : NULL;
        for (uint32_t i = 0; sprite && i < sprite->variants; i++)
            pack_image(pack, sprite_frame(sprite, i, 0));
    }
}

const FxDef *fx_book_find(FxBook *book, const char *key)
{
    Entry *entry = idmap_get(&book->entries, hash_text(key));
    if (entry)
        return entry->def;
    char name[KEY_SIZE];
    const PackBlob *blob = TEXT_FORMAT(name, FX_BLOB_PREFIX "%s", key)
                               ? pack_find_blob(book->pack, PACK_BLOB_DATA, name)
                               : NULL;
    const uint8_t *bytes = blob ? pack_blob_bytes(book->pack, blob) : NULL;
    if (blob && !bytes)
        return NULL;
    Error err;
    entry = MEMORY_NEW(Entry);
    entry->def = blob ? fx_def_decode(bytes, blob->span.size, &err) : NULL;
    idmap_put(&book->entries, hash_text(key), entry);
    if (entry->def)
        fetch_sprites(book->pack, entry->def);
    else if (blob)
        log_warning("'%s' will not show: %s", key, err.text);
    return entry->def;
}

const char *fx_key_of_blob(const PackBlob *blob)
{
    bool is_fx = blob->type == PACK_BLOB_DATA && text_starts_with(blob->key, FX_BLOB_PREFIX);
    return is_fx ? blob->key + strlen(FX_BLOB_PREFIX) : NULL;
}
