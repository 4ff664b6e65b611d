// Build mode's window: the tools, the storey, and a page of pieces, blueprints or waiting work.
#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/building/building.h"
#include "client/building/windows.h"
#include "ui/popup.h"

enum {
    PAGE_PIECES,
    PAGE_BLUEPRINTS,
    PAGE_NEEDS,
    TOOL_SIDE = 28,
    NEED_HEIGHT = 30,
};

#define SYMBOL_TURN "M19 12 18 16 15 19 10 19.5 6 17 4.5 12 6 7.5 10 5 15 5.5 19 9M19 3 19 9 13 9"
#define SYMBOL_UNDO "M9 4 4 9 9 14M4 9 15 9 19 11 20 15 18 19 14 20 9 20"
#define SYMBOL_BIN "M4 7 20 7M9 7 9 4 15 4 15 7M6 7 7 21 17 21 18 7M10 11 10 17M14 11 14 17"
#define SYMBOL_COMPASSES "O12 5 2M11 7 5 21M13 7 19 21M5 14 9 16 15 16 19 14"

typedef struct BuildWindow {
    int page;
    bool planning_seen; // orders were on their way in the last frame
} BuildWindow;

static bool tool_button(Game *game, Rect *row, ButtonDesc desc, const char *action)
{
    ChordName key = settings_key_name(game->settings, action);
    desc.key = key.text;
    return widget_button(game->ui, rect_inset(rect_cut_left(row, TOOL_SIDE + 2), 1, 0), &desc);
}

static void draw_storey(Game *game, Rect row)
{
    static const char *const names[ESTATE_LEVELS] = {"Ground",    "1st floor", "2nd floor",
                                                     "3rd floor", "4th floor", "5th floor"};
    int32_t level = game->mason->gesture.level;
    Rect up = rect_cut_right(&row, TOOL_SIDE + 2);
    if (tool_button(
            game, &row,
            (ButtonDesc){.symbol = SYMBOL_DOWN, .tip = "The storey below", .disabled = !level},
            "storey_down"))
        mason_climb(game, -1);
    if (tool_button(game, &up,
                    (ButtonDesc){.symbol = SYMBOL_UP,
                                 .tip = "The storey above",
                                 .disabled = level == ESTATE_LEVELS - 1},
                    "storey_up"))
        mason_climb(game, 1);
    label_draw_in(game->ui, row, label_aligned(STYLE_BODY, ALIGN_CENTRE), names[level]);
}

static void draw_tools(Game *game, Rect row)
{
    static const char *const views[CUTAWAY_COUNT] = {
        "Showing everything", "Showing up to this storey's roof", "Showing this storey, unroofed",
        "Showing the near walls low", "Showing the inner walls low too"};
    Mason *mason = game->mason;
    const LandView *accounts = mason_accounts(game);
    bool turns = mason->tool == TOOL_BLUEPRINT ||
                 (mason->tool == TOOL_PIECE && mason->piece->shape <= PIECE_STAIR);
    if (tool_button(game, &row,
                    (ButtonDesc){.symbol = SYMBOL_UNDO,
                                 .tip = "Undo, with all its materials",
                                 .disabled = !accounts || !accounts->tenure.undos},
                    "undo"))
        building_apply(game, &(Intent){INTENT_ESTATE, ESTATE_UNDO});
    if (tool_button(game, &row,
                    (ButtonDesc){.symbol = SYMBOL_TURN, .tip = "Turn", .disabled = !turns}, "hold"))
        mason_turn(game);
    if (tool_button(game, &row,
                    (ButtonDesc){.symbol = SYMBOL_BIN,
                                 .tip = "Take down",
                                 .lit = mason->tool == TOOL_REMOVE},
                    "take_down"))
        building_apply(game, &(Intent){INTENT_ESTATE, ESTATE_REMOVE});
    if (tool_button(game, &row,
                    (ButtonDesc){.symbol = SYMBOL_HAMMER,
                                 .tip = "Raise and repair",
                                 .lit = mason->tool == TOOL_MEND},
                    ""))
        mason_take_tool(game, mason->tool == TOOL_MEND ? TOOL_NONE : TOOL_MEND);
    if (tool_button(game, &row,
                    (ButtonDesc){.symbol = SYMBOL_COMPASSES,
                                 .lit = mason->planning || mason->shift,
                                 .tip = "Only plan, for nothing, as with Shift held"},
                    ""))
        mason->planning = !mason->planning;
    if (tool_button(game, &row, (ButtonDesc){.symbol = SYMBOL_EYE, .tip = views[mason->cutaway]},
                    "roofs"))
        mason->cutaway = (mason->cutaway + 1) % CUTAWAY_COUNT;
    rect_cut_left(&row, THEME_GAP);
    draw_storey(game, row);
}

static bool has_needs(Game *game)
{
    const LandView *accounts = mason_accounts(game);
    for (size_t i = 0; accounts && i < accounts->supplies.count; i++)
        if (accounts->supplies.items[i].needed)
            return true;
    return false;
}

static void draw_need(Game *game, Rect row, const ProtoSupply *supply)
{
    int64_t held = mason_at_hand(game, supply->key);
    char figures[48];
    TEXT_FORMAT(figures, "%" PRId64 " / %d", held, supply->needed);
    thing_draw_icon(game, rect_cut_left(&row, row.height), supply->key, COLOUR_WHITE);
    rect_cut_left(&row, THEME_GAP);
    Colour colour = held < supply->needed ? COLOUR_WARNING : COLOUR_GAIN;
    widget_bar(game->ui, rect_cut_bottom(&row, 5), fminf((float)held / (float)supply->needed, 1),
               colour, 1);
    widget_fact(game->ui, row,
                naming_capitalised(naming_item(game_catalog(game), supply->key, 2)).text, figures,
                colour);
}

static void needs_draw(Game *game, Rect body)
{
    Ui *ui = game->ui;
    Id claim = game->mason->claim;
    const LandView *accounts = mason_accounts(game);
    size_t queued = player_land(game->player)->queued.count;
    if (queued || !accounts || !has_needs(game)) {
        label_paragraph(ui, body, STYLE_NOTE,
                        queued ? "Laying out the plans\u2026"
                               : "Nothing waits for materials. Plans, blueprints, ruins and damage "
                                 "are listed here, with what they still need.");
        return;
    }
    Rect row = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT + 4);
    TileBox box = claim_box(&accounts->claim);
    if (widget_button(
            ui, building_cut_share(&row, 2),
            &(ButtonDesc){"Raise", SYMBOL_HAMMER, .lit = true,
                          .tip = "Spend what is at hand: repairs, then from the ground up"}))
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_DELIVER, .deliver = {claim}});
    if (widget_button(ui, row, &(ButtonDesc){"Clear plans", .tip = "And ruins. It can be undone"}))
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_DEMOLISH,
                                                  .demolish = {claim, box.x, box.y, 0, box.width,
                                                               box.depth, .plan = true}});
    rect_cut_bottom(&body, THEME_GAP);
    Rect page = scroll_begin(ui, "needs", body);
    rect_cut_top(&page, THEME_GAP + label_paragraph(ui, page, STYLE_NOTE,
                                                    "What you carry and the chests hold, against "
                                                    "what plans and repairs need."));
    ARRAY_FOR_EACH (const ProtoSupply, supply, &accounts->supplies)
        if (supply->needed)
            draw_need(game, rect_cut_row(&page, NEED_HEIGHT, THEME_GAP), supply);
    scroll_end(ui, page);
}

static void draw_links(Game *game, Rect row)
{
    static const char *const keys[] = {"claim", "ground"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const WindowDef *window = windows_find(keys[i]);
        bool open = desk_is_open(&game->ui->desk, keys[i]);
        Rect box = rect_inset(rect_cut_right(&row, TOOL_SIDE), 1, 1);
        if (window && widget_button(game->ui, box,
                                    &(ButtonDesc){.symbol = window->pane.symbol,
                                                  .lit = open,
                                                  .tip = window->pane.title,
                                                  .flat = true})) {
            mason_put_away(game);
            desk_show(&game->ui->desk, keys[i], !open);
        }
    }
}

static void draw_build(Game *game, Rect body)
{
    static const char *const names[] = {"Pieces", "Blueprints", "Needs"};
    static void (*const pages[])(Game *, Rect) = {palette_draw, blueprints_draw, needs_draw};
    BuildWindow *window = WINDOW_STATE(game, BuildWindow);
    if (!mason_estate(game)) {
        landless_draw(game, body);
        return;
    }
    draw_links(game, pane_bar(game->ui));
    bool planning = player_land(game->player)->queued.count > 0;
    if (planning && !window->planning_seen)
        window->page = PAGE_NEEDS;
    window->planning_seen = planning;
    draw_tools(game, rect_cut_row(&body, TOOL_SIDE, THEME_GAP));
    widget_tabs(game->ui, rect_cut_row(&body, THEME_CONTROL_HEIGHT, THEME_GAP), names,
                COUNT_OF(names), has_needs(game) ? 1U << PAGE_NEEDS : 0, &window->page);
    pages[window->page](game, body);
}

const WindowDef BUILD_WINDOW = {
    {"build", "Build", SYMBOL_HOUSE, .size = {336, 530}, .least = {330, 400}, .anchor = {0, 0}},
    draw_build,
    RAIL_TOP,
};
