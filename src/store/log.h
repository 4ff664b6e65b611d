// The audit log: all that staff have done, in order. Entries are only ever added.
//
// It is also how an order reaches every gateway and outlives them. An entry with a topic, such as
// "ban 17", stands until a later one with that topic replaces or lifts it.
#ifndef STORE_LOG_H
#define STORE_LOG_H

#include "store/store.h"

enum {
    STORE_TOPIC_SIZE = 64,
    STORE_ENTRY_TEXT_SIZE = 1088 // 256 characters of any script, and a place
};

typedef struct StoreEntry {
    // The store sets these two.
    int64_t number;  // from 1, without gaps
    int64_t time_ms; // since 1970, by the store's clock

    Id actor; // an account; 0 for the console
    char actor_name[NAME_SIZE];
    char verb[KEY_SIZE];
    Id account, character; // that it is about; either may be 0
    char name[NAME_SIZE];  // theirs at the time
    char topic[STORE_TOPIC_SIZE];
    bool stands; // false with a topic: it lifts what stood there, or has itself been ended
    int64_t value;
    char text[STORE_ENTRY_TEXT_SIZE];
} StoreEntry;

typedef ARRAY(StoreEntry) StoreEntries;

typedef enum StoreLogPart {
    STORE_LOG_AFTER,    // the first `most` after the number `which`
    STORE_LOG_STANDING, // all that stand
    STORE_LOG_LATEST,   // the last `most`
    STORE_LOG_ABOUT,    // the last `most` by the account `which` or about it
} StoreLogPart;

typedef struct StoreLogQuery {
    StoreLogPart part;
    int64_t which, most;
} StoreLogQuery;

typedef struct StoreLog {
    StoreEntries entries; // by rising number; the caller frees it
    int64_t last;         // the highest number just before they were read
    int64_t now_ms;
} StoreLog;

// Adds all or none. Refused if one lifts a topic under which nothing stands, so that of two who
// race to lift it only one succeeds.
StoreResult store_append_log(Store *store, const StoreEntry *entries, size_t count, Error *err);

StoreResult store_read_log(Store *store, StoreLogQuery query, StoreLog *out, Error *err);

static inline bool store_entry_lifts(const StoreEntry *entry)
{
    return entry->topic[0] && !entry->stands;
}

#endif
