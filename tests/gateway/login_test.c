// Accounts, characters and tokens, as a client meets them.
#include "support/test.h"

#include "base/text.h"
#include "gateway/shortcuts.h"
#include "server/gateway/addresses.h"
#include "store/accounts.h"
#include "store/memory.h"

static ProtoError log_in(TestPlayer *player, const char *account, const char *password, bool create)
{
    return test_player_ask(player, "login", "'account':'%s','password':'%s','create':%s", account,
                           password, create ? "true" : "false");
}

static ProtoError enter(TestPlayer *player, const char *name, bool create)
{
    return test_player_ask(player, "enter", "'name':'%s','create':%s", name,
                           create ? "true" : "false");
}

static ProtoError resume(TestPlayer *player, const char *token)
{
    return test_player_wait(player, send_resume(player, token));
}

TEST(an_unknown_account_and_a_wrong_password_look_the_same)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    Id ada = test_player_join(shard, "Ada")->id;
    TestPlayer *guest = test_player_connect(shard, "Guest");
    assert_int_equal(log_in(guest, "Nobody", "open sesame", false), PROTO_ERROR_WRONG_PASSWORD);
    assert_int_equal(log_in(guest, "Ada", "open barley", false), PROTO_ERROR_WRONG_PASSWORD);
    assert_int_equal(log_in(guest, "ADA", "open barley", true), PROTO_ERROR_WRONG_PASSWORD);
    assert_int_equal(log_in(guest, "Аda", "open sesame", true), PROTO_ERROR_BAD_NAME); // Cyrillic
    assert_int_equal(enter(guest, "Ada", false), PROTO_ERROR_NOT_LOGGED_IN);

    assert_int_equal(log_in(guest, "aDA", "open sesame", false), PROTO_OK);
    assert_int_equal(log_in(guest, "Bo", "open sesame", true), PROTO_ERROR_BAD_STATE);
    assert_int_equal(test_player_do(guest, "items"), PROTO_ERROR_NOT_IN_WORLD);
    assert_int_equal(enter(guest, "ada", false), PROTO_OK);
    assert_int_equal(guest->id, ada);
    assert_int_equal(enter(guest, "Ada", false), PROTO_ERROR_BAD_STATE);

    StoreAccount account;
    assert_int_equal(store_find_account(shard->store, "Ada", &account, NULL), STORE_OK);
    assert_true(text_starts_with(account.password_hash, "$argon2id$"));
    assert_int_equal(store_find_account(shard->store, "Nobody", &account, NULL), STORE_REFUSED);
    test_shard_destroy(shard);
}

TEST(of_those_who_register_one_name_at_once_only_one_password_counts)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *first = test_player_connect(shard, "Ada");
    TestPlayer *twin = test_player_connect(shard, "Ada");
    TestPlayer *rival = test_player_connect(shard, "Ada");
    send_login(first);
    send_login(twin);
    assert_int_equal(log_in(rival, "ada", "another password", true), PROTO_ERROR_WRONG_PASSWORD);
    assert_int_equal(test_player_wait(first, 1), PROTO_OK);
    assert_int_equal(test_player_wait(twin, 1), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(characters_are_unique_owned_and_limited)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada Lee");
    TestPlayer *bo = test_player_connect(shard, "Bo");
    send_login(bo);
    assert_int_equal(enter(bo, "Ada Lee", false), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(enter(bo, "ada-lee", true), PROTO_ERROR_NAME_TAKEN);
    assert_int_equal(enter(bo, "R2D2", true), PROTO_ERROR_BAD_NAME);
    assert_int_equal(close_code(ada), 0);

    for (char name[] = "Boa"; name[2] < 'a' + GATEWAY_CHARACTERS_MAX; name[2]++) {
        assert_int_equal(enter(bo, name, true), PROTO_OK);
        assert_int_equal(test_player_do(bo, "logout"), PROTO_OK);
    }
    assert_int_equal(enter(bo, "One More", true), PROTO_ERROR_TOO_MANY);
    assert_int_equal(enter(bo, "Boa", true), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(a_token_outlasts_a_crash_but_not_a_logout)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    StoreToken as_sent = {.lifetime_seconds = 60};
    StoreGrant grant;
    TEXT_COPY(as_sent.hash, ada->token);
    assert_int_equal(store_renew_token(shard->store, &as_sent, &grant, NULL), STORE_REFUSED);
    test_shard_crash_and_restart(shard);

    TestPlayer *back = test_player_connect(shard, "Ada");
    assert_int_equal(resume(back, "short"), PROTO_ERROR_BAD_TOKEN);
    as_sent.hash[0] = as_sent.hash[0] == '0' ? '1' : '0';
    assert_int_equal(resume(back, as_sent.hash), PROTO_ERROR_BAD_TOKEN);
    assert_int_equal(resume(back, ada->token), PROTO_OK);
    assert_int_equal(back->id, ada->id);
    assert_int_equal(back->snapshots, 1);

    // A token is the right to one character, not to its account.
    assert_int_equal(test_player_do(back, "logout"), PROTO_OK);
    assert_int_equal(enter(back, "Other", true), PROTO_ERROR_NOT_LOGGED_IN);
    assert_int_equal(resume(back, ada->token), PROTO_ERROR_BAD_TOKEN);
    test_shard_destroy(shard);
}

TEST(an_unused_token_expires)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_shard_stop_and_restart(shard);
    shard->now_ms += (int64_t)GATEWAY_TOKEN_LIFETIME_SECONDS * 1000;
    assert_int_equal(resume(test_player_connect(shard, "Ada"), ada->token), PROTO_ERROR_BAD_TOKEN);
    test_shard_destroy(shard);
}

TEST(on_a_public_shard_hashes_are_dear_and_nobody_is_a_game_master)
{
    TestShard *shard = test_shard_create((TestShardDesc){.public_shard = true});
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_ask(ada, "gm", "'line':'give gold 1'"), PROTO_ERROR_FORBIDDEN);

    StoreAccount account;
    assert_int_equal(store_find_account(shard->store, "Ada", &account, NULL), STORE_OK);
    assert_contains(account.password_hash, "m=65536,t=2");
    test_shard_destroy(shard);
}

static ProtoError log_in_from(TestShard *shard, const char *address, const char *name)
{
    TestPlayer *player = connect_to(shard, shard->gateway, name, address);
    int64_t seq = send_login(player);
    return test_player_wait(player, seq);
}

TEST(an_address_may_try_only_so_often)
{
    // With the store down, no attempt costs a slow hash.
    TestShard *shard = test_shard_create((TestShardDesc){.public_shard = true});
    store_memory_set_faults(shard->store, (StoreFaults){.failed_percent = 100});
    for (int i = 0; i < GATEWAY_LOGIN_BURST; i++)
        assert_int_equal(log_in_from(shard, "192.0.2.1", "Ada"), PROTO_ERROR_UNAVAILABLE);
    assert_int_equal(log_in_from(shard, "192.0.2.1", "Ada"), PROTO_ERROR_TOO_FAST);
    assert_int_equal(log_in_from(shard, "192.0.2.2", "Ada"), PROTO_ERROR_UNAVAILABLE);
    test_shard_run(shard, GATEWAY_LOGIN_INTERVAL_MS);
    assert_int_equal(log_in_from(shard, "192.0.2.1", "Ada"), PROTO_ERROR_UNAVAILABLE);
    test_shard_destroy(shard);
}

TEST(an_address_may_register_only_so_often)
{
    TestShard *shard = test_shard_create((TestShardDesc){.public_shard = true});
    for (char name[] = "Aa"; name[1] < 'a' + GATEWAY_REGISTRATION_BURST; name[1]++)
        assert_int_equal(log_in_from(shard, "192.0.2.1", name), PROTO_OK);
    assert_int_equal(log_in_from(shard, "192.0.2.1", "Late"), PROTO_ERROR_TOO_MANY);
    assert_int_equal(log_in_from(shard, "192.0.2.1", "Aa"), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(a_development_shard_has_no_limits_for_an_address)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    char name[NAME_SIZE];
    for (int i = 0; i < 2 * GATEWAY_LOGIN_BURST; i++) {
        TEXT_FORMAT(name, "bot%d", i);
        assert_int_equal(log_in_from(shard, "127.0.0.1", name), PROTO_OK);
    }
    test_shard_destroy(shard);
}

TEST(logins_beyond_the_hashers_queue_are_turned_away)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    for (int i = 0; i <= GATEWAY_CHEAP_HASHES_WAITING_MAX; i++)
        test_player_send(test_player_connect(shard, "Ada"), "login",
                         "'account':'Ada','password':'open sesame'");
    test_shard_tick(shard);
    assert_int_equal(count_replies(shard->players.items[0], PROTO_ERROR_WRONG_PASSWORD), 1);
    assert_int_equal(count_replies(*ARRAY_LAST(&shard->players), PROTO_ERROR_UNAVAILABLE), 1);
    test_shard_destroy(shard);
}

TEST(one_ipv6_network_counts_as_one_address_until_it_is_forgotten)
{
    Addresses addresses = {0};
    while (addresses_allow_login(&addresses, "2001:db8:0:7::1", 0))
        continue;
    assert_false(addresses_allow_login(&addresses, "2001:db8::7:a:b:c:d", 0));
    assert_true(addresses_allow_login(&addresses, "2001:db8::7:1", 0));
    assert_true(addresses_allow_login(&addresses, "::1", 0));

    addresses_forget_idle(&addresses, GATEWAY_LOGIN_INTERVAL_MS);
    assert_int_equal(addresses.records.count, 1);
    addresses_forget_idle(&addresses, GATEWAY_LOGIN_INTERVAL_MS * GATEWAY_LOGIN_BURST);
    assert_int_equal(addresses.records.count, 0);
    addresses_free(&addresses);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_account_and_a_wrong_password_look_the_same),
        cmocka_unit_test(of_those_who_register_one_name_at_once_only_one_password_counts),
        cmocka_unit_test(characters_are_unique_owned_and_limited),
        cmocka_unit_test(a_token_outlasts_a_crash_but_not_a_logout),
        cmocka_unit_test(an_unused_token_expires),
        cmocka_unit_test(on_a_public_shard_hashes_are_dear_and_nobody_is_a_game_master),
        cmocka_unit_test(an_address_may_try_only_so_often),
        cmocka_unit_test(an_address_may_register_only_so_often),
        cmocka_unit_test(a_development_shard_has_no_limits_for_an_address),
        cmocka_unit_test(logins_beyond_the_hashers_queue_are_turned_away),
        cmocka_unit_test(one_ipv6_network_counts_as_one_address_until_it_is_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
