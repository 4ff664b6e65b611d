// Bodies here and next door, as others know them.
#include "rules/arena_state.h"

Sighting sighting_of(const Arena *arena, const Body *body)
{
    return (Sighting){.id = body->id,
                      .owner = arena->desc.region,
                      .place = body->place,
                      .master = body->player ? 0 : body->creature.master,
                      .side = body->fighter.side,
                      .is_player = body->player != NULL,
                      .dead = body->hits == 0,
                      .hidden = body->fighter.conditions & CONDITION_HIDDEN,
                      .defence = body->fighter.skill,
                      .evasion = body->fighter.evasion,
                      .hits = MIN(body->hits, UINT16_MAX),
                      .max_hits = MIN(body->fighter.max_hits, UINT16_MAX),
                      .standing = body->fighter.standing};
}

bool sighting_find(const Arena *arena, Id id, Sighting *out)
{
    const Body *body = arena_body(arena, id);
    if (body) {
        *out = sighting_of(arena, body);
        return true;
    }
    ARRAY_FOR_EACH (const Neighbour, neighbour, &arena->neighbours) {
        ARRAY_FOR_EACH (const Sighting, sighting, &neighbour->bodies) {
            if (sighting->id == id) {
                *out = *sighting;
                return true;
            }
        }
    }
    return false;
}

bool sighting_any(const Arena *arena, SightingTest visit, void *context)
{
    for (size_t i = 0; i < arena->bodies.count; i++) {
        Sighting sighting = sighting_of(arena, arena->bodies.items[i]);
        if (visit(context, &sighting))
            return true;
    }
    ARRAY_FOR_EACH (const Neighbour, neighbour, &arena->neighbours)
        ARRAY_FOR_EACH (const Sighting, sighting, &neighbour->bodies)
            if (visit(context, sighting))
                return true;
    return false;
}

bool sighting_find_visible(const Arena *arena, const Body *viewer, Id id, Sighting *out)
{
    return sighting_find(arena, id, out) && (!out->hidden || id == viewer->id) &&
           MIN(out->place.level, 0) == MIN(viewer->place.level, 0) &&
           place_distance(viewer->place, out->place) <= PROTO_VIEW_MAX;
}

// Every body is packed every tick, so its numbers share one word.
enum {
    SHIFT_MAX_HITS = 16,
    SHIFT_DEFENCE = 32,
    SHIFT_EVASION = 44,
    SHIFT_SIDE = 56,
    SHIFT_PLAYER = 58,
    SHIFT_HIDDEN = 59,
    SHIFT_WANTED = 60,
    SHIFT_CAMP = 61,
    TWELVE_BITS = 0xfff,
    EVASION_BIAS = 100,
};

void sighting_pack(const Sighting *sighting, Buffer *out)
{
    buffer_put_varuint(out, sighting->id);
    place_pack(sighting->place, out);
    buffer_put_varuint(out, sighting->master);
    buffer_put_u64(out, (uint64_t)sighting->hits | (uint64_t)sighting->max_hits << SHIFT_MAX_HITS |
                            (uint64_t)MIN(sighting->defence, TWELVE_BITS) << SHIFT_DEFENCE |
                            (uint64_t)(sighting->evasion + EVASION_BIAS) << SHIFT_EVASION |
                            (uint64_t)sighting->side << SHIFT_SIDE |
                            (uint64_t)sighting->is_player << SHIFT_PLAYER |
                            (uint64_t)sighting->standing.wanted << SHIFT_WANTED |
                            (uint64_t)sighting->standing.camp << SHIFT_CAMP |
                            (uint64_t)sighting->hidden << SHIFT_HIDDEN);
    buffer_put_u8(out, (uint8_t)(sighting->standing.faction << 4 | sighting->standing.repute));
}

bool sighting_unpack(Reader *in, Sighting *out)
{
    out->id = reader_varuint(in);
    if (!out->id)
        return false;
    out->place = place_unpack(in);
    out->master = reader_varuint(in);
    uint64_t word = reader_u64(in);
    out->hits = (uint16_t)word;
    out->max_hits = (uint16_t)(word >> SHIFT_MAX_HITS);
    out->dead = out->hits == 0;
    out->defence = (int32_t)(word >> SHIFT_DEFENCE & TWELVE_BITS);
    out->evasion = (int32_t)(word >> SHIFT_EVASION & TWELVE_BITS) - EVASION_BIAS;
    out->side = (Side)((word >> SHIFT_SIDE & 3) % SIDE_COUNT);
    out->is_player = word >> SHIFT_PLAYER & 1;
    out->hidden = word >> SHIFT_HIDDEN & 1;
    uint8_t name = reader_u8(in);
    out->standing = (Standing){(name & 15) % REPUTE_COUNT, name >> 4, word >> SHIFT_WANTED & 1,
                               (word >> SHIFT_CAMP & 3) % CAMP_COUNT};
    return true;
}
