#include "catalog/phrases.h"

#include <string.h>

#include "base/text.h"
#include "catalog/fields.h"

Phrase phrases_pick(const Catalog *catalog, const char *topic, const char *subject, uint64_t number)
{
    char key[2 * KEY_SIZE];
    TEXT_FORMAT(key, "%s_%s", topic, subject);
    const PhrasesDef *def = section_find(catalog_section(catalog, SECTION_PHRASES), key);
    Phrase phrase = {0};
    if (!def)
        return phrase;
    uint64_t count = 1;
    for (const char *at = def->text; *at; at++)
        count += *at == PHRASES_SEPARATOR;
    const char *start = def->text;
    for (uint64_t skip = number % count; skip > 0; start++)
        skip -= *start == PHRASES_SEPARATOR;
    const char *end = strchr(start, PHRASES_SEPARATOR);
    TEXT_FORMAT(phrase.text, "%.*s", (int)(end ? (size_t)(end - start) : strlen(start)), start);
    return phrase;
}

void phrase_fill(Phrase *phrase, const char *blank, const char *value)
{
    // What has been filled in is not searched again.
    for (size_t done = 0; done < strlen(phrase->text);) {
        const char *at = strstr(phrase->text + done, blank);
        if (!at)
            return;
        size_t before = (size_t)(at - phrase->text);
        Phrase filled;
        TEXT_FORMAT(filled.text, "%.*s%s%s", (int)before, phrase->text, value, at + strlen(blank));
        // Such as "the wolves' den", at the start of a sentence.
        char *first = &filled.text[before];
        if ((before == 0 || (before > 1 && first[-2] == '.')) && *first >= 'a' && *first <= 'z')
            *first = (char)(*first - 'a' + 'A');
        *phrase = filled;
        done = before + strlen(value);
    }
}

bool phrases_allow(const char *words, const char *word)
{
    size_t size = strlen(word);
    for (const char *at = words; *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        if (length == size && strncmp(at, word, size) == 0)
            return true;
        at += length;
    }
    return !words[0];
}
