// The commands of a fight. Each only turns its fields into an order.
#include "rules/commands.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/orders.h"

Outcome command_attack(Arena *arena, Body *player, const ProtoCommand *command)
{
    return order_give(arena, player, (Order){ORDER_ATTACK, .target = command->attack.target});
}

static Order order_on_static(OrderKind kind, Place place, const char *key)
{
    Order order = {kind, .at.place = place};
    TEXT_COPY(order.at.key, key);
    return order;
}

Outcome command_strike(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoStrike *strike = &command->strike;
    Place place = {strike->x, strike->y, strike->level};
    return order_give(arena, player, order_on_static(ORDER_STRIKE, place, strike->key));
}

Outcome command_door(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoDoor *door = &command->door;
    Place place = {door->x, door->y, door->level};
    return order_give(arena, player, order_on_static(ORDER_DOOR, place, door->key));
}

Outcome command_aim(Arena *arena, Body *player, Order order, CommandAim aim)
{
    if (aim.x.present != aim.y.present)
        return (Outcome){PROTO_ERROR_BAD_FIELD, "x and y go together."};
    order.target = aim.target;
    order.placed = aim.x.present;
    order.at.place = (Place){aim.x.value, aim.y.value,
                             aim.level.present ? aim.level.value : player->place.level};
    return order_give(arena, player, order);
}

Outcome command_cast(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoCast *cast = &command->cast;
    const PowerDef *power = catalog_power(arena->desc.catalog, cast->key);
    if (!power)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is no such spell or ability."};
    return command_aim(arena, player, (Order){ORDER_POWER, .power = power},
                       (CommandAim){cast->target, cast->x, cast->y, cast->level});
}

Outcome command_stance(Arena *arena, Body *player, const ProtoCommand *command)
{
    OrderKind kind = command->type == PROTO_COMMAND_PARRY ? ORDER_PARRY : ORDER_MEDITATE;
    if (command->type == PROTO_COMMAND_GUARD)
        kind = command->guard.on ? ORDER_GUARD : ORDER_LOWER_GUARD;
    else if (command->type == PROTO_COMMAND_HOLD)
        kind = command->hold.on ? ORDER_HOLD : ORDER_END_HOLD;
    return order_give(arena, player, (Order){kind});
}
