// The crafts, the queue of jobs, and what the window's two tabs have in common.
#include "client/windows/crafting.h"

#include <inttypes.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/belongings.h"
#include "client/item_card.h"
#include "world/stations.h"

enum {
    CRAFTS_WIDTH = 156,
    DETAIL_WIDTH = 264,
    TITLE_SIDE = 48,
    SEARCH_TILES = 48,
};

typedef struct CraftingWindow {
    char craft[KEY_SIZE];
    int tab;
} CraftingWindow;

void crafting_open(Game *game, const char *craft)
{
    TEXT_COPY(WINDOW_STATE(game, CraftingWindow)->craft, craft);
    desk_show(&game->ui->desk, "crafting", true);
}

void crafting_open_recipe(Game *game, const RecipeDef *recipe)
{
    crafting_open(game, recipe->craft);
    crafting_choose_recipe(game, recipe);
    WINDOW_STATE(game, CraftingWindow)->tab = 0;
}

static int32_t skill_in(const Game *game, const CraftDef *craft)
{
    int64_t skill = sheet_total(player_sheet(game->player), craft->skill);
    return (int32_t)MIN(MAX(skill, 0), 10000);
}

int64_t bench_held(const Bench *bench, const char *key)
{
    return item_list_total(&player_belongings(bench->game->player)->held, key);
}

int64_t bench_affords(const Bench *bench, const Bill *bill)
{
    int64_t times = PROTO_JOB_AMOUNT_MAX;
    for (int32_t i = 0; i < bill->count; i++) {
        int64_t held = bench_held(bench, bill->lines[i].item);
        times = MIN(times, held / bill->lines[i].amount);
    }
    return times;
}

// Says who sells it, if that is a keeper whom every settlement has.
static Name lack_of_tool(const Bench *bench)
{
    const Catalog *catalog = bench->catalog;
    Name why, tool = naming_item(catalog, bench->craft->tool, 1);
    TEXT_FORMAT(why.text, "You have no %s.", tool.text);
    for (size_t i = 0; i < catalog->keeper_count; i++) {
        const KeeperDef *keeper = &catalog->keepers[i];
        for (int32_t ware = 0; keeper->everywhere && ware < keeper->wares_count; ware++)
            if (text_equal(keeper->wares[ware].item, bench->craft->tool))
                TEXT_FORMAT(why.text, "No %s: see the %s.", tool.text, keeper->name);
    }
    return why;
}

Name bench_hindrance(const Bench *bench, int32_t needed, bool by_hand, const Bill *bill)
{
    Name why = {0};
    if (bench->skill < needed)
        TEXT_FORMAT(why.text, "It needs %.1f %s.", needed / 10.0,
                    catalog_skill(bench->catalog, bench->craft->skill)->name);
    else if (!bench->has_tool && !by_hand)
        why = lack_of_tool(bench);
    else if (bill && bench_affords(bench, bill) == 0)
        TEXT_COPY(why.text, "You lack the makings.");
    else if (!bench->at_station)
        TEXT_FORMAT(why.text, "Stand at %s.", bench->craft->station);
    return why;
}

void bench_draw_title(const Bench *bench, Rect *page, const ProtoItem *item, const char *caption)
{
    Game *game = bench->game;
    Rect head = rect_cut_row(page, TITLE_SIDE, THEME_GAP);
    if (ui_rests_on(game->ui, head))
        item_card_show_item(game, item);
    Rect icon = rect_cut_left(&head, TITLE_SIDE);
    widget_well(game->ui, icon, false);
    thing_draw_item(game, rect_inset(icon, 3, 3), item);
    rect_cut_left(&head, THEME_PADDING);
    LabelStyle style = {FONT_SERIF, 18, item_card_colour(game, item->key, &item->make)};
    Name name = item->amount > 1 ? naming_stack(bench->catalog, item->key, item->amount)
                                 : item_card_name(game, item->key, &item->make, 1);
    label_draw_in(game->ui, rect_cut_top(&head, 26), style, name.text);
    label_draw_in(game->ui, head, STYLE_NOTE, caption);
}

void bench_draw_bill(const Bench *bench, Rect *page, const Bill *bill, int32_t times)
{
    Game *game = bench->game;
    for (const Need *line = bill->lines; line < bill->lines + bill->count; line++) {
        int64_t held = bench_held(bench, line->item), needed = (int64_t)line->amount * times;
        Rect row = rect_cut_top(page, THEME_ROW_HEIGHT);
        if (ui_rests_on(game->ui, row))
            item_card_show(game, line->item, NULL, 1);
        thing_draw_icon(game, rect_cut_left(&row, THEME_ROW_HEIGHT), line->item, COLOUR_WHITE);
        rect_cut_left(&row, THEME_GAP);
        char figures[48];
        TEXT_FORMAT(figures, "%" PRId64 " / %" PRId64, held, needed);
        widget_fact(game->ui, row, item_card_name(game, line->item, NULL, needed).text, figures,
                    held < needed ? COLOUR_FOE : COLOUR_TEXT);
    }
}

void bench_draw_odds(const Bench *bench, Rect *page, int32_t needed)
{
    char text[32];
    if (bench->skill < needed)
        TEXT_FORMAT(text, "from skill %.1f", needed / 10.0);
    else
        TEXT_FORMAT(text, "%d %%", craft_chance(bench->craft, bench->skill, needed) / 10);
    widget_fact(bench->game->ui, rect_cut_top(page, THEME_ROW_HEIGHT), "Chance", text,
                bench->skill < needed ? COLOUR_FOE : COLOUR_TEXT);
}

static const CraftDef *chosen_craft(const Game *game, CraftingWindow *window)
{
    const Catalog *catalog = game_catalog(game);
    const CraftDef *chosen = catalog_craft(catalog, window->craft);
    if (chosen)
        return chosen;
    for (size_t i = 0; i < catalog->craft_count; i++)
        if (!chosen || skill_in(game, &catalog->crafts[i]) > skill_in(game, chosen))
            chosen = &catalog->crafts[i];
    return chosen;
}

static void draw_crafts(const Bench *bench, Rect *column, CraftingWindow *window)
{
    Ui *ui = bench->game->ui;
    for (size_t i = 0; i < bench->catalog->craft_count; i++) {
        const CraftDef *craft = &bench->catalog->crafts[i];
        Rect row = rect_cut_top(column, THEME_ROW_HEIGHT);
        Control control = ui_control(ui, craft->key, row);
        if (control.pressed || control.clicked)
            TEXT_COPY(window->craft, craft->key);
        if (craft == bench->craft || control.hovered)
            canvas_fill(ui->canvas, row, craft == bench->craft ? COLOUR_CHOSEN : COLOUR_HOVER);
        char skill[16];
        TEXT_FORMAT(skill, "%.1f", skill_in(bench->game, craft) / 10.0);
        label_draw_in(ui, rect_inset(row, 4, 0), STYLE_BODY, craft->name);
        label_draw_in(ui, rect_inset(row, 4, 0), label_coloured(STYLE_FIGURES, COLOUR_MUTED),
                      skill);
    }
}

static void draw_job(Game *game, Rect row, const ProtoJob *job, int32_t number)
{
    const RecipeDef *recipe = job->item ? NULL : catalog_recipe(game_catalog(game), job->key);
    const ProtoItem *piece = job->item ? belongings_find(game, job->item) : NULL;
    ProtoItem item = piece ? *piece : (ProtoItem){.amount = 1};
    if (recipe) {
        TEXT_COPY(item.key, recipe->item);
        TEXT_COPY(item.make.material, job->material);
    }
    ButtonDesc remove = {.symbol = SYMBOL_CLOSE, .tip = "Take it off the queue", .flat = true};
    if (widget_button(game->ui, rect_cut_right(&row, THEME_ROW_HEIGHT), &remove))
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_UNQUEUE, .unqueue = {number}});
    if (ui_rests_on(game->ui, row))
        item_card_show_item(game, &item);
    thing_draw_item(game, rect_cut_left(&row, THEME_ROW_HEIGHT), &item);
    rect_cut_left(&row, 3);
    char text[sizeof(Name) + 16];
    if (recipe)
        TEXT_FORMAT(text, "%d \u00d7 %s", job->amount,
                    naming_item(game_catalog(game), item.key, 1).text);
    else
        TEXT_COPY(text, naming_key(job->deed).text);
    label_draw_in(game->ui, row,
                  label_coloured(STYLE_NOTE, number == 1 ? COLOUR_BRASS : COLOUR_TEXT), text);
}

static void draw_queue(Game *game, Rect *column)
{
    const Crafting *crafting = player_crafting(game->player);
    rect_cut_top(column, THEME_GAP);
    widget_heading(game->ui, rect_cut_top(column, THEME_ROW_HEIGHT), "Queue");
    if (crafting->jobs.count == 0)
        label_draw_in(game->ui, rect_cut_top(column, THEME_ROW_HEIGHT),
                      label_coloured(STYLE_NOTE, COLOUR_FAINT), "Nothing is in hand.");
    for (size_t i = 0; i < crafting->jobs.count; i++)
        draw_job(game, rect_cut_top(column, THEME_ROW_HEIGHT), &crafting->jobs.items[i],
                 (int32_t)i + 1);
}

static void walk_to_station(const Bench *bench)
{
    Player *player = bench->game->player;
    const Static *station = station_nearest(player_shard(player)->map, bench->craft,
                                            player_place(player), SEARCH_TILES);
    if (station)
        player_visit_station(player, station->place, station->kind->key);
    else
        journal_alert(&bench->game->journal, "You see nothing like %s. Every town has one.",
                      bench->craft->station);
}

static void draw_crafting(Game *game, Rect body)
{
    static const char *const tabs[] = {"Make", "Repair, salvage and rites"};
    Ui *ui = game->ui;
    CraftingWindow *window = WINDOW_STATE(game, CraftingWindow);
    const CraftDef *craft = chosen_craft(game, window);
    if (!craft)
        return;
    Bench bench = {game, game_catalog(game), craft, skill_in(game, craft),
                   station_in_reach(player_shard(game->player)->map, craft,
                                    player_place(game->player)) != NULL};
    bench.has_tool = !craft->tool[0] || bench_held(&bench, craft->tool) > 0;
    widget_tabs(ui, pane_bar(ui), tabs, COUNT_OF(tabs), 0, &window->tab);

    Rect crafts = rect_cut_left(&body, CRAFTS_WIDTH), detail = rect_cut_right(&body, DETAIL_WIDTH);
    body = rect_inset(body, 2 * THEME_GAP, 0);
    canvas_fill(ui->canvas, (Rect){body.x - THEME_GAP, body.y, 1, body.height}, COLOUR_HAIRLINE);
    canvas_fill(ui->canvas, (Rect){detail.x - THEME_GAP, body.y, 1, body.height}, COLOUR_HAIRLINE);
    if (!bench.at_station && widget_button(ui, rect_cut_bottom(&crafts, THEME_CONTROL_HEIGHT),
                                           &(ButtonDesc){"Go to a station", SYMBOL_BOOT}))
        walk_to_station(&bench);
    Rect page = scroll_begin(ui, "crafts", crafts);
    draw_crafts(&bench, &page, window);
    draw_queue(game, &page);
    scroll_end(ui, page);

    ui_push_name(ui, craft->key);
    (window->tab == 0 ? crafting_draw_recipes : crafting_draw_pieces)(&bench, body, detail);
    ui_pop(ui);
}

const WindowDef CRAFTING_WINDOW = {
    {"crafting", "Crafting", SYMBOL_HAMMER, .size = {850, 470}, .least = {700, 300},
     .anchor = {0.1f, 0.2f}, .tabbed = true},
    draw_crafting,
    RAIL_TOP,
};
