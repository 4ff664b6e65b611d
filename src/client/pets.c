#include "client/pets.h"

#include "base/text.h"

static const TamingDef *taming_of(const Game *game, const ProtoEntity *entity)
{
    const SpeciesDef *species = catalog_species(game_catalog(game), entity->species);
    bool lives = entity->kind == PROTO_KIND_CREATURE && !entity->dead;
    return lives && species && species->taming.slots ? &species->taming : NULL;
}

const TamingDef *pets_tameable(const Game *game, const ProtoEntity *entity)
{
    return entity->master ? NULL : taming_of(game, entity);
}

bool pets_is_own(const Game *game, const ProtoEntity *entity)
{
    return entity->kind == PROTO_KIND_CREATURE && entity->pet && !entity->dead &&
           entity->master == player_self(game->player)->id;
}

bool pets_is_own_mount(const Game *game, const ProtoEntity *entity)
{
    const TamingDef *taming = taming_of(game, entity);
    return taming && taming->ride_step_ms && pets_is_own(game, entity);
}

Intent pets_intent(const char *order, Id pet)
{
    Intent intent = {INTENT_PET, .entity = pet};
    TEXT_COPY(intent.text, order);
    return intent;
}

void pets_apply(Game *game, const Intent *intent)
{
    Player *player = game->player;
    ProtoCommand command = {PROTO_COMMAND_PET, .pet.pet = intent->entity};
    bool rides = text_equal(intent->text, "ride");
    bool mounted = player_self(player)->mount[0];
    TEXT_COPY(command.pet.order, rides && mounted && !intent->entity ? "dismount" : intent->text);
    if (text_equal(intent->text, "attack"))
        command.pet.target = game->selected;
    if (rides && live_view_entity(player_view(player), intent->entity))
        player_approach(player, intent->entity, &command);
    else
        player_send(player, &command);
}
