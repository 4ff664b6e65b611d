// The tree of oaths, and what can be done with those in it.
#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/realms/pages.h"

#define SETTLE_SECONDS 0.8 // before a slid tribute is sent

enum {
    NAME,
    TITLE,
    RANK,
    SUBJECTS,
    TRIBUTE,
    PAID
};

static const TableColumn COLUMNS[] = {[NAME] = {"Name"},
                                      [TITLE] = {"Title", 86},
                                      [RANK] = {"Rank", 86},
                                      [SUBJECTS] = {"Subjects", 76, true},
                                      [TRIBUTE] = {"Asks", 54, true},
                                      [PAID] = {"Has paid", 80, true}};

typedef struct Fealty {
    TextField vassal;
    int32_t tribute;
    double slid_at; // 0 once it is sent
    double sent_at;
} Fealty;

static const ProtoOath *oath_at(const void *context, size_t row)
{
    return &((const RealmPage *)context)->view->oaths.items[row];
}

static uint64_t row_id(const void *context, size_t row)
{
    return oath_at(context, row)->id;
}

static uint64_t row_parent(const void *context, size_t row)
{
    return oath_at(context, row)->liege;
}

static void fill_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const ProtoOath *oath = oath_at(context, row);
    cell->colour = oath == ((const RealmPage *)context)->oath ? COLOUR_BRASS
                   : oath->online                             ? COLOUR_TEXT
                                                              : COLOUR_MUTED;
    int64_t number = column == SUBJECTS  ? oath->subjects
                     : column == TRIBUTE ? oath->tribute
                                         : oath->paid;
    cell->number = (double)number;
    if (column <= TITLE)
        TEXT_COPY(cell->text, column == NAME ? oath->name : oath->title);
    else if (column == RANK)
        TEXT_COPY(cell->text, naming_key(oath->liege ? oath->rank : "sovereign").text);
    else if (column == TRIBUTE ? oath->subjects : number)
        TEXT_FORMAT(cell->text, "%" PRId64 "%s", number, column == TRIBUTE ? " %" : "");
}

static bool is_subject(const RealmPage *page, const ProtoOath *oath)
{
    for (size_t steps = 0; oath && oath->liege && steps < page->view->oaths.count; steps++) {
        if (oath->liege == page->oath->id)
            return true;
        oath = realm_view_oath(page->view, oath->liege);
    }
    return false;
}

static void draw_menu(const RealmPage *page)
{
    enum {
        WHISPER,
        FIRST_RANK,
        HEIR = FIRST_RANK + 4,
        DISMISS
    };
    static const char *const RANKS[] = {"steward", "marshal", "regent", ""};
    Game *game = page->game;
    const ProtoOath *oath = menu_is_open(game->ui, "member")
                                ? realm_view_oath(page->view, game->ui->menu.subject)
                                : NULL;
    if (!oath || oath == page->oath)
        return;
    bool lowly = !(page->powers & RANK_CROWN);
    const MenuItem items[] = {
        {"Whisper", SYMBOL_SPEECH, .disabled = !oath->online},
        {"Make steward: treasury and fiefs", SYMBOL_COINS, .disabled = lowly, .ruled = true},
        {"Make marshal: war and peace", SYMBOL_SWORD, .disabled = lowly},
        {"Make regent: both", SYMBOL_SCALES, .disabled = lowly},
        {"Take away their rank", SYMBOL_MINUS, .disabled = lowly || !oath->rank[0]},
        {"Give them the crown\u2026", SYMBOL_CROWN, .disabled = lowly, .ruled = true},
        {"Dismiss\u2026", SYMBOL_DOOR, .disabled = !is_subject(page, oath)},
    };
    int chosen = menu_draw(game->ui, "member", oath->name, items, COUNT_OF(items));
    if (chosen == WHISPER)
        chat_begin_whisper(game, oath->name);
    else if (chosen == HEIR)
        page_confirm(game, page_deed("abdicate", oath->name, "", 0), "Abdicate",
                     "%s will rule %s, and you will take their place beneath them.", oath->name,
                     page->realm->name);
    else if (chosen == DISMISS)
        page_confirm(game, page_deed("dismiss", oath->name, "", 0), "Dismiss",
                     "%s will leave the realm, with all who are sworn to them.", oath->name);
    else if (chosen >= FIRST_RANK && chosen < HEIR)
        page_send(game, page_deed("appoint", oath->name, RANKS[chosen - FIRST_RANK], 0));
}

static void confirm_leaving(const RealmPage *page)
{
    const ProtoOath *oath = page->oath;
    ProtoCommand deed = page_deed("renounce", "", "", 0);
    if (!oath->liege)
        page_confirm(page->game, deed, "Dissolve",
                     "%s will be no more. Its treasury is paid to you.", page->realm->name);
    else if (oath->forsaken)
        page_confirm(page->game, deed, "Renounce",
                     "Your liege has failed you, so you may leave at no cost.");
    else if (oath->subjects)
        page_confirm(page->game, deed, "Renounce",
                     "It costs %d gold. You and those sworn to you become a realm of your own.",
                     page->rules->renounce_gold * (1 + oath->subjects));
    else
        page_confirm(
            page->game, deed, "Renounce",
            "It costs %d gold, and for %d hours you can neither swear again nor found a realm.",
            page->rules->renounce_gold, page->rules->forsworn_hours);
}

static void draw_tribute(const RealmPage *page, Fealty *fealty, Rect row)
{
    Game *game = page->game;
    if (!fealty->slid_at && game->now > fealty->sent_at + 2 * SETTLE_SECONDS)
        fealty->tribute = page->oath->tribute;
    label_draw_in(game->ui, rect_cut_left(&row, 250), STYLE_NOTE,
                  "Of what your vassals earn, you ask");
    if (widget_slider(game->ui, row,
                      &(SliderDesc){"tribute", 0, page->rules->most_tribute_percent, .unit = " %"},
                      &fealty->tribute))
        fealty->slid_at = game->now;
    if (fealty->slid_at && game->now > fealty->slid_at + SETTLE_SECONDS) {
        page_send(game, page_deed("tribute", "", "", fealty->tribute));
        fealty->slid_at = 0;
        fealty->sent_at = game->now;
    }
}

void page_draw_fealty(const RealmPage *page, Rect body)
{
    Ui *ui = page->game->ui;
    Fealty *fealty = WINDOW_STATE(page->game, Fealty);
    Rect row = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT);
    rect_cut_bottom(&body, THEME_GAP);
    draw_tribute(page, fealty, rect_cut_bottom(&body, THEME_CONTROL_HEIGHT));
    rect_cut_bottom(&body, 4);
    TableDesc desc = {
        "oaths",   COLUMNS, COUNT_OF(COLUMNS), page->view->oaths.count,      page,
        fill_cell, row_id,  row_parent,        .sorted_by = -(SUBJECTS + 1), .icon_width = 20};
    Table *table = table_begin(ui, body, &desc);
    Id asked_about = 0;
    for (TableRow each; table_next(ui, table, &each);) {
        const ProtoOath *oath = oath_at(page, each.index);
        symbol_draw(ui, rect_centre(each.icon), 14,
                    !oath->liege     ? SYMBOL_CROWN
                    : oath->subjects ? SYMBOL_HALF_SHIELD
                                     : SYMBOL_SHIELD,
                    oath->online ? COLOUR_BRASS : COLOUR_FAINT);
        asked_about = each.menu || each.activated ? oath->id : asked_about;
        if (oath != page->oath)
            tooltip_hint(ui, each.rect, "Right-click for ranks and more", NULL);
    }
    table_end(ui, table);
    if (asked_about)
        menu_open(ui, "member", asked_about);
    draw_menu(page);

    bool rules_others = !page->oath->liege && page->oath->subjects;
    if (page_button(ui, &row,
                    (ButtonDesc){page->oath->liege ? "Renounce\u2026" : "Dissolve\u2026",
                                 .disabled = rules_others}))
        confirm_leaving(page);
    rect_cut_right(&row, 2 * THEME_PADDING);
    bool asked =
        page_button(ui, &row, (ButtonDesc){"Ask for an oath", .disabled = !fealty->vassal.text[0]});
    asked |= text_field(ui, row, &fealty->vassal,
                        &(FieldDesc){"A player who is online", .max_size = PROTO_NAME_MAX})
                 .submitted;
    if (asked && fealty->vassal.text[0]) {
        realms_offer_oath(page->game, "summon", fealty->vassal.text);
        text_field_set(&fealty->vassal, "");
    }
}
