// What every kind of store must do. Each test runs once on each.
#include "base/memory.h"
#include "base/text.h"
#include "store/each_store.h"
#include "store/log.h"

static uint64_t claim_region(Store *store, RegionId id)
{
    StoreRegionClaim claim;
    assert_int_equal(store_claim_region(store, id, SAMPLE_CLAIMANT, &claim, NULL), STORE_OK);
    uint64_t epoch = claim.region.epoch;
    store_region_claim_free(&claim);
    return epoch;
}

static uint64_t claim_character(Store *store, Id id)
{
    StoreCharacterClaim claim;
    assert_int_equal(store_claim_character(store, id, SAMPLE_CLAIMANT, &claim, NULL), STORE_OK);
    uint64_t generation = claim.character.generation;
    store_character_claim_free(&claim);
    return generation;
}

static StoreStream read_stream(Store *store, const char *name)
{
    StoreStream stream;
    assert_int_equal(store_read_stream(store, name, &stream, NULL), STORE_OK);
    return stream;
}

STORE_TEST(ids_are_never_handed_out_twice)
{
    Id first, second;
    assert_int_equal(store_lease_ids(store, 100, &first, NULL), STORE_OK);
    Id account = sample_account(store, "ada");
    Id character = sample_character(store, account, "Ada");
    assert_int_equal(store_lease_ids(store, 1, &second, NULL), STORE_OK);
    assert_true(first > 0 && account >= first + 100 && character > account && second > character);
}

STORE_TEST(ids_end_below_two_to_the_53)
{
    Id first;
    assert_int_equal(store_lease_ids(store, UINT64_MAX, &first, NULL), STORE_REFUSED);
    assert_int_equal(store_lease_ids(store, ID_MAX - 1, &first, NULL), STORE_OK);
    assert_int_equal(store_lease_ids(store, 2, &first, NULL), STORE_REFUSED);
    assert_int_equal(store_lease_ids(store, 1, &first, NULL), STORE_OK);
    assert_int_equal(first, ID_MAX);
}

STORE_TEST(a_stream_takes_only_its_next_number)
{
    uint64_t epoch = claim_region(store, 0);
    assert_int_equal(read_stream(store, "test").number, 0);
    Error err;
    assert_int_equal(sample_commit(store, sample_gold_commit(2, epoch, 7, 5), &err), STORE_REFUSED);
    assert_contains(err.text, "commit 2 is not the next");
    assert_int_equal(sample_commit(store, sample_gold_commit(1, epoch, 7, 5), NULL), STORE_OK);
    assert_int_equal(sample_commit(store, sample_gold_commit(1, epoch, 8, 5), NULL), STORE_REFUSED);
    assert_int_equal(read_stream(store, "test").number, 1);
    assert_int_equal(read_stream(store, "test").node, SAMPLE_NODE);
    assert_int_equal(read_stream(store, "other").number, 0);
}

STORE_TEST(shard_time_never_goes_back)
{
    assert_int_equal(sample_commit(store, (StoreCommit){"a", 1, 9000}, NULL), STORE_OK);
    assert_int_equal(sample_commit(store, (StoreCommit){"b", 1, 4000}, NULL), STORE_OK);
    assert_int_equal(read_stream(store, "b").shard_time_ms, 9000);
}

STORE_TEST(a_new_claim_fences_the_former_owner_of_a_region)
{
    assert_int_equal(sample_commit(store, sample_gold_commit(1, 1, 7, 5), NULL), STORE_REFUSED);
    assert_int_equal(claim_region(store, 0), 1);
    assert_int_equal(claim_region(store, 0), 2);
    Error err;
    assert_int_equal(sample_commit(store, sample_gold_commit(1, 1, 7, 5), &err), STORE_REFUSED);
    assert_contains(err.text, "region 0,0 is not held at epoch 1");
    sample_assert_dump(store, "region 0 -\n");
}

STORE_TEST(a_stale_character_refuses_the_whole_commit)
{
    Id ada = sample_character(store, sample_account(store, "ada"), "Ada");
    uint64_t stale = claim_character(store, ada);
    assert_int_equal(claim_character(store, ada), stale + 1);

    StoreCommit commit = sample_gold_commit(1, claim_region(store, 0), 7, 5);
    commit.shard_time_ms = 500;
    commit.regions.items[0].state = text_duplicate("{}");
    ARRAY_PUSH(&commit.characters, (StoreCharacter){.id = ada, .generation = stale});
    assert_int_equal(sample_commit(store, commit, NULL), STORE_REFUSED);

    sample_assert_dump(store, "region 0 -\ncharacter 2 Ada at 5,6,1 -\n");
    assert_int_equal(read_stream(store, "test").number, 0);
    assert_int_equal(read_stream(store, "test").shard_time_ms, 0);
}

// As "STREAM STREAM(draining) ...", or "refused".
static void assert_heartbeat(Store *store, StoreMember self, int32_t expiry_ms,
                             const char *expected)
{
    StoreMembers members;
    StoreResult result = store_heartbeat(store, &self, expiry_ms, &members, NULL);
    Buffer text = {0};
    buffer_append_text(&text, result == STORE_REFUSED ? "refused" : "");
    ARRAY_FOR_EACH (const StoreMember, member, &members)
        buffer_printf(&text, "%s%s%s", text.size ? " " : "", member->stream,
                      member->draining ? "(draining)" : "");
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
    ARRAY_FREE(&members);
}

// As "granted|refused EPOCH HOLDER ITEMS", where the holder "me" is SAMPLE_NODE.
static void assert_claim(Store *store, StoreClaimant claimant, const char *expected)
{
    StoreRegionClaim claim;
    StoreResult result = store_claim_region(store, 0, claimant, &claim, NULL);
    REQUIRE(result == STORE_OK || result == STORE_REFUSED);
    char holder[8] = "me", text[64];
    if (claim.holder != SAMPLE_NODE)
        TEXT_FORMAT(holder, "%d", (int)claim.holder);
    TEXT_FORMAT(text, "%s %d %s %zu", result == STORE_OK ? "granted" : "refused",
                (int)claim.region.epoch, holder, claim.items.count);
    assert_string_equal(text, expected);
    store_region_claim_free(&claim);
}

STORE_TEST(members_are_listed_in_order_until_they_leave_or_are_succeeded)
{
    sample_join(store, 5, "b");
    sample_join(store, 3, "a");
    sample_join(store, 3, "a");
    assert_heartbeat(store, (StoreMember){5, "b", true}, 60000, "a b(draining) test");
    sample_join(store, 7, "a");
    assert_heartbeat(store, (StoreMember){3, "a"}, 60000, "refused");
    assert_heartbeat(store, (StoreMember){7, "a"}, 60000, "b(draining) a test");
    assert_int_equal(store_leave(store, 5, NULL), STORE_OK);
    assert_int_equal(store_leave(store, 5, NULL), STORE_OK);
    assert_heartbeat(store, (StoreMember){7, "a"}, 60000, "a test");
}

STORE_TEST(a_silent_member_is_evicted_and_can_do_nothing_more)
{
    assert_claim(store, SAMPLE_CLAIMANT, "granted 1 me 0");
    sample_join(store, 2, "b");
    clock_sleep_ms(20);
    assert_heartbeat(store, (StoreMember){2, "b"}, 0, "b test");
    assert_heartbeat(store, (StoreMember){2, "b"}, 10, "b");
    clock_sleep_ms(20);
    assert_heartbeat(store, (StoreMember){SAMPLE_NODE, "test"}, 10, "refused");

    Error err;
    assert_int_equal(sample_commit(store, sample_gold_commit(1, 1, 7, 5), &err), STORE_REFUSED);
    assert_contains(err.text, "is not a member");
    assert_claim(store, SAMPLE_CLAIMANT, "refused 1 0 0");
    assert_claim(store, (StoreClaimant){2}, "granted 2 2 0");
}

STORE_TEST(a_members_region_is_given_up_only_by_an_offer)
{
    sample_join(store, 2, "b");
    assert_claim(store, (StoreClaimant){9}, "refused 0 0 0");
    assert_claim(store, (StoreClaimant){2, .offered = 1}, "refused 0 0 0");
    sample_assert_dump(store, "");
    assert_claim(store, SAMPLE_CLAIMANT, "granted 1 me 0");
    assert_int_equal(sample_commit(store, sample_gold_commit(1, 1, 7, 5), NULL), STORE_OK);

    assert_claim(store, (StoreClaimant){2}, "refused 1 me 0");
    assert_claim(store, (StoreClaimant){2, .offered = 2}, "refused 1 me 0");
    assert_claim(store, (StoreClaimant){2, .offered = 1}, "granted 2 2 1");
    assert_claim(store, (StoreClaimant){2, .offered = 1}, "refused 2 2 0");
    // The right epoch is not enough.
    assert_int_equal(sample_commit(store, sample_gold_commit(2, 2, 8, 5), NULL), STORE_REFUSED);
}

STORE_TEST(a_claim_with_the_same_ticket_is_a_repeat)
{
    sample_join(store, 2, "b");
    assert_claim(store, SAMPLE_CLAIMANT, "granted 1 me 0");
    assert_int_equal(sample_commit(store, sample_gold_commit(1, 1, 7, 5), NULL), STORE_OK);
    assert_claim(store, (StoreClaimant){2, 1, UINT64_MAX}, "granted 2 2 1");
    assert_claim(store, (StoreClaimant){2, 1, UINT64_MAX}, "granted 2 2 1");
    assert_claim(store, (StoreClaimant){2, 1, 78}, "refused 2 2 0");
    assert_claim(store, (StoreClaimant){SAMPLE_NODE, 0, UINT64_MAX}, "refused 2 2 0");
    assert_claim(store, (StoreClaimant){2, 0, 78}, "granted 3 2 1");
    assert_int_equal(store_leave(store, 2, NULL), STORE_OK);
    assert_claim(store, (StoreClaimant){2, 0, 78}, "refused 3 0 0");
}

STORE_TEST(a_refused_claim_says_where_the_character_is)
{
    Id ada = sample_character(store, sample_account(store, "ada"), "Ada");
    sample_join(store, 2, "b");
    assert_int_equal(claim_character(store, ada), 1);
    StoreCharacterClaim claim;
    assert_int_equal(store_claim_character(store, ada, (StoreClaimant){2}, &claim, NULL),
                     STORE_REFUSED);
    assert_true(claim.holder == SAMPLE_NODE && claim.character.generation == 1);
    assert_true(place_equal(claim.character.place, (Place){5, 6, 1}));

    for (int attempt = 0; attempt < 2; attempt++) {
        assert_int_equal(store_claim_character(store, ada, (StoreClaimant){2, 1, 9}, &claim, NULL),
                         STORE_OK);
        assert_true(claim.holder == 2 && claim.character.generation == 2);
        store_character_claim_free(&claim);
    }
    StoreContents all;
    REQUIRE(store_read_all(store, &all, NULL) == STORE_OK && all.characters.count == 1);
    assert_true(all.characters.items[0].holder == 2 && all.members.count == 2);
    store_contents_free(&all);
}

STORE_TEST(an_empty_stack_is_refused)
{
    uint64_t epoch = claim_region(store, 0);
    assert_int_equal(sample_commit(store, sample_gold_commit(1, epoch, 7, 0), NULL), STORE_REFUSED);
    assert_int_equal(sample_commit(store, sample_gold_commit(1, epoch, 7, -4), NULL),
                     STORE_REFUSED);
    sample_assert_dump(store, "region 0 -\n");
}

STORE_TEST(a_character_is_claimed_with_all_that_it_owns)
{
    Id ada = sample_character(store, sample_account(store, "ada"), "Ada");
    StoreCommit commit = {.stream = "test", .number = 1};
    ARRAY_PUSH(&commit.characters, (StoreCharacter){.id = ada,
                                                    .generation = claim_character(store, ada),
                                                    .place = {70, 80, -2},
                                                    .state = text_duplicate("{\"hits\":9}")});
    ARRAY_PUSH(&commit.items, (StoreItem){ID_MAX, "gold", INT32_MAX, STORE_OWNER_CHARACTER, ada, 10,
                                          .details = text_duplicate("{\"maker\":\"Zoë 🐺\"}")});
    ARRAY_PUSH(&commit.items,
               (StoreItem){10, "backpack", 1, STORE_OWNER_CHARACTER, ada, .slot = "backpack"});
    ARRAY_PUSH(&commit.items, sample_ground_item(11, "bread", 1, (RegionId)ada));
    assert_int_equal(sample_commit(store, commit, NULL), STORE_OK);

    StoreCharacterClaim claim;
    REQUIRE(store_claim_character(store, ada, SAMPLE_CLAIMANT, &claim, NULL) == STORE_OK);
    assert_string_equal(claim.character.name, "Ada");
    assert_string_equal(claim.character.state, "{\"hits\":9}");
    assert_true(place_equal(claim.character.place, (Place){70, 80, -2}));
    REQUIRE(claim.items.count == 2);
    const StoreItem *pack = &claim.items.items[0], *gold = &claim.items.items[1];
    assert_string_equal(pack->slot, "backpack");
    assert_null(pack->details);
    assert_true(gold->id == ID_MAX && gold->amount == INT32_MAX && gold->container == 10);
    assert_string_equal(gold->details, "{\"maker\":\"Zoë 🐺\"}");
    store_character_claim_free(&claim);

    assert_int_equal(store_claim_character(store, 999, SAMPLE_CLAIMANT, &claim, NULL),
                     STORE_REFUSED);
}

STORE_TEST(later_commits_replace_destroy_and_add_up)
{
    uint64_t epoch = claim_region(store, 0);
    StoreCommit first = sample_gold_commit(1, epoch, 7, 50);
    first.regions.items[0].state = text_duplicate("{\"wolves\":2}");
    ARRAY_PUSH(&first.items, sample_ground_item(8, "bread", 1, 0));
    ARRAY_PUSH(&first.patches, (StorePatch){0, {3, 4, 0}, "oak", 1});
    ARRAY_PUSH(&first.patches, (StorePatch){0, {3, 4, 0}, "fence", 2});
    ARRAY_PUSH(&first.patches, (StorePatch){1, {70, 4, 0}, "oak", 3});
    assert_int_equal(sample_commit(store, first, NULL), STORE_OK);

    StoreCommit second = sample_gold_commit(2, epoch, 7, 20);
    second.items.items[0].place = (Place){9, 8, 1};
    ARRAY_PUSH(&second.destroyed, 8);
    ARRAY_PUSH(&second.destroyed, 12345);
    ARRAY_PUSH(&second.patches, (StorePatch){0, {3, 4, 0}, "oak", 5});
    ARRAY_PUSH(&second.patches, (StorePatch){0, {3, 4, 0}, "oak", 6, true});
    ARRAY_PUSH(&second.ledger, (StoreLedgerLine){"gold", "decay", .destroyed = 50});
    assert_int_equal(sample_commit(store, second, NULL), STORE_OK);

    sample_assert_dump(store, "region 0 {\"wolves\":2}\n"
                              "item 7 20 gold of 2:0 in 0 '' at 9,8,1 -\n"
                              "patch 0 fence 2 at 3,4,0 -\n"
                              "patch 0 oak 6 at 3,4,0 broken\n"
                              "patch 1 oak 3 at 70,4,0 -\n"
                              "ledger gold decay +0 -50\n"
                              "ledger gold gift +70 -0\n");

    StoreRegionClaim claim;
    REQUIRE(store_claim_region(store, 0, SAMPLE_CLAIMANT, &claim, NULL) == STORE_OK);
    assert_string_equal(claim.region.state, "{\"wolves\":2}");
    assert_int_equal(claim.items.count, 1);
    assert_int_equal(claim.patches.count, 2);
    store_region_claim_free(&claim);
}

STORE_TEST(account_names_are_unique_whatever_the_case)
{
    Id id = sample_account(store, "Ada@Home");
    StoreAccount account = {.name = "aDA@hOME"};
    assert_int_equal(store_create_account(store, &account, NULL), STORE_REFUSED);
    assert_int_equal(store_find_account(store, "ADA@HOME", &account, NULL), STORE_OK);
    assert_int_equal(account.id, id);
    assert_string_equal(account.name, "Ada@Home");
    assert_int_equal(store_find_account(store, "x' OR '1'='1", &account, NULL), STORE_REFUSED);
    assert_int_equal(sample_account(store, "Bo"), id + 1);
}

STORE_TEST(character_names_are_unique_whatever_the_spacing_and_punctuation)
{
    Id ada = sample_account(store, "ada"), bo = sample_account(store, "bo");
    sample_character(store, ada, "Mary O'Neil");
    sample_character(store, ada, "Anne");
    const char *lookalikes[] = {"mary o'neil", "MaryONeil", "Mary-O Neil"};
    for (size_t i = 0; i < 3; i++) {
        StoreCharacterName character = {0};
        TEXT_COPY(character.name, lookalikes[i]);
        assert_int_equal(store_create_character(store, bo, &character, (Place){0}, NULL),
                         STORE_REFUSED);
    }
    StoreCharacterName orphan = {.name = "Orphan"};
    assert_int_equal(store_create_character(store, 999, &orphan, (Place){0}, NULL), STORE_REFUSED);

    StoreCharacterName found;
    assert_int_equal(store_find_character(store, "maryoneil", &found, NULL), STORE_OK);
    assert_string_equal(found.name, "Mary O'Neil");
    assert_int_equal(store_find_character(store, "Mary", &found, NULL), STORE_REFUSED);

    StoreCharacterNames names;
    REQUIRE(store_list_characters(store, ada, &names, NULL) == STORE_OK && names.count == 2);
    assert_string_equal(names.items[0].name, "Mary O'Neil");
    assert_string_equal(names.items[1].name, "Anne");
    ARRAY_FREE(&names);
    assert_int_equal(store_list_characters(store, bo, &names, NULL), STORE_OK);
    assert_int_equal(names.count, 0);
}

STORE_TEST(accounts_can_be_changed_and_listed)
{
    Id ada = sample_account(store, "ada");
    sample_account(store, "bo");
    assert_int_equal(store_set_password(store, ada, "another hash", NULL), STORE_OK);
    assert_int_equal(store_set_password(store, 999, "x", NULL), STORE_REFUSED);

    StoreAccounts accounts;
    REQUIRE(store_list_accounts(store, &accounts, NULL) == STORE_OK && accounts.count == 2);
    assert_string_equal(accounts.items[0].password_hash, "another hash");
    assert_string_equal(accounts.items[1].password_hash, "a hash");
    ARRAY_FREE(&accounts);
}

static void assert_log_has(Store *store, StoreLogQuery query, const char *numbers)
{
    StoreLog log;
    REQUIRE(store_read_log(store, query, &log, NULL) == STORE_OK);
    char found[16] = "";
    for (size_t i = 0; i < log.entries.count && i + 1 < sizeof found; i++)
        found[i] = (char)('0' + log.entries.items[i].number);
    assert_string_equal(found, numbers);
    ARRAY_FREE(&log.entries);
}

STORE_TEST(an_entry_of_the_log_stands_until_it_is_replaced_or_lifted_once)
{
    const StoreEntry entries[] = {{.account = 7, .topic = "ban 7", .stands = true},
                                  {.actor = 7, .topic = "name", .stands = true},
                                  {.topic = "name", .stands = true},
                                  {.verb = "kick"}};
    assert_log_has(store, (StoreLogQuery){STORE_LOG_STANDING}, "");
    assert_int_equal(store_append_log(store, entries, COUNT_OF(entries), NULL), STORE_OK);
    assert_log_has(store, (StoreLogQuery){STORE_LOG_STANDING}, "13");
    const StoreEntry lift[] = {{.verb = "kick"}, {.topic = "ban 7"}};
    assert_int_equal(store_append_log(store, lift, 2, NULL), STORE_OK);
    assert_int_equal(store_append_log(store, lift, 2, NULL), STORE_REFUSED);
    assert_log_has(store, (StoreLogQuery){STORE_LOG_STANDING}, "3");
    assert_log_has(store, (StoreLogQuery){STORE_LOG_AFTER, 2, 3}, "345");
    assert_log_has(store, (StoreLogQuery){STORE_LOG_LATEST, 0, 2}, "56");
    assert_log_has(store, (StoreLogQuery){STORE_LOG_ABOUT, 7, 9}, "12");
}

static void add_parcel(StoreCommit *commit, Id id, StoreOwner to)
{
    ARRAY_PUSH(&commit->parcels, (StoreParcel){id, to, text_duplicate("{}")});
    ARRAY_PUSH(&commit->items, (StoreItem){id + 1000, "gold", 5, STORE_OWNER_PARCEL, id});
}

static StoreResult accept_parcel(Store *store, RegionId region, Id parcel, Error *err)
{
    StoreCommit commit = {.stream = "test", .number = read_stream(store, "test").number + 1};
    ARRAY_PUSH(&commit.regions, (StoreRegion){region, claim_region(store, region)});
    ARRAY_PUSH(&commit.accepted, parcel);
    ARRAY_PUSH(&commit.items, sample_ground_item(parcel + 1000, "gold", 5, region));
    return sample_commit(store, commit, err);
}

STORE_TEST(a_parcel_is_accepted_once_and_by_its_recipient_alone)
{
    StoreCommit commit = {.stream = "test", .number = 1};
    add_parcel(&commit, 7, (StoreOwner){STORE_OWNER_REGION, UINT32_MAX});
    add_parcel(&commit, 8, (StoreOwner){STORE_OWNER_CHARACTER, 3});
    assert_int_equal(sample_commit(store, commit, NULL), STORE_OK);

    Error err;
    assert_int_equal(accept_parcel(store, 3, 7, &err), STORE_REFUSED);
    assert_contains(err.text, "parcel 7 is not waiting");
    assert_int_equal(accept_parcel(store, 3, 8, NULL), STORE_REFUSED);
    assert_int_equal(accept_parcel(store, UINT32_MAX, 7, NULL), STORE_OK);
    assert_int_equal(accept_parcel(store, UINT32_MAX, 7, NULL), STORE_REFUSED);
    sample_assert_dump(store, "region 3 -\nregion 4294967295 -\n"
                              "item 1007 5 gold of 2:4294967295 in 0 '' at 0,0,0 -\n"
                              "item 1008 5 gold of 3:8 in 0 '' at 0,0,0 -\n"
                              "parcel 8 for 1:3 {}\n");
}

STORE_TEST(one_recipients_heap_of_parcels_hides_nobody_elses)
{
    const StoreOwner popular = {STORE_OWNER_CHARACTER, 9}, other = {STORE_OWNER_REGION, 9};
    StoreCommit commit = {.stream = "test", .number = 1};
    for (Id id = 100 + STORE_PARCELS_AT_ONCE + 5; id >= 100; id--)
        add_parcel(&commit, id, popular);
    add_parcel(&commit, 50, other);
    add_parcel(&commit, 51, (StoreOwner){STORE_OWNER_CHARACTER, 10});
    assert_int_equal(sample_commit(store, commit, NULL), STORE_OK);

    StoreMail mail;
    StoreOwners recipients = {(StoreOwner[]){popular, other}, 2};
    REQUIRE(store_read_mail(store, &recipients, &mail, NULL) == STORE_OK);
    REQUIRE(mail.parcels.count == STORE_PARCELS_AT_ONCE + 1);
    REQUIRE(mail.items.count == mail.parcels.count);
    for (size_t i = 0; i < mail.parcels.count; i++) {
        assert_int_equal(mail.parcels.items[i].id, i < STORE_PARCELS_AT_ONCE ? 100 + i : 50);
        assert_int_equal(mail.items.items[i].owner, mail.parcels.items[i].id);
    }
    store_mail_free(&mail);
}

static bool is_valid(Store *store, StoreToken token)
{
    StoreGrant grant;
    return store_renew_token(store, &token, &grant, NULL) == STORE_OK;
}

STORE_TEST(a_token_grants_its_character_until_it_is_replaced)
{
    Id account = sample_account(store, "Ada L");
    Id ada = sample_character(store, account, "Ada");
    const StoreToken first = {"first", 3600}, second = {"second", 3600};
    assert_false(is_valid(store, (StoreToken){"", 3600}));
    assert_int_equal(store_put_token(store, 999, &first, NULL), STORE_REFUSED);
    assert_int_equal(store_put_token(store, ada, &first, NULL), STORE_OK);

    StoreGrant grant;
    assert_int_equal(store_renew_token(store, &first, &grant, NULL), STORE_OK);
    assert_true(grant.character == ada && grant.account == account);
    assert_string_equal(grant.account_name, "Ada L");
    StoreGrant later;
    assert_int_equal(store_renew_token(store, &first, &later, NULL), STORE_OK);
    assert_true(later.rank > grant.rank || (!later.rank && !store_is_shared(store)));

    assert_int_equal(store_put_token(store, ada, &second, NULL), STORE_OK);
    assert_false(is_valid(store, first));
    assert_int_equal(store_delete_token(store, first.hash, NULL), STORE_OK);
    assert_true(is_valid(store, second));
    assert_int_equal(store_delete_token(store, second.hash, NULL), STORE_OK);
    assert_false(is_valid(store, second));
}

STORE_TEST(a_token_ends_with_its_lifetime_or_a_new_password)
{
    Id account = sample_account(store, "ada");
    Id ada = sample_character(store, account, "Ada");
    Id bo = sample_character(store, sample_account(store, "bo"), "Bo");
    const StoreToken adas = {"ada's", 3600}, bos = {"bo's", 3600};
    assert_int_equal(store_put_token(store, ada, &adas, NULL), STORE_OK);
    assert_int_equal(store_put_token(store, bo, &bos, NULL), STORE_OK);

    assert_int_equal(store_set_password(store, account, "new", NULL), STORE_OK);
    assert_false(is_valid(store, adas));
    assert_true(is_valid(store, (StoreToken){"bo's", .lifetime_seconds = -60}));
    assert_false(is_valid(store, bos));
}

STORE_TEST(an_erased_account_loses_its_names_and_then_its_belongings)
{
    Id account = sample_account(store, "Ada L"), ada = sample_character(store, account, "Ada"),
       first;
    REQUIRE(store_lease_ids(store, 9, &first, NULL) == STORE_OK);
    StoreCharacterClaim claim;
    REQUIRE(store_claim_character(store, ada, SAMPLE_CLAIMANT, &claim, NULL) == STORE_OK);
    StoreCommit commit = {.stream = "test", .number = 1, .node = SAMPLE_NODE};
    ARRAY_PUSH(&commit.characters, (StoreCharacter){ada, .generation = claim.character.generation});
    ARRAY_PUSH(&commit.items,
               (StoreItem){first, "gold", 5, STORE_OWNER_CHARACTER, ada, .slot = "hand"});
    add_parcel(&commit, first + 2, (StoreOwner){STORE_OWNER_CHARACTER, ada});
    ARRAY_PUSH(&commit.ledger, (StoreLedgerLine){"gold", "sale", 10});
    assert_int_equal(store_commit(store, &commit, NULL), STORE_OK);

    assert_int_equal(store_erase_account(store, 999, STORE_ERASE_ALL, NULL), STORE_REFUSED);
    assert_int_equal(store_erase_account(store, account, STORE_ERASE_NAMES, NULL), STORE_OK);
    sample_character(store, sample_account(store, "Ada L"), "Ada");
    StoreDossier dossier;
    assert_int_equal(store_read_dossier(store, 999, &dossier, NULL), STORE_REFUSED);
    assert_int_equal(store_read_dossier(store, ada, &dossier, NULL), STORE_OK);
    assert_true(dossier.account.id == account && store_name_is_erased(dossier.account.name));
    assert_true(!dossier.account.password_hash[0] && dossier.saved.items.count == 1);

    for (int repeats = 0; repeats < 2; repeats++)
        assert_int_equal(store_erase_account(store, account, STORE_ERASE_ALL, NULL), STORE_OK);
    commit.number++;
    assert_int_equal(store_commit(store, &commit, NULL), STORE_REFUSED);
    StoreContents all;
    REQUIRE(store_read_all(store, &all, NULL) == STORE_OK && all.ledger.count == 2);
    assert_true(all.items.count == 0 && all.parcels.count == 0);
    assert_string_equal(all.ledger.items[0].reason, "deleted");
    assert_int_equal(all.ledger.items[0].destroyed, 10);
    store_contents_free(&all);
    store_character_claim_free(&dossier.saved);
    store_character_claim_free(&claim);
    store_commit_free(&commit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_STORE(ids_are_never_handed_out_twice),
        ON_EACH_STORE(ids_end_below_two_to_the_53),
        ON_EACH_STORE(a_stream_takes_only_its_next_number),
        ON_EACH_STORE(shard_time_never_goes_back),
        ON_EACH_STORE(a_new_claim_fences_the_former_owner_of_a_region),
        ON_EACH_STORE(a_stale_character_refuses_the_whole_commit),
        ON_EACH_STORE(members_are_listed_in_order_until_they_leave_or_are_succeeded),
        ON_EACH_STORE(a_silent_member_is_evicted_and_can_do_nothing_more),
        ON_EACH_STORE(a_members_region_is_given_up_only_by_an_offer),
        ON_EACH_STORE(a_claim_with_the_same_ticket_is_a_repeat),
        ON_EACH_STORE(a_refused_claim_says_where_the_character_is),
        ON_EACH_STORE(an_empty_stack_is_refused),
        ON_EACH_STORE(a_character_is_claimed_with_all_that_it_owns),
        ON_EACH_STORE(later_commits_replace_destroy_and_add_up),
        ON_EACH_STORE(a_parcel_is_accepted_once_and_by_its_recipient_alone),
        ON_EACH_STORE(one_recipients_heap_of_parcels_hides_nobody_elses),
        ON_EACH_STORE(account_names_are_unique_whatever_the_case),
        ON_EACH_STORE(character_names_are_unique_whatever_the_spacing_and_punctuation),
        ON_EACH_STORE(accounts_can_be_changed_and_listed),
        ON_EACH_STORE(an_entry_of_the_log_stands_until_it_is_replaced_or_lifted_once),
        ON_EACH_STORE(an_erased_account_loses_its_names_and_then_its_belongings),
        ON_EACH_STORE(a_token_grants_its_character_until_it_is_replaced),
        ON_EACH_STORE(a_token_ends_with_its_lifetime_or_a_new_password),
    };
    return cmocka_run_group_tests(tests, database_start, database_stop);
}
