#include "rules/progress/stored_progress.h"

enum {
    MAX_VALUE = 1000000 // keeps the rules' arithmetic far from overflow
};

static void write_lock(JsonWriter *json, const char *key, Lock lock)
{
    stored_put_key(json, key, lock == LOCK_UP ? "" : lock_name(lock));
}

void progress_write(const Character *character, JsonWriter *json)
{
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++)
        stored_put_int(json, stat_key(stat), character->base[stat]);
    json_begin_object(json, "skills");
    ARRAY_FOR_EACH (const Skill, skill, &character->skills)
        json_put_int(json, skill->key, skill->tenths);
    json_end_object(json);
    json_begin_object(json, "locks");
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++)
        write_lock(json, stat_key(stat), character->stat_locks[stat]);
    ARRAY_FOR_EACH (const Skill, skill, &character->skills)
        write_lock(json, skill->key, skill->lock);
    json_end_object(json);
    json_begin_object(json, "rests");
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++)
        stored_put_int(json, stat_key(stat), character->stat_rests_until[stat]);
    json_end_object(json);
    stored_put_int(json, "xp_level", character->level);
    stored_put_int(json, "xp", character->experience);
    stored_put_int(json, "points", character->points);
    stored_put_int(json, "points_spent", character->points_spent);
}

static bool read_up_to(JsonValue from, const char *key, int32_t max, int32_t *out, Error *err)
{
    return !json_has(from, key) || json_get_int32(from, key, 0, max, out, err);
}

static bool read_skills(Character *character, JsonValue skills, Error *err)
{
    for (JsonValue each = json_first(skills); json_exists(each); each = json_next(each)) {
        Skill skill = {0};
        if (!json_get_string(json_key(each), NULL, skill.key, sizeof skill.key, err) ||
            !json_get_int32(each, NULL, 0, MAX_VALUE, &skill.tenths, err))
            return false;
        ARRAY_PUSH(&character->skills, skill);
    }
    return true;
}

static bool read_locks(Character *character, JsonValue locks, Error *err)
{
    for (JsonValue each = json_first(locks); json_exists(each); each = json_next(each)) {
        char key[KEY_SIZE], name[KEY_SIZE];
        Lock lock;
        if (!json_get_string(json_key(each), NULL, key, sizeof key, err) ||
            !json_get_string(each, NULL, name, sizeof name, err))
            return false;
        if (!lock_from_name(name, &lock))
            return json_fail(each, err, "must be up, down or locked");
        character_set_lock(character, key, lock);
    }
    return true;
}

bool progress_read(Character *character, JsonValue from, Error *err)
{
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++)
        if (!read_up_to(from, stat_key(stat), MAX_VALUE, &character->base[stat], err) ||
            !stored_get_time(json_member(from, "rests"), stat_key(stat),
                             &character->stat_rests_until[stat], err))
            return false;
    return read_skills(character, json_member(from, "skills"), err) &&
           read_locks(character, json_member(from, "locks"), err) &&
           read_up_to(from, "xp_level", MAX_VALUE, &character->level, err) &&
           read_up_to(from, "xp", INT32_MAX, &character->experience, err) &&
           read_up_to(from, "points", MAX_VALUE, &character->points, err) &&
           read_up_to(from, "points_spent", MAX_VALUE, &character->points_spent, err);
}
