// Macros, the action bar and chat commands, carried out on a whole shard. Nothing is drawn.
#include "base/text.h"
#include "client/sitting.h"
#include "support/test.h"
#include "ui/theme.h"

static void add_macro(Sitting *sitting, const char *name, const char *const *steps, int count)
{
    Macro *macro = settings_add_macro(sitting->game.settings, name);
    REQUIRE(macro);
    for (macro->step_count = 0; macro->step_count < count; macro->step_count++)
        TEXT_COPY(macro->steps[macro->step_count].text, steps[macro->step_count]);
}

TEST(a_macro_takes_its_steps_in_turn_and_goes_on_past_one_that_fails)
{
    Sitting sitting;
    sitting_begin(&sitting, (TestShardDesc){0}, (RigDesc){0});
    add_macro(&sitting, "Arm",
              (const char *[]){"equip leather_cap", "use dagger", "wait 2", "say %s <b>Ready</b>"},
              4);
    intent_submit_line(&sitting.game, "/macro arm");
    sitting_run(&sitting, 1500);
    assert_non_null(item_list_in_slot(&player_view(sitting.game.player)->held, "head"));
    assert_int_equal(sitting_lines_with(&sitting, "You have no daggers."), 1);
    assert_int_equal(sitting_lines_with(&sitting, "Ada: %s <b>Ready</b>"), 0);
    sitting_run(&sitting, 1500);
    assert_int_equal(sitting_lines_with(&sitting, "Ada: %s <b>Ready</b>"), 1);
    sitting_end(&sitting);
}

TEST(a_macro_that_runs_itself_keeps_its_pace_until_it_is_cancelled)
{
    Sitting sitting;
    sitting_begin(&sitting, (TestShardDesc){0}, (RigDesc){0});
    add_macro(&sitting, "Echo", (const char *[]){"say hi", "wait 1", "slot_1"}, 3);
    settings_keep_bar(sitting.game.settings, &(ActionBar){"Ada", {{"macro Echo"}, {"slot_2"}}});
    intent_submit_line(&sitting.game, "/slot_2"); // a slot that names itself does nothing
    intent_submit_line(&sitting.game, "/slot_1");
    sitting_run(&sitting, 4300);
    assert_int_equal(sitting_lines_with(&sitting, "Ada: hi"), 4);
    intent_submit_line(&sitting.game, "/cancel");
    sitting_run(&sitting, 3000);
    assert_int_equal(sitting_lines_with(&sitting, "Ada: hi"), 4);
    sitting_end(&sitting);
}

TEST(a_step_key_takes_one_step)
{
    Sitting sitting;
    sitting_begin(&sitting, (TestShardDesc){0}, (RigDesc){0});
    Place start = player_place(sitting.game.player);
    intent_submit_line(&sitting.game, "/step_down_right");
    sitting_run(&sitting, 1500);
    assert_true(place_equal(player_place(sitting.game.player), place_toward(start, DIRECTION_E)));
    sitting_end(&sitting);
}

TEST(the_journal_keeps_five_hundred_lines_of_each_topic)
{
    Sitting sitting;
    sitting_begin(&sitting, (TestShardDesc){0}, (RigDesc){0});
    intent_submit_line(&sitting.game, "Remember me");
    sitting_run(&sitting, 500);
    for (int i = 0; i <= JOURNAL_MAX_LINES; i++)
        journal_say(&sitting.game.journal, COLOUR_TEXT, "%d", i);
    assert_true(sitting_lines_with(&sitting, "Ada: Remember me") &&
                sitting_lines_with(&sitting, "1") && !sitting_lines_with(&sitting, "0"));
    assert_int_equal(sitting.game.journal.lines.count, JOURNAL_MAX_LINES + 1);
    sitting_end(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_macro_takes_its_steps_in_turn_and_goes_on_past_one_that_fails),
        cmocka_unit_test(a_macro_that_runs_itself_keeps_its_pace_until_it_is_cancelled),
        cmocka_unit_test(a_step_key_takes_one_step),
        cmocka_unit_test(the_journal_keeps_five_hundred_lines_of_each_topic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
