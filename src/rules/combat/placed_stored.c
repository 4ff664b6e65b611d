// How placed props are stored. One with an end keeps who made it, since that decides whom it
// spares and how hard it hits.
#include <stddef.h>

#include "base/memory.h"
#include "rules/combat/placed.h"
#include "rules/stored.h"

enum {
    MAX_NUMBER = 1000000 // keeps the rules' arithmetic far from overflow
};

static const struct {
    const char *key;
    size_t offset; // of an int32_t in a Source
} NUMBERS[] = {
    {"skill", offsetof(Source, skill)},
    {"insight", offsetof(Source, insight)},
    {"weapon_damage", offsetof(Source, weapon_damage)},
    {"reach", offsetof(Source, reach)},
    {"max_hits", offsetof(Source, max_hits)},
    {"accuracy", offsetof(Source, accuracy)},
    {"more_damage", offsetof(Source, more_damage)},
    {"leech", offsetof(Source, leech)},
    {"threat", offsetof(Source, threat)},
};

static int32_t *number_in(Source *source, size_t index)
{
    return (int32_t *)(void *)((char *)source + NUMBERS[index].offset);
}

static void write_cause(JsonWriter *json, Effect cause)
{
    json_begin_object(json, "aim");
    stored_put_place(json, cause.place);
    stored_put_int(json, "item", (int64_t)cause.item);
    json_end_object(json);
    json_begin_object(json, "maker");
    stored_put_int(json, "id", (int64_t)cause.source.actor);
    stored_put_int(json, "master", (int64_t)cause.source.master);
    stored_put_int(json, "side", cause.source.side);
    stored_put_int(json, "channel", cause.source.channel);
    stored_put_int(json, "player", cause.source.by_player);
    stored_put_place(json, cause.source.from);
    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++)
        stored_put_int(json, NUMBERS[i].key, *number_in(&cause.source, i));
    json_end_object(json);
}

void placed_write(const Placings *placings, JsonWriter *json)
{
    json_begin_array(json, "placed");
    ARRAY_FOR_EACH (const Placed, placed, &placings->list) {
        if (placed->broken)
            continue;
        const StaticName *name = &placed->cause.fixture;
        json_begin_object(json, NULL);
        stored_put_key(json, "key", name->key);
        stored_put_place(json, name->place);
        stored_put_int(json, "damage", placed->damage);
        stored_put_int(json, "variant", placed->variant);
        stored_put_int(json, "ends_at", placed->ends_at);
        if (placed->ends_at)
            write_cause(json, placed->cause);
        json_end_object(json);
    }
    json_end_array(json);
}

static bool read_number(JsonValue from, const char *key, int32_t min, int32_t max, int32_t *out,
                        Error *err)
{
    return !json_has(from, key) || json_get_int32(from, key, min, max, out, err);
}

static bool read_maker(JsonValue from, Source *source, Error *err)
{
    int32_t side = 0, channel = 0, by_player = 0;
    bool read = stored_get_id(from, "id", &source->actor, err) &&
                stored_get_id(from, "master", &source->master, err) &&
                read_number(from, "side", 0, SIDE_COUNT - 1, &side, err) &&
                read_number(from, "channel", 0, DAMAGE_CHANNEL_COUNT - 1, &channel, err) &&
                read_number(from, "player", 0, 1, &by_player, err) &&
                stored_get_place(from, &source->from, err);
    for (size_t i = 0; read && i < COUNT_OF(NUMBERS); i++) {
        int32_t *number = number_in(source, i);
        read = stored_get_int32(from, NUMBERS[i].key, number, err);
        *number = MAX(MIN(*number, MAX_NUMBER), -MAX_NUMBER);
    }
    source->side = (Side)side;
    source->channel = (DamageChannel)channel;
    source->by_player = by_player;
    return read;
}

bool placed_read(Placings *placings, JsonValue state, Error *err)
{
    JsonValue each = json_first(json_member(state, "placed"));
    for (; json_exists(each); each = json_next(each)) {
        Placed placed = {.cause.kind = EFFECT_PLACE};
        JsonValue aim = json_member(each, "aim");
        int32_t variant = 0;
        if (!stored_get_key(each, "key", placed.cause.fixture.key, err) ||
            !stored_get_place(each, &placed.cause.fixture.place, err) ||
            !stored_get_int32(each, "damage", &placed.damage, err) ||
            !stored_get_int32(each, "variant", &variant, err) ||
            !stored_get_time(each, "ends_at", &placed.ends_at, err) ||
            !stored_get_place(aim, &placed.cause.place, err) ||
            !stored_get_id(aim, "item", &placed.cause.item, err) ||
            !read_maker(json_member(each, "maker"), &placed.cause.source, err))
            return false;
        placed.variant = (uint8_t)variant;
        ARRAY_PUSH(&placings->list, placed);
    }
    return true;
}
