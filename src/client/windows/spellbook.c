// Every spell by its circle and every ability by its school, known or not, and one of them in full.
#include "base/maths.h"
#include "base/text.h"
#include "client/controls/fighting.h"
#include "client/hud/hud.h"
#include "client/powers.h"
#include "client/windows/windows.h"

enum {
    TAB_SPELLS, // the others are the pillars
    ICON_SIDE = 50,
    ICON_GAP = 3,
    ROW_MAX = 16,
    CIRCLES = 8,
    DETAIL_WIDTH = 236,
    CAPTION_HEIGHT = 18,
};

typedef struct Spellbook {
    bool opened;
    int tab;
    char chosen[KEY_SIZE];
} Spellbook;

typedef struct Shelf {
    const PowerDef *powers[ROW_MAX];
    size_t count;
} Shelf;

static int compare_powers(const void *left, const void *right)
{
    const PowerDef *a = *(const PowerDef *const *)left, *b = *(const PowerDef *const *)right;
    return a->page != b->page ? a->page - b->page : a->tier - b->tier;
}

// The spells of a circle, or with a school its abilities.
static Shelf fill_shelf(const Catalog *catalog, int32_t circle, const SchoolDef *school)
{
    Shelf shelf = {0};
    for (size_t i = 0; i < catalog->power_count && shelf.count < ROW_MAX; i++) {
        const PowerDef *power = &catalog->powers[i];
        if (school ? power->tier > 0 && text_equal(power->school, school->key)
                   : power->page > 0 && power->circle == circle)
            shelf.powers[shelf.count++] = power;
    }
    array_sort(shelf.powers, shelf.count, sizeof *shelf.powers, compare_powers);
    return shelf;
}

static IntentText cast_text(const PowerDef *power)
{
    IntentText intent;
    TEXT_FORMAT(intent.text, "cast %s", power->key);
    return intent;
}

static void draw_icon(Game *game, Rect box, const PowerDef *power, Spellbook *book)
{
    Ui *ui = game->ui;
    Control control = ui_control_as(ui, ui_id(ui, power->key), box);
    bool known = powers_is_known(game, power);
    widget_well(ui, box, control.hovered);
    powers_draw_state(game, box, power);
    if (control.pressed || control.focused || (!book->chosen[0] && known))
        TEXT_COPY(book->chosen, power->key);
    if (text_equal(book->chosen, power->key))
        canvas_outline(ui->canvas, rect_inset(box, -1, -1), COLOUR_ELITE);
    if (control.hovered)
        game->weighed = power;
    if (control.pressed && known && ui->doubled) {
        fighting_ready_power(game, power, 0);
    } else if (control.pressed && known) {
        Cargo cargo = {CARGO_INTENT};
        TEXT_COPY(cargo.text, cast_text(power).text);
        ui_offer(ui, cargo);
    }
}

static void draw_spells(Game *game, Rect *page, Spellbook *book)
{
    int columns = MAX((int)((page->width + ICON_GAP) / (ICON_SIDE + ICON_GAP)), 1);
    for (int32_t circle = 1; circle <= CIRCLES; circle++) {
        Shelf shelf = fill_shelf(game_catalog(game), circle, NULL);
        char heading[48];
        TEXT_FORMAT(heading, "Circle %d \u00b7 %d mana", circle,
                    shelf.count ? shelf.powers[0]->mana : 0);
        if (shelf.count)
            widget_heading(game->ui, rect_cut_top(page, THEME_ROW_HEIGHT), heading);
        Rect row = {0};
        for (size_t i = 0; i < shelf.count; i++) {
            row = i % (size_t)columns ? row : rect_cut_row(page, ICON_SIDE, ICON_GAP);
            draw_icon(game, rect_cut_left(&row, ICON_SIDE), shelf.powers[i], book);
            rect_cut_left(&row, ICON_GAP);
        }
    }
}

static void draw_school(Game *game, Rect *page, const SchoolDef *school, Spellbook *book)
{
    Ui *ui = game->ui;
    Shelf shelf = fill_shelf(game_catalog(game), 0, school);
    char text[2 * NAME_SIZE];
    TEXT_FORMAT(text, school->exclusive ? "%s \u00b7 %s only" : "%s%.0s", school->name,
                naming_key(faction_name(school->faction)).text);
    widget_heading(ui, rect_cut_top(page, THEME_ROW_HEIGHT), text);
    Rect row = rect_cut_row(page, ICON_SIDE + CAPTION_HEIGHT, 0);
    float width = floorf(row.width / (float)MAX(shelf.count, 1));
    for (size_t i = 0; i < shelf.count; i++) {
        const PowerDef *power = shelf.powers[i];
        bool known = powers_is_known(game, power);
        Rect cell = rect_cut_left(&row, width), caption = rect_cut_bottom(&cell, CAPTION_HEIGHT);
        Rect icon = {roundf(rect_centre(cell).x - ICON_SIDE / 2.0f), cell.y, ICON_SIDE, ICON_SIDE};
        draw_icon(game, icon, power, book);
        LabelStyle style = {FONT_SERIF, 14, known ? COLOUR_TEXT : COLOUR_FAINT,
                            .align = ALIGN_CENTRE};
        label_draw_in(ui, caption, style, naming_power(power).text);
        TEXT_FORMAT(text, "%d", power->tier);
        if (!known)
            label_draw(
                ui, rect_centre(icon),
                (LabelStyle){FONT_MONO, 14, COLOUR_MUTED, .halo = true, .align = ALIGN_CENTRE},
                text);
    }
}

static void draw_pillar(Game *game, Rect *page, Pillar pillar, Spellbook *book)
{
    const Catalog *catalog = game_catalog(game);
    int64_t points = sheet_total(player_sheet(game->player), pillar_key(pillar)) / 10;
    char text[64];
    TEXT_FORMAT(text, "%s %lld", naming_key(pillar_key(pillar)).text, (long long)points);
    Rect row = rect_cut_row(page, THEME_ROW_HEIGHT, 2);
    tooltip_hint(game->ui, row, "The mean of your three best skills of this kind", NULL);
    label_draw_in(game->ui, rect_cut_left(&row, 110), STYLE_TITLE, text);
    widget_bar(game->ui, rect_inset(row, 2, 8), (float)points / 100, COLOUR_BRASS, 4);
    for (int exclusive = 0; exclusive <= 1; exclusive++)
        for (size_t i = 0; i < catalog->school_count; i++)
            if (catalog->schools[i].pillar == pillar && catalog->schools[i].exclusive == exclusive)
                draw_school(game, page, &catalog->schools[i], book);
}

static void draw_detail(Game *game, Rect box, const PowerDef *power, bool chosen)
{
    Ui *ui = game->ui;
    Tooltip about;
    powers_describe(game, power, &about);
    Rect head = rect_cut_row(&box, ICON_SIDE, THEME_GAP);
    powers_draw_icon(game, rect_cut_left(&head, ICON_SIDE), power, COLOUR_WHITE);
    rect_cut_left(&head, THEME_PADDING);
    label_draw_in(ui, rect_cut_top(&head, 28), (LabelStyle){FONT_SERIF, 20, COLOUR_BRASS},
                  about.title);
    label_draw_in(ui, head, STYLE_NOTE, power->words[0] ? power->words : about.caption);

    Rect buttons = rect_cut_bottom(&box, THEME_CONTROL_HEIGHT);
    Rect page = scroll_begin(ui, "detail", rect_inset(box, 0, 2));
    rect_cut_top(&page, tooltip_draw_lines(ui, page, &about));
    scroll_end(ui, page);
    if (!powers_is_known(game, power))
        return;
    if (!chosen) {
        label_draw_in(ui, buttons, STYLE_NOTE, "Drag it to the action bar.");
        return;
    }
    if (widget_button(ui, rect_cut_left(&buttons, 80),
                      &(ButtonDesc){power->kind == POWER_SPELL ? "Cast" : "Use", .lit = true}))
        fighting_ready_power(game, power, 0);
    rect_cut_left(&buttons, THEME_GAP);
    if (widget_button(ui, buttons, &(ButtonDesc){"Put on the bar", SYMBOL_BOLT}))
        hud_put_on_bar(game, cast_text(power).text);
}

// That in which the character knows most.
static int best_tab(const Game *game)
{
    const Catalog *catalog = game_catalog(game);
    int known[PILLAR_COUNT] = {0}, best = TAB_SPELLS;
    for (size_t i = 0; i < catalog->power_count; i++) {
        const SchoolDef *school = catalog_school(catalog, catalog->powers[i].school);
        known[school ? (int)school->pillar : TAB_SPELLS] +=
            powers_is_known(game, &catalog->powers[i]);
    }
    for (int tab = 0; tab < PILLAR_COUNT; tab++)
        best = known[tab] > known[best] ? tab : best;
    return best;
}

static void draw_spellbook(Game *game, Rect body)
{
    static const char *const tabs[PILLAR_COUNT] = {"Spells", "Might", "Finesse", "Arcana"};
    Ui *ui = game->ui;
    Spellbook *book = WINDOW_STATE(game, Spellbook);
    if (!book->opened)
        *book = (Spellbook){player_sheet(game->player)->powers.count > 0, best_tab(game)};
    if (widget_tabs(ui, pane_bar(ui), tabs, PILLAR_COUNT, 0, &book->tab))
        book->chosen[0] = '\0';

    Rect detail = rect_cut_right(&body, DETAIL_WIDTH);
    canvas_fill(ui->canvas, (Rect){detail.x - THEME_GAP, detail.y, 1, detail.height},
                COLOUR_HAIRLINE);
    rect_cut_right(&body, 2 * THEME_GAP);
    const PowerDef *weighed_elsewhere = game->weighed;
    Rect page = rect_inset(scroll_begin(ui, tabs[book->tab], body), 1, 0);
    if (book->tab == TAB_SPELLS)
        draw_spells(game, &page, book);
    else
        draw_pillar(game, &page, (Pillar)book->tab, book);
    scroll_end(ui, page);

    const PowerDef *chosen = catalog_power(game_catalog(game), book->chosen);
    const PowerDef *shown = game->weighed != weighed_elsewhere ? game->weighed : chosen;
    rect_cut_left(&detail, 2);
    if (shown)
        draw_detail(game, detail, shown, shown == chosen);
    else
        label_paragraph(ui, detail, STYLE_NOTE,
                        book->tab == TAB_SPELLS
                            ? "You know no spells. Carry a spellbook, and drag scrolls onto it."
                            : "Abilities come at 25, 50, 75 and 100. Point at one to read of it.");
}

const WindowDef SPELLBOOK_WINDOW = {
    {"spellbook", "Spellbook", SYMBOL_BOOK, .size = {704, 438}, .least = {480, 260},
     .anchor = {0.1f, 0.2f}, .tabbed = true},
    draw_spellbook,
    RAIL_TOP,
};
