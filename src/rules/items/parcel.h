// How items pass between owners that may be on different nodes, or not running at all. The sender
// commits a parcel; the store keeps it; the recipient accepts it, once, in a commit of its own.
#ifndef RULES_ITEMS_PARCEL_H
#define RULES_ITEMS_PARCEL_H

#include "rules/items/transfer.h"

// One that has been read from the store: one item, with its contents.
typedef struct Parcel {
    const char *label; // JSON that its sender wrote for its recipient
    Holdings contents; // which name the parcel's id
} Parcel;

// Like item_transfer, into a new parcel. Copies the label.
ProtoError parcel_send(ItemBook *book, Holdings *from, Id item, int32_t amount, ParcelAddress to,
                       const char *label);

const Item *parcel_item(const Parcel *parcel); // NULL unless it holds exactly one

// Empties it into the spot. One that is refused stays in the store, and is offered again.
ProtoError parcel_accept(ItemBook *book, Parcel *parcel, ItemSpot to);

#endif
