// The tools that work the ground.
#include "base/maths.h"
#include "base/projection.h"
#include "base/text.h"
#include "client/controls/digging.h"
#include "client/windows/windows.h"

enum {
    COLUMNS = 3,
    TOOL_HEIGHT = 30,
    NOTES_HEIGHT = 92,
};

static void put_away_when_closed(Game *game, Name *title)
{
    (void)title;
    if (!desk_is_open(&game->ui->desk, "ground") || player_self(game->player)->dead)
        digging_put_away(game);
}

static int compare_ranks(const void *a, const void *b)
{
    return (*(const EarthworkDef *const *)a)->rank - (*(const EarthworkDef *const *)b)->rank;
}

static bool holds(const Game *game, const char *key)
{
    return item_list_total(&player_belongings(game->player)->held, key) > 0;
}

// The key of an item that it cannot do without, or NULL.
static const char *find_lack(const Game *game, const EarthworkDef *work)
{
    bool has_tool = work->tools_count == 0;
    for (int32_t i = 0; i < work->tools_count; i++)
        has_tool = has_tool || holds(game, work->tools[i].key);
    if (!has_tool)
        return work->tools[0].key;
    return work->needs.item[0] && !holds(game, work->needs.item) ? work->needs.item : NULL;
}

// Returns whether the pointer is on it.
static bool draw_tool(Game *game, Rect rect, const EarthworkDef *work)
{
    Ui *ui = game->ui;
    Digging *digging = digging_of(game);
    bool chosen = digging->work == work;
    ui_push_name(ui, work->key);
    if (widget_button(ui, rect, &(ButtonDesc){"", .lit = chosen})) {
        digging_put_away(game);
        digging->work = chosen ? NULL : work;
    }
    ui_pop(ui);
    bool pointed = rect_contains(rect, ui->pointer);
    Rect icon = rect_inset(rect_cut_left(&rect, TOOL_HEIGHT), 3, 3);
    Thing prop = {THING_STATIC};
    TEXT_COPY(prop.key, work->icon);
    if (catalog_item(game_catalog(game), work->icon))
        thing_draw_icon(game, icon, work->icon, COLOUR_WHITE);
    else
        thing_draw(game, icon, &prop);
    label_draw_in(ui, rect, find_lack(game, work) ? STYLE_NOTE : STYLE_BODY, work->name);
    return pointed;
}

static const EarthworkDef *draw_tools(Game *game, Rect area)
{
    const Catalog *catalog = game_catalog(game);
    ARRAY(const EarthworkDef *) works = {0};
    for (size_t i = 0; i < catalog->earthwork_count; i++)
        ARRAY_PUSH(&works, &catalog->earthworks[i]);
    array_sort((void *)works.items, works.count, sizeof(const EarthworkDef *), compare_ranks);
    const EarthworkDef *pointed = NULL;
    Rect page = scroll_begin(game->ui, "tools", area), row = {0};
    float width = floorf(page.width / COLUMNS);
    for (size_t i = 0, column = 0; i < works.count; i++, column++) {
        const EarthworkDef *work = works.items[i];
        if (i == 0 || !text_equal(work->group, works.items[i - 1]->group)) {
            widget_heading(game->ui, rect_cut_top(&page, THEME_ROW_HEIGHT - 4), work->group);
            column = 0;
        }
        if (column % COLUMNS == 0)
            row = rect_cut_row(&page, TOOL_HEIGHT, 2);
        if (draw_tool(game, rect_inset(rect_cut_left(&row, width), 1, 0), work))
            pointed = work;
    }
    scroll_end(game->ui, page);
    ARRAY_FREE(&works);
    return rect_contains(area, game->ui->pointer) ? pointed : NULL;
}

static void draw_notes(Game *game, Rect area, const EarthworkDef *work)
{
    Ui *ui = game->ui;
    Digging *digging = digging_of(game);
    const EarthRules *rules = &game_catalog(game)->ruleset.earth;
    widget_rule(ui, area.x, area.y, area.width);
    rect_cut_top(&area, THEME_GAP);
    if (!work) {
        label_paragraph(ui, area, STYLE_NOTE,
                        "Choose a tool, and drag it over the ground. Fields and mines can be "
                        "anywhere in the wild; the rest needs a claim.");
        return;
    }
    const char *lack = find_lack(game, work);
    Rect last = rect_cut_bottom(&area, THEME_CONTROL_HEIGHT);
    label_paragraph(ui, area, STYLE_NOTE, work->text);
    if (lack) {
        char text[sizeof(Name) + 16];
        LabelStyle style = STYLE_NOTE;
        style.colour = COLOUR_WARNING;
        TEXT_FORMAT(text, "You have no %s.", naming_item(game_catalog(game), lack, 1).text);
        label_draw_in(ui, last, style, text);
    } else if (work->deed == EARTH_DIG || work->deed == EARTH_RAISE) {
        digging->steps = MAX(digging->steps, 1);
        label_draw_in(ui, rect_cut_left(&last, 60), STYLE_NOTE, "Steps");
        widget_slider(ui, last,
                      &(SliderDesc){"steps", 1, MAX(rules->limit / rules->step, 2), .unit = ""},
                      &digging->steps);
    }
}

static void draw_ground(Game *game, Rect body)
{
    Rect notes = rect_cut_bottom(&body, NOTES_HEIGHT);
    const EarthworkDef *pointed = draw_tools(game, body);
    draw_notes(game, notes, pointed ? pointed : digging_of(game)->work);
}

const WindowDef GROUND_WINDOW = {
    {"ground", "Ground", SYMBOL_LEAF, .size = {340, 462}, .least = {330, 260}, .anchor = {0, 0}},
    draw_ground,
    .prepare = put_away_when_closed,
};
