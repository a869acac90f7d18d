/* Build options and tuning keys as text. options.test gives the options to compilers. */
#include "harness.h"

#include <string.h>

#define INTEL_GPU                                                                  \
    "{'properties': {'backend': 'opencl', 'vendor': 'intel', 'deviceType': 'gpu'," \
    "'apiVersion': 'OpenCL 3.0 NEO', 'arch': {'hasWarpVote': true},"

static const struct {
    const char *device;
    const char *ending;
} targets[] = {
    {"{'properties': {'backend': 'cuda', 'vendor': 'nvidia', 'major': 12, 'minor': 0}}",
     " --gpu-architecture=sm_120"},
    {"{'properties': {'backend': 'hip', 'vendor': 'amd', 'gcnArchName': 'gfx90a:xnack-'}}",
     " --offload-arch=gfx90a:xnack-"},
    {"{'properties': {'backend': 'opencl', 'vendor': 'amd', 'archName': 'gfx90a'}}", "=0"},
    {"{'properties': {'backend': 'opencl', 'languageVersion': 'OpenCL C 2.0',"
     "'arch': {'hasWarpVote': true}}}",
     " -cl-std=CL2.0"},
    /* Intel's compiler of 2022 needs images for OpenCL C 3.0. */
    {INTEL_GPU "'driverVersion': '22.43.24595', 'imageSupport': 0}}", " -cl-std=CL2.0"},
    {INTEL_GPU "'driverVersion': '22.43.24595', 'imageSupport': 1}}", " -cl-std=CL3.0"},
    {INTEL_GPU "'driverVersion': '26.27.039122', 'imageSupport': 0}}", " -cl-std=CL3.0"},
    {"{'properties': {'backend': 'opencl', 'vendor': 'nvidia', 'major': 8, 'minor': 6,"
     "'arch': {'hasWarpOps': true}}}",
     " -DPORT_PTX_TARGET=86"},
    {"{'properties': {'backend': 'opencl', 'arch': {'hasExactDivision': true}}}",
     " -cl-fp32-correctly-rounded-divide-sqrt"},
    /* A name cannot add an option. */
    {"{'properties': {'backend': 'hip', 'vendor': 'amd', 'gcnArchName': 'gfx90a -include x',"
     "'archName': 'gfx90a'}}",
     "=0 --offload-arch=gfx90a"},
    {"{'properties': {'backend': 'hip', 'vendor': 'amd', 'archName': 'gfx$(id)', 'name': '-x'}}",
     "=0"},
};

START_TEST(the_target_has_its_compilers_form)
{
    const portDeviceProp_t prop = device_in(snapshot_with(targets[_i].device));
    char options[PORTPROP_BUILD_OPTIONS_SIZE];
    ck_assert_ok(portGetBuildOptions(options, sizeof options, &prop));
    ck_assert_str_eq(options + strlen(options) - strlen(targets[_i].ending), targets[_i].ending);
}
END_TEST

/* Snapshots of 1.0 lack the flag. */
static const struct {
    const char *device;
    int has_warp_ops;
} older[] = {
    {"{'properties': {'backend': 'cuda', 'arch': {'hasWarpShuffle': true}}}", 1},
    {"{'properties': {'backend': 'hip', 'arch': {'hasWarpShuffle': true}}}", 1},
    {"{'properties': {'backend': 'opencl', 'arch': {'hasWarpShuffle': true}}}", 0},
    {"{'properties': {'backend': 'hip', 'arch': {'hasWarpShuffle': true, 'hasWarpOps': null}}}", 0},
};

START_TEST(host_and_kernel_agree_on_an_older_snapshot)
{
    const portDeviceProp_t prop = device_in(snapshot_with(older[_i].device));
    char options[PORTPROP_BUILD_OPTIONS_SIZE];
    ck_assert_ok(portGetBuildOptions(options, sizeof options, &prop));
    ck_assert_int_eq(prop.arch.hasWarpOps, older[_i].has_warp_ops);
    ck_assert_ptr_nonnull(strstr(options, prop.arch.hasWarpOps ? "_WARP_OPS=1" : "_WARP_OPS=0"));
}
END_TEST

START_TEST(options_come_whole_or_not_at_all)
{
    const portDeviceProp_t prop = device_in("mi250x");
    char options[64];
    ck_assert_error(portGetBuildOptions(options, sizeof options, &prop), portErrorInvalidValue);
    ck_assert_str_eq(options, "");
}
END_TEST

static bool same_key(const portDeviceProp_t *a, const portDeviceProp_t *b)
{
    char keys[2][PORTPROP_TUNING_KEY_SIZE];
    ck_assert_ok(portGetTuningKey(keys[0], sizeof keys[0], a));
    ck_assert_ok(portGetTuningKey(keys[1], sizeof keys[1], b));
    return strcmp(keys[0], keys[1]) == 0;
}

START_TEST(equal_cards_have_equal_keys)
{
    const portDeviceProp_t first = device_in("h100");
    portDeviceProp_t second = first;
    second.pciBusID++;
    second.uuid.bytes[0]++;
    second.driverVersion[0]++;
    second.totalGlobalMem -= 1 << 20;
    ck_assert(same_key(&first, &second));
    second.multiProcessorCount--;
    ck_assert(!same_key(&first, &second));
}
END_TEST

/* Worked out from the rule in docs/launch.md, with another implementation of FNV-1a. */
START_TEST(keys_never_change)
{
    const portDeviceProp_t prop = device_in("h100");
    char key[PORTPROP_TUNING_KEY_SIZE];
    ck_assert_ok(portGetTuningKey(key, sizeof key, &prop));
    ck_assert_str_eq(key, "cuda-sm_90-nvidia_h100_80gb_hbm3-132-7be74398");
}
END_TEST

START_TEST(a_key_is_a_safe_file_name)
{
    const portDeviceProp_t prop = device_in(
        snapshot_with("{'properties': {'backend': 'opencl', 'name': '../A b\\u001b\\u00e9/*'}}"));
    char key[PORTPROP_TUNING_KEY_SIZE];
    ck_assert_ok(portGetTuningKey(key, sizeof key, &prop));
    ck_assert_uint_eq(strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789_-"), strlen(key));
}
END_TEST

SUITE(launch_text)
{
    tcase_add_loop_test(tc, the_target_has_its_compilers_form, 0, COUNT_OF(targets));
    tcase_add_loop_test(tc, host_and_kernel_agree_on_an_older_snapshot, 0, COUNT_OF(older));
    tcase_add_test(tc, options_come_whole_or_not_at_all);
    tcase_add_test(tc, equal_cards_have_equal_keys);
    tcase_add_test(tc, keys_never_change);
    tcase_add_test(tc, a_key_is_a_safe_file_name);
}
