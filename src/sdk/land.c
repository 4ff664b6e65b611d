#include "sdk/land.h"

#include "sdk/player_state.h"
#include "world/estate/laid.h"

enum {
    ASK_INTERVAL_MS = 10000,
    ASK_GAP_MS = 300,
    ORDER_GAP_MS = 30, // well within PROTO_COMMANDS_PER_SECOND
    ORDERS_UNANSWERED_MAX = 12,

    // More than an honest shard sends; the rest is ignored.
    ESTATES_MAX = 256,
    WAITING_MAX = 1 << 18,
};

#define REPLACE(array, records, length)       \
    do {                                      \
        (array)->count = 0;                   \
        for (size_t i = 0; i < (length); i++) \
            ARRAY_PUSH(array, (records)[i]);  \
    } while (0)

static int64_t now_ms(const Player *player)
{
    return clock_now_ms(player->joining.clock);
}

void land_view_free(LandView *view)
{
    ARRAY_FREE(&view->grants);
    ARRAY_FREE(&view->supplies);
    ARRAY_FREE(&view->claims);
    ARRAY_FREE(&view->drawings);
    blueprint_free(&view->drawn);
    ARRAY_FREE(&view->wares);
    ARRAY_FREE(&view->queued);
    estate_news_free(&view->waiting);
}

void land_add_news(EstateNews *news, const ProtoMessage *update)
{
    for (size_t i = 0; i < MIN(update->claim_count, (size_t)ESTATES_MAX); i++) {
        ClaimNews each = {update->claims[i]};
        for (size_t at = 0; at < update->piece_count && news->pieces.count < WAITING_MAX; at++) {
            if (update->pieces[at].claim == each.claim.id) {
                ARRAY_PUSH(&news->pieces, update->pieces[at]);
                each.piece_count++;
            }
        }
        if (news->claims.count < WAITING_MAX)
            ARRAY_PUSH(&news->claims, each);
    }
}

static void show_news(Player *player)
{
    const ShardData *shard = player_shard(player);
    if (!shard->catalog)
        return;
    if (world_estate_count(shard->map) > ESTATES_MAX)
        world_forget_estates(shard->map);
    world_take_estates(shard->map, shard->catalog, &player->land.waiting);
    estate_news_clear(&player->land.waiting);
}

void land_take_update(Player *player, const ProtoMessage *update)
{
    LandView *view = &player->land;
    if (update->type == PROTO_MESSAGE_SNAPSHOT) {
        estate_news_clear(&view->waiting);
        world_forget_estates(player_shard(player)->map);
    }
    land_add_news(&view->waiting, update);
    for (size_t i = 0; i < update->event_count; i++)
        view->stale |= update->events[i].type == PROTO_EVENT_BUILT ||
                       update->events[i].type == PROTO_EVENT_CLAIMED;
    show_news(player);
}

static void take_estate(LandView *view, const ProtoReply *reply)
{
    bool told = !reply->error && reply->claim_count && reply->tenure_count;
    view->claim = told ? reply->claims[0] : (ProtoClaim){0};
    view->tenure = told ? reply->tenures[0] : (ProtoTenure){0};
    REPLACE(&view->grants, reply->grants, reply->grant_count);
    REPLACE(&view->supplies, reply->supplies, reply->supply_count);
}

static void take_blueprint(Player *player, const ProtoReply *reply)
{
    LandView *view = &player->land;
    if (reply->has_drawings)
        REPLACE(&view->drawings, reply->drawings, reply->drawing_count);
    if (!reply->has_pieces || !player_shard(player)->catalog)
        return;
    blueprint_free(&view->drawn);
    view->drawn =
        blueprint_of_pieces(player_shard(player)->catalog, reply->pieces, reply->piece_count);
    view->drawn_count++;
}

bool land_take_reply(Player *player, const ProtoCommand *command, const ProtoReply *reply)
{
    LandView *view = &player->land;
    ProtoCommandType type = command->type;
    bool asked = view->asking;
    if (type == PROTO_COMMAND_ESTATE) {
        view->asking = false;
        take_estate(view, reply);
        return asked;
    }
    if (type == PROTO_COMMAND_CLAIMS && !reply->error)
        REPLACE(&view->claims, reply->claims, reply->claim_count);
    if (type == PROTO_COMMAND_BLUEPRINT)
        take_blueprint(player, reply);
    if (type == PROTO_COMMAND_STALL) {
        view->stall = reply->error ? 0 : command->stall.stall;
        REPLACE(&view->wares, reply->orders, reply->order_count);
    }
    if ((type == PROTO_COMMAND_STALL_BUY || type == PROTO_COMMAND_STALL_PRICE) && view->stall)
        player_send(player, &(ProtoCommand){PROTO_COMMAND_STALL, .stall.stall = view->stall});
    view->stale |= (type >= PROTO_COMMAND_CLAIM_GROW && type <= PROTO_COMMAND_DELIVER) ||
                   type == PROTO_COMMAND_MOVE;
    if (type != PROTO_COMMAND_BUILD || !view->unanswered)
        return false;
    view->unanswered--;
    // What refuses one for want of room or rights would refuse the rest.
    if (reply->error && reply->error != PROTO_ERROR_BAD_STATE &&
        reply->error != PROTO_ERROR_BLOCKED)
        view->queued.count = 0;
    return reply->error == PROTO_ERROR_BAD_STATE && (view->unanswered || view->queued.count);
}

void land_update(Player *player)
{
    LandView *view = &player->land;
    if (view->waiting.claims.count)
        show_news(player);
    view->next_order_at =
        MAX(view->next_order_at, now_ms(player) - ORDERS_UNANSWERED_MAX * ORDER_GAP_MS);
    while (view->queued.count && view->unanswered < ORDERS_UNANSWERED_MAX &&
           now_ms(player) >= view->next_order_at &&
           session_send(player->session,
                        &(ProtoCommand){PROTO_COMMAND_BUILD, .build = view->queued.items[0]})) {
        ARRAY_REMOVE(&view->queued, 0);
        view->unanswered++;
        view->next_order_at += ORDER_GAP_MS;
    }
}

const LandView *player_land(const Player *player)
{
    return &player->land;
}

const LandView *player_follow_estate(Player *player, Id claim)
{
    LandView *view = &player->land;
    bool wanted = view->stale || (view->claim.id && view->claim.id != claim);
    int64_t wait_ms = wanted ? ASK_GAP_MS : view->claim.id ? ASK_INTERVAL_MS : ASK_INTERVAL_MS / 10;
    if (claim && player_self(player) && !view->asking && !view->queued.count &&
        (!view->asked_at || now_ms(player) >= view->asked_at + wait_ms)) {
        view->asking = session_send(player->session,
                                    &(ProtoCommand){PROTO_COMMAND_ESTATE, .estate.claim = claim});
        view->asked_at = now_ms(player);
        view->stale = false;
    }
    return claim && view->claim.id == claim ? view : NULL;
}

void player_queue_building(Player *player, const ProtoBuild *orders, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(&player->land.queued, orders[i]);
}

void player_plan_blueprint(Player *player, const Blueprint *blueprint, Id claim, int32_t x,
                           int32_t y)
{
    blueprint_list_orders(blueprint, player_shard(player)->catalog, claim, x, y,
                          &player->land.queued);
}

void player_use_chest(Player *player, const Static *fixture)
{
    const EstatePiece *piece = world_piece_of(player_shard(player)->map, fixture, NULL);
    if (!piece || !piece->item)
        return;
    ProtoCommand look = {PROTO_COMMAND_OPEN, .open.item = piece->item};
    if (piece->def->sells)
        look = (ProtoCommand){PROTO_COMMAND_STALL, .stall.stall = piece->item};
    player_come_within(player, piece->place, player_shard(player)->catalog->ruleset.item_reach,
                       look);
}

bool land_find_chest(const WorldMap *map, Id item, Place *place)
{
    for (size_t i = 0; item && i < world_estate_count(map); i++) {
        ARRAY_FOR_EACH (const EstatePiece, piece, &world_estate_nth(map, i)->pieces) {
            if (piece->item == item) {
                *place = piece->place;
                return true;
            }
        }
    }
    return false;
}
