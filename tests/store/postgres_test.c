// Opening a PostgreSQL store, and keeping it open when the database comes and goes.
#include <string.h>

#include "base/process.h"
#include "base/text.h"
#include "base/thread.h"
#include "store/database.h"
#include "store/postgres/operations.h"
#include "store/postgres/schema.h"
#include "store/samples.h"
#include "support/test.h"

#define PASSWORD "sw0rd/fish@"
#define ENCODED_PASSWORD "sw0rd%2Ffish%40"

static void assert_refused(StoreDesc desc, const char *cause)
{
    Error err;
    assert_null(store_open(&desc, &err));
    assert_contains(err.text, cause);
    assert_null(strstr(err.text, "sw0rd"));
    assert_null(strstr(err.text, "fish"));
}

DATABASE_TEST(only_a_store_of_this_world_and_version_is_served)
{
    const char *url = service_url(database);
    assert_refused((StoreDesc){url, STORE_READ}, "it is empty");
    database_run_once(database, "CREATE SCHEMA felucca; CREATE TABLE boats ()");
    assert_refused((StoreDesc){url, STORE_SERVE, SAMPLE_WORLD}, "not a Felucca store");
    database_run_once(database, "DROP TABLE boats");
    store_close(database_serve(database));

    assert_refused((StoreDesc){url, STORE_SERVE, "another"}, "belongs to another world");
    Store *reader = store_open(&(StoreDesc){url, STORE_READ}, NULL);
    REQUIRE(reader);
    assert_int_equal(store_lease_ids(reader, 1, &(Id){0}, NULL), STORE_FAILED);
    store_close(reader);
    database_run_once(database, "UPDATE shard SET version = 999");
    assert_refused((StoreDesc){url, STORE_SERVE, SAMPLE_WORLD}, "newer version");
    assert_refused((StoreDesc){url, STORE_EDIT}, "newer version");
}

typedef struct Opener {
    const char *url;
    Store *store;
} Opener;

static void open_to_serve(void *context)
{
    Opener *opener = context;
    opener->store = store_open(&(StoreDesc){opener->url, STORE_SERVE, SAMPLE_WORLD}, NULL);
}

DATABASE_TEST(nodes_that_start_together_make_one_store)
{
    Opener openers[4];
    Thread *threads[COUNT_OF(openers)];
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        openers[i] = (Opener){service_url(database)};
        threads[i] = thread_start(open_to_serve, &openers[i]);
    }
    for (size_t i = 0; i < COUNT_OF(openers); i++)
        thread_join(threads[i]);
    for (size_t i = COUNT_OF(openers); i-- > 0;) {
        REQUIRE(openers[i].store && openers[0].store && store_is_shared(openers[i].store));
        assert_int_equal(store_identity(openers[i].store), store_identity(openers[0].store));
        store_close(openers[i].store);
    }
}

DATABASE_TEST(a_lone_server_and_a_cluster_keep_each_other_out)
{
    StoreDesc lone = {service_url(database), STORE_SERVE, SAMPLE_WORLD, .alone = true};
    Store *store = database_serve(database);
    assert_refused(lone, "in use by another server");
    store_close(store);
    REQUIRE((store = store_open(&lone, NULL)));
    assert_refused((StoreDesc){lone.url, STORE_SERVE, SAMPLE_WORLD}, "not part of a cluster");
    store_close(store);
}

static bool upgrade(Store *store, const char *script, Error *err)
{
    Migrations known = pg_schema_migrations();
    ARRAY(const char *) scripts = {0};
    for (int64_t i = 0; i <= known.count; i++)
        ARRAY_PUSH(&scripts, i < known.count ? known.scripts[i] : script);
    Pg *pg = pg_of(store);
    REQUIRE(store_read_stream(store, "test", &(StoreStream){0}, NULL) == STORE_OK);
    pg_begin(pg);
    bool migrated = pg_schema_migrate(pg, (Migrations){scripts.items, known.count + 1},
                                      SAMPLE_WORLD, &(int64_t){0}, err);
    if (migrated)
        pg_script(pg, "COMMIT");
    ARRAY_FREE(&scripts);
    return pg_end(pg, true, migrated, err) == STORE_OK;
}

DATABASE_TEST(an_upgrade_waits_for_older_sims_and_is_whole_or_absent)
{
    Store *store = database_serve(database);
    sample_join(store, SAMPLE_NODE, "test");
    Error err;
    assert_false(upgrade(store, "CREATE TABLE boats ()", &err));
    assert_contains(err.text, "stop them first");
    assert_int_equal(store_leave(store, SAMPLE_NODE, NULL), STORE_OK);
    assert_false(upgrade(store, "CREATE TABLE boats (); SELECT 1 / 0", &err));
    assert_contains(err.text, "division by zero");
    assert_true(upgrade(store, "CREATE TABLE boats ()", NULL));
    assert_refused((StoreDesc){service_url(database), STORE_READ}, "newer version");
    store_close(store);
}

static uint64_t number_once_reachable(Store *store)
{
    StoreStream stream;
    int64_t deadline = clock_monotonic_ms() + 30000;
    while (store_read_stream(store, "test", &stream, NULL) != STORE_OK) {
        REQUIRE(clock_monotonic_ms() < deadline);
        clock_sleep_ms(10);
    }
    return stream.number;
}

DATABASE_TEST(a_store_outlasts_a_crash_of_the_database)
{
    Store *store = database_serve_with_gold(database), *idle = database_serve(database);
    service_kill(database);
    assert_int_equal(sample_commit(store, sample_gold_commit(2, 1, 8, 5), &(Error){0}),
                     STORE_FAILED);
    REQUIRE(service_start(database, NULL));
    assert_int_equal(store_read_stream(idle, "test", &(StoreStream){0}, NULL), STORE_OK);
    assert_int_equal(number_once_reachable(store), 1);
    assert_int_equal(sample_commit(store, sample_gold_commit(2, 1, 8, 5), NULL), STORE_OK);
    store_close(store);
    store_close(idle);
}

DATABASE_TEST(a_commit_to_a_silent_database_times_out_and_is_settled_later)
{
    Store *store = database_serve_with_gold(database);
    service_freeze(database, true);
    Error err;
    StoreResult result = sample_commit(store, sample_gold_commit(2, 1, 8, 5), &err);
    service_freeze(database, false);
    assert_int_equal(result, STORE_UNKNOWN);
    assert_contains(err.text, "does not answer");
    uint64_t number = number_once_reachable(store);
    assert_int_equal(sample_commit(store, sample_gold_commit(number + 1, 1, 9, 5), NULL), STORE_OK);
    store_close(store);
}

DATABASE_TEST(a_node_does_not_carry_on_with_another_store)
{
    Store *store = database_serve(database);
    database_clear(database);
    store_close(database_serve(database));
    pg_disconnect(pg_of(store));
    Error err;
    assert_int_equal(store_lease_ids(store, 1, &(Id){0}, &err), STORE_FAILED);
    assert_contains(err.text, "replaced by another");
    store_close(store);
}

DATABASE_TEST(a_malformed_url_is_refused_without_a_word_of_its_password)
{
    const char *const around_the_port[][2] = {
        {"postgres://ada:sw0rd@fish@127.0.0.1", "/shard?hostaddr=127.0.0.1"},
        {"postgres://127.0.0.1", "/sw0rd/fish@127.0.0.1/shard"},
        {"postgres://ada:sw0rd%zzfish@127.0.0.1", "/shard"},
        {"postgres://127.0.0.1", "/shard?password=sw0rd&fish"},
    };
    for (size_t i = 0; i < COUNT_OF(around_the_port); i++) {
        FilePath url = files_path("%s:%d%s", around_the_port[i][0], service_port(database),
                                  around_the_port[i][1]);
        assert_refused((StoreDesc){url.text, STORE_READ}, "its URL is malformed");
    }
}

static FilePath make_certificate(const char *folder, const char *name)
{
    FilePath openssl, stem = files_path("%s/%s", folder, name);
    FilePath key = files_path("%s.key", stem.text), certificate = files_path("%s.crt", stem.text);
    REQUIRE(process_find_program("openssl", "/usr/bin", &openssl));
    // clang-format off
    const char *arguments[] = {
        openssl.text, "req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
        "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1",
        "-keyout", key.text, "-out", certificate.text, NULL};
    // clang-format on
    FilePath log = files_path("%s.log", stem.text);
    Process *process = process_start(&(ProcessDesc){arguments, log.text, folder}, NULL);
    REQUIRE(process && process_wait(process, 60000) == 0);
    process_destroy(process);
    return certificate;
}

static FilePath url_for(const Service *database, const char *password, const char *options)
{
    return files_path("postgresql://keeper:%s@127.0.0.1:%d/shard?%s", password,
                      service_port(database), options);
}

DATABASE_TEST(credentials_and_tls_come_from_the_url)
{
    FilePath data = files_path("%s/data", service_folder(database));
    FilePath trusted = make_certificate(data.text, "server"),
             other = make_certificate(data.text, "other");
    database_run_once(database, "CREATE ROLE keeper LOGIN PASSWORD '" PASSWORD "'");
    database_run_once(database, "CREATE DATABASE shard OWNER keeper");
    database_run_once(database, "ALTER SYSTEM SET ssl = on");
    const char rules[] = "host all felucca 127.0.0.1/32 trust\n"
                         "hostssl shard keeper 127.0.0.1/32 scram-sha-256\n";
    REQUIRE(files_write(files_path("%s/pg_hba.conf", data.text).text, rules, strlen(rules),
                        FILE_WRITE_CACHE, NULL));
    service_kill(database);
    REQUIRE(service_start(database, NULL));

    FilePath verified = files_path("sslmode=verify-full&sslrootcert=%s", trusted.text);
    FilePath url = url_for(database, ENCODED_PASSWORD, verified.text);
    Store *store = store_open(&(StoreDesc){url.text, STORE_SERVE, SAMPLE_WORLD}, NULL);
    REQUIRE(store);
    pg_disconnect(pg_of(store));
    sample_account(store, "ada");
    database_await(database, "bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) "
                             "WHERE usename = 'keeper'");
    store_close(store);

    url = url_for(database, "sw0rdfish", verified.text);
    assert_refused((StoreDesc){url.text, STORE_READ}, "password authentication failed");
    url = url_for(database, ENCODED_PASSWORD, "sslmode=disable");
    assert_refused((StoreDesc){url.text, STORE_READ}, "no encryption");
    url = url_for(database, ENCODED_PASSWORD,
                  files_path("sslmode=verify-full&sslrootcert=%s", other.text).text);
    assert_refused((StoreDesc){url.text, STORE_READ}, "certificate verify failed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_store_of_this_world_and_version_is_served),
        cmocka_unit_test(nodes_that_start_together_make_one_store),
        cmocka_unit_test(a_lone_server_and_a_cluster_keep_each_other_out),
        cmocka_unit_test(an_upgrade_waits_for_older_sims_and_is_whole_or_absent),
        cmocka_unit_test(a_store_outlasts_a_crash_of_the_database),
        cmocka_unit_test(a_commit_to_a_silent_database_times_out_and_is_settled_later),
        cmocka_unit_test(a_node_does_not_carry_on_with_another_store),
        cmocka_unit_test(a_malformed_url_is_refused_without_a_word_of_its_password),
        cmocka_unit_test(credentials_and_tls_come_from_the_url),
    };
    return cmocka_run_group_tests(tests, database_start, database_stop);
}
