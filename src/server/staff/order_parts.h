// What the orders share. Whatever returns false has refused the order.
#ifndef SERVER_STAFF_ORDER_PARTS_H
#define SERVER_STAFF_ORDER_PARTS_H

#include "server/staff/order.h"
#include "server/staff/wording.h"

typedef struct Word {
    char text[STORE_TOPIC_SIZE];
} Word;

// order.c
bool staff_refuse(StaffOrder *order, ProtoError error, const char *format, ...) PRINTF_LIKE(3);
bool staff_refuse_usage(StaffOrder *order);
bool staff_check_store(StaffOrder *order, StoreResult result, const Error *err);
bool staff_say(StaffOrder *order, Id about, const char *format, ...) PRINTF_LIKE(3); // true

Word staff_take_word(StaffOrder *order); // or several in quotes; empty at the end of the line
bool staff_take_span(StaffOrder *order); // as the entry's value
bool staff_take_subject(StaffOrder *order);
void staff_take_text(StaffOrder *order); // the rest of the line, as the entry's text; may refuse

bool staff_read_decrees(StaffOrder *order);
bool staff_find_subject(StaffOrder *order, const char *who);
const Attendee *staff_attendee(const StaffOrder *order); // the subject; NULL if not in the world

void staff_decree(StaffOrder *order, Topic topic);
bool staff_lift(StaffOrder *order, Topic topic, const char *otherwise);
bool staff_log(StaffOrder *order);
Word staff_draw_code(void); // that nobody can guess

// sanctions.c
bool staff_tell(StaffOrder *order);
bool staff_kick(StaffOrder *order);
bool staff_sanction(StaffOrder *order);
bool staff_pardon(StaffOrder *order);
bool staff_block(StaffOrder *order);
bool staff_unblock(StaffOrder *order);
bool staff_role(StaffOrder *order);
bool staff_goto(StaffOrder *order);
bool staff_summon(StaffOrder *order);
bool staff_send(StaffOrder *order);

// inquiries.c
bool staff_help(StaffOrder *order);
bool staff_who(StaffOrder *order);
bool staff_inspect(StaffOrder *order);
bool staff_sanctions(StaffOrder *order);
bool staff_read_log(StaffOrder *order);

// reports.c
bool staff_reports(StaffOrder *order);
bool staff_resolve(StaffOrder *order);

// housekeeping.c
bool staff_broadcast(StaffOrder *order);
bool staff_name(StaffOrder *order);
bool staff_welcome(StaffOrder *order);
bool staff_registration(StaffOrder *order);
bool staff_invite(StaffOrder *order);
bool staff_invites(StaffOrder *order);
bool staff_uninvite(StaffOrder *order);
bool staff_count_down(StaffOrder *order);

#endif
