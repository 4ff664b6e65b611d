// Every skill by its group: how far it has come, which way it may go, and a button to use it.
#include "client/skills.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "client/windows/windows.h"

enum {
    TAB_ALL,
    TAB_TRAINED,
    TAB_COUNT,

    ROW_HEIGHT = 26,
    LOCK_WIDTH = 22,
    VALUE_WIDTH = 46,
    USE_WIDTH = 44,
};

#define SYMBOL_STEPS "M3 21 3 16 9 16 9 10.5 15 10.5 15 5 21 5 21 21 3 21"

typedef struct Skills {
    int tab;
    TextField filter;
} Skills;

static Intent intent_to_use(const SkillDef *skill, const char *choice)
{
    Intent intent = {INTENT_SKILL};
    TEXT_FORMAT(intent.text, "%s%s%s", skill->key, choice[0] ? " " : "", choice);
    return intent;
}

static void use(Game *game, const SkillDef *skill, Rect button)
{
    Intent intent = intent_to_use(skill, "");
    if (skill->use.choices_count > 1)
        menu_open_beside(game->ui, skill->key, button, 0);
    else
        intent_apply(game, &intent);
}

static void draw_choices(Game *game, const SkillDef *skill)
{
    if (!menu_is_open(game->ui, skill->key))
        return;
    MenuItem items[SKILL_MAX_CHOICES] = {0};
    for (int32_t i = 0; i < skill->use.choices_count; i++)
        items[i].text = skill->use.choices[i].name;
    int chosen = menu_draw(game->ui, skill->key, skill->name, items, skill->use.choices_count);
    if (chosen == MENU_NO_ITEM)
        return;
    Intent intent = intent_to_use(skill, skill->use.choices[chosen].key);
    intent_apply(game, &intent);
}

static void draw_use(Game *game, Rect name, Rect button, const SkillDef *skill)
{
    Ui *ui = game->ui;
    Control control = ui_handle(ui, ui_id(ui, skill->key), name);
    if (control.pressed && !ui->doubled) {
        Cargo cargo = {CARGO_INTENT};
        TEXT_FORMAT(cargo.text, "skill %s", skill->key);
        ui_offer(ui, cargo);
    }
    ui_push_name(ui, skill->key);
    bool clicked = widget_button(ui, rect_inset(button, 2, 2),
                                 &(ButtonDesc){"Use", .lit = game->skilling.skill == skill});
    ui_pop(ui);
    if (clicked || (control.pressed && ui->doubled))
        use(game, skill, button);
    draw_choices(game, skill);
}

static void draw_row(Game *game, Rect row, const SkillDef *skill)
{
    Ui *ui = game->ui;
    const Sheet *sheet = player_sheet(game->player);
    int64_t value = sheet_total(sheet, skill->key), base = sheet_base(sheet, skill->key, NULL);
    if (ui_hovered(ui, row))
        canvas_fill(ui->canvas, row, COLOUR_HOVER);
    skills_draw_lock(game, rect_cut_right(&row, LOCK_WIDTH), skill->key);
    char text[16];
    TEXT_FORMAT(text, "%.1f", (double)value / 10);
    Colour colour = value > base   ? COLOUR_GAIN
                    : value < base ? COLOUR_FOE
                    : value        ? COLOUR_TEXT
                                   : COLOUR_FAINT;
    label_draw_in(ui, rect_inset(rect_cut_right(&row, VALUE_WIDTH), 3, 0),
                  label_coloured(STYLE_FIGURES, colour), text);
    Rect button = rect_cut_right(&row, USE_WIDTH);
    if (skill->use.aim)
        draw_use(game, row, button, skill);
    if (ui_rests_on(ui, row)) {
        Tooltip tip;
        skills_describe(game, skill, &tip);
        if (skill->use.aim)
            tooltip_note(&tip, COLOUR_MUTED, "Drag it to the action bar.");
        tooltip_show(ui, &tip, 1);
    }
    skills_draw_icon(game, rect_cut_left(&row, ROW_HEIGHT), skill,
                     colour_faded(COLOUR_WHITE, base ? 1 : 0.55f));
    row = rect_inset(row, 4, 0);
    Rect bar = rect_cut_bottom(&row, 3);
    float share = (float)base / (float)game_catalog(game)->ruleset.progress.skill_cap;
    if (base) {
        canvas_fill(ui->canvas, (Rect){bar.x, bar.y, bar.width, 2}, COLOUR_WELL);
        canvas_fill(ui->canvas, (Rect){bar.x, bar.y, bar.width * fminf(share, 1), 2}, COLOUR_BRASS);
    }
    label_draw_in(ui, row, label_coloured(STYLE_BODY, base ? COLOUR_TEXT : COLOUR_MUTED),
                  skill->name);
}

static bool holds(const char *name, const char *part)
{
    for (; *name; name++) {
        char piece[NAME_SIZE];
        TEXT_FORMAT(piece, "%.*s", (int)strlen(part), name);
        if (text_equal_ignoring_case(piece, part))
            return true;
    }
    return false;
}

static bool is_listed(const Game *game, const Skills *skills, const SkillDef *skill)
{
    if (skills->tab == TAB_TRAINED && !sheet_base(player_sheet(game->player), skill->key, NULL))
        return false;
    return holds(skill->name, skills->filter.text) ||
           holds(skills_group_name(skill->group), skills->filter.text);
}

// False if it lists none.
static bool draw_group(Game *game, Rect *page, const Skills *skills, SkillGroup group)
{
    const Catalog *catalog = game_catalog(game);
    bool headed = false;
    for (const SkillDef *skill = catalog->skills; skill < catalog->skills + catalog->skill_count;
         skill++) {
        if (skill->group != group || !is_listed(game, skills, skill))
            continue;
        if (!headed) {
            Rect heading = rect_cut_top(page, ROW_HEIGHT + 2);
            symbol_draw(game->ui, rect_centre(rect_cut_left(&heading, 22)), 15,
                        skills_group_symbol(group), COLOUR_BRASS);
            widget_heading(game->ui, heading, skills_group_name(group));
        }
        headed = true;
        draw_row(game, rect_cut_top(page, ROW_HEIGHT), skill);
    }
    return headed;
}

static void draw_total(Game *game, Rect foot)
{
    const Catalog *catalog = game_catalog(game);
    int64_t total = 0, cap = catalog->ruleset.progress.skill_total_cap;
    for (size_t i = 0; i < catalog->skill_count; i++)
        total += sheet_base(player_sheet(game->player), catalog->skills[i].key, NULL);
    char text[48];
    TEXT_FORMAT(text, "%.1f / %.0f", (double)total / 10, (double)cap / 10);
    tooltip_hint(game->ui, foot, "At the cap, a skill rises only if another is set to fall", NULL);
    widget_bar(game->ui, rect_cut_bottom(&foot, 4), (float)total / (float)cap,
               total >= cap ? COLOUR_WARNING : COLOUR_BRASS, 7);
    widget_fact(game->ui, foot, "In all", text, total >= cap ? COLOUR_WARNING : COLOUR_TEXT);
}

static void draw_skills(Game *game, Rect body)
{
    static const char *const tabs[TAB_COUNT] = {"All skills", "Trained"};
    Ui *ui = game->ui;
    Skills *skills = WINDOW_STATE(game, Skills);
    widget_tabs(ui, pane_bar(ui), tabs, TAB_COUNT, 0, &skills->tab);
    text_field(ui, rect_cut_row(&body, THEME_CONTROL_HEIGHT, 4), &skills->filter,
               &(FieldDesc){"Filter", SYMBOL_SEARCH});
    draw_total(game, rect_cut_bottom(&body, THEME_ROW_HEIGHT + 4));
    rect_cut_bottom(&body, 2);
    Rect page = scroll_begin(ui, tabs[skills->tab], body);
    bool any = false;
    for (SkillGroup group = 0; group < SKILL_GROUP_COUNT; group++)
        any |= draw_group(game, &page, skills, group);
    if (!any)
        label_draw_in(ui, rect_cut_top(&page, 2 * ROW_HEIGHT),
                      label_aligned(STYLE_NOTE, ALIGN_CENTRE), "No skill fits.");
    scroll_end(ui, page);
}

const WindowDef SKILLS_WINDOW = {
    {"skills", "Skills", SYMBOL_STEPS, .size = {330, 500}, .least = {310, 200},
     .anchor = {0.45f, 0.2f}, .tabbed = true},
    draw_skills,
    RAIL_TOP,
};
