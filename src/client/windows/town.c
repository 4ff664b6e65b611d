// The holding that the character stands on, as a town: its charter, treasury, guards and orcs.
#include <inttypes.h>

#include "base/text.h"
#include "client/windows/windows.h"
#include "world/estate/laid.h"

#define PANE "town"

enum {
    ROW = 21,
    BUTTON_WIDTH = 110,
    PAYMENT = 100, // gold
};

static const Estate *find_holding(const Game *game)
{
    Place at = player_place(game->player);
    const Estate *estate = world_estate_at(player_shard(game->player)->map, at.x, at.y);
    return estate && !estate->claim.plot && at.level >= 0 ? estate : NULL;
}

static void order(Game *game, Id claim, const char *deed)
{
    ProtoCommand command = {PROTO_COMMAND_CHARTER, .charter = {claim}};
    TEXT_COPY(command.charter.deed, deed);
    player_send(game->player, &command);
}

static void draw_ladder(Ui *ui, Rect row, const CharterRules *rules, int32_t tier)
{
    float width = row.width / (float)rules->tiers_count;
    for (int32_t i = 0; i < rules->tiers_count; i++) {
        Rect step = rect_inset(rect_cut_left(&row, width), 2, 0);
        widget_bar(ui, rect_cut_bottom(&step, 4), i <= tier ? 1 : 0, COLOUR_BRASS, 1);
        Colour colour = i == tier ? COLOUR_BRASS : i < tier ? COLOUR_MUTED : COLOUR_FAINT;
        label_draw_in(ui, step, label_aligned(label_coloured(STYLE_HEADING, colour), ALIGN_CENTRE),
                      rules->tiers[i].name);
    }
}

static bool draw_need(Ui *ui, Rect *page, const char *name, int64_t has, int32_t needs)
{
    char figures[48];
    TEXT_FORMAT(figures, "%" PRId64 " of %d", has, needs);
    if (needs)
        widget_fact(ui, rect_cut_top(page, ROW), name, figures,
                    has >= needs ? COLOUR_GAIN : COLOUR_WARNING);
    return has >= needs;
}

static void draw_note(Ui *ui, Rect *page, const char *text)
{
    Rect box = {page->x, page->y + 2, page->width, 0};
    box.height = label_paragraph(ui, box, STYLE_NOTE, text);
    label_paragraph(ui, box, STYLE_NOTE, text);
    rect_cut_top(page, box.height + THEME_GAP);
}

static void add_word(char *list, size_t size, const char *word)
{
    char before[2 * SENTENCE_SIZE];
    TEXT_COPY(before, list);
    text_format(list, size, "%s, %s", before, word);
}

static void draw_gains(Game *game, Rect *page, int32_t tier)
{
    const Catalog *catalog = game_catalog(game);
    const CharterTier *next = &catalog->ruleset.charters.tiers[tier];
    char gains[2 * SENTENCE_SIZE];
    TEXT_FORMAT(gains, "For %d gold a term it brings:%s up to %d guards", next->upkeep,
                tier == 1 ? " settlers, a place on the map," : "", next->guards);
    for (int32_t i = 0; i < next->staff_count; i++)
        add_word(gains, sizeof gains, catalog_keeper(catalog, next->staff[i].role)->name);
    for (size_t i = 0; i < catalog->piece_count; i++)
        if (catalog->pieces[i].tier == tier)
            add_word(gains, sizeof gains, catalog->pieces[i].name);
    draw_note(game->ui, page, gains);
}

static void draw_next_charter(Game *game, Rect *page, const ProtoCharter *town)
{
    Ui *ui = game->ui;
    const CharterRules *rules = &game_catalog(game)->ruleset.charters;
    if (town->tier + 1 >= rules->tiers_count)
        return;
    const CharterTier *next = &rules->tiers[town->tier + 1];
    char text[SENTENCE_SIZE];
    TEXT_FORMAT(text, "To become a %s", next->name);
    widget_heading(ui, rect_cut_top(page, ROW + 3), text);
    bool ready =
        draw_need(ui, page, "Homes: roofed rooms with a door and a bed", town->homes, next->homes);
    ready &=
        draw_need(ui, page, "Members: those with rights by name", town->members, next->members);
    ready &= draw_need(ui, page, "Warbands beaten off", town->victories, next->victories);
    ready &= draw_need(ui, page, "Gold in the treasury", town->coffer, next->fee);
    draw_gains(game, page, town->tier + 1);
    if (widget_button(ui, rect_cut_row(page, THEME_CONTROL_HEIGHT, THEME_GAP),
                      &(ButtonDesc){"Take the charter", SYMBOL_SCROLL, .lit = ready,
                                    .disabled = !ready || !town->manages}))
        order(game, town->claim, "raise");
}

static void draw_treasury(Game *game, Rect *page, const ProtoCharter *town)
{
    Ui *ui = game->ui;
    char text[SENTENCE_SIZE];
    widget_heading(ui, rect_cut_top(page, ROW + 3), "Treasury");
    Rect row = rect_cut_row(page, THEME_CONTROL_HEIGHT, 2);
    TEXT_FORMAT(text, "Pay in %d", PAYMENT);
    if (widget_button(ui, rect_cut_right(&row, BUTTON_WIDTH), &(ButtonDesc){text}))
        player_send(game->player,
                    &(ProtoCommand){PROTO_COMMAND_CLAIM_PAY, .claim_pay = {town->claim, PAYMENT}});
    TEXT_FORMAT(text, "%" PRId64 " gold, less %d a term", town->coffer, town->upkeep);
    label_draw_in(ui, row, STYLE_BODY, town->upkeep ? text : "Its accounts are its own.");
    TEXT_FORMAT(text, "Its shops pay in %d %% of their sales: %" PRId64 " gold so far.",
                game_catalog(game)->ruleset.charters.tithe_percent, town->tithes);
    if (town->tier && town->upkeep)
        draw_note(ui, page, text);
}

static void draw_defence(Game *game, Rect *page, const ProtoCharter *town)
{
    Ui *ui = game->ui;
    const CharterRules *rules = &game_catalog(game)->ruleset.charters;
    int32_t room = charter_tier(rules, town->tier)->guards;
    char text[SENTENCE_SIZE], tip[SENTENCE_SIZE];
    widget_heading(ui, rect_cut_top(page, ROW + 3), "Defence");
    Rect row = rect_cut_row(page, THEME_CONTROL_HEIGHT, 4);
    TEXT_FORMAT(tip, "%d gold from the treasury, and %d a term.", rules->guard_fee,
                rules->guard_wage);
    if (widget_button(
            ui, rect_cut_right(&row, BUTTON_WIDTH),
            &(ButtonDesc){"Hire", .tip = tip, .disabled = !town->manages || town->guards >= room}))
        order(game, town->claim, "hire");
    rect_cut_right(&row, 4);
    if (widget_button(ui, rect_cut_right(&row, BUTTON_WIDTH),
                      &(ButtonDesc){"Dismiss", .disabled = !town->manages || !town->guards}))
        order(game, town->claim, "dismiss");
    TEXT_FORMAT(text, "%d of %d guards", town->guards, room);
    label_draw_in(ui, row, STYLE_BODY, text);

    row = rect_cut_row(page, THEME_CONTROL_HEIGHT, 2);
    TEXT_COPY(text, town->horn_ms ? naming_duration(town->horn_ms).text : "Sound the horn");
    if (widget_button(ui, rect_cut_right(&row, 2 * BUTTON_WIDTH + 4),
                      &(ButtonDesc){text, SYMBOL_SWORD, .tip = "Dares a warband to come now.",
                                    .disabled = !town->manages || town->horn_ms || town->raided}))
        order(game, town->claim, "horn");
    widget_bar(ui, rect_inset(row, 0, 9), (float)town->lure / 100, COLOUR_FOE, 1);
    draw_note(ui, page,
              "Orcs come when that bar is full, and it fills only while you are at home. Keep them "
              "from the stone.");
}

static void draw_town(Game *game, Rect body)
{
    Ui *ui = game->ui;
    const Estate *holding = find_holding(game);
    const ProtoCharter *town =
        holding ? player_follow_charter(game->player, holding->claim.id) : NULL;
    if (!holding)
        label_paragraph(ui, body, STYLE_BODY,
                        "Stand on a holding to govern it. A claim stone, which provisioners sell, "
                        "founds one in the wild; with homes and friends it can grow into a city.");
    if (!town)
        return;
    Rect page = scroll_begin(ui, PANE, body);
    draw_ladder(ui, rect_cut_row(&page, 28, THEME_GAP), &game_catalog(game)->ruleset.charters,
                town->tier);
    draw_next_charter(game, &page, town);
    draw_treasury(game, &page, town);
    draw_defence(game, &page, town);
    scroll_end(ui, page);
}

static void name_town(Game *game, Name *title)
{
    const Estate *holding = desk_is_open(&game->ui->desk, PANE) ? find_holding(game) : NULL;
    if (holding)
        TEXT_COPY(title->text, holding->claim.name);
}

const WindowDef TOWN_WINDOW = {
    {PANE, "Town", SYMBOL_STAR, .size = {430, 470}, .least = {380, 240}, .anchor = {0.08f, 0.1f}},
    draw_town,
    RAIL_TOP,
    .prepare = name_town,
};
