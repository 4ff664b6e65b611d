#include "trials/simulate/turn.h"

#include "base/text.h"

void turn_do_any(Turn turn, const Deed *deeds, size_t count)
{
    int32_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += deeds[i].weight;
    for (bool done = false; !done;) {
        const Deed *deed = deeds;
        for (int32_t lot = rng_range(turn.rng, 0, total - 1); lot >= deed->weight; deed++)
            lot -= deed->weight;
        done = deed->act(turn);
    }
}

bool turn_send(Turn turn, ProtoCommand command)
{
    return actor_send(turn.run, turn.actor, command) != NULL;
}

Place turn_near_corner(Turn turn, Place corner)
{
    corner.x += rng_range(turn.rng, -HAUNT_RADIUS - 1, HAUNT_RADIUS);
    corner.y += rng_range(turn.rng, -HAUNT_RADIUS - 1, HAUNT_RADIUS);
    return corner;
}

const ProtoEntity *turn_any_seen(Turn turn, ProtoKind kind, const char *key, int32_t radius)
{
    const ProtoEntity *chosen = NULL;
    int32_t count = 0;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &turn.actor->view)
        if (entity->kind == kind && entity->id != turn.actor->id &&
            (!key || text_equal(entity->key, key)) &&
            place_distance(turn.place, proto_entity_place(entity)) <= radius &&
            rng_chance(turn.rng, 1, ++count))
            chosen = entity;
    return chosen;
}

const ProtoItem *turn_any_held(Turn turn, const char *key)
{
    const ProtoItem *chosen = NULL;
    int32_t count = 0;
    ARRAY_FOR_EACH (const ProtoItem, item, &turn.actor->items)
        if (text_equal(item->key, key) && rng_chance(turn.rng, 1, ++count))
            chosen = item;
    return chosen;
}

bool turn_gm(Turn turn, const char *line)
{
    ProtoCommand command = {.type = PROTO_COMMAND_GM};
    TEXT_COPY(command.gm.line, line);
    return turn_send(turn, command);
}
