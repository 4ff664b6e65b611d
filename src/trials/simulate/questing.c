// Merchants take, report and abandon whatever quests the corners' keepers give.
#include "base/text.h"
#include "catalog/quests.h"
#include "trials/simulate/turn.h"

bool questing_act(Turn turn)
{
    const Catalog *catalog = turn.run->desc.catalog;
    // The books that follow the others' gold coin by coin know nothing of rewards.
    if (!actor_is_merchant(turn.actor) || !catalog->quest_count || rng_chance(turn.rng, 1, 4))
        return turn_send(turn, (ProtoCommand){PROTO_COMMAND_QUESTS});
    size_t first = (size_t)rng_range(turn.rng, 0, (int32_t)catalog->quest_count - 1);
    const QuestDef *quest = &catalog->quests[first];
    for (size_t i = 0; i < catalog->quest_count && !text_equal(quest->giver, "market_clerk"); i++)
        quest = &catalog->quests[(first + i) % catalog->quest_count];
    ProtoCommand command = {PROTO_COMMAND_QUEST};
    TEXT_COPY(command.quest.key, quest->key);
    TEXT_COPY(command.quest.deed, rng_chance(turn.rng, 1, 6) ? PROTO_DEED_ABANDON : "");
    return turn_send(turn, command);
}
