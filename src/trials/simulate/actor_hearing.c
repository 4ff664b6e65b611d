// What an actor receives, held against what the protocol promises.
#include <inttypes.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "trials/simulate/state.h"

enum {
    // Two steps that are answered closer together than this have no death and waking between them.
    UNBROKEN_STEPS_MS = 3000,
    GATE_MS = 30000,
};

bool actor_may_hold(const Actor *actor, Ware ware, int64_t amount)
{
    if ((ware == WARE_INGOT && actor->number % 2 == 1) ||
        (ware == WARE_GOLD && actor_is_merchant(actor)))
        return true;
    for (unsigned applied = 0; applied < 1u << actor->stakes.count; applied++) {
        int64_t total = actor->holds[ware];
        for (size_t i = 0; i < actor->stakes.count; i++)
            if ((applied >> i & 1) && actor->stakes.items[i].ware == ware)
                total += actor->stakes.items[i].amount;
        if (total == amount)
            return true;
    }
    return false;
}

static void settle_stake(Simulation *run, Actor *actor, const ProtoReply *reply)
{
    for (size_t i = 0; i < actor->stakes.count; i++) {
        Stake *stake = &actor->stakes.items[i];
        if (stake->seq != reply->seq)
            continue;
        if (reply->error == PROTO_ERROR_NO_ANSWER) {
            stake->seq = 0;
            actor->must_list = true;
            run->report.counts.doubtful_moves++;
            return;
        }
        if (reply->error == PROTO_OK) {
            actor->holds[stake->ware] += stake->amount;
            run->report.counts.acknowledged_moves++;
        }
        if (actor->sent.items[reply->seq - 1].type == PROTO_COMMAND_SEND) {
            actor->posted_surely += reply->error ? 0 : -stake->amount;
            actor->posted_at_most -= reply->error ? -stake->amount : 0;
        }
        ARRAY_REMOVE(&actor->stakes, i);
        checks_holdings(run, actor);
        return;
    }
}

// A list ends all doubt: what has not happened by now never may.
static void take_list(Simulation *run, Actor *actor, const ProtoReply *reply)
{
    actor->items.count = 0;
    for (size_t i = 0; i < reply->item_count; i++)
        ARRAY_PUSH(&actor->items, reply->items[i]);
    for (Ware ware = 0; ware < WARE_COUNT; ware++) {
        int64_t listed = 0;
        ARRAY_FOR_EACH (const ProtoItem, item, &actor->items)
            listed += text_equal(item->key, ware_key(ware)) ? item->amount : 0;
        if (actor->has_books && !actor_may_hold(actor, ware, listed))
            simulation_fail(run,
                            "%s is told that it holds %" PRId64 " %s; the replies make %" PRId64,
                            actor->name, listed, ware_key(ware), actor->holds[ware]);
        actor->holds[ware] = listed;
    }
    actor->stakes.count = 0;
    actor->has_books = true;
    actor->must_list = false;
    actor->listed_at_ms = run->now_ms;
    checks_holdings(run, actor);
}

// Unless a crash or a power moves the character, a step begins where the one before it ended.
static void check_steps(Simulation *run, const Actor *actor, size_t second)
{
    if (run->report.profile != SIMULATION_GENTLE || second == 0 || second >= actor->sent.count)
        return;
    const Sent *pair = &actor->sent.items[second - 1];
    for (int i = 0; i < 2; i++)
        if (pair[i].type != PROTO_COMMAND_STEP || !pair[i].answered || pair[i].error)
            return;
    if (run->now_ms >= actor->may_be_moved_until &&
        llabs(pair[1].answered_at_ms - pair[0].answered_at_ms) < UNBROKEN_STEPS_MS &&
        !place_equal(place_toward(pair[0].place, pair[1].step), pair[1].place))
        simulation_fail(run, "%s's step %zu went %s from %d,%d and arrived at %d,%d", actor->name,
                        second + 1, direction_name(pair[1].step), pair[0].place.x, pair[0].place.y,
                        pair[1].place.x, pair[1].place.y);
}

static bool is_setback(ProtoError error)
{
    return error == PROTO_ERROR_RETRY || error == PROTO_ERROR_NO_ANSWER ||
           error == PROTO_ERROR_UNAVAILABLE;
}

static void take_entry(Simulation *run, Actor *actor, const Sent *sent, const ProtoReply *reply)
{
    if (reply->error == PROTO_OK && reply->you) {
        if (actor->id && actor->id != reply->you)
            simulation_fail(run, "%s has come back as another character", actor->name);
        actor->id = reply->you;
        actor->entered = true;
        TEXT_COPY(actor->token, reply->token);
        run->report.counts.entries++;
    } else if (reply->error) {
        // An entry whose reply was never heard may have ended the token.
        if (reply->error == PROTO_ERROR_BAD_TOKEN)
            actor->token[0] = '\0';
        else if (!is_setback(reply->error) && !actor->leaving)
            simulation_fail(run, "%s's %s was refused with %s", actor->name,
                            proto_command_name(sent->type), proto_error_code(reply->error));
        actor->leaving = true;
    }
}

static void check_speech(Simulation *run, size_t number)
{
    const Speech *speech = &run->speeches.items[number - 1];
    if (speech->refused && speech->heard_by)
        simulation_fail(run, "speech %zu was refused, and yet heard", number);
}

static void take_reply(Simulation *run, Actor *actor, const ProtoReply *reply)
{
    size_t index = (size_t)reply->seq - 1;
    if (index >= actor->sent.count || actor->sent.items[index].answered) {
        simulation_fail(run, "%s got a reply to %" PRId64 ", which awaited none", actor->name,
                        reply->seq);
        return;
    }
    Sent *sent = &actor->sent.items[index];
    sent->answered = true;
    sent->error = reply->error;
    sent->answered_at_ms = run->now_ms;
    actor->unanswered--;
    bool turned_away = actor->gateway->draining && reply->error == PROTO_ERROR_UNAVAILABLE;
    if (run->report.profile == SIMULATION_GENTLE && is_setback(reply->error) && !turned_away)
        simulation_fail(run, "%s's %s %" PRId64 " was lost: %s", actor->name,
                        proto_command_name(sent->type), reply->seq, proto_error_code(reply->error));

    settle_stake(run, actor, reply);
    commerce_take_reply(run, actor, sent->type, reply);
    switch (sent->type) {
    case PROTO_COMMAND_LOGIN:
    case PROTO_COMMAND_ENTER:
    case PROTO_COMMAND_RESUME:
        take_entry(run, actor, sent, reply);
        break;
    case PROTO_COMMAND_ITEMS:
        actor->listing = false;
        if (reply->error == PROTO_OK)
            take_list(run, actor, reply);
        break;
    case PROTO_COMMAND_STEP:
        if (proto_reply_get_place(reply, &sent->place))
            actor->stepped_at_ms = run->now_ms;
        check_steps(run, actor, index);
        check_steps(run, actor, index + 1);
        break;
    case PROTO_COMMAND_SAY:
        run->speeches.items[sent->speech - 1].refused =
            reply->error && reply->error != PROTO_ERROR_NO_ANSWER;
        check_speech(run, sent->speech);
        break;
    default:
        break;
    }
}

static void hear_speech(Simulation *run, const Actor *actor, const ProtoEvent *event)
{
    const ProtoEntity *speaker = idmap_get(&actor->view, event->who);
    if (speaker && speaker->kind == PROTO_KIND_CREATURE)
        return; // a keeper, to a beggar
    int64_t number = 0;
    if (!text_parse_int(event->text, 1, (int64_t)run->speeches.count, &number)) {
        simulation_fail(run, "%s heard what nobody said", actor->name);
        return;
    }
    Speech *speech = &run->speeches.items[number - 1];
    if (speech->heard_by >> actor->number & 1)
        simulation_fail(run, "%s heard speech %" PRId64 " twice", actor->name, number);
    speech->heard_by |= 1u << actor->number;
    check_speech(run, (size_t)number);
}

static void note_held(Actor *actor, const ProtoEvent *event)
{
    for (size_t i = actor->items.count; i-- > 0;)
        if (actor->items.items[i].id == event->item)
            ARRAY_REMOVE(&actor->items, i);
    ProtoItem item = {.id = event->item, .amount = event->amount, .in = event->in};
    TEXT_COPY(item.key, event->key);
    if (item.amount > 0)
        ARRAY_PUSH(&actor->items, item);
}

const ProtoPatch *actor_sees_placed(const Actor *actor, Place place, const char *key)
{
    ARRAY_FOR_EACH (const ProtoPatch, patch, &actor->placed)
        if (place_equal((Place){patch->x, patch->y, patch->level}, place) &&
            text_equal(patch->key, key))
            return patch;
    return NULL;
}

static void take_patches(Simulation *run, Actor *actor, const ProtoMessage *update)
{
    const ProtoEntity *self = idmap_get(&actor->view, actor->id);
    for (size_t i = actor->placed.count; i-- > 0;) {
        const ProtoPatch *old = &actor->placed.items[i];
        bool stale = update->type == PROTO_MESSAGE_SNAPSHOT ||
                     (self && region_id_distance(region_id_of((Place){old->x, old->y}),
                                                 proto_entity_place(self)) >
                                  PROTO_VIEW_MIN + PROTO_PATCH_MARGIN);
        if (stale)
            ARRAY_SWAP_REMOVE(&actor->placed, i);
    }
    for (size_t i = 0; i < update->patch_count; i++) {
        const ProtoPatch *patch = &update->patches[i];
        const ProtoPatch *old =
            actor_sees_placed(actor, (Place){patch->x, patch->y, patch->level}, patch->key);
        run->report.counts.placings_seen += patch->placed && !old;
        if (old)
            ARRAY_SWAP_REMOVE(&actor->placed, (size_t)(old - actor->placed.items));
        if (patch->placed && !patch->broken)
            ARRAY_PUSH(&actor->placed, *patch);
    }
}

static void note_moving_power(const Simulation *run, Actor *actor, const ProtoEvent *event)
{
    const PowerDef *power = catalog_power(run->desc.catalog, event->key);
    for (int32_t i = 0; power && i < power->effects_count; i++) {
        PowerEffectKind kind = power->effects[i].kind;
        int64_t until = run->now_ms + (kind == POWER_EFFECT_GATE ? GATE_MS : 2 * UNBROKEN_STEPS_MS);
        if (kind == POWER_EFFECT_PUSH || kind == POWER_EFFECT_LEAP || kind == POWER_EFFECT_RECALL ||
            kind == POWER_EFFECT_GATE)
            actor->may_be_moved_until = MAX(actor->may_be_moved_until, until);
    }
}

static void count_event(SimulationCounts *counts, const Actor *actor, const ProtoEvent *event)
{
    counts->casts += event->type == PROTO_EVENT_CAST && event->who == actor->id;
    counts->wounds += event->type == PROTO_EVENT_HIT && event->target == actor->id;
    counts->deaths += event->type == PROTO_EVENT_DIED && event->who == actor->id;
}

static void take_update(Simulation *run, Actor *actor, const ProtoMessage *update)
{
    if (update->type == PROTO_MESSAGE_SNAPSHOT)
        idmap_free_with_values(&actor->view);
    for (size_t i = 0; i < update->gone_count; i++)
        free(idmap_remove(&actor->view, update->gone[i]));
    for (size_t i = 0; i < update->entity_count; i++) {
        const ProtoEntityChange *change = &update->entities[i];
        ProtoEntity *entity = idmap_get(&actor->view, change->fields.id);
        if (!entity && !change->whole)
            simulation_fail(run, "%s is told of a change to %" PRIu64 ", which it does not see",
                            actor->name, change->fields.id);
        if (!entity) {
            entity = MEMORY_NEW(ProtoEntity);
            idmap_put(&actor->view, change->fields.id, entity);
        }
        proto_entity_apply(entity, change);
        run->report.counts.followers_seen +=
            change->whole && entity->kind == PROTO_KIND_CREATURE && entity->master == actor->id;
    }
    take_patches(run, actor, update);
    for (size_t i = 0; i < update->event_count; i++) {
        count_event(&run->report.counts, actor, &update->events[i]);
        note_moving_power(run, actor, &update->events[i]);
        if (update->events[i].type == PROTO_EVENT_SAID)
            hear_speech(run, actor, &update->events[i]);
        else if (update->events[i].type == PROTO_EVENT_HELD)
            note_held(actor, &update->events[i]);
    }
}

static void take_message(Simulation *run, Actor *actor, const Buffer *text)
{
    Error err;
    ProtoMessage message;
    if (!proto_message_decode(buffer_text(text), text->size, &message, &err)) {
        simulation_fail(run, "%s cannot read a message: %s", actor->name, err.text);
        return;
    }
    bool is_reply = message.type == PROTO_MESSAGE_REPLY;
    // Tokens are the one thing that the seed does not decide.
    if (is_reply && message.reply.token[0]) {
        simulation_trace(run, "< entered as %" PRIu64, message.reply.you);
    } else {
        run->report.hash =
            hash_bytes(text->bytes, text->size, run->report.hash + (uint64_t)run->now_ms);
        if (is_reply || run->desc.trace_updates)
            simulation_trace(run, "< %s", buffer_text(text));
    }
    if (is_reply)
        take_reply(run, actor, &message.reply);
    else
        take_update(run, actor, &message);
    proto_message_free(&message);
}

static void take_close(Simulation *run, Actor *actor, int code)
{
    simulation_trace(run, "is closed with %d", code);
    bool drained = code == CLOSE_GOING_AWAY && actor->gateway->draining;
    bool given_up = code == CLOSE_INTERNAL_ERROR && run->report.profile != SIMULATION_GENTLE;
    if (!drained && !given_up)
        simulation_fail(run, "%s's connection was closed with %d", actor->name, code);
    else if (actor->unanswered)
        simulation_fail(run, "%s's connection was closed with %d and %zu commands unanswered",
                        actor->name, code, actor->unanswered);
    actor_hang_up(run, actor);
}

void actor_receive(Simulation *run, Actor *actor)
{
    if (!actor->connection)
        return;
    run->speaker = actor->name;
    Buffer text = {0};
    while (fake_connection_receive(actor->connection, &text))
        take_message(run, actor, &text);
    buffer_free(&text);
    int code = fake_connection_close_code(actor->connection);
    if (code)
        take_close(run, actor, code);
    else if (actor->leaving && !actor->unanswered)
        actor_hang_up(run, actor);
}
