#include "client/naming.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "client/game.h"
#include "client/hud/law.h"
#include "client/realms/realms.h"
#include "ui/symbol.h"
#include "ui/theme.h"

Name naming_item(const Catalog *catalog, const char *key, int64_t amount)
{
    const ItemDef *def = catalog_item(catalog, key);
    Name name;
    TEXT_COPY(name.text, !def ? key : amount > 1 && def->plural[0] ? def->plural : def->name);
    return name;
}

Name naming_stack(const Catalog *catalog, const char *key, int64_t amount)
{
    Name item = naming_item(catalog, key, amount);
    if (amount <= 1)
        return item;
    Name name;
    TEXT_FORMAT(name.text, "%" PRId64 " %s", amount, item.text);
    return name;
}

Name naming_entity(const Catalog *catalog, const ProtoEntity *entity)
{
    const SpeciesDef *species = catalog_species(catalog, entity->species);
    const char *who = entity->name[0] ? entity->name : species ? species->name : entity->species;
    Name name;
    if (entity->kind != PROTO_KIND_ITEM ||
        (!entity->species[0] && entity->amount == 1 && entity->name[0]))
        TEXT_COPY(name.text, who);
    else if (entity->species[0])
        TEXT_FORMAT(name.text, "%s remains", species ? species->name : who);
    else
        name = naming_stack(catalog, entity->key, entity->amount);
    return naming_capitalised(name);
}

Name naming_power(const PowerDef *power)
{
    Name name;
    TEXT_COPY(name.text, power->name);
    return naming_capitalised(name);
}

Name naming_status(const StatusDef *status)
{
    Name name;
    TEXT_COPY(name.text, status->name);
    return naming_capitalised(name);
}

bool naming_is_elite(const Catalog *catalog, const ProtoEntity *entity)
{
    for (int32_t i = 0; i < entity->statuses.count; i++) {
        const StatusDef *status = catalog_status(catalog, entity->statuses.list[i].key);
        if (status && text_starts_with(status->look[0] ? status->look : status->key, "elite_"))
            return true;
    }
    return false;
}

Name naming_in_one_word(const char *name)
{
    Name word = {""};
    for (size_t size = 0; *name && size + 1 < sizeof word.text; name++)
        if (*name != ' ')
            word.text[size++] = *name;
    return word;
}

Name naming_capitalised(Name name)
{
    if (name.text[0] >= 'a' && name.text[0] <= 'z')
        name.text[0] = (char)(name.text[0] - 'a' + 'A');
    return name;
}

Name naming_key(const char *key)
{
    Name name;
    TEXT_COPY(name.text, key);
    for (char *gap; (gap = strpbrk(name.text, "_-"));)
        *gap = ' ';
    return naming_capitalised(name);
}

Name naming_item_kind(const ItemDef *def)
{
    if (!def)
        return (Name){"Unknown"};
    if (def->container.max_items > 0)
        return (Name){"Container"};
    if (def->weapon.ap > 0)
        return (Name){"Weapon"};
    if (def->slot == SLOT_FOCUS)
        return (Name){"Rune"};
    if (def->venom.power[0])
        return (Name){"Venom"};
    if (def->imprints[0])
        return (Name){"Shard"};
    if (def->slot == SLOT_MAIN_HAND || def->slot == SLOT_OFF_HAND)
        return def->armour > 0 ? (Name){"Shield"} : (Name){"Tool"};
    if (def->slot != SLOT_NONE)
        return def->armour > 0 ? (Name){"Armour"} : (Name){"Finery"};
    return def->use.verb[0] ? naming_key(def->use.cooldown) : (Name){"Goods"};
}

Name naming_weight(int64_t tenths)
{
    Name name;
    TEXT_FORMAT(name.text, "%" PRId64 ".%d", tenths / 10, (int)(tenths % 10));
    return name;
}

Name naming_duration(int64_t ms)
{
    Name name;
    int64_t seconds = (ms + 999) / 1000;
    if (seconds >= 60)
        TEXT_FORMAT(name.text, "%" PRId64 ":%02d", seconds / 60, (int)(seconds % 60));
    else
        TEXT_FORMAT(name.text, "%.3g s", (double)ms / 1000);
    return name;
}

Name naming_hour(float hour)
{
    Name name;
    int minutes = (int)(hour * 60);
    TEXT_FORMAT(name.text, "%02d:%02d", minutes / 60 % 24, minutes % 60);
    return name;
}

Notoriety naming_notoriety(const ProtoEntity *entity, Id self)
{
    if (entity->kind == PROTO_KIND_ITEM || entity->dead)
        return NOTORIETY_OBJECT;
    if (entity->target == self && (entity->hostile || entity->kind == PROTO_KIND_PLAYER ||
                                   text_equal(entity->repute, "guard")))
        return NOTORIETY_ATTACKER;
    if (text_equal(entity->repute, "murderer") || text_equal(entity->repute, "criminal"))
        return NOTORIETY_OUTLAW;
    if (entity->kind == PROTO_KIND_PLAYER || entity->master || entity->people[0] ||
        entity->repute[0])
        return NOTORIETY_INNOCENT;
    return entity->hostile ? NOTORIETY_HOSTILE : NOTORIETY_NEUTRAL;
}

Badge naming_badge(Notoriety notoriety, bool colour_blind)
{
    // The second colours differ along blue and yellow and in lightness, never in red against green.
    static const struct {
        const char *word, *symbol;
        Colour colours[2];
    } rows[NOTORIETY_COUNT] = {
        [NOTORIETY_ATTACKER] = {"Attacker", SYMBOL_DOWN, {{255, 92, 82, 255}, {232, 104, 16, 255}}},
        [NOTORIETY_OUTLAW] = {"Criminal",
                              SYMBOL_STAR,
                              {{200, 160, 224, 255}, {250, 236, 160, 255}}},
        [NOTORIETY_HOSTILE] = {"Hostile",
                               SYMBOL_DIAMOND,
                               {{255, 164, 92, 255}, {250, 236, 70, 255}}},
        [NOTORIETY_INNOCENT] = {"Innocent",
                                SYMBOL_DOT,
                                {{130, 190, 255, 255}, {70, 160, 255, 255}}},
        [NOTORIETY_NEUTRAL] = {"Harmless",
                               SYMBOL_LOZENGE,
                               {{214, 214, 196, 255}, {250, 250, 250, 255}}},
        [NOTORIETY_OBJECT] = {"Item", SYMBOL_SQUARE, {{164, 160, 150, 255}, {146, 142, 146, 255}}},
    };
    return (Badge){notoriety, rows[notoriety].word, rows[notoriety].symbol,
                   rows[notoriety].colours[colour_blind]};
}

Badge naming_badge_of(const Game *game, const ProtoEntity *entity)
{
    Notoriety notoriety = naming_notoriety(entity, player_self(game->player)->id);
    bool colour_blind = game_setting(game, SETTING_PALETTE) == PALETTE_COLOUR_BLIND;
    bool enemy = notoriety == NOTORIETY_INNOCENT && law_is_enemy(game, entity);
    const char *stance = realms_stance_of(game, entity);
    Badge badge = naming_badge(enemy ? NOTORIETY_HOSTILE : notoriety, colour_blind);
    if (notoriety != NOTORIETY_ATTACKER &&
        company_comrade(player_company(game->player), entity->id)) {
        badge = (Badge){NOTORIETY_INNOCENT, "Party", SYMBOL_FULL_SHIELD, COLOUR_PARTY};
    } else if (notoriety == NOTORIETY_INNOCENT &&
               (text_equal(stance, "own") || text_equal(stance, "ally"))) {
        badge = (Badge){NOTORIETY_INNOCENT, text_equal(stance, "own") ? "Realm" : "Ally",
                        SYMBOL_HALF_SHIELD, COLOUR_GAIN};
    } else if (enemy) {
        badge.word = "Enemy";
    } else if (notoriety == NOTORIETY_OUTLAW && text_equal(entity->repute, "murderer")) {
        badge.word = "Murderer";
        badge.symbol = SYMBOL_CLOSE;
        badge.colour = colour_blind ? badge.colour : (Colour){255, 56, 104, 255};
    }
    return badge;
}
