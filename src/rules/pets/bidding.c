#include "rules/pets/bidding.h"

#include <ctype.h>

#include "base/memory.h"
#include "base/text.h"
#include "proto/names.h"
#include "rules/arena_state.h"
#include "rules/combat/damage.h"
#include "rules/law/law.h"
#include "rules/pets/care.h"
#include "rules/pets/keeping.h"
#include "rules/pets/riding.h"

#define ORDER_COOLDOWN "pet_order"

enum {
    SULK_MS = 2000, // after an order that was not heeded
};

typedef Outcome PetOrder(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked);

static Outcome command(Arena *arena, Body *master, Pet *pet, PetState state, Id foe)
{
    if (!pet_is_afoot(pet))
        return (Outcome){PROTO_ERROR_BAD_STATE, "It cannot take that order now."};
    if (!pet_is_within(pet, master, PET_EARSHOT) && pet->state == PET_STAY)
        return (Outcome){PROTO_ERROR_TOO_FAR, "It is too far away to hear you."};
    int32_t percent = pet_obedience(arena, master, pet);
    if (percent < 100 && fighter_is_cooling(&master->fighter, ORDER_COOLDOWN, arena->now))
        return (Outcome){PROTO_ERROR_NOT_READY, "It is not listening."};
    if (!rng_chance(&arena->rng, percent, 100)) {
        fighter_start_cooldown(&master->fighter, ORDER_COOLDOWN, SULK_MS, arena->now);
        pet_tell(arena, master, pet, "pays you no heed.");
        return (Outcome){0};
    }
    pet->foe = foe;
    pet_set_state(arena, master, pet, state);
    return (Outcome){0};
}

static Outcome order_stance(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked)
{
    PetState state = PET_FOLLOW;
    while (!text_equal(pet_state_name(state), asked->order))
        state++;
    return command(arena, master, pet, state, 0);
}

static Outcome order_attack(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked)
{
    const SpeciesDef *species = pet_species(arena, pet);
    Id id = asked->target ? asked->target : master->target;
    Sighting foe;
    if (!species || !species->attack.ap)
        return (Outcome){PROTO_ERROR_BAD_STATE, "It will not fight."};
    if (!id || !sighting_find_visible(arena, master, id, &foe))
        return (Outcome){PROTO_ERROR_NOT_FOUND, "Choose something for it to attack."};
    if (foe.id == master->id || foe.master == master->id)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "It will not turn on its own."};
    if (foe.dead)
        return (Outcome){PROTO_ERROR_BAD_STATE, DAMAGE_ALREADY_DEAD};
    Outcome lawful = law_check(arena, master, &foe);
    return lawful.error ? lawful : command(arena, master, pet, PET_ATTACK, id);
}

static Outcome order_ride(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked)
{
    (void)asked;
    return riding_mount(arena, master, pet);
}

static Outcome order_name(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked)
{
    Error err;
    if (!proto_check_character_name(asked->name, &err))
        return (Outcome){PROTO_ERROR_BAD_NAME, "A name is 2 to 20 letters."};
    TEXT_COPY(pet->name, asked->name);
    pet->name[0] = (char)toupper((unsigned char)pet->name[0]);
    pet_set_state(arena, master, pet, pet->state);
    return (Outcome){.durable = true};
}

static Outcome order_release(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked)
{
    (void)asked;
    pet_tell(arena, master, pet, "is yours no longer.");
    pets_give_up(arena, master, pet);
    return (Outcome){.durable = true};
}

static const struct {
    const char *key;
    PetOrder *give;
    enum {
        FOR_ONE,
        FOR_ALL,
        FOR_ANY // the first that it suits
    } unnamed;
} ORDERS[] = {
    {"follow", order_stance, FOR_ALL}, {"guard", order_stance, FOR_ALL},
    {"stay", order_stance, FOR_ALL},   {"attack", order_attack, FOR_ALL},
    {"ride", order_ride, FOR_ANY},     {"name", order_name},
    {"release", order_release},        {"feed", care_feed},
    {"stable", care_stable},           {"claim", care_claim},
    {"revive", care_revive},
};

// It succeeds if any pet could take it. Otherwise the refusal is of one that could be ridden.
static Outcome give_to_all(Arena *arena, Body *master, size_t row, const ProtoPetOrder *asked)
{
    bool riding = ORDERS[row].unnamed == FOR_ANY;
    Outcome best = {PROTO_ERROR_NOT_FOUND,
                    riding ? "You have nothing here to ride." : "You have no pet here."};
    ARRAY_FOR_EACH (Pet, pet, &master->player->pets) {
        const SpeciesDef *species = pet_species(arena, pet);
        if (!pet_is_afoot(pet) || !species ||
            (riding && (!best.error || !species->taming.ride_step_ms)))
            continue;
        Outcome outcome = ORDERS[row].give(arena, master, pet, asked);
        best = best.error ? outcome : best;
    }
    return best;
}

static Outcome give(Arena *arena, Body *master, const ProtoPetOrder *asked)
{
    if (text_equal(asked->order, "dismount"))
        return riding_dismount(arena, master);
    size_t row = 0;
    while (row < COUNT_OF(ORDERS) && !text_equal(ORDERS[row].key, asked->order))
        row++;
    if (row == COUNT_OF(ORDERS))
        return (Outcome){PROTO_ERROR_BAD_FIELD, "There is no such order."};
    if (!asked->pet)
        return ORDERS[row].unnamed ? give_to_all(arena, master, row, asked)
                                   : (Outcome){PROTO_ERROR_BAD_FIELD, "Say which pet."};
    Pet *pet = pets_find(master, asked->pet);
    return pet ? ORDERS[row].give(arena, master, pet, asked)
               : (Outcome){PROTO_ERROR_NOT_FOUND, "You have no such pet."};
}

static Outcome reply_with_pets(Arena *arena, const Body *master, int64_t seq, bool durable)
{
    ARRAY(ProtoPet) listed = {0};
    ARRAY_FOR_EACH (const Pet, pet, &master->player->pets) {
        ProtoPet line = {pet->id,
                         pet->body,
                         .hits = pet->hits,
                         .max_hits = pet->max_hits,
                         .loyalty = pet_loyalty_percent(arena, pet),
                         .obeys = pet_obedience(arena, master, pet),
                         .x = pet->place.x,
                         .y = pet->place.y,
                         .level = pet->place.level};
        TEXT_COPY(line.species, pet->species);
        TEXT_COPY(line.name, pet->name);
        TEXT_COPY(line.state, pet_state_name(pet->state));
        ARRAY_PUSH(&listed, line);
    }
    ProtoReply reply = {
        .seq = seq, .has_pets = true, .pets = listed.items, .pet_count = listed.count};
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){master->id, reply, durable});
    return (Outcome){.taken_over = true};
}

Outcome command_pet(Arena *arena, Body *player, const ProtoCommand *command)
{
    Outcome outcome = give(arena, player, &command->pet);
    return outcome.error ? outcome : reply_with_pets(arena, player, command->seq, outcome.durable);
}

Outcome command_pets(Arena *arena, Body *player, const ProtoCommand *command)
{
    return reply_with_pets(arena, player, command->seq, false);
}

// The order that follows `name` in the text, or NULL.
static const char *order_said_to(const char *name, const char *text)
{
    static const char *const PHRASES[][2] = {
        {"follow", "follow"}, {"follow me", "follow"}, {"come", "follow"},
        {"stop", "follow"},   {"guard", "guard"},      {"guard me", "guard"},
        {"stay", "stay"},     {"kill", "attack"},      {"attack", "attack"},
    };
    for (size_t i = 0; i < COUNT_OF(PHRASES); i++) {
        char phrase[2 * KEY_SIZE];
        TEXT_FORMAT(phrase, "%s %s", name, PHRASES[i][0]);
        if (text_equal_ignoring_case(phrase, text))
            return PHRASES[i][1];
    }
    return NULL;
}

void bidding_overhear(Arena *arena, Body *player, const char *text)
{
    ProtoPetOrder asked = {0};
    const char *order = order_said_to("all", text);
    ARRAY_FOR_EACH (const Pet, pet, &player->player->pets)
        if (!order && pet_is_afoot(pet) && (order = order_said_to(pet->name, text)))
            asked.pet = pet->id;
    if (!order || body_is_dead(player))
        return;
    TEXT_COPY(asked.order, order);
    Outcome outcome = give(arena, player, &asked);
    if (outcome.error)
        arena_notify_refusal(arena, player, outcome);
}
