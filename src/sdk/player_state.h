// The inside of a Player, shared by player.c (what it knows) and player_orders.c (what it does).
#ifndef SDK_PLAYER_STATE_H
#define SDK_PLAYER_STATE_H

#include "sdk/course.h"
#include "sdk/ground.h"
#include "sdk/land.h"
#include "sdk/player.h"

struct Player {
    SessionDesc joining;
    bool has_password;
    Downloads *downloads;
    Session *session;
    Error failure;

    LiveView view;
    Moves moves;
    Sheet sheet;
    Trading trading;
    Conversation conversation;
    Governing governing;
    Crafting crafting;
    QuestLog quests;
    Company company;
    RealmView realms;
    MarketView market;
    Findings findings;
    GroundWork ground;
    LandView land;
    ARRAY(Refusal) refusals;
    bool placed; // a snapshot has come since the link opened
    bool items_asked, items_stale;
    int looks_pending; // into the opened container, to see what a move left there
    int view_radius;
    TileBox watched; // empty for none

    bool logout_sent;

    Prediction prediction;
    Course course;
    bool has_errand;
    ProtoCommand errand; // sent once the course has ended and every step is answered
    Casting closing_in;  // until it is in range
    bool shard_steers;   // it may be walking us to a target, so our place is not ours to predict
};

void player_add_refusal(Player *player, ProtoCommandType command, ProtoError error,
                        const char *message);

void player_come_within(Player *player, Place place, int32_t reach, ProtoCommand command);
void player_follow_casting(Player *player);

// Goes after someone who walked on before a `talk` reached it. False if it has given up.
bool player_chase_speaker(Player *player, const ProtoCommand *talk);

// Sends the steps that are due, then the errand.
void player_follow_orders(Player *player);

#endif
