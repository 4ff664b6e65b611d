// Making a character by points: a dialog that starts from its calling.
#include "base/maths.h"
#include "base/text.h"
#include "client/door/pages.h"
#include "client/skills.h"
#include "ui/pane.h"
#include "ui/popup.h"
#include "ui/widgets.h"

enum {
    DIALOG_WIDTH = 600,
    DIALOG_HEIGHT = 440,
    GROUP_WIDTH = 118,
    SKILL_WIDTH = 196,
};

void door_begin_allotting(Door *door, const Catalog *catalog)
{
    const CallingDef *calling = catalog_calling(catalog, door->calling);
    door->allotting = true;
    if (door->points[0])
        return;
    Allotment *allotment = &door->allotment;
    *allotment = (Allotment){{calling->strength, calling->dexterity, calling->intelligence},
                             .skill_count = PROGRESS_MAX_FIRST_SKILLS};
    for (int32_t i = 0; i < PROGRESS_MAX_FIRST_SKILLS; i++) {
        if (i < calling->skills_count)
            allotment->skills[i] = calling->skills[i];
        else
            TEXT_COPY(allotment->skills[i].skill, catalog->skills[0].key);
    }
}

static void draw_heading(Ui *ui, Rect *page, const char *title, int32_t left)
{
    Rect row = rect_cut_row(page, THEME_ROW_HEIGHT, 4);
    char text[32];
    TEXT_FORMAT(text, "%d left", left);
    label_draw_in(ui, rect_cut_right(&row, 70),
                  label_coloured(STYLE_FIGURES, left ? COLOUR_GAIN : COLOUR_MUTED), text);
    widget_heading(ui, row, title);
}

// A slider stops where the points run out.
static void draw_stats(Ui *ui, Rect *page, Allotment *allotment, const CreationDef *limits)
{
    int32_t left = limits->stat_points;
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++)
        left -= allotment->stats[stat];
    draw_heading(ui, page, "Stats", left);
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++) {
        Rect row = rect_cut_row(page, THEME_CONTROL_HEIGHT, THEME_GAP);
        label_draw_in(ui, rect_cut_left(&row, GROUP_WIDTH + THEME_GAP), STYLE_BODY,
                      naming_key(stat_key(stat)).text);
        int32_t value = allotment->stats[stat];
        SliderDesc slider = {stat_key(stat), limits->stat_min, limits->stat_max, .unit = ""};
        if (widget_slider(ui, row, &slider, &value))
            allotment->stats[stat] = MIN(value, allotment->stats[stat] + MAX(left, 0));
    }
}

// A menu is too short for all the skills, so the group is chosen first.
static void draw_skill_choice(Ui *ui, Rect *row, const Catalog *catalog, SkillValue *chosen)
{
    const char *names[MENU_MAX_ITEMS], *keys[MENU_MAX_ITEMS];
    int group = (int)catalog_skill(catalog, chosen->skill)->group;
    for (SkillGroup each = 0; each < SKILL_GROUP_COUNT; each++)
        names[each] = skills_group_name(each);
    bool regrouped = widget_choice(ui, rect_cut_left(row, GROUP_WIDTH), "group", names,
                                   SKILL_GROUP_COUNT, &group);
    int count = 0, index = 0;
    for (size_t i = 0; i < catalog->skill_count && count < MENU_MAX_ITEMS; i++) {
        const SkillDef *skill = &catalog->skills[i];
        if ((int)skill->group != group)
            continue;
        index = text_equal(skill->key, chosen->skill) ? count : index;
        keys[count] = skill->key;
        names[count++] = skill->name;
    }
    rect_cut_left(row, THEME_GAP);
    Rect box = rect_cut_left(row, SKILL_WIDTH);
    if (count && (widget_choice(ui, box, "skill", names, count, &index) || regrouped))
        TEXT_COPY(chosen->skill, keys[index]);
}

static void draw_skills(Ui *ui, Rect *page, Allotment *allotment, const Catalog *catalog)
{
    const CreationDef *limits = &catalog->ruleset.progress.creation;
    int32_t left = limits->skill_points;
    for (int32_t i = 0; i < allotment->skill_count; i++)
        left -= allotment->skills[i].value / 10;
    draw_heading(ui, page, "Skills", left);
    for (int32_t i = 0; i < allotment->skill_count; i++) {
        SkillValue *skill = &allotment->skills[i];
        Rect row = rect_cut_row(page, THEME_CONTROL_HEIGHT, THEME_GAP);
        ui_push_name(ui, (char[]){(char)('1' + i), '\0'});
        draw_skill_choice(ui, &row, catalog, skill);
        rect_cut_left(&row, THEME_PADDING);
        int32_t points = skill->value / 10;
        if (widget_slider(ui, row, &(SliderDesc){"points", 0, limits->skill_max, .unit = ""},
                          &points))
            skill->value = MIN(points * 10, skill->value + MAX(left, 0) * 10);
        ui_pop(ui);
    }
}

void door_draw_allotting(Door *door, Game *game)
{
    Ui *ui = game->ui;
    const Catalog *catalog = game_catalog(game);
    Rect page = dialog_begin(ui, "Spend your points", (Point){DIALOG_WIDTH, DIALOG_HEIGHT});
    Rect foot = rect_cut_bottom(&page, DOOR_ROW_HEIGHT);
    draw_stats(ui, &page, &door->allotment, &catalog->ruleset.progress.creation);
    draw_skills(ui, &page, &door->allotment, catalog);

    Buffer text = {0};
    allotment_write(&door->allotment, &text);
    Error err;
    bool sound = allotment_read(catalog, buffer_text(&text), &(Allotment){0}, &err);
    label_paragraph(ui, page, label_coloured(STYLE_NOTE, sound ? COLOUR_MUTED : COLOUR_WARNING),
                    sound ? "You keep your calling's gear, and get the tools of each skill of 25 "
                            "or more. Any skill can be learned later, by using it."
                          : err.text);
    bool keep = widget_button(ui, rect_cut_right(&foot, 130),
                              &(ButtonDesc){"Keep these", .lit = sound, .disabled = !sound});
    bool drop =
        widget_button(ui, rect_cut_left(&foot, 170), &(ButtonDesc){"As the calling has it"});
    if (keep || drop)
        TEXT_COPY(door->points, keep ? buffer_text(&text) : "");
    if (keep || drop || ui_key(ui, KEY_ESCAPE)) {
        door->allotting = false;
        dialog_close(ui);
    }
    buffer_free(&text);
    dialog_end(ui);
}
