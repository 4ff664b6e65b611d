#include "rules/law/record.h"

#include "rules/stored.h"

bool law_record_has_assailant(const LawRecord *record, Id who, int64_t now)
{
    for (size_t i = 0; i < RECORD_ASSAILANTS_MAX; i++)
        if (record->assailants[i].who == who && now < record->assailants[i].until)
            return true;
    return false;
}

void law_record_note_assailant(LawRecord *record, Id who, int64_t until)
{
    Assailant *slot = record->assailants;
    for (size_t i = 1; i < RECORD_ASSAILANTS_MAX && slot->who != who; i++)
        if (record->assailants[i].who == who || record->assailants[i].until < slot->until)
            slot = &record->assailants[i];
    *slot = (Assailant){who, until};
}

void law_record_write(const LawRecord *record, JsonWriter *json)
{
    stored_put_int(json, "criminal_until", record->criminal_until);
    stored_put_int(json, "hunter_until", record->hunter_until);
    stored_put_int(json, "grace_until", record->grace_until);
    stored_put_int(json, "murders", record->murders);
    stored_put_int(json, "served_ms", record->served_ms);
    if (!record->assailants[0].who)
        return;
    json_begin_array(json, "assailants");
    for (size_t i = 0; i < RECORD_ASSAILANTS_MAX && record->assailants[i].who; i++) {
        json_begin_object(json, NULL);
        stored_put_int(json, "who", (int64_t)record->assailants[i].who);
        stored_put_int(json, "until", record->assailants[i].until);
        json_end_object(json);
    }
    json_end_array(json);
}

bool law_record_read(LawRecord *record, JsonValue from, Error *err)
{
    JsonValue list = json_member(from, "assailants");
    for (JsonValue each = json_first(list); json_exists(each); each = json_next(each)) {
        Assailant assailant = {0};
        if (!stored_get_id(each, "who", &assailant.who, err) ||
            !stored_get_time(each, "until", &assailant.until, err))
            return false;
        law_record_note_assailant(record, assailant.who, assailant.until);
    }
    return stored_get_time(from, "criminal_until", &record->criminal_until, err) &&
           stored_get_time(from, "hunter_until", &record->hunter_until, err) &&
           stored_get_time(from, "grace_until", &record->grace_until, err) &&
           stored_get_int32(from, "murders", &record->murders, err) &&
           stored_get_time(from, "served_ms", &record->served_ms, err);
}
