// What is tied to the world: names, bars and speech over heads, floating numbers, the mark of a
// click, and the name of whatever is under the pointer.
#include <math.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/building/building.h"
#include "client/controls/engines.h"
#include "client/controls/gathering.h"
#include "client/hud/hud.h"
#include "client/hud/siege.h"
#include "client/powers.h"
#include "client/quests/guide.h"
#include "client/realms/realms.h"
#include "client/windows/windows.h"
#include "sdk/tempo.h"
#include "world/sight.h"

enum {
    BAR_WIDTH = 42,
    BAR_HEIGHT = 4,
    NAME_HEIGHT = 17,
    SPEECH_WIDTH = 230,
    SPEECH_LINE_HEIGHT = 19,
    SPEECH_PADDING = 7,
    FLOATER_RISE = 46,
    OFF_SCREEN_MARGIN = 120,
    BRACKETS_WIDTH = 34, // texels
    HOVER_HEIGHT = 26,
    TRADE_SHOWN_TILES = 12, // of one who has a post
    FOLK_NAMED_TILES = 2,
    TRADE_HEIGHT = 14,
};

#define MARK_SECONDS 0.7
#define HOVER_DELAY 0.6 // seconds
#define GROUND_NAME_SECONDS 2.0

Point hud_point_of(const Game *game, WorldPoint point)
{
    ScreenPoint pixel = view_to_screen(&game->camera.view, point);
    return ui_point_of_pixel(game->ui, pixel.x, pixel.y);
}

static void draw_tile(Game *game, Place tile, double reach, float width, Colour colour)
{
    WorldPoint centre = view_standing_point(player_shard(game->player)->map, tile.x + 0.5,
                                            tile.y + 0.5, tile.level);
    const double sides[][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    Point corners[COUNT_OF(sides)];
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        corners[i] =
            hud_point_of(game, (WorldPoint){centre.x + sides[i][0] * reach,
                                            centre.y + sides[i][1] * reach, centre.height});
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        canvas_line(game->ui->canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)], width,
                    colour);
}

static void draw_destination(Game *game)
{
    float age = (float)((game->now - game->destination_at) / MARK_SECONDS);
    if (age < 1)
        draw_tile(game, game->destination, 0.42 - 0.2 * age, 2,
                  colour_faded(COLOUR_TEXT, 1 - age * age));
}

static void draw_speech(Ui *ui, Point bottom, const char *speech, float opacity)
{
    LabelStyle style = {FONT_SERIF, 17, colour_faded(COLOUR_TEXT, opacity), .align = ALIGN_CENTRE};
    LabelLines wrapped;
    label_wrap(ui, style, speech, SPEECH_WIDTH, &wrapped);
    float width = 0;
    for (int i = 0; i < wrapped.count; i++)
        width = fmaxf(width, label_width(ui, style, wrapped.lines[i]));
    width += 2 * SPEECH_PADDING;
    float height = (float)wrapped.count * SPEECH_LINE_HEIGHT + SPEECH_PADDING;

    Rect bubble = {bottom.x - width / 2, bottom.y - height - SPEECH_PADDING, width, height};
    canvas_fill(ui->canvas, bubble, colour_faded(COLOUR_GLASS_TOP, 0.9f * opacity));
    canvas_outline(ui->canvas, bubble, colour_faded(COLOUR_HAIRLINE, opacity));
    canvas_fill(ui->canvas, (Rect){bottom.x, bubble.y + height, 1, SPEECH_PADDING - 2},
                colour_faded(COLOUR_BRASS, opacity));
    rect_cut_top(&bubble, SPEECH_PADDING / 2.0f - 1);
    for (int i = 0; i < wrapped.count; i++)
        label_draw(ui, rect_centre(rect_cut_top(&bubble, SPEECH_LINE_HEIGHT)), style,
                   wrapped.lines[i]);
}

// A bar that fills until it lands, under its name. Returns the height that they take.
static float draw_windup(Game *game, Point at, const Puppet *puppet)
{
    Tempo tempo = tempo_of(game->player, &puppet->entity);
    if (!tempo.casting)
        return 0;
    Colour colour =
        colour_faded(tempo.casting->helpful ? COLOUR_FRIEND : COLOUR_WARNING, puppet->opacity);
    widget_bar(game->ui,
               (Rect){roundf(at.x - BAR_WIDTH / 2.0f), roundf(at.y) - BAR_HEIGHT, BAR_WIDTH, 3},
               tempo.wound, colour, 1);
    label_draw(game->ui, (Point){at.x, at.y - BAR_HEIGHT - NAME_HEIGHT / 2.0f},
               (LabelStyle){FONT_SERIF, 15, colour, .halo = true, .align = ALIGN_CENTRE},
               naming_power(tempo.casting).text);
    return BAR_HEIGHT + NAME_HEIGHT;
}

static bool is_in_sight(const Game *game, const ProtoEntity *entity, int32_t tiles)
{
    Place here = player_place(game->player), there = proto_entity_place(entity);
    return place_distance(here, there) <= tiles &&
           world_can_see(player_shard(game->player)->map, here, there);
}

static bool has_post(const Game *game, const ProtoEntity *entity)
{
    const KeeperDef *role = dialogue_role_of(game, entity);
    return role && (role->conduct.life == LIFE_POST || keeper_does_business(role));
}

// A town's names would be a crowd, so from afar only those with a post have a word: their trade.
// Returns the height that it takes.
static float draw_trade(Game *game, Point at, const Puppet *puppet, bool named)
{
    const KeeperDef *role = dialogue_role_of(game, &puppet->entity);
    bool posted = has_post(game, &puppet->entity) &&
                  game_setting(game, SETTING_NAMEPLATES) != NAMEPLATES_NONE;
    if (!role || !(named || (posted && is_in_sight(game, &puppet->entity, TRADE_SHOWN_TILES))))
        return 0;
    LabelStyle style = {FONT_SERIF, 15, colour_faded(COLOUR_WHITE, puppet->opacity), .halo = true,
                        .align = ALIGN_CENTRE};
    label_draw(game->ui, (Point){at.x, at.y - TRADE_HEIGHT / 2.0f}, style, role->name);
    return TRADE_HEIGHT;
}

static void draw_over_body(Game *game, const Puppet *puppet)
{
    Ui *ui = game->ui;
    const ProtoEntity *entity = &puppet->entity, *self = player_self(game->player);
    Point at = hud_point_of(game, puppet_point(puppet, 1));
    if (!rect_contains(rect_inset(ui->screen, -OFF_SCREEN_MARGIN, -OFF_SCREEN_MARGIN), at))
        return;

    bool is_self = entity->id == self->id;
    bool engaged =
        entity->id == self->target || naming_notoriety(entity, self->id) == NOTORIETY_ATTACKER;
    bool hurt = is_self ? player_in_fight(game->player) : entity->hits < entity->max_hits;
    if (entity->camp[0] && !is_self && !engaged && entity->id != game->selected) {
        at.y -= siege_draw_tag(game, at, puppet);
    } else if (!entity->dead && entity->max_hits > 0 && (engaged || hurt)) {
        at.y -= BAR_HEIGHT;
        widget_bar(ui, (Rect){roundf(at.x - BAR_WIDTH / 2.0f), roundf(at.y), BAR_WIDTH, BAR_HEIGHT},
                   (float)entity->hits / (float)entity->max_hits,
                   colour_faded(is_self ? COLOUR_GAIN : COLOUR_HITS, puppet->opacity), 1);
        at.y -= 2;
    }
    at.y -= is_self ? 0 : draw_windup(game, at, puppet);
    bool elite = naming_is_elite(game_catalog(game), entity);
    int32_t plates = game_setting(game, SETTING_NAMEPLATES);
    bool named = entity->id == game->selected || plates == NAMEPLATES_ALL ||
                 (plates == NAMEPLATES_PLAYERS &&
                  ((entity->kind == PROTO_KIND_PLAYER && !entity->camp[0]) || elite ||
                   (has_post(game, entity) && is_in_sight(game, entity, FOLK_NAMED_TILES))));
    at.y -= draw_trade(game, at, puppet, named);
    if (!is_self && named && !entity->dead) {
        at.y -= realms_draw_plate(game, at, entity, puppet->opacity);
        Colour colour = elite ? COLOUR_ELITE : naming_badge_of(game, entity).colour;
        LabelStyle style = {FONT_SERIF, 16, colour_faded(colour, puppet->opacity), .halo = true,
                            .align = ALIGN_CENTRE};
        Point middle = {at.x, at.y - NAME_HEIGHT / 2.0f};
        float width = label_draw(ui, middle, style, naming_entity(game_catalog(game), entity).text);
        for (float side = -1; elite && side <= 1; side += 2)
            symbol_draw(ui, (Point){middle.x + side * (width / 2 + 9), middle.y}, 12, SYMBOL_STAR,
                        style.colour);
        at.y -= NAME_HEIGHT;
    }
    at.y -= guide_draw_mark(game, at, puppet);
    float speech_left = (float)(puppet->speech_ends_at - game->now);
    if (puppet->speech[0] && speech_left > 0 && game_setting(game, SETTING_BUBBLES))
        draw_speech(ui, at, puppet->speech, fminf(speech_left * 2, puppet->opacity));
}

static void draw_floater(Game *game, const Floater *floater)
{
    float age = (float)((game->now - floater->at) / FLOATER_SECONDS);
    Point at = hud_point_of(game, floater->from);
    at.x += (float)floater->drift * FLOATER_RISE * 0.7f * sqrtf(age);
    at.y -= FLOATER_RISE * sqrtf(age);
    static const float sizes[] = {
        [FLOATER_NUMBER] = 20, [FLOATER_SMALL] = 14, [FLOATER_GREAT] = 28, [FLOATER_WORD] = 18};
    LabelStyle style = {floater->kind == FLOATER_WORD ? FONT_SERIF : FONT_MONO,
                        sizes[floater->kind], colour_faded(floater->colour, (1 - age) * 3),
                        .halo = true, .align = ALIGN_CENTRE};
    label_draw(game->ui, at, style, floater->text);
}

static void draw_brackets(Game *game, const Puppet *puppet)
{
    Ui *ui = game->ui;
    Point feet = hud_point_of(game, puppet->feet),
          head = hud_point_of(game, puppet_point(puppet, 1));
    float texel = (float)game->camera.view.zoom / canvas_scale(ui->canvas);
    float width = fmaxf(BRACKETS_WIDTH * texel, (feet.y - head.y) * 0.7f);
    Rect box = {roundf(feet.x - width / 2), roundf(head.y + 2), width, feet.y - head.y + 7 * texel};
    Colour colour = colour_faded(naming_badge_of(game, &puppet->entity).colour, puppet->opacity);
    widget_brackets(ui, rect_inset(box, -1, -1), 10,
                    colour_faded(COLOUR_NIGHT, 0.7f * puppet->opacity));
    widget_brackets(ui, box, 9, colour);
    widget_brackets(ui, rect_inset(box, 1, 1), 8, colour);
}

void hud_draw_overhead(Game *game)
{
    draw_destination(game);
    const Puppet *selected = stage_find(&game->stage, game->selected);
    if (selected)
        draw_brackets(game, selected);
    IDMAP_FOR_EACH (const Puppet, puppet, &game->stage.puppets)
        if (puppet->entity.kind != PROTO_KIND_ITEM && puppet->opacity > 0)
            draw_over_body(game, puppet);
    ARRAY_FOR_EACH (const Floater, floater, &game->journal.floaters)
        if (game_setting(game, SETTING_NUMBERS))
            draw_floater(game, floater);
}

static Deed deed_of_looting(const Game *game, const Puppet *puppet)
{
    const ItemDef *def = puppet ? catalog_item(game_catalog(game), puppet->entity.key) : NULL;
    if (puppet && puppet_is_remains(puppet))
        return (Deed){"search", SYMBOL_SEARCH, CURSOR_HAND};
    return def && def->fixed ? (Deed){"open", SYMBOL_CHEST, CURSOR_HAND}
                             : (Deed){"take", SYMBOL_TAKE, CURSOR_HAND};
}

Deed hud_deed_of(const Game *game, const Intent *click)
{
    const Puppet *puppet = stage_find(&game->stage, click->entity);
    const PropDef *prop = catalog_prop(game_catalog(game), click->text);
    static const char *const ways[PASSAGE_KIND_COUNT] = {"go to", "climb to", "ferry to",
                                                         "gate to"};
    switch (click->kind) {
    case INTENT_PASS:
        return (Deed){click->text[0] ? ways[click->number] : "travel", SYMBOL_DOOR, CURSOR_HAND};
    case INTENT_ATTACK:
        return (Deed){"attack", SYMBOL_SWORD, CURSOR_AIM};
    case INTENT_STRIKE:
        return prop && prop->hits > 0 ? (Deed){"strike", SYMBOL_HAMMER, CURSOR_AIM} : (Deed){0};
    case INTENT_RELEASE:
        return (Deed){game->armed.power ? game->armed.power->name : NULL, SYMBOL_TARGET,
                      CURSOR_AIM};
    case INTENT_POINT:
        return (Deed){game->skilling.skill ? game->skilling.skill->name : NULL, SYMBOL_TARGET,
                      CURSOR_AIM};
    case INTENT_DOOR:
        return (Deed){prop && prop->blocks ? "open" : "shut", SYMBOL_DOOR, CURSOR_HAND};
    case INTENT_GATHER:
        return gathering_deed(game, click);
    case INTENT_BANK:
        return (Deed){"bank", SYMBOL_CHEST, CURSOR_HAND};
    case INTENT_TALK:
        return (Deed){"talk to", SYMBOL_SPEECH, CURSOR_HAND};
    case INTENT_DEAL:
        return (Deed){"deal with", SYMBOL_SCALES, CURSOR_HAND};
    case INTENT_CRAFT:
        return (Deed){"craft", SYMBOL_HAMMER, CURSOR_HAND};
    case INTENT_PET:
        return (Deed){"ride", SYMBOL_PAW, CURSOR_HAND};
    case INTENT_SIEGE:
        return engines_deed(game, click);
    case INTENT_ESTATE:
        return building_deed(click);
    case INTENT_PRAY:
        return (Deed){"pray", SYMBOL_CALM, CURSOR_HAND};
    case INTENT_LOOT:
        return deed_of_looting(game, puppet);
    case INTENT_SELECT:
        return (Deed){"select", SYMBOL_TARGET, CURSOR_HAND};
    case INTENT_PIN:
        return (Deed){"pin", SYMBOL_TARGET, CURSOR_HAND};
    default:
        return (Deed){0};
    }
}

void hud_draw_hover(Game *game)
{
    Ui *ui = game->ui;
    const Hover *hover = &game->hover;
    Deed deed = hud_deed_of(game, &hover->click);
    if (hover->thing.kind == THING_NONE || ui->menu.id)
        return;
    ui->cursor = deed.cursor;
    if (hover->click.kind == INTENT_WALK) {
        ui_push_layer(ui, LAYER_WORLD);
        bool open = world_can_stand(player_shard(game->player)->map, hover->click.place);
        draw_tile(game, hover->click.place, 0.45, 1,
                  colour_faded(open ? COLOUR_TEXT : COLOUR_FOE, 0.45f));
        ui_pop(ui);
    }
    // Scenery is everywhere, so it gives its name only to a pointer that rests. The ground is where
    // a pointer is left between clicks, so its name also goes again.
    double rested = game->now - hover->since - HOVER_DELAY;
    if (!deed.word &&
        (rested < 0 || (hover->thing.kind == THING_GROUND && rested > GROUND_NAME_SECONDS)))
        return;

    Tooltip about;
    thing_describe(game, &hover->thing, &about);
    if (hover->click.kind == INTENT_PASS && hover->click.text[0])
        TEXT_COPY(about.title, hover->click.text);
    if (hover->click.kind == INTENT_RELEASE && hover->thing.kind != THING_ENTITY)
        about.title[0] = '\0';
    Verdict verdict = {0};
    bool weighed = hud_weigh_click(game, &verdict);
    LabelStyle name = label_coloured(STYLE_BODY, about.colour.a ? about.colour : COLOUR_TEXT);
    float width = label_width(ui, name, about.title) + 2 * THEME_PADDING;
    if (deed.word)
        width += label_width(ui, STYLE_HEADING, deed.word) + HOVER_HEIGHT + THEME_GAP;
    LabelStyle odds = label_coloured(STYLE_NOTE, verdict.colour);
    width = fmaxf(width, label_width(ui, odds, verdict.text) + HOVER_HEIGHT + 2 * THEME_GAP);
    Rect box = tooltip_place(ui, width, HOVER_HEIGHT + (weighed ? NAME_HEIGHT : 0));
    ui_push_layer(ui, LAYER_TOOLTIP);
    widget_glass(ui, box, 1);
    Point at = {box.x + THEME_PADDING, box.y + HOVER_HEIGHT / 2.0f};
    label_draw(ui, (Point){at.x + HOVER_HEIGHT - THEME_GAP, at.y + NAME_HEIGHT + 1}, odds,
               verdict.text);
    if (deed.word) {
        symbol_draw(ui, (Point){at.x + 7, at.y}, 16, deed.symbol, COLOUR_BRASS);
        at.x += HOVER_HEIGHT - THEME_GAP;
        at.x += label_draw(ui, at, label_coloured(STYLE_HEADING, COLOUR_BRASS), deed.word) +
                THEME_PADDING;
    }
    label_draw(ui, at, name, about.title);
    ui_pop(ui);
}
