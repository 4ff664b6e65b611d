// What the audit log's standing entries say: who has a role, who is muted or banned, the shard's
// settings, and the invitations and reports that are open.
#ifndef SERVER_STAFF_DECREES_H
#define SERVER_STAFF_DECREES_H

#include "base/idmap.h"
#include "store/log.h"

// Each may do all that those before it may. These are stored, so the order is for good.
typedef enum Role {
    ROLE_PLAYER,
    ROLE_MODERATOR,
    ROLE_GAME_MASTER,
    ROLE_OWNER,
    ROLE_COUNT
} Role;

const char *role_key(Role role);     // "game_master"
const char *role_name(Role role);    // "a game master"
Role role_from_key(const char *key); // ROLE_COUNT if there is none

// A topic is the verb that makes it stand, and then perhaps what it is about: "ban 17".
typedef struct Topic {
    char text[STORE_TOPIC_SIZE];
} Topic;

Topic topic_of_account(const char *verb, Id account);
Topic topic_of(const char *verb, const char *key);

// Start zeroed.
typedef struct Decrees {
    IdMap entries; // StoreEntry, by the hash of its topic
} Decrees;

void decrees_free(Decrees *decrees);
void decrees_note(Decrees *decrees, const StoreEntry *entry); // in the order of the log

// NULL if nothing stands there, or its time has run out.
const StoreEntry *decrees_find(const Decrees *decrees, const char *topic, int64_t now_ms);
const char *decrees_text(const Decrees *decrees, const char *topic); // "" if nothing stands there

// `owner` names an account that is an owner whatever the log says; it may be NULL.
Role decrees_role(const Decrees *decrees, Id account, const char *account_name, const char *owner);

// Those in force with that verb, oldest first. The caller frees the array.
StoreEntries decrees_list(const Decrees *decrees, const char *verb, int64_t now_ms);

// An entry's value is the seconds that it lasts, or 0 for ever; but a role's is the Role.
int64_t decree_ends_ms(const StoreEntry *entry); // INT64_MAX for never

#endif
