#include "rules/travel.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/crafting/queue.h"
#include "rules/folk/folk.h"
#include "rules/pets/heel.h"
#include "rules/powers/summons.h"
#include "rules/powers/voyage.h"
#include "rules/progress/task.h"
#include "rules/social/contacts.h"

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
    CARRY_UP_TO(carrier, route->failures, 8);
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
    carry_fighter(carrier, &body->fighter);
    body->travelled = carrier.in != NULL;
}

static void carry_creature_body(Carrier carrier, Body *body)
{
    CARRY_UP_TO(carrier, body->id, ID_MAX);
    carry_body(carrier, body);
    carry_creature(carrier, &body->creature);
    heel_carry(carrier, &body->collar);
    folk_carry(carrier, body);
    carry_tactics(carrier, &body->tactics);
    for (size_t i = 0; i < CREATURE_THREATS_MAX; i++) {
        CARRY(carrier, body->threats[i].who);
        CARRY(carrier, body->threats[i].credit);
        CARRY_UP_TO(carrier, body->threats[i].amount, INT32_MAX);
    }
}

void travel_pack_creature(const Body *creature, Buffer *out)
{
    Body copy = *creature;
    buffer_put_string(out, creature->creature.species->key);
    carry_creature_body((Carrier){.out = out}, &copy);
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
    Body *body = body_create_creature(0, species, (Place){0}, catalog);
    carry_creature_body((Carrier){.in = in, .catalog = catalog}, body);
    if (in->failed) {
        body_destroy(body);
        return NULL;
    }
    fighter_refresh(body, catalog);
    return body;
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
        CARRY(carrier, player->steps[i].came_at);
        CARRY(carrier, player->steps[i].behind_order);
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
    carry_key(carrier, body->player->character.calling);
    carry_text(carrier, body->player->character.allotment, PROTO_POINTS_MAX + 1);
    CARRY(carrier, body->player->learns_nothing);
    task_carry(carrier, body->player);
    summons_carry(carrier, body->player);
    voyage_carry(carrier, body->player);
    queue_carry(carrier, body->player);
    contacts_carry(carrier, &body->player->character.circle);
    CARRY(carrier, body->sitting);
    CARRY_UP_TO(carrier, body->player->engine, ID_MAX);
    carry_build(carrier, &body->player->autoplay);
    if (body->player->autoplay)
        carry_tactics(carrier, &body->tactics);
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

bool travel_unpack_player(Reader *in, Body *player, const Catalog *catalog, Error *err)
{
    Reader blob = reader_blob(in);
    Buffer state = {0};
    buffer_append(&state, blob.next, blob.left);
    bool read = body_state_read(player, state.size ? buffer_text(&state) : NULL, catalog, err);
    buffer_free(&state);
    if (!read)
        return false;
    carry_player((Carrier){.in = in, .catalog = catalog}, player);
    if (in->failed)
        return error_set(err, "what another node sent of it is damaged");
    fighter_refresh(player, catalog);
    return true;
}

static void carry_mirrors(Carrier carrier, Neighbour *neighbour)
{
    CARRY_COUNT(carrier, Sighting, &neighbour->bodies);
    ARRAY_FOR_EACH (Sighting, sighting, &neighbour->bodies) {
        CARRY(carrier, sighting->owner);
        if (!carrier.in)
            sighting_pack(sighting, carrier.out);
        else if (!sighting_unpack(carrier.in, sighting))
            carrier.in->failed = true;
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
    ARRAY_FOR_EACH (Chest, chest, &arena->spawns.chests) {
        CARRY(carrier, chest->held);
        CARRY(carrier, chest->lock);
        CARRY(carrier, chest->trapped);
        CARRY(carrier, chest->stocked_again_at);
    }
    CARRY_COUNT(carrier, Neighbour, &arena->neighbours);
    ARRAY_FOR_EACH (Neighbour, neighbour, &arena->neighbours)
        carry_neighbour(carrier, neighbour);
    CARRY_COUNT(carrier, PendingEffect, &arena->pending);
    ARRAY_FOR_EACH (PendingEffect, pending, &arena->pending) {
        carry_effect(carrier, &pending->effect);
        CARRY(carrier, pending->due_at);
    }
    keepers_carry(carrier, &arena->shops);
    guards_carry(carrier, &arena->watch);
    engines_carry(carrier, &arena->engines);
    sieges_carry(carrier, &arena->sieges);
    round_carry(carrier, &arena->residents);
    deals_carry(carrier, &arena->deals);
    placed_carry(carrier, &arena->placings);
    regrowth_carry(carrier, &arena->regrowth);
    soil_carry(carrier, &arena->soil);
    tenures_carry(carrier, &arena->tenures);
    staging_carry(carrier, &arena->extras);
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
    carry_arena((Carrier){.in = in, .catalog = arena->desc.catalog}, arena);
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
