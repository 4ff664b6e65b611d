#include "server/gateway/warden.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/networks.h"
#include "server/gateway/crier.h"
#include "server/gateway/session.h"
#include "server/staff/upkeep.h"
#include "server/staff/wording.h"

enum {
    ENTRIES_AT_ONCE = 1000,
    UNLOGGED_MAX = 8192,
};

typedef struct Round {
    Gateway *gateway;
    Id doomed; // an account whose deletion is to be finished; else 0
    WardenNews news;
} Round;

typedef struct Writing {
    Gateway *gateway;
    StoreEntries entries;
    StoreResult result;
} Writing;

void warden_free(Warden *warden)
{
    decrees_free(&warden->decrees);
    ARRAY_FREE(&warden->unlogged);
}

int64_t warden_now_ms(const Gateway *gateway)
{
    return gateway_now_ms(gateway) + gateway->warden.clock_offset_ms;
}

StoreResult warden_fetch(Store *store, const Gateway *gateway, WardenNews *news, Error *err)
{
    int64_t next = gateway->warden.next;
    StoreLogQuery query = {next ? STORE_LOG_AFTER : STORE_LOG_STANDING, next - 1, ENTRIES_AT_ONCE};
    StoreResult result = store_read_log(store, query, &news->log, err);
    news->whole = !next;
    news->read = result == STORE_OK;
    return result;
}

void warden_drop(WardenNews *news)
{
    ARRAY_FREE(&news->log.entries);
    news->read = false;
}

void warden_learn(Gateway *gateway, WardenNews *news)
{
    Warden *warden = &gateway->warden;
    if (news->read)
        warden->clock_offset_ms = news->log.now_ms - gateway_now_ms(gateway);
    ARRAY_FOR_EACH (const StoreEntry, entry, &news->log.entries) {
        if (news->whole ? warden->next != 0 : entry->number < warden->next)
            continue;
        decrees_note(&warden->decrees, entry);
        if (!news->whole) {
            warden->next = entry->number + 1;
            crier_note(gateway, entry);
        }
    }
    if (news->read && !warden->next)
        warden->next = news->log.last + 1;
    if (news->log.entries.count == ENTRIES_AT_ONCE)
        warden->read_at_ms = 0;
    warden_drop(news);
}

static void make_round(Store *store, void *context)
{
    Round *round = context;
    if (round->doomed)
        upkeep_finish_deleting(store, round->doomed, NULL);
    warden_fetch(store, round->gateway, &round->news, NULL);
}

static void drop_round(void *context)
{
    warden_drop(&((Round *)context)->news);
    free(context);
}

static void finish_round(void *context)
{
    Round *round = context;
    round->gateway->warden.reading = false;
    warden_learn(round->gateway, &round->news);
    free(round);
}

// By then no body of it lingers, so no sim has a commit refused.
static Id find_doomed(const Gateway *gateway)
{
    int64_t wait_ms =
        (int64_t)gateway->desc.catalog->ruleset.linger_seconds * 1000 + GATEWAY_ERASURE_DELAY_MS;
    IDMAP_FOR_EACH (const StoreEntry, entry, &gateway->warden.decrees.entries)
        if (text_equal(entry->verb, "delete") && warden_now_ms(gateway) >= entry->time_ms + wait_ms)
            return entry->account;
    return 0;
}

static void write_entries(Store *store, void *context)
{
    Writing *writing = context;
    writing->result = store_append_log(store, writing->entries.items, writing->entries.count, NULL);
}

static void drop_writing(void *context)
{
    ARRAY_FREE(&((Writing *)context)->entries);
    free(context);
}

// After an unknown outcome, an entry twice is better than none.
static void finish_writing(void *context)
{
    Writing *writing = context;
    Warden *warden = &writing->gateway->warden;
    warden->writing = false;
    if (writing->result != STORE_OK) {
        ARRAY_FOR_EACH (const StoreEntry, later, &warden->unlogged)
            ARRAY_PUSH(&writing->entries, *later);
        StoreEntries all = writing->entries;
        writing->entries = warden->unlogged;
        warden->unlogged = all;
        warden->write_at_ms = gateway_now_ms(writing->gateway) + GATEWAY_REPEAT_MS;
    }
    drop_writing(writing);
}

static void write_if_due(Gateway *gateway)
{
    Warden *warden = &gateway->warden;
    if (warden->writing || !warden->unlogged.count || gateway_now_ms(gateway) < warden->write_at_ms)
        return;
    Writing *writing = MEMORY_NEW(Writing);
    *writing = (Writing){gateway, warden->unlogged};
    warden->unlogged = (StoreEntries){0};
    warden->writing = true;
    store_queue_submit(gateway->desc.store,
                       (StoreJob){write_entries, finish_writing, drop_writing, writing});
}

bool warden_record(Gateway *gateway, const StoreEntry *entry)
{
    if (gateway->warden.unlogged.count >= UNLOGGED_MAX)
        return false;
    ARRAY_PUSH(&gateway->warden.unlogged, *entry);
    write_if_due(gateway);
    return true;
}

void warden_tick(Gateway *gateway)
{
    Warden *warden = &gateway->warden;
    write_if_due(gateway);
    crier_count_down(gateway);
    if (warden->reading || gateway_now_ms(gateway) < warden->read_at_ms)
        return;
    warden->reading = true;
    warden->read_at_ms = gateway_now_ms(gateway) + GATEWAY_LOG_INTERVAL_MS;
    Round *round = MEMORY_NEW(Round);
    *round = (Round){gateway, find_doomed(gateway)};
    store_queue_submit(gateway->desc.store,
                       (StoreJob){make_round, finish_round, drop_round, round});
}

static Role appointed_role(const Session *session)
{
    const Gateway *gateway = session->gateway;
    return decrees_role(&gateway->warden.decrees, session->identity.account,
                        session->identity.account_name, gateway->desc.owner);
}

Role warden_role(const Session *session)
{
    Role role = appointed_role(session);
    return session->gateway->desc.dev && role < ROLE_GAME_MASTER ? ROLE_GAME_MASTER : role;
}

Attendee warden_attendee(const Session *session)
{
    const Player *player = &session->player;
    const ReplicaEntity *body = replica_find(&session->gateway->replica, player->character);
    Attendee attendee = {session->identity.account, player->character,
                         .place = body ? body->place : player->anchor};
    TEXT_COPY(attendee.account_name, session->identity.account_name);
    TEXT_COPY(attendee.name, session->identity.character_name);
    TEXT_COPY(attendee.address, session->connection ? session->connection->address : "");
    return attendee;
}

static bool is_under(const Session *session, Topic topic, const char *what, Error *why)
{
    int64_t now_ms = warden_now_ms(session->gateway);
    const StoreEntry *entry = decrees_find(&session->gateway->warden.decrees, topic.text, now_ms);
    if (entry)
        error_write(why, "%s", wording_sanction(what, entry, now_ms).text);
    return entry != NULL;
}

// Staff pass a block, so that none shuts out whoever could end it.
bool warden_bars(const Session *session, Error *why)
{
    Id account = session->identity.account;
    char network[NETWORK_NAME_SIZE];
    return is_under(session, topic_of_account("ban", account), "You are banned", why) ||
           is_under(session, topic_of_account("delete", account), "This account is deleted", why) ||
           (appointed_role(session) == ROLE_PLAYER && session->connection &&
            network_of_address(session->connection->address, network) &&
            is_under(session, topic_of("block", network), "Your address is blocked", why));
}

// Whether it puts the player's own words or gestures before others.
static bool is_speech(const ProtoCommand *command)
{
    switch (command->type) {
    case PROTO_COMMAND_SAY:
    case PROTO_COMMAND_CHAT:
    case PROTO_COMMAND_EMOTE:
    case PROTO_COMMAND_CLAIM_NAME:
        return true;
    case PROTO_COMMAND_CLAIM:
        return command->claim.name[0];
    case PROTO_COMMAND_PET:
        return text_equal(command->pet.order, "name");
    case PROTO_COMMAND_AWAY:
        return command->away.text[0];
    case PROTO_COMMAND_REALM:
        return text_equal(command->realm.deed, "found") ||
               text_equal(command->realm.deed, "restyle");
    default:
        return false;
    }
}

bool warden_silences(Session *session, const ProtoCommand *command)
{
    Error why;
    if (!is_speech(command) ||
        !is_under(session, topic_of_account("mute", session->identity.account), "You are muted",
                  &why))
        return false;
    session_refuse(session, command->seq, PROTO_ERROR_MUTED, why.text);
    return true;
}
