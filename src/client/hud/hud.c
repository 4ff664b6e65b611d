#include "client/hud/hud.h"

#include <string.h>

#include "base/maths.h"
#include "client/acquaintance.h"
#include "client/belongings.h"
#include "client/building/building.h"
#include "client/controls/controls.h"
#include "client/controls/digging.h"
#include "client/controls/engines.h"
#include "client/hud/law.h"
#include "client/hud/party.h"
#include "client/hud/siege.h"
#include "client/quests/guide.h"
#include "client/realms/realms.h"
#include "client/windows/windows.h"

enum {
    BANNER_HEIGHT = 64,
    CARRIED_SIDE = 38,
    TIMELINE_WIDTH = 440,
    TIMELINE_LEAST_WIDTH = 300,
    TIMELINE_ONLOOKERS_WIDTH = 340,
    ABOVE_STATUSES = 44,
    BELOW_CARDS = 106,
    BELOW_BADGE = 60,
};

#define TITLE_SECONDS 3.5

// A band across the screen that fades out to both sides.
static void draw_banner(Ui *ui, float y, const char *title, const char *detail)
{
    Rect left = {0, y, ui->screen.width / 2, BANNER_HEIGHT};
    Rect right = {left.width, y, left.width, BANNER_HEIGHT};
    Colour clear = colour_faded(COLOUR_NIGHT, 0), dark = colour_faded(COLOUR_NIGHT, 0.9f);
    canvas_shade_across(ui->canvas, left, clear, dark);
    canvas_shade_across(ui->canvas, right, dark, clear);
    widget_rule(ui, 0, y, ui->screen.width);
    widget_rule(ui, 0, y + BANNER_HEIGHT, ui->screen.width);
    LabelStyle heading = {FONT_SERIF, 24, COLOUR_BRASS, .small_caps = true, .align = ALIGN_CENTRE};
    label_draw(ui, (Point){right.x, y + 21}, heading, title);
    label_draw(ui, (Point){right.x, y + 46}, label_aligned(STYLE_BODY, ALIGN_CENTRE), detail);
}

static void draw_playbill(Game *game, float y)
{
    Ui *ui = game->ui;
    const Playbill *playbill = game->playbill;
    if (game->now - game->started_at < TITLE_SECONDS && !playbill->verdict[0])
        draw_banner(ui, y, playbill->title, playbill->text);
    if (!playbill->verdict[0])
        return;
    // Below what there is to see, and above any controls.
    y = roundf(ui->screen.height * (playbill->plays_itself ? 0.78f : 0.64f));
    draw_banner(ui, y, playbill->verdict, playbill->tally);
    Rect button = rect_around((Point){ui->screen.width / 2, y + BANNER_HEIGHT + 22}, 170, 28);
    widget_panel(ui, button);
    if (widget_button(ui, button,
                      &(ButtonDesc){"Fight again", .lit = true,
                                    .key = settings_key_name(game->settings, "speak").text}))
        game->logging_out = true;
}

// It stays for as long as it takes to read.
static void draw_announcement(Game *game)
{
    Ui *ui = game->ui;
    const JournalLine *line = &game->journal.announcement;
    double seconds = 2 * ALERT_SECONDS + (double)strlen(line->text) / 20;
    float opacity = fminf((float)(line->at + seconds - game->now) * 2, 1);
    if (!line->text[0] || opacity <= 0)
        return;
    LabelStyle style = {FONT_SERIF, 18, colour_faded(COLOUR_BRASS, opacity), .align = ALIGN_CENTRE};
    float width = fminf(ui->screen.width * 0.5f, 520);
    float height = label_paragraph(ui, (Rect){.width = width}, style, line->text);
    Rect text = {(ui->screen.width - width) / 2, roundf(ui->screen.height * 0.1f), width, height};
    widget_glass(ui, rect_inset(text, -14, -8), opacity);
    label_paragraph(ui, text, style, line->text);
}

static void draw_notices(Game *game)
{
    Ui *ui = game->ui;
    const JournalLine *alert = &game->journal.alert;
    float opacity = (float)(ALERT_SECONDS - (game->now - alert->at)) * 2;
    if (alert->text[0] && opacity > 0) {
        LabelStyle style = {FONT_SERIF, 20, colour_faded(alert->colour, opacity), .halo = true,
                            .align = ALIGN_CENTRE};
        label_draw_in(ui, (Rect){0, ui->screen.height * 0.3f, ui->screen.width, 24}, style,
                      alert->text);
    }
    draw_announcement(game);
    float banner_y = ui->screen.height * 0.16f;
    if (session_state(player_session(game->player)) == SESSION_RESUMING)
        draw_banner(ui, banner_y, "The link is lost", "Play goes on as soon as the shard answers.");
    else if (game->playbill)
        draw_playbill(game, banner_y);
    else if (player_self(game->player)->dead)
        hud_draw_death(game);
    else
        hud_draw_level_up(game, banner_y);
    hud_draw_skill_prompt(game, roundf(ui->screen.height * 0.24f));
    hud_draw_warband(game);
    engines_draw(game, roundf(ui->screen.height * 0.16f));
    law_draw_border(game, roundf(ui->screen.height * 0.19f));
}

// Onto a player it is offered, and onto a keeper brought for sale.
static void let_go(Game *game, Id item)
{
    const Input *input = game->ui->input;
    const ProtoEntity *taker =
        controls_entity_at(game, (ScreenPoint){(float)input->pointer_x, (float)input->pointer_y});
    if (shop_keeper_of(game, taker))
        shop_bring(game, taker->id, item);
    else if (taker && taker->kind == PROTO_KIND_PLAYER)
        trade_offer(game, taker->id, item);
    else
        items_move(game, item, 0);
}

static void draw_cargo(Game *game)
{
    Ui *ui = game->ui;
    Cargo cargo;
    if (ui_dropped_outside(ui, CARGO_ITEM, &cargo) && belongings_holds(game, cargo.id))
        let_go(game, cargo.id);
    const Cargo *item = ui_dragged(ui, CARGO_ITEM), *intent = ui_dragged(ui, CARGO_INTENT);
    if (!item && !intent)
        return;
    Rect box = {roundf(ui->pointer.x + THEME_GAP), roundf(ui->pointer.y + THEME_GAP), CARRIED_SIDE,
                CARRIED_SIDE};
    ui->cursor = CURSOR_HAND;
    ui_push_layer(ui, LAYER_TOOLTIP);
    widget_glass(ui, box, 0.9f);
    if (item)
        thing_draw_icon(game, rect_inset(box, 2, 2), item->text, COLOUR_WHITE);
    else
        hud_draw_intent(game, box, intent->text);
    ui_pop(ui);
}

// Below the character, unless a dock leaves no room there.
static Point place_gauge(const Ui *ui, Rect area)
{
    float half = fminf(HUD_BAR_HALF_WIDTH, area.width / 2);
    return (Point){
        roundf(maths_clampf(ui->screen.width / 2, area.x + half, rect_right(area) - half)),
        roundf(rect_bottom(area) - HUD_GAUGE_RADIUS)};
}

// After the action bar if there is room, and otherwise on its end.
static Point place_belt(Rect area, Point gauge)
{
    Point end = {gauge.x + HUD_BAR_HALF_WIDTH, gauge.y + HUD_GAUGE_RADIUS};
    float beside = end.x + DESK_GAP + HUD_BELT_WIDTH;
    return beside <= rect_right(area) ? (Point){beside, end.y}
                                      : (Point){end.x, end.y - HUD_BAR_HEIGHT - DESK_GAP};
}

// Beside the action bar if there is room, and otherwise above it.
static Rect place_timeline(Rect area, Point gauge)
{
    float left = gauge.x + HUD_BAR_HALF_WIDTH + HUD_BELT_WIDTH + 2 * DESK_GAP,
          room = rect_right(area) - left;
    if (room >= TIMELINE_LEAST_WIDTH)
        return (Rect){left, area.y, fminf(room, TIMELINE_WIDTH), area.height};
    float width = fminf(TIMELINE_WIDTH, area.width);
    return (Rect){roundf(gauge.x - width / 2), area.y, width,
                  gauge.y - HUD_GAUGE_RADIUS - ABOVE_STATUSES - area.y};
}

// A fight that plays itself has no use for the controls, which would hide it.
static void draw_for_onlookers(Game *game)
{
    Ui *ui = game->ui;
    Rect area = rect_inset(ui->screen, DESK_GAP, DESK_GAP);
    siege_draw(game, (Point){area.x, area.y});
    hud_draw_timeline(game, rect_cut_right(&area, TIMELINE_ONLOOKERS_WIDTH));
    ui_push_layer(ui, LAYER_NOTICES);
    draw_notices(game);
    ui_pop(ui);
}

void hud_draw(Game *game)
{
    Ui *ui = game->ui;
    game->pointed = (Thing){0};
    game->weighed = NULL;
    if (game->hud_hidden)
        return;
    ui_push_layer(ui, LAYER_WORLD);
    hud_draw_overhead(game);
    ui_pop(ui);
    if (game->playbill && game->playbill->plays_itself) {
        draw_for_onlookers(game);
        return;
    }

    Rect rest = ui->screen;
    hud_draw_rail(game, rect_cut_left(&rest, HUD_RAIL_WIDTH));
    ui->desk.area = rect_inset(rest, DESK_GAP, DESK_GAP);
    Rect area = desk_free_area(&ui->desk);
    Point gauge = place_gauge(ui, area);
    hud_draw_action_bar(game, gauge);
    hud_draw_experience(game, gauge);
    hud_draw_vitals(game, gauge);
    hud_draw_belt(game, place_belt(area, gauge));
    if (siege_is_on(game))
        siege_draw(game, (Point){area.x, area.y});
    else
        law_draw_badge(game, (Point){area.x, area.y});
    party_draw_frames(game, (Point){area.x, area.y + BELOW_BADGE});
    bool has_cards = hud_draw_targets(game, area);
    windows_draw(game);
    Rect timeline = hud_draw_timeline(game, place_timeline(area, gauge));
    guide_draw_tracker(game, (Rect){area.x, area.y, area.width, area.height - HUD_BAR_HEIGHT});
    hud_draw_way_to_corpse(game,
                           (Point){ui->screen.width / 2, area.y + (has_cards ? BELOW_CARDS : 0)});

    ui_push_layer(ui, LAYER_NOTICES);
    draw_notices(game);
    float asked_at =
        player_self(game->player)->dead ? roundf(ui->screen.height * 0.45f) : area.y + BELOW_CARDS;
    Point top = {ui->screen.width / 2, asked_at};
    party_draw_questions(game, &top);
    realms_draw_questions(game, &top);
    ui_pop(ui);
    area.height = gauge.y - HUD_GAUGE_RADIUS - area.y;
    area.x = gauge.x - area.width / 2;
    if (!building_has_pointer(game))
        hud_draw_hint(game, area, timeline);
    building_draw_over(game);
    hud_draw_menu(game);
    acquaintance_draw_menu(game);
    hud_draw_hover(game);
    digging_draw_verdict(game);
    draw_cargo(game);
}
