/* HIP's queries. In an overlay they call the vendor's functions, unless a snapshot is replayed. But
 * with the HIP backend, a device's values always come from portprop, which corrects them. */
#ifndef PORTPROP_COMPAT_HIP_CALLS_H
#define PORTPROP_COMPAT_HIP_CALLS_H

#include "answers.h"
#include "members.h"
#include "settings.h"
#if !PORT_HIP_IS_REAL
#include "hip_types.h"
#endif

#if HIP_VERSION_MAJOR >= 6
#define PORT_HIP_HAS(hip, text) PORT_IN_6##hip(text)
#else
#define PORT_HIP_HAS(hip, text) PORT_IN_5##hip(text)
#endif

/* AMD's HIP has it from 5.3. */
#if HIP_VERSION >= 50300000 || defined(__HIP_PLATFORM_NVIDIA__)
#define PORT_HIP_HAS_SET_LIMIT 1
#else
#define PORT_HIP_HAS_SET_LIMIT 0
#endif

/* HIP's own flags are bit-fields. */
#define PORT_EACH_HIP_FLAG(FLAG)                                                               \
    FLAG(hasGlobalInt32Atomics), FLAG(hasGlobalFloatAtomicExch), FLAG(hasSharedInt32Atomics),  \
        FLAG(hasSharedFloatAtomicExch), FLAG(hasFloatAtomicAdd), FLAG(hasGlobalInt64Atomics),  \
        FLAG(hasSharedInt64Atomics), FLAG(hasDoubles), FLAG(hasWarpVote), FLAG(hasWarpBallot), \
        FLAG(hasWarpShuffle), FLAG(hasFunnelShift), FLAG(hasThreadFenceSystem),                \
        FLAG(hasSyncThreadsExt), FLAG(hasSurfaceFuncs), FLAG(has3dGrid),                       \
        FLAG(hasDynamicParallelism)

/* NOLINTBEGIN(bugprone-sizeof-expression,misc-redundant-expression): same code for each row */
/* Does not change the members that portprop does not have. */
static inline portError_t portCompatHipCorrect(hipDeviceProp_t *prop, int device)
{
    portDeviceProp_t ours;
    const portError_t error = portGetDeviceProperties(&ours, device);
    if (error == portSuccess) {
#define PORT_MEMBER(type, name, dimension, cuda, hip) \
    PORT_HIP_HAS(_##hip, PORT_COPY(prop, &ours, name))
#include "members.def"
#if PORT_HIP_IS_REAL
#define PORT_FLAG(name) prop->arch.name = ours.arch.name
        PORT_EACH_HIP_FLAG(PORT_FLAG);
#undef PORT_FLAG
#else
        prop->arch = ours.arch;
#endif
    }
    return error;
}

static inline portError_t portCompatHipChoose(int *device, const hipDeviceProp_t *prop)
{
    portDeviceProp_t wanted;
    if (!prop) {
        return portErrorInvalidValue;
    }
    memset(&wanted, 0, sizeof wanted);
#define PORT_MEMBER(type, name, dimension, cuda, hip) \
    PORT_HIP_HAS(_##hip, PORT_COPY(&wanted, prop, name))
#include "members.def"
    /* HIP has two members for a multiprocessor's shared memory; portprop has one. */
#if HIP_VERSION_MAJOR >= 6
    if (prop->sharedMemPerMultiprocessor > wanted.sharedMemPerMultiprocessor) {
        wanted.sharedMemPerMultiprocessor = prop->sharedMemPerMultiprocessor;
    }
#endif
#define PORT_FLAG(name) wanted.arch.name = prop->arch.name
    PORT_EACH_HIP_FLAG(PORT_FLAG);
#undef PORT_FLAG
    return portChooseDevice(device, &wanted);
}
/* NOLINTEND(bugprone-sizeof-expression,misc-redundant-expression) */

/* HIP gives HSA's number for a link's type, and has none for NVLink. */
static inline portError_t portCompatHipLink(int device, int peer, uint32_t *type, uint32_t *hops)
{
    const uint32_t pcie = 2;
    const uint32_t xgmi = 4;
    portLinkInfo_t link;
    if (!type || !hops || device < 0 || peer < 0 || device == peer) {
        return portErrorInvalidValue;
    }
    const portError_t error = portDeviceGetLinkInfo(&link, device, peer);
    if (error != portSuccess) {
        return error;
    }
    if (link.hops == 0 || (link.type != portLinkPcie && link.type != portLinkXgmi)) {
        return portErrorNotSupported;
    }
    *type = link.type == portLinkPcie ? pcie : xgmi;
    *hops = (uint32_t)link.hops;
    return portSuccess;
}

#if HIP_VERSION >= 70200000
static inline portError_t portCompatHipChip(int *value, int device)
{
    portDeviceProp_t prop;
    const portError_t error =
        value ? portGetDeviceProperties(&prop, device) : portErrorInvalidValue;
    if (error != portSuccess || prop.gpuPciDeviceID == 0) {
        return error != portSuccess ? error : portErrorNotSupported;
    }
    *value = (int)(prop.gpuPciDeviceID >> 16);
    return portSuccess;
}
#endif

/* For the two HDP attributes HIP writes a pointer, not an int. Only a live runtime has those
 * registers, so elsewhere it is NULL, as in the struct. */
static inline portError_t portCompatHipValue(int *value, hipDeviceAttribute_t attr, int device)
{
#if HIP_VERSION >= 70200000
    if (attr == hipDeviceAttributePciChipId) {
        return portCompatHipChip(value, device);
    }
    if (attr == hipDeviceAttributeHostNumaId) {
        return portDeviceGetAttribute(value, portDeviceAttributeNumaNode, device);
    }
#endif
    const bool isPointer =
        attr == hipDeviceAttributeHdpMemFlushCntl || attr == hipDeviceAttributeHdpRegFlushCntl;
    if (!isPointer || !value || (PORT_HIP_IS_REAL && portCompatIsLive())) {
        return portCompatAttribute(value, portCompatHipAttribute((int)attr), device);
    }
    const portError_t error = portDeviceGet(value, device);
    if (error == portSuccess) {
        void *volatile pointer = value; /* a compiler would warn every caller that has an int */
        memset(pointer, 0, sizeof(unsigned *));
    }
    return error;
}

/* Under hipcc another backend may be in use, whose ordinals are not HIP's. */
#ifdef PORTPROP_BACKEND_HIP
#define PORT_HIP_CORRECTS true
#else
#define PORT_HIP_CORRECTS false
#endif

static inline hipError_t portCompatHipGetDeviceProperties(hipDeviceProp_t *prop, int device)
{
#if PORT_HIP_IS_REAL
    if (portCompatIsLive()) {
        const hipError_t error = hipGetDeviceProperties(prop, device);
        return error == hipSuccess && PORT_HIP_CORRECTS
                   ? (hipError_t)portCompatCode(portCompatHipCorrect(prop, device))
                   : error;
    }
#endif
    if (prop) {
        memset(prop, 0, sizeof *prop);
    }
    return (hipError_t)portCompatRemember(prop ? portCompatHipCorrect(prop, device)
                                               : portErrorInvalidValue);
}

/* If portprop fails this calls the vendor, which has more attributes and its own error codes. */
#define PORT_VALUE_CALL(name, parameters, arguments, answer)                                 \
    static inline hipError_t portCompatHip##name parameters                                  \
    {                                                                                        \
        PORT_HIP_IF_LIVE(PORT_HIP_CORRECTS && (answer) == portSuccess ? hipSuccess           \
                                                                      : hip##name arguments) \
        return (hipError_t)portCompatRemember(answer);                                       \
    }

#define PORT_CALL(name, parameters, arguments, answer)      \
    static inline hipError_t portCompatHip##name parameters \
    {                                                       \
        PORT_HIP_IF_LIVE(hip##name arguments)               \
        return (hipError_t)(answer);                        \
    }

/* clang-format off */
PORT_VALUE_CALL(DeviceGetAttribute, (int *value, hipDeviceAttribute_t attr, int device), (value, attr, device),
    portCompatHipValue(value, attr, device))
PORT_VALUE_CALL(DeviceGetName, (char *name, int size, hipDevice_t device), (name, size, device),
    portDeviceGetName(name, size, device))

PORT_CALL(Init, (unsigned flags), (flags),
    portCompatRemember(portCompatStart(flags)))
PORT_CALL(DeviceGet, (hipDevice_t *device, int ordinal), (device, ordinal),
    portCompatRemember(portDeviceGet(device, ordinal)))
PORT_CALL(DeviceTotalMem, (size_t *bytes, hipDevice_t device), (bytes, device),
    portCompatRemember(portDeviceTotalMem(bytes, device)))
PORT_CALL(DeviceComputeCapability, (int *major, int *minor, hipDevice_t device), (major, minor, device),
    portCompatRemember(portDeviceComputeCapability(major, minor, device)))
PORT_CALL(DeviceGetUuid, (hipUUID *uuid, hipDevice_t device), (uuid, device),
    portCompatRemember(portDeviceGetUuid((portUUID *)uuid, device)))
PORT_CALL(ChooseDevice, (int *device, const hipDeviceProp_t *prop), (device, prop),
    portCompatRemember(portCompatHipChoose(device, prop)))
#if !PORT_HIP_IS_REAL || !defined(__HIP_PLATFORM_NVIDIA__)
PORT_CALL(ExtGetLinkTypeAndHopCount, (int device, int peer, uint32_t *type, uint32_t *hops), (device, peer, type, hops),
    portCompatRemember(portCompatHipLink(device, peer, type, hops)))
#define hipExtGetLinkTypeAndHopCount portCompatHipExtGetLinkTypeAndHopCount
#endif

/* In an overlay, a kernel's queries stay the vendor's. */
#if !PORT_HIP_IS_REAL
PORT_CALL(FuncGetAttribute, (int *value, hipFunction_attribute attr, hipFunction_t function), (),
    portCompatRemember(portCompatFunctionValue(value, (int)attr, function)))
PORT_CALL(ModuleOccupancyMaxActiveBlocksPerMultiprocessor, (int *blocks, hipFunction_t function, int blockSize, size_t shared), (),
    portCompatRemember(portModuleOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, blockSize, shared)))
PORT_CALL(ModuleOccupancyMaxPotentialBlockSize, (int *gridSize, int *blockSize, hipFunction_t function, size_t shared, int limit), (),
    portCompatRemember(portModuleOccupancyMaxPotentialBlockSize(gridSize, blockSize, function, shared, limit)))
#endif
/* clang-format on */
#undef PORT_VALUE_CALL

#define PORT_KERNEL_CALL PORT_CALL
#define PORT_BACKEND portBackendHip
#define PORT_VERSION HIP_VERSION
#define PORT_LINK_ATTRIBUTE hipDeviceP2PAttr
#define PORT_FIRST_LINK_ATTRIBUTE hipDevP2PAttrPerformanceRank
#if PORT_HIP_IS_REAL && defined(__HIP_PLATFORM_NVIDIA__)
#define PORT_LIMIT hipLimit_t
#else
#define PORT_LIMIT enum hipLimit_t
#endif
#define PORT_CACHE_CONFIG hipFuncCache_t
#define PORT_BANK_CONFIG hipSharedMemConfig
#define PORT_CAN_SET PORT_HIP_CAN_SET
#define PORT_HAS_SET_LIMIT PORT_HIP_HAS_SET_LIMIT
#include "runtime_calls.h"

#if !PORT_HIP_IS_REAL
static inline const char *hipGetErrorName(hipError_t error)
{
    return
#define PORT_ERROR(name, code) error == (name) ? #name:
#include "hip_errors.def"
        "hipErrorUnknown";
}

static inline const char *hipGetErrorString(hipError_t error)
{
    const char *name = hipGetErrorName(error);
    const int asInCuda = error == hipErrorInvalidChannelDescriptor ? 20
                         : error == hipErrorInvalidTexture         ? 18
                         : strcmp(name, "hipErrorUnknown") == 0    ? (int)portCompatUnknown
                                                                   : (int)error;
    return portCompatWords(asInCuda, name);
}

/* Unlike the two above, these refuse a code that HIP does not have. */
static inline hipError_t hipDrvGetErrorName(hipError_t error, const char **text)
{
    const char *name = hipGetErrorName(error);
    if (!text || (error != hipErrorUnknown && strcmp(name, "hipErrorUnknown") == 0)) {
        return hipErrorInvalidValue;
    }
    *text = name;
    return hipSuccess;
}

static inline hipError_t hipDrvGetErrorString(hipError_t error, const char **text)
{
    const hipError_t result = hipDrvGetErrorName(error, text);
    if (result == hipSuccess) {
        *text = hipGetErrorString(error);
    }
    return result;
}

#define PORT_NAME(name) hip##name
#include "kernel_calls.h"

#define hipFuncGetAttribute portCompatHipFuncGetAttribute
#define hipModuleOccupancyMaxActiveBlocksPerMultiprocessor \
    portCompatHipModuleOccupancyMaxActiveBlocksPerMultiprocessor
#define hipModuleOccupancyMaxPotentialBlockSize portCompatHipModuleOccupancyMaxPotentialBlockSize
#endif

#undef hipChooseDevice
#undef hipGetDeviceProperties
#define hipGetDeviceCount portCompatHipGetDeviceCount
#define hipGetDevice portCompatHipGetDevice
#define hipSetDevice portCompatHipSetDevice
#define hipMemGetInfo portCompatHipMemGetInfo
#define hipDeviceSynchronize portCompatHipDeviceSynchronize
#define hipDeviceReset portCompatHipDeviceReset
#define hipDeviceCanAccessPeer portCompatHipDeviceCanAccessPeer
#define hipDeviceGetP2PAttribute portCompatHipDeviceGetP2PAttribute
#define hipDeviceGetPCIBusId portCompatHipDeviceGetPCIBusId
#define hipDeviceGetByPCIBusId portCompatHipDeviceGetByPCIBusId
#define hipDriverGetVersion portCompatHipDriverGetVersion
#define hipRuntimeGetVersion portCompatHipRuntimeGetVersion
#define hipDeviceGetLimit portCompatHipDeviceGetLimit
#define hipGetDeviceFlags portCompatHipGetDeviceFlags
#define hipDeviceGetCacheConfig portCompatHipDeviceGetCacheConfig
#define hipDeviceGetSharedMemConfig portCompatHipDeviceGetSharedMemConfig
#define hipGetLastError portCompatHipGetLastError
#define hipPeekAtLastError portCompatHipPeekAtLastError
#define hipDeviceGetAttribute portCompatHipDeviceGetAttribute
#define hipChooseDevice portCompatHipChooseDevice
#define hipGetDeviceProperties portCompatHipGetDeviceProperties
#define hipInit portCompatHipInit
#define hipDeviceGet portCompatHipDeviceGet
#define hipDeviceGetName portCompatHipDeviceGetName
#define hipDeviceTotalMem portCompatHipDeviceTotalMem
#define hipDeviceComputeCapability portCompatHipDeviceComputeCapability
#define hipDeviceGetUuid portCompatHipDeviceGetUuid
#if PORT_HIP_CAN_SET
#define hipSetDeviceFlags portCompatHipSetDeviceFlags
#if PORT_HIP_HAS_SET_LIMIT
#define hipDeviceSetLimit portCompatHipDeviceSetLimit
#endif
#define hipDeviceSetCacheConfig portCompatHipDeviceSetCacheConfig
#define hipDeviceSetSharedMemConfig portCompatHipDeviceSetSharedMemConfig
#define hipDeviceEnablePeerAccess portCompatHipDeviceEnablePeerAccess
#define hipDeviceDisablePeerAccess portCompatHipDeviceDisablePeerAccess
#endif

#endif
