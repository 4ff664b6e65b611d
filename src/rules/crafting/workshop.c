#include "rules/crafting/workshop.h"

#include "base/text.h"

void workshop_free(Workshop *workshop)
{
    ARRAY_FREE(&workshop->designs);
    ARRAY_FREE(&workshop->jobs);
}

bool workshop_knows(const Workshop *workshop, const char *design)
{
    ARRAY_FOR_EACH (const ProtoDesign, known, &workshop->designs)
        if (text_equal(known->key, design))
            return true;
    return false;
}

void workshop_write(const Workshop *workshop, JsonWriter *json)
{
    if (workshop->designs.count == 0)
        return;
    json_begin_array(json, "designs");
    ARRAY_FOR_EACH (const ProtoDesign, design, &workshop->designs)
        json_put_string(json, NULL, design->key);
    json_end_array(json);
}

bool workshop_read(Workshop *workshop, JsonValue state, Error *err)
{
    JsonValue each = json_first(json_member(state, "designs"));
    for (; json_exists(each); each = json_next(each)) {
        ProtoDesign design = {0};
        if (!json_get_string(each, NULL, design.key, sizeof design.key, err))
            return false;
        ARRAY_PUSH(&workshop->designs, design);
    }
    return true;
}
