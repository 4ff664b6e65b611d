// Opening a SQLite store, and what it does when things are wrong.
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/hash.h"
#include "store/audit.h"
#include "store/samples.h"
#include "store/sqlite/schema.h"
#include "support/test.h"

enum {
    PAGE_SIZE = 4096,
    FILE_SIZE_MAX = 1 << 24
};

// Leaves the store open, with 5 gold in it.
static Store *open_with_gold(const char *path)
{
    Store *store = sample_open(path, STORE_SERVE, NULL);
    REQUIRE(store);
    Id first;
    StoreRegionClaim claim;
    REQUIRE(store_lease_ids(store, 100000, &first, NULL) == STORE_OK);
    REQUIRE(store_claim_region(store, 0, SAMPLE_CLAIMANT, &claim, NULL) == STORE_OK);
    store_region_claim_free(&claim);
    REQUIRE(sample_commit(store, sample_gold_commit(1, 1, 1, 5), NULL) == STORE_OK);
    return store;
}

static FilePath make_store(void)
{
    FilePath path = sample_store_path();
    store_close(open_with_gold(path.text));
    return path;
}

// Its last commits are in the write-ahead log alone.
static FilePath make_crashed_store(void)
{
    FilePath path = sample_store_path();
    pid_t child = fork();
    if (child == 0) {
        open_with_gold(path.text);
        raise(SIGKILL);
    }
    REQUIRE(waitpid(child, NULL, 0) == child);
    REQUIRE(files_exists(files_path("%s-wal", path.text).text));
    return path;
}

static int64_t audited_gold(Store *store)
{
    StoreContents contents;
    REQUIRE(store_read_all(store, &contents, NULL) == STORE_OK);
    Audit audit = audit_contents(&contents);
    assert_int_equal(audit.problem_count, 0);
    int64_t gold = audit_existing(&audit, "gold");
    audit_free(&audit);
    store_contents_free(&contents);
    return gold;
}

// Of the names and bytes of every file beside the store, but for SQLite's index of its log.
static uint64_t fingerprint(const char *path)
{
    FilePath folder = files_parent(path);
    FilePaths names = {0};
    Buffer bytes = {0};
    uint64_t hash = 0;
    REQUIRE(files_list(folder.text, &names, NULL));
    ARRAY_FOR_EACH (const FilePath, name, &names) {
        if (strstr(name->text, "-shm"))
            continue;
        FilePath file = files_path("%s/%s", folder.text, name->text);
        REQUIRE(files_read(file.text, FILE_SIZE_MAX, &bytes, NULL));
        hash = hash_bytes(buffer_text(&bytes), bytes.size, hash ^ hash_text(name->text));
    }
    buffer_free(&bytes);
    ARRAY_FREE(&names);
    return hash;
}

static void assert_refused_untouched(const char *path, const char *world, const char *cause)
{
    uint64_t before = fingerprint(path);
    Error err;
    assert_null(
        store_open(&(StoreDesc){files_path("sqlite:%s", path).text, STORE_SERVE, world}, &err));
    assert_contains(err.text, path);
    assert_contains(err.text, cause);
    assert_int_equal(fingerprint(path), before);
}

static Sql connect_directly(const char *path)
{
    Sql sql = {0};
    REQUIRE(sqlite3_open(path, &sql.db) == SQLITE_OK);
    return sql;
}

static void run_directly(const char *path, const char *script)
{
    Sql sql = connect_directly(path);
    sql_script(&sql, script);
    assert_true(sql_check(&sql, NULL));
    sql_close(&sql);
}

TEST(a_new_store_is_private_and_keeps_what_was_committed)
{
    FilePath path = files_path("%s/deep/er/shard.db", test_make_folder().text);
    store_close(open_with_gold(path.text));
    struct stat status;
    REQUIRE(stat(path.text, &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0600);

    Store *store = sample_open(path.text, STORE_SERVE, NULL);
    REQUIRE(store);
    assert_int_equal(audited_gold(store), 5);
    store_close(store);
}

TEST(a_commit_survives_a_killed_process)
{
    Store *store = sample_open(make_crashed_store().text, STORE_SERVE, NULL);
    REQUIRE(store);
    assert_int_equal(audited_gold(store), 5);
    store_close(store);
}

TEST(a_store_of_another_world_is_refused)
{
    assert_refused_untouched(make_store().text, "fedcba9876543210", "belongs to another world");
    assert_refused_untouched(make_crashed_store().text, "fedcba9876543210", SAMPLE_WORLD);
}

TEST(a_newer_store_is_refused)
{
    FilePath path = make_store();
    run_directly(path.text, "PRAGMA user_version = 999");
    assert_refused_untouched(path.text, SAMPLE_WORLD, "newer version");
    assert_null(sample_open(path.text, STORE_READ, NULL));
}

TEST(another_programs_database_is_refused)
{
    FilePath path = sample_store_path();
    run_directly(path.text, "CREATE TABLE recipes (name TEXT)");
    assert_refused_untouched(path.text, SAMPLE_WORLD, "not a Felucca store");
}

TEST(a_damaged_file_is_refused_whichever_page_is_hit)
{
    FilePath path = make_store();
    Buffer sound = {0};
    REQUIRE(files_read(path.text, FILE_SIZE_MAX, &sound, NULL));
    for (size_t start = 0; start < sound.size; start += PAGE_SIZE) {
        uint8_t *damaged = memory_copy(sound.bytes, sound.size);
        memset(damaged + start, 0x5A, PAGE_SIZE);
        REQUIRE(files_write(path.text, damaged, sound.size, FILE_WRITE_CACHE, NULL));
        assert_refused_untouched(path.text, SAMPLE_WORLD, "damaged");
        free(damaged);
    }
    const size_t cuts[] = {1, 50, PAGE_SIZE, sound.size / 2, sound.size - 100};
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        REQUIRE(files_write(path.text, sound.bytes, cuts[i], FILE_WRITE_CACHE, NULL));
        assert_refused_untouched(path.text, SAMPLE_WORLD, "damaged");
    }
    buffer_free(&sound);
}

TEST(a_second_server_is_refused_by_any_name_of_the_file)
{
    FilePath path = sample_store_path();
    FilePath alias = files_path("%s/alias.db", test_make_folder().text);
    Store *first = open_with_gold(path.text);
    REQUIRE(symlink(path.text, alias.text) == 0);
    Error err;
    assert_null(sample_open(path.text, STORE_SERVE, &err));
    assert_contains(err.text, "in use by another server");
    assert_null(sample_open(alias.text, STORE_SERVE, NULL));

    store_close(first);
    Store *second = sample_open(alias.text, STORE_SERVE, NULL);
    assert_non_null(second);
    store_close(second);
}

TEST(reading_changes_nothing_and_creates_nothing)
{
    const FilePath paths[] = {make_store(), make_crashed_store()};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        uint64_t before = fingerprint(paths[i].text);
        Store *store = sample_open(paths[i].text, STORE_READ, NULL);
        REQUIRE(store);
        Id first;
        assert_int_equal(audited_gold(store), 5);
        assert_int_equal(store_lease_ids(store, 1, &first, NULL), STORE_FAILED);
        store_close(store);
        assert_int_equal(fingerprint(paths[i].text), before);
    }
    FilePath absent = sample_store_path();
    Error err;
    assert_null(sample_open(absent.text, STORE_READ, &err));
    assert_contains(err.text, "no such file");
    assert_false(files_exists(absent.text));
}

TEST(an_unknown_url_is_refused_without_being_repeated)
{
    Error err;
    assert_null(store_open(&(StoreDesc){.url = "mysql://ada:secret@localhost/shard"}, &err));
    assert_contains(err.text, "sqlite:FILE");
    assert_null(strstr(err.text, "secret"));
}

TEST(a_full_disk_fails_the_commit_and_loses_nothing)
{
    Store *store = open_with_gold(sample_store_path().text);
    struct rlimit usual;
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    signal(SIGXFSZ, SIG_IGN);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100 * PAGE_SIZE, usual.rlim_max}) == 0);
    uint64_t number = 2;
    while (number < 1000 &&
           sample_commit(store, sample_gold_commit(number, 1, number, 5), NULL) == STORE_OK)
        number++;
    REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);

    assert_in_range(number, 3, 999);
    StoreStream stream;
    assert_int_equal(store_read_stream(store, "test", &stream, NULL), STORE_OK);
    assert_int_equal(stream.number, number - 1);
    assert_int_equal(sample_commit(store, sample_gold_commit(number, 1, number, 5), NULL),
                     STORE_OK);
    assert_int_equal(audited_gold(store), 5 * number);
    store_close(store);
}

// The program's own migrations, and then two more.
static bool migrate_further(Sql *sql, const char *second_last, const char *last, Error *err)
{
    Migrations own = schema_migrations();
    ARRAY(const char *) scripts = {0};
    for (int64_t i = 0; i < own.count; i++)
        ARRAY_PUSH(&scripts, own.scripts[i]);
    ARRAY_PUSH(&scripts, second_last);
    ARRAY_PUSH(&scripts, last);
    bool migrated =
        schema_migrate(sql, (Migrations){scripts.items, own.count + 2}, SAMPLE_WORLD, err);
    ARRAY_FREE(&scripts);
    return migrated;
}

TEST(migrations_apply_once_in_order_and_all_or_none)
{
    const char *add = "ALTER TABLE items ADD COLUMN hue INTEGER DEFAULT 1";
    const char *change = "UPDATE items SET hue = hue + 1";
    Sql sql = connect_directly(make_store().text);
    int64_t version = schema_migrations().count;

    Error err;
    assert_false(migrate_further(&sql, add, "UPDATE absent SET hue = 2", &err));
    assert_contains(err.text, "no such table");
    assert_int_equal(rows_only_int(SQL_QUERY_ALL(&sql, "PRAGMA user_version")), version);

    assert_true(migrate_further(&sql, add, change, NULL));
    assert_true(migrate_further(&sql, add, change, NULL));
    assert_int_equal(rows_only_int(SQL_QUERY_ALL(&sql, "PRAGMA user_version")), version + 2);
    assert_int_equal(rows_only_int(SQL_QUERY_ALL(&sql, "SELECT hue FROM items")), 2);
    sql_close(&sql);
}

TEST(the_first_versions_game_masters_keep_their_role)
{
    Sql sql = {0};
    Migrations own = schema_migrations();
    REQUIRE(sqlite3_open(":memory:", &sql.db) == SQLITE_OK);
    assert_true(schema_migrate(&sql, (Migrations){own.scripts, 1}, "world", NULL));
    sql_script(&sql,
               "INSERT INTO accounts VALUES (7, 'Ada', 'ada', '', 1), (8, 'Bo', 'bo', '', 0)");
    assert_true(schema_migrate(&sql, own, "world", NULL));
    StoreEntries log = {0};
    rows_read_entries(SQL_QUERY_ALL(&sql, SELECT_LOG_STANDING), &log);
    REQUIRE(log.count == 1);
    assert_string_equal(log.items[0].topic, "role 7");
    assert_int_equal(log.items[0].value, 2);
    ARRAY_FREE(&log);
    sql_close(&sql);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_store_is_private_and_keeps_what_was_committed),
        cmocka_unit_test(a_commit_survives_a_killed_process),
        cmocka_unit_test(a_store_of_another_world_is_refused),
        cmocka_unit_test(a_newer_store_is_refused),
        cmocka_unit_test(another_programs_database_is_refused),
        cmocka_unit_test(a_damaged_file_is_refused_whichever_page_is_hit),
        cmocka_unit_test(a_second_server_is_refused_by_any_name_of_the_file),
        cmocka_unit_test(reading_changes_nothing_and_creates_nothing),
        cmocka_unit_test(an_unknown_url_is_refused_without_being_repeated),
        cmocka_unit_test(a_full_disk_fails_the_commit_and_loses_nothing),
        cmocka_unit_test(migrations_apply_once_in_order_and_all_or_none),
        cmocka_unit_test(the_first_versions_game_masters_keep_their_role),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
