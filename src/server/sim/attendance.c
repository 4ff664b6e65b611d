#include "server/sim/attendance.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "rules/social/records.h"
#include "server/sim/seats.h"

enum {
    ROLL_MS = 1000,
    SILENCE_MS = 6000, // after which those of a sim that has died are offline
    PASSAGE_MS = 1500, // for another sim to name one that its last no longer does
};

typedef struct Attendee {
    Id id;
    NodeId node;
    int64_t gone_at;
    bool named; // by the roll being read
} Attendee;

static Attendee *note_attendee(Sim *sim, NodeId node, Id id, const char *name)
{
    Attendee *attendee = idmap_get(&sim->attendees, id);
    if (!attendee) {
        attendee = MEMORY_NEW(Attendee);
        idmap_put(&sim->attendees, id, attendee);
        Presence presence = {id};
        TEXT_COPY(presence.name, name);
        gazette_put(sim->gazette, GAZETTE_PRESENCE, &presence, NULL);
    }
    *attendee = (Attendee){id, node, sim->uptime + SILENCE_MS};
    return attendee;
}

// `whole` says that the sim has no others.
static void send_roll(Sim *sim, bool whole, const Buffer *names)
{
    if (sim->desc.pulse)
        courier_send(&sim->courier, COURIER_TO_ALL,
                     (Note){NOTE_ATTENDANCE, .number = whole, .body = courier_body(names)});
}

static void add_name(Buffer *names, Id id, const char *name)
{
    buffer_put_varuint(names, id);
    buffer_put_string(names, name);
}

void attendance_note(Sim *sim, Id character, const char *name)
{
    const Attendee *known = idmap_get(&sim->attendees, character);
    if (!known || known->node != sim->desc.node || known->gone_at <= sim->uptime + PASSAGE_MS) {
        Buffer names = {0};
        add_name(&names, character, name);
        send_roll(sim, false, &names);
        buffer_free(&names);
    }
    note_attendee(sim, sim->desc.node, character, name);
}

static void read_roll(Sim *sim, NodeId node, bool whole, Reader names)
{
    while (names.left > 0 && !names.failed) {
        Id id = reader_varuint(&names);
        char name[NAME_SIZE];
        reader_string(&names, name, sizeof name);
        if (!names.failed && id && id <= ID_MAX && name[0])
            note_attendee(sim, node, id, name)->named = whole;
    }
    if (!whole)
        return;
    IDMAP_FOR_EACH (Attendee, attendee, &sim->attendees) {
        if (attendee->node == node && !attendee->named)
            attendee->gone_at = MIN(attendee->gone_at, sim->uptime + PASSAGE_MS);
        attendee->named = false;
    }
}

void attendance_on_roll(Sim *sim, Note *note)
{
    if (note->from != sim->desc.node)
        read_roll(sim, note->from, note->number, note->body);
}

static void call_roll(Sim *sim)
{
    Buffer names = {0};
    IDMAP_FOR_EACH (const Seat, seat, &sim->seats)
        if (seat->binding.session && seat->body)
            add_name(&names, seat->character, seat->body->player->character.name);
    send_roll(sim, true, &names);
    read_roll(sim, sim->desc.node, true, courier_body(&names));
    buffer_free(&names);
}

void attendance_update(Sim *sim)
{
    if (sim->uptime % ROLL_MS)
        return;
    call_roll(sim);
    ARRAY(Id) gone = {0};
    IDMAP_FOR_EACH (const Attendee, attendee, &sim->attendees)
        if (attendee->gone_at <= sim->uptime)
            ARRAY_PUSH(&gone, attendee->id);
    ARRAY_FOR_EACH (const Id, id, &gone) {
        free(idmap_remove(&sim->attendees, *id));
        gazette_remove(sim->gazette, GAZETTE_PRESENCE, *id, NULL);
    }
    ARRAY_FREE(&gone);
}
