// The body, and the set that is being edited, through the same painter and lens as a render.
#include <math.h>

#include <cglm/struct.h>

#include "base/maths.h"
#include "base/memory.h"
#include "paperdoll/joints.h"
#include "studio/screen.h"
#include "studio/studio.h"

#define DEGREES_A_PIXEL 0.4
#define FRAME_SHARE 0.88f // of the view, at most

enum {
    CLIP,
    PAUSE,
    FIXED,
    STEP_YAW_BACK,
    STEP_YAW,
    STEP_PITCH_BACK,
    STEP_PITCH,
};

// The next of the project's angles that way. Past the last it is the first again, if they go round.
static double next_angle(const int *angles, int count, double from, int way, bool goes_round)
{
    for (int i = way > 0 ? 0 : count - 1; i >= 0 && i < count; i += way)
        if ((angles[i] - from) * way > 0.5)
            return angles[i];
    return angles[(way > 0) == goes_round ? 0 : count - 1];
}

static void change(Studio *studio, int tag, double value)
{
    Viewport *viewport = &studio->viewport;
    const Views *views = &studio->project.settings.views;
    if (tag == CLIP) {
        viewport->clip = (int32_t)value - 1;
        viewport->seconds = 0;
    } else if (tag == PAUSE) {
        viewport->paused = value == 0;
    } else if (tag == FIXED) {
        viewport->free = value == 0;
    } else if (tag <= STEP_YAW) {
        viewport->yaw = next_angle(views->yaws, views->yaw_count, viewport->yaw,
                                   tag == STEP_YAW ? 1 : -1, true);
    } else {
        viewport->pitch = next_angle(views->pitches, views->pitch_count, viewport->pitch,
                                     tag == STEP_PITCH ? 1 : -1, false);
    }
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, Studio *studio)
{
    (void)drag;
    (void)x;
    (void)y;
    studio->viewport.dragged_x = studio->viewport.dragged_y = 0;
}

static void on_drag(GtkGestureDrag *drag, double x, double y, Studio *studio)
{
    (void)drag;
    Viewport *viewport = &studio->viewport;
    double yaw = viewport->yaw - (x - viewport->dragged_x) * DEGREES_A_PIXEL;
    viewport->yaw = yaw - 360 * floor(yaw / 360);
    viewport->pitch = CLAMP(viewport->pitch + (y - viewport->dragged_y) * DEGREES_A_PIXEL, -90, 90);
    viewport->dragged_x = x;
    viewport->dragged_y = y;
    studio_touch(studio);
}

static gboolean on_scroll(GtkEventControllerScroll *scroll, double x, double y, Studio *studio)
{
    (void)scroll;
    (void)x;
    if (studio->viewport.free)
        studio->viewport.zoom = CLAMP(studio->viewport.zoom * pow(1.15, -y), 0.25, 8);
    studio_touch(studio);
    return TRUE;
}

static void add_controls(Form column, const Doll *doll)
{
    Viewport *viewport = &column.studio->viewport;
    size_t count = doll->asset.clips.count;
    if (viewport->clip >= (int32_t)count)
        viewport->clip = (int32_t)count - 1;
    const char **names = MEMORY_NEW_ARRAY(const char *, count + 1);
    names[0] = count > 0 ? "At rest" : "No clips";
    for (size_t i = 0; i < count; i++)
        names[i + 1] = doll_short_name(doll->asset.clips.items[i].name);
    Form row = form_create(column.studio, GTK_ORIENTATION_HORIZONTAL);
    form_add(column, row.box);
    gtk_widget_set_sensitive(
        form_choice(row, names, (int)count + 1, viewport->clip + 1, change, CLIP), count > 0);
    gtk_widget_set_sensitive(form_check(row, "Play", !viewport->paused, change, PAUSE), count > 0);
    free(names);
    form_check(row, "Frame", !viewport->free, change, FIXED);
    form_icon_button(row, "go-previous-symbolic", "The yaw before", change, STEP_YAW_BACK);
    form_icon_button(row, "go-next-symbolic", "The next yaw", change, STEP_YAW);
    form_icon_button(row, "go-up-symbolic", "From higher", change, STEP_PITCH);
    form_icon_button(row, "go-down-symbolic", "From lower", change, STEP_PITCH_BACK);
}

void viewport_make(Form column)
{
    Studio *studio = column.studio;
    GtkWidget *screen = form_add(column, screen_create());
    if (!studio_doll(studio))
        return;
    studio->shown.screens[0] = screen;
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), studio);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), studio);
    gtk_widget_add_controller(screen, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), studio);
    gtk_widget_add_controller(screen, scroll);
    add_controls(column, studio_doll(studio));
    studio->shown.caption = form_text(column, "hint", "%s", "");
}

// The project's lens, made to fill the view with a sample for each of its pixels.
static Lens widen_lens(const Viewport *viewport, Lens lens, ScreenMarks *marks)
{
    float aspect = (float)lens.width / (float)lens.height;
    lens.width = maths_clamp(viewport->width / VIEW_SAMPLES, 1, SETTINGS_MAX_SIDE);
    lens.height = maths_clamp(viewport->height / VIEW_SAMPLES, 1, SETTINGS_MAX_SIDE);
    float frame = FRAME_SHARE * fminf((float)lens.height, (float)lens.width / aspect);
    if (viewport->free)
        frame *= (float)viewport->zoom;
    else
        marks->frame = (vec2s){{frame * aspect * VIEW_SAMPLES, frame * VIEW_SAMPLES}};
    lens.height_mm = (int32_t)((float)lens.height_mm * (float)lens.height / frame);
    return lens;
}

// Returns the bone of the chosen part, or ASSET_NONE.
static int32_t add_fitting(const Fitting *fitting, Tableau *tableau)
{
    int32_t bone = ASSET_NONE;
    for (size_t i = 0; i < fitting->preset.parts.count; i++) {
        const PresetPart *part = &fitting->preset.parts.items[i];
        if (tableau_add_part(tableau, part, NULL) && i == fitting->part && !part->skinned)
            bone = ARRAY_LAST(&tableau->layers)->sockets.items[0];
    }
    return bone;
}

static void draw(Studio *studio, const Doll *doll)
{
    const Viewport *viewport = &studio->viewport;
    ScreenMarks marks = {0};
    Lens lens = widen_lens(viewport, lens_resolve(doll, &studio->project.settings), &marks);
    Tableau tableau = tableau_create(doll, lens.scale);
    tableau_add_body(&tableau);
    int32_t bone =
        studio->page == PAGE_EQUIPMENT ? add_fitting(&studio->fitting, &tableau) : ASSET_NONE;
    tableau_pose(&tableau, viewport->clip, (float)viewport->seconds);
    ViewDesc desc = {&tableau, &lens, (float)viewport->pitch, (float)viewport->yaw};
    if (bone != ASSET_NONE) {
        LensView view = lens_view(desc.pitch, desc.yaw);
        vec3s place = glms_vec3(tableau.rig.placed.items[bone].col[3]);
        if (viewport->free) { // zooming closes on that bone
            float rise = lens_project(&lens, &view, place).y / (float)lens.height - 0.5f;
            lens.centre_mm -= (int32_t)(rise * (float)lens.height_mm *
                                        maths_clampf((float)viewport->zoom - 1, 0, 1));
        }
        marks.cross = glms_vec2_scale(glms_vec2(lens_project(&lens, &view, place)), VIEW_SAMPLES);
        marks.has_cross = true;
    }
    int width = lens.width * VIEW_SAMPLES, height = lens.height * VIEW_SAMPLES;
    desc.lit = memory_alloc((size_t)width * (size_t)height, 4);
    view_painter_draw(viewport->painter, &desc);
    screen_show(studio->shown.screens[0], desc.lit, width, height, marks);
    free(desc.lit);
    tableau_free(&tableau);
}

void viewport_tick(Studio *studio, double seconds)
{
    Viewport *viewport = &studio->viewport;
    GtkWidget *screen = studio->shown.screens[0];
    const Doll *doll = studio_doll(studio);
    if (!screen || !doll)
        return;
    const AssetClip *clip = doll_clip(doll, viewport->clip);
    bool moves = clip && clip->duration > 0 && !viewport->paused;
    if (moves)
        viewport->seconds = fmod(viewport->seconds + seconds, clip->duration);
    int width = gtk_widget_get_width(screen), height = gtk_widget_get_height(screen);
    if (!moves && !studio->touched && width == viewport->width && height == viewport->height)
        return;
    viewport->width = width;
    viewport->height = height;
    draw(studio, doll);
    if (studio->touched)
        gtk_label_set_text(
            GTK_LABEL(studio->shown.caption),
            files_path("Pitch %.0f°, yaw %.0f°. Drag to orbit%s", viewport->pitch, viewport->yaw,
                       viewport->free ? ", and scroll to zoom." : "; turn Frame off to zoom.")
                .text);
}
