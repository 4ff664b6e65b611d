// `new` and `set`, which take the same changes.
#include <math.h>
#include <stdio.h>

#include "apps/common/failure.h"
#include "apps/paperdoll/commands.h"
#include "base/memory.h"
#include "base/text.h"
#include "paperdoll/lens.h"

// What is not given is NULL, 0 or, for `centre`, not a number.
typedef struct Changes {
    const char *folder, *models[SEX_COUNT], *size, *sex, *pivot, *range, *encoding, *pitches,
        *alpha, *palette;
    FlagList clip_files, clips;
    int64_t fps, bits, directions;
    double height, centre, scale;
    bool all_clips, fit, as_json, without[SEX_COUNT];
} Changes;

static int parse_flags(const char *program, const char *summary, Changes *c, int argc, char **argv)
{
    const Flag flags[] = {
        {"DIR", NULL, "The project's folder", .text = &c->folder, .required = true},
        {"--male", "MODEL", "The male body, which is copied in", .text = &c->models[SEX_MALE]},
        {"--female", "MODEL", "The female body", .text = &c->models[SEX_FEMALE]},
        {"--size", "WxH", "Pixels of a sprite, up to 256x256", .text = &c->size},
        {"--fps", "N", "Frames for each second of a clip", .integer = &c->fps, .min = 1,
         .max = SETTINGS_MAX_FPS},
        {"--pitches", "A,B...", "Degrees by which the views look down", .text = &c->pitches},
        {"--directions", "N", "Views at each pitch", .integer = &c->directions, .min = 1,
         .max = VIEWS_MAX_YAWS},
        {"--alpha", "hard|soft", "Whether a pixel can be partly covered", .text = &c->alpha},
        {"--palette", "FILE|none", "Keep to the colours of a PNG, .gpl or .hex",
         .text = &c->palette},
        {"--depth-bits", "8|16", "For each channel of the depth map", .integer = &c->bits, .min = 8,
         .max = 16},
        {"--depth-encoding", "NAME", "gray, rgb_bands or rgb_packed", .text = &c->encoding},
        {"--sex", "male|female", "Make the changes below to one body only", .text = &c->sex},
        {"--add-clips", "FILE", "More clips on the same rig; may be repeated",
         .list = &c->clip_files},
        {"--clip", "NAME", "Render only such clips; may be repeated", .list = &c->clips},
        {"--all-clips", NULL, "Render every clip again", .present = &c->all_clips},
        {"--fit", NULL, "Frame those clips in every view", .present = &c->fit},
        {"--height", "M", "Metres from the frame's top to its bottom", .number = &c->height,
         .min = 0.1, .max = 10},
        {"--centre", "M", "The height of its middle", .number = &c->centre, .min = -10, .max = 10},
        {"--pivot", "M|auto", "The height that the camera circles; auto is the neck",
         .text = &c->pivot},
        {"--depth-range", "M|auto", "From the near plane to the far one", .text = &c->range},
        {"--scale", "X", "Metres to a unit of the model", .number = &c->scale, .min = 1e-6,
         .max = 1e6},
        {"--json", NULL, "Print the outcome as JSON", .present = &c->as_json},
    };
    return flags_parse(&(FlagsDesc){program, summary, flags, COUNT_OF(flags)}, argc, argv);
}

static bool change_views(const Changes *changes, Views *views, Error *err)
{
    for (int i = 0; i < changes->directions; i++)
        views->yaws[i] = (int)lround(360.0 * i / (double)changes->directions);
    views->yaw_count = changes->directions ? (int)changes->directions : views->yaw_count;
    if (!changes->pitches)
        return true;
    double pitches[VIEWS_MAX_PITCHES];
    size_t count = paperdoll_parse_numbers("--pitches", changes->pitches, 1, COUNT_OF(pitches), 90,
                                           pitches, err);
    views->pitch_count = (int)count;
    for (size_t i = 0; i < count; i++) {
        views->pitches[i] = (int)pitches[i];
        if (views->pitches[i] != pitches[i] || (i > 0 && pitches[i] <= pitches[i - 1]))
            return error_set(err, "--pitches takes whole degrees, each above the last");
    }
    return count > 0;
}

// Leaves `*mm` alone for NULL, and makes `*given` false for "auto".
static bool parse_metres(const char *flag, const char *text, int32_t min, int32_t max, int32_t *mm,
                         bool *given, Error *err)
{
    if (!text)
        return true;
    double metres = 0;
    *given = !text_equal(text, "auto");
    if (*given && !text_parse_double(text, min / 1000.0, max / 1000.0, &metres))
        return error_set(err, "%s takes auto, or metres from %g to %g", flag, min / 1000.0,
                         max / 1000.0);
    *mm = (int32_t)lround(metres * 1000);
    return true;
}

static bool change_framing(const Changes *changes, Framing *framing, Error *err)
{
    if (changes->height > 0)
        framing->height_mm = (int32_t)lround(changes->height * 1000);
    if (!isnan(changes->centre))
        framing->centre_mm = (int32_t)lround(changes->centre * 1000);
    if (changes->scale > 0)
        framing->scale = changes->scale;
    bool has_range;
    return parse_metres("--pivot", changes->pivot, -FRAMING_MAX_MM, FRAMING_MAX_MM,
                        &framing->pivot_mm, &framing->has_pivot, err) &&
           parse_metres("--depth-range", changes->range, FRAMING_MIN_MM, FRAMING_MAX_DEPTH_MM,
                        &framing->depth_mm, &has_range, err);
}

// Fails only for wrong usage.
static bool change_settings(Changes *changes, RenderSettings *settings, Error *err)
{
    if (changes->size && !text_parse_pair(changes->size, 'x', 1, SETTINGS_MAX_SIDE,
                                          &settings->width, &settings->height))
        return error_set(err, "--size is WxH, each from 1 to %d", SETTINGS_MAX_SIDE);
    if (changes->bits % 8 != 0)
        return error_set(err, "--depth-bits is 8 or 16");
    if (changes->alpha && !text_equal(changes->alpha, "hard") &&
        !text_equal(changes->alpha, "soft"))
        return error_set(err, "--alpha is hard or soft");
    settings->hard_alpha =
        changes->alpha ? text_equal(changes->alpha, "hard") : settings->hard_alpha;
    settings->fps = changes->fps ? (int)changes->fps : settings->fps;
    settings->depth.bits = changes->bits ? (int)changes->bits : settings->depth.bits;
    if (changes->encoding) {
        DepthEncoding encoding = 0;
        while (encoding < DEPTH_ENCODING_COUNT &&
               !text_equal(changes->encoding, DEPTH_ENCODING_NAMES[encoding]))
            encoding++;
        if (encoding == DEPTH_ENCODING_COUNT)
            return error_set(err, "--depth-encoding is gray, rgb_bands or rgb_packed");
        settings->depth.encoding = encoding;
    }
    return change_views(changes, &settings->views, err) &&
           change_framing(changes, &(Framing){0}, err) &&
           paperdoll_parse_sex(changes->sex, changes->without, err);
}

// Each body takes those of the names that it has a clip for, and `used` marks them.
static void choose_clips(const Doll *doll, const FilePaths *names, bool *used, FilePaths *chosen)
{
    DollClips found = {0};
    bool first = true;
    for (size_t i = 0; i < names->count; i++) {
        doll_choose_clips(doll, &(FilePaths){&names->items[i], 1}, &found);
        if (found.count == 0)
            continue;
        chosen->count = first ? 0 : chosen->count;
        ARRAY_PUSH(chosen, names->items[i]);
        first = false;
        used[i] = true;
    }
    ARRAY_FREE(&found);
}

static bool change_body(const Changes *changes, Project *project, Sex sex, bool is_new,
                        const FilePaths *names, bool *used, Buffer *notes, Error *err)
{
    ProjectBody *body = &project->bodies[sex];
    Framing *framing = &project->settings.framings[sex];
    FilePaths files = paperdoll_split(&changes->clip_files);
    bool ok = true;
    for (size_t i = 0; ok && i < files.count; i++)
        ok = doll_adopt_clips(project, sex, files.items[i].text, err);
    ARRAY_FREE(&files);
    Doll doll = {0};
    if (!ok || !doll_load(project, sex, &doll, err))
        return false;
    body->clips.count = changes->all_clips ? 0 : body->clips.count;
    choose_clips(&doll, names, used, &body->clips);
    // The fit depends on the scale and the pivot, and gives way to a height that is stated.
    change_framing(changes, framing, NULL);
    if (changes->fit || is_new)
        lens_fit(&doll, changes->fit || names->count > 0 ? &body->clips : NULL, &project->settings,
                 notes);
    change_framing(changes, framing, NULL);
    doll_free(&doll);
    return true;
}

static bool change_bodies(const Changes *changes, Project *project, bool is_new, Buffer *notes,
                          Error *err)
{
    bool wants_starters = is_new && !changes->models[SEX_MALE] && !changes->models[SEX_FEMALE];
    FilePaths names = paperdoll_split(&changes->clips);
    bool *used = MEMORY_NEW_ARRAY(bool, names.count + 1);
    bool ok = true;
    for (Sex sex = 0; ok && sex < SEX_COUNT; sex++) {
        if (changes->models[sex])
            ok = doll_adopt_body(project, sex, changes->models[sex], notes, err);
        else if (wants_starters)
            ok = doll_adopt_starter(project, sex, err);
        bool more = names.count > 0 || changes->pivot || changes->scale > 0;
        if (ok && !changes->without[sex] && (project->bodies[sex].model.text[0] || changes->sex))
            ok = change_body(changes, project, sex, (is_new || changes->models[sex]) && more,
                             &names, used, notes, err);
    }
    for (size_t i = 0; ok && i < names.count; i++)
        ok = used[i] || error_set(err, "no body has a clip \"%.200s\"", names.items[i].text);
    free(used);
    ARRAY_FREE(&names);
    return ok;
}

static void print_project(const Project *project)
{
    const RenderSettings *settings = &project->settings;
    printf("%s: %dx%d pixels, %d fps, %d views\n", project->manifest.text, settings->width,
           settings->height, settings->fps, views_count(&settings->views));
    for (Sex sex = 0; sex < SEX_COUNT; sex++) {
        const ProjectBody *body = &project->bodies[sex];
        if (!body->model.text[0])
            continue;
        printf("  %-6s %s, in a frame %.2f m high; %s", SEX_NAMES[sex], body->model.text,
               settings->framings[sex].height_mm / 1000.0,
               body->clips.count ? "clips" : "every clip");
        ARRAY_FOR_EACH (const FilePath, clip, &body->clips)
            printf(" %s", clip->text);
        printf("\n");
    }
}

static int run(bool is_new, const char *program, const char *summary, int argc, char **argv)
{
    Changes changes = {.centre = NAN};
    int status = parse_flags(program, summary, &changes, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    RenderSettings trial = settings_default();
    if (!change_settings(&changes, &trial, &err))
        return flags_refuse(program, "%s", err.text);

    Project project;
    if (!(is_new ? project_begin : project_load)(changes.folder, &project, &err))
        return failure_report(&err, changes.as_json);
    bool was_there = files_exists(changes.folder);
    change_settings(&changes, &project.settings, NULL);
    if (changes.palette)
        project.palette.text[0] = '\0';
    Buffer notes = {0};
    bool ok = (!changes.palette || text_equal(changes.palette, "none") ||
               project_adopt_palette(&project, changes.palette, &err)) &&
              change_bodies(&changes, &project, is_new, &notes, &err) &&
              project_save(&project, &err);
    if (!ok && is_new) // so that the same command can be tried again
        files_remove(was_there ? files_path("%s/assets", changes.folder).text : changes.folder,
                     NULL);
    paperdoll_warn(&notes);
    if (ok && !changes.as_json)
        print_project(&project);
    buffer_free(&notes);
    project_free(&project);
    return ok ? paperdoll_succeed(changes.as_json) : failure_report(&err, changes.as_json);
}

int paperdoll_new(int argc, char **argv)
{
    return run(true, PAPERDOLL " new",
               "Makes a project. With no model, it has the game's two bodies.", argc, argv);
}

int paperdoll_set(int argc, char **argv)
{
    return run(false, PAPERDOLL " set", "Changes a project, and shows it.", argc, argv);
}
