#include "render/scene/compose.h"

#include "base/noise.h"

enum {
    FOOTING_BELOW = 12, // texels under a piece's origin in which ground takes its contact shade
    FOOTING_ABOVE = 6,
    LIGHT_CONTACT = 31, // of 255
    DEEP_CONTACT = 90,
    MIRROR_SMEAR = 3, // rows that one texel covers in its mirror image, which is stretched
    WEATHER_SEED = 61,
};

typedef struct Canvas {
    const Scenery *scenery;
    PageArea area;
    bool peeping;        // peepholes are cut
    ARRAY(Piece) pieces; // those that touch it
} Canvas;

static bool is_peeped(const Scenery *scenery, const Piece *piece, TexelRect rect)
{
    for (size_t i = 0; i < scenery->peephole_count; i++) {
        if (texel_rects_overlap(peephole_rect(&scenery->peepholes[i]), rect))
            return piece_is_tall(piece);
    }
    return false;
}

static bool is_cut_away(const Scenery *scenery, int x, int y, const SceneTexel *texel)
{
    for (size_t i = 0; i < scenery->peephole_count; i++) {
        const Peephole *hole = &scenery->peepholes[i];
        if (abs(x - hole->x) < hole->radius && peephole_cuts(hole, x, y, texel))
            return true;
    }
    return false;
}

// Anything covers the ground that it stands in, even where a slope rises over its foot.
static bool covers(int height, const SceneTexel *under)
{
    const int sunk = 5 * SPRITE_HEIGHT_STEPS;
    bool is_ground = texel_kind(under) == TEXEL_GROUND;
    return height + (is_ground ? sunk : 0) >= under->height;
}

static bool draw_texel(const Scenery *scenery, const Piece *piece, bool peeped, int x, int y,
                       SceneTexel *under)
{
    SceneTexel texel;
    if (!piece_texel(piece, x, y, &texel) || !covers(texel.height, under) ||
        (peeped && is_cut_away(scenery, x, y, &texel)))
        return false;
    *under = texel;
    return true;
}

// The same as draw_texel over a whole rectangle, for the usual piece with nothing special to it.
static void draw_plain(const Canvas *canvas, const Piece *piece, TexelRect rect)
{
    const SpriteImage *image = piece->likeness->image;
    int base = piece->height * SPRITE_HEIGHT_STEPS;
    uint8_t object = texel_object(piece->id);
    for (int y = rect.top; y < rect.bottom; y++) {
        const SpriteTexel *source = &image->texels[(y - piece->y - image->top) * image->width +
                                                   rect.left - piece->x - image->left];
        SceneTexel *texel = page_area_at(&canvas->area, rect.left, y);
        for (int i = 0; i < rect.right - rect.left; i++) {
            if (source[i].ramp != 0 && covers(base + source[i].front, &texel[i]))
                texel[i] = texel_from_sprite(&source[i], base, object);
        }
    }
}

static void draw_piece(const Canvas *canvas, const Piece *piece)
{
    TexelRect rect = texel_rect_of_image(piece->likeness->image, piece->x, piece->y);
    rect = texel_rect_shared(texel_rect_grown(rect, abs(piece->look.lean)), canvas->area.rect);
    if (rect.left >= rect.right)
        return;
    bool peeped = canvas->peeping && is_peeped(canvas->scenery, piece, rect);
    if (!peeped && piece_is_plain(piece)) {
        draw_plain(canvas, piece, rect);
        return;
    }
    for (int y = rect.top; y < rect.bottom; y++) {
        for (int x = rect.left; x < rect.right; x++) {
            draw_texel(canvas->scenery, piece, peeped, x, y, page_area_at(&canvas->area, x, y));
        }
    }
}

static bool is_floor(const Piece *piece)
{
    return piece->fixture->kind->traits & STATIC_FLOOR;
}

static void add_footing(const Canvas *canvas, const Piece *piece, uint16_t contact[PAGE_TEXELS])
{
    TexelRect whole = texel_rect_moved(piece->likeness->footing_rect, piece->x, piece->y);
    TexelRect rect = texel_rect_shared(whole, canvas->area.rect);
    int lowest = (piece->height - FOOTING_BELOW) * SPRITE_HEIGHT_STEPS;
    int highest = (piece->height + FOOTING_ABOVE) * SPRITE_HEIGHT_STEPS;
    for (int y = rect.top; y < rect.bottom; y++) {
        int row = (y - whole.top) * (whole.right - whole.left) - whole.left;
        for (int x = rect.left; x < rect.right; x++) {
            int i = page_index(canvas->area.page, x, y);
            if (canvas->area.texels[i].height > lowest && canvas->area.texels[i].height < highest)
                contact[i] += piece->likeness->footing[row + x];
        }
    }
}

// Darkens the ground and floors around whatever stands on them.
static void shade_contacts(const Canvas *canvas)
{
    uint16_t contact[PAGE_TEXELS] = {0};
    ARRAY_FOR_EACH (const Piece, piece, &canvas->pieces) {
        if (!is_floor(piece))
            add_footing(canvas, piece, contact);
    }
    for (int i = 0; i < PAGE_TEXELS; i++) {
        if (contact[i] == 0)
            continue;
        SceneTexel *texel = &canvas->area.texels[i];
        int grain = texel_kind(texel) == TEXEL_GROUND ? (texel->object - 32) * 2 / 5 : 0;
        if (contact[i] + grain > LIGHT_CONTACT)
            texel_darken(texel, contact[i] + grain > DEEP_CONTACT ? 1 : 0.5f);
    }
}

// Built pieces repeat on every tile. Broad patches of weathering hide that.
static void weather_buildings(const Canvas *canvas)
{
    for (int y = canvas->area.rect.top; y < canvas->area.rect.bottom; y++) {
        for (int x = canvas->area.rect.left; x < canvas->area.rect.right; x++) {
            SceneTexel *texel = page_area_at(&canvas->area, x, y);
            if (texel_kind(texel) != SPRITE_BUILT || (texel->flags & SPRITE_GLOW_MASK))
                continue;
            float wear = noise_value((float)x / 34, (float)y / 26, WEATHER_SEED);
            if (wear + (float)texel_dither(x, y) / 160 > 0.72f)
                texel_darken(texel, 0.3f);
        }
    }
}

static void mirror_texel(const Canvas *canvas, int x, int y, int rows_up)
{
    if (y < canvas->area.rect.top || y >= canvas->area.rect.bottom)
        return;
    SceneTexel *water = page_area_at(&canvas->area, x, y);
    int known = (int)(water->surface >> TEXEL_NORMAL_SHIFT & TEXEL_NORMAL_MASK);
    if (texel_kind(water) == TEXEL_WATER && (known == 0 || rows_up < known)) {
        water->surface &= ~((uint32_t)TEXEL_NORMAL_MASK << TEXEL_NORMAL_SHIFT);
        water->surface |= (uint32_t)rows_up << TEXEL_NORMAL_SHIFT;
    }
}

static void mirror_piece(const Canvas *canvas, const Piece *piece, int water_height)
{
    const SpriteImage *image = piece->likeness->image;
    TexelRect reach = canvas->area.rect;
    reach.top -= 2 * SCENERY_MIRROR_HEIGHT + MIRROR_SMEAR;
    TexelRect rect = texel_rect_shared(texel_rect_of_image(image, piece->x, piece->y), reach);
    for (int y = rect.top; y < rect.bottom; y++) {
        for (int x = rect.left; x < rect.right; x++) {
            const SpriteTexel *texel = sprite_image_at(image, x - piece->x, y - piece->y);
            int rise =
                texel ? piece->height + texel->front / SPRITE_HEIGHT_STEPS - water_height : 0;
            if (rise < 2 || rise > SCENERY_MIRROR_HEIGHT)
                continue;
            for (int smear = 0; smear < MIRROR_SMEAR; smear++)
                mirror_texel(canvas, x, y + 2 * rise + smear, 2 * rise + smear);
        }
    }
}

// Tells each texel of water how far above it lies the texel that it mirrors.
static void mirror_in_water(const Canvas *canvas)
{
    TexelRect rect = canvas->area.rect;
    int lowest = INT16_MAX;
    for (int y = rect.top; y < rect.bottom; y++) {
        for (int x = rect.left; x < rect.right; x++) {
            const SceneTexel *texel = page_area_at(&canvas->area, x, y);
            if (texel_kind(texel) == TEXEL_WATER)
                lowest = MIN(lowest, texel->height);
        }
    }
    if (lowest == INT16_MAX)
        return;
    ARRAY_FOR_EACH (const Piece, piece, &canvas->pieces)
        mirror_piece(canvas, piece, lowest / SPRITE_HEIGHT_STEPS);
}

static void compose(Canvas canvas, const RenderSettings *settings)
{
    ARRAY_FOR_EACH (const Piece, piece, &canvas.scenery->pieces) {
        if (texel_rects_overlap(piece->rect, canvas.area.rect) &&
            piece->look.dissolved < TEXEL_DITHER_LEVELS)
            ARRAY_PUSH(&canvas.pieces, *piece);
    }
    ARRAY_FOR_EACH (const Piece, piece, &canvas.pieces) {
        if (is_floor(piece))
            draw_piece(&canvas, piece);
    }
    shade_contacts(&canvas);
    ARRAY_FOR_EACH (const Piece, piece, &canvas.pieces) {
        if (!is_floor(piece))
            draw_piece(&canvas, piece);
    }
    weather_buildings(&canvas);
    if (settings->effects[EFFECT_REFLECTIONS])
        mirror_in_water(&canvas);
    lamps_mark_rooms(&canvas.scenery->lamps, &canvas.area);
    if (settings->effects[EFFECT_LAMPS])
        lamps_light_page(&canvas.scenery->lamps, &canvas.area);
    ARRAY_FREE(&canvas.pieces);
}

void compose_area(const Scenery *scenery, const RenderSettings *settings, const PageArea *area)
{
    compose((Canvas){.scenery = scenery, .area = *area}, settings);
}

// The bounds of the texels that a peephole may take away.
static TexelRect find_cut(const Peephole *hole, const PageArea *area)
{
    TexelRect cut = {0};
    TexelRect rect = texel_rect_shared(peephole_rect(hole), area->rect);
    for (int y = rect.top; y < rect.bottom; y++) {
        for (int x = rect.left; x < rect.right; x++) {
            const SceneTexel *texel = page_area_at(area, x, y);
            if (texel_kind(texel) < TEXEL_GROUND && !texel_rect_contains(cut, x, y) &&
                peephole_cuts(hole, x, y, texel))
                cut = texel_rect_joined(cut, (TexelRect){x, y, x + 1, y + 1});
        }
    }
    return cut;
}

bool compose_peepholes(const Scenery *scenery, const RenderSettings *settings,
                       const SceneTexel ground[PAGE_TEXELS], const PageArea *area)
{
    PageArea cut = {.page = area->page, .texels = area->texels};
    for (size_t i = 0; i < scenery->peephole_count; i++)
        cut.rect = texel_rect_joined(cut.rect, find_cut(&scenery->peepholes[i], area));
    if (cut.rect.left == cut.rect.right)
        return false;
    page_area_copy(&cut, ground);
    compose((Canvas){.scenery = scenery, .area = cut, .peeping = true}, settings);
    return true;
}

const Piece *compose_texel(const Scenery *scenery, unsigned traits, int x, int y, SceneTexel *texel)
{
    const Piece *shown = NULL;
    ARRAY_FOR_EACH (const Piece, piece, &scenery->pieces) {
        if (texel_rect_contains(piece->rect, x, y) &&
            (piece->fixture->kind->traits & traits) == traits &&
            draw_texel(scenery, piece, piece_is_tall(piece), x, y, texel))
            shown = piece;
    }
    return shown;
}
