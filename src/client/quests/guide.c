#include "client/quests/guide.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "catalog/crafts.h"
#include "catalog/quests.h"
#include "client/belongings.h"
#include "client/controls/actions.h"
#include "client/controls/fighting.h"
#include "client/hud/hud.h"
#include "client/powers.h"
#include "client/windows/windows.h"

enum {
    AT_HAND_TILES = 12,
    QUARRY_TILES = 32, // from a step's place
    ARRIVED_TILES = 3,
    DEED_TILES = 6,  // where a walk gives way to what it was for
    FIRST_STEPS = 3, // of a chain
    FIRST_SLOTS = 3, // of the action bar
};

Guide *guide_of(const Game *game)
{
    return ui_remember(game->ui, hash_text("guide"), sizeof(Guide), NULL);
}

bool guide_is_tracked(const ProtoQuest *quest)
{
    return quest_is_under_way(quest) || (text_equal(quest->kind, quest_kind_name(QUEST_CHAIN)) &&
                                         text_equal(quest->state, PROTO_QUEST_OFFERED));
}

const ProtoQuest *guide_followed(const Game *game)
{
    const QuestLog *log = player_follow_quests(game->player);
    const ProtoQuest *best = quest_log_find(log, guide_of(game)->followed);
    if (best && (quest_is_under_way(best) || text_equal(best->state, PROTO_QUEST_OFFERED)))
        return best;
    best = NULL;
    ARRAY_FOR_EACH (const ProtoQuest, row, &log->rows)
        if (guide_is_tracked(row) && (!best || text_equal(row->kind, quest_kind_name(QUEST_CHAIN))))
            best = row;
    return best;
}

bool guide_is_signed(const Game *game, const ProtoQuest *quest)
{
    if (!quest_has_place(quest) || text_equal(quest->state, PROTO_QUEST_LOCKED))
        return false;
    if (guide_is_tracked(quest) || quest == guide_followed(game))
        return true;
    ARRAY_FOR_EACH (const ProtoQuest, row, &player_follow_quests(game->player)->rows)
        if (text_equal(row->kind, quest_kind_name(QUEST_CHAIN)) && guide_is_tracked(row) &&
            row->step <= FIRST_STEPS && player_self(game->player)->xp_level <= FIRST_STEPS)
            return false;
    return true;
}

void guide_follow(Game *game, const ProtoQuest *quest)
{
    TEXT_COPY(guide_of(game)->followed, quest->key);
}

Colour guide_colour(const ProtoQuest *quest)
{
    if (text_equal(quest->state, PROTO_QUEST_LOCKED))
        return COLOUR_MUTED;
    bool blue = text_equal(quest->verb, step_kind_name(STEP_INVESTIGATE)) ||
                text_equal(quest->kind, quest_kind_name(QUEST_CONTRACT));
    return blue ? COLOUR_CLUE : COLOUR_QUEST;
}

Name guide_task(const ProtoQuest *quest)
{
    Name task;
    bool counts = quest->subject[0] && quest->have < quest->need;
    if (counts)
        TEXT_FORMAT(task.text, "%s\u00a0\u00a0%d/%d", quest->task, quest->have, quest->need);
    else
        TEXT_COPY(task.text, quest->task);
    return task;
}

void guide_name_keys(const Game *game, const char *text, char *out, size_t out_size)
{
    Buffer whole = {0};
    for (const char *open, *close; (open = strchr(text, '[')) && (close = strchr(open, ']'));) {
        char action[KEY_SIZE];
        TEXT_FORMAT(action, "%.*s", (int)(close - open - 1), open + 1);
        ChordName key = settings_key_name(game->settings, action);
        const Action *unbound = action_find(action);
        buffer_printf(&whole, "%.*s[%s]", (int)(open - text), text,
                      key.text[0] ? key.text
                      : unbound   ? unbound->label
                                  : action);
        text = close + 1;
    }
    text_format(out, out_size, "%s%s", buffer_text(&whole), text);
    buffer_free(&whole);
}

static GuideDeed deed_for(const ProtoQuest *quest, const Puppet *puppet)
{
    const ProtoEntity *entity = &puppet->entity;
    Place place = proto_entity_place(entity);
    if (puppet->gone || place.level != 0)
        return GUIDE_NOTHING;
    if (quest->role[0])
        return text_equal(entity->key, quest->role) && place_equal(place, quest_goal(quest))
                   ? GUIDE_TALK
                   : GUIDE_NOTHING;
    if (!quest->species[0] || !text_equal(entity->species, quest->species) || entity->master ||
        place_distance(place, quest_goal(quest)) > QUARRY_TILES)
        return GUIDE_NOTHING;
    if (entity->kind == PROTO_KIND_CREATURE)
        return entity->dead ? GUIDE_NOTHING : GUIDE_ATTACK;
    bool wants_loot = !text_equal(quest->subject, quest->species);
    return wants_loot && puppet_is_remains(puppet) && !puppet->searched ? GUIDE_LOOT
                                                                        : GUIDE_NOTHING;
}

// Remains before the living, and then the nearest.
static GuideStep find_entity(const Game *game, const ProtoQuest *quest)
{
    GuideStep best = {0};
    Place here = player_place(game->player);
    IDMAP_FOR_EACH (const Puppet, puppet, &game->stage.puppets) {
        GuideDeed deed = deed_for(quest, puppet);
        Place place = proto_entity_place(&puppet->entity);
        bool nearer = place_distance(here, place) < place_distance(here, best.place);
        if (deed && (deed > best.deed || (deed == best.deed && nearer)))
            best = (GuideStep){deed, .placed = true, .place = place, .entity = puppet->entity.id};
    }
    return best;
}

// A newcomer who only ever presses the one key must not walk on with wolves at its heels.
static GuideStep find_attacker(const Game *game)
{
    const ProtoEntity *self = player_self(game->player);
    Place here = player_place(game->player);
    GuideStep best = {0};
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(game->player)->entities) {
        Place place = proto_entity_place(entity);
        if (entity->kind != PROTO_KIND_CREATURE || !entity->hostile || entity->dead ||
            entity->target != self->id || place_distance(here, place) > AT_HAND_TILES)
            continue;
        if (!best.deed || entity->id == self->target ||
            (best.entity != self->target &&
             place_distance(here, place) < place_distance(here, best.place)))
            best = (GuideStep){GUIDE_ATTACK, .placed = true, .place = place, .entity = entity->id};
    }
    return best;
}

static GuideDeed deed_at_place(const Game *game, const ProtoQuest *quest)
{
    int32_t tiles = place_distance(player_place(game->player), quest_goal(quest));
    bool crafts = text_equal(quest->verb, step_kind_name(STEP_CRAFT));
    if (!quest_has_place(quest))
        return GUIDE_NOTHING;
    if (tiles > AT_HAND_TILES)
        return GUIDE_WALK;
    if (quest->source[0])
        return crafts ? GUIDE_CRAFT : GUIDE_GATHER;
    if (text_equal(quest->verb, step_kind_name(STEP_INVESTIGATE)) ||
        text_equal(quest->verb, "fetch"))
        return GUIDE_SEARCH;
    return tiles > ARRIVED_TILES ? GUIDE_WALK : crafts ? GUIDE_CRAFT : GUIDE_NOTHING;
}

GuideStep guide_next(const Game *game, const ProtoQuest *quest)
{
    static const char *const WORDS[][2] = {
        [GUIDE_WALK] = {"Walk there", SYMBOL_BOOT}, [GUIDE_TALK] = {"Talk", SYMBOL_SPEECH},
        [GUIDE_SEARCH] = {"Search", SYMBOL_SEARCH}, [GUIDE_ATTACK] = {"Attack", SYMBOL_SWORD},
        [GUIDE_LOOT] = {"Search", SYMBOL_TAKE},     [GUIDE_GATHER] = {"Gather", SYMBOL_LEAF},
        [GUIDE_CRAFT] = {"Craft", SYMBOL_HAMMER},
    };
    GuideStep step = find_attacker(game);
    step = step.deed ? step : find_entity(game, quest);
    if (!step.deed)
        step = (GuideStep){deed_at_place(game, quest), .placed = quest_has_place(quest),
                           .place = quest_goal(quest)};
    step.word = WORDS[step.deed][0];
    step.symbol = WORDS[step.deed][1];
    return step;
}

static void open_recipe(Game *game, const ProtoQuest *quest)
{
    const RecipeDef *recipe = catalog_recipe(game_catalog(game), quest->subject);
    if (recipe)
        crafting_open_recipe(game, recipe);
    if (quest->source[0])
        player_visit_station(game->player, quest_goal(quest), quest->source);
}

// The answer, if its question is on the screen.
static const char *topic_for(const Game *game, const ProtoQuest *quest, Id person)
{
    const Conversation *talk = player_conversation(game->player);
    bool asked = desk_is_open(&game->ui->desk, "dialogue") && talk->speech.who == person &&
                 talk->topic_count > 0 && text_starts_with(talk->topics[0].key, PROTO_DEED_TOPIC);
    return asked ? talk->topics[0].key : quest->key;
}

// One whose bar begins with spells is not sent to trade blows while it can cast one of them.
static bool cast_first_spell(Game *game, Id foe)
{
    ActionBar bar = hud_action_bar(game);
    for (int i = 0; i < FIRST_SLOTS; i++) {
        Intent intent;
        bool casts = intent_parse(bar.slots[i].text, &intent, NULL) && intent.kind == INTENT_CAST;
        const PowerDef *power = casts ? catalog_power(game_catalog(game), intent.text) : NULL;
        if (!power || !power->mana || power->helpful || power->aim == AIM_GROUND ||
            (power->shape != SHAPE_TARGET && power->shape != SHAPE_PROJECTILE) ||
            powers_hindrance(game, power) != HINDRANCE_NONE)
            continue;
        game->selected = foe;
        game->armed = (Casting){0};
        fighting_ready_power(game, power, 0);
        return true;
    }
    return false;
}

static void take_step(Game *game, const ProtoQuest *quest, const GuideStep *step)
{
    Intent intent = {.place = step->place, .entity = step->entity};
    TEXT_COPY(intent.text, quest->source);
    Guide *guide = guide_of(game);
    guide->leading = step->deed == GUIDE_WALK;
    guide->own_steps = player_prediction(game->player)->steps;
    // The last step's recipes would lie over the way and the dialogue.
    if (step->deed == GUIDE_WALK || step->deed == GUIDE_TALK)
        desk_show(&game->ui->desk, "crafting", false);
    if (step->deed == GUIDE_WALK && player_place(game->player).level < 0) {
        journal_alert(&game->journal, "It is above ground. Find the way up.");
    } else if (step->deed == GUIDE_WALK) {
        player_travel(game->player, step->place);
    } else if (step->deed == GUIDE_TALK) {
        player_talk(game->player, step->entity, topic_for(game, quest, step->entity));
    } else if (step->deed == GUIDE_SEARCH) {
        player_advance_quest(game->player, quest);
    } else if (step->deed == GUIDE_CRAFT) {
        open_recipe(game, quest);
    } else if (step->deed &&
               !(step->deed == GUIDE_ATTACK && cast_first_spell(game, step->entity))) {
        intent.kind = step->deed == GUIDE_ATTACK ? INTENT_ATTACK
                      : step->deed == GUIDE_LOOT ? INTENT_LOOT
                                                 : INTENT_GATHER;
        intent_apply(game, &intent);
    }
}

void guide_apply(Game *game, const Intent *intent)
{
    (void)intent;
    const ProtoQuest *quest = guide_followed(game);
    if (!quest) {
        journal_alert(&game->journal, "You have no quest. Look for a ! over somebody's head.");
        return;
    }
    GuideStep step = guide_next(game, quest);
    take_step(game, quest, &step);
}

bool guide_use_what_is_near(Game *game)
{
    ARRAY_FOR_EACH (const ProtoQuest, quest, &player_follow_quests(game->player)->rows) {
        GuideStep step = guide_is_tracked(quest) ? guide_next(game, quest) : (GuideStep){0};
        if ((step.deed == GUIDE_TALK || step.deed == GUIDE_SEARCH) &&
            place_distance(player_place(game->player), step.place) <= AT_HAND_TILES) {
            take_step(game, quest, &step);
            return true;
        }
    }
    return false;
}

// What came in the same update as a step's end, and could be worn.
static void note_gear(Game *game)
{
    Guide *guide = guide_of(game);
    size_t at = 0;
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(game->player)->events) {
        const ItemDef *def = catalog_item(game_catalog(game), event->key);
        if (event->type != PROTO_EVENT_HELD || !event->amount || event->in.slot[0] || !def ||
            def->slot <= SLOT_BACKPACK || at == GUIDE_MAX_GEAR)
            continue;
        // A tool is no sword.
        const ProtoItem *held = belongings_in_slot(game, def->slot);
        const ItemDef *worn = held ? catalog_item(game_catalog(game), held->key) : NULL;
        if (def->slot != SLOT_MAIN_HAND || !worn || def->value >= worn->value ||
            !make_is_plain(&event->make))
            guide->gear[at++] = event->item;
    }
}

static void announce(Game *game)
{
    const ProtoQuest *quest = guide_followed(game);
    Guide *guide = guide_of(game);
    uint64_t task = quest && quest_is_under_way(quest) ? hash_text(quest->task) : 0;
    if (task && task != guide->announced && !text_equal(quest->verb, "claim")) {
        journal_alert(&game->journal, "%s", quest->task);
        game->journal.alert.colour = COLOUR_QUEST;
    }
    guide->announced = task;
}

static void tell(Game *game, const QuestDef *quest, const ProtoEvent *event)
{
    Journal *journal = &game->journal;
    const ProtoQuest *row = quest_log_find(player_follow_quests(game->player), quest->key);
    const OrderDef *order = catalog_order(game_catalog(game), quest->joins);
    bool ended = text_equal(event->how, "stepped") || text_equal(event->how, "done");
    // The row may be of the next step already.
    bool counted =
        row && row->subject[0] && text_equal(event->how, "ready") == (event->amount >= row->need);
    if (text_equal(event->how, "accepted")) {
        TEXT_COPY(guide_of(game)->followed, quest->key);
        journal_say(journal, COLOUR_QUEST, "Quest taken: %s", quest->name);
    } else if (text_equal(event->how, "done")) {
        journal_alert(journal, "Quest complete: %s", quest->name);
        journal->alert.colour = COLOUR_QUEST;
    } else if (text_equal(event->how, "stepped")) {
        journal_say(journal, COLOUR_QUEST, "%s: step %d of %d is done.", quest->name, event->amount,
                    quest->steps_count);
    } else if (text_equal(event->how, "joined") && order) {
        journal_say(journal, COLOUR_QUEST, "You are now of %s. %s", order->name, order->text);
    } else if (text_equal(event->how, "lost")) {
        journal_alert(journal, "You have lost the one whom you were leading.");
    } else if (text_equal(event->how, "owed")) {
        journal_alert(journal, "%s", event->text);
    } else if (counted && event->amount > row->have) {
        journal_alert(journal, "%s  %d/%d", row->task, event->amount, row->need);
        journal->alert.colour = COLOUR_QUEST;
    }
    if (ended && event->text[0])
        guide_open_tale(game, quest->name, event->text);
    if (ended)
        note_gear(game);
}

// The shard walks the player there, so a step of the player's own means that it has taken over.
static void arrive(Game *game)
{
    Guide *guide = guide_of(game);
    const ProtoQuest *quest = guide_followed(game);
    if (!quest || player_self(game->player)->dead ||
        player_prediction(game->player)->steps != guide->own_steps)
        guide->leading = false;
    if (!guide->leading)
        return;
    GuideStep step = guide_next(game, quest);
    Place here = player_place(game->player);
    if (step.deed > GUIDE_WALK && place_distance(here, step.place) <= DEED_TILES &&
        place_distance(here, quest_goal(quest)) <= AT_HAND_TILES) {
        player_cease(game->player);
        take_step(game, quest, &step);
    }
}

void guide_update(Game *game)
{
    arrive(game);
    announce(game);
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(game->player)->events) {
        const QuestDef *quest =
            event->type == PROTO_EVENT_QUEST ? catalog_quest(game_catalog(game), event->key) : NULL;
        if (quest)
            tell(game, quest, event);
    }
}
