#include "client/appearance.h"

#include "base/hash.h"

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
    if (entity->people[0] && figure->trait_count > 0) {
        int people = figure_find_choice(&figure->traits[0], entity->people);
        wish.chosen = (uint64_t)entity->look << FIGURE_CHOICE_BITS |
                      (uint64_t)(people == FIGURE_NONE ? 1 : people + 1);
    }
    return figure_look_wished(figure, &wish);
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
