// How a player's body is stored. Its place and items have columns and rows of their own.
#include "base/maths.h"
#include "rules/body.h"
#include "rules/stored.h"

enum {
    MAX_STORED_VALUE = 1000000
}; // keeps the rules' arithmetic far from overflow

static const char *const attribute_keys[ATTRIBUTE_COUNT] = {
    [ATTRIBUTE_STRENGTH] = "strength",
    [ATTRIBUTE_DEXTERITY] = "dexterity",
    [ATTRIBUTE_INTELLIGENCE] = "intelligence",
    [ATTRIBUTE_ARMOUR] = "armour",
};

char *body_state_write(const Body *body)
{
    const Character *character = &body->player->character;
    Buffer text = {0};
    JsonWriter json = stored_begin(&text);
    stored_put_key(&json, "facing", direction_name(body->facing));
    stored_put_int(&json, "hits", body->hits);
    stored_put_int(&json, "stamina", character->stamina);
    stored_put_int(&json, "mana", character->mana);
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++)
        stored_put_int(&json, attribute_keys[attribute], character->base[attribute]);
    json_begin_object(&json, "skills");
    ARRAY_FOR_EACH (const Skill, skill, &character->skills)
        json_put_int(&json, skill->key, skill->tenths);
    json_end_object(&json);
    return stored_end(&json);
}

static bool read_value(JsonValue from, const char *key, int32_t *out, Error *err)
{
    return !json_has(from, key) || json_get_int32(from, key, 0, MAX_STORED_VALUE, out, err);
}

static bool read_character(JsonValue from, Character *character, Error *err)
{
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++)
        if (!read_value(from, attribute_keys[attribute], &character->base[attribute], err))
            return false;
    JsonValue each = json_first(json_member(from, "skills"));
    for (; json_exists(each); each = json_next(each)) {
        Skill skill;
        if (!json_get_string(json_key(each), NULL, skill.key, sizeof skill.key, err) ||
            !json_get_int32(each, NULL, 0, MAX_STORED_VALUE, &skill.tenths, err))
            return false;
        ARRAY_PUSH(&character->skills, skill);
    }
    return read_value(from, "stamina", &character->stamina, err) &&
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
