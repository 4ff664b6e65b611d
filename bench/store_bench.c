// How fast each store commits and claims, with every commit synced to the disk under $TMPDIR.
#include <stdio.h>

#include "base/clock.h"
#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/accounts.h"
#include "trials/services/services.h"

enum {
    NODE = 1,
    CHARACTERS = 500,
    REGIONS = 100,
    ITEMS_EACH = 20,
    STATE_SIZE = 400,
    SECONDS_EACH = 1,
};

typedef struct Shard {
    const char *name;
    Store *store;
    Id characters[CHARACTERS], first_item;
    uint64_t commits, turn;
    Error err;
} Shard;

// A different text each time, so that no store can skip the write.
static char *make_state(uint64_t turn)
{
    char *state = MEMORY_NEW_ARRAY(char, STATE_SIZE + 1);
    text_format(state, STATE_SIZE + 1, "\"%0*d\"", STATE_SIZE - 2, (int)turn);
    return state;
}

// Saves the next few characters, each with its region and some of its items.
static bool commit(Shard *shard, int characters, int items_each)
{
    StoreCommit commit = {"bench", ++shard->commits, .node = NODE};
    for (int i = 0; i < characters; i++, shard->turn++) {
        size_t index = shard->turn % CHARACTERS;
        Id id = shard->characters[index];
        ARRAY_PUSH(&commit.regions, (StoreRegion){index % REGIONS, 1});
        ARRAY_PUSH(&commit.characters,
                   (StoreCharacter){id, "", 1, .state = make_state(shard->turn)});
        for (int item = 0; item < items_each; item++)
            ARRAY_PUSH(&commit.items,
                       (StoreItem){shard->first_item + index * ITEMS_EACH + item, "gold",
                                   (int32_t)shard->turn + 1, STORE_OWNER_CHARACTER, id});
    }
    ARRAY_PUSH(&commit.ledger, (StoreLedgerLine){"gold", "bench", .created = 1});
    bool done = store_commit(shard->store, &commit, &shard->err) == STORE_OK;
    store_commit_free(&commit);
    return done;
}

static bool claim_region(Shard *shard)
{
    StoreRegionClaim claim;
    StoreResult result = store_claim_region(shard->store, shard->turn++ % REGIONS,
                                            (StoreClaimant){NODE}, &claim, &shard->err);
    store_region_claim_free(&claim);
    return result == STORE_OK;
}

static bool claim_character(Shard *shard)
{
    StoreCharacterClaim claim;
    Id id = shard->characters[shard->turn++ % CHARACTERS];
    StoreResult result =
        store_claim_character(shard->store, id, (StoreClaimant){NODE}, &claim, &shard->err);
    store_character_claim_free(&claim);
    return result == STORE_OK;
}

static bool look_for_mail(Shard *shard)
{
    StoreOwner everyone[CHARACTERS];
    for (int i = 0; i < CHARACTERS; i++)
        everyone[i] = (StoreOwner){STORE_OWNER_CHARACTER, shard->characters[i]};
    StoreMail mail;
    StoreResult result =
        store_read_mail(shard->store, &(StoreOwners){everyone, CHARACTERS}, &mail, &shard->err);
    store_mail_free(&mail);
    return result == STORE_OK;
}

static bool commit_one_move(Shard *shard)
{
    return commit(shard, 1, 1);
}

static bool commit_busy_tick(Shard *shard)
{
    return commit(shard, 25, 2);
}

static bool populate(Shard *shard)
{
    Store *store = shard->store;
    StoreAccount account = {.name = "bench"};
    bool ok = store_join(store, &(StoreMember){NODE, "bench"}, &shard->err) == STORE_OK &&
              store_create_account(store, &account, &shard->err) == STORE_OK &&
              store_lease_ids(store, (uint64_t)CHARACTERS * ITEMS_EACH, &shard->first_item,
                              &shard->err) == STORE_OK;
    for (int i = 0; ok && i < CHARACTERS; i++) {
        StoreCharacterName character = {0};
        TEXT_FORMAT(character.name, "c%d", i);
        ok = store_create_character(store, account.id, &character, (Place){0}, &shard->err) ==
             STORE_OK;
        shard->characters[i] = character.id;
    }
    for (int i = 0; ok && i < CHARACTERS; i++)
        ok = claim_character(shard);
    for (int i = 0; ok && i < REGIONS; i++)
        ok = claim_region(shard);
    for (int i = 0; ok && i < CHARACTERS / REGIONS; i++)
        ok = commit(shard, REGIONS, ITEMS_EACH);
    return ok;
}

static bool measure(Shard *shard, const char *what, bool (*act)(Shard *))
{
    double started = clock_monotonic_seconds(), elapsed = 0;
    int count = 0;
    for (; elapsed < SECONDS_EACH; count++) {
        if (!act(shard))
            return false;
        elapsed = clock_monotonic_seconds() - started;
    }
    printf("store: %-10s %-40s %7.0f a second, %6.3f ms each\n", shard->name, what, count / elapsed,
           elapsed * 1e3 / count);
    return true;
}

static bool measure_store(const char *name, const char *url)
{
    Shard shard = {name};
    shard.store = store_open(&(StoreDesc){url, STORE_SERVE, "bench"}, &shard.err);
    bool ok = shard.store && populate(&shard) &&
              measure(&shard, "commits of one item move", commit_one_move) &&
              measure(&shard, "commits of 25 characters and 50 items", commit_busy_tick) &&
              measure(&shard, "claims of a character with 20 items", claim_character) &&
              measure(&shard, "claims of a region", claim_region) &&
              measure(&shard, "looks for 500 characters' parcels", look_for_mail);
    if (!ok)
        log_error("%s", shard.err.text);
    store_close(shard.store);
    return ok;
}

int main(void)
{
    Error err;
    Service *database = service_postgres_create(NULL, &err);
    if (!database) {
        log_error("%s", err.text);
        return EXIT_FAILURE;
    }
    bool ok =
        measure_store("SQLite", files_path("sqlite:%s/shard.db", service_folder(database)).text) &&
        measure_store("PostgreSQL", service_url(database));
    service_destroy(database);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
