/* From a file to JSON. */
#include "model/error.h"
#include "model/text.h"
#include "snapshot/catalogue.h"
#include "snapshot/format.h"

#include <errno.h>
#include <stdlib.h>

static portError_t read_file(char **text, size_t *size, const char *path)
{
    const int cause = pp_read_file(text, size, path, PP_MAX_FILE_SIZE);
    if (cause != 0) {
        return cause == ENOMEM
                   ? pp_fail_memory()
                   : pp_fail(portErrorInvalidSnapshot, "%s: %s", path, pp_describe_errno(cause));
    }
    const char *limit = pp_exceeded_limit(*text, *size);
    if (limit != NULL) {
        return pp_fail(portErrorInvalidSnapshot, "%s: the file is over the limit of %s", path,
                       limit);
    }
    (*text)[*size] = '\0';
    return *size > 0 ? portSuccess
                     : pp_fail(portErrorInvalidSnapshot, "%s: the file is empty", path);
}

/* Whether something other than JSON stands before the key in the line of the format's name. */
static bool has_label(const char *text, const char *name)
{
    const char *line = name;
    while (line > text && line[-1] != '\n') {
        line--;
    }
    return strchr("\"{", line[strspn(line, PP_BLANKS)]) == NULL;
}

static const char *advice_on(const json_error_t *error, const char *text)
{
    static const char quoted_name[] = "\"" PP_FORMAT_NAME "\"";
    const char *name = strstr(text, quoted_name);
    const enum json_error_code code = json_error_code(error);
    if (code == json_error_invalid_utf8) {
        return "; save the file as UTF-8";
    }
    if (name != NULL && has_label(text, name)) {
        return "; the lines start with a label, as from mpirun --tag-output or srun --label: "
               "let portprop-info --save or --save-node write the file";
    }
    if (name != NULL && strstr(name + 1, quoted_name) != NULL) {
        return "; the file holds several snapshots: portprop-info --save-node writes a file for "
               "each node";
    }
    if (name != NULL &&
        (text[strspn(text, PP_BLANKS)] != '{' || code == json_error_end_of_input_expected)) {
        return "; the file has other output beside the snapshot: let portprop-info --save write it";
    }
    return code == json_error_premature_end_of_input ? "; is the file cut off?" : "";
}

static portError_t parse(json_t **root, const char *text, size_t size, const char *path)
{
    const size_t skip = (size_t)(pp_after_byte_order_mark(text) - text);
    json_error_t error = {0};
    *root = json_loadb(text + skip, size - skip, JSON_REJECT_DUPLICATES, &error);
    /* jq and JavaScript round INT64_MAX up, out of the integers' range. */
    if (*root == NULL && json_error_code(&error) == json_error_numeric_overflow) {
        *root = json_loadb(text + skip, size - skip,
                           JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    }
    if (*root != NULL) {
        return portSuccess;
    }
    return error.text[0] == '\0' || json_error_code(&error) == json_error_out_of_memory
               ? pp_fail_memory()
               : pp_fail(portErrorInvalidSnapshot, "%s: line %d, column %d: %s%s", path, error.line,
                         error.column, error.text, advice_on(&error, text + skip));
}

static portError_t load_file(portSnapshot_t **snapshot, const char *path)
{
    char *text;
    size_t size;
    json_t *root = NULL;
    portError_t result = read_file(&text, &size, path);
    if (result == portSuccess) {
        result = parse(&root, text, size, path);
    }
    free(text);
    if (result == portSuccess) {
        result = pp_decode(snapshot, root, path);
    }
    json_decref(root);
    return result;
}

portError_t portSnapshotLoad(portSnapshot_t **snapshot, const char *name)
{
    if (snapshot == NULL) {
        return pp_fail_null("snapshot");
    }
    *snapshot = NULL;
    if (name == NULL || *name == '\0') {
        return pp_fail(portErrorInvalidValue, "the snapshot's name is NULL or empty");
    }
    if (!pp_is_catalogue_name(name)) {
        return load_file(snapshot, name);
    }
    char path[PP_PATH_SIZE];
    const portError_t result = pp_catalogue_find(path, name);
    return result == portSuccess ? load_file(snapshot, path) : result;
}
