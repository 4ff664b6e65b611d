// What the shard has answered to staff orders and reports.
#ifndef SDK_FINDINGS_H
#define SDK_FINDINGS_H

#include "base/array.h"
#include "proto/command.h"
#include "proto/reply.h"

typedef struct Findings {
    ProtoGm order; // the last that had any
    ARRAY(ProtoFinding) rows;
    uint32_t answers;       // grows whenever those two change
    uint32_t reports_taken; // ever
} Findings;

void findings_take_reply(Findings *findings, const ProtoCommand *command, const ProtoReply *reply);

#endif
