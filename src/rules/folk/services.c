#include "rules/folk/services.h"

#include <string.h>

#include "base/text.h"
#include "catalog/phrases.h"
#include "rules/arena_state.h"
#include "rules/combat/damage.h"
#include "rules/combat/status.h"
#include "rules/commands.h"
#include "rules/movement.h"
#include "rules/progress/skill.h"
#include "rules/trade/purse.h"
#include "world/passages.h"

#define BUSINESS "business"
#define HEAL "heal"
#define LESSONS "lessons"
#define LEARN "learn:"
#define FERRY "ferry"

enum {
    PIER_TILES = 32
};

static Outcome charge(Talk *talk, int64_t gold, const char *kind)
{
    if (talk->arena->store_failing)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, COMMAND_STORE_FAILING};
    return purse_pay(talk->arena, talk->player, gold, (Payment){kind, .party = talk->speech.name});
}

static bool ails(const Body *player)
{
    ARRAY_FOR_EACH (const Status, status, &player->fighter.statuses)
        if (status->def->harmful)
            return true;
    return player->hits < player->fighter.max_hits;
}

static int32_t healing_fee(const Talk *talk)
{
    int32_t level = talk->player->fighter.level;
    return level > talk->arena->ruleset->townlife.free_level ? level * talk->role->conduct.heals
                                                             : 0;
}

static Outcome heal(Talk *talk)
{
    Body *player = talk->player;
    if (body_is_fighting(player, talk->arena->now))
        return (Outcome){PROTO_ERROR_BAD_STATE, "Nobody can tend you in the middle of a fight."};
    if (!ails(player))
        return (Outcome){PROTO_ERROR_BAD_STATE, "There is nothing wrong with you."};
    Outcome outcome = charge(talk, healing_fee(talk), "healing");
    if (outcome.error)
        return outcome;
    status_cure(talk->arena, player, "");
    damage_heal(talk->arena, player, player->fighter.max_hits, HEAL);
    player->player->unsaved = true;
    talk_recite(talk, "after", HEAL);
    return (Outcome){.durable = true};
}

// In tenths.
static int32_t gain_from(const Talk *talk, const SkillValue *lesson)
{
    return skill_room(talk->arena, talk->player, lesson->skill, lesson->value);
}

static int32_t lesson_fee(const Talk *talk, int32_t tenths)
{
    return (tenths * talk->arena->ruleset->townlife.lesson_gold + 9) / 10;
}

static void list_lessons(Talk *talk)
{
    const Conduct *conduct = &talk->role->conduct;
    for (int32_t i = 0; i < conduct->teaches_count; i++) {
        const SkillValue *lesson = &conduct->teaches[i];
        int32_t gain = gain_from(talk, lesson);
        if (gain <= 0)
            continue;
        int32_t to = character_skill(&talk->player->player->character, lesson->skill) + gain;
        char key[KEY_SIZE], text[PROTO_TOKEN_MAX + 1];
        TEXT_FORMAT(key, LEARN "%s", lesson->skill);
        TEXT_FORMAT(text, "%s, up to %d.%d (%d gold)",
                    catalog_skill(talk->arena->desc.catalog, lesson->skill)->name, to / 10, to % 10,
                    lesson_fee(talk, gain));
        talk_offer(talk, key, "lesson", text);
    }
    talk_recite(talk, talk->topics.count ? "before" : "without", LESSONS);
}

static Outcome teach(Talk *talk, const char *skill)
{
    const Conduct *conduct = &talk->role->conduct;
    int32_t gain = 0;
    for (int32_t i = 0; i < conduct->teaches_count; i++)
        if (text_equal(conduct->teaches[i].skill, skill))
            gain = gain_from(talk, &conduct->teaches[i]);
    if (gain <= 0)
        return (Outcome){PROTO_ERROR_BAD_STATE, "There is nothing more to learn of that here."};
    Outcome outcome = charge(talk, lesson_fee(talk, gain), "lesson");
    if (outcome.error)
        return outcome;
    skill_grant(talk->arena, talk->player, skill, gain);
    talk->player->player->unsaved = true;
    talk_recite(talk, "after", LESSONS);
    return (Outcome){.durable = true};
}

static const Passage *find_ferry(const Talk *talk)
{
    if (!talk->role->conduct.ferries)
        return NULL;
    Place here = talk->body->place;
    Passages near = passages_near(talk->arena->desc.map, here, PIER_TILES);
    const Passage *ferry = NULL;
    for (size_t i = 0; i < near.count; i++) {
        const Passage *each = near.items[i];
        if (each->kind == PASSAGE_FERRY &&
            MAX(each->to.x, each->to.y) < talk->arena->desc.world_size &&
            (!ferry || place_distance(each->from, here) < place_distance(ferry->from, here)))
            ferry = each;
    }
    ARRAY_FREE(&near);
    return ferry;
}

static Outcome cast_off(Talk *talk, const Passage *ferry)
{
    if (body_is_fighting(talk->player, talk->arena->now))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You cannot travel in the middle of a fight."};
    movement_jump(talk->arena, talk->player, ferry->to);
    talk->player->player->unsaved = true;
    talk_recite(talk, "after", FERRY);
    return (Outcome){0};
}

void services_offer(Talk *talk)
{
    const KeeperDef *role = talk->role;
    char text[PROTO_TOKEN_MAX + 1];
    if (role->conduct.heals && ails(talk->player)) {
        TEXT_FORMAT(text, "Tend my wounds. (%d gold)", healing_fee(talk));
        talk_offer(talk, HEAL, HEAL, healing_fee(talk) ? text : "Tend my wounds.");
    }
    if (keeper_does_business(role)) {
        Phrase own = phrases_pick(talk->arena->desc.catalog, "ask", role->service, 0);
        talk_offer(talk, BUSINESS, BUSINESS, own.text[0] ? own.text : "Let us trade.");
    }
    const Passage *ferry = find_ferry(talk);
    if (ferry) {
        TEXT_FORMAT(text, "Take me over to %s.", ferry->name);
        talk_offer(talk, FERRY, "way", text);
    }
    if (role->conduct.teaches_count)
        talk_offer(talk, LESSONS, "lesson", "What can you teach me?");
}

bool services_choose(Talk *talk, const char *key, Outcome *outcome)
{
    const Passage *ferry = text_equal(key, FERRY) ? find_ferry(talk) : NULL;
    if (ferry)
        *outcome = cast_off(talk, ferry);
    else if (text_equal(key, HEAL) && talk->role->conduct.heals)
        *outcome = heal(talk);
    else if (text_equal(key, LESSONS) && talk->role->conduct.teaches_count)
        list_lessons(talk);
    else if (text_starts_with(key, LEARN))
        *outcome = teach(talk, key + strlen(LEARN));
    else // business has commands of its own
        return text_equal(key, BUSINESS) && keeper_does_business(talk->role);
    return true;
}
