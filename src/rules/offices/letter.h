// A deed that one owner does to another exactly once: a parcel whose label says what is meant, with
// or without an item. It commits with its cause, waits for as long as its recipient is away, and
// wakes a region or an office.
//
//     Letter letter;
//     stored_put_int(letter_begin(&letter, "stone_taken"), "claim", claim);
//     letter_send(&letter, &arena->out.items, (ParcelAddress){.office = office});
//
// An office reads them in OfficeRules.read_letter. For a character or a region, add a row to
// letter.c.
#ifndef RULES_OFFICES_LETTER_H
#define RULES_OFFICES_LETTER_H

#include "rules/arena.h"
#include "rules/stored.h"

typedef struct Letter {
    Buffer text;
    JsonWriter json;
} Letter;

JsonWriter *letter_begin(Letter *letter, const char *kind); // for its other members

// Each frees the letter, sent or not, and may fail for want of an id. The second is as parcel_send.
ProtoError letter_send(Letter *letter, ItemBook *book, ParcelAddress to);
ProtoError letter_send_item(Letter *letter, ItemBook *book, ParcelAddress to, Holdings *from,
                            Id item, int32_t amount);

// Its reader moves or destroys the item, if there is one, and returns true; or changes nothing and
// returns false, to be offered it again.
typedef struct OpenLetter {
    char kind[KEY_SIZE];
    JsonValue label;
    Holdings *contents;
    const Item *item; // NULL if it has none
    JsonDocument *document;
} OpenLetter;

bool letter_open(Parcel *parcel, OpenLetter *letter); // false if its label is of another kind
void letter_close(OpenLetter *letter, ItemBook *book, bool taken);

// Without a player, it is for the region.
bool letter_deliver(Arena *arena, Body *player, OpenLetter *letter);

#endif
