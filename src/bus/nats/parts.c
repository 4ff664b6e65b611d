#include "bus/nats/parts.h"

#include "base/maths.h"
#include "bus/nats.h"

enum {
    PART_WHOLE = 1,
    PART_PIECE = 2,
    // A sender finishes one message before the next, so these only bound what the dead leave.
    JOINTS_MAX = 64,
    JOINTS_SIZE_MAX = 2 * BUS_NATS_MESSAGE_MAX,
};

size_t parts_cut(Reader message, uint64_t id, size_t offset, size_t max_size, Buffer *part)
{
    ASSERT(max_size >= PARTS_SIZE_MIN);
    buffer_clear(part);
    if (message.left < max_size) {
        buffer_put_u8(part, PART_WHOLE);
    } else {
        buffer_put_u8(part, PART_PIECE);
        buffer_put_u64(part, id);
        buffer_put_u32(part, (uint32_t)message.left);
        buffer_put_u32(part, (uint32_t)offset);
    }
    size_t size = MIN(message.left - offset, max_size - part->size);
    buffer_append(part, message.next + offset, size);
    return offset + size;
}

static void drop_joint(Joiner *joiner, size_t index)
{
    buffer_free(&joiner->joints.items[index].bytes);
    ARRAY_REMOVE(&joiner->joints, index);
}

static void drop_oldest_past_limits(Joiner *joiner)
{
    size_t size = 0;
    ARRAY_FOR_EACH (const Joint, joint, &joiner->joints)
        size += joint->bytes.size;
    while (joiner->joints.count > JOINTS_MAX || size > JOINTS_SIZE_MAX) {
        size -= joiner->joints.items[0].bytes.size;
        drop_joint(joiner, 0);
    }
}

static bool join_piece(Joiner *joiner, Reader piece)
{
    uint64_t id = reader_u64(&piece);
    size_t size = reader_u32(&piece), offset = reader_u32(&piece);
    if (piece.failed || size > BUS_NATS_MESSAGE_MAX)
        return false;
    size_t index = 0;
    while (index < joiner->joints.count && joiner->joints.items[index].id != id)
        index++;
    if (index == joiner->joints.count)
        ARRAY_PUSH(&joiner->joints, (Joint){.id = id});

    Buffer *bytes = &joiner->joints.items[index].bytes;
    if (offset != bytes->size || offset + piece.left > size) {
        drop_joint(joiner, index);
        return false;
    }
    buffer_append(bytes, piece.next, piece.left);
    if (bytes->size < size) {
        drop_oldest_past_limits(joiner);
        return false;
    }
    joiner->joined = *bytes;
    ARRAY_REMOVE(&joiner->joints, index);
    return true;
}

bool parts_join(Joiner *joiner, Reader part, Reader *message)
{
    buffer_free(&joiner->joined);
    uint8_t kind = reader_u8(&part);
    if (kind == PART_WHOLE) {
        *message = part;
        return true;
    }
    if (kind != PART_PIECE || !join_piece(joiner, part))
        return false;
    *message = reader_over(joiner->joined.bytes, joiner->joined.size);
    return true;
}

void joiner_free(Joiner *joiner)
{
    ARRAY_FOR_EACH (Joint, joint, &joiner->joints)
        buffer_free(&joint->bytes);
    ARRAY_FREE(&joiner->joints);
    buffer_free(&joiner->joined);
}
