#include "base/text.h"
#include "catalog/harvests.h"
#include "sdk/player_state.h"
#include "world/props.h"
#include "world/scaling.h"

static void send_due_step(Player *player, int64_t now)
{
    Prediction *prediction = &player->prediction;
    bool predict = !player_in_fight(player) && !player->shard_steers;
    ProtoCommand step = {.type = PROTO_COMMAND_STEP};
    Place to;
    if (!prediction_may_step(prediction, now, predict))
        return;
    if (course_next_step(&player->course, player_shard(player)->map, player_place(player),
                         &step.step.dir, &to) &&
        session_send(player->session, &step))
        prediction_step_sent(prediction, to, now, predict);
    else
        prediction_step_passed(prediction);
}

// The shard drops waiting steps when it gets another order, and they have been shown already.
static void send_errand_when_still(Player *player)
{
    if (!player->has_errand || player->course.kind != COURSE_NONE ||
        player->prediction.unanswered_count > 0)
        return;
    player->has_errand = false;
    if (player->errand.type == PROTO_COMMAND_ATTACK ||
        player->errand.type == PROTO_COMMAND_STRIKE || player->errand.type == PROTO_COMMAND_WALK)
        player->shard_steers = true;
    player_send(player, &player->errand);
}

void player_follow_orders(Player *player)
{
    if (player_self(player)->dead) {
        player_halt(player);
        return;
    }
    player_follow_casting(player);
    ground_update(player);
    send_due_step(player, clock_now_ms(player->joining.clock));
    send_errand_when_still(player);
}

bool player_has_course(const Player *player)
{
    return player->course.kind != COURSE_NONE;
}

void player_halt(Player *player)
{
    player->ground.order.work = NULL;
    course_stop(&player->course);
    player->has_errand = false;
    player->closing_in = (Casting){0};
}

static void set_errand(Player *player, ProtoCommand errand)
{
    player->has_errand = true;
    player->errand = errand;
}

static bool set_route(Player *player, PathRequest request)
{
    player_halt(player);
    request.from = player_place(player);
    if (course_plan(&player->course, player_shard(player)->map, &request))
        return true;
    player_add_refusal(player, PROTO_COMMAND_WALK, PROTO_ERROR_NO_ROUTE,
                       proto_error_message(PROTO_ERROR_NO_ROUTE));
    return false;
}

void player_run(Player *player, Direction heading)
{
    player->ground.order.work = NULL;
    player->has_errand = false;
    player->closing_in = (Casting){0};
    course_hold_heading(&player->course, heading);
}

void player_stop_running(Player *player)
{
    if (player->course.kind == COURSE_HEADING)
        course_stop(&player->course);
}

void player_walk_to(Player *player, Place goal)
{
    const WorldMap *map = player_shard(player)->map;
    set_route(player, (PathRequest){.goal = goal, .range = world_can_stand(map, goal) ? 0 : 1});
}

void player_travel(Player *player, Place goal)
{
    player_halt(player);
    set_errand(player, (ProtoCommand){.type = PROTO_COMMAND_WALK,
                                      .walk = {goal.x, goal.y, {true, goal.level}}});
}

void player_pass(Player *player, const Passage *passage)
{
    ProtoCommand pass = {.type = PROTO_COMMAND_PASS, .pass = {passage->from.x, passage->from.y}};
    TEXT_COPY(pass.pass.name, passage->name);
    if (set_route(player, (PathRequest){
                              .goal = passage->from, .range = 1, .arrival = PATH_ARRIVE_IN_SIGHT}))
        set_errand(player, pass);
}

void player_cease(Player *player)
{
    player_halt(player);
    set_errand(player, (ProtoCommand){.type = PROTO_COMMAND_STOP});
}

void player_attack(Player *player, Id target)
{
    player_halt(player);
    set_errand(player, (ProtoCommand){.type = PROTO_COMMAND_ATTACK, .attack.target = target});
}

void player_strike(Player *player, Place place, const char *key)
{
    ProtoCommand strike = {.type = PROTO_COMMAND_STRIKE,
                           .strike = {.x = place.x, .y = place.y, .level = place.level}};
    TEXT_COPY(strike.strike.key, key);
    player_halt(player);
    set_errand(player, strike);
}

static void go_and_send(Player *player, Place place, const char *key, ProtoCommand command)
{
    const WorldMap *map = player_shard(player)->map;
    const Static *fixture = world_find_static(map, place, key);
    if (!fixture)
        return;
    // An open door blocks nothing, but is worked from beside the edge that it would close.
    const PropDef *prop = catalog_prop(player_shard(player)->catalog, key);
    const PropDef *twin = prop ? catalog_prop(player_shard(player)->catalog, prop->toggles) : NULL;
    StaticKind kind = twin && twin->blocks ? prop_static_kind(twin) : *fixture->kind;
    PathRequest beside = {player_place(player), place, .arrival = PATH_ARRIVE_AT_STATIC,
                          .target = &(Static){&kind, place}};
    if (set_route(player, beside))
        set_errand(player, command);
}

void player_work_door(Player *player, Place place, const char *key)
{
    ProtoCommand door = {PROTO_COMMAND_DOOR, .door = {place.x, place.y, place.level}};
    TEXT_COPY(door.door.key, key);
    go_and_send(player, place, key, door);
}

void player_come_within(Player *player, Place place, int32_t reach, ProtoCommand command)
{
    PathRequest near = {.goal = place, .range = reach, .arrival = PATH_ARRIVE_IN_SIGHT};
    if (set_route(player, near))
        set_errand(player, command);
}

void player_gather(Player *player, Place place, const char *key)
{
    ProtoCommand gather = {PROTO_COMMAND_GATHER, .gather = {place.x, place.y, place.level}};
    TEXT_COPY(gather.gather.key, key);
    const HarvestDef *fishing = harvest_of_water(player_shard(player)->catalog);
    if (key[0])
        go_and_send(player, place, key, gather);
    else if (fishing)
        player_come_within(player, place, fishing->reach, gather);
}

void player_gather_from(Player *player, Id entity, int32_t reach)
{
    const ProtoEntity *found = live_view_entity(&player->view, entity);
    if (found && player_self(player))
        player_come_within(player, proto_entity_place(found), reach,
                           (ProtoCommand){PROTO_COMMAND_GATHER, .gather.target = entity});
}

void player_advance_quest(Player *player, const ProtoQuest *quest)
{
    ProtoCommand advance = {PROTO_COMMAND_QUEST};
    TEXT_COPY(advance.quest.key, quest->key);
    int32_t reach = player_shard(player)->catalog->ruleset.quests.reach;
    if (!quest_has_place(quest))
        player_send(player, &advance);
    else if (set_route(player,
                       (PathRequest){.goal = quest_goal(quest), .range = (reach + 1) / 2}) ||
             place_distance(player_place(player), quest_goal(quest)) <= reach)
        set_errand(player, advance);
}

void player_visit_station(Player *player, Place station, const char *key)
{
    go_and_send(player, station, key, (ProtoCommand){PROTO_COMMAND_CRAFTS});
}

void player_bank(Player *player, Place counter, const char *key)
{
    go_and_send(player, counter, key, (ProtoCommand){PROTO_COMMAND_BANK});
}

void player_pray(Player *player, Place shrine, const char *key)
{
    go_and_send(player, shrine, key, (ProtoCommand){PROTO_COMMAND_PRAY});
}

static void go_to_ladder(Player *player, Place foot, ProtoCommand command)
{
    const WorldMap *map = player_shard(player)->map;
    const Static *ladder = world_find_static(map, foot, SIEGE_LADDER);
    Place end = foot;
    if (ladder && player_place(player).level > foot.level)
        world_ladder_head(map, foot, ladder_lean(ladder), &end);
    if (set_route(player, (PathRequest){.goal = end}))
        set_errand(player, command);
}

void player_climb(Player *player, Place ladder)
{
    go_to_ladder(player, ladder,
                 (ProtoCommand){PROTO_COMMAND_CLIMB, .climb = {ladder.x, ladder.y, ladder.level}});
}

void player_topple(Player *player, Place ladder)
{
    go_to_ladder(player, ladder,
                 (ProtoCommand){PROTO_COMMAND_STRIKE,
                                .strike = {ladder.x, ladder.y, ladder.level, SIEGE_LADDER}});
}

void player_sap(Player *player, Place sap)
{
    PathRequest beside = {.goal = sap, .range = 1, .arrival = PATH_ARRIVE_IN_REACH};
    if (set_route(player, beside))
        set_errand(player, (ProtoCommand){PROTO_COMMAND_SAP, .sap = {sap.x, sap.y, sap.level}});
}

void player_approach(Player *player, Id entity, const ProtoCommand *command)
{
    const ProtoEntity *found = live_view_entity(&player->view, entity);
    if (!found || !player_self(player))
        return;
    PathRequest beside = {
        .goal = proto_entity_place(found), .range = 1, .arrival = PATH_ARRIVE_IN_SIGHT};
    if (set_route(player, beside) && command)
        set_errand(player, *command);
}

void player_use_skill(Player *player, const ProtoSkill *asked)
{
    if (!player_self(player))
        return;
    const WorldMap *map = player_shard(player)->map;
    const SkillDef *skill = catalog_skill(player_shard(player)->catalog, asked->key);
    const ProtoEntity *target = live_view_entity(&player->view, asked->target);
    ProtoCommand command = {PROTO_COMMAND_SKILL, .skill = *asked};
    if (!skill || (!target && (asked->target || !asked->x.present))) {
        player_halt(player);
        set_errand(player, command);
        return;
    }
    Place goal = {asked->x.value, asked->y.value,
                  asked->level.present ? asked->level.value : player_place(player).level};
    goal = target ? proto_entity_place(target) : goal;
    // A rock face or a trunk hides its own tile.
    bool by_sight = target || world_can_stand(map, goal);
    PathRequest near = {.goal = goal, .range = skill->use.range};
    near.arrival = by_sight ? PATH_ARRIVE_IN_SIGHT : near.arrival;
    if (set_route(player, near))
        set_errand(player, command);
}

enum {
    TALK_CHASES = 4
};

// Near enough to talk across a counter.
static void go_and_deal(Player *player, Id entity, ProtoCommand command)
{
    const ProtoEntity *found = live_view_entity(&player->view, entity);
    if (!found || !player_self(player))
        return;
    int32_t reach = player_shard(player)->catalog->ruleset.commerce.reach;
    if (set_route(player, (PathRequest){.goal = proto_entity_place(found),
                                        .range = (reach + 1) / 2,
                                        .arrival = PATH_ARRIVE_IN_SIGHT}))
        set_errand(player, command);
}

void player_visit(Player *player, Id keeper)
{
    player_leave_counter(player);
    go_and_deal(player, keeper, (ProtoCommand){PROTO_COMMAND_SHOP, .shop = {keeper}});
}

void player_talk(Player *player, Id person, const char *topic)
{
    ProtoCommand command = {PROTO_COMMAND_TALK, .talk = {person}};
    TEXT_COPY(command.talk.key, topic);
    player->conversation.chases = TALK_CHASES;
    if (topic[0])
        player_send(player, &command);
    else
        go_and_deal(player, person, command);
}

bool player_chase_speaker(Player *player, const ProtoCommand *talk)
{
    if (player->conversation.chases == 0 || player_has_course(player))
        return false;
    player->conversation.chases--;
    ProtoCommand again = {PROTO_COMMAND_TALK, .talk = talk->talk};
    go_and_deal(player, again.talk.target, again);
    return true;
}

void player_trade(Player *player, Id partner, Id item, int32_t amount)
{
    go_and_deal(player, partner,
                (ProtoCommand){PROTO_COMMAND_TRADE, .trade = {partner, item, amount}});
}

void player_leave_counter(Player *player)
{
    player->trading.counter.keeper = 0;
}

void player_decline(Player *player)
{
    player->trading.bargain.version = 0;
    player_send(player, &(ProtoCommand){PROTO_COMMAND_DECLINE});
}

void player_loot(Player *player, Id item)
{
    const ProtoEntity *entity = live_view_entity(&player->view, item);
    const ItemDef *def = entity && player_self(player)
                             ? catalog_item(player_shard(player)->catalog, entity->key)
                             : NULL;
    if (def && def->fixed)
        player_approach(player, item,
                        &(ProtoCommand){.type = PROTO_COMMAND_OPEN, .open.item = item});
    else
        player_approach(player, item,
                        &(ProtoCommand){.type = PROTO_COMMAND_TAKE, .take.item = item});
}

bool player_leave(Player *player)
{
    Session *session = player->session;
    player_halt(player);
    if (player_failure(player) || !session || session_state(session) != SESSION_PLAYING)
        return true;
    if (session_is_waiting(session))
        return false;
    if (player->logout_sent)
        return true;
    player->logout_sent = session_send(session, &(ProtoCommand){.type = PROTO_COMMAND_LOGOUT});
    return false;
}

void player_take_all(Player *player)
{
    const ProtoEntity *opened = live_view_entity(&player->view, player->view.opened);
    if (opened && opened->kind != PROTO_KIND_ITEM)
        return;
    // Each move takes its item out of the list that is shown.
    ARRAY_FOR_EACH (const ProtoItem, item, &player->view.opened_items)
        if (item->in.container == player->view.opened &&
            item_list_find(&player->moves.shown.opened, item->id))
            player_send(player, &(ProtoCommand){.type = PROTO_COMMAND_TAKE, .take.item = item->id});
}

void player_post(Player *player, Id item, int32_t amount, const char *to)
{
    ProtoCommand command = {.type = PROTO_COMMAND_SEND, .send = {item, amount}};
    TEXT_COPY(command.send.to, to);
    player_send(player, &command);
}

void player_close_container(Player *player)
{
    player->view.opened = 0;
    player->view.opened_items.count = 0;
}

void player_send(Player *player, const ProtoCommand *command)
{
    if (!player->session || !session_send(player->session, command))
        player_add_refusal(player, command->type, PROTO_ERROR_UNAVAILABLE,
                           "The shard is not answering.");
    else if (player_self(player))
        moves_sent(&player->moves, command, &player->view, player_shard(player)->catalog);
}
