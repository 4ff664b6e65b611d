// What the client is told of a demo that it shows.
#ifndef CLIENT_PLAYBILL_H
#define CLIENT_PLAYBILL_H

#include <stdbool.h>

#include "base/place.h"

typedef struct Playbill {
    const char *title, *text;
    bool plays_itself;
    Place camera;            // it then looks halfway from the hero to here
    char verdict[NAME_SIZE]; // empty until the fight is over; logging out then asks for another
    char tally[128];
} Playbill;

#endif
