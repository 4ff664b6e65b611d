#include "server/gateway/entry.h"

#include "base/memory.h"
#include "base/text.h"
#include "catalog/growth.h"
#include "proto/names.h"
#include "rules/quests/homes.h"
#include "server/gateway/claim.h"
#include "server/gateway/outbox.h"

#define NEVER INT64_MAX

typedef struct ClaimJob {
    Errand errand;
    Claim claim;
    WardenNews news;
} ClaimJob;

typedef struct LogoutJob {
    Errand errand;
    StoreToken token;
    StoreResult result;
    Error err;
} LogoutJob;

static void close_as_replaced(Session *session)
{
    session->gateway->counters.takeovers++;
    session_close(session, CLOSE_REPLACED, "This character has been entered from elsewhere.");
}

// A client that is waiting for `enter` can try again; one that was playing has to reconnect.
static void give_up(Session *session, ProtoError error, const char *message)
{
    if (!session->holding) {
        session_close(session, CLOSE_INTERNAL_ERROR, "The shard cannot run your character now.");
        return;
    }
    session_refuse_held(session, error, message);
    session_return_to_lobby(session);
}

static void ask_sims(Session *session)
{
    outbox_attach(session->gateway, &session->player);
    session->repeat_ms = gateway_now_ms(session->gateway) + GATEWAY_ATTACH_REPEAT_MS;
}

static void accept_grant(Session *session, const StoreGrant *grant)
{
    Gateway *gateway = session->gateway;
    Session *former = idmap_get(&gateway->by_character, grant->character);
    if (former)
        close_as_replaced(former);

    session->player.character = grant->character;
    if (!session->player.rank) // joining again is no new entry
        session->player.rank = grant->rank;
    session->player.game_master = warden_role(session) >= ROLE_GAME_MASTER;
    session->player.misappointed = false;
    session_attach(session);
    session_set_phase(session, SESSION_ATTACHING);
    ask_sims(session);
}

static const char *refusal_message(ProtoError refusal)
{
    if (refusal == PROTO_ERROR_NOT_FOUND)
        return "You have no character of that name.";
    if (refusal == PROTO_ERROR_TOO_MANY)
        return "Your account has as many characters as it may.";
    return NULL;
}

static void handle_failed_claim(Session *session, const ClaimJob *job)
{
    const Claim *claim = &job->claim;
    bool rejoining = session->player.character != 0;
    if (claim->result == STORE_REFUSED && rejoining) {
        close_as_replaced(session);
    } else if (claim->result == STORE_REFUSED) {
        // The time limit of the lobby keeps running, or guessing tokens would extend it for ever.
        session_refuse_held(session, claim->refusal, refusal_message(claim->refusal));
        session_set_phase(session, SESSION_LOBBY);
    } else {
        ProtoError error = errand_store_error(job->errand, claim->result, &claim->err);
        if (rejoining)
            session->repeat_ms = gateway_now_ms(session->gateway) + GATEWAY_REPEAT_MS;
        else
            give_up(session, error, NULL);
    }
}

static void claim_in_store(Store *store, void *context)
{
    ClaimJob *job = context;
    Claim *claim = &job->claim;
    if (!claim->abandoned)
        claim->result = warden_fetch(store, job->errand.gateway, &job->news, &claim->err);
    if (claim->result == STORE_OK)
        claim_character(store, claim);
}

// The session that still waits for it, if any.
static Session *end_claim(const ClaimJob *job)
{
    Session *session = errand_session(job->errand);
    if (session)
        session->claim = NULL;
    return session;
}

static void discard_claim(void *job)
{
    end_claim(job);
    warden_drop(&((ClaimJob *)job)->news);
    free(job);
}

// Those who resume, or take over a character that is here, were let in before.
static bool is_one_too_many(const Gateway *gateway, const Claim *claim)
{
    return gateway->desc.max_players && claim->account &&
           gateway->by_character.count >= (size_t)gateway->desc.max_players &&
           !idmap_get(&gateway->by_character, claim->grant.character);
}

static void after_claiming(void *context)
{
    ClaimJob *job = context;
    warden_learn(job->errand.gateway, &job->news);
    Session *session = end_claim(job);
    bool granted = session && job->claim.result == STORE_OK;
    Error why;
    if (granted)
        session->identity = job->claim.grant;
    if (granted && warden_bars(session, &why))
        give_up(session, PROTO_ERROR_BANNED, why.text);
    else if (granted && is_one_too_many(session->gateway, &job->claim))
        give_up(session, PROTO_ERROR_FULL, "The shard is full. Try again when someone has left.");
    else if (granted)
        accept_grant(session, &job->claim.grant);
    else if (session)
        handle_failed_claim(session, job);
    free(job);
}

static void ask_store(Session *session, Claim claim)
{
    ClaimJob *job = MEMORY_NEW(ClaimJob);
    *job = (ClaimJob){errand_for(session), claim};
    job->claim.token = session->player.token;
    session->claim = &job->claim;
    session->repeat_ms = NEVER;
    store_queue_submit(session->gateway->desc.store,
                       (StoreJob){claim_in_store, after_claiming, discard_claim, job});
}

static void begin_joining(Session *session, int64_t seq, Token token, int32_t radius)
{
    session->player = (Player){.token = token, .radius = radius ? radius : PROTO_VIEW_MIN};
    session->join_deadline_ms = gateway_now_ms(session->gateway) + GATEWAY_JOIN_TIMEOUT_MS;
    session_hold(session, seq, SESSION_CLAIMING);
}

static bool is_people(const Session *session, const char *key)
{
    return !key[0] || catalog_people(session->gateway->desc.catalog, key);
}

static Place start_of(const GatewayDesc *desc, const ProtoEnter *enter)
{
    const char *people = enter->people[0] ? enter->people : desc->catalog->ruleset.starting_people;
    Place start = desc->start;
    home_find_start(desc->townships, enter->home[0] ? enter->home : people, &start);
    return start;
}

void entry_enter(Session *session, const ProtoCommand *command)
{
    Allotment allotment;
    Error err;
    if (!session->account) {
        session_refuse(session, command->seq, PROTO_ERROR_NOT_LOGGED_IN, NULL);
    } else if (!proto_check_character_name(command->enter.name, &err)) {
        session_refuse(session, command->seq, PROTO_ERROR_BAD_NAME, err.text);
    } else if (!is_people(session, command->enter.people) ||
               !is_people(session, command->enter.home)) {
        session_refuse(session, command->seq, PROTO_ERROR_BAD_FIELD, "No people has that key.");
    } else if (!catalog_calling(session->gateway->desc.catalog, command->enter.calling)) {
        session_refuse(session, command->seq, PROTO_ERROR_BAD_FIELD, "No calling has that key.");
    } else if (!allotment_read(session->gateway->desc.catalog, command->enter.points, &allotment,
                               &err)) {
        session_refuse(session, command->seq, PROTO_ERROR_BAD_FIELD, err.text);
    } else {
        begin_joining(session, command->seq, token_generate(), command->enter.view);
        TEXT_COPY(session->player.people, command->enter.people);
        TEXT_COPY(session->player.calling, command->enter.calling);
        TEXT_COPY(session->player.points, command->enter.points);
        session->player.look = command->enter.look;
        session->player.ungreeted = true;
        ask_store(session, (Claim){.account = session->account,
                                   .request = command->enter,
                                   .start = start_of(&session->gateway->desc, &command->enter)});
    }
}

void entry_resume(Session *session, const ProtoCommand *command)
{
    Token token;
    if (!token_parse(command->resume.token, &token)) {
        session_refuse(session, command->seq, PROTO_ERROR_BAD_TOKEN, NULL);
        return;
    }
    begin_joining(session, command->seq, token, command->resume.view);
    ask_store(session, (Claim){0});
}

static void interrupt_play(Session *session)
{
    if (session->phase == SESSION_PLAYING)
        session->join_deadline_ms = gateway_now_ms(session->gateway) + GATEWAY_JOIN_TIMEOUT_MS;
}

void entry_search(Session *session)
{
    interrupt_play(session);
    session->player.in_view = false;
    session_set_phase(session, SESSION_ATTACHING);
    ask_sims(session);
}

void entry_rejoin(Session *session)
{
    session->gateway->counters.rejoins++;
    interrupt_play(session);
    session_detach(session, false);
    session_set_phase(session, SESSION_CLAIMING);
    ask_store(session, (Claim){0});
}

void entry_note_placed(Session *session, NodeId sim, const LinkMessage *message)
{
    Player *player = &session->player;
    if (message->generation < player->generation)
        return;
    if (player->seating && message->seating != player->seating) {
        entry_rejoin(session);
        return;
    }
    bool moved = message->generation != player->generation || session->phase == SESSION_ATTACHING;
    player->sim = sim;
    player->generation = message->generation;
    player->seating = message->seating;
    player->anchor = message->place;
    player->was_placed = true;
    if (session->phase == SESSION_ATTACHING) {
        player->seen_ms = gateway_now_ms(session->gateway);
        session_set_phase(session, SESSION_ARRIVING);
    }
    if (moved)
        outbox_repeat_commands(session, false);
}

void entry_note_detached(Session *session, const LinkMessage *message)
{
    if (message->generation < session->player.generation)
        return;
    if (message->why == LINK_TAKEN_OVER)
        close_as_replaced(session);
    else if (session->phase != SESSION_ATTACHING)
        entry_rejoin(session);
    else if (message->why == LINK_UNAVAILABLE && session->holding)
        give_up(session, PROTO_ERROR_UNAVAILABLE, NULL);
}

void entry_note_arrived(Session *session)
{
    ProtoReply reply = {.you = session->player.character};
    TEXT_COPY(reply.token, session->player.token.text);
    session_answer_held(session, reply);
    session_set_phase(session, SESSION_PLAYING);
}

void entry_tick(Session *session, int64_t now_ms)
{
    if (now_ms >= session->join_deadline_ms)
        give_up(session, PROTO_ERROR_NO_ANSWER, NULL);
    else if (now_ms >= session->repeat_ms && session->phase == SESSION_CLAIMING)
        ask_store(session, (Claim){0});
    else if (now_ms >= session->repeat_ms && session->phase == SESSION_ATTACHING)
        ask_sims(session);
}

static void end_token_in_store(Store *store, void *context)
{
    LogoutJob *job = context;
    job->result = store_delete_token(store, job->token.hash, &job->err);
}

static void after_ending_token(void *context)
{
    LogoutJob *job = context;
    Session *session = errand_session(job->errand);
    if (job->result != STORE_OK)
        errand_store_error(job->errand, job->result, &job->err);
    // The character has left either way, and a token that outlives it expires.
    if (session) {
        session_answer_held(session, (ProtoReply){0});
        session_set_phase(session, SESSION_LOBBY);
    }
    free(job);
}

void entry_logout(Session *session, const ProtoCommand *command)
{
    LogoutJob *job = MEMORY_NEW(LogoutJob);
    job->token = token_for_store(&session->player.token);
    session_detach(session, true);
    session_return_to_lobby(session);
    session_hold(session, command->seq, SESSION_LOGGING_OUT);
    job->errand = errand_for(session);
    store_queue_submit(session->gateway->desc.store,
                       (StoreJob){end_token_in_store, after_ending_token, free, job});
}
