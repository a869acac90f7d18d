/* A part of <portprop/device.h>: the names that OpenCL C has taken, and CUDA leaves to a program or
 * gives another meaning. Some drivers have macros for them. */

/* A call to a program's own function could reach OpenCL's of that name, unless the compiler
 * declares those on demand. So each gets one more overload, and such a program does not build. */
#if __has_extension(overloadable_unmarked) && (defined(_OPENCL_H_) || !defined(_OPENCL_BASE_H_))
/* clang-format off */
#define PORT_MATH_(f)    f##cos, f##divide, f##exp, f##exp10, f##exp2, f##log, f##log10, f##log2, f##powr, \
                         f##recip, f##rsqrt, f##sin, f##sqrt, f##tan
#define PORT_ATOMICS_(f) f##add, f##and, f##cmpxchg, f##dec, f##inc, f##max, f##min, f##or, f##sub, f##xchg, f##xor
#define PORT_LENGTHS_(f) f##2, f##3, f##4, f##8, f##16
#define PORT_ROUNDED_(f) f, f##_rte, f##_rtn, f##_rtp, f##_rtz
#define PORT_CASTS_(T)   PORT_ROUNDED_(convert_##T), PORT_ROUNDED_(convert_##T##_sat), \
                         PORT_ROUNDED_(convert_u##T), PORT_ROUNDED_(convert_u##T##_sat)
typedef void port_opencl_has_this_name_(port_slots_ unused);
port_opencl_has_this_name_ abs_diff, acospi, add_sat, asinpi, atan2pi, atanpi, bitfield_extract_signed,
    bitfield_extract_unsigned, bitfield_insert, bitselect, fast_distance, fast_length, fast_normalize, hadd, isequal,
    isnotequal, isordered, lgamma_r, mad24, mad_hi, mad_sat, maxmag, minmag, mul24, mul_hi, pown, powr, prefetch, rhadd,
    rootn, sub_sat, tanpi, PORT_MATH_(half_), PORT_MATH_(native_), PORT_ATOMICS_(atom_), PORT_ATOMICS_(atomic_),
    PORT_LENGTHS_(vload), PORT_LENGTHS_(vstore), PORT_CASTS_(char), PORT_CASTS_(short), PORT_CASTS_(int),
    PORT_CASTS_(long), PORT_ROUNDED_(convert_float), PORT_ROUNDED_(convert_double);
/* clang-format on */
#endif

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wmacro-redefined"
#define abs port_abs_
#define max port_max_
#define min port_min_
#define pow port_pow_
#define sincos port_sincos_

#define kernel kernel_
#define global global_
#define local local_
#define constant constant_
#define generic generic_
#define half half_
#define pipe pipe_
#define read_only read_only_
#define write_only write_only_
#define read_write read_write_

/* These are likely names for a program's own functions, so they are freed instead. */
#define all all_
#define any any_
#define atomic_add atomic_add_
#define atomic_max atomic_max_
#define atomic_min atomic_min_
#define bit_reverse bit_reverse_
#define clamp clamp_
#define clz clz_
#define cross cross_
#define ctz ctz_
#define degrees degrees_
#define distance distance_
#define dot dot_
#define fract fract_
#define length length_
#define mad mad_
#define mix mix_
#define normalize normalize_
#define popcount popcount_
#define radians radians_
#define rotate rotate_
#define select select_
#define shuffle shuffle_
#define sign sign_
#define smoothstep smoothstep_
#define step step_
#define upsample upsample_
#pragma clang diagnostic pop
