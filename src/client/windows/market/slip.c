// Writing an order: which side, how many and at what price.
#include <inttypes.h>

#include "base/maths.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "catalog/market.h"
#include "client/belongings.h"
#include "client/item_card.h"
#include "client/windows/market/parts.h"

enum {
    MAX_QUALITIES = 16
};

// The slip as it now reads.
typedef struct Terms {
    const ProtoItem *item;   // when selling
    const ProtoOrder *offer; // when buying that one
    ItemMake make;           // of either, or the least that will do
    int64_t amount, price;
    int64_t at_once; // how many the book would take or give now
} Terms;

static void set_number(TextField *field, int32_t number)
{
    char figures[16];
    TEXT_FORMAT(figures, "%d", number);
    text_field_set(field, figures);
}

void slip_begin_buying(Slip *slip, const char *key, const char *material)
{
    ProtoMarket ware = {0}; // they may be the slip's own
    TEXT_COPY(ware.key, key);
    TEXT_COPY(ware.material, material);
    *slip = (Slip){ware};
    set_number(&slip->amount, 1);
}

void slip_begin_selling(Slip *slip, const ProtoItem *item)
{
    slip_begin_buying(slip, item->key, item->make.material);
    slip->item = item->id;
    set_number(&slip->amount, item->amount);
}

bool slip_may_sell(const Game *game, const ProtoItem *item)
{
    const ItemList *held = &player_belongings(game->player)->held;
    return item->in.container && !item->make.bound_to && !text_equal(item->key, "gold") &&
           item_list_find(held, item->id) && !item_list_is_banked(held, item) &&
           !moves_is_stand_in(item->id) && belongings_load(game, item->id).count == 0;
}

// With `wanted`, one that such an order to buy would take.
static const ProtoItem *find_to_sell(const Game *game, const char *key, const ItemMake *wanted)
{
    ARRAY_FOR_EACH (const ProtoItem, item, &player_belongings(game->player)->held)
        if (text_equal(item->key, key) && slip_may_sell(game, item) &&
            (!wanted ||
             market_make_suits(game_catalog(game), &item->make, wanted->material, wanted->quality)))
            return item;
    return NULL;
}

void slip_answer(Game *game, Slip *slip, const ProtoOrder *order)
{
    bool for_sale = text_equal(order->side, PROTO_SIDE_SELL);
    const ProtoItem *item = for_sale ? NULL : find_to_sell(game, order->key, &order->make);
    slip->item = item ? item->id : 0;
    slip->offer = for_sale && !order->mine ? order->id : 0;
    slip->priced = true;
    set_number(&slip->amount, item ? MIN(item->amount, order->amount) : order->amount);
    set_number(&slip->price, order->price);
}

// The price at which it would meet the order, or 0.
static int32_t price_against(const Game *game, const Slip *slip, const Terms *terms,
                             const ProtoOrder *order)
{
    if (order->mine || !text_equal(order->key, slip->ware.key) ||
        !text_equal(order->side, terms->item ? PROTO_SIDE_BUY : PROTO_SIDE_SELL))
        return 0;
    const ItemMake *goods = terms->item ? &terms->make : &order->make;
    const ItemMake *wanted = terms->item ? &order->make : &terms->make;
    bool suits = terms->offer ? terms->offer == order
                              : market_make_suits(game_catalog(game), goods, wanted->material,
                                                  wanted->quality);
    return suits ? order->price : 0;
}

// A buyer is shown the best offer, and a seller the better of the best bid and the item's worth.
static void suggest_price(const Game *game, Slip *slip, const Terms *terms, const MarketView *view)
{
    const ItemDef *def = catalog_item(game_catalog(game), slip->ware.key);
    int32_t worth = def ? MAX(item_resolve(game_catalog(game), def, &terms->make).value, 1) : 1;
    int32_t best = 0;
    ARRAY_FOR_EACH (const ProtoOrder, order, &view->orders)
        best = best ? best : price_against(game, slip, terms, order);
    set_number(&slip->price, terms->item ? MAX(best, worth) : best ? best : worth);
    slip->priced = true;
}

static Terms read_terms(const Game *game, Slip *slip, const MarketView *view)
{
    const Catalog *catalog = game_catalog(game);
    Terms terms = {item_list_find(&player_belongings(game->player)->held, slip->item)};
    ARRAY_FOR_EACH (const ProtoOrder, order, &view->orders)
        terms.offer = order->id == slip->offer ? order : terms.offer;
    TEXT_COPY(terms.make.material, slip->ware.material);
    if (slip->quality > 0 && (size_t)slip->quality <= catalog->quality_count)
        TEXT_COPY(terms.make.quality, catalog->qualities[slip->quality - 1].key);
    if (terms.item || terms.offer)
        terms.make = terms.item ? terms.item->make : terms.offer->make;
    if (!slip->priced && market_view_shows(view, &slip->ware))
        suggest_price(game, slip, &terms, view);
    text_parse_int(slip->amount.text, 1, INT32_MAX, &terms.amount);
    text_parse_int(slip->price.text, 1, INT32_MAX, &terms.price);
    ARRAY_FOR_EACH (const ProtoOrder, order, &view->orders) {
        int32_t price = price_against(game, slip, &terms, order);
        if (price && (terms.item ? price >= terms.price : price <= terms.price))
            terms.at_once = MIN(terms.at_once + order->amount, terms.amount);
    }
    return terms;
}

// NULL if there is nothing against it.
static const char *objection_to(const Game *game, const Slip *slip, const Terms *terms)
{
    int64_t total = terms->amount * terms->price;
    if (slip->sent && !slip->amount.text[0])
        return "Your order is with the clerk.";
    if (slip->item && !terms->item)
        return "Choose something to sell.";
    if (slip->offer && !terms->offer)
        return "That offer has gone.";
    if (!total)
        return "Give an amount and a price.";
    if (terms->item && terms->amount > terms->item->amount)
        return "You do not have that many.";
    if (terms->offer && terms->at_once < terms->amount)
        return "That is not what is on offer.";
    if (total > game_catalog(game)->ruleset.stack_limit)
        return "That is worth too much for one order.";
    if (!terms->item && total > item_list_total(&player_belongings(game->player)->held, "gold"))
        return "You do not carry that much gold.";
    return NULL;
}

static Name forecast(const Game *game, const Terms *terms)
{
    int64_t total = terms->amount * terms->price;
    int64_t fee = market_fee(&game_catalog(game)->ruleset, total);
    Name when = {"It waits in the book."}, text;
    if (terms->at_once == terms->amount)
        TEXT_COPY(when.text, "It is filled at once.");
    else if (terms->at_once)
        TEXT_FORMAT(when.text, "%" PRId64 " at once; the rest waits.", terms->at_once);
    if (terms->item)
        TEXT_FORMAT(text.text, "You get %" PRId64 " gold after a fee of %" PRId64 ". %s",
                    total - fee, fee, when.text);
    else
        TEXT_FORMAT(text.text, "You pay %" PRId64 " gold%s. %s", total,
                    terms->offer ? "" : " at most", when.text);
    return text;
}

static void submit(Game *game, Slip *slip, const Terms *terms)
{
    int32_t amount = (int32_t)terms->amount, price = (int32_t)terms->price;
    ProtoCommand command = {PROTO_COMMAND_MARKET_SELL, .market_sell = {slip->item, amount, price}};
    if (!terms->item) {
        command =
            (ProtoCommand){PROTO_COMMAND_MARKET_BUY,
                           .market_buy = {.amount = amount, .price = price, .order = slip->offer}};
        TEXT_COPY(command.market_buy.key, slip->ware.key);
        TEXT_COPY(command.market_buy.material, terms->offer ? "" : terms->make.material);
        TEXT_COPY(command.market_buy.quality, terms->offer ? "" : terms->make.quality);
    }
    player_send(game->player, &command);
    text_field_set(&slip->amount, ""); // so that a second click does not order it again
    slip->sent = true;
    slip->offer = 0;
}

static void choose_quality(Game *game, Rect rect, Slip *slip)
{
    const Catalog *catalog = game_catalog(game);
    Name labels[MAX_QUALITIES];
    const char *names[1 + MAX_QUALITIES] = {"Any quality"};
    int count = (int)MIN(catalog->quality_count, MAX_QUALITIES);
    for (int i = 0; i < count; i++) {
        TEXT_FORMAT(labels[i].text, "%s or better", naming_key(catalog->qualities[i].key).text);
        names[i + 1] = labels[i].text;
    }
    widget_choice(game->ui, rect, "quality", names, count + 1, &slip->quality);
}

static void draw_subject(Game *game, Rect row, Slip *slip, const Terms *terms)
{
    Ui *ui = game->ui;
    const ItemDef *def = catalog_item(game_catalog(game), slip->ware.key);
    const ProtoItem *mine = find_to_sell(game, slip->ware.key, NULL);
    bool buy = widget_button(ui, rect_cut_left(&row, 56), &(ButtonDesc){"Buy", .lit = !slip->item});
    rect_cut_left(&row, 2);
    bool sell = widget_button(ui, rect_cut_left(&row, 56),
                              &(ButtonDesc){"Sell", .lit = slip->item != 0, .disabled = !mine});
    rect_cut_left(&row, THEME_PADDING);
    if (terms->item || terms->offer) {
        label_draw_in(
            ui, row,
            label_coloured(STYLE_BODY, item_card_colour(game, slip->ware.key, &terms->make)),
            item_card_name(game, slip->ware.key, &terms->make, terms->amount).text);
        if (ui_rests_on(ui, row))
            item_card_show(game, slip->ware.key, &terms->make, 1);
    } else if (!slip->item && def && def->durability) {
        choose_quality(game, rect_cut_left(&row, 190), slip);
    }
    if (buy)
        slip_begin_buying(slip, slip->ware.key, slip->ware.material);
    else if (sell && mine)
        slip_begin_selling(slip, mine);
}

static FieldResult draw_number(Ui *ui, Rect *row, const char *name, TextField *field)
{
    label_draw_in(ui, rect_cut_left(row, label_width(ui, STYLE_NOTE, name) + THEME_PADDING),
                  STYLE_NOTE, name);
    FieldResult result =
        text_field(ui, rect_cut_left(row, 64), field, &(FieldDesc){.max_size = 7, .digits = true});
    rect_cut_left(row, THEME_PADDING);
    return result;
}

void slip_draw(Game *game, Rect area, Slip *slip, const MarketView *view)
{
    Ui *ui = game->ui;
    Terms terms = read_terms(game, slip, view);
    draw_subject(game, rect_cut_row(&area, THEME_CONTROL_HEIGHT, THEME_GAP), slip, &terms);
    Rect row = rect_cut_row(&area, THEME_CONTROL_HEIGHT, THEME_GAP);
    FieldResult amount = draw_number(ui, &row, "Amount", &slip->amount);
    FieldResult price = draw_number(ui, &row, "Gold each", &slip->price);
    slip->priced |= price.changed;
    slip->sent &= !amount.changed;

    terms = read_terms(game, slip, view);
    const char *objection = objection_to(game, slip, &terms);
    bool at_once = terms.amount && terms.at_once == terms.amount;
    const char *verb = !at_once ? "Place order" : terms.item ? "Sell now" : "Buy now";
    bool pressed = widget_button(
        ui, row, &(ButtonDesc){verb, .lit = !objection, .disabled = objection != NULL});
    label_draw_in(ui, area, STYLE_NOTE, objection ? objection : forecast(game, &terms).text);
    if (!objection && (pressed || amount.submitted || price.submitted))
        submit(game, slip, &terms);
}
