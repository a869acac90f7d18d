/* portTranslateToOpenCL: the parts of CUDA's C that OpenCL C lacks or reads otherwise, and that no
 * macro of <portprop/device.h> can reach. Every line keeps its number.
 *
 * What cannot be translated becomes an error for the compiler, which alone knows whether an #if
 * leaves it out. */
#include "model/error.h"
#include "model/text.h"
#include "translate/declaration.h"

#include <stdlib.h>
#include <string.h>

typedef struct translation {
    char *text; /* NULL while it is being measured */
    size_t length;
    const char *source; /* the first byte that is neither copied nor replaced yet */
    bool is_in_directive;
    bool has_doubles;
    bool is_for_cpu;
    pp_kernel_head kernel; /* the last one, on a CPU */
    pp_token next_value;   /* of its parameters */
} translation;

static void add(translation *to, const char *text, size_t length)
{
    if (to->text != NULL) {
        memcpy(to->text + to->length, text, length);
    }
    to->length += length;
}

/* Copies the source up to start, and then gives `text` for its bytes up to end. */
static void substitute(translation *to, const char *start, const char *end, const char *text)
{
    add(to, to->source, (size_t)(start - to->source));
    add(to, text, strlen(text));
    to->source = end;
}

/* ---- long long, which has 128 bits in OpenCL C. Its long has 64 ---- */

/* device.h also refuses `long int`. */
static void shorten_type(translation *to, pp_token token)
{
    for (token = pp_next_part(token, to->is_in_directive);;
         token = pp_next_part(token, to->is_in_directive)) {
        if (pp_token_is(token, "long") || pp_token_is(token, "int")) {
            substitute(to, token.start, token.end, "");
        } else if (!pp_token_is(token, "unsigned") && !pp_token_is(token, "signed") &&
                   !pp_token_is(token, "const")) {
            return;
        }
    }
}

/* Of a number, or alone. */
static void shorten_suffix(translation *to, pp_token token)
{
    const char *const end = token.end - (pp_lower(token.end[-1]) == 'u');
    if (end - token.start >= 2 && pp_starts_alike(end - 2, "ll", 2)) {
        substitute(to, end - 1, end, "");
    }
}

/* As in `x##LL`. */
static void shorten_pasted_suffix(translation *to, pp_token second_sign)
{
    const pp_token word = pp_token_after(second_sign);
    if (word.kind == PP_TOKEN_WORD && word.start + strspn(word.start, "ULul") == word.end) {
        shorten_suffix(to, word);
    }
}

/* A macro may paste it later, as in JOIN(x, ULL). It may also be a type's name, so it becomes a
 * suffix that no program has as a name. */
static void shorten_lone_suffix(translation *to, pp_token word)
{
    substitute(to, word.start, word.end, *word.start == 'U' ? "Lu" : "lU");
}

/* ---- printf, which has `l` for each integer of 64 bits, and no letter for a double ---- */

static const struct length {
    const char *in_cuda, *in_opencl;
    const char *conversions;
} lengths[] = {{"ll", "l", "diouxX"}, {"z", "l", "duxX"}, {"l", "", "fg"}};

/* Any string may be a format, through a macro. */
static void shorten_conversions(translation *to, pp_token string)
{
    for (const char *c = string.start; c < string.end; c++) {
        if (*c != '%') {
            continue;
        }
        c += 1 + strspn(c + 1, "-+#.*" PP_DIGITS);
        for (const struct length *l = lengths; l < lengths + PP_COUNT(lengths); l++) {
            if (pp_starts_with(c, l->in_cuda) &&
                strspn(c + strlen(l->in_cuda), l->conversions) > 0) {
                substitute(to, c, c + strlen(l->in_cuda), l->in_opencl);
            }
        }
    }
}

/* ---- Numbers ---- */

static bool is_double(pp_token number)
{
    const bool is_hex = pp_starts_alike(number.start, "0x", 2);
    const char *c = number.start;
    while (c < number.end && *c != '.' && pp_lower(*c) != (is_hex ? 'p' : 'e')) {
        c++;
    }
    return c < number.end && pp_lower(number.end[-1]) != 'f';
}

/* nvcc makes such a decimal unsigned, and OpenCL C a long long. */
static bool is_beyond_long(pp_token number)
{
    static const char most[] = "9223372036854775807";
    const size_t digits = strspn(number.start, PP_DIGITS);
    return *number.start != '0' &&
           number.start + digits + strspn(number.start + digits, "Ll") == number.end &&
           (digits != strlen(most) ? digits > strlen(most)
                                   : strncmp(number.start, most, digits) > 0);
}

/* Without doubles, OpenCL would compute with 0.5 in float. device.h refuses the cast. */
static void translate_number(translation *to, pp_token number)
{
    if (!to->has_doubles && is_double(number)) {
        substitute(to, number.start, number.start, "(double)");
    }
    shorten_suffix(to, number);
    if (is_beyond_long(number)) {
        substitute(to, number.end, number.end, "U");
    }
}

/* ---- Linkage, which OpenCL does not let a kernel or a shared variable choose ---- */

static bool cannot_be_static(pp_token token)
{
    return pp_token_is(token, "__global__") || pp_token_is(token, "__shared__");
}

static void remove_static(translation *to, pp_token first)
{
    const pp_token second = pp_next_part(first, to->is_in_directive);
    if (pp_token_is(first, "static") && cannot_be_static(second)) {
        substitute(to, first.start, first.end, "");
    } else if (cannot_be_static(first) && pp_token_is(second, "static")) {
        substitute(to, second.start, second.end, "");
    }
}

static void remove_extern_c(translation *to, pp_token first)
{
    const pp_token second = pp_next_part(first, to->is_in_directive);
    if (pp_token_is(second, "\"C\"")) {
        substitute(to, first.start, first.end, "");
        substitute(to, second.start, second.end, "");
    }
}

/* ---- Shared pointers ---- */

/* OpenCL would take __shared__ for the pointer's target, and give each thread its own pointer. */
static void refuse_shared_pointer(translation *to, pp_token token)
{
    if (pp_declares_pointer(token, to->is_in_directive)) {
        substitute(to, token.start, token.start,
                   "_Pragma(\"GCC error \\\"a __shared__ pointer needs a typedef in OpenCL, as in: "
                   "typedef PORT_GLOBAL float *pointer; __shared__ pointer p;\\\"\") ");
    }
}

/* ---- A kernel's arguments, which PoCL's threads share if they write to them by an index. So on a
 * CPU each gets another name, and the body starts with a copy ---- */

#define GIVEN "_given_"

static void note_kernel(translation *to, pp_token global)
{
    if (to->is_for_cpu) {
        to->kernel = pp_find_kernel_head(global, to->is_in_directive);
    }
    if (to->kernel.body.start != NULL) {
        to->next_value = pp_next_value_parameter(to->kernel.parameters, to->is_in_directive);
    }
}

static void rename_argument(translation *to, pp_token word)
{
    if (word.start == to->next_value.start) {
        substitute(to, word.end, word.end, GIVEN);
        to->next_value = pp_next_value_parameter(word, to->is_in_directive);
    }
}

static void copy_arguments(translation *to, pp_token brace)
{
    static const char *const around_name[] = {" __attribute__((unused)) __typeof__(", GIVEN ") ",
                                              " = "};
    pp_token name = to->kernel.parameters;
    while (brace.start == to->kernel.body.start &&
           (name = pp_next_value_parameter(name, to->is_in_directive)).start != NULL) {
        for (size_t i = 0; i < PP_COUNT(around_name); i++) {
            substitute(to, brace.end, brace.end, around_name[i]);
            add(to, name.start, (size_t)(name.end - name.start));
        }
        substitute(to, brace.end, brace.end, GIVEN ";");
    }
}

/* ---- Includes ---- */

/* The text of portGetDeviceHeader stands in for these. */
/* clang-format off */
static const char *const replaced_headers[] = {
    "portprop/device.h", "portprop/warp.h", "hip/hip_runtime.h",
    "cuda.h", "cuda_runtime.h", "device_launch_parameters.h",
    "assert.h", "float.h", "limits.h", "math.h", "stdbool.h", "stddef.h", "stdint.h", "stdio.h", "stdlib.h",
    "cassert",  "cfloat",  "climits",  "cmath",               "cstddef",  "cstdint",  "cstdio",  "cstdlib",
};
/* clang-format on */

/* A lone # is a directive that does nothing. Any other file would stay untranslated. */
static void remove_include(translation *to, pp_token directive)
{
    const char *const file = pp_token_after(directive).start;
    for (size_t i = 0; i < PP_COUNT(replaced_headers) && (*file == '<' || *file == '"'); i++) {
        const size_t length = strlen(replaced_headers[i]);
        if (pp_starts_with(file + 1, replaced_headers[i]) &&
            file[1 + length] == (*file == '<' ? '>' : '"')) {
            substitute(to, directive.start, directive.end, "");
            substitute(to, file, file + length + 2, "");
            return;
        }
    }
    substitute(to, directive.start, directive.end,
               "error no #include in OpenCL; if the file is yours, translate it and put it first:");
}

/* ---- The whole source ---- */

static void translate_sign(translation *to, pp_token sign)
{
    if (to->is_in_directive && sign.start[-1] == '#') {
        shorten_pasted_suffix(to, sign);
    } else if (!to->is_in_directive && pp_token_is(pp_token_after(sign), "include")) {
        remove_include(to, pp_token_after(sign));
    }
    to->is_in_directive = true;
}

/* clang-format off */
static const struct rule {
    pp_token_kind kind;
    const char *text; /* NULL for any */
    void (*translate)(translation *to, pp_token token);
} rules[] = {
    {PP_TOKEN_NUMBER, NULL,         translate_number},
    {PP_TOKEN_STRING, NULL,         shorten_conversions},
    {PP_TOKEN_WORD,   NULL,         rename_argument},
    {PP_TOKEN_WORD,   "long",       shorten_type},
    {PP_TOKEN_WORD,   "ULL",        shorten_lone_suffix},
    {PP_TOKEN_WORD,   "ull",        shorten_lone_suffix},
    {PP_TOKEN_WORD,   "extern",     remove_extern_c},
    {PP_TOKEN_WORD,   "static",     remove_static},
    {PP_TOKEN_WORD,   "__global__", note_kernel},
    {PP_TOKEN_WORD,   "__global__", remove_static},
    {PP_TOKEN_WORD,   "__shared__", refuse_shared_pointer},
    {PP_TOKEN_WORD,   "__shared__", remove_static},
    {PP_TOKEN_OTHER,  "{",          copy_arguments},
    {PP_TOKEN_OTHER,  "#",          translate_sign},
};
/* clang-format on */

/* The text stands alone, as if it were included: its lines count from 1, and its last one does not
 * run into the next source. Returns its size. */
static size_t translate(translation to)
{
    substitute(&to, to.source, pp_after_byte_order_mark(to.source), "#line 1\n");
    pp_token token = pp_token_at(to.source);
    for (; token.kind != PP_TOKEN_END; token = pp_token_after(token)) {
        to.is_in_directive &= token.kind != PP_TOKEN_NEWLINE;
        for (const struct rule *r = rules; r < rules + PP_COUNT(rules); r++) {
            const bool is_replaced = token.start < to.source; /* by a rule that looked ahead */
            if (!is_replaced && token.kind == r->kind &&
                (r->text == NULL || pp_token_is(token, r->text))) {
                r->translate(&to, token);
            }
        }
    }
    substitute(&to, token.end, token.end, "\n");
    add(&to, "", 1);
    return to.length;
}

portError_t portTranslateToOpenCL(char **translated, const char *source,
                                  const portDeviceProp_t *prop)
{
    if (translated == NULL) {
        return pp_fail_null("translated");
    }
    *translated = NULL;
    if (source == NULL || prop == NULL) {
        return pp_fail_null(source == NULL ? "source" : "prop");
    }
    translation to = {.source = source,
                      .has_doubles = prop->arch.hasDoubles,
                      .is_for_cpu = prop->deviceType == portDeviceTypeCpu};
    to.text = malloc(translate(to));
    if (to.text == NULL) {
        return pp_fail_memory();
    }
    translate(to);
    *translated = to.text;
    return portSuccess;
}
