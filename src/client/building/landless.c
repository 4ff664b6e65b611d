// How to get land, where the nearest free plots are, and where the player's own claims lie.
#include "base/text.h"
#include "client/building/building.h"
#include "client/building/windows.h"
#include "world/estate/siting.h"

enum {
    PLOTS_LISTED = 4,
    ASK_SECONDS = 20,
    WALK_WIDTH = 54,
};

typedef struct Landless {
    double asked_at;
} Landless;

static void add_paragraph(Ui *ui, Rect *page, const char *text)
{
    rect_cut_top(page, label_paragraph(ui, *page, STYLE_NOTE, text) + THEME_GAP);
}

static void draw_way(Game *game, Rect *page, const char *name, Place goal)
{
    Place here = player_place(game->player);
    Rect row = rect_cut_row(page, THEME_CONTROL_HEIGHT, 2);
    if (widget_button(game->ui, rect_cut_right(&row, WALK_WIDTH), &(ButtonDesc){"Go"}))
        intent_apply(game, &(Intent){INTENT_WALK, .place = goal});
    rect_cut_right(&row, THEME_GAP);
    char far[32];
    TEXT_FORMAT(far, "%d m %s", place_distance(here, goal),
                direction_name(direction_between(here, goal)));
    widget_fact(game->ui, row, name, far, COLOUR_TEXT);
}

static bool is_free(const LandView *land, const Lot *lot)
{
    ARRAY_FOR_EACH (const ProtoClaim, claim, &land->claims)
        if (tile_boxes_overlap(claim_box(claim), lot->box))
            return false;
    return true;
}

static void draw_plots(Game *game, Rect *page)
{
    const ShardData *shard = player_shard(game->player);
    const Lot *nearest[PLOTS_LISTED + 1];
    Place here = player_place(game->player);
    size_t count = 0;
    ARRAY_FOR_EACH (const Lot, lot, &shard->world->lots) {
        if (lot->kind[0] || !is_free(player_land(game->player), lot))
            continue;
        size_t at = count;
        for (; at > 0 && tile_box_distance(nearest[at - 1]->box, here.x, here.y) >
                             tile_box_distance(lot->box, here.x, here.y);
             at--)
            nearest[at] = nearest[at - 1];
        nearest[at] = lot;
        count = MIN(count + 1, (size_t)PLOTS_LISTED);
    }
    for (size_t i = 0; i < count; i++) {
        TileBox box = nearest[i]->box;
        char name[64];
        TEXT_FORMAT(name, "%d \u00d7 %d, for %d gold", box.width, box.depth,
                    box.width * box.depth * shard->catalog->ruleset.land.plot_gold);
        draw_way(game, page, name, (Place){box.x + box.width / 2, box.y + box.depth / 2, 0});
    }
    if (!count)
        add_paragraph(game->ui, page, "No town has one free.");
}

static void draw_own(Game *game, Rect *page)
{
    bool any = false;
    ARRAY_FOR_EACH (const ProtoClaim, claim, &player_land(game->player)->claims) {
        if (claim->owner != player_self(game->player)->id)
            continue;
        if (!any)
            widget_heading(game->ui, rect_cut_top(page, THEME_ROW_HEIGHT), "Your land");
        any = true;
        draw_way(game, page, claim->name, place_toward(claim_stone(claim), DIRECTION_S));
    }
    if (!any)
        add_paragraph(game->ui, page, "To build, you need land. There are two kinds.");
}

void landless_draw(Game *game, Rect body)
{
    Ui *ui = game->ui;
    const LandDef *land = &game_catalog(game)->ruleset.land;
    Landless *state = WINDOW_STATE(game, Landless);
    if (state->asked_at == 0 || game->now > state->asked_at + ASK_SECONDS) {
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_CLAIMS});
        state->asked_at = game->now;
    }
    bool staking = game->mason->tool == TOOL_CLAIM;
    if (widget_button(ui, rect_cut_bottom(&body, THEME_CONTROL_HEIGHT + 6),
                      &(ButtonDesc){staking ? "Click the land that you want" : "Stake a claim here",
                                    SYMBOL_FLAG, .lit = true}))
        mason_take_tool(game, staking ? TOOL_NONE : TOOL_CLAIM);
    rect_cut_bottom(&body, THEME_GAP);

    char text[400];
    Rect page = scroll_begin(ui, "land", body);
    draw_own(game, &page);
    widget_heading(ui, rect_cut_top(&page, THEME_ROW_HEIGHT), "A plot in a town");
    add_paragraph(ui, &page, "Small, and guarded. Go to one, and click its sign.");
    draw_plots(game, &page);
    widget_heading(ui, rect_cut_top(&page, THEME_ROW_HEIGHT + 4), "A holding in the wild");
    TEXT_FORMAT(text,
                "%d \u00d7 %d, and it can grow into a castle or a town. It takes a claim stone, "
                "which provisioners sell, set down well clear of roads and towns.",
                2 * land->holding_radius + 1, 2 * land->holding_radius + 1);
    add_paragraph(ui, &page, text);
    Rect row = rect_cut_row(&page, THEME_CONTROL_HEIGHT, THEME_GAP);
    int64_t stones = item_list_total(&player_belongings(game->player)->held, land->stone);
    thing_draw_icon(game, rect_cut_left(&row, row.height + THEME_GAP), land->stone, COLOUR_WHITE);
    label_draw_in(ui, row, label_coloured(STYLE_BODY, stones ? COLOUR_GAIN : COLOUR_MUTED),
                  stones ? "You carry one." : "You have none yet.");
    add_paragraph(ui, &page, "Then bring materials: 150 oak boards make a cabin.");
    scroll_end(ui, page);
}
