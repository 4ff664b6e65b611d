#include "client/gallery/viewer.h"

#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"
#include "client/gallery/exhibit.h"
#include "client/riding.h"
#include "render/renderer.h"

enum {
    PAN_PIXELS_PER_SECOND = 700,
    HOURS_PER_SECOND = 3,
    EXHIBIT_MARGIN = 24, // texels
};

struct Viewer {
    ViewerDesc desc;
    WorldMap *map;
    Renderer *renderer;
    RenderSettings settings;
    Exhibit exhibit;
    size_t group_index;
    ARRAY(Actor) actors;
};

static bool apply_settings(RenderSettings *settings, const char *list, Error *err)
{
    char *copy = text_duplicate(list);
    bool ok = true;
    for (char *pair = copy; ok && pair;) {
        char *next = strchr(pair, ',');
        if (next)
            *next++ = '\0';
        char *value = strchr(pair, '=');
        if (value)
            *value++ = '\0';
        ok = render_settings_set(settings, pair, value ? value : "", err);
        pair = next;
    }
    free(copy);
    return ok;
}

static bool show_group(Viewer *viewer, const char *group, Error *err)
{
    int width = viewer->desc.width / viewer->desc.zoom - EXHIBIT_MARGIN;
    Exhibit exhibit;
    if (!exhibit_build(&exhibit, viewer->desc.pack, group ? group : "", width, err))
        return false;
    exhibit_free(&viewer->exhibit);
    viewer->exhibit = exhibit;
    viewer->desc.x = exhibit.centre.x;
    viewer->desc.y = exhibit.centre.y;
    while (world_map_count(viewer->map) > 0)
        world_map_drop(viewer->map, world_map_nth(viewer->map, 0)->id);
    for (size_t i = 0; exhibit_group_name(viewer->desc.pack, i); i++) {
        if (text_equal(exhibit_group_name(viewer->desc.pack, i), group))
            viewer->group_index = i;
    }
    return true;
}

Viewer *viewer_create(const ViewerDesc *desc, Error *err)
{
    Viewer *viewer = MEMORY_NEW(Viewer);
    viewer->desc = *desc;
    viewer->map = world_map_create();
    viewer->settings = render_settings_preset(QUALITY_HIGH);
    const char *group = desc->group ? desc->group : exhibit_group_name(desc->pack, 0);
    if ((!desc->settings || apply_settings(&viewer->settings, desc->settings, err)) &&
        (desc->world || show_group(viewer, group, err)))
        viewer->renderer = renderer_create(desc->pack, viewer->map, err);
    if (!viewer->renderer) {
        viewer_destroy(viewer);
        return NULL;
    }
    return viewer;
}

void viewer_destroy(Viewer *viewer)
{
    if (!viewer)
        return;
    renderer_destroy(viewer->renderer);
    world_map_destroy(viewer->map);
    exhibit_free(&viewer->exhibit);
    ARRAY_FREE(&viewer->actors);
    free(viewer);
}

bool viewer_set_pack(Viewer *viewer, Pack *pack, Error *err)
{
    ViewerDesc desc = viewer->desc;
    desc.pack = pack;
    desc.group = exhibit_group_name(viewer->desc.pack, viewer->group_index);
    Viewer *fresh = viewer_create(&desc, err);
    if (!fresh)
        return false;
    Viewer stale = *viewer;
    *viewer = *fresh;
    viewer->desc.x = desc.x;
    viewer->desc.y = desc.y;
    viewer->settings = stale.settings;
    *fresh = stale;
    viewer_destroy(fresh);
    return true;
}

static void show_next_group(Viewer *viewer)
{
    const char *group = exhibit_group_name(viewer->desc.pack, viewer->group_index + 1);
    group = group ? group : exhibit_group_name(viewer->desc.pack, 0);
    Error err;
    if (show_group(viewer, group, &err))
        log_info("showing %s", group);
    else
        log_warning("%s", err.text);
}

static int held(const Input *input, int key, int other_key)
{
    return input->keys[key] || input->keys[other_key];
}

bool viewer_handle_input(Viewer *viewer, const Input *input, double elapsed_seconds)
{
    ViewerDesc *desc = &viewer->desc;
    for (int i = 0; i < input->event_count; i++) {
        const InputEvent *event = &input->events[i];
        if (event->kind == INPUT_WHEEL)
            desc->zoom = maths_clamp(desc->zoom + event->notches, VIEW_MIN_ZOOM, VIEW_MAX_ZOOM);
        else if (event->kind == INPUT_KEY_DOWN && event->key == KEY_TAB && !desc->world)
            show_next_group(viewer);
        else if (event->kind == INPUT_KEY_DOWN && event->key == 'h')
            viewer->settings.roofs = (viewer->settings.roofs + 1) % ROOF_MODE_COUNT;
    }
    double tiles = elapsed_seconds * PAN_PIXELS_PER_SECOND / (2 * HALF_TILE_TEXELS * desc->zoom);
    int right = held(input, KEY_RIGHT, 'd') - held(input, KEY_LEFT, 'a');
    int down = held(input, KEY_DOWN, 's') - held(input, KEY_UP, 'w');
    desc->x += (down + right) * tiles;
    desc->y += (down - right) * tiles;
    desc->hour +=
        (float)((input->keys['e'] - input->keys['q']) * elapsed_seconds * HOURS_PER_SECOND);
    desc->width = input->width;
    return !input->quit && !input->keys[KEY_ESCAPE];
}

static bool load_regions(Viewer *viewer, const View *view, Error *err)
{
    TileBox needed = view_needed_tiles(view);
    if (viewer->desc.world)
        return baked_world_load(viewer->desc.world, needed, viewer->map, err);
    needed = tile_box_intersection(needed, viewer->exhibit.draft->box);
    for (int y = needed.y / REGION_TILES; y * REGION_TILES < needed.y + needed.depth; y++) {
        for (int x = needed.x / REGION_TILES; x * REGION_TILES < needed.x + needed.width; x++) {
            if (!world_map_find(viewer->map, region_id_at(x, y)))
                world_map_add(viewer->map, draft_cut(viewer->exhibit.draft, region_id_at(x, y)));
        }
    }
    return true;
}

static void add_rider(Viewer *viewer, const char *key, Actor mount)
{
    Actor rider = {.id = mount.id + 1, .figure = renderer_figure(viewer->renderer, key)};
    if (!rider.figure || rider.figure->outfit_count == 0)
        return;
    const LayerSet *outfit = &rider.figure->outfits[rider.id / 2 % rider.figure->outfit_count];
    rider.look = figure_look_wished(rider.figure, &(FigureWish){rider.id, .outfit = outfit});
    if (riding_seat(&rider, &mount))
        ARRAY_PUSH(&viewer->actors, rider);
}

static void add_figure(Viewer *viewer, const ExhibitFigure *shown, double seconds)
{
    Actor actor = {
        .id = viewer->actors.count + 1,
        .position = shown->position,
        .figure = renderer_figure(viewer->renderer, shown->key),
        .facing = shown->facing,
        .revealed = true,
    };
    if (!actor.figure)
        return;
    bool bare = layer_set_is_empty(&shown->outfit) && actor.figure->outfit_count > 0;
    FigureWish wish = {actor.id, shown->chosen,
                       .outfit = bare ? &actor.figure->outfits[0] : &shown->outfit};
    actor.look = figure_look_wished(actor.figure, &wish);
    actor.clip = figure_find_clip(actor.figure, &actor.look, shown->clip);
    if (actor.clip == FIGURE_NO_CLIP)
        return;
    const FigureClip *clip = &actor.figure->clips[actor.clip];
    double cycle = figure_clip_seconds(clip);
    actor.frame = figure_frame_at_time(clip, seconds - (double)(int64_t)(seconds / cycle) * cycle);
    ARRAY_PUSH(&viewer->actors, actor);
    if (shown->rider)
        add_rider(viewer, shown->rider, actor);
}

bool viewer_draw(Viewer *viewer, int width, int height, double seconds, bool exhaustive, Error *err)
{
    const ViewerDesc *desc = &viewer->desc;
    RenderFrame frame = {
        .view = {{desc->x, desc->y, 0}, width, height, desc->zoom},
        .settings = viewer->settings,
        .hour = desc->hour,
        .seconds = seconds,
        .has_viewer = desc->visitor,
        .viewer_level = desc->level,
        .exhaustive = exhaustive,
    };
    // The height of the focus is known only once its region is there.
    if (!load_regions(viewer, &frame.view, err))
        return false;
    frame.view.focus = frame.viewer =
        view_standing_point(viewer->map, desc->x, desc->y, desc->level);
    if (!load_regions(viewer, &frame.view, err))
        return false;

    viewer->actors.count = 0;
    if (desc->visitor)
        add_figure(viewer,
                   &(ExhibitFigure){PERSON_FIGURE, frame.viewer, DIRECTION_SE, "idle", .chosen = 1},
                   seconds);
    ARRAY_FOR_EACH (const ExhibitFigure, figure, &viewer->exhibit.figures)
        add_figure(viewer, figure, seconds);
    Showreel *reel = &viewer->exhibit.reel;
    showreel_play(reel, viewer->renderer, viewer->map, seconds);
    frame.fx = reel->fx.items;
    frame.fx_count = reel->fx.count;
    frame.settings.effects[EFFECT_SHAKE] = false; // with so many playing, it would never rest
    frame.actors = viewer->actors.items;
    frame.actor_count = viewer->actors.count;
    renderer_draw(viewer->renderer, &frame);
    return true;
}
