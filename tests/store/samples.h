// Records and shortcuts for the store's tests.
#ifndef TESTS_STORE_SAMPLES_H
#define TESTS_STORE_SAMPLES_H

#include "base/buffer.h"
#include "base/clock.h"
#include "base/files.h"
#include "store/accounts.h"

#define SAMPLE_WORLD "0123456789abcdef"
#define SAMPLE_NODE UINT64_C(0xF000000000000001) // SQL would take it for negative
#define SAMPLE_CLAIMANT ((StoreClaimant){SAMPLE_NODE})

FilePath sample_store_path(void); // in a new folder
Store *sample_open(const char *path, StoreAccess access, Error *err);
Store *sample_memory(Clock clock);

// The two above join SAMPLE_NODE, with the stream "test", to a store that they serve.
void sample_join(Store *store, NodeId node, const char *stream);

Id sample_account(Store *store, const char *name);
Id sample_character(Store *store, Id account, const char *name);

StoreItem sample_ground_item(Id id, const char *key, int32_t amount, RegionId region);

// The next commit of the stream "test": a new pile of gold in region 0, which must be at `epoch`.
StoreCommit sample_gold_commit(uint64_t number, uint64_t epoch, Id id, int32_t amount);

// Commits as SAMPLE_NODE, unless it names another, and frees the commit.
StoreResult sample_commit(Store *store, StoreCommit commit, Error *err);

// All of the game as text, so that states can be compared. The caller frees it.
Buffer sample_dump(Store *store);
void sample_assert_dump(Store *store, const char *expected);

#endif
