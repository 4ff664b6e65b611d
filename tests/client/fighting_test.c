// What the keys of a fight do on a whole shard, and whether the hints tell the truth.
#include <stdio.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/controls/controls.h"
#include "client/controls/fighting.h"
#include "client/controls/gathering.h"
#include "client/controls/preview.h"
#include "client/controls/skilling.h"
#include "client/hud/hud.h"
#include "client/powers.h"
#include "client/sitting.h"
#include "sdk/tempo.h"
#include "support/test.h"
#include "world/props.h"
#include "world/step.h"

#define START ((Place){96, 96, 0})

static void put(Draft *draft, const Catalog *catalog, const char *key, int east, int south)
{
    StaticKind kind = prop_static_kind(catalog_prop(catalog, key));
    draft_put(draft, &kind, (Place){START.x + east, START.y + south, 0});
}

// A barrel to the east, a door to the north, a herb to the west and a tree to the south.
static void begin_as(Sitting *sitting, const char *calling)
{
    Catalog *catalog = test_catalog();
    Draft *draft = test_meadow();
    put(draft, catalog, "barrel", 3, 0);
    put(draft, catalog, "door_x", 0, -4);
    put(draft, catalog, "wild_ginseng", -5, 0);
    put(draft, catalog, "oak", 0, 6);
    sitting_begin(sitting, (TestShardDesc){.draft = draft}, (RigDesc){.calling = calling});
    draft_destroy(draft);
    catalog_destroy(catalog);
}

static const ProtoEntity *find(const Sitting *sitting, const char *species)
{
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(sitting->game.player)->entities)
        if (entity->kind == PROTO_KIND_CREATURE && text_equal(entity->species, species))
            return entity;
    return NULL;
}

static const PowerDef *power(const Sitting *sitting, const char *key)
{
    return catalog_power(game_catalog(&sitting->game), key);
}

TEST(each_calling_starts_with_a_bar_of_things_that_it_can_use)
{
    static const char *const firsts[][2] = {{"warrior", "cast power_strike"},
                                            {"archer", "cast aimed_shot"},
                                            {"mage", "cast frost_bolt"}};
    for (size_t i = 0; i < COUNT_OF(firsts); i++) {
        Sitting sitting;
        begin_as(&sitting, firsts[i][0]);
        ActionBar bar = hud_action_bar(&sitting.game);
        assert_string_equal(bar.slots[0].text, firsts[i][1]);
        ActionBar namesakes = {.slots = {{"cast flame_strike"}}};
        TEXT_COPY(namesakes.character, bar.character);
        settings_keep_bar(sitting.game.settings, &namesakes);
        assert_string_equal(hud_action_bar(&sitting.game).slots[0].text, firsts[i][1]);
        for (int slot = 0; slot < ACTION_BAR_SLOTS / 2; slot++) {
            Intent intent;
            assert_true(intent_parse(bar.slots[slot].text, &intent, NULL));
            if (intent.kind == INTENT_CAST)
                assert_int_equal(powers_hindrance(&sitting.game, power(&sitting, intent.text)),
                                 HINDRANCE_NONE);
        }
        sitting_end(&sitting);
    }
}

TEST(a_skill_is_used_from_the_keys_and_the_sheet_follows_it)
{
    Sitting sitting;
    begin_as(&sitting, "bard");
    Game *game = &sitting.game;
    const Sheet *sheet = player_sheet(game->player);
    sitting_type(&sitting, "/gm set fencing 0");
    sitting_type(&sitting, "/skill tactics");
    assert_string_equal(sheet->work.name, "Drilling");
    assert_true(puppet_strokes(game_self(game), game->stage.now) >= 0);
    SITTING_RUN_UNTIL(&sitting, sheet_base(sheet, "fencing", NULL) > 0);
    assert_int_equal(sitting_lines_with(&sitting, "Fencing rises to 0."), 1);
    sitting_type(&sitting, "/cancel");
    SITTING_RUN_UNTIL(&sitting, !sheet->work_until);

    // It takes two clicks, and one on the ground is neither of them.
    sitting_type(&sitting, "/gm spawn cow");
    sitting_type(&sitting, "/skill provocation");
    const SkillUseDef *use = &catalog_skill(game_catalog(game), "provocation")->use;
    intent_apply(game, &(Intent){INTENT_POINT, .place = START});
    assert_string_equal(skilling_prompt(game), use->prompt);
    Intent cow = {INTENT_POINT, .entity = find(&sitting, "cow")->id};
    intent_apply(game, &cow);
    assert_string_equal(skilling_prompt(game), use->second_prompt);
    intent_apply(game, &cow);
    assert_null(skilling_prompt(game));
    sitting_end(&sitting);
}

TEST(cycling_goes_round_the_foes_and_never_picks_livestock)
{
    Sitting sitting;
    begin_as(&sitting, "warrior");
    Game *game = &sitting.game;
    sitting_type(&sitting, "/hold");
    sitting_type(&sitting, "/gm spawn cow");
    sitting_type(&sitting, "/target_next");
    assert_int_equal(game->selected, 0);
    sitting_type(&sitting, "/gm spawn grey_wolf");
    sitting_type(&sitting, "/gm spawn grey_wolf");
    Id picked[4];
    for (int i = 0; i < 4; i++) {
        sitting_type(&sitting, i < 3 ? "/target_next" : "/target_last");
        picked[i] = game->selected;
        assert_string_equal(fighting_foe(game)->species, "grey_wolf");
    }
    assert_true(picked[0] != picked[1] && picked[0] == picked[2] && picked[1] == picked[3]);
    assert_int_equal(sitting_lines_with(&sitting, "You hit"), 0);
    sitting_end(&sitting);
}

TEST(a_spell_is_walked_into_range_and_lands_when_the_timeline_says)
{
    Sitting sitting;
    begin_as(&sitting, "mage");
    Game *game = &sitting.game;
    sitting_type(&sitting, "/gm spawn cow");
    Id cow = find(&sitting, "cow")->id;
    sitting_type(&sitting, "/gm go 82 90");
    player_cast(game->player, (Casting){power(&sitting, "fireball"), .target = cow});
    assert_ptr_equal(player_next_power(game->player), power(&sitting, "fireball"));
    SITTING_RUN_UNTIL(&sitting, player_self(game->player)->casting[0]);
    assert_true(player_place(game->player).x > 82);

    int64_t promised =
        sitting.rig->now_ms + tempo_of(game->player, player_self(game->player)).lands_in;
    SITTING_RUN_UNTIL(&sitting, !player_self(game->player)->casting[0]);
    assert_in_range(sitting.rig->now_ms, promised - 100, promised + 100);
    sitting_end(&sitting);
}

TEST(a_spell_for_the_ground_waits_on_the_pointer_and_costs_nothing_if_it_is_put_away)
{
    Sitting sitting;
    begin_as(&sitting, "mage");
    Game *game = &sitting.game;
    sitting_type(&sitting, "/gm set magery 100");
    sitting_type(&sitting, "/cast wall_of_stone");
    assert_non_null(game->armed.power);
    sitting_type(&sitting, "/cancel");
    assert_null(game->armed.power);
    assert_int_equal(player_self(game->player)->mana, player_self(game->player)->max_mana);

    Place aim = {START.x - 3, START.y + 1, 0};
    sitting_type(&sitting, "/cast wall_of_stone");
    game->hover.click = (Intent){INTENT_RELEASE, .place = aim};
    TileMarks marks = {0};
    preview_mark(game, &marks);
    assert_true(marks.count >= 3);
    intent_apply(game, &game->hover.click);
    const WorldMap *map = player_shard(game->player)->map;
    SITTING_RUN_UNTIL(&sitting, !world_can_stand(map, aim));
    ARRAY_FOR_EACH (const TileMark, mark, &marks)
        assert_false(world_can_stand(map, mark->place));
    assert_null(game->armed.power);
    ARRAY_FREE(&marks);
    sitting_end(&sitting);
}

TEST(a_spell_armed_before_a_foe_came_goes_at_it_when_the_pointer_is_on_nobody)
{
    Sitting sitting;
    begin_as(&sitting, "mage");
    Game *game = &sitting.game;
    sitting_type(&sitting, "/cast fireball");
    assert_non_null(game->armed.power);
    sitting_type(&sitting, "/gm spawn orc");
    SITTING_RUN_UNTIL(&sitting, fighting_foe(game));
    game->hover.click = (Intent){INTENT_RELEASE, .place = {START.x - 5, START.y, 0}};
    fighting_ready_power(game, game->armed.power, 0);
    assert_null(game->armed.power);
    SITTING_RUN_UNTIL(&sitting, text_equal(player_self(game->player)->casting, "fireball"));
    sitting_end(&sitting);
}

TEST(a_power_that_cannot_be_used_says_why)
{
    Sitting sitting;
    begin_as(&sitting, "warrior");
    sitting_type(&sitting, "/cast wall_of_stone");
    assert_null(sitting.game.armed.power);
    assert_string_equal(sitting.game.journal.alert.text,
                        sheet_power(player_sheet(sitting.game.player), "wall_of_stone")->message);
    sitting_type(&sitting, "/cast sneeze");
    assert_contains(sitting.game.journal.alert.text, "no spell or ability called \"sneeze\"");
    sitting_end(&sitting);
}

static Verdict judge_shot(const Sitting *sitting, int east, int south)
{
    ProtoEntity wolf = {1, PROTO_KIND_CREATURE, .species = "grey_wolf", .x = START.x + east,
                        .y = START.y + south};
    Odds odds = odds_of_attack(sitting->game.player, &wolf);
    return hud_judge(&sitting->game, &odds);
}

TEST(the_hints_tell_of_cover_and_range)
{
    Sitting sitting;
    begin_as(&sitting, "archer");
    int open = 0, covered = 0;
    assert_int_equal(sscanf(judge_shot(&sitting, -4, -4).text, "%d %% to hit", &open), 1);
    assert_int_equal(sscanf(judge_shot(&sitting, 4, 0).text, "%d %% to hit", &covered), 1);
    assert_contains(judge_shot(&sitting, 4, 0).text, "low cover");
    assert_int_equal(covered, open / 2);
    assert_string_equal(judge_shot(&sitting, 0, 8).text, "Blocked by oak");
    assert_contains(judge_shot(&sitting, -16, -16).text, "Beyond");
    sitting_end(&sitting);
}

TEST(the_chance_that_is_hinted_is_the_share_of_blows_that_hit)
{
    Sitting sitting;
    begin_as(&sitting, "warrior");
    int hits = 0, misses = 0, hinted = 0;
    sitting_type(&sitting, "/gm status shield_wall 9999");
    sitting_type(&sitting, "/gm set tactics 0");
    while (hits + misses < 200) {
        if (!find(&sitting, "troll"))
            sitting_type(&sitting, "/gm spawn troll");
        hinted = odds_of_attack(sitting.game.player, find(&sitting, "troll")).hit_percent;
        sitting_type(&sitting, "/gm heal");
        sitting_type(&sitting, "/attack");
        sitting_run(&sitting, 3000);
        hits += sitting_lines_with(&sitting, "You hit") + sitting_lines_with(&sitting, "You crit");
        misses += sitting_lines_with(&sitting, "You miss");
        journal_free(&sitting.game.journal);
        sitting.game.journal = (Journal){0};
    }
    assert_in_range(100 * hits / (hits + misses), hinted - 10, hinted + 10);
    sitting_end(&sitting);
}

static void work(Sitting *sitting, const char *key, int east, int south)
{
    Thing thing = {THING_STATIC, .place = {START.x + east, START.y + south, 0}};
    TEXT_COPY(thing.key, key);
    Intent intent = gathering_takes_click(&sitting->game, &thing)
                        ? gathering_intent(&thing)
                        : controls_click_on_static(&sitting->game, &thing);
    intent_apply(&sitting->game, &intent);
    sitting_run(sitting, 5000);
}

TEST(a_click_on_a_door_or_a_herb_walks_there_and_works_it)
{
    Sitting sitting;
    begin_as(&sitting, "warrior");
    const WorldMap *map = player_shard(sitting.game.player)->map;
    Place within = {START.x, START.y - 5, 0}, beyond;
    work(&sitting, "door_x", 0, -4);
    assert_false(world_step(map, within, DIRECTION_S, &beyond));
    work(&sitting, "door_shut_x", 0, -4);
    assert_true(world_step(map, within, DIRECTION_S, &beyond));
    work(&sitting, "wild_ginseng", -5, 0);
    assert_true(item_list_total(&player_view(sitting.game.player)->held, "ginseng") > 0);
    sitting_end(&sitting);
}

static Place goal_of_click(const Sitting *sitting, Place fixture, Place behind)
{
    return controls_walk_goal(&sitting->game, &(Pick){PICK_STATIC, fixture, .floor = behind});
}

TEST(a_click_on_a_wall_from_indoors_leads_to_its_foot_and_not_round_to_the_street)
{
    Draft *draft = test_meadow();
    TileBox room = tile_box_around(START.x, START.y, 2);
    draft_add_building(draft, (Building){.id = 1, .box = room, .storeys = 1});
    Sitting sitting;
    sitting_begin(&sitting, (TestShardDesc){.draft = draft}, (RigDesc){0});
    Place north_wall = {96, 94, 0}, east_wall = {99, 94, 0}, tree = {96, 90, 0},
          street = {95, 89, 0};
    assert_true(place_equal(goal_of_click(&sitting, north_wall, street), north_wall));
    assert_true(place_equal(goal_of_click(&sitting, east_wall, street), (Place){98, 94, 0}));
    assert_true(place_equal(goal_of_click(&sitting, east_wall, START), START));
    assert_true(place_equal(goal_of_click(&sitting, tree, street), street));
    sitting_type(&sitting, "/gm go 96 104");
    assert_true(place_equal(goal_of_click(&sitting, north_wall, street), street));
    sitting_end(&sitting);
    draft_destroy(draft);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_calling_starts_with_a_bar_of_things_that_it_can_use),
        cmocka_unit_test(a_skill_is_used_from_the_keys_and_the_sheet_follows_it),
        cmocka_unit_test(cycling_goes_round_the_foes_and_never_picks_livestock),
        cmocka_unit_test(a_spell_is_walked_into_range_and_lands_when_the_timeline_says),
        cmocka_unit_test(
            a_spell_for_the_ground_waits_on_the_pointer_and_costs_nothing_if_it_is_put_away),
        cmocka_unit_test(a_spell_armed_before_a_foe_came_goes_at_it_when_the_pointer_is_on_nobody),
        cmocka_unit_test(a_power_that_cannot_be_used_says_why),
        cmocka_unit_test(the_hints_tell_of_cover_and_range),
        cmocka_unit_test(the_chance_that_is_hinted_is_the_share_of_blows_that_hit),
        cmocka_unit_test(a_click_on_a_door_or_a_herb_walks_there_and_works_it),
        cmocka_unit_test(
            a_click_on_a_wall_from_indoors_leads_to_its_foot_and_not_round_to_the_street),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
