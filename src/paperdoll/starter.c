// A new project's bodies are the game's person, baked from its script and exported as any model is.
#include "art/art.h"
#include "art/export/export.h"
#include "base/folders.h"
#include "base/memory.h"
#include "base/process.h"
#include "pack/figure_format.h"
#include "pack/folder.h"
#include "paperdoll/doll.h"
#include "paperdoll/lens.h"
#include "paperdoll/starter_shape.h"

#define FIGURE "person"

static const char *const CLOTHES[] = {"tunic", "trousers", "boots"};
static const char *const CLIPS[] = {"idle", "walk", "run", "attack", "death"};

// The figure's first traits, as places in their offers: people, body, skin, hair, its colour
// and beard.
static const uint8_t CHOICES[SEX_COUNT][6] = {{1, 1, 2, 1, 3, 1}, {1, 2, 2, 2, 5, 1}};

static bool export_body(const char *pack_folder, Sex sex, Buffer *glb, Error *err)
{
    Pack *pack = pack_load_folder(pack_folder, err);
    const PackBlob *blob = pack ? pack_find_blob(pack, PACK_BLOB_FIGURE, FIGURE) : NULL;
    if (pack && !blob)
        error_set(err, "the game's content has no figure \"" FIGURE "\"");
    Figure *figure = blob ? figure_decode(pack_blob_bytes(pack, blob), blob->span.size, err) : NULL;
    if (figure) {
        FigureWish wish = {.seed = sex, .worn = CLOTHES, .worn_count = COUNT_OF(CLOTHES)};
        for (size_t trait = 0; trait < COUNT_OF(CHOICES[sex]); trait++)
            wish.chosen |= (uint64_t)CHOICES[sex][trait] << trait * FIGURE_CHOICE_BITS;
        FigureLook look = figure_look_wished(figure, &wish);
        starter_reshape(figure, &look);
        art_export_glb(figure, &look, pack_palette(pack), SEX_NAMES[sex], glb);
    }
    figure_destroy(figure);
    pack_close(pack);
    return glb->size > 0;
}

bool doll_adopt_starter(Project *project, Sex sex, Error *err)
{
    FilePath scratch, content = folders_content();
    FilePath pack = files_path("%s/paperdoll", folders_cache().text);
    if (!process_make_scratch_folder("paperdoll", &scratch, err))
        return false;
    FilePath model = files_path("%s/%s.glb", scratch.text, SEX_NAMES[sex]);
    Buffer glb = {0}, notes = {0};
    Doll doll = {0};
    bool ok = art_bake(&(ArtBakeDesc){content.text, pack.text, FIGURE, .quiet = true}, NULL, err) &&
              export_body(pack.text, sex, &glb, err) &&
              files_write(model.text, glb.bytes, glb.size, FILE_WRITE_CACHE, err) &&
              doll_adopt_body(project, sex, model.text, &notes, err) &&
              doll_load(project, sex, &doll, err);
    if (ok) {
        FilePaths *clips = &project->bodies[sex].clips;
        for (size_t i = 0; i < COUNT_OF(CLIPS); i++)
            ARRAY_PUSH(clips, files_path("%s", CLIPS[i]));
        lens_fit(&doll, clips, &project->settings, &notes);
    }
    doll_free(&doll);
    buffer_free(&glb);
    buffer_free(&notes);
    files_remove(scratch.text, NULL);
    return ok;
}
