#include "rules/quests/dialogue.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/commands.h"
#include "rules/quests/quests.h"

static bool open_with(const Talk *talk, const QuestDef *quest, Venture *venture, Goal *goal)
{
    const Undertaking *taken = quest_book_find(&talk->player->player->character.quests, quest->key);
    bool offered = talk->person && text_equal(quest->giver, talk->person->keeper) &&
                   venture_is_offered(talk->arena, talk->player, quest) &&
                   binding_giver(talk->arena->desc.townships, quest, talk->town);
    if (!talk->person || !(offered || undertaking_is_active(taken)) ||
        !venture_open(venture, talk->arena, talk->player, quest))
        return false;
    *goal = venture_goal(venture);
    return goal->need != NEED_WORK && venture_is_person(goal->person, talk->person);
}

static void offer_one(Talk *talk, const QuestDef *quest, bool chains)
{
    Venture venture;
    Goal goal;
    if ((quest->kind == QUEST_CHAIN) != chains || !open_with(talk, quest, &venture, &goal))
        return;
    char text[NAME_SIZE + 24];
    TEXT_COPY(text, quest->name);
    if (goal.need == NEED_ACCEPT && venture_is_too_hard(talk->arena, talk->player, quest))
        TEXT_FORMAT(text, "%s (from level %d)", quest->name,
                    quest->level - talk->arena->ruleset->quests.levels_ahead);
    talk_offer(talk, quest->key, goal.need == NEED_ACCEPT ? "quest" : "quest_done", text);
}

void dialogue_offer_quests(Talk *talk)
{
    const Catalog *catalog = talk->arena->desc.catalog;
    for (int chains = 1; chains >= 0; chains--)
        for (size_t i = 0; i < catalog->quest_count; i++)
            offer_one(talk, &catalog->quests[i], chains);
}

static void say(Talk *talk, const Venture *venture, const char *text)
{
    char words[PROTO_TEXT_MAX + 1];
    VENTURE_EXPAND(venture, text, words);
    talk_say(talk, words);
}

// It names the step, so that a second click does nothing.
static void name_deed(const Venture *venture, const Goal *goal, char key[KEY_SIZE])
{
    const QuestDef *quest = venture->binding.quest;
    text_format(key, KEY_SIZE, PROTO_DEED_TOPIC "%d:%d:%d",
                (int)(quest - venture->binding.catalog->quests),
                (int)(venture->step - quest->steps), (int)goal->need);
}

static void hear(Talk *talk, const Venture *venture, const Goal *goal)
{
    const QuestDef *quest = venture->binding.quest;
    const QuestStep *step = venture->step;
    char key[KEY_SIZE];
    name_deed(venture, goal, key);
    if (goal->need == NEED_ACCEPT) {
        say(talk, venture, quest->offer);
        if (!venture_is_too_hard(talk->arena, talk->player, quest))
            talk_offer(talk, key, "quest", quest->button[0] ? quest->button : "I will do it.");
    } else if (goal->need == NEED_FOLLOWER) {
        talk_say(talk, "You left your charge behind. Keep together this time.");
        talk_offer(talk, key, "quest", "We will set out again.");
    } else {
        say(talk, venture, step->done[0] ? step->done : "That is well done.");
        talk_offer(talk, key, "quest_done", step->button[0] ? step->button : "Go on.");
    }
}

// The step's text may be what has just been said, kept for the log. No words end a conversation.
static void send_off(Talk *talk, const Venture *venture)
{
    const QuestDef *quest = venture->binding.quest;
    const QuestStep *step = venture->step;
    bool is_new = step->text[0] &&
                  !text_equal(step->text, step == quest->steps ? quest->offer : step[-1].done);
    say(talk, venture, is_new ? step->text : "");
}

static Outcome act(Talk *talk, Venture *venture)
{
    const QuestDef *quest = venture->binding.quest;
    if (talk->arena->store_failing)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, COMMAND_STORE_FAILING};
    Outcome outcome = quest_advance(venture);
    Goal next;
    if (outcome.error)
        return outcome;
    if (!undertaking_is_active(venture->undertaking))
        talk_say(talk, "");
    else if (open_with(talk, quest, venture, &next) && next.need == NEED_REPORT &&
             venture_need(venture) == 0)
        hear(talk, venture, &next);
    else
        send_off(talk, venture);
    return outcome;
}

bool dialogue_choose_quest(Talk *talk, const char *key, Outcome *outcome)
{
    const Catalog *catalog = talk->arena->desc.catalog;
    const QuestDef *asked = catalog_quest(catalog, key);
    Venture venture;
    Goal goal;
    if (asked && open_with(talk, asked, &venture, &goal)) {
        hear(talk, &venture, &goal);
        return true;
    }
    for (size_t i = 0; text_starts_with(key, PROTO_DEED_TOPIC) && i < catalog->quest_count; i++) {
        char deed[KEY_SIZE];
        if (!open_with(talk, &catalog->quests[i], &venture, &goal))
            continue;
        name_deed(&venture, &goal, deed);
        if (text_equal(deed, key)) {
            *outcome = act(talk, &venture);
            return true;
        }
    }
    return false;
}
