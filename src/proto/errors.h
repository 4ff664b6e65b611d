// Why a command was refused.
#ifndef PROTO_ERRORS_H
#define PROTO_ERRORS_H

// clang-format off
#define PROTO_ERRORS(X) \
    X(BAD_MESSAGE,     "bad_message",     "That is not a JSON object within the limits.") \
    X(UNKNOWN_COMMAND, "unknown_command", "There is no such command.") \
    X(BAD_FIELD,       "bad_field",       "A field is missing or out of range.") \
    X(BAD_SEQ,         "bad_seq",         "Each command needs a higher seq than the last.") \
    X(TOO_FAST,        "too_fast",        "You are sending commands too fast.") \
    X(TOO_MANY,        "too_many",        "There are too many already.") \
    X(NOT_LOGGED_IN,   "not_logged_in",   "Log in first.") \
    X(NOT_IN_WORLD,    "not_in_world",    "Enter the world first.") \
    X(BAD_STATE,       "bad_state",       "You cannot do that now.") \
    X(WRONG_PASSWORD,  "wrong_password",  "The account name or password is wrong.") \
    X(NAME_TAKEN,      "name_taken",      "That name is taken.") \
    X(BAD_NAME,        "bad_name",        "That name is not allowed.") \
    X(BAD_TOKEN,       "bad_token",       "That token is no longer valid. Log in again.") \
    X(NOT_FOUND,       "not_found",       "You see no such thing.") \
    X(FORBIDDEN,       "forbidden",       "You are not allowed to do that.") \
    X(BANNED,          "banned",          "You are banned from this shard.") \
    X(MUTED,           "muted",           "You have been muted.") \
    X(BLOCKED,         "blocked",         "The way is blocked.") \
    X(NO_ROUTE,        "no_route",        "You see no way there.") \
    X(TOO_FAR,         "too_far",         "That is too far away.") \
    X(NO_SIGHT,        "no_sight",        "Something is in the way.") \
    X(FULL,            "full",            "There is no room for that.") \
    X(BAD_AMOUNT,      "bad_amount",      "That amount is not possible.") \
    X(BAD_MOVE,        "bad_move",        "That cannot go there.") \
    X(NOT_READY,       "not_ready",       "You must wait before you do that again.") \
    X(NOT_KNOWN,       "not_known",       "You have not learned that.") \
    X(NO_MANA,         "no_mana",         "You lack the mana.") \
    X(NO_STAMINA,      "no_stamina",      "You are too tired.") \
    X(NO_REAGENTS,     "no_reagents",     "You lack the reagents.") \
    X(NO_AMMUNITION,   "no_ammunition",   "You have nothing to shoot.") \
    X(NO_GOLD,         "no_gold",         "You are not carrying that much gold.") \
    X(NO_MATERIALS,    "no_materials",    "You lack the materials.") \
    X(CHANGED,         "changed",         "The terms have changed.") \
    X(DEAD,            "dead",            "The dead cannot do that.") \
    X(CANCELLED,       "cancelled",       "That was cancelled.") \
    X(RETRY,           "retry",           "Nothing happened. Try again.") \
    X(NO_ANSWER,       "no_answer",       "No answer came. That may or may not have happened.") \
    X(UNAVAILABLE,     "unavailable",     "The shard cannot do that at the moment.")
// clang-format on

#define PROTO_ERROR_CONSTANT(NAME, code, message) PROTO_ERROR_##NAME,
typedef enum ProtoError {
    PROTO_OK,
    PROTO_ERRORS(PROTO_ERROR_CONSTANT) PROTO_ERROR_COUNT
} ProtoError;

const char *proto_error_code(ProtoError error);    // "too_far"; "ok" for PROTO_OK
const char *proto_error_message(ProtoError error); // a sentence for the player

// A code from a newer shard reads as PROTO_ERROR_UNAVAILABLE.
ProtoError proto_error_from_code(const char *code);

#endif
