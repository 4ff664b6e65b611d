// How a player's body is stored. Its place and items have columns and rows of their own.
#include "base/maths.h"
#include "rules/body.h"
#include "rules/stored.h"

enum {
    MAX_STORED_VALUE = 1000000
}; // keeps the rules' arithmetic far from overflow

static const char *const timer_kinds[TIMER_KIND_COUNT] = {"cooldown", "using", "bonus"};

static void write_timers(JsonWriter *json, const Character *character)
{
    if (character->timers.count == 0)
        return;
    json_begin_array(json, "timers");
    ARRAY_FOR_EACH (const Timer, timer, &character->timers) {
        json_begin_object(json, NULL);
        json_put_string(json, "kind", timer_kinds[timer->kind]);
        json_put_string(json, "key", timer->key);
        json_put_int(json, "ends_at", timer->ends_at);
        json_put_int(json, "total_ms", timer->total_ms);
        stored_put_int(json, "strength", timer->bonus.strength);
        stored_put_int(json, "dexterity", timer->bonus.dexterity);
        stored_put_int(json, "intelligence", timer->bonus.intelligence);
        json_end_object(json);
    }
    json_end_array(json);
}

char *body_state_write(const Body *body)
{
    const Character *character = &body->player->character;
    Buffer text = {0};
    JsonWriter json = stored_begin(&text);
    stored_put_key(&json, "facing", direction_name(body->facing));
    stored_put_int(&json, "hits", body->hits);
    stored_put_int(&json, "stamina", character->stamina);
    stored_put_int(&json, "mana", character->mana);
    stored_put_key(&json, "people", character->people);
    if (character->look)
        json_put_int(&json, "look", character->look);
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++)
        stored_put_int(&json, attribute_key(attribute), character->base[attribute]);
    json_begin_object(&json, "skills");
    ARRAY_FOR_EACH (const Skill, skill, &character->skills)
        json_put_int(&json, skill->key, skill->tenths);
    json_end_object(&json);
    write_timers(&json, character);
    if (character->declines_post)
        json_put_bool(&json, "declines_post", true);
    return stored_end(&json);
}

static bool read_value(JsonValue from, const char *key, int32_t *out, Error *err)
{
    return !json_has(from, key) || json_get_int32(from, key, 0, MAX_STORED_VALUE, out, err);
}

static bool read_bonus(JsonValue from, const char *key, int32_t *out, Error *err)
{
    return !json_has(from, key) ||
           json_get_int32(from, key, -MAX_STORED_VALUE, MAX_STORED_VALUE, out, err);
}

static bool read_timers(JsonValue list, Character *character, Error *err)
{
    for (JsonValue each = json_first(list); json_exists(each); each = json_next(each)) {
        Timer timer = {0};
        int kind = 0;
        if (!json_get_choice(each, "kind", timer_kinds, TIMER_KIND_COUNT, &kind, err) ||
            !json_get_string(each, "key", timer.key, sizeof timer.key, err) ||
            !json_get_int(each, "ends_at", 1, JSON_INT_MAX, &timer.ends_at, err) ||
            !json_get_int32(each, "total_ms", 1, INT32_MAX, &timer.total_ms, err) ||
            !read_bonus(each, "strength", &timer.bonus.strength, err) ||
            !read_bonus(each, "dexterity", &timer.bonus.dexterity, err) ||
            !read_bonus(each, "intelligence", &timer.bonus.intelligence, err))
            return false;
        timer.kind = (TimerKind)kind;
        ARRAY_PUSH(&character->timers, timer);
    }
    return true;
}

static bool read_character(JsonValue from, Character *character, Error *err)
{
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++)
        if (!read_value(from, attribute_key(attribute), &character->base[attribute], err))
            return false;
    JsonValue each = json_first(json_member(from, "skills"));
    for (; json_exists(each); each = json_next(each)) {
        Skill skill;
        if (!json_get_string(json_key(each), NULL, skill.key, sizeof skill.key, err) ||
            !json_get_int32(each, NULL, 0, MAX_STORED_VALUE, &skill.tenths, err))
            return false;
        ARRAY_PUSH(&character->skills, skill);
    }
    if (json_has(from, "look") &&
        !json_get_int(from, "look", 0, PROTO_LOOK_MAX, &character->look, err))
        return false;
    return stored_get_key(from, "people", character->people, err) &&
           read_timers(json_member(from, "timers"), character, err) &&
           (!json_has(from, "declines_post") ||
            json_get_bool(from, "declines_post", &character->declines_post, err)) &&
           read_value(from, "stamina", &character->stamina, err) &&
           read_value(from, "mana", &character->mana, err);
}

bool body_state_read(Body *body, const char *state, const Ruleset *ruleset, Error *err)
{
    Character *character = &body->player->character;
    if (!state) {
        character_begin(character, ruleset);
        body->hits = body_max_hits(body);
        body->player->needs_kit = true;
        return true;
    }
    JsonDocument *document = stored_parse(state, err);
    bool read = document && read_character(json_root(document), character, err) &&
                read_value(json_root(document), "hits", &body->hits, err) &&
                stored_get_direction(json_root(document), "facing", &body->facing, err);
    json_document_destroy(document);
    character_refresh(character, ruleset);
    body->hits = MIN(body->hits, body_max_hits(body));
    return read;
}
