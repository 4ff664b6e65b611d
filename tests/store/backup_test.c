// Backups, and restoring them into each kind of store.
#include <sys/stat.h>

#include "base/text.h"
#include "store/backup.h"
#include "store/database.h"
#include "store/samples.h"
#include "support/test.h"

enum {
    PILES = 10050 // more than one statement restores
};

static void fill(Store *store, Id piles)
{
    Id account = sample_account(store, "Ada L"), first;
    Id ada = sample_character(store, account, "Ada");
    sample_character(store, account, "Never Played");
    StoreEntry ban = {
        .verb = "ban", .account = account, .topic = "ban 1", .stands = true, .text = "why"};
    REQUIRE(store_append_log(store, &ban, 1, NULL) == STORE_OK);
    REQUIRE(store_put_token(store, ada, &(StoreToken){"token", 3600}, NULL) == STORE_OK);
    REQUIRE(store_lease_ids(store, 20000, &first, NULL) == STORE_OK);
    StoreRegionClaim region;
    StoreCharacterClaim character;
    REQUIRE(store_claim_region(store, 0, SAMPLE_CLAIMANT, &region, NULL) == STORE_OK);
    REQUIRE(store_claim_character(store, ada, SAMPLE_CLAIMANT, &character, NULL) == STORE_OK);

    StoreCommit commit = sample_gold_commit(1, 1, first, 5);
    commit.shard_time_ms = 123456;
    commit.regions.items[0].state = text_duplicate("{\"wolves\":2}");
    ARRAY_PUSH(&commit.characters,
               (StoreCharacter){ada, "", 1, {7, 8, -3}, text_duplicate("{\"a\":\"🐺\"}")});
    ARRAY_PUSH(&commit.items, (StoreItem){first + 1, "backpack", 1, STORE_OWNER_CHARACTER, ada,
                                          .slot = "backpack", .details = text_duplicate("{}")});
    ARRAY_PUSH(&commit.parcels,
               (StoreParcel){first + 2, {STORE_OWNER_REGION, UINT32_MAX}, text_duplicate("[]")});
    ARRAY_PUSH(&commit.patches, (StorePatch){0, {3, 4, 0}, "oak", 6, true});
    for (Id i = 0; i < piles; i++)
        ARRAY_PUSH(&commit.items, sample_ground_item(first + 3 + i, "bread", 1, 0));
    REQUIRE(sample_commit(store, commit, NULL) == STORE_OK);
}

static FilePath back_up(Store *store)
{
    FilePath path = files_path("%s/shard.backup", test_make_folder().text);
    StoreSnapshot snapshot;
    REQUIRE(store_read_snapshot(store, &snapshot, NULL) == STORE_OK);
    assert_true(backup_write(path.text, &snapshot, NULL));
    store_snapshot_free(&snapshot);
    return path;
}

static bool restore(const char *path, const char *url, Error *err)
{
    StoreSnapshot snapshot;
    bool restored = backup_read(path, &snapshot, err) && store_restore(url, &snapshot, err);
    store_snapshot_free(&snapshot);
    return restored;
}

static Buffer read_file(const char *path)
{
    Buffer bytes = {0};
    REQUIRE(files_read(path, 1 << 24, &bytes, NULL));
    return bytes;
}

static FilePath small_backup(void)
{
    Store *store = sample_open(sample_store_path().text, STORE_SERVE, NULL);
    fill(store, 0);
    FilePath path = back_up(store);
    store_close(store);
    return path;
}

static void assert_is_the_sample(Store *store, const char *dump)
{
    sample_assert_dump(store, dump);
    StoreAccount account;
    assert_int_equal(store_find_account(store, "ADA l", &account, NULL), STORE_OK);
    StoreLog log;
    REQUIRE(store_read_log(store, (StoreLogQuery){STORE_LOG_STANDING}, &log, NULL) == STORE_OK &&
            log.entries.count == 1);
    assert_int_equal(log.entries.items[0].account, account.id);
    assert_string_equal(log.entries.items[0].text, "why");
    ARRAY_FREE(&log.entries);
    assert_string_equal(account.password_hash, "a hash");
    StoreCharacterNames names;
    assert_int_equal(store_list_characters(store, account.id, &names, NULL), STORE_OK);
    assert_int_equal(names.count, 2);
    ARRAY_FREE(&names);
    StoreStream stream;
    assert_int_equal(store_read_stream(store, "test", &stream, NULL), STORE_OK);
    assert_true(stream.number == 0 && stream.shard_time_ms == 123456);
    StoreGrant grant;
    assert_int_equal(store_renew_token(store, &(StoreToken){"token"}, &grant, NULL), STORE_REFUSED);
    Id next;
    assert_int_equal(store_lease_ids(store, 0, &next, NULL), STORE_OK);
    assert_int_equal(next, 20004);
}

DATABASE_TEST(a_shard_moves_from_sqlite_to_postgres_and_back)
{
    Store *original = sample_open(sample_store_path().text, STORE_SERVE, NULL);
    fill(original, PILES);
    Buffer dump = sample_dump(original);
    FilePath first = back_up(original);
    struct stat status;
    REQUIRE(stat(first.text, &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0600);

    REQUIRE(restore(first.text, service_url(database), NULL));
    Store *cluster = database_serve(database);
    assert_is_the_sample(cluster, buffer_text(&dump));
    assert_int_not_equal(store_identity(cluster), store_identity(original));

    FilePath second = back_up(cluster), path = sample_store_path();
    REQUIRE(restore(second.text, files_path("sqlite:%s", path.text).text, NULL));
    Store *again = sample_open(path.text, STORE_SERVE, NULL);
    REQUIRE(again);
    assert_is_the_sample(again, buffer_text(&dump));
    StoreRegionClaim claim;
    assert_int_equal(store_claim_region(again, 0, SAMPLE_CLAIMANT, &claim, NULL), STORE_OK);
    assert_int_equal(claim.region.epoch, 2);

    store_region_claim_free(&claim);
    buffer_free(&dump);
    store_close(original);
    store_close(cluster);
    store_close(again);
}

DATABASE_TEST(a_store_is_never_replaced)
{
    FilePath backup = small_backup(), path = sample_store_path();
    Store *stores[] = {database_serve(database), sample_open(path.text, STORE_SERVE, NULL)};
    FilePath urls[] = {files_path("%s", service_url(database)), files_path("sqlite:%s", path.text)};
    for (size_t i = 0; i < 2; i++) {
        Error err;
        assert_false(restore(backup.text, urls[i].text, &err));
        assert_contains(err.text, "it is not empty");
        sample_assert_dump(stores[i], "");
        store_close(stores[i]);
    }

    Error err;
    assert_false(backup_write(path.text, &(StoreSnapshot){0}, &err));
    assert_contains(err.text, "is not a backup");
    assert_true(backup_write(backup.text, &(StoreSnapshot){0}, NULL));
}

DATABASE_TEST(a_restore_that_fails_halfway_leaves_no_store)
{
    StoreSnapshot snapshot;
    REQUIRE(backup_read(small_backup().text, &snapshot, NULL));
    ARRAY_LAST(&snapshot.game.items)->amount = -1;

    FilePath path = sample_store_path();
    assert_false(store_restore(files_path("sqlite:%s", path.text).text, &snapshot, NULL));
    assert_false(files_exists(path.text) ||
                 files_exists(files_path("%s.restoring", path.text).text));
    assert_false(store_restore(service_url(database), &snapshot, NULL));
    database_await(database, "to_regnamespace('felucca') IS NULL");
    store_snapshot_free(&snapshot);
}

static void assert_unreadable(const char *path, const void *bytes, size_t size, const char *cause)
{
    REQUIRE(files_write(path, bytes, size, FILE_WRITE_CACHE, NULL));
    StoreSnapshot snapshot;
    Error err;
    assert_false(backup_read(path, &snapshot, &err));
    assert_contains(err.text, cause);
}

TEST(a_backup_that_is_cut_or_changed_anywhere_is_refused)
{
    enum {
        VERSION_AT = 16
    };
    FilePath path = small_backup();
    Buffer file = read_file(path.text);
    for (size_t i = 0; i < file.size; i++) {
        assert_unreadable(path.text, file.bytes, i, i < VERSION_AT ? "not a Felucca" : "cut short");
        file.bytes[i] ^= 0x10;
        assert_unreadable(path.text, file.bytes, file.size,
                          i == VERSION_AT ? "newer version" : path.text);
        file.bytes[i] ^= 0x10;
    }
    assert_unreadable(path.text, file.bytes, file.size + 1, "damaged");
    buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shard_moves_from_sqlite_to_postgres_and_back),
        cmocka_unit_test(a_store_is_never_replaced),
        cmocka_unit_test(a_restore_that_fails_halfway_leaves_no_store),
        cmocka_unit_test(a_backup_that_is_cut_or_changed_anywhere_is_refused),
    };
    return cmocka_run_group_tests(tests, database_start, database_stop);
}
