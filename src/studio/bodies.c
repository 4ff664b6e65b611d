// The page of a body: its model, which of its clips are rendered, and its framing.
#include <math.h>
#include <string.h>

#include "studio/studio.h"

enum {
    MODEL,
    MORE_CLIPS,
    ALL_CLIPS,
    FIT,
    RENDER,
};

enum {
    HEIGHT,
    CENTRE,
    PIVOT,
    DEPTH,
    SCALE,
    AUTO_PIVOT,
    AUTO_DEPTH,
};

static void take_file(Studio *studio, int tag, const char *path)
{
    Error err;
    Buffer notes = {0};
    bool ok = tag == MODEL ? doll_adopt_body(&studio->project, studio->sex, path, &notes, &err)
                           : doll_adopt_clips(&studio->project, studio->sex, path, &err);
    studio_notify(studio, ok ? buffer_text(&notes) : err.text);
    buffer_free(&notes);
    studio_load_doll(studio, studio->sex);
    studio_show(studio, PAGE_BODIES);
}

static void press(Studio *studio, int tag, double unused)
{
    (void)unused;
    FilePaths *clips = &studio->project.bodies[studio->sex].clips;
    if (tag == MODEL || tag == MORE_CLIPS) {
        form_pick(studio, tag == MODEL ? "Choose a body" : "Add clips on the same rig",
                  STUDIO_MODELS, take_file, tag);
    } else if (tag == RENDER) {
        rendering_start(
            studio,
            &(RenderChoice){{studio->sex != SEX_MALE, studio->sex != SEX_FEMALE}, LAYOUT_BODY});
    } else if (tag == FIT) {
        Buffer notes = {0};
        lens_fit(studio_doll(studio), clips, &studio->project.settings, &notes);
        studio_notify(studio, buffer_text(&notes));
        buffer_free(&notes);
        studio_show(studio, PAGE_BODIES);
    } else if (clips->count > 0) {
        clips->count = 0;
        studio_show(studio, PAGE_BODIES);
    } else {
        ARRAY_PUSH(clips, files_path("#%d", MAX(studio->viewport.clip, 0)));
        studio_show(studio, PAGE_BODIES);
    }
}

static bool is_among(const DollClips *clips, int32_t index)
{
    ARRAY_FOR_EACH (const int32_t, each, clips)
        if (*each == index)
            return true;
    return false;
}

// A clip is kept by its name, which outlasts a new export, unless others answer to that too.
static FilePath name_of(const Doll *doll, int32_t index)
{
    FilePath name = files_path("%s", doll_clip(doll, index)->name);
    DollClips answering = {0};
    doll_choose_clips(doll, &(FilePaths){&name, 1}, &answering);
    bool is_own = answering.count == 1 && name.text[0];
    ARRAY_FREE(&answering);
    return is_own ? name : files_path("#%d", index);
}

static void tick_clip(Studio *studio, int index, double on)
{
    const Doll *doll = studio_doll(studio);
    FilePaths *names = &studio->project.bodies[studio->sex].clips;
    DollClips before = {0};
    doll_choose_clips(doll, names, &before);
    if (on == 0 && before.count == 1) {
        studio_notify(studio, "At least one clip is rendered.");
        studio_show(studio, PAGE_BODIES);
    } else {
        names->count = 0;
        for (int32_t i = 0; i < (int32_t)doll->asset.clips.count; i++)
            if (i == index ? on != 0 : is_among(&before, i))
                ARRAY_PUSH(names, name_of(doll, i));
    }
    ARRAY_FREE(&before);
}

static void add_clips(Form side, const Doll *doll)
{
    const FilePaths *names = &side.studio->project.bodies[doll->sex].clips;
    form_heading(side, "Clips to render");
    DollClips chosen = {0};
    doll_choose_clips(doll, names, &chosen);
    if (doll->asset.clips.count == 0) {
        form_text(side, "hint", "It has no clips, so it is rendered as it stands.");
    } else {
        Form list = form_scroller(side, 120);
        for (int32_t i = 0; i < (int32_t)doll->asset.clips.count; i++) {
            const AssetClip *clip = doll_clip(doll, i);
            const char *name = doll_short_name(clip->name);
            form_check(list, files_path("%s  (%.1f s)", name, clip->duration).text,
                       is_among(&chosen, i), tick_clip, i);
        }
    }
    ARRAY_FREE(&chosen);
    Form row = form_row(side);
    gtk_widget_set_sensitive(form_button(row, "All, or one", press, ALL_CLIPS),
                             doll->asset.clips.count > 1);
    form_button(row, "Add from a file…", press, MORE_CLIPS);
}

static void change_framing(Studio *studio, int tag, double value)
{
    Framing *framing = &studio->project.settings.framings[studio->sex];
    int32_t *const lengths[] = {&framing->height_mm, &framing->centre_mm, &framing->pivot_mm,
                                &framing->depth_mm};
    if (tag < SCALE) {
        *lengths[tag] = (int32_t)lround(value * 1000);
    } else if (tag == SCALE) {
        framing->scale = value;
    } else { // what was automatic stays as it is, to be changed by hand
        Lens lens = lens_resolve(studio_doll(studio), &studio->project.settings);
        if (tag == AUTO_PIVOT)
            framing->has_pivot = value == 0;
        else
            framing->depth_mm = value == 0 ? lens.depth_mm : 0;
        framing->pivot_mm = lens.pivot_mm;
        studio_show(studio, PAGE_BODIES);
    }
}

static void add_framing(Form side, const Doll *doll)
{
    const RenderSettings *settings = &side.studio->project.settings;
    const Framing *framing = &settings->framings[doll->sex];
    Lens lens = lens_resolve(doll, settings);
    const FormRange level = {-10, 10, 0.05, 3};
    form_heading(side, "Framing, in metres");
    form_number(form_labelled(side, "Height"), (FormRange){0.1, 10, 0.1, 3},
                lens.height_mm / 1000.0, change_framing, HEIGHT);
    form_number(form_labelled(side, "Centre"), level, lens.centre_mm / 1000.0, change_framing,
                CENTRE);
    Form row = form_labelled(side, "Pivot");
    gtk_widget_set_sensitive(form_number(row, level, lens.pivot_mm / 1000.0, change_framing, PIVOT),
                             framing->has_pivot);
    form_check(row, "Auto", !framing->has_pivot, change_framing, AUTO_PIVOT);
    if (lens.pivot_source == PIVOT_FALLBACK)
        form_text(side, "hint", "It has no one neck, so the camera circles the centre.");
    row = form_labelled(side, "Depth range");
    gtk_widget_set_sensitive(form_number(row,
                                         (FormRange){0.1, FRAMING_MAX_DEPTH_MM / 1000.0, 0.1, 3},
                                         lens.depth_mm / 1000.0, change_framing, DEPTH),
                             framing->depth_mm > 0);
    form_check(row, "Auto", framing->depth_mm == 0, change_framing, AUTO_DEPTH);
    form_number(form_labelled(side, "Model's scale"),
                (FormRange){1e-6, 1e6, 0.1, framing->scale < 0.001 ? 6 : 3}, framing->scale,
                change_framing, SCALE);
    form_button(side, "Fit to those clips", press, FIT);
}

void bodies_make(Form page)
{
    Studio *studio = page.studio;
    const Doll *doll = studio_doll(studio);
    const char *model = studio->project.bodies[studio->sex].model.text;
    Form side = form_sidebar(page);
    studio_add_sexes(side);
    GtkWidget *slot = form_button(form_labelled(side, "Model"),
                                  strrchr(model, '/') ? strrchr(model, '/') + 1
                                  : *model            ? model
                                                      : "Choose…",
                                  press, MODEL);
    g_object_set(slot, "hexpand", TRUE, "tooltip-text", "Choose a glTF, GLB, FBX or OBJ file",
                 NULL);
    if (doll) {
        form_text(side, "hint", "%zu triangles, %zu joints, %zu clips", doll->asset.triangles.count,
                  asset_joint_count(&doll->asset), doll->asset.clips.count);
        add_clips(side, doll);
        add_framing(side, doll);
    } else {
        form_text(side, "problem", "%s",
                  *model ? studio->doll_problems[studio->sex].text : "There is no such body yet.");
    }
    viewport_make(form_main(page));
    Form output = form_sidebar(page);
    output_make(output);
    GtkWidget *render = form_button(output, "Render this body", press, RENDER);
    g_object_set(render, "sensitive", doll != NULL, "margin-top", 10, NULL);
}
