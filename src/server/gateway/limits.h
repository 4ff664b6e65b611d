// Every limit that a gateway holds clients and sims to.
#ifndef SERVER_GATEWAY_LIMITS_H
#define SERVER_GATEWAY_LIMITS_H

#include "proto/limits.h"

enum {
    // The burst forgives a network that held back a second and a half of commands.
    GATEWAY_COMMAND_INTERVAL_MS = 1000 / PROTO_COMMANDS_PER_SECOND,
    GATEWAY_COMMAND_BURST = 75,
    // A connection that is told `too_fast` more often than this is closed.
    GATEWAY_WARNING_INTERVAL_MS = 100,
    GATEWAY_WARNING_BURST = 100,
    GATEWAY_BACKLOG_MAX = 128, // commands waiting behind a login, enter or logout

    // For each address; a development shard has none of these four.
    GATEWAY_LOGIN_INTERVAL_MS = 2000,
    GATEWAY_LOGIN_BURST = 30,
    GATEWAY_REGISTRATION_INTERVAL_MS = 3 * 60 * 1000,
    GATEWAY_REGISTRATION_BURST = 20,

    // Wrong passwords for each account, but from the address of its last login.
    GATEWAY_GUESS_INTERVAL_MS = 30 * 1000,
    GATEWAY_GUESS_BURST = 10,
    GATEWAY_HOME_KEPT_MS = 7 * 24 * 60 * 60 * 1000,

    GATEWAY_REPORT_INTERVAL_MS = 10 * 1000,
    GATEWAY_REPORT_BURST = 8,
    GATEWAY_CASES_MAX = 8,                // orders and reports of one connection, unanswered
    GATEWAY_CENSUS_MS = 250,              // for the gateways to say who is in the world
    GATEWAY_LOG_INTERVAL_MS = 1000,       // between readings of the audit log
    GATEWAY_ERASURE_DELAY_MS = 60 * 1000, // after a deleted account's bodies should have gone

    GATEWAY_HASHES_WAITING_MAX = 128,
    GATEWAY_CHEAP_HASHES_WAITING_MAX = 4096,
    GATEWAY_CHARACTERS_MAX = 7, // for each account
    GATEWAY_TOKEN_LIFETIME_SECONDS = 7 * 24 * 60 * 60,

    GATEWAY_ANONYMOUS_TIMEOUT_MS = 30 * 1000,  // from connecting to being logged in
    GATEWAY_LOBBY_TIMEOUT_MS = 10 * 60 * 1000, // logged in, but playing nobody
    GATEWAY_JOIN_TIMEOUT_MS = 15 * 1000,       // from `enter` to the first snapshot
    GATEWAY_COMMAND_TIMEOUT_MS = 10 * 1000,    // for a sim's reply
    GATEWAY_REPEAT_MS = 1000,                  // before what the bus may have lost is sent again
    GATEWAY_ATTACH_REPEAT_MS = 250,            // sooner, since failover waits for it
    GATEWAY_COMMAND_REPEAT_MS = 1200,          // later than four steps take
    GATEWAY_STOP_GRACE_MS = 5000,     // for logins and entries under way when it begins to stop
    GATEWAY_UNSEEN_TIMEOUT_MS = 1500, // for an attached character that no frame shows
    GATEWAY_WATCH_LINGER_MS = 3000,   // a region stays watched after its last viewer
};

#endif
