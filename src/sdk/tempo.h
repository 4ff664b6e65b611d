// Where a body stands on the timeline. All times are milliseconds from now.
#ifndef SDK_TEMPO_H
#define SDK_TEMPO_H

#include "sdk/player.h"

// How long an order takes: it lands after the wind-up, and the next begins after the recovery.
typedef struct Beat {
    int32_t windup_ms, recovery_ms;
} Beat;

typedef struct Tempo {
    const PowerDef *casting; // NULL unless it is winding one up
    int32_t lands_in;
    float wound; // from 0 to 1
    int32_t ready_in;
    bool stunned;     // until it is ready
    int32_t swing_ms; // between the blows that it will then strike by itself; 0 if it will not
} Tempo;

Tempo tempo_of(const Player *player, const ProtoEntity *body);
Beat tempo_of_power(const Player *player, const ProtoEntity *body, const PowerDef *power);

// From now until a time of the shard's; 0 if that is past.
int32_t tempo_until(const Player *player, int64_t shard_ms);

#endif
