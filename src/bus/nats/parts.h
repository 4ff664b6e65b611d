// Cuts a message to fit the server's max_payload, and joins it again. A part is
//
//     u8 PART_WHOLE, the message
//     u8 PART_PIECE, u64 the message's id, u32 its size, u32 this piece's offset, the piece
#ifndef BUS_NATS_PARTS_H
#define BUS_NATS_PARTS_H

#include "base/array.h"
#include "base/buffer.h"

enum {
    PARTS_SIZE_MIN = 256 // the least max_payload worth working with
};

// Replaces `part` with the one that starts at `offset`, and returns the offset of the next.
// The id must differ from that of any other sender's or recent message.
size_t parts_cut(Reader message, uint64_t id, size_t offset, size_t max_size, Buffer *part);

typedef struct Joint {
    uint64_t id;
    Buffer bytes;
} Joint;

// Messages that have begun to arrive. A zeroed joiner is empty.
typedef struct Joiner {
    ARRAY(Joint) joints; // oldest first
    Buffer joined;
} Joiner;

// True if the part completes a message, which is valid until the next call. A message that lacks
// a piece is dropped, as is anything that is no part.
bool parts_join(Joiner *joiner, Reader part, Reader *message);
void joiner_free(Joiner *joiner);

#endif
