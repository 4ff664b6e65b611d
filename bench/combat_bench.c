// The CPU that a busy region takes each tick: 28 creatures fight five players among trees and
// fences. The slain return and the players are kept alive, so that the fight never ends.
#include "base/clock.h"
#include "base/folders.h"
#include "base/memory.h"
#include "base/rng.h"
#include "content/content.h"
#include "rules/combat/orders.h"
#include "served.h"
#include "trials/ring.h"
#include "world/props.h"

enum {
    CREATURES = 28,
    PLAYERS = 5,
    TICKS = 60000,
    THINK_TICKS = 10, // a player gives an order twice a second
    FIELD_RADIUS = 24,
    MAX_DANGER = 3,
};

typedef struct Fight {
    Ring *ring;
    Rng rng;
    Body *players[PLAYERS];
    Id creatures[CREATURES];
    size_t next_species, slain;
} Fight;

static Place anywhere(Rng *rng, Place near, int32_t radius)
{
    near.x += rng_range(rng, -radius, radius);
    near.y += rng_range(rng, -radius, radius);
    return near;
}

static Ring *make_field(const Catalog *catalog, Rng *rng)
{
    static const char *const PROPS[] = {"oak", "barrel", "fence_x", "fence_y", "wall_x", "wall_y"};
    Draft *draft = ring_draft();
    for (size_t i = 0; i < 400; i++) {
        const PropDef *prop = catalog_prop(catalog, PROPS[i % COUNT_OF(PROPS)]);
        ASSERT(prop);
        StaticKind kind = prop_static_kind(prop);
        draft_put(draft, &kind, anywhere(rng, RING_CENTRE, REGION_TILES / 2));
    }
    Ring *ring = ring_create(catalog, draft, 1);
    draft_destroy(draft);
    return ring;
}

static Place free_tile(Fight *fight, Place near, int32_t radius)
{
    Place place = near;
    world_nearest_free(fight->ring->map, anywhere(&fight->rng, near, radius), 4, NULL, NULL,
                       &place);
    return place;
}

// Every species that attacks takes its turn.
static Id add_creature(Fight *fight, Place near)
{
    const Catalog *catalog = fight->ring->catalog;
    const SpeciesDef *species;
    do
        species = &catalog->species[fight->next_species++ % catalog->species_count];
    while (species->behaviour == BEHAVIOUR_PREY || species->tame || !species->aggro_range ||
           species->danger > MAX_DANGER);
    return ring_add_creature(fight->ring, species, free_tile(fight, near, 6))->id;
}

// Two warriors, an archer and two mages, who stand apart.
static void add_player(Fight *fight, size_t index)
{
    static const char *const SKILLS[] = {"swordsmanship", "tactics", "archery", "magery"};
    Ring *ring = fight->ring;
    Body *player = ring_add_player(ring, "Ada", free_tile(fight, RING_CENTRE, FIELD_RADIUS / 2));
    for (size_t i = 0; i < COUNT_OF(SKILLS); i++)
        ring_train(ring, player, SKILLS[i], 800);
    ring_train(ring, player, "strength", 400);
    ring_train(ring, player, "intelligence", 100);
    ring_give(ring, player, "full_spellbook", 1);
    ring_wear(ring, player, index == 0 ? "halberd" : index == 2 ? "bow" : "longsword");
    fight->players[index] = player;
}

static void supply(Ring *ring, Body *player, const Order *order, ProtoError lack)
{
    if (lack == PROTO_ERROR_NO_AMMUNITION)
        ring_give(ring, player, "arrow", 100);
    for (int32_t i = 0; lack == PROTO_ERROR_NO_REAGENTS && i < order->power->reagents_count; i++)
        ring_give(ring, player, order->power->reagents[i].item, 20);
}

static void give_order(Fight *fight, size_t index)
{
    static const char *const SPELLS[] = {"fireball", "lightning", "explosion", "fire_field"};
    Ring *ring = fight->ring;
    Body *player = fight->players[index];
    const Body *nearest = NULL;
    for (size_t i = 0; i < CREATURES; i++) {
        const Body *foe = arena_body(ring->arena, fight->creatures[i]);
        if (!nearest || place_distance(foe->place, player->place) <
                            place_distance(nearest->place, player->place))
            nearest = foe;
    }
    const char *key =
        index > 2 ? SPELLS[rng_range(&fight->rng, 0, COUNT_OF(SPELLS) - 1)] : "cleave";
    Order order = {ORDER_POWER, .power = catalog_power(ring->catalog, key), .target = nearest->id};
    ProtoError error =
        order.power ? order_give(ring->arena, player, order).error : PROTO_ERROR_NOT_FOUND;
    supply(ring, player, &order, error);
    order.kind = ORDER_ATTACK;
    if (error)
        supply(ring, player, &order, order_give(ring->arena, player, order).error);
}

static void keep_going(Fight *fight, size_t tick)
{
    for (size_t i = 0; i < CREATURES; i++) {
        if (arena_body(fight->ring->arena, fight->creatures[i]))
            continue;
        Place near = fight->players[i % PLAYERS]->place;
        fight->slain += tick > 0;
        fight->creatures[i] = add_creature(
            fight, place_distance(near, RING_CENTRE) < FIELD_RADIUS ? near : RING_CENTRE);
    }
    for (size_t i = 0; i < PLAYERS; i++) {
        fighter_restore(fight->players[i]);
        if ((tick + i) % THINK_TICKS == 0)
            give_order(fight, i);
    }
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(void)
{
    Catalog *catalog = content_load(folders_content().text, NULL);
    ASSERT(catalog);
    Fight fight = {.rng = rng_seeded(1)};
    Ring *ring = fight.ring = make_field(catalog, &fight.rng);
    for (size_t i = 0; i < PLAYERS; i++)
        add_player(&fight, i);
    ring->keeps_events = true;

    double *times = MEMORY_NEW_ARRAY(double, TICKS);
    double total = 0, events = 0, engaged = 0;
    for (size_t tick = 0; tick < TICKS; tick++) {
        keep_going(&fight, tick);
        double started = clock_cpu_seconds();
        ring_tick(ring);
        total += times[tick] = clock_cpu_seconds() - started;
        events += (double)ring->events.count;
        ring->events.count = 0;
        for (size_t i = 0; i < CREATURES; i++) {
            const Body *creature = arena_body(ring->arena, fight.creatures[i]);
            engaged += creature && creature->target;
        }
    }
    array_sort(times, TICKS, sizeof *times, compare_times);
    served_print("combat: creatures with a target, of 28", engaged / TICKS, "", NULL);
    served_print("combat: slain", (double)fight.slain, "", NULL);
    served_print("combat: events a second", events / TICKS * 1000 / ARENA_TICK_MS, "", NULL);
    served_print("combat: CPU a tick, mean", total / TICKS * 1e6, "us", "50");
    served_print("combat: CPU a tick, p99.9", times[TICKS - TICKS / 1000] * 1e6, "us", "1000");
    served_print("combat: CPU a tick, worst", times[TICKS - 1] * 1e6, "us", NULL);
    free(times);
    ring_destroy(ring);
    catalog_destroy(catalog);
    return EXIT_SUCCESS;
}
