#include "sdk/conversation.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

static void pin(Conversation *conversation, const ProtoSpeech *speech)
{
    size_t kept = 0;
    for (size_t i = 0; i < conversation->pin_count; i++)
        if (!text_equal(conversation->pins[i].place, speech->place))
            conversation->pins[kept++] = conversation->pins[i];
    if (kept == CONVERSATION_MAX_PINS)
        memmove(conversation->pins, conversation->pins + 1, --kept * sizeof *speech);
    conversation->pins[kept] = *speech;
    conversation->pin_count = kept + 1;
}

void conversation_take_reply(Conversation *conversation, const ProtoReply *reply)
{
    if (!reply->speech_count)
        return;
    conversation->speech = reply->speeches[0];
    conversation->topic_count = MIN(reply->topic_count, PROTO_TOPICS_MAX);
    for (size_t i = 0; i < conversation->topic_count; i++)
        conversation->topics[i] = reply->topics[i];
    conversation->turns++;
    if (conversation->speech.place[0])
        pin(conversation, &conversation->speech);
}
