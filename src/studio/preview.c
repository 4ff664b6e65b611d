// The page of the rendered sprites, read from their atlases as a game would read them.
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "paperdoll/result/composite.h"
#include "paperdoll/wardrobe.h"
#include "studio/screen.h"
#include "studio/studio.h"

enum {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    CLIP,
    MODE,
    SPEED,
    PLAY,
};

static const char *const ARROWS[] = {"go-previous-symbolic", "go-next-symbolic", "go-up-symbolic",
                                     "go-down-symbolic"};
static const char *const WAYS[] = {"Left", "Right", "Up", "Down"};
static const char *const MODES[COMPOSITE_MODE_COUNT] = {"Diffuse map", "Depth map", "Normal map",
                                                        "Specular map", "Result, lit"};

void preview_free(Preview *preview)
{
    ARRAY_FOR_EACH (PreviewLayer, layer, &preview->layers) {
        result_free(&layer->result);
        maps_free(&layer->maps);
    }
    ARRAY_FREE(&preview->layers);
}

static void add_layer(Studio *studio, const char *set)
{
    Preview *preview = &studio->preview;
    FilePath folder = files_path("%s/%s/%s-%s-atlas", studio->project.folder.text,
                                 studio->project.output.text, SEX_NAMES[studio->sex], set);
    ARRAY_PUSH(&preview->layers, (PreviewLayer){0});
    PreviewLayer *layer = ARRAY_LAST(&preview->layers);
    TEXT_COPY(layer->set, set);
    if (!files_exists(folder.text))
        error_set(&layer->problem, "It has not been rendered.");
    else if (result_open(folder.text, &layer->result, &layer->problem) && preview->layers.count > 1)
        result_check_match(&preview->layers.items[0].result, &layer->result, &layer->problem);
}

static void load_clip(Studio *studio)
{
    Preview *preview = &studio->preview;
    const LayoutClip *clip = &preview->layers.items[0].result.layout.clips.items[preview->clip];
    studio_notify(studio, "");
    ARRAY_FOR_EACH (PreviewLayer, layer, &preview->layers) {
        maps_free(&layer->maps);
        if (layer->problem.text[0])
            continue;
        const LayoutClip *own = result_find_clip(&layer->result, clip->token);
        Error err;
        if (!own || own->frame_count != clip->frame_count)
            studio_notify(
                studio, files_path("The set %s was rendered without this clip.", layer->set).text);
        else
            studio_check(studio, result_load_clip(&layer->result, own, &layer->maps, &err), &err);
    }
}

static void load(Studio *studio)
{
    Preview *preview = &studio->preview;
    add_layer(studio, LAYOUT_BODY);
    if (preview->layers.items[0].problem.text[0])
        return;
    for (size_t i = 0; i < studio->project.presets.count; i++) {
        char name[PRESET_NAME_SIZE];
        wardrobe_name(&studio->project, i, name);
        add_layer(studio, name);
    }
    const Layout *layout = &preview->layers.items[0].result.layout;
    if (preview->speed == 0) // for the first time
        *preview = (Preview){.layers = preview->layers,
                             playback_begin(&layout->views),
                             .mode = COMPOSITE_LIT,
                             .speed = 1};
    playback_turn(&preview->playback, &layout->views, 0, 0);
    preview->clip = MIN(preview->clip, layout->clips.count - 1);
    load_clip(studio);
}

static void change(Studio *studio, int tag, double value)
{
    Preview *preview = &studio->preview;
    if (preview->layers.count == 0) // the page is about to be made anew
        return;
    if (tag <= DOWN)
        playback_turn(&preview->playback, &preview->layers.items[0].result.layout.views,
                      (tag == RIGHT) - (tag == LEFT), (tag == UP) - (tag == DOWN));
    if (tag == CLIP) {
        preview->clip = (size_t)value;
        preview->playback.frames = 0;
        load_clip(studio);
    }
    preview->mode = tag == MODE ? (int)value : preview->mode;
    preview->speed = tag == SPEED ? value : preview->speed;
    preview->paused = tag == PLAY ? value == 0 : preview->paused;
}

static void tick_layer(Studio *studio, int index, double on)
{
    if ((size_t)index < studio->preview.layers.count)
        studio->preview.layers.items[index].hidden = on == 0;
}

static void add_controls(Form side, const Layout *layout)
{
    Studio *studio = side.studio;
    const Preview *preview = &studio->preview;
    form_heading(side, "Layers");
    for (size_t i = 0; i < preview->layers.count; i++) {
        const PreviewLayer *layer = &preview->layers.items[i];
        bool usable = !layer->problem.text[0];
        gtk_widget_set_sensitive(
            form_check(side, layer->set, usable && !layer->hidden, tick_layer, (int)i), usable);
        if (!usable)
            form_text(side, "problem", "%s", layer->problem.text);
    }
    form_heading(side, "Clip");
    const char **names = MEMORY_NEW_ARRAY(const char *, layout->clips.count);
    for (size_t i = 0; i < layout->clips.count; i++)
        names[i] = doll_short_name(layout->clips.items[i].name);
    form_choice(side, names, (int)layout->clips.count, (int)preview->clip, change, CLIP);
    free(names);
    Form row = form_labelled(side, "Speed");
    form_number(row, (FormRange){0.25, 4, 0.25, 2}, preview->speed, change, SPEED);
    form_check(row, "Play", !preview->paused, change, PLAY);
    form_heading(side, "Show");
    form_choice(side, MODES, COMPOSITE_MODE_COUNT, preview->mode, change, MODE);
    form_heading(side, "Turn the view");
    row = form_row(side);
    for (int way = LEFT; way <= DOWN; way++)
        form_icon_button(row, ARROWS[way], WAYS[way], change, way);
    form_heading(side, "Move the light: hold a button");
    row = form_row(side);
    for (int way = LEFT; way <= DOWN; way++)
        studio->shown.lamps[way] = form_icon_button(row, ARROWS[way], WAYS[way], NULL, 0);
}

void preview_make(Form page)
{
    Studio *studio = page.studio;
    if (studio->preview.layers.count == 0)
        load(studio);
    const PreviewLayer *body = &studio->preview.layers.items[0];
    Form side = form_sidebar(page), main = form_main(page);
    studio_add_sexes(side);
    GtkWidget *screen = form_add(main, screen_create());
    if (body->problem.text[0]) {
        form_heading(side, "The body cannot be shown");
        form_text(side, "problem", "%s", body->problem.text);
        return;
    }
    add_controls(side, &body->result.layout);
    studio->shown.screens[0] = screen;
    studio->shown.caption = form_text(main, "hint", "%s", "");
}

// GTK lets go of a button when the pointer leaves it or the window loses its grab.
static int held(const Studio *studio, int way)
{
    return (gtk_widget_get_state_flags(studio->shown.lamps[way]) & GTK_STATE_FLAG_ACTIVE) != 0;
}

static void draw(Studio *studio, const Result *body, const LayoutClip *clip)
{
    const Preview *preview = &studio->preview;
    const Playback *playback = &preview->playback;
    const Layout *layout = &body->layout;
    int view = playback_view(playback, &layout->views);
    Maps layers[STUDIO_MAX_LAYERS];
    CompositeDesc desc = {layers,
                          0,
                          view * layout->width,
                          preview->drawn_frame * layout->height,
                          layout->width,
                          layout->height,
                          preview->mode,
                          (float)playback->azimuth,
                          (float)playback->elevation};
    ARRAY_FOR_EACH (const PreviewLayer, layer, &preview->layers)
        if (!layer->hidden && layer->maps.width > 0)
            layers[desc.layer_count++] = layer->maps;
    uint8_t *rgba = memory_alloc((size_t)desc.width * (size_t)desc.height, 4);
    composite_draw(&desc, rgba);
    screen_show(studio->shown.screens[0], rgba, desc.width, desc.height,
                (ScreenMarks){.cross = body->anchors[playback->pitch], true});
    free(rgba);
    FilePath caption = files_path(
        "Frame %d of %d at %d fps. Pitch %d°, yaw %d°. Light %.0f° round, %.0f° up. The cross is "
        "the foot anchor.",
        preview->drawn_frame + 1, clip->frame_count, layout->fps, views_pitch(&layout->views, view),
        views_yaw(&layout->views, view), playback->azimuth, playback->elevation);
    gtk_label_set_text(GTK_LABEL(studio->shown.caption), caption.text);
}

void preview_tick(Studio *studio, double seconds)
{
    Preview *preview = &studio->preview;
    if (!studio->shown.screens[0])
        return;
    const Result *body = &preview->layers.items[0].result;
    const LayoutClip *clip = &body->layout.clips.items[preview->clip];
    if (!preview->paused)
        preview->playback.frames += seconds * preview->speed * body->layout.fps;
    int right = held(studio, RIGHT) - held(studio, LEFT),
        up = held(studio, UP) - held(studio, DOWN);
    playback_move_light(&preview->playback, right, up, seconds);
    int frame = playback_frame(&preview->playback, clip->frame_count);
    if (!studio->touched && frame == preview->drawn_frame && right == 0 && up == 0)
        return;
    preview->drawn_frame = frame;
    draw(studio, body, clip);
}
