// The context menu of any thing.
#include "base/text.h"
#include "client/acquaintance.h"
#include "client/belongings.h"
#include "client/building/building.h"
#include "client/controls/controls.h"
#include "client/controls/gathering.h"
#include "client/controls/skilling.h"
#include "client/hud/hud.h"
#include "client/pets.h"
#include "client/skills.h"
#include "client/windows/windows.h"

typedef void Handling(Game *game, Id item);

// A choice applies an intent, or does something to an item.
typedef struct Options {
    MenuItem items[MENU_MAX_ITEMS];
    Intent intents[MENU_MAX_ITEMS];
    Handling *deeds[MENU_MAX_ITEMS];
    int count;
    Name verb, harvest; // for an item to point to
} Options;

static void offer(Options *options, const char *text, const char *symbol, Intent intent)
{
    options->intents[options->count] = intent;
    options->items[options->count++] = (MenuItem){text, symbol};
}

static void offer_deed(Options *options, const char *text, const char *symbol, Handling *deed)
{
    options->deeds[options->count] = deed;
    offer(options, text, symbol, (Intent){0});
}

static void drop(Game *game, Id item)
{
    belongings_move(game, item, 0, 0);
}

static void split(Game *game, Id item)
{
    split_open(game, item, belongings_find(game, item)->in.container);
}

static void copy_into_book(Game *game, Id item)
{
    belongings_move(game, item, 1, belongings_spellbook(game)->id);
}

static void deposit(Game *game, Id item)
{
    items_move(game, item, bank_open_box(game));
}

static void put_in_trade(Game *game, Id item)
{
    player_send(game->player, &(ProtoCommand){PROTO_COMMAND_OFFER, .offer = {item}});
}

static void put_on_bar(Game *game, Id item)
{
    const ItemDef *def = catalog_item(game_catalog(game), belongings_find(game, item)->key);
    IntentText intent;
    TEXT_FORMAT(intent.text, "%s %s", def->use.verb[0] ? "use" : "equip", def->key);
    hud_put_on_bar(game, intent.text);
}

static void examine(Game *game, Id item)
{
    (void)item;
    examine_open(game, game->menu);
}

static void report(Game *game, Id id)
{
    bool own = id == player_self(game->player)->id;
    report_open(game, own ? "" : live_view_entity(player_view(game->player), id)->name);
}

static void offer_uses(Options *options, const ItemDef *def, bool worn)
{
    if (def && def->use.verb[0])
        offer_deed(options, def->use.verb, SYMBOL_PLUS, belongings_use);
    if (def && def->slot > SLOT_BACKPACK && !worn)
        offer_deed(options, def->slot <= SLOT_OFF_HAND ? "Wield" : "Wear", SYMBOL_SHIELD,
                   belongings_equip);
}

static void offer_for_item(const Game *game, Options *options, const ProtoItem *item)
{
    const ItemDef *def = catalog_item(game_catalog(game), item->key);
    bool held = belongings_holds(game, item->id), worn = item->in.slot[0];
    if (item == belongings_in_slot(game, SLOT_BACKPACK))
        return;
    if (!held && belongings_are_snooped(game)) {
        offer_deed(options, "Steal", SYMBOL_TAKE, belongings_stow);
        return;
    }
    bool banked = item_list_is_banked(&player_belongings(game->player)->held, item);
    if (held && !banked && bank_open_box(game))
        offer_deed(options, "Deposit", SYMBOL_CHEST, deposit);
    if (held && !worn && !banked && trade_partner(game))
        offer_deed(options, "Offer", SYMBOL_SWAP, put_in_trade);
    if (!held || worn || banked)
        offer_deed(options, worn ? "Take off" : "Take", SYMBOL_PACK, belongings_stow);
    offer_uses(options, def, worn);
    if (held && belongings_scroll_of(game, item->key) && belongings_spellbook(game))
        offer_deed(options, "Copy into the spellbook", SYMBOL_BOOK, copy_into_book);
    if (held && text_equal(item->key, game_catalog(game)->ruleset.land.stone))
        offer(options, "Stake a claim", SYMBOL_FLAG, (Intent){INTENT_ESTATE, ESTATE_STAKE});
    if (def && def->spellbook)
        offer(options, "Read", SYMBOL_BOOK, (Intent){INTENT_WINDOW, .text = "spellbook"});
    if (held && item->amount > 1)
        offer_deed(options, "Split\u2026", SYMBOL_MINUS, split);
    if (held && def && (def->use.verb[0] || def->slot != SLOT_NONE))
        offer_deed(options, "Put on the action bar", SYMBOL_BOLT, put_on_bar);
    if (held && def && def->use.verb[0])
        offer_deed(options, "Put on the belt", SYMBOL_FLASK, hud_put_on_belt);
    if (held && !worn && !banked && !item->make.bound_to)
        offer_deed(options, "Send to\u2026", SYMBOL_SCROLL, split_open_to_post);
    if (held)
        offer_deed(options, "Drop", SYMBOL_TAKE, drop);
}

static void offer_for_animal(const Game *game, Options *options, const ProtoEntity *entity)
{
    Id id = entity->id;
    if (pets_tameable(game, entity))
        offer(options, "Tame", SYMBOL_PAW,
              (Intent){INTENT_SKILL, .text = "animal_taming", .entity = id});
    if (pets_is_own_mount(game, entity))
        offer(options, "Ride", SYMBOL_PAW, pets_intent("ride", id));
    if (!pets_is_own(game, entity))
        return;
    offer(options, "Follow", SYMBOL_BOOT, pets_intent("follow", id));
    offer(options, "Guard", SYMBOL_SHIELD, pets_intent("guard", id));
    offer(options, "Stay", SYMBOL_HALT, pets_intent("stay", id));
    offer(options, "Feed", SYMBOL_LEAF, pets_intent("feed", id));
}

static void offer_for_player(const Game *game, Options *options, const ProtoEntity *entity)
{
    SocialDeeds deeds = acquaintance_deeds(game, entity->name);
    for (int i = 0; entity->kind == PROTO_KIND_PLAYER && i < deeds.count; i++)
        offer(options, deeds.items[i].text, deeds.items[i].symbol, deeds.intents[i]);
}

static void offer_for_entity(const Game *game, Options *options, const ProtoEntity *entity)
{
    const ItemDef *def = catalog_item(game_catalog(game), entity->key);
    Id id = entity->id;
    offer_for_player(game, options, entity);
    if (id == player_self(game->player)->id) {
        if (entity->mount[0])
            offer(options, "Dismount", SYMBOL_PAW, pets_intent("dismount", 0));
        offer(options, "Paperdoll", SYMBOL_PERSON, (Intent){INTENT_WINDOW, .text = "paperdoll"});
        offer(options, "Pack", SYMBOL_PACK, (Intent){INTENT_WINDOW, .text = "pack"});
        offer_deed(options, "Stuck, or need help\u2026", SYMBOL_HELP, report);
        return;
    }
    offer_for_animal(game, options, entity);
    if (entity->kind == PROTO_KIND_ITEM) {
        if (def && def->container.max_items > 0)
            offer_deed(options, entity->species[0] ? "Search" : "Open", SYMBOL_CHEST,
                       belongings_open);
        if (!def || !def->fixed)
            offer_deed(options, "Take", SYMBOL_TAKE, belongings_stow);
        offer_uses(options, def, false);
    } else if (dialogue_role_of(game, entity)) {
        offer(options, "Talk", SYMBOL_SPEECH, (Intent){INTENT_TALK, .entity = id});
        if (shop_keeper_of(game, entity))
            offer(options, "Do business", SYMBOL_SCALES, (Intent){INTENT_DEAL, .entity = id});
    } else if (!entity->dead) {
        if (entity->kind == PROTO_KIND_PLAYER)
            offer(options, "Trade", SYMBOL_SWAP, (Intent){INTENT_DEAL, .entity = id});
        bool pinned = false;
        for (int i = 0; i < GAME_MAX_PINNED; i++)
            pinned = pinned || game->pinned[i] == id;
        offer(options, "Attack", SYMBOL_SWORD, (Intent){INTENT_ATTACK, .entity = id});
        offer(options, pinned ? "Unpin" : "Pin", SYMBOL_TARGET, (Intent){INTENT_PIN, .entity = id});
    }
    offer(options, "Walk up", SYMBOL_BOOT, (Intent){INTENT_APPROACH, .entity = id});
    if (entity->kind == PROTO_KIND_PLAYER)
        offer_deed(options, "Report\u2026", SYMBOL_HALT, report);
}

static void offer_for_place(const Game *game, Options *options, const Thing *thing)
{
    const PropDef *prop = catalog_prop(game_catalog(game), thing->key);
    Intent pass;
    if (controls_find_passage(game, thing, &pass))
        offer(options, pass.text[0] ? "Go through" : "Travel\u2026", SYMBOL_DOOR, pass);
    Intent work = controls_click_on_static(game, thing);
    Deed deed = hud_deed_of(game, &work);
    TEXT_COPY(options->verb.text, deed.word ? deed.word : "");
    options->verb = naming_capitalised(options->verb);
    if (deed.word)
        offer(options, options->verb.text, deed.symbol, work);
    Intent lock = building_lock_of(game, thing);
    if (lock.kind)
        offer(options, building_deed(&lock).word, SYMBOL_DOOR, lock);
    if (thing->kind == THING_GROUND && !desk_is_open(&game->ui->desk, "build"))
        offer(options, "Build\u2026", SYMBOL_HOUSE, (Intent){INTENT_WINDOW, .text = "build"});
    offer(options, "Walk there", SYMBOL_BOOT, (Intent){INTENT_WALK, .place = thing->place});
    if (!desk_is_open(&game->ui->desk, "ground") &&
        (thing->kind == THING_GROUND || thing->place.level < 0))
        offer(options, "Work the ground\u2026", SYMBOL_LEAF,
              (Intent){INTENT_WINDOW, .text = "ground"});
    if (prop && prop->hits > 0) {
        Intent strike = {INTENT_STRIKE, .place = thing->place};
        TEXT_COPY(strike.text, thing->key);
        offer(options, "Strike", SYMBOL_HAMMER, strike);
    }
}

// The skills that the character has trained, and that are aimed at such a thing.
static void offer_skills(const Game *game, Options *options, Id id, SkillAim aim)
{
    const Catalog *catalog = game_catalog(game);
    for (size_t i = 0; i < catalog->skill_count && options->count < MENU_MAX_ITEMS - 1; i++) {
        const SkillDef *skill = &catalog->skills[i];
        // Taming is offered to everyone, and only where it can work.
        if (skill->use.aim != aim || text_equal(skill->key, "animal_taming") ||
            !sheet_base(player_sheet(game->player), skill->key, NULL) ||
            !skilling_suits(game, skill, id))
            continue;
        Intent intent = {INTENT_SKILL, .entity = id};
        TEXT_COPY(intent.text, skill->key);
        offer(options, skill->name, skills_group_symbol(skill->group), intent);
    }
}

static void offer_harvest(const Game *game, Options *options, const Thing *thing)
{
    Intent intent = gathering_intent(thing);
    Deed deed = gathering_deed(game, &intent);
    if (!deed.word)
        return;
    TEXT_COPY(options->harvest.text, deed.word);
    options->harvest = naming_capitalised(options->harvest);
    offer(options, options->harvest.text, deed.symbol, intent);
}

void hud_draw_menu(Game *game)
{
    Ui *ui = game->ui;
    const Thing *thing = &game->menu;
    if (game->menu_wanted)
        menu_open(ui, "thing", 0);
    game->menu_wanted = false;
    if (!menu_is_open(ui, "thing"))
        return;

    Options options = {0};
    const ProtoEntity *entity = live_view_entity(player_view(game->player), thing->id);
    const ProtoItem *item = belongings_find(game, thing->id);
    offer_harvest(game, &options, thing);
    if (thing->kind == THING_ENTITY && entity)
        offer_for_entity(game, &options, entity);
    else if (thing->kind == THING_ITEM && item)
        offer_for_item(game, &options, item);
    else if (thing->kind == THING_STATIC || thing->kind == THING_GROUND)
        offer_for_place(game, &options, thing);
    else
        return; // it has gone, and its menu goes with it
    if (entity || item)
        offer_skills(game, &options, thing->id,
                     entity && entity->kind != PROTO_KIND_ITEM ? SKILL_AIM_BODY : SKILL_AIM_ITEM);
    offer_deed(&options, "Examine", SYMBOL_EYE, examine);
    options.items[options.count - 1].ruled = true;

    Tooltip about;
    thing_describe(game, thing, &about);
    int chosen = menu_draw(ui, "thing", about.title, options.items, options.count);
    if (chosen != MENU_NO_ITEM)
        game->skilling = (Skilling){0};
    if (chosen != MENU_NO_ITEM && options.deeds[chosen])
        options.deeds[chosen](game, thing->id);
    else if (chosen != MENU_NO_ITEM)
        intent_apply(game, &options.intents[chosen]);
}
