// The character sheet: level, stats and pillars, and each number with where its parts come from.
#include <inttypes.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/growth.h"
#include "client/skills.h"
#include "client/windows/windows.h"

enum {
    NAME,
    LASTS,
    VALUE
};
enum {
    TAB_CHARACTER,
    TAB_NUMBERS,
    TAB_COUNT
};

static const TableColumn COLUMNS[] = {
    [NAME] = {"Name"}, [LASTS] = {"", 44, true}, [VALUE] = {"Value", 62, true}};

// Any other stat is shown under its key.
static const struct {
    const char *key, *name, *unit;
} STATS[] = {
    {"max_hits", "Hits", ""},          {"max_stamina", "Stamina", ""},
    {"max_mana", "Mana", ""},          {"damage_min", "Least damage", ""},
    {"damage_max", "Most damage", ""}, {"damage_percent", "Force of blows", " %"},
    {"swing_ms", "Swing", " ms"},
};

typedef struct Row {
    const char *stat;
    const ProtoModifier *modifier; // NULL for the stat's own row
} Row;

typedef struct Rows {
    const Game *game;
    ARRAY(Row) list;
} Rows;

typedef struct Stats {
    int tab;
} Stats;

static uint64_t row_parent(const void *context, size_t index)
{
    const Row *row = &((const Rows *)context)->list.items[index];
    return row->modifier ? hash_text(row->stat) : 0;
}

static uint64_t row_id(const void *context, size_t index)
{
    const Row *row = &((const Rows *)context)->list.items[index];
    return hash_text(row->stat) + (row->modifier ? index : 0);
}

static Name name_of(const Catalog *catalog, const char *key, const char **unit)
{
    Name name = skills_name_source(catalog, key);
    *unit = "";
    for (size_t i = 0; i < COUNT_OF(STATS); i++) {
        if (text_equal(STATS[i].key, key)) {
            TEXT_COPY(name.text, STATS[i].name);
            *unit = STATS[i].unit;
        }
    }
    return name;
}

static void row_cell(const void *context, size_t index, int column, TableCell *cell)
{
    const Rows *rows = context;
    const Row *row = &rows->list.items[index];
    const Sheet *sheet = player_sheet(rows->game->player);
    const Catalog *catalog = game_catalog(rows->game);
    const ProtoModifier *part = row->modifier;
    int64_t value = part ? part->amount : sheet_total(sheet, row->stat);
    const char *unit;
    cell->colour = part || value == 0 ? COLOUR_MUTED : COLOUR_TEXT;
    if (column == NAME) {
        TEXT_COPY(cell->text, name_of(catalog, part ? part->source : row->stat, &unit).text);
    } else if (column == LASTS && part && part->ms > 0) {
        int64_t left = sheet->told_at + part->ms - game_now_ms(rows->game);
        TEXT_COPY(cell->text, naming_duration(left > 0 ? (left + 999) / 1000 * 1000 : 0).text);
    } else if (column == VALUE) {
        bool added = part && !text_equal(part->source, "base");
        name_of(catalog, row->stat, &unit);
        cell->number = (double)value;
        TEXT_FORMAT(cell->text, "%s%" PRId64 "%s", added && value > 0 ? "+" : "", value, unit);
        if (added && (value < 0 || part->ms > 0))
            cell->colour = value < 0 ? COLOUR_FOE : COLOUR_GAIN;
    }
}

static bool is_pillar(const char *key)
{
    for (Pillar pillar = PILLAR_MIGHT; pillar < PILLAR_COUNT; pillar++)
        if (text_equal(pillar_key(pillar), key))
            return true;
    return false;
}

static void list_stats(Rows *rows, const Sheet *sheet, const Catalog *catalog)
{
    ARRAY_FOR_EACH (const ProtoModifier, modifier, &sheet->modifiers) {
        if (catalog_skill(catalog, modifier->stat) || is_pillar(modifier->stat))
            continue;
        bool listed = false;
        ARRAY_FOR_EACH (const Row, row, &rows->list)
            listed = listed || text_equal(row->stat, modifier->stat);
        if (!listed)
            ARRAY_PUSH(&rows->list, (Row){modifier->stat});
        // A stat that nothing modifies needs no breakdown.
        if (!text_equal(modifier->source, "base") ||
            modifier->amount != sheet_total(sheet, modifier->stat))
            ARRAY_PUSH(&rows->list, (Row){modifier->stat, modifier});
    }
}

static void draw_numbers(Game *game, Rect body)
{
    Ui *ui = game->ui;
    const Catalog *catalog = game_catalog(game);
    Rows rows = {game};
    list_stats(&rows, player_sheet(game->player), catalog);
    TableDesc desc = {"numbers",       COLUMNS,    COUNT_OF(COLUMNS),
                      rows.list.count, &rows,      row_cell,
                      row_id,          row_parent, .revision = player_sheet(game->player)->revision,
                      .row_height = 20};
    Table *table = table_begin(ui, body, &desc);
    for (TableRow row; table_next(ui, table, &row) && rows.list.items;) {
        const ProtoModifier *part = rows.list.items[row.index].modifier;
        Thing source = thing_of_item(0, part ? part->source : "");
        if (catalog_item(catalog, source.key) && ui_rests_on(ui, row.rect))
            thing_show_tooltip(game, &source);
    }
    table_end(ui, table);
    ARRAY_FREE(&rows.list);
}

static void draw_level(Game *game, Rect *page)
{
    Ui *ui = game->ui;
    const ProtoEntity *self = player_self(game->player);
    const Catalog *catalog = game_catalog(game);
    const PeopleDef *people = catalog_people(catalog, self->people);
    Rect head = rect_cut_row(page, 62, THEME_GAP), portrait = rect_cut_left(&head, 62);
    widget_well(ui, portrait, false);
    thing_draw_portrait(game, rect_inset(portrait, 1, 1), self->id);
    rect_cut_left(&head, THEME_PADDING);
    label_draw_in(ui, rect_cut_top(&head, 24), (LabelStyle){FONT_SERIF, 20, COLOUR_BRASS},
                  self->name);
    label_draw_in(ui, rect_cut_top(&head, 20), STYLE_BODY, skills_rank(catalog, self).text);
    char text[2 * NAME_SIZE + 8];
    TEXT_FORMAT(text, "%s %s", people ? people->name : "",
                growth_title_name(catalog, self->title, ""));
    label_draw_in(ui, head, STYLE_NOTE, text);

    int32_t cost = growth_level_cost(&catalog->ruleset.progress, self->xp_level);
    TEXT_FORMAT(text, "%d / %d", self->xp, cost);
    widget_fact(ui, rect_cut_top(page, THEME_ROW_HEIGHT), "Experience",
                cost ? text : "at its height", COLOUR_TEXT);
    widget_bar(ui, rect_cut_row(page, 5, THEME_PADDING), cost ? (float)self->xp / (float)cost : 1,
               COLOUR_ELITE, 10);
}

static void draw_own_stat(Game *game, Rect row, Stat stat)
{
    static const char *const tips[STAT_BASE_COUNT] = {
        "Hits, the force of blows, and what you can carry",
        "Stamina, the speed of blows, and critical ones", "Mana, and how soon it returns"};
    Ui *ui = game->ui;
    const Sheet *sheet = player_sheet(game->player);
    const char *key = stat_key(stat);
    int32_t base = sheet_base(sheet, key, NULL);
    int64_t total = sheet_total(sheet, key);
    skills_draw_lock(game, rect_cut_right(&row, THEME_ROW_HEIGHT), key);
    if (player_self(game->player)->points > 0) {
        ProtoCommand raise = {PROTO_COMMAND_RAISE};
        TEXT_COPY(raise.raise.key, key);
        bool capped = base >= game_catalog(game)->ruleset.progress.stat_cap;
        ui_push_name(ui, key);
        if (widget_button(ui, rect_inset(rect_cut_right(&row, 32), 4, 2),
                          &(ButtonDesc){.symbol = SYMBOL_PLUS,
                                        .tip = "Spend a point",
                                        .lit = !capped,
                                        .disabled = capped}))
            player_send(game->player, &raise);
        ui_pop(ui);
    }
    char text[48];
    TEXT_FORMAT(text, total == base ? "%d" : "%d %+" PRId64, base, total - base);
    widget_fact(ui, row, naming_key(key).text, text,
                total > base   ? COLOUR_GAIN
                : total < base ? COLOUR_FOE
                               : COLOUR_TEXT);
    tooltip_hint(ui, row, tips[stat], NULL);
}

static void draw_pillar(Game *game, Rect row, Pillar pillar)
{
    const Colour colours[PILLAR_COUNT] = {[PILLAR_MIGHT] = COLOUR_HITS,
                                          [PILLAR_FINESSE] = COLOUR_STAMINA,
                                          [PILLAR_ARCANA] = COLOUR_MANA};
    int64_t tenths = sheet_total(player_sheet(game->player), pillar_key(pillar));
    char text[24];
    TEXT_FORMAT(text, "%.1f", (double)tenths / 10);
    tooltip_hint(game->ui, row,
                 "The mean of your three best skills of this kind. Abilities come at each notch.",
                 NULL);
    widget_bar(game->ui, rect_cut_bottom(&row, 5), (float)tenths / 1000, colours[pillar], 4);
    widget_fact(game->ui, row, naming_key(pillar_key(pillar)).text, text, COLOUR_TEXT);
}

static void draw_character(Game *game, Rect body)
{
    Ui *ui = game->ui;
    int32_t points = player_self(game->player)->points;
    Rect page = scroll_begin(ui, "character", body);
    draw_level(game, &page);
    Rect heading = rect_cut_top(&page, THEME_ROW_HEIGHT);
    char text[32];
    TEXT_FORMAT(text, "%d to spend", points);
    if (points)
        label_draw_in(ui, rect_cut_right(&heading, 92), label_coloured(STYLE_FIGURES, COLOUR_ELITE),
                      text);
    widget_heading(ui, heading, "Stats");
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++)
        draw_own_stat(game, rect_cut_top(&page, THEME_CONTROL_HEIGHT), stat);
    rect_cut_top(&page, THEME_GAP);
    widget_heading(ui, rect_cut_top(&page, THEME_ROW_HEIGHT), "Pillars");
    for (Pillar pillar = PILLAR_MIGHT; pillar < PILLAR_COUNT; pillar++)
        draw_pillar(game, rect_cut_row(&page, THEME_ROW_HEIGHT + 5, 4), pillar);
    scroll_end(ui, page);
}

static void draw_stats(Game *game, Rect body)
{
    static const char *const tabs[TAB_COUNT] = {"Character", "Numbers"};
    Stats *stats = WINDOW_STATE(game, Stats);
    widget_tabs(game->ui, pane_bar(game->ui), tabs, TAB_COUNT, 0, &stats->tab);
    (stats->tab == TAB_CHARACTER ? draw_character : draw_numbers)(game, body);
}

const WindowDef STATS_WINDOW = {
    {"stats", "Character", SYMBOL_SCROLL, .size = {276, 372}, .least = {250, 160},
     .anchor = {0.2f, 0}, .tabbed = true},
    draw_stats,
    RAIL_TOP,
};
