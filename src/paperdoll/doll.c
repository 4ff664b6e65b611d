#include "paperdoll/doll.h"

#include <string.h>

#include "base/text.h"
#include "paperdoll/lens.h"

static void hash_files(const Asset *asset, struct sha256_ctx *state)
{
    ARRAY_FOR_EACH (const AssetFile, file, &asset->files)
        if (!file->embedded && file->bytes.size > 0)
            sha256_update(state, file->bytes.size, file->bytes.bytes);
}

static bool load_body(const char *path, Asset *asset, Error *err)
{
    return asset_load(path, asset, err) &&
           (asset->triangles.count > 0 || error_set(err, "%s has no triangles to draw", path));
}

// `other` is left with its files, for the caller to free.
static bool add_clips(Asset *body, const char *path, Asset *other, Error *err)
{
    if (!asset_load(path, other, err))
        return false;
    FilePath stem = files_path("%s", other->files.items[0].name);
    stem.text[strrchr(stem.text, '.') ? strrchr(stem.text, '.') - stem.text : 0] = '\0';
    return asset_take_clips(body, other, stem.text, err) || error_prefix(err, "%s", path);
}

bool doll_load(const Project *project, Sex sex, Doll *doll, Error *err)
{
    *doll = (Doll){.sex = sex};
    const ProjectBody *body = &project->bodies[sex];
    if (!body->model.text[0])
        return error_set(err, "the project has no %s body", SEX_NAMES[sex]);
    FilePath path;
    bool ok = project_locate(project, body->model.text, &path, err) &&
              load_body(path.text, &doll->asset, err);
    struct sha256_ctx state;
    sha256_init(&state);
    hash_files(&doll->asset, &state);
    for (size_t i = 0; ok && i < body->clip_files.count; i++) {
        Asset other = {0};
        ok = project_locate(project, body->clip_files.items[i].text, &path, err) &&
             add_clips(&doll->asset, path.text, &other, err);
        hash_files(&other, &state);
        asset_free(&other);
    }
    doll->digest = digest_text(digest_finish(&state));
    if (!ok)
        doll_free(doll);
    return ok;
}

void doll_free(Doll *doll)
{
    asset_free(&doll->asset);
    *doll = (Doll){0};
}

bool doll_adopt_body(Project *project, Sex sex, const char *path, Buffer *notes, Error *err)
{
    Doll doll = {.sex = sex};
    FilePath copy;
    bool ok =
        load_body(path, &doll.asset, err) && project_adopt_model(project, &doll.asset, &copy, err);
    if (ok) {
        ProjectBody *body = &project->bodies[sex];
        body->model = copy;
        body->clip_files.count = body->clips.count = 0;
        project->settings.framings[sex] = settings_default().framings[sex];
        buffer_append(notes, doll.asset.notes.bytes, doll.asset.notes.size);
        lens_fit(&doll, NULL, &project->settings, notes);
    }
    doll_free(&doll);
    return ok;
}

bool doll_adopt_clips(Project *project, Sex sex, const char *path, Error *err)
{
    FilePaths *files = &project->bodies[sex].clip_files;
    if (files->count == PROJECT_MAX_CLIP_FILES)
        return error_set(err, "a body has at most %d files of clips", PROJECT_MAX_CLIP_FILES);
    Doll doll;
    Asset other = {0};
    FilePath copy;
    bool ok = doll_load(project, sex, &doll, err) && add_clips(&doll.asset, path, &other, err) &&
              project_adopt_model(project, &other, &copy, err);
    bool is_new = ok;
    ARRAY_FOR_EACH (const FilePath, file, files)
        is_new = is_new && !text_equal(file->text, copy.text);
    if (is_new)
        ARRAY_PUSH(files, copy);
    asset_free(&other);
    doll_free(&doll);
    return ok;
}

const AssetClip *doll_clip(const Doll *doll, int32_t index)
{
    return index == DOLL_BIND_CLIP ? NULL : &doll->asset.clips.items[index];
}

const char *doll_short_name(const char *clip_name)
{
    const char *name = strrchr(clip_name, '|') ? strrchr(clip_name, '|') + 1 : clip_name;
    return *name ? name : "unnamed";
}

bool doll_name_answers(const char *own, int32_t index, const char *name)
{
    int64_t number;
    return text_equal_ignoring_case(own, name) ||
           text_equal_ignoring_case(doll_short_name(own), name) ||
           (name[0] == '#' && text_parse_int(name + 1, index, index, &number));
}

void doll_choose_clips(const Doll *doll, const FilePaths *names, DollClips *out)
{
    out->count = 0;
    int32_t count = (int32_t)doll->asset.clips.count;
    for (int32_t index = count == 0 ? DOLL_BIND_CLIP : 0; index < count; index++) {
        const char *own = count == 0 ? "bind" : doll->asset.clips.items[index].name;
        bool chosen = names->count == 0;
        ARRAY_FOR_EACH (const FilePath, name, names)
            chosen = chosen || doll_name_answers(own, index, name->text);
        if (chosen)
            ARRAY_PUSH(out, index);
    }
}
