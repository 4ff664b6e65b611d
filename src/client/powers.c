#include "client/powers.h"

#include <inttypes.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/formulas.h"
#include "sdk/odds.h"
#include "sdk/tempo.h"
#include "ui/picture.h"
#include "ui/symbol.h"
#include "ui/theme.h"

bool powers_is_known(const Game *game, const PowerDef *power)
{
    return sheet_knows(player_sheet(game->player), power->key);
}

static int64_t carried(const Game *game, const char *key)
{
    return item_list_total(&player_belongings(game->player)->held, key);
}

int64_t powers_casts_left(const Game *game, const PowerDef *power)
{
    int64_t casts = -1;
    for (int32_t i = 0; i < power->reagents_count; i++) {
        int64_t enough = carried(game, power->reagents[i].item) / MAX(power->reagents[i].amount, 1);
        casts = i == 0 ? enough : MIN(casts, enough);
    }
    return casts;
}

// NULL if it has what it takes.
static const char *gear_lacked(const Game *game, const PowerDef *power)
{
    const AttackDef *attack = odds_attack_of(game->player, player_self(game->player));
    const ProtoItem *held =
        item_list_in_slot(&player_belongings(game->player)->held, slot_name(SLOT_OFF_HAND));
    const ItemDef *off_hand = held ? catalog_item(game_catalog(game), held->key) : NULL;
    if (power->needs == NEEDS_MELEE && attack->missile[0])
        return "It cannot be done with a bow.";
    if (power->needs == NEEDS_SHIELD && !(off_hand && off_hand->armour > 0))
        return "It needs a shield.";
    if (power->needs == NEEDS_BOW && !attack->missile[0])
        return "It needs a bow.";
    if (power->needs == NEEDS_BOW && attack->ammunition[0] && !carried(game, attack->ammunition))
        return "You have nothing to shoot.";
    return NULL;
}

Hindrance powers_hindrance(const Game *game, const PowerDef *power)
{
    const ProtoEntity *self = player_self(game->player);
    float share = 0;
    if (!powers_is_known(game, power))
        return HINDRANCE_UNKNOWN;
    if (gear_lacked(game, power))
        return HINDRANCE_GEAR;
    if (powers_casts_left(game, power) == 0)
        return HINDRANCE_REAGENTS;
    if (sheet_cooldown(player_sheet(game->player), power->key, game_now_ms(game), &share) > 0)
        return HINDRANCE_COOLDOWN;
    if (self->mana < power->mana)
        return HINDRANCE_MANA;
    return self->stamina < power->stamina ? HINDRANCE_STAMINA : HINDRANCE_NONE;
}

static void tell_reach(const Game *game, const PowerDef *power, Tooltip *tip)
{
    int32_t range = formula_range(power, odds_attack_of(game->player, player_self(game->player)));
    if (power->shape == SHAPE_CONE || power->shape == SHAPE_LINE)
        tooltip_fact(tip, power->shape == SHAPE_CONE ? "Cone" : "Line", "%d m", range);
    else if (power->aim == AIM_BODY || power->aim == AIM_GROUND)
        tooltip_fact(tip, "Range", "%d m", range);
    if (power->radius > 0 && power->shape != SHAPE_LINE)
        tooltip_fact(tip, power->shape == SHAPE_AROUND_SELF ? "Round you" : "Radius", "%d m",
                     power->radius);
    if (!power->helpful && power->affects == AFFECTS_EVERYONE &&
        (power->radius > 0 || power->shape == SHAPE_CONE || power->shape == SHAPE_LINE))
        tooltip_note(tip, COLOUR_WARNING, "It strikes friends too.");
}

static void tell_costs(const Game *game, const PowerDef *power, Tooltip *tip)
{
    const ProtoEntity *self = player_self(game->player);
    if (power->mana > 0)
        tooltip_fact(tip, "Mana", "%d", power->mana)->colour =
            self->mana < power->mana ? COLOUR_FOE : COLOUR_MANA_TEXT;
    if (power->stamina > 0)
        tooltip_fact(tip, "Stamina", "%d", power->stamina)->colour =
            self->stamina < power->stamina ? COLOUR_FOE : COLOUR_STAMINA;
    Beat beat = tempo_of_power(game->player, self, power);
    if (beat.windup_ms > 0)
        tooltip_fact(tip, "Wind-up", "%s", naming_duration(beat.windup_ms).text);
    if (beat.recovery_ms > 0)
        tooltip_fact(tip, "Recovery", "%s", naming_duration(beat.recovery_ms).text);
    StatBlock stats = odds_stats_of(game->player, self);
    if (power->cooldown_ms > 0)
        tooltip_fact(tip, "Cooldown", "%s",
                     naming_duration(formula_cooldown_ms(power, &stats)).text);
}

static void tell_reagents(const Game *game, const PowerDef *power, Tooltip *tip)
{
    for (int32_t i = 0; i < power->reagents_count; i++) {
        const ReagentDef *reagent = &power->reagents[i];
        int64_t count = carried(game, reagent->item);
        Name name = naming_stack(game_catalog(game), reagent->item, reagent->amount);
        tooltip_fact(tip, naming_capitalised(name).text, "have %" PRId64, count)->colour =
            count < reagent->amount ? COLOUR_FOE : COLOUR_MUTED;
    }
}

void powers_describe(const Game *game, const PowerDef *power, Tooltip *out)
{
    *out = (Tooltip){0};
    TEXT_COPY(out->title, naming_power(power).text);
    if (power->circle > 0)
        TEXT_FORMAT(out->caption, "Spell \u00b7 circle %d", power->circle);
    else
        TEXT_FORMAT(out->caption, "Ability \u00b7 %s", naming_key(power->school).text);
    if (power->text[0])
        tooltip_note(out, COLOUR_TEXT, "%s", power->text);
    const ProtoPower *told = sheet_power(player_sheet(game->player), power->key);
    if (told && !told->known)
        tooltip_note(out, COLOUR_FOE, "%s", told->message);
    else if (gear_lacked(game, power))
        tooltip_note(out, COLOUR_FOE, "%s", gear_lacked(game, power));
    if (told && told->known && told->chance < 100)
        tooltip_fact(out, "Succeeds", "%d %%", told->chance)->colour = COLOUR_WARNING;
    tell_costs(game, power, out);
    tell_reach(game, power, out);
    tell_reagents(game, power, out);
}

void powers_draw_icon(Game *game, Rect box, const PowerDef *power, Colour tint)
{
    static const char *const prefixes[] = {"spell", "ability"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        char key[KEY_SIZE + 8];
        TEXT_FORMAT(key, "%s_%s", prefixes[i], power->key);
        if (picture_sprite(game->ui, box, player_shard(game->player)->art, key, tint))
            return;
    }
    symbol_draw(game->ui, rect_centre(box), box.height * 0.6f, SYMBOL_STAR,
                colour_faded(COLOUR_WARNING, (float)tint.a / 255));
}

void powers_draw_cooldown(Game *game, Rect box, const char *key)
{
    float share = 0;
    int64_t left = sheet_cooldown(player_sheet(game->player), key, game_now_ms(game), &share);
    if (left <= 0)
        return;
    canvas_sweep(game->ui->canvas, box, share, colour_faded(COLOUR_NIGHT, 0.78f));
    char seconds[24];
    TEXT_FORMAT(seconds, left >= 100000 ? "%" PRId64 "m" : "%" PRId64,
                left >= 100000 ? (left + 59999) / 60000 : (left + 999) / 1000);
    LabelStyle style = {FONT_MONO, box.height > 36 ? 18 : 12, COLOUR_WHITE, .halo = true,
                        .align = ALIGN_CENTRE};
    label_draw(game->ui, rect_centre(box), style, seconds);
}

void powers_draw_state(Game *game, Rect box, const PowerDef *power)
{
    static const Colour tints[] = {
        [HINDRANCE_NONE] = {255, 255, 255, 255},     [HINDRANCE_UNKNOWN] = {150, 150, 150, 70},
        [HINDRANCE_GEAR] = {150, 150, 150, 130},     [HINDRANCE_REAGENTS] = {150, 150, 150, 130},
        [HINDRANCE_COOLDOWN] = {210, 210, 210, 255}, [HINDRANCE_MANA] = {90, 110, 190, 200},
        [HINDRANCE_STAMINA] = {150, 130, 80, 200},
    };
    powers_draw_icon(game, box, power, tints[powers_hindrance(game, power)]);
    powers_draw_cooldown(game, rect_inset(box, 1, 1), power->key);
}
