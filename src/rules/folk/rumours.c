#include "rules/folk/rumours.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "catalog/phrases.h"
#include "rules/arena_state.h"
#include "rules/folk/persona.h"

#define RUMOUR "rumour"
#define DIRECTIONS "directions"
#define FIND "find:"

enum {
    KNOWN_PLACES = 12,
    HERE_TILES = 24, // nobody gossips about what is in plain sight
    TOWN_TILES = 48, // from its box, within which one knows the way about a town
};

typedef struct Known {
    const Landmark *places[KNOWN_PLACES]; // the nearest first
    size_t count;
} Known;

static Place place_of(const Landmark *landmark)
{
    return (Place){landmark->x, landmark->y, 0};
}

static Known know_places(const Talk *talk)
{
    Known known = {0};
    const WorldManifest *world = talk->arena->desc.world;
    Place here = talk->body->place;
    const Township *own = township_at(talk->arena->desc.townships, here);
    for (size_t i = 0; world && i < world->places.count; i++) {
        const Landmark *each = &world->places.items[i];
        int32_t tiles = place_distance(here, place_of(each));
        if (tiles < HERE_TILES || tiles > talk->arena->ruleset->townlife.rumour_tiles ||
            (own && text_equal(own->name, each->name)))
            continue;
        size_t at = known.count;
        known.count = MIN(known.count + 1, KNOWN_PLACES);
        for (; at > 0 && place_distance(here, place_of(known.places[at - 1])) > tiles; at--)
            if (at < KNOWN_PLACES)
                known.places[at] = known.places[at - 1];
        if (at < KNOWN_PLACES)
            known.places[at] = each;
    }
    return known;
}

// Says a phrase about somewhere, with {place} and {way} filled in.
static void tell_of(Talk *talk, const char *name, Place place)
{
    int32_t tiles = place_distance(talk->body->place, place);
    int32_t round = tiles < 20 ? 1 : tiles < 100 ? 10 : 50;
    char way[NAME_SIZE];
    TEXT_FORMAT(way, "%d paces %s of here", (tiles + round / 2) / round * round,
                direction_word(direction_between(talk->body->place, place)));
    Phrase phrase;
    TEXT_COPY(phrase.text, talk->speech.text);
    phrase_fill(&phrase, "{place}", name);
    phrase_fill(&phrase, "{way}", way);
    talk_say(talk, phrase.text);
    talk_point(talk, name, place);
}

static bool tell_rumour(Talk *talk)
{
    Known known = know_places(talk);
    if (!known.count)
        return false;
    uint64_t first = hash_mix((uint64_t)talk->body->creature.keeper.look) >> 1;
    const Landmark *place = known.places[(first + talk->body->habit.told) % known.count];
    if (!talk_recite(talk, RUMOUR, place->kind) && !talk_recite(talk, RUMOUR, "any"))
        return false;
    tell_of(talk, place->name, place_of(place));
    return true;
}

static bool knows_the_town(const Talk *talk)
{
    return talk->town && tile_box_distance(talk->town->box, talk->body->place.x,
                                           talk->body->place.y) <= TOWN_TILES;
}

// The nearest of that role in the speaker's town, if it is worth asking the way to.
static const Workplace *find_other(const Talk *talk, const KeeperDef *role)
{
    const Townships *townships = talk->arena->desc.townships;
    if (!role || role == talk->role || !knows_the_town(talk) ||
        !(keeper_does_business(role) || role->conduct.teaches_count))
        return NULL;
    const Workplace *nearest = NULL;
    Place here = talk->body->place;
    ARRAY_FOR_EACH (const Workplace, each, &townships->workplaces)
        if (each->town == township_index(townships, talk->town) &&
            text_equal(each->keeper, role->key) &&
            (!nearest || place_distance(each->place, here) < place_distance(nearest->place, here)))
            nearest = each;
    return nearest;
}

static bool list_trades(Talk *talk)
{
    const Catalog *catalog = talk->arena->desc.catalog;
    for (size_t i = 0; i < catalog->keeper_count && talk->topics.count + 1 < PROTO_TOPICS_MAX;
         i++) {
        const KeeperDef *role = &catalog->keepers[i];
        char key[KEY_SIZE], text[PROTO_TOKEN_MAX + 1];
        TEXT_FORMAT(text, "The %s.", role->name);
        if (TEXT_FORMAT(key, FIND "%s", role->key) && find_other(talk, role))
            talk_offer(talk, key, "way", text);
    }
    talk_recite(talk, "before", DIRECTIONS);
    return knows_the_town(talk);
}

static bool show_the_way(Talk *talk, const char *key)
{
    const Catalog *catalog = talk->arena->desc.catalog;
    const KeeperDef *role = catalog_keeper(catalog, key);
    const Workplace *other = find_other(talk, role);
    if (!other)
        return false;
    char name[PROTO_TOKEN_MAX + 1];
    TEXT_FORMAT(name, "%s the %s", persona_of(catalog, talk->arena->desc.townships, other).name,
                role->name);
    talk_recite(talk, "after", DIRECTIONS);
    tell_of(talk, name, other->place);
    return true;
}

void rumours_offer(Talk *talk)
{
    if (know_places(talk).count)
        talk_offer(talk, RUMOUR, RUMOUR, "Heard any rumours?");
    if (knows_the_town(talk))
        talk_offer(talk, DIRECTIONS, "way", "I am looking for someone.");
}

bool rumours_choose(Talk *talk, const char *key, Outcome *outcome)
{
    (void)outcome;
    if (text_equal(key, RUMOUR))
        return tell_rumour(talk);
    if (text_equal(key, DIRECTIONS))
        return list_trades(talk);
    return text_starts_with(key, FIND) && show_the_way(talk, key + strlen(FIND));
}
