#include "client/thing.h"

#include "base/text.h"
#include "client/game.h"
#include "ui/picture.h"
#include "ui/symbol.h"
#include "ui/theme.h"

Thing thing_of_entity(Id id)
{
    return (Thing){.kind = THING_ENTITY, .id = id};
}

Thing thing_of_item(Id id, const char *key)
{
    Thing thing = {.kind = THING_ITEM, .id = id};
    TEXT_COPY(thing.key, key);
    return thing;
}

void thing_ask(Game *game, Thing thing)
{
    game->menu = thing;
    game->menu_wanted = thing.kind != THING_NONE;
}

void thing_draw_icon(Game *game, Rect box, const char *item_key, Colour tint)
{
    char key[KEY_SIZE + 8];
    TEXT_FORMAT(key, "item_%s", item_key);
    if (!picture_sprite(game->ui, box, player_shard(game->player)->art, key, tint))
        symbol_draw(game->ui, rect_centre(box), box.height * 0.6f, SYMBOL_HELP, COLOUR_FAINT);
}

bool thing_pose(Game *game, Id entity, FigurePose *pose)
{
    Puppet *puppet = stage_find(&game->stage, entity);
    const char *key = puppet ? puppet_figure_key(puppet, game_catalog(game)) : NULL;
    Actor actor = {.figure = key ? renderer_figure(game->renderer, key) : NULL};
    if (!actor.figure)
        return false;
    puppet_dress(puppet, actor.figure, game_catalog(game),
                 pack_palette(player_shard(game->player)->art));
    puppet_pose(puppet, game->now, 0, &actor);
    *pose = (FigurePose){actor.figure, actor.look, actor.clip, actor.frame, DIRECTION_S};
    if (puppet_is_alive(puppet)) {
        pose->clip = figure_find_clip(actor.figure, &actor.look, "idle");
        pose->frame = 0;
    }
    return true;
}

void thing_draw_portrait(Game *game, Rect box, Id entity)
{
    const Puppet *puppet = stage_find(&game->stage, entity);
    FigurePose pose;
    if (thing_pose(game, entity, &pose))
        (puppet->entity.kind == PROTO_KIND_PLAYER ? picture_portrait : picture_whole)(
            game->ui, box, pack_palette(player_shard(game->player)->art), &pose);
    else if (puppet && puppet->entity.key[0])
        thing_draw_icon(game, box, puppet->entity.key, COLOUR_WHITE);
}

void thing_draw(Game *game, Rect box, const Thing *thing)
{
    Pack *art = player_shard(game->player)->art;
    FigurePose pose;
    if (thing->kind == THING_ENTITY && thing_pose(game, thing->id, &pose))
        picture_whole(game->ui, box, pack_palette(art), &pose);
    else if (thing->kind == THING_ENTITY)
        thing_draw_portrait(game, box, thing->id);
    else if (thing->kind == THING_ITEM)
        thing_draw_icon(game, box, thing->key, COLOUR_WHITE);
    else if (thing->kind != THING_STATIC ||
             !picture_sprite(game->ui, box, art, thing->key, COLOUR_WHITE))
        symbol_draw(game->ui, rect_centre(box), box.height / 2, SYMBOL_COMPASS, COLOUR_FAINT);
}
