// Helpers for tests that drive a Ring. Each fails the test where it cannot do what it says.
#ifndef SUPPORT_RING_H
#define SUPPORT_RING_H

#include "rules/combat/orders.h"
#include "trials/ring.h"

// The game's content with more Lua (optional), and a species "dummy": 1,000 hits, no skill, and
// it neither moves nor hits back. Load it once for all of a file's tests; the caller destroys it.
Catalog *test_catalog_with(const char *lua);

// Defines set_up and tear_down for cmocka, which give each test that catalog as `*state`.
#define TEST_WITH_CATALOG(lua)           \
    static int set_up(void **state)      \
    {                                    \
        *state = test_catalog_with(lua); \
        return 0;                        \
    }                                    \
    static int tear_down(void **state)   \
    {                                    \
        catalog_destroy(*state);         \
        return 0;                        \
    }

// It keeps its events. Takes the draft, which may be NULL.
Ring *test_ring(const Catalog *catalog, Draft *draft);

Place test_at(int32_t east, int32_t south); // of RING_CENTRE
void test_put(Draft *draft, const Catalog *catalog, const char *prop, Place place);
Body *test_spawn(Ring *ring, const char *species, Place place);
Body *test_dummy(Ring *ring, Place place);

ProtoError test_cast(Ring *ring, Body *body, const char *power, Id target);
ProtoError test_cast_at(Ring *ring, Body *body, const char *power, Place place);
ProtoError test_attack(Ring *ring, Body *body, const Body *target);

// Events by `who`, or by anyone if that is 0. `last` is NULL if there is none.
size_t test_count(const Ring *ring, ProtoEventType type, Id who);
const ProtoEvent *test_last(const Ring *ring, ProtoEventType type, Id who);
const ProtoEvent *test_await(Ring *ring, ProtoEventType type, Id who); // the next, within a minute

int32_t test_lost(const Body *body); // hits
int32_t test_carried(const Body *player, const char *key);
Id test_item(const Body *player, const char *key);
bool test_stands(const Ring *ring, const char *prop, Place place);

#endif
