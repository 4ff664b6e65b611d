#include "paperdoll/joints.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include <cglm/struct.h>

#include "base/text.h"

#define HAND_AND_FINGERS 1.2f // an arm's length, for that from shoulder to wrist
#define ARM_OF_SPAN 0.4f

bool joints_include(const Asset *body, int32_t node)
{
    return body->nodes.items[node].is_joint ||
           (body->clips.count > 0 && asset_joint_count(body) == 0);
}

int joints_depth(const Asset *body, int32_t node)
{
    int depth = 0;
    while ((node = body->nodes.items[node].parent) != ASSET_NONE)
        depth += joints_include(body, node);
    return depth;
}

void joints_path(const Asset *body, int32_t node, Buffer *out)
{
    ARRAY(int32_t) line = {0};
    for (; node != ASSET_NONE; node = body->nodes.items[node].parent)
        ARRAY_PUSH(&line, node);
    for (size_t i = line.count; i-- > 0;)
        buffer_printf(out, "%s#%d%s", body->nodes.items[line.items[i]].name, line.items[i],
                      i > 0 ? "/" : "");
    ARRAY_FREE(&line);
}

static int32_t find_by_number(const Asset *body, const char *name)
{
    const char *mark = strrchr(name, '#');
    int64_t node;
    if (!mark || !text_parse_int(mark + 1, 0, (int64_t)body->nodes.count - 1, &node))
        return ASSET_NONE;
    Buffer path = {0};
    joints_path(body, (int32_t)node, &path);
    bool agrees = mark == name || text_equal(buffer_text(&path), name);
    buffer_free(&path);
    return agrees && joints_include(body, (int32_t)node) ? (int32_t)node : ASSET_NONE;
}

int32_t joints_find(const Asset *body, const char *name, Error *err)
{
    int32_t found = find_by_number(body, name);
    if (found != ASSET_NONE)
        return found;
    for (int32_t i = 0; i < (int32_t)body->nodes.count; i++) {
        if (!text_equal_ignoring_case(body->nodes.items[i].name, name) || !joints_include(body, i))
            continue;
        if (found != ASSET_NONE) {
            error_set(err, "several bones are called \"%.100s\": say #%d or #%d", name, found, i);
            return ASSET_NONE;
        }
        found = i;
    }
    if (found == ASSET_NONE && body->clips.count == 0 && asset_joint_count(body) == 0)
        error_set(err, "the body is static: it has no bones to put equipment on");
    else if (found == ASSET_NONE)
        error_set(err, "the body has no bone \"%.200s\"", name);
    return found;
}

DigestText joints_signature(const Asset *body)
{
    AssetPose rest = {0};
    asset_pose_nodes(body, NULL, 0, 1, &rest);
    Buffer facts = {0};
    for (size_t i = 0; i < body->nodes.count; i++) {
        const AssetNode *node = &body->nodes.items[i];
        if (!node->is_joint)
            continue;
        buffer_printf(&facts, "%s#%zu<%d", node->name, i, node->parent);
        for (int k = 0; k < 16; k++) // to a millimetre, so that one rig reads alike on any machine
            buffer_printf(&facts, " %.0f",
                          round(rest.placed.items[i].raw[k / 4][k % 4] * 1000.0) + 0.0);
    }
    DigestText signature = digest_text(digest_of(facts.bytes, facts.size));
    buffer_free(&facts);
    asset_pose_free(&rest);
    return signature;
}

static bool is_called(const AssetNode *node, const char *word)
{
    char lower[ASSET_NAME_SIZE] = "";
    for (size_t i = 0; node->name[i]; i++)
        lower[i] = (char)tolower((unsigned char)node->name[i]);
    return node->is_joint && strstr(lower, word);
}

static bool is_neck(const AssetNode *node)
{
    return is_called(node, "neck");
}

static bool is_arm(const AssetNode *node)
{
    return is_called(node, "arm") && !is_called(node, "armature");
}

static bool is_hand(const AssetNode *node)
{
    return is_called(node, "hand") || is_called(node, "wrist") || is_called(node, "palm");
}

// Of a node and its ancestors, the one nearest the root that is such a joint.
static int32_t topmost(const Asset *body, int32_t node, bool (*is_such)(const AssetNode *))
{
    int32_t found = ASSET_NONE;
    for (; node != ASSET_NONE; node = body->nodes.items[node].parent)
        found = is_such(&body->nodes.items[node]) ? node : found;
    return found;
}

int32_t joints_neck(const Asset *body)
{
    int32_t neck = ASSET_NONE;
    for (int32_t i = 0; i < (int32_t)body->nodes.count; i++) {
        if (!is_neck(&body->nodes.items[i]) || topmost(body, i, is_neck) != i)
            continue;
        if (neck != ASSET_NONE)
            return ASSET_NONE;
        neck = i;
    }
    return neck;
}

float joints_reach(const Asset *body, const AssetPose *rest)
{
    vec3s shoulders[2];
    float lengths = 0;
    int arms = 0;
    for (int32_t i = 0; i < (int32_t)body->nodes.count && arms <= 2; i++) {
        if (!is_hand(&body->nodes.items[i]) || topmost(body, i, is_hand) != i)
            continue;
        int32_t arm = topmost(body, i, is_arm);
        if (arm == ASSET_NONE)
            continue;
        vec3s shoulder = glms_vec3(rest->placed.items[arm].col[3]);
        lengths += glms_vec3_distance(shoulder, glms_vec3(rest->placed.items[i].col[3]));
        shoulders[arms++ % 2] = shoulder;
    }
    if (arms == 2)
        return glms_vec3_distance(shoulders[0], shoulders[1]) + 4 * HAND_AND_FINGERS * lengths / 2;
    AssetBox box = asset_pose_box(rest);
    return fmaxf(box.max.x - box.min.x, box.max.y - box.min.y) * (1 + 2 * ARM_OF_SPAN);
}
