// All that is near, as a table.
#include "base/memory.h"
#include "base/text.h"
#include "client/controls/controls.h"
#include "client/windows/windows.h"

enum {
    NAME,
    HITS,
    DISTANCE
};
enum {
    TAB_ALL,
    TAB_FOES,
    TAB_PEOPLE,
    TAB_LOOT
};

static const TableColumn COLUMNS[] = {
    [NAME] = {"Name"}, [HITS] = {"Hits", 44, true}, [DISTANCE] = {"Dist", 50, true}};

typedef struct Rows {
    const Game *game;
    ARRAY(const ProtoEntity *) list;
} Rows;

static uint64_t row_id(const void *context, size_t row)
{
    return ((const Rows *)context)->list.items[row]->id;
}

static void row_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const Rows *rows = context;
    const ProtoEntity *entity = rows->list.items[row];
    cell->colour = COLOUR_MUTED;
    if (column == NAME) {
        TEXT_COPY(cell->text, naming_entity(game_catalog(rows->game), entity).text);
        cell->colour = naming_badge_of(rows->game, entity).colour;
    } else if (column == DISTANCE) {
        cell->number = place_distance(player_place(rows->game->player), proto_entity_place(entity));
        TEXT_FORMAT(cell->text, "%.0f m", cell->number);
    } else if (entity->max_hits > 0) {
        cell->number = ceil(100.0 * entity->hits / entity->max_hits);
        TEXT_FORMAT(cell->text, "%.0f%%", cell->number);
        cell->colour = entity->hits < entity->max_hits ? COLOUR_TEXT : COLOUR_MUTED;
    }
}

static bool belongs(int tab, const ProtoEntity *entity, Id self)
{
    const bool fits[] = {[TAB_ALL] = true,
                         [TAB_FOES] = naming_notoriety(entity, self) <= NOTORIETY_HOSTILE,
                         [TAB_PEOPLE] = entity->kind == PROTO_KIND_PLAYER,
                         [TAB_LOOT] = entity->kind == PROTO_KIND_ITEM};
    return entity->id != self && fits[tab];
}

static void handle_row(Game *game, const TableRow *row, const ProtoEntity *entity)
{
    Ui *ui = game->ui;
    Badge badge = naming_badge_of(game, entity);
    bool attacked = entity->id == player_self(game->player)->target;
    symbol_draw(ui, (Point){rect_right(row->icon) - 6, rect_centre(row->icon).y},
                attacked ? 13 : 10, attacked ? SYMBOL_SWORD : badge.symbol, badge.colour);
    if (row->hovered)
        game->pointed = thing_of_entity(entity->id);
    if (row->menu)
        thing_ask(game, thing_of_entity(entity->id));
    Intent intent = controls_click_on(game, entity, ui->shift, ui->control);
    intent.kind = intent.kind == INTENT_SELECT ? INTENT_APPROACH : intent.kind;
    if (row->pressed && (game->skilling.skill || game->armed.power))
        intent_apply(game, &(Intent){game->armed.power ? INTENT_RELEASE : INTENT_POINT,
                                     .entity = entity->id});
    else if (row->activated || (row->pressed && ui->control))
        intent_apply(game, &intent);
}

static void draw_overview(Game *game, Rect body)
{
    static const char *const tabs[] = {"All", "Foes", "People", "Loot"};
    Ui *ui = game->ui;
    int *tab = WINDOW_STATE(game, int);
    widget_tabs(ui, pane_bar(ui), tabs, COUNT_OF(tabs), 0, tab);

    Rows rows = {game};
    IDMAP_FOR_EACH (const Puppet, puppet, &game->stage.puppets)
        if (!puppet->gone && belongs(*tab, &puppet->entity, player_self(game->player)->id))
            ARRAY_PUSH(&rows.list, &puppet->entity);
    TableDesc desc = {"near",
                      COLUMNS,
                      COUNT_OF(COLUMNS),
                      rows.list.count,
                      &rows,
                      row_cell,
                      row_id,
                      .sorted_by = DISTANCE + 1,
                      .row_height = 20,
                      .icon_width = 15,
                      .empty = "Nothing stirs nearby.",
                      .selected = &game->selected};
    Table *table = table_begin(ui, rect_inset(body, -2, -4), &desc);
    for (TableRow row; table_next(ui, table, &row) && rows.list.items;)
        handle_row(game, &row, rows.list.items[row.index]);
    table_end(ui, table);
    ARRAY_FREE(&rows.list);
}

const WindowDef OVERVIEW_WINDOW = {
    {"overview", "Overview", SYMBOL_LIST, .size = {236, 176}, .least = {220, 110},
     .anchor = {1, 0.3f}, .starts_open = true, .faint = true, .tabbed = true},
    draw_overview,
    RAIL_TOP,
    .stays = true,
};
