#pragma once

#include "core/formats/own/opened.h"

namespace lifebench {

/// What a file holds, as far as that lets an output take an input's place.
enum class Content : std::uint8_t {
    Other, ///< It replaces no input, and no output replaces it.
    Run,
    Population,
    Preset,
    RuleTable,
    NewResults,      ///< A folder that tables are written into.
    ContinuedResults ///< The same, but it may hold an experiment or a search, which then goes on or is refused.
};

Content contentOf(const Opened& opened);

/// A file or folder that a command reads or writes.
struct FileUse {
    QString name; ///< For messages: a flag, or the path again.
    QString path;
    Content content = Content::Other;

    [[nodiscard]] bool isFolder() const {
        return content == Content::NewResults || content == Content::ContinuedResults;
    }
};

/// Throws InputError if an output would replace another output, an input with other content, or a file that belongs to
/// the folder of an experiment, an atlas or a screening. Files are told apart by identity, and not by name.
void refuseReplacing(const std::vector<FileUse>& inputs, const std::vector<FileUse>& outputs);

} // namespace lifebench
