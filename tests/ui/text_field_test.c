#include "ui/text_field.h"

#include <string.h>

#include "base/text.h"
#include "support/test.h"

#define WOLF "\U0001F43A"

static void type(TextField *field, const char *text)
{
    text_field_insert(field, text, &(FieldDesc){0});
}

static void press(TextField *field, Key key)
{
    text_field_press(field, &(InputEvent){.kind = INPUT_KEY_DOWN, .key = key}, &(FieldDesc){0});
}

TEST(editing_moves_by_whole_characters)
{
    TextField field = {0};
    type(&field, "a\u00e9" WOLF "z");
    press(&field, KEY_LEFT);
    press(&field, KEY_BACKSPACE);
    assert_string_equal(field.text, "a\u00e9z");
    press(&field, KEY_HOME);
    press(&field, KEY_BACKSPACE);
    press(&field, KEY_RIGHT);
    press(&field, KEY_DELETE);
    type(&field, WOLF);
    press(&field, KEY_END);
    press(&field, KEY_DELETE);
    press(&field, KEY_RIGHT);
    type(&field, "!");
    assert_string_equal(field.text, "a" WOLF "z!");
}

TEST(a_full_field_never_splits_a_character)
{
    TextField field = {0};
    type(&field, "a");
    for (int i = 0; i < TEXT_FIELD_SIZE; i++)
        type(&field, WOLF);
    assert_int_equal(strlen(field.text), TEXT_FIELD_SIZE - 4); // "a", and no room for a last wolf
    assert_true(text_is_utf8(field.text, strlen(field.text)));
}

TEST(control_characters_and_bad_bytes_stay_out)
{
    TextField field = {0};
    type(&field, "a\n\x1b\xff");
    assert_string_equal(field.text, "a \ufffd");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(editing_moves_by_whole_characters),
        cmocka_unit_test(a_full_field_never_splits_a_character),
        cmocka_unit_test(control_characters_and_bad_bytes_stay_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
