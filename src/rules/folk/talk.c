#include "rules/folk/talk.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/phrases.h"
#include "rules/arena_state.h"
#include "rules/folk/folk.h"
#include "rules/folk/rumours.h"
#include "rules/folk/services.h"
#include "rules/folk/wayfarers.h"
#include "rules/quests/dialogue.h"

#define SMALL_TALK "chat"
#define BEGINNING "back"

static void offer_small_talk(Talk *talk)
{
    talk_offer(talk, SMALL_TALK, "chat", "How is life treating you?");
}

// Twice of its trade, then once as its people would.
static bool choose_small_talk(Talk *talk, const char *key, Outcome *outcome)
{
    (void)outcome;
    if (!text_equal(key, SMALL_TALK))
        return false;
    const PeopleDef *people = talk->body->creature.keeper.people;
    bool of_trade = talk->body->habit.told % 3 != 2;
    if (!(of_trade && talk_recite(talk, "says", talk->role->key)) && people)
        talk_recite(talk, "says", people->key);
    return true;
}

// In the order of their topics.
static const Talker TALKERS[] = {
    {dialogue_offer_quests, dialogue_choose_quest},
    {wayfarers_offer, wayfarers_choose},
    {services_offer, services_choose},
    {rumours_offer, rumours_choose},
    {offer_small_talk, choose_small_talk},
};

void talk_offer(Talk *talk, const char *key, const char *kind, const char *text)
{
    ProtoTopic topic;
    TEXT_COPY(topic.key, key);
    TEXT_COPY(topic.kind, kind);
    TEXT_COPY(topic.text, text);
    if (talk->topics.count < PROTO_TOPICS_MAX)
        ARRAY_PUSH(&talk->topics, topic);
}

void talk_say(Talk *talk, const char *text)
{
    TEXT_COPY(talk->speech.text, text);
}

void talk_point(Talk *talk, const char *name, Place place)
{
    TEXT_COPY(talk->speech.place, name);
    talk->speech.x = place.x;
    talk->speech.y = place.y;
}

static void say_filled(Talk *talk, Phrase *phrase)
{
    phrase_fill(phrase, "{town}",
                talk->person ? talk->town->name : folk_town_name(talk->arena, talk->body));
    phrase_fill(phrase, "{name}", talk->player->player->character.name);
    talk_say(talk, phrase->text);
}

bool talk_recite(Talk *talk, const char *topic, const char *subject)
{
    Habit *habit = &talk->body->habit;
    uint64_t first = hash_mix((uint64_t)talk->body->creature.keeper.look) >> 1;
    Phrase phrase = phrases_pick(talk->arena->desc.catalog, topic, subject, first + habit->told);
    if (!phrase.text[0])
        return false;
    habit->told++;
    say_filled(talk, &phrase);
    return true;
}

static Outcome answer(Talk *talk, const char *key)
{
    Outcome outcome = {0};
    bool known = !key[0] || text_equal(key, BEGINNING);
    for (size_t i = 0; !known && i < COUNT_OF(TALKERS); i++)
        known = TALKERS[i].choose(talk, key, &outcome);
    if (!known)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "They have nothing to say about that."};
    if (outcome.error || outcome.stalled)
        return outcome;
    if (talk->topics.count > 0) {
        talk_offer(talk, BEGINNING, "back", "Something else.");
        return outcome;
    }
    for (size_t i = 0; i < COUNT_OF(TALKERS); i++)
        TALKERS[i].offer(talk);
    return outcome;
}

Outcome command_talk(Arena *arena, Body *player, const ProtoCommand *command)
{
    Body *body;
    Outcome outcome = keeper_meet(arena, player, command->talk.target, &body);
    if (!body)
        return outcome;
    const Keeping *keeping = &body->creature.keeper;
    const Shop *shop = keeper_shop(arena, body->id);
    Talk talk = {arena,
                 player,
                 body,
                 keeping->def,
                 shop ? shop->workplace : NULL,
                 shop ? shop->town : township_nearest(arena->desc.townships, body->place),
                 {body->id}};
    persona_name(arena->desc.catalog, talk.role, keeping->people, keeping->look, talk.speech.name);
    TEXT_COPY(talk.speech.key, talk.role->key);
    Phrase greeting;
    TEXT_COPY(greeting.text, talk.role->greeting);
    say_filled(&talk, &greeting);

    outcome = answer(&talk, command->talk.key);
    if (outcome.error || outcome.stalled) {
        ARRAY_FREE(&talk.topics);
        return outcome;
    }
    ProtoSpeech *speech = MEMORY_NEW(ProtoSpeech);
    *speech = talk.speech;
    ProtoReply reply = {.seq = command->seq,
                        .has_talk = true,
                        .speeches = speech,
                        .speech_count = 1,
                        .topics = talk.topics.items,
                        .topic_count = talk.topics.count};
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){player->id, reply, outcome.durable});
    return (Outcome){.taken_over = true};
}
