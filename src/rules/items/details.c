// How an item's traits and remains are stored.
#include "rules/items/item.h"
#include "rules/stored.h"

static void write_traits(const ItemTraits *traits, JsonWriter *json)
{
    stored_put_key(json, "material", traits->material);
    stored_put_key(json, "dye", traits->dye);
    stored_put_key(json, "quality", traits->quality);
    stored_put_int(json, "wear", traits->wear);
    stored_put_int(json, "scars", traits->scars);
    stored_put_key(json, "maker_name", traits->maker_name);
    stored_put_int(json, "maker", (int64_t)traits->maker);
    stored_put_int(json, "bound_to", (int64_t)traits->bound_to);
    stored_put_key(json, "venom", traits->venom);
    stored_put_int(json, "doses", traits->doses);
    stored_put_int(json, "silent", traits->silent);
    if (!traits->affixes[0][0])
        return;
    json_begin_array(json, "affixes");
    for (size_t i = 0; i < ITEM_MAX_AFFIXES; i++)
        stored_put_key(json, NULL, traits->affixes[i]);
    json_end_array(json);
}

static bool read_traits(JsonValue from, ItemTraits *traits, Error *err)
{
    JsonValue affixes = json_member(from, "affixes");
    if (json_count(affixes) > ITEM_MAX_AFFIXES)
        return json_fail(affixes, err, "more than %d", ITEM_MAX_AFFIXES);
    size_t count = 0;
    for (JsonValue affix = json_first(affixes); json_exists(affix); affix = json_next(affix))
        if (!json_get_string(affix, NULL, traits->affixes[count++], KEY_SIZE, err))
            return false;
    int32_t silent = 0;
    if (!stored_get_int32(from, "silent", &silent, err))
        return false;
    traits->silent = silent != 0;
    return stored_get_key(from, "material", traits->material, err) &&
           stored_get_key(from, "dye", traits->dye, err) &&
           stored_get_key(from, "quality", traits->quality, err) &&
           stored_get_int32(from, "wear", &traits->wear, err) &&
           stored_get_int32(from, "scars", &traits->scars, err) &&
           (!json_has(from, "maker_name") ||
            json_get_string(from, "maker_name", traits->maker_name, NAME_SIZE, err)) &&
           stored_get_key(from, "venom", traits->venom, err) &&
           stored_get_int32(from, "doses", &traits->doses, err) &&
           stored_get_id(from, "maker", &traits->maker, err) &&
           stored_get_id(from, "bound_to", &traits->bound_to, err);
}

static void write_magic(const ItemTraits *traits, JsonWriter *json)
{
    if (traits->marked) {
        json_begin_object(json, "mark");
        stored_put_place(json, traits->mark);
        json_end_object(json);
    }
    if (!traits->pages[0] && !traits->pages[1])
        return;
    json_begin_array(json, "pages");
    for (int32_t bit = 0; bit < POWER_MAX_PAGE; bit++)
        if (traits->pages[bit / 64] >> bit % 64 & 1)
            json_put_int(json, NULL, bit + 1);
    json_end_array(json);
}

static bool read_magic(JsonValue from, ItemTraits *traits, Error *err)
{
    JsonValue each = json_first(json_member(from, "pages"));
    for (int32_t page = 0; json_exists(each); each = json_next(each)) {
        if (!json_get_int32(each, NULL, 1, POWER_MAX_PAGE, &page, err))
            return false;
        item_traits_add_page(traits, page);
    }
    traits->marked = json_has(from, "mark");
    return !traits->marked || stored_get_place(json_member(from, "mark"), &traits->mark, err);
}

static void write_remains(const Remains *remains, JsonWriter *json)
{
    stored_put_key(json, "species", remains->species);
    stored_put_key(json, "facing", direction_name(remains->facing));
    stored_put_int(json, "rots_at", remains->rots_at);
    stored_put_int(json, "looter", (int64_t)remains->looter);
    stored_put_int(json, "shared_at", remains->shared_at);
    stored_put_int(json, "owner", (int64_t)remains->owner);
    stored_put_key(json, "name", remains->name);
    stored_put_key(json, "people", remains->people);
    stored_put_int(json, "look", remains->look);
    stored_put_int(json, "died_at", remains->demise.at);
    stored_put_key(json, "wound", remains->demise.wound);
    stored_put_key(json, "slayer", remains->demise.slayer);
}

static bool read_remains(JsonValue from, Remains *remains, Error *err)
{
    return stored_get_key(from, "species", remains->species, err) &&
           stored_get_direction(from, "facing", &remains->facing, err) &&
           stored_get_time(from, "rots_at", &remains->rots_at, err) &&
           stored_get_id(from, "looter", &remains->looter, err) &&
           stored_get_time(from, "shared_at", &remains->shared_at, err) &&
           stored_get_time(from, "died_at", &remains->demise.at, err) &&
           stored_get_key(from, "wound", remains->demise.wound, err) &&
           (!json_has(from, "slayer") ||
            json_get_string(from, "slayer", remains->demise.slayer, NAME_SIZE, err)) &&
           stored_get_id(from, "owner", &remains->owner, err) &&
           (!json_has(from, "name") ||
            json_get_string(from, "name", remains->name, sizeof remains->name, err)) &&
           stored_get_key(from, "people", remains->people, err) &&
           (!json_has(from, "look") ||
            json_get_int(from, "look", 0, PROTO_LOOK_MAX, &remains->look, err));
}

char *item_details_write(const Item *item)
{
    Buffer text = {0};
    JsonWriter json = stored_begin(&text);
    size_t empty_size = text.size;
    write_traits(&item->traits, &json);
    write_magic(&item->traits, &json);
    stored_put_int(&json, "decays_at", item->decays_at);
    if (item_is_remains(item))
        write_remains(&item->remains, &json);
    if (text.size > empty_size)
        return stored_end(&json);
    buffer_free(&text);
    return NULL;
}

bool item_details_read(Item *item, const char *details, Error *err)
{
    if (!details)
        return true;
    JsonDocument *document = stored_parse(details, err);
    bool read = document && read_traits(json_root(document), &item->traits, err) &&
                read_magic(json_root(document), &item->traits, err) &&
                stored_get_time(json_root(document), "decays_at", &item->decays_at, err) &&
                read_remains(json_root(document), &item->remains, err);
    json_document_destroy(document);
    return read;
}
