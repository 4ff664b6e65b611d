// Taming, pets, riding and music: in one region, and then through the whole shard.
#include "support/test.h"

#include <inttypes.h>

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/pets/keeping.h"
#include "support/cluster.h"
#include "support/magic.h"

#define PET "'order':'%s','pet':%" PRIu64
#define assert_ok(error) assert_int_equal((error), PROTO_OK)

enum {
    MAX_TRIES = 40
};

TEST_WITH_CATALOG(NULL)

static ProtoError use(Ring *ring, Body *player, const char *skill, Id target, Id second)
{
    ProtoCommand command = {PROTO_COMMAND_SKILL, .skill = {.target = target, .second = second}};
    TEXT_COPY(command.skill.key, skill);
    player->fighter.cooldowns.count = 0;
    return test_command(ring, player, command);
}

static ProtoError order(Ring *ring, Body *player, const char *key, Id pet, Id target)
{
    ProtoCommand command = {PROTO_COMMAND_PET, .pet = {.pet = pet, .target = target}};
    TEXT_COPY(command.pet.order, key);
    return test_command(ring, player, command);
}

static Body *add_expert(Ring *ring, const char *skill, const char *aid)
{
    Body *ada = test_bystander(ring, RING_CENTRE);
    ring_train(ring, ada, skill, 1200);
    ring_train(ring, ada, aid, 1200);
    return ada;
}

static Pet *tame(Ring *ring, Body *tamer, const char *species)
{
    Body *animal = test_spawn(ring, species, (Place){tamer->place.x + 3, tamer->place.y, 0});
    assert_ok(use(ring, tamer, "animal_taming", animal->id, 0));
    test_await(ring, PROTO_EVENT_WORKED, tamer->id);
    Pet *pet = pets_find(tamer, animal->id);
    REQUIRE(pet);
    return pet;
}

static Body *body_of(const Ring *ring, const Pet *pet)
{
    Body *body = arena_body(ring->arena, pet->body);
    REQUIRE(body);
    return body;
}

static int64_t walk(Ring *ring, Body *player, Place to)
{
    int64_t began = ring->now;
    assert_ok(test_command(ring, player, (ProtoCommand){PROTO_COMMAND_WALK, .walk = {to.x, to.y}}));
    while (!place_equal(player->place, to) && ring->now - began < 60000)
        ring_tick(ring);
    return ring->now - began;
}

static const char *last_notice(const Ring *ring, const Body *player)
{
    const ProtoEvent *notice = test_last(ring, PROTO_EVENT_NOTICE, player->id);
    return notice ? notice->text : "";
}

TEST(an_untrained_player_tames_a_horse_and_rides_it_twice_as_fast_until_it_strikes)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE);
    assert_int_equal(order(ring, ada, "ride", 0, 0), PROTO_ERROR_NOT_FOUND);
    Pet *horse = tame(ring, ada, "horse");
    assert_in_range(walk(ring, ada, test_at(-20, 0)), 4500, 5000);
    ring_run(ring, 1000);

    Id body = horse->body;
    assert_ok(order(ring, ada, "ride", 0, 0));
    ring_tick(ring);
    assert_null(arena_body(ring->arena, body));
    assert_string_equal(body_entity(ada, ring->now).mount, "horse");
    assert_in_range(walk(ring, ada, RING_CENTRE), 2100, 2500);

    assert_ok(test_attack(ring, ada, test_dummy(ring, test_at(1, 0))));
    test_await(ring, PROTO_EVENT_SWING, ada->id);
    ring_tick(ring);
    assert_string_equal(body_entity(ada, ring->now).mount, "");
    assert_int_equal(body_entity(body_of(ring, horse), ring->now).pet, horse->id);
    assert_int_equal(order(ring, ada, "ride", 0, 0), PROTO_ERROR_BAD_STATE);
    ring_destroy(ring);
}

TEST(animal_taming_needs_the_skill_a_free_calm_beast_and_a_slot)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_expert(ring, "animal_taming", "animal_lore");
    Body *bo = test_bystander(ring, test_at(1, 1));
    Pet *bear = tame(ring, ada, "brown_bear");
    assert_int_equal(use(ring, bo, "animal_taming", bear->body, 0), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(order(ring, bo, "stay", bear->id, 0), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(order(ring, ada, "ride", bear->id, 0), PROTO_ERROR_BAD_STATE);
    assert_int_equal(order(ring, ada, "dance", bear->id, 0), PROTO_ERROR_BAD_FIELD);
    assert_int_equal(use(ring, ada, "animal_taming", bo->id, 0), PROTO_ERROR_BAD_STATE);

    Body *boar = test_spawn(ring, "wild_boar", test_at(0, 2));
    assert_int_equal(use(ring, bo, "animal_taming", boar->id, 0), PROTO_ERROR_NOT_KNOWN);
    boar->tactics.provoked_at = ring->now;
    assert_int_equal(use(ring, ada, "animal_taming", boar->id, 0), PROTO_ERROR_NOT_READY);
    boar->removed = true;

    walk(ring, ada, test_at(8, 8));
    Id second = tame(ring, ada, "brown_bear")->id;
    Body *third = test_spawn(ring, "brown_bear", test_at(8, 11));
    assert_int_equal(use(ring, ada, "animal_taming", third->id, 0), PROTO_ERROR_TOO_MANY);
    assert_ok(order(ring, ada, "release", second, 0));
    assert_ok(use(ring, ada, "animal_taming", third->id, 0));
    assert_null(arena_body(ring->arena, second));
    ring_destroy(ring);
}

TEST(a_pet_attacks_stays_behind_and_comes_when_called_by_name)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_expert(ring, "animal_taming", "animal_lore");
    Pet *wolf = tame(ring, ada, "grey_wolf");
    Body *dummy = test_dummy(ring, test_at(0, 6));
    ring_run(ring, 3000);
    assert_int_equal(test_lost(dummy), 0);
    assert_int_equal(order(ring, ada, "attack", 0, ada->id), PROTO_ERROR_FORBIDDEN);
    assert_ok(order(ring, ada, "attack", 0, dummy->id));
    assert_int_equal(test_await(ring, PROTO_EVENT_HIT, wolf->body)->target, dummy->id);
    dummy->removed = true;
    ring_run(ring, 3000);
    assert_int_equal(wolf->state, PET_GUARD);

    assert_ok(order(ring, ada, "stay", 0, 0));
    Place post = body_of(ring, wolf)->place;
    walk(ring, ada, test_at(28, 0));
    assert_int_equal(wolf->body, 0);
    assert_int_equal(order(ring, ada, "follow", 0, 0), PROTO_ERROR_TOO_FAR);
    walk(ring, ada, test_at(8, 0));
    assert_true(place_equal(body_of(ring, wolf)->place, post));

    ProtoCommand naming = {PROTO_COMMAND_PET, .pet = {"name", wolf->id, .name = "<b>"}};
    assert_int_equal(test_command(ring, ada, naming), PROTO_ERROR_BAD_NAME);
    TEXT_COPY(naming.pet.name, "fang");
    assert_ok(test_command(ring, ada, naming));
    assert_string_equal(body_entity(body_of(ring, wolf), ring->now).name, "Fang");
    assert_ok(test_command(ring, ada, (ProtoCommand){PROTO_COMMAND_SAY, .say = {"fang come"}}));
    ring_run(ring, 4000);
    assert_in_range(place_distance(body_of(ring, wolf)->place, ada->place), 0, 2);
    ring_destroy(ring);
}

TEST(a_pet_eats_its_own_diet_and_leaves_when_it_starves)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_expert(ring, "animal_taming", "animal_lore");
    Pet *wolf = tame(ring, ada, "grey_wolf");
    REQUIRE(ring_give(ring, ada, "turnip", 1) && ring_give(ring, ada, "raw_meat", 2));
    assert_int_equal(order(ring, ada, "feed", wolf->id, 0), PROTO_ERROR_BAD_STATE);
    int32_t content = pet_obedience(ring->arena, ada, wolf);
    wolf->loyalty = 60;
    assert_true(pet_obedience(ring->arena, ada, wolf) < content);
    assert_int_equal(order(ring, ada, "feed", wolf->id, test_item(ada, "turnip")),
                     PROTO_ERROR_NOT_FOUND);
    assert_ok(order(ring, ada, "feed", wolf->id, 0));
    assert_int_equal(pet_loyalty_percent(ring->arena, wolf), 35);
    assert_int_equal(test_carried(ada, "raw_meat"), 1);

    Id body = wolf->body;
    wolf->loyalty = 1;
    ring_run(ring, 61000);
    assert_int_equal(ada->player->pets.count, 0);
    assert_null(arena_body(ring->arena, body));
    ring_destroy(ring);
}

TEST(veterinary_heals_a_pet_and_raises_one_that_fell_without_remains)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_expert(ring, "animal_taming", "animal_lore");
    Pet *bear = tame(ring, ada, "brown_bear");
    ring_train(ring, ada, "veterinary", 700);
    Body *body = body_of(ring, bear);
    body->place = test_at(1, 0);
    body->hits = 1;
    assert_ok(use(ring, ada, "veterinary", body->id, 0));
    assert_true(test_await(ring, PROTO_EVENT_HEALED, body->id)->amount >= 1200 / 50 + 700 / 50);

    test_wound(ring, body, 10000);
    ring_run(ring, 3000);
    assert_int_equal(bear->state, PET_FALLEN);
    assert_int_equal(ring->arena->bodies.count, 1);
    assert_int_equal(ring->arena->ground.items.count, 0);
    assert_int_equal(order(ring, ada, "revive", bear->id, 0), PROTO_ERROR_NOT_KNOWN);
    ring_train(ring, ada, "veterinary", 1200);
    assert_ok(order(ring, ada, "revive", bear->id, 0));
    test_await(ring, PROTO_EVENT_WORKED, ada->id);
    assert_int_equal(body_of(ring, bear)->hits, bear->max_hits / 4);
    ring_destroy(ring);
}

TEST(a_stablemaster_revives_a_pet_only_for_the_whole_fee)
{
    Draft *draft = ring_draft();
    townships_add_town(&draft->townships, "Ford", RING_CENTRE, 20);
    townships_add_workplace(&draft->townships, "stablemaster", test_at(0, -2), DIRECTION_S);
    Ring *ring = test_ring(*state, draft);
    Body *ada = add_expert(ring, "animal_taming", "animal_lore");
    Pet *bear = tame(ring, ada, "brown_bear");
    test_wound(ring, body_of(ring, bear), 10000);
    REQUIRE(ring_give(ring, ada, "gold", 199 - test_carried(ada, "gold")));
    assert_int_equal(order(ring, ada, "stable", bear->id, 0), PROTO_ERROR_BAD_STATE);
    assert_int_not_equal(order(ring, ada, "revive", bear->id, 0), PROTO_OK);
    assert_int_equal(test_carried(ada, "gold"), 199);
    assert_int_equal(bear->state, PET_FALLEN);

    REQUIRE(ring_give(ring, ada, "gold", 1));
    assert_ok(order(ring, ada, "revive", bear->id, 0));
    assert_int_equal(test_carried(ada, "gold"), 0);
    assert_int_equal(test_lost(body_of(ring, bear)), 0);
    ring_destroy(ring);
}

TEST(animal_lore_tells_of_a_beast_and_herding_drives_it)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_expert(ring, "herding", "animal_lore");
    Body *cow = test_spawn(ring, "cow", test_at(4, 0));
    assert_ok(use(ring, ada, "animal_lore", cow->id, 0));
    assert_true(text_starts_with(last_notice(ring, ada), "The cow has 50 of 50 hits"));
    assert_true(text_ends_with(last_notice(ring, ada), "tame it in 0 tries of 100."));

    Place pasture = test_at(4, 10);
    ProtoCommand drive = {PROTO_COMMAND_SKILL,
                          .skill = {"herding", cow->id, {true, pasture.x}, {true, pasture.y}}};
    ring_run(ring, 1000);
    assert_int_equal(test_command(ring, ada, drive), PROTO_ERROR_NOT_FOUND);
    REQUIRE(ring_give(ring, ada, "shepherds_crook", 1));
    assert_ok(test_command(ring, ada, drive));
    ring_run(ring, 12000);
    assert_in_range(place_distance(cow->place, pasture), 0, 1);
    ring_destroy(ring);
}

static Body *add_bard(Ring *ring, const char *song)
{
    Body *bard = add_expert(ring, song, "musicianship");
    REQUIRE(ring_give(ring, bard, "lute", 1));
    return bard;
}

TEST(musicianship_needs_an_instrument_and_rises_with_playing)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE);
    ada->player->learns_nothing = false;
    assert_int_equal(use(ring, ada, "musicianship", 0, 0), PROTO_ERROR_NOT_FOUND);
    REQUIRE(ring_give(ring, ada, "drum", 1));
    assert_ok(use(ring, ada, "musicianship", 0, 0));
    ring_run(ring, 20000);
    assert_true(fighter_skill(ada, "musicianship") >= 10);
    ring_destroy(ring);
}

TEST(peacemaking_ends_a_fight_until_the_foe_is_hurt)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_bard(ring, "peacemaking");
    Body *wolf = test_spawn(ring, "grey_wolf", test_at(4, 0));
    test_await(ring, PROTO_EVENT_SWING, wolf->id);
    assert_ok(use(ring, ada, "peacemaking", wolf->id, 0));
    size_t swings = test_count(ring, PROTO_EVENT_SWING, wolf->id);
    ring_run(ring, 15000);
    assert_int_equal(test_count(ring, PROTO_EVENT_SWING, wolf->id), swings);
    assert_int_equal(wolf->target, 0);
    test_wound(ring, wolf, 1);
    assert_null(status_find(wolf, "calmed"));

    Body *other = test_spawn(ring, "grey_wolf", test_at(0, 5));
    assert_ok(use(ring, ada, "peacemaking", ada->id, 0));
    assert_true(status_find(wolf, "calmed") && status_find(other, "calmed"));
    ring_destroy(ring);
}

TEST(discordance_weakens_a_wild_creature_and_nobody_else)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_bard(ring, "discordance");
    Body *bo = test_bystander(ring, test_at(1, 1));
    Body *boar = test_spawn(ring, "wild_boar", test_at(5, 0));
    int32_t skill = boar->fighter.skill;
    assert_int_equal(use(ring, ada, "discordance", bo->id, 0), PROTO_ERROR_FORBIDDEN);
    assert_ok(use(ring, ada, "discordance", boar->id, 0));
    assert_int_equal(boar->fighter.skill, skill * 4 / 5);
    ring_run(ring, 31000);
    assert_int_equal(boar->fighter.skill, skill);
    ring_destroy(ring);
}

TEST(provocation_sets_two_creatures_on_each_other_for_the_bards_loot)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_bard(ring, "provocation");
    Id bear = test_spawn(ring, "brown_bear", test_at(7, 0))->id;
    Id boar = test_spawn(ring, "wild_boar", test_at(7, 4))->id;
    assert_int_equal(use(ring, ada, "provocation", bear, bear), PROTO_ERROR_BAD_FIELD);
    assert_ok(use(ring, ada, "provocation", bear, boar));
    test_await(ring, PROTO_EVENT_DIED, boar);
    assert_int_equal(test_last(ring, PROTO_EVENT_SWING, boar)->target, bear);
    assert_int_equal(test_lost(ada), 0);
    assert_int_equal(ring->arena->ground.items.items[0].remains.looter, ada->id);
    ring_destroy(ring);
}

static size_t count_pets(const TestPlayer *player)
{
    size_t count = 0;
    test_shard_run(player->shard, 4000);
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player->entities)
        count += entity->kind == PROTO_KIND_CREATURE && entity->master == player->id;
    return count;
}

// The horse is put at `where`, and tamed from three tiles west of it.
static Id win_horse(TestPlayer *player, Place where)
{
    test_player_order(player, "set animal_taming 100");
    test_player_order(player, "go %d %d", where.x, where.y);
    test_player_order(player, "spawn horse");
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        const ProtoEntity *horse = test_player_find(player, "horse");
        REQUIRE(horse);
        Id id = horse->id;
        test_player_order(player, "go %d %d", horse->x - 3, horse->y);
        if (!test_player_ask(player, "skill", "'key':'animal_taming','target':%" PRIu64, id)) {
            test_shard_run(player->shard, 5000);
            assert_int_equal(count_pets(player), 1);
            return id;
        }
    }
    fail_msg("the horse never stood still");
    return 0;
}

TEST(a_horse_is_stabled_for_a_fee_and_is_one_horse_after_each_crash)
{
    Draft *draft = test_meadow();
    townships_add_town(&draft->townships, "Ford", (Place){30, 96, 0}, 20);
    townships_add_workplace(&draft->townships, "stablemaster", (Place){30, 96, 0}, DIRECTION_S);
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft, .store_delay_ms = 20});
    draft_destroy(draft);
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id horse = win_horse(ada, (Place){96, 96, 0});
    assert_int_equal(test_player_ask(ada, "pet", PET, "stable", horse), PROTO_ERROR_TOO_FAR);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    assert_int_equal(count_pets(ada), 1);
    test_player_order(ada, "go 32 96");
    assert_int_equal(count_pets(ada), 1);
    test_player_order(ada, "give gold 100");
    int64_t gold = test_player_holds(ada, "gold");
    assert_ok(test_player_ask(ada, "pet", PET, "stable", horse));

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    assert_int_equal(count_pets(ada), 0);
    assert_int_equal(test_player_holds(ada, "gold"), gold - 30);
    assert_int_equal(test_player_ask(ada, "pet", PET, "stable", horse), PROTO_ERROR_BAD_STATE);
    assert_ok(test_player_ask(ada, "pet", PET, "claim", horse));
    assert_int_equal(test_player_ask(ada, "pet", PET, "claim", horse), PROTO_ERROR_BAD_STATE);
    assert_int_equal(count_pets(ada), 1);
    test_shard_destroy(shard);
}

TEST(a_horse_is_tamed_led_and_ridden_from_one_node_to_another)
{
    TestShard *shard = test_cluster_create((TestShardDesc){0}, 3);
    TestPlayer *ada = test_player_join(shard, "Ada");
    Place seam = test_cluster_find_seam(ada);
    Id horse = win_horse(ada, seam);
    assert_ok(test_player_ask(ada, "pet", PET ",'name':'Bess'", "name", horse));
    for (int32_t east = -12; east <= 12; east += 24) {
        assert_ok(test_player_ask(ada, "walk", "'x':%d,'y':%d", seam.x + east, seam.y));
        test_shard_run(shard, 5000);
        assert_int_equal(count_pets(ada), 1);
        const ProtoEntity *seen = test_player_sees(ada, horse);
        REQUIRE(seen);
        assert_string_equal(seen->name, "Bess");
        assert_in_range(place_distance(proto_entity_place(seen), test_player_place(ada)), 0, 2);
    }

    assert_ok(test_player_ask(ada, "pet", PET, "ride", horse));
    assert_ok(test_player_ask(ada, "walk", "'x':%d,'y':%d", seam.x - 12, seam.y));
    assert_int_equal(count_pets(ada), 0);
    assert_int_equal(test_player_place(ada).x, seam.x - 12);
    assert_string_equal(test_player_self(ada)->mount, "horse");
    assert_int_equal(test_player_self(ada)->step_ms, 125);
    assert_ok(test_player_ask(ada, "pet", "'order':'dismount'"));
    assert_int_equal(count_pets(ada), 1);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            an_untrained_player_tames_a_horse_and_rides_it_twice_as_fast_until_it_strikes),
        cmocka_unit_test(animal_taming_needs_the_skill_a_free_calm_beast_and_a_slot),
        cmocka_unit_test(a_pet_attacks_stays_behind_and_comes_when_called_by_name),
        cmocka_unit_test(a_pet_eats_its_own_diet_and_leaves_when_it_starves),
        cmocka_unit_test(veterinary_heals_a_pet_and_raises_one_that_fell_without_remains),
        cmocka_unit_test(a_stablemaster_revives_a_pet_only_for_the_whole_fee),
        cmocka_unit_test(animal_lore_tells_of_a_beast_and_herding_drives_it),
        cmocka_unit_test(musicianship_needs_an_instrument_and_rises_with_playing),
        cmocka_unit_test(peacemaking_ends_a_fight_until_the_foe_is_hurt),
        cmocka_unit_test(discordance_weakens_a_wild_creature_and_nobody_else),
        cmocka_unit_test(provocation_sets_two_creatures_on_each_other_for_the_bards_loot),
        cmocka_unit_test(a_horse_is_stabled_for_a_fee_and_is_one_horse_after_each_crash),
        cmocka_unit_test(a_horse_is_tamed_led_and_ridden_from_one_node_to_another),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
