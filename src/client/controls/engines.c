#include "client/controls/engines.h"

#include "base/text.h"
#include "client/hud/law.h"

// An INTENT_SIEGE's number.
typedef enum SiegeClick {
    CLICK_CREW,
    CLICK_HALT,
    CLICK_ROLL,
    CLICK_FIRE,
    CLICK_CLIMB,
    CLICK_TOPPLE,
    CLICK_SAP,
} SiegeClick;

enum {
    PROMPT_WIDTH = 520,
    PROMPT_HEIGHT = 50,
    LEFT_BEHIND = 12, // tiles
};

static const SpeciesDef *engine_species(const Game *game, const ProtoEntity *entity)
{
    const SpeciesDef *species = entity && entity->kind == PROTO_KIND_CREATURE
                                    ? catalog_species(game_catalog(game), entity->species)
                                    : NULL;
    return species && species->engine.crew ? species : NULL;
}

static const ProtoEntity *seen(const Game *game, Id id)
{
    return live_view_entity(player_view(game->player), id);
}

static void aim_click(const Game *game, const SpeciesDef *species, Hover *hover)
{
    const Thing *thing = &hover->thing;
    const ProtoEntity *entity = seen(game, thing->id);
    const Static *fixture =
        world_find_static(player_shard(game->player)->map, thing->place, thing->key);
    Intent click = {INTENT_SIEGE, CLICK_FIRE, .place = thing->place};
    if (thing->id == game->engine)
        click.number = CLICK_HALT;
    else if (entity && entity->kind != PROTO_KIND_ITEM && entity != player_self(game->player))
        click.entity = thing->id;
    else if (fixture && static_kind_is_solid(fixture->kind))
        TEXT_COPY(click.text, thing->key);
    else if (hover->click.kind == INTENT_WALK)
        click = (Intent){INTENT_SIEGE, species->engine.rolls ? CLICK_ROLL : CLICK_FIRE,
                         .place = hover->click.place};
    else
        return;
    hover->click = click;
}

void engines_take_click(const Game *game, Hover *hover, bool shift)
{
    const Thing *thing = &hover->thing;
    const SpeciesDef *in_charge = engine_species(game, seen(game, game->engine));
    const ProtoEntity *entity = thing->kind == THING_ENTITY ? seen(game, thing->id) : NULL;
    if (in_charge) {
        aim_click(game, in_charge, hover);
    } else if (thing->kind == THING_STATIC && text_equal(thing->key, SIEGE_LADDER) &&
               player_place(game->player).level > thing->place.level) {
        hover->click =
            (Intent){INTENT_SIEGE, shift ? CLICK_CLIMB : CLICK_TOPPLE, .place = thing->place};
    } else if (shift) {
        return;
    } else if (engine_species(game, entity)) {
        bool theirs = !entity->master || law_is_enemy(game, entity);
        hover->click =
            (Intent){theirs ? INTENT_ATTACK : INTENT_SIEGE, CLICK_CREW, .entity = thing->id};
    } else if (thing->kind == THING_STATIC && text_equal(thing->key, SIEGE_LADDER)) {
        hover->click = (Intent){INTENT_SIEGE, CLICK_CLIMB, .place = thing->place};
    } else if (thing->kind == THING_STATIC && text_equal(thing->key, SIEGE_SAP)) {
        hover->click = (Intent){INTENT_SIEGE, CLICK_SAP, .place = thing->place};
    }
}

void engines_apply(Game *game, const Intent *intent)
{
    static const char *const deeds[] = {"crew", "halt", "roll", "fire"};
    Place at = intent->place;
    if (intent->number >= CLICK_CLIMB) {
        static void (*const orders[])(Player *, Place) = {player_climb, player_topple, player_sap};
        orders[intent->number - CLICK_CLIMB](game->player, at);
        return;
    }
    bool taking = intent->number == CLICK_CREW;
    if (!taking && law_gives_pause(game, intent->entity))
        return;
    ProtoCommand command = {PROTO_COMMAND_ENGINE,
                            .engine = {taking ? intent->entity : game->engine, "",
                                       taking ? 0 : intent->entity, at.x, at.y, at.level}};
    TEXT_COPY(command.engine.deed, deeds[intent->number]);
    TEXT_COPY(command.engine.key, intent->text);
    player_approach(game->player, command.engine.engine, &command);
    game->engine = taking ? intent->entity : 0;
}

Deed engines_deed(const Game *game, const Intent *click)
{
    static const Deed deeds[] = {
        {"work", SYMBOL_GEAR, CURSOR_HAND},      {"halt", SYMBOL_HALT, CURSOR_HAND},
        {"roll here", SYMBOL_BOOT, CURSOR_HAND}, {"fire at", SYMBOL_TARGET, CURSOR_AIM},
        {"climb", SYMBOL_SHIFT, CURSOR_HAND},    {"throw down", SYMBOL_HAMMER, CURSOR_AIM},
        {"dig", SYMBOL_HAMMER, CURSOR_HAND},
    };
    (void)game;
    return deeds[click->number];
}

// Ranges are counted in steps, so they are squares on the ground.
static void draw_reach(Game *game, const ProtoEntity *engine, int32_t tiles, Colour colour)
{
    const WorldMap *map = player_shard(game->player)->map;
    Point last = {0};
    for (int32_t i = 0, side = 2 * tiles + 1; tiles > 1 && i <= 4 * side; i++) {
        int32_t turn = i / side % 4, gone = i % side;
        int32_t x = turn == 0 ? gone : turn == 1 ? side : turn == 2 ? side - gone : 0;
        int32_t y = turn == 0 ? 0 : turn == 1 ? gone : turn == 2 ? side : side - gone;
        Point next = hud_point_of(
            game, view_standing_point(map, engine->x - tiles + x, engine->y - tiles + y, 0));
        if (i % 2)
            canvas_line(game->ui->canvas, last, next, 2, colour);
        last = next;
    }
}

void engines_draw(Game *game, float y)
{
    Ui *ui = game->ui;
    const ProtoEntity *engine = seen(game, game->engine);
    const SpeciesDef *species = engine_species(game, engine);
    if (!species || player_self(game->player)->dead ||
        (!player_has_course(game->player) &&
         place_distance(player_place(game->player), proto_entity_place(engine)) > LEFT_BEHIND)) {
        game->engine = 0;
        return;
    }
    const PowerDef *shot = catalog_power(game_catalog(game), species->powers[0].power);
    ui_push_layer(ui, LAYER_WORLD);
    draw_reach(game, engine, shot->range, COLOUR_BRASS);
    draw_reach(game, engine, species->powers[0].min_range - 1, COLOUR_FOE);
    ui_pop(ui);

    Rect box = widget_panel(
        ui, (Rect){roundf((ui->screen.width - PROMPT_WIDTH) / 2), y, PROMPT_WIDTH, PROMPT_HEIGHT});
    char line[160];
    TEXT_FORMAT(line, "%s \u00b7 quickest with a crew of %d",
                naming_entity(game_catalog(game), engine).text, species->engine.crew);
    label_draw_in(ui, rect_cut_top(&box, box.height / 2), label_aligned(STYLE_TITLE, ALIGN_CENTRE),
                  line);
    TEXT_FORMAT(line, "Click %s%s. Esc lets go.",
                shot->range <= 1        ? "a wall or a gate to batter it"
                : shot->aim == AIM_BODY ? "a foe to shoot at it"
                                        : "a wall or a foe to fire at it",
                species->engine.rolls ? ", or the ground to roll there" : "");
    label_draw_in(ui, box, label_aligned(STYLE_BODY, ALIGN_CENTRE), line);
}
