// Puts what happens into words: lines for the chat log, and numbers that float over heads.
#ifndef CLIENT_JOURNAL_H
#define CLIENT_JOURNAL_H

#include "client/naming.h"
#include "client/stage.h"
#include "client/trails.h"
#include "ui/geometry.h"

enum {
    JOURNAL_MAX_LINES = 500, // of each topic, so that a fight pushes out no speech
    JOURNAL_MAX_FLOATERS = 64
};

typedef enum Topic {
    TOPIC_SPEECH,
    TOPIC_COMBAT,
    TOPIC_SYSTEM,
    TOPIC_COUNT
} Topic;

#define FLOATER_SECONDS 1.2
#define ALERT_SECONDS 3.0

typedef struct JournalLine {
    char text[PROTO_NAME_MAX + PROTO_TEXT_MAX + 32];
    Topic topic;
    Colour colour;
    size_t speaker_size;    // the bytes at its start that name who spoke
    char person[NAME_SIZE]; // a player whom it names, `person_at` bytes in; or empty
    size_t person_at;
    double at;
    float hour;

    uint64_t wrapped_for; // the chat's note of how many rows it takes
    int rows;
} JournalLine;

typedef enum FloaterKind {
    FLOATER_NUMBER,
    FLOATER_SMALL, // a tick of poison, or a blow between others
    FLOATER_GREAT,
    FLOATER_WORD,
} FloaterKind;

typedef struct Floater {
    WorldPoint from;
    char text[16];
    Colour colour;
    double at;
    int drift; // -1, 0 or 1
    FloaterKind kind;
} Floater;

// A zeroed journal is empty.
typedef struct Journal {
    ARRAY(JournalLine) lines;   // oldest first
    uint64_t told[TOPIC_COUNT]; // lines ever
    ARRAY(Floater) floaters;
    uint32_t floaters_made;
    JournalLine alert;                 // the latest thing that the player should not miss
    JournalLine announcement;          // the latest word from the shard or its staff
    char last_harm[sizeof(Name) + 16]; // for the screen of death
    double levelled_at;                // when the character last rose a level; 0 if it has not
    ItemList held;                     // as of the last frame
    char whisperer[NAME_SIZE];         // the last
    int channel;                       // that a plain line goes to, as the chat window numbers them
    Trails trails;
    double now;
    float hour;
} Journal;

void journal_free(Journal *journal);

// Tells of the player's latest events. Call it after stage_update.
void journal_update(Journal *journal, const Player *player, const Stage *stage, float hour);

// A line of the system topic; the second also shows it in the middle of the screen.
void journal_say(Journal *journal, Colour colour, const char *format, ...) PRINTF_LIKE(3);
void journal_alert(Journal *journal, const char *format, ...) PRINTF_LIKE(2);

Colour journal_channel_colour(const char *channel);

// For the journal's own files.
void journal_tell_chat(Journal *journal, const ProtoEvent *event);
void journal_tell_roll(Journal *journal, const Catalog *catalog, const ProtoEvent *event);
JournalLine *journal_add_line(Journal *journal, Topic topic, Colour colour);
Name journal_name_of(const Player *player, const Stage *stage, Id id); // "Ada", "the grey wolf"
void journal_tell_of_fight(Journal *journal, const Player *player, const Stage *stage,
                           const ProtoEvent *event);

#endif
