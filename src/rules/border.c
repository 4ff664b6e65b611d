#include "rules/border.h"

#include "base/hash.h"
#include "rules/arena_state.h"

enum {
    REPEAT_MS = 500,   // a border is sent at least this often, so a lost one heals
    SILENCE_MS = 2000, // after this a neighbour counts as stopped
};

void border_free(Neighbours *neighbours)
{
    ARRAY_FOR_EACH (Neighbour, neighbour, neighbours) {
        ARRAY_FREE(&neighbour->bodies);
        ARRAY_FREE(&neighbour->items);
        ARRAY_FREE(&neighbour->unconfirmed);
    }
    ARRAY_FREE(neighbours);
}

static Neighbour *neighbour_for(Arena *arena, RegionId region)
{
    ARRAY_FOR_EACH (Neighbour, neighbour, &arena->neighbours)
        if (neighbour->region == region)
            return neighbour;
    ARRAY_PUSH(&arena->neighbours, (Neighbour){.region = region});
    return ARRAY_LAST(&arena->neighbours);
}

static bool is_live(const Arena *arena, const Neighbour *neighbour)
{
    return neighbour->lineage && arena->now - neighbour->heard_at < SILENCE_MS;
}

void border_expire(Arena *arena)
{
    ARRAY_FOR_EACH (Neighbour, neighbour, &arena->neighbours) {
        if (!is_live(arena, neighbour))
            neighbour->bodies.count = neighbour->items.count = 0;
        while (neighbour->unconfirmed.count &&
               arena->now - neighbour->unconfirmed.items[0].made_at >= SILENCE_MS)
            ARRAY_REMOVE(&neighbour->unconfirmed, 0);
    }
}

const Neighbour *border_neighbour(const Arena *arena, RegionId region)
{
    ARRAY_FOR_EACH (const Neighbour, neighbour, &arena->neighbours)
        if (neighbour->region == region && is_live(arena, neighbour))
            return neighbour;
    return NULL;
}

void border_send(Arena *arena, RegionId to, const Effect *effect)
{
    Neighbour *neighbour = neighbour_for(arena, to);
    NumberedEffect numbered = {++neighbour->last_number, arena->now, *effect};
    numbered.effect.hops++;
    ARRAY_PUSH(&neighbour->unconfirmed, numbered);
}

const MirroredItem *border_find_item(const Arena *arena, Id id, RegionId *owner)
{
    ARRAY_FOR_EACH (const Neighbour, neighbour, &arena->neighbours) {
        ARRAY_FOR_EACH (const MirroredItem, item, &neighbour->items) {
            if (item->id == id) {
                *owner = neighbour->region;
                return item;
            }
        }
    }
    return NULL;
}

// On the bus, each list is its records, which begin with a number that is never 0, and then a 0.

static void end_mirror(Mirrors *mirrors, Place place)
{
    ARRAY_PUSH(&mirrors->records, (Mirror){place.x, place.y, (uint32_t)mirrors->bytes.size});
}

void border_pack_mirrors(Arena *arena)
{
    Mirrors *mirrors = &arena->mirrors;
    Buffer *out = &mirrors->bytes;
    buffer_clear(out);
    mirrors->records.count = 0;
    for (size_t i = 0; i < arena->bodies.count; i++) {
        Sighting sighting = sighting_of(arena, arena->bodies.items[i]);
        sighting_pack(&sighting, out);
        end_mirror(mirrors, sighting.place);
    }
    mirrors->body_count = mirrors->records.count;
    ARRAY_FOR_EACH (const Item, item, &arena->ground.items) {
        Place place = holdings_root(&arena->ground, item)->place;
        buffer_put_varuint(out, item->id);
        place_pack(place, out);
        buffer_put_u8(out, item->container != 0);
        end_mirror(mirrors, place);
    }
}

static void write_mirrors(const Mirrors *mirrors, size_t first, size_t end, RegionId to,
                          Buffer *out)
{
    const uint32_t side = REGION_TILES + 2 * ARENA_MIRROR_DEPTH;
    Place origin = region_id_origin(to);
    for (size_t i = first; i < end; i++) {
        const Mirror *mirror = &mirrors->records.items[i];
        uint32_t start = i > 0 ? mirror[-1].end : 0;
        if ((uint32_t)(mirror->x - origin.x + ARENA_MIRROR_DEPTH) < side &&
            (uint32_t)(mirror->y - origin.y + ARENA_MIRROR_DEPTH) < side)
            buffer_append(out, mirrors->bytes.bytes + start, mirror->end - start);
    }
    buffer_put_varuint(out, 0);
}

static void read_mirrors(Reader *in, Neighbour *from)
{
    from->bodies.count = from->items.count = 0;
    for (Sighting sighting = {.owner = from->region}; sighting_unpack(in, &sighting);)
        ARRAY_PUSH(&from->bodies, sighting);
    for (Id id; (id = reader_varuint(in));) {
        MirroredItem item = {.id = id, .place = place_unpack(in)};
        item.contained = reader_u8(in);
        ARRAY_PUSH(&from->items, item);
    }
}

bool arena_write_border(Arena *arena, RegionId neighbour, Buffer *out)
{
    tape_note(arena, TAPE_WRITE_BORDER, neighbour);
    Neighbour *to = neighbour_for(arena, neighbour);
    size_t start = out->size;
    buffer_put_u32(out, arena->desc.region);
    buffer_put_varuint(out, arena->lineage);
    buffer_put_varuint(out, to->lineage);
    buffer_put_varuint(out, to->applied);
    const Mirrors *mirrors = &arena->mirrors;
    write_mirrors(mirrors, 0, mirrors->body_count, neighbour, out);
    write_mirrors(mirrors, mirrors->body_count, mirrors->records.count, neighbour, out);
    ARRAY_FOR_EACH (NumberedEffect, numbered, &to->unconfirmed) {
        buffer_put_varuint(out, numbered->number);
        carry_effect((Carrier){.out = out}, &numbered->effect);
    }
    buffer_put_varuint(out, 0);

    uint64_t hash = hash_bytes(out->bytes + start, out->size - start, 0);
    if (hash == to->told_hash && !to->unconfirmed.count && arena->now - to->told_at < REPEAT_MS) {
        buffer_truncate(out, start);
        return false;
    }
    to->told_hash = hash;
    to->told_at = arena->now;
    return true;
}

// Effects are numbered for one pair of lineages. If either side has restarted, nobody can tell
// which were applied, so the rest are dropped: a blow may be lost then, but never lands twice.
static bool take_effects(Arena *arena, Neighbour *from, Reader *in)
{
    for (uint64_t number; (number = reader_varuint(in));) {
        Effect effect = {0};
        carry_effect((Carrier){.in = in, .catalog = arena->desc.catalog}, &effect);
        if (in->failed)
            return false;
        if (number > from->applied) {
            from->applied = number;
            delivery_later(arena, &effect, 0);
        }
    }
    return reader_finished(in);
}

bool arena_read_border(Arena *arena, Reader *in)
{
    tape_note_bytes(arena, TAPE_READ_BORDER, *in);
    RegionId region = reader_u32(in);
    uint64_t lineage = reader_varuint(in);
    bool knows_us = reader_varuint(in) == arena->lineage;
    uint64_t confirmed = reader_varuint(in);
    if (in->failed)
        return false;

    Neighbour *from = neighbour_for(arena, region);
    if (lineage < from->lineage)
        return true;
    if (from->lineage && lineage > from->lineage)
        from->applied = from->unconfirmed.count = 0;
    from->lineage = lineage;
    from->heard_at = arena->now;
    read_mirrors(in, from);
    if (!knows_us)
        return !in->failed;

    while (from->unconfirmed.count && from->unconfirmed.items[0].number <= confirmed)
        ARRAY_REMOVE(&from->unconfirmed, 0);
    return take_effects(arena, from, in);
}
