// What a character has undertaken and finished, and the orders that it has joined.
#ifndef RULES_QUESTS_BOOK_H
#define RULES_QUESTS_BOOK_H

#include "base/array.h"
#include "base/json_reader.h"
#include "base/json_writer.h"
#include "proto/quests.h"

// Nothing makes one go back a step, and so no step is paid twice. Only a contract starts over.
typedef struct Undertaking {
    char key[KEY_SIZE]; // even if the content has since dropped it
    Place town;         // the square of the one that it is bound to
    bool shelved;       // abandoned, until it is taken up again
    int64_t done_at;    // 0 until its last step has been paid
    int32_t step;

    // Of that step.
    int32_t count;   // slain or made; or 1 once the place has been searched or reached
    bool sprung;     // its foes have come
    bool owed;       // its reward has found no room
    Id follower;     // 0 if it must be fetched
    int64_t lost_at; // when the follower is given up, unless it is seen again
} Undertaking;

typedef struct QuestBook {
    ARRAY(Undertaking) list;
    ARRAY(ProtoMembership) orders;
    char home[KEY_SIZE]; // the people in whose town it began
} QuestBook;

void quest_book_free(QuestBook *book);
void quest_book_write(const QuestBook *book, JsonWriter *json);
bool quest_book_read(QuestBook *book, JsonValue state, Error *err);

Undertaking *quest_book_find(const QuestBook *book, const char *quest); // NULL if it never began
bool undertaking_is_active(const Undertaking *undertaking);

bool quest_book_is_member(const QuestBook *book, const char *order);
void quest_book_join(QuestBook *book, const char *order);

#endif
