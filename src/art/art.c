#include "art/art.h"

#include <stdatomic.h>
#include <string.h>

#include "art/cache.h"
#include "art/modules.h"
#include "art/palette_script.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "base/progress.h"
#include "base/text.h"

#define SCRIPT_SUFFIX ".lua"
#define KIT_FOLDER "kit"

// A script that has to be run.
typedef struct Task {
    ArtOutput *output;
    bool failed;
    Error error;
} Task;

typedef struct Bake {
    const ArtBakeDesc *desc;
    Palette palette;
    ARRAY(ArtOutput) outputs; // one for each script, in order of path; empty if it is left out
    ARRAY(Task) tasks;
    Progress *progress;
    atomic_bool failing;
} Bake;

static bool add_script(Bake *bake, const char *group, FilePath file, Error *err)
{
    file.text[strlen(file.text) - strlen(SCRIPT_SUFFIX)] = '\0';
    if (!art_check_key(group, err) || !art_check_key(file.text, err))
        return error_prefix(err, "the name of %s%s/%s" SCRIPT_SUFFIX,
                            text_equal(group, ART_SOUND_GROUP) ? "" : "art/", group, file.text);
    ArtOutput output = {0};
    TEXT_COPY(output.group, group);
    TEXT_COPY(output.script, file.text);
    ARRAY_PUSH(&bake->outputs, output);
    return true;
}

static bool add_group(Bake *bake, const char *parent, const char *group, Error *err)
{
    FilePath folder = files_path("%s/%s", parent, group);
    FilePaths files = {0};
    bool ok = !files_is_folder(folder.text) || files_list(folder.text, &files, err);
    ARRAY_FOR_EACH (FilePath, file, &files)
        if (ok && text_ends_with(file->text, SCRIPT_SUFFIX))
            ok = add_script(bake, group, *file, err);
    ARRAY_FREE(&files);
    return ok;
}

// Every art/GROUP/*.lua and sounds/*.lua is a script. The kit and deeper folders are for `require`.
static bool find_scripts(Bake *bake, Error *err)
{
    FilePath root = files_path("%s/art", bake->desc->content_folder);
    FilePaths groups = {0};
    bool ok = files_list(root.text, &groups, err);
    ARRAY_FOR_EACH (FilePath, group, &groups) {
        if (ok && text_equal(group->text, ART_SOUND_GROUP))
            ok = error_set(err, "art/" ART_SOUND_GROUP " belongs beside art, not in it");
        if (ok && !text_equal(group->text, KIT_FOLDER))
            ok = add_group(bake, root.text, group->text, err);
    }
    ARRAY_FREE(&groups);
    return ok && add_group(bake, bake->desc->content_folder, ART_SOUND_GROUP, err);
}

static bool entry_is_selected(const ArtEntry *entry, const char *only)
{
    return !only || text_equal(only, entry->group) || text_equal(only, entry->script) ||
           text_equal(only, entry->key);
}

static bool script_is_selected(const ArtOutput *output, const char *only)
{
    ARRAY_FOR_EACH (const ArtEntry, entry, &output->entries)
        if (entry_is_selected(entry, only))
            return true;
    return !only || text_equal(only, output->group) || text_equal(only, output->script);
}

static size_t count_selected(const Bake *bake, const char *only)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const ArtOutput, output, &bake->outputs)
        count += script_is_selected(output, only);
    return count;
}

static bool has_run(const ArtOutput *output)
{
    return output->sources.count > 0;
}

static void plan_tasks(Bake *bake)
{
    const ArtBakeDesc *desc = bake->desc;
    ARRAY_FOR_EACH (ArtOutput, output, &bake->outputs)
        art_cache_load(desc->pack_folder, &bake->palette, output);
    // A name that no record knows may be a new sprite, in any script that changed.
    const char *only = count_selected(bake, desc->only) > 0 ? desc->only : NULL;
    ARRAY_FOR_EACH (ArtOutput, output, &bake->outputs) {
        if (script_is_selected(output, only) &&
            !(has_run(output) && art_cache_is_fresh(desc->content_folder, output))) {
            art_output_clear(output);
            ARRAY_PUSH(&bake->tasks, (Task){.output = output});
        }
    }
}

static void run_task(void *context, size_t index)
{
    Bake *bake = context;
    Task *task = &bake->tasks.items[index];
    if (atomic_load(&bake->failing))
        return;
    task->failed =
        !art_run_script(bake->desc->content_folder, &bake->palette, task->output, &task->error);
    if (task->failed)
        atomic_store(&bake->failing, true);
    progress_advance(bake->progress, 1);
}

static bool run_tasks(Bake *bake, Error *err)
{
    Progress progress;
    bake->progress = bake->desc->quiet || bake->tasks.count == 0 ? NULL : &progress;
    progress_begin(bake->progress, "Baking art", bake->tasks.count);
    jobs_run(bake->tasks.count, run_task, bake);
    progress_end(bake->progress);
    bake->progress = NULL;
    ARRAY_FOR_EACH (Task, task, &bake->tasks)
        if (task->failed)
            return error_set(err, "%s", task->error.text);
    return true;
}

// A key of the pack, and the script that claims it.
typedef struct Claim {
    int type; // a PackBlobType, or PACK_BLOB_TYPE_COUNT for a sprite
    const char *key;
    const ArtOutput *output;
} Claim;

static int compare_claims(const void *a, const void *b)
{
    const Claim *first = a, *second = b;
    return first->type != second->type ? first->type - second->type
                                       : strcmp(first->key, second->key);
}

static bool check_keys_are_unique(const Bake *bake, Error *err)
{
    ARRAY(Claim) claims = {0};
    ARRAY_FOR_EACH (const ArtOutput, output, &bake->outputs) {
        ARRAY_FOR_EACH (const Sprite, sprite, &output->index.sprites)
            ARRAY_PUSH(&claims, (Claim){PACK_BLOB_TYPE_COUNT, sprite->key, output});
        ARRAY_FOR_EACH (const PackBlob, blob, &output->index.blobs)
            ARRAY_PUSH(&claims, (Claim){blob->type, blob->key, output});
    }
    ARRAY_SORT(&claims, compare_claims);
    bool unique = true;
    for (size_t i = 1; i < claims.count && unique; i++) {
        const Claim *first = &claims.items[i - 1], *second = &claims.items[i];
        if (compare_claims(first, second) != 0)
            continue;
        FilePath one = art_output_path(first->output), other = art_output_path(second->output);
        unique = error_set(err, "'%s' is defined twice: in %s and in %s", first->key, one.text,
                           other.text);
    }
    ARRAY_FREE(&claims);
    return unique;
}

static bool publish(Bake *bake, Error *err)
{
    const char *folder = bake->desc->pack_folder;
    ARRAY_FOR_EACH (Task, task, &bake->tasks)
        if (!art_cache_store(folder, task->output, err))
            return false;
    PackIndex index = {.palette = bake->palette};
    ARRAY_FOR_EACH (ArtOutput, output, &bake->outputs)
        pack_index_move(&index, &output->index);
    bool published =
        art_cache_publish(folder, &index, bake->outputs.items, bake->outputs.count, err);
    pack_index_free(&index);
    return published;
}

static void fill_report(const Bake *bake, ArtBakeReport *report)
{
    const ArtBakeDesc *desc = bake->desc;
    ArtBakeReport counts = {.baked = bake->tasks.count};
    ARRAY_FOR_EACH (const ArtOutput, output, &bake->outputs) {
        counts.scripts += has_run(output);
        ARRAY_FOR_EACH (const ArtEntry, entry, &output->entries)
            if (desc->entries && entry_is_selected(entry, desc->only))
                ARRAY_PUSH(desc->entries, *entry);
    }
    if (report)
        *report = counts;
}

static bool bake_locked(Bake *bake, Error *err)
{
    const char *only = bake->desc->only;
    plan_tasks(bake);
    if (!run_tasks(bake, err) || !check_keys_are_unique(bake, err))
        return false;
    if (only && count_selected(bake, only) == 0)
        return error_set(err, "no group, script or sprite is named '%s'", only);
    return publish(bake, err);
}

bool art_bake(const ArtBakeDesc *desc, ArtBakeReport *report, Error *err)
{
    Bake bake = {.desc = desc};
    File *lock = NULL;
    if (art_read_palette(desc->content_folder, &bake.palette, err) && find_scripts(&bake, err))
        lock = art_cache_lock(desc->pack_folder, err);
    bool ok = lock && bake_locked(&bake, err);
    if (ok)
        fill_report(&bake, report);

    file_close(lock);
    ARRAY_FOR_EACH (ArtOutput, output, &bake.outputs)
        art_output_clear(output);
    ARRAY_FREE(&bake.outputs);
    ARRAY_FREE(&bake.tasks);
    return ok;
}
