#include "rules/market/docket.h"

#include "rules/offices/office.h"

static const char *const KINDS[DOCKET_KIND_COUNT] = {
    [DOCKET_SELL] = "sell",         [DOCKET_BUY] = "buy",         [DOCKET_KEEP] = "keep",
    [DOCKET_PROCEEDS] = "proceeds", [DOCKET_BOUGHT] = "bought",   [DOCKET_RETURNED] = "returned",
    [DOCKET_MISSED] = "missed",     [DOCKET_REFUSED] = "refused",
};

void docket_write(const Docket *docket, JsonWriter *json)
{
    json_put_string(json, "docket", KINDS[docket->kind]);
    stored_put_int(json, "town", docket->town);
    stored_put_int(json, "owner", (int64_t)docket->owner);
    stored_put_key(json, "name", docket->name);
    stored_put_key(json, "key", docket->key);
    stored_put_int(json, "amount", docket->amount);
    stored_put_int(json, "price", docket->price);
    stored_put_key(json, "material", docket->material);
    stored_put_key(json, "quality", docket->quality);
    stored_put_int(json, "only", (int64_t)docket->only);
}

bool docket_read(JsonValue from, Docket *docket, Error *err)
{
    *docket = (Docket){0};
    int kind = 0;
    if (!json_get_choice(from, "docket", KINDS, DOCKET_KIND_COUNT, &kind, err) ||
        !stored_get_int32(from, "town", &docket->town, err) ||
        !stored_get_id(from, "owner", &docket->owner, err) ||
        (json_has(from, "name") &&
         !json_get_string(from, "name", docket->name, sizeof docket->name, err)) ||
        !stored_get_key(from, "key", docket->key, err) ||
        !stored_get_int32(from, "amount", &docket->amount, err) ||
        !stored_get_int32(from, "price", &docket->price, err) ||
        !stored_get_key(from, "material", docket->material, err) ||
        !stored_get_key(from, "quality", docket->quality, err) ||
        !stored_get_id(from, "only", &docket->only, err))
        return false;
    docket->kind = (DocketKind)kind;
    bool is_order = kind == DOCKET_SELL || kind == DOCKET_BUY;
    if (is_order && (docket->amount < 1 || docket->price < 1))
        return json_fail(from, err, "an order needs an amount and a price");
    return docket->owner || json_fail(from, err, "it is nobody's");
}

ProtoError docket_send(const Docket *docket, ItemBook *book, Holdings *from, Id item,
                       int32_t amount)
{
    ParcelAddress to = docket->kind <= DOCKET_KEEP
                           ? (ParcelAddress){.office = office_id(OFFICE_MARKET, docket->town)}
                           : (ParcelAddress){.character = docket->owner};
    Buffer text = {0};
    JsonWriter json = stored_begin(&text);
    docket_write(docket, &json);
    char *label = stored_end(&json);
    ProtoError refusal = parcel_send(book, from, item, amount, to, label);
    free(label);
    return refusal;
}

bool docket_of(const Parcel *parcel, Docket *docket)
{
    JsonDocument *document = parcel->label ? stored_parse(parcel->label, NULL) : NULL;
    bool read = document && docket_read(json_root(document), docket, NULL);
    json_document_destroy(document);
    return read;
}
