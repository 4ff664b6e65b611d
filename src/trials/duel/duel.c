#include "trials/duel/duel.h"

#include "base/hash.h"
#include "base/jobs.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "rules/creatures/autoplay.h"
#include "rules/creatures/elite.h"
#include "rules/creatures/mind.h"
#include "trials/ring.h"

enum {
    HALF_DISTANCE = 4,
    RANK = 5,   // bodies abreast
    BATCH = 25, // fights on one map, which costs more to make than a fight
};

typedef struct Fight {
    bool won, timed_out;
    int64_t ms, dealt, taken;
    double hits_left;
} Fight;

typedef struct Series {
    const DuelDesc *desc;
    Fight *fights;
} Series;

// Two tiles apart, from the middle of the first rank outward.
static Place station(int32_t side, int32_t index)
{
    int32_t file = index % RANK;
    return (Place){RING_CENTRE.x + side * (HALF_DISTANCE + 2 * (index / RANK)),
                   RING_CENTRE.y + (file % 2 ? file + 1 : -file), 0};
}

static Body *add_player(Ring *ring, const DuelDesc *desc, int32_t index)
{
    Body *player = ring_add_player_as(ring, "Duellist", station(-1, index), desc->build->calling);
    autoplay_outfit(ring->arena, player, desc->build);
    const Character *character = &player->player->character;
    for (size_t i = 0; desc->sets_skills && i < character->skills.count; i++) {
        Skill skill = character->skills.items[i];
        ring_train(ring, player, skill.key, desc->skill);
    }
    autoplay_begin(player, desc->build);
    return player;
}

static Id add_creature(Ring *ring, const DuelDesc *desc, int32_t index, const Body *foe)
{
    Body *creature = ring_add_creature(ring, desc->species, station(1, index));
    creature->creature.band = 1;
    creature->creature.danger = (uint8_t)(desc->lair ? desc->lair : desc->species->danger);
    if (desc->species->boss)
        elite_raise_boss(ring->arena, creature);
    mind_rouse(ring->arena, creature, foe->id);
    return creature->id;
}

static void tally_blows(Ring *ring, Id last_player, Fight *fight)
{
    ARRAY_FOR_EACH (const ProtoEvent, event, &ring->events)
        if (event->type == PROTO_EVENT_HIT)
            *(event->target <= last_player ? &fight->taken : &fight->dealt) += event->damage;
    ring->events.count = 0;
}

static void run_fight(Ring *ring, const DuelDesc *desc, Fight *fight)
{
    int32_t player_count = MAX(desc->players, 1), creature_count = MAX(desc->creatures, 1);
    Body *players[DUEL_MAX_SIDE] = {0};
    Id creatures[DUEL_MAX_SIDE] = {0};
    for (int32_t i = 0; i < player_count; i++)
        players[i] = add_player(ring, desc, i);
    Id last_player = ring->last_id;
    for (int32_t i = 0; i < creature_count; i++)
        creatures[i] = add_creature(ring, desc, i, players[i % player_count]);

    int32_t standing = player_count, foes = creature_count;
    for (; standing && foes && fight->ms < DUEL_MAX_SECONDS * 1000; fight->ms += ARENA_TICK_MS) {
        ring_tick(ring);
        tally_blows(ring, last_player, fight);
        standing = foes = 0;
        for (int32_t i = 0; i < player_count; i++) {
            // Whoever falls is out, and does not come back from the shrine.
            if (players[i] && body_is_dead(players[i])) {
                body_destroy(arena_release(ring->arena, players[i]->id));
                players[i] = NULL;
            }
            standing += players[i] != NULL;
        }
        for (int32_t i = 0; i < creature_count; i++)
            foes += arena_body(ring->arena, creatures[i]) != NULL;
    }
    fight->won = standing && !foes;
    fight->timed_out = standing && foes;
    for (int32_t i = 0; i < player_count; i++)
        if (players[i])
            fight->hits_left +=
                (double)players[i]->hits / players[i]->fighter.max_hits / player_count;
}

static void run_batch(void *context, size_t batch)
{
    const Series *series = context;
    const DuelDesc *desc = series->desc;
    Ring *ring = ring_create(desc->catalog, NULL, 0);
    ring->keeps_events = true;
    for (size_t i = batch * BATCH; i < MIN((batch + 1) * BATCH, (size_t)desc->fights); i++) {
        ring_restart(ring, hash_mix(hash_mix(desc->seed) + i));
        run_fight(ring, desc, &series->fights[i]);
    }
    ring_destroy(ring);
}

DuelResult duel_run(const DuelDesc *desc)
{
    ASSERT(desc->fights > 0 && desc->players <= DUEL_MAX_SIDE && desc->creatures <= DUEL_MAX_SIDE);
    Series series = {desc, MEMORY_NEW_ARRAY(Fight, (size_t)desc->fights)};
    jobs_run(((size_t)desc->fights + BATCH - 1) / BATCH, run_batch, &series);
    DuelResult result = {.fights = desc->fights};
    for (const Fight *fight = series.fights; fight < series.fights + desc->fights; fight++) {
        result.wins += fight->won;
        result.timeouts += fight->timed_out;
        result.seconds_to_win += fight->won ? (double)fight->ms / 1000 : 0;
        result.hits_left += fight->won ? fight->hits_left : 0;
        result.dealt += (double)fight->dealt;
        result.taken += (double)fight->taken;
    }
    free(series.fights);
    result.win_rate = (double)result.wins / desc->fights;
    result.seconds_to_win /= MAX(result.wins, 1);
    result.hits_left /= MAX(result.wins, 1);
    result.dealt /= desc->fights;
    result.taken /= desc->fights;
    return result;
}

const BuildDef *duel_build(const Catalog *catalog, const char *class, int32_t tier)
{
    char key[2 * KEY_SIZE];
    TEXT_FORMAT(key, "%s_%d", class, tier);
    return catalog_build(catalog, tier ? key : class);
}

bool duel_is_opponent(const SpeciesDef *species)
{
    return species->behaviour != BEHAVIOUR_PREY && !species->tame && !species->boss &&
           species->loot_count > 0;
}
