#include "host/plugin.h"

#include "host/child_process.h"
#include "text/message.h"

#include <dlfcn.h>
#include <string.h>

enum { PROBE_SECONDS = 5 };

/* Whatever is added to the struct, a plugin of the first version has this much. */
#define FIRST_SIZE (offsetof(SokobanUi, next_event) + sizeof(void (*)(void)))

static bool validate(const SokobanUi *ui, Error *error)
{
    if (!ui)
        return error_set(error, MSG_PLUGIN_NO_SYMBOL);
    if (ui->abi != SOKOBAN_UI_ABI)
        return error_set(error, MSG_PLUGIN_WRONG_ABI, NUMBER(ui->abi), NUMBER(SOKOBAN_UI_ABI));
    if (ui->size < FIRST_SIZE)
        return error_set(error, MSG_PLUGIN_TOO_SMALL, NUMBER(ui->size), NUMBER(FIRST_SIZE));
    const char *missing = !ui->name         ? "name"
                          : !ui->open       ? "open"
                          : !ui->close      ? "close"
                          : !ui->render     ? "render"
                          : !ui->next_event ? "next_event"
                                            : NULL;
    return !missing || error_set(error, MSG_PLUGIN_LACKS, missing);
}

const SokobanUi *plugin_load(const char *path, Error *error)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        Span reason = span_of(dlerror());
        if (span_starts_with(reason, path))
            reason = span_skip(reason, strlen(path) + strlen(": "));
        error_set(error, MSG_PLUGIN_NOT_LOADED, reason.data);
        return NULL;
    }
    const SokobanUi *ui = dlsym(library, "sokoban_ui");
    return validate(ui, error) ? ui : NULL;
}

static bool probe(const void *path, Error *error)
{
    const SokobanUi *ui = plugin_load(path, error);
    if (ui)
        error_set(error, MSG_AS_IS, ui->summary);
    return ui != NULL;
}

bool plugin_probe(const char *path, Error *error)
{
    return child_run(probe, path, PROBE_SECONDS, error);
}
