// Where to, at a place from which several passages lead.
#include "base/memory.h"
#include "base/text.h"
#include "client/windows/windows.h"
#include "world/passages.h"

enum {
    NAME,
    DISTANCE,
    STRAYED_TILES = 48
};

static const TableColumn COLUMNS[] = {[NAME] = {"To"}, [DISTANCE] = {"Distance", 96, true}};

typedef struct Travel {
    bool asked;
    Place from;
} Travel;

void travel_open(Game *game, Place from)
{
    *WINDOW_STATE(game, Travel) = (Travel){true, from};
    game->hud_hidden = false;
    desk_show(&game->ui->desk, "travel", true);
}

static void close_if_left(Game *game, Name *title)
{
    (void)title;
    const Travel *travel = WINDOW_STATE(game, Travel);
    if (!travel->asked || place_distance(player_place(game->player), travel->from) > STRAYED_TILES)
        desk_show(&game->ui->desk, "travel", false);
}

static void fill_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const Passage *passage = ((const Passages *)context)->items[row];
    if (column == NAME) {
        TEXT_COPY(cell->text, passage->name);
        return;
    }
    cell->number = place_distance(passage->from, passage->to);
    TEXT_FORMAT(cell->text, "%.0f m %s", cell->number,
                direction_name(direction_between(passage->from, passage->to)));
}

static void draw_travel(Game *game, Rect body)
{
    Ui *ui = game->ui;
    Passages ways =
        passages_near(player_shard(game->player)->map, WINDOW_STATE(game, Travel)->from, 0);
    TableDesc desc = {"ways", COLUMNS,   COUNT_OF(COLUMNS),    ways.count,
                      &ways,  fill_cell, .sorted_by = NAME + 1};
    Table *table = table_begin(ui, body, &desc);
    for (TableRow row; table_next(ui, table, &row) && ways.items;) {
        if (row.clicked || row.activated) {
            player_pass(game->player, ways.items[row.index]);
            desk_show(&ui->desk, "travel", false);
        }
    }
    table_end(ui, table);
    ARRAY_FREE(&ways);
}

const WindowDef TRAVEL_WINDOW = {
    {"travel", "Travel", SYMBOL_COMPASS, .size = {300, 280}, .least = {240, 150},
     .anchor = {0.3f, 0.35f}},
    draw_travel,
    .prepare = close_if_left,
};
