#include "sdk/player.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "proto/names.h"
#include "sdk/player_state.h"
#include "world/patch.h"

// A --dev shard trusts whoever can reach it, but its accounts still need some password.
#define DEV_PASSWORD "felucca-dev"

enum {
    RUN_STEP_MS = 250,
    SHORTEST_STEP_MS = 50,
    LONGEST_STEP_MS = 5000,
    LOADED_RADIUS = 48, // tiles around the character
    MAX_REFUSALS = 32,
};

static int64_t now_ms(const Player *player)
{
    return clock_now_ms(player->joining.clock);
}

static const ProtoEntity *own_entity(const Player *player)
{
    return player->session ? live_view_entity(&player->view, session_character(player->session))
                           : NULL;
}

void player_add_refusal(Player *player, ProtoCommandType command, ProtoError error,
                        const char *message)
{
    if (player->refusals.count == MAX_REFUSALS)
        ARRAY_REMOVE(&player->refusals, 0);
    Refusal refusal = {.command = command, .error = error};
    TEXT_COPY(refusal.message, message);
    ARRAY_PUSH(&player->refusals, refusal);
}

static bool changes_held_items(const ProtoMessage *update)
{
    for (size_t i = 0; i < update->event_count; i++)
        if (update->events[i].type == PROTO_EVENT_HELD)
            return true;
    return false;
}

static void on_update(void *context, const ProtoMessage *update)
{
    Player *player = context;
    const ProtoEntity *self = own_entity(player);
    Place before = self ? proto_entity_place(self) : (Place){0};
    live_view_apply(&player->view, update, player_shard(player)->map);
    land_take_update(player, update);
    governing_take_update(player, update);
    ground_take_update(player, update);
    // No news comes of a region out of view, and all its patches come again with the region.
    if (own_entity(player) && player_shard(player)->map)
        world_clear_far_patches(player_shard(player)->map, proto_entity_place(own_entity(player)),
                                player->view_radius + PROTO_PATCH_MARGIN);

    // A list of items that is on its way may be older than these events.
    if (update->type == PROTO_MESSAGE_SNAPSHOT ||
        (player->items_asked && changes_held_items(update)))
        player->items_stale = true;
    realm_view_take_update(&player->realms, update, now_ms(player));
    company_take_update(&player->company, update, &player->view);
    trading_take_update(&player->trading, update, now_ms(player));
    if (player->session)
        sheet_take_update(&player->sheet, update, session_character(player->session),
                          now_ms(player));
    if (player->session)
        crafting_take_update(&player->crafting, update, session_character(player->session));
    if (player->session)
        quest_log_take_update(&player->quests, update, session_character(player->session));

    self = own_entity(player);
    if (!self)
        return;
    Place place = proto_entity_place(self);
    player->prediction.step_ms =
        self->step_ms ? maths_clamp(self->step_ms, SHORTEST_STEP_MS, LONGEST_STEP_MS) : RUN_STEP_MS;
    player->prediction.round_trip_ms = session_round_trip_ms(player->session);
    if (!player->placed)
        prediction_reset(&player->prediction, place);
    else if (!place_equal(place, before))
        prediction_place_reported(&player->prediction, place, now_ms(player));
    player->placed = true;
}

static void take_step_reply(Player *player, const ProtoReply *reply)
{
    Place arrived;
    bool taken = reply->error == PROTO_OK && proto_reply_get_place(reply, &arrived);
    prediction_step_answered(&player->prediction, taken ? &arrived : NULL, now_ms(player));
    if (taken && !player->has_errand)
        player->shard_steers = false;
}

// A look into another's pack is one moment's, and so is over once a hand has been in it.
static void take_glimpse(LiveView *view, const ProtoSkill *used, const ProtoReply *reply)
{
    if (reply->error != PROTO_OK || (!reply->has_items && view->opened != used->target))
        return;
    const ProtoEntity *target = live_view_entity(view, used->target);
    if (!target || target->kind != PROTO_KIND_PLAYER)
        return;
    view->opened = reply->has_items ? used->target : 0;
    item_list_replace(&view->opened_items, reply->items, reply->item_count);
}

static void take_item_reply(Player *player, const ProtoCommand *command, const ProtoReply *reply)
{
    LiveView *view = &player->view;
    bool ok = reply->error == PROTO_OK;
    if (ok && (command->type == PROTO_COMMAND_ITEMS || command->type == PROTO_COMMAND_BELT))
        view->belt = reply->belt;
    if (command->type == PROTO_COMMAND_BANK) {
        view->bank_visits += ok;
    } else if (command->type == PROTO_COMMAND_ITEMS) {
        player->items_asked = false;
        if (ok)
            item_list_replace(&view->held, reply->items, reply->item_count);
    } else if (command->type == PROTO_COMMAND_STATS) {
        sheet_take_reply(&player->sheet, reply, now_ms(player));
    } else if (reply->has_crafts || command->type == PROTO_COMMAND_CRAFTS) {
        crafting_take_reply(&player->crafting, reply);
    } else if (reply->has_pets) {
        sheet_take_pets(&player->sheet, reply);
    } else if (command->type == PROTO_COMMAND_POWERS) {
        sheet_take_powers(&player->sheet, reply);
    } else if (command->type == PROTO_COMMAND_GM || command->type == PROTO_COMMAND_TRAIN) {
        player->sheet.stale = true;
    } else if (command->type == PROTO_COMMAND_SKILL) {
        take_glimpse(view, &command->skill, reply);
    } else if (command->type == PROTO_COMMAND_OPEN) {
        // A second look must not reopen what the player has closed meanwhile.
        bool again = player->looks_pending > 0;
        player->looks_pending -= again;
        if (!ok || (again && view->opened != command->open.item))
            return;
        view->opened = command->open.item;
        item_list_replace(&view->opened_items, reply->items, reply->item_count);
    } else if (moves_answered(&player->moves, command, ok, view, now_ms(player))) {
        // Nothing tells of what lies in a container on the ground but looking again.
        ProtoCommand look = {.type = PROTO_COMMAND_OPEN, .open.item = view->opened};
        if (!moves_touch_opened(&player->moves))
            player->looks_pending += session_send(player->session, &look);
    }
}

static void on_answer(void *context, const ProtoCommand *command, const ProtoReply *reply)
{
    Player *player = context;
    if (command->type == PROTO_COMMAND_STEP) {
        take_step_reply(player, reply);
        return;
    }
    // A parry comes with every guard, whose own refusal says enough.
    bool unbidden = command->type == PROTO_COMMAND_STATS || command->type == PROTO_COMMAND_PARRY ||
                    command->type == PROTO_COMMAND_POWERS || command->type == PROTO_COMMAND_PETS ||
                    (command->type == PROTO_COMMAND_OPEN && player->looks_pending > 0);
    unbidden = trading_take_reply(&player->trading, command, reply, now_ms(player)) || unbidden;
    unbidden = market_view_take_reply(&player->market, command, reply, now_ms(player)) || unbidden;
    unbidden = land_take_reply(player, command, reply) || unbidden;
    unbidden = governing_take_reply(player, command, reply) || unbidden;
    ground_take_reply(player, command, reply);
    conversation_take_reply(&player->conversation, reply);
    if (command->type == PROTO_COMMAND_TALK &&
        (reply->error == PROTO_ERROR_TOO_FAR || reply->error == PROTO_ERROR_NO_SIGHT))
        unbidden = player_chase_speaker(player, command);
    quest_log_take_reply(&player->quests, command, reply, now_ms(player));
    unbidden |= command->type == PROTO_COMMAND_QUESTS;
    unbidden = company_take_reply(&player->company, command, reply, now_ms(player)) || unbidden;
    findings_take_reply(&player->findings, command, reply);
    unbidden = realm_view_take_reply(&player->realms, command, reply) || unbidden;
    take_item_reply(player, command, reply);
    if (reply->error != PROTO_OK && reply->error != PROTO_ERROR_CANCELLED && !unbidden)
        player_add_refusal(player, command->type, reply->error, reply->message);
}

Player *player_create(const PlayerDesc *desc, Error *err)
{
    const char *password = desc->password ? desc->password : DEV_PASSWORD;
    if (!proto_check_character_name(desc->name, err))
        return NULL;
    if (strlen(password) < PROTO_PASSWORD_MIN || strlen(password) > PROTO_PASSWORD_MAX) {
        error_write(err, "a password is %d to %d bytes long", PROTO_PASSWORD_MIN,
                    PROTO_PASSWORD_MAX);
        return NULL;
    }
    Player *player = MEMORY_NEW(Player);
    player->joining = (SessionDesc){
        .transport = desc->transport,
        .clock = desc->clock,
        .listener = {.context = player, .updated = on_update, .answered = on_answer},
        .login.create = !desc->account,
        .enter = {.create = true, .look = desc->look},
    };
    TEXT_COPY(player->joining.login.account, desc->account ? desc->account : desc->name);
    TEXT_COPY(player->joining.login.password, password);
    TEXT_COPY(player->joining.enter.name, desc->name);
    TEXT_COPY(player->joining.enter.people, desc->people ? desc->people : "");
    TEXT_COPY(player->joining.enter.home, desc->home ? desc->home : "");
    TEXT_COPY(player->joining.enter.calling, desc->calling ? desc->calling : "");
    TEXT_COPY(player->joining.enter.points, desc->points ? desc->points : "");
    player->has_password = desc->password != NULL;
    player->view_radius = PROTO_VIEW_MIN;
    player->downloads = downloads_create(&(DownloadsDesc){
        .transport = desc->transport,
        .clock = desc->clock,
        .cache_folder = desc->cache_folder,
        .wants_art = desc->wants_art,
    });
    return player;
}

void player_destroy(Player *player)
{
    if (!player)
        return;
    session_destroy(player->session);
    downloads_destroy(player->downloads);
    live_view_free(&player->view);
    moves_free(&player->moves);
    sheet_free(&player->sheet);
    trading_free(&player->trading);
    crafting_free(&player->crafting);
    quest_log_free(&player->quests);
    realm_view_free(&player->realms);
    company_free(&player->company);
    market_view_free(&player->market);
    ARRAY_FREE(&player->findings.rows);
    land_view_free(&player->land);
    course_free(&player->course);
    ARRAY_FREE(&player->refusals);
    free(player);
}

static void join(Player *player)
{
    if (!player->has_password && !player_shard(player)->info->dev) {
        error_write(&player->failure,
                    "this shard needs a password for %s: put it in FELUCCA_PASSWORD (%d "
                    "characters or more; a new name is registered with it)",
                    player->joining.enter.name, PROTO_PASSWORD_MIN);
        return;
    }
    player->joining.enter.view = player->view_radius;
    player->session = session_create(&player->joining);
}

static void ask_for_quests(Player *player)
{
    if (!player->quests.wanted || !player_self(player))
        return;
    const Townships *townships = &player_shard(player)->world->townships;
    const Township *town = township_at(townships, proto_entity_place(player_self(player)));
    if (!quest_log_is_due(&player->quests, town ? township_index(townships, town) + 1 : 0,
                          now_ms(player)))
        return;
    player->quests.asked =
        session_send(player->session, &(ProtoCommand){.type = PROTO_COMMAND_QUESTS});
    player->quests.stale = !player->quests.asked;
}

static void update_session(Player *player)
{
    bool was_resuming = session_state(player->session) == SESSION_RESUMING;
    session_set_view(player->session, player->view_radius);
    session_update(player->session);
    if (session_state(player->session) != SESSION_PLAYING) {
        player->placed = false;
        return;
    }
    if (was_resuming)
        downloads_check_shard(player->downloads);
    if (player->items_stale && !player->items_asked) {
        player->items_asked =
            session_send(player->session, &(ProtoCommand){.type = PROTO_COMMAND_ITEMS});
        player->items_stale = !player->items_asked;
    }
    ask_for_quests(player);
    trading_ask(&player->trading, player->session, now_ms(player));
    if (player->sheet.wanted)
        company_ask(&player->company, player->session);
    realm_view_ask(&player->realms, player->session, player->sheet.wanted, now_ms(player));
    if (sheet_is_due(&player->sheet, now_ms(player)))
        player->sheet.asked =
            session_send(player->session, &(ProtoCommand){.type = PROTO_COMMAND_STATS});
    if (player->sheet.wanted && player->crafting.stale)
        player->crafting.stale =
            !session_send(player->session, &(ProtoCommand){.type = PROTO_COMMAND_CRAFTS});
    if (sheet_powers_are_due(&player->sheet, now_ms(player)))
        player->sheet.powers_stale =
            !session_send(player->session, &(ProtoCommand){.type = PROTO_COMMAND_POWERS});
}

const MarketView *player_follow_market(Player *player, const ProtoMarket *ware)
{
    MarketView *market = &player->market;
    if (!ware)
        market_view_free(market);
    else if (player->session && market_view_is_due(market, ware, now_ms(player)))
        market->asking =
            session_send(player->session, &(ProtoCommand){PROTO_COMMAND_MARKET, .market = *ware});
    return market;
}

static void load_surroundings(Player *player)
{
    Place place = player_place(player);
    TileBox boxes[] = {tile_box_grown((TileBox){place.x, place.y, 1, 1}, LOADED_RADIUS),
                       player->watched};
    downloads_want_tiles(player->downloads, boxes, player->watched.width > 0 ? 2 : 1);
}

static void close_container_out_of_reach(Player *player)
{
    const ProtoEntity *container = live_view_entity(&player->view, player->view.opened);
    int32_t reach = player_shard(player)->catalog->ruleset.item_reach;
    Place place = container ? proto_entity_place(container) : (Place){0};
    bool found =
        container || land_find_chest(player_shard(player)->map, player->view.opened, &place);
    if (!found || place_distance(player_place(player), place) > reach)
        player_close_container(player);
}

void player_update(Player *player)
{
    live_view_forget_news(&player->view);
    if (player_failure(player))
        return;
    if (player->session)
        update_session(player);
    if (player_self(player)) {
        load_surroundings(player);
        close_container_out_of_reach(player);
        land_update(player);
        moves_show(&player->moves, &player->view, player_shard(player)->catalog, now_ms(player));
        if (player->placed)
            player_follow_orders(player);
    }
    downloads_update(player->downloads);
    if (!player->session && player_shard(player)->info)
        join(player);
}

bool player_next_refusal(Player *player, Refusal *refusal)
{
    if (player->refusals.count == 0)
        return false;
    *refusal = player->refusals.items[0];
    ARRAY_REMOVE(&player->refusals, 0);
    return true;
}

const char *player_failure(const Player *player)
{
    if (player->failure.text[0])
        return player->failure.text;
    if (player->session && session_state(player->session) == SESSION_FAILED)
        return session_problem(player->session);
    return downloads_failure(player->downloads);
}

const Session *player_session(const Player *player)
{
    return player->session;
}

const Downloads *player_downloads(const Player *player)
{
    return player->downloads;
}

const ShardData *player_shard(const Player *player)
{
    return downloads_data(player->downloads);
}

const LiveView *player_view(const Player *player)
{
    return &player->view;
}

const Prediction *player_prediction(const Player *player)
{
    return &player->prediction;
}

const Belongings *player_belongings(const Player *player)
{
    return &player->moves.shown;
}

const Crafting *player_crafting(const Player *player)
{
    return &player->crafting;
}

const Company *player_company(const Player *player)
{
    return &player->company;
}

const RealmView *player_realms(const Player *player)
{
    return &player->realms;
}

const RealmView *player_follow_realms(Player *player)
{
    realm_view_follow(&player->realms, now_ms(player));
    return &player->realms;
}

const Sheet *player_sheet(const Player *player)
{
    return &player->sheet;
}

const Conversation *player_conversation(const Player *player)
{
    return &player->conversation;
}

const Findings *player_findings(const Player *player)
{
    return &player->findings;
}

const Trading *player_trading(const Player *player)
{
    return &player->trading;
}

void player_follow_wallet(Player *player, bool on)
{
    player->trading.follows_wallet = on;
}

int64_t player_payment_age_ms(const Player *player, const ProtoPayment *payment)
{
    const Trading *trading = &player->trading;
    return trading->payments_time - payment->at + now_ms(player) - trading->payments_heard_at;
}

const QuestLog *player_follow_quests(Player *player)
{
    player->quests.wanted = true;
    return &player->quests;
}

void player_follow_stats(Player *player)
{
    player->sheet.wanted = true;
}

const ProtoEntity *player_self(const Player *player)
{
    const ShardData *shard = player_shard(player);
    return shard->catalog && shard->world ? own_entity(player) : NULL;
}

Place player_place(const Player *player)
{
    return player->prediction.stride.place;
}

bool player_in_fight(const Player *player)
{
    return player->prediction.step_ms > RUN_STEP_MS;
}

void player_set_view_radius(Player *player, int radius)
{
    player->view_radius = maths_clamp(radius, PROTO_VIEW_MIN, PROTO_VIEW_MAX);
}

void player_watch_tiles(Player *player, TileBox tiles)
{
    player->watched = tiles;
}
