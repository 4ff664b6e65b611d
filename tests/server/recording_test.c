#include "support/test.h"

#include "server/recording.h"
#include "support/shard.h"

enum {
    LIMIT = 1000
};

static const char ENTRIES[] = "what one tick was given";

// How the file ends, and after how many ticks. RECORDING_DAMAGED also stands for a refusal.
static RecordingPiece read_through(const char *path, int *ticks)
{
    Error err;
    Reader entries;
    Recording *recording = recording_open(path, &err);
    RecordingPiece piece = RECORDING_DAMAGED;
    for (*ticks = 0; recording; ++*ticks) {
        piece = recording_next(recording, &entries, &err);
        if (piece != RECORDING_ENTRIES)
            break;
        assert_memory_equal(entries.next, ENTRIES, sizeof ENTRIES);
    }
    if (piece == RECORDING_DAMAGED)
        assert_contains(err.text, path);
    recording_close(recording);
    return piece;
}

static FilePath record(int ticks)
{
    Error err;
    Draft *draft = test_meadow();
    BakedWorld *world = draft_to_world(draft, (Place){10, 10, 0}, &err);
    Catalog *catalog = test_catalog();
    FilePath folder = test_make_folder();
    FilePath path = files_path("%s/region.rec", folder.text);
    RecorderDesc desc = {path.text, .max_bytes = LIMIT};
    Recorder *recorder = recorder_create(&desc, world, catalog, &err);
    REQUIRE(recorder);
    TapeSink sink = recorder_sink(recorder);
    for (int i = 0; i < ticks; i++)
        sink.write(sink.context, reader_over(ENTRIES, sizeof ENTRIES));
    recorder_destroy(recorder);
    catalog_destroy(catalog);
    baked_world_destroy(world);
    draft_destroy(draft);
    return path;
}

TEST(a_recording_ends_at_its_limit)
{
    int ticks = 0;
    FilePath path = record(100);
    assert_int_equal(read_through(path.text, &ticks), RECORDING_FULL);
    assert_in_range(ticks, 20, 25);
    assert_in_range(files_size(path.text), LIMIT - 50, LIMIT);
}

TEST(any_byte_that_changes_is_noticed_and_any_cut_keeps_the_ticks_before_it)
{
    int ticks = 0;
    FilePath path = record(3);
    assert_int_equal(read_through(path.text, &ticks), RECORDING_STOPPED);
    assert_int_equal(ticks, 3);
    Buffer file = {0};
    REQUIRE(files_read(path.text, LIMIT, &file, NULL));
    for (size_t i = 0; i < file.size; i++) {
        file.bytes[i] ^= 0x10;
        REQUIRE(files_write(path.text, file.bytes, file.size, FILE_WRITE_CACHE, NULL));
        assert_int_equal(read_through(path.text, &ticks), RECORDING_DAMAGED);
        file.bytes[i] ^= 0x10;
        REQUIRE(files_write(path.text, file.bytes, i, FILE_WRITE_CACHE, NULL));
        RecordingPiece piece = read_through(path.text, &ticks);
        assert_true(piece == RECORDING_CUT_SHORT || (piece == RECORDING_DAMAGED && ticks == 0));
    }
    assert_int_equal(ticks, 3);
    buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_ends_at_its_limit),
        cmocka_unit_test(any_byte_that_changes_is_noticed_and_any_cut_keeps_the_ticks_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
