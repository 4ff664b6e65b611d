#include <math.h>

#include "base/text.h"
#include "catalog/formulas.h"
#include "client/spectacle/shows.h"

// In seconds.
#define GRACE 0.4      // for which a wind-up waits for word of its end
#define SWING_LEAD 0.1 // a weapon's trail begins so long before it lands
#define CLIP_LEAD 0.08 // of a clip that has no wind-up to play in
#define CHAIN_GAP 0.07

static Puppet *puppet_of(const Director *director, Id id)
{
    return id ? stage_find(director->stage, id) : NULL;
}

static double seconds_of(const ProtoEvent *event)
{
    return event->ms / 1000.0;
}

static FxEnd end_at(const Director *director, Place place, float stature)
{
    return (FxEnd){
        view_standing_point(director->shard->map, place.x + 0.5, place.y + 0.5, place.level),
        stature};
}

// A burst at a body, as seen from whoever caused it.
static Show *flourish(const Director *director, const char *look, const Puppet *cause,
                      const Puppet *body)
{
    return body ? show_start(director, look, FX_BURST, cause, body) : NULL;
}

// From the event's `who` to its target, or else to its place.
static Show *start_aimed(const Director *director, const ProtoEvent *event, const char *look,
                         FxPart part, bool at_place)
{
    const Puppet *caster = puppet_of(director, event->who);
    const Puppet *target = at_place ? NULL : puppet_of(director, event->target);
    Show *show = show_start(director, look, part, caster, target);
    if (!show)
        return NULL;
    TEXT_COPY(show->key, event->key);
    show->caster = event->who;
    if (!target) {
        show->fx.target = end_at(director, (Place){event->x, event->y, event->level}, 0);
        show->fx.caster = caster ? show->fx.caster : show->fx.target;
        show->level = event->level;
    }
    if (fx_part_lasts(part))
        show->fx.lasts = show->fx.ends = seconds_of(event);
    return show;
}

static Area area_of(const Director *director, const ProtoEvent *event, const PowerDef *power)
{
    const Puppet *caster = puppet_of(director, event->who);
    Area area = {power, .aim = {event->x, event->y, event->level}, .length = power->range};
    area.from = caster ? proto_entity_place(&caster->entity) : area.aim;
    if (event->type == PROTO_EVENT_BURST)
        area.from = (Place){event->from_x, event->from_y, area.from.level};
    if (caster)
        area.length = formula_range(power, puppet_attack(caster, director->shard->catalog));
    return area;
}

// An area is where it is; a power of one target goes with that body.
static Show *start_power(const Director *director, const ProtoEvent *event, const PowerDef *power,
                         FxPart part)
{
    Area area = area_of(director, event, power);
    bool spreads =
        power->shape != SHAPE_TARGET && (power->shape != SHAPE_PROJECTILE || power->radius);
    Show *show =
        start_aimed(director, event, power_look(power), part, spreads || power->aim == AIM_GROUND);
    if (!show)
        return NULL;
    fx_cover_area(&show->fx, director->shard->map, &area);
    if (power->shape == SHAPE_AROUND_SELF)
        show->fx.target = end_at(director, area.from, show->fx.caster.stature);
    if (part == FX_GATHER ? power->telegraphed : part == FX_FUSE && spreads)
        show->warning = area;
    return show;
}

static void perform(const Director *director, const ProtoEvent *event, const PowerDef *power,
                    double lands_in)
{
    static const char *const CLIPS[NEEDS_COUNT] = {"cast", "attack", "shoot", "block"};
    Puppet *caster = puppet_of(director, event->who);
    const FxDef *def = fx_book_find(&director->spectacle->book, power_look(power));
    bool own = def && def->clip[0] && power->needs == NEEDS_NOTHING;
    if (caster)
        puppet_perform(caster, own ? def->clip : CLIPS[power->needs],
                       director->stage->now + lands_in);
}

static void show_windup(const Director *director, const ProtoEvent *event, const PowerDef *power)
{
    Show *show = start_power(director, event, power, FX_GATHER);
    if (show)
        show->fx.ends += GRACE;
    perform(director, event, power, seconds_of(event));
}

static void show_cast(const Director *director, const ProtoEvent *event, const PowerDef *power)
{
    show_end(director, show_find(director, FX_GATHER, event->who, event->key));
    Show *release = start_power(director, event, power, FX_RELEASE);
    if (release)
        release->caster = 0; // it stays behind one who teleports
    if (event->ms > 0)
        start_power(director, event, power, FX_FUSE);
    if (power->windup_ap == 0 && power->recovery_ap > 0)
        perform(director, event, power, CLIP_LEAD);
}

static void show_shot(const Director *director, const ProtoEvent *event, const PowerDef *power)
{
    if (puppet_of(director, event->who))
        start_aimed(director, event, power ? power_look(power) : event->key, FX_FLIGHT, false);
    Show *fuse = show_find(director, FX_FUSE, event->who, event->key);
    if (fuse && fuse->begins_at == director->stage->now)
        fuse->begins_at += seconds_of(event);
}

static void show_burst(const Director *director, const ProtoEvent *event, const PowerDef *power)
{
    show_end(director, show_find(director, FX_FLIGHT, event->who, event->key));
    Show *show = start_power(director, event, power, FX_BURST);
    if (!show)
        return;
    // It spreads from where it was cast, wherever its caster is by now.
    Place from = {event->from_x, event->from_y, event->level};
    const Puppet *caster = puppet_of(director, event->who);
    if (!caster || place_distance(from, proto_entity_place(&caster->entity)) > 0)
        show->fx.caster = end_at(director, from, caster ? caster->stature : FX_PERSON_STATURE);
    show->caster = 0;
}

static void show_fizzle(const Director *director, const ProtoEvent *event, Puppet *who)
{
    const PowerDef *power = catalog_power(director->shard->catalog, event->key);
    show_end(director, show_find(director, FX_GATHER, event->who, event->key));
    if (who && !text_equal(event->how, "skill"))
        puppet_perform(who, "", 0);
    if (power && power->kind == POWER_SPELL)
        flourish(director, "fizzle", who, who);
}

// False if its effect has nothing for the bodies that it reaches.
static bool show_strike(const Director *director, const char *key, Id who, const Puppet *target)
{
    const PowerDef *power = catalog_power(director->shard->catalog, key);
    const char *look = power ? power_look(power) : "";
    const FxDef *def = fx_book_find(&director->spectacle->book, look);
    if (!def || !fx_def_has(def, FX_STRIKE))
        return false;
    const Puppet *from = puppet_of(director, who);
    double begins_at = director->stage->now;
    ARRAY_FOR_EACH (const Show, link, &director->spectacle->shows) {
        if (def->chains && link->fx.def == def && link->fx.part == FX_STRIKE && !link->heard &&
            puppet_of(director, link->target)) {
            from = puppet_of(director, link->target);
            begins_at = link->begins_at + CHAIN_GAP;
        }
    }
    Show *show = show_start(director, look, FX_STRIKE, from, target);
    if (show)
        show->begins_at = begins_at;
    return true;
}

// What a blow knocks out of a body goes by what the body is, or else by what hit it.
static void show_wound(const Director *director, const ProtoEvent *event, const Puppet *who,
                       const Puppet *target)
{
    const SpeciesDef *species = catalog_species(director->shard->catalog, target->entity.species);
    bool physical = false;
    for (DamageChannel channel = 0; channel <= DAMAGE_LAST_PHYSICAL; channel++)
        physical |= text_equal(event->channel, damage_channel_key(channel));
    char look[2 * KEY_SIZE];
    TEXT_FORMAT(look, "wound_%s", species && physical ? species->sound : "");
    if (flourish(director, look, who, target))
        return;
    TEXT_FORMAT(look, "wound_%s", event->channel);
    flourish(director, look, who, target);
}

static void show_hit(const Director *director, const ProtoEvent *event, const Puppet *who,
                     Puppet *target)
{
    if (event->how[0]) {
        flourish(director, event->how, who, target);
        puppet_perform(target, "block", director->stage->now);
    }
    if (event->absorbed > 0)
        flourish(director, "absorbed", who, target);
    if (event->critical)
        flourish(director, "critical", who, target);
    if (!show_strike(director, event->cause, event->who, target) && event->damage > 0 &&
        !event->how[0])
        show_wound(director, event, who, target);
}

static void show_swing(const Director *director, const ProtoEvent *event, const Puppet *who,
                       const Puppet *target)
{
    const AttackDef *attack = puppet_attack(who, director->shard->catalog);
    char look[2 * KEY_SIZE];
    TEXT_FORMAT(look, "swing_%s", attack->sweeps ? "wide" : damage_channel_key(attack->channel));
    Show *show = attack->missile[0] ? NULL : flourish(director, look, who, target);
    if (show)
        show->begins_at += seconds_of(event) - SWING_LEAD;
}

static void show_body_event(const Director *director, const ProtoEvent *event, Puppet *who)
{
    if (event->type == PROTO_EVENT_HEALED) {
        if (!show_strike(director, event->key, event->who, who) &&
            !catalog_power(director->shard->catalog, event->key))
            flourish(director, "healed", who, who);
    } else if (event->type == PROTO_EVENT_STAGGERED) {
        Show *show = show_start(director, "staggered", FX_AURA, who, who);
        if (show)
            show->fx.ends = seconds_of(event);
    } else if (event->type == PROTO_EVENT_PARRY) {
        puppet_perform(who, "block", director->stage->now + CLIP_LEAD);
    } else if (event->type == PROTO_EVENT_WOKE) {
        flourish(director, "woke", who, who);
    } else if (event->type == PROTO_EVENT_LEVELLED) {
        flourish(director, "levelled", who, who);
    }
}

// What a stroke throws up where it lands, and what comes of one that yields.
static void show_work(const Director *director, const ProtoEvent *event, const Puppet *who)
{
    bool yields = event->type == PROTO_EVENT_GATHERED;
    char look[2 * KEY_SIZE];
    TEXT_FORMAT(look, "%s_%s", yields ? "yield" : "work", yields ? who->work : event->key);
    Show *show = start_aimed(director, event, look, FX_BURST, true);
    if (show && !yields)
        show->begins_at += fmin(seconds_of(event) / 2, 1);
}

static void show_building(const Director *director, const ProtoEvent *event)
{
    char look[2 * KEY_SIZE];
    TEXT_FORMAT(look, "built_%s", event->how);
    start_aimed(director, event, look, FX_BURST, true);
}

void show_event(const Director *director, const ProtoEvent *event)
{
    Puppet *who = puppet_of(director, event->who), *target = puppet_of(director, event->target);
    const PowerDef *power = catalog_power(director->shard->catalog, event->key);
    if (event->type == PROTO_EVENT_WINDUP && power)
        show_windup(director, event, power);
    else if (event->type == PROTO_EVENT_CAST && power)
        show_cast(director, event, power);
    else if (event->type == PROTO_EVENT_SHOT)
        show_shot(director, event, power);
    else if (event->type == PROTO_EVENT_BURST && power)
        show_burst(director, event, power);
    else if (event->type == PROTO_EVENT_BUILT)
        show_building(director, event);
    else if (event->type == PROTO_EVENT_FIZZLED)
        show_fizzle(director, event, who);
    else if (event->type == PROTO_EVENT_HIT && target)
        show_hit(director, event, who, target);
    else if (event->type == PROTO_EVENT_MISSED && event->how[0])
        flourish(director, event->how, who, target);
    else if (event->type == PROTO_EVENT_SWING && who)
        show_swing(director, event, who, target);
    else if (who && (event->type == PROTO_EVENT_WORKING ||
                     (event->type == PROTO_EVENT_GATHERED && event->amount > 0)))
        show_work(director, event, who);
    else if (who)
        show_body_event(director, event, who);
}
