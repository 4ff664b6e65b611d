// One client's connection. Every command that it sent is in exactly one place until its reply goes
// out: the backlog, `held`, `cases` or `pending`. Closing the session answers them all.
#ifndef SERVER_GATEWAY_SESSION_H
#define SERVER_GATEWAY_SESSION_H

#include "server/gateway/claim.h"
#include "server/gateway/state.h"
#include "server/gateway/token.h"

typedef enum SessionPhase {
    SESSION_LOBBY,      // playing nobody, logged in or not
    SESSION_LOGGING_IN, // waiting for the store or the hasher
    SESSION_CLAIMING,   // waiting for the store to grant a character
    SESSION_ATTACHING,  // waiting for a sim to take it
    SESSION_ARRIVING,   // waiting to see it
    SESSION_PLAYING,
    SESSION_LOGGING_OUT, // waiting for the store to end the token
    SESSION_CLOSED,      // waiting for the connection to end
} SessionPhase;

// A command that a sim has yet to answer.
typedef struct Pending {
    uint64_t number;
    int64_t deadline_ms;
    int64_t repeat_ms; // the oldest's counts for all
    ProtoCommand command;
} Pending;

typedef struct Player {
    Id character;
    bool game_master;  // as the sim was told
    bool misappointed; // that is out of date
    bool ungreeted;
    char people[KEY_SIZE], calling[KEY_SIZE]; // these four are what `enter` asked for
    char points[PROTO_POINTS_MAX + 1];
    int64_t look;
    Token token;
    uint64_t rank;
    uint64_t attachment; // its `session` on the bus; 0 while it has none
    NodeId sim;
    uint64_t generation, seating; // as that sim said
    uint64_t last_command;
    bool was_placed;
    Place anchor;   // where it was last known to be
    int32_t radius; // of the view that the client asked for

    bool in_view;      // the client was told `told` last tick, so a delta will do
    Sight told;        // valid while in_view
    int64_t seen_ms;   // when it was last in view, or else attached
    int64_t wanted_ms; // when it last asked for the regions around it
    int64_t time_told;
} Player;

typedef struct Session {
    Gateway *gateway;
    Connection *connection; // NULL once it has ended
    uint64_t serial;

    SessionPhase phase;
    uint64_t errand; // grows with every change of phase, and so outdates the jobs under way
    Claim *claim;    // that the store is working on for this phase; else NULL
    int64_t lobby_deadline_ms, join_deadline_ms;
    int64_t repeat_ms; // when to ask the store or the sims again
    Id account;        // 0 unless logged in with a password
    bool leaving;      // the gateway is stopping, and this one's turn has come
    Player player;

    int64_t last_seq;
    Allowance commands, warnings;
    ARRAY(ProtoCommand) backlog; // waiting for their turn
    bool holding;                // the gateway itself is working on `held_seq`
    int64_t held_seq;
    ARRAY(Pending) pending; // oldest first
    ARRAY(int64_t) cases;   // the seqs of those that are on the desk
    Allowance reports;
    StoreGrant identity; // whose it is, or is trying to be, by a password or a token
} Session;

Session *session_open(Gateway *gateway, Connection *connection);
void session_free(Session *session);

// Answers every open command, lets go of the character and closes the connection. The session
// lasts until the connection reports that it has ended.
void session_close(Session *session, CloseCode code, const char *reason);

void session_set_phase(Session *session, SessionPhase phase);

// Forgets the character, and starts the time limit for playing another.
void session_return_to_lobby(Session *session);

// Gives the character a new attachment, or ends the one it has and tells the sims.
void session_attach(Session *session);
void session_detach(Session *session, bool logout);

// Sends what is in gateway->json, and empties that.
void session_send_json(Session *session);

void session_reply(Session *session, const ProtoReply *reply);
void session_refuse(Session *session, int64_t seq, ProtoError error, const char *message);

// The held command keeps later ones in the backlog until its phase ends. A NULL message selects
// the error's own.
void session_hold(Session *session, int64_t seq, SessionPhase phase);
void session_answer_held(Session *session, ProtoReply reply);
void session_refuse_held(Session *session, ProtoError error, const char *message);

// Answers a command that a sim was given, unless it has been answered already.
void session_answer_pending(Session *session, const ProtoReply *reply);

// Both fail the commands that have waited too long. The second also repeats the others when due.
void session_fail_overdue(Session *session, int64_t now_ms);
void session_chase_pending(Session *session, int64_t now_ms);

// Leads a slow job back to its session, which may have moved on or ended meanwhile.
typedef struct Errand {
    Gateway *gateway;
    uint64_t serial, number;
} Errand;

Errand errand_for(const Session *session);
Session *errand_session(Errand errand); // NULL if it no longer waits for this

// Logs why the store failed, and returns what a client should be told.
ProtoError errand_store_error(Errand errand, StoreResult result, const Error *err);

#endif
