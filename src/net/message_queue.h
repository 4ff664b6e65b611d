// Messages of any size, first in, first out, in one block of memory.
#ifndef NET_MESSAGE_QUEUE_H
#define NET_MESSAGE_QUEUE_H

#include "base/buffer.h"

// A zeroed queue is empty.
typedef struct MessageQueue {
    Buffer blobs;
    size_t taken; // bytes at the front that were already popped
} MessageQueue;

void message_queue_free(MessageQueue *queue);
void message_queue_push(MessageQueue *queue, const void *bytes, size_t size);

// Replaces the contents of `message` with the oldest one; false if there is none.
bool message_queue_pop(MessageQueue *queue, Buffer *message);

size_t message_queue_size(const MessageQueue *queue); // in bytes

#endif
