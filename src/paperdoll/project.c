#include "paperdoll/project.h"

#include <string.h>

#include "base/clock.h"
#include "base/disk.h"
#include "base/hash.h"
#include "base/text.h"
#include "paperdoll/digest.h"
#include "paperdoll/draw/swatches.h"

enum {
    MAX_MANIFEST_BYTES = 4 << 20,
    MAX_NAME_CHARACTERS = 100,
};

bool project_check_name(const char *name, Error *err)
{
    size_t size = strlen(name), characters = 0;
    if (strspn(name, " ") == size || !text_is_utf8(name, size))
        return error_set(err, "a project needs a name");
    for (const char *at = name; *at; characters++) {
        uint32_t code = text_next_character(&at);
        if (code < ' ' || code == 0x7F || (code < 0x80 && strchr("/\\<>:\"|?*", (int)code)))
            return error_set(err, "a project's name cannot have any of / \\ < > : \" | ? *");
    }
    if (characters > MAX_NAME_CHARACTERS)
        return error_set(err, "a project's name has at most %d characters", MAX_NAME_CHARACTERS);
    if (name[size - 1] == '.' || name[size - 1] == ' ')
        return error_set(err, "a project's name cannot end in a dot or a space");
    return true;
}

bool project_begin(const char *folder, Project *project, Error *err)
{
    *project = (Project){.output = {"renders"}, .settings = settings_default()};
    FilePath named = files_path("%s", folder);
    if (files_exists(folder)) {
        FilePaths inside = {0};
        bool listed = files_list(folder, &inside, err) && disk_resolve(folder, &named, err);
        size_t count = inside.count;
        ARRAY_FREE(&inside);
        if (!listed || count > 0)
            return listed && error_set(err, "%s is there already, and is not empty", folder);
    }
    for (size_t size = strlen(named.text); size > 1 && named.text[size - 1] == '/'; size--)
        named.text[size - 1] = '\0';
    const char *name = strrchr(named.text, '/') ? strrchr(named.text, '/') + 1 : named.text;
    if (!project_check_name(name, err))
        return false;
    TEXT_COPY(project->name, name);
    project->folder = named;
    project->manifest = files_path("%s/" PROJECT_MANIFEST, named.text);
    uint64_t now = (uint64_t)clock_unix_seconds() << 20 ^ (uint64_t)clock_monotonic_ms();
    hash_format(hash_mix(now ^ hash_text(named.text)), project->id);
    return true;
}

bool project_load(const char *path, Project *project, Error *err)
{
    FilePath manifest =
        files_is_folder(path) ? files_path("%s/" PROJECT_MANIFEST, path) : files_path("%s", path);
    *project = (Project){0};
    Buffer text = {0};
    bool ok = files_read(manifest.text, MAX_MANIFEST_BYTES, &text, err) &&
              (project_decode(text.bytes, text.size, project, err) ||
               error_prefix(err, "%s", manifest.text));
    buffer_free(&text);
    if (ok) {
        project->manifest = manifest;
        project->folder = files_parent(manifest.text);
    }
    return ok;
}

bool project_save(const Project *project, Error *err)
{
    Buffer text = {0};
    project_encode(project, &text);
    Project again; // what would not open is not saved
    bool ok = project_decode(text.bytes, text.size, &again, err) &&
              files_make_folder(project->folder.text, err) &&
              files_write(project->manifest.text, text.bytes, text.size, FILE_WRITE_DURABLE, err);
    project_free(&again);
    buffer_free(&text);
    return ok;
}

void project_free(Project *project)
{
    for (Sex sex = 0; sex < SEX_COUNT; sex++) {
        ARRAY_FREE(&project->bodies[sex].clip_files);
        ARRAY_FREE(&project->bodies[sex].clips);
    }
    ARRAY_FREE(&project->presets);
    *project = (Project){0};
}

static bool put_file(const Project *project, const char *path, const Buffer *bytes, Error *err)
{
    FilePath full = files_path("%s/%s", project->folder.text, path);
    return files_make_folder(files_parent(full.text).text, err) &&
           files_write(full.text, bytes->bytes, bytes->size, FILE_WRITE_DURABLE, err);
}

bool project_adopt_model(const Project *project, const Asset *asset, FilePath *path, Error *err)
{
    // The folder is named for what is in it, so a copy never replaces anything else.
    uint64_t hash = 0;
    ARRAY_FOR_EACH (const AssetFile, file, &asset->files)
        hash = hash_bytes(file->bytes.bytes, file->bytes.size, hash ^ hash_text(file->name));
    FilePath folder = files_path("assets/body/%08x", (unsigned)(hash >> 32));
    for (size_t i = asset->files.count; i-- > 0;) {
        const AssetFile *file = &asset->files.items[i];
        *path = files_path("%s/%s", folder.text, file->name);
        if (!disk_path_is_portable(path->text))
            return error_set(err, "rename %s: not every system allows that name", file->name);
        if (!file->embedded && !put_file(project, path->text, &file->bytes, err))
            return false;
    }
    return true;
}

bool project_adopt_palette(Project *project, const char *path, Error *err)
{
    Buffer bytes = {0};
    Swatches swatches;
    bool ok = files_read(path, SWATCHES_MAX_FILE, &bytes, err) &&
              (swatches_decode(&bytes, &swatches, err) || error_prefix(err, "%s", path));
    if (ok) {
        FilePath copy = files_path("assets/palette-%.8s.%s",
                                   digest_text(digest_of(bytes.bytes, bytes.size)).text,
                                   bytes.bytes[0] == 0x89 ? "png" : "txt");
        ok = put_file(project, copy.text, &bytes, err);
        project->palette = ok ? copy : project->palette;
    }
    buffer_free(&bytes);
    return ok;
}

bool project_locate(const Project *project, const char *path, FilePath *out, Error *err)
{
    FilePath root, real;
    *out = files_path("%s/%s", project->folder.text, path);
    if (!disk_resolve(project->folder.text, &root, err) || !disk_resolve(out->text, &real, err))
        return false;
    return text_starts_with(real.text, files_path("%s/", root.text).text) ||
           error_set(err, "%s leads out of the project's folder", out->text);
}
