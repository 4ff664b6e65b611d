// A citizen's round: to its plot, to work, to town, and then rest. It acts by commands alone, but
// that a hunter's fights are left to the mind of its build.
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/crafts.h"
#include "rules/arena_state.h"
#include "rules/creatures/autoplay.h"
#include "rules/trade/purse.h"
#include "trials/economy/town.h"

enum {
    THINK_MS = 400,
    HUNT_MS = 12 * 60 * 1000,
    BANDAGE_BELOW_PERCENT = 75,
    DRINK_BELOW_PERCENT = 35,
    WALK_TRIES = 20,
};

static const Holdings *holdings_of(const Citizen *citizen)
{
    return &citizen->body->player->character.holdings;
}

const Item *citizen_packed(const Citizen *citizen, const char *key)
{
    ARRAY_FOR_EACH (const Item, item, &holdings_of(citizen)->items)
        if (item->container && text_equal(item->key, key))
            return item;
    return NULL;
}

int32_t citizen_count(const Citizen *citizen, const char *key)
{
    int32_t count = 0;
    ARRAY_FOR_EACH (const Item, item, &holdings_of(citizen)->items)
        count += text_equal(item->key, key) ? item->amount : 0;
    return count;
}

void citizen_ask(Town *town, Citizen *citizen, ProtoCommand command)
{
    command.seq = ++town->report->commands;
    citizen->command = command;
    citizen->waiting = true;
    citizen->gold_before = purse_count(citizen->body);
    arena_submit(town->ring->arena, citizen->body, &command);
}

void citizen_hear(Town *town, Citizen *citizen, const ProtoReply *reply)
{
    citizen->waiting = false;
    citizen->refused = reply->error != PROTO_OK;
    town->report->refusals += citizen->refused;
    errand_note(town, citizen, reply);
}

static bool is_near(Town *town, Citizen *citizen, Place goal, int32_t tiles)
{
    if (place_distance(citizen->body->place, goal) <= tiles)
        return true;
    citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_WALK, .walk = {goal.x, goal.y}});
    return false;
}

static bool go_to_plot(Town *town, Citizen *citizen)
{
    return citizen->turn > WALK_TRIES || is_near(town, citizen, citizen->vocation->plot, 0);
}

static bool go_to_town(Town *town, Citizen *citizen)
{
    return citizen->turn > WALK_TRIES || is_near(town, citizen, citizen->spot, 0);
}

static bool gather(Town *town, Citizen *citizen)
{
    if (citizen->turn == citizen->vocation->nodes)
        return true;
    Place node = plot_node(citizen->vocation, citizen->turn);
    citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_GATHER, .gather = {node.x, node.y}});
    return false;
}

static void make(Town *town, Citizen *citizen, const RecipeDef *recipe, int32_t amount)
{
    ProtoCommand command = {PROTO_COMMAND_CRAFT, .craft.amount = amount};
    TEXT_COPY(command.craft.key, recipe->key);
    citizen_ask(town, citizen, command);
}

static bool refine(Town *town, Citizen *citizen)
{
    const char *key = citizen->vocation->refines;
    const RecipeDef *recipe = key ? recipe_making(town->ring->catalog, key) : NULL;
    if (recipe)
        make(town, citizen, recipe, PROTO_JOB_AMOUNT_MAX);
    return true;
}

// What its stall is short of, in two turns for each ware: the parts, and the pieces.
static bool craft(Town *town, Citizen *citizen)
{
    const Vocation *vocation = citizen->vocation;
    size_t line = citizen->turn / 2;
    const Quota *ware = &vocation->wares[line];
    if (!ware->key)
        return true;
    int32_t stocked = citizen->listings[line].amount + citizen_count(citizen, ware->key);
    const RecipeDef *recipe = recipe_making(town->ring->catalog, ware->key);
    if (!recipe || stocked >= ware->amount || vocation_refines(vocation, ware->key))
        return false;
    int32_t batches = MAX(1, (ware->amount - stocked) / recipe->amount);
    const RecipeDef *parts =
        vocation->parts ? recipe_making(town->ring->catalog, vocation->parts) : NULL;
    if (citizen->turn % 2)
        make(town, citizen, recipe, batches);
    else if (parts && recipe->needs_count && text_equal(recipe->needs[0].item, parts->item))
        make(town, citizen, parts, (batches * recipe->needs[0].amount - 1) / parts->amount + 1);
    return false;
}

static bool use_if_hurt(Town *town, Citizen *citizen, const char *key, int32_t below_percent)
{
    const Body *body = citizen->body;
    const Item *remedy = citizen_packed(citizen, key);
    if (!remedy || citizen->refused || body->player->character.using.ends_at ||
        body->hits * 100 >= body->fighter.max_hits * below_percent)
        return false;
    citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_USE, .use.item = remedy->id});
    return true;
}

static bool loot(Town *town, Citizen *citizen)
{
    const Holdings *ground = &town->ring->arena->ground;
    ARRAY_FOR_EACH (const Item, item, &ground->items) {
        if (item->id <= citizen->last_item || !item->container)
            continue;
        const Item *remains = holdings_root(ground, item);
        if (remains->remains.looter != citizen->body->id)
            continue;
        if (is_near(town, citizen, remains->place, 1)) {
            citizen->last_item = item->id;
            citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_TAKE, .take.item = item->id});
        }
        return true;
    }
    return false;
}

static bool hunt(Town *town, Citizen *citizen)
{
    const Vocation *vocation = citizen->vocation;
    Body *body = citizen->body;
    if (!vocation->quarry)
        return true;
    if (body_is_fighting(body, town->ring->now)) {
        if (!body->player->autoplay)
            autoplay_begin(body, catalog_build(town->ring->catalog, vocation->build));
        use_if_hurt(town, citizen, "healing_potion", DRINK_BELOW_PERCENT);
        citizen->refused = false;
        return false;
    }
    bool over = town->ring->now > citizen->round_began + HUNT_MS;
    bool busy = use_if_hurt(town, citizen, "bandage", BANDAGE_BELOW_PERCENT) ||
                (!over && (loot(town, citizen) || !is_near(town, citizen, vocation->plot, 8)));
    citizen->refused = false;
    bool on_watch = !busy && !over;
    if (on_watch != (body->player->autoplay != NULL))
        autoplay_begin(body, on_watch ? catalog_build(town->ring->catalog, vocation->build) : NULL);
    return over && !busy;
}

// A hunter puts on what it has bought in place of what broke.
static bool dress(Town *town, Citizen *citizen)
{
    const Quota *need = &citizen->vocation->needs[citizen->turn];
    if (!citizen->vocation->quarry || !need->key)
        return true;
    const Item *item = citizen_packed(citizen, need->key);
    if (item && item->def->slot != SLOT_NONE &&
        !holdings_in_slot(holdings_of(citizen), item->def->slot))
        citizen_ask(town, citizen, (ProtoCommand){PROTO_COMMAND_EQUIP, .equip.item = item->id});
    return false;
}

static bool rest(Town *town, Citizen *citizen)
{
    citizen->round_began = MAX(citizen->round_began + ROUND_MS, town->ring->now);
    citizen->thinks_at = citizen->round_began;
    return true;
}

static bool (*const STAGES[])(Town *town, Citizen *citizen) = {
    go_to_town, errand_withdraw, errand_list, errand_sell, errand_supply, dress, errand_spend,
    go_to_plot, gather,          refine,      craft,       errand_haul,   hunt,  rest,
};

void citizen_think(Town *town, Citizen *citizen)
{
    const Body *body = citizen->body;
    if (town->ring->now < citizen->thinks_at || citizen->waiting || body->player->working ||
        body_is_dead(body) || (!body->player->autoplay && body->route.taken < body->route.count))
        return;
    citizen->thinks_at = town->ring->now + THINK_MS;
    if (STAGES[citizen->stage](town, citizen)) {
        citizen->stage = (citizen->stage + 1) % COUNT_OF(STAGES);
        citizen->turn = 0;
        citizen->last_item = 0;
    } else {
        citizen->turn++;
    }
}
