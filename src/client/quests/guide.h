// Leads the player through quests: which one is followed, and the one thing to do next.
#ifndef CLIENT_QUESTS_GUIDE_H
#define CLIENT_QUESTS_GUIDE_H

#include "client/game.h"

#define COLOUR_QUEST ((Colour){255, 208, 72, 255})
#define COLOUR_CLUE ((Colour){110, 226, 240, 255}) // also of contracts

#define SYMBOL_QUEST "F9.5 2 14.5 2 13.4 15 10.6 15D12 20 2.3"

enum {
    GUIDE_MAX_GEAR = 12
};

typedef struct Guide {
    char followed[KEY_SIZE];
    uint64_t announced;      // a hash of the task that was last shown in the middle
    Id gear[GUIDE_MAX_GEAR]; // that a quest has paid, until it is worn or waved away
    bool leading;            // on a walk, at whose end it does the deed
    uint32_t own_steps;      // that the player had taken when that began
} Guide;

Guide *guide_of(const Game *game);
void guide_update(Game *game); // once a frame: tells of what has happened

// The one that the pointer leads to. NULL if there is none.
const ProtoQuest *guide_followed(const Game *game);
void guide_follow(Game *game, const ProtoQuest *quest);
bool guide_is_tracked(const ProtoQuest *quest); // under way, or a chain that waits to be begun

// Whether it gets a sign in the world. Other work waits until a newcomer's chain has got going.
bool guide_is_signed(const Game *game, const ProtoQuest *quest);

typedef enum GuideDeed {
    GUIDE_NOTHING,
    GUIDE_WALK,
    GUIDE_TALK,
    GUIDE_SEARCH,
    GUIDE_ATTACK,
    GUIDE_LOOT,
    GUIDE_GATHER,
    GUIDE_CRAFT,
} GuideDeed;

typedef struct GuideStep {
    GuideDeed deed;
    const char *word, *symbol; // for its button
    bool placed;
    Place place;
    Id entity; // if it is aimed at one
} GuideStep;

GuideStep guide_next(const Game *game, const ProtoQuest *quest);
void guide_apply(Game *game, const Intent *intent); // does that, for the followed quest
bool guide_use_what_is_near(Game *game);            // if it is to talk or to search, and at hand

Colour guide_colour(const ProtoQuest *quest);
Name guide_task(const ProtoQuest *quest); // "Kill wolves 2/3"

// With each [action] replaced by its key.
void guide_name_keys(const Game *game, const char *text, char *out, size_t out_size);

// What is drawn, by the other files of this folder.

float guide_draw_mark(Game *game, Point above, const Puppet *puppet); // returns its height
void guide_draw_sign(Ui *ui, Point centre, float size, const ProtoQuest *quest); // "!" or "?"
void guide_draw_tracker(Game *game, Rect area);
void guide_draw_pin(Game *game, Point at, const ProtoQuest *quest); // on a map, with a tooltip
void guide_open_tale(Game *game, const char *title, const char *text);

#endif
