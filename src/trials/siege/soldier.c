#include "trials/siege/soldier.h"

#include "base/memory.h"
#include "base/text.h"

enum {
    WORK_SLACK_MS = 1000
};

static void take_update(void *context, const ProtoMessage *update)
{
    Soldier *soldier = context;
    live_view_forget_news(&soldier->view);
    live_view_apply(&soldier->view, update, NULL);
    Id id = session_character(soldier->session);
    ARRAY_FOR_EACH (const ProtoEvent, event, &soldier->view.events)
        if (event->who == id && event->type == PROTO_EVENT_WORKING)
            soldier->works_until = battle_now(soldier->battle) + event->ms + WORK_SLACK_MS;
        else if (event->who == id && event->type == PROTO_EVENT_WORKED)
            soldier->works_until = 0;
    if (update->type == PROTO_MESSAGE_SNAPSHOT)
        soldier_send(soldier, (ProtoCommand){PROTO_COMMAND_ITEMS});
}

static void take_answer(void *context, const ProtoCommand *command, const ProtoReply *reply)
{
    Soldier *soldier = context;
    if (reply->error == PROTO_ERROR_RETRY && !soldier->battle->opened_at)
        soldier_send(soldier, *command);
    else if (reply->error)
        error_set(&soldier->refusal, "%s's \"%s\" was refused: %s", soldier->name,
                  proto_command_name(command->type),
                  reply->message ? reply->message : proto_error_message(reply->error));
    else if (command->type == PROTO_COMMAND_ITEMS)
        item_list_replace(&soldier->view.held, reply->items, reply->item_count);
    for (size_t i = 0; i < reply->pact_count; i++)
        soldier->battle->report.truce |= text_equal(reply->pacts[i].kind, "truce");
}

Soldier *soldier_create(Battle *battle, const char *name, const char *people, const char *calling)
{
    Soldier *soldier = MEMORY_NEW(Soldier);
    soldier->battle = battle;
    TEXT_COPY(soldier->name, name);
    SessionDesc desc = {pocket_transport(battle->pocket),
                        pocket_clock(battle->pocket),
                        {soldier, take_update, take_answer},
                        {.password = "a soldier's", .create = true},
                        {.create = true}};
    TEXT_COPY(desc.login.account, name);
    TEXT_COPY(desc.enter.name, name);
    TEXT_COPY(desc.enter.people, people);
    TEXT_COPY(desc.enter.calling, calling);
    soldier->session = session_create(&desc);
    return soldier;
}

void soldier_destroy(Soldier *soldier)
{
    session_destroy(soldier->session);
    live_view_free(&soldier->view);
    free(soldier);
}

const ProtoEntity *soldier_self(const Soldier *soldier)
{
    return live_view_entity(&soldier->view, session_character(soldier->session));
}

Id soldier_item(const Soldier *soldier, const char *key)
{
    Id found = 0;
    ARRAY_FOR_EACH (const ProtoItem, item, &soldier->view.held)
        if (!item->in.slot[0] && text_equal(item->key, key))
            found = MAX(found, item->id); // the newest
    return found;
}

void soldier_send(Soldier *soldier, ProtoCommand command)
{
    session_send(soldier->session, &command);
}

void soldier_gm(Soldier *soldier, const char *format, ...)
{
    ProtoCommand command = {PROTO_COMMAND_GM};
    va_list args;
    va_start(args, format);
    text_format_list(command.gm.line, sizeof command.gm.line, format, args);
    va_end(args);
    soldier_send(soldier, command);
}
