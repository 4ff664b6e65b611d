#include "trials/services/services.h"

#include <signal.h>

#include "base/process.h"
#include "support/test.h"

static Process *run_shell(const char *script, const FilePath *log)
{
    const char *arguments[] = {"/bin/sh", "-c", script, NULL};
    return process_start(&(ProcessDesc){.arguments = arguments, .log = log->text}, NULL);
}

TEST(a_process_gives_its_output_and_how_it_ended)
{
    FilePath log = files_path("%s/log", test_make_folder().text);
    Process *process = run_shell("echo out; echo err >&2; exit 3", &log);
    assert_int_equal(process_wait(process, 60000), 3);
    process_destroy(process);
    Buffer text = {0};
    REQUIRE(files_read(log.text, 100, &text, NULL));
    assert_string_equal(buffer_text(&text), "out\nerr\n");
    buffer_free(&text);

    process = run_shell("exec sleep 600", &log);
    assert_int_equal(process_wait(process, 0), PROCESS_RUNNING);
    process_signal(process, SIGKILL);
    assert_int_equal(process_wait(process, 60000), 128 + SIGKILL);
    process_destroy(process);
}

TEST(postgres_comes_back_from_a_crash_and_leaves_no_files)
{
    Error err;
    Service *service = service_postgres_create(NULL, &err);
    REQUIRE(service);
    FilePath folder = files_path("%s", service_folder(service));
    service_kill(service);
    assert_int_equal(service_poll(service, &err), SERVICE_DOWN);
    assert_true(service_start(service, &err));
    service_freeze(service, true);
    service_destroy(service);
    assert_false(files_exists(folder.text));
}

TEST(a_service_that_cannot_start_is_quoted)
{
    Error err;
    assert_null(service_nats_create("no_such_setting: 1", &err));
    assert_contains(err.text, "no_such_setting");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_process_gives_its_output_and_how_it_ended),
        cmocka_unit_test(postgres_comes_back_from_a_crash_and_leaves_no_files),
        cmocka_unit_test(a_service_that_cannot_start_is_quoted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
