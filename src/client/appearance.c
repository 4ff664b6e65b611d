#include "client/appearance.h"

#include "base/hash.h"
#include "base/text.h"

FigureColour appearance_tint(const char *key, const Catalog *catalog, const Palette *palette)
{
    const TintDef *tint = catalog_tint(catalog, key);
    return tint ? figure_colour(palette_find(palette, tint->ramp), (float)tint->shade / 10)
                : (FigureColour){PALETTE_NO_RAMP};
}

FigureLook appearance_of(const ProtoEntity *entity, uint64_t seed, const Figure *figure,
                         const Catalog *catalog, const Palette *palette)
{
    const char *worn[PROTO_WORN_MAX];
    FigureColour tints[PROTO_WORN_MAX] = {0};
    for (int i = 0; i < entity->worn.count; i++)
        worn[i] = entity->worn.keys[i];
    for (int i = 0; i < entity->tints.count; i++)
        tints[i] = appearance_tint(entity->tints.keys[i], catalog, palette);

    // A keeper is the same person each time, though it has a new id.
    if (entity->kind == PROTO_KIND_CREATURE && entity->look)
        seed = (uint64_t)entity->look;
    FigureWish wish = {seed, .worn = worn, .tints = tints, (size_t)entity->worn.count};
    const SpeciesDef *species = catalog_species(catalog, entity->species);
    for (int i = 0; species && i < species->gear_count; i++) {
        worn[i] = species->gear[i].item;
        tints[i] = appearance_tint(species->gear[i].dye, catalog, palette);
        wish.worn_count = (size_t)species->gear_count;
    }
    // Species that share a figure may each have a layer of it.
    if (species && wish.worn_count == 0)
        worn[wish.worn_count++] = species->key;
    if (entity->people[0] && figure->trait_count > 0) {
        int people = figure_find_choice(&figure->traits[0], entity->people);
        wish.chosen = (uint64_t)entity->look << FIGURE_CHOICE_BITS |
                      (uint64_t)(people == FIGURE_NONE ? 1 : people + 1);
    }
    return figure_look_wished(figure, &wish);
}

static bool is_held(const Catalog *catalog, const char *key)
{
    const ItemDef *def = catalog_item(catalog, key);
    return def && (def->slot == SLOT_MAIN_HAND || def->slot == SLOT_OFF_HAND);
}

void appearance_take_up(ProtoEntity *entity, const Catalog *catalog, const char *tool)
{
    ProtoKeys worn = {0}, tints = {0};
    bool in_hand = false;
    for (int i = 0; i < entity->worn.count; i++) {
        const char *key = entity->worn.keys[i];
        in_hand = in_hand || text_equal(key, tool);
        if (is_held(catalog, key) && !text_equal(key, tool))
            continue;
        TEXT_COPY(worn.keys[worn.count], key);
        TEXT_COPY(tints.keys[worn.count], i < entity->tints.count ? entity->tints.keys[i] : "");
        tints.count = ++worn.count;
    }
    if (!in_hand && is_held(catalog, tool) && worn.count < PROTO_WORN_MAX) {
        TEXT_COPY(worn.keys[worn.count], tool);
        worn.count++;
    }
    entity->worn = worn;
    entity->tints = tints;
}

static uint64_t hash_keys(const ProtoKeys *list, uint64_t hash)
{
    return hash_bytes(list->keys, (size_t)list->count * sizeof *list->keys, hash);
}

uint64_t appearance_hash(const ProtoEntity *entity, uint64_t seed)
{
    uint64_t hash = hash_mix(seed + hash_text(entity->people)) + (uint64_t)entity->look;
    return hash_keys(&entity->tints, hash_keys(&entity->worn, hash));
}
