// How claims are stored with their region. Like pieces in a row are one record, as in the protocol.
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/charters/charter.h"
#include "rules/estate/tenure.h"

static void write_pieces(Tenure *tenure, JsonWriter *json)
{
    Buffer *text = &tenure->stored_pieces;
    if (!text->size || tenure->stored_digest != tenure->estate->digest) {
        ProtoPieces pieces = {0};
        estate_list(tenure->estate, &pieces);
        buffer_clear(text);
        JsonWriter list = {text};
        json_begin_array(&list, NULL);
        ARRAY_FOR_EACH (const ProtoPiece, piece, &tenure->strays)
            proto_piece_write(piece, &list);
        ARRAY_FOR_EACH (const ProtoPiece, piece, &pieces)
            proto_piece_write(piece, &list);
        json_end_array(&list);
        ARRAY_FREE(&pieces);
        tenure->stored_digest = tenure->estate->digest;
    }
    json_put_raw(json, "pieces", text->bytes, text->size);
}

static void write_application(const Application *application, JsonWriter *json)
{
    json_begin_object(json, "application");
    stored_put_int(json, "by", (int64_t)application->applicant);
    stored_put_int(json, "x", application->box.x);
    stored_put_int(json, "y", application->box.y);
    stored_put_int(json, "width", application->box.width);
    stored_put_int(json, "depth", application->box.depth);
    stored_put_int(json, "gold", application->gold);
    json_end_object(json);
}

static void write_tenure(Tenure *tenure, JsonWriter *json)
{
    json_begin_object(json, NULL);
    json_begin_array(json, "claims");
    proto_claim_write(&tenure->estate->claim, json);
    json_end_array(json);
    stored_put_int(json, "granted", tenure->granted);
    stored_put_int(json, "gratis", tenure->gratis);
    stored_put_int(json, "coffer", tenure->coffer);
    stored_put_int(json, "paid_until", tenure->paid_until);
    stored_put_int(json, "terms_decayed", tenure->terms_decayed);
    stored_put_int(json, "hurt_at", tenure->hurt_at);
    charter_write(&tenure->charter, json);
    if (tenure->application.applicant)
        write_application(&tenure->application, json);
    json_begin_array(json, "grants");
    ARRAY_FOR_EACH (const ProtoGrant, grant, &tenure->estate->grants)
        proto_grant_write(grant, json);
    json_end_array(json);
    json_begin_array(json, "prices");
    ARRAY_FOR_EACH (const StallPrice, price, &tenure->prices) {
        json_begin_object(json, NULL);
        stored_put_int(json, "item", (int64_t)price->item);
        stored_put_int(json, "gold", price->gold);
        json_end_object(json);
    }
    json_end_array(json);
    write_pieces(tenure, json);
    json_end_object(json);
}

void tenures_write(Tenures *tenures, JsonWriter *json)
{
    tenures->unsaved = false;
    tenures->save_due_at = 0;
    if (!tenures->list.count)
        return;
    json_begin_array(json, "tenures");
    for (size_t i = 0; i < tenures->list.count; i++)
        write_tenure(tenures->list.items[i], json);
    json_end_array(json);
}

static bool read_application(JsonValue from, Application *application, Error *err)
{
    TileBox *box = &application->box;
    return stored_get_id(from, "by", &application->applicant, err) &&
           stored_get_int32(from, "x", &box->x, err) && stored_get_int32(from, "y", &box->y, err) &&
           stored_get_int32(from, "width", &box->width, err) &&
           stored_get_int32(from, "depth", &box->depth, err) &&
           stored_get_int32(from, "gold", &application->gold, err) &&
           (MAX(box->width, box->depth) <= PROTO_CLAIM_SIDE_MAX ||
            json_fail(from, err, "is too large"));
}

#define FOR_EACH_IN(each, from, list)                                             \
    for (JsonValue each = json_first(json_member(from, list)); json_exists(each); \
         (each) = json_next(each))

static bool read_lists(const Catalog *catalog, JsonValue from, Tenure *tenure, Error *err)
{
    FOR_EACH_IN(each, from, "grants")
    {
        ARRAY_PUSH(&tenure->estate->grants, (ProtoGrant){0});
        if (!proto_grant_read(each, ARRAY_LAST(&tenure->estate->grants), err))
            return false;
    }
    FOR_EACH_IN(each, from, "prices")
    {
        StallPrice price = {0};
        if (!stored_get_id(each, "item", &price.item, err) ||
            !json_get_int32(each, "gold", 1, INT32_MAX, &price.gold, err))
            return false;
        ARRAY_PUSH(&tenure->prices, price);
    }
    FOR_EACH_IN(each, from, "pieces")
    {
        ProtoPiece piece;
        if (!proto_piece_read(each, &piece, err))
            return false;
        if (!estate_apply(tenure->estate, catalog, &piece))
            ARRAY_PUSH(&tenure->strays, piece);
    }
    return true;
}

bool tenures_read(Arena *arena, JsonValue state, Error *err)
{
    FOR_EACH_IN(each, state, "tenures")
    {
        ProtoClaim claim;
        if (!proto_claim_read(json_first(json_member(each, "claims")), &claim, err))
            return false;
        Tenure *tenure = tenure_add(arena, &claim);
        int32_t granted = 0, gratis = 0;
        if (!stored_get_int32(each, "granted", &granted, err) ||
            !stored_get_int32(each, "gratis", &gratis, err) ||
            !stored_get_time(each, "coffer", &tenure->coffer, err) ||
            !stored_get_time(each, "paid_until", &tenure->paid_until, err) ||
            !stored_get_int32(each, "terms_decayed", &tenure->terms_decayed, err) ||
            !stored_get_time(each, "hurt_at", &tenure->hurt_at, err) ||
            !charter_read(&tenure->charter, each, err) ||
            !read_application(json_member(each, "application"), &tenure->application, err) ||
            !read_lists(arena->desc.catalog, each, tenure, err))
            return false;
        tenure->granted = tenure->estate->logs = granted;
        tenure->gratis = gratis;
        if (granted)
            estate_news_add_whole(&arena->out.estates, tenure->estate);
    }
    return true;
}

// All has been stored but the damage of the last moments.
void tenures_carry(Carrier carrier, Tenures *tenures)
{
    int64_t count = (int64_t)tenures->list.count;
    carry_number(carrier, count, count, count);
    CARRY(carrier, tenures->save_due_at);
    for (size_t i = 0; i < tenures->list.count; i++)
        charter_carry(carrier, &tenures->list.items[i]->charter);
    for (size_t i = 0; tenures->save_due_at && i < tenures->list.count; i++) {
        Estate *estate = tenures->list.items[i]->estate;
        CARRY(carrier, tenures->list.items[i]->hurt_at);
        ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces) {
            if (!carrier.in && piece->damage) {
                ProtoPiece told = estate_piece_told(piece);
                buffer_put_u8(carrier.out, true);
                proto_piece_pack(&told, carrier.out);
            }
        }
        if (!carrier.in)
            buffer_put_u8(carrier.out, false);
        for (ProtoPiece told;
             carrier.in && reader_u8(carrier.in) && proto_piece_unpack(carrier.in, &told);)
            estate_apply(estate, carrier.catalog, &told);
    }
}
