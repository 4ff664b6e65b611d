// Crime, murder and the guards, in one arena.
#include "support/test.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/law/law.h"
#include "support/magic.h"

TEST_WITH_CATALOG(NULL)

static Body *person(Ring *ring, const char *people, Place place)
{
    Body *player = ring_add_player(ring, people, place);
    TEXT_COPY(player->player->character.people, people);
    ring_train(ring, player, player->fighter.attack->skill, 1000);
    return player;
}

static Repute repute(const Body *body)
{
    return body->fighter.standing.repute;
}

static void assault(Ring *ring, Body *attacker, const Body *victim)
{
    assert_int_equal(test_attack(ring, attacker, victim), PROTO_OK);
    test_await(ring, PROTO_EVENT_SWING, attacker->id);
    ring_run(ring, 400);
    body_forget_target(attacker);
}

static void slay(Ring *ring, Body *attacker, Body *victim)
{
    victim->hits = 1;
    assert_int_equal(test_attack(ring, attacker, victim), PROTO_OK);
    test_await(ring, PROTO_EVENT_DIED, victim->id);
}

static size_t count_guards(const Ring *ring)
{
    size_t count = 0;
    for (size_t i = 0; i < ring->arena->bodies.count; i++)
        count += repute(ring->arena->bodies.items[i]) == REPUTE_GUARD;
    return count;
}

static Draft *guarded_draft(void)
{
    Draft *draft = ring_draft();
    draft_mark(draft, tile_box_around(RING_CENTRE.x, RING_CENTRE.y, 24), DRAFT_GUARDED);
    return draft;
}

TEST(an_assault_is_a_crime_for_two_minutes_and_hitting_back_is_none)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = person(ring, "durn", RING_CENTRE), *bo = person(ring, "ilwen", test_at(1, 0));
    assault(ring, ada, bo);
    assert_int_equal(repute(ada), REPUTE_CRIMINAL);
    assault(ring, bo, ada);
    assert_int_equal(repute(bo), REPUTE_INNOCENT);
    ring_run(ring, 115000);
    assert_string_equal(body_entity(ada, ring->now).repute, "criminal");
    ring_run(ring, 6000);
    assert_int_equal(repute(ada), REPUTE_INNOCENT);
    ring_destroy(ring);
}

TEST(a_death_counts_against_every_assailant_but_a_hunters_against_nobody)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = person(ring, "durn", RING_CENTRE), *bo = person(ring, "durn", test_at(1, 0));
    Body *cy = person(ring, "durn", test_at(1, 1)), *di = person(ring, "durn", test_at(0, 1));
    law_set_murders(ring->arena, ada, 4);
    assault(ring, cy, bo);
    slay(ring, ada, bo);
    assert_int_equal(repute(ada), REPUTE_MURDERER);
    assert_int_equal(cy->player->character.record.murders, 1);

    assault(ring, di, ada);
    assert_int_equal(repute(di), REPUTE_HUNTER);
    slay(ring, ada, di);
    assert_int_equal(ada->player->character.record.murders, 5);

    ada->player->character.record.served_ms = INT64_C(480) * 60000 - 1000;
    ring_run(ring, 1500);
    assert_int_equal(repute(ada), REPUTE_CRIMINAL);
    ring_destroy(ring);
}

TEST(each_ground_has_its_own_law)
{
    const struct {
        bool lawless, contested, guarded, sanctuary;
        Ruling kin, stranger, outlaw, own_pet;
    } rows[] = {
        {true, false, false, false, RULING_FAIR, RULING_FAIR, RULING_FAIR, RULING_FAIR},
        {false, true, false, false, RULING_CRIME, RULING_FAIR, RULING_HUNT, RULING_FAIR},
        {false, false, false, false, RULING_CRIME, RULING_CRIME, RULING_HUNT, RULING_FAIR},
        {false, true, true, false, RULING_GUARDED, RULING_GUARDED, RULING_HUNT, RULING_GUARDED},
        {false, false, true, true, RULING_SANCTUARY, RULING_SANCTUARY, RULING_SANCTUARY,
         RULING_SANCTUARY},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Draft *draft = rows[i].guarded ? guarded_draft() : ring_draft();
        draft->lawless = rows[i].lawless;
        draft->contested = rows[i].contested;
        draft->sanctuary = rows[i].sanctuary;
        Ring *ring = test_ring(*state, draft);
        Body *ada = person(ring, "durn", RING_CENTRE);
        Body *others[] = {person(ring, "grauth", RING_CENTRE), person(ring, "ilwen", RING_CENTRE),
                          person(ring, "durn", RING_CENTRE), NULL};
        law_set_murders(ring->arena, others[2], 5);
        others[3] = test_dummy(ring, test_at(1, 0));
        others[3]->creature.master = ada->id;
        fighter_refresh(others[3], ring->catalog);
        Ruling expected[] = {rows[i].kin, rows[i].stranger, rows[i].outlaw, rows[i].own_pet};
        Source source = fighter_source(ada);
        for (size_t other = 0; other < COUNT_OF(others); other++) {
            Sighting target = sighting_of(ring->arena, others[other]);
            assert_int_equal(law_judge(ring->arena, &source, &target), expected[other]);
        }
        ring_destroy(ring);
    }
}

TEST(a_master_answers_for_its_follower_who_shares_its_name)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = person(ring, "durn", RING_CENTRE), *bo = person(ring, "durn", test_at(3, 0));
    Body *wolf = test_dummy(ring, test_at(2, 0));
    wolf->creature.master = ada->id;
    fighter_refresh(wolf, ring->catalog);
    delivery_now(ring->arena, &(Effect){EFFECT_BLOW, fighter_source(wolf), bo->id, .amount = 1});
    ring_run(ring, 1000);
    assert_int_equal(repute(ada), REPUTE_CRIMINAL);
    assert_int_equal(repute(wolf), REPUTE_CRIMINAL);
    ring_destroy(ring);
}

TEST(a_call_brings_a_guard_who_fells_the_outlaw_and_then_leaves)
{
    Ring *ring = test_ring(*state, guarded_draft());
    Body *ada = person(ring, "durn", RING_CENTRE), *bo = person(ring, "durn", test_at(6, 0));
    ProtoCommand cry = {PROTO_COMMAND_SAY, .say.text = "Help, GUARDS!"};
    test_command(ring, bo, cry);
    assert_int_equal(count_guards(ring), 0);

    law_note_snooping(ring->arena, ada, bo);
    for (int i = 0; i < 5; i++)
        test_command(ring, bo, cry);
    assert_int_equal(count_guards(ring), 2);
    assert_int_equal(test_attack(ring, ada, *ARRAY_LAST(&ring->arena->bodies)),
                     PROTO_ERROR_FORBIDDEN);
    test_await(ring, PROTO_EVENT_DIED, ada->id);
    assert_int_equal(repute(ada), REPUTE_INNOCENT);
    ring_run(ring, 10000);
    assert_int_equal(count_guards(ring), 0);
    ring_destroy(ring);
}

TEST(guards_man_the_gates_and_give_a_murderer_who_wakes_in_town_time_to_leave)
{
    Draft *draft = guarded_draft();
    draft_paint(draft, (TileBox){60, RING_CENTRE.y - 1, 72, 3}, TERRAIN_COBBLESTONES);
    townships_add_town(&draft->townships, "Ford", RING_CENTRE, 24);
    Ring *ring = test_ring(*state, draft);
    ring_run(ring, 1000);
    assert_in_range(count_guards(ring), 3, GUARDS_MAX_POSTS);

    Body *ada = person(ring, "durn", RING_CENTRE);
    law_set_murders(ring->arena, ada, 5);
    test_await(ring, PROTO_EVENT_DIED, ada->id);
    test_await(ring, PROTO_EVENT_WOKE, ada->id);
    ring_run(ring, 85000);
    assert_int_equal(test_count(ring, PROTO_EVENT_DIED, ada->id), 1);
    test_await(ring, PROTO_EVENT_DIED, ada->id);
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_assault_is_a_crime_for_two_minutes_and_hitting_back_is_none),
        cmocka_unit_test(a_death_counts_against_every_assailant_but_a_hunters_against_nobody),
        cmocka_unit_test(each_ground_has_its_own_law),
        cmocka_unit_test(a_master_answers_for_its_follower_who_shares_its_name),
        cmocka_unit_test(a_call_brings_a_guard_who_fells_the_outlaw_and_then_leaves),
        cmocka_unit_test(guards_man_the_gates_and_give_a_murderer_who_wakes_in_town_time_to_leave),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
