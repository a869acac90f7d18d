#include "findings.h"

#include "common/runtime.h"
#include "model/text.h"

#include <string.h>

typedef struct move {
    const portDeviceProp_t *from;
    const portDeviceProp_t *to;
    const portField_t *field;
} move;

static bool changes(const move *m)
{
    return values_differ(m->from, m->to, m->field);
}

/* An assumed limit is not a fact, so it does not prove a loss. */
static bool shrinks(const move *m)
{
    bool is_less = false;
    for (int i = 0; i < m->field->count; i++) {
        is_less |= element_of(m->to, m->field, i) < element_of(m->from, m->field, i);
    }
    return is_less && (m->field->unit == portUnitFlag ||
                       portGetSource(m->to, m->field->attribute) != portSourceAssumed);
}

static bool appears(const move *m)
{
    return element_of(m->to, m->field, 0) > element_of(m->from, m->field, 0);
}

static bool vanishes(const move *m)
{
    return element_of(m->from, m->field, 0) > 0 && element_of(m->to, m->field, 0) == 0;
}

static bool loses_a_bit(const move *m)
{
    return (element_of(m->from, m->field, 0) & ~element_of(m->to, m->field, 0)) != 0;
}

static bool changes_fp8(const move *m)
{
    return changes(m) && m->from->arch.hasFp8 && m->to->arch.hasFp8;
}

static bool gains_fnuz(const move *m)
{
    return changes_fp8(m) && appears(m);
}

static bool changes_vendor(const move *m)
{
    return m->from->vendor != m->to->vendor;
}

static bool only_looks_equal(const move *m)
{
    return changes_vendor(m) && m->from->major == m->to->major && m->from->minor == m->to->minor;
}

/* The worst come first, and a member's first row that holds is its finding. In a consequence, A
 * and B in braces stand for the two values, or for those of the member that follows them. */
/* clang-format off */
static const struct hazard {
    const char *member;
    bool (*holds)(const move *m);
    const char *consequence;
} hazards[] = {
    {"warpSize",                 changes,          "the warp goes from {A} to {B}; lane masks, shuffles and a constant {A} break"},
    {"arch.hasFp8Fnuz",          gains_fnuz,       "FP8 goes from OCP's encoding to AMD's older FNUZ; stored FP8 data silently gives other values and NaNs"},
    {"arch.hasFp8Fnuz",          changes_fp8,      "FP8 goes from AMD's older FNUZ encoding to OCP's; stored FP8 data silently gives other values and NaNs"},
    {"isPartition",              appears,          "the device is only a slice of a GPU; its memory and multiprocessors are a share of the data sheet's"},
    {"subGroupSizes",            loses_a_bit,      "the widths go from {A} to {B}; a kernel that requires a lost one does not build"},
    {"maxThreadsPerBlock",       shrinks,          "blocks above {B} threads no longer launch (the limit was {A})"},
    {"maxThreadsPerBlockOptin",  shrinks,          "even with a kernel attribute, blocks end at {B} threads (it was {A})"},
    {"maxThreadsDim",            shrinks,          "a block's shape must fit {B} (it was {A})"},
    {"sharedMemPerBlock",        shrinks,          "shared memory shrinks from {A} to {B}; kernels that use more no longer launch"},
    {"sharedMemPerBlockOptin",   shrinks,          "with the opt-in, shared memory shrinks from {A} to {B}; larger tiles no longer launch"},
    {"major",                    only_looks_equal, "both say {A}.{Aminor} but mean different things ({AarchName}, {BarchName}); test the arch flags instead"},
    {"major",                    changes_vendor,   "{A}.{Aminor} and {B}.{Bminor} are two vendors' numbers, so \"major >= N\" misleads; test the arch flags instead"},
    {"major",                    shrinks,          "{B}.{Bminor} is older than {A}.{Aminor}; code built for {AarchName} does not run"},
    {"maxGlobalWorkSize",        shrinks,          "blocks x threads must fit {B}; larger launches fail"},
    {"maxGridSize",              shrinks,          "a grid must fit {B} blocks (it was {A})"},
    {"totalGlobalMem",           shrinks,          "memory shrinks from {A} to {B}; larger problems no longer fit"},
    {"maxAllocSize",             shrinks,          "one allocation above {B} fails (the limit was {A})"},
    {"totalConstMem",            shrinks,          "constant memory shrinks from {A} to {B}; larger tables no longer fit"},
    {"regsPerBlock",             shrinks,          "a block has {B} registers, not {A}; large blocks may no longer launch"},
    {"peakMatrixFp64Flops",      vanishes,         "the matrix units lose FP64; such multiplications do not build, or run on the vector units"},
    {"peakMatrixTf32Flops",      vanishes,         "the matrix units lose TF32; such multiplications do not build, or run on the vector units"},
    {"peakMatrixFp16Flops",      vanishes,         "the matrix units lose FP16; such multiplications do not build, or run on the vector units"},
    {"peakMatrixBf16Flops",      vanishes,         "the matrix units lose BF16; such multiplications do not build, or run on the vector units"},
    {"peakMatrixFp8Flops",       vanishes,         "the matrix units lose FP8; such multiplications do not build, or run on the vector units"},
    {"peakMatrixInt8Ops",        vanishes,         "the matrix units lose INT8; such multiplications do not build, or run on the vector units"},
    {"kernelExecTimeoutEnabled", appears,          "a watchdog now ends long kernels"},
    {"isAvailable",              shrinks,          "the device accepts no work"},
    {"ECCEnabled",               shrinks,          "error correction is lost; a flipped bit goes unnoticed"},
    {"sharedMemIsDedicated",     shrinks,          "shared memory is emulated; tiling through it only costs time"},
    {"imageSupport",             shrinks,          "textures and surfaces are lost; kernels that use them no longer build"},
    {"unifiedAddressing",        shrinks,          "unified addressing is lost; a pointer no longer tells its device"},
    {"canMapHostMemory",         shrinks,          "mapped host memory is lost; kernels cannot use it in place"},
    {"managedMemory",            shrinks,          "managed memory is lost; copy explicitly"},
    {"concurrentManagedAccess",  shrinks,          "the host must leave managed memory alone while a kernel runs"},
    {"pageableMemoryAccess",     shrinks,          "kernels can no longer use memory from malloc"},
    {"cooperativeLaunch",        shrinks,          "cooperative launches are lost; a grid cannot synchronise"},
    {"clusterLaunch",            shrinks,          "block clusters are lost; such launches fail"},
    {"memoryPoolsSupported",     shrinks,          "stream-ordered allocation is lost; such calls fail"},
    {"arch.hasIndependentThreadScheduling", shrinks, "the feature is lost; a warp runs in lockstep, so threads that wait on each other can deadlock"},
    {"arch.hasFp4",              shrinks,          "the matrix units lose FP4; such multiplications do not build"},
    {"arch.hasFastFloatAtomicAdd", shrinks,        "an atomic float addition is no longer one instruction; a loop is much slower where threads collide"},
    {"arch.hasFastDoubleAtomicAdd", shrinks,       "an atomic double addition is no longer one instruction; a loop is much slower where threads collide"},
    {"arch.hasExactDivision",    shrinks,          "float division and roots are no longer correctly rounded; the last bits of results change"},
};
/* clang-format on */

/* For each flag without a row. */
static const struct hazard lost_feature = {NULL, shrinks,
                                           "the feature is lost; kernels that use it do not build"};

static const struct hazard *hazard_of(const move *m)
{
    if (!is_known(m->from, m->field) || !is_known(m->to, m->field)) {
        return NULL;
    }
    for (const struct hazard *h = hazards; h < hazards + COUNT_OF(hazards); h++) {
        if (strcmp(h->member, m->field->name) == 0 && h->holds(m)) {
            return h;
        }
    }
    const bool is_feature =
        m->field->type == portFieldTypeBool && strcmp(m->field->name, "arch.hasFp8Fnuz") != 0;
    return is_feature && shrinks(m) ? &lost_feature : NULL;
}

static phrase expand(const char *text, const move *m)
{
    phrase out = {""};
    for (const char *brace; (brace = strchr(text, '{')) != NULL; text = strchr(brace, '}') + 1) {
        const phrase member = printable(brace + 2, strcspn(brace + 2, "}"));
        const portField_t *field = *member.text != '\0' ? portFindField(member.text) : m->field;
        const phrase value = brace[1] == 'A' ? value_beside(m->from, m->to, field)
                                             : value_beside(m->to, m->from, field);
        pp_append(out.text, sizeof out.text, "%.*s%s", (int)(brace - text), text, value.text);
    }
    pp_append(out.text, sizeof out.text, "%s", text);
    return out;
}

static void visit_hazard(const move *m, const struct hazard *h, finding_visitor *visit,
                         void *context)
{
    if (hazard_of(m) == h) {
        visit(&(finding){HAZARD, m->field->name, m->field, .text = expand(h->consequence, m)},
              context);
    }
}

static void visit_hazards(move m, finding_visitor *visit, void *context)
{
    for (const struct hazard *h = hazards; h < hazards + COUNT_OF(hazards); h++) {
        m.field = portFindField(h->member);
        visit_hazard(&m, h, visit, context);
    }
    for (int i = 0; (m.field = portGetField(i)) != NULL; i++) {
        visit_hazard(&m, &lost_feature, visit, context);
    }
}

static const char *note_on(const portDeviceProp_t *prop, const portField_t *field)
{
    return portGetSource(prop, field->attribute) == portSourceAssumed ? " (assumed)" : "";
}

static void visit_changes(move m, severity wanted, finding_visitor *visit, void *context)
{
    for (int i = 0; (m.field = portGetField(i)) != NULL; i++) {
        const bool both_know = is_known(m.from, m.field) && is_known(m.to, m.field);
        finding found = {both_know ? DIFFERENCE : UNKNOWN, m.field->name, .field = m.field};
        if (found.severity == wanted && changes(&m) && hazard_of(&m) == NULL) {
            pp_append(found.text.text, sizeof found.text.text, "%s%s -> %s%s",
                      value_beside(m.from, m.to, m.field).text, note_on(m.from, m.field),
                      value_beside(m.to, m.from, m.field).text, note_on(m.to, m.field));
            visit(&found, context);
        }
    }
}

/* Only OpenCL has extensions, so a move to another API loses none. */
static void visit_extensions(const side *from, const side *to, severity wanted,
                             finding_visitor *visit, void *context)
{
    const phrase names = wanted == HAZARD ? extensions_only_in(from->extensions, to->extensions)
                                          : extensions_only_in(to->extensions, from->extensions);
    if (wanted != UNKNOWN && *names.text != '\0' && from->prop.backend == to->prop.backend) {
        finding found = {wanted, "extensions", .values = {from->extensions, to->extensions}};
        pp_append(found.text.text, sizeof found.text.text, "%s: %s",
                  wanted == HAZARD ? "code that uses one of these breaks" : "new", names.text);
        visit(&found, context);
    }
}

static const char *const peer_hazards[PEER_FACT_COUNT] = {
    [PEERS_OUT_OF_REACH] = "enabling peer access fails, and copies go through the host",
    [PEERS_WITHOUT_ATOMICS] = "atomics on their memory give wrong results",
    [PEERS_WITHOUT_ARRAYS] = "their arrays and textures cannot be used",
    [PEER_LINKS] = "more copies between GPUs go over PCIe",
};

static bool gets_worse(const peers *from, const peers *to, peer_fact fact)
{
    if (peer_wordings[fact].lack != NULL) {
        return to->lacking[fact] > from->lacking[fact] && from->lacking[fact] < from->count;
    }
    return fact == PEER_LINKS && to->on_pcie > from->on_pcie && from->on_pcie < from->count;
}

static const char *or_else(const char *text, const char *otherwise)
{
    return *text != '\0' ? text : otherwise;
}

static void visit_peer_fact(const peers *from, const peers *to, peer_fact fact, severity wanted,
                            finding_visitor *visit, void *context)
{
    const char *before = from->facts[fact];
    const char *after = to->facts[fact];
    finding found = {*before == '\0' || *after == '\0' ? UNKNOWN
                     : gets_worse(from, to, fact)      ? HAZARD
                                                       : DIFFERENCE,
                     peer_wordings[fact].member,
                     .values = {or_else(before, NULL), or_else(after, NULL)}};
    if (found.severity != wanted || strcmp(before, after) == 0) {
        return;
    }
    char *text = found.text.text;
    pp_append(text, sizeof found.text, "%s -> %s", or_else(before, "unknown"),
              or_else(after, "unknown"));
    if (peer_wordings[fact].lack != NULL) {
        pp_append(text, sizeof found.text, " peers %s", peer_wordings[fact].lack);
    }
    if (wanted == HAZARD) {
        pp_append(text, sizeof found.text, "; %s", peer_hazards[fact]);
    }
    visit(&found, context);
}

void visit_findings(const side *from, const side *to, severity wanted, finding_visitor *visit,
                    void *context)
{
    const move m = {.from = &from->prop, .to = &to->prop};
    if (wanted == HAZARD) {
        visit_hazards(m, visit, context);
    } else {
        visit_changes(m, wanted, visit, context);
    }
    visit_extensions(from, to, wanted, visit, context);
    for (peer_fact fact = 0; from->count > 1 && to->count > 1 && fact < PEER_FACT_COUNT; fact++) {
        visit_peer_fact(&from->peers, &to->peers, fact, wanted, visit, context);
    }
}
