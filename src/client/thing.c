#include "client/thing.h"

#include "base/text.h"
#include "client/appearance.h"
#include "client/belongings.h"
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

static void draw_item(Game *game, Rect box, const char *item_key, const char *tint_key, Colour tint)
{
    Pack *art = player_shard(game->player)->art;
    FigureColour dye = appearance_tint(tint_key, game_catalog(game), pack_palette(art));
    char key[KEY_SIZE + 8];
    TEXT_FORMAT(key, "item_%s", item_key);
    if (!picture_item(game->ui, box, art, key, dye, tint))
        symbol_draw(game->ui, rect_centre(box), box.height * 0.6f, SYMBOL_HELP, COLOUR_FAINT);
}

void thing_draw_icon(Game *game, Rect box, const char *item_key, Colour tint)
{
    draw_item(game, box, item_key, "", tint);
}

void thing_draw_item(Game *game, Rect box, const ProtoItem *item)
{
    draw_item(game, box, item->key, make_tint(&item->make), COLOUR_WHITE);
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
        (puppet->entity.kind == PROTO_KIND_PLAYER || puppet->entity.people[0]
             ? picture_portrait
             : picture_whole)(game->ui, box, pack_palette(player_shard(game->player)->art), &pose);
    else if (puppet && puppet->entity.kind == PROTO_KIND_ITEM && puppet->entity.key[0])
        draw_item(game, box, puppet->entity.key, proto_entity_tint(&puppet->entity), COLOUR_WHITE);
}

void thing_draw(Game *game, Rect box, const Thing *thing)
{
    Pack *art = player_shard(game->player)->art;
    const ProtoItem *item = thing->kind == THING_ITEM ? belongings_find(game, thing->id) : NULL;
    FigurePose pose;
    if (thing->kind == THING_ENTITY && thing_pose(game, thing->id, &pose))
        picture_whole(game->ui, box, pack_palette(art), &pose);
    else if (thing->kind == THING_ENTITY)
        thing_draw_portrait(game, box, thing->id);
    else if (thing->kind == THING_ITEM)
        draw_item(game, box, thing->key, item ? make_tint(&item->make) : "", COLOUR_WHITE);
    else if (thing->kind != THING_STATIC ||
             !picture_sprite(game->ui, box, art, thing->key, COLOUR_WHITE))
        symbol_draw(game->ui, rect_centre(box), box.height / 2, SYMBOL_COMPASS, COLOUR_FAINT);
}
