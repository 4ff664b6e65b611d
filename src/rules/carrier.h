// Packs live state for another node, and unpacks it there. Each `carry_` function both writes and
// reads, so the two directions cannot drift apart.
#ifndef RULES_CARRIER_H
#define RULES_CARRIER_H

#include "rules/body.h"

// Has `out`, or else the other two.
typedef struct Carrier {
    Buffer *out;
    Reader *in;
    const Catalog *catalog;
} Carrier;

int64_t carry_number(Carrier carrier, int64_t value, int64_t min, int64_t max);

#define CARRY(carrier, field) \
    ((field) = carry_number(carrier, (int64_t)(field), INT64_MIN, INT64_MAX))
#define CARRY_UP_TO(carrier, field, max) \
    ((field) = carry_number(carrier, (int64_t)(field), 0, (int64_t)(max)))

// Carries an array's count, and when reading replaces its items with that many zeroed ones.
#define CARRY_COUNT(carrier, Type, array)                            \
    do {                                                             \
        if (!(carrier).in) {                                         \
            buffer_put_varuint((carrier).out, (array)->count);       \
            break;                                                   \
        }                                                            \
        (array)->count = 0;                                          \
        for (size_t left = reader_count((carrier).in); left; left--) \
            ARRAY_PUSH(array, (Type){0});                            \
    } while (0)

void carry_key(Carrier carrier, char key[KEY_SIZE]);
void carry_text(Carrier carrier, char *text, size_t capacity);
void carry_place(Carrier carrier, Place *place);
void carry_power(Carrier carrier, const PowerDef **power); // which may be NULL
void carry_static_name(Carrier carrier, StaticName *name);
void carry_source(Carrier carrier, Source *source);
void carry_effect(Carrier carrier, Effect *effect);
void carry_fighter(Carrier carrier, Fighter *fighter); // all but what fighter_refresh works out
void carry_creature(Carrier carrier, Creature *creature);
void carry_tactics(Carrier carrier, Tactics *tactics);
void carry_build(Carrier carrier, const BuildDef **build);

#endif
