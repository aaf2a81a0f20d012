#include "app/cli/outputs.h"

#include "core/support/files.h"

namespace lifebench {

void checkOutputs(const Arguments& arguments, const Contents& outputs, const Contents& inputs) {
    std::vector<FileUse> read;
    std::vector<FileUse> written;
    for (const QString& name : arguments.pathOptions()) {
        for (const QString& path : arguments.texts(name)) {
            if (outputs.contains(name)) {
                written.push_back({name, path, outputs[name]});
            } else {
                read.push_back({name, path, inputs.value(name, Content::Other)});
            }
        }
    }
    for (const FileUse& output : written) {
        if (!output.isFolder()) {
            checkWritable(output.path);
        }
    }
    refuseReplacing(read, written);
}

} // namespace lifebench
