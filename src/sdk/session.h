// Keeps one character in the world: logs in, enters, numbers and paces commands, matches their
// replies, and resumes when the link breaks or falls silent.
#ifndef SDK_SESSION_H
#define SDK_SESSION_H

#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"
#include "proto/command.h"
#include "proto/message.h"
#include "sdk/transport.h"

typedef struct Session Session;

typedef enum SessionState {
    SESSION_JOINING, // for the first time, which it tries a few times
    SESSION_PLAYING,
    SESSION_RESUMING, // it keeps trying, with longer and longer pauses of random length
    SESSION_FAILED,   // for good
} SessionState;

// Called from session_update alone. Either may send commands.
typedef struct SessionListener {
    void *context;
    void (*updated)(void *context, const ProtoMessage *snapshot_or_delta);
    // Once for each command that session_send took. If the link breaks first the reply is
    // `cancelled`, although the shard may have acted: the next snapshot tells.
    void (*answered)(void *context, const ProtoCommand *command, const ProtoReply *reply);
} SessionListener;

// For a link indicator. The figures are smoothed, and 0 until they have been measured.
typedef struct SessionLink {
    int round_trip_ms, jitter_ms;
    bool stalled; // an answer is long overdue, or the session is resuming
} SessionLink;

typedef struct SessionDesc {
    Transport transport;
    Clock clock;
    SessionListener listener;
    ProtoLogin login;
    ProtoEnter enter;
} SessionDesc;

Session *session_create(const SessionDesc *desc);
void session_destroy(Session *session); // hangs up; accepts NULL

// Call at least a few times a second.
void session_update(Session *session);

// Sets the command's seq and sends it, as soon as the shard's rate limit allows. False if the
// session is not playing or too many commands are unanswered.
bool session_send(Session *session, const ProtoCommand *command);

// Asks to see this many tiles around, now and after every resume.
void session_set_view(Session *session, int radius);

// Whether a command that session_send took is still unanswered.
bool session_is_waiting(const Session *session);

SessionState session_state(const Session *session);
const char *session_problem(const Session *session); // why it is resuming or has failed
Id session_character(const Session *session);        // 0 before entering
SessionLink session_link(const Session *session);
int session_round_trip_ms(const Session *session);
int64_t session_shard_time(const Session *session); // milliseconds, estimated for now

#endif
