// Roles, staff orders and the audit log, on a public shard with two gateways.
#include "base/memory.h"
#include "base/text.h"
#include "gateway/shortcuts.h"
#include "server/gateway/password.h"
#include "server/staff/order.h"
#include "support/test.h"

#define LOG_HEARD_MS (2 * GATEWAY_LOG_INTERVAL_MS)

static TestShard *create_shard(void)
{
    return test_shard_create((TestShardDesc){.public_shard = true, .two_gateways = true});
}

// With a cheap hash, which keeps these tests fast.
static void add_account(TestShard *shard, const char *name)
{
    StoreAccount account = {0};
    TEXT_COPY(account.name, name);
    REQUIRE(password_hash("open sesame", PASSWORD_COST_CHEAP, account.password_hash));
    store_create_account(shard->store, &account, NULL);
}

static ProtoFinding console(TestShard *shard, const char *format, ...) PRINTF_LIKE(2);

// The first line of the answer.
static ProtoFinding console(TestShard *shard, const char *format, ...)
{
    StaffOrder order = {.floor = ROLE_OWNER};
    va_list args;
    va_start(args, format);
    text_format_list(order.line, sizeof order.line, format, args);
    va_end(args);
    staff_give(&order, shard->store);
    assert_string_equal(order.why.text, "");
    REQUIRE(order.findings.count > 0);
    ProtoFinding first = order.findings.items[0];
    staff_free(&order);
    return first;
}

static ProtoError log_in(TestPlayer *player)
{
    return test_player_wait(player, send_login(player));
}

static TestPlayer *join(TestShard *shard, Gateway *gateway, const char *name, Role role)
{
    add_account(shard, name);
    if (role != ROLE_PLAYER)
        console(shard, "role @%s %s", name, role_key(role));
    TestPlayer *player = connect_to(shard, gateway, name, "192.0.2.1");
    assert_int_equal(log_in(player), PROTO_OK);
    assert_int_equal(test_player_wait(player, send_enter(player)), PROTO_OK);
    test_shard_run(shard, 100);
    return player;
}

static ProtoError order(TestPlayer *player, const char *line)
{
    return test_player_ask(player, "gm", "'line':'%s'", line);
}

static ProtoError say(TestPlayer *player)
{
    return test_player_ask(player, "say", "'text':'Hail'");
}

static size_t count_announced(const TestPlayer *player, const char *text)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const ProtoEvent, event, &player->events)
        count += event->type == PROTO_EVENT_ANNOUNCED && text_starts_with(event->text, text);
    return count;
}

static StoreEntry last_entry(TestShard *shard)
{
    StoreLog log;
    REQUIRE(store_read_log(shard->store, (StoreLogQuery){STORE_LOG_LATEST, 0, 1}, &log, NULL) ==
            STORE_OK);
    StoreEntry entry = log.entries.count ? log.entries.items[0] : (StoreEntry){0};
    ARRAY_FREE(&log.entries);
    return entry;
}

// In an order in which each succeeds. The test fails for a row of the table that has none.
static const char *const SAMPLES[] = {
    "help",
    "who",
    "inspect Bo",
    "tell Bo hush",
    "mute Bo 1h",
    "unmute Bo",
    "sanctions",
    "reports",
    "resolve 5",
    "log",
    "broadcast hail",
    "invite",
    "invites",
    "uninvite known",
    "block 198.51.100.1 1h",
    "unblock 198.51.100.1",
    "goto Bo",
    "summon Bo",
    "send Bo 90 90",
    "go 100 100",
    "give gold 1",
    "spawn grey_wolf",
    "pet grey_wolf",
    "heal",
    "set strength 50",
    "status chilled 1",
    "earn 1",
    "build warrior",
    "auto off",
    "rouse",
    "role Bo player",
    "name Isle",
    "welcome Hail",
    "registration open",
    "restart 1h",
    "shutdown 1h",
    "kick Bo",
    "ban Bo 1h",
    "unban Bo",
};

static const char *sample_of(const OrderDef *def)
{
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++)
        if (staff_find_order(SAMPLES[i]) == def)
            return SAMPLES[i];
    test_fail(def->verb, __FILE__, __LINE__);
    return "";
}

TEST(every_staff_order_is_refused_below_its_role_and_logged_at_it)
{
    TestShard *shard = create_shard();
    TestPlayer *bo = join(shard, shard->other_gateway, "Bo", ROLE_PLAYER);
    TestPlayer *holders[ROLE_COUNT] = {join(shard, shard->gateway, "Pia", ROLE_PLAYER),
                                       join(shard, shard->gateway, "Mo", ROLE_MODERATOR),
                                       join(shard, shard->gateway, "Gem", ROLE_GAME_MASTER),
                                       join(shard, shard->gateway, "Ona", ROLE_OWNER)};
    StoreEntry invite = {.verb = "invite", .topic = "invite known", .stands = true};
    REQUIRE(store_append_log(shard->store, &invite, 1, NULL) == STORE_OK);
    assert_int_equal(test_player_ask(bo, "report", "'text':'Help'"), PROTO_OK);

    int64_t logged = last_entry(shard).number;
    for (size_t i = 0; i < staff_order_count(); i++) {
        const OrderDef *def = staff_order_at(i);
        assert_true(def->least > ROLE_PLAYER);
        for (Role role = ROLE_PLAYER; role < def->least; role++) {
            assert_int_equal(order(holders[role], sample_of(def)), PROTO_ERROR_FORBIDDEN);
            assert_int_equal(order(holders[role], def->verb), PROTO_ERROR_FORBIDDEN);
        }
    }
    static const char *const disguised[] = {" go 9 9", "go\\t9 9", "GO 9 9", "unheard of", " "};
    for (size_t i = 0; i < COUNT_OF(disguised); i++)
        for (Role role = ROLE_PLAYER; role < ROLE_GAME_MASTER; role++)
            assert_int_equal(order(holders[role], disguised[i]), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(last_entry(shard).number, logged);

    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        const OrderDef *def = staff_find_order(SAMPLES[i]);
        if (order(holders[def->least], SAMPLES[i]) != PROTO_OK)
            test_fail(SAMPLES[i], __FILE__, __LINE__);
        StoreEntry entry = last_entry(shard);
        assert_int_equal(entry.number, ++logged);
        assert_string_equal(entry.actor_name, holders[def->least]->name);
        assert_string_equal(def->run ? entry.verb : entry.text, def->run ? def->verb : SAMPLES[i]);
    }
    test_shard_destroy(shard);
}

TEST(a_mute_reaches_the_other_gateway_outlives_a_restart_and_runs_out)
{
    TestShard *shard = create_shard();
    TestPlayer *mo = join(shard, shard->gateway, "Mo", ROLE_MODERATOR);
    TestPlayer *bo = join(shard, shard->other_gateway, "Bo", ROLE_PLAYER);
    assert_int_equal(order(mo, "mute Bo soon"), PROTO_ERROR_BAD_FIELD);
    assert_int_equal(order(mo, "mute Nobody 1m"), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(order(mo, "mute Mo 1m"), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(test_player_ask(mo, "gm", "'line':'mute #%" PRIu64 " 1h spam'", bo->id),
                     PROTO_OK);
    test_shard_run(shard, LOG_HEARD_MS);
    assert_int_equal(count_announced(bo, "You are muted for 1 hour: spam"), 1);
    assert_int_equal(say(bo), PROTO_ERROR_MUTED);
    assert_int_equal(test_player_ask(bo, "emote", "'key':'bow'"), PROTO_ERROR_MUTED);
    assert_int_equal(test_player_ask(bo, "chat", "'channel':'whisper','to':'Mo','text':'x'"),
                     PROTO_ERROR_MUTED);
    assert_int_equal(test_player_ask(bo, "away", "'text':'x'"), PROTO_ERROR_MUTED);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(bo);
    assert_int_equal(say(bo), PROTO_ERROR_MUTED);
    test_shard_stop_and_restart(shard);
    shard->now_ms += INT64_C(3600) * 1000;
    test_player_rejoin(bo);
    assert_int_equal(say(bo), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(kicks_bans_and_blocks_put_out_and_the_last_two_keep_out)
{
    TestShard *shard = create_shard();
    TestPlayer *gem = join(shard, shard->gateway, "Gem", ROLE_GAME_MASTER);
    TestPlayer *mo = join(shard, shard->gateway, "Mo", ROLE_MODERATOR);
    assert_int_equal(order(mo, "ban Gem forever"), PROTO_ERROR_FORBIDDEN);
    static const char *const orders[][2] = {
        {"kick Bo"}, {"ban Bo forever", "unban @bo"}, {"block 192.0.2.1 1d", "unblock 192.0.2.1"}};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        TestPlayer *bo = join(shard, shard->other_gateway, "Bo", ROLE_PLAYER);
        assert_int_equal(order(gem, orders[i][0]), PROTO_OK);
        test_shard_run(shard, LOG_HEARD_MS);
        assert_int_equal(close_code(bo), CLOSE_EXPELLED);
        if (!orders[i][1])
            continue;
        TestPlayer *back = connect_to(shard, shard->other_gateway, "Bo", "192.0.2.1");
        assert_int_equal(test_player_wait(back, send_resume(back, bo->token)), PROTO_ERROR_BANNED);
        assert_int_equal(log_in(back), PROTO_ERROR_BANNED);
        assert_int_equal(order(gem, orders[i][1]), PROTO_OK);
        assert_int_equal(log_in(back), PROTO_OK);
    }
    assert_int_equal(close_code(mo), 0);
    test_shard_destroy(shard);
}

TEST(a_role_is_given_and_taken_while_its_holder_plays)
{
    TestShard *shard = create_shard();
    TestPlayer *bo = join(shard, shard->other_gateway, "Bo", ROLE_PLAYER);
    console(shard, "role Bo game_master");
    test_shard_run(shard, LOG_HEARD_MS);
    assert_int_equal(order(bo, "give gold 1"), PROTO_OK);
    console(shard, "role Bo player");
    assert_int_equal(order(bo, "mute Bo 1h"), PROTO_ERROR_FORBIDDEN);
    test_shard_run(shard, LOG_HEARD_MS);
    assert_int_equal(order(bo, "give gold 1"), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(say(bo), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(a_game_master_finds_and_moves_a_player_of_another_gateway)
{
    TestShard *shard = create_shard();
    TestPlayer *gem = join(shard, shard->gateway, "Gem", ROLE_GAME_MASTER);
    TestPlayer *bo = join(shard, shard->other_gateway, "Bo", ROLE_PLAYER);
    assert_int_equal(order(gem, "send Bo 9999 9"), PROTO_ERROR_BAD_FIELD);
    assert_int_equal(order(gem, "send Bo 200 210"), PROTO_OK);
    test_shard_run(shard, 2 * LOG_HEARD_MS);
    assert_true(place_equal(test_player_place(bo), (Place){200, 210}));
    test_player_order(gem, "goto Bo");
    assert_true(place_equal(test_player_place(gem), (Place){200, 210}));
    test_player_order(gem, "go 20 30");
    assert_int_equal(order(gem, "summon Bo"), PROTO_OK);
    test_shard_run(shard, 2 * LOG_HEARD_MS);
    assert_true(place_equal(test_player_place(bo), (Place){20, 30}));
    test_player_hang_up(bo);
    assert_int_equal(order(gem, "summon Bo"), PROTO_ERROR_NOT_IN_WORLD);
    test_shard_destroy(shard);
}

TEST(a_report_reaches_the_staff_and_their_answer_its_sender)
{
    TestShard *shard = create_shard();
    TestPlayer *mo = join(shard, shard->gateway, "Mo", ROLE_MODERATOR);
    TestPlayer *cy = join(shard, shard->gateway, "Cy", ROLE_PLAYER);
    TestPlayer *bo = join(shard, shard->other_gateway, "Bo", ROLE_PLAYER);
    assert_int_equal(test_player_ask(bo, "report", "'text':'x','name':'No One'"),
                     PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_player_ask(bo, "report", "'text':'Rude','name':'cy'"), PROTO_OK);
    StoreEntry report = last_entry(shard);
    assert_int_equal(report.character, cy->id);
    for (int i = 1; i <= 5; i++)
        assert_int_equal(test_player_ask(bo, "report", "'text':'More'"),
                         i < 5 ? PROTO_OK : PROTO_ERROR_TOO_MANY);
    test_shard_run(shard, LOG_HEARD_MS);
    assert_int_equal(count_announced(mo, "Bo reports Cy: Rude"), 1);
    assert_int_equal(count_announced(cy, ""), 0);
    assert_int_equal(
        test_player_ask(mo, "gm", "'line':'resolve %" PRId64 " Thanks'", report.number), PROTO_OK);
    test_shard_run(shard, LOG_HEARD_MS);
    assert_int_equal(count_announced(bo, "The staff have dealt with your report: Thanks"), 1);
    assert_string_equal(console(shard, "reports").text, "Open reports: 4.");
    test_shard_destroy(shard);
}

static void count_closing(void *count, Reader message)
{
    *(int *)count += reader_u8(&message);
}

TEST(everyone_hears_the_welcome_a_broadcast_and_a_countdown)
{
    TestShard *shard = create_shard();
    int restarts = 0;
    BusSubscription *ear =
        bus_subscribe(shard->bus, GATEWAY_SUBJECT_CLOSING, count_closing, &restarts);
    console(shard, "welcome Mind the \u202Egulls");
    TestPlayer *both[] = {join(shard, shard->gateway, "Ada", ROLE_PLAYER),
                          join(shard, shard->other_gateway, "Bo", ROLE_PLAYER)};
    static const char *const orders[] = {"broadcast Hear ye", "restart 5s", "restart cancel",
                                         "restart 40s"};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        console(shard, "%s", orders[i]);
        test_shard_run(shard, LOG_HEARD_MS);
    }
    test_shard_run(shard, 37000);
    assert_int_equal(restarts, 0);
    test_shard_run(shard, 5000);
    assert_int_equal(restarts, 2); // one from each gateway
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        assert_int_equal(count_announced(both[i], "Mind the gulls"), 1);
        assert_int_equal(count_announced(both[i], "Hear ye"), 1);
        assert_int_equal(count_announced(both[i], "The countdown is called off"), 1);
        assert_int_equal(count_announced(both[i], "The shard restarts in"), 4); // 5, 40, 30 and 10
    }
    bus_unsubscribe(shard->bus, ear);
    test_shard_crash_and_restart(shard);
    ear = bus_subscribe(shard->bus, GATEWAY_SUBJECT_CLOSING, count_closing, &restarts);
    test_shard_run(shard, LOG_HEARD_MS);
    assert_int_equal(restarts, 2);
    bus_unsubscribe(shard->bus, ear);
    test_shard_destroy(shard);
}

static int64_t send_registration(TestPlayer *player, const char *invite)
{
    return test_player_send(
        player, "login", "'account':'%s','password':'open sesame','create':true,'invite':'%.12s'",
        player->name, invite);
}

TEST(registration_is_open_by_invitation_or_closed)
{
    TestShard *shard = test_shard_create((TestShardDesc){.two_gateways = true});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = connect_to(shard, shard->gateway, "Bo", "192.0.2.1");
    TestPlayer *cy = connect_to(shard, shard->other_gateway, "Cy", "192.0.2.2");
    ProtoFinding code = console(shard, "invite");
    console(shard, "registration closed");
    assert_int_equal(test_player_wait(bo, send_registration(bo, code.text)), PROTO_ERROR_FORBIDDEN);
    test_player_rejoin(ada);
    console(shard, "registration invite");
    assert_int_equal(log_in(bo), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(test_player_wait(bo, send_registration(bo, "guess")), PROTO_ERROR_FORBIDDEN);

    int64_t first = send_registration(bo, code.text), second = send_registration(cy, code.text);
    assert_int_equal(test_player_wait(bo, first), PROTO_OK);
    assert_int_equal(test_player_wait(cy, second), PROTO_ERROR_FORBIDDEN);
    console(shard, "registration open");
    assert_int_equal(log_in(cy), PROTO_OK);
    test_shard_destroy(shard);
}

static ProtoError guess(TestShard *shard, Gateway *gateway, int from, const char *password)
{
    char address[CONNECTION_ADDRESS_SIZE];
    TEXT_FORMAT(address, "192.0.2.%d", from);
    return test_player_ask(connect_to(shard, gateway, "Ada", address), "login",
                           "'account':'aDA','password':'%s'", password);
}

TEST(guesses_at_an_account_are_limited_on_all_gateways_but_do_not_lock_its_player_out)
{
    TestShard *shard = create_shard();
    join(shard, shard->gateway, "Ada", ROLE_PLAYER);
    for (int i = 0; i < GATEWAY_GUESS_BURST; i++)
        assert_int_equal(
            guess(shard, i % 2 ? shard->gateway : shard->other_gateway, 10 + i, "wrong wrong"),
            PROTO_ERROR_WRONG_PASSWORD);
    test_shard_tick(shard);
    assert_int_equal(guess(shard, shard->other_gateway, 99, "open sesame"), PROTO_ERROR_TOO_FAST);
    assert_int_equal(guess(shard, shard->gateway, 1, "open sesame"), PROTO_OK);
    test_shard_run(shard, GATEWAY_GUESS_INTERVAL_MS);
    assert_int_equal(guess(shard, shard->other_gateway, 99, "open sesame"), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(a_new_password_ends_the_sessions_of_the_old)
{
    TestShard *shard = test_shard_create((TestShardDesc){.two_gateways = true});
    TestPlayer *thief = join(shard, shard->other_gateway, "Ada", ROLE_PLAYER);
    TestPlayer *ada = test_player_connect(shard, "Ada");
    for (int right = 0; right <= 1; right++)
        assert_int_equal(
            test_player_ask(ada, "password",
                            "'account':'Ada','password':'%s','new_password':'new sesame'",
                            right ? "open sesame" : "wrong wrong"),
            right ? PROTO_OK : PROTO_ERROR_WRONG_PASSWORD);
    assert_int_equal(log_in(ada), PROTO_ERROR_WRONG_PASSWORD);
    assert_int_equal(test_player_ask(ada, "login", "'account':'Ada','password':'new sesame'"),
                     PROTO_OK);
    test_shard_run(shard, LOG_HEARD_MS);
    assert_int_equal(close_code(thief), CLOSE_EXPELLED);
    assert_int_equal(close_code(ada), 0);
    assert_int_equal(test_player_wait(ada, send_resume(ada, thief->token)), PROTO_ERROR_BAD_TOKEN);
    test_shard_destroy(shard);
}

TEST(a_deleted_account_frees_its_names_and_its_gold_is_written_off)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    give_gold(ada, 5000);
    TestPlayer *door = test_player_connect(shard, "Ada");
    assert_int_equal(
        test_player_ask(door, "delete_account", "'account':'Ada','password':'open sesame'"),
        PROTO_OK);
    test_shard_run(shard, LOG_HEARD_MS);
    assert_int_equal(close_code(ada), CLOSE_EXPELLED);
    test_shard_crash_and_restart(shard);

    TestPlayer *heir = test_player_join(shard, "Ada");
    assert_int_not_equal(heir->id, ada->id);
    test_shard_run(shard, INT64_C(2) * GATEWAY_ERASURE_DELAY_MS);
    assert_int_equal(test_shard_stored(shard, "gold"), test_player_holds(heir, "gold"));
    assert_string_equal(last_entry(shard).verb, "erased");
    assert_int_equal(sim_status(shard->sim).reloads, 0);
    test_shard_destroy(shard);
}

TEST(two_logins_on_two_gateways_cannot_both_spend_the_gold)
{
    TestShard *shard =
        test_shard_create((TestShardDesc){.two_gateways = true, .store_delay_ms = 80});
    TestPlayer *old = test_player_join(shard, "Ada");
    Id gold = give_gold(old, 1000);
    int64_t total = test_shard_stored(shard, "gold"), dropped = 0;
    TestPlayer *fresh = connect_to(shard, shard->other_gateway, "Ada", "192.0.2.1");
    assert_int_equal(log_in(fresh), PROTO_OK);
    int64_t entering = send_enter(fresh);
    for (int i = 0; i < 100 && !close_code(old); i++) {
        test_player_send(old, "drop", ITEM ",'amount':1", gold);
        test_shard_tick(shard);
    }
    assert_int_equal(close_code(old), CLOSE_REPLACED);
    assert_int_equal(test_player_wait(fresh, entering), PROTO_OK);
    test_shard_run(shard, 6000);
    IDMAP_FOR_EACH (const ProtoEntity, entity, &fresh->entities)
        dropped += text_equal(entity->key, "gold") ? entity->amount : 0;
    assert_true(dropped > 0);
    TestPlayer *stale = test_player_connect(shard, "Ada");
    assert_int_equal(test_player_wait(stale, send_resume(stale, old->token)),
                     PROTO_ERROR_BAD_TOKEN);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(fresh);
    assert_int_equal(test_player_holds(fresh, "gold") + dropped, total);
    assert_int_equal(test_shard_stored(shard, "gold"), total);
    test_shard_destroy(shard);
}

TEST(unstuck_takes_standing_still_and_then_has_to_rest)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    int64_t wait_ms = (int64_t)(shard->catalog->ruleset.unstuck_seconds + 3) * 1000;
    test_player_order(ada, "go 220 220");
    assert_int_equal(test_player_do(ada, "unstuck"), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "step", "'dir':'n'"), PROTO_OK);
    test_shard_run(shard, wait_ms);
    assert_int_equal(test_player_place(ada).x, 220);
    assert_int_equal(test_player_do(ada, "unstuck"), PROTO_OK);
    test_shard_run(shard, wait_ms);
    assert_true(place_equal(test_player_place(ada), shard->desc.start));
    test_shard_stop_and_restart(shard);
    test_player_rejoin(ada);
    assert_int_equal(test_player_do(ada, "unstuck"), PROTO_ERROR_NOT_READY);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_staff_order_is_refused_below_its_role_and_logged_at_it),
        cmocka_unit_test(a_mute_reaches_the_other_gateway_outlives_a_restart_and_runs_out),
        cmocka_unit_test(kicks_bans_and_blocks_put_out_and_the_last_two_keep_out),
        cmocka_unit_test(a_role_is_given_and_taken_while_its_holder_plays),
        cmocka_unit_test(a_game_master_finds_and_moves_a_player_of_another_gateway),
        cmocka_unit_test(a_report_reaches_the_staff_and_their_answer_its_sender),
        cmocka_unit_test(everyone_hears_the_welcome_a_broadcast_and_a_countdown),
        cmocka_unit_test(registration_is_open_by_invitation_or_closed),
        cmocka_unit_test(
            guesses_at_an_account_are_limited_on_all_gateways_but_do_not_lock_its_player_out),
        cmocka_unit_test(a_new_password_ends_the_sessions_of_the_old),
        cmocka_unit_test(a_deleted_account_frees_its_names_and_its_gold_is_written_off),
        cmocka_unit_test(two_logins_on_two_gateways_cannot_both_spend_the_gold),
        cmocka_unit_test(unstuck_takes_standing_still_and_then_has_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
