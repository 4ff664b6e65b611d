#include "store/samples.h"

#include <inttypes.h>

#include "base/text.h"
#include "store/memory.h"
#include "support/test.h"

FilePath sample_store_path(void)
{
    return files_path("%s/shard.db", test_make_folder().text);
}

Store *sample_open(const char *path, StoreAccess access, Error *err)
{
    Store *store =
        store_open(&(StoreDesc){files_path("sqlite:%s", path).text, access, SAMPLE_WORLD}, err);
    if (store && access == STORE_SERVE)
        sample_join(store, SAMPLE_NODE, "test");
    return store;
}

Store *sample_memory(Clock clock)
{
    Store *store = store_memory_create(clock);
    sample_join(store, SAMPLE_NODE, "test");
    return store;
}

void sample_join(Store *store, NodeId node, const char *stream)
{
    StoreMember member = {node};
    TEXT_COPY(member.stream, stream);
    assert_int_equal(store_join(store, &member, NULL), STORE_OK);
}

Id sample_account(Store *store, const char *name)
{
    StoreAccount account = {.password_hash = "a hash"};
    TEXT_COPY(account.name, name);
    assert_int_equal(store_create_account(store, &account, NULL), STORE_OK);
    return account.id;
}

Id sample_character(Store *store, Id account, const char *name)
{
    StoreCharacterName character = {0};
    TEXT_COPY(character.name, name);
    assert_int_equal(store_create_character(store, account, &character, (Place){5, 6, 1}, NULL),
                     STORE_OK);
    return character.id;
}

StoreItem sample_ground_item(Id id, const char *key, int32_t amount, RegionId region)
{
    StoreItem item = {
        .id = id, .amount = amount, .owner_kind = STORE_OWNER_REGION, .owner = region};
    TEXT_COPY(item.key, key);
    return item;
}

StoreCommit sample_gold_commit(uint64_t number, uint64_t epoch, Id id, int32_t amount)
{
    StoreCommit commit = {.stream = "test", .number = number};
    ARRAY_PUSH(&commit.regions, (StoreRegion){.id = 0, .epoch = epoch});
    ARRAY_PUSH(&commit.items, sample_ground_item(id, "gold", amount, 0));
    ARRAY_PUSH(&commit.ledger, (StoreLedgerLine){"gold", "gift", .created = amount});
    return commit;
}

StoreResult sample_commit(Store *store, StoreCommit commit, Error *err)
{
    commit.node = commit.node ? commit.node : SAMPLE_NODE;
    Error unexpected;
    StoreResult result = store_commit(store, &commit, err ? err : &unexpected);
    if (!err && result == STORE_FAILED && store_is_shared(store))
        print_error("%s\n", unexpected.text);
    store_commit_free(&commit);
    return result;
}

static void dump_tail(Buffer *out, Place place, const char *json)
{
    buffer_printf(out, " at %d,%d,%d %s\n", place.x, place.y, place.level, json ? json : "-");
}

Buffer sample_dump(Store *store)
{
    StoreContents all;
    REQUIRE(store_read_all(store, &all, NULL) == STORE_OK);
    Buffer out = {0};
    ARRAY_FOR_EACH (const StoreRegion, region, &all.regions)
        buffer_printf(&out, "region %u %s\n", region->id, region->state ? region->state : "-");
    ARRAY_FOR_EACH (const StoreCharacter, character, &all.characters) {
        buffer_printf(&out, "character %" PRIu64 " %s", character->id, character->name);
        dump_tail(&out, character->place, character->state);
    }
    ARRAY_FOR_EACH (const StoreItem, item, &all.items) {
        buffer_printf(&out, "item %" PRIu64 " %d %s of %d:%" PRIu64 " in %" PRIu64 " '%s'",
                      item->id, item->amount, item->key, item->owner_kind, item->owner,
                      item->container, item->slot);
        dump_tail(&out, item->place, item->details);
    }
    ARRAY_FOR_EACH (const StorePatch, patch, &all.patches) {
        buffer_printf(&out, "patch %u %s %d", patch->region, patch->key, patch->damage);
        dump_tail(&out, patch->place, patch->broken ? "broken" : NULL);
    }
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &all.ledger)
        buffer_printf(&out, "ledger %s %s +%" PRId64 " -%" PRId64 "\n", line->key, line->reason,
                      line->created, line->destroyed);
    ARRAY_FOR_EACH (const StoreParcel, parcel, &all.parcels)
        buffer_printf(&out, "parcel %" PRIu64 " for %d:%" PRIu64 " %s\n", parcel->id,
                      parcel->to.kind, parcel->to.id, parcel->label);
    store_contents_free(&all);
    return out;
}

void sample_assert_dump(Store *store, const char *expected)
{
    Buffer dump = sample_dump(store);
    assert_string_equal(buffer_text(&dump), expected);
    buffer_free(&dump);
}
