// What the stage shows of others when the link misbehaves.
#include "client/stage.h"

#include <string.h>

#include "sdk/player_state.h"
#include "sdk/rig.h"
#include "support/test.h"

typedef struct Scene {
    TestShard *shard;
    Rig *ada, *bo;
    Stage stage; // Ada's
} Scene;

static void show(Scene *scene)
{
    stage_update(&scene->stage, scene->ada->player, (double)scene->ada->now_ms / 1000);
}

static void run_frames(Scene *scene, int count)
{
    for (int i = 0; i < count; i++) {
        rig_run(scene->ada, 10);
        show(scene);
    }
}

static const Puppet *bo_on_stage(const Scene *scene)
{
    const Puppet *puppet = stage_find(&scene->stage, player_self(scene->bo->player)->id);
    return puppet && puppet->presence > 0 ? puppet : NULL;
}

static Scene open_scene(void)
{
    Scene scene = {.shard = test_shard_create((TestShardDesc){0})};
    scene.bo = rig_join(scene.shard, (RigDesc){.name = "Bo"});
    scene.ada = rig_join(scene.shard, (RigDesc){.latency_ms = 200, .jitter_ms = 50});
    run_frames(&scene, 100);
    REQUIRE(bo_on_stage(&scene));
    return scene;
}

static void close_scene(Scene *scene)
{
    stage_free(&scene->stage);
    rig_destroy(scene->ada);
    rig_destroy(scene->bo);
    test_shard_destroy(scene->shard);
}

static void run_until_replaced(Scene *scene)
{
    for (int frames = 0; !player_view(scene->ada->player)->replaced; frames++) {
        REQUIRE(frames < 3000);
        run_frames(scene, 1);
    }
}

// As if the shard had sent it within this frame.
static void tell(Scene *scene, const char *json)
{
    ProtoMessage message;
    REQUIRE(proto_message_decode(json, strlen(json), &message, NULL));
    live_view_apply(&scene->ada->player->view, &message, NULL);
    proto_message_free(&message);
}

TEST(a_leap_leaves_nobody_behind_even_for_a_frame)
{
    Scene scene = open_scene();
    ProtoCommand go = {.type = PROTO_COMMAND_GM, .gm.line = "go 10 10"};
    player_send(scene.ada->player, &go);
    run_until_replaced(&scene);
    assert_null(bo_on_stage(&scene));
    assert_true(stage_find(&scene.stage, player_self(scene.ada->player)->id)->glide.x == 10.5);
    close_scene(&scene);
}

TEST(after_a_lost_link_one_who_moved_is_put_in_place_and_one_who_left_is_gone)
{
    Scene scene = open_scene();
    Place moved = player_place(scene.bo->player);
    moved.x += 9;
    rig_cut(scene.ada);
    rig_gm(scene.bo, files_path("go %d %d", moved.x, moved.y).text);
    run_until_replaced(&scene);
    REQUIRE(bo_on_stage(&scene));
    assert_true(bo_on_stage(&scene)->presence == 1 &&
                bo_on_stage(&scene)->glide.x == moved.x + 0.5);

    run_frames(&scene, 1);
    rig_cut(scene.ada);
    rig_gm(scene.bo, "go 10 10");
    run_until_replaced(&scene);
    assert_null(bo_on_stage(&scene));
    close_scene(&scene);
}

TEST(steps_that_arrive_in_one_frame_still_go_round_the_corner)
{
    Scene scene = open_scene();
    const Puppet *bo = bo_on_stage(&scene);
    REQUIRE(bo);
    static const char format[] =
        "{\"t\":\"delta\",\"tick\":1,\"entities\":[{\"id\":%d,\"%s\":%d}]}";
    Place from = proto_entity_place(&bo->entity);
    tell(&scene, files_path(format, (int)bo->entity.id, "x", from.x + 1).text);
    tell(&scene, files_path(format, (int)bo->entity.id, "y", from.y + 1).text);
    show(&scene);
    for (int frame = 0; frame < 150; frame++) {
        run_frames(&scene, 1);
        assert_true(bo->glide.y == from.y + 0.5 || bo->glide.x == from.x + 1.5);
    }
    assert_true(bo->glide.y == from.y + 1.5);
    close_scene(&scene);
}

TEST(news_of_the_unknown_and_the_departed_changes_nothing)
{
    Scene scene = open_scene();
    int bo = (int)player_self(scene.bo->player)->id;
    tell(&scene, files_path("{\"t\":\"delta\",\"tick\":1,\"gone\":[%d]}", bo).text);
    run_frames(&scene, 50);
    for (int id = bo; id < bo + 2000000; id += 1000000) {
        tell(&scene,
             files_path(
                 "{\"t\":\"delta\",\"tick\":2,\"gone\":[%d],\"entities\":[{\"id\":%d,\"x\":5}],"
                 "\"events\":[{\"e\":\"hit\",\"who\":%d,\"target\":%d,\"damage\":3},"
                 "{\"e\":\"died\",\"who\":%d}]}",
                 id, id, id, id, id)
                 .text);
        show(&scene);
    }
    assert_int_equal(scene.stage.puppets.count, 1);
    close_scene(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_leap_leaves_nobody_behind_even_for_a_frame),
        cmocka_unit_test(after_a_lost_link_one_who_moved_is_put_in_place_and_one_who_left_is_gone),
        cmocka_unit_test(steps_that_arrive_in_one_frame_still_go_round_the_corner),
        cmocka_unit_test(news_of_the_unknown_and_the_departed_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
