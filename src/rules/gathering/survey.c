#include "rules/gathering/survey.h"

#include "base/text.h"
#include "catalog/harvests.h"
#include "rules/arena_state.h"

typedef struct Survey {
    Place from;
    const char *skill;
    bool by_worth;
    const Static *best;
    int64_t best_score;
} Survey;

// A region has few kinds and many statics, so each kind is looked up once.
static void search(const Catalog *catalog, const Region *region, Survey *survey)
{
    ARRAY_FOR_EACH (const StaticKind, kind, &region->kinds) {
        const HarvestDef *harvest = harvest_of_prop(catalog, kind->key);
        if (!harvest || !text_equal(harvest->skill, survey->skill))
            continue;
        int64_t worth =
            survey->by_worth ? catalog_item(catalog, harvest->yields[0].item)->value : 0;
        ARRAY_FOR_EACH (const Static, each, &region->statics) {
            if (each->kind != kind || each->broken || each->place.level != survey->from.level)
                continue;
            int32_t distance = place_distance(survey->from, each->place);
            int64_t score = worth * (SURVEY_RADIUS + 1) - distance;
            if (distance <= SURVEY_RADIUS && (!survey->best || score > survey->best_score)) {
                survey->best = each;
                survey->best_score = score;
            }
        }
    }
}

static const Static *search_around(const Arena *arena, Survey survey)
{
    for (int32_t i = 0; i < 3 * 3; i++) {
        const Region *region =
            world_map_region_at(arena->desc.map, survey.from.x + (i % 3 - 1) * REGION_TILES,
                                survey.from.y + (i / 3 - 1) * REGION_TILES);
        if (region)
            search(arena->desc.catalog, region, &survey);
    }
    return survey.best;
}

const Static *survey_nearest(const Arena *arena, Place from, const char *skill)
{
    return search_around(arena, (Survey){from, skill});
}

const Static *survey_richest(const Arena *arena, Place from, const char *skill)
{
    return search_around(arena, (Survey){from, skill, .by_worth = true});
}

void survey_tell_way(Arena *arena, const Body *player, const char *lead, Place place)
{
    int32_t paces = place_distance(player->place, place);
    char text[PROTO_TEXT_MAX];
    if (paces <= 1)
        TEXT_FORMAT(text, "%s at hand.", lead);
    else
        TEXT_FORMAT(text, "%s %d paces to the %s, at %d, %d.", lead, paces,
                    direction_word(direction_between(player->place, place)), place.x, place.y);
    arena_notify(arena, player, text);
}
