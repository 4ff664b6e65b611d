// The letters that pass to and from the court, with their members.
#ifndef RULES_REALMS_LETTERS_H
#define RULES_REALMS_LETTERS_H

#include "rules/offices/letter.h"
#include "rules/offices/office.h"

#define COURT_ADDRESS ((ParcelAddress){.office = office_id(OFFICE_REALMS, 0)})

// To the court.
#define LETTER_PLEA "plea"       // who, signed, gold (that was paid), and the command's fields
#define LETTER_TRIBUTE "tribute" // who, gold
#define LETTER_INCOME "income"   // who, gold, kind
#define LETTER_SIEGE "siege"     // claim, who, taken

// To a character: item, amount.
#define LETTER_GRANT "realm_grant"
bool envoy_take_grant(Arena *arena, Body *player, const OpenLetter *letter);
ProtoError envoy_send_grant(ItemBook *book, Id character, const char *item, int32_t amount);

// To a claim's region: claim, who, and `name` if it is annexed, else the `percent` of its coffer.
#define LETTER_FORFEIT "forfeit"
bool envoy_take_forfeit(Arena *arena, Body *nobody, const OpenLetter *letter);

#endif
