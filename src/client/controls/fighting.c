#include "client/controls/fighting.h"

#include <math.h>

#include "base/text.h"
#include "client/hud/law.h"
#include "client/powers.h"

enum {
    SEARCH_TILES = 14
};

// Lower comes first: attackers, then the hostile, then game, and among those the nearest. What is
// nobody's enemy is never chosen unbidden.
static double threat_rank(const Game *game, const ProtoEntity *entity)
{
    Place here = player_place(game->player);
    double distance = hypot(entity->x - here.x, entity->y - here.y);
    bool wild = entity->kind == PROTO_KIND_CREATURE && !entity->tame && !entity->master;
    if (!(wild || law_is_enemy(game, entity)) || entity->dead || entity->level != here.level ||
        distance > SEARCH_TILES)
        return INFINITY;
    int rank = entity->target == player_self(game->player)->id ? 0
               : entity->hostile || !wild                      ? 1
                                                               : 2;
    return rank * SEARCH_TILES + distance;
}

static const ProtoEntity *worst_threat(const Game *game)
{
    const ProtoEntity *worst = NULL;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(game->player)->entities)
        if (threat_rank(game, entity) < (worst ? threat_rank(game, worst) : INFINITY))
            worst = entity;
    return worst;
}

// Foes are taken in turn by their ids, since their distances change.
static const ProtoEntity *next_foe(const Game *game, Id current, int way)
{
    const ProtoEntity *worst = worst_threat(game), *next = NULL;
    Id nearest = 0;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(game->player)->entities) {
        Id gap = ((way > 0 ? entity->id - current : current - entity->id) - 1) & ID_MAX;
        if (worst && entity->hostile == worst->hostile && !isinf(threat_rank(game, entity)) &&
            (!next || gap < nearest)) {
            next = entity;
            nearest = gap;
        }
    }
    return next;
}

static const ProtoEntity *living(const Game *game, Id id)
{
    const ProtoEntity *entity = live_view_entity(player_view(game->player), id);
    bool other = entity && entity != player_self(game->player) && entity->kind != PROTO_KIND_ITEM;
    return other && !entity->dead ? entity : NULL;
}

static bool is_friend(const Game *game, const ProtoEntity *entity)
{
    const ProtoEntity *self = player_self(game->player);
    if (entity->kind == PROTO_KIND_PLAYER)
        return naming_badge_of(game, entity).notoriety > NOTORIETY_HOSTILE &&
               self->target != entity->id;
    return entity->master || entity->tame;
}

const ProtoEntity *fighting_foe(const Game *game)
{
    const ProtoEntity *selected = living(game, game->selected);
    return selected && !is_friend(game, selected) ? selected
                                                  : living(game, player_self(game->player)->target);
}

static void engage(Game *game, const ProtoEntity *target)
{
    if (!target) {
        journal_alert(&game->journal, "There is nothing to attack nearby.");
        return;
    }
    if (law_gives_pause(game, target->id))
        return;
    game->selected = game->engaged = target->id;
    player_attack(game->player, target->id);
}

void fighting_attack(Game *game, const Intent *intent)
{
    Id current = player_self(game->player)->target;
    const ProtoEntity *target = living(game, intent->entity ? intent->entity : game->selected);
    if (intent->kind == INTENT_ATTACK_NEXT || !target)
        target = current ? next_foe(game, current, 1) : worst_threat(game);
    engage(game, target);
}

void fighting_cycle_target(Game *game, const Intent *intent)
{
    const ProtoEntity *current = fighting_foe(game);
    const ProtoEntity *next =
        current ? next_foe(game, current->id, intent->number) : worst_threat(game);
    game->cycled = true;
    if (!next)
        journal_alert(&game->journal, "There is no foe nearby.");
    else if (game->engaged && game->engaged == player_self(game->player)->target)
        engage(game, next);
    else
        game->selected = next->id;
}

void fighting_take_stance(Game *game, const Intent *intent)
{
    const char *stance = player_self(game->player)->stance;
    if (intent->kind == INTENT_GUARD) {
        player_guard(game->player, !text_equal(stance, "guard"));
    } else if (intent->kind == INTENT_HOLD) {
        player_hold(game->player, !text_equal(stance, "hold"));
    } else {
        player_halt(game->player);
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_MEDITATE});
    }
}

static bool takes_a_tile(const PowerDef *power)
{
    return power->aim == AIM_GROUND || power->shape != SHAPE_TARGET;
}

Casting fighting_aim_at(const Game *game, Id entity, Place place)
{
    Casting casting = game->armed;
    const ProtoEntity *body = live_view_entity(player_view(game->player), entity);
    bool on_body = body && body->kind != PROTO_KIND_ITEM && casting.power->aim != AIM_GROUND;
    casting.target = on_body ? entity : 0;
    casting.placed = !on_body && takes_a_tile(casting.power);
    casting.place = body ? proto_entity_place(body) : place;
    return casting;
}

static void cast(Game *game, Casting casting)
{
    if (!casting.power->helpful && law_gives_pause(game, casting.target))
        return;
    if (casting.target && !casting.power->helpful)
        game->selected = casting.target;
    if (casting.target && casting.power->needs != NEEDS_NOTHING)
        game->engaged = casting.target;
    game->armed = (Casting){0};
    player_cast(game->player, casting);
}

void fighting_release(Game *game, const Intent *intent)
{
    if (!game->armed.power)
        return;
    Casting casting = fighting_aim_at(game, intent->entity, intent->place);
    if (casting.target || casting.placed)
        cast(game, casting);
    else
        journal_alert(&game->journal, "Click on someone, or press Esc.");
}

static const ProtoEntity *plain_target(const Game *game, const PowerDef *power)
{
    const ProtoEntity *selected = live_view_entity(player_view(game->player), game->selected);
    if (power->on_dead)
        return selected && selected->dead ? selected : NULL;
    if (power->helpful)
        return living(game, game->selected) && is_friend(game, selected)
                   ? selected
                   : player_self(game->player);
    const ProtoEntity *foe = fighting_foe(game), *worst = worst_threat(game);
    return foe ? foe : worst && worst->hostile ? worst : NULL;
}

// The same key again lets it go: at the pointer, or failing that at the foe.
static void release_again(Game *game)
{
    const Intent *click = &game->hover.click;
    const ProtoEntity *target = plain_target(game, game->armed.power);
    Casting pointed = fighting_aim_at(game, click->entity, click->place);
    if (click->kind == INTENT_RELEASE && (pointed.target || pointed.placed))
        cast(game, pointed);
    else if (target)
        fighting_release(game, &(Intent){INTENT_RELEASE, .entity = target->id});
    else
        game->armed = (Casting){0};
}

void fighting_ready_power(Game *game, const PowerDef *power, Id tool)
{
    Casting casting = {power, tool};
    game->skilling = (Skilling){0};
    if (game->armed.power == power) {
        release_again(game);
        return;
    }
    bool points = power->shape == SHAPE_CONE || power->shape == SHAPE_LINE;
    bool by_pointer = (power->aim == AIM_GROUND || points) && power->needs != NEEDS_MELEE;
    const ProtoEntity *target = by_pointer ? NULL : plain_target(game, power);
    // What is hindered goes straight to the shard, whose refusal says why.
    bool hindered = !tool && powers_hindrance(game, power) != HINDRANCE_NONE;
    if (power->aim == AIM_SELF || power->aim == AIM_ITEM || hindered) {
        cast(game, casting);
    } else if (target) {
        casting.target = target->id;
        cast(game, casting);
    } else {
        game->armed = casting;
    }
}

void fighting_cast(Game *game, const Intent *intent)
{
    const PowerDef *power = catalog_power(game_catalog(game), intent->text);
    if (power)
        fighting_ready_power(game, power, 0);
    else
        journal_alert(&game->journal, "There is no spell or ability called \"%s\".", intent->text);
}
