// A keeper's wares and bids. A keeper who gives a service opens that service's window instead.
#include <inttypes.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "client/belongings.h"
#include "client/item_card.h"
#include "client/windows/amount.h"
#include "client/windows/windows.h"

enum {
    NAME,
    AMOUNT,
    PRICE,
    TREND,
    ROW_HEIGHT = 26,
    FRACTIONS_BELOW = 20, // gold; what is dearer is seldom bought by the dozen
    GOSSIP_TILES = 3000,
    TREND_SHOWN_FROM = 8, // percent from the usual price
};

enum {
    TAB_BUY,
    TAB_SELL,
    TAB_MEND, // this and the rest only where the keeper works on gear
    TAB_REFINE,
    TAB_DYE,
    TAB_COUNT
};

static const char *const TABS[TAB_COUNT] = {"Buy", "Sell", "Mend", "Refine", "Dye"};
static const char *const WORKS[TAB_COUNT] = {"", "", "mend", "refine", "dye"};
static const char *const EMPTY[TAB_COUNT] = {"Nothing is for sale.",
                                             "You carry nothing that this shop wants.",
                                             "You carry nothing that this shop could mend.",
                                             "You carry nothing that this shop could better.",
                                             "You carry nothing that this shop could dye."};
static const TableColumn COLUMNS[][4] = {
    [TAB_BUY] = {{"Ware"}, {"Stock", 52, true}, {"Each", 58, true}, {"Here", 92, true}},
    [TAB_SELL] = {{"Yours"}, {"Wants", 52, true}, {"Each", 58, true}, {"Here", 92, true}},
    [TAB_MEND] = {{"Yours"}, {"Sound", 58, true}, {"Fee", 64, true}},
};

typedef struct Shop {
    uint32_t visits; // that it has opened for
    int tab, dye;
    uint64_t selected;
    Id brought; // dropped on the keeper, and so to be sold once it answers
    Amount amount;
    TextField filter;
} Shop;

typedef struct Row {
    ProtoRate rate;
    ProtoItem item; // a plain one, for a ware
} Row;

typedef struct Rows {
    const Game *game;
    ARRAY(Row) list;
} Rows;

const KeeperDef *shop_keeper_of(const Game *game, const ProtoEntity *entity)
{
    const KeeperDef *role = dialogue_role_of(game, entity);
    return role && keeper_does_business(role) ? role : NULL;
}

static const ProtoEntity *find_keeper(const Game *game)
{
    return live_view_entity(player_view(game->player),
                            player_trading(game->player)->counter.keeper);
}

static void choose_to_sell(Game *game, Shop *shop, Id id)
{
    const ProtoItem *item = belongings_find(game, id);
    if (item && counter_rate(&player_trading(game->player)->counter, "", id)) {
        shop->tab = TAB_SELL;
        shop->selected = id;
        amount_set(&shop->amount, item->amount);
    } else if (item) {
        journal_alert(&game->journal, "The shop will not take that.");
    }
}

void shop_bring(Game *game, Id keeper, Id item)
{
    WINDOW_STATE(game, Shop)->brought = item;
    player_visit(game->player, keeper);
}

static void begin_visit(Game *game, Shop *shop, const KeeperDef *def)
{
    Desk *desk = &game->ui->desk;
    game->hud_hidden = false;
    if (text_equal(def->service, "bank"))
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_BANK});
    else if (windows_find(def->service))
        desk_show(desk, def->service, true);
    desk_show(desk, "shop", !def->service[0]);
    if (def->service[0])
        return;
    Id brought = shop->brought;
    *shop = (Shop){0};
    amount_set(&shop->amount, 1);
    choose_to_sell(game, shop, brought);
}

static void follow_visits(Game *game, Name *title)
{
    Shop *shop = WINDOW_STATE(game, Shop);
    uint32_t visits = player_trading(game->player)->counter.visits;
    const ProtoEntity *keeper = find_keeper(game);
    const KeeperDef *def = shop_keeper_of(game, keeper);
    if (def && visits != shop->visits)
        begin_visit(game, shop, def);
    shop->visits = visits;
    Place here = player_place(game->player);
    if (!def || !desk_is_open(&game->ui->desk, "shop") || here.level != keeper->level ||
        place_distance(here, proto_entity_place(keeper)) >
            game_catalog(game)->ruleset.commerce.reach) {
        desk_show(&game->ui->desk, "shop", false);
        player_leave_counter(game->player);
        return;
    }
    const Township *town = township_at(&player_shard(game->player)->world->townships, here);
    TEXT_FORMAT(title->text, town ? "%s of %s" : "%s%s", def->name, town ? town->name : "");
    *title = naming_capitalised(*title);
}

static uint64_t row_id(const void *context, size_t index)
{
    const Row *row = &((const Rows *)context)->list.items[index];
    return row->rate.item ? row->rate.item : index + 1;
}

static void trend_cell(const ProtoRate *rate, TableCell *cell)
{
    int32_t percent = rate->index - 100;
    cell->number = percent;
    if (abs(percent) < TREND_SHOWN_FROM) {
        TEXT_COPY(cell->text, "usual");
        cell->colour = COLOUR_FAINT;
        return;
    }
    TEXT_FORMAT(cell->text, "%s %+d%%", percent < 0 ? "cheap" : "dear", percent);
    cell->colour = (percent > 0) == (rate->item != 0) ? COLOUR_GAIN : COLOUR_WARNING;
}

static void row_cell(const void *context, size_t index, int column, TableCell *cell)
{
    const Rows *rows = context;
    const Row *row = &rows->list.items[index];
    const ProtoItem *item = &row->item;
    if (column == NAME) {
        Name name = item_card_name(rows->game, item->key, &item->make, item->amount);
        if (item->amount > 1)
            TEXT_FORMAT(cell->text, "%s (%d)", name.text, item->amount);
        else
            TEXT_COPY(cell->text, name.text);
        cell->colour = item_card_colour(rows->game, item->key, &item->make);
    } else if (column == AMOUNT && row->rate.work[0]) {
        const Catalog *catalog = game_catalog(rows->game);
        const ItemDef *def = catalog_item(catalog, item->key);
        ResolvedItem piece = def ? item_resolve(catalog, def, &item->make) : (ResolvedItem){0};
        cell->number = piece.max_durability ? 100.0 * piece.durability / piece.max_durability : 100;
        TEXT_FORMAT(cell->text, "%d %%", (int)cell->number);
    } else if (column == AMOUNT) {
        cell->number = row->rate.amount;
        TEXT_FORMAT(cell->text, "%d", row->rate.amount);
    } else if (column == PRICE) {
        *cell = (TableCell){.number = (double)row->rate.price / PROTO_RATE_SCALE,
                            .colour = COLOUR_BRASS};
        if (cell->number < FRACTIONS_BELOW && !row->rate.work[0])
            TEXT_FORMAT(cell->text, "%.1f", cell->number);
        else
            TEXT_FORMAT(cell->text, "%" PRId64, proto_rate_total(&row->rate, 1));
    } else {
        trend_cell(&row->rate, cell);
    }
    cell->colour = row->rate.amount ? cell->colour : COLOUR_FAINT;
}

static Rows list_rows(const Game *game, int tab)
{
    Rows rows = {game};
    ARRAY_FOR_EACH (const ProtoRate, rate, &player_trading(game->player)->counter.rates) {
        const ProtoItem *held = rate->item ? belongings_find(game, rate->item) : NULL;
        if ((tab == TAB_BUY ? rate->item != 0 : !held) || !text_equal(rate->work, WORKS[tab]))
            continue;
        ARRAY_PUSH(&rows.list, (Row){*rate, held ? *held : (ProtoItem){.amount = 1}});
        TEXT_COPY(ARRAY_LAST(&rows.list)->item.key, rate->key);
    }
    return rows;
}

static int32_t most_of(const Row *row)
{
    return row->rate.item ? MIN(row->rate.amount, row->item.amount) : row->rate.amount;
}

// At the price on show, or not at all.
static void deal(Game *game, const Row *row, int32_t amount)
{
    const Catalog *catalog = game_catalog(game);
    size_t dye = (size_t)WINDOW_STATE(game, Shop)->dye;
    Id keeper = player_trading(game->player)->counter.keeper;
    int64_t total = proto_rate_total(&row->rate, amount);
    int32_t limit = (int32_t)MIN(total, INT32_MAX);
    ProtoCommand command = {PROTO_COMMAND_SELL, .sell = {keeper, row->rate.item, amount, limit}};
    if (!row->rate.item) {
        command = (ProtoCommand){PROTO_COMMAND_BUY, .buy = {keeper, "", amount, limit}};
        TEXT_COPY(command.buy.key, row->rate.key);
    } else if (row->rate.work[0]) {
        command = (ProtoCommand){PROTO_COMMAND_COMMISSION,
                                 .commission = {keeper, row->rate.item, .limit = limit}};
        TEXT_COPY(command.commission.work, row->rate.work);
        TEXT_COPY(command.commission.dye, dye < catalog->dye_count ? catalog->dyes[dye].key : "");
    }
    player_send(game->player, &command);
}

static void draw_terms_of_work(Game *game, Rect line, Shop *shop)
{
    const Catalog *catalog = game_catalog(game);
    const char *names[MENU_MAX_ITEMS];
    int count = (int)MIN(catalog->dye_count, COUNT_OF(names));
    for (int i = 0; i < count; i++)
        names[i] = catalog->dyes[i].name;
    if (shop->tab != TAB_DYE) {
        label_draw_in(game->ui, line, STYLE_NOTE,
                      shop->tab == TAB_MEND ? "Takes the wear away, and leaves a slight scar."
                                            : "Raises its quality by one rank.");
    } else if (count > 0) {
        label_draw_in(game->ui, rect_cut_left(&line, 112 + 2 * THEME_PADDING), STYLE_NOTE,
                      "Colour");
        widget_choice(game->ui, line, "dye", names, count, &shop->dye);
    }
}

static void draw_till(Game *game, Rect area, Shop *shop, const Row *row)
{
    Ui *ui = game->ui;
    int64_t purse = item_list_total(&player_belongings(game->player)->held, "gold");
    Rect button = rect_cut_bottom(&area, THEME_CONTROL_HEIGHT + 2);
    char text[160];
    TEXT_FORMAT(text, "%" PRId64, purse);
    widget_fact(ui, rect_cut_left(&button, 112), "Gold", text, COLOUR_BRASS);
    rect_cut_left(&button, 2 * THEME_PADDING);
    Rect line = rect_cut_top(&area, THEME_CONTROL_HEIGHT);
    if (shop->tab >= TAB_MEND) {
        int64_t fee = row ? proto_rate_total(&row->rate, 1) : 0;
        draw_terms_of_work(game, line, shop);
        TEXT_FORMAT(text, "%s it for %" PRId64 " gold", TABS[shop->tab], fee);
        bool can = row && fee <= purse;
        if (widget_button(
                ui, button,
                &(ButtonDesc){row ? text : TABS[shop->tab], .lit = can, .disabled = !can}) &&
            row)
            deal(game, row, 1);
        return;
    }
    if (!row) {
        label_draw_in(ui, line, STYLE_NOTE, "Choose something, or double-click to deal in one.");
        widget_button(ui, button, &(ButtonDesc){TABS[shop->tab], .disabled = true});
        return;
    }
    label_draw_in(ui, rect_cut_left(&line, 112 + 2 * THEME_PADDING), STYLE_NOTE, "How many");
    bool submitted = amount_draw(ui, line, &shop->amount, 1, most_of(row));
    int64_t total = proto_rate_total(&row->rate, shop->amount.value);
    const char *objection = NULL;
    if (!row->rate.amount && row->rate.strapped)
        objection = "It is short of coin for now";
    else if (!row->rate.amount)
        objection = row->rate.item ? "It has all that it can use" : "Sold out";
    else if (!total)
        objection = "Not worth a coin";
    TEXT_FORMAT(text, "%s %d for %" PRId64 " gold", TABS[shop->tab], shop->amount.value, total);
    bool can = !objection && (row->rate.item || total <= purse);
    ButtonDesc desc = {objection ? objection : text, .lit = can, .disabled = !can};
    if (widget_button(ui, button, &desc) || (can && submitted))
        deal(game, row, shop->amount.value);
}

static void draw_table(Game *game, Rect area, Shop *shop, const Rows *rows)
{
    Ui *ui = game->ui;
    uint64_t before = shop->selected;
    TableDesc desc = {TABS[shop->tab],
                      COLUMNS[MIN(shop->tab, TAB_MEND)],
                      shop->tab >= TAB_MEND ? PRICE + 1 : TREND + 1,
                      rows->list.count,
                      rows,
                      row_cell,
                      row_id,
                      .filter = shop->filter.text,
                      .sorted_by = NAME + 1,
                      .selected = &shop->selected,
                      .row_height = ROW_HEIGHT,
                      .icon_width = ROW_HEIGHT,
                      .empty = EMPTY[shop->tab]};
    Table *table = table_begin(ui, area, &desc);
    for (TableRow shown; table_next(ui, table, &shown) && rows->list.items;) {
        const Row *row = &rows->list.items[shown.index];
        thing_draw_item(game, rect_inset(shown.icon, 1, 1), &row->item);
        item_card_draw_condition(game, shown.icon, &row->item);
        if (ui_rests_on(ui, shown.rect))
            item_card_show(game, row->item.key, &row->item.make, row->item.amount);
        if (shown.id == shop->selected && shown.id != before)
            amount_set(&shop->amount, row->item.amount);
        if (shown.activated && shop->tab < TAB_MEND)
            deal(game, row, 1);
    }
    table_end(ui, table);
}

// Where, among the towns hereabouts, a staple is worth hauling from and to.
static bool gossip(const Game *game, const char *key, char *words, size_t size)
{
    const StapleDef *staple = catalog_staple(game_catalog(game), key);
    const Township *cheapest = NULL, *dearest = NULL;
    int32_t most = -1, least = 101;
    ARRAY_FOR_EACH (const Township, town, &player_shard(game->player)->world->townships.towns) {
        const Plenty *plenty = staple ? township_plenty(town, staple->resource) : NULL;
        if (!plenty || place_distance(town->square, player_place(game->player)) > GOSSIP_TILES)
            continue;
        cheapest = plenty->percent > most ? town : cheapest;
        dearest = plenty->percent < least ? town : dearest;
        most = MAX(most, plenty->percent);
        least = MIN(least, plenty->percent);
    }
    return cheapest && dearest && most > least &&
           text_format(words, size,
                       "\u201CThat is cheapest in %s, I hear, and dearest in %s.\u201D",
                       cheapest->name, dearest->name);
}

static void draw_keeper(Game *game, Rect area, const KeeperDef *def, const Row *chosen)
{
    Rect face = rect_cut_left(&area, area.height);
    widget_well(game->ui, face, false);
    thing_draw_portrait(game, rect_inset(face, 1, 1), player_trading(game->player)->counter.keeper);
    char words[SENTENCE_SIZE + 8];
    if (chosen && chosen->rate.strapped && chosen->rate.amount < chosen->item.amount)
        TEXT_COPY(
            words,
            "\u201CI have not the coin for all that. Come back later, or try another shop.\u201D");
    else if (!chosen || !gossip(game, chosen->rate.key, words, sizeof words))
        TEXT_FORMAT(words, "\u201C%s\u201D", def->greeting);
    label_paragraph(game->ui, rect_inset(area, THEME_PADDING, 3), STYLE_NOTE, words);
}

static void draw_shop(Game *game, Rect body)
{
    Ui *ui = game->ui;
    Shop *shop = WINDOW_STATE(game, Shop);
    const KeeperDef *def = shop_keeper_of(game, find_keeper(game));
    if (!def)
        return;
    Rect greeting = rect_cut_row(&body, 44, THEME_GAP);
    Rect bar = rect_cut_row(&body, THEME_CONTROL_HEIGHT, 4);
    int tabs = def->works ? TAB_COUNT : TAB_MEND;
    if (widget_tabs(ui, rect_cut_left(&bar, def->works ? 300 : 140), TABS, tabs, 0, &shop->tab))
        shop->selected = 0;
    text_field(ui, bar, &shop->filter, &(FieldDesc){"Filter", SYMBOL_SEARCH});
    Rect till = rect_cut_bottom(&body, 2 * THEME_CONTROL_HEIGHT + 2 + THEME_GAP);
    rect_cut_bottom(&body, THEME_GAP);

    Rows rows = list_rows(game, shop->tab);
    draw_table(game, body, shop, &rows);
    const Row *chosen = NULL;
    for (size_t i = 0; i < rows.list.count; i++)
        chosen = row_id(&rows, i) == shop->selected ? &rows.list.items[i] : chosen;
    draw_keeper(game, greeting, def, chosen);
    draw_till(game, till, shop, chosen);
    ARRAY_FREE(&rows.list);
    Cargo cargo;
    if (ui_dropped_on(ui, ui->pane->shown, CARGO_ITEM, &cargo))
        choose_to_sell(game, shop, cargo.id);
}

const WindowDef SHOP_WINDOW = {
    {"shop", "Shop", SYMBOL_SCALES, .size = {440, 450}, .least = {420, 280},
     .anchor = {0.1f, 0.1f}},
    draw_shop,
    .prepare = follow_visits,
};
