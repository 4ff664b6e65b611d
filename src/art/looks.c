#include "art/looks.h"

#include "art/art.h"
#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "pack/figure_format.h"
#include "pack/folder.h"
#include "pack/fx.h"

// Beyond those that every figure must have to be baked at all.
static const char *const PERSON_CLIPS[] = {"shoot", "cast", "block",    "gather", "craft",
                                           "play",  "sit",  "sit_down", "ride"};

// NULL if it is missing.
static Figure *load_figure(Pack *pack, const char *key, Error *err)
{
    const PackBlob *blob = pack_find_blob(pack, PACK_BLOB_FIGURE, key);
    if (blob)
        return figure_decode(pack_blob_bytes(pack, blob), blob->span.size, err);
    error_write(err, "there is no figure \"%s\" in art/figures", key);
    return NULL;
}

static bool has_clip(const Figure *figure, const char *name)
{
    return figure_find_clip(figure, &(FigureLook){0}, name) != FIGURE_NO_CLIP;
}

static bool check_item(const Pack *pack, const Figure *person, const ItemDef *item, Error *err)
{
    if (item->slot > SLOT_BACKPACK && item->slot != SLOT_FOCUS) {
        int layer = figure_find_layer(person, item->key);
        if (layer == FIGURE_NONE || person->layers[layer].mesh.triangle_count == 0)
            return error_set(err, "it is worn, but has no look in art/figures/person/gear");
    }
    FilePath sprite = files_path("item_%s", item->key);
    return item->slot == SLOT_NONE || pack_find_sprite(pack, sprite.text) ||
           error_set(err, "it is worn, but there is no sprite \"%s\" in art/items", sprite.text);
}

static bool check_person(const Pack *pack, const Figure *person, const Catalog *catalog, Error *err)
{
    for (size_t i = 0; i < catalog->item_count; i++)
        if (!check_item(pack, person, &catalog->items[i], err))
            return error_prefix(err, "item \"%s\"", catalog->items[i].key);
    for (size_t i = 0; i < catalog->people_count; i++)
        if (person->trait_count == 0 ||
            figure_find_choice(&person->traits[0], catalog->peoples[i].key) == FIGURE_NONE)
            return error_set(err, "people \"%s\" has no look in art/figures/person/peoples.lua",
                             catalog->peoples[i].key);
    for (int32_t i = 0; i < catalog->ruleset.emotes_count; i++)
        if (!has_clip(person, catalog->ruleset.emotes[i].key))
            return error_set(err, "emote \"%s\" has no clip in art/figures/person/clips",
                             catalog->ruleset.emotes[i].key);
    for (size_t i = 0; i < COUNT_OF(PERSON_CLIPS); i++)
        if (!has_clip(person, PERSON_CLIPS[i]))
            return error_set(err, "the person lacks a plain \"%s\" clip", PERSON_CLIPS[i]);
    return true;
}

static bool check_tint(const Palette *palette, const char *what, const TintDef *tint, Error *err)
{
    return palette_find(palette, tint->ramp) != PALETTE_NO_RAMP ||
           error_set(err, "%s \"%s\": there is no ramp \"%s\" in art/palette.lua", what, tint->key,
                     tint->ramp);
}

static bool check_tints(const Palette *palette, const Catalog *catalog, Error *err)
{
    for (size_t i = 0; i < catalog->material_count; i++)
        if (!check_tint(palette, "material", &catalog->materials[i].tint, err))
            return false;
    for (size_t i = 0; i < catalog->dye_count; i++)
        if (!check_tint(palette, "dye", &catalog->dyes[i], err))
            return false;
    return true;
}

// A figure that lacks one of the common clips has already failed to bake.
static bool check_species(const Pack *pack, const Catalog *catalog, Error *err)
{
    for (size_t i = 0; i < catalog->species_count; i++) {
        const SpeciesDef *species = &catalog->species[i];
        if (!pack_find_blob(pack, PACK_BLOB_FIGURE, species->figure))
            return error_set(err, "species \"%s\": there is no figure \"%s\" in art/figures",
                             species->key, species->figure);
    }
    return true;
}

// `kind` is also the prefix of the sprite's key.
static void want_sprite(const Pack *pack, const char *kind, const char *key, const char *group)
{
    if (!pack_find_sprite(pack, files_path("%s_%s", kind, key).text))
        log_warning("%s \"%s\": there is no sprite \"%s_%s\" in art/%s", kind, key, kind, key,
                    group);
}

static void want_effect(const Pack *pack, const char *kind, const char *key, const char *look)
{
    if (look[0] &&
        !pack_find_blob(pack, PACK_BLOB_DATA, files_path(FX_BLOB_PREFIX "%s", look).text))
        log_warning("%s \"%s\": there is no effect \"%s\" in art/effects", kind, key, look);
}

// The game plays without these, so an operator can try a rule before drawing it. Only what a
// player can learn needs an icon, and only a status that shows.
static void warn_of_missing_pictures(const Pack *pack, const Catalog *catalog)
{
    for (size_t i = 0; i < catalog->item_count; i++) {
        const ItemDef *item = &catalog->items[i];
        want_sprite(pack, "item", item->key, "items");
        want_effect(pack, "item", item->key, item->weapon.missile);
    }
    for (size_t i = 0; i < catalog->species_count; i++)
        want_effect(pack, "species", catalog->species[i].key, catalog->species[i].attack.missile);
    for (size_t i = 0; i < catalog->power_count; i++) {
        const PowerDef *power = &catalog->powers[i];
        want_effect(pack, "power", power->key, power_look(power));
        if (power->page || power->school[0])
            want_sprite(pack, power->kind == POWER_SPELL ? "spell" : "ability", power->key,
                        "icons");
    }
    for (size_t i = 0; i < catalog->status_count; i++) {
        const StatusDef *status = &catalog->statuses[i];
        want_effect(pack, "status", status->key, status_look(status));
        if (!text_equal(status->look, "none"))
            want_sprite(pack, "status", status->key, "icons");
    }
}

bool art_check_looks(const char *content_folder, const char *pack_folder, const Catalog *catalog,
                     Error *err)
{
    // A chest is an item too, and is modelled with its dungeon.
    static const char *const groups[] = {"figures", "items", "dungeon", "effects", "icons"};
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (!art_bake(&(ArtBakeDesc){content_folder, pack_folder, .only = groups[i]}, NULL, err))
            return false;
    Pack *pack = pack_load_folder(pack_folder, err);
    Figure *person = pack ? load_figure(pack, PERSON_FIGURE, err) : NULL;
    const Palette *palette = person ? pack_palette(pack) : NULL;
    bool ok = person && check_person(pack, person, catalog, err) &&
              check_species(pack, catalog, err) && check_tints(palette, catalog, err);
    if (ok)
        warn_of_missing_pictures(pack, catalog);
    figure_destroy(person);
    pack_close(pack);
    return ok;
}
