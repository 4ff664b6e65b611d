// Choosing among the catalog's names and lines.
#ifndef CATALOG_PHRASES_H
#define CATALOG_PHRASES_H

#include "catalog/catalog.h"

typedef struct Phrase {
    char text[2 * SENTENCE_SIZE];
} Phrase;

// One of the list "TOPIC_SUBJECT"; empty if there is no such list. Successive numbers go round it.
Phrase phrases_pick(const Catalog *catalog, const char *topic, const char *subject,
                    uint64_t number);

// Replaces every `blank`, such as "{town}".
void phrase_fill(Phrase *phrase, const char *blank, const char *value);

// Whether a list of words has that one. An empty list has them all.
bool phrases_allow(const char *words, const char *word);

#endif
