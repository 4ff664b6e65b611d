#include "server/staff/decrees.h"

#include <inttypes.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

static const struct {
    const char *key, *name;
} ROLES[ROLE_COUNT] = {{"player", "a player"},
                       {"moderator", "a moderator"},
                       {"game_master", "a game master"},
                       {"owner", "an owner"}};

const char *role_key(Role role)
{
    return ROLES[role].key;
}

const char *role_name(Role role)
{
    return ROLES[role].name;
}

Role role_from_key(const char *key)
{
    Role role = ROLE_PLAYER;
    while (role < ROLE_COUNT && !text_equal(ROLES[role].key, key))
        role++;
    return role;
}

Topic topic_of_account(const char *verb, Id account)
{
    Topic topic;
    TEXT_FORMAT(topic.text, "%s %" PRIu64, verb, account);
    return topic;
}

Topic topic_of(const char *verb, const char *key)
{
    Topic topic;
    TEXT_FORMAT(topic.text, "%s %s", verb, key);
    return topic;
}

void decrees_free(Decrees *decrees)
{
    idmap_free_with_values(&decrees->entries);
}

void decrees_note(Decrees *decrees, const StoreEntry *entry)
{
    if (!entry->topic[0])
        return;
    uint64_t key = hash_text(entry->topic);
    free(idmap_remove(&decrees->entries, key));
    if (!entry->stands)
        return;
    StoreEntry *kept = MEMORY_NEW(StoreEntry);
    *kept = *entry;
    idmap_put(&decrees->entries, key, kept);
}

int64_t decree_ends_ms(const StoreEntry *entry)
{
    bool timed = entry->value > 0 && entry->value <= INT32_MAX && !text_equal(entry->verb, "role");
    return timed ? entry->time_ms + entry->value * 1000 : INT64_MAX;
}

const StoreEntry *decrees_find(const Decrees *decrees, const char *topic, int64_t now_ms)
{
    const StoreEntry *entry = idmap_get(&decrees->entries, hash_text(topic));
    return entry && text_equal(entry->topic, topic) && now_ms < decree_ends_ms(entry) ? entry
                                                                                      : NULL;
}

const char *decrees_text(const Decrees *decrees, const char *topic)
{
    const StoreEntry *entry = decrees_find(decrees, topic, 0);
    return entry ? entry->text : "";
}

Role decrees_role(const Decrees *decrees, Id account, const char *account_name, const char *owner)
{
    if (owner && text_equal_ignoring_case(owner, account_name))
        return ROLE_OWNER;
    const StoreEntry *entry = decrees_find(decrees, topic_of_account("role", account).text, 0);
    return entry && entry->value > 0 && entry->value < ROLE_COUNT ? (Role)entry->value
                                                                  : ROLE_PLAYER;
}

static int compare_numbers(const void *a, const void *b)
{
    int64_t first = ((const StoreEntry *)a)->number, second = ((const StoreEntry *)b)->number;
    return (first > second) - (first < second);
}

StoreEntries decrees_list(const Decrees *decrees, const char *verb, int64_t now_ms)
{
    StoreEntries list = {0};
    IDMAP_FOR_EACH (const StoreEntry, entry, &decrees->entries)
        if (text_equal(entry->verb, verb) && now_ms < decree_ends_ms(entry))
            ARRAY_PUSH(&list, *entry);
    ARRAY_SORT(&list, compare_numbers);
    return list;
}
