// The realm's gold and its ledger; and the provinces, with who holds each.
#include <inttypes.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/realms/pages.h"
#include "client/windows/amount.h"

enum {
    WHEN,
    WHAT,
    GOLD,
    BALANCE
};
enum {
    PROVINCE,
    YIELDS,
    HOLDER,
    ICON_SIDE = 26
};

static const TableColumn LEDGER_COLUMNS[] = {[WHEN] = {"Ago", 96, true},
                                             [WHAT] = {"What"},
                                             [GOLD] = {"Gold", 76, true},
                                             [BALANCE] = {"Balance", 80, true}};
static const TableColumn FIEF_COLUMNS[] = {
    [PROVINCE] = {"Province"}, [YIELDS] = {"A day", 180}, [HOLDER] = {"Held by", 170}};

typedef struct Treasury {
    Amount amount;
    uint64_t province; // the selected one's number
} Treasury;

// The newest is first.
static void fill_ledger(const void *context, size_t row, int column, TableCell *cell)
{
    const RealmPage *page = context;
    const ProtoLedgerLine *line = &page->view->ledger.items[page->view->ledger.count - 1 - row];
    if (column == WHEN) {
        *cell = (TableCell){.number = (double)row, .colour = COLOUR_MUTED};
        TEXT_COPY(cell->text, page_span(MAX(page->now - line->at, 1)).text);
    } else if (column == WHAT) {
        TEXT_FORMAT(cell->text, "%s%s%s", naming_key(line->kind).text, line->name[0] ? ": " : "",
                    line->name);
    } else if (column == GOLD) {
        *cell = (TableCell){.number = (double)line->gold,
                            .colour = line->gold < 0 ? COLOUR_FOE : COLOUR_GAIN};
        TEXT_FORMAT(cell->text, "%+" PRId64, line->gold);
    } else {
        cell->number = (double)line->balance;
        TEXT_FORMAT(cell->text, "%" PRId64, line->balance);
    }
}

static void draw_transfers(const RealmPage *page, Rect row)
{
    Game *game = page->game;
    Amount *amount = &WINDOW_STATE(game, Treasury)->amount;
    int64_t carried = item_list_total(&player_belongings(game->player)->held, "gold");
    int64_t drawable =
        page->powers & RANK_PURSE && !page->realm->closes_at ? page->realm->treasury : 0;
    if (page_button(
            game->ui, &row,
            (ButtonDesc){"Withdraw", .disabled = !amount->value || amount->value > drawable}))
        page_send(game, page_deed("withdraw", "", "", amount->value));
    if (page_button(game->ui, &row,
                    (ButtonDesc){"Deposit", .disabled = !amount->value || amount->value > carried}))
        page_send(game, page_deed("deposit", "", "", amount->value));
    int64_t most = MAX(carried, drawable);
    amount_draw(game->ui, row, amount, 0, (int32_t)MIN(most, INT32_MAX));
}

void page_draw_treasury(const RealmPage *page, Rect body)
{
    Ui *ui = page->game->ui;
    const ProtoRealm *realm = page->realm;
    Rect row = rect_cut_row(&body, THEME_CONTROL_HEIGHT, 4);
    Name text;
    TEXT_FORMAT(text.text, "Collect %" PRId64 " gold of tribute", page->oath->dues);
    if (page->oath->dues && page_button(ui, &row, (ButtonDesc){text.text, .lit = true}))
        page_send(page->game, page_deed("collect", "", "", 0));
    bool unpaid = realm->paid_until <= page->now;
    if (unpaid)
        TEXT_FORMAT(text.text, "The upkeep of %d gold is unpaid, so no fief can be held.",
                    realm->upkeep);
    else
        TEXT_FORMAT(text.text, "Upkeep is %d gold a day, next due in %s.", realm->upkeep,
                    page_span(realm->paid_until - page->now).text);
    label_draw_in(ui, row,
                  label_coloured(STYLE_BODY, unpaid || realm->treasury < realm->upkeep
                                                 ? COLOUR_WARNING
                                                 : COLOUR_TEXT),
                  text.text);
    draw_transfers(page, rect_cut_bottom(&body, THEME_CONTROL_HEIGHT));
    rect_cut_bottom(&body, THEME_GAP);
    TableDesc desc = {"ledger",
                      LEDGER_COLUMNS,
                      COUNT_OF(LEDGER_COLUMNS),
                      page->view->ledger.count,
                      page,
                      fill_ledger,
                      .empty = "Deposits and tribute pay for fiefs and wars."};
    Table *table = table_begin(ui, body, &desc);
    for (TableRow each; table_next(ui, table, &each);)
        continue;
    table_end(ui, table);
}

static const ProvinceMap *provinces_of(const RealmPage *page)
{
    return &player_shard(page->game->player)->world->provinces;
}

static const ProtoSeat *own_seat_in(const RealmPage *page, int32_t province)
{
    ARRAY_FOR_EACH (const ProtoSeat, seat, &page->view->seats)
        if (seat->realm == page->realm->id &&
            province_at(provinces_of(page), (Place){seat->x, seat->y}) == province)
            return seat;
    return NULL;
}

static void fill_fief(const void *context, size_t row, int column, TableCell *cell)
{
    const RealmPage *page = context;
    const ProtoFief *fief = realm_view_fief(page->view, (int32_t)row + 1);
    const ProtoRealm *lord = fief ? realm_view_realm(page->view, fief->realm) : NULL;
    if (column == PROVINCE) {
        TEXT_COPY(cell->text, provinces_of(page)->list.items[row].name);
    } else if (column == HOLDER && lord) {
        TEXT_COPY(cell->text, lord == page->realm ? fief->name : lord->name);
        cell->colour = lord == page->realm ? COLOUR_BRASS : COLOUR_TEXT;
    } else if (column == HOLDER && own_seat_in(page, (int32_t)row + 1)) {
        TEXT_COPY(cell->text, "Yours to take");
        cell->colour = COLOUR_GAIN;
    }
}

static void draw_yields(const RealmPage *page, Rect cell, MappedProvince province)
{
    Game *game = page->game;
    if (!province.yield_count) {
        TEXT_COPY(province.yields[0].item, page->rules->poor_yield);
        province.yields[province.yield_count++].deposits = FIEF_MAX_DEPOSITS;
    }
    for (const ProvinceYield *yield = province.yields;
         yield < province.yields + province.yield_count; yield++) {
        Rect slot = rect_cut_left(&cell, 58);
        int32_t amount = realms_yield(page->rules, yield->deposits, PROTO_REALM_DAY_MS);
        tooltip_hint(game->ui, slot, naming_stack(game_catalog(game), yield->item, amount).text,
                     NULL);
        thing_draw_icon(game, rect_cut_left(&slot, ICON_SIDE), yield->item, COLOUR_WHITE);
        char figures[16];
        TEXT_FORMAT(figures, "%d", amount);
        label_draw_in(game->ui, slot, label_aligned(STYLE_FIGURES, ALIGN_LEFT), figures);
    }
}

static void draw_fief_deeds(const RealmPage *page, Rect row, int32_t number)
{
    Game *game = page->game;
    const MappedProvince *province = province_numbered(provinces_of(page), number);
    const ProtoFief *fief = realm_view_fief(page->view, number);
    bool may = province && page->powers & RANK_PURSE, holds_any = false;
    Name text;
    TEXT_FORMAT(text.text, "Take for %d gold", page->rules->fief_gold);
    if (fief && fief->realm == page->realm->id) {
        if (page_button(game->ui, &row, (ButtonDesc){"Give up\u2026", .disabled = !may}) &&
            province)
            page_confirm(game, page_deed("cede", province->name, "", 0), "Give up",
                         "%s will be free for any realm to take.", province->name);
    } else if (page_button(game->ui, &row,
                           (ButtonDesc){text.text,
                                        .disabled = !may || fief || !own_seat_in(page, number)}) &&
               province) {
        page_send(game, page_deed("fief", province->name, "", 0));
    }
    ARRAY_FOR_EACH (const ProtoFief, each, &page->view->fiefs)
        holds_any |= each->holder == page->oath->id;
    if (holds_any && page_button(game->ui, &row, (ButtonDesc){"Collect your yield", .lit = true}))
        page_send(game, page_deed("collect", "", "", 0));
}

void page_draw_fiefs(const RealmPage *page, Rect body)
{
    Ui *ui = page->game->ui;
    Treasury *treasury = WINDOW_STATE(page->game, Treasury);
    const ProvinceMap *map = provinces_of(page);
    if (!treasury->province)
        treasury->province = (uint64_t)province_at(map, player_place(page->game->player));
    char note[192];
    TEXT_FORMAT(
        note,
        "A fief takes a holding in the province, whose owner gets the yield, and %d gold a day.",
        page->rules->fief_upkeep_gold);
    rect_cut_top(&body, label_paragraph(ui, body, STYLE_NOTE, note) + 2);
    draw_fief_deeds(page, rect_cut_bottom(&body, THEME_CONTROL_HEIGHT),
                    (int32_t)treasury->province);
    rect_cut_bottom(&body, THEME_GAP);
    TableDesc desc = {"provinces",
                      FIEF_COLUMNS,
                      COUNT_OF(FIEF_COLUMNS),
                      map->list.count,
                      page,
                      fill_fief,
                      .selected = &treasury->province,
                      .row_height = ICON_SIDE,
                      .icon_width = 24,
                      .empty = "This world has no provinces."};
    Table *table = table_begin(ui, body, &desc);
    for (TableRow each; table_next(ui, table, &each);) {
        const ProtoFief *fief = realm_view_fief(page->view, (int32_t)each.index + 1);
        const ProtoRealm *lord = fief ? realm_view_realm(page->view, fief->realm) : NULL;
        if (lord)
            heraldry_draw(ui, rect_centre(each.icon), 20, lord->banner);
        draw_yields(page, each.cells[YIELDS], map->list.items[each.index]);
    }
    table_end(ui, table);
}
