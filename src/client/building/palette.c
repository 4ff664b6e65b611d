// The pieces to choose from, by group and by wall set, and what the chosen one takes.
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "client/building/windows.h"
#include "ui/picture.h"
#include "ui/popup.h"

enum {
    MOST_GROUPS = 32,
    GROUP_SIDE = 38,
    CELL_SIDE = 62,
    SET_HEIGHT = 50,
    CHOSEN_HEIGHT = 104,
    SWATCH_SIDE = 30,
};

typedef ARRAY(const PieceDef *) PieceList;

typedef struct PiecePalette {
    char group[NAME_SIZE];
    const PieceDef *seen; // in hand, when the group last followed it
    TextField search;
} PiecePalette;

static void draw_piece(Game *game, Rect box, const PieceDef *def, int32_t colour, Colour tint)
{
    Direction way = piece_def_is_edge(def) || def->shape == PIECE_STAIR ? DIRECTION_N : DIRECTION_S;
    const PropDef *prop = piece_def_prop(game_catalog(game), def, way);
    const PropDef *shut =
        def->shape == PIECE_DOOR ? catalog_prop(game_catalog(game), prop->toggles) : NULL;
    uint32_t variant = def->shape == PIECE_STAIR ? 1 : def->coloured ? (uint32_t)colour : 0;
    picture_variant(game->ui, box, player_shard(game->player)->art, (shut ? shut : prop)->key,
                    variant, tint);
}

static bool can_afford(Game *game, const PieceDef *def)
{
    for (int32_t i = 0; i < def->needs_count; i++)
        if (mason_lack(game,
                       &(Invoice){&(InvoiceLine){def->needs[i].item, def->needs[i].amount}, 1}))
            return false;
    return true;
}

static void show_needs(Game *game, const PieceDef *def)
{
    Tooltip tip = {0};
    Name name;
    TEXT_COPY(name.text, def->name);
    TEXT_COPY(tip.title, naming_capitalised(name).text);
    for (int32_t i = 0; i < def->needs_count; i++) {
        const PieceNeed *need = &def->needs[i];
        int64_t held = mason_at_hand(game, need->item);
        tooltip_fact(&tip, naming_capitalised(naming_item(game_catalog(game), need->item, 2)).text,
                     "%d (have %" PRId64 ")", need->amount, held)
            ->colour = held < need->amount ? COLOUR_FOE : COLOUR_TEXT;
    }
    tooltip_fact(&tip, "Hits", "%d", def->hits);
    if (def->masonry)
        tooltip_note(&tip, COLOUR_MUTED, "Only engines and powder break it.");
    tooltip_show(game->ui, &tip, 1);
}

static Control draw_frame(Ui *ui, Rect box, const char *name, bool chosen)
{
    Control control = ui_control(ui, name, box);
    widget_well(ui, box, control.hovered || control.focused);
    canvas_fill(ui->canvas, box, chosen ? COLOUR_CHOSEN : COLOUR_STRIPE);
    if (chosen)
        widget_brackets(ui, box, 7, COLOUR_BRASS);
    return control;
}

static void draw_cell(Game *game, Rect box, const PieceDef *def)
{
    Mason *mason = game->mason;
    bool chosen = mason->tool == TOOL_PIECE && mason->piece == def;
    Control control = draw_frame(game->ui, box, def->key, chosen);
    bool affordable = can_afford(game, def);
    draw_piece(game, rect_inset(box, 3, 3), def, mason->colour,
               colour_faded(COLOUR_WHITE, affordable || chosen || control.hovered ? 1 : 0.6f));
    if (!affordable)
        symbol_draw(game->ui, (Point){rect_right(box) - 6, box.y + 6}, 6, SYMBOL_DOT, COLOUR_FOE);
    if (control.hovered)
        show_needs(game, def);
    if (control.clicked)
        mason_take_piece(game, def);
}

static int compare_ranks(const void *a, const void *b)
{
    return (*(const PieceDef *const *)a)->rank - (*(const PieceDef *const *)b)->rank;
}

static PieceList list_by_rank(const Catalog *catalog)
{
    PieceList list = {0};
    for (size_t i = 0; i < catalog->piece_count; i++)
        ARRAY_PUSH(&list, &catalog->pieces[i]);
    ARRAY_SORT(&list, compare_ranks);
    return list;
}

// Each group is shown by its first piece.
static void draw_groups(Game *game, Rect *body, PiecePalette *palette, const PieceList *all)
{
    const PieceDef *firsts[MOST_GROUPS];
    int count = 0;
    ARRAY_FOR_EACH (const PieceDef *const, def, all) {
        int known = 0;
        while (known < count && !text_equal(firsts[known]->group, (*def)->group))
            known++;
        if (known == count && count < MOST_GROUPS)
            firsts[count++] = *def;
    }
    if (count && !palette->group[0])
        TEXT_COPY(palette->group, firsts[0]->group);
    int most = MAX((int)(body->width / GROUP_SIDE), 1), rows = (count + most - 1) / most;
    int across = rows ? (count + rows - 1) / rows : 1;
    Rect row = {0};
    for (int i = 0; i < count; i++) {
        row = i % across ? row : rect_cut_top(body, GROUP_SIDE);
        Rect box = rect_inset(rect_cut_left(&row, floorf(body->width / (float)across)), 1, 1);
        bool chosen = !palette->search.text[0] && text_equal(palette->group, firsts[i]->group);
        if (draw_frame(game->ui, box, firsts[i]->group, chosen).clicked) {
            TEXT_COPY(palette->group, firsts[i]->group);
            text_field_set(&palette->search, "");
        }
        draw_piece(game, rect_inset(box, 3, 3), firsts[i], 0, COLOUR_WHITE);
        tooltip_hint(game->ui, box, firsts[i]->group, NULL);
    }
}

static bool has_word(const char *text, const char *word)
{
    for (char part[NAME_SIZE]; *text; text++) {
        TEXT_FORMAT(part, "%.*s", (int)strlen(word), text);
        if (text_equal_ignoring_case(part, word))
            return true;
    }
    return false;
}

static void draw_grid(Game *game, Rect area, const PiecePalette *palette, const PieceList *all)
{
    const char *sought = palette->search.text;
    Rect page = scroll_begin(game->ui, sought[0] ? "found" : palette->group, area), row = {0};
    int across = MAX((int)(page.width / (CELL_SIDE - 4)), 1), count = 0;
    ARRAY_FOR_EACH (const PieceDef *const, def, all) {
        if (sought[0] ? !has_word((*def)->name, sought)
                      : !text_equal((*def)->group, palette->group))
            continue;
        row = count++ % across ? row : rect_cut_top(&page, CELL_SIDE);
        draw_cell(game, rect_inset(rect_cut_left(&row, floorf(page.width / (float)across)), 1, 1),
                  *def);
    }
    if (!count)
        label_draw_in(game->ui, rect_cut_top(&page, THEME_ROW_HEIGHT), STYLE_NOTE,
                      "No piece has that name.");
    scroll_end(game->ui, page);
}

// The windows and battlements of the last wall, and a door, are always at hand.
static void draw_wall_set(Game *game, Rect row, const PieceList *all)
{
    const PieceDef *wall = game->mason->wall, *door = NULL, *set[MOST_GROUPS];
    int count = 0;
    ARRAY_FOR_EACH (const PieceDef *const, def, all) {
        door = !door && (*def)->shape == PIECE_DOOR ? *def : door;
        if (text_starts_with((*def)->prop, wall->prop) && count < MOST_GROUPS - 1)
            set[count++] = *def;
    }
    if (door)
        set[count++] = door;
    float width = floorf(row.width / (float)count);
    ui_push_name(game->ui, "set");
    for (int i = 0; i < count; i++)
        draw_cell(game, rect_inset(rect_cut_left(&row, width), 1, 1), set[i]);
    ui_pop(game->ui);
}

static const char *how_to_use(const Mason *mason)
{
    static const char *const tools[TOOL_COUNT] = {
        [TOOL_NONE] =
            "Choose a piece. Begin with a floor or a room of walls: the ground levels itself.",
        [TOOL_REMOVE] = "Click a piece, or drag over all from this storey up. Half comes back.",
        [TOOL_MEND] = "Drag over plans, ruins or damage, to spend what is at hand on them."};
    if (mason->tool != TOOL_PIECE || !mason->piece)
        return tools[mason->tool] ? tools[mason->tool] : "";
    PieceShape shape = mason->piece->shape;
    if (shape > PIECE_WALL || shape == PIECE_HUNG)
        return "Click a wall. Ctrl and a click takes up the like of anything.";
    if (shape > PIECE_ROOF)
        return "Drag from corner to corner: straight for a line, across for a room.";
    if (shape >= PIECE_FLOOR)
        return "Drag a rectangle, or click within walls to cover them.";
    return shape == PIECE_STAIR
               ? "Press at its foot, and drag the way that it climbs."
               : "Click to set it down. It puts its back to a wall, or can be turned.";
}

static void draw_chosen(Game *game, Rect area)
{
    Ui *ui = game->ui;
    Mason *mason = game->mason;
    const PieceDef *def = mason->tool == TOOL_PIECE ? mason->piece : NULL;
    widget_rule(ui, area.x, rect_cut_top(&area, 4).y + 2, area.width);
    if (def) {
        Rect row = rect_cut_top(&area, SWATCH_SIDE + 2);
        for (int32_t colour = PROTO_COLOUR_MAX; def->coloured && colour >= 0; colour--) {
            Rect box = rect_inset(rect_cut_right(&row, SWATCH_SIDE + 2), 1, 1);
            if (draw_frame(ui, box, "colour", colour == mason->colour).clicked)
                mason->colour = colour;
            draw_piece(game, rect_inset(box, 1, 1), def, colour, COLOUR_WHITE);
        }
        label_draw_in(ui, row, STYLE_TITLE, def->name);
        row = rect_cut_top(&area, THEME_ROW_HEIGHT + 2);
        for (int32_t i = 0; i < def->needs_count; i++) {
            char figures[48];
            int64_t held = mason_at_hand(game, def->needs[i].item);
            TEXT_FORMAT(figures, "%d (have %" PRId64 ")", def->needs[i].amount, held);
            LabelStyle style = {FONT_MONO, 12,
                                held < def->needs[i].amount ? COLOUR_FOE : COLOUR_TEXT};
            thing_draw_icon(game, rect_cut_left(&row, row.height + 2), def->needs[i].item,
                            COLOUR_WHITE);
            label_draw_in(ui, rect_cut_left(&row, label_width(ui, style, figures) + 12), style,
                          figures);
        }
    }
    label_paragraph(ui, area, STYLE_NOTE, how_to_use(mason));
}

void palette_draw(Game *game, Rect body)
{
    const Mason *mason = game->mason;
    PiecePalette *palette = WINDOW_STATE(game, PiecePalette);
    PieceList all = list_by_rank(game_catalog(game));
    if (mason->piece != palette->seen)
        TEXT_COPY(palette->group, mason->piece->group);
    palette->seen = mason->piece;
    draw_chosen(game, rect_cut_bottom(&body, CHOSEN_HEIGHT));
    if (mason->wall && mason->piece && piece_def_is_edge(mason->piece) &&
        body.height > 4 * CELL_SIDE) {
        draw_wall_set(game, rect_cut_bottom(&body, SET_HEIGHT), &all);
        widget_heading(game->ui, rect_cut_bottom(&body, THEME_ROW_HEIGHT), "To match");
    }
    draw_groups(game, &body, palette, &all);
    Rect row = rect_inset(rect_cut_top(&body, THEME_CONTROL_HEIGHT + 8), 0, 4);
    text_field(game->ui, rect_cut_right(&row, roundf(row.width * 0.42f)), &palette->search,
               &(FieldDesc){"Find", SYMBOL_SEARCH, NAME_SIZE - 1});
    rect_cut_right(&row, THEME_GAP);
    widget_heading(game->ui, row, palette->search.text[0] ? "Found" : palette->group);
    const PieceDef *before = mason->piece;
    draw_grid(game, body, palette, &all);
    if (mason->piece != before)
        ui_focus(game->ui, 0); // so that the next key turns it, and is not typed
    ARRAY_FREE(&all);
}
