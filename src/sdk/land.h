// What a character has been told about land, beyond the estates in its map (world/estate/laid.h).
// Each part holds the last answer to its command, whoever sent that.
#ifndef SDK_LAND_H
#define SDK_LAND_H

#include "proto/message.h"
#include "sdk/blueprint.h"
#include "world/estate/news.h"
#include "world/map.h"

typedef struct Player Player;

// A zeroed view is empty.
typedef struct LandView {
    // `estate`. The claim's id is 0 until one has been answered.
    ProtoClaim claim;
    ProtoTenure tenure;
    ProtoGrants grants;
    ARRAY(ProtoSupply) supplies;

    ARRAY(ProtoClaim) claims; // `claims`: all on the shard

    // `blueprint`, without a key and with one.
    ARRAY(ProtoDrawing) drawings;
    Blueprint drawn;
    uint32_t drawn_count; // rises with each

    Id stall; // `stall`; 0 if none has answered, or the last refused
    ARRAY(ProtoOrder) wares;

    BuildOrders queued; // that are yet to be sent, next first
    size_t unanswered;  // of those that were
    int64_t next_order_at;

    EstateNews waiting; // for the catalog
    bool asking, stale;
    int64_t asked_at;
} LandView;

const LandView *player_land(const Player *player);

// Call it in every frame for as long as that claim's accounts should be kept up to date. NULL until
// they are known, which takes being on or beside it.
const LandView *player_follow_estate(Player *player, Id claim);

// Sends them as fast as a shard allows, after any that wait. Those that add nothing go unremarked.
void player_queue_building(Player *player, const ProtoBuild *orders, size_t count);
void player_plan_blueprint(Player *player, const Blueprint *blueprint, Id claim, int32_t x,
                           int32_t y);

// Walks up to a chest and opens it, or to a stall and asks for its wares.
void player_use_chest(Player *player, const Static *fixture);

// For the player itself.
void land_view_free(LandView *view);
void land_take_update(Player *player, const ProtoMessage *update);
bool land_take_reply(Player *player, const ProtoCommand *command,
                     const ProtoReply *reply); // true if nobody else need hear of it
void land_update(Player *player);
bool land_find_chest(const WorldMap *map, Id item, Place *place);

// The estates of a snapshot or a delta.
void land_add_news(EstateNews *news, const ProtoMessage *update);

#endif
