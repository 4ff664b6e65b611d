#include "bots/drone.h"

#include "base/text.h"
#include "support/test.h"

enum {
    SELF = 1,
    PURSE = 2,
    TURNS_MAX = 1000,
};

// A drone, and a shard that the test plays by hand.
typedef struct Scene {
    Drone *drone;
    int64_t now;
    ProtoCommand command;
} Scene;

static void show(Scene *scene)
{
    ProtoEntityChange self = {.fields = {.id = SELF, .x = 100, .y = 100}, .whole = true};
    drone_see(
        scene->drone, SELF,
        &(ProtoMessage){.type = PROTO_MESSAGE_SNAPSHOT, .entities = &self, .entity_count = 1});
}

static Scene begin(DroneDesc desc)
{
    Scene scene = {drone_create(&desc)};
    show(&scene);
    return scene;
}

static void answer(Scene *scene, ProtoError error)
{
    drone_hear(scene->drone, scene->now, &scene->command, &(ProtoReply){.error = error});
}

// Refuses whatever else comes first.
static void await(Scene *scene, ProtoCommandType type)
{
    for (int turn = 0; turn < TURNS_MAX; turn++) {
        scene->now = drone_due_ms(scene->drone);
        if (!drone_think(scene->drone, scene->now, &scene->command))
            continue;
        if (scene->command.type == type)
            return;
        answer(scene, PROTO_ERROR_RETRY);
    }
    fail_msg("it never sent %s", proto_command_name(type));
}

static void list_gold(Scene *scene, int32_t amount)
{
    show(scene);
    await(scene, PROTO_COMMAND_ITEMS);
    ProtoItem gold = {.id = PURSE, .key = "gold", .amount = amount};
    drone_hear(scene->drone, scene->now, &scene->command,
               &(ProtoReply){.has_items = true, .items = &gold, .item_count = 1});
}

static int32_t drop(Scene *scene, ProtoError outcome)
{
    await(scene, PROTO_COMMAND_DROP);
    answer(scene, outcome);
    return scene->command.drop.amount;
}

TEST(a_passer_notices_gold_that_returns_or_vanishes_against_an_acknowledgement)
{
    Scene scene = begin((DroneDesc){.kind = DRONE_PASSER});
    const DroneLedger *ledger = drone_ledger(scene.drone);
    list_gold(&scene, 100);
    int32_t held = 100 - drop(&scene, PROTO_OK);
    drop(&scene, PROTO_ERROR_UNAVAILABLE);
    list_gold(&scene, held);
    assert_int_equal(ledger->checks, 1);
    assert_int_equal(ledger->failed_checks, 0);

    int32_t undone = drop(&scene, PROTO_OK);
    list_gold(&scene, held);
    assert_int_equal(ledger->gained, undone);

    list_gold(&scene, held - 1);
    assert_int_equal(ledger->lost, 1);
    assert_int_equal(ledger->failed_checks, 2);
    drone_destroy(scene.drone);
}

TEST(a_drop_of_unknown_outcome_may_have_gone_either_way_but_not_twice)
{
    Scene scene = begin((DroneDesc){.kind = DRONE_PASSER});
    const DroneLedger *ledger = drone_ledger(scene.drone);
    list_gold(&scene, 100);
    drop(&scene, PROTO_ERROR_NO_ANSWER);
    list_gold(&scene, 100);
    int32_t held = 100 - drop(&scene, PROTO_ERROR_CANCELLED);
    list_gold(&scene, held);
    assert_int_equal(ledger->failed_checks, 0);

    list_gold(&scene, held - 2 * drop(&scene, PROTO_ERROR_NO_ANSWER));
    assert_int_equal(ledger->failed_checks, 1);
    assert_int_equal(ledger->doubtful_moves, 3);
    drone_destroy(scene.drone);
}

TEST(a_drone_that_cannot_step_at_its_home_jumps_to_another)
{
    Scene scene = begin((DroneDesc){.kind = DRONE_IDLER,
                                    .game_master = true,
                                    .home = {105, 105, 0},
                                    .area = {.west = 510, .north = 510, .side = 80}});
    await(&scene, PROTO_COMMAND_GM);
    assert_true(text_starts_with(scene.command.gm.line, "go 10"));
    answer(&scene, PROTO_OK);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        await(&scene, PROTO_COMMAND_STEP);
        answer(&scene, PROTO_ERROR_BLOCKED);
    }
    await(&scene, PROTO_COMMAND_GM);
    assert_true(text_starts_with(scene.command.gm.line, "go 5"));
    answer(&scene, PROTO_OK);
    await(&scene, PROTO_COMMAND_STEP);
    assert_false(drone_is_home(scene.drone));
    answer(&scene, PROTO_OK);
    assert_true(drone_is_home(scene.drone));
    drone_destroy(scene.drone);
}

TEST(a_pacer_keeps_its_beat_through_a_pause)
{
    Scene scene = begin((DroneDesc){.kind = DRONE_PACER});
    await(&scene, PROTO_COMMAND_STEP);
    answer(&scene, PROTO_OK);
    int64_t due = drone_due_ms(scene.drone);
    assert_true(drone_think(scene.drone, due + 1030, &scene.command));
    answer(&scene, PROTO_OK);
    assert_int_equal(drone_due_ms(scene.drone), due + 1250);
    drone_destroy(scene.drone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_passer_notices_gold_that_returns_or_vanishes_against_an_acknowledgement),
        cmocka_unit_test(a_drop_of_unknown_outcome_may_have_gone_either_way_but_not_twice),
        cmocka_unit_test(a_drone_that_cannot_step_at_its_home_jumps_to_another),
        cmocka_unit_test(a_pacer_keeps_its_beat_through_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
