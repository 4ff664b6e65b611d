// Each stat and skill, and beneath it where every part of it comes from.
#include <inttypes.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/windows/windows.h"

enum {
    NAME,
    LASTS,
    VALUE
};
enum {
    TAB_STATS,
    TAB_SKILLS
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
    TextField filter;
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
    const SkillDef *skill = catalog_skill(catalog, key);
    Name name = catalog_item(catalog, key) ? naming_capitalised(naming_item(catalog, key, 1))
                                           : naming_key(key);
    *unit = "";
    if (skill)
        TEXT_COPY(name.text, skill->name);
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
        if (catalog_skill(catalog, row->stat))
            TEXT_FORMAT(cell->text, "%.1f", (double)value / 10);
        else
            TEXT_FORMAT(cell->text, "%s%" PRId64 "%s", added && value > 0 ? "+" : "", value, unit);
        if (added && (value < 0 || part->ms > 0))
            cell->colour = value < 0 ? COLOUR_FOE : COLOUR_GAIN;
    }
}

static void list_stats(Rows *rows, const Sheet *sheet, const Catalog *catalog)
{
    ARRAY_FOR_EACH (const ProtoModifier, modifier, &sheet->modifiers) {
        if (catalog_skill(catalog, modifier->stat))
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

static void draw_stats(Game *game, Rect body)
{
    static const char *const tabs[] = {[TAB_STATS] = "Stats", [TAB_SKILLS] = "Skills"};
    Ui *ui = game->ui;
    Stats *stats = WINDOW_STATE(game, Stats);
    const Catalog *catalog = game_catalog(game);
    widget_tabs(ui, pane_bar(ui), tabs, COUNT_OF(tabs), 0, &stats->tab);

    Rows rows = {game};
    bool skills = stats->tab == TAB_SKILLS;
    if (skills) {
        text_field(ui, rect_cut_row(&body, THEME_CONTROL_HEIGHT, 4), &stats->filter,
                   &(FieldDesc){"Filter", SYMBOL_SEARCH});
        for (size_t i = 0; i < catalog->skill_count; i++)
            ARRAY_PUSH(&rows.list, (Row){catalog->skills[i].key});
    } else {
        list_stats(&rows, player_sheet(game->player), catalog);
    }
    TableDesc desc = {tabs[stats->tab],
                      COLUMNS,
                      COUNT_OF(COLUMNS),
                      rows.list.count,
                      &rows,
                      row_cell,
                      skills ? NULL : row_id,
                      skills ? NULL : row_parent,
                      .revision = player_sheet(game->player)->revision,
                      .filter = skills ? stats->filter.text : NULL,
                      .sorted_by = skills ? -(VALUE + 1) : 0,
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

const WindowDef STATS_WINDOW = {
    {"stats", "Stats", SYMBOL_SCROLL, .size = {276, 442}, .least = {230, 160}, .anchor = {0.2f, 0},
     .tabbed = true},
    draw_stats,
    RAIL_TOP,
};
