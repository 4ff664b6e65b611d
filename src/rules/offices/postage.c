#include "rules/offices/postage.h"

void postage_write(const Postage *postage, JsonWriter *json)
{
    stored_put_int(json, "to", (int64_t)postage->to);
    stored_put_key(json, "from", postage->from);
    stored_put_int(json, "posted_at", postage->posted_at);
    stored_put_int(json, "return_to", (int64_t)postage->return_to);
}

bool postage_read(JsonValue from, Postage *postage, Error *err)
{
    *postage = (Postage){0};
    return stored_get_id(from, "to", &postage->to, err) &&
           json_get_string(from, "from", postage->from, sizeof postage->from, err) &&
           stored_get_time(from, "posted_at", &postage->posted_at, err) &&
           stored_get_id(from, "return_to", &postage->return_to, err) &&
           (postage->to || json_fail(from, err, "it is for nobody"));
}

ProtoError postage_send(const Postage *postage, ItemBook *book, Holdings *from, Id item,
                        int32_t amount, ParcelAddress to)
{
    Buffer text = {0};
    JsonWriter json = stored_begin(&text);
    postage_write(postage, &json);
    char *label = stored_end(&json);
    ProtoError refusal = parcel_send(book, from, item, amount, to, label);
    free(label);
    return refusal;
}

bool postage_of(const Parcel *parcel, Postage *postage)
{
    JsonDocument *document = parcel->label ? stored_parse(parcel->label, NULL) : NULL;
    bool read = document && postage_read(json_root(document), postage, NULL);
    json_document_destroy(document);
    return read;
}
