// Works a box of ground, tile after tile and the nearest first, walking along as it goes. Any other
// order ends it, and so do a blow and any refusal that the next tile would meet too.
#ifndef SDK_GROUND_H
#define SDK_GROUND_H

#include "proto/command.h"
#include "proto/message.h"
#include "world/earth/stroke.h"

enum {
    GROUND_ORDER_MAX_SIDE = 64
};

typedef struct Player Player;

typedef struct GroundOrder {
    const EarthworkDef *work; // NULL for none
    TileBox box;              // on the level where the character stands
    int32_t height;           // as for earth_stroke
} GroundOrder;

typedef enum GroundPhase {
    GROUND_CHOOSING,
    GROUND_ASKING, // walking up, and then waiting for the work to begin
    GROUND_WORKING,
} GroundPhase;

typedef struct GroundWork {
    GroundOrder order;
    GroundPhase phase;
    Place tile;
    int64_t gives_up_at;                    // if the shard says nothing
    uint64_t passed[GROUND_ORDER_MAX_SIDE]; // for each row, the tiles that it has had or given up
} GroundWork;

void player_work_ground(Player *player, GroundOrder order);
const GroundOrder *player_ground_order(const Player *player); // NULL unless one is under way

// For the player itself.
void ground_take_update(Player *player, const ProtoMessage *update);
void ground_take_reply(Player *player, const ProtoCommand *command, const ProtoReply *reply);
void ground_update(Player *player);

#endif
