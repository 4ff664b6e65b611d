// An actor's connection, and what it sends.
#include "base/memory.h"
#include "base/text.h"
#include "trials/simulate/state.h"

enum {
    MAX_RECONNECT_MS = 800,
    MIN_PACE_MS = 100, // with a burst of steps each time, just within the gateway's limit
    MAX_PACE_MS = 350,
    MEAN_PATIENCE_MS = 3000, // with a gateway that has gone silent
    MAX_UNANSWERED = 16,
};

const char *ware_key(Ware ware)
{
    static const char *const KEYS[WARE_COUNT] = {[WARE_GOLD] = "gold",
                                                 [WARE_DAGGER] = "dagger",
                                                 [WARE_INGOT] = "verite_ingot",
                                                 [WARE_POTION] = "strength_potion"};
    return KEYS[ware];
}

const ProtoEntity *actor_self(const Actor *actor)
{
    return actor->entered ? idmap_get(&actor->view, actor->id) : NULL;
}

Sent *actor_send(Simulation *run, Actor *actor, ProtoCommand command)
{
    ARRAY_PUSH(&actor->sent, (Sent){.type = command.type});
    actor->unanswered++;
    run->report.counts.commands++;
    command.seq = (int64_t)actor->sent.count;
    Buffer text = {0};
    proto_command_encode(&command, &text);
    // Tokens are the one thing that the seed does not decide.
    simulation_trace(run, "> %s",
                     command.type == PROTO_COMMAND_RESUME ? "resume" : buffer_text(&text));
    fake_connection_send(actor->connection, text.bytes, text.size);
    buffer_free(&text);
    return ARRAY_LAST(&actor->sent);
}

bool actor_send_staking(Simulation *run, Actor *actor, ProtoCommand command, Ware ware,
                        int32_t amount)
{
    if (actor->must_list || actor->listing || actor->stakes.count == ACTOR_MAX_STAKES)
        return false;
    actor_send(run, actor, command);
    actor->staked_at_ms = run->now_ms;
    ARRAY_PUSH(&actor->stakes, (Stake){ware, amount, (int64_t)actor->sent.count});
    return true;
}

bool actor_ask_for_items(Simulation *run, Actor *actor)
{
    ARRAY_FOR_EACH (const Stake, stake, &actor->stakes)
        if (stake->seq)
            return false;
    if (actor->listing)
        return false;
    actor->listing = true;
    actor_send(run, actor, (ProtoCommand){.type = PROTO_COMMAND_ITEMS});
    return true;
}

void actor_hang_up(Simulation *run, Actor *actor)
{
    if (!actor->connection)
        return;
    ARRAY_PUSH(&actor->gateway->abandoned, actor->connection);
    ARRAY_FOR_EACH (Stake, stake, &actor->stakes) {
        run->report.counts.doubtful_moves += stake->seq != 0;
        stake->seq = 0;
    }
    actor->gateway = NULL;
    actor->connection = NULL;
    actor->sent.count = actor->unanswered = actor->placed.count = 0;
    actor->entered = actor->leaving = actor->listing = false;
    idmap_free_with_values(&actor->view);
    actor->acts_at_ms = run->now_ms + rng_range(&run->rng, 0, MAX_RECONNECT_MS);
}

void actor_free(Actor *actor)
{
    ARRAY_FREE(&actor->stakes);
    ARRAY_FREE(&actor->items);
    ARRAY_FREE(&actor->sent);
    ARRAY_FREE(&actor->placed);
}

static void connect_to_any(Simulation *run, Actor *actor)
{
    Node *node = &run->nodes[rng_range(&run->rng, run->sim_count, run->node_count - 1)];
    if (!node_is_running(run, node) || node->draining)
        return;
    simulation_trace(run, "connects to %s", node->name);
    actor->gateway = node;
    actor->connection = fake_connection_open(gateway_handler(node->gateway), NULL);
    actor->must_list = true;
    if (actor->token[0] && rng_chance(&run->rng, 4, 5)) {
        ProtoCommand resume = {.type = PROTO_COMMAND_RESUME};
        TEXT_COPY(resume.resume.token, actor->token);
        actor_send(run, actor, resume);
        return;
    }
    ProtoCommand login = {.type = PROTO_COMMAND_LOGIN,
                          .login = {.password = "open sesame", .create = true}};
    TEXT_COPY(login.login.account, actor->name);
    actor_send(run, actor, login);
    ProtoCommand enter = {.type = PROTO_COMMAND_ENTER, .enter.create = true};
    TEXT_COPY(enter.enter.name, actor->name);
    actor_send(run, actor, enter);
}

// Once the faults are over it only shows that it can play: one step, and its list of items.
static void prove_play(Simulation *run, Actor *actor)
{
    if (actor->unanswered)
        return;
    if (actor->listed_at_ms < run->troubles.over_at_ms || actor->must_list) {
        actor_ask_for_items(run, actor);
    } else if (actor->stepped_at_ms < run->troubles.over_at_ms) {
        // A paralysis can last longer than the shard has to heal.
        if (actor_self(actor)->statuses.count && !actor_self(actor)->dead)
            actor_send(run, actor, (ProtoCommand){.type = PROTO_COMMAND_GM, .gm.line = "heal"});
        Direction way = (Direction)rng_range(&run->rng, 0, DIRECTION_COUNT - 1);
        actor_send(run, actor, (ProtoCommand){.type = PROTO_COMMAND_STEP, .step.dir = way})->step =
            way;
    }
}

static void give_up(Simulation *run, Actor *actor)
{
    simulation_trace(run, "gives up on its gateway");
    actor_hang_up(run, actor);
}

void actor_step(Simulation *run, Actor *actor)
{
    run->speaker = actor->name;
    if (actor->gateway && !node_is_running(run, actor->gateway)) {
        if (rng_chance(&run->rng, SIMULATION_STEP_MS, MEAN_PATIENCE_MS))
            give_up(run, actor);
        return;
    }
    actor_receive(run, actor);
    if (run->now_ms < actor->acts_at_ms || run->phase == PHASE_STARTING ||
        run->phase == PHASE_STOPPING)
        return;
    actor->acts_at_ms = run->now_ms + rng_range(&run->rng, MIN_PACE_MS, MAX_PACE_MS);
    if (!actor->connection)
        connect_to_any(run, actor);
    else if (!actor->entered && run->phase == PHASE_FAULTS && rng_chance(&run->rng, 1, 8))
        give_up(run, actor);
    else if (!actor_self(actor) || actor->leaving || actor->unanswered >= MAX_UNANSWERED)
        return;
    else if (run->phase == PHASE_HEALING)
        prove_play(run, actor);
    else if (!actor->must_list || !actor_ask_for_items(run, actor))
        workload_act(run, actor);
}
