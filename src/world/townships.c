#include "world/townships.h"

#include "base/text.h"

Township *townships_add_town(Townships *townships, const char *name, Place square, int32_t radius)
{
    Township town = {.square = square, .box = tile_box_around(square.x, square.y, radius)};
    TEXT_COPY(town.name, name);
    ARRAY_PUSH(&townships->towns, town);
    return ARRAY_LAST(&townships->towns);
}

void townships_add_workplace(Townships *townships, const char *keeper, Place place,
                             Direction facing)
{
    ASSERT(townships->towns.count > 0);
    Workplace workplace = {
        .place = place, .facing = facing, .town = (int32_t)townships->towns.count - 1};
    TEXT_COPY(workplace.keeper, keeper);
    ARRAY_PUSH(&townships->workplaces, workplace);
}

Townships townships_copy(const Townships *townships)
{
    Townships copy = {0};
    ARRAY_FOR_EACH (const Township, town, &townships->towns)
        ARRAY_PUSH(&copy.towns, *town);
    ARRAY_FOR_EACH (const Workplace, workplace, &townships->workplaces)
        ARRAY_PUSH(&copy.workplaces, *workplace);
    ARRAY_FOR_EACH (const Outing, outing, &townships->outings)
        ARRAY_PUSH(&copy.outings, *outing);
    return copy;
}

void townships_free(Townships *townships)
{
    ARRAY_FREE(&townships->towns);
    ARRAY_FREE(&townships->workplaces);
    ARRAY_FREE(&townships->outings);
}

static bool parse_place(JsonValue from, int32_t world_size, Place *place, Error *err)
{
    return json_get_int32(from, "x", 0, world_size - 1, &place->x, err) &&
           json_get_int32(from, "y", 0, world_size - 1, &place->y, err);
}

static bool parse_box(JsonValue town, int32_t size, TileBox *box, Error *err)
{
    JsonValue from;
    return json_get_object(town, "box", &from, err) &&
           json_get_int32(from, "x", -size, size, &box->x, err) &&
           json_get_int32(from, "y", -size, size, &box->y, err) &&
           json_get_int32(from, "width", 1, 2 * size, &box->width, err) &&
           json_get_int32(from, "depth", 1, 2 * size, &box->depth, err);
}

static bool parse_plenty(JsonValue from, Township *town, Error *err)
{
    JsonValue all;
    if (!json_get_object(from, "plenty", &all, err))
        return false;
    if (json_count(all) > TOWNSHIP_MAX_RESOURCES)
        return json_fail(all, err, "has more than %d resources", TOWNSHIP_MAX_RESOURCES);
    for (JsonValue each = json_first(all); json_exists(each); each = json_next(each)) {
        Plenty *plenty = &town->plenty[town->plenty_count++];
        if (!json_get_string(json_key(each), NULL, plenty->resource, KEY_SIZE, err) ||
            !json_get_int32(each, NULL, 0, 100, &plenty->percent, err))
            return false;
    }
    return true;
}

static bool parse_workplaces(JsonValue town, Townships *townships, int32_t size, Error *err)
{
    JsonValue list;
    if (!json_get_array(town, "keepers", &list, err))
        return false;
    for (JsonValue each = json_first(list); json_exists(each); each = json_next(each)) {
        char keeper[KEY_SIZE], way[KEY_SIZE];
        Place place = {0};
        Direction facing;
        if (!json_get_string(each, "key", keeper, sizeof keeper, err) ||
            !parse_place(each, size, &place, err) ||
            !json_get_string(each, "facing", way, sizeof way, err))
            return false;
        if (!direction_parse(way, &facing))
            return json_fail(each, err, "faces no direction");
        townships_add_workplace(townships, keeper, place, facing);
    }
    return true;
}

bool townships_parse(Townships *townships, JsonValue root, int32_t world_size, Error *err)
{
    JsonValue list;
    if (!json_has(root, "townships"))
        return true;
    if (!json_get_array(root, "townships", &list, err))
        return false;
    for (JsonValue each = json_first(list); json_exists(each); each = json_next(each)) {
        Township *town = townships_add_town(townships, "", (Place){0}, 0);
        if (!json_get_string(each, "name", town->name, sizeof town->name, err) ||
            !json_get_string(each, "realm", town->realm, sizeof town->realm, err) ||
            !parse_place(each, world_size, &town->square, err) ||
            !parse_box(each, world_size, &town->box, err) || !parse_plenty(each, town, err) ||
            !outings_parse(&townships->outings, township_index(townships, town), each, world_size,
                           err) ||
            !parse_workplaces(each, townships, world_size, err))
            return false;
    }
    return true;
}

static void write_town(const Township *town, JsonWriter *json)
{
    json_put_string(json, "name", town->name);
    json_put_string(json, "realm", town->realm);
    json_put_int(json, "x", town->square.x);
    json_put_int(json, "y", town->square.y);
    json_begin_object(json, "box");
    json_put_int(json, "x", town->box.x);
    json_put_int(json, "y", town->box.y);
    json_put_int(json, "width", town->box.width);
    json_put_int(json, "depth", town->box.depth);
    json_end_object(json);
    json_begin_object(json, "plenty");
    for (int32_t i = 0; i < town->plenty_count; i++)
        json_put_int(json, town->plenty[i].resource, town->plenty[i].percent);
    json_end_object(json);
}

static void write_workplace(const Workplace *workplace, JsonWriter *json)
{
    json_begin_object(json, NULL);
    json_put_string(json, "key", workplace->keeper);
    json_put_int(json, "x", workplace->place.x);
    json_put_int(json, "y", workplace->place.y);
    json_put_string(json, "facing", direction_name(workplace->facing));
    json_end_object(json);
}

void townships_write(const Townships *townships, JsonWriter *json)
{
    if (!townships->towns.count)
        return;
    size_t next = 0;
    json_begin_array(json, "townships");
    ARRAY_FOR_EACH (const Township, town, &townships->towns) {
        json_begin_object(json, NULL);
        write_town(town, json);
        outings_write(&townships->outings, township_index(townships, town), json);
        json_begin_array(json, "keepers");
        while (next < townships->workplaces.count &&
               townships->workplaces.items[next].town == township_index(townships, town))
            write_workplace(&townships->workplaces.items[next++], json);
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

const Township *township_at(const Townships *townships, Place place)
{
    if (!townships || place.level < 0)
        return NULL;
    ARRAY_FOR_EACH (const Township, town, &townships->towns)
        if (tile_box_contains(town->box, place.x, place.y))
            return town;
    return NULL;
}

int32_t township_index(const Townships *townships, const Township *town)
{
    return (int32_t)(town - townships->towns.items);
}

const Township *township_nearest(const Townships *townships, Place place)
{
    const Township *nearest = NULL;
    for (size_t i = 0; townships && i < townships->towns.count; i++) {
        const Township *town = &townships->towns.items[i];
        if (!nearest ||
            place_distance(town->square, place) < place_distance(nearest->square, place))
            nearest = town;
    }
    return nearest;
}

const Workplace *townships_find(const Townships *townships, int32_t town, const char *role)
{
    for (size_t i = 0; townships && i < townships->workplaces.count; i++) {
        const Workplace *each = &townships->workplaces.items[i];
        if ((town < 0 || each->town == town) && text_equal(each->keeper, role))
            return each;
    }
    return NULL;
}

void township_set_plenty(Township *town, const char *resource, int32_t percent)
{
    const Plenty *known = township_plenty(town, resource);
    ASSERT(known || town->plenty_count < TOWNSHIP_MAX_RESOURCES);
    Plenty *plenty = &town->plenty[known ? known - town->plenty : town->plenty_count++];
    TEXT_COPY(plenty->resource, resource);
    plenty->percent = percent;
}

const Plenty *township_plenty(const Township *town, const char *resource)
{
    for (int32_t i = 0; i < town->plenty_count; i++)
        if (text_equal(town->plenty[i].resource, resource))
            return &town->plenty[i];
    return NULL;
}
