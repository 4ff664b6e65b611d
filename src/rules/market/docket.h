// The label of a parcel on its way to a market or from one.
#ifndef RULES_MARKET_DOCKET_H
#define RULES_MARKET_DOCKET_H

#include "rules/items/parcel.h"
#include "rules/stored.h"

typedef enum DocketKind {
    // To a market.
    DOCKET_SELL, // the goods
    DOCKET_BUY,  // the whole price, in coin
    DOCKET_KEEP, // what its owner had no room for

    // To a character.
    DOCKET_PROCEEDS, // coin, for `amount` of `key` that `name` bought at `price`
    DOCKET_BOUGHT,   // goods, bought from `name` at `price`
    DOCKET_RETURNED, // its own goods or coin
    DOCKET_MISSED,   // likewise: the offer that it wanted had gone
    DOCKET_REFUSED,  // likewise: it has too many orders, or the market has
    DOCKET_KIND_COUNT
} DocketKind;

typedef struct Docket {
    DocketKind kind;
    int32_t town; // its index among the world's townships
    Id owner;
    char name[NAME_SIZE];
    char key[KEY_SIZE];
    int32_t amount, price; // gold for each

    // What an order to buy will take. Each is optional.
    char material[KEY_SIZE];
    char quality[KEY_SIZE]; // at least
    Id only;                // that one order, at once or not at all
} Docket;

// As members of an object.
void docket_write(const Docket *docket, JsonWriter *json);
bool docket_read(JsonValue from, Docket *docket, Error *err);

// As parcel_send, to the market or the owner as its kind says.
ProtoError docket_send(const Docket *docket, ItemBook *book, Holdings *from, Id item,
                       int32_t amount);

bool docket_of(const Parcel *parcel, Docket *docket); // false if its label is of another kind

#endif
