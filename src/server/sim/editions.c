#include "server/sim/editions.h"

#include "base/log.h"
#include "rules/offices/gazette.h"

enum {
    REMINDER_MS = 500
};

typedef enum Extent {
    EXTENT_NOTHING,
    EXTENT_CHANGES,
    EXTENT_WHOLE
} Extent;

static void send_news(Sim *sim, NodeId to, OfficeKind kind, Extent extent, Reader news)
{
    if (!sim->desc.pulse)
        return;
    Buffer body = {0};
    buffer_put_varuint(&body, sim->editions[kind].epoch);
    buffer_put_u8(&body, (uint8_t)extent);
    buffer_append(&body, news.next, news.left);
    courier_send(&sim->courier, to,
                 (Note){NOTE_GAZETTE, kind, sim->editions[kind].number, courier_body(&body)});
    buffer_free(&body);
}

void editions_publish(SimRegion *office, Reader news)
{
    Sim *sim = office->sim;
    OfficeKind kind = office_kind(office->id);
    Edition *edition = &sim->editions[kind];
    if (edition->epoch > office->epoch)
        return;
    bool whole = edition->epoch < office->epoch;
    *edition = (Edition){office->epoch, whole ? 1 : edition->number + 1};
    gazette_apply(sim->gazette, news);
    send_news(sim, COURIER_TO_ALL, kind, whole ? EXTENT_WHOLE : EXTENT_CHANGES, news);
}

void editions_remind(SimRegion *office)
{
    Sim *sim = office->sim;
    OfficeKind kind = office_kind(office->id);
    if (sim->uptime % REMINDER_MS == 0 && sim->editions[kind].epoch == office->epoch &&
        office_is_standing(kind))
        send_news(sim, COURIER_TO_ALL, kind, EXTENT_NOTHING, (Reader){0});
}

void editions_on_news(Sim *sim, Note *note)
{
    Edition told = {reader_varuint(&note->body), note->number};
    Extent extent = reader_u8(&note->body);
    if (note->body.failed || note->about >= OFFICE_KIND_COUNT)
        return;
    Edition *own = &sim->editions[note->about];
    if (told.epoch < own->epoch || (told.epoch == own->epoch && told.number <= own->number))
        return;
    bool follows =
        extent == EXTENT_CHANGES && told.epoch == own->epoch && told.number == own->number + 1;
    if (!follows && extent != EXTENT_WHOLE)
        courier_send(&sim->courier, note->from, (Note){NOTE_ASK_GAZETTE, note->about});
    else if (gazette_apply(sim->gazette, note->body))
        *own = told;
    else
        log_warning("ignored damaged news from an office");
}

void editions_on_ask(Sim *sim, Note *note)
{
    if (note->about >= OFFICE_KIND_COUNT)
        return;
    Buffer whole = {0};
    gazette_pack_office(sim->gazette, (int)note->about, &whole);
    send_news(sim, note->from, (OfficeKind)note->about, EXTENT_WHOLE, courier_body(&whole));
    buffer_free(&whole);
}
