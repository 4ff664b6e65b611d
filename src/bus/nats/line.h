// A thread that keeps a connection to NATS and does all the waiting for it. The owner hands it
// letters and subjects, and collects the parts that arrive.
#ifndef BUS_NATS_LINE_H
#define BUS_NATS_LINE_H

#include "bus/nats.h"
#include "bus/nats/letters.h"

typedef struct Line Line;

Line *line_open(const BusNatsDesc *desc, Error *err); // NULL on failure
void line_close(Line *line);                          // after sending what waits, if it can

// Listening takes effect before any letter that is sent later. Each call is undone by one stop.
void line_listen(Line *line, const char *subject);
void line_stop_listening(Line *line, const char *subject);

void line_send(Line *line, const char *subject, const void *bytes, size_t size);
Letters line_collect(Line *line); // the caller frees them
BusNatsStatus line_status(Line *line);

#endif
