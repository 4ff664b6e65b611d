// Things that happen at a moment, as opposed to the state that entities carry.
#ifndef PROTO_EVENT_H
#define PROTO_EVENT_H

#include "base/buffer.h"
#include "proto/field.h"

// clang-format off
// Every field that an event can have. A field means the same in each event that has it.
#define PROTO_EVENT_FIELDS(F) \
    F(ID,     who,    0,               PROTO_ID_MAX,         PROTO_REQUIRED) \
    F(ID,     target, 0,               PROTO_ID_MAX,         PROTO_REQUIRED) \
    F(ID,     item,   0,               PROTO_ID_MAX,         PROTO_REQUIRED) \
    F(INT,    x,      0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,    y,      0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,    level,  PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_REQUIRED) \
    F(TEXT,   key,    0,               PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(INT,    amount, 0,               PROTO_AMOUNT_MAX,     PROTO_REQUIRED) \
    F(HOLDER, in,     0,               0,                    PROTO_OPTIONAL) \
    F(INT,    ms,     0,               INT32_MAX,            PROTO_REQUIRED) \
    F(INT,    damage, 0,               INT32_MAX,            PROTO_REQUIRED) \
    F(BOOL,   broken, 0,               1,                    PROTO_REQUIRED) \
    F(TEXT,   cause,  0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT,   channel, 0,              PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT,   how,    0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(BOOL,   critical, 0,             1,                    PROTO_OPTIONAL) \
    F(INT,    absorbed, 0,             INT32_MAX,            PROTO_OPTIONAL) \
    F(INT,    change, -INT32_MAX,      INT32_MAX,            PROTO_REQUIRED) \
    F(INT,    from_x, 0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,    from_y, 0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(ID,     from,   0,               PROTO_ID_MAX,         PROTO_OPTIONAL) \
    F(INT,    hits,   0,               INT32_MAX,            PROTO_REQUIRED) \
    F(INT,    max_hits, 0,             INT32_MAX,            PROTO_REQUIRED) \
    F(MAKE,   make,   0,               0,                    PROTO_OPTIONAL) \
    F(TEXT,   label,  0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT,   name,   0,               PROTO_NAME_MAX,       PROTO_REQUIRED) \
    F(TEXT,   text,   0,               PROTO_TEXT_MAX,       PROTO_REQUIRED)

// X(CONSTANT, name, audience, fields)
#define PROTO_EVENTS(X, HAS) \
    X(SAID,   said,   ALL,   HAS(who) HAS(text)) \
    X(EMOTED, emoted, ALL,   HAS(who) HAS(key)) \
    X(MURMURED, murmured, ALL, HAS(who) HAS(text)) \
    X(CHAT,   chat,   OWNER, HAS(channel) HAS(from) HAS(name) HAS(text) HAS(how)) \
    X(CHANGED, changed, OWNER, HAS(key)) \
    X(COMRADE, comrade, OWNER, HAS(from) HAS(x) HAS(y) HAS(level) HAS(hits) HAS(max_hits) \
                               HAS(amount)) \
    X(ROLLED, rolled, OWNER, HAS(item) HAS(key) HAS(amount) HAS(make) HAS(target) HAS(name) \
                             HAS(how) HAS(text)) \
    X(SWING,  swing,  ALL,   HAS(who) HAS(target) HAS(ms)) \
    X(HIT,    hit,    ALL,   HAS(who) HAS(target) HAS(damage) HAS(cause) HAS(channel) \
                             HAS(how) HAS(critical) HAS(absorbed)) \
    X(MISSED, missed, ALL,   HAS(who) HAS(target) HAS(cause) HAS(how)) \
    X(WINDUP, windup, ALL,   HAS(who) HAS(key) HAS(target) HAS(x) HAS(y) HAS(level) HAS(ms)) \
    X(CAST,   cast,   ALL,   HAS(who) HAS(key) HAS(target) HAS(x) HAS(y) HAS(level) HAS(ms)) \
    X(SHOT,   shot,   ALL,   HAS(who) HAS(key) HAS(target) HAS(x) HAS(y) HAS(level) HAS(ms)) \
    X(BURST,  burst,  ALL,   HAS(who) HAS(key) HAS(target) HAS(x) HAS(y) HAS(level) \
                             HAS(from_x) HAS(from_y)) \
    X(FIZZLED, fizzled, ALL, HAS(who) HAS(key) HAS(how)) \
    X(STAGGERED, staggered, ALL, HAS(who) HAS(ms)) \
    X(DOOR,   door,   ALL,   HAS(who) HAS(x) HAS(y) HAS(level) HAS(key) HAS(how)) \
    X(PARRY,  parry,  ALL,   HAS(who) HAS(ms)) \
    X(COOLDOWN, cooldown, OWNER, HAS(key) HAS(ms)) \
    X(DIED,   died,   ALL,   HAS(who)) \
    X(WOKE,   woke,   ALL,   HAS(who)) \
    X(RECOVERED, recovered, ALL, HAS(who)) \
    X(STRUCK, struck, ALL,   HAS(who) HAS(x) HAS(y) HAS(level) HAS(key) HAS(damage) HAS(broken)) \
    X(BUILT,  built,  ALL,   HAS(who) HAS(key) HAS(how) HAS(amount) HAS(x) HAS(y) HAS(level)) \
    X(WARBAND, warband, OWNER, HAS(item) HAS(how) HAS(change) HAS(amount) HAS(damage) HAS(ms) \
                             HAS(x) HAS(y) HAS(from_x) HAS(from_y) HAS(text)) \
    X(CLAIMED, claimed, OWNER, HAS(item) HAS(how) HAS(text)) \
    X(DEAL,   deal,   OWNER, HAS(target) HAS(how)) \
    X(POSTED, posted, OWNER, HAS(key) HAS(amount) HAS(name)) \
    X(CRAFTED, crafted, OWNER, HAS(how) HAS(key) HAS(amount) HAS(item) HAS(make)) \
    X(DELIVERED, delivered, OWNER, HAS(key) HAS(amount) HAS(name)) \
    X(USED,   used,   ALL,   HAS(who) HAS(key) HAS(ms)) \
    X(GATHERED, gathered, ALL, HAS(who) HAS(key) HAS(amount) HAS(x) HAS(y) HAS(level)) \
    X(WORKING, working, ALL, HAS(who) HAS(key) HAS(how) HAS(name) HAS(ms) HAS(amount) \
                             HAS(x) HAS(y) HAS(level) HAS(cause)) \
    X(WORKED, worked, ALL,   HAS(who) HAS(key) HAS(how)) \
    X(QUEST,  quest,  OWNER, HAS(key) HAS(how) HAS(amount) HAS(text)) \
    X(TRAINED, trained, OWNER, HAS(key) HAS(amount) HAS(change)) \
    X(EARNED, earned, OWNER, HAS(amount) HAS(cause)) \
    X(LEVELLED, levelled, ALL, HAS(who) HAS(amount)) \
    X(TRACKED, tracked, OWNER, HAS(key) HAS(how) HAS(x) HAS(y) HAS(level)) \
    X(HEALED, healed, ALL,   HAS(who) HAS(key) HAS(amount)) \
    X(ANNOUNCED, announced, OWNER, HAS(how) HAS(text)) \
    X(SIEGE,  siege,  OWNER, HAS(target) HAS(name) HAS(key) HAS(ms) HAS(x) HAS(y) HAS(amount) \
                             HAS(change) HAS(from_x) HAS(from_y) HAS(hits)) \
    X(NOTICE, notice, OWNER, HAS(text)) \
    X(HELD,   held,   OWNER, HAS(item) HAS(key) HAS(amount) HAS(in) HAS(make) HAS(label))

#define PROTO_EVENT_CONSTANT(NAME, ...) PROTO_EVENT_##NAME,
typedef enum ProtoEventType {
    PROTO_EVENTS(PROTO_EVENT_CONSTANT, )
    PROTO_EVENT_COUNT
} ProtoEventType;
// clang-format on

// On the server `who` is always set: an event for the owner alone goes to that character.
typedef struct ProtoEvent {
    ProtoEventType type;
    PROTO_EVENT_FIELDS(PROTO_MEMBER)
} ProtoEvent;

ProtoAudience proto_event_audience(ProtoEventType type);

// Whoever sees this entity hears the event. 0 means whoever sees the event's place.
Id proto_event_subject(const ProtoEvent *event);

// Appends a JSON object of `e` and the type's own fields.
void proto_event_encode(const ProtoEvent *event, Buffer *out);

// The compact form for the bus, which keeps `who` whatever the type.
void proto_event_pack(const ProtoEvent *event, Buffer *out);
bool proto_event_unpack(Reader *in, ProtoEvent *event);

#endif
