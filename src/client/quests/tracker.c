// The quests under way, at the side of the screen, and the pointer to the one that is followed.
#include "base/memory.h"
#include "base/text.h"
#include "client/belongings.h"
#include "client/hud/hud.h"
#include "client/item_card.h"
#include "client/quests/guide.h"

enum {
    WIDTH = 236,
    MOST_SHOWN = 4,
    TITLE_HEIGHT = 21,
    BUTTON_HEIGHT = 26,
    WAY_WIDTH = 70,
    CLUE_SIZE = 26,
    GEAR_SIDE = 30,
    LEAST_HEIGHT = 150,
    NEAR_TILES = 2,
};

#define STYLE_TASK ((LabelStyle){FONT_SERIF, 16, COLOUR_TEXT})
#define STYLE_HINT ((LabelStyle){FONT_SERIF, 15, COLOUR_FRIEND})

static float measure(Ui *ui, LabelStyle style, const char *text)
{
    return text[0] ? label_paragraph(ui, (Rect){0, 0, WIDTH - 2 * THEME_PADDING}, style, text) : 0;
}

// A person or a foe has a sign of its own, and a clue gets one here.
static float point_to(Game *game, const ProtoQuest *quest, const GuideStep *step)
{
    Point there =
        hud_point_of(game, view_standing_point(player_shard(game->player)->map, step->place.x + 0.5,
                                               step->place.y + 0.5, step->place.level));
    Point here = hud_point_of(game, game_self(game)->feet);
    bool in_sight = rect_contains(rect_inset(game->ui->screen, WAY_WIDTH, WAY_WIDTH), there) &&
                    place_distance(player_place(game->player), step->place) <= PROTO_VIEW_MAX;
    if (!in_sight || (!step->entity && step->deed != GUIDE_SEARCH && step->deed))
        return hud_point_the_way(game, step->place, guide_colour(quest));
    if (step->deed == GUIDE_SEARCH) {
        ui_push_layer(game->ui, LAYER_WORLD);
        Point sign = {there.x, there.y - 2 * CLUE_SIZE};
        canvas_line(game->ui->canvas, there, sign, 1.5f, guide_colour(quest));
        guide_draw_sign(game->ui, sign, CLUE_SIZE, quest);
        ui_pop(game->ui);
        Rect target = rect_around(sign, 1.5f * CLUE_SIZE, 1.5f * CLUE_SIZE);
        ui_claim(game->ui, target);
        tooltip_hint(game->ui, target, "Search", settings_key_name(game->settings, "loot").text);
        if (ui_handle(game->ui, ui_id(game->ui, "clue"), target).clicked)
            guide_apply(game, NULL);
    }
    return atan2f(there.y - here.y, there.x - here.x);
}

static void draw_way(Game *game, Rect row, const ProtoQuest *quest, const GuideStep *step)
{
    Ui *ui = game->ui;
    Rect way = rect_cut_left(&row, WAY_WIDTH);
    int32_t tiles = place_distance(player_place(game->player), step->place);
    float angle = point_to(game, quest, step);
    if (tiles > NEAR_TILES) {
        char distance[16];
        TEXT_FORMAT(distance, "%d m", tiles);
        hud_draw_arrow(ui, rect_centre(rect_cut_left(&way, 18)), angle, 6, guide_colour(quest));
        label_draw_in(ui, rect_inset(way, 2, 0), label_aligned(STYLE_FIGURES, ALIGN_LEFT),
                      distance);
    }
    ChordName key = settings_key_name(game->settings, "quest_go");
    if (step->deed &&
        widget_button(ui, row, &(ButtonDesc){step->word, step->symbol, key.text, .lit = true}))
        guide_apply(game, NULL);
    else if (!step->deed && quest->species[0])
        label_draw_in(ui, row, STYLE_NOTE, "More are on their way.");
}

// Draws it at the top of `room` if it fits there, and cuts that off.
static void draw_card(Game *game, Rect *room, const ProtoQuest *quest, bool followed)
{
    Ui *ui = game->ui;
    Name task = guide_task(quest);
    char hint[PROTO_TEXT_MAX] = "";
    if (followed && game_setting(game, SETTING_HINTS))
        guide_name_keys(game, quest->hint, hint, sizeof hint);
    GuideStep step = followed ? guide_next(game, quest) : (GuideStep){0};
    float task_height = measure(ui, STYLE_TASK, task.text);
    float way_height = step.placed ? BUTTON_HEIGHT + 4 : 0;
    float height = TITLE_HEIGHT + task_height + way_height + 2 * THEME_PADDING - 2;
    float hint_height = hint[0] ? measure(ui, STYLE_HINT, hint) + THEME_GAP : 0;
    if (!followed && height > room->height)
        return;
    Rect card = rect_cut_row(room, roundf(height + hint_height), 4);
    Rect inside = widget_panel(ui, card);
    inside.y -= 2;
    ui_push_name(ui, quest->key);

    Rect title = rect_cut_top(&inside, TITLE_HEIGHT);
    char steps[24] = "";
    if (quest->steps > 1 && quest_is_under_way(quest))
        TEXT_FORMAT(steps, "%d/%d", quest->step, quest->steps);
    label_draw_in(ui, rect_cut_right(&title, label_width(ui, STYLE_SMALL, steps) + 2),
                  label_aligned(STYLE_SMALL, ALIGN_RIGHT), steps);
    label_draw_in(ui, title,
                  label_coloured(STYLE_HEADING, followed ? guide_colour(quest) : COLOUR_MUTED),
                  quest->name);
    label_paragraph(ui, rect_cut_top(&inside, task_height + 1), STYLE_TASK, task.text);
    if (hint[0])
        label_paragraph(ui, rect_inset(rect_cut_top(&inside, hint_height + 2), 0, 1), STYLE_HINT,
                        hint);

    Rect words = {card.x, card.y, card.width, inside.y - card.y};
    tooltip_hint(ui, words, followed ? "Read it in the quest log" : "Follow this quest", NULL);
    if (ui_handle(ui, ui_id(ui, "card"), words).clicked) {
        guide_follow(game, quest);
        if (followed)
            desk_show(&ui->desk, "quests", true);
    }
    if (step.placed)
        draw_way(game, (Rect){inside.x, inside.y + 3, inside.width, BUTTON_HEIGHT}, quest, &step);
    ui_pop(ui);
}

static bool is_unworn(const Game *game, Id id)
{
    const ProtoItem *item = id ? belongings_find(game, id) : NULL;
    return item && belongings_holds(game, id) && !item->in.slot[0];
}

static void draw_new_gear(Game *game, Rect *room)
{
    Ui *ui = game->ui;
    Id *gear = guide_of(game)->gear;
    bool any = false;
    for (size_t i = 0; i < GUIDE_MAX_GEAR; i++) {
        gear[i] = is_unworn(game, gear[i]) ? gear[i] : 0;
        any |= gear[i] != 0;
    }
    if (!any)
        return;
    Rect inside =
        widget_panel(ui, rect_cut_row(room, GEAR_SIDE + BUTTON_HEIGHT + 4 + 2 * THEME_PADDING, 4));
    Rect icons = rect_cut_row(&inside, GEAR_SIDE, 4);
    for (size_t i = 0; i < GUIDE_MAX_GEAR && icons.width >= GEAR_SIDE; i++) {
        const ProtoItem *item = gear[i] ? belongings_find(game, gear[i]) : NULL;
        if (!item)
            continue;
        Rect icon = rect_cut_left(&icons, GEAR_SIDE);
        thing_draw_item(game, icon, item);
        if (ui_rests_on(ui, icon))
            item_card_show_item(game, item);
    }
    ui_push_name(ui, "gear");
    bool keeps =
        widget_button(ui, rect_cut_right(&inside, BUTTON_HEIGHT),
                      &(ButtonDesc){.symbol = SYMBOL_CLOSE, .tip = "Not now", .flat = true});
    bool wears =
        widget_button(ui, inside, &(ButtonDesc){"Wear your new gear", SYMBOL_PERSON, .lit = true});
    ui_pop(ui);
    for (size_t i = 0; i < GUIDE_MAX_GEAR && (keeps || wears); i++) {
        if (wears && gear[i])
            belongings_equip(game, gear[i]);
        gear[i] = 0;
    }
}

// Below the radar and the overview, or beside them if they leave too little.
static Rect find_room(Game *game, Rect area)
{
    static const char *const ABOVE[] = {"radar", "overview", "radar"};
    Rect room = rect_cut_right(&area, WIDTH);
    float left = room.x;
    for (size_t i = 0; i < COUNT_OF(ABOVE); i++) {
        const Pane *pane = desk_pane(&game->ui->desk, ABOVE[i]);
        Rect covered = rect_overlap((Rect){room.x, room.y, WIDTH, LEAST_HEIGHT}, pane->shown);
        if (pane->open && covered.width > 0 && covered.height > 0) {
            rect_cut_top(&room, rect_bottom(pane->shown) + DESK_GAP - room.y);
            left = fminf(left, pane->shown.x);
        }
    }
    return room.height >= LEAST_HEIGHT
               ? room
               : (Rect){left - DESK_GAP - WIDTH, area.y, WIDTH, area.height};
}

void guide_draw_tracker(Game *game, Rect area)
{
    const ProtoQuest *followed = guide_followed(game);
    if (player_self(game->player)->dead)
        return;
    Rect room = find_room(game, area);
    if (followed)
        draw_card(game, &room, followed, true);
    draw_new_gear(game, &room);
    int shown = 1;
    ARRAY_FOR_EACH (const ProtoQuest, quest, &player_follow_quests(game->player)->rows)
        if (quest != followed && guide_is_tracked(quest) && shown++ < MOST_SHOWN)
            draw_card(game, &room, quest, false);
}
