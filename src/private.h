/* What every source file of the library needs. */
#ifndef PP_PRIVATE_H
#define PP_PRIVATE_H

#include "config.h"

/* Generated. It renames each pp_ symbol to portprop_, since a static library cannot hide them. */
#include "symbols.h"

/* The code that all backends share is compiled once, without a backend. Its public functions get
 * this hidden name, and src/api exports them under each backend's. */
#ifndef PP_SHARED
#define PP_SHARED(name) portprop_##name
#endif
#ifdef PP_SHARED_CODE
#define PORTPROP_SYMBOL PP_SHARED
#define PORTPROP_API
#endif

/* Keeps out the wrappers that programs get in place of some public names. */
#define PORTPROP_LIBRARY

#include <portprop.h>

/* MinGW's "printf" is Microsoft's, but with _GNU_SOURCE it links one that knows C99. */
#if defined(_WIN32) && !defined(__clang__)
#define PP_PRINTF gnu_printf
#else
#define PP_PRINTF printf
#endif

#define PP_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define PP_KIB INT64_C(1024)
#define PP_MIB (PP_KIB * PP_KIB)

static inline int64_t pp_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t pp_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* For operands that are not negative; stops at INT64_MAX. */
static inline int64_t pp_multiply(int64_t a, int64_t b)
{
    return b != 0 && a > INT64_MAX / b ? INT64_MAX : a * b;
}

static inline int64_t pp_divide_up(int64_t amount, int64_t unit)
{
    return amount / unit + (amount % unit != 0);
}

static inline int64_t pp_round_up(int64_t amount, int64_t unit)
{
    return pp_multiply(pp_divide_up(amount, unit), unit);
}

static inline int64_t pp_saturate(uint64_t value)
{
    return value > INT64_MAX ? INT64_MAX : (int64_t)value;
}

#endif
