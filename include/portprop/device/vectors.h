/* A part of <portprop/device.h>: CUDA's vector types in OpenCL C. OpenCL's own have another layout,
 * and read an initializer such as {1, 2, 3, 4} otherwise. Each starts with an array, since Mesa 22
 * miscompiles the cast of a struct's pointer to its first member's. */

#define char2 port_char2_
#define char3 port_char3_
#define char4 port_char4_
#define uchar2 port_uchar2_
#define uchar3 port_uchar3_
#define uchar4 port_uchar4_
#define short2 port_short2_
#define short3 port_short3_
#define short4 port_short4_
#define ushort2 port_ushort2_
#define ushort3 port_ushort3_
#define ushort4 port_ushort4_
#define int2 port_int2_
#define int3 port_int3_
#define int4 port_int4_
#define uint2 port_uint2_
#define uint3 port_uint3_
#define uint4 port_uint4_
#define long2 port_long2_
#define long3 port_long3_
#define long4 port_long4_
#define ulong2 port_ulong2_
#define ulong3 port_ulong3_
#define ulong4 port_ulong4_
#define float2 port_float2_
#define float3 port_float3_
#define float4 port_float4_
#define double2 port_double2_
#define double3 port_double3_
#define double4 port_double4_

/* clang-format off */
#pragma clang diagnostic ignored "-Wmissing-braces"
#define PORT_ALIGNED_(bytes) __attribute__((aligned((bytes) < 16 ? (bytes) : 16)))
#define PORT_VECTORS_(T, name)                                                                   \
    typedef union                              { T all_[1]; struct { T x; }; }          name##1; \
    typedef union PORT_ALIGNED_(2 * sizeof(T)) { T all_[2]; struct { T x, y; }; }       name##2; \
    typedef union                              { T all_[3]; struct { T x, y, z; }; }    name##3; \
    typedef union PORT_ALIGNED_(4 * sizeof(T)) { T all_[4]; struct { T x, y, z, w; }; } name##4; \
    PORT_FUNCTION_ name##1 make_##name##1(T x)                { return (name##1){x}; }           \
    PORT_FUNCTION_ name##2 make_##name##2(T x, T y)           { return (name##2){x, y}; }        \
    PORT_FUNCTION_ name##3 make_##name##3(T x, T y, T z)      { return (name##3){x, y, z}; }     \
    PORT_FUNCTION_ name##4 make_##name##4(T x, T y, T z, T w) { return (name##4){x, y, z, w}; }

PORT_VECTORS_(char, char) PORT_VECTORS_(uchar, uchar) PORT_VECTORS_(short, short)   PORT_VECTORS_(ushort, ushort)
PORT_VECTORS_(long, long) PORT_VECTORS_(ulong, ulong) PORT_VECTORS_(long, longlong) PORT_VECTORS_(ulong, ulonglong)
PORT_VECTORS_(int, int)   PORT_VECTORS_(uint, uint)   PORT_VECTORS_(float, float)
PORT_WITH_DOUBLES_(PORT_VECTORS_(double, double))
    /* clang-format on */
