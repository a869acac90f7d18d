/* AMD's architectures. To add one, add a row. */
#include "arch/amd.h"

#include "arch/makers.h"

#include <string.h>

enum feature {
    ALWAYS = 0,
    IMAGES = 1 << 0,
    HALF = 1 << 1,
    DOT = 1 << 2,
    MATRIX = 1 << 3,
    BF16 = 1 << 4,
    FP8 = 1 << 5,
    TF32 = 1 << 6,
    WGP = 1 << 7,
    FNUZ = 1 << 8,
    FP4 = 1 << 9,
    ADD32 = 1 << 10, /* an atomic addition that is right in every kind of memory */
    ADD64 = 1 << 11,
    NEVER = 1 << 12,

    GFX7 = IMAGES,
    GFX8 = GFX7 | HALF,
    RDNA1 = GFX8 | WGP,
    RDNA3 = RDNA1 | DOT | MATRIX | BF16,
    CDNA3 = HALF | DOT | MATRIX | BF16 | FP8 | ADD32 | ADD64
};

#define CARD PP_AMD_DISCRETE
#define APU PP_AMD_APU
#define BOTH PP_AMD_EITHER
#define NA PP_UNTOLD

/* tests/tables/amd.tsv names the source of each column. FP32 is the data sheets' vector rate:
 * packed from CDNA 3, dual issue from RDNA 3. FP64 and memory are left out where they depend on the
 * product. Features do not grow with the number: see gfx90c. "9-4" stands for gfx9-4-generic. */
/* clang-format off */
static const pp_amd_arch architectures[] = {
    /*                                                     VGPRs       LDS    FLOP/clock
     * target   family    generic package wave SIMDs waves all unit  KiB unit FP32 FP64 memory features             matrix */
    {"gfx700",  "GCN 2",    NULL,   APU,   64,  4,  10,   256,  4,   64,  512, 128,   8,  0, GFX7,                      {0}},
    {"gfx701",  "GCN 2",    NULL,   CARD,  64,  4,  10,   256,  4,   64,  512, 128,   0,  0, GFX7,                      {0}},
    {"gfx702",  "GCN 2",    NULL,   CARD,  64,  4,  10,   256,  4,   64,  512, 128,   0,  0, GFX7,                      {0}},
    {"gfx703",  "GCN 2",    NULL,   APU,   64,  4,  10,   256,  4,   64,  512, 128,   8,  0, GFX7,                      {0}},
    {"gfx704",  "GCN 2",    NULL,   CARD,  64,  4,  10,   256,  4,   64,  512, 128,   8,  0, GFX7,                      {0}},
    {"gfx705",  "GCN 2",    NULL,   APU,   64,  4,  10,   256,  4,   64,  512, 128,   8,  0, GFX7,                      {0}},
    {"gfx801",  "GCN 3",    NULL,   APU,   64,  4,  10,   256,  4,   64,  512, 128,   0,  0, GFX8,                      {0}},
    {"gfx802",  "GCN 3",    NULL,   CARD,  64,  4,  10,   256,  4,   64,  512, 128,   8,  0, GFX8,                      {0}},
    {"gfx803",  "GCN 3/4",  NULL,   CARD,  64,  4,  10,   256,  4,   64,  512, 128,   8,  0, GFX8,                      {0}},
    {"gfx805",  "GCN 3",    NULL,   CARD,  64,  4,  10,   256,  4,   64,  512, 128,   8,  0, GFX8,                      {0}},
    {"gfx810",  "GCN 3",    NULL,   APU,   64,  4,  10,   256,  4,   64,  512, 128,   8,  0, GFX8,                      {0}},
    {"gfx900",  "GCN 5",    "9",    CARD,  64,  4,  10,   256,  4,   64,  512, 128,   8,  2, GFX8,                      {0}},
    {"gfx902",  "GCN 5",    "9",    APU,   64,  4,  10,   256,  4,   64,  512, 128,   8,  0, GFX8,                      {0}},
    {"gfx904",  "GCN 5",    "9",    CARD,  64,  4,  10,   256,  4,   64,  512, 128,   8,  0, GFX8,                      {0}},
    {"gfx906",  "GCN 5.1",  "9",    CARD,  64,  4,  10,   256,  4,   64,  512, 128,   0,  2, GFX8 | DOT,                {0}},
    {"gfx908",  "CDNA",     NULL,   CARD,  64,  4,  10,   256,  4,   64,  512, 128,  64,  2, GFX8 | DOT | MATRIX | BF16, {0, 0, 1024, 512, 0, 1024}},
    {"gfx909",  "GCN 5",    "9",    APU,   64,  4,  10,   256,  4,   64,  512, 128,   8,  0, GFX8,                      {0}},
    {"gfx90a",  "CDNA 2",   NULL,   CARD,  64,  4,   8,   512,  8,   64,  512, 128, 128,  2, GFX8 | DOT | MATRIX | BF16, {256, 0, 1024, 1024, 0, 1024}},
    {"gfx90c",  "GCN 5",    "9",    APU,   64,  4,  10,   256,  4,   64,  512, 128,   8,  0, GFX8,                      {0}},
    {"gfx940",  "CDNA 3",   NULL,   APU,   64,  4,   8,   512,  8,   64,  512, 256, 128,  4, CDNA3 | TF32 | FNUZ,       {256, 1024, 2048, 2048, 4096, 4096}},
    {"gfx941",  "CDNA 3",   NULL,   CARD,  64,  4,   8,   512,  8,   64,  512, 256, 128,  4, CDNA3 | TF32 | FNUZ,       {256, 1024, 2048, 2048, 4096, 4096}},
    {"gfx942",  "CDNA 3",   "9-4",  BOTH,  64,  4,   8,   512,  8,   64,  512, 256, 128,  4, CDNA3 | TF32 | FNUZ,       {256, 1024, 2048, 2048, 4096, 4096}},
    {"gfx950",  "CDNA 4",   "9-4",  CARD,  64,  4,   8,   512,  8,  160, 1280, 256, 128,  4, CDNA3 | FP4,               {128, 0, 4096, 4096, 8192, 8192}},
    {"gfx1010", "RDNA",     "10-1", CARD,  32,  2,  20,  1024,  8,   64,  512, 128,   8, 16, RDNA1,                     {0}},
    {"gfx1011", "RDNA",     "10-1", CARD,  32,  2,  20,  1024,  8,   64,  512, 128,   8,  0, RDNA1 | DOT,               {0}},
    {"gfx1012", "RDNA",     "10-1", CARD,  32,  2,  20,  1024,  8,   64,  512, 128,   8, 16, RDNA1 | DOT,               {0}},
    {"gfx1013", "RDNA",     "10-1", APU,   32,  2,  20,  1024,  8,   64,  512, 128,   8,  0, RDNA1,                     {0}},
    {"gfx1030", "RDNA 2",   "10-3", CARD,  32,  2,  16,  1024, 16,   64, 1024, 128,   8, 16, RDNA1 | DOT,               {0}},
    {"gfx1031", "RDNA 2",   "10-3", CARD,  32,  2,  16,  1024, 16,   64, 1024, 128,   8, 16, RDNA1 | DOT,               {0}},
    {"gfx1032", "RDNA 2",   "10-3", CARD,  32,  2,  16,  1024, 16,   64, 1024, 128,   8, 16, RDNA1 | DOT,               {0}},
    {"gfx1033", "RDNA 2",   "10-3", APU,   32,  2,  16,  1024, 16,   64, 1024, 128,   8,  0, RDNA1 | DOT,               {0}},
    {"gfx1034", "RDNA 2",   "10-3", CARD,  32,  2,  16,  1024, 16,   64, 1024, 128,   8, 16, RDNA1 | DOT,               {0}},
    {"gfx1035", "RDNA 2",   "10-3", APU,   32,  2,  16,  1024, 16,   64, 1024, 128,   8,  0, RDNA1 | DOT,               {0}},
    {"gfx1036", "RDNA 2",   "10-3", APU,   32,  2,  16,  1024, 16,   64, 1024, 128,   8,  0, RDNA1 | DOT,               {0}},
    {"gfx1100", "RDNA 3",   "11",   CARD,  32,  2,  16,  1536, 24,   64, 1024, 256,   4, 16, RDNA3,                     {0, 0, 512, 512, 0, 512}},
    {"gfx1101", "RDNA 3",   "11",   CARD,  32,  2,  16,  1536, 24,   64, 1024, 256,   4, 16, RDNA3,                     {0, 0, 512, 512, 0, 512}},
    {"gfx1102", "RDNA 3",   "11",   CARD,  32,  2,  16,  1024, 16,   64, 1024, 256,   4, 16, RDNA3,                     {0, 0, 512, 512, 0, 512}},
    {"gfx1103", "RDNA 3",   "11",   APU,   32,  2,  16,  1024, 16,   64, 1024, 256,   4,  0, RDNA3,                     {0, 0, 512, 512, 0, 512}},
    {"gfx1150", "RDNA 3.5", "11",   APU,   32,  2,  16,  1024, 16,   64, 1024, 256,   4,  0, RDNA3,                     {0, 0, 512, 512, 0, 512}},
    {"gfx1151", "RDNA 3.5", "11",   APU,   32,  2,  16,  1536, 24,   64, 1024, 256,   4,  0, RDNA3,                     {0, 0, 512, 512, 0, 512}},
    {"gfx1152", "RDNA 3.5", "11",   APU,   32,  2,  16,  1024, 16,   64, 1024, 256,   4,  0, RDNA3,                     {0, 0, 512, 512, 0, 512}},
    {"gfx1153", "RDNA 3.5", "11",   APU,   32,  2,  16,  1024, 16,   64, 1024, 256,   4,  0, RDNA3,                     {0, 0, 512, 512, 0, 512}},
    {"gfx1154", "RDNA 3.5", "11",   APU,   32,  2,  16,  1024, 16,   64, 1024, 256,   4,  0, RDNA3,                     {0, 0, 512, 512, 0, 512}},
    {"gfx1170", "RDNA 4m",  "11-7", APU,   32,  2,  16,  1024, 16,   64, 1024, 256,   4,  0, RDNA3 | FP8,               {0, 0, NA, NA, NA, NA}},
    {"gfx1171", "RDNA 4m",  "11-7", APU,   32,  2,  16,  1024, 16,   64, 1024, 256,   4,  0, RDNA3 | FP8,               {0, 0, NA, NA, NA, NA}},
    {"gfx1172", "RDNA 4m",  "11-7", APU,   32,  2,  16,  1024, 16,   64, 1024, 256,   4,  0, RDNA3 | FP8,               {0, 0, NA, NA, NA, NA}},
    {"gfx1200", "RDNA 4",   "12",   CARD,  32,  2,  16,  1536, 24,   64, 1024, 256,   4, 16, RDNA3 | FP8 | ADD32,       {0, 0, 1024, 1024, 2048, 2048}},
    {"gfx1201", "RDNA 4",   "12",   CARD,  32,  2,  16,  1536, 24,   64, 1024, 256,   4, 16, RDNA3 | FP8 | ADD32,       {0, 0, 1024, 1024, 2048, 2048}},
    {"gfx1250", "CDNA 5",   "12-5", BOTH,  32,  4,  16,  1024, 16,  320, 2048,   0,   0,  0, CDNA3 | FP4,               {0, 0, NA, NA, NA, NA}},
    {"gfx1251", "CDNA 5",   "12-5", BOTH,  32,  4,  16,  1024, 16,  320, 2048,   0,   0,  0, CDNA3 | FP4,               {NA, 0, NA, NA, NA, NA}},
    {"gfx1310", "RDNA 5",   "13",   CARD,  32,  2,  16,  1536, 24,   64,    0,   0,   0,  0, HALF | WGP | DOT | BF16 | FP8, {NA, NA, NA, NA, NA, NA}},
};
/* clang-format on */

/* A feature needs both the target that kernels are built for, and the hardware. */
static void set_flag(pp_draft *draft, const pp_rule *rule)
{
    const pp_amd_arch *target = pp_amd_arch_named(draft->prop->archName);
    const pp_amd_arch *hardware = pp_amd_hardware(draft);
    if (rule->argument == ALWAYS || rule->argument == NEVER) {
        pp_set(draft, rule, rule->argument == ALWAYS);
    } else if (target != NULL && hardware != NULL) {
        pp_set(draft, rule, (target->features & hardware->features & rule->argument) != 0);
    }
}

/* As kernel.h takes it of a target that it does not list. */
static bool is_gfx8_or_later(const pp_draft *draft)
{
    int major;
    int minor;
    return pp_amd_parse_target(&major, &minor, draft->prop->archName) && major >= 8;
}

/* What a HIP kernel can use. HIP's own 17 flags are constants, and deny three that work. */
/* clang-format off */
#define NEEDS(flag, feature) RULE_WITH(flag, Table, set_flag, feature, PP_FROM_TABLE ", on AMD")
static const pp_rule features[] = {
    NEEDS(hasGlobalInt32Atomics,          ALWAYS),
    NEEDS(hasGlobalFloatAtomicExch,       ALWAYS),
    NEEDS(hasSharedInt32Atomics,          ALWAYS),
    NEEDS(hasSharedFloatAtomicExch,       ALWAYS),
    NEEDS(hasFloatAtomicAdd,              ALWAYS),
    NEEDS(hasGlobalInt64Atomics,          ALWAYS),
    NEEDS(hasSharedInt64Atomics,          ALWAYS),
    NEEDS(hasDoubles,                     ALWAYS),
    NEEDS(hasWarpVote,                    ALWAYS),
    NEEDS(hasWarpBallot,                  ALWAYS),
    NEEDS(hasWarpShuffle,                 ALWAYS),
    NEEDS(hasFunnelShift,                 ALWAYS),
    NEEDS(hasThreadFenceSystem,           ALWAYS),
    NEEDS(hasSyncThreadsExt,              ALWAYS),
    NEEDS(hasSurfaceFuncs,                IMAGES),
    NEEDS(has3dGrid,                      ALWAYS),
    NEEDS(hasDynamicParallelism,          NEVER),
    NEEDS(hasHalf,                        HALF),
    NEEDS(hasBfloat16,                    BF16),
    NEEDS(hasTf32,                        TF32),
    NEEDS(hasFp8,                         FP8),
    NEEDS(hasInt8DotProduct,              DOT),
    NEEDS(hasMatrixCores,                 MATRIX),
    NEEDS(hasDoubleAtomicAdd,             ALWAYS),
    NEEDS(hasIndependentThreadScheduling, NEVER),
    NEEDS(hasWarpOps,                     HALF), /* ds_bpermute also came with gfx8 */
    NEEDS(hasFp8Fnuz,                     FNUZ),
    NEEDS(hasFp4,                         FP4),
    NEEDS(hasFastFloatAtomicAdd,          ADD32),
    NEEDS(hasFastDoubleAtomicAdd,         ADD64),
    NEEDS(hasExactDivision,               ALWAYS),
    CONSTANT(hasHalf, Derived, 1, "every target from gfx8 has it", .when = is_gfx8_or_later),
    CONSTANT(hasWarpOps, Derived, 1, "every target from gfx8 has it", .when = is_gfx8_or_later),
    COPY(hasSurfaceFuncs, Derived, imageSupport, "imageSupport, on AMD"),
};
/* clang-format on */

const pp_amd_arch *pp_amd_arch_named(const char *target)
{
    const size_t length = strcspn(target, ":");
    for (size_t i = 0; i < PP_COUNT(architectures); i++) {
        const char *name = architectures[i].name;
        if (strlen(name) == length && memcmp(name, target, length) == 0) {
            return &architectures[i];
        }
    }
    return NULL;
}

bool pp_amd_is_covered_by(const pp_amd_arch *arch, const char *generic_target)
{
    char name[32];
    return arch->generic != NULL &&
           snprintf(name, sizeof name, "gfx%s-generic", arch->generic) > 0 &&
           strcmp(name, generic_target) == 0;
}

bool pp_amd_lists_generic(const char *generic_target)
{
    for (size_t i = 0; i < PP_COUNT(architectures); i++) {
        if (pp_amd_is_covered_by(&architectures[i], generic_target)) {
            return true;
        }
    }
    return false;
}

bool pp_amd_has_wgps(const pp_amd_arch *arch)
{
    return (arch->features & WGP) != 0;
}

/* The family and the registers are the hardware's even where the target is false. */
static bool fits(const pp_amd_arch *arch, const portDeviceProp_t *prop)
{
    const int64_t cu_regs = (int64_t)arch->simds * arch->wave_size * arch->vgprs;
    return strncmp(arch->family, prop->archFamily, sizeof prop->archFamily) == 0 &&
           (prop->regsPerMultiprocessor == cu_regs || prop->regsPerMultiprocessor == 2 * cu_regs);
}

const pp_amd_arch *pp_amd_arch_of(const portDeviceProp_t *prop)
{
    char name[sizeof prop->archName + 1] = "";
    memcpy(name, prop->archName, sizeof prop->archName);
    const pp_amd_arch *named = prop->vendor == portVendorAmd ? pp_amd_arch_named(name) : NULL;
    for (size_t i = 0; named != NULL && !fits(named, prop) && i < PP_COUNT(architectures); i++) {
        if (fits(&architectures[i], prop)) {
            return &architectures[i];
        }
    }
    return named;
}

/* The flags go by the instruction set, which Hygon's targets extend. */
static bool takes_flags(const pp_draft *draft)
{
    return (pp_is_amd_gpu(draft) || pp_is_hygon_gpu(draft)) && pp_wants_flags(draft);
}

const pp_step pp_amd_flag_step = {PP_ROWS(features), .when = takes_flags};
