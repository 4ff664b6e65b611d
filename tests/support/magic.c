#include "support/magic.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/combat/damage.h"
#include "support/test.h"

enum {
    MAX_FIZZLES = 50
};

Body *test_bystander(Ring *ring, Place place)
{
    Body *player = ring_add_player(ring, "Ada", place);
    order_give(ring->arena, player, (Order){ORDER_HOLD});
    return player;
}

Body *test_mage(Ring *ring, Place place)
{
    static const char *const REAGENTS[] = {"black_pearl",   "blood_moss", "garlic",
                                           "ginseng",       "nightshade", "mandrake_root",
                                           "sulfurous_ash", "spider_silk"};
    Body *mage = test_bystander(ring, place);
    ring_train(ring, mage, "magery", 1000);
    ring_train(ring, mage, "intelligence", 100);
    REQUIRE(ring_give(ring, mage, "full_spellbook", 1));
    for (size_t i = 0; i < COUNT_OF(REAGENTS); i++)
        REQUIRE(ring_give(ring, mage, REAGENTS[i], 100));
    return mage;
}

static void work(Ring *ring, Body *user, const char *power, Order order)
{
    order.kind = ORDER_POWER;
    order.power = catalog_power(ring->catalog, power);
    REQUIRE(order.power);
    size_t casts = test_count(ring, PROTO_EVENT_CAST, user->id);
    for (int tries = 0; test_count(ring, PROTO_EVENT_CAST, user->id) == casts; tries++) {
        user->fighter.mana = user->fighter.max_mana;
        user->fighter.stamina = user->fighter.max_stamina;
        ProtoError error = order_give(ring->arena, user, order).error;
        if (error || tries == MAX_FIZZLES)
            fail_msg("%s: %s", power, error ? proto_error_code(error) : "it always fizzles");
        while (user->fighter.next.kind || user->fighter.release_at)
            ring_tick(ring);
    }
}

void test_work(Ring *ring, Body *user, const char *power, Id target)
{
    work(ring, user, power, (Order){.target = target});
}

void test_work_at(Ring *ring, Body *user, const char *power, Place place)
{
    work(ring, user, power, (Order){.placed = true, .at.place = place});
}

static int64_t count_means(const Body *user)
{
    int64_t sum = user->fighter.mana + user->fighter.stamina + user->ready_at +
                  (int64_t)user->fighter.cooldowns.count + user->fighter.next.kind;
    ARRAY_FOR_EACH (const Item, item, &user->player->character.holdings.items)
        sum += item->amount;
    return sum;
}

ProtoError test_refusal(Ring *ring, Body *user, const char *power, Order aim)
{
    aim.kind = ORDER_POWER;
    aim.power = catalog_power(ring->catalog, power);
    REQUIRE(aim.power);
    int64_t before = count_means(user);
    ProtoError error = order_give(ring->arena, user, aim).error;
    if (error)
        assert_int_equal(count_means(user), before);
    return error;
}

ProtoError test_command(Ring *ring, Body *player, ProtoCommand command)
{
    arena_submit(ring->arena, player, &command);
    ring->now += ARENA_TICK_MS;
    arena_step(ring->arena, &(ArenaInput){ring->now, .pathfinder = ring->pathfinder});
    const ArenaOutput *output = arena_output(ring->arena);
    REQUIRE(output->replies.count == 1);
    ProtoError error = output->replies.items[0].reply.error;
    ring_tick(ring);
    return error;
}

void test_afflict(Ring *ring, Body *body, const char *status, int32_t amount)
{
    const StatusDef *def = catalog_status(ring->catalog, status);
    REQUIRE(def && status_give(ring->arena, body, def, amount, 60000, NULL));
}

void test_wound(Ring *ring, Body *body, int32_t amount)
{
    damage_inflict(ring->arena, body, &(Harm){&(Source){0}, amount, DAMAGE_ACID, MANNER_LINGERING});
}

int32_t test_dealt(const Ring *ring, const char *cause, Id target)
{
    for (size_t i = ring->events.count; i-- > 0;) {
        const ProtoEvent *hit = &ring->events.items[i];
        int32_t percent = hit->critical ? ring->catalog->ruleset.critical_damage_percent : 100;
        if (hit->type == PROTO_EVENT_HIT && hit->target == target && text_equal(hit->cause, cause))
            return (hit->damage * 100 + percent / 2) / percent;
    }
    return 0;
}
