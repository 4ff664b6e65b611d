// Follows the audit log, and holds this gateway's sessions to it. The store is the only way by
// which an order comes, so none is lost with a message or a process.
#ifndef SERVER_GATEWAY_WARDEN_H
#define SERVER_GATEWAY_WARDEN_H

#include <stdatomic.h>

#include "proto/command.h"
#include "server/gateway/gateway.h"
#include "server/staff/order.h"

typedef struct Session Session;

// Start zeroed.
typedef struct Warden {
    Decrees decrees;
    _Atomic int64_t next;    // the number of the first entry that it has not read; 0 before any
    int64_t clock_offset_ms; // from the gateway's clock to the store's
    bool reading;
    int64_t read_at_ms;

    StoreEntries
        unlogged; // lines that went to the rules, and are not yet on their way to the store
    bool writing;
    int64_t write_at_ms;

    int64_t countdown;    // the number of the entry that is being counted down; else 0
    int64_t told_seconds; // that were left when it last said so
} Warden;

void warden_free(Warden *warden);
void warden_tick(Gateway *gateway);
int64_t warden_now_ms(const Gateway *gateway); // by the store's clock

// Every job that lets someone in first reads the log's news on the store's thread, and hands them
// to warden_learn before anything else. That frees them.
typedef struct WardenNews {
    bool read, whole;
    StoreLog log;
} WardenNews;

StoreResult warden_fetch(Store *store, const Gateway *gateway, WardenNews *news, Error *err);
void warden_learn(Gateway *gateway, WardenNews *news);
void warden_drop(WardenNews *news);

Role warden_role(const Session *session);
Attendee warden_attendee(const Session *session);

// Whether its account or address is shut out.
bool warden_bars(const Session *session, Error *why);

// Refuses the command if it is speech and the account is muted.
bool warden_silences(Session *session, const ProtoCommand *command);

// Logs the entry as soon as the store takes it. False if too many wait already.
bool warden_record(Gateway *gateway, const StoreEntry *entry);

#endif
