#pragma once

#include "core/formats/own/autosave_file.h"
#include "ui/widgets/tasks/task.h"

namespace lifebench {

/// An autosave file that is written in the background, and lasts as long as this object.
class SafetyCopy {
public:
    using Write = std::function<void(AutosaveFile&)>;
    /// `rest` is the pause, in milliseconds, that keeps copying to a twentieth of the time.
    using Done = std::function<void(const QString& error, int rest)>;

    explicit SafetyCopy(std::shared_ptr<AutosaveFile> file);
    /// Removes the file, unless an exception is ending the program: work is otherwise dropped only on the user's word.
    ~SafetyCopy();
    Q_DISABLE_COPY_MOVE(SafetyCopy)

    /// It follows a write that is under way, and takes the place of one that is waiting.
    void write(Write write, Done done);

private:
    struct File;

    std::shared_ptr<File> m_file;
    Done m_done;
    Task m_writing{[this](const QString& error) { m_done(error, 0); }};
};

} // namespace lifebench
