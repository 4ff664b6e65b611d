#include "rules/items/parcel.h"

#include "base/text.h"

ProtoError parcel_send(ItemBook *book, Holdings *from, Id item, int32_t amount, ParcelAddress to,
                       const char *label)
{
    if (book->ids.next == book->ids.end)
        return PROTO_ERROR_RETRY;
    Holdings contents = {.parcel = book->ids.next++};
    ProtoError refusal = item_transfer(book, from, item, amount, (ItemSpot){.holdings = &contents});
    if (!refusal)
        ARRAY_PUSH(&book->sent, (SentParcel){contents.parcel, to, text_duplicate(label)});
    ARRAY_FREE(&contents.items);
    return refusal;
}

const Item *parcel_item(const Parcel *parcel)
{
    const Item *outermost = NULL;
    ARRAY_FOR_EACH (const Item, item, &parcel->contents.items) {
        if (item->container)
            continue;
        if (outermost)
            return NULL;
        outermost = item;
    }
    return outermost;
}

ProtoError parcel_accept(ItemBook *book, Parcel *parcel, ItemSpot to)
{
    const Item *item = parcel_item(parcel);
    ProtoError refusal =
        item ? item_transfer(book, &parcel->contents, item->id, 0, to) : PROTO_ERROR_NOT_FOUND;
    if (!refusal)
        ARRAY_PUSH(&book->accepted, parcel->contents.parcel);
    return refusal;
}
