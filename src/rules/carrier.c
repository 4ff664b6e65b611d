#include "rules/carrier.h"

#include "base/text.h"
#include "catalog/fields.h"

int64_t carry_number(Carrier carrier, int64_t value, int64_t min, int64_t max)
{
    if (!carrier.in) {
        buffer_put_varint(carrier.out, value);
        return value;
    }
    value = reader_varint(carrier.in);
    carrier.in->failed |= value < min || value > max;
    return carrier.in->failed ? 0 : value;
}

void carry_text(Carrier carrier, char *text, size_t capacity)
{
    if (!carrier.in)
        buffer_put_string(carrier.out, text);
    else
        reader_string(carrier.in, text, capacity);
}

void carry_key(Carrier carrier, char key[KEY_SIZE])
{
    carry_text(carrier, key, KEY_SIZE);
}

// A definition begins with its key. NULL travels as none.
static const void *carry_definition(Carrier carrier, Section section, const void *definition)
{
    char key[KEY_SIZE];
    TEXT_COPY(key, definition ? definition : "");
    carry_key(carrier, key);
    if (!carrier.in || carrier.in->failed || !key[0])
        return definition;
    definition = section_find(catalog_section(carrier.catalog, section), key);
    carrier.in->failed |= !definition;
    return definition;
}

void carry_power(Carrier carrier, const PowerDef **power)
{
    *power = carry_definition(carrier, SECTION_POWERS, *power);
}

static void require(Carrier carrier, bool holds)
{
    if (carrier.in && !holds)
        carrier.in->failed = true;
}

void carry_build(Carrier carrier, const BuildDef **build)
{
    *build = carry_definition(carrier, SECTION_BUILDS, *build);
}

void carry_place(Carrier carrier, Place *place)
{
    if (!carrier.in)
        place_pack(*place, carrier.out);
    else
        *place = place_unpack(carrier.in);
}

void carry_static_name(Carrier carrier, StaticName *name)
{
    carry_place(carrier, &name->place);
    carry_key(carrier, name->key);
}

static void carry_standing(Carrier carrier, Standing *standing)
{
    CARRY_UP_TO(carrier, standing->repute, REPUTE_COUNT - 1);
    CARRY_UP_TO(carrier, standing->faction, FACTION_COUNT);
    CARRY(carrier, standing->wanted);
    CARRY_UP_TO(carrier, standing->camp, CAMP_COUNT - 1);
}

void carry_source(Carrier carrier, Source *source)
{
    CARRY_UP_TO(carrier, source->actor, ID_MAX);
    CARRY_UP_TO(carrier, source->master, ID_MAX);
    CARRY_UP_TO(carrier, source->side, SIDE_COUNT - 1);
    CARRY(carrier, source->by_player);
    CARRY(carrier, source->heavy);
    carry_place(carrier, &source->from);
    CARRY(carrier, source->skill);
    CARRY(carrier, source->insight);
    CARRY(carrier, source->weapon_damage);
    CARRY_UP_TO(carrier, source->channel, DAMAGE_CHANNEL_COUNT - 1);
    CARRY_UP_TO(carrier, source->reach, PROTO_VIEW_MAX);
    CARRY(carrier, source->critical);
    CARRY(carrier, source->max_hits);
    CARRY(carrier, source->accuracy);
    CARRY(carrier, source->more_damage);
    CARRY(carrier, source->leech);
    CARRY(carrier, source->threat);
    carry_standing(carrier, &source->standing);
}

void carry_effect(Carrier carrier, Effect *effect)
{
    CARRY_UP_TO(carrier, effect->kind, EFFECT_KIND_COUNT - 1);
    carry_source(carrier, &effect->source);
    CARRY_UP_TO(carrier, effect->target, ID_MAX);
    CARRY_UP_TO(carrier, effect->item, ID_MAX);
    CARRY_UP_TO(carrier, effect->amount, INT32_MAX);
    carry_place(carrier, &effect->place);
    carry_static_name(carrier, &effect->fixture);
    effect->power = carry_definition(carrier, SECTION_POWERS, effect->power);
    for (size_t i = 0; i < EFFECT_MAX_RIDERS; i++)
        effect->riders[i] = carry_definition(carrier, SECTION_POWERS, effect->riders[i]);
    CARRY(carrier, effect->shot);
    CARRY(carrier, effect->covered);
    CARRY(carrier, effect->links);
    CARRY(carrier, effect->hops);
    require(carrier,
            effect->power || (effect->kind != EFFECT_POWER && effect->kind != EFFECT_BURST &&
                              effect->kind != EFFECT_MISSILE));
}

static void carry_order(Carrier carrier, Order *order)
{
    CARRY_UP_TO(carrier, order->kind, ORDER_KIND_COUNT - 1);
    if (order->kind == ORDER_NONE)
        return;
    order->power = carry_definition(carrier, SECTION_POWERS, order->power);
    CARRY(carrier, order->target);
    CARRY(carrier, order->placed);
    carry_static_name(carrier, &order->at);
    CARRY(carrier, order->tool);
    require(carrier, order->power || order->kind != ORDER_POWER);
}

static void carry_status(Carrier carrier, Status *status)
{
    status->def = carry_definition(carrier, SECTION_STATUSES, status->def);
    require(carrier, status->def);
    CARRY_UP_TO(carrier, status->amount, STATUS_MAX_AMOUNT);
    CARRY(carrier, status->ends_at);
    CARRY(carrier, status->ticks_at);
    carry_source(carrier, &status->source);
}

void carry_fighter(Carrier carrier, Fighter *fighter)
{
    CARRY_UP_TO(carrier, fighter->stamina, INT32_MAX);
    CARRY_UP_TO(carrier, fighter->mana, INT32_MAX);
    carry_standing(carrier, &fighter->standing);
    CARRY_UP_TO(carrier, fighter->stance, STANCE_COUNT - 1);
    CARRY(carrier, fighter->holding);
    CARRY(carrier, fighter->busy_until);
    CARRY(carrier, fighter->rests_at);
    CARRY(carrier, fighter->parried_at);
    CARRY(carrier, fighter->parry_until);
    if (CARRY(carrier, fighter->blow_at))
        carry_effect(carrier, &fighter->blow);
    if (CARRY(carrier, fighter->release_at)) {
        carry_order(carrier, &fighter->casting);
        require(carrier, fighter->casting.kind == ORDER_POWER);
    }
    carry_order(carrier, &fighter->next);
    CARRY_COUNT(carrier, Status, &fighter->statuses);
    require(carrier, fighter->statuses.count <= PROTO_STATUSES_MAX);
    ARRAY_FOR_EACH (Status, status, &fighter->statuses)
        carry_status(carrier, status);
    CARRY_COUNT(carrier, Cooldown, &fighter->cooldowns);
    ARRAY_FOR_EACH (Cooldown, cooldown, &fighter->cooldowns) {
        carry_key(carrier, cooldown->key);
        CARRY(carrier, cooldown->ends_at);
        CARRY_UP_TO(carrier, cooldown->total_ms, INT32_MAX);
    }
}
