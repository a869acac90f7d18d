/* Part of portprop.h: the choice of a backend, and its name for each function.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef PORTPROP_BACKEND_H
#define PORTPROP_BACKEND_H

/* The pkg-config module defines the backend. AUTO opens the first three when the program runs.
 * SYSTEM starts no runtime: it asks NVML and the kernel. OFFLINE only replays snapshots. */
#ifndef PORTPROP_SYMBOL /* the library's own shared code has no backend */
#if !defined(PORTPROP_BACKEND_CUDA) && !defined(PORTPROP_BACKEND_HIP) &&      \
    !defined(PORTPROP_BACKEND_OPENCL) && !defined(PORTPROP_BACKEND_SYSTEM) && \
    !defined(PORTPROP_BACKEND_OFFLINE) && !defined(PORTPROP_BACKEND_AUTO)
#include <portprop/config.h>
#endif

#if (defined(PORTPROP_BACKEND_CUDA) + defined(PORTPROP_BACKEND_HIP) +      \
     defined(PORTPROP_BACKEND_OPENCL) + defined(PORTPROP_BACKEND_SYSTEM) + \
     defined(PORTPROP_BACKEND_OFFLINE) + defined(PORTPROP_BACKEND_AUTO)) > 1
#error "portprop: define only one PORTPROP_BACKEND_ macro in a source file"
#elif defined(PORTPROP_BACKEND_CUDA)
#define PORTPROP_SYMBOL(name) portCuda##name
#elif defined(PORTPROP_BACKEND_HIP)
#define PORTPROP_SYMBOL(name) portHip##name
#elif defined(PORTPROP_BACKEND_OPENCL)
#define PORTPROP_SYMBOL(name) portOpenCL##name
#elif defined(PORTPROP_BACKEND_SYSTEM)
#define PORTPROP_SYMBOL(name) portSystem##name
#elif defined(PORTPROP_BACKEND_OFFLINE)
#define PORTPROP_SYMBOL(name) portOffline##name
#elif defined(PORTPROP_BACKEND_AUTO)
#define PORTPROP_SYMBOL(name) portAuto##name
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define PORTPROP_API __attribute__((visibility("default")))
#else
#define PORTPROP_API
#endif
#endif

/* Each backend has its own symbols: a mismatch is a link error, and two can share a program. */
#define portGetDeviceCount PORTPROP_SYMBOL(GetDeviceCount)
#define portGetDeviceProperties PORTPROP_SYMBOL(GetDeviceProperties)
#define portDeviceGetAttribute PORTPROP_SYMBOL(DeviceGetAttribute)
#define portDeviceGetAttribute64 PORTPROP_SYMBOL(DeviceGetAttribute64)
#define portDeviceGet PORTPROP_SYMBOL(DeviceGet)
#define portDeviceGetName PORTPROP_SYMBOL(DeviceGetName)
#define portDeviceTotalMem PORTPROP_SYMBOL(DeviceTotalMem)
#define portDeviceComputeCapability PORTPROP_SYMBOL(DeviceComputeCapability)
#define portDeviceGetCudaCapability PORTPROP_SYMBOL(DeviceGetCudaCapability)
#define portDeviceGetUuid PORTPROP_SYMBOL(DeviceGetUuid)
#define portDeviceGetPCIBusId PORTPROP_SYMBOL(DeviceGetPCIBusId)
#define portDeviceGetByPCIBusId PORTPROP_SYMBOL(DeviceGetByPCIBusId)
#define portDeviceGetByUuid PORTPROP_SYMBOL(DeviceGetByUuid)
#define portChooseDevice PORTPROP_SYMBOL(ChooseDevice)
#define portDeviceCanAccessPeer PORTPROP_SYMBOL(DeviceCanAccessPeer)
#define portDeviceGetP2PAttribute PORTPROP_SYMBOL(DeviceGetP2PAttribute)
#define portDeviceHasExtension PORTPROP_SYMBOL(DeviceHasExtension)
#define portDeviceGetExtensions PORTPROP_SYMBOL(DeviceGetExtensions)
#define portDeviceGetNativeHandles PORTPROP_SYMBOL(DeviceGetNativeHandles)
#define portDeviceGetByNativeHandle PORTPROP_SYMBOL(DeviceGetByNativeHandle)
#define portDeviceGetBackendOrdinal PORTPROP_SYMBOL(DeviceGetBackendOrdinal)
#define portCheckBackend PORTPROP_SYMBOL(CheckBackend)
#define portDeviceGetOrigin PORTPROP_SYMBOL(DeviceGetOrigin)
#define portDeviceGetCpuList PORTPROP_SYMBOL(DeviceGetCpuList)
#define portDeviceGetLinkInfo PORTPROP_SYMBOL(DeviceGetLinkInfo)
#define portSetDevice PORTPROP_SYMBOL(SetDevice)
#define portGetDevice PORTPROP_SYMBOL(GetDevice)
#define portMemGetInfo PORTPROP_SYMBOL(MemGetInfo)
#define portDeviceSynchronize PORTPROP_SYMBOL(DeviceSynchronize)
#define portDeviceReset PORTPROP_SYMBOL(DeviceReset)
#define portDriverGetVersion PORTPROP_SYMBOL(DriverGetVersion)
#define portRuntimeGetVersion PORTPROP_SYMBOL(RuntimeGetVersion)
#define portGetVersion PORTPROP_SYMBOL(GetVersion)
#define portGetBackendName PORTPROP_SYMBOL(GetBackendName)
#define portGetErrorName PORTPROP_SYMBOL(GetErrorName)
#define portGetErrorString PORTPROP_SYMBOL(GetErrorString)
#define portGetErrorDetail PORTPROP_SYMBOL(GetErrorDetail)
#define portGetSource PORTPROP_SYMBOL(GetSource)
#define portGetSourceName PORTPROP_SYMBOL(GetSourceName)
#define portGetOrigin PORTPROP_SYMBOL(GetOrigin)
#define portGetField PORTPROP_SYMBOL(GetField)
#define portFindField PORTPROP_SYMBOL(FindField)
#define portGetFieldValue PORTPROP_SYMBOL(GetFieldValue)
#define portFormatField PORTPROP_SYMBOL(FormatField)
#define portCheckLaunch PORTPROP_SYMBOL(CheckLaunch)
#define portOccupancyMaxActiveBlocks PORTPROP_SYMBOL(OccupancyMaxActiveBlocks)
#define portOccupancyLimitingResource PORTPROP_SYMBOL(OccupancyLimitingResource)
#define portOccupancyBestBlockSize PORTPROP_SYMBOL(OccupancyBestBlockSize)
#define portGetBuildOptions PORTPROP_SYMBOL(GetBuildOptions)
#define portGetDeviceHeader PORTPROP_SYMBOL(GetDeviceHeader)
#define portGetKernelHeader PORTPROP_SYMBOL(GetKernelHeader)
#define portTranslateToOpenCL PORTPROP_SYMBOL(TranslateToOpenCL)
#define portGetTuningKey PORTPROP_SYMBOL(GetTuningKey)
#define portCheckTargets PORTPROP_SYMBOL(CheckTargets)
#define portFuncGetAttributes PORTPROP_SYMBOL(FuncGetAttributes)
#define portOccupancyMaxActiveBlocksPerMultiprocessor \
    PORTPROP_SYMBOL(OccupancyMaxActiveBlocksPerMultiprocessor)
#define portOccupancyMaxPotentialBlockSize PORTPROP_SYMBOL(OccupancyMaxPotentialBlockSize)
#define portCheckKernelLaunch PORTPROP_SYMBOL(CheckKernelLaunch)
#define portModuleFuncGetAttributes PORTPROP_SYMBOL(ModuleFuncGetAttributes)
#define portModuleOccupancyMaxActiveBlocksPerMultiprocessor \
    PORTPROP_SYMBOL(ModuleOccupancyMaxActiveBlocksPerMultiprocessor)
#define portModuleOccupancyMaxPotentialBlockSize \
    PORTPROP_SYMBOL(ModuleOccupancyMaxPotentialBlockSize)
#define portFuncSetMaxDynamicSharedSize PORTPROP_SYMBOL(FuncSetMaxDynamicSharedSize)
#define portModuleFuncSetMaxDynamicSharedSize PORTPROP_SYMBOL(ModuleFuncSetMaxDynamicSharedSize)
#define portModuleCheckKernelLaunch PORTPROP_SYMBOL(ModuleCheckKernelLaunch)
#define portCheckRequirements PORTPROP_SYMBOL(CheckRequirements)
#define portSelectDevice PORTPROP_SYMBOL(SelectDevice)
#define portSelectDeviceForRank PORTPROP_SYMBOL(SelectDeviceForRank)
#define portSelectNearestDeviceForRank PORTPROP_SYMBOL(SelectNearestDeviceForRank)
#define portGetLocalRank PORTPROP_SYMBOL(GetLocalRank)
#define portSelectDeviceForLocalRank PORTPROP_SYMBOL(SelectDeviceForLocalRank)
#define portGetCpuBinding PORTPROP_SYMBOL(GetCpuBinding)
#define portPlanRanks PORTPROP_SYMBOL(PlanRanks)
#define portIsReplaying PORTPROP_SYMBOL(IsReplaying)
#define portSnapshotCapture PORTPROP_SYMBOL(SnapshotCapture)
#define portSnapshotLoad PORTPROP_SYMBOL(SnapshotLoad)
#define portSnapshotSave PORTPROP_SYMBOL(SnapshotSave)
#define portSnapshotWrite PORTPROP_SYMBOL(SnapshotWrite)
#define portSnapshotFree PORTPROP_SYMBOL(SnapshotFree)
#define portSnapshotGetDeviceCount PORTPROP_SYMBOL(SnapshotGetDeviceCount)
#define portSnapshotGetDeviceProperties PORTPROP_SYMBOL(SnapshotGetDeviceProperties)
#define portSnapshotGetExtensions PORTPROP_SYMBOL(SnapshotGetExtensions)
#define portSnapshotGetP2PAttribute PORTPROP_SYMBOL(SnapshotGetP2PAttribute)
#define portSnapshotGetCpuList PORTPROP_SYMBOL(SnapshotGetCpuList)
#define portSnapshotGetLinkInfo PORTPROP_SYMBOL(SnapshotGetLinkInfo)
#define portSnapshotGetVersions PORTPROP_SYMBOL(SnapshotGetVersions)
#define portSnapshotGetText PORTPROP_SYMBOL(SnapshotGetText)

#endif
