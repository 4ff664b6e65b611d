// Each `carry_` function both writes and reads, so the two directions cannot drift apart.
#include "rules/travel.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"

// Has one of the two.
typedef struct Carrier {
    Buffer *out;
    Reader *in;
} Carrier;

static int64_t carry_number(Carrier carrier, int64_t value, int64_t min, int64_t max)
{
    if (!carrier.in) {
        buffer_put_varint(carrier.out, value);
        return value;
    }
    ASSERT(carrier.in);
    value = reader_varint(carrier.in);
    carrier.in->failed |= value < min || value > max;
    return carrier.in->failed ? 0 : value;
}

#define CARRY(carrier, field) \
    ((field) = carry_number(carrier, (int64_t)(field), INT64_MIN, INT64_MAX))
#define CARRY_UP_TO(carrier, field, max) \
    ((field) = carry_number(carrier, (int64_t)(field), 0, (int64_t)(max)))

// Carries an array's count, and when reading fills it with that many zeroed items.
#define CARRY_COUNT(carrier, Type, array)                                \
    do {                                                                 \
        if (!(carrier).in)                                               \
            buffer_put_varuint((carrier).out, (array)->count);           \
        else                                                             \
            for (size_t left = reader_count((carrier).in); left; left--) \
                ARRAY_PUSH(array, (Type){0});                            \
    } while (0)

static void carry_place(Carrier carrier, Place *place)
{
    if (!carrier.in)
        place_pack(*place, carrier.out);
    else
        *place = place_unpack(carrier.in);
}

static void carry_key(Carrier carrier, char key[KEY_SIZE])
{
    if (!carrier.in)
        buffer_put_string(carrier.out, key);
    else
        reader_string(carrier.in, key, KEY_SIZE);
}

static void carry_static_name(Carrier carrier, StaticName *name)
{
    carry_place(carrier, &name->place);
    carry_key(carrier, name->key);
}

static void carry_effect(Carrier carrier, Effect *effect)
{
    CARRY_UP_TO(carrier, effect->kind, EFFECT_KIND_COUNT - 1);
    CARRY(carrier, effect->actor);
    CARRY(carrier, effect->target);
    CARRY(carrier, effect->by_player);
    CARRY_UP_TO(carrier, effect->damage, INT32_MAX);
    carry_static_name(carrier, &effect->fixture);
    CARRY(carrier, effect->hops);
}

static void carry_route(Carrier carrier, Route *route)
{
    CARRY_UP_TO(carrier, route->count, BODY_ROUTE_MAX);
    CARRY_UP_TO(carrier, route->taken, route->count);
    for (size_t i = route->taken; i < route->count; i++)
        CARRY_UP_TO(carrier, route->steps[i], DIRECTION_COUNT - 1);
    carry_place(carrier, &route->goal);
    CARRY(carrier, route->onward);
    CARRY(carrier, route->road);
    CARRY(carrier, route->replan_at);
}

static void carry_body(Carrier carrier, Body *body)
{
    carry_place(carrier, &body->place);
    CARRY_UP_TO(carrier, body->facing, DIRECTION_COUNT - 1);
    CARRY_UP_TO(carrier, body->hits, INT32_MAX);
    CARRY(carrier, body->ready_at);
    CARRY(carrier, body->fight_until);
    carry_route(carrier, &body->route);
    CARRY(carrier, body->target);
    CARRY(carrier, body->target_seen_at);
    carry_static_name(carrier, &body->struck);
    CARRY(carrier, body->pursuing);
    carry_effect(carrier, &body->blow);
    CARRY(carrier, body->blow_at);
    body->travelled = carrier.in != NULL;
}

static void carry_creature(Carrier carrier, Body *body)
{
    Creature *creature = &body->creature;
    CARRY_UP_TO(carrier, body->id, ID_MAX);
    carry_body(carrier, body);
    carry_place(carrier, &creature->home);
    CARRY_UP_TO(carrier, creature->roam_radius, PLACE_MAX_COORDINATE);
    CARRY(carrier, creature->home_region);
    CARRY(carrier, creature->home_lineage);
    CARRY_UP_TO(carrier, creature->mood, MOOD_RETURNING);
    CARRY(carrier, creature->mood_until);
    CARRY(carrier, creature->flees_again_at);
    CARRY(carrier, creature->looks_at);
    CARRY(carrier, creature->running);
    for (size_t i = 0; i < CREATURE_THREATS_MAX; i++) {
        CARRY(carrier, creature->threats[i].who);
        CARRY_UP_TO(carrier, creature->threats[i].damage, INT32_MAX);
    }
}

void travel_pack_creature(const Body *creature, Buffer *out)
{
    Body copy = *creature;
    buffer_put_string(out, creature->creature.species->key);
    carry_creature((Carrier){.out = out}, &copy);
}

Body *travel_unpack_creature(Reader *in, const Catalog *catalog)
{
    char key[KEY_SIZE];
    reader_string(in, key, sizeof key);
    const SpeciesDef *species = in->failed ? NULL : catalog_species(catalog, key);
    if (!species) {
        in->failed = true;
        return NULL;
    }
    Body *body = body_create_creature(0, species, (Place){0});
    carry_creature((Carrier){.in = in}, body);
    if (!in->failed)
        return body;
    body_destroy(body);
    return NULL;
}

static void carry_orders(Carrier carrier, Player *player)
{
    CARRY_COUNT(carrier, ProtoCommand, &player->inbox);
    ARRAY_FOR_EACH (ProtoCommand, command, &player->inbox) {
        if (!carrier.in)
            proto_command_pack(command, carrier.out);
        else if (!proto_command_unpack(carrier.in, command))
            carrier.in->failed = true;
    }
    CARRY(carrier, player->stalled_until);
    CARRY(carrier, player->on_errand);
    CARRY(carrier, player->errand);
    CARRY_UP_TO(carrier, player->step_count, PROTO_STEPS_WAITING_MAX);
    for (size_t i = 0; i < player->step_count; i++) {
        CARRY(carrier, player->steps[i].seq);
        CARRY_UP_TO(carrier, player->steps[i].direction, DIRECTION_COUNT - 1);
    }
    CARRY(carrier, player->jumping);
    carry_place(carrier, &player->jump);
}

static void carry_player(Carrier carrier, Body *body)
{
    carry_body(carrier, body);
    carry_orders(carrier, body->player);
    CARRY(carrier, body->player->character.look); // a new character has no state to hold these
    carry_key(carrier, body->player->character.people);
    CARRY(carrier, body->sitting);
    CARRY(carrier, body->player->knows_of_parcel);
    CARRY(carrier, body->player->wakes_at);
    CARRY(carrier, body->player->save_due_at);
    CARRY(carrier, body->player->saved_hash);
}

void travel_pack_player(const Body *player, Buffer *out)
{
    // A character that has yet to enter the world has no state, there as in the store.
    char *state = player->player->needs_kit ? NULL : body_state_write(player);
    buffer_put_string(out, state ? state : "");
    free(state);
    Body copy = *player;
    carry_player((Carrier){.out = out}, &copy);
}

bool travel_unpack_player(Reader *in, Body *player, const Ruleset *ruleset, Error *err)
{
    Reader blob = reader_blob(in);
    Buffer state = {0};
    buffer_append(&state, blob.next, blob.left);
    bool read = body_state_read(player, state.size ? buffer_text(&state) : NULL, ruleset, err);
    buffer_free(&state);
    if (!read)
        return false;
    carry_player((Carrier){.in = in}, player);
    return !in->failed || error_set(err, "what another node sent of it is damaged");
}

static void carry_mirrors(Carrier carrier, Neighbour *neighbour)
{
    CARRY_COUNT(carrier, Sighting, &neighbour->bodies);
    ARRAY_FOR_EACH (Sighting, sighting, &neighbour->bodies) {
        CARRY(carrier, sighting->id);
        CARRY(carrier, sighting->owner);
        carry_place(carrier, &sighting->place);
        CARRY(carrier, sighting->is_player);
        CARRY(carrier, sighting->dead);
        CARRY_UP_TO(carrier, sighting->defence, INT32_MAX);
    }
    CARRY_COUNT(carrier, MirroredItem, &neighbour->items);
    ARRAY_FOR_EACH (MirroredItem, item, &neighbour->items) {
        CARRY(carrier, item->id);
        carry_place(carrier, &item->place);
        CARRY(carrier, item->contained);
    }
}

static void carry_neighbour(Carrier carrier, Neighbour *neighbour)
{
    CARRY(carrier, neighbour->region);
    CARRY(carrier, neighbour->lineage);
    CARRY(carrier, neighbour->heard_at);
    carry_mirrors(carrier, neighbour);
    CARRY(carrier, neighbour->applied);
    CARRY(carrier, neighbour->last_number);
    CARRY_COUNT(carrier, NumberedEffect, &neighbour->unconfirmed);
    ARRAY_FOR_EACH (NumberedEffect, numbered, &neighbour->unconfirmed) {
        CARRY(carrier, numbered->number);
        CARRY(carrier, numbered->made_at);
        carry_effect(carrier, &numbered->effect);
    }
}

static void carry_arena(Carrier carrier, Arena *arena)
{
    CARRY(carrier, arena->lineage);
    CARRY(carrier, arena->rng.state);
    // Every node has the same world and content, and so the same slots.
    int64_t slots = (int64_t)arena->spawns.slots.count;
    carry_number(carrier, slots, slots, slots);
    ARRAY_FOR_EACH (SpawnSlot, slot, &arena->spawns.slots) {
        CARRY(carrier, slot->body);
        CARRY(carrier, slot->seen_at);
        CARRY(carrier, slot->returns_at);
    }
    CARRY_COUNT(carrier, Neighbour, &arena->neighbours);
    ARRAY_FOR_EACH (Neighbour, neighbour, &arena->neighbours)
        carry_neighbour(carrier, neighbour);
    CARRY_COUNT(carrier, WaitingBlow, &arena->waiting_blows);
    ARRAY_FOR_EACH (WaitingBlow, waiting, &arena->waiting_blows) {
        carry_effect(carrier, &waiting->blow);
        CARRY(carrier, waiting->expires_at);
    }
}

void travel_pack_arena_alone(const Arena *arena, Buffer *out)
{
    Arena copy = *arena;
    carry_arena((Carrier){.out = out}, &copy);
}

void travel_pack_arena(const Arena *arena, Buffer *out)
{
    travel_pack_arena_alone(arena, out);
    buffer_put_varuint(out, arena->bodies.count);
    for (size_t i = 0; i < arena->bodies.count; i++) {
        ASSERT(!arena->bodies.items[i]->player);
        travel_pack_creature(arena->bodies.items[i], out);
    }
}

static bool unpack_arena(Reader *in, Arena *arena)
{
    carry_arena((Carrier){.in = in}, arena);
    for (size_t left = reader_count(in); left > 0; left--) {
        Body *creature = travel_unpack_creature(in, arena->desc.catalog);
        if (!creature || arena_body(arena, creature->id)) {
            body_destroy(creature);
            return false;
        }
        arena_admit(arena, creature);
    }
    return !in->failed;
}

bool travel_unpack_arena(Reader *in, Arena *arena)
{
    tape_note_bytes(arena, TAPE_UNPACK, *in);
    tape_pause(arena, true);
    bool whole = unpack_arena(in, arena);
    tape_pause(arena, false);
    return whole;
}
