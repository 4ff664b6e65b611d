#include "client/trails.h"

#include "base/text.h"

Name trails_add(Trails *trails, const Catalog *catalog, const ProtoEvent *event, Place from,
                double now)
{
    const SpeciesDef *species = catalog_species(catalog, event->key);
    bool trap = text_equal(event->how, "trap");
    Trail trail = {{event->x, event->y, event->level},
                   .ominous =
                       trap || (species && !species->tame && species->behaviour != BEHAVIOUR_PREY)};
    if (species)
        TEXT_FORMAT(trail.name.text, "%s tracks", species->name);
    else
        TEXT_COPY(trail.name.text, trap ? "a trapped chest" : "someone's footprints");
    trail.name = naming_capitalised(trail.name);

    if (now > trails->found_at)
        *trails = (Trails){.found_at = now};
    if (trails->count < TRAILS_MAX)
        trails->marks[trails->count++] = trail;

    Name sentence;
    int32_t distance = place_distance(from, trail.place);
    if (distance == 0)
        TEXT_FORMAT(sentence.text, "%s: right here.", trail.name.text);
    else
        TEXT_FORMAT(sentence.text, "%s: %d m %s.", trail.name.text, distance,
                    direction_word(direction_between(from, trail.place)));
    return sentence;
}
