// How a player's body is stored. Its place and items have columns and rows of their own.
#include "base/maths.h"
#include "rules/body.h"
#include "rules/pets/keeping.h"
#include "rules/powers/summons.h"
#include "rules/progress/stored_progress.h"
#include "rules/stored.h"

enum {
    MAX_STORED_VALUE = 1000000
}; // keeps the rules' arithmetic far from overflow

// Statuses and cooldowns run on while the player is away.
static void write_timers(JsonWriter *json, const Body *body)
{
    const Fighter *fighter = &body->fighter;
    json_begin_array(json, "statuses");
    ARRAY_FOR_EACH (const Status, status, &fighter->statuses) {
        json_begin_object(json, NULL);
        stored_put_key(json, "key", status->def->key);
        stored_put_int(json, "amount", status->amount);
        stored_put_int(json, "ends_at", status->ends_at);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "cooldowns");
    ARRAY_FOR_EACH (const Cooldown, cooldown, &fighter->cooldowns) {
        json_begin_object(json, NULL);
        stored_put_key(json, "key", cooldown->key);
        stored_put_int(json, "ends_at", cooldown->ends_at);
        stored_put_int(json, "total_ms", cooldown->total_ms);
        json_end_object(json);
    }
    json_end_array(json);
    const Using *using = &body->player->character.using;
    stored_put_key(json, "using", using->key);
    stored_put_int(json, "using_until", using->ends_at);
    stored_put_int(json, "using_on", (int64_t) using->patient);
}

static void write_places(JsonWriter *json, const Character *character)
{
    if (character->has_shrine) {
        json_begin_object(json, "shrine");
        stored_put_place(json, character->shrine);
        json_end_object(json);
    }
    if (character->fall.ends_at) {
        json_begin_object(json, "fall");
        stored_put_place(json, character->fall.place);
        stored_put_int(json, "ends_at", character->fall.ends_at);
        stored_put_int(json, "corpse", (int64_t)character->fall.corpse);
        json_end_object(json);
    }
}

char *body_state_write(const Body *body)
{
    const Character *character = &body->player->character;
    Buffer text = {0};
    JsonWriter json = stored_begin(&text);
    stored_put_key(&json, "facing", direction_name(body->facing));
    stored_put_int(&json, "hits", body->hits);
    stored_put_int(&json, "stamina", body->fighter.stamina);
    stored_put_int(&json, "mana", body->fighter.mana);
    stored_put_key(&json, "people", character->people);
    if (character->look)
        json_put_int(&json, "look", character->look);
    progress_write(character, &json);
    write_timers(&json, body);
    write_places(&json, character);
    summons_write(body->player, &json);
    pets_write(body->player, &json);
    belt_write(&character->belt, &json);
    wallet_write(&character->wallet, &json);
    circle_write(&character->circle, &json);
    workshop_write(&character->workshop, &json);
    law_record_write(&character->record, &json);
    quest_book_write(&character->quests, &json);
    if (character->declines_post)
        json_put_bool(&json, "declines_post", true);
    return stored_end(&json);
}

static bool read_value(JsonValue from, const char *key, int32_t *out, Error *err)
{
    return !json_has(from, key) || json_get_int32(from, key, 0, MAX_STORED_VALUE, out, err);
}

// One that the content has dropped would have ended anyway.
static bool read_statuses(JsonValue list, Body *body, const Catalog *catalog, Error *err)
{
    for (JsonValue each = json_first(list); json_exists(each); each = json_next(each)) {
        char key[KEY_SIZE] = "";
        Status status = {.source = {body->id, .side = SIDE_PLAYERS}};
        if (!stored_get_key(each, "key", key, err) ||
            !read_value(each, "amount", &status.amount, err) ||
            !stored_get_time(each, "ends_at", &status.ends_at, err))
            return false;
        status.def = catalog_status(catalog, key);
        status.amount = MIN(status.amount, STATUS_MAX_AMOUNT);
        status.ticks_at = status.def && status.def->tick_ms;
        if (status.def && body->fighter.statuses.count < PROTO_STATUSES_MAX)
            ARRAY_PUSH(&body->fighter.statuses, status);
    }
    return true;
}

static bool read_cooldowns(JsonValue list, Fighter *fighter, Error *err)
{
    for (JsonValue each = json_first(list); json_exists(each); each = json_next(each)) {
        Cooldown cooldown = {0};
        if (!json_get_string(each, "key", cooldown.key, sizeof cooldown.key, err) ||
            !stored_get_time(each, "ends_at", &cooldown.ends_at, err) ||
            !json_get_int32(each, "total_ms", 1, INT32_MAX, &cooldown.total_ms, err))
            return false;
        ARRAY_PUSH(&fighter->cooldowns, cooldown);
    }
    return true;
}

static bool read_body(JsonValue from, Body *body, const Catalog *catalog, Error *err)
{
    return read_value(from, "hits", &body->hits, err) &&
           read_value(from, "stamina", &body->fighter.stamina, err) &&
           read_value(from, "mana", &body->fighter.mana, err) &&
           stored_get_direction(from, "facing", &body->facing, err) &&
           read_statuses(json_member(from, "statuses"), body, catalog, err) &&
           read_cooldowns(json_member(from, "cooldowns"), &body->fighter, err);
}

static bool read_places(JsonValue from, Character *character, Error *err)
{
    JsonValue fall = json_member(from, "fall");
    character->has_shrine = json_has(from, "shrine");
    return stored_get_place(json_member(from, "shrine"), &character->shrine, err) &&
           stored_get_place(fall, &character->fall.place, err) &&
           stored_get_time(fall, "ends_at", &character->fall.ends_at, err) &&
           stored_get_id(fall, "corpse", &character->fall.corpse, err);
}

static bool read_character(JsonValue from, Character *character, Error *err)
{
    if (json_has(from, "look") &&
        !json_get_int(from, "look", 0, PROTO_LOOK_MAX, &character->look, err))
        return false;
    return progress_read(character, from, err) && read_places(from, character, err) &&
           belt_read(&character->belt, from, err) && wallet_read(&character->wallet, from, err) &&
           workshop_read(&character->workshop, from, err) &&
           circle_read(&character->circle, from, err) &&
           law_record_read(&character->record, from, err) &&
           quest_book_read(&character->quests, from, err) &&
           stored_get_key(from, "people", character->people, err) &&
           stored_get_key(from, "using", character->using.key, err) &&
           stored_get_time(from, "using_until", &character->using.ends_at, err) &&
           stored_get_id(from, "using_on", &character->using.patient, err) &&
           (!json_has(from, "declines_post") ||
            json_get_bool(from, "declines_post", &character->declines_post, err));
}

bool body_state_read(Body *body, const char *state, const Catalog *catalog, Error *err)
{
    Character *character = &body->player->character;
    if (!state) {
        character_begin(character, catalog_calling(catalog, ""));
        fighter_refresh(body, catalog);
        fighter_restore(body);
        body->player->needs_kit = true;
        return true;
    }
    JsonDocument *document = stored_parse(state, err);
    bool read = document && read_character(json_root(document), character, err) &&
                read_body(json_root(document), body, catalog, err) &&
                pets_read(body, json_root(document), catalog, err) &&
                summons_read(body->player, json_root(document), catalog, err);
    json_document_destroy(document);
    fighter_refresh(body, catalog);
    return read;
}
