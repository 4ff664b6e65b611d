// Cards along the top for the pinned, the selected, the one attacked and those attacking.
#include "base/maths.h"
#include "base/text.h"
#include "catalog/growth.h"
#include "client/controls/controls.h"
#include "client/controls/fighting.h"
#include "client/hud/hud.h"
#include "sdk/tempo.h"

enum {
    CARD_WIDTH = 200,
    CARD_HEIGHT = 56,
    MOST_CARDS = 6,
    USUAL_CARDS = 3,
    MOST_DANGER = 5,
    PIP_SPACING = 8,
    SIDE_ROOM = 250,
    STRIP_HEIGHT = 20,
    STATUS_SIDE = 20,
};

typedef struct Cards {
    const ProtoEntity *entities[MOST_CARDS];
    int count, most;
} Cards;

static void add_card(const Game *game, Cards *cards, Id id)
{
    const ProtoEntity *entity = live_view_entity(player_view(game->player), id);
    for (int i = 0; i < cards->count; i++)
        entity = cards->entities[i] == entity ? NULL : entity;
    if (entity && cards->count < cards->most)
        cards->entities[cards->count++] = entity;
}

int hud_compare_entities(const void *left, const void *right)
{
    Id a = (*(const ProtoEntity *const *)left)->id, b = (*(const ProtoEntity *const *)right)->id;
    return (a > b) - (a < b);
}

static Cards choose_cards(Game *game, int most)
{
    const LiveView *view = player_view(game->player);
    const ProtoEntity *self = player_self(game->player);
    Cards cards = {.most = most};
    game->selected = live_view_entity(view, game->selected) ? game->selected : 0;
    add_card(game, &cards, self->target);
    add_card(game, &cards, game->selected);
    for (Id *pinned = game->pinned; pinned < game->pinned + GAME_MAX_PINNED; pinned++) {
        *pinned = live_view_entity(view, *pinned) ? *pinned : 0;
        add_card(game, &cards, *pinned);
    }
    IDMAP_FOR_EACH (const ProtoEntity, entity, &view->entities)
        if (naming_notoriety(entity, self->id) == NOTORIETY_ATTACKER)
            add_card(game, &cards, entity->id);
    // A card stays where it is when another is clicked.
    array_sort(cards.entities, (size_t)cards.count, sizeof *cards.entities, hud_compare_entities);
    return cards;
}

static void draw_facts(Game *game, Rect rect, const ProtoEntity *entity, Badge badge)
{
    Ui *ui = game->ui;
    Rect name = rect_cut_top(&rect, 18), bar = rect_cut_top(&rect, 12);
    symbol_draw(ui, rect_centre(rect_cut_right(&name, 12)), 11, badge.symbol, badge.colour);
    Name title = naming_entity(game_catalog(game), entity);
    LabelStyle style = {FONT_SERIF, 15, badge.colour, .small_caps = true};
    style.small_caps = label_width(ui, style, title.text) <= name.width;
    label_draw_in(ui, name, style, title.text);
    char text[32];
    TEXT_FORMAT(text, "%d m",
                place_distance(player_place(game->player), proto_entity_place(entity)));
    label_draw_in(ui, rect_cut_right(&rect, 32), label_aligned(STYLE_SMALL, ALIGN_RIGHT), text);
    if (entity->max_hits == 0)
        return;
    widget_bar(ui, rect_inset(bar, 1, 3), (float)entity->hits / (float)entity->max_hits,
               COLOUR_HITS, 10);
    const SpeciesDef *species = catalog_species(game_catalog(game), entity->species);
    for (int pip = MOST_DANGER; species && pip > 0; pip--)
        symbol_draw(ui, rect_centre(rect_cut_right(&rect, PIP_SPACING)), 7, SYMBOL_DIAMOND,
                    pip <= species->danger ? COLOUR_WARNING : colour_faded(COLOUR_MUTED, 0.25f));
    TEXT_FORMAT(text, "%d/%d", entity->hits, entity->max_hits);
    label_draw_in(ui, rect, label_coloured(STYLE_SMALL, COLOUR_TEXT), text);
}

// What it is winding up, else the player's odds against it; and then its statuses.
static void draw_below_card(Game *game, Rect card, const ProtoEntity *entity)
{
    Ui *ui = game->ui;
    Rect strip = {card.x, rect_bottom(card) + 1, card.width, STRIP_HEIGHT};
    Tempo tempo = tempo_of(game->player, entity);
    LabelStyle style = {FONT_SERIF, 15, COLOUR_TEXT, .halo = true, .align = ALIGN_CENTRE};
    if (tempo.casting || entity == fighting_foe(game))
        canvas_fill(ui->canvas, strip, COLOUR_GLASS_BOTTOM);
    if (tempo.casting) {
        canvas_fill(ui->canvas, (Rect){strip.x, strip.y, strip.width * tempo.wound, strip.height},
                    colour_faded(COLOUR_WARNING, 0.45f));
        label_draw_in(ui, strip, style, naming_power(tempo.casting).text);
    } else if (entity == fighting_foe(game)) {
        const PowerDef *power = game->armed.power ? game->armed.power : game->weighed;
        Odds odds = power && !power->helpful && power->aim <= AIM_GROUND
                        ? odds_of_power(game->player, power, proto_entity_place(entity), entity)
                        : odds_of_attack(game->player, entity);
        Verdict verdict = hud_judge(game, &odds);
        label_draw_in(ui, strip, label_coloured(style, verdict.colour), verdict.text);
    } else {
        strip.height = 0;
    }
    hud_draw_statuses(game, (Rect){strip.x, rect_bottom(strip) + 2, STATUS_SIDE, STATUS_SIDE},
                      fminf(STATUS_SIDE + 2, card.width / (float)MAX(entity->statuses.count, 1)),
                      entity, STATUSES_ALL);
}

// A creature's is coloured by the experience that it would give.
static void draw_level(Game *game, Rect portrait, const ProtoEntity *entity)
{
    int32_t percent = growth_gap_percent(&game_catalog(game)->ruleset.progress,
                                         entity->xp_level - player_self(game->player)->xp_level);
    Colour colour = entity->kind != PROTO_KIND_CREATURE ? COLOUR_TEXT
                    : percent == 0                      ? COLOUR_MUTED
                    : percent < 100                     ? COLOUR_GAIN
                    : percent < 130                     ? COLOUR_ELITE
                                                        : COLOUR_FOE;
    char text[16];
    TEXT_FORMAT(text, "%d", entity->xp_level);
    if (entity->xp_level)
        label_draw(game->ui, (Point){rect_right(portrait) - 2, rect_bottom(portrait) - 7},
                   (LabelStyle){FONT_MONO, 11, colour, .halo = true, .align = ALIGN_RIGHT}, text);
}

static void draw_card(Game *game, Rect rect, const ProtoEntity *entity)
{
    Ui *ui = game->ui;
    Badge badge = naming_badge_of(game, entity);
    Thing thing = thing_of_entity(entity->id);
    Control control = ui_handle(ui, ui_id(ui, "card") + entity->id, rect);
    widget_panel(ui, rect);
    if (entity->id == game->selected)
        canvas_outline(ui->canvas, rect, colour_faded(badge.colour, 0.8f));
    if (control.hovered)
        game->pointed = thing;
    if (ui_rests_on(ui, rect))
        thing_show_tooltip(game, &thing);

    if (naming_is_elite(game_catalog(game), entity))
        widget_brackets(ui, rect_inset(rect, 1, 1), 16, COLOUR_ELITE);
    draw_below_card(game, rect, entity);

    rect = rect_inset(rect, 5, 5);
    Rect portrait = rect_cut_left(&rect, rect.height);
    widget_well(ui, portrait, false);
    thing_draw_portrait(game, rect_inset(portrait, 1, 1), entity->id);
    if (entity->id == player_self(game->player)->target) {
        Rect corner = {portrait.x + 1, rect_bottom(portrait) - 16, 15, 15};
        canvas_fill(ui->canvas, corner, COLOUR_NIGHT);
        symbol_draw(ui, rect_centre(corner), 13, SYMBOL_SWORD, COLOUR_FOE);
    }
    for (int i = 0; i < GAME_MAX_PINNED; i++)
        if (game->pinned[i] == entity->id)
            widget_brackets(ui, portrait, 8, COLOUR_BRASS);
    draw_level(game, portrait, entity);
    rect_cut_left(&rect, THEME_GAP);
    draw_facts(game, rect_inset(rect, 1, 0), entity, badge);

    Intent intent = controls_click_on(game, entity, false, ui->control);
    if (control.pressed && game->armed.power)
        intent_apply(game, &(Intent){INTENT_RELEASE, .entity = entity->id});
    else if (control.pressed && game->skilling.skill)
        intent_apply(game, &(Intent){INTENT_POINT, .entity = entity->id});
    else if (control.pressed && (ui->doubled || ui->control))
        intent_apply(game, &intent);
    else if (control.pressed)
        game->selected = entity->id;
    if (control.menu)
        thing_ask(game, thing);
}

bool hud_draw_targets(Game *game, Rect area)
{
    float step = CARD_WIDTH + DESK_GAP;
    int fit = (int)((game->ui->screen.width - 2 * SIDE_ROOM) / step);
    Cards cards = choose_cards(game, maths_clamp(fit, 1, MOST_CARDS));
    float usual = (float)MIN(MAX(fit, 1), USUAL_CARDS) * step - DESK_GAP;
    game->ui->desk.kept_clear =
        (Rect){roundf((game->ui->screen.width - usual) / 2), area.y, usual, CARD_HEIGHT};
    float width = (float)cards.count * step - DESK_GAP;
    Rect row = rect_kept_in(
        (Rect){roundf((game->ui->screen.width - width) / 2), area.y, width, CARD_HEIGHT}, area);
    for (int i = 0; i < cards.count; i++)
        draw_card(game, (Rect){row.x + (float)i * step, row.y, CARD_WIDTH, CARD_HEIGHT},
                  cards.entities[i]);
    return cards.count > 0;
}
