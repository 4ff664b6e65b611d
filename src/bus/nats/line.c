#include "bus/nats/line.h"

#include <sodium.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/thread.h"
#include "bus/nats/dial.h"
#include "bus/nats/parts.h"

enum {
    CHECK_INTERVAL_MS = 50,
    REDIAL_PAUSE_MS = 100, // and up to as much again, so that the nodes do not all call at once
    STALE_MS = 2000,
    GOODBYE_LIMIT_MS = 1000,
    QUEUE_SIZE = 128 << 20,
    PART_SIZE_MAX = 1 << 20,
    FULL_SUBJECT_SIZE = NATS_ADDRESS_PREFIX_SIZE + BUS_SUBJECT_SIZE,
};

typedef struct Topic {
    char subject[BUS_SUBJECT_SIZE];
    natsSubscription *subscription; // NULL among the wanted
} Topic;

typedef ARRAY(Topic) Topics;

struct Line {
    NatsAddress address;
    char name[URL_HOST_SIZE];
    Waker waker;
    size_t queue_size;
    Thread *thread;

    // Under the monitor, which is never held across a call into libnats.
    Monitor *monitor;
    Letters outbox, inbox;
    Topics wanted;
    bool wanted_changed, closing;
    size_t deliverers; // subscriptions that may still call on_message
    BusNatsStatus status;

    // The thread's own.
    natsConnection *connection;
    size_t server;
    Topics subscribed;
    uint64_t message_id;
    Buffer part;
    Error last_failure;
};

static size_t find_topic(const Topics *topics, const char *subject)
{
    size_t index = 0;
    while (index < topics->count && !text_equal(topics->items[index].subject, subject))
        index++;
    return index;
}

// These two run on libnats's delivery thread.

static void on_message(natsConnection *connection, natsSubscription *subscription, natsMsg *message,
                       void *context)
{
    (void)connection, (void)subscription;
    Line *line = context;
    const char *subject = natsMsg_GetSubject(message) + strlen(line->address.prefix) + 1;
    size_t size = (size_t)natsMsg_GetDataLength(message);
    Letter *letter = letter_create(subject, natsMsg_GetData(message), size);
    natsMsg_Destroy(message);

    monitor_lock(line->monitor);
    bool first = !line->inbox.first;
    line->status.dropped += letters_push(&line->inbox, letter, line->queue_size);
    line->status.received_messages++;
    line->status.received_bytes += size;
    monitor_unlock(line->monitor);
    if (first && line->waker.wake)
        line->waker.wake(line->waker.context);
}

static void on_last_message(void *context)
{
    Line *line = context;
    monitor_lock(line->monitor);
    line->deliverers--;
    monitor_wake_all(line->monitor);
    monitor_unlock(line->monitor);
}

static bool subscribe(Line *line, Topic topic)
{
    char subject[FULL_SUBJECT_SIZE];
    TEXT_FORMAT(subject, "%s.%s", line->address.prefix, topic.subject);
    if (natsConnection_Subscribe(&topic.subscription, line->connection, subject, on_message,
                                 line) != NATS_OK)
        return false;
    ARRAY_PUSH(&line->subscribed, topic);
    monitor_lock(line->monitor);
    line->deliverers++;
    monitor_unlock(line->monitor);
    if (natsSubscription_SetOnCompleteCB(topic.subscription, on_last_message, line) == NATS_OK)
        return true;
    on_last_message(line);
    return false;
}

static bool follow_wanted(Line *line)
{
    Topics wanted = {0};
    monitor_lock(line->monitor);
    ARRAY_FOR_EACH (const Topic, topic, &line->wanted)
        ARRAY_PUSH(&wanted, *topic);
    line->wanted_changed = false;
    monitor_unlock(line->monitor);

    for (size_t i = line->subscribed.count; i-- > 0;) {
        if (find_topic(&wanted, line->subscribed.items[i].subject) == wanted.count) {
            natsSubscription_Destroy(line->subscribed.items[i].subscription);
            ARRAY_SWAP_REMOVE(&line->subscribed, i);
        }
    }
    bool followed = true;
    ARRAY_FOR_EACH (const Topic, topic, &wanted)
        if (find_topic(&line->subscribed, topic->subject) == line->subscribed.count)
            followed = followed && subscribe(line, *topic);
    ARRAY_FREE(&wanted);
    return followed;
}

static void set_connected(Line *line, bool connected)
{
    monitor_lock(line->monitor);
    line->status.connected = connected;
    line->status.reconnects += connected;
    line->status.dropped += letters_clear(&line->outbox);
    monitor_unlock(line->monitor);
}

static void hang_up(Line *line)
{
    set_connected(line, false);
    natsConnection_Close(line->connection);
    ARRAY_FOR_EACH (Topic, topic, &line->subscribed)
        natsSubscription_Destroy(topic->subscription);
    line->subscribed.count = 0;
    natsConnection_Destroy(line->connection);
    line->connection = NULL;
}

static bool dial_next(Line *line, Error *err)
{
    line->server = (line->server + 1) % line->address.server_count;
    line->connection =
        nats_dial(&line->address, &line->address.servers[line->server], line->name, err);
    return line->connection != NULL;
}

static bool is_closing(Line *line)
{
    monitor_lock(line->monitor);
    bool closing = line->closing;
    monitor_unlock(line->monitor);
    return closing;
}

static void redial(Line *line)
{
    Error err;
    for (size_t i = 0; i < line->address.server_count && !is_closing(line); i++) {
        if (!dial_next(line, &err))
            continue;
        // Once the server has answered, it knows our subjects: no reply to a letter is missed.
        if (follow_wanted(line) &&
            natsConnection_FlushTimeout(line->connection, STALE_MS) == NATS_OK) {
            log_info("The bus is back.");
            line->last_failure = (Error){0};
            set_connected(line, true);
        } else {
            hang_up(line);
        }
        return;
    }
    if (is_closing(line))
        return;
    if (!text_equal(err.text, line->last_failure.text))
        log_warning("cannot reach the bus: %s", err.text);
    line->last_failure = err;
    clock_sleep_ms(REDIAL_PAUSE_MS + randombytes_uniform(REDIAL_PAUSE_MS));
}

static bool publish(Line *line, const Letter *letter)
{
    char subject[FULL_SUBJECT_SIZE];
    TEXT_FORMAT(subject, "%s.%s", line->address.prefix, letter->subject);
    int64_t max_payload = natsConnection_GetMaxPayload(line->connection);
    size_t part_size = (size_t)MAX(MIN(max_payload, PART_SIZE_MAX), PARTS_SIZE_MIN), offset = 0;
    line->message_id++;
    do {
        offset = parts_cut(reader_over(letter->bytes, letter->size), line->message_id, offset,
                           part_size, &line->part);
        if (natsConnection_Publish(line->connection, subject, line->part.bytes,
                                   (int)line->part.size) != NATS_OK)
            return false;
    } while (offset < letter->size);
    return true;
}

// Sends one letter, or waits a while for one. False once the connection is of no more use.
static bool serve(Line *line)
{
    monitor_lock(line->monitor);
    if (!line->outbox.first && !line->wanted_changed && !line->closing)
        monitor_wait_ms(line->monitor, CHECK_INTERVAL_MS);
    bool wanted_changed = line->wanted_changed, closing = line->closing;
    Letter *letter = letters_pop(&line->outbox);
    monitor_unlock(line->monitor);

    bool working =
        !natsConnection_IsClosed(line->connection) && (!wanted_changed || follow_wanted(line));
    if (!letter) {
        if (working && closing)
            natsConnection_FlushTimeout(line->connection, GOODBYE_LIMIT_MS);
        return working && !closing;
    }
    bool fresh = clock_monotonic_ms() - letter->posted_ms < STALE_MS;
    working = working && (!fresh || publish(line, letter));
    monitor_lock(line->monitor);
    if (working && fresh) {
        line->status.sent_messages++;
        line->status.sent_bytes += letter->size;
    } else {
        line->status.dropped++;
    }
    monitor_unlock(line->monitor);
    free(letter);
    return working;
}

static void run(void *context)
{
    Line *line = context;
    while (line->connection || !is_closing(line)) {
        if (!line->connection) {
            redial(line);
        } else if (!serve(line)) {
            if (!is_closing(line))
                log_warning("lost the bus; trying again");
            hang_up(line);
        }
    }
    nats_ReleaseThreadMemory();
}

Line *line_open(const BusNatsDesc *desc, Error *err)
{
    Line *line = MEMORY_NEW(Line);
    TEXT_COPY(line->name, desc->name ? desc->name : "felucca");
    line->waker = desc->waker;
    line->queue_size = desc->queue_size ? desc->queue_size : QUEUE_SIZE;
    if (!nats_address_parse(desc->url, &line->address, err)) {
        free(line);
        return NULL;
    }
    // Every node starts with the first server, which spares their messages a hop.
    line->server = line->address.server_count - 1;
    for (size_t i = 0; i < line->address.server_count && !line->connection; i++)
        dial_next(line, err);
    if (!line->connection) {
        error_write_prefix(err, "cannot reach the bus");
        free(line);
        return NULL;
    }
    ASSERT(sodium_init() >= 0);
    randombytes_buf(&line->message_id, sizeof line->message_id);
    line->status.connected = true;
    line->monitor = monitor_create();
    line->thread = thread_start(run, line);
    return line;
}

void line_close(Line *line)
{
    monitor_lock(line->monitor);
    line->closing = true;
    monitor_wake_all(line->monitor);
    monitor_unlock(line->monitor);
    thread_join(line->thread);

    monitor_lock(line->monitor);
    while (line->deliverers > 0)
        monitor_wait(line->monitor);
    monitor_unlock(line->monitor);
    monitor_destroy(line->monitor);
    letters_clear(&line->inbox);
    ARRAY_FREE(&line->wanted);
    ARRAY_FREE(&line->subscribed);
    buffer_free(&line->part);
    free(line);
}

static void set_wanted(Line *line, const char *subject, bool wanted)
{
    Topic topic = {0};
    TEXT_COPY(topic.subject, subject);
    monitor_lock(line->monitor);
    if (wanted)
        ARRAY_PUSH(&line->wanted, topic);
    else
        ARRAY_REMOVE(&line->wanted, find_topic(&line->wanted, subject));
    line->wanted_changed = true;
    monitor_wake_all(line->monitor);
    monitor_unlock(line->monitor);
}

void line_listen(Line *line, const char *subject)
{
    set_wanted(line, subject, true);
}

void line_stop_listening(Line *line, const char *subject)
{
    set_wanted(line, subject, false);
}

void line_send(Line *line, const char *subject, const void *bytes, size_t size)
{
    Letter *letter = size <= BUS_NATS_MESSAGE_MAX ? letter_create(subject, bytes, size) : NULL;
    monitor_lock(line->monitor);
    if (letter && line->status.connected) {
        line->status.dropped += letters_push(&line->outbox, letter, line->queue_size);
        monitor_wake_all(line->monitor);
    } else {
        line->status.dropped++;
        free(letter);
    }
    monitor_unlock(line->monitor);
}

Letters line_collect(Line *line)
{
    monitor_lock(line->monitor);
    Letters letters = line->inbox;
    line->inbox = (Letters){0};
    monitor_unlock(line->monitor);
    return letters;
}

BusNatsStatus line_status(Line *line)
{
    monitor_lock(line->monitor);
    BusNatsStatus status = line->status;
    monitor_unlock(line->monitor);
    return status;
}
