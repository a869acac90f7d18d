/* A part of <portprop/device.h>: CUDA's math functions in OpenCL C. Those without a suffix, such as
 * sin, are OpenCL's own unless they would mean something else. */

/* clang-format off */
/* ---- Arithmetic that is rounded to the nearest, and never fused with its neighbours ---- */

#ifdef PORT_BY_PTX_
#define PORT_EXACT_(T, name, ptx, constraint, expression) \
    PORT_FUNCTION_ T name(T x, T y) { __asm__(ptx " %0, %0, %1;" : "+" constraint(x) : constraint(y)); return x; }
#else
#define PORT_EXACT_(T, name, ptx, constraint, expression) PORT_WORD_(T, name, (T x, T y), expression)
#endif

PORT_EXACT_(float, __fadd_rn, "add.rn.f32", "f", x + y)
PORT_EXACT_(float, __fsub_rn, "sub.rn.f32", "f", x - y)
PORT_EXACT_(float, __fmul_rn, "mul.rn.f32", "f", x * y)
PORT_WORD_(float, __fmaf_rn, (float x, float y, float z), fma(x, y, z))

/* A double's quotient and root are exact on every device, and a float's only on some. */
#if PORT_ARCH_HAS_DOUBLES
PORT_EXACT_(float, __fdiv_rn, "div.rn.f32", "f", (double)x / y)
PORT_WORD_(float, __frcp_rn, (float x), __fdiv_rn(1, x))
#ifdef PORT_BY_PTX_
PORT_FUNCTION_ float __fsqrt_rn(float x) { __asm__("sqrt.rn.f32 %0, %0;" : "+f"(x)); return x; }
#else
PORT_WORD_(float, __fsqrt_rn, (float x), sqrt((double)x))
#endif

PORT_EXACT_(double, __dadd_rn, "add.rn.f64", "d", x + y)
PORT_EXACT_(double, __dsub_rn, "sub.rn.f64", "d", x - y)
PORT_EXACT_(double, __dmul_rn, "mul.rn.f64", "d", x * y)
PORT_WORD_(double, __ddiv_rn,  (double x, double y),           x / y)
PORT_WORD_(double, __drcp_rn,  (double x),                     1 / x)
PORT_WORD_(double, __dsqrt_rn, (double x),                     sqrt(x))
PORT_WORD_(double, __fma_rn,   (double x, double y, double z), fma(x, y, z))
#endif

/* ---- C's names for float ---- */

/* CUDA makes a double of an integer argument. OpenCL refuses one, but only if it has doubles. */
#if PORT_ARCH_HAS_DOUBLES
#define PORT_NO_INTEGERS_(name, reals, integers)
#else
#define PORT_NO_INTEGERS_(name, reals, integers) __attribute__((overloadable)) float name reals, \
    name integers __attribute__((unavailable("an integer argument needs doubles")));
#endif
#define PORT_UNARY_(name)  PORT_WORD_(float, name##f, (float x), name(x)) PORT_NO_INTEGERS_(name, (float), (long))
#define PORT_BINARY_(name) PORT_WORD_(float, name##f, (float x, float y), name(x, y)) \
                           PORT_NO_INTEGERS_(name, (float, float), (long, long))

PORT_UNARY_(acos)   PORT_UNARY_(acosh)  PORT_UNARY_(asin)   PORT_UNARY_(asinh)  PORT_UNARY_(atan)   PORT_UNARY_(atanh)
PORT_UNARY_(cbrt)   PORT_UNARY_(ceil)   PORT_UNARY_(cos)    PORT_UNARY_(cosh)   PORT_UNARY_(cospi)  PORT_UNARY_(erf)
PORT_UNARY_(erfc)   PORT_UNARY_(exp)    PORT_UNARY_(exp10)  PORT_UNARY_(exp2)   PORT_UNARY_(expm1)  PORT_UNARY_(fabs)
PORT_UNARY_(floor)  PORT_UNARY_(lgamma) PORT_UNARY_(log)    PORT_UNARY_(log10)  PORT_UNARY_(log1p)  PORT_UNARY_(log2)
PORT_UNARY_(logb)   PORT_UNARY_(rint)   PORT_UNARY_(round)  PORT_UNARY_(rsqrt)  PORT_UNARY_(sin)    PORT_UNARY_(sinh)
PORT_UNARY_(sinpi)  PORT_UNARY_(sqrt)   PORT_UNARY_(tan)    PORT_UNARY_(tanh)   PORT_UNARY_(tgamma) PORT_UNARY_(trunc)

PORT_BINARY_(atan2) PORT_BINARY_(copysign) PORT_BINARY_(fdim)      PORT_BINARY_(fmax) PORT_BINARY_(fmin)
PORT_BINARY_(fmod)  PORT_BINARY_(hypot)    PORT_BINARY_(nextafter) PORT_BINARY_(pow)  PORT_BINARY_(remainder)

PORT_WORD_(float, fmaf,   (float x, float y, float z),  fma(x, y, z))
PORT_WORD_(float, ldexpf, (float x, int exponent),      ldexp(x, exponent))
PORT_WORD_(float, frexpf, (float x, int *exponent),     frexp(x, exponent))
PORT_WORD_(float, modff,  (float x, float *whole),      modf(x, whole))

/* ---- Those that OpenCL lacks, for float and for double ---- */

#define PORT_LACKING_(T, f)                                                                        \
    PORT_WORD_(T,    nearbyint##f, (T x),               rint(x))                                   \
    PORT_WORD_(T,    scalbn##f,    (T x, int exponent), ldexp(x, exponent))                        \
    PORT_WORD_(long, lrint##f,     (T x),               convert_long_sat_rte(x))                   \
    PORT_WORD_(long, llrint##f,    (T x),               convert_long_sat_rte(x))                   \
    PORT_WORD_(long, lround##f,    (T x),               convert_long_sat(round(x)))                \
    PORT_WORD_(long, llround##f,   (T x),               convert_long_sat(round(x)))                \
    PORT_WORD_(void, sincospi##f,  (T x, T *s, T *c),   (*s = sinpi(x), *c = cospi(x)))            \
    PORT_WORD_(void, port_sincos_, (T x, T *s, T *c),   *s = sincos(x, c))

PORT_LACKING_(float, f)
PORT_WITH_DOUBLES_(PORT_LACKING_(double, ))
#define sincosf port_sincos_

/* ---- The fast intrinsics ---- */

PORT_WORD_(float, __sinf,      (float x),          native_sin(x))
PORT_WORD_(float, __cosf,      (float x),          native_cos(x))
PORT_WORD_(float, __tanf,      (float x),          native_tan(x))
PORT_WORD_(float, __expf,      (float x),          native_exp(x))
PORT_WORD_(float, __exp10f,    (float x),          native_exp10(x))
PORT_WORD_(float, __logf,      (float x),          native_log(x))
PORT_WORD_(float, __log2f,     (float x),          native_log2(x))
PORT_WORD_(float, __log10f,    (float x),          native_log10(x))
PORT_WORD_(float, __powf,      (float x, float y), native_exp2(y * native_log2(x)))
PORT_WORD_(float, __fdividef,  (float x, float y), native_divide(x, y))
PORT_WORD_(float, fdividef,    (float x, float y), x / y)
PORT_WORD_(float, __saturatef, (float x),          fmin(fmax(x, 0.0F), 1.0F))
PORT_WORD_(void,  __sincosf,   (float x, float *s, float *c), (*s = __sinf(x), *c = __cosf(x)))

/* ---- Those that mean something else in OpenCL ---- */

/* Its min and max take no mixed types, and are undefined for a NaN. */
#define PORT_EXTREMA_(Result, A, B, least, most)                          \
    PORT_WORD_(Result, port_min_, (A x, B y), least((Result)x, (Result)y)) \
    PORT_WORD_(Result, port_max_, (A x, B y), most((Result)x, (Result)y))
#define PORT_MIXED_EXTREMA_(Weak, Strong, least, most)    \
    PORT_EXTREMA_(Strong, Strong, Strong, least, most) \
    PORT_EXTREMA_(Strong, Weak, Strong, least, most)   \
    PORT_EXTREMA_(Strong, Strong, Weak, least, most)

PORT_EXTREMA_(int, int, int, PORT_LESSER_, PORT_GREATER_)
PORT_EXTREMA_(long, long, long, PORT_LESSER_, PORT_GREATER_)
PORT_EXTREMA_(float, float, float, fmin, fmax)
PORT_MIXED_EXTREMA_(int, uint, PORT_LESSER_, PORT_GREATER_)
PORT_MIXED_EXTREMA_(long, ulong, PORT_LESSER_, PORT_GREATER_)
PORT_WITH_DOUBLES_(PORT_MIXED_EXTREMA_(float, double, fmin, fmax))

/* Its abs is unsigned, and takes no float. */
PORT_WORD_(int,   port_abs_, (int x),   abs(x))
PORT_WORD_(long,  port_abs_, (long x),  abs(x))
PORT_WORD_(float, port_abs_, (float x), fabs(x))
PORT_WORD_(long,  labs,      (long x),  abs(x))
PORT_WORD_(long,  llabs,     (long x),  abs(x))
PORT_WITH_DOUBLES_(PORT_WORD_(double, port_abs_, (double x), fabs(x)))

/* Its pow takes no mixed types. */
#define PORT_POW_(Result, A, B) PORT_WORD_(Result, port_pow_, (A x, B y), pow((Result)x, (Result)y))
PORT_POW_(float, float, float)
PORT_NO_INTEGERS_(port_pow_, (float, float), (float, long))
#if PORT_ARCH_HAS_DOUBLES
PORT_POW_(double, double, double) PORT_POW_(double, double, float) PORT_POW_(double, double, int)
PORT_POW_(double, float, double)  PORT_POW_(double, float, int)
PORT_POW_(double, int, double)    PORT_POW_(double, int, float)    PORT_POW_(double, int, int)
#endif
    /* clang-format on */
