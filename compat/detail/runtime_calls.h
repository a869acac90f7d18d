/* The calls that the CUDA runtime and HIP spell alike. Each dialect includes this once, with:
 *   PORT_CALL(name, parameters, arguments, answer)   defines its wrapper
 *   PORT_KERNEL_CALL(...)   the same, for a call that CUDA's kernels can make too
 *   PORT_BACKEND, PORT_VERSION, PORT_LINK_ATTRIBUTE and PORT_FIRST_LINK_ATTRIBUTE
 *   PORT_LIMIT, PORT_CACHE_CONFIG and PORT_BANK_CONFIG   the types of those settings
 *   PORT_CAN_SET   see mode.h
 *   PORT_HAS_SET_LIMIT   whether its runtime has that call */

/* clang-format off */
PORT_KERNEL_CALL(GetDeviceCount, (int *count), (count),
    portCompatRemember(portGetDeviceCount(count)))
PORT_KERNEL_CALL(GetDevice, (int *device), (device),
    portCompatRemember(portGetDevice(device)))
PORT_CALL(SetDevice, (int device), (device),
    portCompatRemember(portSetDevice(device)))
PORT_CALL(MemGetInfo, (size_t *freeBytes, size_t *totalBytes), (freeBytes, totalBytes),
    portCompatRemember(portMemGetInfo(freeBytes, totalBytes)))
PORT_CALL(DeviceSynchronize, (void), (),
    portCompatRemember(portDeviceSynchronize()))
PORT_CALL(DeviceReset, (void), (),
    portCompatReset())

PORT_CALL(DeviceCanAccessPeer, (int *canAccess, int device, int peer), (canAccess, device, peer),
    portCompatRemember(portDeviceCanAccessPeer(canAccess, device, peer)))
PORT_CALL(DeviceGetP2PAttribute, (int *value, PORT_LINK_ATTRIBUTE attr, int device, int peer), (value, attr, device, peer),
    portCompatRemember(portCompatLink(value, (int)attr, PORT_FIRST_LINK_ATTRIBUTE, device, peer)))
PORT_CALL(DeviceGetPCIBusId, (char *address, int size, int device), (address, size, device),
    portCompatRemember(portCompatAddress(address, size, device)))
PORT_CALL(DeviceGetByPCIBusId, (int *device, const char *address), (device, address),
    portCompatRemember(portDeviceGetByPCIBusId(device, address)))

PORT_CALL(DriverGetVersion, (int *version), (version),
    portCompatKeep(portCompatVersion(version, portDriverGetVersion, PORT_BACKEND, PORT_VERSION)))
PORT_KERNEL_CALL(RuntimeGetVersion, (int *version), (version),
    portCompatKeep(portCompatVersion(version, portRuntimeGetVersion, PORT_BACKEND, PORT_VERSION)))

/* CUDA deprecates the two calls about banks. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
PORT_CALL(GetDeviceFlags, (unsigned *flags), (flags),
    portCompatGetFlags(flags, PORT_BACKEND))
PORT_KERNEL_CALL(DeviceGetLimit, (size_t *value, PORT_LIMIT limit), (value, limit),
    portCompatGetLimit(value, (int)limit, PORT_BACKEND))
PORT_KERNEL_CALL(DeviceGetCacheConfig, (PORT_CACHE_CONFIG *config), (config),
    portCompatGetCacheConfig(config))
PORT_CALL(DeviceGetSharedMemConfig, (PORT_BANK_CONFIG *config), (config),
    portCompatGetBankConfig(config))

#if PORT_CAN_SET
PORT_CALL(SetDeviceFlags, (unsigned flags), (flags),
    portCompatSetFlags(flags, PORT_BACKEND))
#if PORT_HAS_SET_LIMIT
PORT_CALL(DeviceSetLimit, (PORT_LIMIT limit, size_t value), (limit, value),
    portCompatSetLimit((int)limit, value, PORT_BACKEND))
#endif
PORT_CALL(DeviceSetCacheConfig, (PORT_CACHE_CONFIG config), (config),
    portCompatSetCacheConfig((unsigned)config))
PORT_CALL(DeviceSetSharedMemConfig, (PORT_BANK_CONFIG config), (config),
    portCompatSetBankConfig((unsigned)config))
PORT_CALL(DeviceEnablePeerAccess, (int peer, unsigned flags), (peer, flags),
    portCompatSetPeer(peer, flags, true, PORT_BACKEND))
PORT_CALL(DeviceDisablePeerAccess, (int peer), (peer),
    portCompatSetPeer(peer, 0, false, PORT_BACKEND))
#endif
#pragma GCC diagnostic pop

PORT_KERNEL_CALL(GetLastError, (void), (), portCompatTakeLastError())
PORT_KERNEL_CALL(PeekAtLastError, (void), (), portCompatLastError)
/* clang-format on */

#undef PORT_CALL
#undef PORT_KERNEL_CALL
#undef PORT_BACKEND
#undef PORT_VERSION
#undef PORT_LINK_ATTRIBUTE
#undef PORT_FIRST_LINK_ATTRIBUTE
#undef PORT_LIMIT
#undef PORT_CACHE_CONFIG
#undef PORT_BANK_CONFIG
#undef PORT_CAN_SET
#undef PORT_HAS_SET_LIMIT
