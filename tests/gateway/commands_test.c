// Every command gets exactly one reply. A TestPlayer itself fails the test on a second.
#include "support/test.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "gateway/shortcuts.h"

// The gateway's immediate reply to a message that a TestPlayer would not send.
static void assert_answer(FakeConnection *connection, const char *message, const char *part)
{
    Buffer reply = {0};
    fake_connection_send(connection, message, strlen(message));
    REQUIRE(fake_connection_receive(connection, &reply));
    assert_contains(buffer_text(&reply), part);
    assert_false(fake_connection_receive(connection, &reply));
    buffer_free(&reply);
}

TEST(seq_must_rise_but_may_leap)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    FakeConnection *connection = test_player_connect(shard, "Ada")->connection;
    assert_answer(connection, "nonsense", "bad_message");
    assert_answer(connection, "{\"t\":\"ping\",\"seq\":0}", "\"ok\"");
    assert_answer(connection, "{\"t\":\"ping\",\"seq\":0}", "bad_seq");
    assert_answer(connection, "{\"t\":\"ping\",\"seq\":70}", "\"ok\"");
    assert_answer(connection, "{\"t\":\"ping\",\"seq\":69}", "bad_seq");
    assert_answer(connection, "{\"t\":\"dance\",\"seq\":71}", "unknown_command");
    assert_answer(connection, "{\"t\":\"ping\",\"seq\":71}", "bad_seq");
    assert_answer(connection, "{\"t\":\"items\",\"seq\":72}", "not_logged_in");
    test_shard_destroy(shard);
}

TEST(a_whole_visit_can_be_sent_without_waiting)
{
    TestShard *shard = test_shard_create((TestShardDesc){.seed = 1, .store_delay_ms = 80});
    TestPlayer *ada = test_player_connect(shard, "Ada");
    send_login(ada);
    send_enter(ada);
    test_player_send(ada, "gm", "'line':'give gold 7'");
    test_player_send(ada, "step", "'dir':'e'");
    test_player_send(ada, "step", "'dir':'e'");
    send_bare(ada, "logout");
    send_enter(ada);
    assert_int_equal(test_player_holds(ada, "gold"), 7);
    assert_int_equal(count_replies(ada, PROTO_OK), ada->replies.count);
    assert_int_equal(test_player_place(ada).x, shard->desc.start.x + 2);
    test_shard_destroy(shard);
}

TEST(commands_behind_a_failed_login_are_each_refused)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_connect(shard, "Ada");
    test_player_send(ada, "login", "'account':'Ada','password':'open sesame'");
    send_enter(ada);
    assert_int_equal(test_player_do(ada, "items"), PROTO_ERROR_NOT_LOGGED_IN);
    assert_int_equal(count_replies(ada, PROTO_ERROR_NOT_LOGGED_IN), 2);
    assert_all_answered(ada);
    test_shard_destroy(shard);
}

TEST(only_so_many_commands_wait_behind_a_login)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_connect(shard, "Ada");
    store_queue_stall(shard->queue, true);
    send_login(ada);
    for (int i = 0; i < GATEWAY_BACKLOG_MAX + 3; i++) {
        send_bare(ada, "items");
        test_shard_tick(shard);
    }
    assert_int_equal(count_replies(ada, PROTO_ERROR_TOO_MANY), 3);
    assert_int_equal(test_player_do(ada, "ping"), PROTO_OK);
    store_queue_stall(shard->queue, false);
    test_shard_run(shard, 1000);
    assert_int_equal(count_replies(ada, PROTO_ERROR_NOT_IN_WORLD), GATEWAY_BACKLOG_MAX);
    assert_all_answered(ada);
    test_shard_destroy(shard);
}

static void ping(TestPlayer *player, int times)
{
    for (int i = 0; i < times; i++)
        send_bare(player, "ping");
    test_player_poll(player);
}

TEST(fifty_commands_a_second_pass_for_ever_however_they_bunch)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    for (int second = 0; second < 60; second++) {
        ping(ada, PROTO_COMMANDS_PER_SECOND);
        test_shard_run(shard, 1000);
    }
    assert_int_equal(count_replies(ada, PROTO_OK), ada->replies.count);
    test_shard_destroy(shard);
}

TEST(a_flood_is_refused_then_closed_and_nobody_else_notices)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    test_shard_run(shard, 1000);
    ping(ada, GATEWAY_COMMAND_BURST + 10);
    assert_int_equal(count_replies(ada, PROTO_ERROR_TOO_FAST), 10);
    test_shard_run(shard, 2000);
    assert_int_equal(test_player_do(ada, "ping"), PROTO_OK);

    test_player_send(ada, "step", "'dir':'e'");
    while (close_code(ada) == 0)
        ping(ada, 1);
    assert_int_equal(close_code(ada), CLOSE_POLICY);
    assert_all_answered(ada);
    assert_int_equal(test_player_ask(bo, "step", "'dir':'e'"), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(a_connection_that_never_plays_is_closed_however_busy_it_keeps)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *playing = test_player_join(shard, "Ada");
    TestPlayer *waiting = test_player_connect(shard, "Bo");
    TestPlayer *silent = test_player_connect(shard, "Cy");
    TestPlayer *guessing = test_player_connect(shard, "Di");
    send_login(waiting);
    playing->token[0] = 'x';
    for (int64_t end = shard->now_ms + GATEWAY_ANONYMOUS_TIMEOUT_MS; shard->now_ms < end;) {
        assert_int_equal(close_code(silent), 0);
        send_resume(guessing, playing->token);
        test_shard_tick(shard);
    }
    assert_int_equal(close_code(silent), CLOSE_POLICY);
    assert_int_equal(close_code(guessing), CLOSE_POLICY);
    assert_all_answered(guessing);

    assert_int_equal(close_code(waiting), 0);
    test_shard_run(shard, GATEWAY_LOBBY_TIMEOUT_MS);
    assert_int_equal(close_code(waiting), CLOSE_POLICY);
    assert_int_equal(close_code(playing), 0);
    test_shard_destroy(shard);
}

TEST(hanging_up_at_any_moment_leaves_nothing_behind)
{
    TestShard *shard = test_shard_create((TestShardDesc){.seed = 2, .store_delay_ms = 60});
    for (int ticks = 0; ticks < 30; ticks++) {
        TestPlayer *ada = test_player_connect(shard, "Ada");
        send_login(ada);
        send_enter(ada);
        test_player_send(ada, "gm", "'line':'give gold 1'");
        send_bare(ada, "logout");
        test_shard_run(shard, ticks * SIM_TICK_MS);
        test_player_hang_up(ada);
    }
    test_shard_run(shard, (shard->catalog->ruleset.linger_seconds + 5) * 1000);
    GatewayStatus status = gateway_status(shard->gateway);
    assert_int_equal(status.connections + status.players, 0);
    assert_int_equal(status.watched_regions + status.entities, 0);
    assert_int_equal(sim_status(shard->sim).players, 0);
    test_shard_destroy(shard);
}

TEST(a_stopping_gateway_sends_the_replies_that_it_owes)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id gold = give_gold(ada, 5);
    store_queue_stall(shard->queue, true);
    int64_t drop = test_player_send(ada, "drop", ITEM, gold);
    gateway_begin_stop(shard->gateway);
    assert_int_equal(test_player_do(ada, "items"), PROTO_ERROR_UNAVAILABLE);
    test_shard_run(shard, 500);
    assert_false(gateway_is_stopped(shard->gateway));

    store_queue_stall(shard->queue, false);
    assert_int_equal(test_player_wait(ada, drop), PROTO_OK);
    assert_true(gateway_is_stopped(shard->gateway));
    assert_int_equal(close_code(ada), CLOSE_GOING_AWAY);
    test_shard_destroy(shard);
}

TEST(a_stopping_gateway_lets_its_players_go_a_few_at_a_time)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *players[40];
    for (size_t i = 0; i < COUNT_OF(players); i++)
        players[i] = test_player_connect(shard, "Ada");
    gateway_begin_stop(shard->gateway);
    for (size_t expected = 16; !gateway_is_stopped(shard->gateway); expected += 16) {
        test_shard_run(shard, SIM_TICK_MS);
        size_t closed = 0;
        for (size_t i = 0; i < COUNT_OF(players); i++)
            closed += close_code(players[i]) == CLOSE_GOING_AWAY;
        assert_int_equal(closed, MIN(expected, COUNT_OF(players)));
    }
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seq_must_rise_but_may_leap),
        cmocka_unit_test(a_whole_visit_can_be_sent_without_waiting),
        cmocka_unit_test(commands_behind_a_failed_login_are_each_refused),
        cmocka_unit_test(only_so_many_commands_wait_behind_a_login),
        cmocka_unit_test(fifty_commands_a_second_pass_for_ever_however_they_bunch),
        cmocka_unit_test(a_flood_is_refused_then_closed_and_nobody_else_notices),
        cmocka_unit_test(a_connection_that_never_plays_is_closed_however_busy_it_keeps),
        cmocka_unit_test(hanging_up_at_any_moment_leaves_nothing_behind),
        cmocka_unit_test(a_stopping_gateway_sends_the_replies_that_it_owes),
        cmocka_unit_test(a_stopping_gateway_lets_its_players_go_a_few_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
