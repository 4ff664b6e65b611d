#include "gateway/shortcuts.h"

#include "support/test.h"

int64_t send_login(TestPlayer *player)
{
    return test_player_send(player, "login",
                            "'account':'%s','password':'open sesame','create':true", player->name);
}

int64_t send_enter(TestPlayer *player)
{
    return test_player_send(player, "enter", "'name':'%s','create':true", player->name);
}

int64_t send_resume(TestPlayer *player, const char *token)
{
    return test_player_send(player, "resume", "'token':'%s'", token);
}

int64_t send_bare(TestPlayer *player, const char *type)
{
    return test_player_send(player, type, "%s", "");
}

TestPlayer *connect_to(TestShard *shard, Gateway *gateway, const char *name, const char *address)
{
    TestPlayer *player = test_player_connect(shard, name);
    test_player_hang_up(player);
    player->connection = fake_connection_open(gateway_handler(gateway), address);
    return player;
}

int close_code(TestPlayer *player)
{
    return fake_connection_close_code(player->connection);
}

Id give_gold(TestPlayer *player, int amount)
{
    test_player_order(player, "give gold %d", amount);
    return test_player_item(player, "gold");
}

void assert_all_answered(const TestPlayer *player)
{
    ARRAY_FOR_EACH (const TestReply, reply, &player->replies)
        assert_true(reply->arrived);
}

size_t count_replies(const TestPlayer *player, ProtoError error)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const TestReply, reply, &player->replies)
        count += reply->arrived && reply->error == error;
    return count;
}
