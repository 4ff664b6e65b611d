#include "world/overview.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

static const Cover COVERS[] = {
    {'~', "sea", "Sea", {52, 84, 116}},
    {'o', "lake", "Lake", {70, 116, 152}},
    {'=', "river", "River", {78, 128, 168}},
    {'+', "road", "Road", {190, 160, 112}},
    {'#', "town", "Town", {178, 96, 70}},
    {'m', "meadow", "Meadow", {140, 164, 86}, {12, 14, 6}},
    {'f', "farmland", "Farmland", {184, 174, 96}, {13, 12, 5}},
    {'h', "heath", "Heath", {156, 150, 104}, {10, 10, 9}},
    {'b', "broadleaf", "Greenwood", {86, 128, 64}, {12, 17, 8}},
    {'p', "pinewood", "Pinewood", {58, 98, 76}, {4, 18, 10}},
    {'e', "elderwood", "Elderwood", {50, 112, 96}, {16, 18, 20}},
    {'j', "jungle", "Jungle", {54, 122, 62}, {24, 30, 10}},
    {'w', "fen", "Fen", {92, 110, 82}, {17, 24, 34}},
    {'d', "desert", "Drylands", {212, 190, 134}, {26, 1, 0}},
    {'t', "tundra", "Tundra", {160, 170, 152}, {-3, 18, 10}},
    {'s', "snowfield", "Snowfield", {222, 228, 232}, {-10, 28, 8}},
    {'g', "highland", "Highland", {140, 140, 106}, {6, 18, 14}},
    {'M', "mountain", "Mountain", {128, 120, 112}, {2, 20, 14}},
    {'P', "peak", "Snow peak", {238, 240, 244}, {-12, 30, 14}},
    {'a', "ashland", "Ashland", {86, 72, 70}, {22, 3, 22}},
};

const Cover *overview_cover(char letter)
{
    for (size_t i = 0; i < COUNT_OF(COVERS); i++)
        if (COVERS[i].letter == letter)
            return &COVERS[i];
    return &COVERS[0];
}

const Cover *overview_cover_named(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(COVERS); i++)
        if (text_equal(COVERS[i].key, key))
            return &COVERS[i];
    return &COVERS[0];
}

Climate overview_climate(const Overview *overview, int32_t column, int32_t row, int32_t radius,
                         Climate fallback)
{
    Climate sum = {0};
    int32_t count = 0, last = overview->side - 1;
    for (int32_t y = MAX(row - radius, 0); y <= MIN(row + radius, last); y++) {
        for (int32_t x = MAX(column - radius, 0); x <= MIN(column + radius, last); x++) {
            Climate own = overview_cover(overview->covers[y * overview->side + x])->climate;
            sum = (Climate){sum.temperature + own.temperature, sum.rain + own.rain,
                            sum.fog + own.fog};
            count += own.rain > 0;
        }
    }
    return count ? (Climate){sum.temperature / count, sum.rain / count, sum.fog / count} : fallback;
}

static bool parse_layer(JsonValue map, const char *name, int32_t side, char **out, Error *err)
{
    size_t dots = (size_t)side * (size_t)side;
    *out = MEMORY_NEW_ARRAY(char, dots + 1);
    return json_get_string(map, name, *out, dots + 1, err) &&
           (strlen(*out) == dots || error_set(err, "%s: expected %zu letters", name, dots));
}

bool overview_parse(JsonValue parent, Overview *overview, Error *err)
{
    JsonValue map;
    return !json_has(parent, "map") ||
           (json_get_object(parent, "map", &map, err) &&
            json_get_int32(map, "side", 1, OVERVIEW_MAX_SIDE, &overview->side, err) &&
            parse_layer(map, "covers", overview->side, &overview->covers, err) &&
            parse_layer(map, "shades", overview->side, &overview->shades, err));
}

void overview_write(const Overview *overview, JsonWriter *json)
{
    if (!overview->side)
        return;
    json_begin_object(json, "map");
    json_put_int(json, "side", overview->side);
    json_put_string(json, "covers", overview->covers);
    json_put_string(json, "shades", overview->shades);
    json_end_object(json);
}

Overview overview_copy(const Overview *overview)
{
    if (!overview->side)
        return (Overview){0};
    return (Overview){overview->side, text_duplicate(overview->covers),
                      text_duplicate(overview->shades)};
}

void overview_free(Overview *overview)
{
    free(overview->covers);
    free(overview->shades);
    *overview = (Overview){0};
}
