// One character on one shard, as the client and the bots play it: its session, its view of the
// world, and its predicted steps. It draws nothing and never blocks.
#ifndef SDK_PLAYER_H
#define SDK_PLAYER_H

#include <stdbool.h>

#include "sdk/company.h"
#include "sdk/conversation.h"
#include "sdk/crafting.h"
#include "sdk/downloads.h"
#include "sdk/findings.h"
#include "sdk/governing.h"
#include "sdk/live_view.h"
#include "sdk/market_view.h"
#include "sdk/moves.h"
#include "sdk/prediction.h"
#include "sdk/questing.h"
#include "sdk/realms.h"
#include "sdk/session.h"
#include "sdk/sheet.h"
#include "sdk/trading.h"

typedef struct Player Player;

typedef struct PlayerDesc {
    Transport transport;
    Clock clock;
    const char *name;         // of the character, which is created if need be
    const char *account;      // NULL selects the character's name, registered if need be
    const char *people;       // of a new character; NULL selects the ruleset's
    const char *calling;      // likewise
    const char *home;         // the people in whose town it begins; NULL selects its own
    const char *points;       // in place of the calling's stats and skills: see allotment_read
    int64_t look;             // of a new character, as in the protocol
    const char *password;     // NULL will do on a --dev shard
    const char *cache_folder; // NULL for none
    bool wants_art;
} PlayerDesc;

// A power, and what it is aimed at: a body, a tile, or with neither whatever the shard assumes.
typedef struct Casting {
    const PowerDef *power; // in the player's catalog
    Id tool;               // optional: a scroll or a keg that is spent on it
    Id target;
    bool placed;
    Place place;
} Casting;

typedef struct Refusal {
    ProtoCommandType command;
    ProtoError error;
    char message[PROTO_TEXT_MAX + 1];
} Refusal;

// NULL if the name or the password could never be accepted.
Player *player_create(const PlayerDesc *desc, Error *err);
void player_destroy(Player *player); // accepts NULL

// Call once a frame. The view's events are then those that came since the call before.
void player_update(Player *player);

// Takes the oldest refusal that is worth telling the player about.
bool player_next_refusal(Player *player, Refusal *refusal);

// What is known.

const char *player_failure(const Player *player);    // why it cannot go on, or NULL
const Session *player_session(const Player *player); // NULL until the shard has been found
const Downloads *player_downloads(const Player *player);
const ShardData *player_shard(const Player *player);
const LiveView *player_view(const Player *player);
const Prediction *player_prediction(const Player *player);
const Belongings *player_belongings(const Player *player); // with unanswered moves already made
const Trading *player_trading(const Player *player);
const Findings *player_findings(const Player *player);
const Conversation *player_conversation(const Player *player);
const Sheet *player_sheet(const Player *player);       // empty without player_follow_stats
const Crafting *player_crafting(const Player *player); // likewise
const Company *player_company(const Player *player);   // likewise
const RealmView *player_realms(const Player *player);  // likewise

// NULL until the character is in the world and the catalog and the world's manifest are here.
const ProtoEntity *player_self(const Player *player);

Place player_place(const Player *player); // predicted
bool player_in_fight(const Player *player);
bool player_has_course(const Player *player); // it holds a heading, or has steps of a route to take
const PowerDef *player_next_power(const Player *player); // queued, or being walked to; or NULL

// What it sees.

void player_follow_stats(Player *player);
const QuestLog *player_follow_quests(Player *player); // kept up to date from the first call
void player_follow_wallet(Player *player, bool on);
int64_t player_payment_age_ms(const Player *player, const ProtoPayment *payment);
// Call it in every frame for as long as the market should be kept up to date, and once with NULL to
// forget it.
const MarketView *player_follow_market(Player *player, const ProtoMarket *ware);

const RealmView *player_follow_realms(Player *player); // in every frame in which all of it matters

void player_set_view_radius(Player *player, int radius);

// Keeps the regions under these tiles loaded, as well as those around the character.
void player_watch_tiles(Player *player, TileBox tiles);

// What it does. Each of these orders replaces the last.

void player_run(Player *player, Direction heading); // slides along obstacles until told otherwise
void player_walk_to(Player *player, Place goal);
void player_travel(Player *player, Place goal);           // however far: the shard finds the way
void player_pass(Player *player, const Passage *passage); // walks there, then takes it
void player_halt(Player *player);                         // stops walking
void player_cease(Player *player);                        // stops fighting too
void player_attack(Player *player, Id target);
void player_strike(Player *player, Place place, const char *key);
void player_hold(Player *player, bool on); // player_cease, and it does not even strike back

// Walks into range first. One who holds a heading keeps it, and casts from where it is.
void player_cast(Player *player, Casting casting);

// Walks until what it is first aimed at is in range and in sight.
void player_use_skill(Player *player, const ProtoSkill *asked);

// Each walks there first.
void player_work_door(Player *player, Place place, const char *key);
void player_gather(Player *player, Place place, const char *key);  // "" fishes there
void player_gather_from(Player *player, Id entity, int32_t reach); // an animal or a carcass
void player_visit_station(Player *player, Place station, const char *key);
void player_bank(Player *player, Place counter, const char *key);
void player_pray(Player *player, Place shrine, const char *key);
void player_climb(Player *player, Place ladder);  // up it, or from above down it
void player_topple(Player *player, Place ladder); // from above
void player_sap(Player *player, Place sap);

void player_loot(Player *player, Id item); // walks there, then opens remains or takes an item

// Walks within reach of its goal, which must be near, then sends `quest`.
void player_advance_quest(Player *player, const ProtoQuest *quest);

// Walks up to an entity, then sends the command unless it is NULL.
void player_approach(Player *player, Id entity, const ProtoCommand *command);

// Each walks within reach first. A keeper's rates are then followed until player_leave_counter.
void player_visit(Player *player, Id keeper);
void player_talk(Player *player, Id person, const char *topic);         // "" begins a conversation
void player_trade(Player *player, Id partner, Id item, int32_t amount); // 0 offers nothing, or all

// Logs out, once every command has been answered. Call it, and player_update, until it is true.
bool player_leave(Player *player);

// These leave its orders alone.

void player_stop_running(Player *player);   // ends player_run and nothing else
void player_guard(Player *player, bool on); // raising it is also an attempt to parry
void player_take_all(Player *player);       // from the opened container
void player_post(Player *player, Id item, int32_t amount, const char *to); // 0 is the whole stack
void player_close_container(Player *player);
void player_leave_counter(Player *player);
void player_decline(Player *player); // the trade that it has open
void player_send(Player *player, const ProtoCommand *command);

#endif
