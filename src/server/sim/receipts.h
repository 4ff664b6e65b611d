// The commands that a session's gateway may still be waiting on, and the replies that they got.
// If the bus loses a reply, the gateway repeats the command and is given the same reply again.
#ifndef SERVER_SIM_RECEIPTS_H
#define SERVER_SIM_RECEIPTS_H

#include "server/link.h"
#include "server/sim/journal.h"

typedef struct Receipt {
    uint64_t number;
    int64_t seq;
    Buffer reply;     // as link_write gives it; empty until there is one
    JournalMark mark; // it may not be sent until this has committed
} Receipt;

typedef ARRAY(Receipt) Receipts; // by rising number

// For a command that is accepted. Forgets those that it says the gateway is done with.
void receipts_add(Receipts *receipts, const LinkMessage *command);
void receipts_keep_reply(Receipts *receipts, const LinkMessage *reply, JournalMark mark);
const Receipt *receipts_find(const Receipts *receipts, uint64_t number); // or NULL
void receipts_free(Receipts *receipts);

// For a character whose changes have all committed, so the marks stay behind.
void receipts_pack(const Receipts *receipts, Buffer *out);
void receipts_unpack(Reader *in, Receipts *receipts);

#endif
