#include "atlas/maps/parchment_margin.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum {
    MAP = PARCHMENT_PIXELS,
    SIDE = 30,
    HEAD = 100,
    FOOT = 76,
    WIDTH = MAP + 2 * SIDE,
    HEIGHT = HEAD + MAP + FOOT,
    KEY_LINE = HEAD + MAP + FOOT / 2,
    KEY_TYPE = 17,
    LONGEST_SCALE = 200,
};

void parchment_write_text(Buffer *svg, float x, float y, float size, const char *text)
{
    buffer_printf(svg, "<text x='%.0f' y='%.0f' font-size='%.1f'>", x, y, size);
    for (; *text; text++) {
        if (strchr("<>&", *text))
            buffer_printf(svg, "&#%d;", *text);
        else
            buffer_put_u8(svg, (uint8_t)*text);
    }
    buffer_append_text(svg, "</text>\n");
}

void parchment_begin(Buffer *svg, TileBox tiles)
{
    buffer_printf(svg,
                  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' fill-rule='evenodd' "
                  "stroke-linejoin='round' stroke-linecap='round' "
                  "font-family='EB Garamond, Georgia, serif'>\n"
                  "<rect width='100%%' height='100%%' fill='" PAPER "'/>\n",
                  WIDTH, HEIGHT);
    buffer_printf(svg,
                  "<svg x='%d' y='%d' width='%d' height='%d' viewBox='%d %d %d %d'>\n"
                  "<rect x='%d' y='%d' width='100%%' height='100%%' fill='#cfcdae'/>\n",
                  SIDE, HEAD, MAP, MAP, tiles.x, tiles.y, tiles.width, tiles.depth, tiles.x,
                  tiles.y);
}

#define SIGN_DOT(radius, fill) "<circle cx='16' r='" radius "' fill='" fill "' stroke='" INK "'/>"
#define SIGN_LINE(ink, width, dashes) \
    "<path d='M0 0h22' stroke='" ink "' stroke-width='" width "' stroke-dasharray='" dashes "'/>"

static void write_key(Buffer *svg, bool has_realms)
{
    static const struct {
        const char *name, *sign;
        bool of_realms, of_provinces;
    } SIGNS[] = {
        {"City", SIGN_DOT("5", CITY_INK), true, true},
        {"Settlement", SIGN_DOT("3.5", PAPER), true, true},
        {"Dungeon", SIGN_DOT("3", INK), true, true},
        {"Road", SIGN_LINE(ROAD_INK, "2", "none"), true, true},
        {"River", SIGN_LINE(RIVER_INK, "2", "none"), true, true},
        {"Ferry", SIGN_LINE(INK, "1", "4"), true, true},
        {"Border", SIGN_LINE(KARRAK_INK, "3.5", "0 7"), false, true},
        {"Karrak", SIGN_LINE(KARRAK_INK, "3.5", "0 7"), true, false},
        {"Aelwyn", SIGN_LINE(AELWYN_INK, "3.5", "0 7"), true, false},
        {"Free city", SIGN_LINE(FREE_CITY_INK, "3.5", "0 7"), true, false},
    };
    int x = SIDE;
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        if (!(has_realms ? SIGNS[i].of_realms : SIGNS[i].of_provinces))
            continue;
        buffer_printf(svg, "<g transform='translate(%d %d)'>%s", x, KEY_LINE, SIGNS[i].sign);
        parchment_write_text(svg, 30, 5, KEY_TYPE, SIGNS[i].name);
        buffer_append_text(svg, "</g>\n");
        x += 56 + (int)strlen(SIGNS[i].name) * KEY_TYPE / 2;
    }
}

// The longest round distance that fits: 1, 2 or 5 and then noughts.
static void write_scale(Buffer *svg, int32_t tiles_across)
{
    int32_t most = tiles_across * LONGEST_SCALE / MAP, metres = 1;
    while (metres * 10 <= most)
        metres *= 10;
    metres *= metres * 5 <= most ? 5 : metres * 2 <= most ? 2 : 1;
    int32_t length = metres * MAP / tiles_across, start = SIDE + MAP - length;
    char label[32];
    TEXT_FORMAT(label, "%d m", metres);
    buffer_printf(svg, "<path d='M%d %dv6h%dv-6' fill='none' stroke='" INK "' stroke-width='2'/>\n",
                  start, KEY_LINE + 4, length);
    parchment_write_text(svg, (float)start + (float)length / 2, KEY_LINE, KEY_TYPE, label);
}

void parchment_end(Buffer *svg, TileBox tiles, const char *title, bool has_realms)
{
    buffer_printf(svg,
                  "</svg>\n<rect x='%d' y='%d' width='%d' height='%d' fill='none' stroke='" INK
                  "' stroke-width='3'/>\n<g fill='" INK "'>\n",
                  SIDE, HEAD, MAP, MAP);
    write_key(svg, has_realms);
    buffer_append_text(svg, "<g text-anchor='middle'>\n");
    parchment_write_text(svg, WIDTH / 2.0f, HEAD - 28, 54, title);
    write_scale(svg, tiles.width);
    buffer_append_text(
        svg, "</g></g>\n<radialGradient id='age' r='0.72'>"
             "<stop offset='0.55' stop-color='#7a5426' stop-opacity='0'/>"
             "<stop offset='1' stop-color='#7a5426' stop-opacity='0.4'/></radialGradient>\n"
             "<rect width='100%' height='100%' fill='url(#age)' stroke='" INK
             "' stroke-width='12'/>\n</svg>\n");
}
