// What the files of the economy trial share.
#ifndef TRIALS_ECONOMY_TOWN_H
#define TRIALS_ECONOMY_TOWN_H

#include "rules/offices/office.h"
#include "store/records.h"
#include "trials/economy/economy.h"
#include "trials/ring.h"

enum {
    VOCATION_MAX_LINES = 20,
    ROUND_MS = 15 * 60 * 1000, // in which everyone goes to work and to town once
};

typedef enum TownName {
    TOWN_HOME,   // rich in iron
    TOWN_ABROAD, // poor in it
} TownName;

typedef struct Quota {
    const char *key;
    int32_t amount;
} Quota;

// Each list ends at its first empty line.
typedef struct Vocation {
    const char *key;
    const char *calling;
    const char *build;     // of a hunter
    const char *skills[2]; // that it starts as a journeyman in
    Place plot;            // where it works
    const char *node;      // the prop that it gathers from
    size_t nodes;
    const char *refines;             // the item that it makes of all that it gathers
    const char *parts;               // the item that it makes as its wares call for it
    const char *quarry;              // the species that it hunts
    const char *hauls;               // the item that it sells abroad
    const char *stations[2];         // on its plot
    Quota needs[VOCATION_MAX_LINES]; // it buys up to these, and sells whatever else it has
    Quota wares[VOCATION_MAX_LINES]; // it keeps these on the market, and a crafter makes them
} Vocation;

extern const Vocation VOCATIONS[ECONOMY_PEOPLE];

typedef struct Listing {
    double price;
    int32_t amount;
} Listing;

typedef struct Citizen {
    const Vocation *vocation;
    Body *body;
    Place spot; // on the square
    int64_t round_began, thinks_at;
    size_t stage, turn; // the second counts within the first
    Id last_item;       // that the stage has dealt with

    ProtoCommand command; // the last
    bool waiting;         // for its reply
    bool refused;
    int64_t gold_before;
    int64_t capital; // its gold after the first day, less what it has since lavished on its gear
    ProtoSell selling;
    char ware[KEY_SIZE]; // that item's key

    // What it last saw of one ware on the market.
    ProtoOrder cheapest; // of another's; no id if there is none
    int32_t unsold;      // of its own
    Listing listings[VOCATION_MAX_LINES];
} Citizen;

typedef struct Town {
    Ring *ring;
    Office *offices[OFFICE_KIND_COUNT];
    StoreContents stored;
    Citizen people[ECONOMY_PEOPLE];
    EconomyReport *report;
} Town;

// vocations.c
Draft *town_draft(const Catalog *catalog, Error *err); // NULL on failure
Place town_spot(size_t citizen);
bool vocation_refines(const Vocation *vocation, const char *key);
Place plot_node(const Vocation *vocation, size_t index);

// citizen.c
void citizen_think(Town *town, Citizen *citizen);
void citizen_ask(Town *town, Citizen *citizen, ProtoCommand command);
void citizen_hear(Town *town, Citizen *citizen, const ProtoReply *reply);
const Item *citizen_packed(const Citizen *citizen, const char *key); // NULL if it has none
int32_t citizen_count(const Citizen *citizen, const char *key);      // with what it wears

// errands.c. A stage gives at most one command a turn, and returns whether it is over.
bool errand_withdraw(Town *town, Citizen *citizen);
bool errand_supply(Town *town, Citizen *citizen);
bool errand_list(Town *town, Citizen *citizen);
bool errand_sell(Town *town, Citizen *citizen);
bool errand_haul(Town *town, Citizen *citizen);
bool errand_spend(Town *town, Citizen *citizen);
void errand_note(Town *town, Citizen *citizen, const ProtoReply *reply);

#endif
