// What the parts of the market's window share.
#ifndef CLIENT_WINDOWS_MARKET_PARTS_H
#define CLIENT_WINDOWS_MARKET_PARTS_H

#include "client/windows/windows.h"

// The order that is being written. With neither `item` nor `offer` it is a standing order to buy.
typedef struct Slip {
    ProtoMarket ware; // whose book is shown; its key is empty until one is chosen
    Id item;          // to sell
    Id offer;         // to buy
    int quality;      // 0 for any, else one more than its place in the catalog
    TextField amount, price;
    bool priced; // else the price is suggested once the book is known
    bool sent;
} Slip;

// slip.c
void slip_begin_buying(Slip *slip, const char *key, const char *material);
void slip_begin_selling(Slip *slip, const ProtoItem *item);
void slip_answer(Game *game, Slip *slip, const ProtoOrder *order); // takes its other side
void slip_draw(Game *game, Rect area, Slip *slip, const MarketView *view);
bool slip_may_sell(const Game *game, const ProtoItem *item);

enum {
    SLIP_HEIGHT = 2 * THEME_CONTROL_HEIGHT + THEME_ROW_HEIGHT + 2 * THEME_GAP
};

// orders.c
void orders_draw_book(Game *game, Rect area, Slip *slip, const MarketView *view);
void orders_draw_own(Game *game, Rect area, const MarketView *view);
bool orders_any_kept(const MarketView *view);
Name orders_name_span(int64_t ms); // "90 min", "14 d"

// chart.c
void chart_draw(Game *game, Rect area, const ProtoPrice *prices, size_t count);

#endif
