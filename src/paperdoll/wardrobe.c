#include "paperdoll/wardrobe.h"

#include <string.h>

#include <libdeflate.h>

#include "base/disk.h"
#include "base/text.h"

enum {
    CRC_DIGITS = 8
};

void wardrobe_name(const Project *project, size_t index, char out[PRESET_NAME_SIZE])
{
    const char *path = project->presets.items[index].text;
    FilePath name = files_path("%s", strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
    name.text[strcspn(name.text, ".")] = '\0';
    char *size = strrchr(name.text, '-'); // NAME-CRC-SIZE, unless someone has renamed it
    if (size && size - name.text > CRC_DIGITS + 1 && size[-CRC_DIGITS - 1] == '-')
        size[-CRC_DIGITS - 1] = '\0';
    text_copy(out, PRESET_NAME_SIZE, name.text);
}

int wardrobe_find(const Project *project, const char *name)
{
    for (size_t i = 0; i < project->presets.count; i++) {
        char own[PRESET_NAME_SIZE];
        wardrobe_name(project, i, own);
        if (text_equal(own, name))
            return (int)i;
    }
    return WARDROBE_NONE;
}

bool wardrobe_load(const Project *project, size_t index, Preset *preset, DigestText *digest,
                   Error *err)
{
    const char *path = project->presets.items[index].text;
    *preset = (Preset){0};
    if (text_ends_with(path, ".json"))
        return error_set(err, "%s is an early record, with no model: equip that set again", path);
    Buffer bytes = {0};
    char name[PRESET_NAME_SIZE];
    wardrobe_name(project, index, name);
    bool ok =
        disk_read_within(project->folder.text, path, PRESET_MAX_BYTES, &bytes, err) &&
        ((preset_check_name(name, err) && preset_decode(bytes.bytes, bytes.size, preset, err)) ||
         error_prefix(err, "%s/%s", project->folder.text, path));
    if (ok)
        TEXT_COPY(preset->name, name);
    if (ok && digest)
        *digest = digest_text(digest_of(bytes.bytes, bytes.size));
    buffer_free(&bytes);
    return ok;
}

static bool check_room(const Project *project, int replaced, size_t size, Error *err)
{
    if (replaced == WARDROBE_NONE && project->presets.count == PROJECT_MAX_PRESETS)
        return error_set(err, "a project has at most %d sets", PROJECT_MAX_PRESETS);
    for (size_t i = 0; i < project->presets.count; i++)
        if ((int)i != replaced)
            size += files_size(
                files_path("%s/%s", project->folder.text, project->presets.items[i].text).text);
    return size <= WARDROBE_MAX_BYTES ||
           error_set(err, "a project's sets take at most %d MiB together",
                     WARDROBE_MAX_BYTES >> 20);
}

bool wardrobe_store(Project *project, const Preset *preset, Error *err)
{
    int index = wardrobe_find(project, preset->name);
    Buffer bytes = {0};
    Preset again = {0}; // what would not open is not saved
    bool ok = preset_encode(preset, &bytes, err) && check_room(project, index, bytes.size, err) &&
              preset_decode(bytes.bytes, bytes.size, &again, err);
    FilePath path = files_path("presets/%s-%08x-%zu.ppe", preset->name,
                               libdeflate_crc32(0, bytes.bytes, bytes.size), bytes.size);
    FilePath full = files_path("%s/%s", project->folder.text, path.text);
    ok = ok && files_make_folder(files_parent(full.text).text, err) &&
         files_write(full.text, bytes.bytes, bytes.size, FILE_WRITE_DURABLE, err);
    preset_free(&again);
    buffer_free(&bytes);
    if (ok && index == WARDROBE_NONE)
        ARRAY_PUSH(&project->presets, path);
    else if (ok)
        project->presets.items[index] = path;
    return ok;
}
