// Spells, abilities and aimed items. The shard refuses what is out of range, so the player first
// walks until it is not.
#include "base/text.h"
#include "sdk/odds.h"
#include "sdk/player_state.h"

static ProtoCommand command_of(const Casting *casting)
{
    ProtoMaybeInt x = {casting->placed, casting->place.x}, y = {casting->placed, casting->place.y},
                  level = {casting->placed, casting->place.level};
    if (casting->tool)
        return (ProtoCommand){PROTO_COMMAND_USE,
                              .use = {casting->tool, casting->target, x, y, level}};
    ProtoCommand cast = {PROTO_COMMAND_CAST, .cast = {"", casting->target, x, y, level}};
    TEXT_COPY(cast.cast.key, casting->power->key);
    return cast;
}

static void let_go(Player *player)
{
    Casting casting = player->closing_in;
    const ProtoEntity *target = live_view_entity(&player->view, casting.target);
    player->closing_in = (Casting){0};
    if (player->course.kind == COURSE_ROUTE)
        course_stop(&player->course);
    // One who fights with a weapon goes on with it afterwards.
    bool armed = casting.power->needs != NEEDS_NOTHING && !casting.power->helpful;
    if (armed && target && target->hostile && player->course.kind == COURSE_NONE) {
        player->shard_steers = true;
        player_send(player, &(ProtoCommand){PROTO_COMMAND_ATTACK, .attack.target = target->id});
    }
    ProtoCommand command = command_of(&casting);
    player_send(player, &command);
}

// False if it cannot get any nearer, and the shard may as well say why.
static bool keep_closing(Player *player, Place goal, const Odds *odds)
{
    Course *course = &player->course;
    if (course->kind == COURSE_ROUTE && place_equal(course->request.goal, goal))
        return true;
    int32_t range = odds->in_range ? place_distance(player_place(player), goal) - 1 : odds->range;
    PathRequest request = {player_place(player), goal, MAX(range, 1),
                           range > 1 ? PATH_ARRIVE_IN_SIGHT : PATH_ARRIVE_IN_REACH};
    return course_plan(course, player_shard(player)->map, &request) && course->route.count > 0;
}

void player_follow_casting(Player *player)
{
    const Casting *casting = &player->closing_in;
    const PowerDef *power = casting->power;
    if (!power)
        return;
    const ProtoEntity *target = live_view_entity(&player->view, casting->target);
    bool points = power->shape == SHAPE_CONE || power->shape == SHAPE_LINE;
    if ((!target && !casting->placed) || (points && !target) ||
        player->course.kind == COURSE_HEADING) {
        let_go(player);
        return;
    }
    Place goal = target ? proto_entity_place(target) : casting->place;
    Odds odds = odds_of_power(player, power, goal, target);
    if (!(odds.in_range && odds.clear) && keep_closing(player, goal, &odds))
        return;
    // The shard measures from where it has the player, so the last step must be taken first.
    course_stop(&player->course);
    if (player->prediction.unanswered_count == 0)
        let_go(player);
}

void player_cast(Player *player, Casting casting)
{
    player->has_errand = false;
    if (player->course.kind == COURSE_ROUTE)
        course_stop(&player->course);
    player->closing_in = casting;
    if (player_self(player))
        player_follow_casting(player);
}

const PowerDef *player_next_power(const Player *player)
{
    const PowerDef *queued =
        catalog_power(player_shard(player)->catalog, player_self(player)->next);
    return player->closing_in.power ? player->closing_in.power : queued;
}

void player_guard(Player *player, bool on)
{
    if (on)
        player_send(player, &(ProtoCommand){PROTO_COMMAND_PARRY});
    player_send(player, &(ProtoCommand){PROTO_COMMAND_GUARD, .guard.on = on});
}

void player_hold(Player *player, bool on)
{
    player_halt(player);
    if (on && player_self(player) && !player_self(player)->dead)
        player_send(player, &(ProtoCommand){PROTO_COMMAND_STOP});
    player_send(player, &(ProtoCommand){PROTO_COMMAND_HOLD, .hold.on = on});
}
