#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "catalog/harvests.h"
#include "rules/arena_state.h"
#include "support/magic.h"
#include "support/player.h"
#include "support/test.h"

TEST_WITH_CATALOG(NULL)

#define HERE test_at(0, 0)
#define NODE test_at(1, 0)

static Ring *ring_with(const Catalog *catalog, const char *prop)
{
    Draft *draft = ring_draft();
    test_put(draft, catalog, prop, NODE);
    return test_ring(catalog, draft);
}

static Body *worker(Ring *ring, const char *tool, const char *skill, int32_t value)
{
    Body *player = test_bystander(ring, HERE);
    assert_true(ring_give(ring, player, tool, 1));
    ring_train(ring, player, skill, value);
    return player;
}

static ProtoError gather(Ring *ring, Body *player, Place place)
{
    return test_command(ring, player,
                        (ProtoCommand){PROTO_COMMAND_GATHER, .gather = {place.x, place.y}});
}

static ProtoError gather_from(Ring *ring, Body *player, Id target)
{
    return test_command(ring, player,
                        (ProtoCommand){PROTO_COMMAND_GATHER, .gather.target = target});
}

static ProtoError use_skill_at(Ring *ring, Body *player, const char *skill, Place place)
{
    ProtoCommand command = {PROTO_COMMAND_SKILL,
                            .skill = {.x = {true, place.x}, .y = {true, place.y}}};
    TEXT_COPY(command.skill.key, skill);
    return test_command(ring, player, command);
}

static ProtoError use(Ring *ring, Body *player, const char *key)
{
    return test_command(ring, player,
                        (ProtoCommand){PROTO_COMMAND_USE, .use.item = test_item(player, key)});
}

// Returns how the task ended.
static const char *finish(Ring *ring, const Body *player)
{
    for (int seconds = 0; player->player->working; seconds++) {
        assert_true(seconds < 600);
        ring_run(ring, 1000);
    }
    return test_last(ring, PROTO_EVENT_WORKED, player->id)->how;
}

static const char *last_notice(const Ring *ring, const Body *player)
{
    return test_last(ring, PROTO_EVENT_NOTICE, player->id)->text;
}

static ItemTraits traits_of(const Body *player, const char *key)
{
    return holdings_find(&player->player->character.holdings, test_item(player, key))->traits;
}

static Id lying(const Ring *ring, const char *key)
{
    ARRAY_FOR_EACH (const Item, item, &ring->arena->ground.items)
        if (text_equal(item->key, key))
            return item->id;
    return 0;
}

TEST(mining_teaches_a_newcomer_and_works_out_a_vein_which_returns)
{
    Ring *ring = ring_with(*state, "vein_iron");
    Body *ada = test_bystander(ring, HERE);
    ada->player->learns_nothing = false;
    assert_int_equal(gather(ring, ada, NODE), PROTO_ERROR_BAD_STATE);
    ring_give(ring, ada, "pickaxe", 1);
    assert_int_equal(use_skill_at(ring, ada, "mining", NODE), PROTO_OK);
    assert_string_equal(test_last(ring, PROTO_EVENT_WORKING, ada->id)->cause, "pickaxe");
    assert_string_equal(finish(ring, ada), "done");
    assert_in_range(test_carried(ada, "iron_ore"), 4, 16);
    assert_true(fighter_skill(ada, "mining") > 0);
    assert_true(traits_of(ada, "pickaxe").wear > 0);
    assert_false(test_stands(ring, "vein_iron", NODE));
    assert_true(test_stands(ring, "vein_spent", NODE));
    assert_int_equal(gather(ring, ada, NODE), PROTO_ERROR_BAD_STATE);

    ring_run(ring, 902000);
    assert_true(test_stands(ring, "vein_iron", NODE));
    assert_false(test_stands(ring, "vein_spent", NODE));
    ring_destroy(ring);
}

TEST(each_rare_vein_gives_its_ore_to_a_master_and_only_iron_to_a_journeyman)
{
    const Catalog *catalog = *state;
    int ores = 0;
    for (const HarvestDef *each = catalog->harvests;
         each < catalog->harvests + catalog->harvest_count; each++) {
        const YieldLine *ore = &each->yields[0];
        if (!text_ends_with(ore->item, "_ore") || !ore->skill)
            continue;
        ores++;
        for (int32_t skill = ore->skill - 1; skill <= 1000; skill += 1001 - ore->skill) {
            Ring *ring = ring_with(catalog, each->props[0].key);
            Body *ada = worker(ring, "pickaxe", "mining", skill);
            assert_int_equal(gather(ring, ada, NODE), PROTO_OK);
            finish(ring, ada);
            assert_int_equal(test_carried(ada, ore->item) > 0, skill == 1000);
            assert_true(skill == 1000 || test_carried(ada, "iron_ore") >= 4);
            ring_destroy(ring);
        }
    }
    assert_int_equal(ores, 9);
}

TEST(mining_bare_ground_points_to_the_nearest_vein)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "vein_copper", test_at(0, -20));
    test_put(draft, *state, "vein_iron", test_at(25, 0));
    Ring *ring = test_ring(*state, draft);
    Body *ada = test_bystander(ring, HERE);
    assert_int_equal(use_skill_at(ring, ada, "mining", NODE), PROTO_OK);
    assert_string_equal(last_notice(ring, ada),
                        "The nearest copper vein is 20 paces to the north, at 96, 76.");
    assert_int_equal(gather(ring, ada, test_at(0, -20)), PROTO_ERROR_TOO_FAR);
    ring_destroy(ring);
}

TEST(a_full_pack_ends_the_work_and_takes_nothing_from_the_land)
{
    Ring *ring = ring_with(*state, "wild_garlic");
    Body *ada = test_bystander(ring, HERE), *bo = test_bystander(ring, test_at(1, 1));
    while (ring_give(ring, ada, "wand", 1))
        continue;
    assert_int_equal(gather(ring, ada, NODE), PROTO_OK);
    assert_string_equal(finish(ring, ada), proto_error_code(PROTO_ERROR_FULL));
    assert_int_equal(gather(ring, bo, NODE), PROTO_OK);
    finish(ring, bo);
    assert_in_range(test_carried(bo, "garlic"), 8, 16);
    ring_destroy(ring);
}

TEST(lumberjacking_leaves_a_stump_and_the_tree_does_not_grow_through_anyone)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "yew", NODE);
    test_put(draft, *state, "oak", test_at(0, 1));
    draft_mark(draft, tile_box_around(HERE.x, HERE.y + 1, 0), DRAFT_GUARDED);
    Ring *ring = test_ring(*state, draft);
    Body *ada = worker(ring, "hatchet", "lumberjacking", 1000);
    assert_int_equal(gather(ring, ada, test_at(0, 1)), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(use_skill_at(ring, ada, "lumberjacking", NODE), PROTO_OK);
    finish(ring, ada);
    assert_true(test_carried(ada, "yew_log") > 0);
    assert_in_range(test_carried(ada, "yew_log") + test_carried(ada, "oak_log"), 2, 4);
    assert_true(test_last(ring, PROTO_EVENT_STRUCK, ada->id)->broken);
    assert_true(test_stands(ring, "stump_felled", NODE));

    test_command(ring, ada, (ProtoCommand){PROTO_COMMAND_WALK, .walk = {NODE.x, NODE.y}});
    ring_run(ring, 1502000);
    assert_false(test_stands(ring, "yew", NODE));
    test_command(ring, ada, (ProtoCommand){PROTO_COMMAND_WALK, .walk = {HERE.x, HERE.y}});
    ring_run(ring, 3000);
    assert_true(test_stands(ring, "yew", NODE));
    ring_destroy(ring);
}

TEST(fishing_empties_a_stretch_of_water)
{
    Draft *draft = ring_draft();
    draft_paint(draft, (TileBox){HERE.x + 2, HERE.y - 8, 8, 16}, TERRAIN_WATER);
    Ring *ring = test_ring(*state, draft);
    Body *ada = worker(ring, "fishing_pole", "fishing", 100);
    assert_int_equal(gather(ring, ada, test_at(5, 0)), PROTO_ERROR_TOO_FAR);
    assert_int_equal(gather(ring, ada, NODE), PROTO_ERROR_BAD_STATE);
    assert_int_equal(use_skill_at(ring, ada, "fishing", test_at(4, 0)), PROTO_OK);
    finish(ring, ada);
    assert_in_range(test_carried(ada, "perch"), 5, 15);
    assert_int_equal(gather(ring, ada, test_at(3, 1)), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(gather(ring, ada, test_at(3, -1)), PROTO_OK);
    ring_destroy(ring);
}

TEST(a_sheep_is_shorn_and_a_carcass_skinned_once)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = worker(ring, "skinning_knife", "camping", 0);
    Id sheep = test_spawn(ring, "sheep", test_at(2, 0))->id;
    assert_int_equal(gather_from(ring, ada, sheep), PROTO_OK);
    finish(ring, ada);
    assert_in_range(test_carried(ada, "fleece"), 1, 3);
    assert_int_not_equal(gather_from(ring, ada, sheep), PROTO_OK);
    ring->arena->regrowth.list.count = 0; // as in a region that it has just wandered into
    assert_int_not_equal(gather_from(ring, ada, sheep), PROTO_OK);
    assert_int_equal(gather_from(ring, ada, ada->id), PROTO_ERROR_BAD_STATE);

    Body *troll = test_spawn(ring, "troll", test_at(0, 1));
    assert_int_equal(gather_from(ring, ada, troll->id), PROTO_ERROR_BAD_STATE);
    test_wound(ring, troll, 10000);
    ring_run(ring, 3000);
    Id carcass = lying(ring, "corpse");
    assert_int_equal(gather_from(ring, ada, carcass), PROTO_OK);
    finish(ring, ada);
    assert_in_range(test_carried(ada, "horned_hide"), 2, 4);
    assert_int_equal(gather_from(ring, ada, carcass), PROTO_ERROR_NOT_FOUND);
    ring_destroy(ring);
}

TEST(camping_lights_a_fire_that_rests_those_round_it_and_burns_out)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = worker(ring, "kindling", "camping", 0);
    Body *near = test_bystander(ring, test_at(2, 2)), *far = test_bystander(ring, test_at(9, 0));
    assert_int_equal(use(ring, ada, "kindling"), PROTO_OK);
    Place hearth = ada->player->task.place;
    finish(ring, ada);
    ring_run(ring, 6000);
    assert_true(test_stands(ring, "camp_fire", hearth));
    assert_int_equal(test_carried(ada, "kindling"), 0);
    assert_true(status_find(ada, "rested") && status_find(near, "rested"));
    assert_null(status_find(far, "rested"));
    assert_int_equal(use_skill_at(ring, ada, "camping", HERE), PROTO_ERROR_BAD_STATE);
    ring_run(ring, 300000);
    assert_false(test_stands(ring, "camp_fire", hearth));
    ring_destroy(ring);
}

TEST(cartography_charts_the_richest_vein)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "vein_iron", NODE);
    test_put(draft, *state, "vein_verite", test_at(-20, 20));
    Ring *ring = test_ring(*state, draft);
    Body *ada = worker(ring, "blank_map", "cartography", 600);
    assert_int_equal(use(ring, ada, "blank_map"), PROTO_OK);
    finish(ring, ada);
    assert_int_equal(test_carried(ada, "blank_map"), 0);
    assert_int_equal(use(ring, ada, "chart"), PROTO_OK);
    assert_string_equal(last_notice(ring, ada),
                        "The charted vein lies 20 paces to the south-west, at 76, 116.");
    ring_destroy(ring);
}

TEST(two_miners_share_a_vein_across_a_border_and_a_crash_does_not_refill_it)
{
    static const char VEIN[] = "'x':128,'y':100,'key':'vein_iron'";
    Draft *draft = test_meadow();
    test_put(draft, *state, "vein_iron", (Place){128, 100, 0});
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft, .store_delay_ms = 10});
    TestPlayer *miners[] = {test_player_join(shard, "Ada"), test_player_join(shard, "Bo")};
    for (int i = 0; i < 2; i++) {
        test_player_order(miners[i], "go 126 %d", 100 + i);
        test_player_order(miners[i], "give pickaxe");
        test_player_order(miners[i], "set mining 100");
    }
    int64_t ore = 0;
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 2; i++)
            assert_int_equal(test_player_ask(miners[i], "gather", VEIN), PROTO_OK);
        test_shard_run(shard, round ? 30000 : 3000);
        ore = test_player_holds(miners[0], "iron_ore") + test_player_holds(miners[1], "iron_ore");
        assert_true(ore >= 2);
        test_shard_crash_and_restart(shard);
        for (int i = 0; i < 2; i++)
            test_player_rejoin(miners[i]);
        assert_int_equal(test_shard_stored(shard, "iron_ore"), ore);
    }
    assert_in_range(ore, 4, 16);
    assert_int_equal(test_player_ask(miners[0], "gather", VEIN), PROTO_ERROR_NOT_FOUND);
    test_shard_run(shard, 901000);
    assert_int_equal(test_player_ask(miners[0], "gather", VEIN), PROTO_OK);
    test_shard_destroy(shard);
    draft_destroy(draft);
}

static Place mark_of(TestPlayer *player, Id map)
{
    assert_int_equal(test_player_do(player, "items"), PROTO_OK);
    Place mark = {0};
    ARRAY_FOR_EACH (const ProtoItem, item, &player->items) {
        char *rest = NULL;
        if (item->id != map)
            continue;
        mark.x = (int32_t)strtol(item->label, &rest, 10);
        assert_int_equal(*rest, ',');
        mark.y = (int32_t)strtol(rest + 1, NULL, 10);
    }
    return mark;
}

TEST(a_treasure_map_is_made_out_kept_through_a_crash_and_dug_up_once)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "go 128 128");
    test_player_order(ada, "give treasure_map_2");
    Id map = test_player_item(ada, "treasure_map_2");
    assert_int_equal(test_player_ask(ada, "use", "'item':%" PRIu64, map), PROTO_ERROR_FORBIDDEN);
    test_player_order(ada, "set cartography 80");
    assert_int_equal(test_player_ask(ada, "use", "'item':%" PRIu64, map), PROTO_OK);
    test_shard_run(shard, 4000);
    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);

    Place mark = mark_of(ada, map);
    assert_true(place_distance(mark, test_player_place(ada)) >= 20);
    test_player_order(ada, "go %d %d", mark.x + 1, mark.y);
    assert_int_equal(test_player_ask(ada, "use", "'item':%" PRIu64, map), PROTO_ERROR_BAD_STATE);
    test_player_order(ada, "give shovel");
    assert_int_equal(test_player_ask(ada, "use", "'item':%" PRIu64, map), PROTO_OK);
    test_shard_run(shard, 8500);
    assert_non_null(test_player_find(ada, "ghoul"));
    assert_int_equal(test_player_holds(ada, "treasure_map_2"), 0);
    Id chest = test_player_find(ada, "treasure_chest_s")->id;
    assert_int_equal(test_player_ask(ada, "open", "'item':%" PRIu64, chest), PROTO_OK);
    assert_true(ada->items.count > 0);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mining_teaches_a_newcomer_and_works_out_a_vein_which_returns),
        cmocka_unit_test(each_rare_vein_gives_its_ore_to_a_master_and_only_iron_to_a_journeyman),
        cmocka_unit_test(mining_bare_ground_points_to_the_nearest_vein),
        cmocka_unit_test(a_full_pack_ends_the_work_and_takes_nothing_from_the_land),
        cmocka_unit_test(lumberjacking_leaves_a_stump_and_the_tree_does_not_grow_through_anyone),
        cmocka_unit_test(fishing_empties_a_stretch_of_water),
        cmocka_unit_test(a_sheep_is_shorn_and_a_carcass_skinned_once),
        cmocka_unit_test(camping_lights_a_fire_that_rests_those_round_it_and_burns_out),
        cmocka_unit_test(cartography_charts_the_richest_vein),
        cmocka_unit_test(two_miners_share_a_vein_across_a_border_and_a_crash_does_not_refill_it),
        cmocka_unit_test(a_treasure_map_is_made_out_kept_through_a_crash_and_dug_up_once),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
