#include "client/acquaintance.h"

#include "base/text.h"
#include "client/windows/windows.h"
#include "proto/names.h"

typedef struct Asked {
    char name[NAME_SIZE];
    bool wanted;
} Asked;

static void offer(SocialDeeds *deeds, const char *text, const char *symbol, const char *slash,
                  const char *name)
{
    Intent *intent = &deeds->intents[deeds->count];
    *intent = (Intent){INTENT_LINE};
    TEXT_FORMAT(intent->text, "/%s %s", slash, naming_in_one_word(name).text);
    deeds->items[deeds->count++] = (MenuItem){text, symbol};
}

static void offer_oaths(const Game *game, SocialDeeds *deeds, const char *name)
{
    const RealmView *view = player_realms(game->player);
    ARRAY_FOR_EACH (const ProtoOath, oath, &view->oaths)
        if (proto_names_match(oath->name, name))
            return;
    const ProtoOath *own = realm_view_oath(view, player_self(game->player)->id);
    if (own && own->realm)
        offer(deeds, "Ask for an oath", SYMBOL_CROWN, "summon", name);
    if (view->realms.count && !(own && own->liege))
        offer(deeds, "Swear fealty\u2026", SYMBOL_SHIELD, "swear", name);
}

SocialDeeds acquaintance_deeds(const Game *game, const char *name)
{
    const Company *company = player_company(game->player);
    const ProtoEntity *self = player_self(game->player);
    bool leads = !company->party.count || company->party.items[0].member.id == self->id;
    SocialDeeds deeds = {0};
    if (proto_names_match(name, self->name)) {
        if (company->party.count)
            offer(&deeds, "Leave the party", SYMBOL_DOOR, "leave", "");
        return deeds;
    }
    bool is_comrade = false;
    ARRAY_FOR_EACH (const Comrade, comrade, &company->party)
        is_comrade |= proto_names_match(comrade->member.name, name);
    const ProtoContact *contact = company_contact(company, name);
    if (contact && contact->ignored) {
        offer(&deeds, "Stop ignoring", SYMBOL_CHECK, "forget", name);
        return deeds;
    }
    offer(&deeds, "Whisper", SYMBOL_SPEECH, "w", name);
    if (leads && is_comrade) {
        offer(&deeds, "Make leader", SYMBOL_CROWN, "lead", name);
        offer(&deeds, "Put out of the party", SYMBOL_DOOR, "kick", name);
    } else if (leads && company->party.count < PROTO_PARTY_MAX) {
        offer(&deeds, "Invite to the party", SYMBOL_PEOPLE, "invite", name);
    }
    offer_oaths(game, &deeds, name);
    offer(&deeds, contact ? "Remove from friends" : "Add to friends",
          contact ? SYMBOL_MINUS : SYMBOL_PLUS, contact ? "forget" : "friend", name);
    offer(&deeds, "Ignore", SYMBOL_HALT, "ignore", name);
    return deeds;
}

void acquaintance_ask(Game *game, const char *name)
{
    Asked *asked = WINDOW_STATE(game, Asked);
    TEXT_COPY(asked->name, name);
    asked->wanted = true;
}

void acquaintance_draw_menu(Game *game)
{
    Asked *asked = WINDOW_STATE(game, Asked);
    if (asked->wanted)
        menu_open(game->ui, "person", 0);
    asked->wanted = false;
    if (!menu_is_open(game->ui, "person"))
        return;
    SocialDeeds deeds = acquaintance_deeds(game, asked->name);
    int chosen = deeds.count ? menu_draw(game->ui, "person", asked->name, deeds.items, deeds.count)
                             : MENU_NO_ITEM;
    if (chosen != MENU_NO_ITEM)
        intent_apply(game, &deeds.intents[chosen]);
}
