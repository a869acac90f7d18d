#include "model.h"

#include "contract.h"

#include <string.h>

static uint32_t next(thread t)
{
    return t.in[(t.index + 1) % THREADS];
}

static uint32_t small(thread t, uint32_t offset)
{
    const uint32_t *in = t.in;
    return SMALL(t.index + offset);
}

/* Rounds to the nearest number with `bits` significant bits; ties go to even. */
static uint32_t rounded(uint32_t value, unsigned bits)
{
    uint32_t step = 1;
    while (value / step >= 1U << bits) {
        step *= 2;
    }
    const uint32_t steps = value / step;
    return (steps + (2 * (value % step) + steps % 2 > step)) * step;
}

static uint32_t own_input(thread t)
{
    return t.in[t.index];
}

static uint32_t sum(thread t)
{
    uint32_t total = 0;
    for (uint32_t i = 0; i < THREADS; i++) {
        total += t.in[i];
    }
    return total;
}

static uint32_t exchanged(thread t)
{
    return small(t, 0) * 256 + small(t, 1);
}

/* Each thread adds its input to a shared total, then that total to a global one. */
static uint32_t float_sum(thread t)
{
    uint32_t total = 0;
    for (uint32_t i = 0; i < THREADS; i++) {
        total += small(t, i);
    }
    return total * THREADS;
}

static uint32_t small_sum(thread t)
{
    return float_sum(t) / THREADS;
}

static uint32_t double_sum(thread t)
{
    return sum(t) * THREADS;
}

static uint32_t double_product(thread t)
{
    return t.in[t.index] * small(t, 1) + 1;
}

static uint32_t quotient(thread t)
{
    const union {
        float number;
        uint32_t bits;
    } as = {(float)own_input(t) / (float)(next(t) | 1)};
    return as.bits;
}

static uint32_t vote(thread t)
{
    const uint32_t warp = t.index / t.warp_width;
    return (warp == ANY_THREAD / t.warp_width ? 1U : 0U) +
           (warp != ALL_THREAD / t.warp_width ? 2U : 0U);
}

/* The mask's two words, folded into one. */
static uint32_t ballot(thread t)
{
    const uint32_t first = t.index - t.index % t.warp_width;
    uint32_t mask = 0;
    for (uint32_t lane = 0; lane < t.warp_width && first + lane < THREADS; lane++) {
        mask ^= (t.in[first + lane] & 1) << lane % 32;
    }
    return mask;
}

static uint32_t shuffle(thread t)
{
    const uint32_t lane = t.index % t.warp_width;
    return t.in[(t.index - lane + (lane + 1) % t.warp_width) % THREADS];
}

static uint32_t funnel_shift(thread t)
{
    return (uint32_t)(((uint64_t)next(t) << 32 | own_input(t)) >> t.index % 32);
}

static uint32_t block_vote(thread t)
{
    uint32_t odd = 0;
    for (uint32_t i = 0; i < THREADS; i++) {
        odd += t.in[i] & 1;
    }
    return odd * 4 + 1; /* "any" holds, and "all" does not */
}

static uint32_t half_product(thread t)
{
    return rounded(small(t, 0) * small(t, 1), 11);
}

static uint32_t bfloat16_product(thread t)
{
    return rounded(small(t, 0) * small(t, 1), 8);
}

static uint32_t e4m3(thread t)
{
    return rounded(small(t, 0), 4);
}

static uint32_t dot_product(thread t)
{
    uint32_t total = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        total += (own_input(t) >> shift & 255) * (next(t) >> shift & 255);
    }
    return total;
}

static uint32_t matrix_product(thread t)
{
    const uint32_t *in = t.in;
    uint32_t total = 0;
    for (uint32_t k = 0; k < DEPTH; k++) {
        total += SMALL(k) * SMALL(t.index + k);
    }
    return total;
}

/* clang-format off */
static const struct {
    const char *flag;
    model *result;
} models[] = {
    {"hasGlobalInt32Atomics",          sum},
    {"hasGlobalFloatAtomicExch",       exchanged},
    {"hasSharedInt32Atomics",          sum},
    {"hasSharedFloatAtomicExch",       exchanged},
    {"hasFloatAtomicAdd",              float_sum},
    {"hasGlobalInt64Atomics",          sum},
    {"hasSharedInt64Atomics",          sum},
    {"hasDoubles",                     double_product},
    {"hasWarpVote",                    vote},
    {"hasWarpBallot",                  ballot},
    {"hasWarpShuffle",                 shuffle},
    {"hasFunnelShift",                 funnel_shift},
    {"hasThreadFenceSystem",           next},
    {"hasSyncThreadsExt",              block_vote},
    {"hasSurfaceFuncs",                own_input},
    {"has3dGrid",                      own_input},
    {"hasDynamicParallelism",          own_input},
    {"hasHalf",                        half_product},
    {"hasBfloat16",                    bfloat16_product},
    {"hasTf32",                        matrix_product},
    {"hasFp8",                         e4m3},
    {"hasInt8DotProduct",              dot_product},
    {"hasMatrixCores",                 matrix_product},
    {"hasDoubleAtomicAdd",             double_sum},
    {"hasIndependentThreadScheduling", own_input},
    {"hasFp8Fnuz",                     own_input},
    {"hasFp4",                         own_input},
    {"hasFastFloatAtomicAdd",          small_sum},
    {"hasFastDoubleAtomicAdd",         sum},
    {"hasExactDivision",               quotient},
};
/* clang-format on */

model *find_model(const char *flag)
{
    for (size_t i = 0; i < sizeof models / sizeof *models; i++) {
        if (strcmp(models[i].flag, flag) == 0) {
            return models[i].result;
        }
    }
    return NULL;
}
