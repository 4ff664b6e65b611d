#include "client/skills.h"

#include "base/memory.h"
#include "base/text.h"
#include "catalog/growth.h"
#include "ui/picture.h"
#include "ui/symbol.h"
#include "ui/widgets.h"

#define SYMBOL_PADLOCK "F5 11 19 11 19 21 5 21M8 11 8 6.5 10 4 14 4 16 6.5 16 11"
#define SYMBOL_PICK "M3 9 7 5 13 3.5 19 5.5M19 5.5 21 12M15.5 5 5 21"
#define SYMBOL_TUNE "M9 18 9 5 19 3 19 16M9 9 19 7D6.2 18 3D16.2 16 3"
#define SYMBOL_MASK "P2 8 12 10 22 8 21 15 16 17.5 12 14.5 8 17.5 3 15D7.3 12.7 1.6D16.7 12.7 1.6"

static const struct {
    const char *name, *symbol;
} GROUPS[SKILL_GROUP_COUNT] = {
    {"Combat", SYMBOL_SWORD},   {"Magic", SYMBOL_STAR},     {"Crafts", SYMBOL_HAMMER},
    {"Gathering", SYMBOL_PICK}, {"The wilds", SYMBOL_LEAF}, {"Music", SYMBOL_TUNE},
    {"Roguery", SYMBOL_MASK},   {"Lore", SYMBOL_BOOK},
};

const char *skills_group_name(SkillGroup group)
{
    return GROUPS[group].name;
}

const char *skills_group_symbol(SkillGroup group)
{
    return GROUPS[group].symbol;
}

Name skills_name_source(const Catalog *catalog, const char *key)
{
    const StatusDef *status = catalog_status(catalog, key);
    const SkillDef *skill = catalog_skill(catalog, key);
    Name name = catalog_item(catalog, key) ? naming_capitalised(naming_item(catalog, key, 1))
                : status                   ? naming_status(status)
                                           : naming_key(key);
    if (skill)
        TEXT_COPY(name.text, skill->name);
    return name;
}

Name skills_rank(const Catalog *catalog, const ProtoEntity *body)
{
    const char *title = growth_title_name(catalog, body->title, body->people);
    Name rank;
    TEXT_FORMAT(rank.text, "Level %d%s%s", body->xp_level, title[0] ? " " : "", title);
    return rank;
}

static void tell_pulls(const SkillDef *skill, Tooltip *out)
{
    const int32_t pulls[STAT_BASE_COUNT] = {skill->strength, skill->dexterity, skill->intelligence};
    Buffer names = {0};
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++)
        if (pulls[stat])
            buffer_printf(&names, "%s%s", names.size ? ", " : "", naming_key(stat_key(stat)).text);
    if (names.size)
        tooltip_note(out, COLOUR_MUTED, "It builds %s.", buffer_text(&names));
    buffer_free(&names);
}

void skills_describe(const Game *game, const SkillDef *skill, Tooltip *out)
{
    *out = (Tooltip){0};
    TEXT_COPY(out->title, skill->name);
    TEXT_FORMAT(out->caption, "%s%s%s", GROUPS[skill->group].name, skill->pillar ? " \u00b7 " : "",
                skill->pillar ? naming_key(pillar_key(skill->pillar)).text : "");
    tooltip_note(out, COLOUR_TEXT, "%s", skill->text);
    const Sheet *sheet = player_sheet(game->player);
    tooltip_fact(out, "Trained", "%.1f", sheet_base(sheet, skill->key, NULL) / 10.0);
    ARRAY_FOR_EACH (const ProtoModifier, part, &sheet->modifiers)
        if (text_equal(part->stat, skill->key) && !text_equal(part->source, "base"))
            tooltip_fact(out, skills_name_source(game_catalog(game), part->source).text, "%+.1f",
                         part->amount / 10.0)
                ->colour = part->amount > 0 ? COLOUR_GAIN : COLOUR_FOE;
    if (skill->use.aim > SKILL_AIM_SELF && skill->use.range > 1)
        tooltip_fact(out, "Range", "%d m", skill->use.range);
    if (skill->use.delay_ms)
        tooltip_fact(out, "Delay", "%s", naming_duration(skill->use.delay_ms).text);
    tell_pulls(skill, out);
}

void skills_draw_icon(Game *game, Rect box, const SkillDef *skill, Colour tint)
{
    char key[KEY_SIZE + 8];
    TEXT_FORMAT(key, "skill_%s", skill->key);
    if (!picture_sprite(game->ui, box, player_shard(game->player)->art, key, tint))
        symbol_draw(game->ui, rect_centre(box), box.height * 0.6f, GROUPS[skill->group].symbol,
                    tint);
}

void skills_draw_lock(Game *game, Rect box, const char *key)
{
    const struct {
        const char *name, *symbol, *tip;
        Colour colour;
    } locks[] = {
        {"up", SYMBOL_UP, "It rises with use", COLOUR_FAINT},
        {"down", SYMBOL_DOWN, "It falls, to make room for others", COLOUR_FOE},
        {"locked", SYMBOL_PADLOCK, "It stays as it is", COLOUR_BRASS},
    };
    Ui *ui = game->ui;
    const char *lock;
    sheet_base(player_sheet(game->player), key, &lock);
    size_t now = COUNT_OF(locks) - 1;
    while (now > 0 && !text_equal(locks[now].name, lock))
        now--;
    Control control = ui_control_as(ui, ui_id(ui, key) + 1, box);
    if (control.hovered || control.focused)
        canvas_fill(ui->canvas, box, COLOUR_HOVER);
    symbol_draw(ui, rect_centre(box), 13, locks[now].symbol, locks[now].colour);
    tooltip_hint(ui, box, locks[now].tip, NULL);
    if (!control.clicked)
        return;
    ProtoCommand train = {PROTO_COMMAND_TRAIN};
    TEXT_COPY(train.train.key, key);
    TEXT_COPY(train.train.lock, locks[(now + 1) % COUNT_OF(locks)].name);
    player_send(game->player, &train);
}
