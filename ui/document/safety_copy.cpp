#include "ui/document/safety_copy.h"

#include "ui/widgets/background.h"
#include "ui/widgets/background_pool.h"

namespace lifebench {

SafetyCopy::SafetyCopy(std::shared_ptr<AutosaveFile> file) : m_file(std::move(file)) {
    QObject::connect(&m_writing, &QFutureWatcherBase::finished, &m_writing, [this] {
        constexpr qint64 restPerWork = 20;
        constexpr qint64 longestRest = 600'000;
        m_isWriting = false;
        m_done(m_writing.result(), static_cast<int>(std::min(restPerWork * m_writingTime.elapsed(), longestRest)));
        startWaiting();
    });
}

SafetyCopy::~SafetyCopy() {
    if (std::uncaught_exceptions() > 0) {
        return;
    }
    if (m_writing.future().isFinished()) {
        m_file->remove();
    } else {
        std::ignore = inBackground([file = m_file, writing = m_writing.future()]() mutable {
            writing.waitForFinished();
            file->remove();
        });
    }
}

void SafetyCopy::write(Write write, Done done) {
    m_waiting = std::move(write);
    m_done = std::move(done);
    startWaiting();
}

void SafetyCopy::startWaiting() {
    if (m_waiting && !std::exchange(m_isWriting, true)) {
        m_writingTime.start();
        m_writing.setFuture(inBackground(
            [file = m_file, write = std::exchange(m_waiting, {})] { return errorOf([&] { write(*file); }); }));
    }
}

} // namespace lifebench
