#include "atlas/dressing/showcase.h"

#include <string.h>

#include "atlas/dressing/staging.h"
#include "atlas/plan.h"
#include "base/text.h"

enum {
    SIZE = 512,
    CORNER = 64, // where the first scene goes
    ROW_WIDTH = 56,
    GAP = 4,
};

static void lay_out(const Dressing *dressing, const char *file, Draft *draft,
                    WorldManifest *manifest)
{
    TileBox row = {CORNER, CORNER, 0, 0};
    ARRAY_FOR_EACH (const Scene, scene, &dressing->scenes) {
        if (!text_equal(scene->file, file))
            continue;
        if (row.width + scene->width > ROW_WIDTH)
            row = (TileBox){CORNER, row.y + row.depth + GAP, 0, 0};
        TileBox box = {row.x + row.width, row.y, scene->width, scene->depth};
        staging_set_out(&(Staging){.scene = scene, .seed = manifest->seed, .box = box}, draft);
        row.width += box.width + GAP;
        row.depth = MAX(row.depth, box.depth);

        Landmark landmark = {
            .kind = "scene", .x = box.x + box.width / 2, .y = box.y + box.depth / 2};
        TEXT_COPY(landmark.name, scene->key);
        ARRAY_PUSH(&manifest->places, landmark);
    }
}

Draft *showcase_create(const char *content_folder, const char *script, WorldManifest *manifest,
                       Error *err)
{
    Plan *plan = plan_load_content(content_folder, err);
    if (!plan)
        return NULL;
    const char *slash = strrchr(script, '/'); // a shell completes the whole path
    script = slash ? slash + 1 : script;
    char file[KEY_SIZE];
    TEXT_FORMAT(file, "%.*s", (int)strcspn(script, "."), script);
    Draft *draft = draft_create((TileBox){0, 0, SIZE, SIZE});
    lay_out(plan->dressing, file, draft, manifest);
    plan_destroy(plan);
    manifest->size = SIZE;
    manifest->start = (Place){CORNER - 1, CORNER - 1, 0};
    if (manifest->places.count > 0)
        return draft;
    error_write(err, "dressing/%s.lua is not there, or declares no scene", file);
    draft_destroy(draft);
    return NULL;
}
