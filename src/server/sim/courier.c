#include "server/sim/courier.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"

typedef struct Bundle {
    NodeId to;
    Buffer bytes;
} Bundle;

LinkSubject courier_subject_of(NodeId node)
{
    LinkSubject subject = {COURIER_SUBJECT_ALL};
    if (node != COURIER_TO_ALL)
        TEXT_FORMAT(subject.text, COURIER_SUBJECT_ALL ".%" PRIx64, node);
    return subject;
}

Reader courier_body(const Buffer *bytes)
{
    return reader_over(bytes->bytes, bytes->size);
}

void courier_send(Courier *courier, NodeId to, Note note)
{
    Bundle *bundle = idmap_get(&courier->bundles, to);
    if (!bundle) {
        bundle = MEMORY_NEW(Bundle);
        bundle->to = to;
        idmap_put(&courier->bundles, to, bundle);
    }
    buffer_put_u8(&bundle->bytes, (uint8_t)note.kind);
    buffer_put_varuint(&bundle->bytes, note.about);
    buffer_put_varuint(&bundle->bytes, note.number);
    buffer_put_blob(&bundle->bytes, note.body.next, note.body.left);
}

void courier_publish(Courier *courier, Bus *bus, const LinkHeader *header)
{
    IDMAP_FOR_EACH (const Bundle, bundle, &courier->bundles)
        link_publish(bus, courier_subject_of(bundle->to).text, header, &bundle->bytes);
    courier_free(courier);
}

void courier_free(Courier *courier)
{
    IDMAP_FOR_EACH (Bundle, bundle, &courier->bundles)
        buffer_free(&bundle->bytes);
    idmap_free_with_values(&courier->bundles);
}

bool courier_read(Reader *in, NodeId from, Note *note)
{
    if (in->failed || in->left == 0)
        return false;
    note->from = from;
    note->kind = (NoteKind)reader_u8(in);
    note->about = reader_varuint(in);
    note->number = reader_varuint(in);
    note->body = reader_blob(in);
    in->failed |= note->kind >= NOTE_KIND_COUNT;
    return !in->failed;
}
