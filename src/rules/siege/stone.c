// The count at a besieged claim's stone, and how it is kept and passed round.
#include "base/maths.h"
#include "rules/arena_state.h"
#include "rules/offices/dispatch.h"
#include "rules/realms/realm.h"
#include "rules/stored.h"
#include "world/estate/estate.h"
#include "world/sight.h"

enum {
    SILENCE_MS = 10000, // after which a standard that has not been heard of no longer counts
    SAVED_STEP_MS = 5000,
};

typedef struct Headcount {
    const Arena *arena;
    Id owner;
    Place stone;
    int32_t heads[CAMP_COUNT];
} Headcount;

// Pets and engines hold nothing, and nor do the hidden.
static bool count_head(void *context, const Sighting *sighting)
{
    Headcount *count = context;
    const Arena *arena = count->arena;
    if (!sighting->standing.camp || sighting->dead || sighting->hidden || sighting->master ||
        sighting->place.level != count->stone.level ||
        place_distance(sighting->place, count->stone) > arena->ruleset->siege.hold_reach ||
        !world_can_handle(arena->desc.map, sighting->place, count->stone))
        return false;
    // Its camp may be that of another siege.
    count->heads[realm_camp_of(arena, sighting->id, count->owner)]++;
    return false;
}

// Attackers gain by as much as they outnumber. What they have gained runs out again, and slowly
// unless a defender is there.
static void contest(Arena *arena, Siege *siege, const ProtoClaim *claim)
{
    Headcount count = {arena, claim->owner, claim_stone(claim)};
    sighting_any(arena, count_head, &count);
    int32_t attackers = count.heads[CAMP_ATTACK], defenders = count.heads[CAMP_DEFENCE];
    int32_t before = siege->held_ms, whole = arena->ruleset->siege.hold_seconds * 1000;
    siege->edge = attackers - defenders;
    int32_t gain = defenders ? -SIEGE_INTERVAL_MS : -SIEGE_INTERVAL_MS / 4;
    if (attackers && siege->edge >= 0 && siege->standard_percent)
        gain = SIEGE_INTERVAL_MS * siege->edge / attackers;
    siege->held_ms = maths_clamp(before + gain, 0, whole);
    arena->sieges.unsaved |= siege->held_ms / SAVED_STEP_MS != before / SAVED_STEP_MS;
    if (siege->held_ms == whole)
        siege->end = SIEGE_TAKEN;
}

static void carry_news(Carrier carrier, Siege *siege)
{
    CARRY_UP_TO(carrier, siege->claim, ID_MAX);
    CARRY(carrier, siege->opens_at);
    CARRY_UP_TO(carrier, siege->end, SIEGE_LIFTED);
    CARRY_UP_TO(carrier, siege->besieger, ID_MAX);
    CARRY_UP_TO(carrier, siege->held_ms, INT32_MAX);
    CARRY(carrier, siege->edge);
    carry_place(carrier, &siege->standard);
    CARRY_UP_TO(carrier, siege->standard_percent, 100);
}

void siege_tell(Arena *arena, const Siege *siege, RegionId to, bool of_standard, bool wakes)
{
    if (to == arena->desc.region)
        return;
    Buffer news = {0};
    Siege copy = *siege;
    buffer_put_u8(&news, of_standard);
    carry_news((Carrier){.out = &news}, &copy);
    dispatch_send(&arena->out, (Dispatch){DISPATCH_SIEGE, .region = to, true, .fleeting = true,
                                          wakes, reader_over(news.bytes, news.size)});
    buffer_free(&news);
}

void siege_count(Arena *arena, Siege *siege, const ProtoClaim *claim)
{
    if (arena->now - siege->standard_heard_at >= SILENCE_MS)
        siege->standard_percent = 0;
    if (!siege->over_at && !siege->end)
        contest(arena, siege, claim);
    if (siege->end && !siege->reported &&
        !realm_report_siege(arena, claim->id, siege->besieger, siege->end == SIEGE_TAKEN))
        siege->reported = arena->sieges.unsaved = true;
    TileBox field = siege_field(arena, claim);
    int32_t last = arena->desc.world_size - 1;
    for (int32_t row = MAX(field.y, 0) / REGION_TILES;
         row <= MIN(field.y + field.depth, last) / REGION_TILES; row++) {
        for (int32_t column = MAX(field.x, 0) / REGION_TILES;
             column <= MIN(field.x + field.width, last) / REGION_TILES; column++) {
            RegionId to = region_id_of((Place){column * REGION_TILES, row * REGION_TILES, 0});
            // The stone and the standard keep each other's regions running.
            bool wakes =
                !siege->over_at && siege->standard_percent && to == region_id_of(siege->standard);
            siege_tell(arena, siege, to, false, wakes);
        }
    }
}

void sieges_hear(Arena *arena, Body *nobody, Reader news)
{
    (void)nobody;
    bool of_standard = reader_u8(&news);
    Siege heard = {0};
    carry_news((Carrier){.in = &news}, &heard);
    Siege *siege = news.failed ? NULL : siege_find(arena, heard.claim);
    if (!siege || siege->opens_at != heard.opens_at)
        return;
    siege->end = siege->end ? siege->end : heard.end;
    siege->standard = heard.standard;
    siege->besieger = heard.besieger ? heard.besieger : siege->besieger;
    siege->standard_percent = heard.standard_percent;
    siege->standard_heard_at = arena->now;
    if (of_standard)
        return;
    siege->held_ms = heard.held_ms;
    siege->edge = heard.edge;
}

void sieges_write(const Arena *arena, JsonWriter *json)
{
    json_begin_array(json, "sieges");
    ARRAY_FOR_EACH (const Siege, siege, &arena->sieges.list) {
        json_begin_object(json, NULL);
        stored_put_int(json, "claim", (int64_t)siege->claim);
        stored_put_int(json, "opens_at", siege->opens_at);
        stored_put_int(json, "end", siege->end);
        stored_put_int(json, "besieger", (int64_t)siege->besieger);
        stored_put_int(json, "reported", siege->reported);
        stored_put_int(json, "held_ms", siege->held_ms);
        stored_put_place(json, siege->standard);
        stored_put_int(json, "standard_percent", siege->standard_percent);
        json_end_object(json);
    }
    json_end_array(json);
}

bool sieges_read(Sieges *sieges, JsonValue state, int64_t now, Error *err)
{
    JsonValue each = json_first(json_member(state, "sieges"));
    for (; json_exists(each); each = json_next(each)) {
        Siege siege = {.standard_heard_at = now};
        int32_t end = 0, reported = 0;
        if (!stored_get_id(each, "claim", &siege.claim, err) ||
            !stored_get_time(each, "opens_at", &siege.opens_at, err) ||
            !stored_get_int32(each, "end", &end, err) ||
            !stored_get_int32(each, "reported", &reported, err) ||
            !stored_get_id(each, "besieger", &siege.besieger, err) ||
            !stored_get_int32(each, "held_ms", &siege.held_ms, err) ||
            !stored_get_place(each, &siege.standard, err) ||
            !stored_get_int32(each, "standard_percent", &siege.standard_percent, err))
            return false;
        siege.end = (SiegeEnd)maths_clamp(end, 0, SIEGE_LIFTED);
        siege.reported = reported != 0;
        siege.held_ms = MAX(siege.held_ms, 0);
        siege.standard_percent = maths_clamp(siege.standard_percent, 0, 100);
        ARRAY_PUSH(&sieges->list, siege);
    }
    return true;
}

void sieges_carry(Carrier carrier, Sieges *sieges)
{
    CARRY_COUNT(carrier, Siege, &sieges->list);
    ARRAY_FOR_EACH (Siege, siege, &sieges->list) {
        carry_news(carrier, siege);
        CARRY(carrier, siege->closes_at);
        CARRY(carrier, siege->standard_heard_at);
        CARRY(carrier, siege->over_at);
        CARRY(carrier, siege->reported);
    }
}
