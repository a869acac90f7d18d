/* Every public function with bad arguments. linking.test sees that none is left out. */
#include "harness.h"

#include <limits.h>
#include <string.h>

#define INVALID(call) ck_assert_error(call, portErrorInvalidValue)
#define NO_SUCH_DEVICE(call) ck_assert_error(call, portErrorInvalidDevice)

static int device_count;
static portDeviceProp_t prop;
static portSnapshot_t *snapshot;

/* For answers that do not matter. */
static int number;
static int64_t wide;
static size_t size;
static const char *text;
static char buffer[PORTPROP_BUILD_OPTIONS_SIZE];

/* Then device 0 takes the warm paths, and the others the cold ones. */
static void start(void)
{
    device_count = use_several_devices();
    prop = properties_of(0);
    ck_assert_ok(portSnapshotCapture(&snapshot, (int[]){0}, 1));
}

START_TEST(null_in_a_query)
{
    start();
    const int device = _i;
    INVALID(portGetDeviceCount(NULL));
    INVALID(portGetDeviceProperties(NULL, device));
    INVALID(portDeviceGetAttribute(NULL, portDeviceAttributeWarpSize, device));
    INVALID(portDeviceGetAttribute64(NULL, portDeviceAttributeWarpSize, device));
    INVALID(portDeviceGet(NULL, device));
    INVALID(portDeviceGetName(NULL, 8, device));
    INVALID(portDeviceTotalMem(NULL, device));
    INVALID(portDeviceComputeCapability(NULL, &number, device));
    INVALID(portDeviceComputeCapability(&number, NULL, device));
    INVALID(portDeviceGetCudaCapability(NULL, &number, device));
    INVALID(portDeviceGetCudaCapability(&number, NULL, device));
    INVALID(portDeviceGetUuid(NULL, device));
    INVALID(portDeviceGetPCIBusId(NULL, 20, device));
    INVALID(portDeviceGetByPCIBusId(NULL, "00:01.0"));
    INVALID(portDeviceGetByPCIBusId(&number, NULL));
    INVALID(portChooseDevice(NULL, &prop));
    INVALID(portChooseDevice(&number, NULL));
    INVALID(portDeviceCanAccessPeer(NULL, 0, 1));
    INVALID(portDeviceGetP2PAttribute(NULL, portDevP2PAttrAccessSupported, 0, 1));
    INVALID(portDeviceGetExtensions(NULL, device));
    INVALID(portDeviceGetOrigin(NULL, portDeviceAttributeName, device));
    INVALID(portDeviceGetOrigin(&text, (portDeviceAttribute_t)-1, device));
    INVALID(portGetDevice(NULL));
    INVALID(portMemGetInfo(NULL, &size));
    INVALID(portMemGetInfo(&size, NULL));
    INVALID(portDriverGetVersion(NULL));
    INVALID(portRuntimeGetVersion(NULL));
    INVALID(portSelectDevice(NULL, NULL));
    INVALID(portSelectDeviceForRank(NULL));
    INVALID(portSelectNearestDeviceForRank(NULL));
    INVALID(portSelectDeviceForLocalRank(NULL, 0, NULL));
    INVALID(portSelectDeviceForLocalRank(&number, -1, NULL));
    INVALID(portPlanRanks(NULL, NULL, 1, NULL));
    INVALID(portPlanRanks(&number, NULL, 0, NULL));
    INVALID(portGetCpuBinding(NULL, 1));
    INVALID(portGetCpuBinding((char[1]){""}, 0));
    INVALID(portGetCpuBinding((char[1]){""}, 1));
    INVALID(portDeviceGetByUuid(NULL, &(portUUID){{0}}));
    INVALID(portDeviceGetByUuid(&number, NULL));
    INVALID(portGetLocalRank(NULL, &number));
    INVALID(portDeviceGetCpuList(NULL, device));
    INVALID(portDeviceGetLinkInfo(NULL, 0, 1));
    INVALID(portSnapshotGetCpuList(NULL, snapshot, 0));
    INVALID(portSnapshotGetCpuList(&text, NULL, 0));
    INVALID(portSnapshotGetLinkInfo(NULL, snapshot, 0, 1));
    portLinkInfo_t link;
    INVALID(portSnapshotGetLinkInfo(&link, NULL, 0, 1));
    NO_SUCH_DEVICE(portSnapshotGetLinkInfo(&link, snapshot, 0, device));
    NO_SUCH_DEVICE(portDeviceGetLinkInfo(&link, device, device));
    NO_SUCH_DEVICE(portDeviceGetLinkInfo(&link, device, device_count));
    NO_SUCH_DEVICE(portDeviceGetCpuList(&text, -1));
    INVALID(portCheckBackend(portBackendUnknown));
    INVALID(portCheckBackend(portBackendOpenCL + 1));
    ck_assert_ok(portCheckBackend(prop.backend));
    INVALID(portDeviceGetBackendOrdinal(NULL, device));
    NO_SUCH_DEVICE(portDeviceGetBackendOrdinal(&number, device_count));
    ck_assert_int_eq(portDeviceHasExtension(device, NULL), 0);
    ck_assert_int_eq(portDeviceGetNativeHandles(NULL, NULL, device) == portSuccess,
                     prop.backend == portBackendOpenCL);
}
END_TEST

START_TEST(null_beside_a_struct)
{
    start();
    const size_t one[3] = {1, 1, 1};
    portOccupancyLimit_t limit;
    INVALID(portGetFieldValue(NULL, &prop, portDeviceAttributeWarpSize));
    INVALID(portGetFieldValue(&wide, NULL, portDeviceAttributeWarpSize));
    INVALID(portFormatField(NULL, 8, &prop, portDeviceAttributeWarpSize));
    INVALID(portFormatField(buffer, 8, NULL, portDeviceAttributeWarpSize));
    INVALID(portCheckTargets(NULL, "sm_90"));
    INVALID(portCheckTargets(&prop, NULL));
    INVALID(portCheckLaunch(NULL, one, one, 0));
    INVALID(portCheckLaunch(&prop, NULL, one, 0));
    INVALID(portCheckLaunch(&prop, one, NULL, 0));
    INVALID(portOccupancyMaxActiveBlocks(NULL, &prop, 64, 0, 0));
    INVALID(portOccupancyMaxActiveBlocks(&number, NULL, 64, 0, 0));
    INVALID(portOccupancyLimitingResource(NULL, &prop, 64, 0, 0));
    INVALID(portOccupancyLimitingResource(&limit, NULL, 64, 0, 0));
    INVALID(portOccupancyBestBlockSize(NULL, &number, &prop, 0, 0));
    INVALID(portOccupancyBestBlockSize(&number, NULL, &prop, 0, 0));
    INVALID(portOccupancyBestBlockSize(&number, &number, NULL, 0, 0));
    INVALID(portGetBuildOptions(NULL, sizeof buffer, &prop));
    INVALID(portGetBuildOptions(buffer, sizeof buffer, NULL));
    INVALID(portTranslateToOpenCL(NULL, "", &prop));
    INVALID(portTranslateToOpenCL(&(char *){NULL}, NULL, &prop));
    INVALID(portTranslateToOpenCL(&(char *){NULL}, "", NULL));
    INVALID(portGetTuningKey(NULL, sizeof buffer, &prop));
    INVALID(portGetTuningKey(buffer, sizeof buffer, NULL));
    INVALID(portCheckRequirements(NULL, "arch.hasDoubles"));
    ck_assert_int_eq(portGetSource(NULL, portDeviceAttributeWarpSize), portSourceUnknown);
    ck_assert_ptr_null(portFindField(NULL));
}
END_TEST

/* No runtime gets to see the kernel, which is none. */
START_TEST(bad_arguments_beside_a_kernel)
{
    start();
    const size_t one[3] = {1, 1, 1};
    const void *kernel = buffer;
    portFuncAttributes attr;
    INVALID(portFuncGetAttributes(NULL, kernel));
    INVALID(portFuncGetAttributes(&attr, NULL));
    INVALID(portOccupancyMaxActiveBlocksPerMultiprocessor(NULL, kernel, 64, 0));
    INVALID(portOccupancyMaxActiveBlocksPerMultiprocessor(&number, NULL, 64, 0));
    INVALID(portOccupancyMaxActiveBlocksPerMultiprocessor(&number, kernel, 0, 0));
    INVALID(portOccupancyMaxPotentialBlockSize(NULL, &number, kernel, 0, 0));
    INVALID(portOccupancyMaxPotentialBlockSize(&number, NULL, kernel, 0, 0));
    INVALID(portOccupancyMaxPotentialBlockSize(&number, &number, NULL, 0, 0));
    INVALID(portOccupancyMaxPotentialBlockSize(&number, &number, kernel, 0, -1));
    INVALID(portCheckKernelLaunch(kernel, NULL, one, 0));
    INVALID(portCheckKernelLaunch(kernel, one, NULL, 0));
    INVALID(portCheckKernelLaunch(NULL, one, one, 0));
    INVALID(portFuncSetMaxDynamicSharedSize(NULL, 0));
    INVALID(portModuleFuncSetMaxDynamicSharedSize(NULL, 0));
    INVALID(portModuleFuncGetAttributes(NULL, kernel));
    INVALID(portModuleFuncGetAttributes(&attr, NULL));
    INVALID(portModuleOccupancyMaxActiveBlocksPerMultiprocessor(NULL, kernel, 64, 0));
    INVALID(portModuleOccupancyMaxActiveBlocksPerMultiprocessor(&number, NULL, 64, 0));
    INVALID(portModuleOccupancyMaxActiveBlocksPerMultiprocessor(&number, kernel, INT_MIN, 0));
    INVALID(portModuleOccupancyMaxPotentialBlockSize(NULL, &number, kernel, 0, 0));
    INVALID(portModuleOccupancyMaxPotentialBlockSize(&number, NULL, kernel, 0, 0));
    INVALID(portModuleOccupancyMaxPotentialBlockSize(&number, &number, NULL, 0, 0));
    INVALID(portModuleOccupancyMaxPotentialBlockSize(&number, &number, kernel, 0, -1));
    INVALID(portModuleCheckKernelLaunch(kernel, NULL, one, 0));
    INVALID(portModuleCheckKernelLaunch(kernel, one, NULL, 0));
    INVALID(portModuleCheckKernelLaunch(NULL, one, one, 0));
    ck_assert_detail_has("the kernel is NULL");
}
END_TEST

START_TEST(a_replay_has_no_kernels_or_handles)
{
    use_snapshot_of("{'name': 'Replayed'}");
    const size_t one[3] = {1, 1, 1};
    const portError_t refused = portErrorNotSupported;
    portFuncAttributes attr;
    ck_assert_error(portFuncGetAttributes(&attr, buffer), refused);
    ck_assert_error(portOccupancyMaxActiveBlocksPerMultiprocessor(&number, buffer, 64, 0), refused);
    ck_assert_error(portOccupancyMaxPotentialBlockSize(&number, &number, buffer, 0, 0), refused);
    ck_assert_error(portModuleCheckKernelLaunch(buffer, one, one, 0), refused);
    ck_assert_error(portDeviceGetByNativeHandle(&number, buffer), refused);
}
END_TEST

START_TEST(a_native_handle_gives_its_ordinal)
{
    start();
    INVALID(portDeviceGetByNativeHandle(NULL, buffer));
    INVALID(portDeviceGetByNativeHandle(&number, NULL));
    for (int device = 0; device < device_count; device++) {
        void *handle = NULL;
        const portError_t expected = portDeviceGetNativeHandles(&handle, NULL, device);
        number = -1;
        ck_assert_error(portDeviceGetByNativeHandle(&number, handle != NULL ? handle : buffer),
                        expected);
        ck_assert_int_eq(number, prop.backend == portBackendOpenCL ? device : -1);
    }
}
END_TEST

START_TEST(null_beside_a_snapshot)
{
    start();
    portSnapshot_t *other;
    INVALID(portSnapshotCapture(NULL, NULL, 0));
    INVALID(portSnapshotCapture(&other, &number, -1));
    INVALID(portSnapshotLoad(NULL, "h100"));
    INVALID(portSnapshotLoad(&other, NULL));
    INVALID(portSnapshotSave(NULL, "/dev/null"));
    INVALID(portSnapshotSave(snapshot, NULL));
    INVALID(portSnapshotWrite(NULL, stderr));
    INVALID(portSnapshotWrite(snapshot, NULL));
    INVALID(portSnapshotGetDeviceCount(NULL, snapshot));
    INVALID(portSnapshotGetDeviceCount(&number, NULL));
    INVALID(portSnapshotGetDeviceProperties(NULL, snapshot, 0));
    INVALID(portSnapshotGetDeviceProperties(&prop, NULL, 0));
    INVALID(portSnapshotGetExtensions(NULL, snapshot, 0));
    INVALID(portSnapshotGetExtensions(&text, NULL, 0));
    INVALID(portSnapshotGetP2PAttribute(NULL, snapshot, portDevP2PAttrAccessSupported, 0, 1));
    INVALID(portSnapshotGetP2PAttribute(&number, NULL, portDevP2PAttrAccessSupported, 0, 1));
    INVALID(portSnapshotGetVersions(NULL, &number, snapshot));
    INVALID(portSnapshotGetVersions(&number, NULL, snapshot));
    INVALID(portSnapshotGetVersions(&number, &number, NULL));
    INVALID(portSnapshotGetText(NULL, snapshot, portSnapshotTextHost));
    INVALID(portSnapshotGetText(&text, NULL, portSnapshotTextHost));
    portSnapshotFree(NULL);
}
END_TEST

static const int out_of_range[] = {-1, INT_MIN, 1000, 1024, INT_MAX};

/* The last round has the ordinal just past the end. */
START_TEST(an_ordinal_that_no_device_has)
{
    start();
    const int bad = _i < COUNT_OF(out_of_range) ? out_of_range[_i] : device_count;
    const portDeviceP2PAttr link = portDevP2PAttrAccessSupported;
    portSnapshot_t *other;
    NO_SUCH_DEVICE(portGetDeviceProperties(&prop, bad));
    NO_SUCH_DEVICE(portDeviceGetAttribute(&number, portDeviceAttributeWarpSize, bad));
    NO_SUCH_DEVICE(portDeviceGetAttribute64(&wide, portDeviceAttributeWarpSize, bad));
    NO_SUCH_DEVICE(portDeviceGet(&number, bad));
    NO_SUCH_DEVICE(portDeviceGetName(buffer, sizeof buffer, bad));
    NO_SUCH_DEVICE(portDeviceTotalMem(&size, bad));
    NO_SUCH_DEVICE(portDeviceComputeCapability(&number, &number, bad));
    NO_SUCH_DEVICE(portDeviceGetCudaCapability(&number, &number, bad));
    NO_SUCH_DEVICE(portDeviceGetUuid(&prop.uuid, bad));
    NO_SUCH_DEVICE(portDeviceGetPCIBusId(buffer, sizeof buffer, bad));
    NO_SUCH_DEVICE(portDeviceCanAccessPeer(&number, bad, 0));
    NO_SUCH_DEVICE(portDeviceCanAccessPeer(&number, 0, bad));
    NO_SUCH_DEVICE(portDeviceCanAccessPeer(&number, bad, bad));
    NO_SUCH_DEVICE(portDeviceGetP2PAttribute(&number, link, bad, 0));
    NO_SUCH_DEVICE(portDeviceGetP2PAttribute(&number, link, 0, bad));
    NO_SUCH_DEVICE(portDeviceGetExtensions(&text, bad));
    NO_SUCH_DEVICE(portDeviceGetOrigin(&text, portDeviceAttributeName, bad));
    NO_SUCH_DEVICE(portDeviceGetNativeHandles(NULL, NULL, bad));
    NO_SUCH_DEVICE(portSetDevice(bad));
    NO_SUCH_DEVICE(portSnapshotCapture(&other, &bad, 1));
    NO_SUCH_DEVICE(portSnapshotGetDeviceProperties(&prop, snapshot, bad));
    NO_SUCH_DEVICE(portSnapshotGetExtensions(&text, snapshot, bad));
    NO_SUCH_DEVICE(portSnapshotGetP2PAttribute(&number, snapshot, link, bad, 0));
    NO_SUCH_DEVICE(portSnapshotGetP2PAttribute(&number, snapshot, link, 0, bad));
    ck_assert_int_eq(portDeviceHasExtension(bad, "cl_khr_fp64"), 0);
}
END_TEST

START_TEST(a_number_that_no_enum_has)
{
    start();
    const int bad = out_of_range[_i];
    for (int device = 0; device < 2; device++) {
        INVALID(portDeviceGetAttribute(&number, bad, device));
        INVALID(portDeviceGetAttribute64(&wide, bad, device));
    }
    INVALID(portDeviceGetAttribute(&number, portDeviceAttributeName, 0));
    INVALID(portDeviceGetP2PAttribute(&number, bad, 0, 1));
    INVALID(portGetFieldValue(&wide, &prop, bad));
    INVALID(portFormatField(buffer, sizeof buffer, &prop, bad));
    INVALID(portSnapshotGetP2PAttribute(&number, snapshot, bad, 0, 0));
    INVALID(portSnapshotGetText(&text, snapshot, bad));
    ck_assert_int_eq(portGetSource(&prop, bad), portSourceUnknown);
    ck_assert_str_eq(portGetSourceName(bad), "unknown");
    ck_assert_str_eq(portGetErrorName(bad), "unrecognized error code");
    ck_assert_str_eq(portGetErrorString(bad), "unrecognized error code");
    ck_assert_ptr_null(portGetField(bad));
    ck_assert_ptr_nonnull(portGetKernelHeader());
    ck_assert_ptr_nonnull(portGetDeviceHeader());
    ck_assert_ptr_null(portGetOrigin(bad, portSourceReported, 0));
    ck_assert_ptr_null(portGetOrigin(portDeviceAttributeWarpSize, bad, 0));
    ck_assert_ptr_null(portGetOrigin(portDeviceAttributeWarpSize, portSourceReported, bad));
}
END_TEST

/* Whatever room there was is terminated, and nothing lies past it. */
static void assert_kept_to(int room, portError_t result, portError_t expected)
{
    ck_assert_int_eq(result, expected);
    ck_assert_int_eq(buffer[0], room == 1 ? '\0' : 'x');
    ck_assert_int_eq(buffer[1], 'x');
    memset(buffer, 'x', 2);
}

START_TEST(a_buffer_of_0_or_1_bytes)
{
    start();
    const int room = _i;
    const portError_t refused = portErrorInvalidValue;
    memset(buffer, 'x', 2);
    assert_kept_to(room, portDeviceGetName(buffer, room, 0), room == 1 ? portSuccess : refused);
    assert_kept_to(room, portDeviceGetPCIBusId(buffer, room, 0), refused);
    assert_kept_to(room, portFormatField(buffer, room, &prop, portDeviceAttributeName), refused);
    assert_kept_to(room, portGetBuildOptions(buffer, room, &prop), refused);
    assert_kept_to(room, portGetTuningKey(buffer, room, &prop), refused);
}
END_TEST

SUITE(arguments)
{
    tcase_add_loop_test(tc, null_in_a_query, 0, 2);
    tcase_add_test(tc, null_beside_a_struct);
    tcase_add_test(tc, bad_arguments_beside_a_kernel);
    tcase_add_test(tc, a_replay_has_no_kernels_or_handles);
    tcase_add_test(tc, a_native_handle_gives_its_ordinal);
    tcase_add_test(tc, null_beside_a_snapshot);
    tcase_add_loop_test(tc, an_ordinal_that_no_device_has, 0, COUNT_OF(out_of_range) + 1);
    tcase_add_loop_test(tc, a_number_that_no_enum_has, 0, COUNT_OF(out_of_range));
    tcase_add_loop_test(tc, a_buffer_of_0_or_1_bytes, 0, 2);
}
