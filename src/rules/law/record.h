// What the law remembers of a character. All of it is stored, so neither leaving nor a crash
// clears a name.
#ifndef RULES_LAW_RECORD_H
#define RULES_LAW_RECORD_H

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "base/place.h"

enum {
    RECORD_ASSAILANTS_MAX = 6
};

// A player who has wronged this one, and who is its murderer if it dies meanwhile.
typedef struct Assailant {
    Id who;
    int64_t until;
} Assailant;

typedef struct LawRecord {
    int64_t criminal_until, hunter_until, grace_until; // each 0 once it has passed
    int32_t murders;
    int64_t served_ms; // of play, toward forgetting one
    Assailant assailants[RECORD_ASSAILANTS_MAX];
} LawRecord;

bool law_record_has_assailant(const LawRecord *record, Id who, int64_t now);
void law_record_note_assailant(LawRecord *record, Id who, int64_t until); // in place of the oldest

void law_record_write(const LawRecord *record, JsonWriter *json);
bool law_record_read(LawRecord *record, JsonValue from, Error *err);

#endif
