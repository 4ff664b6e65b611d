// Puts what happens into words: lines for the chat log, and numbers that float over heads.
#ifndef CLIENT_JOURNAL_H
#define CLIENT_JOURNAL_H

#include "client/stage.h"
#include "ui/canvas.h"

enum { JOURNAL_MAX_LINES = 100, JOURNAL_MAX_FLOATERS = 64 };

#define FLOATER_SECONDS 1.2

typedef struct JournalLine {
    char text[PROTO_NAME_MAX + PROTO_TEXT_MAX + 8];
    Colour colour;
    double at;
} JournalLine;

typedef struct Floater {
    WorldPoint from;
    char text[16];
    Colour colour;
    double at;
} Floater;

// A zeroed journal is empty.
typedef struct Journal {
    ARRAY(JournalLine) lines; // oldest first
    ARRAY(Floater) floaters;
    JournalLine alert; // the latest thing that the player should not miss
    ItemList held;     // as of the last frame
    double now;
} Journal;

void journal_free(Journal *journal);

// Tells of the player's latest events. Call it after stage_update.
void journal_update(Journal *journal, const Player *player, const Stage *stage);

void journal_say(Journal *journal, Colour colour, const char *format, ...) PRINTF_LIKE(3);
void journal_alert(Journal *journal, const char *format, ...) PRINTF_LIKE(2);

#endif
