/* NVIDIA's architectures. To add one, add a row. */
#include "arch/nvidia.h"

/* tests/tables/nvidia.tsv names the source of each column. FP64 is left out where it depends on the
 * product. A thread's registers are the bound of NVIDIA's occupancy check; compilers use fewer.
 * Rows cannot be extrapolated (compare 8.0 with 8.6), so a capability without one is unknown. */
/* clang-format off */
static const pp_nvidia_arch architectures[] = {
    /*                       lanes                     shared memory         registers
     * version family       FP32 FP64 threads blocks  KiB opt-in unit kept  Ki block thread unit parts Tegra  NVLink */
    { 2, 0, "Fermi",         32,  0,  1536,   8,      48,  48,  128,  0,   32,  32,   63,   64,  2,    0,        0},
    { 2, 1, "Fermi",         48,  4,  1536,   8,      48,  48,  128,  0,   32,  32,   63,   64,  2,    0,        0},
    { 3, 0, "Kepler",       192,  8,  2048,  16,      48,  48,  256,  0,   64,  64,  255,  256,  4,    0,        0},
    { 3, 2, "Kepler",       192,  8,  2048,  16,      48,  48,  256,  0,   64,  32,  255,  256,  4,    1,        0},
    { 3, 5, "Kepler",       192,  0,  2048,  16,      48,  48,  256,  0,   64,  64,  255,  256,  4,    0,        0},
    { 3, 7, "Kepler",       192, 64,  2048,  16,     112,  48,  256,  0,  128,  64,  255,  256,  4,    0,        0},
    { 5, 0, "Maxwell",      128,  4,  2048,  32,      64,  48,  256,  0,   64,  64,  255,  256,  4,    0,        0},
    { 5, 2, "Maxwell",      128,  4,  2048,  32,      96,  48,  256,  0,   64,  64,  255,  256,  4,    0,        0},
    { 5, 3, "Maxwell",      128,  4,  2048,  32,      64,  48,  256,  0,   64,  32,  255,  256,  4,    1,        0},
    { 6, 0, "Pascal",        64, 32,  2048,  32,      64,  48,  256,  0,   64,  64,  255,  256,  2,    0, 20000000},
    { 6, 1, "Pascal",       128,  4,  2048,  32,      96,  48,  256,  0,   64,  64,  255,  256,  4,    0,        0},
    { 6, 2, "Pascal",       128,  4,  2048,  32,      64,  48,  256,  0,   64,  32,  255,  256,  4,    1,        0},
    { 7, 0, "Volta",         64, 32,  2048,  32,      96,  96,  256,  0,   64,  64,  256,  256,  4,    0, 25000000},
    { 7, 2, "Volta",         64,  0,  2048,  32,      96,   0,  256,  0,   64,  64,  256,  256,  4,    1,        0},
    { 7, 5, "Turing",        64,  2,  1024,  16,      64,  64,  256,  0,   64,  64,  256,  256,  4,    0, 25000000},
    { 8, 0, "Ampere",        64, 32,  2048,  32,     164, 163,  128,  1,   64,  64,  256,  256,  4,    0, 25000000},
    { 8, 6, "Ampere",       128,  2,  1536,  16,     100,  99,  128,  1,   64,  64,  256,  256,  4,    0, 14062500},
    { 8, 7, "Ampere",       128,  2,  1536,  16,     164, 163,  128,  1,   64,  64,  256,  256,  4,    1,        0},
    { 8, 8, NULL,             0,  0,  1536,  16,     100,  99,  128,  1,   64,  64,  256,  256,  4,    0,        0},
    { 8, 9, "Ada",          128,  2,  1536,  24,     100,  99,  128,  1,   64,  64,  256,  256,  4,    0,        0},
    { 9, 0, "Hopper",       128, 64,  2048,  32,     228, 227,  128,  1,   64,  64,  256,  256,  4,    0, 25000000},
    {10, 0, "Blackwell",    128, 64,  2048,  32,     228, 227,  128,  1,   64,  64,  256,  256,  4,    0, 50000000},
    {10, 1, "Blackwell",    128,  0,  1536,  24,     228, 227,  128,  1,   64,  64,  256,  256,  4,    0,        0},
    {10, 3, "Blackwell",    128,  2,  2048,  32,     228, 227,  128,  1,   64,  64,  256,  256,  4,    0, 50000000},
    {10, 7, "Rubin",        128, 32,  1024,  16,     228, 227,  128,  1,   64,  64,  256,  256,  4,    0, 41666667},
    {11, 0, "Blackwell",    128,  2,  1536,  24,     228, 227,  128,  1,   64,  64,  256,  256,  4,    0,        0},
    {12, 0, "Blackwell",    128,  2,  1536,  24,     100,  99,  128,  1,   64,  64,  256,  256,  4,    0,        0},
    {12, 1, "Blackwell",    128,  2,  1536,  24,     100,  99,  128,  1,   64,  64,  256,  256,  4,    0,        0},
};

/* clang-format on */

static void set_flag(pp_draft *draft, const pp_rule *rule)
{
    pp_set(draft, rule, pp_nvidia_capability(draft->prop) >= rule->argument);
}

/* FP4 needs a target such as sm_100a, whose PTX does not run on later GPUs. */
static bool knows_fp4(const pp_draft *draft)
{
    return draft->prop->major < 10 || pp_nvidia_arch_of(draft->prop) != NULL;
}

/* The lowest capability, times 10, for which ptxas takes the instruction or CUDA documents the
 * feature. PTX runs on every later GPU, so these hold for unlisted capabilities too. */
/* clang-format off */
#define BY_CAPABILITY "the compute capability, on NVIDIA"
#define SINCE(flag, capability) RULE_WITH(flag, Derived, set_flag, capability, BY_CAPABILITY)
static const pp_rule features[] = {
    SINCE(hasGlobalInt32Atomics,          11),
    SINCE(hasGlobalFloatAtomicExch,       11),
    SINCE(hasSharedInt32Atomics,          12),
    SINCE(hasSharedFloatAtomicExch,       12),
    SINCE(hasGlobalInt64Atomics,          12),
    SINCE(hasWarpVote,                    12),
    SINCE(hasDoubles,                     13),
    SINCE(hasFloatAtomicAdd,              20),
    SINCE(hasFastFloatAtomicAdd,          20),
    SINCE(hasSharedInt64Atomics,          20),
    SINCE(hasWarpBallot,                  20),
    SINCE(hasThreadFenceSystem,           20),
    SINCE(hasSyncThreadsExt,              20),
    SINCE(hasSurfaceFuncs,                20),
    SINCE(has3dGrid,                      20),
    SINCE(hasExactDivision,               20),
    SINCE(hasWarpShuffle,                 30),
    SINCE(hasWarpOps,                     30),
    SINCE(hasFunnelShift,                 32),
    SINCE(hasDynamicParallelism,          35),
    SINCE(hasHalf,                        53),
    SINCE(hasDoubleAtomicAdd,             60),
    SINCE(hasFastDoubleAtomicAdd,         60),
    SINCE(hasInt8DotProduct,              61),
    SINCE(hasMatrixCores,                 70),
    SINCE(hasIndependentThreadScheduling, 70),
    SINCE(hasBfloat16,                    80),
    SINCE(hasTf32,                        80),
    SINCE(hasFp8,                         89),
    RULE_WITH(hasFp4, Derived, set_flag,  100, BY_CAPABILITY, .when = knows_fp4),
    CONSTANT(hasFp8Fnuz, Derived, 0, "0 on NVIDIA, whose FP8 is OCP's"),
};
/* clang-format on */

static bool has_capability(const portDeviceProp_t *prop)
{
    return prop->vendor == portVendorNvidia && pp_known(prop, PP_major) && pp_known(prop, PP_minor);
}

const pp_nvidia_arch *pp_nvidia_arch_numbered(int major, int minor)
{
    for (size_t i = 0; i < PP_COUNT(architectures); i++) {
        if (architectures[i].major == major && architectures[i].minor == minor) {
            return &architectures[i];
        }
    }
    return NULL;
}

const pp_nvidia_arch *pp_nvidia_arch_of(const portDeviceProp_t *prop)
{
    return has_capability(prop) ? pp_nvidia_arch_numbered(prop->major, prop->minor) : NULL;
}

static bool takes_flags(const pp_draft *draft)
{
    return pp_is_nvidia_gpu(draft) && has_capability(draft->prop) && pp_wants_flags(draft);
}

const pp_step pp_nvidia_flag_step = {PP_ROWS(features), .when = takes_flags};
