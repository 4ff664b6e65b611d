#include "rules/social/circle.h"

#include "rules/stored.h"

bool circle_ignores(const Circle *circle, Id character)
{
    ARRAY_FOR_EACH (const ProtoContact, contact, &circle->contacts)
        if (contact->id == character)
            return contact->ignored;
    return false;
}

void circle_write(const Circle *circle, JsonWriter *json)
{
    stored_put_int(json, "owed", circle->owed);
    if (!circle->contacts.count)
        return;
    json_begin_array(json, "contacts");
    ARRAY_FOR_EACH (const ProtoContact, contact, &circle->contacts) {
        json_begin_object(json, NULL);
        stored_put_int(json, "id", (int64_t)contact->id);
        stored_put_key(json, "name", contact->name);
        stored_put_int(json, "ignored", contact->ignored);
        json_end_object(json);
    }
    json_end_array(json);
}

bool circle_read(Circle *circle, JsonValue state, Error *err)
{
    circle->contacts.count = 0;
    JsonValue each = json_first(json_member(state, "contacts"));
    for (; json_exists(each) && circle->contacts.count < PROTO_CONTACTS_MAX;
         each = json_next(each)) {
        ProtoContact contact = {.ignored = json_has(each, "ignored")};
        if (!stored_get_id(each, "id", &contact.id, err) ||
            !json_get_string(each, "name", contact.name, sizeof contact.name, err))
            return false;
        ARRAY_PUSH(&circle->contacts, contact);
    }
    return stored_get_int32(state, "owed", &circle->owed, err);
}
