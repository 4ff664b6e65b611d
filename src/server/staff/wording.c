#include "server/staff/wording.h"

#include <inttypes.h>
#include <string.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "server/staff/decrees.h"

enum {
    LONGEST_SPAN_SECONDS = 3653 * 86400
};

static const struct {
    const char *name;
    int64_t seconds;
} UNITS[] = {{"second", 1}, {"minute", 60}, {"hour", 3600}, {"day", 86400}, {"week", 604800}};

bool wording_parse_span(const char *word, int64_t *seconds)
{
    *seconds = 0;
    size_t digits = strspn(word, "0123456789");
    char number[KEY_SIZE];
    TEXT_FORMAT(number, "%.*s", (int)digits, word);
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        if (word[digits] == UNITS[i].name[0] && !word[digits + 1] &&
            text_parse_int(number, 1, LONGEST_SPAN_SECONDS / UNITS[i].seconds, seconds))
            *seconds *= UNITS[i].seconds;
    }
    return *seconds || text_equal(word, "forever");
}

Phrase wording_span(int64_t seconds)
{
    size_t unit = COUNT_OF(UNITS) - 1;
    while (unit > 0 && seconds != UNITS[unit].seconds && seconds < 2 * UNITS[unit].seconds)
        unit--;
    int64_t count = (seconds + UNITS[unit].seconds / 2) / UNITS[unit].seconds;
    Phrase phrase;
    TEXT_FORMAT(phrase.text, "%" PRId64 " %s%s", count, UNITS[unit].name, count == 1 ? "" : "s");
    return phrase;
}

Phrase wording_sanction(const char *what, const StoreEntry *entry, int64_t now_ms)
{
    int64_t ends_ms = decree_ends_ms(entry);
    Phrase span = {"good"}, phrase;
    if (ends_ms != INT64_MAX)
        span = wording_span((ends_ms - now_ms + 999) / 1000);
    TEXT_FORMAT(phrase.text, "%s for %s%s%s", what, span.text, entry->text[0] ? ": " : ".",
                entry->text);
    return phrase;
}

Phrase wording_entry(const StoreEntry *entry)
{
    Buffer line = {0};
    buffer_printf(&line, "%s %s: %s", clock_utc(entry->time_ms / 1000).text, entry->actor_name,
                  entry->verb);
    if (entry->name[0])
        buffer_printf(&line, " %s", entry->name);
    if (entry->account)
        buffer_printf(&line, " (#%" PRIu64 ")",
                      entry->character ? entry->character : entry->account);
    if (decree_ends_ms(entry) != INT64_MAX)
        buffer_printf(&line, ", %s", wording_span(entry->value).text);
    if (entry->text[0])
        buffer_printf(&line, "%s %s", entry->name[0] || entry->value ? ":" : "", entry->text);
    Phrase phrase;
    TEXT_COPY(phrase.text, buffer_text(&line));
    buffer_free(&line);
    return phrase;
}
