// Skills and stats that rise by use, levels, creation, tasks and the `skill` command.
#include "support/test.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "catalog/growth.h"
#include "rules/combat/damage.h"
#include "rules/progress/experience.h"
#include "rules/progress/skill.h"
#include "rules/progress/task.h"
#include "rules/travel.h"
#include "support/cluster.h"
#include "support/magic.h"

TEST_WITH_CATALOG("status { key = 'deft', name = 'Deft', text = 'Deft.', look = 'none',\n"
                  "    skills = { { skill = 'mining', add = 100 }, { percent = -50 } } }\n"
                  "item { key = 'lucky_cap', name = 'cap', plural = 'caps', weight = 1,\n"
                  "    slot = 'head', skills = { { skill = 'mining', add = 200 } } }")

static Body *pupil(Ring *ring)
{
    Body *ada = test_bystander(ring, RING_CENTRE);
    ada->player->learns_nothing = false;
    return ada;
}

static int32_t trained(const Body *player, const char *key)
{
    return character_skill(&player->player->character, key);
}

static int practise(Ring *ring, Body *player, const char *key, int32_t min, int32_t max, int times)
{
    int successes = 0;
    for (int i = 0; i < times; i++)
        successes += skill_attempt(ring->arena, player, key, min, max);
    return successes;
}

static ProtoError lock(Ring *ring, Body *player, const char *key, const char *way)
{
    ProtoCommand command = {PROTO_COMMAND_TRAIN};
    TEXT_COPY(command.train.key, key);
    TEXT_COPY(command.train.lock, way);
    return test_command(ring, player, command);
}

static ProtoError use(Ring *ring, Body *player, ProtoSkill asked)
{
    return test_command(ring, player, (ProtoCommand){PROTO_COMMAND_SKILL, .skill = asked});
}

TEST(a_check_follows_its_window_and_teaches_only_within_it)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = pupil(ring);
    ring_train(ring, ada, "mining", 400);
    assert_int_equal(practise(ring, ada, "mining", 401, 900, 200), 0);
    assert_int_equal(practise(ring, ada, "mining", 0, 400, 200), 200);
    assert_int_equal(trained(ada, "mining"), 400);

    assert_int_equal(lock(ring, ada, "mining", "locked"), PROTO_OK);
    assert_in_range(practise(ring, ada, "mining", 300, 700, 2000), 440, 560);
    assert_int_equal(trained(ada, "mining"), 400);

    // Room is 0.61, and at even odds the roll adds 0.175: 39 % of checks gain a tenth.
    assert_int_equal(lock(ring, ada, "mining", "up"), PROTO_OK);
    int gains = 0;
    for (int i = 0; i < 2000; i++) {
        practise(ring, ada, "mining", 0, 800, 1);
        gains += trained(ada, "mining") - 400;
        character_set_skill(&ada->player->character, "mining", 400);
    }
    assert_in_range(gains, 720, 860);

    practise(ring, ada, "fishing", 0, 1000, 10);
    assert_in_range(trained(ada, "fishing"), 10, 40);
    practise(ring, ada, "mining", 0, 1500, 6000);
    assert_int_equal(trained(ada, "mining"), 1000);
    ring_destroy(ring);
}

TEST(at_the_caps_one_rises_only_as_another_falls)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = pupil(ring);
    Character *character = &ada->player->character;
    character->skills.count = 0;
    static const char *const mastered[] = {"alchemy", "cooking", "fishing",
                                           "hiding",  "magery",  "tactics"};
    for (size_t i = 0; i < COUNT_OF(mastered); i++)
        ring_train(ring, ada, mastered[i], 1000);
    ring_train(ring, ada, "begging", 500);
    ring_train(ring, ada, "mining", 500);
    ring_train(ring, ada, "intelligence", 95);
    practise(ring, ada, "mining", 0, 1000, 500);
    assert_int_equal(trained(ada, "mining"), 500);
    assert_int_equal(character->base[STAT_STRENGTH], 80);

    assert_int_equal(lock(ring, ada, "begging", "down"), PROTO_OK);
    assert_int_equal(lock(ring, ada, "intelligence", "down"), PROTO_OK);
    practise(ring, ada, "mining", 0, 1000, 500);
    assert_true(trained(ada, "mining") > 540);
    assert_int_equal(trained(ada, "mining") + trained(ada, "begging"), 1000);
    assert_int_equal(character->base[STAT_STRENGTH], 81); // once in ten minutes
    assert_int_equal(character->base[STAT_INTELLIGENCE], 94);
    character->stat_rests_until[STAT_STRENGTH] -= 600000;
    practise(ring, ada, "mining", 0, 1000, 500);
    assert_int_equal(ada->fighter.stats.strength, 82);

    assert_int_equal(lock(ring, ada, "mining", "sideways"), PROTO_ERROR_BAD_FIELD);
    assert_int_equal(lock(ring, ada, "armour", "down"), PROTO_ERROR_NOT_FOUND);
    ring_destroy(ring);
}

TEST(fighting_casting_and_mending_teach_their_skills)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = pupil(ring), *bo = test_mage(ring, test_at(1, 0));
    ada->facing = DIRECTION_E;
    bo->player->learns_nothing = false;
    ring_train(ring, bo, "magery", 300);
    assert_int_equal(test_attack(ring, ada, bo), PROTO_OK);
    for (int round = 0; round < 80; round++) {
        fighter_restore(ada);
        fighter_restore(bo);
        if (round % 2)
            test_cast(ring, bo, "fireball", ada->id);
        else
            test_attack(ring, bo, ada);
        ring_run(ring, 2500);
    }
    static const char *const warriors[] = {"swordsmanship", "tactics", "anatomy", "parrying"};
    for (size_t i = 0; i < COUNT_OF(warriors); i++)
        assert_in_range(trained(ada, warriors[i]), 501, 560);
    assert_true(trained(ada, "resisting_spells") > 0);
    assert_true(trained(bo, "magery") > 300 && trained(bo, "evaluating_intelligence") > 0);

    test_command(ring, ada, (ProtoCommand){PROTO_COMMAND_HOLD, .hold.on = true});
    test_command(ring, bo, (ProtoCommand){PROTO_COMMAND_HOLD, .hold.on = true});
    ring_run(ring, 3000);
    fighter_restore(ada);
    test_wound(ring, ada, 30);
    bo->fighter.mana = 0;
    assert_int_equal(use(ring, bo, (ProtoSkill){"meditation"}), PROTO_OK);
    test_command(ring, ada, (ProtoCommand){PROTO_COMMAND_USE, .use = {test_item(ada, "bandage")}});
    ring_run(ring, 9000);
    assert_true(trained(ada, "healing") > 0 && trained(bo, "meditation") > 0);
    ring_destroy(ring);
}

static int32_t dealt_to_a_dummy(const Catalog *catalog, bool learns)
{
    Ring *ring = test_ring(catalog, NULL);
    Body *ada = pupil(ring), *dummy = test_dummy(ring, test_at(1, 0));
    ada->player->learns_nothing = !learns;
    ring_train(ring, ada, "swordsmanship", 1000);
    ring_train(ring, ada, "tactics", 1000);
    ring_train(ring, ada, "anatomy", 1000);
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++)
        ada->player->character.stat_locks[stat] = LOCK_LOCKED;
    for (int i = 0; i < 20; i++)
        skill_exercise(ring->arena, ada, "cooking");
    assert_int_equal(trained(ada, "cooking") > 0, learns);
    test_attack(ring, ada, dummy);
    ring_run(ring, 20000);
    int32_t dealt = test_lost(dummy);
    ring_destroy(ring);
    return dealt;
}

TEST(learning_changes_no_roll_of_a_fight)
{
    assert_int_equal(dealt_to_a_dummy(*state, true), dealt_to_a_dummy(*state, false));
}

TEST(gear_and_statuses_modify_a_skill_without_training_it)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = pupil(ring);
    ring_train(ring, ada, "mining", 400);
    REQUIRE(ring_wear(ring, ada, "lucky_cap"));
    assert_int_equal(fighter_skill(ada, "mining"), 600);
    test_afflict(ring, ada, "deft", 0);
    assert_int_equal(fighter_skill(ada, "mining"), 350);
    assert_int_equal(ada->fighter.skill, 250);
    assert_int_equal(trained(ada, "mining"), 400);
    assert_int_equal(ada->player->character.pillars[PILLAR_MIGHT], 500);
    ring_destroy(ring);
}

TEST(each_of_the_fifteen_titles_has_its_place_among_the_pillars)
{
    const Catalog *catalog = *state;
    const ProgressDef *rules = &catalog->ruleset.progress;
    assert_int_equal(rules->titles_count, 15);
    for (const TitleDef *title = rules->titles; title < rules->titles + 15; title++) {
        int32_t pillars[PILLAR_COUNT] = {[PILLAR_MIGHT] = title->might * 7 + 20,
                                         [PILLAR_FINESSE] = title->finesse * 7,
                                         [PILLAR_ARCANA] = title->arcana * 7};
        assert_ptr_equal(growth_title(rules, pillars), title);
    }
    assert_null(growth_title(rules, (int32_t[PILLAR_COUNT]){0}));
    assert_string_equal(growth_title_name(catalog, "ranger", "durn"), "Outrider");
    assert_string_equal(growth_title_name(catalog, "ranger", "ilwen"), "Pathfinder");
}

static void slay(Ring *ring, Body *prey, Body *first, Body *second)
{
    Source sources[] = {fighter_source(second), fighter_source(first)};
    damage_inflict(ring->arena, prey, &(Harm){&sources[0], 1, DAMAGE_ACID, MANNER_UNSEEN});
    damage_inflict(ring->arena, prey, &(Harm){&sources[1], 30000, DAMAGE_ACID, MANNER_UNSEEN});
    ring_run(ring, 200);
}

TEST(a_kill_is_shared_and_scaled_by_the_gap)
{
    const ProgressDef *rules = &((const Catalog *)*state)->ruleset.progress;
    static const int32_t gaps[][2] = {{9, 150}, {5, 150}, {0, 100}, {-3, 50}, {-6, 0}, {-9, 0}};
    for (size_t i = 0; i < COUNT_OF(gaps); i++)
        assert_int_equal(growth_gap_percent(rules, gaps[i][0]), gaps[i][1]);

    Ring *ring = test_ring(*state, NULL);
    Body *ada = pupil(ring), *bo = pupil(ring),
         *wolf = test_spawn(ring, "grey_wolf", test_at(9, 0));
    int32_t worth = wolf->fighter.max_hits, level = wolf->fighter.level;
    ada->player->character.level = level;
    bo->player->character.level = level + 3;
    slay(ring, wolf, ada, bo);
    assert_int_equal(ada->player->character.experience, worth);
    assert_int_equal(bo->player->character.experience, worth * 70 / 100 / 2);

    bo->player->character.level = level + 6;
    slay(ring, test_spawn(ring, "grey_wolf", test_at(9, 0)), bo, bo);
    assert_int_equal(test_count(ring, PROTO_EVENT_EARNED, bo->id), 1);

    Body *deer = test_spawn(ring, "deer", test_at(9, 0));
    worth = deer->fighter.max_hits;
    slay(ring, deer, ada, ada);
    assert_int_equal(test_last(ring, PROTO_EVENT_EARNED, ada->id)->amount, worth / 4);
    ring_destroy(ring);
}

TEST(levels_give_points_that_go_past_the_total_cap)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = pupil(ring);
    Character *character = &ada->player->character;
    ProtoCommand raise = {PROTO_COMMAND_RAISE, .raise.key = "dexterity"};
    assert_int_equal(test_command(ring, ada, raise), PROTO_ERROR_BAD_STATE);
    experience_grant(ring->arena, ada, 200 + 360 + 7, "quest");
    assert_true(character->level == 3 && character->experience == 7 && character->points == 2);

    ring_train(ring, ada, "intelligence", 46);
    ring_train(ring, ada, "dexterity", 99);
    assert_int_equal(test_command(ring, ada, raise), PROTO_OK);
    assert_int_equal(ada->fighter.max_stamina, 150);
    assert_int_equal(test_command(ring, ada, raise), PROTO_ERROR_BAD_STATE);
    TEXT_COPY(raise.raise.key, "armour");
    assert_int_equal(test_command(ring, ada, raise), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(character->points, 1);

    experience_grant(ring->arena, ada, INT32_MAX, "quest");
    assert_true(character->level == 30 && character->experience == 0 && character->points == 28);
    ring_destroy(ring);
}

TEST(points_are_held_to_the_ruleset_and_every_calling_keeps_to_them)
{
    const Catalog *catalog = *state;
    static const char *const refused[][2] = {
        {"strength=81", "from 10 to 80"},
        {"strength=-5", "from 10 to 80"},
        {"mining=1.5", "Mining must be a whole number from 1 to 50"},
        {"mining=99999999999999999999", "from 1 to 50"},
        {"mining", "KEY=NUMBER"},
        {"flying=5", "\"flying\""},
        {"mining=5 mining=5", "twice"},
        {"strength=80 dexterity=70", "add up to 160"},
        {"mining=50 hiding=50 magery=50 cooking=50 fishing=31", "add up to 231"},
        {"mining=1 hiding=1 magery=1 cooking=1 fishing=1 begging=1", "at most 5"},
    };
    Allotment allotment;
    Error err = {0};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(allotment_read(catalog, refused[i][0], &allotment, &err));
        assert_contains(err.text, refused[i][1]);
    }
    for (const CallingDef *each = catalog->callings;
         each < catalog->callings + catalog->calling_count; each++) {
        allotment = (Allotment){{each->strength, each->dexterity, each->intelligence}};
        REQUIRE(each->skills_count <= PROGRESS_MAX_FIRST_SKILLS);
        for (int32_t i = 0; i < each->skills_count; i++)
            allotment.skills[allotment.skill_count++] = each->skills[i];
        Buffer text = {0};
        allotment_write(&allotment, &text);
        assert_true(allotment_read(catalog, buffer_text(&text), &allotment, &err));
        assert_int_equal(allotment.skill_count, each->skills_count);
        buffer_free(&text);
    }
}

static void begin_drill(Ring *ring, Body *player)
{
    ring_run(ring, 3000);
    assert_int_equal(use(ring, player, (ProtoSkill){"tactics"}), PROTO_OK);
    assert_non_null(task_of(player));
}

static void expect_end(Ring *ring, const Body *player, const char *how)
{
    ring_run(ring, 1000);
    assert_null(task_of(player));
    assert_string_equal(test_last(ring, PROTO_EVENT_WORKED, player->id)->how, how);
}

TEST(a_task_repeats_until_it_is_refused_or_disturbed)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = pupil(ring), *dummy = test_dummy(ring, test_at(0, 1));
    assert_int_equal(use(ring, ada, (ProtoSkill){"tactics"}), PROTO_ERROR_BAD_STATE);
    ring_train(ring, ada, "swordsmanship", 0);
    const ProtoCommand disturbances[] = {{PROTO_COMMAND_STOP},
                                         {PROTO_COMMAND_SIT},
                                         {PROTO_COMMAND_WALK, .walk = {97, 96}},
                                         {PROTO_COMMAND_ATTACK, .attack = {dummy->id}}};
    for (size_t i = 0; i < COUNT_OF(disturbances); i++) {
        begin_drill(ring, ada);
        assert_int_equal(test_command(ring, ada, disturbances[i]), PROTO_OK);
        expect_end(ring, ada, "interrupted");
        test_command(ring, ada, disturbances[0]);
    }
    begin_drill(ring, ada);
    Source source = fighter_source(dummy);
    damage_inflict(ring->arena, ada, &(Harm){&source, 1, DAMAGE_ACID, MANNER_UNSEEN});
    expect_end(ring, ada, "interrupted");

    ring_train(ring, ada, "swordsmanship", 247);
    begin_drill(ring, ada);
    for (int i = 0; i < 200 && task_of(ada); i++)
        ring_run(ring, 2000);
    expect_end(ring, ada, "bad_state");
    assert_int_equal(trained(ada, "swordsmanship"), 250);

    size_t before = test_count(ring, PROTO_EVENT_WORKING, ada->id);
    ring_train(ring, ada, "swordsmanship", 0);
    task_begin(ring->arena, ada, &(Task){"drill", .ms = 100, .rounds = 3});
    expect_end(ring, ada, "done");
    assert_int_equal(test_count(ring, PROTO_EVENT_WORKING, ada->id), before + 3);
    ring_destroy(ring);
}

TEST(a_task_travels_with_its_body)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = pupil(ring), *twin = body_create_player(ada->id, "Ada", RING_CENTRE);
    task_begin(ring->arena, ada,
               &(Task){"drill", "attack", "Drilling", 900, 4, test_at(1, 0), true, true, 7, 8,
                       "oak", "ash", 9});
    Buffer packed = {0};
    travel_pack_player(ada, &packed);
    Reader in = reader_over(packed.bytes, packed.size);
    REQUIRE(travel_unpack_player(&in, twin, *state, NULL));
    const Task *task = task_of(twin);
    REQUIRE(task);
    assert_true(task->ends_at == task_of(ada)->ends_at && task->rounds == 4 && task->roams &&
                task->tool == 8 && task->amount == 9 && place_equal(task->from, ada->place));
    assert_string_equal(task->label, "Drilling");
    assert_string_equal(task->detail, "ash");
    buffer_free(&packed);
    body_destroy(twin);
    ring_destroy(ring);
}

TEST(the_skill_command_refuses_what_does_not_fit)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = pupil(ring);
    ada->fighter.mana = 0;
    assert_int_equal(use(ring, ada, (ProtoSkill){"flying"}), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(use(ring, ada, (ProtoSkill){"parrying"}), PROTO_ERROR_BAD_STATE);
    assert_int_equal(use(ring, ada, (ProtoSkill){"meditation", .choice = "deep"}),
                     PROTO_ERROR_BAD_FIELD);
    assert_int_equal(use(ring, ada, (ProtoSkill){"meditation", .x = {true, 3}}),
                     PROTO_ERROR_BAD_FIELD);
    fighter_start_cooldown(&ada->fighter, "skill", 1000, ring->now);
    assert_int_equal(use(ring, ada, (ProtoSkill){"meditation"}), PROTO_ERROR_NOT_READY);
    ring_run(ring, 1000);
    assert_int_equal(use(ring, ada, (ProtoSkill){"meditation"}), PROTO_OK);
    ring_destroy(ring);
}

// Drill ignores its aim, so under another `use` it shows what the command checks for every skill.
TEST(an_aimed_skill_needs_its_target_in_range_and_in_sight_and_then_waits)
{
    SkillDef *tactics = (SkillDef *)catalog_skill(*state, "tactics"), kept = *tactics;
    tactics->use = (SkillUseDef){SKILL_AIM_BODY, SKILL_AIM_TILE, .range = 4, .delay_ms = 5000};
    Draft *draft = ring_draft();
    test_put(draft, *state, "wall_y", test_at(-1, 0));
    Ring *ring = test_ring(*state, draft);
    Body *ada = pupil(ring);
    ring_train(ring, ada, "tactics", 0);
    const struct {
        Id target;
        bool placed;
        ProtoError error;
    } tries[] = {
        {0, true, PROTO_ERROR_BAD_FIELD},
        {ada->id, false, PROTO_ERROR_BAD_FIELD},
        {987654, true, PROTO_ERROR_NOT_FOUND},
        {test_item(ada, "bandage"), true, PROTO_ERROR_NOT_FOUND},
        {test_dummy(ring, test_at(5, 0))->id, true, PROTO_ERROR_TOO_FAR},
        {test_dummy(ring, test_at(-3, 0))->id, true, PROTO_ERROR_NO_SIGHT},
        {test_dummy(ring, test_at(0, 4))->id, true, PROTO_OK},
        {ada->id, true, PROTO_ERROR_NOT_READY},
    };
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        ProtoMaybeInt at = {tries[i].placed, 90};
        assert_int_equal(use(ring, ada, (ProtoSkill){"tactics", tries[i].target, at, at}),
                         tries[i].error);
    }
    ring_destroy(ring);
    *tactics = kept;
}

TEST(a_character_made_by_points_keeps_what_it_earns_across_nodes_and_a_restart)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.seed = 3}, 2);
    TestPlayer *ada = test_player_connect(shard, "Ada");
    assert_int_equal(
        test_player_ask(ada, "login", "'account':'Ada','password':'open sesame','create':true"),
        PROTO_OK);
    const char *enter = "'name':'Ada','create':true,'points':'strength=80 dexterity=60 magery=";
    assert_int_equal(test_player_ask(ada, "enter", "%s51'", enter), PROTO_ERROR_BAD_FIELD);
    assert_int_equal(test_player_ask(ada, "enter", "%s50'", enter), PROTO_OK);
    test_shard_run(shard, 500);
    assert_true(test_player_self(ada)->max_stamina == 110 && test_player_self(ada)->max_mana == 10);
    assert_string_equal(test_player_self(ada)->title, "wizard");
    assert_int_equal(test_player_holds(ada, "apprentice_spellbook"), 1);

    assert_int_equal(test_player_ask(ada, "train", "'key':'tactics','lock':'locked'"), PROTO_OK);
    Place seam = test_cluster_find_seam(ada);
    test_player_order(ada, "set swordsmanship 100");
    test_player_order(ada, "go %d %d", seam.x + 3, seam.y);
    test_player_order(ada, "spawn grey_wolf");
    Id wolf = test_player_find(ada, "grey_wolf")->id;
    test_player_order(ada, "go %d %d", seam.x - 3, seam.y);
    assert_int_equal(test_player_ask(ada, "attack", "'target':%" PRIu64, wolf), PROTO_OK);
    for (int i = 0; i < 200 && !test_player_self(ada)->xp; i++) {
        test_player_order(ada, "heal");
        test_shard_run(shard, 500);
    }
    int32_t earned = test_player_self(ada)->xp;
    assert_true(earned > 0);

    test_shard_run(shard, 6000);
    test_shard_crash_and_restart(shard);
    test_shard_add_sim(shard, "c");
    test_shard_run(shard, 3000);
    test_player_rejoin(ada);
    assert_int_equal(test_player_self(ada)->xp, earned);
    assert_int_equal(test_player_ask(ada, "skill", "'key':'tactics'"), PROTO_OK);
    test_shard_run(shard, 10000);
    assert_true(test_player_count_events(ada, PROTO_EVENT_WORKING, ada->id) >= 5);
    ARRAY_FOR_EACH (const ProtoEvent, event, &ada->events)
        assert_false(event->type == PROTO_EVENT_TRAINED && text_equal(event->key, "tactics"));
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_check_follows_its_window_and_teaches_only_within_it),
        cmocka_unit_test(at_the_caps_one_rises_only_as_another_falls),
        cmocka_unit_test(fighting_casting_and_mending_teach_their_skills),
        cmocka_unit_test(learning_changes_no_roll_of_a_fight),
        cmocka_unit_test(gear_and_statuses_modify_a_skill_without_training_it),
        cmocka_unit_test(each_of_the_fifteen_titles_has_its_place_among_the_pillars),
        cmocka_unit_test(a_kill_is_shared_and_scaled_by_the_gap),
        cmocka_unit_test(levels_give_points_that_go_past_the_total_cap),
        cmocka_unit_test(points_are_held_to_the_ruleset_and_every_calling_keeps_to_them),
        cmocka_unit_test(a_task_repeats_until_it_is_refused_or_disturbed),
        cmocka_unit_test(a_task_travels_with_its_body),
        cmocka_unit_test(the_skill_command_refuses_what_does_not_fit),
        cmocka_unit_test(an_aimed_skill_needs_its_target_in_range_and_in_sight_and_then_waits),
        cmocka_unit_test(a_character_made_by_points_keeps_what_it_earns_across_nodes_and_a_restart),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
