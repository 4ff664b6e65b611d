// Townsfolk and travellers, in a ring that has a town in its north and a road across its south.
#include <string.h>

#include "base/text.h"
#include "catalog/phrases.h"
#include "rules/arena_state.h"
#include "rules/creatures/mind.h"
#include "rules/folk/escort.h"
#include "rules/folk/folk.h"
#include "rules/folk/wayfarers.h"
#include "rules/trade/purse.h"
#include "rules/travel.h"
#include "support/ring.h"
#include "support/test.h"

TEST_WITH_CATALOG(NULL)

#define SQUARE test_at(0, -16)
#define DOOR test_at(-8, -20)
#define STOOL test_at(7, -20)
#define CAMP ((Place){400, 80, 0})

typedef struct Scene {
    Ring *ring;
    WorldManifest world;
    Body *ada;
    ProtoSpeech speech; // of the last answer
    ARRAY(ProtoTopic) topics;
} Scene;

static void show_world(Scene *scene)
{
    scene->ring->arena->desc.world = &scene->world;
    scene->ring->arena->desc.roads = &scene->world.roads;
}

static void set_scene(Scene *scene, const Catalog *catalog)
{
    Draft *draft = ring_draft();
    TEXT_COPY(townships_add_town(&draft->townships, "Ford", SQUARE, 40)->realm, "karrak");
    townships_add_workplace(&draft->townships, "healer", test_at(-2, -16), DIRECTION_S);
    townships_add_workplace(&draft->townships, "trainer", test_at(2, -16), DIRECTION_S);
    townships_add_workplace(&draft->townships, "mentor_durn", test_at(0, -24), DIRECTION_S);
    townships_add_workplace(&draft->townships, "ferryman", test_at(-20, 0), DIRECTION_S);
    draft_add_passage(draft, (Passage){test_at(-26, 0), test_at(25, 0), PASSAGE_FERRY, "Far Quay"});
    test_put(draft, catalog, "stool", STOOL);
    test_put(draft, catalog, "well", test_at(-6, -12));
    test_put(draft, catalog, "chopping_block", test_at(6, -12));
    *scene = (Scene){test_ring(catalog, draft)};
    WorldManifest *world = &scene->world;
    world->townships = townships_copy(&scene->ring->townships);
    ARRAY_PUSH(&world->lots, (Lot){.kind = "cottage", .door = DOOR});
    ARRAY_PUSH(&world->places, (Landmark){"Crow Roost", "bandit_camp", CAMP.x, CAMP.y});
    for (int32_t east = -28; east <= 28; east += 14)
        road_map_add(&world->roads, test_at(east, 14), east == -28);
    road_map_link(&world->roads);
    show_world(scene);
    scene->ada = ring_add_player(scene->ring, "Ada", test_at(0, -14));
    ring_tick(scene->ring);
}

static void strike_scene(Scene *scene)
{
    ring_destroy(scene->ring);
    world_manifest_free(&scene->world);
    ARRAY_FREE(&scene->topics);
}

static Body *find(const Scene *scene, const char *key)
{
    const Arena *arena = scene->ring->arena;
    for (size_t i = 0; i < arena->bodies.count; i++) {
        Body *body = arena->bodies.items[i];
        const KeeperDef *role = body->creature.keeper.def;
        if (!body->player && text_equal(role ? role->key : body->creature.species->key, key))
            return body;
    }
    return NULL;
}

static size_t count_living(const Scene *scene, Life life)
{
    size_t count = 0;
    for (size_t i = 0; i < scene->ring->arena->bodies.count; i++)
        count += scene->ring->arena->bodies.items[i]->creature.keeper.life == life;
    return count;
}

static ProtoError talk(Scene *scene, const Body *to, const char *topic)
{
    Ring *ring = scene->ring;
    REQUIRE(to);
    ProtoCommand command = {PROTO_COMMAND_TALK, 1, .talk = {to->id}};
    TEXT_COPY(command.talk.key, topic);
    arena_submit(ring->arena, scene->ada, &command);
    ring->now += ARENA_TICK_MS;
    arena_step(ring->arena, &(ArenaInput){ring->now, .pathfinder = ring->pathfinder});
    arena_report(ring->arena);
    REQUIRE(arena_output(ring->arena)->replies.count == 1);
    ProtoReply reply = arena_output(ring->arena)->replies.items[0].reply;
    scene->speech = reply.speech_count ? reply.speeches[0] : (ProtoSpeech){0};
    scene->topics.count = 0;
    for (size_t i = 0; i < reply.topic_count; i++)
        ARRAY_PUSH(&scene->topics, reply.topics[i]);
    ring_take_output(ring);
    return reply.error;
}

static bool offers(const Scene *scene, const char *key)
{
    ARRAY_FOR_EACH (const ProtoTopic, topic, &scene->topics)
        if (text_equal(topic->key, key))
            return true;
    return false;
}

static void pass_to_hour(Scene *scene, int32_t hour)
{
    Ring *ring = scene->ring;
    int64_t minutes = (hour * 60 - folk_minute_of_day(ring->arena) + 1440) % 1440;
    ring->now += minutes * ring->catalog->ruleset.day_minutes * 60000 / 1440;
    ring_run(ring, 28000);
}

static void a_person_is_known_without_its_region_and_is_the_same_after_a_restart(void **state)
{
    Scene scene;
    set_scene(&scene, *state);
    const Townships *towns = &scene.ring->townships;
    Persona mentor = persona_of(*state, towns, townships_find(towns, -1, "mentor_durn"));
    Persona healer = persona_of(*state, towns, townships_find(towns, 0, "healer"));
    assert_string_equal(mentor.people->key, "durn");
    assert_contains(healer.name, " ");
    assert_null(townships_find(towns, 0, "banker"));
    ring_restart(scene.ring, 99);
    ring_tick(scene.ring);
    assert_string_equal(find(&scene, "healer")->shown.name, healer.name);
    assert_int_equal(find(&scene, "healer")->shown.look, healer.look);
    strike_scene(&scene);
}

static void rumours_and_directions_point_at_real_places(void **state)
{
    Scene scene;
    set_scene(&scene, *state);
    const Body *healer = find(&scene, "healer"), *trainer = find(&scene, "trainer");
    assert_int_equal(talk(&scene, healer, ""), PROTO_OK);
    assert_true(offers(&scene, "business") && offers(&scene, "rumour") && !offers(&scene, "heal"));
    assert_int_equal(talk(&scene, healer, "rumour"), PROTO_OK);
    assert_contains(scene.speech.text, "Crow Roost, 300 paces east of here");
    assert_true(scene.speech.x == CAMP.x && scene.speech.y == CAMP.y);
    assert_int_equal(talk(&scene, healer, "directions"), PROTO_OK);
    assert_true(offers(&scene, "find:trainer") && !offers(&scene, "find:banker"));
    assert_int_equal(talk(&scene, healer, "find:trainer"), PROTO_OK);
    assert_contains(scene.speech.text, trainer->shown.name);
    assert_int_equal(scene.speech.x, trainer->place.x);

    assert_int_equal(talk(&scene, healer, "find:banker"), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(talk(&scene, healer, "ferry"), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(talk(&scene, trainer, "heal"), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(talk(&scene, scene.ada, ""), PROTO_ERROR_BAD_STATE);
    assert_int_equal(talk(&scene, find(&scene, "mentor_durn"), ""), PROTO_ERROR_TOO_FAR);
    strike_scene(&scene);
}

static void healers_heal_and_lessons_are_paid_for_once(void **state)
{
    Scene scene;
    set_scene(&scene, *state);
    Body *ada = scene.ada;
    const Body *healer = find(&scene, "healer"), *trainer = find(&scene, "trainer");
    ada->hits = 5;
    assert_int_equal(talk(&scene, healer, "heal"), PROTO_OK);
    assert_int_equal(test_lost(ada), 0);

    ring_train(scene.ring, ada, "fencing", 100);
    assert_false(purse_pay(scene.ring->arena, ada, purse_count(ada), (Payment){"tax"}).error);
    assert_int_equal(talk(&scene, trainer, "learn:fencing"), PROTO_ERROR_NO_GOLD);
    assert_int_equal(character_skill(&ada->player->character, "fencing"), 100);
    REQUIRE(ring_give(scene.ring, ada, "gold", 500));
    assert_int_equal(talk(&scene, trainer, "learn:fencing"), PROTO_OK);
    assert_int_equal(talk(&scene, trainer, "learn:fencing"), PROTO_ERROR_BAD_STATE);
    assert_int_equal(talk(&scene, trainer, "learn:magery"), PROTO_ERROR_BAD_STATE);
    assert_int_equal(character_skill(&ada->player->character, "fencing"), 300);
    assert_int_equal(purse_count(ada),
                     500 - 20 * scene.ring->catalog->ruleset.townlife.lesson_gold);
    strike_scene(&scene);
}

static void a_ferryman_takes_you_over_and_a_pedlar_waits_and_sells(void **state)
{
    Scene scene;
    set_scene(&scene, *state);
    Body *ada = scene.ada;
    ada->place = test_at(-19, 0);
    assert_int_equal(talk(&scene, find(&scene, "ferryman"), "ferry"), PROTO_OK);
    assert_true(place_equal(ada->place, test_at(25, 0)));

    const Body *pedlar =
        wayfarers_set_out(scene.ring->arena, catalog_keeper(*state, "pedlar"), 2, 3);
    ada->place = test_at(0, 13);
    REQUIRE(ring_give(scene.ring, ada, "gold", 50));
    assert_int_equal(talk(&scene, pedlar, "business"), PROTO_OK);
    ring_run(scene.ring, 10000);
    int32_t had = test_carried(ada, "torch");
    arena_submit(scene.ring->arena, ada,
                 &(ProtoCommand){PROTO_COMMAND_BUY, 2, .buy = {pedlar->id, "torch", 1}});
    ring_tick(scene.ring);
    assert_int_equal(test_carried(ada, "torch"), had + 1);
    strike_scene(&scene);
}

static const Body *find_posture(const Scene *scene, Posture posture)
{
    ARRAY_FOR_EACH (const Resident, resident, &scene->ring->arena->residents.list) {
        const Body *body = resident->body ? arena_body(scene->ring->arena, resident->body) : NULL;
        if (body && body->habit.posture == posture)
            return body;
    }
    return NULL;
}

static void residents_work_by_day_sit_in_the_evening_and_go_in_at_night(void **state)
{
    Scene scene;
    set_scene(&scene, *state);
    size_t by_day = count_living(&scene, LIFE_DAY);
    assert_true(by_day >= 8 && count_living(&scene, LIFE_NIGHT) == 0);
    for (int seconds = 0; !find_posture(&scene, POSTURE_WORK); seconds++) {
        REQUIRE(seconds < 300);
        ring_run(scene.ring, 1000);
    }
    pass_to_hour(&scene, 20);
    const Body *seated = find_posture(&scene, POSTURE_PERCH);
    REQUIRE(seated);
    assert_true(place_equal(seated->place, STOOL));
    assert_string_equal(seated->shown.stance, "perch");

    pass_to_hour(&scene, 2);
    assert_true(count_living(&scene, LIFE_DAY) == 0 && count_living(&scene, LIFE_NIGHT) > 0);
    assert_int_equal(talk(&scene, find(&scene, "healer"), "business"), PROTO_OK);
    pass_to_hour(&scene, 8);
    assert_true(count_living(&scene, LIFE_DAY) == by_day && count_living(&scene, LIFE_NIGHT) == 0);
    assert_true(test_count(scene.ring, PROTO_EVENT_MURMURED, 0) > 0);
    strike_scene(&scene);
}

static void a_region_takes_its_people_to_another_node(void **state)
{
    Scene scene;
    set_scene(&scene, *state);
    wayfarers_set_out(scene.ring->arena, catalog_keeper(*state, "pilgrim"), 1, 2);
    ring_run(scene.ring, 2000);
    body_destroy(arena_release(scene.ring->arena, scene.ada->id));
    ring_take_output(scene.ring);
    size_t before = arena_body_count(scene.ring->arena);
    int32_t reached = find(&scene, "penitent")->place.x;
    Buffer packed = {0};
    travel_pack_arena(scene.ring->arena, &packed);
    ring_restart(scene.ring, 1);
    show_world(&scene);
    Reader in = reader_over(packed.bytes, packed.size);
    assert_true(travel_unpack_arena(&in, scene.ring->arena));
    ring_run(scene.ring, 8000);
    assert_int_equal(arena_body_count(scene.ring->arena), before);
    assert_true(find(&scene, "penitent")->place.x > reached + 5);
    buffer_free(&packed);
    strike_scene(&scene);
}

static void parties_come_down_the_road_only_while_someone_is_there(void **state)
{
    Scene scene;
    set_scene(&scene, *state);
    scene.ada->place = test_at(14, 10);
    for (int seconds = 0; !count_living(&scene, LIFE_ROAD); seconds++) {
        REQUIRE(seconds < 400);
        ring_run(scene.ring, 1000);
    }
    body_destroy(arena_release(scene.ring->arena, scene.ada->id));
    ring_run(scene.ring, 45000);
    assert_int_equal(count_living(&scene, LIFE_ROAD) + count_living(&scene, LIFE_FOLLOW), 0);
    strike_scene(&scene);
}

static void orcs_raid_a_caravan_whose_master_pays_a_helper_once(void **state)
{
    Scene scene;
    set_scene(&scene, *state);
    Ring *ring = scene.ring;
    Body *ada = scene.ada;
    ada->place = test_at(8, 14);
    Body *master = wayfarers_set_out(ring->arena, catalog_keeper(*state, "merchant"), 1, 2);
    REQUIRE(master);
    master->habit.marked = true;
    test_await(ring, PROTO_EVENT_HIT, 0);
    const Body *guard = find(&scene, "caravan_guard");
    REQUIRE(guard && find(&scene, "orc"));
    ring_run(ring, 3000);
    assert_true(guard->target != 0);

    const char *const raiders[] = {"orc_raider", "orc", "orc_archer"};
    for (size_t i = 0; i < 3; i++) {
        Body *orc = find(&scene, raiders[i]);
        for (int seconds = 0; orc; seconds++, orc = find(&scene, raiders[i])) {
            REQUIRE(seconds < 60);
            orc->hits = 1;
            ada->hits = ada->fighter.max_hits;
            ada->place = place_toward(orc->place, DIRECTION_N);
            test_attack(ring, ada, orc);
            ring_run(ring, 1000);
        }
    }
    ada->place = master->place;
    int64_t gold = purse_count(ada);
    assert_int_equal(talk(&scene, master, "thanks"), PROTO_OK);
    assert_int_equal(talk(&scene, master, "thanks"), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(purse_count(ada), gold + ring->catalog->ruleset.townlife.raid_gold);
    Place halted = master->place;
    ring_run(ring, 30000);
    assert_true(place_distance(master->place, halted) > 5);
    strike_scene(&scene);
}

static void an_escort_follows_until_it_is_dismissed(void **state)
{
    Scene scene;
    set_scene(&scene, *state);
    Arena *arena = scene.ring->arena;
    assert_int_equal(escort_begin(arena, scene.ada, "nobody", SQUARE), 0);
    Id escort = escort_begin(arena, scene.ada, "scholar", SQUARE);
    scene.ada->place = test_at(20, 0);
    assert_false(escort_is_near(arena, scene.ada, escort, 3));
    ring_run(scene.ring, 8000);
    assert_true(escort_is_near(arena, scene.ada, escort, 3));
    escort_end(arena, scene.ada, escort);
    ring_tick(scene.ring);
    assert_null(arena_body(arena, escort));
    strike_scene(&scene);
}

static void every_people_has_names_and_dyes_and_a_blank_is_filled_once(void **state)
{
    const Catalog *catalog = *state;
    for (size_t i = 0; i < catalog->people_count; i++) {
        const char *key = catalog->peoples[i].key;
        for (uint64_t number = 0; number < 24; number++) {
            assert_in_range(strlen(phrases_pick(catalog, "men", key, number).text), 2, 16);
            assert_in_range(strlen(phrases_pick(catalog, "women", key, number).text), 2, 16);
            assert_in_range(strlen(phrases_pick(catalog, "kin", key, number).text), 2, 24);
            assert_non_null(catalog_dye(catalog, phrases_pick(catalog, "dyes", key, number).text));
        }
    }
    Phrase phrase = {"{name}? Hello, {name}."};
    phrase_fill(&phrase, "{name}", "a {name}");
    assert_string_equal(phrase.text, "A {name}? Hello, a {name}.");
}

TEST(a_road_guard_whose_foe_falls_does_not_turn_on_whoever_helped)
{
    Ring *ring = test_ring(*state, NULL);
    Body *guard = test_spawn(ring, "road_guard", test_at(0, 0));
    Body *rat = test_spawn(ring, "giant_rat", test_at(1, 0));
    Body *ada = ring_add_player(ring, "Ada", test_at(0, 1));
    Source source = fighter_source(rat);
    mind_incite(ring->arena, guard, &source, 10);
    ada->place = guard->place;
    rat->removed = true;
    ring_run(ring, 10000);
    assert_int_equal(guard->target, 0);
    assert_int_equal(test_lost(ada), 0);
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_road_guard_whose_foe_falls_does_not_turn_on_whoever_helped),
        cmocka_unit_test(a_person_is_known_without_its_region_and_is_the_same_after_a_restart),
        cmocka_unit_test(rumours_and_directions_point_at_real_places),
        cmocka_unit_test(healers_heal_and_lessons_are_paid_for_once),
        cmocka_unit_test(a_ferryman_takes_you_over_and_a_pedlar_waits_and_sells),
        cmocka_unit_test(residents_work_by_day_sit_in_the_evening_and_go_in_at_night),
        cmocka_unit_test(a_region_takes_its_people_to_another_node),
        cmocka_unit_test(parties_come_down_the_road_only_while_someone_is_there),
        cmocka_unit_test(orcs_raid_a_caravan_whose_master_pays_a_helper_once),
        cmocka_unit_test(an_escort_follows_until_it_is_dismissed),
        cmocka_unit_test(every_people_has_names_and_dyes_and_a_blank_is_filled_once),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
