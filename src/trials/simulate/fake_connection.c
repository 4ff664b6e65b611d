#include "trials/simulate/fake_connection.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/message_queue.h"

struct FakeConnection {
    Connection connection; // first, so that the methods can find the rest
    ConnectionHandler handler;
    MessageQueue from_server;
    int close_code;
    bool handler_knows;
};

static void on_server_send(Connection *connection, const char *text, size_t size)
{
    FakeConnection *fake = (FakeConnection *)connection;
    ASSERT(!fake->handler_knows); // a real connection would have been freed
    if (!fake->close_code)
        message_queue_push(&fake->from_server, text, size);
}

static void on_server_close(Connection *connection, CloseCode code, const char *reason)
{
    (void)reason;
    FakeConnection *fake = (FakeConnection *)connection;
    ASSERT(!fake->handler_knows);
    if (!fake->close_code)
        fake->close_code = (int)code;
}

FakeConnection *fake_connection_open(ConnectionHandler handler, const char *address)
{
    static const ConnectionMethods methods = {on_server_send, on_server_close};
    FakeConnection *fake = MEMORY_NEW(FakeConnection);
    fake->connection.methods = &methods;
    TEXT_COPY(fake->connection.address, address ? address : "127.0.0.1");
    fake->handler = handler;
    handler.opened(handler.context, &fake->connection);
    return fake;
}

void fake_connection_destroy(FakeConnection *fake)
{
    if (!fake)
        return;
    fake_connection_hang_up(fake);
    message_queue_free(&fake->from_server);
    free(fake);
}

int fake_connection_close_code(FakeConnection *fake)
{
    if (fake->close_code && !fake->handler_knows) {
        fake->handler.closed(fake->handler.context, &fake->connection);
        fake->handler_knows = true;
    }
    return fake->close_code;
}

void fake_connection_send(FakeConnection *fake, const void *text, size_t size)
{
    if (!fake_connection_close_code(fake))
        fake->handler.message(fake->handler.context, &fake->connection, text, size);
}

bool fake_connection_receive(FakeConnection *fake, Buffer *message)
{
    fake_connection_close_code(fake);
    return message_queue_pop(&fake->from_server, message);
}

void fake_connection_hang_up(FakeConnection *fake)
{
    if (!fake->close_code)
        fake->close_code = CLOSE_ABNORMAL;
    fake_connection_close_code(fake);
}
