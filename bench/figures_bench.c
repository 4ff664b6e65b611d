// What it costs to turn a figure into a sprite image, over every frame of every clip and facing.
#include <stdio.h>
#include <stdlib.h>

#include "apps/common/assets.h"
#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "pack/figure_format.h"
#include "pack/folder.h"
#include "raster/figure.h"

static const char *const OUTFIT[] = {"tunic", "trousers",      "boots",
                                     "cloak", "wooden_shield", "longsword"};

static size_t count_triangles(const FigurePose *pose)
{
    size_t count = 0;
    for (size_t i = 0; i < pose->figure->layer_count; i++)
        if (layer_set_has(&pose->look.layers, i))
            count += pose->figure->layers[i].mesh.triangle_count;
    return count;
}

static bool draw_clip(FigureRaster *raster, FigurePose pose, int *poses, Error *err)
{
    int count = pose.figure->clips[pose.clip].frame_count * DIRECTION_COUNT;
    for (int i = 0; i < count; i++) {
        pose.frame = i / DIRECTION_COUNT;
        pose.facing = (Direction)(i % DIRECTION_COUNT);
        SpriteImage image;
        if (!figure_raster_draw(raster, &pose, &image, err))
            return false;
        sprite_image_free(&image);
    }
    *poses += count;
    return true;
}

static bool measure(Pack *pack, const PackBlob *blob, Error *err)
{
    const uint8_t *bytes = pack_blob_bytes(pack, blob);
    Figure *figure = figure_decode(bytes, bytes ? blob->span.size : 0, err);
    if (!figure)
        return false;
    FigureRaster *raster = figure_raster_create();
    FigureWish wish = {.chosen = 1, .worn = OUTFIT, .worn_count = COUNT_OF(OUTFIT)};
    FigurePose pose = {figure, figure_look_wished(figure, &wish)};
    int poses = 0;
    bool ok = true;
    double started = clock_cpu_seconds();
    for (; ok && (size_t)pose.clip < figure->clip_count; pose.clip++)
        ok = draw_clip(raster, pose, &poses, err);
    if (ok)
        printf("%-16s %6u %10zu %6d %10.2f\n", blob->key, blob->span.size / 1024,
               count_triangles(&pose), poses, (clock_cpu_seconds() - started) * 1000 / poses);
    figure_raster_destroy(raster);
    figure_destroy(figure);
    return ok;
}

int main(int argc, char **argv)
{
    Error err;
    FilePath art;
    AssetFolders folders = {.art = argc > 1 ? argv[1] : NULL};
    Pack *pack = assets_prepare_art(&folders, &art, &err) ? pack_load_folder(art.text, &err) : NULL;
    bool ok = pack != NULL;
    printf("%-16s %6s %10s %6s %10s\n", "figure", "KiB", "triangles", "poses", "ms a pose");
    for (size_t i = 0; ok && i < pack_blob_count(pack); i++)
        if (pack_blob_at(pack, i)->type == PACK_BLOB_FIGURE)
            ok = measure(pack, pack_blob_at(pack, i), &err);
    pack_close(pack);
    if (!ok)
        log_error("%s", err.text);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
