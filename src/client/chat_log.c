// Puts the channels' lines and the ends of rolls into the journal.
#include <string.h>

#include "base/text.h"
#include "client/journal.h"
#include "ui/theme.h"

Colour journal_channel_colour(const char *channel)
{
    return text_equal(channel, "party")      ? COLOUR_PARTY
           : text_equal(channel, "province") ? (Colour){226, 196, 170, 255}
           : text_equal(channel, "realm")    ? (Colour){150, 176, 255, 255}
           : text_equal(channel, "whisper")  ? (Colour){244, 150, 230, 255}
           : text_equal(channel, "system")   ? COLOUR_ELITE
                                             : COLOUR_TEXT;
}

void journal_tell_chat(Journal *journal, const ProtoEvent *event)
{
    bool whispered = text_equal(event->channel, "whisper");
    JournalLine *line =
        journal_add_line(journal, TOPIC_SPEECH, journal_channel_colour(event->channel));
    Name before = {""};
    if (!whispered)
        TEXT_FORMAT(before.text, "[%s] ", naming_key(event->channel).text);
    else if (text_equal(event->how, "sent"))
        TEXT_COPY(before.text, "To ");
    const char *after = !event->name[0]                  ? ""
                        : text_equal(event->how, "away") ? " is away: "
                        : whispered && !event->how[0]    ? " whispers: "
                                                         : ": ";
    TEXT_FORMAT(line->text, "%s%s%s%s", before.text, event->name, after, event->text);
    TEXT_COPY(line->person, event->name);
    line->person_at = strlen(before.text);
    if (whispered && !event->how[0])
        TEXT_COPY(journal->whisperer, event->name);
}

void journal_tell_roll(Journal *journal, const Catalog *catalog, const ProtoEvent *event)
{
    Name prize = naming_stack(catalog, event->key, event->amount);
    if (event->target)
        journal_say(journal, COLOUR_PARTY, "%s wins %s (%s).", event->name, prize.text,
                    event->text);
    else
        journal_say(journal, COLOUR_MUTED, "Left where the boss fell: %s.", prize.text);
}
