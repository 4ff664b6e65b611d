// Macros, the action bar and chat commands, carried out on a whole shard. Nothing is drawn.
#include "base/text.h"
#include "client/hud/hud.h"
#include "sdk/rig.h"
#include "support/test.h"

typedef struct Scene {
    TestShard *shard;
    Rig *rig;
    Game game;
} Scene;

static void run(Scene *scene, int ms)
{
    Game *game = &scene->game;
    for (; ms > 0; ms -= 10) {
        rig_run(scene->rig, 10);
        game->now = (double)scene->rig->now_ms / 1000;
        stage_update(&game->stage, game->player, game->now);
        journal_update(&game->journal, game->player, &game->stage, 12);
        intent_run_macro(game);
    }
}

static void begin(Scene *scene)
{
    scene->shard = test_shard_create((TestShardDesc){0});
    scene->rig = rig_join(scene->shard, (RigDesc){0});
    scene->game = (Game){.player = scene->rig->player, .settings = settings_create()};
    run(scene, 500);
}

static void end(Scene *scene)
{
    stage_free(&scene->game.stage);
    journal_free(&scene->game.journal);
    settings_destroy(scene->game.settings);
    rig_destroy(scene->rig);
    test_shard_destroy(scene->shard);
}

static void add_macro(Scene *scene, const char *name, const char *const *steps, int count)
{
    Macro *macro = settings_add_macro(scene->game.settings, name);
    REQUIRE(macro);
    for (macro->step_count = 0; macro->step_count < count; macro->step_count++)
        TEXT_COPY(macro->steps[macro->step_count].text, steps[macro->step_count]);
}

static int lines_with(const Scene *scene, const char *text)
{
    int count = 0;
    ARRAY_FOR_EACH (const JournalLine, line, &scene->game.journal.lines)
        count += text_equal(line->text, text);
    return count;
}

TEST(a_macro_takes_its_steps_in_turn_and_goes_on_past_one_that_fails)
{
    Scene scene;
    begin(&scene);
    add_macro(&scene, "Arm",
              (const char *[]){"equip leather_cap", "use dagger", "wait 2", "say %s <b>Ready</b>"},
              4);
    intent_submit_line(&scene.game, "/macro arm");
    run(&scene, 1500);
    assert_non_null(item_list_in_slot(&player_view(scene.game.player)->held, "head"));
    assert_int_equal(lines_with(&scene, "You have no daggers."), 1);
    assert_int_equal(lines_with(&scene, "Ada: %s <b>Ready</b>"), 0);
    run(&scene, 1500);
    assert_int_equal(lines_with(&scene, "Ada: %s <b>Ready</b>"), 1);
    end(&scene);
}

TEST(a_macro_that_runs_itself_keeps_its_pace_until_it_is_cancelled)
{
    Scene scene;
    begin(&scene);
    add_macro(&scene, "Echo", (const char *[]){"say hi", "wait 1", "slot_1"}, 3);
    settings_keep_bar(scene.game.settings, &(ActionBar){"Ada", {{"macro Echo"}, {"slot_2"}}});
    intent_submit_line(&scene.game, "/slot_2"); // a slot that names itself does nothing
    intent_submit_line(&scene.game, "/slot_1");
    run(&scene, 4300);
    assert_int_equal(lines_with(&scene, "Ada: hi"), 4);
    intent_submit_line(&scene.game, "/cancel");
    run(&scene, 3000);
    assert_int_equal(lines_with(&scene, "Ada: hi"), 4);
    end(&scene);
}

TEST(a_step_key_takes_one_step_and_a_new_bar_holds_the_remedies_of_the_kit)
{
    Scene scene;
    begin(&scene);
    Place start = player_place(scene.game.player);
    intent_submit_line(&scene.game, "/step_down_right");
    run(&scene, 1500);
    assert_true(place_equal(player_place(scene.game.player), place_toward(start, DIRECTION_E)));
    assert_string_equal(hud_action_bar(&scene.game).slots[4].text, "use bandage");
    end(&scene);
}

TEST(the_journal_keeps_five_hundred_lines_of_each_topic)
{
    Scene scene;
    begin(&scene);
    intent_submit_line(&scene.game, "Remember me");
    run(&scene, 500);
    for (int i = 0; i <= JOURNAL_MAX_LINES; i++)
        journal_say(&scene.game.journal, COLOUR_TEXT, "%d", i);
    assert_true(lines_with(&scene, "Ada: Remember me") && lines_with(&scene, "1") &&
                !lines_with(&scene, "0"));
    assert_int_equal(scene.game.journal.lines.count, JOURNAL_MAX_LINES + 1);
    end(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_macro_takes_its_steps_in_turn_and_goes_on_past_one_that_fails),
        cmocka_unit_test(a_macro_that_runs_itself_keeps_its_pace_until_it_is_cancelled),
        cmocka_unit_test(a_step_key_takes_one_step_and_a_new_bar_holds_the_remedies_of_the_kit),
        cmocka_unit_test(the_journal_keeps_five_hundred_lines_of_each_topic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
