// The .ppd manifest. Version 2 added the framing and version 3 the pivot; fields that came later
// are optional, and written only if they are not the default.
#include <string.h>

#include "base/disk.h"
#include "base/text.h"
#include "import/document.h"
#include "paperdoll/project.h"

#define MIN_SCALE 1e-6
#define MAX_SCALE 1e6

static FilePath checked_path(Document *doc, const char *key, const char *text)
{
    FilePath path;
    if (!TEXT_COPY(path.text, text) || (*text && !disk_path_is_portable(text)))
        document_fail(doc, "\"%s\" must stay inside the project, with / between its parts: %.100s",
                      key, text);
    return path;
}

static FilePath read_path(Document *doc, json_t *object, const char *key, const char *fallback)
{
    return checked_path(doc, key, document_text(doc, object, key, fallback));
}

static void read_list(Document *doc, const char *key, size_t most, bool of_paths, FilePaths *out)
{
    json_t *list = document_array(doc, doc->root, key, most);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *text = document_text_at(doc, list, i, key);
        ARRAY_PUSH(out, of_paths ? checked_path(doc, key, text) : files_path("%s", text));
    }
}

static void read_framing(Document *doc, json_t *source, int version, Framing *framing)
{
    document_require(doc, source, "height_milli center_y_milli");
    document_allow_only(doc, source,
                        version < 3
                            ? "height_milli center_y_milli"
                            : "height_milli center_y_milli pivot_y_milli depth_range_milli scale");
    int32_t most = FRAMING_MAX_MM;
    framing->height_mm =
        (int32_t)document_int(doc, source, "height_milli", FRAMING_MIN_MM, most, most);
    framing->centre_mm = (int32_t)document_int(doc, source, "center_y_milli", -most, most, 0);
    framing->pivot_mm = (int32_t)document_int(doc, source, "pivot_y_milli", -most, most, 0);
    framing->has_pivot = document_has(source, "pivot_y_milli");
    framing->depth_mm = (int32_t)document_int(doc, source, "depth_range_milli", FRAMING_MIN_MM,
                                              FRAMING_MAX_DEPTH_MM, 0);
    framing->scale = document_number(doc, source, "scale", MIN_SCALE, MAX_SCALE, 1);
}

static void read_settings(Document *doc, json_t *source, int version, Project *project)
{
    RenderSettings *settings = &project->settings;
    document_require(doc, source, "target_width target_height fps");
    document_allow_only(doc, source,
                        "target_width target_height fps framing depth_bits "
                        "depth_encoding pitches yaws hard_alpha palette");
    settings->width =
        (int)document_int(doc, source, "target_width", 1, SETTINGS_MAX_STORED_SIDE, 1);
    settings->height =
        (int)document_int(doc, source, "target_height", 1, SETTINGS_MAX_STORED_SIDE, 1);
    settings->fps = (int)document_int(doc, source, "fps", 1, SETTINGS_MAX_FPS, 1);
    json_t *framings = document_array(doc, source, "framing", SEX_COUNT);
    for (Sex sex = 0; framings && sex < SEX_COUNT; sex++)
        read_framing(doc, document_object_at(doc, framings, sex, "framing"), version,
                     &settings->framings[sex]);
    depth_format_read(doc, source, &settings->depth);
    views_read(doc, source, &settings->views);
    settings->hard_alpha = document_bool(doc, source, "hard_alpha");
    project->palette = read_path(doc, source, "palette", "");
}

static bool is_within(const char *path, const char *folder)
{
    return text_equal(path, folder) || text_starts_with(path, files_path("%s/", folder).text);
}

static void read_project(Document *doc, Project *project)
{
    json_t *root = doc->root;
    document_require(doc, root, "format_version");
    int version = (int)document_int(doc, root, "format_version", 1, INT32_MAX, 1);
    if (version > PROJECT_FORMAT)
        document_fail(doc, "it is version %d, and this program reads up to version %d", version,
                      PROJECT_FORMAT);
    document_require(doc, root, "id name render");
    document_allow_only(doc, root,
                        "format_version id name male_model female_model equipment_presets "
                        "output_directory render male_clip_files female_clip_files male_clips "
                        "female_clips");
    if (!TEXT_COPY(project->id, document_text(doc, root, "id", "")) ||
        !TEXT_COPY(project->name, document_text(doc, root, "name", "")))
        document_fail(doc, "its id or its name is too long");
    project->output = read_path(doc, root, "output_directory", "renders");
    const char *output = project->output.text;
    bool apart = *output && !is_within(output, "assets") && !is_within(output, "presets");
    for (Sex sex = 0; sex < SEX_COUNT; sex++) {
        ProjectBody *body = &project->bodies[sex];
        body->model = read_path(doc, root, files_path("%s_model", SEX_NAMES[sex]).text, "");
        read_list(doc, files_path("%s_clip_files", SEX_NAMES[sex]).text, PROJECT_MAX_CLIP_FILES,
                  true, &body->clip_files);
        read_list(doc, files_path("%s_clips", SEX_NAMES[sex]).text, ASSET_MAX_CLIPS, false,
                  &body->clips);
        apart = apart && !is_within(body->model.text, output);
    }
    if (!apart)
        document_fail(doc,
                      "\"output_directory\" must be a folder apart from the models and presets");
    read_list(doc, "equipment_presets", PROJECT_MAX_PRESETS, true, &project->presets);
    read_settings(doc, document_object(doc, root, "render"), version, project);
}

bool project_decode(const void *bytes, size_t size, Project *project, Error *err)
{
    *project = (Project){.settings = settings_default()};
    Document doc = document_parse(bytes, size, err);
    read_project(&doc, project);
    document_free(&doc);
    if (doc.failed)
        project_free(project);
    return !doc.failed;
}

static json_t *write_list(const FilePaths *list)
{
    json_t *array = json_array();
    ARRAY_FOR_EACH (const FilePath, entry, list)
        json_array_append_new(array, json_string(entry->text));
    return array;
}

static json_t *write_angles(const int *angles, int count)
{
    json_t *array = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(array, json_integer(angles[i]));
    return array;
}

static json_t *write_framing(const Framing *framing)
{
    return json_pack("{si si so so* so*}", "height_milli", framing->height_mm, "center_y_milli",
                     framing->centre_mm, "pivot_y_milli",
                     framing->has_pivot ? json_integer(framing->pivot_mm) : json_null(),
                     "depth_range_milli",
                     framing->depth_mm ? json_integer(framing->depth_mm) : NULL, "scale",
                     framing->scale != 1 ? json_real(framing->scale) : NULL);
}

static json_t *write_settings(const Project *project)
{
    const RenderSettings *settings = &project->settings;
    json_t *out = json_pack("{si si si s[oo] si ss}", "target_width", settings->width,
                            "target_height", settings->height, "fps", settings->fps, "framing",
                            write_framing(&settings->framings[SEX_MALE]),
                            write_framing(&settings->framings[SEX_FEMALE]), "depth_bits",
                            settings->depth.bits, "depth_encoding",
                            DEPTH_ENCODING_NAMES[settings->depth.encoding]);
    const Views *views = &settings->views, usual = views_default();
    if (!views_equal(views, &usual)) {
        json_object_set_new(out, "pitches", write_angles(views->pitches, views->pitch_count));
        json_object_set_new(out, "yaws", write_angles(views->yaws, views->yaw_count));
    }
    if (settings->hard_alpha)
        json_object_set_new(out, "hard_alpha", json_true());
    if (project->palette.text[0])
        json_object_set_new(out, "palette", json_string(project->palette.text));
    return out;
}

void project_encode(const Project *project, Buffer *out)
{
    json_t *root = json_pack("{si ss ss}", "format_version", PROJECT_FORMAT, "id", project->id,
                             "name", project->name);
    for (Sex sex = 0; sex < SEX_COUNT; sex++) {
        const ProjectBody *body = &project->bodies[sex];
        json_object_set_new(root, files_path("%s_model", SEX_NAMES[sex]).text,
                            body->model.text[0] ? json_string(body->model.text) : json_null());
        if (body->clip_files.count > 0)
            json_object_set_new(root, files_path("%s_clip_files", SEX_NAMES[sex]).text,
                                write_list(&body->clip_files));
        if (body->clips.count > 0)
            json_object_set_new(root, files_path("%s_clips", SEX_NAMES[sex]).text,
                                write_list(&body->clips));
    }
    json_object_set_new(root, "equipment_presets", write_list(&project->presets));
    json_object_set_new(root, "output_directory", json_string(project->output.text));
    json_object_set_new(root, "render", write_settings(project));
    document_dump(root, JSON_INDENT(2) | JSON_REAL_PRECISION(9), out);
    buffer_append_text(out, "\n");
}
