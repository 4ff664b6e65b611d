// The pages of the realm window, and what they share.
#ifndef CLIENT_REALMS_PAGES_H
#define CLIENT_REALMS_PAGES_H

#include "client/realms/heraldry.h"
#include "client/realms/realms.h"
#include "client/windows/windows.h"

typedef struct RealmPage {
    Game *game;
    const RealmView *view;
    const RealmsDef *rules;
    const ProtoRealm *realm; // the character's own, as is the oath; NULL if it has none
    const ProtoOath *oath;
    unsigned powers;
    int64_t now; // the shard's
} RealmPage;

void page_draw_founding(const RealmPage *page, Rect body); // or restyling, for a sovereign
void page_draw_fealty(const RealmPage *page, Rect body);
void page_draw_treasury(const RealmPage *page, Rect body);
void page_draw_fiefs(const RealmPage *page, Rect body);
void page_draw_diplomacy(const RealmPage *page, Rect body);

ProtoCommand page_deed(const char *deed, const char *name, const char *key, int32_t amount);
void page_send(Game *game, ProtoCommand deed);
void page_confirm(Game *game, ProtoCommand deed, const char *verb, const char *format, ...)
    PRINTF_LIKE(4);

bool page_button(Ui *ui, Rect *row, ButtonDesc desc); // as wide as it needs, from the row's right
Name page_span(int64_t ms);                           // "3 h 20 min"

#endif
