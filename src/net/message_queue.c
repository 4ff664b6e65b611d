#include "net/message_queue.h"

void message_queue_free(MessageQueue *queue)
{
    buffer_free(&queue->blobs);
    queue->taken = 0;
}

void message_queue_push(MessageQueue *queue, const void *bytes, size_t size)
{
    // Waiting until half is stale keeps the cost of moving the rest constant per byte.
    if (queue->taken > queue->blobs.size / 2) {
        buffer_drop_front(&queue->blobs, queue->taken);
        queue->taken = 0;
    }
    buffer_put_blob(&queue->blobs, bytes, size);
}

bool message_queue_pop(MessageQueue *queue, Buffer *message)
{
    if (message_queue_size(queue) == 0)
        return false;
    Reader rest = reader_over(queue->blobs.bytes + queue->taken, message_queue_size(queue));
    Reader oldest = reader_blob(&rest);
    queue->taken = queue->blobs.size - rest.left;
    buffer_clear(message);
    buffer_append(message, oldest.next, oldest.left);
    return true;
}

size_t message_queue_size(const MessageQueue *queue)
{
    return queue->blobs.size - queue->taken;
}
