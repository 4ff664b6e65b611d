// What a character has been told of a chartered town, and of the warband at its gates.
#ifndef SDK_GOVERNING_H
#define SDK_GOVERNING_H

#include "proto/command.h"
#include "proto/message.h"

typedef struct Player Player;

// Zeroed, it knows nothing.
typedef struct Governing {
    ProtoCharter charter;
    int64_t asked_at, claims_asked_at;
    ProtoEvent warband; // the last
    int64_t warband_at;
} Governing;

// Call each in every frame for as long as it is wanted. The first is NULL until the shard has
// answered, and the second refreshes LandView.claims.
const ProtoCharter *player_follow_charter(Player *player, Id claim);
void player_follow_towns(Player *player);

const ProtoEvent *player_warband(const Player *player); // NULL unless it is news

// For the player itself. The second is true if nobody else need hear of the reply.
void governing_take_update(Player *player, const ProtoMessage *update);
bool governing_take_reply(Player *player, const ProtoCommand *command, const ProtoReply *reply);

#endif
