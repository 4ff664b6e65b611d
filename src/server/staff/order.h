// A staff order: one line, such as "mute Bo 1h spam", from a player's `gm` command or the console.
// Giving it adds an entry to the audit log, and the gateways do what they read there.
#ifndef SERVER_STAFF_ORDER_H
#define SERVER_STAFF_ORDER_H

#include "net/connection.h"
#include "proto/errors.h"
#include "proto/staff.h"
#include "server/staff/decrees.h"
#include "store/accounts.h"

// Someone who is in the world, as their gateway has it.
typedef struct Attendee {
    Id account, character;
    char account_name[NAME_SIZE], name[NAME_SIZE];
    char address[CONNECTION_ADDRESS_SIZE];
    Place place;
} Attendee;

typedef ARRAY(Attendee) Attendees;
typedef struct StaffOrder StaffOrder;

typedef enum OrderTraits {
    ORDER_NAMES_ONE = 1 << 0,   // its first word is a character, an @account or an #id
    ORDER_OUTRANKS = 1 << 1,    // whose role must be lower than the giver's
    ORDER_USES_CENSUS = 1 << 2, // it wants to know who is in the world
    ORDER_IN_WORLD = 1 << 3,    // the console cannot give it
    ORDER_ONLY_LISTS = 1 << 4,  // `log` leaves it out unless asked
    ORDER_STOPS = 1 << 5,       // it ends the server's process
} OrderTraits;

typedef struct OrderDef {
    const char *verb, *usage, *help;
    Role least;
    bool (*run)(StaffOrder *order); // NULL if the rules carry it out: see rules/game_master.c
    unsigned traits;
} OrderDef;

struct StaffOrder {
    // What is asked, and by whom.
    char line[PROTO_TEXT_MAX + 1];
    Attendee giver;     // zeros for the console
    Role floor;         // the giver has this role, or else what the log says
    const char *owner;  // as for decrees_role
    int32_t world_size; // 0 for the console
    Attendees census;

    // The outcome.
    ProtoError error;
    Error why;
    ARRAY(ProtoFinding) findings;
    char onward[KEY_SIZE]; // if not empty, a line for the rules to finish it with

    // For OrderDef.run.
    Store *store;
    Decrees decrees;
    int64_t now_ms;
    Role role;
    const char *rest; // of the line
    StoreDossier subject;
    StoreEntry entry; // is logged if it returns true
};

size_t staff_order_count(void);
const OrderDef *staff_order_at(size_t index);

// Never NULL: a line that it does not know is left to the rules, and needs a game master.
const OrderDef *staff_find_order(const char *line);

// Blocks on the store. Nothing is done or told unless it has been logged.
void staff_give(StaffOrder *order, Store *store);
void staff_free(StaffOrder *order);

// An entry by that person, with a clean copy of the text.
StoreEntry staff_entry(const Attendee *by, const char *verb, const char *text);

// Logs a player's report, which is the order's line, about the character of that name if any.
void staff_report(StaffOrder *order, Store *store, const char *about);

#endif
