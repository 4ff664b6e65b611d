// The `gm` command: one line of words, such as "give gold 100".
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "rules/arena_state.h"
#include "rules/combat/death.h"
#include "rules/combat/status.h"
#include "rules/commands.h"
#include "rules/creatures/autoplay.h"
#include "rules/creatures/mind.h"
#include "rules/estate/commands.h"
#include "rules/law/law.h"
#include "rules/movement.h"
#include "rules/pets/keeping.h"
#include "rules/player.h"
#include "rules/powers/summons.h"
#include "rules/progress/experience.h"

enum {
    MAX_WORDS = 10,
    MAX_STAT = 1000,
    MAX_SKILL = 150,
    MAX_SECONDS = 86400,
    SUMMONED_ROAM_RADIUS = 2,
    SUMMONED_DISTANCE = 2
};

typedef struct Words {
    char words[MAX_WORDS][KEY_SIZE];
    size_t count;
} Words;

static bool split(const char *line, Words *out)
{
    for (line += strspn(line, " \t"); *line; line += strspn(line, " \t")) {
        size_t length = strcspn(line, " \t");
        if (out->count == MAX_WORDS || length >= KEY_SIZE)
            return false;
        memcpy(out->words[out->count++], line, length);
        line += length;
    }
    return out->count > 0;
}

static Outcome give(Arena *arena, Body *player, const Words *line)
{
    const ItemDef *def = catalog_item(arena->desc.catalog, line->words[1]);
    int64_t amount = 1;
    if (!def || def->fixed)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No item that can be carried has that key."};
    ItemTraits traits = {0};
    size_t affixes = 0;
    for (size_t i = 2; i < line->count; i++) {
        const char *word = line->words[i];
        if (catalog_material(arena->desc.catalog, word))
            TEXT_COPY(traits.material, word);
        else if (catalog_dye(arena->desc.catalog, word))
            TEXT_COPY(traits.dye, word);
        else if (catalog_quality(arena->desc.catalog, word))
            TEXT_COPY(traits.quality, word);
        else if (catalog_affix(arena->desc.catalog, word) && affixes < ITEM_MAX_AFFIXES)
            text_copy(traits.affixes[affixes++], KEY_SIZE, word);
        else if (i > 2)
            return (Outcome){PROTO_ERROR_NOT_FOUND,
                             "No material, dye, quality or affix has that key."};
        else if (!text_parse_int(word, 1, PROTO_AMOUNT_MAX, &amount))
            return (Outcome){PROTO_ERROR_BAD_AMOUNT,
                             "That is neither an amount nor part of a make."};
    }
    if (!item_check_make(arena->desc.catalog, def, &traits.make, NULL))
        return (Outcome){PROTO_ERROR_BAD_FIELD, "That material or those affixes do not suit it."};
    if (arena->store_failing)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, COMMAND_STORE_FAILING};
    Item model = item_model(def, (int32_t)amount);
    model.traits = traits;
    ItemSpot backpack = player_backpack(player);
    return (Outcome){item_create(&arena->out.items, &model, backpack, "game_master", NULL),
                     .durable = true};
}

static Outcome go(Arena *arena, Body *player, const Words *line)
{
    // The jump began on an earlier tick, and the answer waits until the player is there.
    Player *state = player->player;
    if (state->stalled_until)
        return (Outcome){.stalled = state->jumping};

    int64_t x = 0;
    int64_t y = 0;
    int64_t level = 0;
    int32_t last = arena->desc.world_size - 1;
    if (!text_parse_int(line->words[1], 0, last, &x) ||
        !text_parse_int(line->words[2], 0, last, &y) ||
        (line->count > 3 &&
         !text_parse_int(line->words[3], PLACE_MIN_LEVEL, PLACE_MAX_LEVEL, &level)))
        return (Outcome){PROTO_ERROR_BAD_FIELD, "That place is not in the world."};
    movement_jump(arena, player, (Place){(int32_t)x, (int32_t)y, (int32_t)level});
    state->unsaved = true;
    return (Outcome){.stalled = state->jumping};
}

static Outcome spawn(Arena *arena, Body *player, const Words *line)
{
    const SpeciesDef *species = catalog_species(arena->desc.catalog, line->words[1]);
    if (!species)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No species has that key."};
    Place ahead = player->place;
    for (int i = 0; i < SUMMONED_DISTANCE; i++)
        ahead = place_toward(ahead, player->facing);
    bool summoned = spawns_summon(arena, species, ahead, SUMMONED_ROAM_RADIUS);
    return (Outcome){summoned ? PROTO_OK : PROTO_ERROR_FULL};
}

static Outcome adopt(Arena *arena, Body *player, const Words *line)
{
    const SpeciesDef *species = catalog_species(arena->desc.catalog, line->words[1]);
    if (!species || !species->taming.slots)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No species that can be tamed has that key."};
    if (!pets_have_room(player->player, species, arena->desc.catalog))
        return (Outcome){PROTO_ERROR_TOO_MANY, SUMMONS_TOO_MANY};
    Body *creature = spawns_summon(arena, species, player->place, 0);
    if (creature)
        pets_adopt(arena, player, creature);
    return (Outcome){creature ? PROTO_OK : PROTO_ERROR_FULL};
}

static Outcome heal(Arena *arena, Body *player, const Words *line)
{
    (void)line;
    if (body_is_dead(player))
        death_revive(arena, player, 100);
    status_cure(arena, player, "");
    fighter_restore(player);
    player->fighter.cooldowns.count = 0;
    return (Outcome){0};
}

static Outcome set(Arena *arena, Body *player, const Words *line)
{
    Character *character = &player->player->character;
    const char *key = line->words[1];
    Stat stat = stat_from_key(key);
    int64_t value = 0;
    if (text_equal(key, "murders") && text_parse_int(line->words[2], 0, INT32_MAX, &value)) {
        law_set_murders(arena, player, (int32_t)value);
        return (Outcome){0};
    }
    if (stat >= STAT_BASE_COUNT && !catalog_skill(arena->desc.catalog, key))
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No skill or stat has that key."};
    if (!text_parse_int(line->words[2], 0, stat < STAT_BASE_COUNT ? MAX_STAT : MAX_SKILL, &value))
        return (Outcome){PROTO_ERROR_BAD_AMOUNT};
    if (stat < STAT_BASE_COUNT)
        character->base[stat] = (int32_t)value;
    else
        character_set_skill(character, key, (int32_t)value * 10);
    fighter_refresh(player, arena->desc.catalog);
    player->player->unsaved = true;
    return (Outcome){0};
}

static Outcome earn(Arena *arena, Body *player, const Words *line)
{
    int64_t amount = 0;
    if (!text_parse_int(line->words[1], 1, INT32_MAX, &amount))
        return (Outcome){PROTO_ERROR_BAD_AMOUNT};
    experience_grant(arena, player, (int32_t)amount, "game_master");
    return (Outcome){0};
}

static Outcome afflict(Arena *arena, Body *player, const Words *line)
{
    const StatusDef *def = catalog_status(arena->desc.catalog, line->words[1]);
    int64_t seconds = 0;
    int64_t amount = 0;
    if (!def)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No status has that key."};
    if (!text_parse_int(line->words[2], 1, MAX_SECONDS, &seconds) ||
        (line->count > 3 && !text_parse_int(line->words[3], 0, STATUS_MAX_AMOUNT, &amount)))
        return (Outcome){PROTO_ERROR_BAD_AMOUNT};
    bool given = status_give(arena, player, def, (int32_t)amount, (int32_t)seconds * 1000, NULL);
    return (Outcome){given ? PROTO_OK : PROTO_ERROR_BAD_STATE};
}

static Outcome become(Arena *arena, Body *player, const Words *line)
{
    const BuildDef *build = catalog_build(arena->desc.catalog, line->words[1]);
    if (!build)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No build has that key."};
    if (arena->store_failing)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, COMMAND_STORE_FAILING};
    autoplay_outfit(arena, player, build);
    return (Outcome){.durable = true};
}

static Outcome play_itself(Arena *arena, Body *player, const Words *line)
{
    const BuildDef *build = catalog_build(arena->desc.catalog, line->words[1]);
    if (!build && !text_equal(line->words[1], "off"))
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No build has that key."};
    autoplay_begin(player, build);
    return (Outcome){0};
}

static Outcome rouse(Arena *arena, Body *player, const Words *line)
{
    const StatusDef *def = catalog_status(arena->desc.catalog, line->words[1]);
    if (line->count > 1 && !def)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No status has that key."};
    for (size_t i = 0; i < arena->bodies.count; i++) {
        Body *body = arena->bodies.items[i];
        if (body->fighter.side != SIDE_WILD || body_is_dead(body) ||
            place_distance(body->place, player->place) > PROTO_VIEW_MAX)
            continue;
        if (def && status_give(arena, body, def, 0, 0, NULL))
            fighter_restore(body);
        mind_rouse(arena, body, player->id);
    }
    return (Outcome){0};
}

static Outcome decree(Arena *arena, Body *player, const Words *line)
{
    int64_t radius = arena->ruleset->land.holding_radius;
    if (line->count > 1 && !text_parse_int(line->words[1], 2, CLAIM_REACH, &radius))
        return (Outcome){PROTO_ERROR_BAD_FIELD, "A holding's radius is 2 to 24 tiles."};
    if (arena->store_failing)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, COMMAND_STORE_FAILING};
    return founding_by_decree(arena, player, (int32_t)radius);
}

static const struct {
    const char *name;
    size_t min_words, max_words;
    Outcome (*run)(Arena *arena, Body *player, const Words *line);
} orders[] = {
    {"give", 2, MAX_WORDS, give}, {"go", 3, 4, go},
    {"spawn", 2, 2, spawn},       {"heal", 1, 1, heal},
    {"set", 3, 3, set},           {"status", 3, 4, afflict},
    {"build", 2, 2, become},      {"auto", 2, 2, play_itself},
    {"rouse", 1, 2, rouse},       {"earn", 2, 2, earn},
    {"pet", 2, 2, adopt},         {"land", 1, 2, decree},
};

Outcome command_gm(Arena *arena, Body *player, const ProtoCommand *command)
{
    // The gateway has checked the role. It also sends `go` for moderators, and for those they move.
    if (!player->player->game_master && !text_starts_with(command->gm.line, "go "))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "Only a game master can do that."};
    Words line = {0};
    bool understood = split(command->gm.line, &line);
    for (size_t i = 0; understood && i < COUNT_OF(orders); i++)
        if (text_equal(line.words[0], orders[i].name) && line.count >= orders[i].min_words &&
            line.count <= orders[i].max_words)
            return orders[i].run(arena, player, &line);
    return (Outcome){
        PROTO_ERROR_BAD_FIELD,
        "Use: give KEY [AMOUNT] [MAKE...], go X Y [LEVEL], spawn SPECIES, pet SPECIES, "
        "heal, set SKILL|STAT VALUE, status KEY SECONDS [AMOUNT], build KEY, "
        "land [RADIUS], earn EXPERIENCE, auto BUILD|off, or rouse [STATUS]."};
}
