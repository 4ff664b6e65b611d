// The label of a parcel in the post, from its sender all the way to its recipient.
#ifndef RULES_OFFICES_POSTAGE_H
#define RULES_OFFICES_POSTAGE_H

#include "rules/items/parcel.h"
#include "rules/stored.h"

typedef struct Postage {
    Id to;
    char from[NAME_SIZE];
    int64_t posted_at;
    Id return_to; // 0 once it is on its way back, when it cannot be declined
} Postage;

// As members of an object.
void postage_write(const Postage *postage, JsonWriter *json);
bool postage_read(JsonValue from, Postage *postage, Error *err);

// As parcel_send.
ProtoError postage_send(const Postage *postage, ItemBook *book, Holdings *from, Id item,
                        int32_t amount, ParcelAddress to);

bool postage_of(const Parcel *parcel, Postage *postage); // false if its label is of another kind

#endif
