#include "ui/widgets/input_files.h"

#include "core/formats/open.h"
#include "core/support/files.h"

#include <mutex>

namespace lifebench {
namespace {

struct NotedInputs {
    std::mutex mutex;
    std::vector<FileUse> files;
};

NotedInputs& notedInputs() {
    static NotedInputs inputs;
    return inputs;
}

} // namespace

void noteInput(const QString& path, Content content) {
    const QString file = resolvedPath(path);
    NotedInputs& inputs = notedInputs();
    const std::scoped_lock lock(inputs.mutex);
    std::erase_if(inputs.files, [&](const FileUse& input) { return input.path == file; });
    inputs.files.push_back({file, file, content});
}

Opened openInput(const QString& nameOrPath) {
    Opened opened = openPreset(nameOrPath);
    // The window saves one body at a time, which must not take the place of many.
    noteInput(nameOrPath, opened.genomes.size() > 1 ? Content::Other : contentOf(opened));
    return opened;
}

void checkSaveTarget(const QString& path, Content content) {
    NotedInputs& inputs = notedInputs();
    const std::scoped_lock lock(inputs.mutex);
    refuseReplacing(inputs.files, {{path, path, content}});
}

} // namespace lifebench
