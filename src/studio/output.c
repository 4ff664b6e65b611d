// The settings that every sprite of a project shares.
#include <math.h>

#include "base/memory.h"
#include "studio/studio.h"

enum {
    WIDTH,
    HEIGHT,
    FPS,
    DIRECTIONS,
    BITS,
    ENCODING,
    HARD_ALPHA,
    PALETTE,
};

static const int USUAL_PITCHES[] = {-60, -30, 0, 30, 45, 60};

static void take_palette(Studio *studio, int tag, const char *path)
{
    (void)tag;
    Error err;
    studio_check(studio, project_adopt_palette(&studio->project, path, &err), &err);
    studio_show(studio, studio->page);
}

static void change(Studio *studio, int tag, double value)
{
    RenderSettings *settings = &studio->project.settings;
    int *const numbers[] = {&settings->width, &settings->height, &settings->fps,
                            &settings->views.yaw_count};
    if (tag <= DIRECTIONS)
        *numbers[tag] = (int)value;
    for (int i = 0; tag == DIRECTIONS && i < (int)value; i++)
        settings->views.yaws[i] = (int)lround(360 * i / value);
    if (tag == BITS)
        settings->depth.bits = value == 0 ? 8 : 16;
    if (tag == ENCODING)
        settings->depth.encoding = (DepthEncoding)value;
    if (tag == HARD_ALPHA)
        settings->hard_alpha = value != 0;
    if (tag == PALETTE && !studio->project.palette.text[0]) {
        form_pick(studio, "Choose a palette", "*.png *.gpl *.hex", take_palette, 0);
    } else if (tag == PALETTE) {
        studio->project.palette.text[0] = '\0';
        studio_show(studio, studio->page);
    }
}

static bool has_pitch(const Views *views, int pitch)
{
    for (int i = 0; i < views->pitch_count; i++)
        if (views->pitches[i] == pitch)
            return true;
    return false;
}

static void tick_pitch(Studio *studio, int pitch, double on)
{
    Views *views = &studio->project.settings.views, before = *views;
    if (on == 0 ? before.pitch_count == 1 : before.pitch_count == VIEWS_MAX_PITCHES) {
        studio_notify(studio,
                      files_path("There are from 1 to %d pitches.", VIEWS_MAX_PITCHES).text);
        studio_show(studio, studio->page);
        return;
    }
    views->pitch_count = 0;
    for (int each = -90; each <= 90; each++)
        if (each == pitch ? on != 0 : has_pitch(&before, each))
            views->pitches[views->pitch_count++] = each;
}

static void add_pitches(Form side, const Views *views)
{
    form_text(side, NULL, "Pitches, looking down by");
    Form row = {0};
    for (int pitch = -90, shown = 0; pitch <= 90; pitch++) {
        bool usual = false;
        for (size_t i = 0; i < COUNT_OF(USUAL_PITCHES); i++)
            usual = usual || USUAL_PITCHES[i] == pitch;
        if (!usual && !has_pitch(views, pitch))
            continue;
        row = shown++ % 3 == 0 ? form_row(side) : row;
        form_check(row, files_path("%d°", pitch).text, has_pitch(views, pitch), tick_pitch, pitch);
    }
}

void output_make(Form side)
{
    const Project *project = &side.studio->project;
    const RenderSettings *settings = &project->settings;
    const FormRange pixels = {1, SETTINGS_MAX_SIDE, 8};
    form_heading(side, "Every sprite");
    form_number(form_labelled(side, "Width"), pixels, settings->width, change, WIDTH);
    form_number(form_labelled(side, "Height"), pixels, settings->height, change, HEIGHT);
    form_number(form_labelled(side, "Frame rate"), (FormRange){1, SETTINGS_MAX_FPS, 1},
                settings->fps, change, FPS);
    form_heading(side, "Views");
    form_number(form_labelled(side, "Directions"), (FormRange){1, VIEWS_MAX_YAWS, 1},
                settings->views.yaw_count, change, DIRECTIONS);
    add_pitches(side, &settings->views);
    form_heading(side, "Maps");
    form_choice(form_labelled(side, "Depth"), (const char *[]){"8 bits", "16 bits"}, 2,
                settings->depth.bits == 16, change, BITS);
    form_choice(form_labelled(side, "Encoding"), DEPTH_ENCODING_NAMES, DEPTH_ENCODING_COUNT,
                (int)settings->depth.encoding, change, ENCODING);
    gtk_widget_set_hexpand(form_button(form_labelled(side, "Palette"),
                                       project->palette.text[0] ? "Remove it" : "Choose…", change,
                                       PALETTE),
                           TRUE);
    form_check(side, "Hard edges: no partial alpha", settings->hard_alpha, change, HARD_ALPHA);
}
