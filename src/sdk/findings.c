#include "sdk/findings.h"

void findings_take_reply(Findings *findings, const ProtoCommand *command, const ProtoReply *reply)
{
    findings->reports_taken += command->type == PROTO_COMMAND_REPORT && reply->error == PROTO_OK;
    if (command->type != PROTO_COMMAND_GM || !reply->has_findings)
        return;
    findings->order = command->gm;
    findings->rows.count = 0;
    for (size_t i = 0; i < reply->finding_count; i++)
        ARRAY_PUSH(&findings->rows, reply->findings[i]);
    findings->answers++;
}
