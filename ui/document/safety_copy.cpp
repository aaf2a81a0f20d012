#include "ui/document/safety_copy.h"

#include <QElapsedTimer>

namespace lifebench {

/// A write that is under way shares it, so the file goes only after that.
struct SafetyCopy::File {
    explicit File(std::shared_ptr<AutosaveFile> given) : file(std::move(given)) {}
    ~File() {
        if (!isKept) {
            file->remove();
        }
    }
    Q_DISABLE_COPY_MOVE(File)

    std::shared_ptr<AutosaveFile> file;
    bool isKept = false;
};

SafetyCopy::SafetyCopy(std::shared_ptr<AutosaveFile> file) : m_file(std::make_shared<File>(std::move(file))) {}

SafetyCopy::~SafetyCopy() {
    m_file->isKept = std::uncaught_exceptions() > 0;
}

void SafetyCopy::write(Write write, Done done) {
    m_done = std::move(done);
    m_writing.follow(
        [held = m_file, write = std::move(write)](Job& /*job*/) {
            constexpr qint64 restPerWork = 20;
            constexpr qint64 longestRest = 600'000;
            QElapsedTimer clock;
            clock.start();
            write(*held->file);
            return static_cast<int>(std::min(restPerWork * clock.elapsed(), longestRest));
        },
        [this](int rest) { m_done({}, rest); });
}

} // namespace lifebench
