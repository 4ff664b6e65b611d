// What is tied to the world: names, bars and speech over heads, floating numbers, the mark of a
// click, and the name of whatever is under the pointer.
#include <math.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/hud/hud.h"
#include "client/naming.h"

enum {
    BAR_WIDTH = 42,
    BAR_HEIGHT = 4,
    NAME_HEIGHT = 17,
    SPEECH_WIDTH = 230,
    SPEECH_LINE_HEIGHT = 19,
    SPEECH_PADDING = 7,
    FLOATER_RISE = 46,
    OFF_SCREEN_MARGIN = 120,
    HOVER_OFFSET = 18,
    HOVER_HEIGHT = 26,
};

#define MARK_SECONDS 0.7
#define HOVER_DELAY 0.6 // seconds

static Point point_on_screen(const Game *game, WorldPoint point)
{
    ScreenPoint pixel = view_to_screen(&game->camera.view, point);
    return ui_point_of_pixel(game->ui, pixel.x, pixel.y);
}

static void draw_destination(Game *game)
{
    float age = (float)((game->now - game->destination_at) / MARK_SECONDS);
    if (age >= 1)
        return;
    Place tile = game->destination;
    WorldPoint centre = view_standing_point(player_shard(game->player)->map, tile.x + 0.5,
                                            tile.y + 0.5, tile.level);
    double reach = 0.42 - 0.2 * age;
    const double sides[][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    Point corners[COUNT_OF(sides)];
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        corners[i] =
            point_on_screen(game, (WorldPoint){centre.x + sides[i][0] * reach,
                                               centre.y + sides[i][1] * reach, centre.height});
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        canvas_line(game->ui->canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)], 2,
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

static void draw_over_body(Game *game, const Puppet *puppet)
{
    Ui *ui = game->ui;
    const ProtoEntity *entity = &puppet->entity, *self = player_self(game->player);
    Point at = point_on_screen(game, puppet_point(puppet, 1));
    if (!rect_contains(rect_inset(ui->screen, -OFF_SCREEN_MARGIN, -OFF_SCREEN_MARGIN), at))
        return;

    bool is_self = entity->id == self->id;
    bool engaged = entity->id == self->target || entity->target == self->id;
    bool hurt = is_self ? player_in_fight(game->player) : entity->hits < entity->max_hits;
    if (!entity->dead && entity->max_hits > 0 && (engaged || hurt)) {
        at.y -= BAR_HEIGHT;
        widget_bar(ui, (Rect){roundf(at.x - BAR_WIDTH / 2.0f), roundf(at.y), BAR_WIDTH, BAR_HEIGHT},
                   (float)entity->hits / (float)entity->max_hits,
                   colour_faded(is_self ? COLOUR_GAIN : COLOUR_HITS, puppet->opacity), 1);
        at.y -= 2;
    }
    if (!is_self && entity->kind == PROTO_KIND_PLAYER) {
        LabelStyle style = {FONT_SERIF, 16, colour_faded(naming_colour(entity), puppet->opacity),
                            .halo = true, .align = ALIGN_CENTRE};
        label_draw(ui, (Point){at.x, at.y - NAME_HEIGHT / 2.0f}, style, entity->name);
        at.y -= NAME_HEIGHT;
    }
    float speech_left = (float)(puppet->speech_ends_at - game->now);
    if (puppet->speech[0] && speech_left > 0)
        draw_speech(ui, at, puppet->speech, fminf(speech_left * 2, puppet->opacity));
}

static void draw_floater(Game *game, const Floater *floater)
{
    float age = (float)((game->now - floater->at) / FLOATER_SECONDS);
    Point at = point_on_screen(game, floater->from);
    at.y -= FLOATER_RISE * sqrtf(age);
    LabelStyle style = {FONT_MONO, 21, colour_faded(floater->colour, (1 - age) * 3), .halo = true,
                        .align = ALIGN_CENTRE};
    label_draw(game->ui, at, style, floater->text);
}

void hud_draw_overhead(Game *game)
{
    draw_destination(game);
    IDMAP_FOR_EACH (const Puppet, puppet, &game->stage.puppets)
        if (puppet->entity.kind != PROTO_KIND_ITEM && puppet->opacity > 0)
            draw_over_body(game, puppet);
    ARRAY_FOR_EACH (const Floater, floater, &game->journal.floaters)
        draw_floater(game, floater);
}

static void draw_tooltip(Ui *ui, const char *name, Colour colour, const char *action)
{
    LabelStyle name_style = {FONT_SERIF, 16, colour};
    float width = label_width(ui, name_style, name) + 2 * SPEECH_PADDING;
    if (action)
        width += label_width(ui, STYLE_HEADING, action) + SPEECH_PADDING;
    Rect box = {fminf(ui->pointer.x + HOVER_OFFSET, ui->screen.width - width),
                fminf(ui->pointer.y + HOVER_OFFSET, ui->screen.height - HOVER_HEIGHT), width,
                HOVER_HEIGHT};
    canvas_fill(ui->canvas, box, COLOUR_GLASS_TOP);
    canvas_outline(ui->canvas, box, COLOUR_HAIRLINE);
    Point at = {box.x + SPEECH_PADDING, rect_centre(box).y};
    at.x += label_draw(ui, at, name_style, name) + SPEECH_PADDING;
    if (action)
        label_draw(ui, at, label_coloured(STYLE_HEADING, COLOUR_BRASS), action);
}

void hud_draw_hover(Game *game)
{
    const Hover *hover = &game->hover;
    const Puppet *puppet = stage_find(&game->stage, hover->click.entity);
    if (puppet) {
        const char *action = hover->click.kind == INTENT_ATTACK ? "attack" : NULL;
        if (hover->click.kind == INTENT_LOOT)
            action = puppet_is_remains(puppet) ? "search" : "take";
        draw_tooltip(game->ui, naming_entity(game_catalog(game), &puppet->entity).text,
                     naming_colour(&puppet->entity), action);
        return;
    }
    // Scenery is everywhere, so it gives its name only to a pointer that rests, or with Shift.
    const PropDef *prop =
        hover->pick.kind == PICK_STATIC ? catalog_prop(game_catalog(game), hover->pick.key) : NULL;
    bool striking = hover->click.kind == INTENT_STRIKE;
    if (!prop || (!striking && game->now - game->hover_since < HOVER_DELAY))
        return;
    Name name;
    TEXT_COPY(name.text, prop->name);
    draw_tooltip(game->ui, naming_capitalised(name).text, COLOUR_TEXT,
                 striking && prop->hits > 0 ? "strike" : NULL);
}
