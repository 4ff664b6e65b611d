// An arena that is driven by hand, with its tape. The simulator covers what real sims record.
#include "support/test.h"

#include "base/memory.h"
#include "rules/arena.h"
#include "rules/tape/playback.h"
#include "support/shard.h"

enum {
    ADA = 7,
    TICKS = 60,
    FIRST_TICK = 1000,
};

static const Place START = {100, 100, 0};

typedef struct Stage {
    Catalog *catalog;
    BakedWorld *world;
    Buffer tape;
    int writes_left;
} Stage;

static bool keep(void *context, Reader entries)
{
    Stage *stage = context;
    buffer_append(&stage->tape, entries.next, entries.left);
    return --stage->writes_left != 0;
}

static Stage stage_create(void)
{
    Draft *draft = test_meadow();
    Stage stage = {test_catalog(), draft_to_world(draft, START, NULL)};
    draft_destroy(draft);
    REQUIRE(stage.world);
    return stage;
}

static void stage_destroy(Stage *stage)
{
    buffer_free(&stage->tape);
    baked_world_destroy(stage->world);
    catalog_destroy(stage->catalog);
}

// Ada summons a wolf and fights it. At `meddle_at` she is changed behind the tape's back.
static void record(Stage *stage, int meddle_at)
{
    WorldMap *map = world_map_create();
    REQUIRE(baked_world_load(stage->world, tile_box_around(START.x, START.y, 100), map, NULL));
    Pathfinder *finder = pathfinder_create();
    Arena *arena = arena_create(&(ArenaDesc){region_id_of(START), .epoch = 1, .seed = 5,
                                             .catalog = stage->catalog, .map = map,
                                             .world_size = TEST_WORLD_SIZE, .tape = {keep, stage}});
    arena_grant_ids(arena, (IdRange){100, 1000});
    Body *ada = body_create_player(ADA, "Ada", START);
    REQUIRE(body_state_read(ada, NULL, stage->catalog, NULL));
    arena_admit(arena, ada);
    arena_appoint(arena, ada, true);
    arena_submit(arena, ada, &(ProtoCommand){PROTO_COMMAND_GM, 1, .gm.line = "spawn grey_wolf"});
    for (int tick = FIRST_TICK; tick < FIRST_TICK + TICKS; tick++) {
        ada->hits -= tick == meddle_at;
        arena_step(arena, &(ArenaInput){tick * ARENA_TICK_MS, .pathfinder = finder});
        arena_report(arena);
        arena_clear_output(arena);
    }
    assert_int_equal(arena_body_count(arena), 2);
    arena_destroy(arena);
    pathfinder_destroy(finder);
    world_map_destroy(map);
}

static PlaybackOutcome play(const Stage *stage, Reader tape, PlaybackStatus *status, Error *err)
{
    Playback *playback = playback_create(stage->world, stage->catalog);
    PlaybackOutcome outcome = playback_feed(playback, tape, err);
    *status = playback_status(playback);
    playback_destroy(playback);
    return outcome;
}

static Reader whole_tape(const Stage *stage)
{
    return reader_over(stage->tape.bytes, stage->tape.size);
}

TEST(a_tape_replays_to_the_same_state_each_time_the_region_runs)
{
    Stage stage = stage_create();
    Error err;
    PlaybackStatus once;
    PlaybackStatus twice;
    record(&stage, 0);
    assert_int_equal(play(&stage, whole_tape(&stage), &once, &err), PLAYBACK_SAME);
    record(&stage, 0);
    assert_int_equal(play(&stage, whole_tape(&stage), &twice, &err), PLAYBACK_SAME);
    assert_true(once.runs == 1 && once.ticks == TICKS && once.commands == 1);
    assert_true(twice.runs == 2 && twice.ticks == 2 * TICKS && twice.hash == once.hash);
    stage_destroy(&stage);
}

TEST(the_first_tick_that_differs_is_named)
{
    Stage stage = stage_create();
    Error err;
    PlaybackStatus status;
    record(&stage, FIRST_TICK + 25);
    assert_int_equal(play(&stage, whole_tape(&stage), &status, &err), PLAYBACK_DIFFERS);
    assert_int_equal(status.ticks, 25);
    assert_contains(err.text, "tick 1025 is the first that differs: the bodies");
    stage_destroy(&stage);
}

TEST(recording_stops_when_the_sink_has_had_enough)
{
    Stage stage = stage_create();
    stage.writes_left = 10;
    Error err;
    PlaybackStatus status;
    record(&stage, 0);
    assert_int_equal(play(&stage, whole_tape(&stage), &status, &err), PLAYBACK_SAME);
    assert_int_equal(status.ticks, 9);
    stage_destroy(&stage);
}

TEST(a_tape_without_its_start_or_cut_within_an_entry_is_damaged)
{
    Stage stage = stage_create();
    Error err;
    PlaybackStatus status;
    record(&stage, 0);
    Reader tape = whole_tape(&stage);
    assert_int_equal(play(&stage, (Reader){tape.next, tape.left - 1}, &status, &err),
                     PLAYBACK_DAMAGED);
    reader_u8(&tape);
    reader_varuint(&tape);
    reader_blob(&tape);
    assert_int_equal(play(&stage, tape, &status, &err), PLAYBACK_DAMAGED);
    stage_destroy(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tape_replays_to_the_same_state_each_time_the_region_runs),
        cmocka_unit_test(the_first_tick_that_differs_is_named),
        cmocka_unit_test(recording_stops_when_the_sink_has_had_enough),
        cmocka_unit_test(a_tape_without_its_start_or_cut_within_an_entry_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
