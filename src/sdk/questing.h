// A character's quests as the shard last told them, and when to ask again.
#ifndef SDK_QUESTING_H
#define SDK_QUESTING_H

#include "base/array.h"
#include "proto/command.h"
#include "proto/message.h"

// A zeroed one is empty, and is never due.
typedef struct QuestLog {
    ARRAY(ProtoQuest) rows;
    ARRAY(ProtoReward) rewards;
    ARRAY(ProtoMembership) orders;

    bool wanted;
    bool stale; // something has happened that the rows do not show
    bool asked;
    int64_t heard_at;
    int32_t town; // where it was last asked for: one more than the index, or 0
} QuestLog;

void quest_log_free(QuestLog *log);

const ProtoQuest *quest_log_find(const QuestLog *log, const char *key); // NULL if it has none
bool quest_is_under_way(const ProtoQuest *quest);
bool quest_has_place(const ProtoQuest *quest);
Place quest_goal(const ProtoQuest *quest);

// Whether to send `quests` now, from that town.
bool quest_log_is_due(QuestLog *log, int32_t town, int64_t now);
void quest_log_take_update(QuestLog *log, const ProtoMessage *update, Id self);
void quest_log_take_reply(QuestLog *log, const ProtoCommand *command, const ProtoReply *reply,
                          int64_t now);

#endif
