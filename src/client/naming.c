#include "client/naming.h"

#include <inttypes.h>

#include "base/text.h"
#include "ui/theme.h"

Name naming_item(const Catalog *catalog, const char *key, int64_t amount)
{
    const ItemDef *def = catalog_item(catalog, key);
    Name name;
    TEXT_COPY(name.text, !def ? key : amount > 1 && def->plural[0] ? def->plural : def->name);
    return name;
}

Name naming_stack(const Catalog *catalog, const char *key, int64_t amount)
{
    Name item = naming_item(catalog, key, amount);
    if (amount <= 1)
        return item;
    Name name;
    TEXT_FORMAT(name.text, "%" PRId64 " %s", amount, item.text);
    return name;
}

Name naming_entity(const Catalog *catalog, const ProtoEntity *entity)
{
    const SpeciesDef *species = catalog_species(catalog, entity->species);
    const char *who = entity->name[0] ? entity->name : species ? species->name : entity->species;
    Name name;
    if (entity->kind != PROTO_KIND_ITEM)
        TEXT_COPY(name.text, who);
    else if (entity->species[0])
        TEXT_FORMAT(name.text, "%s remains", species ? species->name : who);
    else
        name = naming_stack(catalog, entity->key, entity->amount);
    return naming_capitalised(name);
}

Name naming_capitalised(Name name)
{
    if (name.text[0] >= 'a' && name.text[0] <= 'z')
        name.text[0] = (char)(name.text[0] - 'a' + 'A');
    return name;
}

Colour naming_colour(const ProtoEntity *entity)
{
    if (entity->hostile)
        return COLOUR_FOE;
    return entity->kind == PROTO_KIND_PLAYER ? COLOUR_FRIEND : COLOUR_TEXT;
}
