// A character's pets in its stored state. One whose species the content has dropped is kept whole.
#include "base/text.h"
#include "rules/pets/keeping.h"
#include "rules/pets/riding.h"

enum {
    MAX_STORED_VALUE = 1000000
};

static const char *const STATES[PET_STATE_COUNT] = {"follow", "guard",  "stay",   "attack",
                                                    "ridden", "fallen", "stabled"};

const char *pet_state_name(PetState state)
{
    return STATES[state];
}

void pets_write(const Player *player, JsonWriter *json)
{
    if (!player->pets.count)
        return;
    json_begin_array(json, "pets");
    ARRAY_FOR_EACH (const Pet, pet, &player->pets) {
        json_begin_object(json, NULL);
        stored_put_int(json, "id", (int64_t)pet->id);
        stored_put_int(json, "body", (int64_t)pet->body);
        stored_put_key(json, "species", pet->species);
        stored_put_key(json, "name", pet->name);
        stored_put_key(json, "state", STATES[pet->state]);
        stored_put_int(json, "foe", (int64_t)pet->foe);
        stored_put_place(json, pet->place);
        stored_put_int(json, "hits", pet->hits);
        stored_put_int(json, "max_hits", pet->max_hits);
        stored_put_int(json, "loyalty", pet->loyalty);
        stored_put_int(json, "misses", pet->misses);
        json_end_object(json);
    }
    json_end_array(json);
}

static bool read_value(JsonValue from, const char *key, int32_t *out, Error *err)
{
    return !json_has(from, key) || json_get_int32(from, key, 0, MAX_STORED_VALUE, out, err);
}

static bool read_pet(JsonValue from, Pet *pet, Error *err)
{
    char state[KEY_SIZE] = "";
    if (!stored_get_id(from, "id", &pet->id, err) ||
        !stored_get_id(from, "body", &pet->body, err) ||
        !stored_get_key(from, "species", pet->species, err) ||
        !stored_get_key(from, "name", pet->name, err) ||
        !stored_get_key(from, "state", state, err) || !stored_get_id(from, "foe", &pet->foe, err) ||
        !stored_get_place(from, &pet->place, err) || !read_value(from, "hits", &pet->hits, err) ||
        !read_value(from, "max_hits", &pet->max_hits, err) ||
        !read_value(from, "loyalty", &pet->loyalty, err) ||
        !read_value(from, "misses", &pet->misses, err))
        return false;
    if (!pet->id || !pet->species[0] || !pet->name[0])
        return error_set(err, "a pet lacks its id, species or name");
    while (pet->state < PET_STATE_COUNT && !text_equal(STATES[pet->state], state))
        pet->state++;
    return pet->state < PET_STATE_COUNT || error_set(err, "a pet cannot be \"%s\"", state);
}

bool pets_read(Body *master, JsonValue state, const Catalog *catalog, Error *err)
{
    Pets *pets = &master->player->pets;
    JsonValue each = json_first(json_member(state, "pets"));
    for (; json_exists(each); each = json_next(each)) {
        Pet pet = {0};
        if (pets->count == HUSBANDRY_MAX_PETS)
            return error_set(err, "it has more than %d pets", HUSBANDRY_MAX_PETS);
        if (!read_pet(each, &pet, err))
            return false;
        ARRAY_PUSH(pets, pet);
    }
    riding_refresh(master, catalog);
    return true;
}
