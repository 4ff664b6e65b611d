#include "client/settings/settings.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "client/naming.h"
#include "support/test.h"

static FilePath write_file(const char *text)
{
    FilePath folder = test_make_folder(), path = files_path("%s/settings.json", folder.text);
    REQUIRE(!text || files_write(path.text, text, strlen(text), FILE_WRITE_CACHE, NULL));
    return path;
}

static Settings *load(const FilePath *path)
{
    Settings *settings = settings_create();
    Error err;
    if (!settings_load(settings, path->text, &err))
        fail_msg("%s", err.text);
    return settings;
}

static Settings *save_and_load(Settings *settings)
{
    FilePath path = settings->path;
    assert_true(settings_save(settings, NULL));
    settings_destroy(settings);
    return load(&path);
}

static Intent meaning(const Settings *settings, const char *name)
{
    Chord chord;
    REQUIRE(chord_parse(name, &chord, NULL));
    return settings_intent_of(settings, chord);
}

TEST(all_that_was_chosen_comes_back_but_what_was_set_for_one_run)
{
    FilePath path = write_file(NULL);
    Settings *settings = load(&path);
    settings_put(settings, SETTING_SCALE, 150);
    assert_true(settings_set(settings, "key.pack", "B ctrl+i", NULL));
    assert_true(settings_override(settings, "scale", "200", NULL) &&
                settings_override(settings, "hints", "off", NULL));
    Macro *macro = settings_add_macro(settings, "Heal \"me\"");
    TEXT_COPY(macro->steps[macro->step_count].text, "use bandage");
    macro->step_count++;
    settings_bind_macro(settings, macro, (Chord){KEY_F1 + 4, .shift = true});
    settings_keep_bar(settings, &(ActionBar){"Ada", {[7] = {"hold"}}});
    settings_see_hint(settings, "walking");
    assert_int_equal(settings_get(settings, SETTING_SCALE), 200);

    settings = save_and_load(settings);
    assert_int_equal(settings_get(settings, SETTING_SCALE), 150);
    assert_int_equal(settings_get(settings, SETTING_HINTS), 1);
    assert_string_equal(meaning(settings, "Ctrl+I").text, "pack");
    assert_int_equal(meaning(settings, "I").kind, INTENT_NONE);
    assert_string_equal(meaning(settings, "Shift+F5").text, "Heal \"me\"");
    assert_string_equal(settings_find_macro(settings, "heal \"ME\"")->steps[0].text, "use bandage");
    assert_string_equal(settings_find_bar(settings, "Ada")->slots[7].text, "hold");
    assert_true(settings_hint_was_seen(settings, "walking"));
    settings_destroy(settings);
}

TEST(each_character_has_a_layout_for_each_screen)
{
    FilePath path = write_file(NULL);
    Settings *settings = load(&path);
    Desk desk = {0};
    Pane *pack = desk_pane(&desk, "pack");
    pack->known = true;
    for (int width = 1; width <= SETTINGS_MAX_LAYOUTS + 1; width++) {
        pack->rect.x = (float)width;
        settings_keep_layout(settings, width == 2 ? "Bo" : "Ada", width, 720, &desk);
    }
    settings = save_and_load(settings);
    assert_int_equal(settings_find_layout(settings, "Ada", 5, 720)->desk.panes[0].rect.x, 5);
    assert_int_equal(settings_find_layout(settings, "Bo", 5, 720)->desk.panes[0].rect.x, 2);
    assert_int_equal(settings_find_layout(settings, "Ada", 1, 720)->width,
                     SETTINGS_MAX_LAYOUTS + 1);
    assert_null(settings_find_layout(settings, "Cy", 5, 720));
    settings_destroy(settings);
}

TEST(a_damaged_or_newer_file_is_kept_aside_whole_and_the_defaults_are_used)
{
    const char *const cases[][2] = {
        {"", "cannot be read"},
        {"{\"format\":1,\"settings\":{\"scale\":150", "cannot be read"},
        {"{\"format\":2,\"settings\":{\"scale\":150}}", "newer version"},
        {"{\"format\":1,\"settings\":{\"scale\":150,\"palette\":\"pink\"}}",
         "palette must be classic or colour-blind"},
        {"{\"format\":1,\"settings\":{\"scale\":150,\"key.pack\":\"Hyper+Q\"}}", "is no key"},
        {"{\"format\":1,\"settings\":{\"scale\":150},\"layouts\":[{\"character\":7}]}",
         "layouts[0].character"},
    };
    FilePath path = write_file(NULL);
    Buffer kept = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        REQUIRE(files_write(path.text, cases[i][0], strlen(cases[i][0]), FILE_WRITE_CACHE, NULL));
        Settings *settings = settings_create();
        Error err;
        assert_false(settings_load(settings, path.text, &err));
        assert_contains(err.text, cases[i][1]);
        assert_int_equal(settings_get(settings, SETTING_SCALE), 0);
        FilePath aside = files_path("%s.kept-%zu", path.text, i + 1);
        assert_contains(err.text, aside.text);
        REQUIRE(files_read(aside.text, 1000, &kept, NULL));
        assert_string_equal(buffer_text(&kept), cases[i][0]);
        settings_put(settings, SETTING_SCALE, 125);
        settings = save_and_load(settings);
        assert_int_equal(settings_get(settings, SETTING_SCALE), 125);
        settings_destroy(settings);
    }
    buffer_free(&kept);
}

TEST(a_file_edited_by_hand_reads_and_settings_of_a_later_version_are_kept)
{
    FilePath path = write_file("\xef\xbb\xbf{\r\n \"format\": 1,\r\n \"settings\": {\"bubbles\": "
                               "false, \"telepathy\": \"on\", \"key.fly\": \"Y\"}\r\n}");
    Settings *settings = load(&path);
    settings_put(settings, SETTING_PALETTE, PALETTE_COLOUR_BLIND);
    settings_destroy(save_and_load(settings));
    Buffer text = {0};
    REQUIRE(files_read(path.text, 1000, &text, NULL));
    assert_contains(
        buffer_text(&text),
        "{\"palette\":\"colour-blind\",\"bubbles\":false,\"telepathy\":\"on\",\"key.fly\":\"Y\"}");
    buffer_free(&text);
}

TEST(no_two_actions_share_a_key_and_every_action_can_be_rebound)
{
    Settings *settings = settings_create();
    for (size_t i = 0; i < action_count(); i++) {
        const Action *action = action_at(i);
        assert_string_equal(settings_key_name(settings, action->key).text, action->chords[0]);
    }
    for (size_t i = 0; i < action_count(); i++) {
        const char *loser = settings_bind(settings, action_at(i), 0, (Chord){'z', .alt = true});
        assert_ptr_equal(loser, i ? action_at(i - 1)->label : NULL);
        Intent intent = meaning(settings, "Alt+Shift+Z");
        assert_true(intent.kind == action_at(i)->intent.kind &&
                    intent.number == action_at(i)->intent.number);
    }
    settings_reset_keys(settings);
    assert_int_equal(meaning(settings, "W").kind, INTENT_RUN);
    settings_destroy(settings);
}

TEST(a_bad_setting_or_step_is_refused_with_the_choices)
{
    Settings *settings = settings_create();
    Error err;
    assert_false(settings_set(settings, "scale", "400", &err));
    assert_string_equal(err.text, "scale must be auto or 75 to 300, not \"400\"");
    assert_false(settings_set(settings, "colour", "red", &err));
    assert_contains(err.text, "there are scale, palette");
    assert_false(settings->unsaved);

    Intent intent;
    assert_true(intent_parse(" wait  1.5", &intent, &err) && intent.number == 1500);
    const char *const bad[] = {"", "dance", "use", "wait soon", "wait 61", "hold on", "run_up"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_false(intent_parse(bad[i], &intent, &err));
    settings_destroy(settings);
}

// What someone without red cones, or without green ones, sees: red and green fall on one axis.
static void as_seen(Colour colour, float red_share, float out[2])
{
    float r = powf((float)colour.r / 255, 2.2f), g = powf((float)colour.g / 255, 2.2f);
    out[0] = 255 * powf(red_share * r + (1 - red_share) * g, 1 / 2.2f);
    out[1] = colour.b;
}

TEST(the_colour_blind_palette_keeps_every_notoriety_apart_without_red_or_green)
{
    const float red_shares[] = {0.11f, 0.29f};
    for (int i = 0; i < 2 * NOTORIETY_COUNT * NOTORIETY_COUNT; i++) {
        Badge a = naming_badge(i / 2 % NOTORIETY_COUNT, true),
              b = naming_badge(i / 2 / NOTORIETY_COUNT, true);
        if (a.notoriety == b.notoriety)
            continue;
        float first[2], second[2];
        as_seen(a.colour, red_shares[i % 2], first);
        as_seen(b.colour, red_shares[i % 2], second);
        assert_true(hypotf(first[0] - second[0], first[1] - second[1]) > 80);
        assert_string_not_equal(a.symbol, b.symbol);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_was_chosen_comes_back_but_what_was_set_for_one_run),
        cmocka_unit_test(each_character_has_a_layout_for_each_screen),
        cmocka_unit_test(a_damaged_or_newer_file_is_kept_aside_whole_and_the_defaults_are_used),
        cmocka_unit_test(a_file_edited_by_hand_reads_and_settings_of_a_later_version_are_kept),
        cmocka_unit_test(no_two_actions_share_a_key_and_every_action_can_be_rebound),
        cmocka_unit_test(a_bad_setting_or_step_is_refused_with_the_choices),
        cmocka_unit_test(the_colour_blind_palette_keeps_every_notoriety_apart_without_red_or_green),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
