/* A part of <portprop/device.h>: CUDA's integer intrinsics and casts in OpenCL C. */

/* clang-format off */
PORT_FUNCTION_ uint __brev(uint x)
{
#if defined(PORT_BY_PTX_) || defined(__AMDGCN__)
    return __builtin_bitreverse32(x);
#else
    x = (x & 0x55555555U) << 1 | (x >> 1 & 0x55555555U);
    x = (x & 0x33333333U) << 2 | (x >> 2 & 0x33333333U);
    x = (x & 0x0f0f0f0fU) << 4 | (x >> 4 & 0x0f0f0f0fU);
    x = (x & 0x00ff00ffU) << 8 | (x >> 8 & 0x00ff00ffU);
    return rotate(x, 16U);
#endif
}

PORT_FUNCTION_ uint __byte_perm(uint x, uint y, uint selectors)
{
    uint result = 0;
#if defined(PORT_BY_PTX_)
    __asm__("prmt.b32 %0, %1, %2, %3;" : "=r"(result) : "r"(x), "r"(y), "r"(selectors & 0x7777));
#else
    for (int i = 0; i < 4; i++) {
        result |= (uint)(port_join_(x, y) >> 8 * (selectors >> 4 * i & 7) & 0xff) << 8 * i;
    }
#endif
    return result;
}

PORT_WORD_(ulong, __brevll,   (ulong x),          port_join_(__brev((uint)(x >> 32)), __brev((uint)x)))
PORT_WORD_(int,   __popc,     (uint x),           popcount(x))
PORT_WORD_(int,   __popcll,   (ulong x),          popcount(x))
PORT_WORD_(int,   __clz,      (int x),            clz(x))
PORT_WORD_(int,   __clzll,    (long x),           clz(x))
PORT_WORD_(int,   __ffs,      (int x),            32 - clz((uint)x & (0 - (uint)x)))
PORT_WORD_(int,   __ffsll,    (long x),           64 - clz((ulong)x & (0 - (ulong)x)))
PORT_WORD_(int,   __mulhi,    (int x, int y),     mul_hi(x, y))
PORT_WORD_(uint,  __umulhi,   (uint x, uint y),   mul_hi(x, y))
PORT_WORD_(long,  __mul64hi,  (long x, long y),   mul_hi(x, y))
PORT_WORD_(ulong, __umul64hi, (ulong x, ulong y), mul_hi(x, y))
PORT_WORD_(int,   __mul24,    (int x, int y),     (uint)(x << 8 >> 8) * (uint)(y << 8 >> 8))
PORT_WORD_(uint,  __umul24,   (uint x, uint y),   (x & 0xffffff) * (y & 0xffffff))
PORT_WORD_(int,   __hadd,     (int x, int y),     hadd(x, y))
PORT_WORD_(uint,  __uhadd,    (uint x, uint y),   hadd(x, y))
PORT_WORD_(int,   __rhadd,    (int x, int y),     rhadd(x, y))
PORT_WORD_(uint,  __urhadd,   (uint x, uint y),   rhadd(x, y))

PORT_WORD_(uint, __sad,            (int x, int y, uint z),        (x > y ? (uint)x - (uint)y : (uint)y - (uint)x) + z)
PORT_WORD_(uint, __usad,           (uint x, uint y, uint z),      (x > y ? x - y : y - x) + z)
PORT_WORD_(uint, __funnelshift_l,  (uint low, uint high, uint n), port_join_(low, high) << (n & 31) >> 32)
PORT_WORD_(uint, __funnelshift_lc, (uint low, uint high, uint n), port_join_(low, high) << min(n, 32U) >> 32)
PORT_WORD_(uint, __funnelshift_r,  (uint low, uint high, uint n), port_join_(low, high) >> (n & 31))
PORT_WORD_(uint, __funnelshift_rc, (uint low, uint high, uint n), port_join_(low, high) >> min(n, 32U))

/* These are macros, since NVIDIA's compiler declares some of them. */
#define __float_as_int(x)  as_int((float)(x))
#define __float_as_uint(x) as_uint((float)(x))
#define __int_as_float(x)  as_float((int)(x))
#define __uint_as_float(x) as_float((uint)(x))

/* A conversion for each rounding: to the nearest, toward zero, up and down. */
#define PORT_CONVERSIONS_(name, From, To, convert)       \
    PORT_WORD_(To, name##_rn, (From x), convert##_rte(x)) \
    PORT_WORD_(To, name##_rz, (From x), convert##_rtz(x)) \
    PORT_WORD_(To, name##_ru, (From x), convert##_rtp(x)) \
    PORT_WORD_(To, name##_rd, (From x), convert##_rtn(x))

PORT_CONVERSIONS_(__float2int,  float, int,   convert_int_sat)
PORT_CONVERSIONS_(__float2uint, float, uint,  convert_uint_sat)
PORT_CONVERSIONS_(__float2ll,   float, long,  convert_long_sat)
PORT_CONVERSIONS_(__float2ull,  float, ulong, convert_ulong_sat)
PORT_CONVERSIONS_(__int2float,  int,   float, convert_float)
PORT_CONVERSIONS_(__uint2float, uint,  float, convert_float)
PORT_CONVERSIONS_(__ll2float,   long,  float, convert_float)
PORT_CONVERSIONS_(__ull2float,  ulong, float, convert_float)

#if PORT_ARCH_HAS_DOUBLES
PORT_WORD_(long,   __double_as_longlong, (double x),          as_long(x))
PORT_WORD_(double, __longlong_as_double, (long x),            as_double(x))
PORT_WORD_(int,    __double2hiint,       (double x),          as_ulong(x) >> 32)
PORT_WORD_(int,    __double2loint,       (double x),          as_ulong(x))
PORT_WORD_(double, __hiloint2double,     (int high, int low), as_double(port_join_((uint)low, (uint)high)))
PORT_WORD_(double, __int2double_rn,      (int x),             x)
PORT_WORD_(double, __uint2double_rn,     (uint x),            x)

PORT_CONVERSIONS_(__double2int,   double, int,    convert_int_sat)
PORT_CONVERSIONS_(__double2uint,  double, uint,   convert_uint_sat)
PORT_CONVERSIONS_(__double2ll,    double, long,   convert_long_sat)
PORT_CONVERSIONS_(__double2ull,   double, ulong,  convert_ulong_sat)
PORT_CONVERSIONS_(__double2float, double, float,  convert_float)
PORT_CONVERSIONS_(__ll2double,    long,   double, convert_double)
PORT_CONVERSIONS_(__ull2double,   ulong,  double, convert_double)
#endif
/* clang-format on */
