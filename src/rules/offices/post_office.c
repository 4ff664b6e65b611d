// The post office holds each item until the ruleset's time has passed, then sends it on.
#include "rules/offices/office_state.h"
#include "rules/offices/postage.h"

enum {
    CONSIGNMENTS_MAX = 1024 // more wait their turn in the store, where their time runs too
};

typedef struct Consignment {
    Id item;
    Postage postage;
} Consignment;

typedef struct PostOffice {
    Office office;
    ARRAY(Consignment) held; // in order of arrival
} PostOffice;

static void free_post(Office *office)
{
    ARRAY_FREE(&((PostOffice *)office)->held);
}

static bool read_state(Office *office, JsonValue from, Error *err)
{
    PostOffice *post = (PostOffice *)office;
    for (JsonValue row = json_first(json_member(from, "held")); json_exists(row);
         row = json_next(row)) {
        Consignment consignment = {0};
        if (!stored_get_id(row, "item", &consignment.item, err) ||
            !postage_read(row, &consignment.postage, err))
            return false;
        if (!holdings_find(&office->holdings, consignment.item))
            return json_fail(row, err, "the post office does not hold that item");
        ARRAY_PUSH(&post->held, consignment);
    }
    return true;
}

static void write_state(const Office *office, JsonWriter *json)
{
    json_begin_array(json, "held");
    ARRAY_FOR_EACH (const Consignment, consignment, &((const PostOffice *)office)->held) {
        json_begin_object(json, NULL);
        stored_put_int(json, "item", (int64_t)consignment->item);
        postage_write(&consignment->postage, json);
        json_end_object(json);
    }
    json_end_array(json);
}

static bool receive(Office *office, Parcel *parcel)
{
    PostOffice *post = (PostOffice *)office;
    const Item *item = parcel_item(parcel);
    Consignment consignment = {item ? item->id : 0};
    if (post->held.count >= CONSIGNMENTS_MAX || !postage_of(parcel, &consignment.postage) ||
        parcel_accept(&office->out.items, parcel, (ItemSpot){.holdings = &office->holdings}))
        return false;
    ARRAY_PUSH(&post->held, consignment);
    office->unsaved = true;
    return true;
}

static bool forward_if_due(Office *office, const Consignment *consignment)
{
    const Postage *postage = &consignment->postage;
    return office->now >= postage->posted_at + (int64_t)office->ruleset->post_seconds * 1000 &&
           postage_send(postage, &office->out.items, &office->holdings, consignment->item, 0,
                        (ParcelAddress){.character = postage->to}) == PROTO_OK;
}

static void step(Office *office)
{
    PostOffice *post = (PostOffice *)office;
    size_t kept = 0;
    ARRAY_FOR_EACH (const Consignment, consignment, &post->held)
        if (!forward_if_due(office, consignment))
            post->held.items[kept++] = *consignment;
    office->unsaved |= kept < post->held.count;
    post->held.count = kept;
}

const OfficeRules POST_OFFICE_RULES = {
    .size = sizeof(PostOffice),
    .standing = true,
    .free = free_post,
    .read_state = read_state,
    .write_state = write_state,
    .receive = receive,
    .step = step,
};
