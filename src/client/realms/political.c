// The political layer of the world map.
#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/realms/pages.h"

enum {
    FIEF_ALPHA = 70,
    HATCH_ALPHA = 170,
    HATCH_PERIOD = 10,
    BORDER_ALPHA = 235,
    FREE_BORDER_ALPHA = 170,
};

typedef struct Political {
    uint64_t drawn;
} Political;

static const ProtoRealm *lord_of(const RealmView *view, int32_t province)
{
    const ProtoFief *fief = realm_view_fief(view, province);
    return fief ? realm_view_realm(view, fief->realm) : NULL;
}

static Colour premultiplied(Colour colour, int alpha)
{
    return (Colour){colour.r * alpha / 255, colour.g * alpha / 255, colour.b * alpha / 255, alpha};
}

// Banners are dark, and so are the land and the sea.
static Colour lightened(Colour colour)
{
    return (Colour){(colour.r * 3 + 510) / 5, (colour.g * 3 + 510) / 5, (colour.b * 3 + 510) / 5,
                    255};
}

static int32_t number_at(const ProvinceMap *map, int zoom, int x, int y)
{
    int32_t last = map->side * zoom - 1;
    return map->dots[maths_clamp(y, 0, last) / zoom * map->side + maths_clamp(x, 0, last) / zoom];
}

// A fief is ringed and hatched in its realm's colour; between free provinces runs a dotted line.
static Colour colour_at(const ProvinceMap *map, const ProtoRealm *const *lords, int zoom, int x,
                        int y)
{
    int32_t own = number_at(map, zoom, x, y);
    const ProtoRealm *lord = lords[own];
    bool edge = false, inland_edge = false;
    for (Direction way = 0; own && way < DIRECTION_COUNT; way++) {
        int reach = lord ? 2 : 1;
        int32_t other =
            number_at(map, zoom, x + reach * direction_dx(way), y + reach * direction_dy(way));
        edge |= lords[other] != lord;
        inland_edge |= other && other < own;
    }
    if (lord && edge)
        return premultiplied(lightened(heraldry_colour(lord->banner)), BORDER_ALPHA);
    if (inland_edge && (x + y) / 2 % 2)
        return premultiplied(COLOUR_TEXT, FREE_BORDER_ALPHA);
    return lord ? premultiplied(heraldry_colour(lord->banner),
                                (x + y) % HATCH_PERIOD < 3 ? HATCH_ALPHA : FIEF_ALPHA)
                : (Colour){0};
}

static const CanvasImage *paint(Canvas *canvas, uint64_t key, const ProvinceMap *map,
                                const RealmView *view, int zoom)
{
    int side = map->side * zoom;
    const ProtoRealm **lords = MEMORY_NEW_ARRAY(const ProtoRealm *, map->list.count + 1);
    for (size_t number = 1; number <= map->list.count; number++)
        lords[number] = lord_of(view, (int32_t)number);
    Colour *dots = MEMORY_NEW_ARRAY(Colour, (size_t)side * (size_t)side);
    for (int i = 0; i < side * side; i++)
        dots[i] = colour_at(map, lords, zoom, i % side, i / side);
    const CanvasImage *image = canvas_add_image(canvas, key, (CanvasImage){side, side}, dots);
    free(dots);
    free((void *)lords);
    return image;
}

void realms_draw_provinces(Game *game, Point corner, float scale)
{
    Canvas *canvas = game->ui->canvas;
    const WorldManifest *world = player_shard(game->player)->world;
    const RealmView *view = player_follow_realms(game->player);
    if (!world->provinces.side)
        return;
    uint64_t key = hash_text("provinces"), wanted = hash_text(world->hash);
    ARRAY_FOR_EACH (const ProtoFief, fief, &view->fiefs) {
        const ProtoRealm *realm = realm_view_realm(view, fief->realm);
        wanted = hash_mix(hash_mix(wanted + fief->id) + fief->realm) +
                 (uint64_t)(realm ? realm->banner : 0);
    }
    Political *political = WINDOW_STATE(game, Political);
    int zoom = CANVAS_MAX_IMAGE_SIDE / world->provinces.side;
    const CanvasImage *image = canvas_find_image(canvas, key);
    if (!image || political->drawn != wanted)
        image = paint(canvas, key, &world->provinces, view, zoom);
    political->drawn = wanted;
    float dot = (float)world->size / (float)(world->provinces.side * zoom) * scale;
    canvas_image(canvas, image, corner, dot * canvas_scale(canvas), COLOUR_WHITE);
}

void realms_draw_seats(Game *game, Rect box, Point corner, float scale)
{
    Ui *ui = game->ui;
    const RealmView *view = player_realms(game->player);
    const ProvinceMap *provinces = &player_shard(game->player)->world->provinces;
    ARRAY_FOR_EACH (const ProtoSeat, seat, &view->seats) {
        const ProtoRealm *realm = realm_view_realm(view, seat->realm);
        Point at = {corner.x + (float)seat->x * scale, corner.y + (float)seat->y * scale};
        if (!realm || !rect_contains(box, at))
            continue;
        heraldry_draw(ui, at, 24, realm->banner);
        const ProtoFief *fief =
            realm_view_fief(view, province_at(provinces, (Place){seat->x, seat->y}));
        if (fief && fief->seat == seat->id)
            label_draw(ui, (Point){at.x, at.y + 21},
                       (LabelStyle){FONT_SERIF, 15, COLOUR_WHITE, .small_caps = true, .halo = true,
                                    .align = ALIGN_CENTRE},
                       realm->name);
        bool foe = text_equal(realm->stance, "enemy") || text_equal(realm->stance, "notice");
        if (foe)
            widget_brackets(ui, rect_around(at, 26, 28), 6, COLOUR_FOE);
        Name tip;
        TEXT_FORMAT(tip.text, "%s%s%s%s", seat->name, seat->name[0] ? ", of " : "", realm->name,
                    foe ? ": at war with you" : "");
        tooltip_hint(ui, rect_around(at, 20, 22), tip.text, NULL);
    }
}

Name realms_describe(const Game *game, Place place)
{
    const ProvinceMap *map = &player_shard(game->player)->world->provinces;
    int32_t number = province_at(map, place);
    const ProtoRealm *lord = lord_of(player_realms(game->player), number);
    Name text = {""};
    if (number)
        TEXT_FORMAT(text.text, "%s%s%s", province_numbered(map, number)->name,
                    lord ? ", fief of " : "", lord ? lord->name : "");
    return text;
}
