#include "catalog/growth.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

int32_t growth_level_cost(const ProgressDef *rules, int32_t level)
{
    if (level >= rules->level_cap)
        return 0;
    int32_t past = MAX(level - 1, 0);
    return rules->level_cost + rules->level_cost_step * past +
           rules->level_cost_curve * past * past;
}

int32_t growth_gap_percent(const ProgressDef *rules, int32_t gap)
{
    if (gap < 0)
        return 100 * MAX(rules->gap_grey_levels + gap, 0) / rules->gap_grey_levels;
    return 100 +
           rules->gap_bonus_percent * MIN(gap, rules->gap_bonus_levels) / rules->gap_bonus_levels;
}

const TitleDef *growth_title(const ProgressDef *rules, const int32_t pillars[PILLAR_COUNT])
{
    int64_t sum = (int64_t)pillars[PILLAR_MIGHT] + pillars[PILLAR_FINESSE] + pillars[PILLAR_ARCANA];
    const TitleDef *nearest = NULL;
    int64_t least = INT64_MAX;
    for (const TitleDef *title = rules->titles; sum && title < rules->titles + rules->titles_count;
         title++) {
        int64_t might = title->might * sum - 100 * (int64_t)pillars[PILLAR_MIGHT];
        int64_t finesse = title->finesse * sum - 100 * (int64_t)pillars[PILLAR_FINESSE];
        int64_t arcana = title->arcana * sum - 100 * (int64_t)pillars[PILLAR_ARCANA];
        int64_t distance = might * might + finesse * finesse + arcana * arcana;
        if (distance < least) {
            least = distance;
            nearest = title;
        }
    }
    return nearest;
}

const char *growth_title_name(const Catalog *catalog, const char *key, const char *people)
{
    const ProgressDef *rules = &catalog->ruleset.progress;
    const PeopleDef *born = catalog_people(catalog, people);
    for (const TitleDef *title = rules->titles; title < rules->titles + rules->titles_count;
         title++) {
        if (!text_equal(title->key, key))
            continue;
        const char *own = !born                             ? ""
                          : born->faction == FACTION_KARRAK ? title->karrak
                                                            : title->aelwyn;
        return own[0] ? own : title->name;
    }
    return "";
}

static bool allot_skill(const Catalog *catalog, const char *key, const char *number, Allotment *out,
                        Error *err)
{
    const SkillDef *skill = catalog_skill(catalog, key);
    int32_t most = catalog->ruleset.progress.creation.skill_max;
    int64_t points = 0;
    if (!skill)
        return error_set(err, "No skill or stat has the key \"%s\".", key);
    if (!text_parse_int(number, 1, most, &points))
        return error_set(err, "%s must be a whole number from 1 to %d.", skill->name, most);
    for (int32_t i = 0; i < out->skill_count; i++)
        if (text_equal(out->skills[i].skill, key))
            return error_set(err, "%s is given twice.", skill->name);
    if (out->skill_count == PROGRESS_MAX_FIRST_SKILLS)
        return error_set(err, "A character starts with at most %d skills.",
                         PROGRESS_MAX_FIRST_SKILLS);
    SkillValue *value = &out->skills[out->skill_count++];
    TEXT_COPY(value->skill, key);
    value->value = (int32_t)points * 10;
    return true;
}

static bool allot(const Catalog *catalog, const char *word, size_t size, Allotment *out, Error *err)
{
    const CreationDef *limits = &catalog->ruleset.progress.creation;
    char key[2 * KEY_SIZE] = "";
    if (size < sizeof key)
        memcpy(key, word, size);
    char *number = strchr(key, '=');
    if (!number)
        return error_set(err, "Points are written as KEY=NUMBER, with spaces between.");
    *number++ = '\0';
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++) {
        int64_t points = 0;
        if (!text_equal(stat_key(stat), key))
            continue;
        if (out->stats[stat])
            return error_set(err, "The %s is given twice.", key);
        if (!text_parse_int(number, limits->stat_min, limits->stat_max, &points))
            return error_set(err, "The %s must be a whole number from %d to %d.", key,
                             limits->stat_min, limits->stat_max);
        out->stats[stat] = (int32_t)points;
        return true;
    }
    return allot_skill(catalog, key, number, out, err);
}

bool allotment_read(const Catalog *catalog, const char *text, Allotment *out, Error *err)
{
    const CreationDef *limits = &catalog->ruleset.progress.creation;
    *out = (Allotment){0};
    for (const char *at = text + strspn(text, " "); *at; at += strspn(at, " ")) {
        size_t size = strcspn(at, " ");
        if (!allot(catalog, at, size, out, err))
            return false;
        at += size;
    }
    int32_t stats = 0, skills = 0;
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++) {
        out->stats[stat] = MAX(out->stats[stat], limits->stat_min);
        stats += out->stats[stat];
    }
    for (int32_t i = 0; i < out->skill_count; i++)
        skills += out->skills[i].value / 10;
    if (stats > limits->stat_points)
        return error_set(err, "The stats add up to %d, and there are %d points for them.", stats,
                         limits->stat_points);
    return skills <= limits->skill_points ||
           error_set(err, "The skills add up to %d, and there are %d points for them.", skills,
                     limits->skill_points);
}

void allotment_write(const Allotment *allotment, Buffer *out)
{
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++)
        buffer_printf(out, "%s%s=%d", stat ? " " : "", stat_key(stat), allotment->stats[stat]);
    for (int32_t i = 0; i < allotment->skill_count; i++)
        if (allotment->skills[i].skill[0] && allotment->skills[i].value > 0)
            buffer_printf(out, " %s=%d", allotment->skills[i].skill,
                          allotment->skills[i].value / 10);
}
