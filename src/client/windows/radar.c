// The land around the character from above, turned as the screen is, with all that is in view.
#include <stdlib.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/controls/controls.h"
#include "client/controls/gathering.h"
#include "client/hud/law.h"
#include "client/hud/party.h"
#include "client/quests/guide.h"
#include "client/windows/windows.h"
#include "ui/popup.h"

enum {
    LANDMARK_TILES = 36, // within which a landmark names the place
    LINE_HEIGHT = 18,
    USUAL_ZOOM = 3, // points to a dot, which is half a tile's diagonal
    LEAST_ZOOM = 2,
    MOST_ZOOM = 6,
    MOST_DOTS = 320, // a side
    BLIP_REACH = 7,
};

typedef struct Radar {
    int zoom;       // above the usual
    uint64_t drawn; // a hash of all that the chart depends on
} Radar;

// Where the world lies in the pane.
typedef struct Chart {
    Rect box;
    float zoom;
    double x, y; // at the middle
} Chart;

static Point chart_point(const Chart *chart, double x, double y)
{
    float east = (float)(x - chart->x), south = (float)(y - chart->y);
    Point middle = rect_centre(chart->box);
    return (Point){middle.x + (east - south) * chart->zoom,
                   middle.y + (east + south) * chart->zoom};
}

// Dim and nearly grey, so that the blips are the only strong colours.
static Colour colour_of(const Game *game, Place place)
{
    static const Colour grounds[TERRAIN_COUNT] = {
        [TERRAIN_GRASS] = {44, 56, 42},        [TERRAIN_FOREST] = {36, 48, 40},
        [TERRAIN_JUNGLE] = {34, 52, 42},       [TERRAIN_SWAMP] = {42, 50, 46},
        [TERRAIN_DIRT] = {92, 80, 60},         [TERRAIN_FURROWS] = {70, 60, 46},
        [TERRAIN_SAND] = {104, 96, 72},        [TERRAIN_SNOW] = {112, 118, 126},
        [TERRAIN_ROCK] = {68, 68, 72},         [TERRAIN_CAVE] = {52, 48, 48},
        [TERRAIN_LAVA] = {120, 56, 32},        [TERRAIN_WATER] = {28, 48, 70},
        [TERRAIN_COBBLESTONES] = {96, 92, 84}, [TERRAIN_FLAGSTONE] = {102, 98, 90},
    };
    const WorldMap *map = player_shard(game->player)->map;
    if (!world_map_region_at(map, place.x, place.y))
        return (Colour){0};
    if (place.level < 0) // the land above says nothing of what is dug beneath it
        return world_can_stand(map, place) ? (Colour){96, 92, 84, 255} : (Colour){16, 16, 20, 255};
    if (world_building_at(map, place))
        return (Colour){140, 116, 76, 255};
    Terrain terrain = world_terrain(map, place.x, place.y);
    Colour colour = grounds[terrain];
    int shade = terrain_is_walkable(terrain) && !world_can_stand(map, place) ? 5 : 8;
    return (Colour){colour.r * shade / 8, colour.g * shade / 8, colour.b * shade / 8, 255};
}

static uint64_t hash_surroundings(const Game *game, Place centre, CanvasImage shape)
{
    const WorldMap *map = player_shard(game->player)->map;
    uint64_t hash = hash_bytes(&centre, sizeof centre, hash_bytes(&shape, sizeof shape, 0));
    for (size_t i = 0; i < world_map_count(map); i++)
        hash = hash_mix(hash + world_map_nth(map, i)->revision);
    return hash;
}

static void draw_land(Game *game, Radar *radar, const Chart *chart)
{
    Ui *ui = game->ui;
    float pixels = roundf(chart->zoom * canvas_scale(ui->canvas));
    // In sixteens, so that sizing the pane does not fill the texture.
    int width = MIN(((int)(chart->box.width / chart->zoom) + 20) / 16 * 16, MOST_DOTS);
    int height = MIN(((int)(chart->box.height / chart->zoom) + 20) / 16 * 16, MOST_DOTS);
    CanvasImage shape = {width, height, -width / 2, -height / 2};
    Place centre = {(int32_t)floor(chart->x), (int32_t)floor(chart->y),
                    player_place(game->player).level};
    uint64_t key = hash_text("radar"), wanted = hash_surroundings(game, centre, shape);
    const CanvasImage *image = canvas_find_image(ui->canvas, key);
    if (!image || radar->drawn != wanted) {
        Colour *dots = MEMORY_NEW_ARRAY(Colour, (size_t)width * height);
        for (int i = 0; i < width * height; i++) {
            int across = i % width + shape.left, down = i / width + shape.top;
            Place place = {centre.x + maths_floor_div(down + across + 1, 2),
                           centre.y + maths_floor_div(down - across, 2), centre.level};
            dots[i] = colour_of(game, place);
        }
        image = canvas_add_image(ui->canvas, key, shape, dots);
        radar->drawn = wanted;
        free(dots);
    }
    canvas_image(ui->canvas, image, chart_point(chart, centre.x, centre.y), pixels, COLOUR_WHITE);
}

// Returns the one under the pointer, or NULL.
static const Puppet *draw_blips(Game *game, const Chart *chart)
{
    Ui *ui = game->ui;
    const Puppet *self = game_self(game), *pointed = NULL;
    float nearest = ui_hovered(ui, chart->box) ? BLIP_REACH : 0;
    IDMAP_FOR_EACH (const Puppet, puppet, &game->stage.puppets) {
        Point at = chart_point(chart, puppet->feet.x, puppet->feet.y);
        Badge badge = naming_badge_of(game, &puppet->entity);
        if (puppet == self || puppet->gone)
            continue;
        symbol_draw(ui, at, badge.notoriety == NOTORIETY_OBJECT ? 6 : 9, badge.symbol,
                    colour_faded(badge.colour, puppet->presence));
        if (puppet->entity.id == game->selected)
            widget_brackets(ui, rect_around(at, 14, 14), 4, badge.colour);
        if (hypotf(at.x - ui->pointer.x, at.y - ui->pointer.y) < nearest) {
            nearest = hypotf(at.x - ui->pointer.x, at.y - ui->pointer.y);
            pointed = puppet;
        }
    }
    Direction facing = self->entity.facing;
    Point middle = rect_centre(chart->box);
    Point way = {(float)(direction_dx(facing) - direction_dy(facing)),
                 (float)(direction_dx(facing) + direction_dy(facing))};
    float reach = 9 / hypotf(way.x, way.y);
    canvas_line(ui->canvas, middle, (Point){middle.x + way.x * reach, middle.y + way.y * reach},
                1.5f, COLOUR_TEXT);
    symbol_draw(ui, middle, 9, SYMBOL_DOT, COLOUR_TEXT);
    return pointed;
}

static void take_pointer(Game *game, Radar *radar, const Chart *chart, const Puppet *pointed)
{
    Ui *ui = game->ui;
    Control control = ui_handle(ui, ui_id(ui, "chart"), chart->box);
    if (!control.hovered)
        return;
    radar->zoom =
        maths_clamp(radar->zoom + ui->wheel, LEAST_ZOOM - USUAL_ZOOM, MOST_ZOOM - USUAL_ZOOM);
    Point middle = rect_centre(chart->box);
    float across = (ui->pointer.x - middle.x) / chart->zoom,
          down = (ui->pointer.y - middle.y) / chart->zoom;
    Place place = {(int32_t)floor(chart->x + (down + across) / 2),
                   (int32_t)floor(chart->y + (down - across) / 2),
                   player_place(game->player).level};
    Thing thing =
        pointed ? thing_of_entity(pointed->entity.id) : (Thing){THING_GROUND, .place = place};
    Intent click = pointed ? (Intent){INTENT_SELECT, .entity = thing.id}
                           : (Intent){INTENT_WALK, .place = place};
    game->pointed = thing;
    if (pointed)
        tooltip_hint(ui, chart->box, naming_entity(game_catalog(game), &pointed->entity).text,
                     NULL);
    if (control.pressed)
        intent_apply(game, &click);
    if (control.menu)
        thing_ask(game, thing);
}

static int32_t tiles_to(const Landmark *landmark, Place place)
{
    return place_distance(place, (Place){landmark->x, landmark->y, 0});
}

// The nearest that is at least `least` tiles away, or NULL.
static const Landmark *find_landmark(const Game *game, int32_t least)
{
    Place place = player_place(game->player);
    const Landmark *nearest = NULL;
    ARRAY_FOR_EACH (const Landmark, landmark, &player_shard(game->player)->world->places)
        if (tiles_to(landmark, place) >= least &&
            (!nearest || tiles_to(landmark, place) < tiles_to(nearest, place)))
            nearest = landmark;
    return nearest;
}

// On the chart, or on its rim.
static Point bearing_point(const Chart *chart, double x, double y)
{
    Point middle = rect_centre(chart->box), at = chart_point(chart, x, y);
    float beyond = fmaxf(fmaxf(fabsf(at.x - middle.x) / (chart->box.width / 2 - 8),
                               fabsf(at.y - middle.y) / (chart->box.height / 2 - 8)),
                         1);
    return (Point){middle.x + (at.x - middle.x) / beyond, middle.y + (at.y - middle.y) / beyond};
}

static void draw_trails(Game *game, const Chart *chart)
{
    const Trails *trails = &game->journal.trails;
    if (game->journal.now - trails->found_at > TRAIL_SECONDS)
        return;
    for (const Trail *trail = trails->marks; trail < trails->marks + trails->count; trail++) {
        Point at = bearing_point(chart, trail->place.x + 0.5, trail->place.y + 0.5);
        symbol_draw(game->ui, at, 13, trail->ominous ? SYMBOL_TARGET : SYMBOL_BOOT,
                    trail->ominous ? COLOUR_WARNING : COLOUR_GAIN);
        tooltip_hint(game->ui, rect_around(at, 14, 14), trail->name.text, NULL);
    }
}

static void draw_crosses(Game *game, const Chart *chart)
{
    Place mark;
    ARRAY_FOR_EACH (const ProtoItem, item, &player_belongings(game->player)->held)
        if (gathering_find_mark(game, item, &mark))
            symbol_draw(game->ui, bearing_point(chart, mark.x + 0.5, mark.y + 0.5), 13,
                        SYMBOL_CLOSE, COLOUR_FOE);
}

// What is only on offer shows where it is, and not on the rim.
static void draw_quests(Game *game, const Chart *chart)
{
    ARRAY_FOR_EACH (const ProtoQuest, quest, &player_follow_quests(game->player)->rows) {
        bool tracked = guide_is_tracked(quest) || quest == guide_followed(game);
        Point at = (tracked ? bearing_point : chart_point)(chart, quest->x + 0.5, quest->y + 0.5);
        if (guide_is_signed(game, quest) && rect_contains(chart->box, at))
            guide_draw_pin(game, at, quest);
    }
}

// Those in view have their blips.
static void draw_party(Game *game, const Chart *chart)
{
    Place place;
    ARRAY_FOR_EACH (const Comrade, comrade, &player_company(game->player)->party)
        if (party_find(game, comrade, &place) && !stage_find(&game->stage, comrade->member.id))
            party_draw_pin(game, bearing_point(chart, place.x + 0.5, place.y + 0.5), comrade);
}

// A mark, and the name and distance in `line`.
static void draw_signpost(Game *game, const Chart *chart, Rect line, const Landmark *landmark)
{
    Ui *ui = game->ui;
    symbol_draw(ui, bearing_point(chart, landmark->x, landmark->y), 12, SYMBOL_STAR, COLOUR_BRASS);
    symbol_draw(ui, (Point){rect_cut_left(&line, 15).x + 5, rect_centre(line).y}, 12, SYMBOL_STAR,
                COLOUR_BRASS);
    char distance[16];
    TEXT_FORMAT(distance, "%d m", tiles_to(landmark, player_place(game->player)));
    widget_fact(ui, line, landmark->name, distance, COLOUR_MUTED);
}

static void draw_radar(Game *game, Rect body)
{
    Ui *ui = game->ui;
    Radar *radar = WINDOW_STATE(game, Radar);
    const Landmark *next = find_landmark(game, LANDMARK_TILES);
    body = rect_inset(body, 0, -3);
    Rect signpost = rect_cut_bottom(&body, next ? LINE_HEIGHT : 0),
         line = rect_cut_bottom(&body, LINE_HEIGHT);
    rect_cut_bottom(&body, 4);
    float scale = canvas_scale(ui->canvas);
    // It scrolls by whole dots, so that most frames leave it as it is.
    WorldPoint feet = game_self(game)->feet;
    double across = round(feet.x - feet.y), down = round(feet.x + feet.y);
    Chart chart = {rect_inset(body, -3, 0),
                   roundf((float)(USUAL_ZOOM + radar->zoom) * scale) / scale, (down + across) / 2,
                   (down - across) / 2};

    ui_push_clip(ui, chart.box);
    draw_land(game, radar, &chart);
    draw_trails(game, &chart);
    draw_crosses(game, &chart);
    draw_party(game, &chart);
    take_pointer(game, radar, &chart, draw_blips(game, &chart));
    draw_quests(game, &chart);
    label_draw(ui, (Point){rect_right(chart.box) - 13, chart.box.y + 10},
               (LabelStyle){FONT_SERIF, 14, COLOUR_BRASS, .halo = true}, "N");
    ui_pop(ui);
    canvas_outline(ui->canvas, chart.box, COLOUR_HAIRLINE);
    if (next)
        draw_signpost(game, &chart, signpost, next);

    Place here = player_place(game->player);
    Jurisdiction law = world_jurisdiction(player_shard(game->player)->map, here);
    char ground[24];
    TEXT_COPY(ground, law_ground_name(law));
    if (here.level < 0)
        TEXT_FORMAT(ground, law == JURISDICTION_LAWLESS ? "Lawless floor %d" : "Floor %d",
                    -here.level);
    label_draw_in(ui, line, label_coloured(STYLE_HEADING, law_ground_colour(law)), ground);
    label_draw_in(ui, line, STYLE_FIGURES, naming_hour(game->hour).text);
}

static void name_it(Game *game, Name *title)
{
    const Landmark *here = find_landmark(game, 0);
    bool near = here && tiles_to(here, player_place(game->player)) < LANDMARK_TILES;
    TEXT_COPY(title->text, near ? here->name : player_shard(game->player)->world->name);
    if (player_place(game->player).level < 0) // the nearest landmark may be any that is overhead
        TEXT_COPY(title->text, "Underground");
}

const WindowDef RADAR_WINDOW = {
    {"radar", "Radar", SYMBOL_COMPASS, .size = {236, 226}, .least = {170, 150}, .anchor = {1, 0},
     .starts_open = true},
    draw_radar,
    RAIL_TOP,
    .stays = true,
    .prepare = name_it,
};
