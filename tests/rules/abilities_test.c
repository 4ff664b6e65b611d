// Who knows which ability, and what each does.
#include "support/test.h"

#include "base/memory.h"
#include "base/text.h"
#include "catalog/quests.h"
#include "rules/powers/learning.h"
#include "support/magic.h"

TEST_WITH_CATALOG(NULL)

static void join_every_order(const Ring *ring, Body *player)
{
    for (size_t i = 0; i < ring->catalog->order_count; i++)
        quest_book_join(&player->player->character.quests, ring->catalog->orders[i].key);
}

// With 100 in each pillar, of a people that learns the ability, and armed for it.
static Body *add_master(Ring *ring, const char *ability)
{
    static const char *const SKILLS[] = {"swordsmanship", "tactics", "anatomy",
                                         "archery",       "hiding",  "tracking",
                                         "magery",        "alchemy", "inscription"};
    const PowerDef *power = catalog_power(ring->catalog, ability);
    REQUIRE(power);
    Body *ada = test_bystander(ring, RING_CENTRE);
    for (size_t i = 0; i < COUNT_OF(SKILLS); i++)
        ring_train(ring, ada, SKILLS[i], 1000);
    ring_train(ring, ada, "intelligence", 100);
    join_every_order(ring, ada);
    if (catalog_school(ring->catalog, power->school)->faction == FACTION_AELWYN)
        TEXT_COPY(ada->player->character.people, "ilwen");
    if (power->needs == NEEDS_BOW)
        REQUIRE(ring_wear(ring, ada, "bow") && ring_give(ring, ada, "arrow", 20));
    return ada;
}

TEST(abilities_come_with_a_pillar_and_some_with_a_factions_order)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE);
    Order aim = {.target = test_dummy(ring, test_at(1, 0))->id};
    assert_int_equal(ada->player->character.pillars[PILLAR_MIGHT], 500);
    assert_int_equal(test_refusal(ring, ada, "charge", aim), PROTO_ERROR_NOT_KNOWN);
    assert_int_equal(test_refusal(ring, ada, "tumble", aim), PROTO_ERROR_NOT_KNOWN);
    assert_int_equal(test_refusal(ring, ada, "rend", aim), PROTO_ERROR_NOT_KNOWN);
    join_every_order(ring, ada);
    assert_int_equal(test_refusal(ring, ada, "thorn_strike", aim), PROTO_ERROR_NOT_KNOWN);
    assert_int_equal(test_refusal(ring, ada, "rend", aim), PROTO_OK);
    TEXT_COPY(ada->player->character.people, "ilwen");
    assert_int_equal(test_refusal(ring, ada, "rend", aim), PROTO_ERROR_NOT_KNOWN);
    assert_int_equal(test_refusal(ring, ada, "thorn_strike", aim), PROTO_OK);

    ring_train(ring, ada, "tactics", 1000);
    ring_train(ring, ada, "mining", 749);
    assert_int_equal(test_refusal(ring, ada, "charge", aim), PROTO_ERROR_NOT_KNOWN);
    ring_train(ring, ada, "mining", 750);
    assert_int_equal(test_refusal(ring, ada, "charge", aim), PROTO_OK);
    ring_train(ring, ada, "archery", 750);
    assert_int_equal(test_refusal(ring, ada, "aimed_shot", aim), PROTO_ERROR_BAD_STATE);
    ada->fighter.stamina = 5;
    assert_int_equal(test_refusal(ring, ada, "cleave", aim), PROTO_ERROR_NO_STAMINA);
    ring_destroy(ring);
}

// Dummies stand on these tiles, and the ability is aimed at one of the first two.
enum {
    NEXT = 1 << 0,
    AHEAD = 1 << 1,
    BEYOND = 1 << 2,
    ASIDE = 1 << 3,
    BEHIND = 1 << 4,
    SLANT = 1 << 5,
};
static const int32_t TILES[][2] = {{1, 0}, {4, 0}, {6, 0}, {4, 2}, {-2, 0}, {1, 1}};

static const struct {
    const char *key;
    unsigned aim, hurt;
    const char *rider;
} ATTACKS[] = {
    {"power_strike", NEXT, NEXT},
    {"shield_bash", NEXT, NEXT},
    {"rend", NEXT, NEXT, "bleeding"},
    {"thorn_strike", NEXT, NEXT, "poison"},
    {"assassinate", NEXT, NEXT, "greater_poison"},
    {"charge", AHEAD, AHEAD},
    {"crippling_shot", AHEAD, AHEAD, "crippled"},
    {"wither", AHEAD, AHEAD, "decay"},
    {"drain_life", AHEAD, AHEAD},

    {"aimed_shot", AHEAD, NEXT},
    {"fire_arrow", AHEAD, NEXT, "burning"},
    {"venom_arrow", AHEAD, NEXT, "poison"},
    {"frost_bolt", AHEAD, NEXT, "chilled"},
    {"blasting_arrow", AHEAD, NEXT | SLANT},

    {"cleave", NEXT, NEXT | SLANT, "bleeding"},
    {"red_harvest", NEXT, NEXT | SLANT, "bleeding"},
    {"repulse", NEXT, NEXT | SLANT},
    {"fan_of_knives", NEXT, NEXT | AHEAD | ASIDE, "bleeding"},
    {"cinder_spray", NEXT, NEXT | AHEAD | ASIDE, "burning"},

    {"earthsplitter", NEXT, NEXT | AHEAD | BEYOND},
    {"piercing_shot", NEXT, NEXT | AHEAD | BEYOND, "bleeding"},
    {"ice_lance", NEXT, NEXT | AHEAD | BEYOND, "chilled"},
    {"sunbeam", NEXT, NEXT | AHEAD | BEYOND, "blinded"},
    {"dawnbreaker", NEXT, NEXT | AHEAD | BEYOND | SLANT, "blinded"},

    {"whirlwind", NEXT, NEXT | BEHIND | SLANT},
    {"frost_nova", NEXT, NEXT | BEHIND | SLANT, "rooted"},

    {"volley", AHEAD, AHEAD | BEYOND | ASIDE},
    {"pyre", AHEAD, AHEAD | BEYOND | ASIDE, "burning"},
    {"grasping_roots", AHEAD, AHEAD | BEYOND | ASIDE, "rooted"},
    {"blizzard", AHEAD, NEXT | AHEAD | BEYOND | ASIDE | SLANT, "chilled"},
};

TEST(each_attack_hurts_those_in_its_shape_and_leaves_its_rider)
{
    for (size_t i = 0; i < COUNT_OF(ATTACKS); i++) {
        Ring *ring = test_ring(*state, NULL);
        Body *ada = add_master(ring, ATTACKS[i].key), *dummies[COUNT_OF(TILES)];
        for (size_t k = 0; k < COUNT_OF(TILES); k++)
            dummies[k] = test_dummy(ring, test_at(TILES[k][0], TILES[k][1]));
        do {
            ada->fighter.cooldowns.count = ring->events.count = 0;
            test_work(ring, ada, ATTACKS[i].key, dummies[ATTACKS[i].aim == AHEAD]->id);
            ring_run(ring, 1200);
        } while (test_count(ring, PROTO_EVENT_MISSED, ada->id));

        unsigned hurt = 0, ridden = 0;
        for (size_t k = 0; k < COUNT_OF(TILES); k++) {
            hurt |= (unsigned)(test_lost(dummies[k]) > 0) << k;
            ridden |= (unsigned)(dummies[k]->fighter.statuses.count > 1) << k;
            if (ATTACKS[i].rider && hurt >> k & 1 && !status_find(dummies[k], ATTACKS[i].rider))
                fail_msg("%s left no %s", ATTACKS[i].key, ATTACKS[i].rider);
        }
        if (hurt != ATTACKS[i].hurt || ridden != (ATTACKS[i].rider ? hurt : 0))
            fail_msg("%s hurt %#x and rode %#x", ATTACKS[i].key, hurt, ridden);
        assert_int_equal(test_refusal(ring, ada, ATTACKS[i].key, (Order){0}),
                         PROTO_ERROR_NOT_READY);
        ring_destroy(ring);
    }
}

TEST(boons_change_a_stat_for_a_time)
{
    static const struct {
        const char *key;
        Stat stat;
        int32_t seconds;
    } BOONS[] = {
        {"shield_wall", STAT_TOUGHNESS, 8},     {"bloodlust", STAT_LEECH, 10},
        {"barkskin", STAT_THORNS, 15},          {"tumble", STAT_EVASION, 3},
        {"vanish", STAT_CRITICAL, 8},           {"hunters_focus", STAT_ACCURACY, 12},
        {"evocation", STAT_FASTER_CASTING, 12},
    };
    for (size_t i = 0; i < COUNT_OF(BOONS); i++) {
        Ring *ring = test_ring(*state, NULL);
        Body *ada = add_master(ring, BOONS[i].key);
        test_work(ring, ada, BOONS[i].key, 0);
        ring_run(ring, BOONS[i].seconds * 1000 - 100);
        assert_true(ada->fighter.stats.values[BOONS[i].stat] > 0);
        ring_run(ring, 200);
        assert_int_equal(ada->fighter.stats.values[BOONS[i].stat], 0);
        ring_destroy(ring);
    }
}

TEST(some_restore_hits_and_some_also_end_ailments)
{
    static const struct {
        const char *key;
        int32_t hits;
        bool cures;
    } REMEDIES[] = {{"second_wind", 40, true}, {"purify", 23, true}, {"regrowth", 40},
                    {"sanctuary", 35},         {"drain_life", 27},   {"red_harvest", 20}};
    for (size_t i = 0; i < COUNT_OF(REMEDIES); i++) {
        Ring *ring = test_ring(*state, NULL);
        Body *ada = add_master(ring, REMEDIES[i].key), *dummy = test_dummy(ring, test_at(1, 0));
        bool helpful = catalog_power(*state, REMEDIES[i].key)->helpful;
        ada->hits = 1;
        test_afflict(ring, ada, "chilled", 0);
        test_work(ring, ada, REMEDIES[i].key, helpful ? 0 : dummy->id);
        ring_run(ring, 10000);
        assert_true(ada->hits > REMEDIES[i].hits);
        assert_int_equal(!status_find(ada, "chilled"), REMEDIES[i].cures);
        ring_destroy(ring);
    }
}

TEST(charge_closes_tumble_retreats_and_repulse_throws_back)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_master(ring, "charge"), *dummy = test_dummy(ring, test_at(8, 0));
    test_afflict(ring, ada, "rooted", 0);
    assert_int_equal(test_refusal(ring, ada, "charge", (Order){.target = dummy->id}),
                     PROTO_ERROR_BLOCKED);
    status_cure(ring->arena, ada, "");
    test_work(ring, ada, "charge", dummy->id);
    assert_true(place_equal(ada->place, test_at(7, 0)));
    assert_non_null(test_last(ring, PROTO_EVENT_STAGGERED, dummy->id));
    test_work(ring, ada, "repulse", dummy->id);
    assert_true(place_equal(dummy->place, test_at(11, 0)));
    test_work(ring, ada, "tumble", 0);
    assert_true(place_equal(ada->place, test_at(4, 0)));
    ring_destroy(ring);
}

TEST(the_others_taunt_shield_silence_blind_trap_and_summon)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_master(ring, "caltrops"), *dummy = test_dummy(ring, test_at(3, 0));
    test_work(ring, ada, "challenge", 0);
    assert_true(dummy->threats[0].who == ada->id && dummy->threats[0].amount == 300);
    test_work(ring, ada, "mana_shield", 0);
    test_wound(ring, ada, 40);
    assert_int_equal(test_lost(ada), 40 - 35);

    Body *bo = test_mage(ring, test_at(0, 6));
    ring_run(ring, 1000);
    assert_int_equal(test_cast(ring, bo, "flame_strike", ada->id), PROTO_OK);
    ring_tick(ring);
    test_work(ring, ada, "spellbreak", bo->id);
    assert_string_equal(test_last(ring, PROTO_EVENT_FIZZLED, bo->id)->how, "interrupted");
    assert_int_equal(test_refusal(ring, bo, "heal", (Order){0}), PROTO_ERROR_BAD_STATE);

    test_work(ring, ada, "smoke_bomb", dummy->id);
    test_work_at(ring, ada, "caltrops", dummy->place);
    TEXT_COPY(ada->player->character.people, "ilwen");
    test_work_at(ring, ada, "snare", dummy->place);
    test_work(ring, ada, "call_wolf", 0);
    assert_true(status_find(dummy, "blinded") && status_find(dummy, "crippled") &&
                status_find(dummy, "rooted"));
    assert_true(test_stands(ring, "caltrops", dummy->place));
    assert_false(test_stands(ring, "snare_trap", dummy->place));
    assert_int_equal(arena_body(ring->arena, ada->player->followers[0].id)->shown.master, ada->id);
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(abilities_come_with_a_pillar_and_some_with_a_factions_order),
        cmocka_unit_test(each_attack_hurts_those_in_its_shape_and_leaves_its_rider),
        cmocka_unit_test(boons_change_a_stat_for_a_time),
        cmocka_unit_test(some_restore_hits_and_some_also_end_ailments),
        cmocka_unit_test(charge_closes_tumble_retreats_and_repulse_throws_back),
        cmocka_unit_test(the_others_taunt_shield_silence_blind_trap_and_summon),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
