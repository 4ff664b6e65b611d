// Which sieges are near an arena, who is in which camp, and what players are told.
#include "rules/siege/siege.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/estate/rights.h"
#include "rules/offices/gazette.h"
#include "rules/realms/realm.h"
#include "rules/siege/standard.h"
#include "world/estate/laid.h"

enum {
    FIELD_MARGIN = 12,   // beyond the farthest that a standard may stand
    AFTERMATH_MS = 8000, // for which its end is still told
    LAST_WORD_MS = 2000, // the window may be seen to shut before the stone's arena has said why
    TELL_INTERVAL_MS = 1000,
};

bool siege_is_open(const Arena *arena, const ProtoClaim *claim)
{
    return claim && !claim->plot && realm_window(arena, claim->owner).open;
}

const ProtoClaim *siege_claim(const Arena *arena, Id claim)
{
    return gazette_find(arena->desc.gazette, GAZETTE_CLAIM, claim);
}

TileBox siege_field(const Arena *arena, const ProtoClaim *claim)
{
    return tile_box_grown(claim_box(claim), arena->ruleset->siege.standard_max + FIELD_MARGIN);
}

Siege *siege_find(const Arena *arena, Id claim)
{
    ARRAY_FOR_EACH (Siege, siege, &arena->sieges.list)
        if (siege->claim == claim)
            return siege;
    return NULL;
}

static bool is_on_the_field(const Arena *arena, const Siege *siege, Place place)
{
    const ProtoClaim *claim = siege_claim(arena, siege->claim);
    return claim && place.level >= 0 &&
           tile_box_contains(siege_field(arena, claim), place.x, place.y);
}

static Camp camp_in(const Arena *arena, const Siege *siege, const Body *body)
{
    Id who = body->player ? body->id : body->creature.master;
    if (!who || siege->end || siege->over_at || !is_on_the_field(arena, siege, body->place))
        return CAMP_NONE;
    return realm_camp_of(arena, who, siege_claim(arena, siege->claim)->owner);
}

// Where fields overlap, it is that of the nearest claim.
const Siege *siege_of(const Arena *arena, const Body *body)
{
    const Siege *nearest = NULL;
    int32_t least = INT32_MAX;
    ARRAY_FOR_EACH (const Siege, siege, &arena->sieges.list) {
        if (!camp_in(arena, siege, body))
            continue;
        TileBox box = claim_box(siege_claim(arena, siege->claim));
        int32_t distance = tile_box_distance(box, body->place.x, body->place.y);
        if (distance < least) {
            least = distance;
            nearest = siege;
        }
    }
    return nearest;
}

Outcome siege_check_entry(const Arena *arena, const Source *source, Place place)
{
    const Estate *estate = world_estate_at(arena->desc.map, place.x, place.y);
    Id who = source->master ? source->master : source->actor;
    if (world_is_guarded(arena->desc.map, place))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That is not allowed on guarded ground."};
    if (!estate || (claim_rights(arena, estate, who) & RIGHT_ENTER))
        return (Outcome){0};
    return claim_check_blow(arena, &estate->claim, &(PieceDef){0}, source);
}

void siege_time_waking(const Arena *arena, const Body *player, int64_t *wakes_at)
{
    int64_t wave_ms = (int64_t)arena->ruleset->siege.wave_seconds * 1000;
    if (siege_of(arena, player))
        *wakes_at = (arena->now + wave_ms * 3 / 2) / wave_ms * wave_ms;
}

bool siege_place_waking(const Arena *arena, const Body *player, Place *place)
{
    const Siege *siege = siege_of(arena, player);
    if (!siege)
        return false;
    bool attacks = camp_in(arena, siege, player) == CAMP_ATTACK;
    // Defenders who have lost the stone are cut off, or nobody could ever hold it.
    if (attacks ? !siege->standard_percent : siege->edge > 0)
        return false;
    *place = attacks ? siege->standard : claim_stone(siege_claim(arena, siege->claim));
    return true;
}

static void note_new_sieges(Arena *arena)
{
    if (!gazette_count(arena->desc.gazette, GAZETTE_PACT))
        return;
    GAZETTE_FOR_EACH (ProtoClaim, claim, arena->desc.gazette, GAZETTE_CLAIM) {
        if (!tile_boxes_overlap(siege_field(arena, claim), region_box(arena->desc.region)) ||
            !siege_is_open(arena, claim))
            continue;
        SiegeWindow window = realm_window(arena, claim->owner);
        Siege fresh = {claim->id, window.opens_at}, *siege = siege_find(arena, claim->id);
        if (!siege)
            ARRAY_PUSH(&arena->sieges.list, fresh);
        else if (siege->opens_at != window.opens_at)
            *siege = fresh;
        siege_find(arena, claim->id)->closes_at = window.closes_at;
    }
}

static void tell_player(Arena *arena, const Body *player, const Siege *siege)
{
    static const char *const ends[] = {"open", "taken", "lifted"};
    const ProtoClaim *claim = siege_claim(arena, siege->claim);
    int64_t left = MAX(siege->closes_at - arena->now, 0);
    ProtoEvent event = {PROTO_EVENT_SIEGE,
                        player->id,
                        siege->claim,
                        .x = claim->stone_x,
                        .y = claim->stone_y,
                        .from_x = siege->standard.x,
                        .from_y = siege->standard.y,
                        .hits = siege->standard_percent,
                        .amount = siege->held_ms / (arena->ruleset->siege.hold_seconds * 10),
                        .change = siege->edge,
                        .ms = (int32_t)MIN(left, INT32_MAX)};
    TEXT_COPY(event.name, claim->name);
    bool ran_out = siege->over_at && arena->now - siege->over_at >= LAST_WORD_MS;
    TEXT_COPY(event.key, ends[!siege->end && ran_out ? SIEGE_LIFTED : siege->end]);
    arena_emit(arena, event);
}

static void sort_into_camps(Arena *arena)
{
    bool tells = arena->now % TELL_INTERVAL_MS < SIEGE_INTERVAL_MS;
    for (size_t i = 0; i < arena->bodies.count; i++) {
        Body *body = arena->bodies.items[i];
        const Siege *siege = siege_of(arena, body);
        Camp camp = siege ? camp_in(arena, siege, body) : CAMP_NONE;
        body->fighter.unshown |= camp != body->fighter.standing.camp;
        body->fighter.standing.camp = (uint8_t)camp;
        if (!tells || !body->player)
            continue;
        ARRAY_FOR_EACH (const Siege, near, &arena->sieges.list)
            siege = !siege && is_on_the_field(arena, near, body->place) ? near : siege;
        if (siege)
            tell_player(arena, body, siege);
    }
}

void sieges_step(Arena *arena)
{
    Sieges *sieges = &arena->sieges;
    note_new_sieges(arena);
    for (size_t i = sieges->list.count; i-- > 0;) {
        Siege *siege = &sieges->list.items[i];
        const ProtoClaim *claim = siege_claim(arena, siege->claim);
        bool open = siege_is_open(arena, claim);
        siege->over_at = open ? 0 : siege->over_at ? siege->over_at : arena->now;
        standard_step(arena, siege);
        if (claim && claim_home(claim) == arena->desc.region)
            siege_count(arena, siege, claim);
        if (!open && arena->now - siege->over_at >= AFTERMATH_MS)
            ARRAY_REMOVE(&sieges->list, i);
    }
    sort_into_camps(arena);
}
