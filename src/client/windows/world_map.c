// The whole world, north up. A click sets off for a place.
#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/controls/controls.h"
#include "client/controls/gathering.h"
#include "client/hud/party.h"
#include "client/quests/guide.h"
#include "client/realms/realms.h"
#include "client/windows/windows.h"
#include "sdk/land.h"
#include "ui/popup.h"

enum {
    MOST_ZOOM = 4, // doublings
    LINE_HEIGHT = 20,
    MARK_REACH = 8,
    MOST_LABELS = 96,
};

// From which zoom each kind of place is marked, and how boldly. Other kinds show at the closest.
static const struct {
    const char *kind;
    int zoom;
    float size;
} MARKS[] = {
    {"capital", 0, 15}, {"city", 0, 13}, {"town", 1, 11},
    {"village", 1, 9},  {"fort", 2, 9},  {"landing", 2, 7},
};

typedef struct WorldMapView {
    int zoom;
    float x, y; // the tile in the middle; 0 follows the character
    uint64_t drawn;
    bool hides_realms;
} WorldMapView;

typedef struct MapSheet {
    const WorldManifest *world;
    Rect box;
    Point corner; // of the world
    float scale;  // points to a tile
    Rect labels[MOST_LABELS];
    size_t label_count;
} MapSheet;

static Point point_of(const MapSheet *sheet, float x, float y)
{
    return (Point){sheet->corner.x + x * sheet->scale, sheet->corner.y + y * sheet->scale};
}

static MapSheet lay_out(const Game *game, const WorldMapView *view, Rect box)
{
    MapSheet sheet = {player_shard(game->player)->world, box};
    float size = (float)sheet.world->size;
    sheet.scale = fminf(box.width, box.height) / size * (float)(1 << view->zoom);
    Place own = player_place(game->player);
    float half_width = fminf(box.width / sheet.scale, size) / 2,
          half_height = fminf(box.height / sheet.scale, size) / 2;
    float x = maths_clampf(view->x > 0 ? view->x : (float)own.x, half_width, size - half_width);
    float y = maths_clampf(view->y > 0 ? view->y : (float)own.y, half_height, size - half_height);
    sheet.corner =
        (Point){rect_centre(box).x - x * sheet.scale, rect_centre(box).y - y * sheet.scale};
    return sheet;
}

static void draw_land(Ui *ui, WorldMapView *view, const MapSheet *sheet)
{
    const Overview *overview = &sheet->world->overview;
    uint64_t key = hash_text("world map"), wanted = hash_text(sheet->world->hash);
    const CanvasImage *image = canvas_find_image(ui->canvas, key);
    if (!image || view->drawn != wanted) {
        Colour *dots = MEMORY_NEW_ARRAY(Colour, (size_t)overview->side * (size_t)overview->side);
        for (int32_t i = 0; i < overview->side * overview->side; i++) {
            const uint8_t *colour = overview_cover(overview->covers[i])->colour;
            int light = 70 + 6 * maths_clamp(overview->shades[i] - OVERVIEW_LEVEL_SHADE, -5, 5);
            dots[i] = (Colour){colour[0] * light / 100, colour[1] * light / 100,
                               colour[2] * light / 100, 255};
        }
        image =
            canvas_add_image(ui->canvas, key, (CanvasImage){overview->side, overview->side}, dots);
        view->drawn = wanted;
        free(dots);
    }
    canvas_fill(ui->canvas, sheet->box, (Colour){30, 48, 67, 255});
    float dot = (float)sheet->world->size / (float)overview->side * sheet->scale;
    canvas_image(ui->canvas, image, sheet->corner, dot * canvas_scale(ui->canvas), COLOUR_WHITE);
}

static void draw_label(Ui *ui, MapSheet *sheet, Point at, float size, const char *name)
{
    LabelStyle style = {FONT_SERIF, size + 2, COLOUR_TEXT, .halo = true};
    Rect rect = rect_around((Point){at.x, at.y - size}, label_width(ui, style, name) + 4, size + 2);
    for (size_t i = 0; i < sheet->label_count; i++) {
        Rect shared = rect_overlap(sheet->labels[i], rect);
        if (shared.width * shared.height > 0)
            return;
    }
    if (sheet->label_count == MOST_LABELS)
        return;
    sheet->labels[sheet->label_count++] = rect;
    label_draw(ui, (Point){rect.x + 2, rect_centre(rect).y}, style, name);
}

// Returns the one under the pointer, or NULL. The greater are drawn first, and so keep their names.
static const Landmark *draw_places(Ui *ui, const WorldMapView *view, MapSheet *sheet)
{
    const Landmark *pointed = NULL;
    float nearest = ui_hovered(ui, sheet->box) ? MARK_REACH : 0;
    for (size_t rank = 0; rank <= COUNT_OF(MARKS); rank++) {
        bool other = rank == COUNT_OF(MARKS);
        if (view->zoom < (other ? MOST_ZOOM - 1 : MARKS[rank].zoom))
            continue;
        ARRAY_FOR_EACH (const Landmark, place, &sheet->world->places) {
            size_t own = 0;
            while (own < COUNT_OF(MARKS) && !text_equal(place->kind, MARKS[own].kind))
                own++;
            Point at = point_of(sheet, (float)place->x, (float)place->y);
            if (own != rank || !rect_contains(sheet->box, at))
                continue;
            float size = other ? 7 : MARKS[rank].size;
            symbol_draw(ui, at, size, other ? SYMBOL_DOT : SYMBOL_STAR,
                        other ? COLOUR_TEXT : COLOUR_BRASS);
            draw_label(ui, sheet, at, fmaxf(size, 10), place->name);
            float distance = hypotf(at.x - ui->pointer.x, at.y - ui->pointer.y);
            pointed = distance < nearest ? place : pointed;
            nearest = fminf(distance, nearest);
        }
    }
    return pointed;
}

static void draw_chartered(Game *game, MapSheet *sheet)
{
    player_follow_towns(game->player);
    ARRAY_FOR_EACH (const ProtoClaim, claim, &player_land(game->player)->claims) {
        Point at = point_of(sheet, (float)claim->stone_x, (float)claim->stone_y);
        if (!claim->tier || !rect_contains(sheet->box, at))
            continue;
        float size = 7 + 2 * (float)MIN(claim->tier, 4);
        symbol_draw(game->ui, at, size, SYMBOL_STAR, claim->raided ? COLOUR_FOE : COLOUR_GAIN);
        draw_label(game->ui, sheet, at, fmaxf(size, 10), claim->name);
    }
}

static void describe(Game *game, const MapSheet *sheet, Rect line, Place place,
                     const Landmark *pointed)
{
    const Overview *overview = &sheet->world->overview;
    int32_t size = sheet->world->size;
    char letter = overview->covers[place.y * overview->side / size * overview->side +
                                   place.x * overview->side / size];
    char distance[48];
    TEXT_FORMAT(distance, "%d, %d   %d m", place.x, place.y,
                place_distance(place, player_place(game->player)));
    Name province = realms_describe(game, place), name;
    TEXT_FORMAT(name.text, "%s%s%s", pointed ? pointed->name : overview_cover(letter)->name,
                province.text[0] ? ", " : "", province.text);
    widget_fact(game->ui, line, name.text, distance, COLOUR_MUTED);
}

static void take_pointer(Game *game, WorldMapView *view, const MapSheet *sheet, Rect line,
                         const Landmark *pointed)
{
    Ui *ui = game->ui;
    Control control = ui_handle(ui, ui_id(ui, "world"), sheet->box);
    if (!control.hovered) {
        widget_fact(ui, line, "Click to travel; the wheel zooms", "", COLOUR_MUTED);
        return;
    }
    float x = (ui->pointer.x - sheet->corner.x) / sheet->scale,
          y = (ui->pointer.y - sheet->corner.y) / sheet->scale;
    int32_t last = sheet->world->size - 1;
    Place place =
        pointed ? (Place){pointed->x, pointed->y, 0}
                : (Place){maths_clamp((int32_t)x, 0, last), maths_clamp((int32_t)y, 0, last), 0};
    describe(game, sheet, line, place, pointed);
    if (control.pressed)
        intent_apply(game, &(Intent){INTENT_WALK, .place = place});

    int zoom = maths_clamp(view->zoom + ui->wheel, 0, MOST_ZOOM);
    if (zoom == view->zoom)
        return;
    // What is under the pointer stays there.
    float scale = ldexpf(sheet->scale, zoom - view->zoom);
    view->x = zoom ? fmaxf(x - (ui->pointer.x - rect_centre(sheet->box).x) / scale, 1) : 0;
    view->y = zoom ? fmaxf(y - (ui->pointer.y - rect_centre(sheet->box).y) / scale, 1) : 0;
    view->zoom = zoom;
}

static void draw_world_map(Game *game, Rect body)
{
    Ui *ui = game->ui;
    WorldMapView *view = WINDOW_STATE(game, WorldMapView);
    Rect line = rect_cut_bottom(&body, LINE_HEIGHT);
    Rect bar = pane_bar(ui);
    if (widget_button(ui, rect_inset(rect_cut_right(&bar, 92), 0, 2),
                      &(ButtonDesc){"Realms", SYMBOL_CROWN, .tip = "Provinces, fiefs and holdings",
                                    .lit = !view->hides_realms, .flat = true}))
        view->hides_realms = !view->hides_realms;
    MapSheet sheet = lay_out(game, view, body);
    if (!sheet.world->overview.side) {
        widget_fact(ui, line, "This world has no map.", "", COLOUR_MUTED);
        return;
    }
    ui_push_clip(ui, body);
    draw_land(ui, view, &sheet);
    if (!view->hides_realms)
        realms_draw_provinces(game, sheet.corner, sheet.scale);
    const Landmark *pointed = draw_places(ui, view, &sheet);
    if (!view->hides_realms)
        realms_draw_seats(game, body, sheet.corner, sheet.scale);
    draw_chartered(game, &sheet);
    Place own = player_place(game->player), mark;
    ARRAY_FOR_EACH (const ProtoItem, item, &player_belongings(game->player)->held)
        if (gathering_find_mark(game, item, &mark))
            symbol_draw(ui, point_of(&sheet, (float)mark.x, (float)mark.y), 14, SYMBOL_CLOSE,
                        COLOUR_FOE);
    const Conversation *heard = player_conversation(game->player);
    for (const ProtoSpeech *pin = heard->pins; pin < heard->pins + heard->pin_count; pin++) {
        Point point = point_of(&sheet, (float)pin->x, (float)pin->y);
        symbol_draw(ui, (Point){point.x, point.y - 6}, 13, SYMBOL_DOWN, COLOUR_FRIEND);
        label_draw(ui, (Point){point.x, point.y - 19},
                   (LabelStyle){FONT_SERIF, 14, COLOUR_FRIEND, .halo = true, .align = ALIGN_CENTRE},
                   pin->place);
    }
    ARRAY_FOR_EACH (const ProtoQuest, quest, &player_follow_quests(game->player)->rows)
        if (quest_has_place(quest) && (guide_is_tracked(quest) || quest == guide_followed(game)))
            guide_draw_pin(game, point_of(&sheet, (float)quest->x, (float)quest->y), quest);
    ARRAY_FOR_EACH (const Comrade, comrade, &player_company(game->player)->party)
        if (party_find(game, comrade, &mark))
            party_draw_pin(game, point_of(&sheet, (float)mark.x, (float)mark.y), comrade);
    Point at = point_of(&sheet, (float)own.x, (float)own.y);
    symbol_draw(ui, at, 11, SYMBOL_DOT, COLOUR_WHITE);
    widget_brackets(ui, rect_around(at, 16, 16), 5, COLOUR_WHITE);
    ui_pop(ui);
    canvas_outline(ui->canvas, body, COLOUR_HAIRLINE);
    take_pointer(game, view, &sheet, line, pointed);
}

const WindowDef WORLD_MAP_WINDOW = {
    {"map", "World map", SYMBOL_MAP, .size = {500, 540}, .least = {240, 260},
     .anchor = {0.5f, 0.4f}},
    draw_world_map,
    RAIL_TOP,
};
