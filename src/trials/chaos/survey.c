#include "trials/chaos/survey.h"

#include "base/clock.h"
#include "base/hash.h"
#include "base/json_reader.h"

enum {
    ROUND_INTERVAL_MS = 100,
    ROUND_LIMIT_MS = 2000,
    STATE_SIZE_MAX = 16 << 20,
};

static void begin_round(Survey *survey, Cluster *cluster)
{
    if (!survey->fetcher)
        survey->fetcher = fetcher_create();
    survey->current = (Census){.began_ms = clock_monotonic_ms()};
    CLUSTER_FOR_EACH(node, cluster)
    {
        if (!node->process || node->frozen)
            continue;
        FilePath url = files_path("http://127.0.0.1:%d/state", node->admin_port);
        fetcher_get(survey->fetcher, url.text, STATE_SIZE_MAX, (uint64_t)(node - cluster->nodes));
        survey->awaited++;
    }
}

static void age(IdMap *now, IdMap *before)
{
    idmap_free(before);
    *before = *now;
    *now = (IdMap){0};
}

static void age_sightings(Sightings *sightings)
{
    age(&sightings->seen, &sightings->seen_before);
    age(&sightings->doubled, &sightings->doubled_before);
}

static int32_t count_characters(const Survey *survey, const Cluster *cluster)
{
    const Sightings *characters = &survey->characters;
    int32_t count = (int32_t)characters->seen.count;
    for (size_t i = 0; i < characters->seen_before.capacity; i++) {
        const IdMapSlot *slot = &characters->seen_before.slots[i];
        const Node *node = slot->value;
        count += node && survey->current.serving[node - cluster->nodes] &&
                 !idmap_get(&characters->seen, slot->key);
    }
    return count;
}

static void end_round(Survey *survey, const Cluster *cluster)
{
    if (survey->awaited > 0) {
        fetcher_destroy(survey->fetcher); // abandons the requests
        survey->fetcher = NULL;
        survey->awaited = 0;
    }
    survey->current.characters = count_characters(survey, cluster);
    age_sightings(&survey->characters);
    age_sightings(&survey->regions);
    survey->last = survey->current;
    survey->rounds++;
}

static bool note_names(Sightings *sightings, Node *node, JsonValue names, Error *err)
{
    for (JsonValue each = json_first(names); json_exists(each); each = json_next(each)) {
        char name[NAME_SIZE];
        if (!json_get_string(each, NULL, name, sizeof name, err))
            return false;
        uint64_t key = hash_text(name);
        const Node *other = idmap_get(&sightings->seen, key);
        if (other && idmap_get(&sightings->doubled_before, key))
            return error_set(err, "%s is simulated by both %s and %s", name, other->name,
                             node->name);
        idmap_put(other ? &sightings->doubled : &sightings->seen, key, node);
    }
    return true;
}

static bool note_state(Survey *survey, Cluster *cluster, const FetchResult *result, Error *err)
{
    Node *node = &cluster->nodes[result->tag];
    if (!result->ok || !node->process || node->frozen)
        return true;
    JsonDocument *document =
        json_parse(result->body.bytes, result->body.size, (JsonLimits){0}, err);
    if (!document)
        return error_prefix(err, "%s's state", node->name);
    JsonValue state = json_root(document), players = json_member(state, "players");
    Census *census = &survey->current;
    census->serving[result->tag] = json_string_equals(json_member(state, "phase"), "serving");
    census->players[result->tag] = (int32_t)json_count(players);
    bool single = note_names(&survey->characters, node, players, err) &&
                  note_names(&survey->regions, node, json_member(state, "regions"), err);
    json_document_destroy(document);
    return single;
}

bool survey_poll(Survey *survey, Cluster *cluster, Error *err)
{
    int64_t age_ms = clock_monotonic_ms() - survey->current.began_ms;
    if (survey->awaited == 0 && age_ms < ROUND_INTERVAL_MS)
        return true;
    bool overdue = survey->awaited > 0 && age_ms >= ROUND_LIMIT_MS;
    if (survey->awaited == 0)
        begin_round(survey, cluster);

    bool single = true;
    for (FetchResult result; fetcher_poll(survey->fetcher, &result); survey->awaited--) {
        single = single && note_state(survey, cluster, &result, err);
        buffer_free(&result.body);
    }
    if (survey->awaited == 0 || overdue)
        end_round(survey, cluster);
    return single;
}

static void free_sightings(Sightings *sightings)
{
    idmap_free(&sightings->seen);
    idmap_free(&sightings->seen_before);
    idmap_free(&sightings->doubled);
    idmap_free(&sightings->doubled_before);
}

void survey_free(Survey *survey)
{
    fetcher_destroy(survey->fetcher);
    free_sightings(&survey->characters);
    free_sightings(&survey->regions);
}
