#include "support/test.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "proto/command.h"
#include "proto/names.h"

static ProtoError decode(const char *text, ProtoCommand *command, Error *err)
{
    return proto_command_decode(text, strlen(text), command, err);
}

static const char *const examples[] = {
    "{\"t\":\"login\",\"seq\":1,\"account\":\"ada\",\"password\":\"12345678\",\"create\":true}",
    "{\"t\":\"enter\",\"seq\":2,\"name\":\"Ada\",\"view\":32}",
    "{\"t\":\"resume\",\"seq\":3,\"token\":\"abc\"}",
    "{\"t\":\"logout\",\"seq\":4}",
    "{\"t\":\"ping\",\"seq\":9007199254740991}",
    "{\"t\":\"view\",\"seq\":5,\"radius\":18}",
    "{\"t\":\"step\",\"seq\":6,\"dir\":\"nw\"}",
    "{\"t\":\"walk\",\"seq\":7,\"x\":0,\"y\":5,\"level\":0}",
    "{\"t\":\"walk\",\"seq\":7,\"x\":0,\"y\":5}",
    "{\"t\":\"stop\",\"seq\":8}",
    "{\"t\":\"say\",\"seq\":9,\"text\":\"Hail 😀\"}",
    "{\"t\":\"attack\",\"seq\":10,\"target\":9007199254740991}",
    "{\"t\":\"strike\",\"seq\":11,\"x\":1,\"y\":2,\"level\":-1,\"key\":\"barrel\"}",
    "{\"t\":\"items\",\"seq\":12}",
    "{\"t\":\"open\",\"seq\":13,\"item\":4}",
    "{\"t\":\"drop\",\"seq\":14,\"item\":4}",
    "{\"t\":\"take\",\"seq\":15,\"item\":4,\"amount\":3}",
    "{\"t\":\"move\",\"seq\":16,\"item\":4,\"amount\":3,\"into\":5}",
    "{\"t\":\"gm\",\"seq\":17,\"line\":\"give gold 5\"}",
};

TEST(commands_survive_json_and_the_bus)
{
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        ProtoCommand decoded;
        ProtoCommand unpacked;
        Buffer bytes = {0};
        assert_int_equal(decode(examples[i], &decoded, NULL), PROTO_OK);
        proto_command_pack(&decoded, &bytes);
        for (size_t cut = 0; cut < bytes.size; cut++)
            assert_false(proto_command_unpack(&(Reader){bytes.bytes, cut}, &unpacked));
        Reader whole = reader_over(bytes.bytes, bytes.size);
        assert_true(proto_command_unpack(&whole, &unpacked) && reader_finished(&whole));

        buffer_clear(&bytes);
        proto_command_encode(&unpacked, &bytes);
        assert_string_equal(buffer_text(&bytes), examples[i]);
        buffer_free(&bytes);
    }
}

TEST(fields_come_in_any_order_and_unknown_ones_are_ignored)
{
    ProtoCommand command;
    assert_int_equal(
        decode("{\"into\":5,\"hat\":{\"item\":[1]},\"item\":4,\"seq\":3,\"t\":\"move\"}", &command,
               NULL),
        PROTO_OK);
    assert_int_equal(command.type, PROTO_COMMAND_MOVE);
    assert_int_equal(command.move.item, 4);
    assert_int_equal(command.move.into, 5);
    assert_int_equal(command.move.amount, 0);
}

TEST(an_amount_is_a_whole_number_from_one_up)
{
    const char *const amounts[] = {"0",     "-0",    "-1",   "1.5",  "1.0",        "1e2",
                                   "1e999", "\"5\"", "null", "true", "4294967297", "[1]"};
    for (size_t i = 0; i < COUNT_OF(amounts); i++) {
        char text[96];
        TEXT_FORMAT(text, "{\"t\":\"drop\",\"seq\":8,\"item\":1,\"amount\":%s}", amounts[i]);
        ProtoCommand command;
        Error err;
        assert_int_equal(decode(text, &command, &err), PROTO_ERROR_BAD_FIELD);
        assert_int_equal(command.seq, 8);
        assert_contains(err.text, "amount: must be a whole number from 1 to");
    }
}

TEST(the_bus_is_held_to_the_same_limits)
{
    ProtoCommand command = {.type = PROTO_COMMAND_DROP, .drop = {.item = 1, .amount = -5}};
    Buffer bytes = {0};
    proto_command_pack(&command, &bytes);
    assert_false(proto_command_unpack(&(Reader){bytes.bytes, bytes.size}, &command));
    buffer_free(&bytes);
}

TEST(a_refusal_keeps_the_seq_whenever_it_can_be_made_out)
{
    const struct {
        const char *text;
        ProtoError error;
        int64_t seq;
    } cases[] = {
        {"hello", PROTO_ERROR_BAD_MESSAGE, 0},
        {"[{\"seq\":4}]", PROTO_ERROR_BAD_MESSAGE, 0},
        {"{\"seq\":4}", PROTO_ERROR_BAD_MESSAGE, 4},
        {"{\"t\":\"say\",\"text\":\"\\ud800\",\"seq\": 4}", PROTO_ERROR_BAD_MESSAGE, 4},
        {"{\"x\":{\"seq\":9},\"seq\":4,\"x\":1}", PROTO_ERROR_BAD_MESSAGE, 4},
        {"{\"t\":\"ping\",\"x\":[[[[[[[[]]]]]]]],\"seq\":4}", PROTO_ERROR_BAD_MESSAGE, 4},
        {"{\"t\":\"ping\",\"x\":[[[[[[[]]]]]]],\"seq\":4}", PROTO_OK, 4},
        {"{\"t\":\"ping\",\"seq\":4", PROTO_ERROR_BAD_MESSAGE, 0},
        {"{\"t\":\"ping\"}", PROTO_ERROR_BAD_SEQ, 0},
        {"{\"t\":\"ping\",\"seq\":1.5}", PROTO_ERROR_BAD_SEQ, 0},
        {"{\"t\":\"fly\",\"seq\":4}", PROTO_ERROR_UNKNOWN_COMMAND, 4},
        {"{\"t\":7,\"seq\":4}", PROTO_ERROR_UNKNOWN_COMMAND, 4},
        {"{\"t\":\"step\",\"seq\":4}", PROTO_ERROR_BAD_FIELD, 4},
        {"{\"t\":\"step\",\"seq\":4,\"dir\":\"up\"}", PROTO_ERROR_BAD_FIELD, 4},
        {"{\"t\":\"say\",\"seq\":4,\"text\":\"\"}", PROTO_ERROR_BAD_FIELD, 4},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ProtoCommand command;
        if (decode(cases[i].text, &command, NULL) != cases[i].error || command.seq != cases[i].seq)
            fail_msg("%s", cases[i].text);
    }
}

TEST(long_speech_is_refused_and_never_cut)
{
    Buffer text = {0};
    buffer_append_text(&text, "{\"t\":\"say\",\"seq\":1,\"text\":\"");
    for (int i = 0; i < PROTO_TEXT_MAX / 4; i++)
        buffer_append_text(&text, "\\ud83d\\ude00");
    size_t full = text.size;
    ProtoCommand command;
    buffer_append_text(&text, "\"}");
    assert_int_equal(decode(buffer_text(&text), &command, NULL), PROTO_OK);
    assert_int_equal(strlen(command.say.text), PROTO_TEXT_MAX);

    buffer_truncate(&text, full);
    buffer_append_text(&text, "!\"}");
    assert_int_equal(decode(buffer_text(&text), &command, NULL), PROTO_ERROR_BAD_FIELD);
    buffer_free(&text);
}

TEST(names_are_latin_letters_with_single_joiners)
{
    const char *const good[] = {"Bo", "Mary-Jane O'Neil", "Abcdefghijklmnopqrst"};
    const char *const bad[] = {
        "", "A", "Abcdefghijklmnopqrstu", " Ada", "Ada ", "A  b", "A-'b", "Ada1", "Аda", "Ada\n"};
    for (size_t i = 0; i < COUNT_OF(good); i++)
        assert_true(proto_check_character_name(good[i], NULL) &&
                    proto_check_account_name(good[i], NULL));
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(proto_check_character_name(bad[i], NULL));
    assert_true(proto_check_account_name("bot_17@example.org", NULL));
    assert_false(proto_check_account_name("../ada", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_survive_json_and_the_bus),
        cmocka_unit_test(fields_come_in_any_order_and_unknown_ones_are_ignored),
        cmocka_unit_test(an_amount_is_a_whole_number_from_one_up),
        cmocka_unit_test(the_bus_is_held_to_the_same_limits),
        cmocka_unit_test(a_refusal_keeps_the_seq_whenever_it_can_be_made_out),
        cmocka_unit_test(long_speech_is_refused_and_never_cut),
        cmocka_unit_test(names_are_latin_letters_with_single_joiners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
