#include "sdk/questing.h"

#include "base/text.h"

enum {
    MAX_ROWS = 4096,  // more than an honest shard sends
    BUSY_MS = 2000,   // the nearest thing to gather from changes without notice
    QUIET_MS = 20000, // and so do contracts
};

void quest_log_free(QuestLog *log)
{
    ARRAY_FREE(&log->rows);
    ARRAY_FREE(&log->rewards);
    ARRAY_FREE(&log->orders);
}

const ProtoQuest *quest_log_find(const QuestLog *log, const char *key)
{
    ARRAY_FOR_EACH (const ProtoQuest, row, &log->rows)
        if (text_equal(row->key, key))
            return row;
    return NULL;
}

bool quest_is_under_way(const ProtoQuest *quest)
{
    return text_equal(quest->state, PROTO_QUEST_ACTIVE) ||
           text_equal(quest->state, PROTO_QUEST_READY);
}

bool quest_has_place(const ProtoQuest *quest)
{
    return quest->x || quest->y;
}

Place quest_goal(const ProtoQuest *quest)
{
    return (Place){quest->x, quest->y, 0};
}

bool quest_log_is_due(QuestLog *log, int32_t town, int64_t now)
{
    bool busy = false;
    ARRAY_FOR_EACH (const ProtoQuest, row, &log->rows)
        busy |= text_equal(row->state, PROTO_QUEST_ACTIVE) && !row->role[0];
    if (!log->wanted || log->asked ||
        !(log->stale || town != log->town || now - log->heard_at >= (busy ? BUSY_MS : QUIET_MS)))
        return false;
    log->town = town;
    return true;
}

void quest_log_take_update(QuestLog *log, const ProtoMessage *update, Id self)
{
    log->stale |= update->type == PROTO_MESSAGE_SNAPSHOT;
    for (size_t i = 0; i < update->event_count; i++) {
        const ProtoEvent *event = &update->events[i];
        log->stale |= event->type == PROTO_EVENT_QUEST ||
                      (event->type == PROTO_EVENT_LEVELLED && event->who == self);
    }
}

void quest_log_take_reply(QuestLog *log, const ProtoCommand *command, const ProtoReply *reply,
                          int64_t now)
{
    if (command->type == PROTO_COMMAND_QUESTS) {
        log->asked = false;
        log->heard_at = now;
        // These pass, so it is asked again.
        log->stale |= reply->error == PROTO_ERROR_CANCELLED || reply->error == PROTO_ERROR_RETRY ||
                      reply->error == PROTO_ERROR_NO_ANSWER;
    }
    if (!reply->has_quests)
        return;
    // One that waited for a commit may be older than one that has overtaken it.
    log->stale |= command->type != PROTO_COMMAND_QUESTS;
    log->rows.count = log->rewards.count = log->orders.count = 0;
    for (size_t i = 0; i < reply->quest_count && i < MAX_ROWS; i++)
        ARRAY_PUSH(&log->rows, reply->quests[i]);
    for (size_t i = 0; i < reply->reward_count && i < MAX_ROWS; i++)
        ARRAY_PUSH(&log->rewards, reply->rewards[i]);
    for (size_t i = 0; i < reply->membership_count && i < MAX_ROWS; i++)
        ARRAY_PUSH(&log->orders, reply->memberships[i]);
}
