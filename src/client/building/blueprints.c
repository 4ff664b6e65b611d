// Blueprints: the generator's, copies of what stands, and those kept beside the settings.
#include <string.h>

#include "base/text.h"
#include "client/building/windows.h"
#include "ui/popup.h"

#define ENDING ".json"

enum {
    MOST_DRAWINGS = 128,
    LIST_HEIGHT = 132,
    MOST_NAME_BYTES = 40,
};

typedef struct Drawer {
    int kind, style;
    bool chosen, listed;
    int32_t width, depth, seed;
    double asked_at;     // for the kinds and the styles
    bool waiting, stale; // for a drawing; it has been changed since that was asked for
    uint32_t drawn_count;
    FilePaths saved;
    TextField name;
} Drawer;

static void release_drawer(void *block)
{
    ARRAY_FREE(&((Drawer *)block)->saved);
}

static FilePath folder_of(const Game *game)
{
    return files_path("%s/blueprints", files_parent(game->settings->path.text).text);
}

static void list_saved(Game *game, Drawer *drawer)
{
    drawer->listed = true;
    drawer->saved.count = 0;
    if (game->settings->path.text[0])
        files_list(folder_of(game).text, &drawer->saved, NULL);
    for (size_t i = drawer->saved.count; i-- > 0;) {
        char *name = drawer->saved.items[i].text;
        if (text_ends_with(name, ENDING))
            name[strlen(name) - strlen(ENDING)] = '\0';
        else
            ARRAY_REMOVE(&drawer->saved, i);
    }
}

static FilePath path_of(const Game *game, const char *name)
{
    return files_path("%s/%s" ENDING, folder_of(game).text, name);
}

static bool save(Game *game, const char *name, Error *err)
{
    if (!game->settings->path.text[0])
        return error_set(err, "this client keeps no files");
    if (!name[0] || name[0] == '.' || strpbrk(name, "/\\"))
        return error_set(err, "it needs a name, with no slash and no dot in front");
    if (files_exists(path_of(game, name).text))
        return error_set(err, "another has that name");
    Buffer text = {0};
    blueprint_write(&game->mason->blueprint, &text);
    bool saved =
        files_make_folder(folder_of(game).text, err) &&
        files_write(path_of(game, name).text, text.bytes, text.size, FILE_WRITE_DURABLE, err);
    buffer_free(&text);
    return saved;
}

static void load(Game *game, const char *name)
{
    Error err;
    Buffer text = {0};
    Blueprint blueprint;
    if (files_read(path_of(game, name).text, BLUEPRINT_MAX_SIZE, &text, &err) &&
        blueprint_read(&blueprint, game_catalog(game), (const char *)text.bytes, text.size, &err))
        mason_take_blueprint(game, blueprint, name);
    else
        journal_say(&game->journal, COLOUR_WARNING, "%s cannot be read: %s", name, err.text);
    buffer_free(&text);
}

typedef struct Choice {
    const ProtoDrawing *kinds[MOST_DRAWINGS], *styles[MENU_MAX_ITEMS];
    int kind_count, style_count;
} Choice;

static void kind_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const ProtoDrawing *kind = ((const Choice *)context)->kinds[row];
    cell->number = kind->width * kind->depth;
    if (column == 0)
        TEXT_COPY(cell->text, naming_key(kind->key).text);
    else
        TEXT_FORMAT(cell->text, "%d \u00d7 %d", kind->width, kind->depth);
}

static bool draw_kinds(Ui *ui, Rect area, Drawer *drawer, const Choice *choice)
{
    static const TableColumn columns[] = {{"Kind"}, {"From", 76, true}};
    TableDesc desc = {
        "kinds",        columns,         2, (size_t)choice->kind_count, choice, kind_cell,
        .sorted_by = 1, .headless = true};
    bool picked = false;
    Table *table = table_begin(ui, area, &desc);
    for (TableRow row; table_next(ui, table, &row);) {
        if (!row.clicked && !row.activated)
            continue;
        const ProtoDrawing *kind = choice->kinds[row.index];
        drawer->kind = (int)row.index;
        drawer->width = (kind->width + kind->max_width) / 2;
        drawer->depth = (kind->depth + kind->max_depth) / 2;
        drawer->chosen = picked = true;
    }
    table_end(ui, table);
    return picked;
}

static bool draw_options(Ui *ui, Rect *body, Drawer *drawer, const Choice *choice)
{
    const ProtoDrawing *kind = choice->kinds[drawer->kind];
    Name names[MENU_MAX_ITEMS];
    const char *styles[MENU_MAX_ITEMS];
    for (int i = 0; i < choice->style_count; i++) {
        names[i] = naming_key(choice->styles[i]->key);
        styles[i] = names[i].text;
    }
    Rect row = rect_cut_row(body, THEME_CONTROL_HEIGHT, 4);
    bool changed = widget_choice(ui, building_cut_share(&row, 2), "style", styles,
                                 choice->style_count, &drawer->style);
    if (widget_button(ui, row, &(ButtonDesc){"Draw another", .disabled = !drawer->chosen})) {
        drawer->seed++;
        changed = true;
    }
    row = rect_cut_row(body, THEME_CONTROL_HEIGHT, 4);
    for (int deep = 0; drawer->chosen && deep < 2; deep++) {
        Rect part = building_cut_share(&row, 2 - deep);
        SliderDesc desc = {deep ? "Deep" : "Wide", deep ? kind->depth : kind->width,
                           deep ? kind->max_depth : kind->max_width, .unit = ""};
        label_draw_in(ui, rect_cut_left(&part, 40), STYLE_NOTE, desc.name);
        if (desc.max > desc.min)
            changed |= widget_slider(ui, part, &desc, deep ? &drawer->depth : &drawer->width);
    }
    return changed && drawer->chosen;
}

// One drawing is asked for at a time, however fast a slider moves.
static void follow_generator(Game *game, Drawer *drawer, const Choice *choice)
{
    const LandView *land = player_land(game->player);
    const ProtoDrawing *kind = choice->kinds[drawer->kind];
    if (land->drawn_count != drawer->drawn_count && drawer->waiting)
        mason_take_blueprint(game,
                             blueprint_of_pieces(game_catalog(game), land->drawn.pieces.items,
                                                 land->drawn.pieces.count),
                             naming_key(kind->key).text);
    drawer->waiting = drawer->waiting && land->drawn_count == drawer->drawn_count &&
                      game->now < drawer->asked_at + 3;
    drawer->drawn_count = land->drawn_count;
    if (!drawer->stale || drawer->waiting)
        return;
    ProtoCommand ask = {PROTO_COMMAND_BLUEPRINT, .blueprint = {.width = drawer->width,
                                                               .depth = drawer->depth,
                                                               .way = DIRECTION_S,
                                                               .seed = drawer->seed}};
    TEXT_COPY(ask.blueprint.key, kind->key);
    TEXT_COPY(ask.blueprint.style, choice->styles[drawer->style]->key);
    player_send(game->player, &ask);
    drawer->asked_at = game->now;
    drawer->waiting = true;
    drawer->stale = false;
}

static void draw_generator(Game *game, Rect *body, Drawer *drawer)
{
    Choice choice = {0};
    ARRAY_FOR_EACH (const ProtoDrawing, each, &player_land(game->player)->drawings) {
        if (each->width && choice.kind_count < MOST_DRAWINGS)
            choice.kinds[choice.kind_count++] = each;
        else if (!each->width && choice.style_count < MENU_MAX_ITEMS)
            choice.styles[choice.style_count++] = each;
    }
    if (drawer->kind >= choice.kind_count || drawer->style >= choice.style_count) {
        if (drawer->asked_at == 0)
            player_send(game->player, &(ProtoCommand){PROTO_COMMAND_BLUEPRINT});
        drawer->asked_at = game->now;
        return;
    }
    widget_heading(game->ui, rect_cut_top(body, THEME_ROW_HEIGHT), "Drawn for you, and furnished");
    drawer->stale |= draw_kinds(
        game->ui, rect_cut_row(body, fminf(LIST_HEIGHT, body->height / 3), 4), drawer, &choice);
    drawer->stale |= draw_options(game->ui, body, drawer, &choice);
    follow_generator(game, drawer, &choice);
}

static void saved_cell(const void *context, size_t row, int column, TableCell *cell)
{
    (void)column;
    TEXT_COPY(cell->text, ((const FilePaths *)context)->items[row].text);
}

static void draw_saved(Game *game, Rect area, Drawer *drawer)
{
    Ui *ui = game->ui;
    TableDesc desc = {"saved",
                      &(TableColumn){"Name"},
                      1,
                      drawer->saved.count,
                      &drawer->saved,
                      saved_cell,
                      .headless = true,
                      .empty = "None yet: copy what you have built."};
    Table *table = table_begin(ui, area, &desc);
    for (TableRow row; table_next(ui, table, &row);) {
        if (row.clicked || row.activated) {
            load(game, drawer->saved.items[row.index].text);
            ui_focus(ui, 0);
        }
    }
    table_end(ui, table);
}

static void draw_keeping(Game *game, Rect row, Drawer *drawer)
{
    Ui *ui = game->ui;
    Mason *mason = game->mason;
    if (widget_button(
            ui, rect_cut_left(&row, 76),
            &(ButtonDesc){"Copy", .lit = mason->tool == TOOL_COPY,
                          .tip = "Drag over a building, to place it again or to save it"}))
        mason_take_tool(game, TOOL_COPY);
    bool has_one = mason->blueprint.pieces.count > 0;
    bool saving =
        widget_button(ui, rect_cut_right(&row, 60), &(ButtonDesc){"Save", .disabled = !has_one});
    saving |= text_field(ui, rect_inset(row, THEME_GAP, 0), &drawer->name,
                         &(FieldDesc){"A name for it", .max_size = MOST_NAME_BYTES})
                  .submitted;
    Error err;
    if (!saving || !has_one)
        return;
    if (!save(game, drawer->name.text, &err)) {
        journal_alert(&game->journal, "It was not saved: %s.", err.text);
        return;
    }
    TEXT_COPY(mason->blueprint_name.text, drawer->name.text);
    text_field_set(&drawer->name, "");
    ui_focus(ui, 0);
    drawer->listed = false;
}

void blueprints_draw(Game *game, Rect body)
{
    Ui *ui = game->ui;
    Drawer *drawer = ui_remember(ui, ui_id(ui, "drawer"), sizeof *drawer, release_drawer);
    if (!drawer->listed)
        list_saved(game, drawer);
    label_paragraph(ui, rect_cut_bottom(&body, 2 * label_line_height(STYLE_NOTE)), STYLE_NOTE,
                    "A click lays a blueprint as plans, for nothing. It rises as materials come.");
    rect_cut_bottom(&body, THEME_GAP);
    draw_keeping(game, rect_cut_bottom(&body, THEME_CONTROL_HEIGHT), drawer);
    rect_cut_bottom(&body, THEME_GAP);
    uint32_t taken = game->mason->blueprints_taken;
    draw_generator(game, &body, drawer);
    if (taken != game->mason->blueprints_taken && !ui->held)
        ui_focus(ui, 0); // so that the next key turns it
    widget_heading(ui, rect_cut_top(&body, THEME_ROW_HEIGHT), "Your own");
    draw_saved(game, body, drawer);
}
