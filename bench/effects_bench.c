// What it costs to crack a static and to break it, which is what the budget for a frame limits.
#include <stdio.h>
#include <stdlib.h>

#include "apps/common/assets.h"
#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "pack/folder.h"
#include "render/effects/cracks.h"
#include "render/effects/debris.h"

enum {
    REPEATS = 40
};

static const char *const KEYS[] = {"barrel", "wall_x", "boulder", "pine", "oak"};

static double ms_to_crack(const Impact *impact)
{
    double started = clock_cpu_seconds();
    for (uint64_t seed = 0; seed < REPEATS; seed++) {
        CrackPattern pattern = crack_pattern(impact->bare ? impact->bare : impact->image, seed);
        SpriteImage cracked = crack_image(impact->image, &pattern, 0.5f);
        sprite_image_free(&cracked);
    }
    return (clock_cpu_seconds() - started) * 1000 / REPEATS;
}

// Leaves the last break in the air.
static double ms_to_break(const Impact *impact, const WorldMap *map, Air *air)
{
    RenderSettings settings = render_settings_preset(QUALITY_HIGH);
    double started = clock_cpu_seconds();
    for (int i = 0; i < REPEATS; i++) {
        Debris *debris = debris_create(map);
        debris_shatter(debris, impact, &settings);
        air_clear(air);
        debris_show(debris, air);
        debris_destroy(debris);
    }
    return (clock_cpu_seconds() - started) * 1000 / REPEATS;
}

static bool measure(Pack *pack, const char *key, Error *err)
{
    const Sprite *sprite = pack_find_sprite(pack, key);
    const SpriteFrame *frame = sprite ? sprite_frame(sprite, 0, 0) : NULL;
    Impact impact = {.image = frame ? pack_image(pack, frame) : NULL};
    if (!impact.image)
        return error_set(err, "the art has no %s", key);
    impact.bare = frame->bare ? pack_image(pack, frame->bare) : NULL;

    WorldMap *map = world_map_create();
    Air air = {0};
    double crack_ms = ms_to_crack(&impact), break_ms = ms_to_break(&impact, map, &air);
    printf("%-10s %7d %9.2f %9.2f %7zu %10zu\n", key, frame->width * frame->height, crack_ms,
           break_ms, air.sprites.count, air.specks.count);
    air_free(&air);
    world_map_destroy(map);
    return true;
}

int main(int argc, char **argv)
{
    Error err;
    FilePath art;
    AssetFolders folders = {.art = argc > 1 ? argv[1] : NULL};
    Pack *pack = assets_prepare_art(&folders, &art, &err) ? pack_load_folder(art.text, &err) : NULL;
    bool ok = pack != NULL;
    printf("%-10s %7s %9s %9s %7s %10s\n", "static", "texels", "crack ms", "break ms", "chunks",
           "particles");
    for (size_t i = 0; ok && i < COUNT_OF(KEYS); i++)
        ok = measure(pack, KEYS[i], &err);
    pack_close(pack);
    if (!ok)
        log_error("%s", err.text);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
