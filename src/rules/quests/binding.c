#include "rules/quests/binding.h"

#include <string.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"
#include "rules/folk/persona.h"

enum {
    DETOUR_TILES = 60,     // a landmark may lie this much beyond twice the walk that is wanted
    TILES_PER_RANK = 1000, // what a worse kind, or too much danger, counts as
};

static uint64_t lot_of(const QuestDef *quest, const Township *town)
{
    return hash_cell(town->square.x, town->square.y, hash_text(quest->key)) % 100;
}

static bool is_in_realm(const QuestDef *quest, const Township *town)
{
    return !quest->realm[0] || text_equal(quest->realm, town->realm);
}

const Workplace *binding_giver(const Townships *townships, const QuestDef *quest,
                               const Township *town)
{
    if (!is_in_realm(quest, town))
        return NULL;
    const Workplace *giver =
        townships_find(townships, township_index(townships, town), quest->giver);
    if (!giver || lot_of(quest, town) < (uint64_t)quest->towns)
        return giver;
    // If no town drew it, those that came nearest have it.
    ARRAY_FOR_EACH (const Workplace, other, &townships->workplaces) {
        const Township *rival = &townships->towns.items[other->town];
        if (text_equal(other->keeper, quest->giver) && is_in_realm(quest, rival) &&
            lot_of(quest, rival) < lot_of(quest, town))
            return NULL;
    }
    return giver;
}

// Its position among the words, or -1.
static int32_t rank_of(const char *kinds, const char *kind)
{
    for (int32_t rank = 0; *(kinds += strspn(kinds, " ")); rank++) {
        size_t size = strcspn(kinds, " ");
        if (size == strlen(kind) && memcmp(kinds, kind, size) == 0)
            return rank;
        kinds += size;
    }
    return -1;
}

static bool is_settlement(const char *kind)
{
    return rank_of("village town city capital fort", kind) >= 0;
}

static bool wants_settlement(const QuestPlace *wanted)
{
    char first[KEY_SIZE];
    TEXT_FORMAT(first, "%.*s", (int)strcspn(wanted->kinds, " "), wanted->kinds);
    return is_settlement(first);
}

// Lower is better, and -1 will not do.
static int32_t misfit(const QuestPlace *wanted, const Outing *outing)
{
    int32_t rank = outing->kind[0] ? rank_of(wanted->kinds, outing->kind) : -1;
    int32_t off = abs(outing->tiles - wanted->tiles);
    int32_t peril = MAX(outing->danger - wanted->danger, 0);
    bool near = outing->tiles <= 2 * wanted->tiles + DETOUR_TILES;
    if (rank >= 0 && near && !peril)
        return rank * TILES_PER_RANK + off;
    bool will_do = wants_settlement(wanted) ? is_settlement(outing->kind) : !outing->kind[0];
    return will_do ? (SENTENCE_SIZE + peril) * TILES_PER_RANK + off : -1;
}

static bool is_taken(const QuestBinding *binding, int32_t before, Place place)
{
    for (int32_t i = 0; i < before; i++)
        if (place_equal(binding->places[i].place, place))
            return true;
    return false;
}

static void name_spot(const QuestBinding *binding, const QuestPlace *wanted, BoundPlace *bound)
{
    if (wanted->name[0])
        TEXT_COPY(bound->name, wanted->name);
    else
        TEXT_FORMAT(bound->name, "the country %s of %s",
                    direction_word(direction_between(binding->town->square, bound->place)),
                    binding->town->name);
}

// Where there are too few to go round, a place is used twice.
static void bind_place(QuestBinding *binding, int32_t index)
{
    const QuestPlace *wanted = &binding->quest->places[index];
    size_t count = 0;
    const Outing *each = outings_of(&binding->townships->outings,
                                    township_index(binding->townships, binding->town), &count);
    const Outing *best = NULL;
    int64_t least = INT64_MAX;
    for (; count > 0; count--, each++) {
        int64_t cost = misfit(wanted, each);
        // A quest that keeps to one side of the town has less walking in it.
        if (cost >= 0 && index > 0)
            cost += place_distance(each->place, binding->places[index - 1].place) / 2;
        if (cost >= 0 && is_taken(binding, index, each->place))
            cost += INT32_MAX;
        if (cost >= 0 && cost < least) {
            least = cost;
            best = each;
        }
    }
    BoundPlace *bound = &binding->places[index];
    *bound = (BoundPlace){best ? best->place : binding->town->square};
    TEXT_COPY(bound->name, best ? best->name : binding->town->name);
    if (!best || is_settlement(best->kind))
        bound->town = township_at(binding->townships, bound->place);
    else if (!best->kind[0])
        name_spot(binding, wanted, bound);
}

bool binding_make(QuestBinding *binding, const Catalog *catalog, const Townships *townships,
                  const QuestDef *quest, Place near)
{
    *binding = (QuestBinding){catalog, townships, quest};
    if (!townships)
        return false;
    ARRAY_FOR_EACH (const Workplace, each, &townships->workplaces) {
        const Township *town = &townships->towns.items[each->town];
        bool nearer = !binding->town || place_distance(near, town->square) <
                                            place_distance(near, binding->town->square);
        if (nearer && text_equal(each->keeper, quest->giver)) {
            binding->town = town;
            binding->giver = each;
        }
    }
    for (int32_t i = 0; binding->town && i < quest->places_count; i++)
        bind_place(binding, i);
    return binding->town != NULL;
}

const BoundPlace *binding_place(const QuestBinding *binding, const char *key)
{
    const QuestPlace *place = quest_place(binding->quest, key);
    return place ? &binding->places[place - binding->quest->places] : NULL;
}

// In that town, or else in the nearest that can be walked to; or else the giver stands in.
static const Workplace *find_role(const QuestBinding *binding, const Township *town,
                                  const char *role)
{
    const Townships *townships = binding->townships;
    int32_t index = township_index(townships, town);
    const Workplace *found = townships_find(townships, index, role);
    size_t count = 0;
    for (const Outing *each = outings_of(&townships->outings, index, &count); !found && count > 0;
         count--, each++) {
        const Township *other =
            is_settlement(each->kind) ? township_at(townships, each->place) : NULL;
        found = other ? townships_find(townships, township_index(townships, other), role) : NULL;
    }
    ASSERT(binding->giver);
    return found ? found : binding->giver;
}

const Workplace *binding_person(const QuestBinding *binding, const QuestStep *step)
{
    const BoundPlace *away = binding_place(binding, step->town);
    if (!step->to[0])
        return NULL;
    return find_role(binding, away && away->town ? away->town : binding->town, step->to);
}

Place binding_origin(const QuestBinding *binding, const QuestStep *step, const Workplace **person)
{
    for (; step > binding->quest->steps; step--) {
        const BoundPlace *place = binding_place(binding, step[-1].at);
        *person = binding_person(binding, &step[-1]);
        if (*person || place)
            return *person ? (*person)->place : place->place;
    }
    *person = binding->giver;
    return binding->giver->place;
}

static BoundPlace look_up(const QuestBinding *binding, const QuestStep *step, const char *player,
                          const char *word)
{
    const BoundPlace *place = binding_place(binding, word);
    BoundPlace said = {0};
    if (place)
        return *place;
    if (text_equal(word, "name") || text_equal(word, "town")) {
        TEXT_COPY(said.name, text_equal(word, "name") ? player : binding->town->name);
        return said;
    }
    const Workplace *person = text_equal(word, "giver") ? binding->giver
                              : text_equal(word, "to")  ? binding_person(binding, step)
                                                        : find_role(binding, binding->town, word);
    TEXT_COPY(said.name, persona_of(binding->catalog, binding->townships, person).name);
    return said;
}

void binding_expand(const QuestBinding *binding, const QuestStep *step, const char *player,
                    const char *text, char *out, size_t out_size)
{
    Buffer whole = {0};
    char word[KEY_SIZE];
    for (const char *brace; (brace = quest_text_next_word(text, word));) {
        buffer_append(&whole, text, (size_t)(brace - text));
        BoundPlace said = look_up(binding, step, player, word);
        const char *before = buffer_text(&whole);
        if ((!before[0] || text_ends_with(before, ". ")) && said.name[0] == 't')
            said.name[0] = 'T';
        buffer_printf(&whole, "%s", said.name);
        text = brace + strlen(word) + 2;
    }
    text_format(out, out_size, "%s%s", buffer_text(&whole), text);
    buffer_free(&whole);
}

static bool check_binding(const QuestBinding *binding, Error *err)
{
    const QuestDef *quest = binding->quest;
    for (const QuestStep *step = quest->steps; step < quest->steps + quest->steps_count; step++) {
        const BoundPlace *at = binding_place(binding, step->at);
        bool has_foes = step->species[0] || (step->foes_count && step->kind != STEP_ESCORT);
        if (has_foes && at && at->town)
            return error_set(err, "steps[%d]: its foes have no place outside the walls",
                             (int)(step - quest->steps) + 1);
    }
    return true;
}

bool binding_check_all(const Catalog *catalog, const Townships *townships, size_t *bindings,
                       Error *err)
{
    *bindings = 0;
    for (const QuestDef *quest = catalog->quests; quest < catalog->quests + catalog->quest_count;
         quest++) {
        size_t before = *bindings;
        ARRAY_FOR_EACH (const Township, town, &townships->towns) {
            QuestBinding binding;
            if (!binding_giver(townships, quest, town) ||
                !binding_make(&binding, catalog, townships, quest, town->square))
                continue;
            if (!check_binding(&binding, err))
                return error_prefix(err, "quest \"%s\" in %s", quest->key, town->name);
            ++*bindings;
        }
        if (*bindings == before)
            return error_set(err, "quest \"%s\": no town%s%s has a \"%s\" to give it", quest->key,
                             quest->realm[0] ? " of " : "", quest->realm, quest->giver);
    }
    return true;
}
