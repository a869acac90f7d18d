/* What each of CUDA's words must give. On NVIDIA's GPUs, in CUDA and in OpenCL, a real result must
 * be within CUDA's stated error. Elsewhere an inexact one may be within OpenCL's largest. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "words.h"
#include "runner.h"

#include <err.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

__extension__ typedef __int128 int128;
__extension__ typedef unsigned __int128 uint128;

enum {
    ROUNDS = 20,
    OPENCL_ULPS = 16,
    NATIVE_ULPS = 8192 /* OpenCL states no error for native_, and this for half_ */
};

typedef union value {
    unsigned long bits;
    float single;
    double wide;
} value;

static struct word_job job;
static const portDeviceProp_t *prop;
static bool has_64_bits;
static long comparisons, failures;

/* ---- The inputs: edges, everyday values, and any bits ---- */

static double random_real(void)
{
    static const double edges[] = {0,   -0.0, 1,      -1,      0.5,    2.5,    -1.5,     NAN,
                                   1e9, 3e9,  0x1p31, -0x1p31, 0x1p32, 0x1p63, INFINITY, -INFINITY};
    const double fraction = (double)(int64_t)random_bits() * 0x1p-63;
    const double choices[] = {edges[random_bits() % COUNT_OF(edges)], fraction, fraction * 100,
                              ldexp(fraction, (int)(random_bits() % 200) - 80)};
    return choices[random_bits() % COUNT_OF(choices)];
}

static uint64_t random_integer(void)
{
    const uint64_t bit = 1ULL << random_bits() % 64;
    const uint64_t choices[] = {random_bits(), random_bits(), bit,
                                bit - 1,       0 - bit,       random_bits() % 40};
    return choices[random_bits() % COUNT_OF(choices)];
}

static void fill_job(void)
{
    memset(&job, 0, sizeof job);
    for (struct word_thread *me = job.threads; me < job.threads + COUNT_OF(job.threads); me++) {
        for (int i = 0; i < 3; i++) {
            value single = {0};
            single.single = (float)random_real();
            me->floats[i] = single.bits;
            me->doubles[i] = (value){.wide = random_real()}.bits;
            me->integers[i] = random_integer();
        }
    }
}

/* ---- What the rows use ---- */

static uint64_t reversed(uint64_t bits)
{
    uint64_t result = 0;
    for (int bit = 0; bit < 64; bit++) {
        result = result << 1 | (bits >> bit & 1);
    }
    return result;
}

static uint32_t permuted(uint32_t low, uint32_t high, uint32_t selectors)
{
    uint32_t result = 0;
    for (int byte = 0; byte < 4; byte++, selectors >>= 4) {
        result |= ((selectors & 4 ? high : low) >> 8 * (selectors & 3) & 255) << 8 * byte;
    }
    return result;
}

static int64_t low_24(uint32_t bits)
{
    return (int64_t)(bits & 0x7fffff) - (bits & 0x800000);
}

static uint64_t clamped(long double whole, long double least, long double most)
{
    return isnan(whole) ? 0 : (uint64_t)(int128)fminl(fmaxl(whole, least), most);
}

static long double to_digits(long double (*rounding)(long double), long double real, int digits)
{
    int exponent;
    const long double fraction = frexpl(real, &exponent);
    return ldexpl(rounding(ldexpl(fraction, digits)), exponent - digits);
}

/* ---- Comparing ---- */

/* It goes on after a failure, and names each word once. */
static void expect(const char *word, bool is_right, long double got, long double right)
{
    static const char *named[MOST_WORDS + MOST_ATOMICS];
    comparisons++;
    for (long i = 0; i < failures && !is_right; i++) {
        is_right = named[i] == word;
    }
    if (!is_right) {
        named[failures++] = word;
        warnx("%s gives %.20Lg, not %.20Lg", word, got, right);
    }
}

static void expect_real(const char *word, long double got, long double rounded, long double scale,
                        int digits, double ulps)
{
    if (prop->vendor != portVendorNvidia && ulps > 0) {
        ulps = strncmp(word + (*word == '('), "__", 2) == 0 ? NATIVE_ULPS : OPENCL_ULPS;
    }
    const int least = digits == FLT_MANT_DIG ? FLT_MIN_EXP : DBL_MIN_EXP;
    const long double ulp =
        ldexpl(1, (int)fmaxl(logbl(fmaxl(fabsl(rounded), scale)) + 1, least) - digits);
    const bool is_flushed =
        got == 0 && fabsl(rounded) < ldexpl(1, least - 1) && prop->vendor != portVendorNvidia;
    expect(word,
           got == rounded || (isnan(got) && isnan(rounded)) || is_flushed ||
               (isfinite(rounded) && fabsl(got - rounded) <= ulps * ulp),
           got, rounded);
}

/* NOLINTBEGIN(bugprone-*,cert-*,misc-redundant-expression,performance-*): as in the kernel */

#define INPUTS(me)                                                   \
    const int64_t l = (int64_t)(me)->integers[0];                    \
    const uint32_t u = (uint32_t)l, v = (uint32_t)(me)->integers[1]; \
    const uint32_t w = (uint32_t)(me)->integers[2];                  \
    const int32_t i = (int32_t)u;                                    \
    const long double small =                                        \
        (float)((int)((w ^ (unsigned)(l >> 32)) % 0x600000) - 0x300000) * 0x1p-20F

#define OF_DOUBLES(rows)         \
    if (prop->arch.hasDoubles) { \
        rows                     \
    }
#define ROUNDED_IF_ABLE (prop->arch.hasExactDivision ? 0 : 3)
#define NUMBER(real) (isnan(real) ? 0 : (real))
#define WHOLE(cuda, model)                                                                        \
    expect(#cuda, result->bits == (uint64_t)(int128)(model), result->bits, (long double)(model)); \
    result++;
#define SINGLE(cuda, model, ulps) \
    expect_real(#cuda, result++->single, (float)(model), 0, FLT_MANT_DIG, ulps);
#define FAST(cuda, model, ulps) \
    expect_real(#cuda, result++->single, (float)(model), 1, FLT_MANT_DIG, ulps);
#define WIDE(cuda, model, ulps) \
    expect_real(#cuda, result++->wide, (double)(model), 0, DBL_MANT_DIG, ulps);
#define TO_INTEGER(name, real, least, most)              \
    WHOLE(name##_rn, clamped(rintl(real), least, most))  \
    WHOLE(name##_rz, clamped(truncl(real), least, most)) \
    WHOLE(name##_ru, clamped(ceill(real), least, most))  \
    WHOLE(name##_rd, clamped(floorl(real), least, most))
#define TO_REAL(kind, name, exact, digits)                      \
    kind(name##_rn, to_digits(rintl, exact, digits), 0)         \
        kind(name##_rz, to_digits(truncl, exact, digits), 0)    \
            kind(name##_ru, to_digits(ceill, exact, digits), 0) \
                kind(name##_rd, to_digits(floorl, exact, digits), 0)

static void compare_words(const struct word_thread *me, int block, int thread)
{
    INPUTS(me);
    const int64_t m = (int64_t)me->integers[1];
    const int32_t j = (int32_t)v;
    const long double x = (value){me->floats[0]}.single, a = (value){me->doubles[0]}.wide;
    const long double y = (value){me->floats[1]}.single, b = (value){me->doubles[1]}.wide;
    const long double z = (value){me->floats[2]}.single, c = (value){me->doubles[2]}.wide;
    value results[MOST_WORDS];
    memcpy(results, me->results, sizeof results);
    const value *result = results;
#include "words.def"
}

static uint64_t hash(uint64_t bits)
{
    bits = (bits ^ bits >> 31) * 0x9e3779b97f4a7c15U;
    return bits ^ bits >> 29;
}

#define OF_64_BITS(rows) \
    if (has_64_bits) {   \
        rows             \
    }
#define OF_SHORTS(rows)                    \
    if (prop->backend != portBackendHip) { \
        rows                               \
    }
#define ATOMIC(T, cuda, next)             \
    {                                     \
        union {                           \
            unsigned long bits;           \
            T number;                     \
        } cell = {me->olds[row][memory]}; \
        const T old = cell.number;        \
        balances[row] -= hash(cell.bits); \
        cell.number = (T)(next);          \
        balances[row] += hash(cell.bits); \
        names[row++] = #T " " #cuda;      \
        (void)old;                        \
    }

/* In whatever order the threads came, each value that one wrote was read by one other, or is the
 * last. So the hashes of what was written and of what was read cancel out. */
static void compare_atomics(int block, int memory, int place)
{
    uint64_t balances[MOST_ATOMICS] = {0};
    const char *names[MOST_ATOMICS] = {NULL};
    for (int thread = place; thread < WORD_THREADS; thread += CELLS) {
        const struct word_thread *me = &job.threads[block * WORD_THREADS + thread];
        INPUTS(me);
        int row = 0;
#include "atomics.def"
    }
    for (int row = 0; names[row] != NULL; row++) {
        const uint64_t last = job.cells[block][row][memory][place];
        expect(names[row], balances[row] + hash(0) == hash(last), last, NAN);
    }
}

/* NOLINTEND(bugprone-*,cert-*,misc-redundant-expression,performance-*) */

long check_words(const struct target *target)
{
    prop = &target->prop;
    has_64_bits = prop->arch.hasGlobalInt64Atomics;
    for (int round = 0; round < ROUNDS; round++) {
        fill_job();
        api_run(&job, sizeof job, WORD_BLOCKS, (const size_t[]){2, 3, 16});
        for (int block = 0; block < WORD_BLOCKS; block++) {
            for (int thread = 0; thread < WORD_THREADS; thread++) {
                compare_words(&job.threads[block * WORD_THREADS + thread], block, thread);
            }
            for (int place = 0; place < 2 * CELLS; place++) {
                compare_atomics(block, place / CELLS, place % CELLS);
            }
        }
    }
    if (failures > 0) {
        errx(EXIT_FAILURE, "%ld words are wrong", failures);
    }
    return comparisons;
}
