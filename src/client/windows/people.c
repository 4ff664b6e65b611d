// Friends, everyone who is online, and the ignored.
#include "base/memory.h"
#include "base/text.h"
#include "client/acquaintance.h"
#include "client/windows/windows.h"

#define WHO_SECONDS 5.0

enum {
    NAME,
    STATE
};

static const TableColumn COLUMNS[] = {[NAME] = {"Name"}, [STATE] = {"", 70}};

typedef struct People {
    int tab;
    double ask_at;
    TextField name;
} People;

typedef ARRAY(ProtoContact) Rows;

void people_open(Game *game, PeopleTab tab)
{
    WINDOW_STATE(game, People)->tab = tab;
    desk_show(&game->ui->desk, "people", true);
}

static void fill_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const ProtoContact *contact = &((const Rows *)context)->items[row];
    TEXT_COPY(cell->text, column == NAME ? contact->name : contact->online ? "online" : "");
    cell->colour = !contact->online ? COLOUR_MUTED : column == NAME ? COLOUR_TEXT : COLOUR_GAIN;
}

static Rows list_rows(Game *game, People *people)
{
    const Company *company = player_company(game->player);
    Rows rows = {0};
    if (people->tab != PEOPLE_ONLINE) {
        ARRAY_FOR_EACH (const ProtoContact, contact, &company->contacts)
            if (contact->ignored == (people->tab == PEOPLE_IGNORED))
                ARRAY_PUSH(&rows, *contact);
        return rows;
    }
    if (game->now >= people->ask_at) {
        people->ask_at = game->now + WHO_SECONDS;
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_WHO});
    }
    ARRAY_FOR_EACH (const ProtoCharacter, character, &company->online) {
        ARRAY_PUSH(&rows, (ProtoContact){character->id, .online = true});
        TEXT_COPY(ARRAY_LAST(&rows)->name, character->name);
    }
    return rows;
}

static void draw_field(Game *game, People *people, Rect row)
{
    static const char *const WORDS[][2] = {[PEOPLE_FRIENDS] = {"Add", "friend"},
                                           [PEOPLE_ONLINE] = {"Invite", "invite"},
                                           [PEOPLE_IGNORED] = {"Ignore", "ignore"}};
    Ui *ui = game->ui;
    Rect button = rect_cut_right(&row, 64);
    rect_cut_right(&row, 4);
    bool given =
        text_field(ui, row, &people->name, &(FieldDesc){"A name", .max_size = PROTO_NAME_MAX})
            .submitted;
    given |= widget_button(ui, button,
                           &(ButtonDesc){WORDS[people->tab][0], .disabled = !people->name.text[0]});
    if (!given || !people->name.text[0])
        return;
    Name line;
    TEXT_FORMAT(line.text, "/%s %s", WORDS[people->tab][1], people->name.text);
    text_field_set(&people->name, "");
    intent_submit_line(game, line.text);
}

static void draw_people(Game *game, Rect body)
{
    static const char *const TABS[] = {"Friends", "Online", "Ignored"};
    static const char *const EMPTY[] = {"Add a name, or right-click a player.", "", "Nobody."};
    Ui *ui = game->ui;
    People *people = WINDOW_STATE(game, People);
    widget_tabs(ui, pane_bar(ui), TABS, COUNT_OF(TABS), 0, &people->tab);
    draw_field(game, people, rect_cut_bottom(&body, THEME_CONTROL_HEIGHT));
    rect_cut_bottom(&body, 4);
    Rows rows = list_rows(game, people);
    int32_t unlisted = player_company(game->player)->online_count - (int32_t)rows.count;
    if (people->tab == PEOPLE_ONLINE && unlisted > 0) {
        char more[32];
        TEXT_FORMAT(more, "and %d more", unlisted);
        label_draw_in(ui, rect_cut_bottom(&body, THEME_ROW_HEIGHT), STYLE_NOTE, more);
    }
    TableDesc desc = {TABS[people->tab],
                      COLUMNS,
                      COUNT_OF(COLUMNS),
                      rows.count,
                      &rows,
                      fill_cell,
                      .sorted_by = NAME + 1,
                      .headless = true,
                      .empty = EMPTY[people->tab]};
    Table *table = table_begin(ui, body, &desc);
    for (TableRow row; table_next(ui, table, &row) && rows.items;)
        if (row.clicked || row.menu || row.activated)
            acquaintance_ask(game, rows.items[row.index].name);
    table_end(ui, table);
    ARRAY_FREE(&rows);
}

const WindowDef PEOPLE_WINDOW = {
    {"people", "People", SYMBOL_PEOPLE, .size = {300, 280}, .least = {280, 150},
     .anchor = {0.8f, 0.5f}, .tabbed = true},
    draw_people,
    RAIL_TOP,
};
