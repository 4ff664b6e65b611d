// The siege window, offers from other realms, and how the realm stands with each.
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/realms/pages.h"

enum {
    NAME,
    MEMBERS,
    STANCE,
    ROW_HEIGHT = 26,
    HOURS = 24,
    MOST_OFFERS = 3,
};

static const TableColumn COLUMNS[] = {
    [NAME] = {"Realm"}, [MEMBERS] = {"Members", 76, true}, [STANCE] = {"With you", 310}};

static const char *const AIMS[][3] = {
    {"plunder", "Plunder", "takes a share of their treasury and of that holding's coffer"},
    {"vassalage", "Vassalage",
     "makes that holding's owner your vassal, with all who are sworn to them"},
    {"annexation", "Annexation", "makes that holding yours, and any fief that it is the seat of"},
};

typedef struct Others {
    const RealmPage *page;
    ARRAY(const ProtoRealm *) realms;
} Others;

static const ProtoPact *pact_with(const RealmPage *page, const char *kind, const ProtoRealm *other)
{
    return realm_view_pact(page->view, kind, page->realm->id, other->id);
}

static Name tell_window(const RealmPage *page, const ProtoRealm *realm)
{
    Name text;
    bool open = realm->opens_at <= page->now && page->now < realm->closes_at;
    int64_t day = PROTO_REALM_DAY_MS;
    int64_t wait = realm->closes_at ? realm->opens_at - page->now
                                    : ((realm->window_at - page->now) % day + day) % day;
    TEXT_FORMAT(text.text, open ? "open for %s" : "opens in %s",
                page_span(open ? realm->closes_at - page->now : wait).text);
    return text;
}

static void tell_stance(const RealmPage *page, const ProtoRealm *other, TableCell *cell)
{
    const ProtoPact *war = pact_with(page, "war", other), *truce = pact_with(page, "truce", other);
    bool foe = text_equal(other->stance, "enemy") || text_equal(other->stance, "notice");
    cell->colour = foe                                 ? COLOUR_FOE
                   : text_equal(other->stance, "ally") ? COLOUR_GAIN
                                                       : COLOUR_MUTED;
    if (war && war->begins_at > page->now)
        TEXT_FORMAT(cell->text, "%s war of %s begins in %s",
                    war->first == other->id ? "Their" : "Your", war->aim,
                    page_span(war->begins_at - page->now).text);
    else if (foe && other->closes_at)
        TEXT_FORMAT(cell->text, "At war; their window %s%s",
                    other->opens_at <= page->now ? "is " : "", tell_window(page, other).text);
    else if (foe)
        TEXT_COPY(cell->text, "At war, through an ally");
    else if (text_equal(other->stance, "ally"))
        TEXT_COPY(cell->text, "Allied");
    else if (truce)
        TEXT_FORMAT(cell->text, "Truce for %s", page_span(truce->ends_at - page->now).text);
    else
        TEXT_COPY(cell->text, other->closes_at ? "At peace; fighting others" : "At peace");
}

static uint64_t row_id(const void *context, size_t row)
{
    return ((const Others *)context)->realms.items[row]->id;
}

static void fill_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const Others *others = context;
    const ProtoRealm *realm = others->realms.items[row];
    cell->number = realm->members;
    if (column == NAME)
        TEXT_COPY(cell->text, realm->name);
    else if (column == MEMBERS)
        TEXT_FORMAT(cell->text, "%d", realm->members);
    else
        tell_stance(others->page, realm, cell);
}

static void draw_hours(const RealmPage *page)
{
    Name texts[HOURS];
    MenuItem items[HOURS];
    if (!menu_is_open(page->game->ui, "hours"))
        return;
    for (int hour = 0; hour < HOURS; hour++) {
        TEXT_FORMAT(texts[hour].text, hour ? "Daily, from %d h hence" : "Daily, at this time",
                    hour);
        items[hour] = (MenuItem){texts[hour].text};
    }
    int chosen = menu_draw(page->game->ui, "hours", NULL, items, HOURS);
    if (chosen != MENU_NO_ITEM)
        page_send(page->game, page_deed("window", "", "", chosen * 60));
}

static void draw_window(const RealmPage *page, Rect row)
{
    Ui *ui = page->game->ui;
    const ProtoRealm *realm = page->realm;
    bool open = realm->opens_at <= page->now && page->now < realm->closes_at,
         may = page->powers & RANK_SWORD;
    if (realm->closes_at &&
        page_button(ui, &row,
                    (ButtonDesc){"Muster\u2026", .tip = "Open it now", .disabled = !may || open}))
        page_confirm(page->game, page_deed("muster", "", "", 0), "Muster",
                     "Wars that were declared on you begin at once, and your holdings can be "
                     "besieged for the next %d minutes.",
                     page->rules->window_minutes);
    if (page_button(ui, &row,
                    (ButtonDesc){"Move\u2026", .tip = "Choose an hour in which you are awake",
                                 .disabled = !may || open}))
        menu_open(ui, "hours", 0);
    draw_hours(page);
    char text[192];
    TEXT_FORMAT(text,
                realm->closes_at ? "Your siege window %s%s."
                                 : "In a war, your daily siege window %s%s.",
                open ? "is " : "", tell_window(page, realm).text);
    symbol_draw(ui, rect_centre(rect_cut_left(&row, 24)), 16, SYMBOL_SHIELD,
                open ? COLOUR_FOE : COLOUR_BRASS);
    label_draw_in(ui, row, label_coloured(STYLE_BODY, open ? COLOUR_FOE : COLOUR_TEXT), text);
}

static void draw_offer(const RealmPage *page, Rect row, const ProtoOverture *offer)
{
    Ui *ui = page->game->ui;
    bool may = page->powers & RANK_SWORD;
    if (page_button(ui, &row, (ButtonDesc){"Decline", .disabled = !may}))
        page_send(page->game, page_deed("decline", offer->name, offer->kind, 0));
    if (page_button(ui, &row, (ButtonDesc){"Accept", .lit = may, .disabled = !may}))
        page_send(page->game, page_deed("accept", offer->name, offer->kind, 0));
    Name text;
    TEXT_FORMAT(text.text, "%s offers %s.", offer->name,
                text_equal(offer->kind, "peace") ? "peace" : "an alliance");
    symbol_draw(ui, rect_centre(rect_cut_left(&row, 24)), 16, SYMBOL_SCROLL, COLOUR_ELITE);
    label_draw_in(ui, row, label_coloured(STYLE_BODY, COLOUR_ELITE), text.text);
}

static void draw_aims(const RealmPage *page, const ProtoRealm *foe)
{
    Name texts[COUNT_OF(AIMS)];
    MenuItem items[COUNT_OF(AIMS)];
    for (size_t i = 0; i < COUNT_OF(AIMS); i++) {
        TEXT_FORMAT(texts[i].text, "%s, for %d gold", AIMS[i][1],
                    realms_price_of_war(page->rules, AIMS[i][0]));
        items[i] = (MenuItem){texts[i].text, SYMBOL_SWORD};
    }
    int chosen = menu_draw(page->game->ui, "aims", "Its aim", items, COUNT_OF(items));
    if (chosen != MENU_NO_ITEM)
        page_confirm(page->game, page_deed("declare", foe->name, AIMS[chosen][0], 0), "Declare war",
                     "War on %s costs the treasury %d gold, and begins in %s or when they muster. "
                     "To take the stone of any of their holdings %s. They may besiege yours too.",
                     foe->name, realms_price_of_war(page->rules, AIMS[chosen][0]),
                     page_span(page->rules->notice_minutes * INT64_C(60000)).text, AIMS[chosen][2]);
}

static void draw_deeds(const RealmPage *page, Rect row, const ProtoRealm *other)
{
    Game *game = page->game;
    bool barred = !(page->powers & RANK_SWORD);
    if (pact_with(page, "war", other)) {
        if (page_button(game->ui, &row,
                        (ButtonDesc){"Offer peace", SYMBOL_LEAF, .disabled = barred}))
            page_send(game, page_deed("peace", other->name, "", 0));
    } else if (pact_with(page, "alliance", other)) {
        if (page_button(game->ui, &row,
                        (ButtonDesc){"Break the alliance\u2026", .disabled = barred}))
            page_confirm(game, page_deed("break", other->name, "", 0), "Break it",
                         "You and %s will no longer fight in each other's wars.", other->name);
    } else {
        if (page_button(game->ui, &row,
                        (ButtonDesc){"Declare war\u2026", SYMBOL_SWORD,
                                     .disabled = barred || pact_with(page, "truce", other)}))
            menu_open(game->ui, "aims", 0);
        if (page_button(game->ui, &row,
                        (ButtonDesc){"Offer an alliance", SYMBOL_SCROLL, .disabled = barred}))
            page_send(game, page_deed("ally", other->name, "", 0));
        draw_aims(page, other);
    }
    Name text;
    TEXT_FORMAT(text.text, "Ruled by %s", other->ruler);
    label_draw_in(game->ui, row, STYLE_NOTE, text.text);
}

void page_draw_diplomacy(const RealmPage *page, Rect body)
{
    Ui *ui = page->game->ui;
    uint64_t *selected = WINDOW_STATE(page->game, uint64_t);
    draw_window(page, rect_cut_row(&body, THEME_CONTROL_HEIGHT, 4));
    int offers = 0;
    ARRAY_FOR_EACH (const ProtoOverture, offer, &page->view->overtures)
        if (offer->to == page->realm->id && offers++ < MOST_OFFERS)
            draw_offer(page, rect_cut_row(&body, THEME_CONTROL_HEIGHT, 4), offer);
    Others others = {page};
    ARRAY_FOR_EACH (const ProtoRealm, realm, &page->view->realms)
        if (realm != page->realm)
            ARRAY_PUSH(&others.realms, realm);
    const ProtoRealm *chosen = realm_view_realm(page->view, *selected);
    if ((!chosen || chosen == page->realm) && others.realms.count)
        *selected = (chosen = others.realms.items[0])->id;
    Rect row = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT);
    rect_cut_bottom(&body, THEME_GAP);
    TableDesc desc = {"others",
                      COLUMNS,
                      COUNT_OF(COLUMNS),
                      others.realms.count,
                      &others,
                      fill_cell,
                      row_id,
                      .sorted_by = -(MEMBERS + 1),
                      .selected = selected,
                      .row_height = ROW_HEIGHT,
                      .icon_width = 24,
                      .empty = "There is no other realm yet."};
    Table *table = table_begin(ui, body, &desc);
    for (TableRow each; table_next(ui, table, &each) && others.realms.items;)
        heraldry_draw(ui, rect_centre(each.icon), 20, others.realms.items[each.index]->banner);
    table_end(ui, table);
    if (chosen && chosen != page->realm)
        draw_deeds(page, row, chosen);
    ARRAY_FREE(&others.realms);
}
