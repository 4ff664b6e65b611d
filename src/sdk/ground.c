#include "sdk/ground.h"

#include "base/maths.h"
#include "base/text.h"
#include "sdk/player_state.h"

enum {
    PATIENCE_MS = 10000,
    STANDS_WITHIN = 2, // tiles; more is allowed, but looks like magic
};

void player_work_ground(Player *player, GroundOrder order)
{
    player_halt(player);
    order.box.width = MIN(order.box.width, GROUND_ORDER_MAX_SIDE);
    order.box.depth = MIN(order.box.depth, GROUND_ORDER_MAX_SIDE);
    player->ground = (GroundWork){order};
}

const GroundOrder *player_ground_order(const Player *player)
{
    return player->ground.order.work ? &player->ground.order : NULL;
}

void ground_take_update(Player *player, const ProtoMessage *update)
{
    GroundWork *ground = &player->ground;
    for (size_t i = 0; ground->order.work && player_self(player) && i < update->event_count; i++) {
        const ProtoEvent *event = &update->events[i];
        if (event->who != player_self(player)->id)
            continue;
        if (event->type == PROTO_EVENT_WORKING && event->x == ground->tile.x &&
            event->y == ground->tile.y) {
            ground->phase = GROUND_WORKING;
            ground->gives_up_at = clock_now_ms(player->joining.clock) + event->ms + PATIENCE_MS;
        } else if (event->type == PROTO_EVENT_WORKED && ground->phase == GROUND_WORKING) {
            ground->phase = GROUND_CHOOSING;
            if (!text_equal(event->how, "done") &&
                !text_equal(event->how, proto_error_code(PROTO_ERROR_BLOCKED)))
                ground->order.work = NULL;
        }
    }
}

void ground_take_reply(Player *player, const ProtoCommand *command, const ProtoReply *reply)
{
    ProtoError error = reply->error;
    if (command->type != PROTO_COMMAND_EARTHWORK || !error || player->ground.phase != GROUND_ASKING)
        return;
    player->ground.phase = GROUND_CHOOSING;
    if (error != PROTO_ERROR_BLOCKED && error != PROTO_ERROR_TOO_FAR &&
        error != PROTO_ERROR_NO_SIGHT)
        player->ground.order.work = NULL;
}

// A moat's last tile is the one underfoot.
static bool choose_tile(const Player *player, Place here, Place *tile)
{
    const GroundWork *ground = &player->ground;
    const ShardData *shard = player_shard(player);
    TileBox box = ground->order.box;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        Place each = {box.x + i % box.width, box.y + i / box.width, here.level};
        int32_t dx = each.x - here.x, dy = each.y - here.y, distance = dx * dx + dy * dy;
        if (distance == 0 && ground->order.work->deed == EARTH_MOAT)
            distance = INT32_MAX - 1;
        if (distance >= least || (ground->passed[i / box.width] >> i % box.width & 1) ||
            earth_stroke(shard->map, shard->catalog, ground->order.work, each, ground->order.height)
                    .verdict != STROKE_WORKS)
            continue;
        least = distance;
        *tile = each;
    }
    return least != INT32_MAX;
}

static bool is_in_box(void *context, Place place)
{
    return tile_box_contains(*(const TileBox *)context, place.x, place.y);
}

// Whoever digs a moat keeps to its bank, or would end on an island.
static PathRequest way_to(const Player *player, Place here, Place tile)
{
    TileBox box = player->ground.order.box;
    Place bank;
    if (player->ground.order.work->deed == EARTH_MOAT && is_in_box(&box, here) &&
        world_nearest_free(player_shard(player)->map, tile,
                           player_shard(player)->catalog->ruleset.earth.reach, is_in_box, &box,
                           &bank))
        return (PathRequest){here, bank};
    return (PathRequest){here, tile, STANDS_WITHIN, PATH_ARRIVE_IN_SIGHT};
}

void ground_update(Player *player)
{
    GroundWork *ground = &player->ground;
    if (!ground->order.work)
        return;
    int64_t now = clock_now_ms(player->joining.clock);
    if (player->has_errand)
        ground->gives_up_at = now + PATIENCE_MS;
    if (ground->phase != GROUND_CHOOSING) {
        if (now > ground->gives_up_at)
            ground->order.work = NULL;
        return;
    }
    Place here = player_place(player), tile = here;
    if (!choose_tile(player, here, &tile)) {
        ground->order.work = NULL;
        return;
    }
    ground->passed[tile.y - ground->order.box.y] |= UINT64_C(1) << (tile.x - ground->order.box.x);
    PathRequest way = way_to(player, here, tile);
    if (!course_plan(&player->course, player_shard(player)->map, &way))
        return;
    ground->tile = tile;
    ground->phase = GROUND_ASKING;
    ground->gives_up_at = now + PATIENCE_MS;
    player->has_errand = true;
    player->errand = (ProtoCommand){
        PROTO_COMMAND_EARTHWORK,
        .earthwork = {.x = tile.x, .y = tile.y, .height = {true, ground->order.height}}};
    TEXT_COPY(player->errand.earthwork.key, ground->order.work->key);
}
