// Whom a character knows and shuns, and what it has lately said and been told.
#ifndef RULES_SOCIAL_CIRCLE_H
#define RULES_SOCIAL_CIRCLE_H

#include "base/array.h"
#include "base/json_reader.h"
#include "base/json_writer.h"
#include "proto/social.h"

typedef struct Circle {
    ARRAY(ProtoContact) contacts; // stored, but for `online`
    int32_t owed;                 // to its liege, in hundredths of a gold; stored

    // The rest lasts while it is in the world.
    bool knows_who_is_online;
    uint64_t party_told, realm_told, vitals_told; // digests
    int64_t vitals_told_at;
    int64_t tribute_due_at, may_cry_at;
    Id realm; // these two as viewers are told
    char peerage[KEY_SIZE];
    int64_t may_speak_at[PROTO_LINES_PER_SECOND]; // a second after each of its last lines
    char away[PROTO_TOKEN_MAX + 1];               // the answer to whispers; empty while it is here
} Circle;

bool circle_ignores(const Circle *circle, Id character);

void circle_write(const Circle *circle, JsonWriter *json);
bool circle_read(Circle *circle, JsonValue state, Error *err);

#endif
